//! Files that a player can keep: a postcard, a timelapse and a 3D model.

mod model;
mod postcard;
mod timelapse;

use ivyholm_game::{FileOrder, Game};
use ivyholm_render::Gpu;
use ivyholm_save::Snapshot;
use ivyholm_world::{Reading, calendar_date};
pub use model::glb;
pub use timelapse::timelapse_gif;

/// A finished file.
pub struct File {
    /// A name to offer for it, safe on every system.
    pub name: String,
    /// Its media type.
    pub media_type: &'static str,
    /// Its contents.
    pub bytes: Vec<u8>,
    /// How many old posts an export had to go without.
    pub(crate) lost_posts: usize,
    /// What else it lacks, in words.
    pub(crate) caveats: Vec<String>,
}

enum Work {
    Done(Vec<u8>),
    Export(Box<Snapshot>),
    Postcard(Box<postcard::PostcardJob>),
    Timelapse(Box<timelapse::TimelapseJob>),
}

/// A file that is being made, a step at a time.
pub(crate) struct FileJob {
    file: File,
    work: Work,
}

/// The island's name, and the date and time, so that no file takes the place of another.
fn file_name(island: &str, reading: Reading, ending: &str) -> String {
    /// Bytes. Most systems allow 255 for the whole name.
    const LONGEST_STEM: usize = 120;
    let is_gap = |letter: char| letter.is_whitespace() || letter.is_ascii() && !letter.is_ascii_alphanumeric();
    let words = island[..island.floor_char_boundary(LONGEST_STEM)].split(is_gap).filter(|word| !word.is_empty());
    let stem = ["ivyholm"].into_iter().chain(words).collect::<Vec<_>>().join("-");
    let ((year, month, day), time) = (calendar_date(reading.date()), reading.unix + i64::from(reading.offset));
    let [hour, minute, second] =
        [(3600, 24), (60, 60), (1, 60)].map(|(unit, count)| time.div_euclid(unit).rem_euclid(count));
    format!("{stem}-{year}-{month:02}-{day:02}-{hour:02}{minute:02}{second:02}.{ending}")
}

impl FileJob {
    pub(crate) fn start(gpu: &Gpu, game: &Game, order: FileOrder, reading: Reading) -> Self {
        let (sea, mut caveats) = (game.shown_sea(), Vec::new());
        let (ending, media_type, work) = match order {
            FileOrder::Model => ("glb", "model/gltf-binary", Work::Done(glb(sea.island(), sea.clock.now))),
            FileOrder::Postcard(order) => (
                "png",
                "image/png",
                Work::Postcard(postcard::PostcardJob::start(gpu, game, order, &mut caveats).into()),
            ),
            FileOrder::Timelapse => {
                ("gif", "image/gif", Work::Timelapse(timelapse::TimelapseJob::start(gpu, sea, sea.current()).into()))
            }
            _ => ("save", "application/octet-stream", Work::Export(Snapshot::of(game.sea()).into())),
        };
        let island = if ending == "save" { &game.sea().islands()[game.sea().home()] } else { sea.island() };
        let name = file_name(&island.name, reading, ending);
        Self { file: File { name, media_type, bytes: Vec::new(), lost_posts: 0, caveats }, work }
    }

    pub(crate) fn is_filming(&self) -> bool {
        matches!(self.work, Work::Timelapse(_))
    }

    pub(crate) fn progress(&self) -> f32 {
        if let Work::Timelapse(job) = &self.work { job.progress() } else { 0.5 }
    }

    /// Does what can be done now, and hands over the file if that finished it. The error is for people.
    pub(crate) fn step(&mut self) -> Result<Option<File>, String> {
        let bytes = match &mut self.work {
            Work::Done(bytes) => Some(std::mem::take(bytes)),
            Work::Export(snapshot) if !snapshot.is_at_hand() => None,
            Work::Export(snapshot) => {
                let export = snapshot.export().map_err(|cause| cause.to_string())?;
                self.file.lost_posts = export.lost_posts;
                Some(export.bytes)
            }
            Work::Postcard(job) => job.step().map_err(|cause| cause.to_string())?,
            Work::Timelapse(job) => job.step().map_err(|cause| cause.to_string())?,
        };
        Ok(bytes.map(|bytes| File {
            name: self.file.name.clone(),
            bytes,
            caveats: self.file.caveats.clone(),
            ..self.file
        }))
    }
}
