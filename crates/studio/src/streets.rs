//! Views from the street, for the gallery.

use ivyholm_scene::{Scene, View};
use ivyholm_world::{Age, Island, Moment};

use crate::{islands, shaped};

/// A town with people in it, and where to stand there.
pub(crate) struct Street {
    pub name: &'static str,
    pub hour: f32,
    pub age: Age,
    town: fn() -> shaped::Town,
    cell: usize,
    yaw: f32,
}

pub(crate) const ALL: [Street; 6] = [
    Street { name: "canal", hour: 15.5, age: Age::days(30), town: shaped::venice, cell: 9, yaw: 0.79 },
    Street { name: "steps", hour: 10.0, age: Age::days(100), town: shaped::hill_village, cell: 9, yaw: -2.0 },
    Street { name: "quay", hour: 18.2, age: Age::days(7), town: shaped::hill_port, cell: 476, yaw: 1.31 },
    Street { name: "square", hour: 12.5, age: Age::days(7), town: shaped::venice, cell: 59, yaw: 1.05 },
    Street { name: "vault", hour: 11.0, age: Age::days(30), town: shaped::citadel, cell: 0, yaw: -2.09 },
    Street { name: "night", hour: 20.4, age: Age::days(30), town: shaped::hill_port, cell: 249, yaw: 1.31 },
];

impl Street {
    pub(crate) fn staged(&self) -> (Island, View) {
        let town = (self.town)().island().clone();
        let people = town.houses().count().min(50);
        let island = islands::peopled(town, people);
        let scene = Scene::new(&island, Moment(self.age.0));
        let stance = scene.ways().zip(island.grid().cell(self.cell)).and_then(|(ways, cell)| ways.heart_of(cell));
        (island, View::on_foot(stance.expect("one can stand there").at, self.yaw, View::STREET_PITCH))
    }
}
