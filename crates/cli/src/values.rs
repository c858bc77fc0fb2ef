//! Reads the value of one argument, or says what it should have been.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use glam::UVec2;
use ivyholm_world::{Change, Variety};

pub(crate) const SEASONS: [&str; 4] = ["winter", "spring", "summer", "autumn"];

/// The middle of a season, as `Outdoors::season` counts.
pub(crate) fn season(name: &str) -> Option<f32> {
    SEASONS.iter().position(|season| season.eq_ignore_ascii_case(name)).map(|quarter| quarter as f32 / 4.0)
}

/// Any name will do, unless its ending promises another kind of file than `ending` stands for.
pub(crate) fn file_to_write(ending: &'static str) -> impl TypedValueParser<Value = PathBuf> {
    const KNOWN: &str =
        "png jpg jpeg gif webp avif heic bmp tif tiff svg pdf mp4 webm mov avi glb gltf obj stl fbx ply usdz save";
    PathBufValueParser::new().try_map(move |path| {
        let given = path.extension().unwrap_or_default();
        match KNOWN.split(' ').find(|known| given.eq_ignore_ascii_case(known)) {
            _ if path.as_os_str() == "-" => Err("standard output is for the report. Name a file".to_owned()),
            Some(other) if other != ending => Err(format!("this writes a .{ending} file, and cannot write a .{other}")),
            _ => Ok(path),
        }
    })
}

pub(crate) fn varieties() -> impl Iterator<Item = &'static str> {
    Change::ALL.iter().flat_map(|change| change.varieties()).map(Variety::name)
}

pub(crate) fn one_of<T>(
    from_name: fn(&str) -> Option<T>,
    names: impl Iterator<Item = &'static str>,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    let complaint = format!("it must be one of {}", names.collect::<Vec<_>>().join(", "));
    move |text| from_name(text.trim()).ok_or(complaint.clone())
}

pub(crate) fn size(text: &str) -> Result<UVec2, &'static str> {
    let side = |side: &str| side.trim().parse().ok().filter(|&pixels| pixels > 0);
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    sides.ok_or("a size is a width and a height above zero, such as 1600x1000")
}

pub(crate) fn number_from(low: f32, high: f32) -> impl Fn(&str) -> Result<f32, String> + Clone {
    move |text| {
        text.parse()
            .ok()
            .filter(|number| (low..=high).contains(number))
            .ok_or(format!("it must be a number from {low} to {high}"))
    }
}

pub(crate) fn centre(text: &str) -> Result<[f32; 2], &'static str> {
    let axis = |text: &str| text.trim().parse().ok().filter(|axis: &f32| axis.is_finite());
    let place = text.split_once(',').and_then(|(x, y)| Some([axis(x)?, axis(y)?]));
    place.ok_or("a place is two numbers with a comma between, such as -90,36")
}
