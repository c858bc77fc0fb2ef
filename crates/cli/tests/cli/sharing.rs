//! Codes, models and timelapses.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::home::{ABSENT_BACKEND, Home, NO_DEVICE, Outcome, START, finish};

/// A whole code of version 61, with a true checksum.
const FROM_THE_FUTURE: &str = "ivyz6Bo7XyLC76Ep";

fn village() -> Home {
    let home = Home::founded();
    home.json(START, "build 5:1 5:2 6:3 900:4");
    home
}

fn code(home: &Home, line: &str) -> String {
    home.json(START, line)["code"].as_str().unwrap().to_owned()
}

fn open(home: &Home, text: &str) -> Outcome {
    finish(home.command(START, "open").args([text, "--json"]), "")
}

/// These fields of each cell, or of each that has a column.
fn cells(island: &Value, fields: &[&str], only_houses: bool) -> Vec<Value> {
    let cells = island["cells"].as_array().unwrap().iter().filter(|cell| !only_houses || cell["floors"] != json!([]));
    cells.map(|cell| fields.iter().map(|&field| cell[field].clone()).collect()).collect()
}

#[test]
fn both_codes_open_where_there_is_no_sea() {
    let (home, friend) = (village(), Home::empty());
    let wild = home.json(START, "sea")["islands"][1]["name"].as_str().unwrap().to_owned();
    for name in ["Fernholm", &wild] {
        let (shown, shared) =
            (home.json(START, &format!("show --island {name}")), home.json(START, &format!("share --island {name}")));
        assert!(shared["link"].as_str().unwrap().ends_with(shared["code"].as_str().unwrap()));
        let visited = open(&friend, shared["link"].as_str().unwrap()).json();
        let fields = ["cell", "ground", "structure", "floors"];
        assert_eq!(cells(&visited, &fields, false), cells(&shown, &fields, false));
        assert_eq!((&visited["name"], &visited["inhabitants"]), (&json!(name), &shown["inhabitants"]));
    }
    let town = finish(&mut friend.command(START, "open - --json"), home.run(START, "share --town").out).json();
    assert_eq!(cells(&town, &["cell", "floors"], true), [json!([5, [1, 2]]), json!([6, [3]]), json!([900, [4]])]);
    assert!(code(&home, "share --town").len() < code(&home, "share").len() && !friend.path("home").exists());
}

#[test]
fn a_mangled_code_opens_like_the_clean_one() {
    let (code, friend) = (code(&village(), "share"), Home::empty());
    let (clean, (head, tail)) = (open(&friend, &code).json(), code.split_at(20));
    for text in [
        format!("> {head}\r\n> {tail}"),
        format!("- {code}"),
        format!("-hello, see {code}"),
        format!("--- Forwarded ---\n{code}"),
        format!("(\"`{head} \u{200b}\u{ad}{tail}`\")."),
        format!("I{}", &code[1..]),
        format!("ivyholm%3A%2F%2Fi%2F{code}?utm_source=chat"),
        format!("Ivy everywhere! 🌿 {code} Do you like it?"),
    ] {
        assert!(open(&friend, &text).json() == clean, "{text}");
    }
    let utf16 = format!("\u{feff}{code}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = [b"Gr\xfc\xdfe ", head.as_bytes(), b"\xad", tail.as_bytes()].concat();
    let longest = [" ".repeat((64 << 10) - code.len()), code].concat().into_bytes();
    for input in [utf16, latin1, longest] {
        assert!(finish(&mut friend.command(START, "open --json -"), input).json() == clean);
    }
}

#[test]
fn each_bad_text_has_its_own_message_and_adopts_nothing() {
    let home = village();
    let (code, before) = (code(&home, "share"), home.files("home"));
    let slip = if code.as_bytes()[30] == b'x' { "y" } else { "x" };
    for (text, cause) in [
        (&code[..code.len() - 1], "cut short or mistyped"),
        (&[&code[..30], slip, &code[31..]].concat(), "cut short or mistyped"),
        ("Come and see the ivy", "no island code"),
        ("", "no island code"),
        (FROM_THE_FUTURE, "newer version"),
        (&[&code, &" ".repeat(64 << 10)[code.len() - 1..]].concat(), "longer than 64 KiB"),
    ] {
        finish(&mut home.command(START, "open - --adopt"), text).assert_refused(cause);
        if text.len() < 8000 {
            open(&home, text).assert_refused(cause);
        }
    }
    assert_eq!([home.run(START, "open").status, home.run(START, &format!("open {code} --neighbour")).status], [2, 2]);
    Home::empty().run(START, &format!("open {code} --adopt")).assert_refused("ivyholm-cli new");
    assert!(home.files("home") == before);
}

#[test]
fn endless_input_is_not_read_to_its_end() {
    let home = Home::empty();
    let mut child = home.command(START, "open -").stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    assert!(child.stdin.take().unwrap().write_all(&vec![b'a'; 8 << 20]).is_err());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_copy_is_adopted_as_ones_own_or_as_a_neighbour_while_there_is_room() {
    let (code, home) = (code(&village(), "share"), Home::empty());
    home.json(START, "new --seed 2 --sandbank --neighbours 16 --name Fernholm");
    let own = home.json(START, &format!("open {code} --adopt"));
    assert!(own["name"] == "Fernholm 2" && cells(&own, &["cell"], true).len() == 3);
    assert!(finish(home.command(START, "show --json --island").arg("Fernholm 2"), "").json() == own);
    home.json(START, &format!("open --adopt --neighbour {code}"));
    home.run(START, &format!("open {code} --adopt")).assert_refused("at most 19 islands");

    let sea = home.json(START, "sea");
    let joined = [17, 18].map(|index| json!([sea["islands"][index]["keeper"], sea["islands"][index]["timer"]]));
    assert_eq!(joined, [json!(["player", null]), json!(["wild", null])]);
    assert_eq!(home.json(START, "show")["land"], 5);
    assert!(home.json("2027-03-04T09:00:00+01:00", "log --all").to_string().contains("\"island\":\"Fernholm 3\""));
}

#[test]
fn a_model_is_binary_gltf_of_the_chosen_island() {
    let home = village();
    let wild = home.json(START, "sea")["islands"][1]["name"].clone();
    fs::write(home.path("a.glb"), "an older file").unwrap();
    let written = home.json(START, &format!("export a.glb --island {}", wild.as_str().unwrap()));
    let glb = fs::read(home.path("a.glb")).unwrap();
    let word = |at: usize| u32::from_le_bytes(glb[at..at + 4].try_into().unwrap()) as usize;
    assert_eq!((&glb[..4], word(4), word(8), &written["bytes"]), (&b"glTF"[..], 2, glb.len(), &json!(glb.len())));
    let scene: Value = serde_json::from_slice(&glb[20..20 + word(12)]).unwrap();
    assert!(scene["nodes"][0]["name"] == wild && scene["accessors"][0]["count"].as_u64() > Some(1000));
    home.run(START, "export nowhere/a.glb").assert_refused("cannot write nowhere/a.glb");
}

#[test]
fn a_timelapse_is_a_gif_in_which_the_island_changes() {
    let home = Home::empty();
    home.json(START, "new --seed 1 --sandbank --neighbours 0");
    home.json(START, "build 0 0 0 1 1 2");
    home.json(START, "timelapse a.gif");
    let gif = fs::read(home.path("a.gif")).unwrap();
    let frames: Vec<_> = gif::Decoder::new(&gif[..]).unwrap().into_iter().map(Result::unwrap).collect();
    let changes = |frame: &&gif::Frame| frame.buffer.iter().any(|&entry| Some(entry) != frame.transparent);
    assert!(frames.iter().filter(changes).count() > 6);

    finish(home.command(START, "timelapse a.gif").env("WGPU_BACKEND", ABSENT_BACKEND), "").assert_refused(NO_DEVICE);
    assert!(fs::read(home.path("a.gif")).unwrap() == gif);
}
