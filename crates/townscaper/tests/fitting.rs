//! Giving columns their cells, and the life of the island that comes of it.

use ivyholm_townscaper::writing::{Sample, file, made_up, string};
use ivyholm_townscaper::{Fitted, Fitting, Frame, LeftOut, Town};
use ivyholm_world::{Age, Founding, Ground, Keeper, Moment, Reading, Sea};

fn fit(columns: &[Sample]) -> Fitted {
    let town = Town::read(&file(columns)).unwrap();
    Fitting::new(&town, Frame::best_for(&town)).finish(Moment(0))
}

fn column(x: i32, has_quay: bool, blocks: &[Option<u8>]) -> Sample {
    Sample { place: [x, 0], has_quay, blocks: blocks.to_vec() }
}

#[test]
fn neighbours_stay_neighbours_and_streets_stay_open() {
    for side in [5, 20, 60] {
        let columns = made_up(side, 1);
        let fitted = fit(&columns);
        let town = Town::read(&string(&columns)).unwrap();
        assert_eq!(fitted.sources.len(), Frame::best_for(&town).count(&town));
        assert_eq!(fitted.sources.len() + fitted.left_out.columns, columns.len());
        assert_eq!(fitted.left_out.columns > 0, side == 60);
        let kept = ivyholm_townscaper::writing::neighbours_kept(&fitted);
        assert!(kept >= 0.96, "{kept} of {side}");

        let grid = fitted.island.grid();
        let house = |cell| {
            fitted
                .sources
                .iter()
                .find(|source| source.0 == cell && fitted.island.height(cell) > 0)
                .map(|source| source.1)
        };
        let walls: Vec<_> = grid
            .cells()
            .flat_map(|cell| grid.beside(cell).filter_map(move |other| house(cell).zip(house(other))))
            .collect();
        let over_a_street =
            walls.iter().filter(|(a, b)| ivyholm_townscaper::writing::cells_between(*a, *b) > 1.9).count();
        assert!(over_a_street * 50 <= walls.len(), "{over_a_street} of {}", walls.len());
    }
}

#[test]
fn quays_gaps_and_tall_columns_come_over() {
    let tall: Vec<Option<u8>> = (0..15).map(Some).collect();
    let fitted = fit(&[
        column(0, true, &[]),
        column(9, false, &[None, Some(12), None, Some(13)]),
        column(18, true, &tall[..10]),
        column(27, false, &tall),
        column(36, false, &[[None; 13].as_slice(), &[Some(1)]].concat()),
    ]);
    let at = |x| {
        let cell = fitted.sources.iter().find(|source| source.1 == [x, 0]).unwrap().0;
        let (plot, shape) = (fitted.island.plot(cell), fitted.island.shape(cell));
        let storeys: Vec<i8> =
            plot.storeys().iter().map(|storey| storey.map_or(-1, |colour| colour.number() as i8)).collect();
        (plot.ground, shape.is_paved(), shape.level(), storeys)
    };
    assert_eq!(at(0), (Ground::Water, true, 0, vec![]));
    assert_eq!(at(9), (Ground::Water, false, 0, vec![-1, 13, -1, 15]));
    assert_eq!(at(18), (Ground::Water, true, 2, vec![2, 3, 4, 5, 6, 7, 8, 9]));
    assert_eq!(at(27), (Ground::Rock, false, 5, vec![5, 6, 7, 8, 9, 10, 11, 13]));
    assert_eq!(fitted.left_out, LeftOut { columns: 1, floors: 3 });
}

#[test]
fn each_colour_has_a_scheme_of_its_own() {
    let fitted = fit(&(0..15).map(|colour| column(colour * 9, true, &[Some(colour as u8)])).collect::<Vec<_>>());
    let schemes: std::collections::BTreeSet<u8> =
        fitted.island.houses().map(|cell| fitted.island.plot(cell).floors()[0].number()).collect();
    assert_eq!(schemes.len(), 15);
}

#[test]
fn the_frame_starts_on_the_most_houses_and_not_the_most_quays() {
    let quays = made_up(30, 1).into_iter().map(|column| Sample {
        place: [column.place[0] + 900, column.place[1]],
        blocks: Vec::new(),
        ..column
    });
    let fitted = fit(&quays.chain(made_up(8, 1)).collect::<Vec<_>>());
    assert_eq!(fitted.sources.len(), made_up(8, 1).len());
    assert!(fitted.sources.iter().all(|source| source.1[0] < 300));
}

#[test]
fn a_town_denser_than_any_real_one_fills_the_map_and_says_what_had_no_room() {
    let columns: Vec<_> =
        (0..2500).map(|index| Sample { place: [index % 50, index / 50], has_quay: true, blocks: Vec::new() }).collect();
    let fitted = fit(&columns);
    assert_eq!(fitted.sources.len() + fitted.left_out.columns, 2500);
    assert!(fitted.sources.len() > 1400 && fitted.island.land() > 0);
}

#[test]
fn its_town_code_is_a_quarter_of_the_string_and_holds_it_all() {
    let columns = made_up(26, 4);
    let island = fit(&columns).island;
    let code = ivyholm_code::of_town(&island);
    assert!(code.len() * 4 <= string(&columns).len(), "{} against {}", code.len(), string(&columns).len());
    let again = ivyholm_code::read(&code, Moment(0)).unwrap();
    assert!(island.plots().all(|(cell, plot)| again.plot(cell).storeys() == plot.storeys() && again.shape(cell) == island.shape(cell)));
}

#[test]
fn a_copy_grows_ivy_takes_in_settlers_and_has_a_logbook() {
    let start = Reading { unix: 1_800_000_000, offset: 0 };
    for side in [4, 60] {
        let mut sea = Sea::found(&Founding { neighbours: 0, sandbank: true, ..Founding::default() }, start).unwrap();
        let fitted = fit(&made_up(side, 2));
        let index = sea.adopt(fitted.island.clone(), Keeper::Player).unwrap();
        sea.catch_up(start.after(Age::days(40)));
        let island = &sea.islands()[index];
        let house = fitted.island.houses().next().unwrap();
        assert!(island.stage(house, sea.clock.now).ivy() > 0.3);
        assert!(island.life().inhabitants.len() >= 3, "{} of {side}", island.life().inhabitants.len());
        assert!(sea.logbook().find(island.id, sea.todays_round() - 1).is_some());
        assert!(
            fitted.sources.iter().all(|&(cell, _)| island.plot(cell).storeys() == fitted.island.plot(cell).storeys())
        );
    }
}
