//! What can be typed.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Context;
use clap::{Args, Parser, Subcommand};
use glam::UVec2;
use ivyholm_grid::{Cell, Grid};
use ivyholm_scene::Light;
use ivyholm_world::{Change, Effect, Founding, Mandatory, Reading, Shaping, Variety};

use crate::values::{SEASONS, centre, file_to_write, number_from, one_of, season, size, varieties};

/// Plays Ivyholm on the app's own save, without a window
#[derive(Parser)]
#[command(name = "ivyholm-cli", version)]
pub(crate) struct Arguments {
    #[command(flatten)]
    pub options: Options,
    #[command(subcommand)]
    pub task: Task,
}

#[derive(Args)]
pub(crate) struct Options {
    /// Where the sea is kept [default: the app's data folder]
    #[arg(long, global = true, env = "IVYHOLM_HOME", value_name = "DIR")]
    pub home: Option<PathBuf>,
    /// The clock's reading, in RFC 3339. Its offset is the local time zone. Time that passes so has passed for good
    #[arg(long, global = true, env = "IVYHOLM_NOW", value_name = "TIME")]
    pub now: Option<Reading>,
    /// The island to act on [default: the player's current one]
    #[arg(long, global = true, value_name = "NAME")]
    pub island: Option<String>,
    /// Print one JSON value in place of text
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub(crate) enum Task {
    /// Describe the grid
    Grid,
    /// Found a sea
    New(NewSea),
    /// Add one floor for each tap. One refused tap refuses them all
    Build {
        /// A cell's number, with a floor from 0 to 7 and a colour from 0 to 15 if you like; `-` reads taps from standard input
        #[arg(required = true, value_name = "CELL[@FLOOR][:COLOUR]")]
        taps: Vec<String>,
    },
    /// Take out a floor, or remove a structure, a sapling or paving, for each cell. One refusal refuses them all
    Erase {
        /// A cell's number, with a floor from 0 to 7 unless it is the top one; `-` reads them from standard input
        #[arg(required = true, value_name = "CELL[@FLOOR]")]
        cells: Vec<String>,
    },
    /// Recolour a floor or a whole column, for each cell. One refusal refuses them all
    Paint {
        /// A cell's number and a colour from 0 to 15; `-` reads them from standard input
        #[arg(required = true, value_name = "CELL[@FLOOR]:COLOUR")]
        cells: Vec<String>,
    },
    /// Use a tool that shapes the land, once for each cell. One refusal refuses them all
    Shape {
        /// pave, raise or dig
        #[arg(value_parser = one_of(Shaping::from_name, Shaping::ALL.iter().map(|tool| tool.name())))]
        tool: Shaping,
        /// A cell's number; `-` reads them from standard input
        #[arg(required = true, value_name = "CELL")]
        cells: Vec<String>,
    },
    /// Describe the island
    Show,
    /// Draw the island with the game's own renderer
    Render(Render),
    /// Show the plan for the island's coming turn
    Plan {
        /// Print it as a message to paste into any chat
        #[arg(long)]
        prompt: bool,
    },
    /// Take today's turn with a chat's reply to `plan --prompt`
    Answer {
        /// The reply, as the chat gave it; `-` reads it from standard input
        #[arg(allow_hyphen_values = true)]
        text: String,
    },
    /// Print or set what you wish Claude to make of the island
    StandingWish {
        /// In your own words; an empty one takes it away
        text: Option<String>,
    },
    /// Take today's turn with a change of your own
    Apply {
        /// One of the twenty changes, as `plan` names them
        #[arg(value_parser = one_of(Change::from_name, Change::ALL.iter().map(|change| change.name())))]
        change: Change,
        /// Where to make it
        cell: usize,
        /// What an inhabitant or animal comes as [default: the director picks]
        #[arg(long = "as", value_name = "TRADE_OR_SPECIES", value_parser = one_of(Variety::from_name, varieties()))]
        variety: Option<Variety>,
        /// Mark the post as a routine's choice, and not the player's
        #[arg(long)]
        routine: bool,
        #[command(flatten)]
        turn: Turn,
    },
    /// Let the director take today's turn
    Auto(Turn),
    /// Let Claude take today's turn. It needs a key in ANTHROPIC_API_KEY, and honours ANTHROPIC_BASE_URL
    Routine(Routine),
    /// Print the island's posts, oldest first
    Log {
        /// Print every island's
        #[arg(long)]
        all: bool,
    },
    /// List the open wishes, each with commands that would meet it, and then those that were met
    Wishes,
    /// Let a wish go
    TurnDown {
        /// Its id, as `wishes` gives it
        id: u32,
    },
    /// List the visitors, festivals, tokens and discoveries that have been seen
    Album,
    /// Give one of the island's places a name of your own
    NamePlace {
        /// Its present name, or its cell, as `show` gives them
        place: String,
        /// Its new name. An empty one gives it back the islanders'
        #[arg(allow_hyphen_values = true)]
        name: String,
    },
    /// Give an inhabitant or an animal a name of your own
    Nickname {
        /// Their present name, as `show` gives it
        who: String,
        /// Their new name. An empty one gives theirs back
        #[arg(allow_hyphen_values = true)]
        name: String,
    },
    /// Say whether the island may build cottages
    Cottages {
        /// on or off
        #[arg(action = clap::ArgAction::Set, value_parser = clap::builder::BoolishValueParser::new())]
        switch: bool,
    },
    /// Print the rulebook
    Rules,
    /// Show the Great Sea: the Round, whose turn it is, and every island
    Sea,
    /// Found an island: five cells of sand
    Found {
        /// Its name [default: the sea picks]
        name: Option<String>,
        /// Leave it to the director
        #[arg(long)]
        wild: bool,
    },
    /// Make one of your islands the current one
    Visit {
        /// Its name
        name: String,
    },
    /// Rename the island
    Rename {
        /// Its new name
        name: String,
    },
    /// Take an island off the sea. `restore` brings it back
    Remove {
        /// Its name
        name: String,
    },
    /// Bring back a removed island
    Restore {
        /// Its name
        name: String,
    },
    /// Delete a removed island for good, which frees its name
    Delete {
        /// Its name
        name: String,
    },
    /// Print the island's code, and a link that holds it
    Share {
        /// Share only the bricks and their colours
        #[arg(long)]
        town: bool,
    },
    /// Describe the island in a code. It needs no sea, and changes nothing, unless it adopts
    Open(Open),
    /// Write the island as a 3D model
    Export {
        /// The file to write, in binary glTF
        #[arg(value_name = "OUT.glb", value_parser = file_to_write("glb"))]
        out: PathBuf,
    },
    /// Film the island's history
    Timelapse {
        /// The animation to write
        #[arg(value_name = "OUT.gif", value_parser = file_to_write("gif"))]
        out: PathBuf,
    },
    /// Write the whole sea to a file
    ExportSea {
        /// The file to write
        #[arg(value_parser = file_to_write("save"))]
        file: PathBuf,
    },
    /// Go on with the sea in a file
    ImportSea {
        /// A file from `export-sea`, or a backup
        file: PathBuf,
        /// Replace the present sea, which is kept as a backup
        #[arg(long)]
        replace: bool,
    },
}

#[derive(Args)]
pub(crate) struct Turn {
    /// Refuse unless this is the Round of the coming turn, as `plan` gave it
    #[arg(long, value_name = "N")]
    pub round: Option<u32>,
    /// Your own title for the logbook
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,
    /// Your own line for the logbook
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub lore: Option<String>,
    /// The order of the Mandatory Actions [default: change,lists,overgrowth,settlers]
    #[arg(long, value_delimiter = ',', value_name = "ACTIONS", value_parser = one_of(Mandatory::from_name, Mandatory::ALL.iter().map(|action| action.name())))]
    pub order: Vec<Mandatory>,
    /// The List to draw from and to rewrite
    #[arg(long, value_name = "NAME")]
    pub list: Option<String>,
    /// Swap one effect of the List for another
    #[arg(long, num_args = 2, value_names = ["OLD", "NEW"], action = clap::ArgAction::Set)]
    pub rewrite: Vec<Effect>,
    /// Bring a `tree` or an `animal` to another island
    #[arg(long, num_args = 2, value_names = ["ISLAND", "GIFT"], action = clap::ArgAction::Set)]
    pub sail: Vec<String>,
}

#[derive(Args)]
pub(crate) struct Routine {
    /// Take the turns of all your islands, in their order
    #[arg(long)]
    pub all: bool,
    /// The model that chooses
    #[arg(long, env = "IVYHOLM_MODEL", value_name = "NAME", default_value = ivyholm_keeper::USUAL_MODEL)]
    pub model: String,
    /// How long to wait for one reply
    #[arg(long, env = "IVYHOLM_TIMEOUT", value_name = "SECONDS", default_value_t = ivyholm_keeper::USUAL_TIMEOUT, value_parser = number_from(0.1, 3600.0))]
    pub timeout: f32,
}

#[derive(Args)]
pub(crate) struct Open {
    /// A code, a link, or any text that holds one; `-` reads it from standard input
    #[arg(allow_hyphen_values = true)]
    pub text: OsString,
    /// Add a copy to your sea, as one of your own
    #[arg(long)]
    pub adopt: bool,
    /// Adopt it as a wild island, which the director runs
    #[arg(long, requires = "adopt")]
    pub neighbour: bool,
    /// Bring the neighbour that came from an earlier code of this island up to date
    #[arg(long, conflicts_with_all = ["adopt", "townscaper"])]
    pub update: bool,
    /// Update it even if the code is not known to be newer
    #[arg(long, requires = "update")]
    pub force: bool,
    /// Read a town from Townscaper: its string, its link, the path of its .scape file, or with `-` any of their texts
    #[arg(long)]
    pub townscaper: bool,
    /// The middle of the part to bring, as Townscaper counts places [default: where the most houses are]
    #[arg(long, value_name = "X,Y", requires = "townscaper", allow_hyphen_values = true, value_parser = centre)]
    pub centre: Option<[f32; 2]>,
}

#[derive(Args)]
pub(crate) struct NewSea {
    /// The same seed gives the same islands [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The name of your island
    #[arg(long, value_name = "S")]
    pub name: Option<String>,
    /// Skip the sea's 180 days of history, and start from five cells of sand
    #[arg(long)]
    pub sandbank: bool,
    /// How many wild islands there are
    #[arg(long, value_name = "N", default_value_t = Founding::default().neighbours)]
    pub neighbours: usize,
    /// Give its lore, visitors and festivals the seasons of the southern hemisphere
    #[arg(long)]
    pub southern: bool,
}

#[derive(Args)]
pub(crate) struct Render {
    /// The picture to write
    #[arg(value_name = "OUT.png", value_parser = file_to_write("png"))]
    pub out: PathBuf,
    /// Its size in pixels
    #[arg(long, value_name = "WxH", default_value = "1600x1000", value_parser = size)]
    pub size: UVec2,
    /// The hour of the light, from 0 to 24
    #[arg(long, value_name = "H", default_value_t = Light::USUAL_HOUR, value_parser = number_from(0.0, 24.0))]
    pub hour: f32,
    /// winter, spring, summer or autumn [default: the present one]
    #[arg(long, value_name = "NAME", value_parser = one_of(season, SEASONS.into_iter()))]
    pub season: Option<f32>,
    /// Take the present season from the southern hemisphere
    #[arg(long, conflicts_with = "season")]
    pub southern: bool,
    /// Frame this cell, and not the whole island
    #[arg(long)]
    pub cell: Option<usize>,
    /// Show what someone who stands on this cell sees
    #[arg(long, value_name = "CELL", conflicts_with_all = ["cell", "zoom"])]
    pub eye: Option<usize>,
    /// Magnify the framing; below 1 shows more
    #[arg(long, value_name = "Z", default_value_t = 1.0, value_parser = number_from(0.02, 50.0))]
    pub zoom: f32,
    /// Look from this many degrees counter-clockwise of south [default: 15, or with --eye the best way to face]
    #[arg(long, value_name = "DEG", allow_negative_numbers = true, value_parser = number_from(-3600.0, 3600.0))]
    pub yaw: Option<f32>,
    /// Look down from this many degrees above the horizon; with --eye, below 0 looks up [default: 33, or with --eye -6]
    #[arg(long, value_name = "DEG", allow_negative_numbers = true, value_parser = number_from(-89.0, 89.0))]
    pub pitch: Option<f32>,
}

/// Wrong usage that is found after parsing. Its exit status differs from a refusal's.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Usage(pub String);

pub(crate) fn cell(number: usize) -> anyhow::Result<Cell> {
    let grid = Grid::organic();
    grid.cell(number)
        .with_context(|| format!("there is no cell {number}; cells run from 0 to {}", grid.cell_count() - 1))
}
