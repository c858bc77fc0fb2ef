// The sky's wash and its far clouds, into which the far side of the sea melts.

// From -1 to 1 up the screen. It slides as the camera turns, and comes round again after a whole turn.
// From the street it follows the line of sight, and the horizon lies at 0.
fn place_in_sky(on_screen: vec2f) -> vec2f {
    if ON_FOOT {
        let aside = on_screen * globals.screen.xy * 0.5 * globals.right.w / globals.up.w;
        let sight = globals.right.xyz * aside.x + globals.up.xyz * aside.y - cross(globals.right.xyz, globals.up.xyz);
        return vec2f(atan2(sight.x, sight.y) / TAU * 20.0, atan2(sight.z, length(sight.xy)) * 3.2);
    }
    return on_screen * vec2f(globals.screen.x * globals.screen.w, 1.0) - vec2f(globals.weather.w / TAU * 20.0, 0.0);
}

// The sea where it meets the sky.
fn far_sea() -> vec3f {
    return mix(globals.sky_high.rgb * vec3f(0.5, 0.72, 0.76), globals.sky_low.rgb * 0.8, 0.2 + 0.7 * globals.weather.x);
}

// Clouds lie on a ceiling, and so crowd together toward the horizon.
fn air_over_street(at: vec2f) -> vec4f {
    let turn = at.x / 20.0 * TAU;
    let overhead = vec2f(sin(turn), cos(turn)) * cos(at.y / 3.2) / (sin(max(at.y, 0.0) / 3.2) + 0.22) * 0.13 + vec2f(cycles(0.001), 0.3);
    let wisps = noise(overhead * 3.0);
    let thickness = noise(overhead + wisps.rg * 0.04).r + wisps.g * 0.25 + wisps.b * 0.1;
    let cloud = (ramp(-0.04, 0.3, thickness) * 0.8 + ramp(0.05, 0.09, thickness) * 0.2) * ramp(0.0, 0.3, at.y);
    let clear = mix(globals.sky_low.rgb, globals.sky_high.rgb * vec3f(0.9, 0.96, 1.0), sqrt(saturate(at.y * 0.75)));
    let white = max(globals.sky_low.rgb, globals.lit.rgb * (1.0 - globals.weather.z * 0.6));
    let sky = mix(clear, white, cloud * 0.8);
    let sea = mix(far_sea(), globals.sky_low.rgb, ramp(-0.05, 0.0, at.y) * 0.3);
    let is_sea = inside(at.y, 3.2 * globals.right.w / globals.up.w * 1.5);
    return vec4f(mix(sky, sea, is_sea), max(cloud, ramp(0.15, 0.0, at.y)));
}

// Its colour, and how much of it is cloud.
fn air(at: vec2f) -> vec4f {
    if ON_FOOT {
        return air_over_street(at);
    }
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
