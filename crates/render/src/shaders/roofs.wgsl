// Rows of curved tiles, thatch, the slabs of flat roofs, and the moss that comes to them all.

@fragment
fn fragment(surface: Surface) -> @location(0) vec4f {
    let material = u32(surface.colour.a);
    let blotch = blotches(surface.world);
    let pixel = fwidth(surface.uv) + 1e-5;
    is_fired = true;
    let is_tiled = f32(material == TILES);

    // Each tile's lower edge is a curve, which shades the top of the tile below.
    let across = fract(surface.uv.x) - 0.5;
    let row = surface.uv.y - across * across * 0.9 * ramp(0.4, 0.2, pixel.x) * is_tiled + 0.12 * is_tiled;
    let up = fract(row);
    let lip = inside(min(up, 1.0 - up) - 0.06, pixel.y);
    let channel = inside(0.46 - abs(across), pixel.x) * ramp(0.5, 0.2, pixel.x);
    let tint = hash(floor(vec2f(surface.uv.x, row)) + cell_number(surface)) - 0.5;
    let coarseness = max(pixel.x, pixel.y);
    let relief = (lip * 0.42 + channel * 0.1 + is_tiled * (up * up * 0.14 + (across * across * 0.3 + across * 0.06) * ramp(0.5, 0.2, pixel.x)) - 0.14) * ramp(0.3, 0.2, pixel.y);
    // As the tiles grow too fine to draw, a ruled line stands for each row, and then for every second one.
    let ruled = saturate(1.0 - abs(fract(surface.uv.y * 0.5 + vec2f(0.5, 0.0)) - 0.5) * 2.0 / pixel.y) * vec2f(ramp(0.9, 0.6, pixel.y), ramp(0.46, 0.36, pixel.y));
    let courses = ((ruled.x + ruled.y) * 0.36 - 0.16) * ramp(0.2, 0.3, pixel.y) * is_tiled;
    var pattern = relief + courses + tint * 0.24 * ramp(0.45, 0.2, coarseness);
    if material == THATCH {
        // Straws run down the slope, in a few ragged layers. The low tiers spare a texture.
        var straws = (hash(vec2f(floor(surface.uv.x * 14.0), floor(surface.uv.y * 0.45) + cell_number(surface))) - 0.5) * 0.4;
        if UPPER_TIER {
            straws = noise(surface.uv * vec2f(0.11, 0.012) + cell_number(surface) * 0.13).a;
        }
        let layer = fract(surface.uv.y * 0.45 + straws * 0.5);
        pattern = straws * 0.75 * ramp(0.6, 0.15, pixel.x) + (layer * layer - 0.35) * 0.3 * ramp(1.0, 0.5, pixel.y);
    }

    // Moss grows in round cushions that run together, first on the side away from the noon sun.
    let lumps = surface.uv * vec2f(0.5, 0.62) + vec2f(floor(surface.uv.y * 0.62) * 0.37, 0.0) + blotch.gr * 1.6;
    let dome = (0.45 - length(fract(lumps) - 0.5)) * ramp(1.2, 0.5, coarseness);
    let damp = blotch.g * 0.9 + blotch.r * 0.5 + dome * 0.42 + blotch.a * 0.08 + surface.normal.y * 0.06 - 0.38 + surface.growth.y * 0.26;
    let mossy = ramp(0.0, 0.02, damp) * ramp(0.0, 0.05, surface.growth.y) * mix(1.0, ramp(0.0, 0.1, damp), ramp(0.02, 0.04, globals.right.w));
    let has_pattern = f32(material != PLAIN && material != ROUND);
    let cushion = MOSS * (0.62 + ramp(0.0, 0.07, damp) * 0.26 + dome * 0.55) + blotch.a * 0.1;
    let base = mix(surface.colour.rgb, cushion, mossy * has_pattern);
    // Snow keeps to the upper rows, and leaves the eaves in the player's colour.
    let snow = snow_cover(min(row, 3.0) * 0.16 - 0.22 + blotch.g * 0.3 + blotch.r * 0.2 + tint * 0.03 + surface.normal.y * 0.08) * has_pattern;
    let colour = mix(deepen(base, pattern * has_pattern * (1.0 - mossy)), deepen(SNOW, relief * 0.15), snow);
    // From afar the caps on the ridges take half as much ink as the roof's own edge.
    let far = ramp(0.015, 0.035, globals.right.w);
    let pen = Pen(vec2f(0.2, 0.98), vec4f(1.0 - far * 0.5 * f32(material == ROUND)), vec4f(0.55));
    // From afar the board along the eaves is the line between a roof and its wall.
    return paint_surface(surface, mix(colour, ink_on(colour), far * select(0.65, 0.35, material == ROUND) * ink_strength(surface.world) * (1.0 - has_pattern)), surface.normal.w, blotch, pen);
}
