// Windows, doors and arches, painted on the wall with a recess that shifts as the eye moves.

const GLASS = 0u;
const DOOR = 1u;
const DARKNESS = 2u;
const BELL = 3u;
const CLOCK = 4u;
const FRAME = vec3f(0.98, 0.95, 0.88);
const DRESSED_STONE = vec3f(0.91, 0.86, 0.77);

// `shape` is the half width, the height, whether the head is round, and whether it has shutters.
fn opening_distance(at: vec2f, shape: vec4f) -> f32 {
    let head = shape.z * shape.x;
    let foot = select(0.0, head, shape.y < shape.x * 2.1);
    let radius = select(foot, head, at.y > shape.y * 0.5);
    let corner = abs(at - vec2f(0.0, shape.y * 0.5)) - vec2f(shape.x, shape.y * 0.5) + radius;
    return length(max(corner, vec2f(0.0))) + min(max(corner.x, corner.y), 0.0) - radius;
}

// How much of the pixel is covered by lines that repeat every `spacing`.
fn stripes(x: f32, spacing: f32, half_width: f32, pixel: f32) -> f32 {
    return inside((0.5 - abs(fract(x / spacing) - 0.5)) * spacing - half_width, pixel) * saturate(half_width * 2.0 / pixel);
}

// Windows light one after another as the dusk deepens, and a few stay dark.
fn lamp_behind(house: f32, world: vec3f, normal: vec3f) -> f32 {
    let own = hash(vec2f(house + round(normal.x * 3.0), floor((world.z - BASE) / FLOOR)));
    return ramp(0.0, 0.1, globals.lit.w - own * 1.05);
}

// The distance to a clock's hand that has gone so many turns.
fn hand(at: vec2f, turns: f32, reach: f32) -> f32 {
    let along = vec2f(sin(turns * TAU), cos(turns * TAU));
    return distance(at, along * clamp(dot(at, along), -0.1, reach));
}

@fragment
fn fragment(surface: Surface) -> @location(0) vec4f {
    let filling = u32(surface.colour.a);
    let at = surface.uv;
    let shape = surface.extra;
    let pixel = max(length(fwidth(at)) * 0.7, 1e-4);
    let normal = normalize(surface.normal.xyz);
    let toward_eye = normalize(globals.eye.xyz - surface.world);
    let slant = vec2f(dot(toward_eye.xy, vec2f(-normal.y, normal.x)), toward_eye.z) / max(dot(toward_eye, normal), 0.35);
    let deep = at - slant * select(0.04, min(0.11, shape.x * 0.8), filling >= DARKNESS && filling != CLOCK);
    // From afar frames and shutters would be speckle, so an opening becomes one dark mark.
    let near = ramp(0.034, 0.016, globals.right.w);
    let front = opening_distance(at, shape) - 0.008 * (1.0 - near);
    let back = mix(front, opening_distance(deep, shape), near);

    var pane = mix(vec3f(0.19, 0.22, 0.36), vec3f(0.1, 0.11, 0.23), saturate(deep.y / shape.y));
    var glass = 0.0;
    if filling == GLASS {
        let bars = max(inside(abs(deep.x) - 0.008, pixel), inside(abs(deep.y - shape.y * 0.55) - 0.008, pixel)) * saturate(0.016 / pixel) * near;
        let gleam = ramp(0.75, 0.1, deep.y / shape.y - deep.x * 1.5);
        pane = mix(mix(vec3f(0.12, 0.17, 0.32), vec3f(0.24, 0.42, 0.54), mix(0.45, gleam, near)), FRAME, bars);
        glass = 1.0 - bars;
    } else if filling == DOOR {
        let knob = inside(distance(deep, vec2f(shape.x * 0.6, 0.22)) - 0.013, pixel);
        pane = deepen(surface.colour.rgb, stripes(deep.x, 0.062, 0.003, pixel) * 0.35 + ramp(-0.06, 0.0, back) * 0.2);
        pane = mix(pane, vec3f(0.97, 0.82, 0.45), knob);
    } else if filling == BELL {
        let up = (deep.y - 0.08) / 0.24;
        let bell = max(abs(deep.x) - 0.075 * sqrt(saturate(3.0 - 3.0 * up)) - 0.04 * ramp(0.35, 0.0, up), (abs(up - 0.5) - 0.5) * 0.24);
        pane = mix(pane, mix(vec3f(0.98, 0.82, 0.42), vec3f(0.72, 0.52, 0.28), ramp(-0.07, 0.1, deep.x)), inside(bell, pixel));
    } else if filling == CLOCK {
        let face = (at - vec2f(0.0, shape.x)) / shape.x;
        let hands = min(hand(face, globals.season.w / 12.0, 0.45) - 0.07, hand(face, fract(globals.season.w), 0.72) - 0.045);
        let marks = max(abs(length(face) - 0.82) - 0.08, abs(fract(atan2(face.y, face.x) * 12.0 / TAU + 0.5) - 0.5) * 0.43 - 0.03);
        glass = 1.0 - inside(min(hands, marks), pixel / shape.x);
        pane = mix(vec3f(0.27, 0.25, 0.38), vec3f(1.0, 0.98, 0.92), glass);
    }
    let is_window = filling == GLASS;
    let frame_width = select(min(0.052, shape.x), 0.026, is_window) * mix(0.25, 1.0, near);
    // Joints between the stones of a surround run level in the jambs and fan out round the head.
    let above_spring = at.y - shape.y + shape.x;
    let round_frame = select(above_spring, atan2(above_spring, abs(at.x) + 1e-4) * shape.x, above_spring > 0.0 && shape.z > 0.5);
    let frame = select(deepen(DRESSED_STONE, stripes(round_frame, 0.085, 0.004, pixel) * 0.4), FRAME, is_window);

    let in_opening = inside(front, pixel);
    let in_pane = in_opening * inside(back, pixel);
    var colour = mix(mix(frame, frame * vec3f(0.5, 0.5, 0.64), in_opening), pane, in_pane);
    // The head and the jamb on the sun's side throw their shadow on what is set back.
    let toward_sun = vec2f(dot(globals.toward_sun.xy, vec2f(-normal.y, normal.x)), 1.0);
    colour *= mix(vec3f(1.0), vec3f(0.58, 0.58, 0.72), in_pane * inside(-opening_distance(deep + toward_sun * 0.045, shape), pixel));
    var outer = front - frame_width;

    let shutter_at = vec2f(abs(at.x) - shape.x * 1.5 - 0.02, at.y);
    let shutter = opening_distance(shutter_at, vec4f(shape.x * 0.48, shape.y, 0.0, 0.0)) + (1.0 - shape.w) + (1.0 - near) * 0.09;
    let slats = deepen(surface.colour.rgb, stripes(at.y, 0.05, 0.004, pixel) * 0.3 + inside(-0.008 - shutter, pixel) * 0.3);
    colour = mix(colour, slats, inside(shutter, pixel));
    outer = min(outer, shutter);

    let blotch = blotches(surface.world);
    let sun = sun_on(surface, ROUGH_TAPS, blotch.ga);
    colour = lamplit(lit_surface(surface, colour, normal, surface.normal.w, sun, blotch), colour, 0.5).rgb;
    let is_lit = max(lamp_behind(cell_number(surface), surface.world, normal), f32(filling == CLOCK) * globals.lit.w);
    let lamplight = mix(LAMPLIGHT, vec3f(1.0, 0.93, 0.68), ramp(0.0, -0.08, back));
    colour = mix(colour, lamplight, glass * in_pane * is_lit);

    // A thin dark line seats the frame on the wall, and after dark the light spills over it.
    let solid = inside(outer, pixel);
    let line = (1.0 - solid) * inside(outer - max(0.009, pixel * 0.7), pixel) * 0.7 * near;
    let spill = ramp(0.11, -0.03, front) * is_lit * f32(is_window) * (1.0 - in_pane) * 0.7;
    let alpha = mix(solid + line, 1.0, spill);
    return vec4f(mix(colour * solid + INK * globals.lit.rgb * line, LAMPLIGHT, spill) / max(alpha, 1e-3), alpha);
}
