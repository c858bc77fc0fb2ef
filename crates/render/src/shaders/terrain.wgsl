// The land, painted from the ground map so that no cell shows.

const SAND = vec3f(0.95, 0.89, 0.74);
const WET_SAND = vec3f(0.85, 0.79, 0.62);
const COBBLES = vec3f(0.88, 0.82, 0.72);

// `stone` is the cobble here, as `bond` gives it.
fn ground_colour(ground: vec4f, town: vec4f, blotch: vec4f, stone: vec2f) -> vec3f {
    let pixel = globals.right.w;
    let ragged = blotch.g * 0.3 + blotch.a * 0.07 * ramp(0.04, 0.015, pixel);

    var colour = mix(WET_SAND, SAND, ramp(0.12, 0.3, ground.x + blotch.g * 0.2));
    colour = mix(colour, vec3f(0.76, 0.72, 0.66), ramp(0.25, 0.5, ground.w + ragged));

    // Two washes of green, the second with the hard edge of paint that dried.
    let second = ramp(0.02, 0.02 + pixel * 0.7 + 0.01, blotch.r + blotch.g * 0.35);
    var grass = mix(vec3f(0.72, 0.8, 0.5), vec3f(0.59, 0.74, 0.46), second * 0.25 + ramp(-0.25, 0.25, blotch.r) * 0.4 + ramp(1.0, 4.0, ground.x) * 0.35);
    grass = mix(grass, vec3f(0.44, 0.6, 0.38), ramp(0.1, 0.8, ground.z));
    grass = mix(grass, grass * vec3f(1.0, 1.04, 0.98) + vec3f(0.01, 0.01, 0.0), globals.season.x);
    grass = mix(grass, grass * vec3f(1.2, 0.97, 0.88), globals.season.y * (0.65 + blotch.r));
    grass = mix(grass, grass * vec3f(0.85, 0.8, 0.9) + vec3f(0.12, 0.15, 0.2), globals.season.z);
    let turf = min(ground.y - 0.42, ground.x * 0.9 - 0.3) + ragged;
    grass = deepen(grass, ramp(0.12, 0.0, turf) * 0.16);
    colour = mix(deepen(colour, ramp(-0.1, 0.0, turf) * 0.12), grass, inside(-turf, pixel * 1.5));

    let drift = min(0.09 + blotch.r * 0.8 + blotch.g * 0.25 + blotch.a * 0.03, turf * 0.6 - 0.05);
    colour = mix(colour, deepen(SNOW, ramp(0.06, 0.0, drift) * 0.07), snow_cover(drift));

    let lane = town.w - 0.56 + ragged * 0.5;
    let gravel = deepen(vec3f(0.92, 0.82, 0.65), ramp(0.14, 0.0, lane) * 0.2 + blotch.a * 0.12);
    colour = mix(colour, gravel, inside(-lane, pixel * 3.0));

    // Cobbles spread from each house, and run together between houses into streets.
    let worn = min(town.z + town.w * 0.2 - 0.36, ground.x - 0.22) + stone.x * 0.12 + blotch.g * 0.15;
    let paving = deepen(COBBLES, stone.x * 0.22 + stone.y * 0.22 + ramp(0.04, 0.0, worn) * 0.15);
    return mix(colour, paving, inside(-worn, pixel * 1.5));
}

fn open_sky(town: vec4f) -> f32 {
    return 1.0 - min(town.y, 0.8) * 0.65 - ramp(0.16, 0.02, town.x) * 0.16;
}

fn street_light(town: vec4f, blotch: vec4f) -> f32 {
    return ramp(1.1, 0.0, town.x) * (0.8 + blotch.g * 1.2) + town.w * 0.3;
}

@fragment
fn fragment(surface: Surface) -> @location(0) vec4f {
    let point = surface.world.xy;
    let town = town_at(point);
    let blotch = blotches(surface.world);
    let skewed = vec2f(point.x * 0.8 + point.y * 0.6, point.y * 0.8 - point.x * 0.6) + blotch.rg * 0.22;
    let colour = ground_colour(ground_at(point), town, blotch, bond(skewed / vec2f(0.15, 0.11), vec2f(0.05, 0.07), 0.0));
    let normal = normalize(surface.normal.xyz);
    let sun = sunlight(surface.world, normal, blotch.ga * 1.5);
    let lit = illuminate(wash(colour, blotch * 0.6), surface.world, normal, open_sky(town), sun, blotch);
    return lamplit(vec4f(lit, 1.0), colour, street_light(town, blotch));
}
