//! Walking: a tap strolls to a place, a drag looks about, and the keys or a stick do both. One can follow a person too.
//!
//! The graph belongs to the scene, so what the player asks for waits until that is next seen.

use glam::{Vec2, Vec3};
use ivyholm_grid::Cell;
use ivyholm_scene::{Marks, Ray, Scene, Stance, Ways, Whereabouts, Who};
use ivyholm_world::Name;

use super::photo::Photo;
use super::{Behaviour, Mode, ModeName, Next};
use crate::gestures::{Drag, DragMotion};
use crate::input::Press;
use crate::pages::Topic;
use crate::play::Play;
use crate::text::{plain, with};
use crate::walker::Walker;
use crate::{Button, Command, Cue, Event, Scroll, StreetPanel, surroundings, words};

/// One press of an arrow turns by so many radians.
const ARROW_TURN: f32 = std::f32::consts::FRAC_PI_4;
/// With reduced motion, a key or a stick that is held makes a step so many seconds after the last.
const STEP_SECONDS: f32 = 0.55;
/// Someone who is followed is kept between these distances.
const TRAILING: [f32; 2] = [0.75, 1.15];

/// What the player has asked for.
#[derive(Clone, Copy)]
enum Request {
    /// To stroll to where a ray leads.
    Aim(Ray),
    /// To go to the next place in a direction.
    Step(Vec2),
    /// To stroll as near to a cell as one can.
    Visit(Cell),
    /// To go so far straight on.
    Edge(f32),
    /// To meet whoever is nearest ahead.
    Greet,
}

#[derive(Clone, Copy)]
enum Gaze {
    Person(Name),
    House(Cell),
}

#[derive(Clone, Default)]
pub(crate) struct Walking {
    /// `None` until a place to stand has been found, near this point.
    walker: Option<Walker>,
    start: Vec2,
    request: Option<Request>,
    leader: Option<Name>,
    /// What the head turns to once the feet have stopped, until the player looks elsewhere.
    gaze: Option<Gaze>,
    /// Where they were when the way to them was last found.
    leader_was: Option<Vec2>,
    /// Seconds until the next step of reduced motion.
    pause: f32,
    has_moved: bool,
    /// A key or a stick that was held as someone was met must be let go before it walks on, or their card would close at once.
    is_halted: bool,
    /// The cell that the caption is of, and its words.
    place: Option<(Cell, String)>,
    /// The cell and the direction that a screen reader was last told of.
    told: Option<(Cell, Vec2)>,
    street: StreetPanel,
}

impl Walking {
    pub(crate) fn follow(&mut self, play: &mut Play, name: Option<Name>) {
        play.pages.drop_card();
        (self.leader, self.leader_was, self.request, self.has_moved) = (name, None, None, true);
        self.gaze = None;
        if let Some(walker) = &mut self.walker {
            walker.stop();
            walker.level();
        }
        play.redraw();
    }

    pub(crate) fn panel(&self) -> StreetPanel {
        self.street.clone()
    }

    /// Whether the view will change by itself, or a frame has yet to take in what the player did, or that they have stopped.
    pub(crate) fn is_under_way(&self) -> bool {
        self.request.is_some() || self.street.is_walking || !self.walker.as_ref().is_some_and(Walker::is_at_rest)
    }

    fn ask(&mut self, request: Request) {
        (self.request, self.leader, self.has_moved) = (Some(request), None, true);
        self.gaze = if let Request::Visit(cell) = request { Some(Gaze::House(cell)) } else { None };
    }

    /// An arrow: up and down step, and left and right turn.
    fn nudge(&mut self, way: Vec2) {
        let Some(walker) = &mut self.walker else { return };
        if way.y.abs() > way.x.abs() {
            let onward = walker.facing() * -way.y.signum();
            self.ask(Request::Step(onward));
        } else if way.x.abs() > 0.0 && !walker.is_turning() {
            walker.turn(ARROW_TURN * way.x.signum());
            (self.leader, self.gaze) = (None, None);
        }
    }

    /// Keeps whoever has been met in the part of the screen that their card leaves clear, or shows the house that was sought.
    fn follow_gaze(&mut self, play: &mut Play, scene: &Scene) {
        let Some(walker) = self.walker.as_mut().filter(|walker| !walker.is_strolling()) else { return };
        match self.gaze {
            Some(Gaze::Person(name)) => {
                match scene.people().find(|one| one.name == name).filter(|_| play.pages.has_card()) {
                    Some(one) => walker.regard(one.stance.at + Vec3::Z * 0.26, play.viewport.bearing_of_clear_part()),
                    None => {
                        walker.level();
                        self.gaze = None;
                    }
                }
            }
            Some(Gaze::House(cell)) => {
                walker.face(Vec2::from(play.island().grid().centre(cell)) - walker.stance.point());
                let is_beside = play.island().grid().within(cell, 2).any(|near| near == walker.stance.cell);
                play.outbox.remark(plain(if is_beside { "walk-there" } else { "walk-no-nearer" }));
                self.gaze = None;
            }
            None => {}
        }
    }

    /// Finds a place to stand, at the start and whenever the old one has been built on.
    fn find_footing(&mut self, play: &Play, scene: &Scene, ways: &Ways, leader: Option<Whereabouts>) {
        let island = play.island();
        if let Some(lost) = self.walker.take_if(|walker| !ways.holds(walker.stance)) {
            self.start = lost.stance.point();
        }
        if self.walker.is_none() {
            let crowd: Vec<Vec3> = scene.people().filter(|one| one.is_on_foot).map(|one| one.stance.at).collect();
            let by_leader = leader.and_then(|leader| ways.vantage(island, leader.stance));
            let stance = by_leader
                .or_else(|| ways.start_near(island, leader.map_or(self.start, |one| one.stance.point()), &crowd));
            let facing = |here: Stance| leader.and_then(|one| (one.stance.point() - here.point()).try_normalize());
            self.walker =
                stance.map(|here| Walker::new(here, facing(here).unwrap_or_else(|| ways.outlook(island, here))));
        }
    }

    fn describe(&mut self, play: &mut Play, scene: &Scene, ways: &Ways, leader: Option<Whereabouts>, is_walking: bool) {
        let Some(walker) = &self.walker else { return };
        let (sea, here, facing) = (play.shown_sea(), walker.stance, walker.facing());
        self.place.take_if(|(cell, _)| *cell != here.cell);
        let (_, place) = self.place.get_or_insert_with(|| (here.cell, surroundings::place(sea, here.cell)));
        let following = leader.and_then(|one| {
            let trade = sea.island().life().inhabitants.iter().find(|person| person.name == one.name)?.kind;
            let doing = words::doing(trade, one.doing, one.is_on_the_way);
            Some(with(
                "walk-following",
                [("name", sea.island().person_called(one.name).into()), ("doing", doing.into())],
            ))
        });
        let news = following.clone().filter(|caption| *caption != self.street.caption);
        self.street = StreetPanel {
            is_following: following.is_some(),
            caption: following.unwrap_or_else(|| place.clone()),
            is_walking,
            water: surroundings::water_near(sea.island(), here),
            voices: surroundings::people_near(scene, here).len().min(12) as u8,
        };
        let is_news = self.told.is_none_or(|(cell, faced)| cell != here.cell || faced.dot(facing) < 0.8);
        if let Some(news) = news {
            play.outbox.send(Event::Said(news));
        } else if is_news && leader.is_none() && !is_walking && walker.is_at_rest() {
            self.told = Some((here.cell, facing));
            let said = surroundings::in_words(sea, scene, ways, here, facing);
            play.outbox.send(Event::Said(said));
        }
    }
}

fn grant(request: Request, walker: &mut Walker, play: &mut Play, scene: &Scene, ways: &Ways) {
    let (island, here) = (play.island(), walker.stance);
    let (goal, looks_ahead) = match request {
        Request::Aim(ray) => (ways.aim(island, here, ray).filter(|goal| goal.at.distance(here.at) > 0.12), true),
        // A key that repeats must not start the stroll afresh.
        Request::Step(way) => match ways.next_place(here, way) {
            Some(next) if walker.goal() == Some(next) => return,
            next => (next, false),
        },
        Request::Visit(cell) => (ways.nearest_to(here, island.grid().centre(cell).into()), true),
        Request::Edge(seconds) => return walker.push(ways, Vec2::NEG_Y * seconds.signum(), seconds.abs()),
        Request::Greet => {
            let is_ahead = |one: &Whereabouts| {
                (one.stance.point() - here.point()).normalize_or_zero().dot(walker.facing()) > 0.6
                    && ways.sees(island, here, one.stance.at + Vec3::Z * 0.3)
            };
            return match surroundings::people_near(scene, here).into_iter().find(is_ahead) {
                Some(one) => {
                    walker.stop();
                    meet(play, Topic::Person(one.name));
                }
                None => play.outbox.remark(plain("walk-nobody-ahead")),
            };
        }
    };
    if !goal.is_some_and(|goal| walker.stroll_to(ways, goal, looks_ahead)) && !walker.is_strolling() {
        play.outbox.remark(plain("walk-no-way"));
    }
}

fn meet(play: &mut Play, topic: Topic) {
    play.pages.show_card(topic);
    play.outbox.cue(Cue::Inspect);
}

/// Keeps behind someone, and looks at them. Says how much haste that takes.
fn trail(leader: Whereabouts, was: &mut Option<Vec2>, walker: &mut Walker, play: &Play, ways: &Ways) -> f32 {
    let (there, here) = (leader.stance, walker.stance);
    let distance = there.at.distance(here.at);
    let is_hidden = !leader.is_on_the_way && leader.doing.is_indoors();
    let is_in_sight = is_hidden || ways.sees(play.island(), here, there.at + Vec3::Z * 0.3);
    let has_moved = was.is_none_or(|was| was.distance(there.point()) > 0.4);
    if distance < TRAILING[0] && is_in_sight {
        walker.stop();
    } else if has_moved && (distance > TRAILING[1] || !is_in_sight) {
        *was = Some(there.point());
        let on_foot = ways.stance_in(there.cell, there.point()).filter(|_| leader.is_on_foot);
        let goal =
            on_foot.or_else(|| ways.vantage(play.island(), there)).or_else(|| ways.nearest_to(here, there.point()));
        if let Some(goal) = goal.filter(|&goal| !walker.stroll_to(ways, goal, !is_in_sight)) {
            // They are over the water or a wall, where the walk must begin afresh.
            *walker = Walker::new(ways.vantage(play.island(), there).unwrap_or(goal), walker.facing());
        }
    }
    if is_in_sight && (leader.is_on_the_way || walker.is_strolling() || has_moved) {
        walker.face(there.point() - walker.stance.point());
    }
    (distance * 0.6).clamp(0.5, 1.6)
}

impl Behaviour for Walking {
    fn enter(play: &mut Play) -> Option<Self> {
        play.viewport.cut_arrival_short();
        let cursor = play.input.cursor.take().map(|cell| play.island().grid().centre(cell).into());
        Some(Self { start: cursor.unwrap_or(play.viewport.camera.goal().target.truncate()), ..Self::default() })
    }

    fn leave(&mut self, play: &mut Play) {
        play.pages.drop_card();
        // What was said in the street makes no sense from above it. Without a walker, the last remark says why there is none.
        if self.walker.is_some() {
            play.outbox.send(Event::Retract);
        }
    }

    fn tap(&mut self, play: &mut Play, press: Press, _: Button) -> Next {
        let camera = &play.viewport.camera;
        let ray = camera.view.ray(press.at, camera.size);
        let figure = press.figure.filter(|who| !matches!(who, Who::Boat(_) | Who::Sails(_)));
        match figure.and_then(|who| Topic::of_figure(play.island(), who)) {
            Some(topic) => {
                meet(play, topic);
                (self.leader, self.gaze, self.is_halted) = (None, play.pages.person_met().map(Gaze::Person), true);
                if let Some(walker) = &mut self.walker {
                    walker.stop();
                }
            }
            None if play.pages.close_card() => {}
            None => self.ask(Request::Aim(ray)),
        }
        Next::Stay
    }

    /// The street follows the finger.
    fn drag(&mut self, play: &mut Play, drag: Drag) {
        if let (Some(walker), DragMotion::By(pixels)) = (&mut self.walker, drag.motion) {
            let camera = &mut play.viewport.camera;
            walker.look(pixels * -1.3 * camera.view.span / camera.view.distance() / camera.size.min_element());
            camera.cut_to(walker.view());
            self.gaze = None;
        }
    }

    fn back(&mut self, play: &mut Play) -> Next {
        match (play.pages.close_card(), self.leader) {
            (true, _) => {}
            (_, Some(_)) => self.follow(play, None),
            _ => return Next::Enter(ModeName::Building),
        }
        Next::Stay
    }

    fn command(&mut self, play: &mut Play, command: &Command) -> Option<Next> {
        match *command {
            Command::Enter(ModeName::Photo) => {
                let mut photo = Photo::enter(play)?;
                play.pages.drop_card();
                if let Some(walker) = &mut self.walker {
                    walker.stop();
                }
                photo.walk = Some(Box::new(Self { leader: None, request: None, ..self.clone() }));
                return Some(Next::Become(Box::new(Mode::Photo(photo))));
            }
            Command::Cursor(way) => self.nudge(way.into()),
            Command::Press(None) => self.ask(Request::Greet),
            Command::FlyTo(number) => {
                play.pages.drop_card();
                self.ask(Request::Visit(play.island().grid().cell(number.into())?));
            }
            Command::Scroll(Scroll { by: [x, y], .. }) if y.abs() > x.abs() && y.is_finite() => {
                self.ask(Request::Edge((y * -0.003).clamp(-0.5, 0.5)));
            }
            Command::Overview => return Some(Next::Enter(ModeName::Building)),
            // The next press of a key steps at once.
            Command::Steer(_, false) => {
                self.pause = 0.0;
                return None;
            }
            _ => return None,
        }
        Some(Next::Stay)
    }

    fn see(&mut self, play: &mut Play, scene: &Scene, elapsed: f32) -> Next {
        let Some(ways) = scene.ways() else { return Next::Stay };
        let leader = self.leader.and_then(|name| scene.people().find(|one| one.name == name));
        self.leader = leader.map(|one| one.name);
        self.find_footing(play, scene, ways, leader);
        let (wishes, steps) = (play.viewport.camera.take_wishes(), play.viewport.has_reduced_motion);
        self.is_halted = matches!(self.request, Some(Request::Greet))
            || self.is_halted && wishes.go != [0.0; 2] && play.pages.has_card();
        let (go, look) = (if self.is_halted { Vec2::ZERO } else { wishes.go.into() }, Vec2::from(wishes.look));
        self.pause = if go == Vec2::ZERO && look == Vec2::ZERO { 0.0 } else { self.pause - elapsed };
        if steps && self.pause <= 0.0 && (go + look.with_y(0.0)).length() > 0.5 {
            self.pause = STEP_SECONDS;
            self.nudge(go + look.with_y(0.0));
        }
        let Some(walker) = &mut self.walker else {
            play.outbox.refuse(plain("walk-nowhere"));
            return Next::Enter(ModeName::Building);
        };
        let (before, mut haste, had_card) = (walker.stance, 1.0, play.pages.person_met());
        if go != Vec2::ZERO || look != Vec2::ZERO {
            self.gaze = None;
        }
        walker.swivel(if steps { look.with_x(0.0) } else { look }, elapsed);
        if go != Vec2::ZERO && !steps {
            (self.leader, self.has_moved) = (None, true);
            walker.push(ways, go, elapsed);
        } else if let Some(request) = self.request.take() {
            grant(request, walker, play, scene, ways);
        } else if let Some(leader) =
            leader.filter(|one| !steps || self.leader_was.is_none_or(|was| was.distance(one.stance.point()) > 1.2))
        {
            if steps {
                self.leader_was = Some(leader.stance.point());
                let here = ways.vantage(play.island(), leader.stance).unwrap_or(before);
                *walker = Walker::new(here, (leader.stance.point() - here.point()).normalize_or(walker.facing()));
            } else {
                haste = trail(leader, &mut self.leader_was, walker, play, ways);
            }
        }
        self.request = None;
        if walker.is_strolling() && self.leader.is_none() || go != Vec2::ZERO {
            play.pages.drop_card();
        } else if let Some(name) = play.pages.person_met().filter(|_| had_card.is_none()) {
            self.gaze = Some(Gaze::Person(name));
        }
        self.follow_gaze(play, scene);
        let Some(walker) = &mut self.walker else { return Next::Stay };
        if steps {
            walker.arrive()
        } else {
            walker.advance(ways, elapsed, haste)
        }
        play.viewport.camera.cut_to(walker.view());

        // Only those in plain sight can be tapped.
        let (here, is_walking) = (walker.stance, walker.stance != before || walker.is_strolling());
        let (eye, mut figures) = (walker.eye(), std::mem::take(&mut play.input.figures));
        figures.retain(|&(_, place)| place.distance(eye) < 6.0 && ways.sees(play.island(), here, place));
        play.input.figures = figures;
        self.describe(play, scene, ways, leader.filter(|_| self.leader.is_some()), is_walking);
        Next::Stay
    }

    fn is_expectant(&self, _: &Play) -> bool {
        self.leader.is_some() || self.gaze.is_some()
    }

    fn marks(&self, _: &Play) -> Marks {
        let goal = self.walker.as_ref().and_then(Walker::goal).filter(|_| self.leader.is_none());
        Marks { footfall: goal.map(|goal| goal.at), ..Marks::default() }
    }

    fn hint(&self, play: &Play) -> Option<&'static str> {
        (!self.has_moved && !play.pages.has_card()).then_some("hint-walk")
    }
}
