// The sea: shallows, foam and ripples all follow from the distance to the nearest shore or footing.

@group(2) @binding(0) var mirror_sampler: sampler;
@group(2) @binding(1) var mirror: texture_2d<f32>;

const DEEP = vec3f(0.28, 0.6, 0.67);
const OPEN = vec3f(0.42, 0.73, 0.73);
const SHALLOW = vec3f(0.66, 0.87, 0.77);
const FOAM = vec3f(0.97, 0.99, 0.95);

@fragment
fn fragment(surface: Surface) -> @location(0) vec4f {
    let point = surface.world.xy;
    let offshore = -ground_at(point).x;
    let town = town_at(point);
    let pixel = max(length(fwidth(point)) * 0.6, 1e-4);
    let blotch = noise(point * 0.035);
    let swell = noise(point * 0.11 + vec2f(cycles(0.004), cycles(0.003)) + blotch.rg * 0.08);

    // Washes of deeper colour lie one over another, each with the edge of paint that dried.
    let depth = offshore + blotch.g * 1.2;
    let bed = min(offshore * 0.07 - 0.3, 0.02) + blotch.r * 0.8;
    let washes = inside(-bed, pixel * 0.2 + 0.012) * 0.16 + inside(0.11 - bed, pixel * 0.2 + 0.012) * 0.14;
    var colour = mix(OPEN, DEEP, ramp(1.4, 5.5, depth) * (0.55 + blotch.r * 0.9) + washes);
    colour = mix(colour, SHALLOW, ramp(1.9, 0.0, depth) * 0.7 + inside(depth - 0.95, pixel * 2.0 + 0.04) * 0.14 + ramp(0.8, 0.0, town.x) * 0.2);
    colour = deepen(colour, swell.r * 0.08 + swell.a * 0.04 * ramp(0.03, 0.01, pixel));

    if REFLECTIONS {
        let wave = vec2f(sin(dot(point, globals.up.xy) * 22.0 + TAU * cycles(0.3) + swell.g * 14.0) * 0.018 + swell.g * 0.08, swell.r * 0.06);
        let image = textureSampleLevel(mirror, mirror_sampler, (surface.clip.xy + wave / globals.right.w) * globals.screen.zw, 0.0);
        let strength = 0.9 + 0.25 * sin(dot(point, globals.up.xy) * 31.0 + swell.r * 20.0) * ramp(0.04, 0.02, pixel);
        colour += (image.rgb * vec3f(0.26, 0.31, 0.37) - colour * image.a * 0.42) * strength;
    }

    let lapping = sin(TAU * cycles(0.14) + blotch.g * 16.0) * 0.045;
    let shore = offshore + lapping - 0.03;
    let edge = min(shore, town.x - 0.11 + ramp(0.85, 1.0, town.x / TOWN_REACH) * 3.0) + swell.r * 0.1;
    let foam = inside(edge - 0.055, pixel);
    let ring = abs(fract(edge * 2.9 - cycles(0.11)) - 0.5) / 2.9;
    let ring_width = 0.024 * ramp(0.85, 0.1, edge) * ramp(-0.16, 0.08, swell.r);
    let ripples = inside(ring - ring_width, pixel) * saturate(ring_width * 2.0 / pixel);
    // Far from any shore, stray wavelets catch the light.
    let wavelet_width = 0.03 * ramp(0.1, 0.26, swell.r) * ramp(1.0, 2.2, edge);
    let wavelet = abs(fract(point.y * 1.7 + sin(point.x * 7.0 + floor(point.y * 1.7) * 2.0 + TAU * cycles(0.1)) * 0.09) - 0.5) / 1.7;
    let wavelets = inside(wavelet - wavelet_width, pixel) * saturate(wavelet_width * 2.0 / pixel);
    // At the rim the sea runs thin and pale over the edge.
    let brim = ramp(0.93, 1.02, surface.uv.x + swell.g * 0.03) * 0.5 + ramp(0.995, 1.0, surface.uv.x + swell.g * 0.02) * ramp(1.7, 1.0, surface.uv.x) * 0.4;
    colour = mix(mix(colour, SHALLOW, brim), FOAM, max(foam * 0.92, ripples * 0.6 + wavelets * 0.24));

    let up = vec3f(0.0, 0.0, 1.0);
    let sun = sunlight(surface.world, up, swell.gr * 5.0);
    colour = illuminate(colour, surface.world, up, 1.0 - min(town.y, 0.8) * 0.45, 0.4 + 0.6 * sun, vec4f(0.0));
    // The sea takes on the glow of a low sun.
    colour = mix(colour, globals.sky_low.rgb, ramp(0.6, 0.25, globals.toward_sun.z) * 0.22);
    // Over the last of the beach it is clear enough to show the sand.
    return vec4f(colour, inside(-shore, pixel) * max(foam, mix(0.55, 1.0, ramp(0.0, 0.45, offshore))));
}
