// The sky's wash and its far clouds, into which the far side of the sea melts.

// From -1 to 1 up the screen. It slides as the camera turns, and comes round again after a whole turn.
fn place_in_sky(on_screen: vec2f) -> vec2f {
    return on_screen * vec2f(globals.screen.x * globals.screen.w, 1.0) - vec2f(globals.weather.w / TAU * 20.0, 0.0);
}

// Its colour, and how much of it is cloud.
fn air(at: vec2f) -> vec4f {
    let drift = at * vec2f(0.05, 0.17) + vec2f(cycles(0.001), 0.0);
    var wisps = vec4f(0.0);
    if !FRUGAL {
        wisps = noise(drift * 3.0);
    }
    let blotch = noise(drift + wisps.rg * vec2f(0.03, 0.04));
    let clear = mix(globals.sky_low.rgb, globals.sky_high.rgb, ramp(-0.5, 1.35, at.y + blotch.r * 0.3));
    // Low over the sea the air takes on its colour.
    let hazy = mix(clear, globals.sky_high.rgb * mix(vec3f(0.8, 0.93, 0.88), vec3f(0.52, 0.78, 0.73), ramp(0.9, -0.15, at.y) * ramp(0.8, 0.95, globals.up.z)), closeness() * ramp(1.5, 0.2, at.y) * 0.9);
    // A cloud is a soft wash with a second one in it, whose edge has dried.
    let thickness = blotch.r + wisps.g * 0.25 + wisps.b * 0.1;
    let cloud = (ramp(-0.14, 0.34, thickness) * 0.88 + ramp(0.03, 0.08, thickness) * 0.12) * mix(1.0, ramp(0.2, 0.9, at.y), closeness());
    let white = max(globals.sky_low.rgb, globals.lit.rgb * (1.0 - globals.weather.z * 0.6));
    return vec4f(mix(hazy, white, cloud * 0.62), cloud);
}
