// A town so far off that its patterns are finer than a pixel. Colours are worked out at the corners of each face,
// in sun and in shade, and a pixel only chooses between them.

struct Distant {
    @builtin(position) clip: vec4f,
    @location(0) sunny: vec3f,
    @location(1) shady: vec3f,
    @location(2) in_shadow_map: vec3f,
    @location(3) edges: vec4f,
}

fn distant(vertex: Vertex, world: vec3f, colour: vec3f, sky: f32, lamplight: f32) -> Distant {
    let normal = vertex.normal.xyz;
    let sunny = lamplit(vec4f(illuminate(colour, world, normal, sky, 1.0, vec4f(0.0)), 1.0), colour, lamplight);
    let shady = lamplit(vec4f(illuminate(colour, world, normal, sky, 0.0, vec4f(0.0)), 1.0), colour, lamplight);
    let seen = in_shadow_map(world, normal);
    // The rock under the sea reaches past the shadow map, and lies in the sun.
    let depth = select(seen.z, 0.0, world.z < -0.2);
    return Distant(clip(world), sunny.rgb, shady.rgb, vec3f(seen.xy, depth), vec4f(vertex.extra) / FIXED_POINT / globals.right.w);
}

@vertex
fn masonry(vertex: Vertex) -> Distant {
    let cell = cell_of(vertex);
    let world = place_solid(vertex, cell);
    let kind = kind_of(vertex);
    let is_roof = f32(kind == TILES || kind == PAVING);
    let is_wall = f32(kind >= UNDER_EAVES || kind == BRICK || kind == PLANKS || kind == STONE || kind == TIMBERED);
    let own = hash(floor(world.xy * 2.0) + 40.0);
    var colour = mix(vertex.colour.rgb + is_roof * vec3f(0.02, 0.035, 0.035), MOSS, is_roof * cell.moss * ramp(0.55, 1.0, own) * 0.7);
    colour = mix(colour, SNOW, (is_roof + f32(kind == ROCK) * saturate(vertex.normal.z * 2.0 - 1.0)) * snow_cover(0.1) * mix(0.2, 0.9, ramp(0.0, 2.5, f32(vertex.uv.y) / FIXED_POINT + f32(kind != TILES) * 2.0)));
    return distant(vertex, world, deepen(colour, is_wall * 0.06 + is_roof * 0.05), vertex.normal.w, is_wall * (ramp(1.7, 0.1, world.z) * 0.75 + 0.12));
}

@vertex
fn land(vertex: Vertex) -> Distant {
    let world = vertex.position;
    let town = town_at(world.xy);
    let blotch = blotches(world);
    return distant(vertex, world, ground_colour(ground_at(world.xy), town, blotch, vec2f(0.0)), open_sky(town), street_light(town, blotch));
}

@fragment
fn face(distant: Distant) -> @location(0) vec4f {
    let sun = textureSampleCompareLevel(shadow_map, shadow_sampler, distant.in_shadow_map.xy, distant.in_shadow_map.z);
    let to_crease = min(min(distant.edges.x, distant.edges.y), min(distant.edges.z, distant.edges.w));
    return vec4f(deepen(mix(distant.shady, distant.sunny, sun), saturate(1.0 - to_crease * 0.8) * 0.36), 1.0);
}
