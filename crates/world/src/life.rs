//! People and animals, and where they go when their place is taken.

use ivyholm_grid::Cell;

use crate::cell_flags::{ANIMAL, FREE, FULL, HOUSE, LAND, LIVED_IN};
use crate::{Age, Day, Island, Moment, Name, director};

const CHILDHOOD: Age = Age::days(365);

named_enum! {
    /// What an inhabitant does.
    pub enum Trade {
        Keeper = "keeper", Farmer = "farmer", Miller = "miller", Fisher = "fisher", Librarian = "librarian",
        Merchant = "merchant", Boatbuilder = "boatbuilder", Gardener = "gardener", Shepherd = "shepherd",
        Forester = "forester", Weaver = "weaver", Baker = "baker", Healer = "healer", Carpenter = "carpenter",
        Storyteller = "storyteller", Child = "child",
    }
}

named_enum! {
    /// What an animal is.
    pub enum Species {
        Sheep = "sheep", Rabbit = "rabbit", Goat = "goat", Fox = "fox", Deer = "deer", Gull = "gull", Crab = "crab",
        Cat = "cat", Dog = "dog",
    }
}

/// Someone who lives on an island.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resident<Kind> {
    /// Their name.
    pub name: Name,
    /// Their trade or species.
    pub kind: Kind,
    /// Their house, or the ground that they keep to.
    pub cell: Cell,
    /// When they came.
    pub since: Moment,
    /// The Round in which they came.
    pub round: u32,
}

/// A person. Their cell always has a column, and at most two share it.
pub type Inhabitant = Resident<Trade>;
/// An animal. Its cell is always free land, and its own.
pub type Animal = Resident<Species>;

/// All who live on an island, in the order of their coming.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Life {
    /// The people.
    pub inhabitants: Vec<Inhabitant>,
    /// The animals.
    pub animals: Vec<Animal>,
    /// How many people have ever come, so that no name is given twice.
    pub people_named: u32,
    /// Likewise for animals.
    pub animals_named: u32,
}

/// Those who had to leave a cell, as they were before.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Displaced {
    /// People whose house went.
    pub inhabitants: Vec<Inhabitant>,
    /// Animals whose ground was taken.
    pub animals: Vec<Animal>,
}

/// Puts someone in the list, in place of their other self if that is there. Returns that self's cell.
fn put<Kind>(list: &mut Vec<Resident<Kind>>, resident: Resident<Kind>) -> Option<Cell> {
    let former = list.iter().position(|other| other.name == resident.name).map(|index| list.remove(index).cell);
    let place = list.partition_point(|other| (other.round, other.name.0) < (resident.round, resident.name.0));
    list.insert(place, resident);
    former
}

impl Island {
    /// All who live here.
    pub fn life(&self) -> &Life {
        &self.life
    }

    /// Replaces all who live here. Fails, and changes nothing, if anyone is where they cannot be.
    pub fn set_life(&mut self, life: Life) -> Result<(), &'static str> {
        let mut present = vec![0_u8; self.grid().cell_count()];
        let mut takes = |cell: Cell, most: u8| {
            present[cell.index()] += 1;
            present[cell.index()] <= most
        };
        if !life.inhabitants.iter().all(|person| self.is(person.cell, HOUSE) && takes(person.cell, 2)) {
            return Err("someone lives where there is no room");
        }
        if !life
            .animals
            .iter()
            .all(|animal| self.is(animal.cell, FREE) && self.is(animal.cell, LAND) && takes(animal.cell, 1))
        {
            return Err("an animal is not on free land of its own");
        }
        self.life = life;
        for cell in self.grid().cells() {
            let (count, is_house) = (present[cell.index()], self.is(cell, HOUSE));
            self.set_life_flags(
                cell,
                ANIMAL.when(count > 0 && !is_house) | LIVED_IN.when(count > 0 && is_house) | FULL.when(count > 1),
            );
        }
        Ok(())
    }

    /// Those who live in a house.
    pub fn household(&self, cell: Cell) -> impl Iterator<Item = &Inhabitant> {
        self.life.inhabitants.iter().filter(move |person| person.cell == cell)
    }

    pub(crate) fn add_inhabitant(&mut self, cell: Cell, kind: Trade, day: Day) {
        let name = Name::of_person(self.seed(), self.life.people_named);
        self.life.people_named += 1;
        self.put_inhabitant(Inhabitant { name, kind, cell, since: day.dawn, round: day.round });
    }

    /// Gives the eldest child a trade, if they have lived here for a year.
    pub(crate) fn let_a_child_grow_up(&mut self, day: Day) -> Option<Inhabitant> {
        let is_of_age = |person: &Inhabitant| person.kind == Trade::Child && day.dawn.since(person.since) >= CHILDHOOD;
        let index = self.life.inhabitants.iter().position(is_of_age)?;
        self.life.inhabitants[index].kind = director::trade_for(self, self.life.inhabitants[index].cell, day)?;
        Some(self.life.inhabitants[index])
    }

    pub(crate) fn add_animal(&mut self, cell: Cell, kind: Species, day: Day) {
        let name = Name::of_animal(self.seed(), self.life.animals_named);
        self.life.animals_named += 1;
        self.put_animal(Animal { name, kind, cell, since: day.dawn, round: day.round });
    }

    /// After a cell has changed: people without a house move to the nearest with room, an animal without free ground
    /// steps aside, and those with nowhere to go leave.
    pub(crate) fn make_way(&mut self, cell: Cell) -> Displaced {
        let (is_homeless, is_crowded_out) =
            (self.is(cell, LIVED_IN) && !self.is(cell, HOUSE), self.is(cell, ANIMAL) && !self.is(cell, FREE));
        if !is_homeless && !is_crowded_out {
            return Displaced::default();
        }
        let displaced = Displaced {
            inhabitants: self.life.inhabitants.extract_if(.., |person| person.cell == cell).collect(),
            animals: self.life.animals.extract_if(.., |animal| animal.cell == cell).collect(),
        };
        self.recount(cell);
        let grid = self.grid().clone();
        let distance = |other| {
            (0..2)
                .map(|axis| (((grid.centre(other)[axis] - grid.centre(cell)[axis]) * 16.0) as i32).pow(2))
                .sum::<i32>()
        };
        for &person in &displaced.inhabitants {
            let house = self.houses().filter(|&house| !self.is(house, FULL)).min_by_key(|&house| distance(house));
            if let Some(cell) = house {
                self.put_inhabitant(Inhabitant { cell, ..person });
            }
        }
        for &animal in &displaced.animals {
            let room = self.flagged(LAND).filter(|&other| self.is(other, FREE) && !self.is(other, ANIMAL));
            let spot = room.min_by_key(|&other| distance(other) * if animal.kind.likes(self, other) { 1 } else { 6 });
            if let Some(cell) = spot {
                self.put_animal(Animal { cell, ..animal });
            }
        }
        displaced
    }

    pub(crate) fn bring_back(&mut self, displaced: Displaced) {
        for person in displaced.inhabitants {
            if self.is(person.cell, HOUSE) && !self.is(person.cell, FULL) {
                self.put_inhabitant(person);
            }
        }
        for animal in displaced.animals {
            if self.is(animal.cell, FREE) && self.is(animal.cell, LAND) && !self.is(animal.cell, ANIMAL) {
                self.put_animal(animal);
            }
        }
    }

    fn put_inhabitant(&mut self, person: Inhabitant) {
        for cell in put(&mut self.life.inhabitants, person).into_iter().chain([person.cell]) {
            self.recount(cell);
        }
    }

    fn put_animal(&mut self, animal: Animal) {
        for cell in put(&mut self.life.animals, animal).into_iter().chain([animal.cell]) {
            self.recount(cell);
        }
    }

    fn recount(&mut self, cell: Cell) {
        let (people, has_animal) =
            (self.household(cell).count(), self.life.animals.iter().any(|animal| animal.cell == cell));
        self.set_life_flags(cell, ANIMAL.when(has_animal) | LIVED_IN.when(people > 0) | FULL.when(people > 1));
    }
}
