// The lens and the paper: tilt-shift, smoothed edges, ink and grain.

@group(2) @binding(0) var blurred_sampler: sampler;
@group(2) @binding(1) var blurred: texture_2d<f32>;

// The picture is sharp up to this far from its middle, where its top and bottom are 1.
fn in_focus() -> f32 {
    return 0.8 - 0.18 * globals.sky_high.w;
}

struct Screen {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    // These hold for the whole picture, and so are worked out at its corners.
    // The ink, then how far the corners' darkening spares what is not sea.
    @location(1) ink: vec4f,
    // The line's strength against the open sea and elsewhere, then `pen_at` as the lower tiers have it.
    @location(2) pen: vec4f,
}

fn on_screen(corner: vec2f) -> Screen {
    let uv = corner * vec2f(0.5, -0.5) + 0.5;
    let ink = INK * 0.7 * mix(globals.shade.rgb, globals.lit.rgb, 0.6);
    // A miniature is too small for a line, and mist hides it. Against the open sea it has all the contrast that it needs.
    let strength = f32(globals.sky_low.w == 1.0) * (0.96 - globals.weather.x * 0.6) * vec2f(mix(0.62, 0.8, ramp(0.02, 0.045, globals.right.w)), 1.15);
    // The lower tiers judge a pixel's distance by how far up the picture it is.
    let pen = vec2f(pen_at(1.45).x - (pen_at(1.45).x - pen_at(0.95).x) * uv.y, pen_at(1.15).y);
    return Screen(vec4f(corner, 0.0, 1.0), uv, vec4f(ink, max(globals.weather.z, 1.3 - closeness() * 1.3)), vec4f(strength, pen));
}

@vertex
fn whole(@builtin(vertex_index) index: u32) -> Screen {
    return on_screen(screen_corner(index));
}

// The top and the bottom of the screen, two triangles each.
@vertex
fn bands(@builtin(vertex_index) index: u32) -> Screen {
    let corner = index % 3u + index / 3u % 2u;
    let y = mix(in_focus() - 0.05, 1.0, f32(corner >> 1u));
    return on_screen(vec2f(f32(corner & 1u) * 2.0 - 1.0, select(y, -y, index >= 6u)));
}

fn defocus(uv: vec2f) -> f32 {
    return saturate((abs(uv.y * 2.0 - 1.0) - in_focus()) / (1.0 - in_focus()));
}

// What is about as far off as the target stays sharp, like the top of a tower. A strong blur is asked for, and spares nothing.
fn may_blur(uv: vec2f, alpha: f32) -> f32 {
    return max(ramp(0.35, 0.8, abs(beyond_target(uv, alpha))), saturate(globals.sky_high.w - 1.5));
}

@fragment
fn blur(screen: Screen) -> @location(0) vec4f {
    let taps = select(6, 12, MULTISAMPLED);
    let radius = defocus(screen.uv) * 0.003 * globals.sky_high.w * min(globals.screen.x, globals.screen.y) * globals.screen.zw;
    var sum = vec4f(0.0);
    for (var tap = 0; tap < taps; tap++) {
        let seen = textureSampleLevel(scene, scene_sampler, screen.uv + spiral(tap, taps) * radius, 0.0);
        // What stays sharp is left out, or it would wear a halo.
        let share = may_blur(screen.uv, seen.a);
        sum += vec4f(seen.rgb, 1.0) * (share * share * share * share + 0.002);
    }
    return vec4f(sum.rgb / sum.a, 1.0);
}

// A pixel with its share of the outline. Without multisampling, one on an edge is blended with its neighbours along that edge.
fn outlined(screen: Screen) -> vec4f {
    let uv = screen.uv;
    let here = scene_at(uv);
    let left = textureSampleLevel(scene, scene_sampler, uv, 0.0, vec2i(-1, 0));
    let right = textureSampleLevel(scene, scene_sampler, uv, 0.0, vec2i(1, 0));
    let above = textureSampleLevel(scene, scene_sampler, uv, 0.0, vec2i(0, -1));
    let below = textureSampleLevel(scene, scene_sampler, uv, 0.0, vec2i(0, 1));
    let beside = vec4f(left.a, right.a, above.a, below.a);
    let pen = select(screen.pen.zw, pen_at(1.0 + beyond_target(uv, here.a)), UPPER_TIER);
    var colour = here.rgb;
    if !MULTISAMPLED {
        let across = abs(left.g - here.g) + abs(right.g - here.g) + abs(left.r - right.r) * 0.5;
        let down = abs(above.g - here.g) + abs(below.g - here.g) + abs(above.r - below.r) * 0.5;
        let shares = vec2f(down, across) * (0.3 / (across + down + 0.05));
        colour = colour * (1.0 - 2.0 * (shares.x + shares.y)) + (left.rgb + right.rgb) * shares.x + (above.rgb + below.rgb) * shares.y;
    }
    let ink = screen.ink.rgb + colour * colour * 0.06;
    let share = outline(uv, here.a, pen, beside) * mix(screen.pen.x, screen.pen.y, min(here.a * 20.0, 1.0));
    return vec4f(mix(colour, ink, min(share, 1.0)), max(here.a, greatest(beside)));
}

// How much of a pixel is rain, or in winter snow: three sheets of it, each falling at its own pace.
fn falling(uv: vec2f) -> f32 {
    let is_snow = globals.season.z > 0.5;
    var sum = 0.0;
    for (var sheet = 1.0; sheet < 4.0; sheet += 1.0) {
        var at = uv * globals.screen.xy / min(globals.screen.x, globals.screen.y) * (5.0 + sheet * 4.0);
        at.x += select(at.y * 0.16, sin(at.y * 0.9 + sheet) * 0.25, is_snow);
        at *= select(vec2f(2.0, 0.5), vec2f(1.0), is_snow);
        at.y += hash(vec2f(floor(at.x), sheet)) * 9.0 + 32.0 - select(cycles(0.3), cycles(0.03), is_snow) * 32.0;
        let own = hash(vec2f(floor(at.x), floor(at.y) % 32.0) + sheet * 7.0);
        let offset = fract(at) - vec2f(0.2 + 0.6 * fract(own * 11.0), 0.5);
        let mark = select(ramp(0.035, 0.0, abs(offset.x)) * ramp(0.25, 0.0, abs(offset.y)) * 0.4, ramp(0.05, 0.015, length(offset)) * 0.75, is_snow);
        sum += mark * step(own, globals.weather.y * 0.55);
    }
    return saturate(sum);
}

@fragment
fn finish(screen: Screen) -> @location(0) vec4f {
    let drawn = outlined(screen);
    var colour = drawn.rgb;
    if !FRUGAL {
        let share = may_blur(screen.uv, drawn.a);
        colour = mix(colour, textureSampleLevel(blurred, blurred_sampler, screen.uv, 0.0).rgb, ramp(0.0, 0.55, defocus(screen.uv)) * saturate(globals.sky_high.w * 2.0) * share);
    }
    if WET {
        colour = mix(colour, globals.lit.rgb * 0.5 + 0.55, falling(screen.uv));
    }
    var grain = 0.0;
    if !FRUGAL {
        grain = textureLoad(noise_tile, vec2u(screen.clip.xy) & vec2u(255u), 0).a - 0.5;
    }
    let from_middle = screen.uv - 0.5;
    // The corners darken, and the sea and the sky most, so that they frame what stands in them.
    colour *= 1.02 + grain * 0.03 - dot(from_middle, from_middle) * vec3f(0.6, 0.54, 0.36) * (1.0 - max(min(drawn.a * 8.0, 1.0), screen.ink.a) * 0.45);
    return vec4f(colour, 1.0);
}
