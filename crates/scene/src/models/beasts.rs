//! Visitors that walk.

use super::*;

const HIDE: u32 = 0xa5a6b8;
const FUR: u32 = 0xa88062;
const RUSSET: u32 = 0xdc7238;
const SPINES: u32 = 0x7a5a48;
const ANTLER: u32 = 0xf0e0c0;

pub(crate) const ELEPHANT: Model = &[
    egg(HIDE, [0, -4, 38], [18, 26, 19]),
    pole(HIDE, [9, 9, 32], [9, 9, 0], 7).paired(),
    pole(HIDE, [9, -18, 32], [9, -18, 0], 7).paired(),
    ball(HIDE, [0, 24, 47], 14),
    egg(0xb9b2c4, [20, 19, 47], [12, 3, 16]).paired().swinging(2, 0),
    cone(HIDE, [0, 32, 45], [0, 43, 27], [7, 5]),
    ball(HIDE, [0, 43, 27], 5),
    cone(HIDE, [0, 43, 27], [0, 53, 21], [5, 4]),
    ball(HIDE, [0, 53, 21], 4),
    cone(HIDE, [0, 53, 21], [0, 62, 30], [4, 3]).swinging(0, 4),
    cone(WHITE, [7, 32, 39], [11, 47, 35], [2, 0]).paired(),
    ball(BLACK, [8, 34, 52], 2).paired(),
    pole(HIDE, [0, -29, 42], [0, -34, 22], 1).swinging(3, 0),
    egg(RED, [0, -5, 44], [19, 15, 15]),
    cone(YELLOW, [0, 23, 59], [0, 23, 68], [5, 0]),
];

pub(crate) const REINDEER: Model = &[
    egg(FUR, [0, 0, 28], [8, 17, 9]),
    pole(FUR, [4, 10, 25], [4, 10, 0], 2).paired().swinging(3, 0),
    pole(FUR, [4, -11, 25], [4, -11, 0], 2).paired().swinging(-3, 0),
    limb(WHITE, [0, 8, 22], [0, 21, 43], 6),
    limb(FUR, [0, 15, 43], [0, 32, 38], 5),
    ball(RED, [0, 32, 38], 2),
    eyes([4, 24, 43]),
    limb(FUR, [3, 18, 44], [11, 16, 46], 2).paired(),
    cone(ANTLER, [2, 19, 45], [11, 11, 59], [2, 1]).paired(),
    cone(ANTLER, [11, 11, 59], [13, 16, 73], [1, 1]).paired(),
    cone(ANTLER, [5, 16, 50], [8, 26, 57], [1, 1]).paired(),
    cone(ANTLER, [9, 13, 56], [14, 22, 64], [1, 1]).paired(),
    cone(ANTLER, [11, 11, 59], [18, 4, 68], [1, 1]).paired(),
    ball(WHITE, [0, -17, 32], 3),
];

pub(crate) const HEDGEHOG: Model = &[
    egg(SPINES, [0, 0, 8], [10, 13, 8]),
    cone(0xeed6b0, [0, 8, 7], [0, 21, 5], [6, 1]),
    ball(BLACK, [0, 21, 5], 2),
    eyes([3, 15, 9]),
    ball(0xeed6b0, [5, 11, 12], 2).paired(),
    ball(BROWN, [5, 6, 1], 2).paired().swinging(2, 0),
    cone(SPINES, [2, 6, 12], [3, 6, 22], [3, 0]).paired(),
    cone(0x9a7a5c, [2, 0, 13], [3, -3, 24], [3, 0]).paired(),
    cone(SPINES, [2, -5, 12], [3, -12, 21], [3, 0]).paired(),
    cone(0x9a7a5c, [2, -9, 9], [3, -19, 15], [3, 0]).paired(),
    cone(0x9a7a5c, [6, 5, 10], [12, 3, 18], [3, 0]).paired(),
    cone(SPINES, [7, -1, 11], [13, -5, 19], [3, 0]).paired(),
    cone(0x9a7a5c, [6, -6, 9], [12, -14, 15], [3, 0]).paired(),
    cone(SPINES, [8, 3, 6], [16, -1, 10], [3, 0]).paired(),
    cone(SPINES, [8, -3, 6], [16, -9, 9], [3, 0]).paired(),
    cone(SPINES, [4, -9, 5], [8, -20, 7], [3, 0]).paired(),
];

pub(crate) const SQUIRREL: Model = &[
    egg(RUSSET, [0, 0, 10], [7, 7, 10]),
    egg(WHITE, [0, 4, 10], [4, 4, 7]),
    egg(RUSSET, [5, 0, 4], [3, 6, 4]).paired(),
    egg(RUSSET, [0, 4, 22], [5, 7, 5]),
    cone(RUSSET, [3, 2, 25], [4, 1, 34], [2, 0]).paired(),
    eyes([4, 8, 24]),
    ball(BLACK, [0, 11, 22], 1),
    pole(RUSSET, [4, 3, 15], [1, 10, 14], 1).paired(),
    egg(WOOD, [0, 11, 14], [3, 3, 4]).swinging(0, 1),
    egg(BROWN, [0, 11, 17], [3, 3, 2]).swinging(0, 1),
    limb(0xe98a4c, [0, -5, 1], [0, -14, 22], 5),
    egg(0xe98a4c, [0, -14, 25], [6, 7, 11]).swinging(1, 0),
    ball(0xe98a4c, [0, -20, 31], 6).swinging(2, 0),
];

pub(crate) const SEAL: Model = &[
    egg(0x8f97a8, [0, -4, 8], [10, 19, 9]),
    limb(0x8f97a8, [0, 2, 3], [0, 15, 24], 8),
    ball(0x8f97a8, [0, 15, 23], 6),
    egg(0xdfe2e8, [0, 20, 22], [4, 4, 3]),
    ball(BLACK, [0, 24, 23], 1),
    ball(BLACK, [3, 19, 26], 2).paired(),
    pole(WHITE, [2, 22, 22], [9, 23, 21], 0).paired(),
    limb(0x6c7488, [6, 7, 6], [18, 11, 1], 3).paired().swinging(0, 2),
    cone(0x8f97a8, [0, -16, 7], [0, -28, 11], [6, 2]),
    limb(0x6c7488, [0, -26, 10], [7, -37, 15], 3).paired().swinging(0, 3),
];

pub(crate) const BAT: Model = &[
    egg(0x4c4058, [0, 0, 0], [3, 6, 3]),
    ball(0x4c4058, [0, 6, 2], 3),
    cone(0x4c4058, [2, 6, 3], [3, 7, 10], [2, 0]).paired(),
    ball(YELLOW, [1, 9, 3], 1).paired(),
    sail(0x6c5888, [2, 4, 0], [2, -6, 0], [9, -2, 3]).paired(),
    sail(0x6c5888, [2, 4, 0], [9, -2, 3], [12, 9, 8]).paired(),
    sail(0x6c5888, [12, 9, 8], [9, -2, 3], [15, -7, 3]).paired().swinging(0, 3),
    sail(0x6c5888, [12, 9, 8], [14, -1, 5], [21, -4, 4]).paired().swinging(0, 5),
    sail(0x6c5888, [12, 9, 8], [18, 1, 6], [28, 3, 6]).paired().swinging(0, 8),
];
