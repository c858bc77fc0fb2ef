//! Each discovery appears where it should, and not where one thing is amiss.

mod common;

use common::drawn;
use ivyholm_scene::Discovery::{self, *};
use ivyholm_scene::Outdoors;
use ivyholm_world::Ground::{self, Meadow, Water};
use ivyholm_world::{Age, Colour, Edit, Island, Moment, Plot, Reading, Structure, StructureKind};

fn count(discovery: Discovery, island: &Island) -> usize {
    island.grid().buildable().filter(|&cell| discovery.is_on(island, cell)).count()
}

#[test]
fn heights_decide_most_of_them() {
    type Rows = &'static [&'static str];
    let cases: [(Discovery, Ground, Rows, usize, Rows); 13] = [
        (Lamp, Meadow, &["1.1"], 1, &["1..1"]),
        (Dormer, Meadow, &["111"], 1, &["112"]),
        (Bunting, Meadow, &["2.4"], 1, &["2.1"]),
        (Bunting, Water, &["4.4"], 1, &["3.3"]),
        (Courtyard, Meadow, &[".11.", "1..1", "1..1", ".11."], 4, &[".11.", "1..1", "1...", ".11."]),
        (Courtyard, Meadow, &["11111", "1...1", "11111"], 3, &["111111", "1....1", "111111"]),
        (Pond, Water, &[".1.", "1.1", ".1."], 1, &[".1.", "1.1"]),
        (Terrace, Meadow, &["222", "222", "222"], 1, &["222", "222", "221"]),
        (Gateway, Meadow, &["23232"], 1, &["23231"]),
        (Buttress, Meadow, &["41"], 1, &["31"]),
        (Belfry, Meadow, &["53"], 1, &["54"]),
        (Clock, Meadow, &["5.4"], 1, &["5.5"]),
        (Nest, Water, &["2"], 1, &["2.1"]),
    ];
    for (discovery, ground, with, places, without) in cases {
        assert_eq!([with, without].map(|rows| count(discovery, &drawn(ground, rows).0)), [places, 0], "{discovery:?}");
    }
}

#[test]
fn colours_decide_the_rest() {
    type Floors = &'static [u8];
    let cases: [(Discovery, Ground, &str, Floors, Floors); 4] = [
        (Washing, Meadow, "2.2", &[0, 1], &[1, 0]),
        (Timbers, Meadow, "2", &[0, 14], &[14, 14]),
        (Beacon, Water, "4", &[0, 5, 0, 5], &[0, 5, 0, 0]),
        (Kite, Meadow, "5", &[0, 1, 2, 3, 4], &[0, 1, 2, 3, 1]),
    ];
    for (discovery, ground, row, with, without) in cases {
        let painted = |colours: &[u8]| {
            let (mut island, at) = drawn(ground, &[row]);
            for (floor, &colour) in colours.iter().enumerate() {
                island.edit(at(0, 0), Edit::PaintFloor(floor, Colour::new(colour).unwrap()), Moment(0)).unwrap();
            }
            count(discovery, &island)
        };
        assert_eq!([with, without].map(painted), [1, 0], "{discovery:?}");
    }
}

#[test]
fn steps_need_a_shore_and_awnings_a_market() {
    let (mut island, at) = drawn(Meadow, &["1"]);
    assert_eq!(count(WaterSteps, &island), 0);
    // One of the two may have a dock.
    island.set_plot(at(1, 0), Plot::default());
    island.set_plot(at(0, 1), Plot::default());
    assert_eq!(count(WaterSteps, &island), 1);

    let structure = Some(Structure { kind: StructureKind::Market, since: Moment(0), round: 0 });
    for (x, awnings) in [(4, 0), (3, 1)] {
        island.set_plot(at(x, 0), Plot { ground: Meadow, structure, ..Plot::default() });
        assert_eq!(count(Awning, &island), awnings);
    }
}

#[test]
fn the_hour_is_local_the_seasons_turn_with_the_hemisphere_and_most_weather_is_fair() {
    let at = |time: &str, is_southern| Outdoors::at(time.parse().unwrap(), is_southern);
    assert_eq!(at("2027-04-15T21:30:00+09:00", false).hour, 21.5);
    let seasons = [[0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [0.0; 3], [0.0, 1.0, 0.0]];
    for (quarter, month) in ["01", "04", "07", "10"].into_iter().enumerate() {
        let time = format!("2031-{month}-15T12:00:00Z");
        assert_eq!(
            [false, true].map(|south| at(&time, south).seasons()),
            [seasons[quarter], seasons[(quarter + 2) % 4]]
        );
    }

    let start = Reading { unix: 1_800_000_000, offset: 0 };
    let month: Vec<_> = (0..43_200).map(|minute| Outdoors::at(start.after(Age::minutes(minute)), false)).collect();
    for weather in [|outdoors: &Outdoors| outdoors.rain, |outdoors: &Outdoors| outdoors.mist] {
        assert!((1000..4500).contains(&month.iter().filter(|outdoors| weather(outdoors) > 0.5).count()));
        assert!(
            month.windows(2).all(|pair| (weather(&pair[0]) - weather(&pair[1])).abs() < 0.2),
            "it comes and goes gently"
        );
    }
}
