// A graded wash behind everything.

struct Sky {
    @builtin(position) clip: vec4f,
    @location(0) at: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Sky {
    return Sky(vec4f(screen_corner(index), 1.0, 1.0), screen_corner(index));
}

@fragment
fn fragment(sky: Sky) -> @location(0) vec4f {
    let blotch = noise(sky.at * vec2f(0.09, 0.2) + globals.right.xy * 0.2).r;
    return vec4f(mix(globals.sky_low.rgb, globals.sky_high.rgb, ramp(-1.2, 1.0, sky.at.y + blotch * 0.5)), 1.0);
}
