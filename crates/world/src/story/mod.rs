//! What a day's title and lore are made from. The words are put to it on display, in the reader's language.
//!
//! A line is an opening about the day and an aside about the island. Every wording uses all the parts that it is given,
//! so two different stories never read the same.

mod truth;
mod wordings;

use ivyholm_grid::{Cell, Dice, mix};

use self::truth::Facts;
use self::wordings::Family;
use crate::cell_flags::*;
use crate::director::draw;
use crate::town::{Almanac, NamedPlace};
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
            Self::Weather => 64,
            Self::Remark(_) => 20,
            Self::Marvel => 12,
            Self::Recall(..) | Self::Creature(..) => 4,
            Self::Work(..) | Self::Omen(_) => 5,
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

/// A day's story, and what else comes of telling it.
pub(crate) struct Telling {
    pub story: Story,
    /// The player's place that is named instead of the story's own.
    pub setting: Option<NamedPlace>,
    /// Its fingerprint. No line of the past year has the same.
    pub line: u32,
    /// Its two wordings, to be remembered.
    pub heard: [u16; 2],
}

impl Telling {
    /// For a day whose change has been made.
    pub(crate) fn of(island: &Island, choice: Option<Choice>, day: Day, almanac: Almanac) -> Self {
        let mut dice = day.dice(island, "story");
        let attempts =
            (0..).map(|attempt| (attempt, Self::compose(island, choice, (day, almanac), attempt < 20, &mut dice)));
        let is_new = |line| island.memory.days.iter().all(|past| past.line != line);
        let mut fresh = attempts.filter(|(attempt, telling)| *attempt > 200 || is_new(telling.line));
        fresh.next().expect("attempts do not run out").1
    }

    /// An omen or a marvel has few wordings, so it gives way if the early tries all repeat a line.
    fn compose(
        island: &Island,
        choice: Option<Choice>,
        (day, almanac): (Day, Almanac),
        is_early_try: bool,
        dice: &mut Dice,
    ) -> Self {
        let (life, memory, change) = (island.life(), &island.memory, choice.map(|choice| choice.change));
        let birthday = || life.inhabitants.iter().find(|person| truth::is_birthday(person.name, almanac)).copied();
        let who = match choice.map(|choice| choice.variety) {
            Some(Some(Variety::Trade(_))) => Some(Name::of_person(island.seed(), life.people_named - 1)),
            Some(Some(Variety::Species(_))) => Some(Name::of_animal(island.seed(), life.animals_named - 1)),
            Some(None) => None,
            None => birthday().or(pick(&life.inhabitants, dice)).map(|person| person.name),
        };
        let facts = Facts::of(island, almanac, who);

        let own = change.map_or(if who.is_some() { Family::Quiet } else { Family::Empty }, Family::Opening);
        let (family, wording) = match own.fresh(memory, facts, dice) {
            Some(wording) => (own, wording),
            None => {
                let family = if change.is_some() { Family::AnyChange } else { own };
                (family, family.any(memory, facts, dice))
            }
        };
        let opening = wording + if family == own { 0 } else { own.count() };

        let special = match memory.omen {
            Some((landmark, _)) => Some(Aside::Omen(landmark)),
            None => (memory.dull_days() >= DULL_DAYS_BEFORE_A_MARVEL && !change.is_some_and(Change::is_notable))
                .then_some(Aside::Marvel),
        };
        let everyday = |dice: &mut Dice| {
            let aside = everyday_aside(island, who, day, dice);
            Some((aside, Family::Aside(aside).fresh(memory, facts, dice)?))
        };
        let said = match special.filter(|_| is_early_try) {
            Some(aside) => Some((aside, Family::Aside(aside).any(memory, facts, dice))),
            None => (0..4).find_map(|_| everyday(dice)),
        };
        let (aside, aside_wording) =
            said.unwrap_or_else(|| (Aside::Weather, Family::Aside(Aside::Weather).any(memory, facts, dice)));

        let (cell, setting) = set_the_scene(island, choice.map(|choice| choice.cell), dice);
        let story = Story { opening, place: describe(island, cell, who, dice), who, aside, wording: aside_wording };
        let heard = [family.key(wording), Family::Aside(aside).key(aside_wording)];
        Self { story, setting, line: story.fingerprint(choice, setting), heard }
    }
}

/// Where a story happens, and the player's place that it is by. A quiet day is spent at one more often than not.
fn set_the_scene(island: &Island, changed: Option<Cell>, dice: &mut Dice) -> (Cell, Option<NamedPlace>) {
    let is_near = |cell| changed.is_none_or(|changed| island.grid().near(changed, 3).contains(&cell));
    let places = island.places().filter(|place| place.is_told && is_near(place.cell));
    let places: Vec<_> = places.map(|place| (place.cell, place.named)).collect();
    // A town's only place would wear thin if it were named every day.
    let place =
        pick(&places, dice).filter(|_| dice.below(6) < (places.len() + 1 + 2 * usize::from(changed.is_some())).min(4));
    let anywhere = |dice: &mut Dice| island.flagged(LAND).nth(dice.below(island.land())).or(island.grid().cell(0));
    let cell = changed.or(place.map(|(cell, _)| cell)).or_else(|| anywhere(dice)).expect("a grid has cells");
    (cell, place.map(|(_, named)| named))
}

impl Story {
    /// How many openings there are for a change, or for a quiet day with or without people.
    pub fn openings(change: Option<Change>, has_who: bool) -> u8 {
        match change {
            Some(change) => Self::own_openings(change) + Family::AnyChange.count(),
            None if has_who => Family::Quiet.count(),
            None => Family::Empty.count(),
        }
    }

    /// How many of those are the change's own. The rest are shared by all changes.
    #[doc(hidden)]
    pub fn own_openings(change: Change) -> u8 {
        Family::Opening(change).count()
    }

    fn fingerprint(&self, choice: Option<Choice>, setting: Option<NamedPlace>) -> u32 {
        let place = match (self.place, setting) {
            (_, Some(named)) => [3, named.id, 0],
            (Place::Country(compass, feature), _) => [0, compass as u32, feature as u32],
            (Place::HouseOf(name), _) => [1, name.0, 0],
            (Place::Structure(kind), _) => [2, kind as u32, 0],
        };
        // A quiet day's aside is left out when there is news, so its opening must be new by itself.
        let is_quiet = choice.is_none() && self.who.is_some();
        let aside = match self.aside {
            _ if is_quiet => [7, 0, 0],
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
            if is_quiet { 0 } else { self.wording.into() },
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
            1,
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
