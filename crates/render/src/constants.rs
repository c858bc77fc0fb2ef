//! The constants that every shader starts with.

use ivyholm_scene::ShadingMap;
use ivyholm_scene::atlas::{TILES_ACROSS, Tile};
use ivyholm_scene::mesh::{FIXED_POINT, Material, Motion, PARTY_WALL, STAGE_STEPS, UNDER_EAVES};

use crate::resources::STATES_ACROSS;
use crate::tier::Remoteness;

/// The numbers that the scene and the shaders must agree on, written from the scene's own.
pub(crate) fn scene_constants() -> String {
    use Material::*;
    let materials = [
        Plain, Brick, Planks, Stone, Tiles, Paving, Rock, Round, Lamp, Shade, Offer, Waterfall, Highlight, Splash,
        Smoke, Cloud, Timbered, Glow, Beam, Setts, Slabs, Inlay, Thatch,
    ];
    let motions = [Motion::Shell, Motion::Sprout, Motion::Tree, Motion::Ivy, Motion::Figure];
    let named = materials.map(|material| (format!("{material:?}"), u32::from(material as u8))).into_iter();
    let named = named.chain(motions.map(|motion| (format!("{motion:?}"), motion.code().into())));
    let whole = [
        ("DETAIL", Motion::Detail(0).code().into()),
        ("UNDER_EAVES", UNDER_EAVES.into()),
        ("PARTY_WALL", PARTY_WALL.into()),
        ("STATES_ACROSS", STATES_ACROSS),
        ("TILES_ACROSS", TILES_ACROSS as u32),
        ("LOBED_TILE", Tile::Lobed as u32),
        ("FINE_TILE", Tile::Fine as u32),
        ("TWIGS_TILE", Tile::Twigs as u32),
        ("NEEDLES_TILE", Tile::Needles as u32),
        ("IVY_TILE", Tile::Ivy as u32),
        ("GRASS_TILE", Tile::Grass as u32),
        ("FLOWERS_TILE", Tile::Flowers as u32),
        ("CLOUD_TILE", Tile::Cloud as u32),
    ];
    let real = [
        ("RIM", crate::visibility::RIM),
        ("MIDDLE", Remoteness::MIDDLE),
        ("TRANSLUCENT_STEP", crate::packing::TRANSLUCENT_STEP),
        ("MIDDLE_HEIGHT", crate::packing::MIDDLE_HEIGHT),
        ("POSITION_STEPS", crate::packing::POSITION_STEPS),
        ("ROOT_STEPS", crate::packing::ROOT_STEPS),
        ("FIXED_POINT", FIXED_POINT),
        ("STAGE_STEPS", STAGE_STEPS),
        ("FLOOR", ivyholm_scene::FLOOR),
        ("BASE", ivyholm_scene::BASE),
        ("MAP_WIDTH", ShadingMap::WIDTH),
        ("TALLEST", ivyholm_scene::Skyline::TALLEST),
        ("SQUEEZE", ShadingMap::SQUEEZE),
        ("TOWN_REACH", ShadingMap::TOWN_REACH),
    ];
    let whole = named.chain(whole.map(|(name, value)| (name.to_owned(), value)));
    whole
        .map(|(name, value)| format!("const {} = {value}u;\n", name.to_uppercase()))
        .chain(real.map(|(name, value)| format!("const {name} = {value:?};\n")))
        .collect()
}
