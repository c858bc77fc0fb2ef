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
    let drift = at * 0.1 + vec2f(cycles(0.001), 0.0);
    let blotch = noise(drift);
    var wisps = vec2f(wave(drift.x * 7.0 + blotch.g * 1.43), wave(drift.x * 17.0 + blotch.r * 1.43)) * 0.22;
    if !FRUGAL {
        wisps = noise(drift * 5.0).rg;
    }
    let clear = mix(globals.sky_low.rgb, globals.sky_high.rgb, ramp(-0.5, 1.35, at.y + blotch.r * 0.3));
    // Low over the sea the air takes on its colour, and it pales toward a horizon high in the picture.
    let pale = mix(globals.sky_high.rgb, globals.sky_low.rgb, ramp(1.25, 0.55, at.y) * 0.3) * vec3f(0.92, 0.98, 0.95);
    let over_sea = mix(pale, globals.sky_high.rgb * vec3f(0.42, 0.7, 0.67), ramp(0.95, -0.05, at.y));
    let hazy = mix(clear, over_sea, closeness() * (1.0 - ramp(-0.35, -0.9, at.y) * ramp(40.0, 52.0, globals.up.w)) * 0.95);
    // Two banks of cloud stand on that horizon. Each has a billowing edge that has dried, and pales away below it.
    let billows = abs(wisps.r) * vec2f(0.2, 0.1) + abs(wisps.g) * vec2f(0.07, 0.08);
    let depths = blotch.rg * vec2f(0.7, 0.4) + billows + mix(vec2f(-0.16, -0.5), (vec2f(0.76, 0.64) - at.y) * 0.42, closeness());
    let banks = saturate(depths * 45.0) * (1.0 - 0.7 * saturate(depths * 4.0));
    let cloud = (1.0 - (1.0 - banks.x * 0.7) * (1.0 - banks.y * 0.6)) * mix(0.5, ramp(0.48, 0.92, at.y), closeness());
    let white = max(globals.sky_low.rgb, globals.lit.rgb * (1.0 - globals.weather.z * 0.6));
    return vec4f(mix(hazy, white, cloud * 0.85), cloud);
}
