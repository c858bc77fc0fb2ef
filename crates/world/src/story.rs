//! What a day's title and lore are made from. The words are put to it on display, in the reader's language.
//!
//! A line is an opening about the day and an aside about the island. Every wording uses all the parts that it is given,
//! so two different stories never read the same.

use ivyholm_grid::{Cell, Dice, mix};

use crate::cell_flags::*;
use crate::director::draw;
use crate::{Change, Choice, Day, Island, Name, Species, StructureKind, Trade, Variety};

/// If no notable change has ended a dull stretch by then, the lore does.
const DULL_DAYS_BEFORE_A_MARVEL: usize = 20;

named_enum! {
    /// A quarter of an island.
    pub enum Compass { North = "north", East = "east", South = "south", West = "west" }
}

named_enum! {
    /// A kind of country.
    pub enum Feature { Cove = "cove", Headland = "headland", Shore = "shore", Woods = "woods", Crags = "crags", Meadow = "meadow", Sands = "sands" }
}

/// A place that the islanders would know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Such as the north cove.
    Country(Compass, Feature),
    /// Such as Maren's house.
    HouseOf(Name),
    /// Such as the lighthouse.
    Structure(StructureKind),
}

/// The second sentence of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    /// The weather, or the sea.
    Weather,
    /// Someone at their trade.
    Work(Name, Trade),
    /// Someone's opinion of the day.
    Remark(Name),
    /// An animal about its business.
    Creature(Name, Species),
    /// The first change of this kind, so many days ago.
    Recall(Change, u32),
    /// A hint that this landmark is coming.
    Omen(Change),
    /// A wonder that ends a dull stretch.
    Marvel,
}

impl Aside {
    /// How many ways there are to say it.
    pub fn wordings(self) -> u8 {
        match self {
            Self::Weather => 24,
            Self::Remark(_) | Self::Marvel => 12,
            Self::Recall(..) => 4,
            Self::Work(..) | Self::Creature(..) | Self::Omen(_) => 3,
        }
    }
}

/// The parts of one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Story {
    /// Which wording of the opening, below [`Story::openings`].
    pub opening: u8,
    /// Where it happened.
    pub place: Place,
    /// The newcomer, or on a quiet day the person whom the line is about.
    pub who: Option<Name>,
    /// The second sentence.
    pub aside: Aside,
    /// Which wording of it, below [`Aside::wordings`].
    pub wording: u8,
}

impl Story {
    /// How many openings there are for a change, or for a quiet day with or without people.
    pub fn openings(change: Option<Change>, has_who: bool) -> u8 {
        use Change::*;
        match change {
            None if has_who => 30,
            Some(Harbour | Lighthouse | Library | Windmill | Market | Ruin | Jetty | Boat | Well) => 3,
            _ => 8,
        }
    }

    /// A story for a day whose change has been made, and its fingerprint. No line of the past year has the same.
    pub(crate) fn tell(island: &Island, choice: Option<Choice>, day: Day) -> (Self, u32) {
        let mut dice = day.dice(island, "story");
        let mut attempts = (0..).map(|attempt| {
            // An omen or a marvel has few wordings, so it gives way if they are used up.
            let story = Self::compose(island, choice, day, attempt < 20, &mut dice);
            (story, story.fingerprint(choice), attempt)
        });
        let fresh = attempts
            .find(|&(_, line, attempt)| attempt > 2000 || island.memory.days.iter().all(|past| past.line != line));
        fresh.map(|(story, line, _)| (story, line)).expect("attempts do not run out")
    }

    fn compose(island: &Island, choice: Option<Choice>, day: Day, is_early_try: bool, dice: &mut Dice) -> Self {
        let life = island.life();
        let who = match choice.map(|choice| choice.variety) {
            Some(Some(Variety::Trade(_))) => Some(Name::of_person(island.seed(), life.people_named - 1)),
            Some(Some(Variety::Species(_))) => Some(Name::of_animal(island.seed(), life.animals_named - 1)),
            Some(None) => None,
            None => pick(&life.inhabitants, dice).map(|person| person.name),
        };
        let anywhere = |dice: &mut Dice| {
            island.flagged(LAND).nth(dice.below(island.land())).or(island.grid().cell(0)).expect("a grid has cells")
        };
        let cell = choice.map_or_else(|| anywhere(dice), |choice| choice.cell);
        let change = choice.map(|choice| choice.change);
        let aside = match island.memory.omen {
            Some((landmark, _)) if is_early_try => Aside::Omen(landmark),
            _ if is_early_try
                && island.memory.dull_days() >= DULL_DAYS_BEFORE_A_MARVEL
                && !change.is_some_and(Change::is_notable) =>
            {
                Aside::Marvel
            }
            _ => everyday_aside(island, who, day, dice),
        };
        // Openings take turns, so that one is not heard again before the others have been.
        let openings = usize::from(Self::openings(change, who.is_some()));
        let heard = if change.is_some() {
            island.memory.days.iter().filter(|past| past.change == change).count()
        } else {
            day.round as usize * 7
        };
        Self {
            opening: (if is_early_try {
                (heard + (island.seed() % 256) as usize) % openings
            } else {
                dice.below(openings)
            }) as u8,
            place: describe(island, cell, who, dice),
            who,
            aside,
            wording: dice.below(aside.wordings().into()) as u8,
        }
    }

    fn fingerprint(&self, choice: Option<Choice>) -> u32 {
        let place = match self.place {
            Place::Country(compass, feature) => [0, compass as u32, feature as u32],
            Place::HouseOf(name) => [1, name.0, 0],
            Place::Structure(kind) => [2, kind as u32, 0],
        };
        let aside = match self.aside {
            Aside::Weather => [0, 0, 0],
            Aside::Work(name, trade) => [1, name.0, trade as u32],
            Aside::Remark(name) => [2, name.0, 0],
            Aside::Creature(name, species) => [3, name.0, species as u32],
            Aside::Recall(change, days) => [4, change as u32, days],
            Aside::Omen(change) => [5, change as u32, 0],
            Aside::Marvel => [6, 0, 0],
        };
        let rest = [
            choice.map_or(u32::MAX, |choice| choice.change as u32),
            self.who.map_or(u32::MAX, |name| name.0),
            self.opening.into(),
            self.wording.into(),
        ];
        place.into_iter().chain(aside).chain(rest).map(u64::from).fold(0, mix) as u32
    }
}

fn pick<T: Copy>(items: &[T], dice: &mut Dice) -> Option<T> {
    items.get(dice.below(items.len())).copied()
}

fn everyday_aside(island: &Island, who: Option<Name>, day: Day, dice: &mut Dice) -> Aside {
    let person = pick(&island.life().inhabitants, dice).filter(|person| Some(person.name) != who);
    let animal = pick(&island.life().animals, dice).filter(|animal| animal.round < day.round);
    let memorable = |&(change, round): &(Change, u32)| change != Change::Land && round + 10 < day.round;
    let options = [
        (Some(Aside::Weather), 2),
        (person.map(|person| Aside::Work(person.name, person.kind)), 5),
        (person.map(|person| Aside::Remark(person.name)), 2),
        (animal.map(|animal| Aside::Creature(animal.name, animal.kind)), 3),
        (
            pick(&island.memory.firsts, dice)
                .filter(memorable)
                .map(|(change, round)| Aside::Recall(change, day.round - round)),
            2,
        ),
    ];
    let weights = options.iter().map(|(aside, weight)| if aside.is_some() { *weight } else { 0 });
    draw(weights, dice).and_then(|index| options[index].0).unwrap_or(Aside::Weather)
}

/// Names a cell by something near it. `who` is not named twice in a line.
fn describe(island: &Island, cell: Cell, who: Option<Name>, dice: &mut Dice) -> Place {
    let near = || island.grid().within(cell, 2).skip(1);
    let landmark =
        near().find(|&near| island.is(near, WELL | JETTY | HARBOUR | LIGHTHOUSE | LIBRARY | WINDMILL | MARKET | RUIN));
    let neighbour = near().find(|&near| island.is(near, LIVED_IN)).and_then(|house| island.household(house).next());
    match (landmark.and_then(|near| island.structure(near)), neighbour.filter(|person| Some(person.name) != who)) {
        (Some(kind), _) if dice.below(3) > 0 => return Place::Structure(kind),
        (_, Some(person)) if dice.below(5) > 0 => return Place::HouseOf(person.name),
        _ => {}
    }
    let [x, y] = island.grid().centre(cell);
    let compass = match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
        (true, true, _) => Compass::East,
        (true, false, _) => Compass::West,
        (false, _, true) => Compass::North,
        (false, _, false) => Compass::South,
    };
    let twelfths = |flags| island.count_within(cell, 2, flags) * 12 / near().count();
    let feature = match twelfths(WATER) {
        7.. => Feature::Headland,
        5..7 => Feature::Shore,
        2..5 => Feature::Cove,
        _ if twelfths(ROCK) >= 2 => Feature::Crags,
        _ if twelfths(TREE | FOREST) >= 5 => Feature::Woods,
        _ if twelfths(SAND) >= 6 => Feature::Sands,
        _ => Feature::Meadow,
    };
    Place::Country(compass, feature)
}
