// Faces too narrow or too far off to show a pattern. Colours are worked out at the corners of each, in sun and in shade,
// and a pixel only chooses between them.

struct Distant {
    @builtin(position) clip: vec4f,
    @location(0) sunny: vec4f,
    @location(1) shady: vec3f,
    @location(2) in_shadow_map: vec3f,
    // How much ink each edge gives, where this is above zero.
    @location(3) ink: vec4f,
    // What snow or a cornice multiplies the colour by. It lies where the last lane is above zero.
    @location(4) pale: vec4f,
}

fn distant(vertex: Vertex, world: vec3f, colour: vec3f, sky: f32, lamplight: f32, paleness: f32, pen: vec4f) -> Distant {
    let normal = vertex.normal.xyz;
    let open = sky * sky_over(world, normal);
    let sunny = lamplit(vec4f(illuminate(colour, world, normal, open, 1.0), 1.0), colour, lamplight);
    let shady = lamplit(vec4f(illuminate(colour, world, normal, open, 0.0), 1.0), colour, lamplight);
    let seen = in_shadow_map(world, normal);
    // The rock under the sea reaches past the shadow map, and lies in the sun.
    let depth = select(seen.z, 0.0, world.z < -0.2);
    let ink = pen * (1.25 - vertex.extra / pixel_on(world));
    return Distant(clip(world), vec4f(sunny.rgb, alpha_at(world)), shady.rgb, vec3f(seen.xy, depth), ink, vec4f(SNOW / (colour + vec3f(0.03, 0.03, 0.035)), paleness));
}

@vertex
fn masonry(packed: Packed) -> Distant {
    let vertex = unpacked(packed);
    let cell = cell_of(vertex);
    // A sketch is given the figures with the trim, and does without them.
    let world = place_solid(vertex, cell) * f32(vertex.motion != FIGURE);
    let kind = kind_of(vertex);
    is_scenery = kind == ROCK;
    is_fired = vertex.is_on_roof;
    let is_roof = f32(kind == TILES || kind == PAVING || kind == THATCH);
    let is_wall = f32(kind >= PARTY_WALL || kind == BRICK || kind == PLANKS || kind == STONE || kind == TIMBERED);
    let own = hash(floor(world.xy * 2.0) + 40.0);
    var colour = mix(vertex.colour.rgb, MOSS, is_roof * cell.moss * ramp(0.55, 1.0, own) * 0.7);
    let rows_up = select(2.0, vertex.uv.y, kind == TILES || kind == THATCH);
    let takes_snow = is_roof + f32(kind == ROCK && vertex.normal.z > 0.7);
    let snow_depth = (rows_up - 1.3 - (1.0 - globals.season.z) * 4.4) * takes_snow * step(0.01, globals.season.z);
    let cornice = (0.085 - vertex.extra.z) / globals.right.w * 0.5 + 0.25;
    // As from near by, the boards and caps of a roof are its line.
    let is_edging = f32(vertex.is_on_roof) * (1.0 - is_roof) * ramp(0.015, 0.035, globals.right.w) * ink_strength(world);
    colour = mix(deepen(colour, is_wall * 0.04 + is_roof * 0.05), ink_on(colour), is_edging * select(0.65, 0.35, kind == ROUND));
    let on_wall = vec4f(0.45, 0.5, select(0.55, 0.0, kind >= UNDER_EAVES), select(0.5, 0.85, (kind & PARTY_WALL) != 0u));
    let pen = select(vec4f(select(0.5, 0.7, vertex.is_on_roof)), on_wall, is_wall > 0.0);
    let sky = vertex.normal.w * (1.0 - is_wall * 0.12 * ramp(0.55, -0.1, vertex.uv.y));
    let lamplight = is_wall * (ramp(1.7, 0.1, abs(vertex.uv.y + BASE)) * 0.75 + 0.12);
    var lit = distant(vertex, world, colour, sky, lamplight, select(snow_depth, cornice, kind >= UNDER_EAVES), pen);
    if kind == LAMP {
        lit.sunny = vec4f(colour, lit.sunny.a);
        lit.shady = colour;
    }
    return lit;
}

@vertex
fn land(packed: Packed) -> Distant {
    let vertex = unpacked(packed);
    let world = vertex.position;
    is_scenery = kind_of(vertex) < SETTS;
    let town = town_at(world.xy);
    let blotch = blotches(world);
    let colour = select(ground_colour(ground_under(world), town, blotch, vec2f(0.0)), vertex.colour.rgb, kind_of(vertex) >= SETTS);
    return distant(vertex, world, colour, open_sky(town), street_light(town, blotch), 0.0, vec4f(0.0));
}

@fragment
fn face(distant: Distant) -> @location(0) vec4f {
    let sun = textureSampleCompareLevel(shadow_map, shadow_sampler, distant.in_shadow_map.xy, distant.in_shadow_map.z);
    let ink = max(max(distant.ink.x, distant.ink.y), max(distant.ink.z, distant.ink.w));
    let lit = mix(distant.shady, distant.sunny.rgb, sun) * mix(vec3f(1.0), distant.pale.rgb, saturate(distant.pale.a * 2.0));
    return vec4f(lit * mix(vec3f(1.0), vec3f(0.3, 0.3, 0.52), saturate(ink)), distant.sunny.a);
}

// A roof from some way off, on which only the rows of tiles and the patches of moss can be made out.
struct Tiles {
    @builtin(position) clip: vec4f,
    @location(0) sunny: vec4f,
    // a: the row
    @location(1) shady: vec4f,
    // w: how damp it is
    @location(2) in_shadow_map: vec4f,
    // What moss or snow multiplies the colour by, then how much of a ruled line a row has.
    @location(3) cover: vec4f,
    @location(4) in_noise: vec2f,
}

@vertex
fn tiles_vertex(packed: Packed) -> Tiles {
    let vertex = unpacked(packed);
    let cell = cell_of(vertex);
    let world = place_solid(vertex, cell);
    is_fired = true;
    let colour = deepen(vertex.colour.rgb, -0.1);
    let lit = distant(vertex, world, colour, vertex.normal.w, 0.0, 0.0, vec4f(0.0));
    // Snow keeps to the upper rows, and hides the moss.
    let is_snowy = globals.season.z > 0.5;
    let damp = select(select(-1.0, vertex.normal.y * 0.06 - 0.41 + cell.moss * 0.26, cell.moss > 0.02), vertex.uv.y * 0.3 - 0.42 - (1.0 - globals.season.z) * 1.4, is_snowy);
    let cover = select(MOSS * 0.88, SNOW, is_snowy) / (colour + 0.04);
    return Tiles(lit.clip, lit.sunny, vec4f(lit.shady, vertex.uv.y), vec4f(lit.in_shadow_map, damp), vec4f(cover, select(0.36, 0.1, kind_of(vertex) != TILES)), place_in_noise(world));
}

@fragment
fn tiles(roof: Tiles) -> @location(0) vec4f {
    let sun = textureSampleCompareLevel(shadow_map, shadow_sampler, roof.in_shadow_map.xy, roof.in_shadow_map.z);
    let blotch = noise(roof.in_noise);
    let pixel = fwidth(roof.shady.a) + 1e-5;
    let to_line = abs(fract(roof.shady.a * 0.5 + vec2f(0.5, 0.0)) - 0.5) * (2.0 / pixel);
    let ruled = dot(saturate(1.0 - to_line), saturate(vec2f(3.0, 4.6) - pixel * vec2f(3.3, 10.0))) * roof.cover.a;
    let covered = saturate((blotch.g * 0.9 + blotch.r * 0.5 + blotch.a * 0.1 + roof.in_shadow_map.w) * 14.0);
    let lit = mix(roof.shady.rgb, roof.sunny.rgb, sun) * mix(1.0 - (ruled + blotch.r * 0.2) * vec3f(0.62, 0.9, 0.85), roof.cover.rgb, covered);
    return vec4f(lit, roof.sunny.a);
}
