// Brick, boards and stone.

@fragment
fn fragment(surface: Surface) -> @location(0) vec4f {
    let kind = u32(surface.colour.a);
    let material = kind & ~(UNDER_EAVES | PARTY_WALL);
    let blotch = blotches(surface.world);

    var size = vec2f(0.17, FLOOR / 10.0);
    // On brick, limewash hides the joints in patches.
    var joints = 0.1 + 0.16 * ramp(-0.08, 0.14, blotch.g);
    var tints = 0.32;
    if material == PLANKS {
        size = vec2f(1.7, FLOOR / 8.0);
        joints = 0.24;
    } else if material == STONE {
        size = vec2f(0.27, FLOOR / 6.0);
        joints = 0.3;
        tints = 0.24;
    } else if material == PLAIN || material == TIMBERED {
        joints = 0.0;
        tints = 0.0;
    }
    let brick = bond(surface.uv / size, 0.005 / size, cell_number(surface));
    var colour = deepen(surface.colour.rgb, brick.x * tints + brick.y * joints);

    // Posts and rails frame each floor, and a brace leans in from each post.
    let to_end = min(surface.extra.y, surface.extra.w);
    let up = fract(surface.uv.y / FLOOR) * FLOOR;
    let to_rail = min(min(up, FLOOR - up), abs(up - 0.22) + 0.012);
    let to_brace = abs(to_end - (FLOOR - up) * 0.33 - 0.02) + 0.014 + step(up, 0.22);
    let timber = inside(min(min(to_end, to_rail), to_brace) - 0.032, length(fwidth(surface.uv)) + 1e-4);
    colour = mix(colour, vec3f(0.52, 0.37, 0.3), timber * f32(material == TIMBERED));

    // Weed and damp at the waterline.
    colour = mix(colour, vec3f(0.42, 0.53, 0.45), ramp(0.1, 0.03, surface.world.z + blotch.g * 0.1) * 0.7);
    // A pale cornice runs under the eaves.
    let below_eaves = select(1.0, surface.extra.z, kind >= UNDER_EAVES);
    let pixel = fwidth(surface.extra.z) + 1e-4;
    colour = mix(deepen(colour, ramp(0.13, 0.075, below_eaves) * 0.3), vec3f(0.99, 0.96, 0.89), inside(below_eaves - 0.085, pixel) * 0.9);
    let to_party_wall = surface.extra.w / (fwidth(surface.extra.w) + 1e-5);
    colour = mix(colour, INK, saturate(clamp(0.022 / globals.right.w, 0.6, 2.0) + 0.4 - to_party_wall) * f32((kind & PARTY_WALL) != 0u) * 0.8);
    let pen = Pen(vec2f(0.64, 0.77), vec4f(0.0, 1.0, f32(kind < UNDER_EAVES), 1.0), vec4f(0.6, 0.34, 0.5, 0.34));
    let lit = paint_surface(surface, colour, surface.normal.w * (1.0 - 0.2 * ramp(0.35, 0.0, below_eaves)) * (1.0 - 0.18 * ramp(0.55, -0.1, surface.uv.y)), blotch, pen);
    return lamplit(lit, colour, ramp(1.8, 0.0, abs(surface.uv.y + BASE)) * saturate(0.7 + blotch.r * 3.0) + 0.1);
}
