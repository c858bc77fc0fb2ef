// The line around all that is solid. Faces that look away are pushed out by its width, and show only past those that hide them.

struct Outline {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec4f,
}

@vertex
fn behind(vertex: Vertex) -> Outline {
    let world = place_solid(vertex, cell_of(vertex));
    let away = world - globals.eye.xyz;
    let ray = normalize(away);
    let outward = vertex.normal.xyz - ray * dot(vertex.normal.xyz, ray);
    // Ironwork is ink already, and from afar a sill or a post would be all line.
    let is_slight = (kind_of(vertex) == PLAIN && vertex.tag.z >= DETAIL) || kind_of(vertex) == ROUND;
    let weight = select(1.0, ramp(0.034, 0.012, globals.right.w) * 0.75, is_slight) * select(f32(kind_of(vertex) != LAMP && vertex.colour.r > 0.3), 0.65, kind_of(vertex) == ROCK);
    let width = clamp(0.022, globals.right.w * 1.45, globals.right.w * 2.0) * weight * length(away) / globals.up.w;
    // It steps back as well, or it would come through the wall that a roof leans on.
    let pushed = world + outward * inverseSqrt(dot(outward, outward) + 0.02) * width + ray * width * 1.5;
    is_scenery = kind_of(vertex) == ROCK;
    let ink = hazed(ink_on(vertex.colour.rgb) * mix(globals.shade.rgb, globals.lit.rgb, 0.6), world, 0.0);
    // The rock under the sea has none. It is drawn in on the far side, where its back would show past the rim.
    return Outline(clip(select(pushed, vec3f(0.0), vertex.position.z < -0.25)), vec4f(ink, off_focus(world)));
}

@fragment
fn inked(outline: Outline) -> @location(0) vec4f {
    return outline.colour;
}
