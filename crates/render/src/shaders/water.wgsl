// The sea: shallows, foam and ripples all follow from the distance to the nearest shore or footing.

@group(2) @binding(0) var mirror_sampler: sampler;
@group(2) @binding(1) var mirror: texture_2d<f32>;

const SHALLOW = vec3f(0.46, 0.75, 0.71);
const SEA_BED = vec3f(0.74, 0.68, 0.55);
const UP = vec3f(0.0, 0.0, 1.0);
// Wavelets have their full strength this far from any shore.
const OPEN_SEA = 1.6;
const FOAM = vec3f(0.97, 0.99, 0.95);

// Those of the ripples and of the wavelets.
fn foam_phases() -> vec2f {
    return vec2f(cycles(0.11), cycles(0.07));
}

// How much of a pixel is foam, `edge` from the nearest shore or footing. Ripples are broken where `swell` is low.
// `right` is the picture's, and `phases` are from `foam_phases`.
fn foam_at(point: vec2f, edge: f32, swell: f32, pixel: f32, right: vec2f, phases: vec2f) -> f32 {
    let per_pixel = 1.0 / pixel;
    let band = saturate(0.5 - (edge - 0.055 - min(pixel, 0.06)) * per_pixel);
    let ring = abs(fract(edge * 2.9 - phases.x) - 0.5) * (1.0 / 2.9);
    let ring_width = 0.024 * ramp(0.85, 0.1, edge) * ramp(-0.16, 0.08, swell);
    let ripples = saturate(0.5 - (ring - ring_width) * per_pixel * 0.625) * saturate(ring_width * 2.0 * per_pixel);
    // Far from any shore, stray wavelets come and go. Each keeps its place and turns to the eye, as a painter's would.
    let square = floor(point * (1.0 / 1.7));
    let own = hash(square + 40.0);
    let offset = point - (square + 0.35 + 0.3 * vec2f(own, fract(own * 13.0))) * 1.7;
    let local = vec2f(dot(offset, right), dot(offset, vec2f(-right.y, right.x)));
    let rise = saturate(wave(phases.y + own * 7.0) * 3.0 - 2.0);
    let wavelet_width = 0.026 * rise * ramp(0.5, 0.1, abs(local.x)) * ramp(0.8, OPEN_SEA, edge);
    let wavelet = abs(local.y + abs(wave(local.x * 1.43 + own * 3.2)) * 0.07);
    var wavelets = saturate(0.5 - (wavelet - wavelet_width) * per_pixel) * saturate(wavelet_width * 2.0 * per_pixel);

    if WET {
        let spot = hash(floor(point * 1.6));
        let age = fract(cycles(0.8) + spot * 9.0);
        let ring = abs(length(fract(point * 1.6) - 0.35 - 0.3 * vec2f(spot, fract(spot * 7.0))) - age * 0.3) / 1.6;
        wavelets += inside(ring - 0.008, pixel) * saturate(0.016 / pixel) * (1.0 - age) * globals.weather.y * (1.0 - globals.season.z) * 1.4;
    }
    return max(band * 0.92, ripples * 0.6 + wavelets * 0.14);
}

// How far the sea mirrors a low sun's sky.
fn low_sun() -> f32 {
    return ramp(0.13, 0.32, globals.lit.r - globals.lit.b);
}

// `further` is how far beyond the camera's target it lies, as a share of the target's distance.
fn sea_lit(own: vec3f, world: vec3f, sky: f32, sun: f32, further: f32, streaks: f32) -> vec3f {
    // Teal under an orange sun would be mud. A low sun's sea mirrors the sky instead, and a night's sea its dark.
    let low = low_sun();
    let mirrored = mix(globals.sky_high.rgb, globals.sky_low.rgb * mix(vec3f(1.0), vec3f(1.24, 1.1, 1.16), low), saturate(0.2 + further * 1.3 + streaks));
    let tone = dot(own, vec3f(0.5, 0.4, 0.1));
    let lit = illuminate(own * mix(vec3f(1.0), vec3f(0.8, 1.0, 1.35), low), world, UP, sky, 0.86 + 0.14 * sun);
    return mix(lit, mirrored * (0.56 + tone * 0.6 + saturate(further) * 0.25 * low) * (0.85 + 0.15 * sun) * (1.0 - globals.weather.z * 0.35), low * min(0.62 + saturate(further), 0.92) + globals.weather.z * 0.55);
}

// The sea has no edges to ink, so `extra` holds its place on the screen.
@vertex
fn sea_vertex(packed: Packed) -> Surface {
    let vertex = unpacked(packed);
    var surface = surface_of(vertex, Cell(), place_still(vertex), vertex.normal);
    surface.extra = surface.clip;
    return surface;
}

@fragment
fn fragment(surface: Surface) -> @location(0) vec4f {
    return sea(surface, false);
}

// An underpainting has no foam. Its alpha says how near the shore is instead.
fn sea(surface: Surface, is_underpaint: bool) -> vec4f {
    let point = surface.world.xy;
    let offshore = -ground_at(point).x;
    let town = town_at(point);
    let pixel = max(length(fwidth(point)) * 0.6, 1e-4);
    let blotch = noise(point * 0.035);
    let swell = noise(point * 0.11 + vec2f(cycles(0.004), cycles(0.003)) + blotch.rg * 0.08);

    // Washes of deeper colour lie one over another, each with the edge of paint that dried.
    let depth = offshore + blotch.g * 1.2;
    let bed = min(offshore * 0.07 - 0.3, 0.02) + blotch.r * 0.8;
    let washes = inside(-bed, pixel * 0.2 + 0.012) * 0.08 + inside(0.11 - bed, pixel * 0.2 + 0.012) * 0.07;
    let deep = surface.colour.rgb * vec3f(0.6, 0.71, 0.84);
    var colour = mix(surface.colour.rgb * 0.95, deep, ramp(1.4, 5.5, depth) * (0.66 + blotch.r * 0.22) + washes * 0.8);
    colour = mix(colour, SHALLOW, ramp(1.9, 0.0, depth) * 0.7 + inside(depth - 0.95, pixel * 2.0 + 0.04) * 0.14);
    colour = mix(colour, SHALLOW, ramp(TOWN_REACH, 0.0, town.x + blotch.g * 0.3 + 0.1) * 0.3);
    // Toward the eye one looks down into the sea, and its dark frames the town.
    let away = distance(surface.world, globals.eye.xyz);
    let further = select(away / globals.up.w - 1.0, (away - 3.0) / 30.0, ON_FOOT);
    colour = mix(colour, deep * vec3f(0.56, 0.68, 0.78), ramp(0.05, -0.2, further) * ramp(0.0, 2.2, depth) * ramp(0.0, 1.2, town.x) * 0.9);
    colour = deepen(colour, swell.r * 0.04 + swell.a * 0.04 * ramp(0.03, 0.01, pixel));

    if REFLECTIONS {
        let waver = vec2f(wave(dot(point, globals.up.xy) * 3.5 + cycles(0.3) + swell.g * 2.23) * 0.026 * ramp(0.05, 0.025, pixel) + swell.g * 0.06, swell.r * 0.06);
        // The image is drawn out downward, as a wet brush would leave it.
        let place = (surface.clip.xy + waver * 0.6 / globals.right.w) * globals.screen.zw;
        let smear = vec2f(0.5, 1.2) * globals.screen.zw;
        let image = textureSampleLevel(mirror, mirror_sampler, place + smear, 0.0) + textureSampleLevel(mirror, mirror_sampler, place - smear, 0.0);
        let strength = 0.56 + 0.04 * wave(dot(point, globals.up.xy) * 4.93 + swell.r * 3.2) * ramp(0.04, 0.02, pixel);
        // The sea lends it its own colour, or a yellow wall would lie there as mud.
        let seen = mix(image.rgb, dot(image.rgb, vec3f(0.35, 0.5, 0.15)) * vec3f(0.72, 1.04, 1.1), 0.35);
        colour += (seen * 0.6 - colour * image.a * 0.62) * strength;
    }

    let lapping = wave(cycles(0.14) + blotch.g * 2.55) * 0.045;
    let shore = offshore + lapping - 0.03;
    let from_town = town.x - 0.11 + ramp(0.85, 1.0, town.x / TOWN_REACH) * 3.0;
    let edge = min(shore, from_town) + swell.r * 0.1;
    let foam = select(foam_at(point, edge, swell.r, pixel, globals.right.xy, foam_phases()), 0.0, is_underpaint);
    // Over the last of the beach it is clear enough to show the sand.
    let opacity = mix(0.55, 1.0, ramp(0.0, 0.45, offshore));
    colour = select(colour, mix(SEA_BED, colour, opacity), is_underpaint);

    // At the rim the sea runs thin and pale over the edge.
    let brim = ramp(0.95, 1.02, surface.uv.x + swell.g * 0.03) * 0.25 + ramp(0.995, 1.0, surface.uv.x + swell.g * 0.02) * ramp(1.7, 1.0, surface.uv.x) * 0.4;
    colour = mix(mix(colour, SHALLOW, brim), FOAM, foam);

    // Shadows lie faintly on the sea, and the lower tiers spare their textures.
    var sun = 1.0;
    if UPPER_TIER {
        sun = unshadowed(ROUGH_TAPS, surface.in_shadow_map, swell.gr * 5.0) * unclouded(surface.world);
    }
    colour = sea_lit(colour, surface.world, sky_over(surface.world, UP), sun, further, swell.b * 0.3 + blotch.r * 0.4);
    // Far off it melts into the sky, except around what stands in it.
    let to_rim = ramp(RIM * 0.55, RIM * 0.97, length(point)) * ramp(0.0, 0.22, further) * ramp(0.0, 1.5, offshore) * ramp(0.4, 1.1, town.x);
    // Seen from low down, it starts to do so at the town, and has all but gone before the rim.
    let low_down = ramp(0.8, 0.95, globals.up.z) * closeness() * ramp(0.0, 1.5, offshore);
    let glancing = 1.0 - 1.0 / (1.0 + max(further + 0.1, 0.0) * 1.6);
    let gradual = max(ramp(0.05, 1.3, further) * 0.6, ramp(0.0, 0.56, glancing) * low_down);
    let from_street = max(ramp(1.0, 15.0, away), ramp(RIM * 0.9, RIM, length(point)) * ramp(1.0, 5.0, away)) * ramp(0.0, 0.6, offshore);
    let melted = select(mix(gradual, 1.0, to_rim * closeness()), from_street, ON_FOOT);
    if melted > 0.0 {
        colour = mix(colour, air(place_in_sky(surface.extra.xy / surface.extra.w)).rgb, melted);
    }
    // Lit windows lie on the water in broken strokes.
    let strokes = ramp(0.0, 0.25, wave(dot(point, globals.up.xy) * select(5.4, min(5.4, 0.056 / globals.right.w), is_underpaint) + swell.g * 3.5 + cycles(0.2)) * 0.2 + swell.a * 0.3 + swell.g);
    colour = mix(colour, LAMPLIGHT, globals.lit.w * ramp(1.1, 0.1, town.x) * (0.08 + strokes * 0.45));
    if is_underpaint {
        // Only on a beach does it fall below `DRY`.
        return vec4f(colour, nearness_of(min(min(shore, shore * 3.0), max(from_town + swell.r * 0.1, DRY * 0.4))));
    }
    return vec4f(colour, inside(-shore, pixel) * max(foam / 0.92, opacity));
}
