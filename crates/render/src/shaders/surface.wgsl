// A face that is painted pixel by pixel. Whatever changes evenly across it is worked out at its corners.

struct Surface {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) normal: vec4f, // w: how much of the sky reaches it
    @location(2) uv: vec2f,
    @location(3) extra: vec4f,
    @location(4) colour: vec4f, // a: the material and a half, which interpolation cannot round to another
    @location(5) growth: vec4f, // the stage, the moss, a number of the cell's own, and `unclouded`
    @location(6) in_shadow_map: vec3f,
    @location(7) veil: vec4f,
}

// Interpolation leaves a constant a hair off, and a hash would turn that into speckle.
fn cell_number(surface: Surface) -> f32 {
    return round(surface.growth.z);
}

fn surface_of(vertex: Vertex, cell: Cell, world: vec3f, normal: vec4f) -> Surface {
    return Surface(
        clip(world),
        world,
        vec4f(normal.xyz, normal.w * sky_over(world, normal.xyz)),
        vertex.uv,
        vertex.extra,
        vec4f(vertex.colour.rgb, f32(kind_of(vertex)) + 0.5),
        vec4f(cell.stage, cell.moss, f32(vertex.cell & 255u), unclouded(world)),
        in_shadow_map(world, normal.xyz),
        veil_over(world),
    );
}

@vertex
fn solid_vertex(packed: Packed) -> Surface {
    let vertex = unpacked(packed);
    let cell = cell_of(vertex);
    return surface_of(vertex, cell, place_solid(vertex, cell), vertex.normal);
}

// Figures are painted as trim is, and drawn with it.
@vertex
fn trim_vertex(packed: Packed) -> Surface {
    let vertex = unpacked(packed);
    let cell = cell_of(vertex);
    let pose = pose_in(cell);
    is_scenery = kind_of(vertex) == ROCK;
    let is_figure = vertex.motion == FIGURE;
    let world = select(place_solid(vertex, cell), place_striding(vertex, pose), is_figure);
    return surface_of(vertex, cell, world, select(vertex.normal, vec4f(turn_figure(vertex.normal.xyz, pose), 1.0), is_figure));
}

// How much of the sun reaches a pixel. `wobble` roughens the edge as wet paint would.
fn sun_on(surface: Surface, taps: i32, wobble: vec2f) -> f32 {
    return unshadowed(taps, surface.in_shadow_map, wobble) * select(surface.growth.w, 1.0, FRUGAL);
}

fn lit_surface(surface: Surface, colour: vec3f, normal: vec3f, sky: f32, sun: f32, blotch: vec4f) -> vec4f {
    return vec4f(veiled(lighted(colour, normal, sky, sun, blotch.b), surface.veil * (1.0 + blotch.r * 0.4)), alpha_at(surface.world));
}

// How a face's edges are drawn.
struct Pen {
    // The cosine and the sine of the angle by which the surface turns away at an edge.
    bend: vec2f,
    // For each edge, the strength of the navy line where it is an outline, and of the darker paint where it is only a crease.
    outline: vec4f,
    crease: vec4f,
}

// How much of the pixel is ink, and how much thicker the paint lies: in a thin line, and pooled along it.
// An edge is an outline where the face beyond it looks away from the eye.
fn lines(surface: Surface, pen: Pen) -> vec2f {
    let edges = surface.extra;
    let steps_across = dpdx(edges);
    let steps_down = dpdy(edges);
    // The lower tiers ink every edge lightly, and leave the rest to the finish.
    var turned_away = vec4f(0.35);
    if UPPER_TIER {
        let across = dpdx(surface.world);
        let down = dpdy(surface.world);
        let toward_eye = normalize(globals.eye.xyz - surface.world);
        let area = cross(across, down);
        let scale = 1.0 / max(dot(area, area), 1e-20);
        // The eye's direction within the face, in pixels, and so how squarely it looks at each edge from within.
        let within = vec2f(dot(cross(down, area), toward_eye), dot(cross(area, across), toward_eye)) * scale;
        let beyond = abs(dot(area, toward_eye)) * sqrt(scale) * pen.bend.x - (steps_across * within.x + steps_down * within.y) * pen.bend.y;
        turned_away = saturate(1.6 - beyond * 6.0) * ink_strength(surface.world);
    }
    let pixels = edges * inverseSqrt(steps_across * steps_across + steps_down * steps_down + 1e-12);
    let width = clamp(0.019 / globals.right.w, select(1.0, 0.8, is_fired), 1.6);
    let ink = saturate(width + 0.5 - pixels) * turned_away * pen.outline;
    let thick = (saturate(width * 0.55 + 0.45 - pixels) + saturate(1.0 - edges * 11.0) * 0.14) * pen.crease;
    return vec2f(max(max(ink.x, ink.y), max(ink.z, ink.w)), max(max(thick.x, thick.y), max(thick.z, thick.w)));
}

fn paint_surface(surface: Surface, colour: vec3f, sky: f32, blotch: vec4f, pen: Pen) -> vec4f {
    let normal = normalize(surface.normal.xyz);
    let line = lines(surface, pen);
    let painted = mix(deepen(wash(colour, blotch), line.y), ink_on(colour), line.x);
    return lit_surface(surface, painted, normal, sky, sun_on(surface, SHADOW_TAPS, blotch.ga), blotch);
}
