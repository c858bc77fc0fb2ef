//! Makes the organic grid. Only `+ - * /`, `sqrt` and rounding are used, which IEEE 754 fixes to the last bit.

use std::collections::BTreeMap;

use crate::Dice;
use crate::sort_by_number;

/// Of the seeds below 10,000, the one whose cells lie furthest inside the limits that `tests/organic.rs` checks.
pub(crate) const SEED: u64 = 9802;
const EDGES_TO_A_SIDE: i32 = 12;
const RELAXATION_ROUNDS: usize = 48;
/// How far a quad's target square is the size common to all, and not its own.
const COMMON_SIZE_SHARE: f64 = 0.65;
/// Positions are multiples of this, so that `f32` and JSON both hold them exactly.
const PRECISION: f64 = 1.0 / 4096.0;

type Point = [f64; 2];
type Quad = [usize; 4];

pub(crate) fn generate(seed: u64) -> (Vec<[f32; 2]>, Vec<Quad>) {
    let (mut points, triangles) = triangulated_hexagon();
    let faces = merge_pairs(&triangles, &mut Dice::new(seed));
    let mut quads = subdivide(&mut points, &faces);
    normalise(&mut points, &quads);
    for _ in 0..RELAXATION_ROUNDS {
        relax(&mut points, &quads);
    }
    normalise(&mut points, &quads);
    let distance = |quad: &Quad| mean(&points, quad).iter().map(|axis| axis * axis).sum::<f64>();
    // The bits of a number that is not negative are in the order of its size.
    sort_by_number(&mut quads, |quad| distance(quad).to_bits() as i64);
    (points.iter().map(|point| point.map(|axis| ((axis / PRECISION).round() * PRECISION) as f32)).collect(), quads)
}

fn triangulated_hexagon() -> (Vec<Point>, Vec<[usize; 3]>) {
    let n = EDGES_TO_A_SIDE;
    let mut numbers = BTreeMap::new();
    let mut points = Vec::new();
    let lattice = || (-n - 1..=n).flat_map(|r| (-n - 1..=n).map(move |q| (q, r)));
    for (q, r) in lattice().filter(|&(q, r)| q.abs().max(r.abs()).max((q + r).abs()) <= n) {
        numbers.insert((q, r), points.len());
        points.push([f64::from(q) + f64::from(r) / 2.0, f64::from(r) * 3f64.sqrt() / 2.0]);
    }
    let triangles = lattice()
        .flat_map(|(q, r)| [[(q, r), (q + 1, r), (q, r + 1)], [(q + 1, r), (q + 1, r + 1), (q, r + 1)]])
        .filter_map(|[a, b, c]| Some([*numbers.get(&a)?, *numbers.get(&b)?, *numbers.get(&c)?]))
        .collect();
    (points, triangles)
}

/// Dissolves edges in random order, wherever both triangles are still whole.
fn merge_pairs(triangles: &[[usize; 3]], dice: &mut Dice) -> Vec<Vec<usize>> {
    let mut left_of_edge = BTreeMap::new();
    for (index, &[a, b, c]) in triangles.iter().enumerate() {
        left_of_edge.extend([((a, b), (index, c)), ((b, c), (index, a)), ((c, a), (index, b))]);
    }
    let mut edges: Vec<_> =
        left_of_edge.keys().filter(|&&(a, b)| a < b && left_of_edge.contains_key(&(b, a))).collect();
    dice.shuffle(&mut edges);
    let mut merged = vec![false; triangles.len()];
    let mut faces = Vec::new();
    for &(a, b) in edges {
        let ((left, left_tip), (right, right_tip)) = (left_of_edge[&(a, b)], left_of_edge[&(b, a)]);
        if !merged[left] && !merged[right] {
            merged[left] = true;
            merged[right] = true;
            faces.push(vec![a, right_tip, b, left_tip]);
        }
    }
    faces.extend(triangles.iter().zip(merged).filter(|(_, merged)| !merged).map(|(triangle, _)| triangle.to_vec()));
    faces
}

fn subdivide(points: &mut Vec<Point>, faces: &[Vec<usize>]) -> Vec<Quad> {
    let mut add_mean = |corners: &[usize]| {
        points.push(mean(points, corners));
        points.len() - 1
    };
    let mut midpoints = BTreeMap::new();
    let mut quads = Vec::new();
    for face in faces {
        let centre = add_mean(face);
        for (i, &corner) in face.iter().enumerate() {
            let [after, before] = [1, face.len() - 1].map(|step| {
                let other = face[(i + step) % face.len()];
                *midpoints.entry((corner.min(other), corner.max(other))).or_insert_with(|| add_mean(&[corner, other]))
            });
            quads.push([corner, after, centre, before]);
        }
    }
    quads
}

/// Moves every point, those on the rim too, to the mean of where its quads' best-fit squares want it.
fn relax(points: &mut [Point], quads: &[Quad]) {
    let turn_left = |[x, y]: Point| [-y, x];
    let mut wishes = vec![([0.0; 2], 0.0); points.len()];
    for quad in quads {
        let centre = mean(points, quad);
        // Turning each corner onto the first and averaging gives the first corner of the best-fit square.
        let mut arm = [0.0; 2];
        for &corner in quad {
            arm = turn_left([0, 1].map(|axis| arm[axis] + (points[corner][axis] - centre[axis]) / 4.0));
        }
        let length = (arm[0] * arm[0] + arm[1] * arm[1]).sqrt();
        arm = arm.map(|axis| axis * (1.0 - COMMON_SIZE_SHARE + COMMON_SIZE_SHARE * 0.5f64.sqrt() / length));
        for &corner in quad {
            let (sum, count) = &mut wishes[corner];
            *sum = [0, 1].map(|axis| sum[axis] + centre[axis] + arm[axis]);
            *count += 1.0;
            arm = turn_left(arm);
        }
    }
    for (point, (sum, count)) in points.iter_mut().zip(wishes) {
        *point = sum.map(|axis| axis / count);
    }
}

/// Centres the mesh on the origin and scales it to a mean cell area of 1.
fn normalise(points: &mut [Point], quads: &[Quad]) {
    let area = |quad: &Quad| {
        let [a, b, c, d] = quad.map(|corner| points[corner]);
        ((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0])) / 2.0
    };
    let scale = (quads.len() as f64 / quads.iter().map(area).sum::<f64>()).sqrt();
    let centre = mean(points, &Vec::from_iter(0..points.len()));
    for point in points {
        *point = [0, 1].map(|axis| (point[axis] - centre[axis]) * scale);
    }
}

fn mean(points: &[Point], corners: &[usize]) -> Point {
    [0, 1].map(|axis| corners.iter().map(|&corner| points[corner][axis]).sum::<f64>() / corners.len() as f64)
}
