// The air behind everything, and its stars.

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
    let at = place_in_sky(sky.at);
    let wash = air(at);
    var colour = wash.rgb;
    // The street's wide lens stretches the sky, and a star must stay round. The bound is for where a whole turn ends.
    let pixel = clamp(sqrt(dpdx(at) * dpdx(at) + dpdy(at) * dpdy(at)), vec2f(1e-5), vec2f(0.02));

    if globals.weather.z > 0.0 {
        let square = floor(at * 16.0);
        let own = hash(square - floor(square / 320.0) * 320.0 + 3.0);
        let pixels = length((fract(at * 16.0) - 0.2 - 0.6 * fract(own * vec2f(17.0, 43.0))) / (pixel * 16.0));
        // From the street the squares crowd together overhead, so fewer of them have a star.
        let share = select(0.45, 0.2 * cos(at.y / 3.2), ON_FOOT);
        let rank = fract(own * 91.0);
        let size = (0.6 + rank * rank * rank * rank * rank * 1.6) * max(globals.screen.y / 800.0, 0.8) * select(1.0, 0.7, ON_FOOT);
        let twinkle = 0.75 + 0.25 * wave(cycles(0.3) + own * 9.0);
        let star = saturate(size + 0.5 - pixels) * step(own, share) * twinkle * ramp(0.2, 0.0, wash.a) * mix(1.0, ramp(0.5, 0.9, at.y), closeness());
        colour = mix(colour, vec3f(1.0, 0.96, 0.84), star * globals.weather.z);
    }
    return vec4f(colour, 0.0);
}
