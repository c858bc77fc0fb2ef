// What the time of year does to plants.

const BARK = vec3f(0.5, 0.4, 0.42);

// A number that a whole tree shares, or a stretch of ivy.
fn plant_number(vertex: Vertex) -> f32 {
    return hash(floor(vertex.position.xy * select(9.0, 0.9, kind_of(vertex) == IVY_TILE)));
}

// Trees drop their leaves one after another as the winter comes.
fn is_bare(vertex: Vertex) -> bool {
    return vertex.motion == TREE && kind_of(vertex) < NEEDLES_TILE && globals.season.z > 0.25 + 0.4 * plant_number(vertex);
}

fn tile_of(vertex: Vertex) -> u32 {
    return select(kind_of(vertex), TWIGS_TILE, is_bare(vertex));
}

// A plant's colour at this time of year. Pines and ivy stay green, apart from some creeper that reddens.
fn in_season(vertex: Vertex) -> vec3f {
    let tile = kind_of(vertex);
    let colour = vertex.colour.rgb;
    let own = plant_number(vertex);
    let turned = mix(vec3f(0.95, 0.8, 0.38), vec3f(0.85, 0.47, 0.33), own * own) * (0.62 + colour.g * 0.5);
    var season = globals.season.xyz;
    if tile == IVY_TILE {
        return mix(colour, turned, season.y * step(0.6, own) * 0.85);
    }
    if tile == GRASS_TILE {
        return mix(colour, vec3f(0.82, 0.76, 0.55), (season.y + season.z) * 0.7);
    }
    season *= f32(tile < NEEDLES_TILE);
    if vertex.motion != TREE {
        let dormant = vec3f(0.56, 0.66, 0.56) * (0.6 + colour.g * 0.5);
        return mix(mix(colour, turned, season.y * 0.6), dormant, season.z);
    }
    // Fruit trees blossom and turn crimson, oaks turn russet, and birches and poplars gold.
    let blossom = mix(vec3f(1.0, 0.93, 0.9), vec3f(0.98, 0.7, 0.78), ramp(0.1, 0.5, own));
    let young = select(colour * vec3f(1.4, 1.25, 0.98), blossom, tile == FINE_TILE || (tile == LOBED_TILE && own > 0.85));
    let gold = mix(vec3f(0.98, 0.82, 0.34), vec3f(0.94, 0.66, 0.28), own);
    let russet = mix(vec3f(0.95, 0.62, 0.28), vec3f(0.84, 0.48, 0.27), own);
    let ripe = select(select(gold, russet, tile == LOBED_TILE), vec3f(0.86, 0.4, 0.32), tile == FINE_TILE) * (0.68 + colour.g * 0.5);
    // No tree is half in blossom: each has its own day.
    let in_spring = ramp(0.0, 0.12, season.x - 0.3 - own * 0.3);
    return select(mix(mix(colour, young, in_spring), ripe, saturate(season.y * 1.3 - own * 0.3 + season.z * 2.0)), BARK, is_bare(vertex));
}
