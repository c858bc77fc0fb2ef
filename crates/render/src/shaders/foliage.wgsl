// Sprites from the sheet. Crowns have depth, so that clumps grow into one another; leaves are flat.

const LEAF_GREEN = vec3f(0.3, 0.52, 0.34);

struct Foliage {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) uv: vec4f, // on the sheet, then from -1 to 1 across the sprite
    @location(2) normal: vec4f,
    @location(3) colour: vec4f, // a: for a crown, how much of the sun is left to it
    @location(4) bulge: vec3f, // its radius, the depth that this comes to, and -1 if it is mirrored
}

@vertex
fn vertex(vertex: Vertex) -> Foliage {
    return foliage_of(vertex, place_sprite(vertex, cell_of(vertex)), 1.0);
}

// Light comes through leaves, so a clump looks for the sun from well toward it.
fn sunward(world: vec3f, radius: f32) -> vec3f {
    return world + globals.toward_sun.xyz * (radius * 1.2 + 0.05);
}

// Crowns lie many deep, so clouds are looked up at their corners, and on all tiers but the finest shadows are too.
@vertex
fn crown_vertex(vertex: Vertex) -> Foliage {
    let sprite = place_sprite(vertex, cell_of(vertex));
    var sun = unclouded(sprite.world);
    if !MULTISAMPLED {
        let front = mix(sprite.world, sprite.centre, 0.4 * step(1e-3, sprite.radius)) + cross(globals.right.xyz, globals.up.xyz) * sprite.radius * 0.5;
        sun *= unshadowed(1, sunward(front, sprite.radius), vertex.normal.xyz, vec2f(0.0));
    }
    return foliage_of(vertex, sprite, sun);
}

fn foliage_of(vertex: Vertex, sprite: Sprite, sun: f32) -> Foliage {
    let middle = clip(sprite.centre);
    let front = clip(sprite.centre + cross(globals.right.xyz, globals.up.xyz) * sprite.radius * 0.8);
    let mirrored = select(1.0, -1.0, (vertex.extra.x & 1) == 1 && sprite.radius > 0.0);
    return Foliage(
        clip(sprite.world),
        sprite.world,
        vec4f(sheet_uv(tile_of(vertex), sprite.corner * vec2f(mirrored, 1.0)), sprite.corner),
        vec4f(vertex.normal.xyz, vertex.normal.w * sky_over(sprite.world, vertex.normal.xyz)),
        vec4f(in_season(vertex), sun),
        vec3f(sprite.radius * select(1.0, 1e-3, is_bare(vertex)), front.z / front.w - middle.z / middle.w, mirrored),
    );
}

fn cover(alpha: f32) -> f32 {
    return saturate((alpha - 0.42) / max(fwidth(alpha), 1e-3) + 0.5);
}

fn is_cut_away(alpha: f32) -> bool {
    return alpha < select(0.5, 0.1, MULTISAMPLED);
}

fn leaf_colour(foliage: Foliage, texel: vec4f) -> vec3f {
    return deepen(mix(LEAF_GREEN, foliage.colour.rgb, texel.b), (0.5 - texel.r) * 2.0);
}

// Trees are inked as houses are, on the side of each clump that faces out of the crown.
fn crown_ink(foliage: Foliage) -> f32 {
    let outward = dot(normalize(globals.right.xyz * foliage.uv.z + globals.up.xyz * foliage.uv.w + 1e-4), foliage.normal.xyz);
    let pixel = globals.right.w / max(foliage.bulge.x, 1e-3);
    let beside = textureSampleLevel(sheet, repeating, foliage.uv.xy + normalize(foliage.uv.zw + 1e-4) * vec2f(foliage.bulge.z, 1.0) * min(pixel * 0.16, 0.012), 1.0).a;
    return (1.0 - beside) * mix(0.25, 0.7, ramp(-0.1, 0.5, outward)) * step(1e-3, foliage.bulge.x);
}

struct Crown {
    @location(0) colour: vec4f,
    @builtin(frag_depth) depth: f32,
}

@fragment
fn crown(foliage: Foliage) -> Crown {
    let texel = textureSample(sheet, repeating, foliage.uv.xy);
    let alpha = cover(texel.a);
    if is_cut_away(alpha) {
        discard;
    }
    is_scenery = true;
    let toward_eye = cross(globals.right.xyz, globals.up.xyz);
    let own = globals.right.xyz * foliage.uv.z + globals.up.xyz * foliage.uv.w + toward_eye * (texel.g + 0.1);
    let normal = normalize(own * 0.8 + foliage.normal.xyz * 0.7 + vec3f(0.0, 0.0, (texel.r - 0.5) * 2.0));
    let world = foliage.world + toward_eye * texel.g * foliage.bulge.x * 0.8;
    var sun = foliage.colour.a;
    if MULTISAMPLED {
        sun *= unshadowed(1, sunward(world, foliage.bulge.x), normal, vec2f(0.0));
    }
    let sky = foliage.normal.w * (0.9 + 0.18 * foliage.uv.w);
    let snow = snow_cover(foliage.uv.w * 0.3 + foliage.normal.z * 0.12 - 0.16 + (texel.r - 0.5) * 1.6) * step(1e-3, foliage.bulge.x);
    // Paint gathers at the lower edge of each clump, and parts it from the next.
    let pooled = ramp(0.55, 0.95, length(foliage.uv.zw)) * (0.1 - 0.1 * foliage.uv.w) * step(1e-3, foliage.bulge.x);
    var ink = 0.0;
    if UPPER_TIER {
        ink = crown_ink(foliage);
    }
    let colour = illuminate(mix(mix(deepen(leaf_colour(foliage, texel), pooled), SNOW, snow), INK, ink), world, normal, min(sky, 1.0), 0.2 + 0.8 * sun, vec4f(0.0));
    return Crown(vec4f(colour, alpha), foliage.clip.z + texel.g * foliage.bulge.y);
}

@fragment
fn leaf(foliage: Foliage) -> @location(0) vec4f {
    let texel = textureSample(sheet, repeating, foliage.uv.xy);
    let alpha = cover(texel.a);
    if is_cut_away(alpha) {
        discard;
    }
    let normal = normalize(foliage.normal.xyz);
    // Once single leaves cannot be made out, each sprig is light above and dark below and at its edge, as a whole.
    let shaded = (ramp(1.0, 0.5, texel.a) * 0.3 - foliage.uv.w * 0.34) * ramp(0.006, 0.014, globals.right.w) * texel.b;
    let sun = rough_sunlight(foliage.world, normal, vec2f(0.0));
    return vec4f(illuminate(deepen(leaf_colour(foliage, texel), shaded), foliage.world, normal, foliage.normal.w, 0.15 + 0.85 * sun, vec4f(0.0)), alpha);
}
