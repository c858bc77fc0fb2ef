//! Visitors from the sea. The water is at a height of 0.

use super::*;

const SLATE: u32 = 0x4f6894;
const SLEEK: u32 = 0x7f9cc0;
const SCALES: u32 = 0x4c9c5c;
const CORAL: u32 = 0xe0687c;
const SPRAY: u32 = 0xeaf8ff;

pub(crate) const WHALE: Model = &[
    egg(SLATE, [0, 8, 3], [21, 44, 21]),
    egg(0xdfe8f0, [0, 20, -2], [21, 33, 9]),
    cone(SLATE, [0, -22, 2], [0, -52, 10], [14, 6]),
    ball(SLATE, [0, -52, 10], 6),
    cone(SLATE, [0, -52, 10], [0, -60, 26], [6, 3]),
    limb(SLATE, [0, -60, 23], [22, -66, 36], 5).paired().swinging(0, 3),
    limb(SLATE, [18, 12, 3], [36, -2, 3], 4).paired().swinging(0, 2),
    ball(BLACK, [17, 30, 10], 2).paired(),
    cone(SPRAY, [0, 22, 22], [0, 22, 46], [1, 4]).swinging(0, 4),
    ball(SPRAY, [0, 22, 48], 6).swinging(0, 4),
    limb(SPRAY, [0, 24, 48], [0, 39, 42], 3).swinging(0, 4),
    limb(SPRAY, [0, 20, 48], [0, 5, 42], 3).swinging(0, 4),
    limb(SPRAY, [2, 22, 48], [16, 22, 42], 3).paired().swinging(0, 4),
];

pub(crate) const DOLPHIN: Model = &[
    egg(SLEEK, [0, 2, 0], [7, 19, 7]),
    egg(0xeaf0f6, [0, 4, -3], [6, 14, 5]),
    ball(SLEEK, [0, 17, -2], 6),
    cone(SLEEK, [0, 20, -4], [0, 30, -8], [3, 1]),
    eyes([5, 19, -1]),
    cone(SLEEK, [0, -11, -1], [0, -27, -10], [5, 2]),
    limb(SLEEK, [0, -26, -9], [9, -33, -13], 2).paired(),
    sail(0x6482ac, [0, 6, 6], [0, -4, 6], [0, -6, 16]),
    limb(0x6482ac, [5, 9, -4], [12, 2, -10], 2).paired(),
];

pub(crate) const TURTLE: Model = &[
    egg(0x6a7a3c, [0, 0, 2], [15, 19, 9]),
    egg(0xc8b060, [0, 0, 1], [16, 20, 3]),
    egg(0x9a8a44, [0, 0, 10], [4, 5, 2]),
    egg(0x9a8a44, [0, 10, 8], [4, 4, 2]),
    egg(0x9a8a44, [0, -10, 8], [4, 4, 2]),
    egg(0x9a8a44, [8, 5, 8], [4, 4, 2]).paired(),
    egg(0x9a8a44, [8, -5, 8], [4, 4, 2]).paired(),
    egg(0x84b878, [0, 24, 5], [5, 8, 5]),
    eyes([4, 27, 7]),
    limb(0x84b878, [10, 13, 2], [32, 5, 2], 4).paired().swinging(5, 0),
    limb(0x84b878, [7, -14, 1], [15, -26, 1], 3).paired().swinging(-2, 0),
];

pub(crate) const SERPENT: Model = &[
    cone(SCALES, [0, 28, -4], [0, 34, 20], [7, 6]),
    ball(SCALES, [0, 34, 20], 6),
    cone(SCALES, [0, 34, 20], [0, 32, 42], [6, 5]),
    limb(SCALES, [0, 25, 44], [0, 54, 43], 7),
    pole(RED, [0, 52, 42], [0, 61, 39], 1).swinging(0, 2),
    ball(YELLOW, [5, 40, 48], 3).paired(),
    eyes([7, 41, 49]),
    sail(ORANGE, [0, 35, 49], [0, 27, 43], [0, 22, 58]),
    sail(ORANGE, [0, 28, 40], [0, 28, 28], [0, 17, 38]),
    hoop(SCALES, [0, 6, 2], [1, 0, 0], [13, 5]),
    sail(ORANGE, [0, 11, 17], [0, 1, 17], [0, 3, 29]),
    hoop(SCALES, [0, -30, 0], [1, 0, 0], [11, 4]),
    sail(ORANGE, [0, -26, 13], [0, -34, 13], [0, -33, 23]),
    cone(SCALES, [0, -51, -2], [0, -60, 17], [4, 1]),
    sail(ORANGE, [0, -55, 19], [0, -64, 13], [0, -66, 27]).swinging(3, 0),
];

pub(crate) const OCTOPUS: Model = &[
    egg(CORAL, [0, -3, 27], [15, 16, 18]),
    egg(CORAL, [0, 0, 11], [12, 12, 10]),
    ball(WHITE, [5, 10, 16], 4).paired(),
    ball(BLACK, [5, 13, 16], 2).paired(),
    curl(CORAL, [[4, 6, 4], [6, 42, -4], [15, 30, 13]], 5).paired().swinging(2, 2),
    curl(CORAL, [[7, 4, 4], [42, 26, -6], [33, 16, 19]], 5).paired().swinging(3, 2),
    curl(CORAL, [[8, 0, 4], [54, -2, -4], [36, -4, 34]], 5).paired().swinging(-3, 2),
    curl(CORAL, [[5, -6, 4], [30, -36, -2], [22, -24, 26]], 5).paired().swinging(3, 2),
];
