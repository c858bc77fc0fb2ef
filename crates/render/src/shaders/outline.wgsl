// The line that parts each thing from what lies behind it. The eye looks down, so the nearer of two things is the higher,
// and a step in the scene's alpha is an edge.

@group(1) @binding(0) var scene_sampler: sampler;
@group(1) @binding(1) var scene: texture_2d<f32>;

fn scene_at(uv: vec2f) -> vec4f {
    return textureSampleLevel(scene, scene_sampler, uv, 0.0);
}

// How much further off than the camera's target a pixel of this alpha lies, as a share of the target's distance.
fn beyond_target(uv: vec2f, alpha: f32) -> f32 {
    let descent = cross(globals.right.xyz, globals.up.xyz).z + globals.up.z * (uv.y - 0.5) * globals.screen.y * globals.right.w / globals.up.w;
    return (globals.eye.z - HALF_WAY_UP * (alpha - BUILT) / (TOP_ALPHA - alpha + BUILT)) / (max(descent, 0.01) * globals.up.w) - 1.0;
}

// The alphas of four pixels around one.
fn ring(uv: vec2f, offset: vec2f) -> vec4f {
    let one = offset * globals.screen.zw;
    let other = vec2f(-offset.y, offset.x) * globals.screen.zw;
    return vec4f(scene_at(uv + one).a, scene_at(uv - one).a, scene_at(uv + other).a, scene_at(uv - other).a);
}

fn greatest(of_four: vec4f) -> f32 {
    return max(max(of_four.x, of_four.y), max(of_four.z, of_four.w));
}

// For a pixel so far off, against the camera's target: how much the alpha of a wall at sea level changes from it to the
// next, and how strong a line may be there. From the street, it goes by the far end of the pixel.
fn pen_at(distance: f32) -> vec2f {
    let pixel = globals.right.w * (clamp(distance, 0.95, 1.7) + globals.walker.w * 10.0);
    return vec2f(pixel / (max(globals.up.z, 0.5) * TOP_ALPHA * HALF_WAY_UP), 1.0 - 0.45 * ramp(0.05, 0.085, pixel));
}

// How much of a pixel is line. `beside` are the alphas of the four pixels next to it.
fn outline(uv: vec2f, here: f32, pen: vec2f, beside: vec4f) -> f32 {
    // On a very fine screen the line is twice as wide.
    let width = select(1.0, 2.0, MULTISAMPLED && min(globals.screen.x, globals.screen.y) > 1100.0);
    var corners = beside;
    if UPPER_TIER {
        corners = ring(uv, vec2f(width));
    }
    // Multisampled alphas tell how much of each pixel is covered, given the whole step, which only a wider ring can see.
    var far = corners;
    if MULTISAMPLED {
        far = ring(uv, vec2f(width + 1.0, 0.0));
    }
    let highest = max(greatest(max(max(beside, corners), far)), here);
    let step = highest - min(-greatest(-min(min(beside, corners), far)), here);
    // A step is an edge only if no wall could make it.
    let climb = pen.x * (TOP_ALPHA - here) * (TOP_ALPHA - here) * width;
    let wall = climb * select(2.0, 4.0, MULTISAMPLED);
    // A wall seen edge-on climbs faster still, but evenly. So does an edge through the pixel's middle, but all at once.
    let bends = abs(far.xz + far.yw - 2.0 * here);
    let suddenness = select(0.0, greatest(beside) + greatest(-beside) - step * 0.6, MULTISAMPLED);
    let per_step = 1.0 / (step + 1e-3);
    let unevenness = saturate(max(max(bends.x, bends.y) - 0.008, suddenness) * per_step * 5.0 - 0.25);
    // The line lies on the lower side. Without multisampling some of it lies on the other too, where its steps show less.
    let over = select(-0.4, 0.0, MULTISAMPLED);
    let rise = dot(max(beside - here, (beside - here) * over), vec4f(select(0.3, 0.56, MULTISAMPLED))) + dot(max(corners - here, (corners - here) * over), vec4f(select(0.15, 0.13, MULTISAMPLED)));
    // Crowns fill the alpha, since it cuts them out. On the upper tiers they ink themselves, and need less.
    let weight = pen.y * select(1.0, 1.0 - 0.45 * ramp(0.96, 0.99, highest), UPPER_TIER);
    return rise * per_step * ramp(wall + 0.003, wall + climb * 1.2 + 0.014, step) * unevenness * weight;
}
