//! The frozen grid, and grids from other meshes.

use ivyholm_grid::{Dice, Grid, MeshError, mix};

fn area([a, b, c, d]: [[f32; 2]; 4]) -> f32 {
    ((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0])) / 2.0
}

#[test]
fn the_grid_never_changes() {
    let grid = Grid::organic();
    let corners = grid.cells().flat_map(|cell| grid.corners(cell)).map(|corner| corner.index() as u64);
    let coordinates = grid.positions().iter().flatten().map(|axis| u64::from(axis.to_bits()));
    assert_eq!(
        (grid.cell_count(), grid.buildable().count(), corners.chain(coordinates).fold(0, mix)),
        (1842, 1509, 3339130337213550521)
    );
}

#[test]
fn random_draws_never_change() {
    let mut dice = Dice::new(7);
    assert_eq!((dice.word(), dice.below(100), mix(1, 2)), (14095323943061994099, 46, 583880340377267059));
}

#[test]
fn cells_are_close_to_unit_squares() {
    let grid = Grid::organic();
    let mut angles = Vec::new();
    for outline in grid.cells().map(|cell| grid.outline(cell)) {
        for i in 0..4 {
            let [a, b] = [1, 3].map(|step| [0, 1].map(|axis| outline[(i + step) % 4][axis] - outline[i][axis]));
            angles.push((a[0] * b[1] - a[1] * b[0]).atan2(a[0] * b[0] + a[1] * b[1]).to_degrees());
        }
    }
    assert!(angles.iter().all(|angle| (52.0..=132.0).contains(angle)));
    assert!(angles.iter().map(|angle| (angle - 90.0).abs()).sum::<f32>() / angles.len() as f32 <= 11.0);

    let mut areas: Vec<_> = grid.cells().map(|cell| area(grid.outline(cell))).collect();
    areas.sort_by(f32::total_cmp);
    assert!(areas[areas.len() - 1] <= 2.8 * areas[0]);
    assert!((areas.iter().sum::<f32>() / areas.len() as f32 - 1.0).abs() < 1e-3);
}

#[test]
fn neighbours_share_whole_edges_and_only_the_rim_is_open() {
    let grid = Grid::organic();
    let mut open = 0;
    for cell in grid.cells() {
        for side in 0..4 {
            let Some(other) = grid.across(cell, side) else {
                open += 1;
                continue;
            };
            let back = grid.side_toward(other, cell).unwrap();
            assert_eq!(grid.corners(cell)[side], grid.corners(other)[(back + 1) % 4]);
            assert_eq!(grid.corners(cell)[(side + 1) % 4], grid.corners(other)[back]);
        }
        assert_eq!(grid.cell_at(grid.centre(cell)), Some(cell));
    }
    assert_eq!((open, grid.rim().len()), (6 * 24, 6 * 24));
    assert_eq!(grid.cell_at([100.0, 0.0]), None);
}

#[test]
fn the_words_for_nearness_hold_on_a_square_grid() {
    let grid = Grid::square(9);
    let middle = grid.cell(40).unwrap();
    assert_eq!(grid.beside(middle).map(|cell| cell.index()).collect::<Vec<_>>(), [31, 41, 49, 39]);
    assert_eq!(grid.around(middle).len(), 8);
    assert_eq!(grid.within(middle, 3).count(), 49);
    assert_eq!(grid.buildable().count(), 25);
}

#[test]
fn a_bad_mesh_is_refused_with_its_fault() {
    let square = || vec![[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    assert_eq!(Grid::from_quads(square(), &[[0, 1, 2, 4]]), Err(MeshError::MissingCorner(0)));
    assert_eq!(Grid::from_quads(square(), &[[3, 2, 1, 0]]), Err(MeshError::NotConvex(0)));
    assert_eq!(Grid::from_quads(square(), &[[0, 1, 2, 3], [1, 2, 3, 0]]), Err(MeshError::Overlap(1)));
}
