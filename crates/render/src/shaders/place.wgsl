// Where a vertex is now: grown, sprung and swayed by the state of its cell.

// `packing.rs` says which bits hold what.
struct Packed {
    @builtin(vertex_index) index: u32,
    @location(0) place: vec3i,
    @location(1) extra: vec2i,
    @location(2) colour: vec4f,
    @location(3) uv: vec2i,
}

// The scene's own, in plain units.
struct Vertex {
    index: u32,
    position: vec3f,
    normal: vec4f,
    colour: vec4f,
    uv: vec2f,
    extra: vec4f,
    cell: u32,
    motion: u32,
    appears: f32,
    is_on_roof: bool,
}

fn unpacked(packed: Packed) -> Vertex {
    let bits = bitcast<vec3u>(packed.place);
    let normal = (vec3i(packed.extra, packed.place.z) << vec3u(24u, 24u, 18u)) >> vec3u(24u);
    let roots = vec4f((packed.extra.xxyy << vec4u(0u, 12u, 0u, 12u)) >> vec4u(20u)) / ROOT_STEPS;
    return Vertex(
        packed.index,
        vec3f(packed.place >> vec3u(13u, 13u, 14u)) / POSITION_STEPS + vec3f(0.0, 0.0, MIDDLE_HEIGHT),
        vec4f(vec3f(normal), f32(bits.z & 63u)) * (1.0 / vec4f(127.0, 127.0, 127.0, 63.0)),
        packed.colour,
        vec2f(packed.uv) / FIXED_POINT,
        roots * abs(roots),
        bits.x & 4095u,
        (bits.y >> 8u) & 31u,
        f32(bits.y & 255u) / STAGE_STEPS,
        (bits.x & 4096u) != 0u,
    );
}

struct Cell {
    stage: f32,
    lift: f32,
    details: f32,
    top_floor: f32,
    centre: vec2f,
    moss: f32,
    tree_size: f32,
}

fn cell_of(vertex: Vertex) -> Cell {
    let texel = vec2u(vertex.cell % STATES_ACROSS * 2u, vertex.cell / STATES_ACROSS);
    let a = textureLoad(cell_states, texel, 0);
    let b = textureLoad(cell_states, texel + vec2u(1u, 0u), 0);
    return Cell(a.x, a.y, a.z, a.w, b.xy, b.z, b.w);
}

fn kind_of(vertex: Vertex) -> u32 {
    return u32(vertex.colour.a * 255.0 + 0.5);
}

// How many stages ago the vertex appeared.
fn maturity(vertex: Vertex, cell: Cell) -> f32 {
    return cell.stage - vertex.appears;
}

fn is_on_top_floor(vertex: Vertex, cell: Cell) -> bool {
    return vertex.motion >= DETAIL && BASE + f32(vertex.motion - DETAIL) * FLOOR > cell.top_floor - 0.1;
}

// A figure's slot among the cells holds this. `PoseState` is its other end.
struct Pose {
    heading: f32,
    size: f32,
    place: vec3f,
    stride: f32,
    roll: f32,
}

fn pose_in(slot: Cell) -> Pose {
    let place = vec3f(slot.centre, slot.top_floor);
    // A figure makes way for a walker who would otherwise see it from inside.
    let room = ramp(0.24, 0.36, length((globals.walker.xyz - place - vec3f(0.0, 0.0, 0.3)) * vec3f(1.0, 1.0, 0.5)));
    return Pose(slot.lift, slot.details * room, place, slot.moss, slot.tree_size);
}

fn place_figure(local: vec3f, pose: Pose) -> vec3f {
    return turn_figure(local, pose) * pose.size + pose.place;
}

fn turn_figure(local: vec3f, pose: Pose) -> vec3f {
    let roll = vec2f(cos(pose.roll), sin(pose.roll));
    let heading = vec2f(cos(pose.heading), sin(pose.heading));
    let x = local.x * roll.x - local.z * roll.y;
    return vec3f(x * heading.x - local.y * heading.y, x * heading.y + local.y * heading.x, local.x * roll.y + local.z * roll.x);
}

fn place_striding(vertex: Vertex, pose: Pose) -> vec3f {
    let swing = vertex.uv;
    let seated = abs(swing.x) * vec2f(2.2, 0.9);
    return place_figure(vertex.position + vec3f(0.0, select(swing * pose.stride, seated, pose.stride > 1.5)), pose);
}

// Where the far sea melts into the sky, what hangs from the rim would seem to float. It draws in under the water.
// `visibility.rs` counts on how far it does so, and when.
fn tucked_in(world: vec3f) -> vec3f {
    let far_side = ramp(6.0, -2.0, dot(normalize(world.xy + 1e-4), globals.eye.xy - world.xy)) * saturate(closeness() * 2.0);
    return vec3f(world.xy * (1.0 - 0.25 * far_side), world.z - 0.3 * far_side);
}

fn place_still(vertex: Vertex) -> vec3f {
    return select(vertex.position, tucked_in(vertex.position), vertex.position.z < -0.25);
}

fn place_solid(vertex: Vertex, cell: Cell) -> vec3f {
    var world = place_still(vertex);
    if vertex.motion == SHELL || vertex.motion >= DETAIL {
        let up_top_floor = saturate((world.z - cell.top_floor) / FLOOR);
        // A first floor swells from a point. A later one bulges as it is squashed.
        let is_first = cell.top_floor < BASE + 0.1 && cell.lift < 0.0;
        var swell = 1.0 + cell.lift * select(-0.07 * up_top_floor, 0.7, is_first);
        // Details push out from inside the walls.
        swell *= select(1.0, mix(0.6, 1.0, cell.details), is_on_top_floor(vertex, cell));
        world += vec3f((world.xy - cell.centre) * (swell - 1.0), cell.lift * up_top_floor * FLOOR * 0.95);
    }
    let is_absent = maturity(vertex, cell) < 0.0 || (is_on_top_floor(vertex, cell) && cell.details <= 0.0);
    return select(world, vec3f(0.0), is_absent);
}

struct Sprite {
    world: vec3f,
    centre: vec3f,
    // From -1 to 1 across the sprite.
    corner: vec2f,
    // Zero unless it is a ball.
    radius: f32,
}

fn place_sprite(vertex: Vertex, cell: Cell) -> Sprite {
    let motion = vertex.motion;
    var size = select(1.0, ramp(0.0, 0.3, maturity(vertex, cell)), vertex.appears > 0.0);
    size *= select(1.0, cell.tree_size, motion == TREE);
    size *= select(1.0, cell.details, motion == IVY && vertex.position.z > cell.top_floor);
    size *= 1.0 - globals.season.z * f32(kind_of(vertex) == FLOWERS_TILE) * 0.45;
    // Ivy on the far side of a house is hidden anyway, and its cut-out leaves are dear to draw.
    size *= f32(motion != IVY || dot(vertex.normal.xy, globals.eye.xy - vertex.position.xy) > -0.15 * globals.up.w);
    // Small plants thin out with distance, before they can shimmer.
    let spread = vertex.uv;
    size *= select(1.0, ramp(0.7, 1.6, abs(spread.x) / max(globals.right.w, 1e-4)), motion == SPROUT);

    // Leaves part before a walker.
    let radius = abs(spread.y) * size;
    let clump = vertex.position + vertex.extra.xyz * size;
    let parted = select(1.0, ramp(radius * 0.9, radius * 1.6 + 0.1, distance(clump, globals.walker.xyz)), radius > 0.0);

    var offset = vertex.extra.xyz * size;
    let gust = sin(TAU * cycles(0.21) - dot(vertex.position.xy, vec2f(0.5, 0.3)))
        + 0.4 * sin(TAU * cycles(0.53) + dot(vertex.position.xy + offset.xy * 3.0, vec2f(1.7, 2.3)));
    let give = select(0.0, 0.016, motion == TREE) + select(0.0, 0.07, motion == SPROUT);
    offset += vec3f(0.8, 0.6, 0.0) * gust * give * offset.z;

    let centre = select(vertex.position, tucked_in(vertex.position), vertex.position.z < -0.4) + offset;
    let world = centre + (globals.right.xyz * spread.x + globals.up.xyz * spread.y) * size * parted;
    let corner = vec2f(f32(((vertex.index + 1u) >> 1u) & 1u), f32((vertex.index >> 1u) & 1u)) * 2.0 - 1.0;
    return Sprite(world, centre, corner, radius * parted);
}

fn sheet_uv(tile: u32, corner: vec2f) -> vec2f {
    return (vec2f(f32(tile % TILES_ACROSS), f32(tile / TILES_ACROSS)) + 0.5 + corner * 0.485) / f32(TILES_ACROSS);
}

fn clip(world: vec3f) -> vec4f {
    return globals.clip_from_world * vec4f(world, 1.0);
}

// How much of the sky the houses and hills around leave to a point. It changes slowly, so only the sea,
// whose faces are wide, asks for each pixel.
fn sky_over(world: vec3f, normal: vec3f) -> f32 {
    let around = textureSampleLevel(skyline, repeating, (world.xy + normal.xy * 0.5) / MAP_WIDTH + 0.5, 0.0).rg * TALLEST;
    // A wall sees half as much of it as the ground does, and so darkens from higher up.
    let over = max(around - world.z + vec2f(0.0, 0.1 - 0.14 * abs(normal.z)), vec2f(0.0));
    // Down in the street, the eyes grow used to the shade.
    return mix(select(1.0 / (1.0 + dot(over, vec2f(0.82, 0.66) + over * 0.55)), 1.0, world.z < -0.3), 1.0, globals.walker.w);
}

// How much of the sun the clouds leave to a point. Their shadows are wide, so only the sea asks for each pixel.
fn unclouded(world: vec3f) -> f32 {
    if FRUGAL {
        return 1.0;
    }
    let cloud = noise((world.xy - globals.toward_sun.xy * world.z) * 0.006 + vec2f(0.31 - cycles(0.001), 0.62 - cycles(0.001))).r;
    return 1.0 - 0.45 * ramp(0.0, 0.06, cloud - 0.5 + globals.mist.w * 0.42);
}
