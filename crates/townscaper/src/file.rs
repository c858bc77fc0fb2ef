//! A `.scape` file: XML with a list of columns, and a list of their blocks.

use xmlparser::{ElementEnd, Token, Tokenizer};

use crate::town::{COLOURS, Stack};
use crate::{Town, TownError, search};

/// A real file's tags go four deep.
const DEEPEST: usize = 32;

/// A link in angle brackets is not one, and neither is a message in HTML.
pub(crate) fn is_one(text: &str) -> bool {
    let root = Tokenizer::from(text).map_while(Result::ok).find_map(|token| match token {
        Token::ElementStart { local, .. } => Some(local.as_str()),
        _ => None,
    });
    // A declaration and the first letters of the tag are what is left of a file that was cut very short.
    root == Some("SaveData") || text.starts_with("<?xml") && "SaveData".starts_with(root.unwrap_or_default())
}

/// What has been read so far.
#[derive(Default)]
struct Lists {
    /// Each with its number of blocks.
    columns: Vec<(Stack, usize)>,
    /// A colour and a height.
    blocks: Vec<[u8; 2]>,
    /// The fields of the open column or block.
    fields: [Option<i64>; 3],
}

impl Lists {
    /// This and the next give `None` for what no file would hold.
    fn take_text(&mut self, path: &[&str], text: &str) -> Option<()> {
        let field = match path {
            [_, "corners", "C", "x"] | [_, "voxels", "V", "t"] => 0,
            [_, "corners", "C", "y"] | [_, "voxels", "V", "h"] => 1,
            [_, "corners", "C", "count"] => 2,
            _ => return Some(()),
        };
        self.fields[field] = Some(text.trim().parse().ok()?);
        Some(())
    }

    fn close(&mut self, path: &[&str]) -> Option<()> {
        let [first, second, third] = self.fields;
        match path {
            [_, "corners", "C"] => self.columns.push((Stack::at(first?, second?)?, third?.try_into().ok()?)),
            [_, "voxels", "V"] => {
                self.blocks
                    .push([u8::try_from(first?).ok().filter(|&colour| colour <= COLOURS)?, second?.try_into().ok()?]);
            }
            _ => return Some(()),
        }
        self.fields = [None; 3];
        Some(())
    }

    fn into_town(self) -> Result<Town, TownError> {
        let (mut stacks, mut rest) = (Vec::new(), &self.blocks[..]);
        for (mut stack, count) in self.columns {
            let blocks = rest.split_off(..count).ok_or(TownError::FileMiscounted)?;
            // Of two blocks at one height, the later stands.
            let mut is_taken = [false; 256];
            for &[colour, height] in blocks.iter().rev() {
                if colour == COLOURS || height == 0 {
                    stack.has_quay = true;
                } else if !std::mem::replace(&mut is_taken[usize::from(height)], true) {
                    stack.add(height, colour);
                }
            }
            stacks.push(stack);
        }
        if rest.is_empty() { Town::of(stacks) } else { Err(TownError::FileMiscounted) }
    }
}

pub(crate) fn read(text: &str) -> Result<Town, TownError> {
    let (mut lists, mut path, mut string) = (Lists::default(), Vec::new(), None);
    let is_whole = text.contains("</SaveData");
    let fault = |line| if is_whole { TownError::FileDamaged(line) } else { TownError::FileCutShort };
    let mut tokens = Tokenizer::from(text);
    loop {
        let token = tokens.next().ok_or(TownError::FileCutShort)?.map_err(|error| fault(error.pos().row))?;
        let is_sound = match token {
            Token::ElementStart { local, .. } => {
                path.push(local.as_str());
                path.len() <= DEEPEST
            }
            Token::Text { text } | Token::Cdata { text, .. } => {
                if let [_, "saveString"] = path[..] {
                    string = Some(text.as_str());
                }
                lists.take_text(&path, &text).is_some()
            }
            Token::ElementEnd { end: ElementEnd::Open, .. } => true,
            Token::ElementEnd { end, .. } => {
                let is_its_own = !matches!(end, ElementEnd::Close(_, name) if path.last() != Some(&name.as_str()));
                let is_sound = is_its_own && lists.close(&path).is_some();
                path.pop();
                if is_sound && path.is_empty() {
                    break;
                }
                is_sound
            }
            _ => true,
        };
        if !is_sound {
            return Err(fault(text[..token.span().start()].matches('\n').count() as u32 + 1));
        }
    }
    match string.filter(|string| lists.columns.is_empty() && !string.trim().is_empty()) {
        Some(string) => search::town_in(string),
        None => lists.into_town(),
    }
}
