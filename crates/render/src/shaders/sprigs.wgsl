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
        illuminate(colour, world, normal, sky, 0.17 + 0.83 * sun),
        illuminate(LEAF_GREEN, world, normal, sky, 0.17 + 0.83 * sun),
    );
}

@vertex
fn flat_sprig(packed: Packed) -> Sprig {
    let vertex = unpacked(packed);
    let sprite = place_sprite(vertex, cell_of(vertex));
    // From some way off the culler leaves out two sprigs of ivy in three, and the rest spread to fill the gaps.
    let is_thinned = kind_of(vertex) == IVY_TILE && FRUGAL && globals.right.w >= MIDDLE;
    let world = mix(vertex.position, sprite.world, select(1.0, 1.6, is_thinned));
    return sprig(vertex, world, sprite.corner, in_season(vertex), vertex.normal.xyz, sunlight(world, vertex.normal.xyz));
}

@vertex
fn round_sprig(packed: Packed) -> Sprig {
    let vertex = unpacked(packed);
    is_scenery = true;
    let sprite = place_sprite(vertex, cell_of(vertex));
    let toward_eye = cross(globals.right.xyz, globals.up.xyz);
    let own = globals.right.xyz * sprite.corner.x + globals.up.xyz * sprite.corner.y + toward_eye * 0.8;
    let normal = normalize(own * 0.8 + vertex.normal.xyz * 0.7);
    let sun = sunlight(sprite.centre + globals.toward_sun.xyz * (sprite.radius * 1.5 + 0.05), normal);
    let snow = snow_cover(sprite.corner.y) * step(1e-3, sprite.radius) * 0.7;
    // Without a bulge of its own it stands forward, so that the ground does not cut it in half.
    let world = sprite.world + toward_eye * sprite.radius * 0.5;
    return sprig(vertex, world, sprite.corner, mix(in_season(vertex), SNOW, snow), normal, sun);
}

struct Clump {
    @builtin(position) clip: vec4f,
    // On the sheet, then from -1 to 1 across the sprite.
    @location(0) uv: vec4f,
    // a: how squarely it faces the sun
    @location(1) sunny: vec4f,
    // a: 1 if it is a ball
    @location(2) shady: vec4f,
    @location(3) green: vec3f,
}

// A crown from near by. It has no depth of its own, so that what it hides need not be shaded.
@vertex
fn clump_vertex(packed: Packed) -> Clump {
    let vertex = unpacked(packed);
    is_scenery = true;
    let sprite = place_sprite(vertex, cell_of(vertex));
    let toward_eye = cross(globals.right.xyz, globals.up.xyz);
    let normal = (globals.right.xyz * sprite.corner.x + globals.up.xyz * sprite.corner.y + toward_eye * 0.7) * 0.66 + vertex.normal.xyz * 0.58;
    let sun = 0.2 + 0.8 * sun_on_crown(vertex, sprite);
    let sky = min(vertex.normal.w * sky_over(sprite.world, vertex.normal.xyz) * (0.9 + 0.18 * sprite.corner.y), 1.0);
    let is_ball = step(1e-3, sprite.radius) * f32(!is_bare(vertex));
    let colour = mix(in_season(vertex), SNOW, snow_cover(sprite.corner.y) * is_ball * 0.7);
    return Clump(
        clip(sprite.world + toward_eye * sprite.radius * 0.5),
        vec4f(sheet_uv(tile_of(vertex), sprite.corner * vec2f(mirroring(vertex, sprite), 1.0)), sprite.corner),
        vec4f(illuminate(colour, sprite.world, globals.toward_sun.xyz, sky, sun), dot(normal, globals.toward_sun.xyz)),
        vec4f(illuminate(colour, sprite.world, vec3f(0.0, 0.0, 0.5), sky, 0.0), is_ball),
        illuminate(LEAF_GREEN, sprite.world, normal, sky, sun),
    );
}

@fragment
fn clump(clump: Clump) -> @location(0) vec4f {
    let texel = textureSample(sheet, repeating, clump.uv.xy);
    if texel.a < 0.42 {
        discard;
    }
    let facing = clump.sunny.a + (texel.r - 0.5) * 1.6 * globals.toward_sun.z;
    let colour = mix(clump.shady.rgb, clump.sunny.rgb, saturate(facing * 7.0) * 0.66 + saturate(facing * 2.4 - 0.34) * 0.34);
    let pooled = ramp(0.3, 0.9, dot(clump.uv.zw, clump.uv.zw)) * (0.1 - 0.1 * clump.uv.w) * clump.shady.a;
    return vec4f(deepen(mix(clump.green, colour, texel.b), (0.5 - texel.r) * 1.7 + pooled), 1.0);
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
