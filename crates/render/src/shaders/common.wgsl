// What every shader can read. Constants in capitals that are not declared here come from the Rust side.

struct Globals {
    clip_from_world: mat4x4f,
    shadow_from_world: mat4x4f,
    eye: vec4f,        // w: the animation clock, which wraps after 1,000 seconds
    right: vec4f,      // w: the width of a pixel at the camera's target
    up: vec4f,         // w: the distance to the camera's target
    toward_sun: vec4f, // w: the width of a shadow texel
    lit: vec4f,        // w: how brightly windows glow
    shade: vec4f,      // w: one over the width of the shadow map
    sky_high: vec4f,   // w: the strength of the lens's blur
    sky_low: vec4f,    // w: the width of a cell, which is 1 unless the islands are miniatures
    screen: vec4f,     // the size of the scene in pixels, then one over it
    season: vec4f,     // how much it is spring, autumn and winter; w: the hour
    weather: vec4f,    // mist, rain, stars, and the camera's yaw
    haze: vec4f,       // the colour of distance; w: `closeness`
    mist: vec4f,       // its colour; w: how cloudy a spell it is
    walker: vec4f,     // the eyes of someone in the street; w: how far they have grown used to shade
}

@group(0) @binding(0) var<uniform> globals: Globals;
@group(0) @binding(1) var repeating: sampler;
@group(0) @binding(2) var cell_states: texture_2d<f32>;
@group(0) @binding(3) var sheet: texture_2d<f32>;
@group(0) @binding(4) var noise_tile: texture_2d<f32>;
@group(0) @binding(5) var ground_map: texture_2d<f32>;
@group(0) @binding(6) var town_map: texture_2d<f32>;
@group(0) @binding(7) var skyline: texture_2d<f32>;

const TAU = 6.2831853;
const SNOW = vec3f(0.96, 0.965, 0.98);
const INK = vec3f(0.14, 0.14, 0.29);
const LAMPLIGHT = vec3f(1.0, 0.8, 0.44);

// Cycles so far. A rate with at most three decimals is in step again when the clock wraps.
fn cycles(per_second: f32) -> f32 {
    return fract(globals.eye.w * per_second);
}

// Broad blotches, finer blotches, brush strokes and grain, each about zero.
fn noise(at: vec2f) -> vec4f {
    return textureSampleLevel(noise_tile, repeating, at, 0.0) - 0.5;
}

fn hash(at: vec2f) -> f32 {
    let spread = fract(at * vec2f(0.3183, 0.3679) + vec2f(0.71, 0.113)) * 17.0;
    return fract(spread.x * spread.y * (spread.x + spread.y));
}

// A smooth step from 0 to 1. Unlike the built-in one it may run downhill.
fn ramp(start: f32, end: f32, x: f32) -> f32 {
    let t = saturate((x - start) * (1.0 / (end - start)));
    return t * t * (3.0 - 2.0 * t);
}

// How much of a pixel `pixel` wide lies where `distance` is negative.
fn inside(distance: f32, pixel: f32) -> f32 {
    return saturate(0.5 - distance / pixel);
}

// Close to the sine of so many turns, for a quarter of its cost.
fn wave(turns: f32) -> f32 {
    let within = 1.0 - 2.0 * fract(turns);
    return 4.0 * within * (1.0 - abs(within));
}

// One of so many points that cover a disc evenly.
fn spiral(point: i32, points: i32) -> vec2f {
    let turns = f32(point) * 0.381966;
    return vec2f(wave(turns + 0.25), wave(turns)) * sqrt((f32(point) + 0.5) / f32(points));
}

// A triangle that covers the screen.
fn screen_corner(index: u32) -> vec2f {
    return vec2f(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0;
}

// The scene's alpha holds each pixel's height over the sea, most finely low down. The outline and the lens read it.
const TOP_ALPHA = 1.35;
const HALF_WAY_UP = 6.0;
// What is built has this added, so that it has a line where it meets the land or the sea.
const BUILT = 0.04;

// How near the camera is. From close by the sea seems to run on into the haze, and only from afar is its rim seen.
fn closeness() -> f32 {
    return globals.haze.w;
}
