//! `open --townscaper` and `open --update`.

use ivyholm_townscaper::writing::{file, made_up, string};
use serde_json::{Value, json};

use crate::home::{Home, START, finish};

fn sources(shown: &Value) -> Vec<&Value> {
    shown["cells"].as_array().unwrap().iter().map(|cell| &cell["from"]).filter(|from| !from.is_null()).collect()
}

#[test]
fn a_town_is_the_same_from_a_string_a_file_and_standard_input() {
    let (home, columns) = (Home::founded(), made_up(9, 1));
    let (before, text) = (home.save(), file(&columns).replace('\n', "\r\n"));
    let shown = home.json(START, &format!("open --townscaper {}", string(&columns)));
    assert_eq!((&shown["left_out"], sources(&shown).len()), (&json!({ "columns": 0, "floors": 0 }), columns.len()));
    assert!(columns.iter().all(|column| sources(&shown).contains(&&json!(column.place))));

    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in
        [format!("\u{feff}{text}").into_bytes(), utf16, format!("Mine:\r\n{}\r\n", string(&columns)).into_bytes()]
    {
        assert_eq!(finish(&mut home.command(START, "open --townscaper - --json"), input).json(), shown);
    }
    std::fs::write(home.path("Town0.scape"), text).unwrap();
    assert_eq!(finish(home.command(START, "open --townscaper --json").arg(home.path("Town0.scape")), "").json(), shown);
    assert_eq!(home.save(), before);

    let adopted = home.json(START, &format!("open --townscaper {} --adopt", string(&columns)));
    assert_eq!(sources(&adopted), sources(&shown));
    assert!(
        home.json(START, "sea")["islands"].as_array().unwrap().iter().any(|island| island["name"] == shown["name"])
    );
}

#[test]
fn a_centre_chooses_the_part_and_bad_input_is_named() {
    let (home, columns) = (Home::empty(), made_up(60, 1));
    let run = |line: &str, input: &str| finish(&mut home.command(START, line), input);
    let shown = run("open --townscaper - --centre -240,0 --json", &string(&columns)).json();
    assert!(sources(&shown).iter().all(|from| from[0].as_i64().unwrap() * 2 + from[1].as_i64().unwrap() < -100));
    assert_eq!(sources(&shown).len() + shown["left_out"]["columns"].as_u64().unwrap() as usize, columns.len());

    run("open --townscaper - --centre 9000,0", &string(&columns)).assert_refused("near that centre");
    assert!(run("open --townscaper - --centre NaN,0", "").error.contains("two numbers"));
    run("open --townscaper -", "hello there").assert_refused("no Townscaper town");
    run("open --townscaper FC5ADI3TQ", "").assert_refused("cut short");
    run("open --townscaper ivy1FC5ADI3TQN", "").assert_refused("Ivyholm code");
    run("open --townscaper -", &"A".repeat((256 << 10) + 1)).assert_refused("256 KiB");
    run("open FC5ADI3TQN", "").assert_refused("--townscaper");
}

#[test]
fn a_neighbour_is_brought_up_to_date_only_by_a_newer_code_unless_forced() {
    let (home, friend) = (Home::founded(), Home::empty());
    friend.json(START, "new --seed 99 --name Alder --sandbank");
    let code = |home: &Home| home.json(START, "share")["code"].as_str().unwrap().to_owned();
    let first = code(&friend);
    friend.json(START, "build 40 41");
    let second = code(&friend);
    home.run(START, &format!("open {first} --update")).assert_refused("none to bring up to date");
    home.run(START, &format!("open {} --update --force", code(&home))).assert_refused("your own sea");

    home.json(START, &format!("open {first} --adopt --neighbour"));
    let sea = home.json(START, "sea");
    assert_eq!(home.json(START, &format!("open {second} --update"))["changes"]["built"], json!([40, 41]));
    assert_eq!(home.json(START, &format!("open {second} --update"))["changes"]["built"], json!([]));
    let before = home.save();
    home.run(START, &format!("open {first} --update")).assert_refused("newer code");
    assert_eq!((home.save(), home.json(START, "sea")), (before, sea));
    assert_eq!(home.json(START, &format!("open {first} --update --force"))["changes"]["razed"], json!([40, 41]));
    assert_eq!(home.json(START, &format!("open {second} --adopt --neighbour"))["name"], "Alder 2");
}
