//! A real save with a few of its values changed. Changed bytes seldom parse, and these nearly always do.

#![no_main]

use std::sync::LazyLock;

use ivyholm_fuzz::START;
use ivyholm_save::Snapshot;
use ivyholm_world::{Age, Edit, Founding, Sea, Shaping, Work};
use serde_json::Value;

/// A body, and a pointer to every value in it, grouped by field so that the many plots do not crowd out the one clock.
static ORIGINAL: LazyLock<(Value, Vec<Vec<String>>)> = LazyLock::new(|| {
    let mut sea = Sea::found(&Founding { sandbank: true, neighbours: 2, ..Founding::default() }, START).unwrap();
    sea.catch_up(START.after(Age::days(45)));
    sea.remove(2).unwrap();
    let (now, island) = (sea.clock.now, sea.island_mut());
    for cell in island.houses().collect::<Vec<_>>() {
        island.edit(cell, Edit::Build(Default::default()), now).unwrap();
        island.edit(cell, Edit::Erase, now).unwrap();
        island.edit(cell, Edit::Erase, now).unwrap();
    }
    let middle: Vec<_> = island.grid().cells().take(4).collect();
    island.work(middle[0], Work::BuildFloor(3, Default::default()), now).unwrap();
    for shaping in [Shaping::Dig, Shaping::Pave, Shaping::Raise, Shaping::Raise, Shaping::Dig] {
        island.stroke(shaping, &middle, now).unwrap();
    }
    island.undo();
    let save = Snapshot::of(&sea).encode();
    let line = |number| serde_json::from_slice::<Value>(save.split(|&byte| byte == b'\n').nth(number).unwrap()).unwrap();
    // Version 1 has the posts in its body, so that they can be changed too. Both versions read the same sea.
    let body = serde_json::json!({ "sea": line(1)["sea"], "pages": [], "posts": line(2)["posts"] });
    let mut all = pointers(&body, String::new());
    let field = |pointer: &String| pointer.replace(char::is_numeric, "");
    all.sort_by_key(field);
    (body, all.chunk_by(|a, b| field(a) == field(b)).map(Vec::from).collect())
});

fn pointers(value: &Value, here: String) -> Vec<String> {
    let below: Vec<(String, &Value)> = match value {
        Value::Array(items) => items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect(),
        Value::Object(fields) => fields.iter().map(|(key, field)| (key.clone(), field)).collect(),
        _ => Vec::new(),
    };
    below.into_iter().flat_map(|(key, value)| pointers(value, format!("{here}/{key}"))).chain([here.clone()]).collect()
}

libfuzzer_sys::fuzz_target!(|edits: [(u8, u16, u8, u8); 4]| {
    let (original, fields) = &*ORIGINAL;
    let mut body = original.clone();
    for (field, place, how, amount) in edits {
        let Some(field) = fields.get(usize::from(field)) else { continue };
        let at = |place: u16| &field[usize::from(place) % field.len()];
        let Some(value) = body.pointer_mut(at(place)) else { continue };
        // The limits of each width of integer, and of what the reader accepts.
        let edge = 1_i128 << [8, 16, 29, 30, 32, 49, 63, 64][usize::from(amount % 8)];
        match (how % 8, value) {
            (0, value) => *value = original.pointer(at(amount.into())).unwrap().clone(),
            (1, value) => *value = Value::Null,
            (2..5, Value::Array(items)) => items.truncate(amount.into()),
            (_, Value::Array(items)) => items.extend(items.clone()),
            (_, Value::Bool(flag)) => *flag = !*flag,
            (_, Value::String(text)) => *text = text.chars().take(amount.into()).collect(),
            (2..4, value) => *value = amount.into(),
            (4, value) => *value = ((1 - edge) as i64).into(),
            (_, value) => *value = ((edge - 1) as u64).into(),
        }
    }
    ivyholm_fuzz::read_body(body.to_string().as_bytes());
});
