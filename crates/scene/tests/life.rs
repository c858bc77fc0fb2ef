//! People go between door and work, animals keep to their ground, and everything that the rules make is drawn.

use std::collections::BTreeMap;

use glam::Vec3;
use ivyholm_scene::mesh::Layer;
use ivyholm_scene::{Marks, Scene, Who};
use ivyholm_world::{Age, Founding, Reading, Sea, Species, StructureKind, Trade};

#[test]
fn a_grown_island_is_alive() {
    let start = Reading { unix: 1_800_000_000, offset: 0 };
    let mut sea = Sea::found(&Founding { seed: 1, neighbours: 0, sandbank: true, name: None }, start).unwrap();
    sea.catch_up(start.after(Age::days(900)));
    let (island, grid) = (sea.island(), sea.island().grid());
    let mut scene = Scene::new(island, sea.clock.now);
    for &kind in StructureKind::ALL.iter().filter(|kind| ![StructureKind::Boat, StructureKind::Path].contains(kind)) {
        let count = |layer| scene.quads(island.structures(kind).next().unwrap(), layer).count();
        assert!(count(Layer::Trim) + count(Layer::Crowns) >= 8, "{kind:?}");
    }
    let quads = (0..scene.chunk_count())
        .flat_map(|chunk| Layer::ALL.map(|layer| (chunk, layer)))
        .flat_map(|(chunk, layer)| scene.chunk(chunk, layer));
    assert!(quads.flatten().flatten().all(|vertex| Vec3::from(vertex.position).is_finite()));

    scene.take_changes();
    let mut tracks = BTreeMap::<String, (Who, Vec<Vec3>)>::new();
    for second in 0..400 {
        scene.animate(island, &Marks::default(), f64::from(second));
        for (who, place) in scene.figures() {
            tracks.entry(format!("{who:?}")).or_insert((who, Vec::new())).1.push(place);
        }
    }
    assert!(scene.take_changes().chunks.iter().all(Vec::is_empty), "moving rebuilds no mesh");

    let cell_under = |place: &Vec3| grid.cell_at(place.truncate().into()).unwrap();
    let (mut people, mut farmers_at_work) = (0, 0);
    for (who, track) in tracks.values() {
        match *who {
            Who::Guest(..) | Who::Wish(_) | Who::Skiff(_) => {}
            Who::Person(name, _) if island.open_wishes().any(|wish| wish.who == name) => {
                assert!(track.iter().all(|place| *place == track[0]), "someone with a wish waits at their door");
            }
            Who::Person(_, trade) => {
                assert!(
                    track.iter().all(|place| island.height(cell_under(place)) == 0),
                    "{who:?} walks through a house"
                );
                people += usize::from(track.iter().any(|place| place.distance(track[0]) > 0.5));
                farmers_at_work += usize::from(
                    trade == Trade::Farmer
                        && track.iter().any(|place| island.structure(cell_under(place)) == Some(StructureKind::Field)),
                );
            }
            Who::Animal(name, species) if species != Species::Gull => {
                let ground = island.life().animals.iter().find(|animal| animal.name == name).unwrap().cell;
                assert!(track.iter().all(|place| cell_under(place) == ground), "{who:?}");
            }
            Who::Animal(..) | Who::Boat(_) => assert!(track[0] != track[1]),
            Who::Sails(_) => {}
        }
    }
    assert!(people * 10 >= island.life().inhabitants.len() * 7 && farmers_at_work >= 3);
}
