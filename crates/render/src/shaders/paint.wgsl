// The one material: soft bands of light, blue-violet shadows, blotches, and lines in a darker shade.

@group(1) @binding(0) var shadow_sampler: sampler_comparison;
@group(1) @binding(1) var shadow_map: texture_depth_2d;

const MOSS = vec3f(0.58, 0.67, 0.38);
const SOFTNESS = select(0.0, 0.035, SHADOW_TAPS > 1);

// Where a point lies on the shadow map, and its depth there. It is lifted clear of its own surface.
fn in_shadow_map(world: vec3f, normal: vec3f) -> vec3f {
    let lifted = world + normal * (globals.toward_sun.w * 1.3 + SOFTNESS + 0.012) + globals.toward_sun.xyz * 0.015;
    let seen = (globals.shadow_from_world * vec4f(lifted, 1.0)).xyz;
    return seen * vec3f(0.5, -0.5, 1.0) + vec3f(0.5, 0.5, 0.0);
}

// How much of the sun reaches a point. `wobble` roughens the edge as wet paint would.
fn sunlight(world: vec3f, normal: vec3f, wobble: vec2f) -> f32 {
    let seen = in_shadow_map(world, normal);
    let uv = seen.xy + wobble * globals.shade.w * 0.03;
    var sum = 0.0;
    for (var tap = 0; tap < SHADOW_TAPS; tap++) {
        let angle = f32(tap) * 2.399963;
        let reach = sqrt((f32(tap) + 0.5) / f32(SHADOW_TAPS)) * SOFTNESS * globals.shade.w;
        sum += textureSampleCompareLevel(shadow_map, shadow_sampler, uv + vec2f(cos(angle), sin(angle)) * reach, seen.z);
    }
    var sun = select(sum / f32(SHADOW_TAPS), 1.0, max(2.0 * max(abs(seen.x - 0.5), abs(seen.y - 0.5)), seen.z) > 0.999);
    if !FRUGAL {
        let cloud = noise((world.xy - globals.toward_sun.xy * world.z) * 0.006 + vec2f(0.31 - cycles(0.001), 0.62 - cycles(0.001))).r;
        // Clouds come in spells. The clock starts in a clear one, which is when still pictures are taken.
        let spell = 0.5 - 0.5 * cos(TAU * cycles(0.004));
        sun *= 1.0 - 0.45 * ramp(0.0, 0.06, cloud - 0.5 + spell * 0.42);
    }
    return sun;
}

// Noise fixed to the world, skewed so that it varies on walls as well as on the ground.
fn blotches(world: vec3f) -> vec4f {
    return noise((world.xy + world.z * vec2f(0.83, -0.61)) * 0.13);
}

// The same paint laid on thicker: darker, and richer with it.
fn deepen(colour: vec3f, amount: f32) -> vec3f {
    return colour * (1.0 - amount * (vec3f(1.32, 1.36, 1.22) - colour * 0.85));
}

fn wash(colour: vec3f, blotch: vec4f) -> vec3f {
    let grain = blotch.a * ramp(0.03, 0.01, globals.right.w);
    return deepen(colour, blotch.r * 0.2 + blotch.g * 0.1 + grain * 0.07);
}

fn illuminate(colour: vec3f, world: vec3f, normal: vec3f, sky: f32, sun: f32, blotch: vec4f) -> vec3f {
    let facing = dot(normal, globals.toward_sun.xyz) + blotch.b * 0.1;
    let band = (ramp(0.0, 0.2, facing) * 0.62 + ramp(0.35, 0.8, facing) * 0.38) * sun;
    // Faces in shade still differ: the sky is brighter overhead, and warm light comes back from the ground.
    let bounce = dot(normal.xy, vec2f(-globals.toward_sun.y, globals.toward_sun.x));
    let shade = globals.shade.rgb * (1.03 + 0.05 * normal.z + 0.07 * bounce) + globals.lit.rgb * vec3f(0.13, 0.09, 0.0) * (1.0 - abs(normal.z));
    let hidden = (1.0 - sky) * (1.0 - 0.35 * band);
    let lit = colour * mix(shade, globals.lit.rgb, band) * (1.0 - hidden * vec3f(0.62, 0.62, 0.44));
    // A little of the sky's own blue keeps shadows on green and yellow from going grey.
    let skylight = globals.shade.rgb * vec3f(0.0, 0.035, 0.15) * (1.0 - band) * (1.0 - colour.b);
    let beyond = distance(world, globals.eye.xyz) - globals.up.w;
    let haze = saturate(beyond * 0.0035) + saturate(-world.z * 0.018);
    // Mist lies low, so that roofs and towers stand out of it.
    let mist = globals.weather.x * saturate(0.3 + beyond * 0.035 + blotch.r * 0.2) * ramp(3.2, -0.4, world.z) * 0.85;
    return mix(mix(lit + skylight, mix(globals.sky_high.rgb, globals.sky_low.rgb, 0.5), haze), mix(globals.sky_low.rgb, globals.lit.ggg, 0.65) + vec3f(0.0, 0.02, 0.06), mist);
}

// Adds the light that windows and lamps throw on a surface of this colour.
fn lamplit(lit: vec4f, colour: vec3f, nearness: f32) -> vec4f {
    return vec4f(lit.rgb + colour * vec3f(0.66, 0.36, -0.06) * nearness * globals.lit.w * (1.25 - globals.lit.r * 0.75), lit.a);
}

// How much of a pixel is under snow. It lies where `depth` is above zero in the heart of winter.
fn snow_cover(depth: f32) -> f32 {
    return ramp(0.0, 0.012 + globals.right.w, depth - (1.0 - globals.season.z) * 0.7) * saturate(globals.season.z * 4.0);
}

// How much thicker the paint lies at a face's creases: a thin line, and pigment pooled along it.
fn ink(edges: vec4f) -> f32 {
    let pixel = max(fwidth(edges), vec4f(1e-5));
    let pixels = edges / pixel;
    let width = clamp(0.011 / globals.right.w, 0.55, 1.5);
    let line = saturate(width + 0.35 - min(min(pixels.x, pixels.y), min(pixels.z, pixels.w)));
    let pool = ramp(0.09, 0.0, min(min(edges.x, edges.y), min(edges.z, edges.w)));
    return line * mix(0.55, 0.34, ramp(0.012, 0.06, globals.right.w)) + pool * 0.07;
}

fn paint_surface(surface: Surface, colour: vec3f, sky: f32, blotch: vec4f) -> vec4f {
    let normal = normalize(surface.normal.xyz);
    let painted = deepen(wash(colour, blotch), ink(surface.extra));
    return vec4f(illuminate(painted, surface.world, normal, sky, sunlight(surface.world, normal, blotch.ga), blotch), 1.0);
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
