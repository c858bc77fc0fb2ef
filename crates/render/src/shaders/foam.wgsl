// The sea of a frugal tier. Its washes change slowly, so they are painted small, and only the foam has every pixel.

// The sea ends where the underpainting's distance to the shore is under this.
const DRY = -0.06;
const FURTHEST_INLAND = -0.25;

fn nearness_of(edge: f32) -> f32 {
    return (OPEN_SEA - edge) / (OPEN_SEA - FURTHEST_INLAND);
}

@fragment
fn underpaint(surface: Surface) -> @location(0) vec4f {
    return sea(surface, true);
}

struct Foam {
    @builtin(position) clip: vec4f,
    // Where it is, how far it has melted into the sky, and how wide a pixel is there.
    @location(0) point: vec4f,
    @location(1) colour: vec3f,
    // Software reads these four times as fast from the corners as from `globals`.
    @location(2) right: vec2f,
    @location(3) phases: vec2f,
    @location(4) per_pixel: vec2f,
}

@vertex
fn foam_vertex(packed: Packed) -> Foam {
    let vertex = unpacked(packed);
    let world = place_still(vertex);
    let seen = clip(world);
    let further = seen.w / globals.up.w - 1.0;
    let pixel = globals.right.w * (1.0 + further) * (0.5 + 0.55 * globals.up.w / globals.eye.z);
    return Foam(seen, vec4f(world.xy, further * closeness(), pixel), sea_lit(FOAM, world, 1.0, 1.0, further, 0.0), globals.right.xy, foam_phases(), globals.screen.zw);
}

@fragment
fn foam(sea: Foam) -> @location(0) vec4f {
    let under = textureSampleLevel(mirror, mirror_sampler, sea.clip.xy * sea.per_pixel, 0.0);
    let edge = mix(OPEN_SEA, FURTHEST_INLAND, under.a);
    let point = sea.point.xy;
    let pixel = sea.point.w;
    let swell = abs(fract(point.x * 0.53 + abs(fract(point.y * 0.41) - 0.5) * 1.7) - 0.5) * 0.8 - 0.2;
    // Foam melts into the sky as the sea does, and lies in the same shade.
    let share = foam_at(point, edge, swell, pixel, sea.right, sea.phases) * saturate(1.0 - sea.point.z * (0.6 + edge * 1.7));
    return vec4f(mix(under.rgb, min(sea.colour, vec3f(under.g * 1.6) + vec3f(0.0, 0.02, 0.08)), share), inside(DRY - edge, pixel * 3.0));
}
