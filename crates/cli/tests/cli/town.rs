//! `wishes`, `album`, places, visitors and events.

use serde_json::{Value, json};

use crate::home::{Home, START};

const LATER: &str = "2029-03-01T12:00:00Z";

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn a_wishs_example_meets_it_and_the_album_and_the_logbook_say_so() {
    let home = Home::founded();
    let clearing = home.json(START, "show")["clearing"].clone();
    home.json(START, &format!("build {clearing}"));
    assert_eq!(home.json(START, "auto")["events"][0]["kind"], "wish");
    let wish = home.json(START, "wishes")["open"][0].clone();
    assert_eq!((&wish["cell"], &wish["who"]), (&clearing, &home.json(START, "show")["inhabitants"][0]["name"]));
    for line in list(&wish["example"]) {
        home.json(START, &list(line).iter().map(|word| word.as_str().unwrap()).collect::<Vec<_>>().join(" "));
    }
    let wishes = home.json(START, "wishes");
    assert_eq!(
        (&wishes["open"], &wishes["met"][0]["id"], &wishes["met"][0]["date"]),
        (&json!([]), &wish["id"], &json!(START[..10]))
    );
    let album = home.json(START, "album");
    let dated = |kind| list(&album).iter().filter(|entry| entry["kind"] == kind && entry["date"].is_string()).count();
    assert_eq!((dated("token"), dated("visitor")), (1, 0));

    let log = home.json(LATER, "log");
    let events: Vec<&Value> = list(&log).iter().flat_map(|post| list(&post["events"])).collect();
    assert!(events.contains(&&json!({ "kind": "wish-met", "name": wish["kind"] })));
    let album = home.json(LATER, "album");
    let visitors = events.iter().filter(|event| event["kind"] == "visitor");
    let is_in_album =
        |event: &Value| list(&album).iter().any(|one| one["name"] == event["name"] && one["date"].is_string());
    assert!(visitors.clone().count() > 30 && visitors.into_iter().all(|event| is_in_album(event)));

    let id = home.json(LATER, "wishes")["open"][0]["id"].clone();
    assert!(list(&home.json(LATER, &format!("turn-down {id}"))["open"]).iter().all(|wish| wish["id"] != id));
    home.run(LATER, &format!("turn-down {id}")).assert_refused("no open wish has the id");
}

#[test]
fn a_tower_is_named_and_renamed_and_a_discovery_outlasts_it() {
    let home = Home::founded();
    home.json(START, "build 1200:14 1200 1200 1200 1200");
    assert_eq!(
        home.json(START, "show")["places"],
        json!([{ "name": "the Cream Tower", "kind": "tower", "cell": 1200 }])
    );
    home.run(START, "name-place Nowhere Tom").assert_refused("no place is called");
    home.run(START, &format!("name-place 1200 {}", "x".repeat(41))).assert_refused("at most 40");
    assert!(home.command(START, "name-place").args(["CREAM  tower", "Old Tom"]).status().unwrap().success());
    assert_eq!(home.json(START, "auto")["events"][0], json!({ "kind": "place", "name": "Old Tom" }));
    home.json(START, "erase 1200 1200 1200 1200 1200");
    assert_eq!(home.json(START, "show")["places"], json!([]));
    let album = home.json(LATER, "album");
    assert_eq!(list(&album).iter().find(|entry| entry["name"] == "clock").unwrap()["date"], START[..10]);
}

#[test]
fn the_switch_stops_cottages() {
    let home = Home::founded();
    assert_eq!(home.json(START, "cottages off"), json!({ "cottages": false }));
    assert!(list(&home.json(LATER, "show")["cells"]).iter().all(|cell| cell["builder"].is_null()));
}

#[test]
fn people_keep_the_hour_and_a_nickname_lasts_and_reaches_the_logbook() {
    let home = Home::founded();
    let (noon, night) = (format!("{}T12:30:00Z", &LATER[..10]), format!("{}T23:50:00Z", &LATER[..10]));
    let people = |time: &str| list(&home.json(time, "show")["inhabitants"]).to_vec();
    assert!(people(&noon).iter().any(|one| one["at"] != one["cell"]) && people(&noon) == people(&noon));
    let is_in_bed = |one: &&Value| one["at"] == one["cell"] && one["doing"] == "asleep";
    let sleeper = people(&night).iter().find(is_in_bed).unwrap()["name"].as_str().unwrap().to_owned();

    let rename = |old: &str, new: &str| home.command(&night, "nickname").args([old, new]).status().unwrap().success();
    assert!(rename(&sleeper.to_uppercase(), "Old Zoë"));
    assert!(people(&night).iter().any(|one| one["name"] == "Old Zoë"));
    assert!(home.json(&night, "log").to_string().contains("Old Zoë"));
    home.run(&night, "nickname Nobody Tom").assert_refused("nobody on");
    home.run(&night, &format!("nickname {sleeper} {}", "x".repeat(41))).assert_refused("at most 40");
    assert!(rename("old zoe\u{308}", "") && people(&night).iter().any(|one| one["name"] == sleeper));

    let other = people(&night).iter().map(|one| one["name"].as_str().unwrap().to_owned()).find(|name| *name != sleeper);
    assert!(rename(&other.unwrap(), &sleeper) && rename(&sleeper, "The first"), "two go by one name");
    assert_eq!(people(&night).iter().filter(|one| one["name"] == sleeper).count(), 1);
    home.json(&night, "found Yonder --wild");
    for command in ["nickname", "name-place"] {
        home.run(&night, &format!("{command} Any Tom --island Yonder")).assert_refused("keeps its own names");
    }
}
