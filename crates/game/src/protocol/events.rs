//! What the interface hears.

use std::collections::BTreeMap;

use super::{Command, Motif, Nameable, Quality, Search, Settings, Tool, Turn};
use crate::ModeName;

protocol! {
    /// Something that the interface should show. Every string is plain text.
    #[serde(tag = "type", content = "with")]
    #[non_exhaustive]
    pub enum Event {
        /// The interface's own words, by key.
        Labels(BTreeMap<String, String>),
        /// The colour schemes.
        Palette(Vec<Swatch>),
        /// All that the controls show.
        Panel(Panel),
        /// The open page.
        Page(Option<Page>),
        /// Where the name of each island belongs, in the view of the Great Sea.
        Pins(Vec<[f32; 2]>),
        /// A passing remark.
        Notice(String),
        /// The last remark was a refusal, and no longer holds.
        Retract,
        /// A tap on the scene has asked for whatever [`Command::HoldTaps`] spoke of to be put away.
        TappedAway,
        /// The text of [`Command::OpenCode`] did not open. A card says why.
        CodeRefused,
        /// The plan for a [`TownPage`]: each column's place in thousandths of its side, and its scheme unless it is a bare quay.
        TownPlan(Vec<(u16, u16, Option<u8>)>),
        /// A small picture, as a PNG file.
        Drawn((Motif, Vec<u8>)),
        /// The plan as a message for a chat.
        Prompt(String),
        /// Words for a screen reader alone.
        Said(String),
        /// Something to be heard or felt.
        Cue(Cue),
        /// The game cannot go on.
        Stopped(Card),
        /// How this device draws.
        Checked(DrawingCheck),
    }

    /// What came of drawing a known scene.
    pub struct DrawingCheck {
        /// The game's version.
        pub version: String,
        /// The graphics adapter, if it gives its name.
        pub adapter: String,
        /// Its driver, likewise.
        pub driver: String,
        /// The way to it, as wgpu calls that.
        pub back_end: String,
        /// The tier in use, which the scene was drawn with.
        pub tier: Quality,
        /// What one frame of 1280 × 720 took.
        pub frame_seconds: Option<f32>,
        /// What went wrong.
        pub fault: Option<String>,
        /// What was drawn, as a PNG file, or nothing.
        pub picture: Vec<u8>,
        /// How many seconds the game takes the local time to be ahead of UTC.
        pub offset: i32,
    }

    /// Something that happened at the player's touch.
    #[derive(Copy, Eq)]
    #[serde(tag = "type", content = "with")]
    #[non_exhaustive]
    pub enum Cue {
        /// This floor was built, counted from 0.
        Build(u8),
        /// A footing went into the water, or came out.
        Splash,
        /// Something was taken away.
        Erase,
        /// Something was recoloured.
        Paint,
        /// A tap was refused.
        Refuse,
        /// A card opened.
        Inspect,
        /// A turn was taken, or a discovery made.
        Chime,
    }

    /// One colour scheme.
    pub struct Swatch {
        /// What it is called.
        pub name: String,
        /// Its wall, as a CSS colour.
        pub wall: String,
        /// Its roof, as a CSS colour.
        pub roof: String,
    }

    /// The state of the controls.
    pub struct Panel {
        /// What the player is doing.
        pub mode: ModeName,
        /// The island's name.
        pub island: String,
        /// The day, in words.
        pub day: String,
        /// Whether one of the player's islands is waiting for its turn, once turns are offered.
        pub turn_waits: Option<bool>,
        /// Whether the Great Sea is offered yet.
        pub offers_sea: bool,
        /// Whether the player has built enough to mind losing it.
        pub has_town: bool,
        /// Whether the island is one from a code, and not on the sea.
        pub is_visiting: bool,
        /// If a neighbour came from the same island, whether this is known to be a newer edition.
        pub is_newer: Option<bool>,
        /// Whether it is the player's own, and so can be built on.
        pub is_at_home: bool,
        /// Whether there is a "while you were away" card to open again.
        pub has_news: bool,
        /// Whether the seasons are those of the southern hemisphere.
        pub is_southern: bool,
        /// Whether the light is that of the real hour.
        pub is_real_hour: bool,
        /// What photo mode's controls show, while it is on.
        pub photo: Option<PhotoPanel>,
        /// Where the player stands, while they are in the street.
        pub street: Option<StreetPanel>,
        /// The hour of the light, to a tenth.
        pub hour: f32,
        /// How hard it rains, from 0 to 1, to a tenth.
        pub rain: f32,
        /// How far a file that is being made has come, from 0 to 1.
        pub making: Option<f32>,
        /// The tool in hand.
        pub tool: Tool,
        /// The settings.
        pub settings: Settings,
        /// Whether there is a step to undo.
        pub can_undo: bool,
        /// Whether there is a step to redo.
        pub can_redo: bool,
        /// What a newcomer might try next.
        pub hint: Option<String>,
        /// The open card.
        pub card: Option<Card>,
        /// How far a long catch-up has come, from 0 to 1.
        pub progress: Option<f32>,
        /// A problem with the save.
        pub warning: Option<String>,
    }

    /// A few lines under a title.
    pub struct Card {
        /// The title.
        pub title: String,
        /// A picture to go with it.
        pub picture: Option<Motif>,
        /// The lines.
        pub lines: Vec<Line>,
        /// What can be renamed here, and its name.
        pub renames: Option<(Nameable, String)>,
    }

    /// A line of a card.
    pub struct Line {
        /// What it says.
        pub text: String,
        /// What tapping it does.
        pub action: Option<Command>,
    }

    /// What is around someone on foot.
    #[derive(Default)]
    pub struct StreetPanel {
        /// Where they are, or whom they follow.
        pub caption: String,
        /// Whether they follow someone.
        pub is_following: bool,
        /// Whether they are walking.
        pub is_walking: bool,
        /// How near water is, from 0 to 1.
        pub water: f32,
        /// How many people are within earshot.
        pub voices: u8,
    }

    /// The state of photo mode.
    pub struct PhotoPanel {
        /// The season and the blur.
        pub lens: crate::Lens,
        /// Whether the camera is down by the water.
        pub is_low: bool,
        /// The shares of the window's width and height, about its middle, that a postcard holds.
        pub frame: [f32; 2],
    }

    /// A page beside the scene.
    #[serde(tag = "type", content = "with")]
    #[allow(missing_docs, reason = "each holds the page of its name")]
    pub enum Page {
        Plan(Box<PlanPage>), Logbook(LogbookPage), Rulebook(Vec<Card>), Sea(SeaPage), Share(SharePage),
        Timelapse(TimelapsePage), Album(Vec<Shelf>), Town(TownPage),
    }

    /// All of one kind in the album.
    pub struct Shelf {
        /// Its name and its count.
        pub title: String,
        /// What has been seen.
        pub found: Vec<Card>,
        /// What is still to come.
        pub riddles: Vec<String>,
    }

    /// A town on its way from Townscaper. Lengths are shares of the side of its plan.
    pub struct TownPage {
        /// The middle of the frame, unless the whole town fits.
        pub frame: Option<[f32; 2]>,
        /// From there to one of the frame's six sides.
        pub reach: f32,
        /// The width of a column.
        pub cell: f32,
        /// How many columns are in the frame, in words.
        pub count: String,
        /// Whether there are any.
        pub may_bring: bool,
        /// How far the fitting has come, from 0 to 1, once it has begun.
        pub progress: Option<f32>,
    }

    /// The island's code, and the ways to hand it over.
    pub struct SharePage {
        /// Whether it is the town code.
        pub is_town: bool,
        /// The code.
        pub code: String,
        /// A link that opens it.
        pub link: String,
        /// The link as rows of dark modules, unless it is too long for a QR code.
        pub qr: Option<Vec<Vec<bool>>>,
    }

    /// A moment of the island's history.
    pub struct TimelapsePage {
        /// How long ago it was, in words.
        pub when: String,
    }

    /// A name for commands, and the words for it.
    pub struct Named {
        /// The name.
        pub name: String,
        /// The words.
        pub label: String,
    }

    /// The daily plan.
    pub struct PlanPage {
        /// The island's id and the Round, which tell this turn from any other.
        pub occasion: (u32, u32),
        /// Whether the turn is open, and if not, the way on.
        pub status: Vec<Line>,
        /// The turn as it was last prepared, with the lore for the change in hand.
        pub turn: Turn,
        /// Whether the turn can be taken now.
        pub is_open: bool,
        /// Each legal change. Those with pictures come first, led by the suggestion.
        pub offers: Vec<Offer>,
        /// What every other change waits for.
        pub waiting: Vec<String>,
        /// The change that is being placed.
        pub in_hand: Option<InHand>,
        /// The Mandatory Actions, in the usual order.
        pub actions: Vec<Named>,
        /// The island's Lists, each as its name and its effects.
        pub lists: Vec<(String, Vec<Named>)>,
        /// The effects that a Rewrite can bring; none while it is not allowed.
        pub effects: Vec<Named>,
        /// The islands that can be sailed to, by id; none without a boat.
        pub ports: Vec<(u32, String)>,
        /// What the player wishes Claude to make of the island.
        pub standing_wish: String,
        /// Claude's choice that is waiting, and what became of it.
        pub counsel: Vec<Line>,
        /// Why the chat's last reply was of no use.
        pub bad_answer: Option<String>,
    }

    /// A legal change.
    pub struct Offer {
        /// The change.
        pub change: Named,
        /// What it does, and in how many places it can.
        pub about: String,
        /// Whether it is the director's suggestion.
        pub is_suggested: bool,
        /// Whether the player has written lore for it.
        pub has_lore: bool,
        /// How it would look.
        pub picture: Option<Motif>,
    }

    /// A change that is being placed.
    pub struct InHand {
        /// The change.
        pub change: Named,
        /// The trades or species that fit anywhere.
        pub varieties: Vec<Named>,
        /// The one that it would come as.
        pub variety: Option<String>,
        /// Claude's title for it, if it is Claude's choice.
        pub title: Option<String>,
    }

    /// A stretch of the logbook.
    pub struct LogbookPage {
        /// What was asked for.
        pub search: Search,
        /// The posts, newest first.
        pub entries: Vec<Entry>,
        /// Whether older ones match too.
        pub has_more: bool,
    }

    /// A post, in words.
    pub struct Entry {
        /// Its number, for [`Command::ShowPost`].
        pub number: u32,
        /// Its day, or on the Great Sea its Round, and its date.
        pub when: String,
        /// Its island.
        pub island: String,
        /// Who chose the change.
        pub by: String,
        /// Its title.
        pub title: String,
        /// Its lore.
        pub lore: String,
        /// All else that the turn did.
        pub deeds: String,
    }

    /// The Great Sea.
    pub struct SeaPage {
        /// The Round, and whose turn it is.
        pub status: String,
        /// The turn that is being watched, or else the latest.
        pub latest: Option<Entry>,
        /// The islands.
        pub islands: Vec<SeaRow>,
        /// Removed islands, by id.
        pub removed: Vec<(u32, String)>,
    }

    /// A sea that another has replaced, as much of it as tells it from the rest.
    pub struct EarlierSea {
        /// The names of the player's islands.
        pub names: Vec<String>,
        /// Its day and its number of houses, in words.
        pub about: String,
        /// When it was last played, in Unix seconds.
        pub left: Option<f64>,
        /// The player's island from above, as pairs of a CSS colour and an SVG path.
        pub map: Vec<(String, String)>,
        /// The SVG view box that holds those.
        pub view_box: String,
    }

    /// One island of the Great Sea.
    pub struct SeaRow {
        /// Its id.
        pub id: u32,
        /// Its name.
        pub name: String,
        /// Whether it is the player's.
        pub is_yours: bool,
        /// Whether it has the turn.
        pub has_turn: bool,
        /// Its Turn Timer.
        pub timer: Option<u8>,
        /// Its Land.
        pub land: u32,
        /// Its Lists, written out.
        pub lists: Vec<String>,
    }
}
