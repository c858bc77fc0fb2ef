// Plain shapes, for shadows and for reflections.

struct Shell {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec3f,
    @location(1) uv: vec2f, // on the sheet; for a solid, its height
}

fn shell_colour(vertex: Vertex, colour: vec3f) -> vec3f {
    return colour * mix(globals.shade.rgb, globals.lit.rgb, 0.45 + 0.55 * saturate(dot(vertex.normal.xyz, globals.toward_sun.xyz) * 3.0));
}

@vertex
fn solid_shell(packed: Packed) -> Shell {
    let vertex = unpacked(packed);
    let cell = cell_of(vertex);
    // Figures have reflections and no shadows, so a tier without the first can do without their sines.
    let world = select(place_solid(vertex, cell), place_striding(vertex, pose_in(cell)), REFLECTIONS && vertex.motion == FIGURE);
    return Shell(clip(world), shell_colour(vertex, vertex.colour.rgb), world.zz);
}

@vertex
fn crown_shell(packed: Packed) -> Shell {
    let vertex = unpacked(packed);
    let sprite = place_sprite(vertex, cell_of(vertex));
    // What hangs below the sea has no image in it.
    let world = select(sprite.world, vec3f(0.0), vertex.position.z < -0.2);
    return Shell(clip(world), shell_colour(vertex, in_season(vertex)) * 0.8, sheet_uv(tile_of(vertex), sprite.corner));
}

fn cut_out(shell: Shell) {
    if textureSampleLevel(sheet, repeating, shell.uv, 2.0).a < 0.5 {
        discard;
    }
}

@fragment
fn solid_shadow() {}

@fragment
fn crown_shadow(shell: Shell) {
    cut_out(shell);
}

@fragment
fn solid_image(shell: Shell) -> @location(0) vec4f {
    if shell.uv.x < 0.0 {
        discard;
    }
    // The image is strongest at the waterline, and darkest, as the walls are.
    return vec4f(shell.colour * mix(0.6, 1.0, ramp(0.0, 0.9, shell.uv.x)), 1.0) * (0.08 + 0.92 / (1.0 + shell.uv.x * shell.uv.x * 0.4));
}

@fragment
fn crown_image(shell: Shell) -> @location(0) vec4f {
    cut_out(shell);
    return vec4f(shell.colour, 1.0) * 0.6;
}
