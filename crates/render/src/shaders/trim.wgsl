// Plain solids. Natural rock grows lichen.

@fragment
fn fragment(surface: Surface) -> @location(0) vec4f {
    let blotch = blotches(surface.world);
    let is_rock = f32(u32(surface.colour.a) == ROCK);
    is_scenery = is_rock > 0.0;
    let spots = select(noise((surface.world.xy + surface.world.z) * 0.31).g, blotch.g * 0.8 + blotch.a * 0.25, FRUGAL) + surface.normal.z * 0.1;
    let lichen = ramp(0.0, 0.04, spots - 0.42 + surface.growth.x * 0.05) * is_rock * saturate(surface.growth.x) * step(-0.5, surface.world.z);
    let stone = mix(deepen(surface.colour.rgb, is_rock * wave(surface.world.z * 4.14 + blotch.g * 2.23) * 0.035), mix(vec3f(0.64, 0.72, 0.45), vec3f(0.86, 0.78, 0.47), ramp(-0.1, 0.1, blotch.r)), lichen * 0.75);
    let colour = mix(stone, SNOW, snow_cover(surface.normal.z * 0.5 - 0.37 + blotch.g * 0.4) * is_rock);
    let at_foot = ramp(0.35, 0.0, abs(surface.world.z)) * is_rock;
    let material = u32(surface.colour.a);
    let outline = ramp(0.45, 0.1, dot(normalize(surface.normal.xyz), normalize(globals.eye.xyz - surface.world))) * f32(material == ROUND);
    // From afar a sill or a rail would be all line.
    let pen = Pen(vec2f(0.2, 0.98), vec4f(mix(0.9, 0.15, ramp(0.008, 0.03, globals.right.w)) * (0.8 - 0.6 * is_rock)), vec4f(0.55 - 0.2 * is_rock));
    let painted = paint_surface(surface, deepen(colour, outline * 0.3), surface.normal.w - at_foot * 0.4, blotch, pen);
    return select(painted, vec4f(colour, painted.a), material == LAMP);
}
