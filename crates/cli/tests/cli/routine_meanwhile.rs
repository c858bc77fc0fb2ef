//! `routine` on a sea that others use too: other commands while it waits, and several islands of the player's.

use serde_json::json;

use crate::home::{Home, START};
use crate::stand_in::{KEY, Reply, routine, serve};

const TOMORROW: &str = "2027-03-02T09:00:00+01:00";

#[test]
fn a_tap_made_meanwhile_is_kept_and_the_choice_is_checked_against_it() {
    let home = Home::founded();
    let plan = home.json(START, "plan");
    let trees = &plan["changes"].as_array().unwrap().iter().find(|legal| legal["change"] == "tree").unwrap()["cells"];
    let (outcome, requests) = routine(&home, "", |_, number| {
        if number == 0 {
            home.json(START, &format!("build {}:3", trees[0]));
        }
        Reply::choice(json!({ "change": "tree", "cell": trees[number] }))
    });
    assert_eq!((&outcome.json()["by"], &outcome.json()["cell"]), (&json!("routine"), &trees[1]));
    assert!(requests[1].body["messages"][2].to_string().contains("can come only if"));
    assert_eq!(home.cell(START, trees[0].as_u64().unwrap() as usize)["floors"], json!([3]));
}

#[test]
fn a_turn_taken_meanwhile_stands_and_so_does_midnight() {
    for (now, line) in [(START, "auto --lore Mine"), (TOMORROW, "sea")] {
        let home = Home::founded();
        let (outcome, _) = routine(&home, "", |request, _| {
            home.json(now, line);
            Reply::choice(request.legal_choice())
        });
        let (post, log) = (outcome.json(), home.json(now, "log"));
        assert_eq!(
            (&post["taken_before"], &post["by"], &post["lore"]),
            (&json!(true), &json!("auto"), &log[180]["lore"])
        );
        assert_eq!(log.as_array().unwrap().len(), 181);
    }
}

#[test]
fn a_choice_is_never_made_on_some_other_island() {
    let other = Home::empty();
    other.json(START, "new --seed 2");
    for line in ["remove Fernholm", "import-sea other.txt --replace"] {
        let home = Home::founded();
        std::fs::copy(other.path("home/backups/00001-daily-day-0.save"), home.path("other.txt")).unwrap();
        home.json(START, "found Second");
        let (outcome, _) = routine(&home, "", |request, _| {
            home.json(START, line);
            Reply::choice(request.legal_choice())
        });
        outcome.assert_refused("while Claude was choosing");
        assert!(!home.json(START, "log --all").to_string().contains("\"routine\""));
    }
}

#[test]
fn while_the_app_has_the_home_nothing_is_asked() {
    let home = Home::founded();
    let _app = ivyholm_save::Home::lock(&home.path("home")).unwrap();
    let (outcome, requests) = routine(&home, "", |_, _| Reply::Silence);
    outcome.assert_refused("another Ivyholm program");
    assert!(requests.is_empty());
}

#[test]
fn several_islands_take_their_turns_in_order() {
    let home = Home::founded();
    let wild = home.json(START, "found Second")["islands"][1]["name"].as_str().unwrap().to_owned();
    let run = |now, arguments: &str| {
        let mut command = home.command(now, &format!("routine --json {arguments}"));
        serve(&home, command.env("ANTHROPIC_API_KEY", KEY), |request, _| Reply::choice(request.legal_choice()))
    };
    let first = home.json(TOMORROW, "sea")["turn"].clone();
    let second = if first == "Second" { "Fernholm" } else { "Second" };
    for (arguments, cause) in
        [(format!("--island {second}"), "turn first. `routine --all`"), (format!("--island {wild}"), "wild island")]
    {
        let (outcome, requests) = run(TOMORROW, &arguments);
        outcome.assert_refused(cause);
        assert!(requests.is_empty());
    }
    let (clash, _) = run(TOMORROW, "--all --island Second");
    assert!(clash.status == 2 && clash.error.contains("cannot go with"));
    for (taken_before, asked) in [(false, 2), (true, 0)] {
        let (outcome, requests) = run(TOMORROW, "--all");
        let posts = outcome.json();
        let facts =
            posts.as_array().unwrap().iter().map(|post| json!([post["island"], post["by"], post["taken_before"]]));
        assert_eq!(
            Vec::from_iter(facts),
            [json!([first, "routine", taken_before]), json!([second, "routine", taken_before])]
        );
        assert_eq!(requests.len(), asked);
    }
}
