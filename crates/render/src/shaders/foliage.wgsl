// Sprites from the sheet. Crowns have depth, so that clumps grow into one another; leaves are flat.

const LEAF_GREEN = vec3f(0.3, 0.52, 0.34);

struct Foliage {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec4f, // on the sheet, then from -1 to 1 across the sprite
    @location(1) normal: vec4f,
    @location(2) colour: vec4f, // a: how much of the sun is left to it
    @location(3) bulge: vec4f, // 1 if it is a ball, the depth that this comes to, -1 if it is mirrored, and a pixel's share of its radius
    @location(4) in_shadow_map: vec3f,
    // How far the middle of the ball lies from there.
    @location(5) bulge_in_shadow_map: vec3f,
    @location(6) veil: vec4f,
    // The way out from its middle, and the way to the eye.
    @location(7) aside: vec3f,
    @location(8) toward_eye: vec3f,
}

// Light comes through leaves, so a clump looks for the sun from well toward it.
fn sunward(world: vec3f, radius: f32) -> vec3f {
    return world + globals.toward_sun.xyz * (radius * 1.2 + 0.05);
}

// Crowns lie many deep, so clouds are looked up at their corners, and on all tiers but the finest shadows are too.
@vertex
fn crown_vertex(packed: Packed) -> Foliage {
    let vertex = unpacked(packed);
    let sprite = place_sprite(vertex, cell_of(vertex));
    is_scenery = true;
    let toward_eye = cross(globals.right.xyz, globals.up.xyz);
    let bulge = toward_eye * sprite.radius * 0.8;
    let middle = clip(sprite.centre);
    let front = clip(sprite.centre + bulge);
    let mirrored = mirroring(vertex, sprite);
    let is_ball = step(1e-3, sprite.radius) * f32(!is_bare(vertex));
    let aside = globals.right.xyz * sprite.corner.x + globals.up.xyz * sprite.corner.y;
    let facing = (aside + toward_eye * 0.7) * 0.66 + vertex.normal.xyz * 0.58;
    return Foliage(
        clip(sprite.world),
        vec4f(sheet_uv(tile_of(vertex), sprite.corner * vec2f(mirrored, 1.0)), sprite.corner),
        vec4f(vertex.normal.xyz, vertex.normal.w * sky_over(sprite.world, vertex.normal.xyz)),
        vec4f(in_season(vertex), sun_on_crown(vertex, sprite)),
        vec4f(is_ball, front.z / front.w - middle.z / middle.w, mirrored, globals.right.w / max(sprite.radius, 1e-3)),
        in_shadow_map(sunward(sprite.world, sprite.radius * is_ball), facing),
        (globals.shadow_from_world * vec4f(bulge * is_ball, 0.0)).xyz * vec3f(0.5, -0.5, 1.0),
        veil_over(sprite.world),
        aside,
        toward_eye,
    );
}

fn sun_on_crown(vertex: Vertex, sprite: Sprite) -> f32 {
    var sun = unclouded(sprite.world);
    if !MULTISAMPLED {
        let front = mix(sprite.world, sprite.centre, 0.4 * step(1e-3, sprite.radius)) + cross(globals.right.xyz, globals.up.xyz) * sprite.radius * 0.5;
        sun *= unshadowed(1, in_shadow_map(sunward(front, sprite.radius), vertex.normal.xyz), vec2f(0.0));
    }
    return sun;
}

// -1 for every second ball, so that clumps from one tile differ.
fn mirroring(vertex: Vertex, sprite: Sprite) -> f32 {
    return select(1.0, -1.0, fract(vertex.extra.x * 1e3) > 0.5 && sprite.radius > 0.0);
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
    let outward = dot(normalize(foliage.aside + 1e-4), foliage.normal.xyz);
    let beside = textureSampleLevel(sheet, repeating, foliage.uv.xy + normalize(foliage.uv.zw + 1e-4) * vec2f(foliage.bulge.z, 1.0) * min(foliage.bulge.w * 0.16, 0.012), 1.0).a;
    return (1.0 - beside) * mix(0.25, 0.7, ramp(-0.1, 0.5, outward)) * foliage.bulge.x;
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
    let own = foliage.aside + foliage.toward_eye * (texel.g + 0.1);
    let normal = normalize(own * 0.8 + foliage.normal.xyz * 0.7 + vec3f(0.0, 0.0, (texel.r - 0.5) * 2.0));
    var sun = foliage.colour.a;
    if MULTISAMPLED {
        sun *= unshadowed(1, foliage.in_shadow_map + foliage.bulge_in_shadow_map * texel.g, vec2f(0.0));
    }
    let sky = foliage.normal.w * (0.9 + 0.18 * foliage.uv.w);
    let snow = snow_cover(foliage.uv.w * 0.3 + foliage.normal.z * 0.12 - 0.16 + (texel.r - 0.5) * 1.6) * foliage.bulge.x;
    // Paint gathers at the lower edge of each clump, and parts it from the next.
    let pooled = ramp(0.55, 0.95, length(foliage.uv.zw)) * (0.1 - 0.1 * foliage.uv.w) * foliage.bulge.x;
    var ink = 0.0;
    if UPPER_TIER {
        ink = crown_ink(foliage);
    }
    let colour = lighted(mix(mix(deepen(leaf_colour(foliage, texel), pooled), SNOW, snow), INK, ink), normal, min(sky, 1.0), 0.2 + 0.8 * sun, 0.0);
    return Crown(vec4f(veiled(colour, foliage.veil), alpha), foliage.clip.z + texel.g * foliage.bulge.y);
}

// A sprig is flat and small, so all but its shadow is worked out at its corners.
struct Leaf {
    @builtin(position) clip: vec4f,
    // On the sheet, then from -1 to 1 up the sprite.
    @location(0) uv: vec3f,
    @location(1) in_shadow_map: vec3f,
    @location(2) sunny: vec3f,
    @location(3) shady: vec3f,
    // What the leaves of a flower multiply its colour by.
    @location(4) green: vec3f,
}

@vertex
fn leaf_vertex(packed: Packed) -> Leaf {
    let vertex = unpacked(packed);
    let sprite = place_sprite(vertex, cell_of(vertex));
    let normal = normalize(vertex.normal.xyz);
    let sky = vertex.normal.w * sky_over(sprite.world, normal);
    let colour = in_season(vertex);
    let sunny = illuminate(colour, sprite.world, normal, sky, 0.15 + 0.85 * unclouded(sprite.world));
    let shady = illuminate(colour, sprite.world, normal, sky, 0.15);
    let green = illuminate(LEAF_GREEN, sprite.world, normal, sky, 0.55) * 2.0 / (sunny + shady + 1e-3);
    let uv = sheet_uv(tile_of(vertex), sprite.corner * vec2f(mirroring(vertex, sprite), 1.0));
    // What hangs from the rim lies past the shadow map, in the sun.
    let seen = in_shadow_map(sprite.world, normal) * vec3f(1.0, 1.0, f32(sprite.world.z > -0.2));
    return Leaf(clip(sprite.world), vec3f(uv, sprite.corner.y), seen, sunny, shady, green);
}

@fragment
fn leaf(leaf: Leaf) -> @location(0) vec4f {
    let texel = textureSample(sheet, repeating, leaf.uv.xy);
    let alpha = cover(texel.a);
    if is_cut_away(alpha) {
        discard;
    }
    // Once single leaves cannot be made out, each sprig is light above and dark below and at its edge, as a whole.
    let shaded = (ramp(1.0, 0.5, texel.a) * 0.3 - leaf.uv.z * 0.34) * ramp(0.006, 0.014, globals.right.w) * texel.b;
    let sun = textureSampleCompareLevel(shadow_map, shadow_sampler, leaf.in_shadow_map.xy, leaf.in_shadow_map.z);
    let lit = mix(leaf.shady, leaf.sunny, sun) * mix(leaf.green, vec3f(1.0), texel.b);
    return vec4f(deepen(deepen(lit, (0.5 - texel.r) * 1.8), shaded * 0.9), alpha);
}
