//! People who come for a day.

use super::*;

const STEEL: u32 = 0xc3c8d6;

/// All of a person but their coat and arms.
pub(super) const BODY: Model =
    &[pole(BLACK, [3, 0, 10], [3, 0, 0], 2).paired().swinging(3, 0), ball(SKIN, [0, 0, 32], 6), eyes([2, 5, 32])];

pub(crate) const PEDLAR: Model = &[
    egg(0x9a94a0, [8, -4, 24], [8, 16, 8]),
    pole(0x9a94a0, [4, 6, 22], [4, 6, 0], 2).swinging(3, 0),
    pole(0x9a94a0, [12, 6, 22], [12, 6, 0], 2).swinging(-3, 0),
    pole(0x9a94a0, [4, -14, 22], [4, -14, 0], 2).swinging(-3, 0),
    pole(0x9a94a0, [12, -14, 22], [12, -14, 0], 2).swinging(3, 0),
    limb(0x9a94a0, [8, 4, 22], [8, 19, 40], 5),
    limb(0x9a94a0, [8, 13, 39], [8, 29, 31], 5),
    ball(WHITE, [8, 27, 32], 4),
    limb(0x7a7484, [6, 16, 40], [3, 13, 57], 2),
    limb(0x7a7484, [10, 16, 40], [13, 13, 57], 2),
    ball(BLACK, [12, 21, 38], 1),
    ball(BLACK, [4, 21, 38], 1),
    pole(BLACK, [8, -19, 27], [8, -24, 12], 1),
    slab(RED, [8, -5, 30], [9, 8, 3]),
    slab(WOOD, [19, -5, 23], [3, 7, 6]),
    slab(WOOD, [-3, -5, 23], [3, 7, 6]),
    pole(BLUE, [-3, -9, 37], [19, -9, 37], 4),
    egg(0xe0c89c, [8, -1, 39], [7, 5, 7]),
    cone(BRASS, [8, -6, 43], [8, -6, 51], [5, 3]),
    person(GREEN, [12, 46, 0]),
    cone(BROWN, [12, 46, 36], [12, 46, 43], [9, 2]),
    pole(BROWN, [4, 52, 0], [4, 50, 40], 1),
    pole(BROWN, [12, 42, 20], [8, 27, 30], 0),
];

pub(crate) const SWEEP: Model = &[
    person(BLACK, [0, 0, 0]),
    pole(BLACK, [0, 0, 36], [0, 0, 47], 5),
    pole(BLACK, [0, 0, 36], [0, 0, 37], 8),
    egg(RED, [0, 1, 26], [5, 5, 2]),
    pole(BLACK, [4, 0, 24], [12, 3, 24], 2),
    pole(BLACK, [-4, 0, 24], [-13, 2, 32], 2).swinging(0, 3),
    pole(WOOD, [13, 3, 2], [13, 3, 56], 1),
    pole(BLACK, [3, 3, 56], [23, 3, 56], 1),
    pole(BLACK, [13, 3, 46], [13, 3, 66], 1),
    pole(BLACK, [6, 3, 49], [20, 3, 63], 1),
    pole(BLACK, [20, 3, 49], [6, 3, 63], 1),
    ball(BLACK, [13, 3, 56], 5),
    pole(WOOD, [-12, -8, -12], [-12, -8, 44], 1),
    pole(WOOD, [-21, -8, -12], [-21, -8, 44], 1),
    pole(WOOD, [-12, -8, 8], [-21, -8, 8], 1),
    pole(WOOD, [-12, -8, 18], [-21, -8, 18], 1),
    pole(WOOD, [-12, -8, 28], [-21, -8, 28], 1),
    pole(WOOD, [-12, -8, 38], [-21, -8, 38], 1),
];

pub(crate) const KNIGHT: Model = &[
    egg(WHITE, [0, 0, 27], [8, 18, 9]),
    egg(BLUE, [0, -1, 24], [10, 13, 11]).striped(YELLOW),
    pole(WHITE, [5, 12, 24], [5, 12, 0], 2).paired().swinging(4, 0),
    pole(WHITE, [5, -12, 24], [5, -12, 0], 2).paired().swinging(-4, 0),
    limb(WHITE, [0, 9, 26], [0, 23, 47], 5),
    limb(WHITE, [0, 18, 46], [0, 33, 37], 4),
    limb(BROWN, [0, 9, 33], [0, 20, 51], 3),
    cone(WHITE, [2, 21, 47], [3, 21, 53], [2, 0]).paired(),
    eyes([4, 26, 44]),
    limb(BROWN, [0, -16, 31], [0, -26, 10], 3),
    cone(STEEL, [0, -1, 34], [0, -1, 50], [5, 6]),
    pole(STEEL, [7, 0, 36], [10, 3, 20], 2).paired(),
    pole(STEEL, [0, -1, 50], [0, -1, 61], 5),
    slab(BLACK, [0, 3, 57], [4, 1, 1]),
    limb(RED, [0, 0, 61], [0, -12, 70], 3),
    egg(RED, [-9, 2, 42], [2, 7, 9]),
    slab(WHITE, [-10, 2, 42], [1, 1, 7]),
    slab(WHITE, [-10, 2, 44], [1, 5, 1]),
    cone(WHITE, [8, -8, 32], [8, 32, 84], [2, 0]).striped(RED),
    sail(YELLOW, [8, 29, 80], [8, 23, 72], [8, 10, 80]).swinging(0, 2),
];

pub(crate) const JUGGLER: Model = &[
    person(RED, [0, 0, 0]),
    cone(RED, [0, 0, 8], [0, 0, 26], [8, 5]).striped(YELLOW),
    pole(YELLOW, [4, 0, 24], [15, 3, 28], 2).paired().swinging(0, 3),
    cone(BLUE, [2, 0, 35], [10, 0, 44], [4, 0]).paired(),
    ball(YELLOW, [10, 0, 44], 2).paired(),
];

/// They turn about y.
pub(crate) const JUGGLED: Model = &[
    ball(RED, [0, 5, 18], 4),
    ball(YELLOW, [17, 5, 6], 4),
    ball(BLUE, [11, 5, -15], 4),
    ball(GREEN, [-11, 5, -15], 4),
    ball(ORANGE, [-17, 5, 6], 4),
];

pub(crate) const PAINTER: Model = &[
    person(0x8fb8ea, [-12, 4, 0]),
    egg(RED, [-13, 4, 38], [8, 8, 2]),
    pole(0x8fb8ea, [-8, 4, 24], [2, 3, 29], 2).swinging(0, 2),
    pole(BROWN, [2, 3, 29], [8, -3, 33], 0).swinging(0, 3),
    egg(WOOD, [-21, 11, 20], [7, 6, 1]),
    ball(RED, [-24, 13, 21], 2),
    ball(YELLOW, [-19, 14, 21], 2),
    ball(BLUE, [-18, 10, 21], 2),
    pole(BROWN, [4, -3, 0], [14, -8, 50], 1),
    pole(BROWN, [24, -3, 0], [14, -8, 50], 1),
    pole(BROWN, [14, -22, 0], [14, -8, 46], 1),
    slab(BROWN, [14, -3, 19], [13, 2, 1]),
    slab(WHITE, [14, -5, 31], [13, 1, 11]),
    egg(0x8fc4ea, [14, -4, 34], [11, 1, 6]),
    egg(GREEN, [13, -3, 26], [10, 1, 4]),
    egg(YELLOW, [19, -3, 36], [3, 1, 3]),
];

pub(crate) const DANCER: Model = &[
    person(WHITE, [0, 0, 0]),
    cone(RED, [0, 0, 5], [0, 0, 18], [10, 5]).striped(WHITE),
    pole(SKIN, [4, 0, 24], [13, 1, 32], 1).paired().swinging(0, 2),
    egg(BROWN, [0, -2, 34], [6, 6, 6]),
    hoop(PINK, [0, 0, 37], [0, 0, 1], [5, 2]),
];
