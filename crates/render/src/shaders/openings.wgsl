// Windows, doors and arches, painted on the wall with a recess that shifts as the eye moves.

const GLASS = 0u;
const DOOR = 1u;
const DARKNESS = 2u;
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

@fragment
fn fragment(surface: Surface) -> @location(0) vec4f {
    let filling = u32(surface.colour.a);
    let at = surface.uv;
    let shape = surface.extra;
    let pixel = max(length(fwidth(at)) * 0.7, 1e-4);
    let normal = normalize(surface.normal.xyz);
    let toward_eye = normalize(globals.eye.xyz - surface.world);
    let slant = vec2f(dot(toward_eye.xy, vec2f(-normal.y, normal.x)), toward_eye.z) / max(dot(toward_eye, normal), 0.35);
    let deep = at - slant * select(0.022, 0.07, filling == DARKNESS);
    let front = opening_distance(at, shape);
    let back = opening_distance(deep, shape);

    var pane = mix(vec3f(0.27, 0.3, 0.42), vec3f(0.16, 0.17, 0.28), saturate(deep.y / shape.y));
    var glass = 0.0;
    if filling == GLASS {
        let bars = max(inside(abs(deep.x) - 0.008, pixel), inside(abs(deep.y - shape.y * 0.55) - 0.008, pixel)) * saturate(0.016 / pixel);
        let gleam = ramp(0.75, 0.1, deep.y / shape.y - deep.x * 1.5);
        pane = mix(mix(vec3f(0.22, 0.29, 0.43), vec3f(0.42, 0.58, 0.68), gleam), FRAME, bars);
        glass = 1.0 - bars;
    } else if filling == DOOR {
        let knob = inside(distance(deep, vec2f(shape.x * 0.6, 0.22)) - 0.013, pixel);
        pane = deepen(surface.colour.rgb, stripes(deep.x, 0.062, 0.003, pixel) * 0.35 + ramp(-0.06, 0.0, back) * 0.2);
        pane = mix(pane, vec3f(0.97, 0.82, 0.45), knob);
    }
    let is_window = filling == GLASS;
    let frame_width = select(0.052, 0.026, is_window);
    // Joints between the stones of a surround run level in the jambs and fan out round the head.
    let above_spring = at.y - shape.y + shape.x;
    let round_frame = select(above_spring, atan2(above_spring, abs(at.x) + 1e-4) * shape.x, above_spring > 0.0 && shape.z > 0.5);
    let frame = select(deepen(DRESSED_STONE, stripes(round_frame, 0.085, 0.004, pixel) * 0.4), FRAME, is_window);

    let in_opening = inside(front, pixel);
    let in_pane = in_opening * inside(back, pixel);
    var colour = mix(mix(frame, deepen(frame, 0.45), in_opening), pane, in_pane);
    var outer = front - frame_width;

    let shutter_at = vec2f(abs(at.x) - shape.x * 1.5 - 0.02, at.y);
    let shutter = opening_distance(shutter_at, vec4f(shape.x * 0.48, shape.y, 0.0, 0.0)) + (1.0 - shape.w);
    let slats = deepen(surface.colour.rgb, stripes(at.y, 0.05, 0.004, pixel) * 0.3 + inside(-0.008 - shutter, pixel) * 0.3);
    colour = mix(colour, slats, inside(shutter, pixel));
    outer = min(outer, shutter);

    let blotch = blotches(surface.world);
    let sun = sunlight(surface.world, normal, blotch.ga);
    colour = illuminate(colour, surface.world, normal, 0.92, sun, blotch);
    let is_home = step(0.3, hash(vec2f(surface.growth.z + round(normal.x * 3.0), floor((surface.world.z - BASE) / FLOOR))));
    colour = mix(colour, vec3f(1.0, 0.82, 0.45), glass * in_pane * globals.lit.w * is_home);

    // A thin dark line seats the frame on the wall.
    let solid = inside(outer, pixel);
    let alpha = solid + (1.0 - solid) * inside(outer - 0.008, pixel) * 0.35;
    return vec4f(mix(vec3f(0.25, 0.16, 0.24), colour, solid / max(alpha, 1e-3)), alpha);
}
