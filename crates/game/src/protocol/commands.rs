//! What the interface says.

use crate::ModeName;

protocol! {
    /// Something that the player did. Places and sizes are in CSS pixels.
    ///
    /// Unlike an event it has no tag in a field, which would have serde compile its reader twice over.
    #[non_exhaustive]
    pub enum Command {
        /// The interface has started, and needs to be told everything.
        Hello,
        /// The languages that the player reads, as tags, best first.
        Languages(Vec<String>),
        /// The scene's width and height.
        Resize([f32; 2]),
        /// The top left and bottom right of the part of the scene that bars, cards and pages leave clear.
        Clear(Option<[[f32; 2]; 2]>),
        /// Whether the interface shows something that a tap on the scene should put away, and do nothing else.
        HoldTaps(bool),
        /// The name of the device's time zone, such as `Pacific/Auckland`.
        TimeZone(String),
        /// Whether the game can be seen.
        Visible(bool),
        /// A mouse, pen or finger.
        Pointer(Pointer),
        /// A wheel, or two fingers on a trackpad.
        Scroll(Scroll),
        /// Two fingers on a trackpad have spread by this factor.
        Pinch(f32),
        /// A camera key went down or came up.
        Steer(Steering, bool),
        /// A gamepad's sticks and triggers have moved.
        Sticks(Sticks),
        /// Takes up a tool.
        Tool(Tool),
        /// Replaces the settings.
        Settings(Settings),
        /// Lets the light follow the clock from now on.
        RealHour,
        /// In photo mode, sets the season and the blur.
        Lens(Lens),
        /// In photo mode, brings the camera down to the water, or back up.
        LowAngle(bool),
        /// Takes back an edit.
        Undo,
        /// Makes it again.
        Redo,
        /// Flies to a cell.
        FlyTo(u16),
        /// Flies out to the whole island, or back from there to the town.
        Overview,
        /// Puts away one thing: a card, the change in hand, a page, a mode, or at last a visit.
        Back,
        /// Begins a mode.
        Enter(ModeName),
        /// Opens the card of the inhabitant with this name number.
        Meet(u32),
        /// Opens the island's own card.
        ShowIsland,
        /// Opens the card of the wish with this id.
        ShowWish(u32),
        /// Lights the cells where it could be met.
        LightWish(u32),
        /// Lets it go.
        TurnDown(u32),
        /// Flies to the place with this id, and opens its card.
        ShowPlace(u32),
        /// Renames a place, a person or an animal. An empty name gives back the islanders'.
        Name(Nameable, String),
        /// Walks behind the inhabitant with this name number, or stops following.
        Follow(Option<u32>),
        /// Flies to the day's visitor or festival, and opens its card.
        ShowGuest,
        /// Flies to where the discovery of this name can be seen.
        See(String),
        /// Whether the island may build cottages.
        Cottages(bool),
        /// Opens a page, or closes the one that is open.
        Open(Option<PageName>),
        /// Takes up a change by name, to place and preview it, or puts it down.
        Choose(Option<String>),
        /// Says what the inhabitant or animal in hand comes as, or leaves that to the island.
        ChooseVariety(Option<String>),
        /// Keeps a turn that is still being thought about, for when the plan is next shown.
        Prepare(Turn),
        /// Goes to the player's island whose turn it is, and opens its plan.
        GoToTurn,
        /// Opens the latest "while you were away" card again.
        ShowNews,
        /// Asks for a small picture. The answer is [`Event::Drawn`](super::Event::Drawn).
        Draw(Motif),
        /// Takes today's turn.
        TakeTurn(Turn),
        /// Sets what the player wishes Claude to make of the island.
        StandingWish(String),
        /// Asks for the plan as a message for a chat. The answer is [`Event::Prompt`](super::Event::Prompt).
        WritePrompt,
        /// Takes the chat's reply.
        Answer(String),
        /// Claude has chosen.
        Propose(Proposal),
        /// Takes up its choice, to place and preview it, or with false drops it.
        TryProposal(bool),
        /// Opens the logbook at a search.
        Search(Search),
        /// Goes to the place of the post with this number.
        ShowPost(u32),
        /// Goes to the island with this id.
        Visit(u32),
        /// Founds an island with this name, or one of the sea's choosing if it is empty. True makes it a wild one.
        Found(String, bool),
        /// Renames an island.
        Rename(u32, String),
        /// Takes an island off the sea.
        Remove(u32),
        /// Brings a removed island back.
        BringBack(u32),
        /// Deletes a removed island for good.
        Delete(u32),
        /// Begins a new sea, from a sandbank if true. The present one is kept as a backup.
        StartOver(bool),
        /// Visits the island whose code, or the town whose Townscaper string, is somewhere in this text.
        OpenCode(String),
        /// The same for the text of a file, which may be a `.scape`. One that is too large to read has none.
        OpenFile(Option<String>),
        /// Moves the frame over a town's plan, to these shares of its width and height.
        MoveFrame([f32; 2]),
        /// Brings the part of the town that is in the frame.
        BringTown,
        /// Opens the card that tells how the visited island differs from the neighbour that came from it.
        Compare,
        /// Makes that neighbour as the visited island is, whichever is newer.
        BringUpToDate,
        /// Adds a copy of the visited island or neighbour to the sea. True makes it a wild one.
        Adopt(bool),
        /// Ends a visit, to a code's island or to a neighbour.
        GoHome,
        /// Opens the page for sharing, at the town code if true.
        Share(bool),
        /// Shows the island so far through its history, from 0 to 1.
        Rewind(f32),
        /// Makes a file for the player to keep.
        Make(FileOrder),
        /// Moves the keyboard's cursor to the next cell in a direction: right and down on the screen.
        Cursor([f32; 2]),
        /// Moves it so many floors up a column, or down.
        Climb(i8),
        /// Taps the cursor's cell with a tool, or with the one in hand.
        Press(Option<Tool>),
        /// Whether the system asks for reduced motion.
        ReducedMotion(bool),
        /// Checks how this device draws. The answer is [`Event::Checked`](super::Event::Checked).
        CheckDevice,
    }

    /// The pages that open beside the scene.
    #[derive(Copy, Eq)]
    #[allow(missing_docs, reason = "the names say it all")]
    pub enum PageName { Plan, Logbook, Rulebook, Sea, Share, Timelapse, Album }

    /// What the player can rename.
    #[derive(Copy, Eq)]
    pub enum Nameable {
        /// The place with this id.
        Place(u32),
        /// The inhabitant with this name number.
        Person(u32),
        /// The animal with it.
        Animal(u32),
    }

    /// How a gamepad is held, each way from -1 to 1. Right and down count up.
    #[derive(Copy, Default)]
    pub struct Sticks {
        /// Where to walk, or to slide the view.
        pub go: [f32; 2],
        /// Where to look.
        pub look: [f32; 2],
        /// How fast to come closer.
        pub zoom: f32,
    }

    /// What a small picture shows.
    #[derive(Default)]
    #[serde(default)]
    pub struct Motif {
        /// The island's id.
        pub island: u32,
        /// The Round. With the island, it tells the picture from an earlier one.
        pub round: u32,
        /// Where it looks.
        pub cell: u16,
        /// A change by name, shown as if it had been made there.
        pub change: Option<String>,
        /// The name number of someone who lives there, and should be seen.
        pub person: Option<u32>,
        /// The kind and the name of something in the album. It is shown in a town of its own, and the rest is not read.
        pub exhibit: Option<(String, String)>,
    }

    /// A file that the game can make.
    #[non_exhaustive]
    pub enum FileOrder {
        /// The whole sea, to import elsewhere.
        Sea,
        /// The island as a `.glb`.
        Model,
        /// Its history as a GIF.
        Timelapse,
        /// The present view as a PNG.
        Postcard(Postcard),
    }

    /// What photo mode does to the picture.
    #[derive(Copy)]
    pub struct Lens {
        /// Winter, spring, summer or autumn, from 0 to 3. With none it is the island's own.
        pub season: Option<u8>,
        /// The strength of the blur at the top and the bottom, from 0 to 3. The usual is 1.
        pub blur: f32,
    }

    /// How a postcard is to be made.
    pub struct Postcard {
        /// Its longer side in pixels. It lies the way that the window does.
        pub length: u32,
        /// The width of the caption in pixels.
        pub caption_width: u32,
        /// The ink of each pixel of the caption, row by row. The interface sets it, since only it has every script's fonts.
        /// It is empty where the browser does not let a page read its own lettering.
        pub caption: Vec<u8>,
    }

    /// How the player wants a turn taken. The default is the usual order, with no Optional Action.
    #[derive(Default)]
    #[serde(default)]
    pub struct Turn {
        /// Whether the island decides. Otherwise the change is the one in hand, or else the suggestion.
        pub auto: bool,
        /// The player's own lore.
        pub lore: String,
        /// The Mandatory Actions by name. Empty means the usual order.
        pub order: Vec<String>,
        /// Which List to draw from and to rewrite.
        pub list: Option<u8>,
        /// The effect that goes, and the one that comes.
        pub rewrite: Option<(String, String)>,
        /// The island to sail to, and the change to bring it.
        pub sail: Option<(u32, String)>,
    }

    /// Claude's choice for a turn.
    pub struct Proposal {
        /// The island's id, and the Round that was asked about.
        pub occasion: (u32, u32),
        /// The change by name.
        pub change: String,
        /// Its cell.
        pub cell: u16,
        /// Its trade or species.
        pub variety: Option<String>,
        /// The post's title. If this or the lore is empty, the game supplies its own.
        pub title: String,
        /// The post's lore.
        pub lore: String,
        /// Whether the turn is to be taken with it at once. Otherwise it is shown as a preview.
        pub takes_turn: bool,
    }

    /// What to show of the logbook.
    #[derive(Default)]
    pub struct Search {
        /// Words that a post must all contain, however they are typed.
        pub query: String,
        /// Whether to show every island's posts.
        pub all_islands: bool,
        /// Which page of the matches, from the newest at 0.
        pub page: u32,
    }

    /// One report from a pointing device.
    #[derive(Copy)]
    pub struct Pointer {
        /// What it did.
        pub phase: Phase,
        /// Tells fingers apart.
        pub id: i32,
        /// Where it is.
        pub at: [f32; 2],
        /// What went down.
        pub button: Button,
        /// When, in seconds on the interface's own clock.
        pub time: f64,
    }

    /// What a pointer did.
    #[derive(Copy, Eq)]
    pub enum Phase {
        /// It went down.
        Down,
        /// It moved, down or not.
        Move,
        /// It came up.
        Up,
        /// It left the scene, or the system took it.
        Leave,
    }

    /// What presses.
    #[derive(Copy, Eq)]
    pub enum Button {
        /// The main button: a click uses the tool, and a drag orbits.
        Main,
        /// The other button: a click erases, and a drag pans.
        Other,
        /// The middle button, or the main one with Shift: a drag pans.
        Middle,
        /// A finger, which is like the main button but does not hover.
        Finger,
    }

    /// One step of scrolling.
    #[derive(Copy)]
    pub struct Scroll {
        /// Where the pointer is.
        pub at: [f32; 2],
        /// How far right and down.
        pub by: [f32; 2],
        /// Whether it pans. Otherwise down zooms out and sideways orbits.
        pub pans: bool,
    }

    /// A way for a key to move the camera.
    #[derive(Copy, Eq)]
    #[allow(missing_docs, reason = "the names say it all")]
    pub enum Steering { Left, Right, Forward, Back, TurnLeft, TurnRight, TiltUp, TiltDown, ZoomIn, ZoomOut }

    /// What a tap does.
    #[derive(Copy, Eq, Default)]
    pub enum Tool {
        /// Adds a floor.
        #[default]
        Build,
        /// Takes out a floor, or removes a structure or paving.
        Erase,
        /// Recolours.
        Paint,
        /// Opens a card.
        Inspect,
        /// Lays paving. This and the next two draw strokes.
        Pave,
        /// Lifts the ground one level.
        Raise,
        /// Lowers it, down to a canal.
        Dig,
    }

    /// The player's choices that are not part of the sea. A field that is missing takes its default.
    #[derive(Copy)]
    #[serde(default)]
    pub struct Settings {
        /// The colour scheme in hand. Without one, each house takes a colour of its own.
        pub colour: Option<u8>,
        /// Whether Paint recolours every floor at once.
        pub paint_whole_column: bool,
        /// How fine the picture is.
        pub quality: Quality,
        /// Whether the app draws inside its webview, which needs no platform code.
        pub in_webview: bool,
        /// Whether nothing is drawn until something changes.
        pub still_picture: bool,
        /// The hour at which the sun stays. Without one it follows the real hour.
        pub hour: Option<f32>,
        /// Whether the player has asked for the seasons of the southern hemisphere.
        pub southern: bool,
        /// Whether a southern time zone brings them too. It does until the player chooses.
        pub guesses_hemisphere: bool,
        /// How loud the game is, from 0 to 100.
        pub volume: u8,
        /// Whether it is silent, whatever the volume.
        pub muted: bool,
        /// Whether the tune plays.
        pub music: bool,
    }

    /// How fine the picture is.
    #[derive(Copy, Eq, Default)]
    #[allow(missing_docs, reason = "all but the first name the renderer's tiers")]
    pub enum Quality {
        /// The finest that holds the frame rate.
        #[default]
        Auto,
        Lowest,
        Low,
        Medium,
        High,
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            colour: None,
            paint_whole_column: false,
            quality: Quality::Auto,
            in_webview: false,
            still_picture: false,
            hour: None,
            southern: false,
            guesses_hemisphere: true,
            volume: 60,
            muted: false,
            music: true,
        }
    }
}
