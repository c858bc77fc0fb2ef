// Windows and doors from afar: a frame and a pane, lit at their corners.

struct Window {
    @builtin(position) clip: vec4f,
    @location(0) at: vec2f,
    @location(1) shape: vec4f,
    @location(2) frame: vec3f,
    @location(3) pane: vec3f,
}

@vertex
fn opening(packed: Packed) -> Window {
    let vertex = unpacked(packed);
    let world = place_solid(vertex, cell_of(vertex));
    let normal = vertex.normal.xyz;
    let filling = kind_of(vertex);
    let sun = sunlight(world, normal);
    let sky = 0.92 * sky_over(world, normal);
    let dark = select(vec3f(0.14, 0.16, 0.3), vec3f(0.24, 0.33, 0.47), filling == GLASS);
    let pane = select(select(dark, vertex.colour.rgb, filling == DOOR), FRAME, filling == CLOCK);
    let glow = lamp_behind(f32(vertex.cell & 255u), world, normal) * f32(filling == GLASS || filling == CLOCK);
    return Window(
        clip(world),
        vertex.uv,
        vertex.extra,
        mix(illuminate(DRESSED_STONE, world, normal, sky, sun), LAMPLIGHT, glow * 0.5),
        mix(illuminate(pane, world, normal, sky, sun), LAMPLIGHT, glow),
    );
}

@fragment
fn framed(window: Window) -> @location(0) vec4f {
    let front = opening_distance(window.at, window.shape);
    return vec4f(mix(window.frame, window.pane, inside(front, globals.right.w)), inside(front - 0.01, globals.right.w));
}
