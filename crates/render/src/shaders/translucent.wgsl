// All that is see-through.

struct Translucent {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) edges: vec4f,
    @location(2) strength: f32,
    @location(3) colour: vec4f, // a: the material and a half, which interpolation cannot round to another
}

// Whether all of a ball that lies below the sea is hidden by it.
fn is_behind_sea(centre: vec3f, radius: f32, sea_radius: f32) -> bool {
    let ray = centre - globals.eye.xyz;
    let share = -globals.eye.z / ray.z;
    let stretch = length(ray) / -ray.z;
    return share > 0.0 && share < 1.0 && length(globals.eye.xy + ray.xy * share) + radius * share * stretch < sea_radius;
}

@vertex
fn vertex(packed: Packed) -> Translucent {
    var vertex = unpacked(packed);
    vertex.position *= TRANSLUCENT_STEP;
    let material = kind_of(vertex);
    let cell = cell_of(vertex);
    var world = select(vertex.position, place_figure(vertex.position, pose_in(cell)), vertex.motion == FIGURE);
    world = select(world, tucked_in(world), kind_of(vertex) == WATERFALL);
    var uv = vertex.uv;
    var strength = vertex.normal.w;
    let extra = vertex.extra;
    if material == SMOKE || material == CLOUD {
        var size = 1.0;
        if material == SMOKE {
            let age = fract(cycles(0.11) + extra.x + extra.y);
            world += vec3f(0.45 * age * age + sin(age * 7.0 + extra.y * 40.0) * 0.04, 0.3 * age * age, age * 0.85);
            size = (0.3 + age * 1.1) * cell.details;
            strength = ramp(0.0, 0.12, age) * ramp(1.0, 0.2, age) * mix(0.42, 0.1, ramp(0.02, 0.045, globals.right.w));
        } else {
            world.x += sin(TAU * cycles(0.006) + world.y * 0.05) * 2.0;
            // Past the far rim they would show where the sea ends.
            strength = 0.8 * (1.0 - closeness() * ramp(-0.6, -0.1, dot(normalize(world.xy), -normalize(globals.eye.xy + 1e-4))));
            size = f32(strength > 0.0 && !is_behind_sea(vertex.position, abs(uv.x) + 2.0, extra.x * 4.0));
        }
        world += (globals.right.xyz * uv.x + globals.up.xyz * uv.y) * size;
        uv = select(sheet_uv(CLOUD_TILE, sign(uv)), sign(uv), material == SMOKE);
    }
    if material == GLOW {
        // It stands a little toward the eye, so that its own lamp and post do not cut it.
        let toward_eye = cross(globals.right.xyz, globals.up.xyz);
        world += (globals.right.xyz * uv.x + globals.up.xyz * uv.y + toward_eye * abs(uv.x) * 0.6) * step(0.01, globals.lit.w);
        uv = sign(uv);
    }
    if material == BEAM {
        let turn = TAU * cycles(0.07) + world.x + 0.6;
        let along = vec3f(cos(turn), sin(turn), 0.0);
        let across = normalize(cross(along, globals.eye.xyz - world));
        world += (along * extra.x + vec3f(0.0, 0.0, extra.z) + across * uv.x) * step(0.01, globals.lit.w);
        strength = f32(extra.x == 0.0);
        uv = vec2f(uv.x, abs(uv.x));
    }
    return Translucent(clip(world), uv, extra, strength, vec4f(vertex.colour.rgb, f32(material) + 0.5));
}

@fragment
fn fragment(point: Translucent) -> @location(0) vec4f {
    let material = u32(point.colour.a);
    let pixels = point.edges / max(fwidth(point.edges), vec4f(1e-5));
    let daylight = mix(globals.shade.rgb, globals.lit.rgb, 0.85);
    if material == HIGHLIGHT {
        let line = saturate(2.2 - min(min(pixels.x, pixels.y), min(pixels.z, pixels.w)));
        let fill = ramp(0.7, 1.0, point.strength) * 0.22;
        return vec4f(mix(point.colour.rgb, vec3f(1.0), line * 0.75), max(fill, line * 0.9 * point.strength));
    }
    if material == GLOW {
        let near = saturate(1.0 - length(point.uv));
        return vec4f(mix(LAMPLIGHT, vec3f(1.0, 0.97, 0.8), near), near * near * 0.9 * globals.lit.w);
    }
    if material == BEAM {
        let body = ramp(1.0, 0.2, abs(point.uv.x) / max(point.uv.y, 1e-4)) * point.strength * point.strength;
        return vec4f(1.0, 0.94, 0.7, body * 0.6 * globals.lit.w * globals.lit.w);
    }
    if material == SHADE {
        return vec4f(0.25, 0.27, 0.45, ramp(1.0, 0.3, length(point.uv)) * 0.35);
    }
    if material == OFFER {
        let edge = length(max(abs(point.uv) - 0.6, vec2f(0.0))) - 0.4;
        let glow = 0.55 + 0.08 * sin(TAU * cycles(0.5));
        return vec4f(mix(point.colour.rgb, vec3f(1.0), ramp(-0.16, -0.08, edge)), ramp(0.0, -0.04, edge) * mix(glow, 0.9, ramp(-0.16, -0.08, edge)));
    }
    if material == SPLASH {
        let reach = 0.3 + 0.68 * sqrt(point.strength);
        let rings = ramp(0.03, 0.01, abs(length(point.uv) - reach)) + ramp(0.02, 0.005, abs(length(point.uv) - reach * 0.75)) * 0.6;
        return vec4f(daylight, rings * (1.0 - point.strength));
    }
    if material == SMOKE {
        return vec4f(daylight + 0.05, ramp(1.0, 0.35, length(point.uv)) * point.strength);
    }
    if material == WATERFALL {
        let streaks = noise(vec2f(point.uv.y * 0.8 - cycles(0.2), point.uv.x * 0.07)).b * 0.7 + noise(vec2f(point.uv.y * 0.5 - cycles(0.12), point.uv.x * 0.12)).g * 0.5;
        let body = ramp(1.0, 0.7, abs(point.uv.x) + streaks * 0.4) * ramp(1.0, 0.25, point.uv.y + streaks * 0.5) * ramp(0.0, 0.004, point.uv.y);
        return vec4f(mix(vec3f(0.64, 0.87, 0.86), vec3f(1.0), ramp(-0.1, 0.35, streaks + point.uv.y * 0.7)) * daylight, body * 0.92);
    }
    // A coarse mip level gives the soft edge.
    let texel = textureSampleLevel(sheet, repeating, point.uv, 3.0);
    let colour = mix(mix(globals.sky_high.rgb, globals.sky_low.rgb, 0.7), max(daylight, globals.sky_low.rgb) + 0.06, ramp(0.36, 0.68, texel.r));
    return vec4f(colour, texel.a * point.strength * ramp(0.3, 0.52, texel.r));
}
