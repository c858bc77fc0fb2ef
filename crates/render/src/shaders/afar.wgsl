// A town so far off that its patterns are finer than a pixel. Colours are worked out at the corners of each face,
// in sun and in shade, and a pixel only chooses between them.

struct Distant {
    @builtin(position) clip: vec4f,
    @location(0) sunny: vec4f,
    @location(1) shady: vec3f,
    @location(2) in_shadow_map: vec3f,
    @location(3) edges: vec4f,
    // What snow multiplies the colour by. It lies where the last lane is above zero.
    @location(4) snow: vec4f,
}

fn distant(vertex: Vertex, world: vec3f, colour: vec3f, sky: f32, lamplight: f32, snow_depth: f32) -> Distant {
    let normal = vertex.normal.xyz;
    let open = sky * sky_over(world, normal);
    let sunny = lamplit(vec4f(illuminate(colour, world, normal, open, 1.0, vec4f(0.0)), 1.0), colour, lamplight);
    let shady = lamplit(vec4f(illuminate(colour, world, normal, open, 0.0, vec4f(0.0)), 1.0), colour, lamplight);
    let seen = in_shadow_map(world, normal);
    // The rock under the sea reaches past the shadow map, and lies in the sun.
    let depth = select(seen.z, 0.0, world.z < -0.2);
    // Roofs have the strongest line. Any other edge is drawn as if it lay a little further off.
    let faintness = select(0.3, 0.0, kind_of(vertex) == TILES || (kind_of(vertex) == PLAIN && vertex.tag.z == SHELL));
    return Distant(clip(world), vec4f(sunny.rgb, alpha_at(world)), shady.rgb, vec3f(seen.xy, depth), vec4f(vertex.extra) / FIXED_POINT / globals.right.w + faintness, vec4f(SNOW / (colour + vec3f(0.03, 0.03, 0.035)), snow_depth));
}

@vertex
fn masonry(vertex: Vertex) -> Distant {
    let cell = cell_of(vertex);
    let world = place_solid(vertex, cell);
    let kind = kind_of(vertex);
    is_scenery = kind == ROCK;
    is_fired = kind == TILES;
    let is_roof = f32(kind == TILES || kind == PAVING || kind == THATCH);
    let is_wall = f32(kind >= PARTY_WALL || kind == BRICK || kind == PLANKS || kind == STONE || kind == TIMBERED);
    let own = hash(floor(world.xy * 2.0) + 40.0);
    let colour = mix(vertex.colour.rgb, MOSS, is_roof * cell.moss * ramp(0.55, 1.0, own) * 0.7);
    let rows_up = select(2.0, f32(vertex.uv.y) / FIXED_POINT, kind == TILES || kind == THATCH);
    let takes_snow = is_roof + f32(kind == ROCK && vertex.normal.z > 0.7);
    let snow_depth = (rows_up - 1.3 - (1.0 - globals.season.z) * 4.4) * takes_snow * step(0.01, globals.season.z);
    return distant(vertex, world, deepen(colour, is_wall * 0.06 + is_roof * 0.05), vertex.normal.w, is_wall * (ramp(1.7, 0.1, abs(f32(vertex.uv.y) / FIXED_POINT + BASE)) * 0.75 + 0.12), snow_depth);
}

@vertex
fn land(vertex: Vertex) -> Distant {
    let world = vertex.position;
    is_scenery = kind_of(vertex) < SETTS;
    let town = town_at(world.xy);
    let blotch = blotches(world);
    let colour = select(ground_colour(ground_under(world), town, blotch, vec2f(0.0)), vertex.colour.rgb, kind_of(vertex) >= SETTS);
    return distant(vertex, world, colour, open_sky(town), street_light(town, blotch), 0.0);
}

@fragment
fn face(distant: Distant) -> @location(0) vec4f {
    let sun = textureSampleCompareLevel(shadow_map, shadow_sampler, distant.in_shadow_map.xy, distant.in_shadow_map.z);
    let to_crease = min(min(distant.edges.x, distant.edges.y), min(distant.edges.z, distant.edges.w));
    let lit = mix(distant.shady, distant.sunny.rgb, sun) * mix(vec3f(1.0), distant.snow.rgb, saturate(distant.snow.a * 2.0));
    return vec4f(lit * mix(vec3f(1.0), vec3f(0.3, 0.3, 0.52), saturate(1.0 - to_crease * 0.8)), distant.sunny.a);
}
