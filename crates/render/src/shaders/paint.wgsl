// The one material: soft bands of light, blue-violet shadows, blotches, and lines in a darker shade.

@group(1) @binding(0) var shadow_sampler: sampler_comparison;
@group(1) @binding(1) var shadow_map: texture_depth_2d;

// Set by the shaders of the land and its plants.
var<private> is_scenery = false;
// Set for tiles. The sun bleaches them less than walls, or from above a town would be one pale carpet.
var<private> is_fired = false;

const MOSS = vec3f(0.5, 0.58, 0.33);
// What is left of the light where no sky reaches.
const DEEPEST = vec3f(0.22, 0.26, 0.41);
const SOFTNESS = select(0.0, 0.035, SHADOW_TAPS > 1);

// Where a point lies on the shadow map, and its depth there. It is lifted clear of its own surface.
fn in_shadow_map(world: vec3f, normal: vec3f) -> vec3f {
    let lifted = world + normal * (globals.toward_sun.w * 1.3 + SOFTNESS + 0.012) + globals.toward_sun.xyz * 0.015;
    let seen = (globals.shadow_from_world * vec4f(lifted, 1.0)).xyz;
    return seen * vec3f(0.5, -0.5, 1.0) + vec3f(0.5, 0.5, 0.0);
}

// For what is too small or too broken to show a soft edge.
const ROUGH_TAPS = max(SHADOW_TAPS / 2, 1);

// How much of the sun reaches a corner.
fn sunlight(world: vec3f, normal: vec3f) -> f32 {
    return unshadowed(1, in_shadow_map(world, normal), vec2f(0.0)) * unclouded(world);
}

fn shadow_tap(tap: i32, taps: i32, uv: vec2f, depth: f32) -> f32 {
    return textureSampleCompareLevel(shadow_map, shadow_sampler, uv + spiral(tap, taps) * SOFTNESS * globals.shade.w, depth);
}

// `seen` is from `in_shadow_map`. It takes at most four taps.
fn unshadowed(taps: i32, seen: vec3f, wobble: vec2f) -> f32 {
    let uv = seen.xy + wobble * globals.shade.w * 0.03;
    // They are written out, so that their places are constants.
    var sum = shadow_tap(0, taps, uv, seen.z);
    if taps > 1 {
        sum += shadow_tap(1, taps, uv, seen.z);
    }
    if taps > 2 {
        sum += shadow_tap(2, taps, uv, seen.z);
    }
    if taps > 3 {
        sum += shadow_tap(3, taps, uv, seen.z);
    }
    return select(sum / f32(taps), 1.0, max(2.0 * max(abs(seen.x - 0.5), abs(seen.y - 0.5)), seen.z) > 0.999);
}

// Noise fixed to the world, skewed so that it varies on walls as well as on the ground.
fn blotches(world: vec3f) -> vec4f {
    return noise(place_in_noise(world));
}

fn place_in_noise(world: vec3f) -> vec2f {
    return (world.xy + world.z * vec2f(0.83, -0.61)) * 0.13;
}

// The same paint laid on thicker: darker, and richer with it.
fn deepen(colour: vec3f, amount: f32) -> vec3f {
    return colour * (1.0 - amount * (vec3f(1.32, 1.36, 1.22) - colour * 0.85));
}

// A line takes a little of the paint that it is drawn on.
fn ink_on(colour: vec3f) -> vec3f {
    return INK * 0.72 + colour * colour * 0.09;
}

fn wash(colour: vec3f, blotch: vec4f) -> vec3f {
    let grain = blotch.a * ramp(0.03, 0.01, globals.right.w);
    return deepen(colour, blotch.r * 0.2 + blotch.g * 0.1 + grain * 0.07);
}

// The haze and mist between the eye and a point, their colour multiplied by their alpha.
// The land behind a town recedes faster than the town does, so that the two part.
fn veil_over(world: vec3f) -> vec4f {
    let beyond = distance(world, globals.eye.xyz) - globals.up.w;
    let haze = saturate(beyond * mix(0.003, select(0.004, 0.012, is_scenery), closeness())) * 0.8 + saturate(-world.z * 0.018);
    // Mist lies low, so that roofs and towers stand out of it.
    let mist = globals.weather.x * saturate(0.3 + beyond * 0.035) * ramp(3.2, -0.4, world.z) * 0.85;
    return mix(vec4f(globals.haze.rgb, 1.0) * haze, vec4f(globals.mist.rgb, 1.0), mist);
}

fn veiled(lit: vec3f, veil: vec4f) -> vec3f {
    return lit * (1.0 - veil.a) + veil.rgb;
}

fn alpha_at(world: vec3f) -> f32 {
    return select(0.0, TOP_ALPHA * world.z / (world.z + HALF_WAY_UP) + select(BUILT, 0.0, is_scenery), world.z > 0.0);
}

// A colour as the eye has it, lit and veiled.
fn illuminate(colour: vec3f, world: vec3f, normal: vec3f, sky: f32, sun: f32) -> vec3f {
    return veiled(lighted(colour, normal, sky, sun, 0.0), veil_over(world));
}

// `stroke` is the brush's, about zero. It roughens the edge of the light.
fn lighted(colour: vec3f, normal: vec3f, sky: f32, sun: f32, stroke: f32) -> vec3f {
    let facing = dot(normal, globals.toward_sun.xyz) + stroke * 0.1;
    // A roof faces the sun on both its slopes, and is given a longer scale so that they differ.
    let band = select(ramp(0.0, 0.14, facing) * 0.66 + ramp(0.14, 0.55, facing) * 0.34, ramp(-0.05, 0.2, facing) * 0.58 + ramp(0.25, 0.75, facing) * 0.42, is_fired) * sun;
    // Faces in shade still differ: the sky is brighter overhead, and warm light comes back from the ground.
    let bounce = dot(normal.xy, vec2f(-globals.toward_sun.y, globals.toward_sun.x));
    let shade = globals.shade.rgb * (1.03 + 0.05 * normal.z + 0.07 * bounce) + globals.lit.rgb * vec3f(0.14, 0.11, 0.02) * (1.0 - abs(normal.z));
    let hidden = (1.0 - sky) * (1.0 - band * (0.56 + 0.06 * abs(normal.z)));
    // The sun thins the paint, and the paper shows through. The moon drains its colour.
    let bleached = mix(colour + (1.0 - colour) * colour * select(0.4, select(0.22, 0.12, is_scenery), is_scenery || is_fired) * band * (1.0 - hidden), vec3f(dot(colour, vec3f(0.36, 0.44, 0.14))), globals.weather.z * 0.5);
    // Light that has bounced between walls is richer in their colour, and bluer than the sun's.
    let rich = bleached * mix(vec3f(1.0), colour / max(max(colour.r, colour.g), max(colour.b, 0.1)), hidden * 0.6);
    let lit = rich * mix(shade, globals.lit.rgb, band) * mix(vec3f(1.0), DEEPEST, hidden * (1.0 + (1.0 - hidden) * vec3f(0.2, 0.3, -0.2)));
    // A little of the sky's own blue keeps shadows on green and yellow from going grey.
    let skylight = globals.shade.rgb * vec3f(0.0, 0.035, 0.15) * (1.0 - band) * (1.0 - colour.b) * (1.0 - hidden * 0.4);
    return lit + skylight;
}

// Adds the light that windows and lamps throw on a surface of this colour.
fn lamplit(lit: vec4f, colour: vec3f, nearness: f32) -> vec4f {
    return vec4f(lit.rgb + (colour * 0.7 + 0.25) * vec3f(1.0, 0.6, 0.1) * nearness * globals.lit.w * (1.25 - globals.lit.r * 0.75), lit.a);
}

// How much of a pixel is under snow. It lies where `depth` is above zero in the heart of winter.
fn snow_cover(depth: f32) -> f32 {
    return ramp(0.0, 0.012 + globals.right.w, depth - (1.0 - globals.season.z) * 0.7) * saturate(globals.season.z * 4.0);
}

// How many cells wide a pixel is at a point.
fn pixel_on(world: vec3f) -> f32 {
    return globals.right.w * distance(world, globals.eye.xyz) / globals.up.w;
}

// Ink thins where a house is only a few pixels wide, or a far town would be all line.
fn ink_strength(world: vec3f) -> f32 {
    return 1.0 - 0.55 * ramp(0.05, 0.07, pixel_on(world));
}

// Bricks of size 1 in running bond. Gives each one's tint about zero, and how much of the pixel is joint.
// Both fade out before they are small enough to shimmer.
fn bond(at: vec2f, joint: vec2f, salt: f32) -> vec2f {
    let pixel = fwidth(at) + 1e-5;
    let shifted = vec2f(at.x + 0.5 * floor(at.y), at.y);
    let to_joint = 0.5 - abs(fract(shifted) - 0.5);
    let joints = saturate((joint - to_joint) / pixel + 0.5) * saturate(joint * 2.0 / pixel);
    let coarseness = max(pixel.x, pixel.y);
    return vec2f((hash(floor(shifted) + salt) - 0.5) * ramp(0.9, 0.4, coarseness), max(joints.x, joints.y) * ramp(0.5, 0.2, coarseness));
}

// The distance inland, then how much the ground is green, forest and rock.
fn ground_at(point: vec2f) -> vec4f {
    let ground = textureSampleLevel(ground_map, repeating, point / MAP_WIDTH + 0.5, 0.0);
    let squeezed = (ground.r * 2.0 - 1.0) * SQUEEZE;
    return vec4f(squeezed / (1.0 - abs(squeezed)), ground.gba);
}

// The distance to the nearest column, the shade of those near, how worn the ground is, and the nearness of a path.
fn town_at(point: vec2f) -> vec4f {
    return textureSampleLevel(town_map, repeating, point / MAP_WIDTH + 0.5, 0.0) * vec4f(TOWN_REACH, 1.0, 1.0, 1.0);
}
