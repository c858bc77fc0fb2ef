//! Text that comes on standard input, in a file or as an argument.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::Context;

/// Where some text is.
pub(crate) enum Source<'a> {
    StandardInput,
    File(&'a Path),
    Argument(&'a [u8]),
}

impl Source<'_> {
    /// Its bytes, with UTF-16 made UTF-8 and no byte order mark, or `None` if there are more than `most`. Reading stops
    /// there, so an input without end does no harm.
    pub(crate) fn bytes(self, most: usize) -> anyhow::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        let mut read = |input: &mut dyn Read| input.take(most as u64 + 1).read_to_end(&mut bytes);
        match self {
            Self::StandardInput => read(&mut std::io::stdin()).context("cannot read standard input")?,
            Self::File(path) => File::open(path)
                .and_then(|mut file| read(&mut file))
                .with_context(|| format!("cannot read {}", path.display()))?,
            Self::Argument(mut text) => read(&mut text)?,
        };
        Ok((bytes.len() <= most).then(|| ivyholm_save::as_utf8(&bytes).into_owned()))
    }
}

/// Standard input as text in which every letter matters, or `None` if it has more than `most` bytes.
pub(crate) fn standard_text(most: usize) -> anyhow::Result<Option<String>> {
    let text = Source::StandardInput.bytes(most)?.map(String::from_utf8);
    text.transpose().context("standard input is not UTF-8 or UTF-16 text")
}
