// The land, painted from the ground map so that no cell shows, and the paving that is laid over it.

const SAND = vec3f(0.89, 0.82, 0.66);
const WET_SAND = vec3f(0.74, 0.68, 0.55);
const COBBLES = vec3f(0.58, 0.53, 0.5);

// High ground has no beach, however near the sea is, and its turf runs right to the brink.
fn ground_under(world: vec3f) -> vec4f {
    let ground = ground_at(world.xy);
    return mix(ground, vec4f(max(ground.x, 1.0), saturate(ground.y * 2.4), ground.zw), ramp(0.3, 0.55, world.z));
}

// `uv` runs from 0 to 1 over the cell, so a square's pattern bends with the grid.
fn paving_colour(surface: Surface, blotch: vec4f, stone: vec2f) -> vec3f {
    let pixel = globals.right.w * 1.5;
    let from_middle = abs(surface.uv - 0.5);
    let bands = min(0.46 - max(from_middle.x, from_middle.y), abs(from_middle.x + from_middle.y - 0.24) - 0.035);
    let inlay = inside(bands, pixel) * f32(u32(surface.colour.a) == INLAY);
    let laid = deepen(mix(surface.colour.rgb, vec3f(0.76, 0.71, 0.68), inlay * 0.65), (stone.x * 0.24 + stone.y * 0.3) * (1.0 - inlay));
    let mossy = mix(laid, MOSS, stone.y * surface.growth.y * ramp(0.0, 0.15, blotch.g) * 0.8);
    return mix(mossy, SNOW, snow_cover(blotch.r * 0.8 + blotch.g * 0.3 - stone.y * 0.2 - 0.03) * 0.85);
}

// `stone` is the cobble here, as `bond` gives it.
fn ground_colour(ground: vec4f, town: vec4f, blotch: vec4f, stone: vec2f) -> vec3f {
    let pixel = globals.right.w;
    let ragged = blotch.g * 0.3 + blotch.a * 0.07 * ramp(0.04, 0.015, pixel);

    var colour = mix(WET_SAND, SAND, ramp(0.12, 0.3, ground.x + blotch.g * 0.2));
    colour = mix(colour, vec3f(0.62, 0.58, 0.56), ramp(0.25, 0.5, ground.w + ragged));

    // Two washes of green, the second with the hard edge of paint that dried.
    let second = ramp(0.02, 0.02 + pixel * 0.7 + 0.01, blotch.r + blotch.g * 0.35);
    var grass = mix(vec3f(0.45, 0.59, 0.36), vec3f(0.28, 0.48, 0.36), second * 0.3 + blotch.b * 0.25 + ramp(-0.25, 0.25, blotch.r) * 0.4 + ramp(1.0, 4.0, ground.x) * 0.35);
    // Open meadow is sunny. It deepens toward a house, which then stands out from it.
    grass += vec3f(0.13, 0.12, 0.04) * ramp(0.3, TOWN_REACH, town.x);
    grass = mix(grass, vec3f(0.21, 0.39, 0.33), ramp(0.1, 0.8, ground.z));
    grass = mix(grass, grass * vec3f(1.12, 1.12, 0.98) + vec3f(0.01, 0.01, 0.0), globals.season.x);
    grass = mix(grass, grass * vec3f(1.42, 1.02, 0.86), globals.season.y * (0.65 + blotch.r));
    grass = mix(grass, grass * vec3f(0.85, 0.8, 0.9) + vec3f(0.12, 0.15, 0.2), globals.season.z);
    let turf = min(ground.y - 0.42, ground.x * 0.9 - 0.3) + ragged;
    grass = deepen(grass, ramp(0.12, 0.0, turf) * 0.16);
    colour = mix(deepen(colour, ramp(-0.1, 0.0, turf) * 0.12), grass, inside(-turf, pixel * 1.5));

    let drift = min(0.09 + blotch.r * 0.8 + blotch.g * 0.25 + blotch.a * 0.03, turf * 0.6 - 0.05);
    colour = mix(colour, deepen(SNOW, ramp(0.06, 0.0, drift) * 0.07), snow_cover(drift));

    let lane = town.w - 0.56 + ragged * 0.5;
    let gravel = deepen(vec3f(0.8, 0.7, 0.55), ramp(0.14, 0.0, lane) * 0.2 + blotch.a * 0.12);
    colour = mix(colour, gravel, inside(-lane, pixel * 3.0));

    // Cobbles spread from each house, and run together between houses into streets.
    let worn = min(town.z + town.w * 0.2 - 0.36, ground.x - 0.22) + stone.x * 0.12 + blotch.g * 0.15;
    let paving = deepen(COBBLES, stone.x * 0.22 + stone.y * 0.22 + ramp(0.04, 0.0, worn) * 0.15);
    return mix(colour, paving, inside(-worn, pixel * 1.5));
}

fn open_sky(town: vec4f) -> f32 {
    return 1.0 - ramp(0.45, 0.0, town.x) * 0.4;
}

fn street_light(town: vec4f, blotch: vec4f) -> f32 {
    return ramp(1.1, 0.0, town.x) * saturate(0.65 + blotch.r * 3.0) + town.w * 0.3;
}

// The land never moves.
@vertex
fn terrain_vertex(packed: Packed) -> Surface {
    let vertex = unpacked(packed);
    is_scenery = kind_of(vertex) < SETTS;
    return surface_of(vertex, cell_of(vertex), vertex.position, vertex.normal);
}

@fragment
fn fragment(surface: Surface) -> @location(0) vec4f {
    let point = surface.world.xy;
    let town = town_at(point);
    let blotch = blotches(surface.world);
    let skewed = vec2f(point.x * 0.8 + point.y * 0.6, point.y * 0.8 - point.x * 0.6) + blotch.rg * 0.22;
    let material = u32(surface.colour.a);
    is_scenery = material < SETTS;
    let is_flagged = material > SETTS;
    let stone = bond(select(skewed / vec2f(0.15, 0.11), surface.uv * vec2f(4.0, 6.0), is_flagged), select(vec2f(0.05, 0.07), vec2f(0.022, 0.033), is_flagged), 0.0);
    let colour = select(ground_colour(ground_under(surface.world), town, blotch, stone), paving_colour(surface, blotch, stone), material >= SETTS);
    let normal = normalize(surface.normal.xyz);
    let sun = sun_on(surface, SHADOW_TAPS, blotch.ga * 1.5);
    let lit = lit_surface(surface, wash(colour, blotch * 0.6), normal, open_sky(town) * surface.normal.w, sun, blotch);
    return lamplit(lit, colour, street_light(town, blotch));
}
