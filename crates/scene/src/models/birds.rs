//! Visitors with wings.

use super::*;

const TAWNY: u32 = 0xa87850;
const PLUME: u32 = 0x2f9a78;

pub(crate) const GOOSE: Model = &[
    egg(0xe8e0d4, [0, 0, 0], [5, 13, 5]),
    pole(BLACK, [0, 9, 1], [0, 25, 3], 2),
    egg(BLACK, [0, 27, 3], [3, 4, 3]),
    egg(WHITE, [0, 26, 2], [4, 2, 2]),
    cone(ORANGE, [0, 30, 3], [0, 36, 2], [2, 0]),
    egg(WHITE, [0, -12, 0], [4, 5, 2]),
    sail(0xd8d0c4, [3, 7, 2], [3, -6, 2], [17, 7, 7]).paired().swinging(0, 4),
    sail(0xd8d0c4, [3, 6, 2], [3, -6, 2], [33, -3, 9]).paired().swinging(0, 10),
];

pub(crate) const BUTTERFLY: Model = &[
    limb(BLACK, [0, -6, 0], [0, 7, 2], 1),
    pole(BLACK, [0, 6, 2], [3, 12, 6], 0).paired(),
    egg(ORANGE, [7, 4, 2], [7, 5, 1]).paired().swinging(0, 2),
    egg(YELLOW, [5, -4, 1], [5, 4, 1]).paired().swinging(0, 2),
    egg(BLUE, [9, 5, 3], [2, 2, 1]).paired().swinging(0, 2),
    egg(BLACK, [6, -5, 2], [2, 2, 1]).paired().swinging(0, 2),
];

pub(crate) const DUCK: Model = &[
    egg(0xb08c64, [0, 0, 3], [6, 10, 6]),
    cone(0xb08c64, [0, -6, 5], [0, -14, 10], [4, 0]),
    egg(BLUE, [5, -2, 5], [1, 3, 1]).paired(),
    pole(WHITE, [0, 6, 6], [0, 7, 11], 3),
    ball(0x2f8a60, [0, 8, 14], 4),
    egg(YELLOW, [0, 14, 13], [2, 4, 1]),
    eyes([3, 10, 15]),
];

pub(crate) const DUCKLING: Model = &[
    egg(YELLOW, [0, 0, 2], [4, 5, 4]),
    ball(YELLOW, [0, 4, 7], 3),
    egg(ORANGE, [0, 8, 7], [1, 2, 1]),
    eyes([2, 6, 8]),
];

pub(crate) const SWAN: Model = &[
    egg(WHITE, [0, 0, 4], [8, 15, 7]),
    limb(WHITE, [4, 6, 6], [7, -18, 17], 5).paired(),
    cone(WHITE, [0, 10, 5], [0, 15, 13], [4, 3]),
    cone(WHITE, [0, 15, 12], [0, 10, 24], [3, 2]),
    cone(WHITE, [0, 10, 23], [0, 12, 31], [2, 2]),
    egg(WHITE, [0, 15, 31], [3, 5, 3]),
    ball(BLACK, [0, 19, 30], 2),
    cone(ORANGE, [0, 19, 30], [0, 25, 26], [2, 1]),
];

pub(crate) const PENGUIN: Model = &[
    egg(BLACK, [0, 0, 12], [8, 7, 12]),
    egg(WHITE, [0, 3, 11], [6, 5, 10]),
    ball(BLACK, [0, 1, 25], 5),
    egg(YELLOW, [3, 3, 22], [2, 2, 2]).paired(),
    ball(WHITE, [2, 5, 26], 1).paired(),
    cone(ORANGE, [0, 5, 25], [0, 11, 24], [2, 0]),
    limb(BLACK, [6, 0, 20], [13, 0, 7], 2).paired().swinging(0, 3),
    egg(ORANGE, [3, 4, 1], [3, 4, 1]).paired(),
];

pub(crate) const FLAMINGO: Model = &[
    pole(0xe8708c, [0, 0, 0], [0, 0, 28], 1),
    pole(0xe8708c, [2, 0, 28], [2, -9, 18], 1),
    pole(0xe8708c, [2, -9, 18], [1, 2, 16], 1),
    limb(PINK, [0, -15, 28], [0, 9, 35], 7),
    cone(PINK, [0, 6, 34], [0, 13, 41], [3, 2]),
    pole(PINK, [0, 13, 40], [0, 6, 52], 2),
    pole(PINK, [0, 6, 51], [0, 8, 60], 2),
    egg(PINK, [0, 11, 60], [3, 5, 3]),
    cone(WHITE, [0, 14, 60], [0, 19, 58], [2, 2]),
    cone(BLACK, [0, 19, 59], [0, 20, 52], [2, 0]),
    eyes([3, 12, 61]),
];

pub(crate) const HERON: Model = &[
    pole(0xc8a85c, [2, 0, 0], [2, -1, 30], 1).paired(),
    limb(0x9aa4b8, [0, -16, 24], [0, 8, 42], 7),
    limb(0x6c7690, [5, 2, 39], [4, -19, 24], 4).paired(),
    cone(WHITE, [0, 5, 39], [0, 11, 47], [4, 2]),
    pole(WHITE, [0, 11, 46], [0, 5, 55], 2),
    pole(WHITE, [0, 5, 54], [0, 8, 62], 2),
    egg(WHITE, [0, 10, 63], [3, 5, 3]),
    cone(YELLOW, [0, 13, 63], [0, 30, 60], [2, 0]).swinging(0, 1),
    cone(BLACK, [0, 10, 65], [0, -6, 62], [2, 0]),
    eyes([3, 12, 64]),
];

pub(crate) const OWL: Model = &[
    egg(TAWNY, [0, 0, 13], [10, 9, 13]),
    egg(0xf0dcb8, [0, 4, 12], [7, 6, 10]),
    egg(BROWN, [9, -1, 13], [3, 7, 10]).paired(),
    egg(TAWNY, [0, 1, 28], [11, 9, 8]),
    egg(WHITE, [5, 8, 28], [5, 2, 5]).paired(),
    egg(YELLOW, [5, 9, 28], [3, 2, 3]).paired(),
    ball(BLACK, [5, 10, 28], 2).paired(),
    cone(ORANGE, [0, 10, 27], [0, 12, 22], [2, 0]),
    cone(BROWN, [6, 2, 32], [10, 2, 41], [3, 0]).paired(),
    egg(ORANGE, [4, 5, 1], [3, 3, 1]).paired(),
];

pub(crate) const PEACOCK: Model = &[
    pole(BROWN, [2, 2, 0], [2, 2, 10], 1).paired(),
    egg(0x2f5cc8, [0, 3, 14], [6, 9, 6]),
    cone(0x2f5cc8, [0, 8, 15], [0, 11, 29], [4, 2]),
    ball(0x2f5cc8, [0, 12, 30], 3),
    cone(YELLOW, [0, 14, 30], [0, 19, 29], [1, 0]),
    cone(0x2f5cc8, [0, 11, 32], [0, 9, 39], [0, 2]),
    egg(PLUME, [0, -5, 25], [22, 1, 20]),
    egg(PLUME, [0, -4, 45], [7, 2, 8]),
    egg(PLUME, [13, -4, 42], [7, 2, 7]).paired(),
    egg(PLUME, [23, -4, 32], [7, 2, 7]).paired(),
    egg(PLUME, [26, -4, 19], [8, 2, 7]).paired(),
    egg(YELLOW, [0, -3, 46], [4, 2, 4]),
    egg(YELLOW, [13, -3, 42], [4, 2, 4]).paired(),
    egg(YELLOW, [23, -3, 32], [4, 2, 4]).paired(),
    egg(YELLOW, [27, -3, 19], [4, 2, 4]).paired(),
    egg(YELLOW, [11, -4, 28], [3, 2, 3]).paired(),
    ball(0x2f5cc8, [0, -2, 46], 2),
    ball(0x2f5cc8, [13, -2, 42], 2).paired(),
    ball(0x2f5cc8, [23, -2, 32], 2).paired(),
    ball(0x2f5cc8, [27, -2, 19], 2).paired(),
];
