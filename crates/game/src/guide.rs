//! **Show me**: leads the player to a wish's being met, one step at a time.

use ivyholm_grid::{Cell, sort_by_number};
use ivyholm_world::town::Wish;
use ivyholm_world::{Colour, Edit, Island, Work};

use crate::play::Play;
use crate::text::{plain, with};
use crate::{Tool, errand};

/// What must be in the player's hand for some work.
#[derive(Clone, Copy, PartialEq)]
struct Grip {
    tool: Tool,
    /// Only if the wish is about colours.
    colour: Option<Colour>,
}

impl Grip {
    fn of(wish: &Wish, work: Work) -> Self {
        let colour = match work {
            Work::Edit(Edit::Build(colour) | Edit::PaintColumn(colour)) => Some(colour),
            _ => None,
        };
        Self { tool: Tool::for_work(work), colour: colour.filter(|_| wish.kind.is_about_colour()) }
    }
}

type Steps = Vec<(Cell, Work)>;

/// The ways to a wish that are lit.
pub(crate) struct Guide {
    pub wish: Wish,
    /// What is left of each, the easiest first. There is always one, and none is empty.
    ways: Vec<Steps>,
}

impl Guide {
    /// `None` if the wish cannot be met.
    fn to(island: &Island, wish: Wish) -> Option<Self> {
        let mut ways: Vec<Steps> = island.ways_to_meet(&wish).into_iter().map(|way| way.steps).collect();
        ways.retain(|steps| !steps.is_empty());
        let easiest = ways.first()?.clone();
        let is_on_one_cell = |steps: &Steps| steps.iter().all(|&(cell, _)| cell == steps[0].0);
        ways.retain(|steps| is_on_one_cell(steps) && Grip::of(&wish, steps[0].1) == Grip::of(&wish, easiest[0].1));
        // Among the cells of a wider way, others would be taken for part of it.
        Some(Self { wish, ways: if is_on_one_cell(&easiest) { ways } else { vec![easiest] } })
    }

    fn next(&self) -> (Cell, Work) {
        self.ways[0][0]
    }

    fn grip(&self) -> Grip {
        Grip::of(&self.wish, self.next().1)
    }

    /// The cells of a way's steps before the first that takes another grip.
    fn due<'a>(&'a self, steps: &'a Steps) -> impl Iterator<Item = Cell> {
        steps.iter().take_while(|&&(_, work)| Grip::of(&self.wish, work) == self.grip()).map(|&(cell, _)| cell)
    }

    pub(crate) fn lit(&self) -> Vec<Cell> {
        let mut lit: Vec<Cell> = self.ways.iter().flat_map(|steps| self.due(steps)).collect();
        sort_by_number(&mut lit, |cell| cell.index() as i64);
        lit.dedup();
        lit
    }

    /// What is left of the way to which some work on these cells belongs, if it belongs to one and does not end it.
    fn after(&self, work: Work, cells: &[Cell]) -> Option<Self> {
        let is_followed = |steps: &&Steps| self.due(steps).any(|cell| cells.contains(&cell));
        let mut steps =
            self.ways.iter().find(is_followed).filter(|_| Grip::of(&self.wish, work) == self.grip())?.clone();
        for &cell in cells {
            let done = self.due(&steps).position(|due| due == cell);
            if let Some(done) = done {
                steps.remove(done);
            }
        }
        (!steps.is_empty()).then(|| Self { wish: self.wish, ways: vec![steps] })
    }
}

fn take_up(play: &mut Play, Grip { tool, colour }: Grip) {
    play.tool = tool;
    if let Some(colour) = colour {
        play.document.settings.colour = Some(colour.number());
        play.document.settings.paint_whole_column |= tool == Tool::Paint;
    }
}

pub(crate) fn begin(play: &mut Play, wish: Wish) {
    play.pages.show_page(None);
    let Some(guide) = Guide::to(play.island(), wish) else { return play.outbox.refuse(plain("wish-no-room")) };
    take_up(play, guide.grip());
    errand::stay(play);
    play.fly_to(guide.next().0);
    play.pages.guide = Some(guide);
}

/// Call it after any edit, with the work and its cells unless it was Undo or Redo. Only a player who has just done what
/// was lit is following, and so only they are handed the next tool or colour, and shown its place.
pub(crate) fn go_on(play: &mut Play, done: Option<(Work, &[Cell])>) {
    let is_open = |guide: &Guide| play.island().open_wishes().any(|wish| *wish == guide.wish);
    let Some(guide) = play.pages.guide.as_ref().filter(|guide| is_open(guide)) else { return play.pages.guide = None };
    let Some(guide) = done.and_then(|(work, cells)| guide.after(work, cells)) else {
        return play.pages.guide = Guide::to(play.island(), guide.wish);
    };
    let (cell, grip) = (guide.next().0, guide.grip());
    play.pages.guide = Some(guide);
    let new_colour = grip.colour.filter(|colour| play.document.settings.colour != Some(colour.number()));
    let new_tool = (grip.tool != play.tool).then(|| format!("tool-{:?}", grip.tool).to_lowercase());
    if let Some(key) = new_tool.or(new_colour.map(|colour| format!("colour-{}", colour.number()))) {
        play.outbox.remark(with("wish-next", [("grip", plain(&key).into())]));
    }
    take_up(play, grip);
    if done.is_some_and(|(_, cells)| !cells.contains(&cell)) && !play.viewport.shows(play.island(), cell) {
        play.fly_to(cell);
    }
}

#[cfg(test)]
mod tests {
    use ivyholm_grid::Dice;
    use ivyholm_world::town::WishKind;
    use ivyholm_world::{Founding, Orders, Reading, Sea};

    use super::*;

    #[test]
    fn whoever_works_on_any_lit_cell_with_what_they_are_handed_meets_the_wish() {
        let mut followed = Vec::new();
        for seed in 0..12 {
            let founding = Founding { seed, neighbours: 0, ..Founding::default() };
            let mut town = Sea::found(&founding, Reading { unix: 1_800_000_000, offset: 0 }).unwrap();
            let (now, grid, mut dice) = (town.clock.now, town.island().grid().clone(), Dice::new(seed));
            let lots: Vec<Cell> = grid.within(town.island().clearing(), 3).collect();
            for _ in 0..8 {
                let _ = town.island_mut().edit(lots[dice.below(lots.len())], Edit::Build(Colour::default()), now);
            }
            town.take_turn(0, &Orders::default()).unwrap();
            for &kind in WishKind::ALL {
                let mut sea = town.clone();
                sea.island_mut().town.wishes[0].kind = kind;
                let wish = sea.island().town.wishes[0];
                sea.take_notice(0);
                let is_open = |sea: &Sea| sea.island().open_wishes().any(|other| other.id == wish.id);
                let Some(first) = Guide::to(sea.island(), wish).filter(|_| is_open(&sea)) else { continue };
                let mut guide = Some(first);
                while is_open(&sea) {
                    let leading = guide.unwrap_or_else(|| panic!("{kind:?} is not met on {seed}"));
                    let (lit, work) = (leading.lit(), leading.next().1);
                    let cell = lit[dice.below(lit.len())];
                    sea.island_mut().work(cell, work, now).unwrap();
                    sea.take_notice(0);
                    guide = leading.after(work, &[cell]);
                }
                followed.push(kind);
            }
        }
        let never: Vec<_> = WishKind::ALL.iter().filter(|kind| !followed.contains(kind)).collect();
        assert_eq!(never, [&WishKind::Sunlight], "no tree stands by a new house");
    }
}
