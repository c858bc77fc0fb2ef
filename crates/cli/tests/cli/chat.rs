//! `plan --prompt`, `answer` and `standing-wish`.

use serde_json::{Value, json};

use crate::home::{Home, START, finish};

#[test]
fn a_chats_reply_takes_the_turn_and_a_useless_one_leaves_it_open() {
    let home = Home::founded();
    let prompt = home.json(START, "plan --prompt")["prompt"].as_str().unwrap().to_owned();
    assert_eq!(home.run(START, "plan --prompt").out.trim_end(), prompt);
    let answer = |reply: &[u8]| finish(&mut home.command(START, "answer - --json"), reply);
    let before = home.save();
    answer(prompt.as_bytes()).assert_refused("the plan itself");
    answer(&[b' '; 400_001]).assert_refused("at most 100000");
    answer(b"{\"lore\": \"caf\xe9\"}").assert_refused("not UTF-8");
    home.run(START, r#"answer {"change":"library","cell":5}"#).assert_refused("still open");
    assert!(home.save() == before);

    let mut choice = home.json(START, "plan")["suggestion"].clone();
    choice["lore"] = json!("Café 島.");
    // As Windows PowerShell writes a file.
    let reply = format!("\u{feff}Gladly.\r\n```json\r\n{choice:#}\r\n```");
    let reply: Vec<u8> = reply.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let post = answer(&reply).json();
    assert_eq!([&post["by"], &post["cell"], &post["lore"]], [&json!("routine"), &choice["cell"], &choice["lore"]]);
    answer(&reply).assert_refused("has been taken");
}

#[test]
fn words_that_are_cut_short_are_spoken_of() {
    for (field, length, is_cut) in [("lore", 500, false), ("lore", 501, true), ("title", 81, true)] {
        let home = Home::founded();
        let mut choice = home.json(START, "plan")["suggestion"].clone();
        choice[field] = json!("é".repeat(length));
        let outcome = finish(&mut home.command(START, "answer - --json"), choice.to_string());
        let is_marked = outcome.json()[field].as_str().unwrap().ends_with('…');
        assert_eq!([is_marked, outcome.error.contains("cut short")], [is_cut; 2], "{field} of {length}");
    }
}

#[test]
fn a_standing_wish_is_saved_and_told_and_is_in_no_code() {
    let home = Home::founded();
    let code = home.json(START, "share");
    home.json(START, "standing-wish more_woods");
    home.run(START, &format!("standing-wish {}", "x".repeat(301))).assert_refused("at most 300");
    assert_eq!(home.json(START, "standing-wish")["standing_wish"], "more_woods");
    assert!(home.run(START, "plan --prompt").out.contains(r#""standing_wish":"more_woods""#));
    assert_eq!(home.json(START, "share"), code);
    assert_eq!(home.json(START, "standing-wish ")["standing_wish"], Value::Null);
}
