// Sprites for the low tiers. They are lit at their corners, which are far fewer than their pixels.

struct Sprig {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) colour: vec3f,
    @location(2) green: vec3f,
}

fn sprig(vertex: Vertex, world: vec3f, corner: vec2f, colour: vec3f, normal: vec3f, sun: f32) -> Sprig {
    let sky = vertex.normal.w * sky_over(world, normal);
    return Sprig(
        clip(world),
        sheet_uv(tile_of(vertex), corner),
        illuminate(colour, world, normal, sky, 0.17 + 0.83 * sun, vec4f(0.0)),
        illuminate(LEAF_GREEN, world, normal, sky, 0.17 + 0.83 * sun, vec4f(0.0)),
    );
}

@vertex
fn flat_sprig(vertex: Vertex) -> Sprig {
    let sprite = place_sprite(vertex, cell_of(vertex));
    // From afar the culler leaves out two sprigs of ivy in three, and the rest spread to fill the gaps.
    let is_thinned = kind_of(vertex) == IVY_TILE && FRUGAL && globals.right.w > AFAR;
    let world = mix(vertex.position, sprite.world, select(1.0, 1.6, is_thinned));
    return sprig(vertex, world, sprite.corner, in_season(vertex), vertex.normal.xyz, sunlight(world, vertex.normal.xyz, vec2f(0.0)));
}

@vertex
fn round_sprig(vertex: Vertex) -> Sprig {
    is_scenery = true;
    let sprite = place_sprite(vertex, cell_of(vertex));
    let toward_eye = cross(globals.right.xyz, globals.up.xyz);
    let own = globals.right.xyz * sprite.corner.x + globals.up.xyz * sprite.corner.y + toward_eye * 0.8;
    let normal = normalize(own * 0.8 + vertex.normal.xyz * 0.7);
    let sun = sunlight(sprite.centre + globals.toward_sun.xyz * (sprite.radius * 1.5 + 0.05), normal, vec2f(0.0));
    let snow = snow_cover(sprite.corner.y) * step(1e-3, sprite.radius) * 0.7;
    // Without a bulge of its own it stands forward, so that the ground does not cut it in half.
    let world = sprite.world + toward_eye * sprite.radius * 0.5;
    return sprig(vertex, world, sprite.corner, mix(in_season(vertex), SNOW, snow), normal, sun);
}

fn cut_out(sprig: Sprig, texel: vec4f) -> vec4f {
    if texel.a < 0.42 {
        discard;
    }
    return vec4f(deepen(mix(sprig.green, sprig.colour, texel.b), (0.5 - texel.r) * 1.7), 1.0);
}

@fragment
fn cut_sprig(sprig: Sprig) -> @location(0) vec4f {
    return cut_out(sprig, textureSample(sheet, repeating, sprig.uv));
}

// From afar a sprite is no larger than its tile at this level, so one texel does as well as a blend of four.
fn coarse_texel(uv: vec2f, level: i32) -> vec4f {
    return textureLoad(sheet, vec2u(uv * vec2f(textureDimensions(sheet, level))), level);
}

@fragment
fn far_crown(sprig: Sprig) -> @location(0) vec4f {
    return cut_out(sprig, coarse_texel(sprig.uv, 4));
}

@fragment
fn far_leaf(sprig: Sprig) -> @location(0) vec4f {
    return cut_out(sprig, coarse_texel(sprig.uv, 5));
}
