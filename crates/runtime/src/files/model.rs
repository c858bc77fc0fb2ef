//! An island as binary glTF 2.0: one mesh, with its colours on its vertices.

use glam::Vec3;
use ivyholm_scene::Model;
use ivyholm_world::{Island, Moment};

/// The bytes of a `.glb` file. One unit is the width of a cell.
pub fn glb(island: &Island, now: Moment) -> Vec<u8> {
    let Model { vertices, triangles } = Model::of(island, now);
    // glTF has y up, and linear colours.
    let places = || vertices.iter().map(|(place, _)| Vec3::new(place.x, place.z, -place.y));
    let linear =
        |channel: f32| if channel <= 0.040_45 { channel / 12.92 } else { ((channel + 0.055) / 1.055).powf(2.4) };
    let colour = |colour: Vec3| colour.extend(1.0).to_array().map(|channel| (linear(channel) * 65535.0) as u16);

    let mut data: Vec<u8> = places().flat_map(|place| place.to_array()).flat_map(f32::to_le_bytes).collect();
    data.extend(vertices.iter().flat_map(|&(_, srgb)| colour(srgb)).flat_map(u16::to_le_bytes));
    data.extend(triangles.as_flattened().iter().flat_map(|index| index.to_le_bytes()));

    let (count, indices, length) = (vertices.len(), triangles.len() * 3, data.len());
    let [low, high] = [Vec3::min, Vec3::max].map(|pick| places().reduce(pick).unwrap_or_default().to_array());
    let [name, low, high] =
        [serde_json::to_string(&island.name), serde_json::to_string(&low), serde_json::to_string(&high)]
            .map(Result::unwrap_or_default);
    let (colours_at, colours_length, indices_at, indices_length) = (count * 12, count * 8, count * 20, indices * 4);
    // Without normals a viewer shades each triangle flat, which is what this model wants.
    let mut json = format!(
        r#"{{"asset":{{"version":"2.0","generator":"Ivyholm"}},"scene":0,"scenes":[{{"nodes":[0]}}],
"nodes":[{{"name":{name},"mesh":0}}],
"meshes":[{{"primitives":[{{"attributes":{{"POSITION":0,"COLOR_0":1}},"indices":2,"material":0}}]}}],
"materials":[{{"name":"paint","doubleSided":true,"pbrMetallicRoughness":{{"metallicFactor":0}}}}],
"accessors":[{{"bufferView":0,"componentType":5126,"count":{count},"type":"VEC3","min":{low},"max":{high}}},
{{"bufferView":1,"componentType":5123,"normalized":true,"count":{count},"type":"VEC4"}},
{{"bufferView":2,"componentType":5125,"count":{indices},"type":"SCALAR"}}],
"bufferViews":[{{"buffer":0,"byteLength":{colours_at},"target":34962}},
{{"buffer":0,"byteOffset":{colours_at},"byteLength":{colours_length},"target":34962}},
{{"buffer":0,"byteOffset":{indices_at},"byteLength":{indices_length},"target":34963}}],
"buffers":[{{"byteLength":{length}}}]}}"#
    )
    .into_bytes();
    json.resize(json.len().next_multiple_of(4), b' ');

    let word = |value: usize| (value as u32).to_le_bytes();
    let header = [*b"glTF", word(2), word(28 + json.len() + length), word(json.len()), *b"JSON"];
    [header.as_flattened(), &json, &word(length), b"BIN\0", &data].concat()
}
