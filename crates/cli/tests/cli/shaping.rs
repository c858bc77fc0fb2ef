//! `shape`, `paint`, and floors by number.

use serde_json::json;

use crate::home::{Home, START, finish};

/// A cell of the clearing, and one far out at sea.
fn meadow_and_sea(home: &Home) -> (usize, usize) {
    let shown = home.json(START, "show");
    let is_low_meadow = |cell: &&serde_json::Value| {
        cell["ground"] == "meadow" && cell["level"] == 0 && cell["structure"].is_null() && cell["builder"].is_null()
    };
    (shown["cells"].as_array().unwrap().iter().find(is_low_meadow).unwrap()["cell"].as_u64().unwrap() as usize, 1200)
}

#[test]
fn levels_paving_and_gaps_are_made_shown_and_kept() {
    let home = Home::founded();
    let (meadow, sea) = meadow_and_sea(&home);
    assert_eq!(home.json(START, &format!("shape raise {meadow} {meadow}")), json!({ "shaped": 2 }));
    assert_eq!(
        finish(&mut home.command(START, "shape pave - --json"), format!("{meadow}\r\n{sea}\r\n")).json()["shaped"],
        2
    );
    home.json(START, &format!("build {meadow}@2:4 {meadow}@0:5 {meadow}:6"));
    home.json(START, &format!("erase {meadow}@2"));
    assert_eq!(home.json(START, &format!("paint {meadow}@0:7")), json!({ "painted": 1 }));
    let fields = |number| {
        let cell = home.cell(START, number);
        json!(["level", "paved", "storeys", "floors", "builder"].map(|field| cell[field].clone()))
    };
    assert_eq!(fields(meadow), json!([2, true, [7, null, null, 6], [7, 6], "player"]));
    assert_eq!(fields(sea), json!([0, true, [], [], null]));
    assert_eq!(home.cell(START, sea)["pieces"], json!(["quay"]));
    home.json(START, &format!("erase {meadow} {meadow} {meadow}"));
    home.json(START, &format!("shape dig {meadow} {meadow} {meadow}"));
    assert_eq!(fields(meadow), json!([-1, false, [], [], null]));
}

#[test]
fn one_refusal_refuses_all_and_what_is_out_of_range_is_named() {
    let home = Home::founded();
    let ((meadow, sea), before) = (meadow_and_sea(&home), home.save());
    for (line, status, cause) in [
        (format!("shape raise {meadow} {sea}"), 1, "Pave it first"),
        (format!("shape raise{}", format!(" {meadow}").repeat(6)), 1, "as high as the land can go"),
        (format!("shape dig {meadow} {meadow}"), 1, "no deeper"),
        (format!("build {meadow}@3 {meadow}@3"), 1, "a floor there already"),
        (format!("erase {meadow}@0"), 1, "no floor there"),
        (format!("paint {meadow}:3"), 1, "to paint"),
        (format!("build {meadow}@8"), 2, "from 0 to 7"),
        (format!("erase {meadow}@-1"), 2, "from 0 to 7"),
        (format!("paint {meadow}@0:16"), 2, "from 0 to 15"),
        (format!("paint {meadow}"), 2, "no colour"),
        (format!("shape flatten {meadow}"), 2, "pave"),
        ("shape pave 99999".into(), 1, "99999"),
        ("render out.png --pitch 91".into(), 2, "89"),
    ] {
        let outcome = home.run(START, &line);
        assert!(
            outcome.status == status && outcome.error.contains(cause),
            "{line}: {} {}",
            outcome.status,
            outcome.error
        );
    }
    assert_eq!(home.save(), before);
}
