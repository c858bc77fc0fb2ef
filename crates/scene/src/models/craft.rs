//! Visitors that are ships, of the water or the air.

use super::*;

const TAR: u32 = 0x5a4440;
const CANVAS: u32 = 0xf6ead0;

pub(crate) const BALLOON: Model = &[
    egg(RED, [0, 0, 62], [32, 32, 33]).striped(YELLOW),
    cone(RED, [0, 0, 22], [0, 0, 43], [7, 26]).striped(YELLOW),
    pole(BROWN, [5, 5, 8], [6, 5, 24], 0).paired(),
    pole(BROWN, [5, -5, 8], [6, -5, 24], 0).paired(),
    slab(WOOD, [0, 0, 4], [6, 6, 4]),
    ball(SKIN, [0, 1, 11], 3),
    egg(ORANGE, [0, 0, 19], [2, 2, 4]).lit().swinging(0, 1),
];

pub(crate) const AIRSHIP: Model = &[
    limb(0xe6e2dc, [0, -60, 26], [0, 60, 26], 20).striped(0xc9ccd8),
    limb(RED, [0, 47, 26], [0, 62, 26], 7),
    sail(RED, [0, -34, 26], [0, -62, 26], [0, -66, 52]),
    sail(RED, [0, -34, 26], [0, -62, 26], [0, -66, 0]),
    sail(RED, [0, -34, 26], [0, -62, 26], [26, -66, 26]).paired(),
    slab(BROWN, [0, 6, 1], [6, 17, 5]),
    egg(YELLOW, [6, 16, 1], [1, 3, 3]).paired().lit(),
    egg(YELLOW, [6, 6, 1], [1, 3, 3]).paired().lit(),
    egg(YELLOW, [6, -4, 1], [1, 3, 3]).paired().lit(),
    pole(BLACK, [0, -13, -6], [0, -13, 6], 1).swinging(1, 0),
];

pub(crate) const STEAMER: Model = &[
    egg(BLACK, [0, 0, 2], [15, 52, 9]),
    egg(WOOD, [0, 0, 8], [13, 48, 4]),
    slab(WHITE, [0, -4, 15], [10, 28, 5]),
    slab(BLUE, [0, -4, 16], [11, 25, 1]),
    slab(WHITE, [0, 15, 24], [7, 7, 4]),
    slab(RED, [0, 15, 29], [8, 8, 1]),
    pole(YELLOW, [0, -2, 20], [0, -4, 46], 5),
    pole(BLACK, [0, -4, 43], [0, -4, 49], 5),
    pole(RED, [12, -5, 7], [20, -5, 7], 14).paired(),
    hoop(WHITE, [21, -5, 7], [1, 0, 0], [12, 1]).paired(),
    pole(WHITE, [21, -17, 7], [21, 7, 7], 1).paired(),
    pole(WHITE, [21, -13, -1], [21, 3, 15], 1).paired(),
    pole(WHITE, [21, 3, -1], [21, -13, 15], 1).paired(),
    pole(WHITE, [21, -5, -5], [21, -5, 19], 1).paired(),
    ball(0xe4e4ec, [0, -7, 55], 5).swinging(1, 1),
    ball(0xe4e4ec, [0, -17, 62], 7).swinging(2, 1),
    ball(0xe4e4ec, [0, -32, 66], 8).swinging(3, 2),
    pole(BROWN, [0, -46, 8], [0, -50, 28], 0),
    sail(RED, [0, -50, 28], [0, -49, 21], [0, -61, 24]).swinging(0, 2),
];

pub(crate) const TALL_SHIP: Model = &[
    egg(TAR, [0, 0, 4], [13, 46, 12]),
    egg(YELLOW, [0, 0, 9], [13, 45, 2]),
    egg(WOOD, [0, 0, 13], [10, 38, 4]),
    slab(TAR, [0, -32, 15], [9, 10, 7]),
    pole(BROWN, [0, 36, 12], [0, 66, 24], 1),
    pole(BROWN, [0, 22, 12], [0, 22, 78], 1),
    pole(BROWN, [0, -2, 12], [0, -2, 94], 1),
    pole(BROWN, [0, -26, 12], [0, -26, 72], 1),
    egg(CANVAS, [0, 25, 34], [19, 3, 12]),
    slab(CANVAS, [0, 24, 34], [18, 1, 11]),
    slab(CANVAS, [0, 24, 56], [14, 1, 9]),
    slab(CANVAS, [0, 24, 71], [9, 1, 4]),
    slab(CANVAS, [0, 0, 36], [21, 1, 13]),
    slab(CANVAS, [0, 0, 62], [17, 1, 11]),
    slab(CANVAS, [0, 0, 81], [11, 1, 6]),
    slab(CANVAS, [0, -24, 40], [15, 1, 10]),
    slab(CANVAS, [0, -24, 60], [11, 1, 8]),
    sail(CANVAS, [0, 27, 72], [0, 64, 25], [0, 32, 26]),
    sail(CANVAS, [0, -27, 58], [0, -27, 26], [0, -54, 28]),
    sail(RED, [0, -2, 95], [0, -2, 89], [0, -20, 92]).swinging(0, 2),
];

pub(crate) const GONDOLA: Model = &[
    egg(BLACK, [0, 0, 2], [8, 38, 5]),
    cone(BLACK, [0, 28, 2], [0, 44, 13], [4, 2]),
    cone(BLACK, [0, -28, 2], [0, -46, 17], [4, 1]),
    slab(0xdfe2e8, [0, 44, 18], [1, 2, 7]),
    slab(0xdfe2e8, [0, 47, 24], [1, 4, 2]),
    egg(RED, [0, 6, 6], [6, 15, 2]),
    slab(RED, [0, -5, 10], [5, 2, 5]),
    person(WHITE, [0, -22, 5]),
    hoop(RED, [0, -22, 17], [0, 0, 1], [6, 1]),
    hoop(RED, [0, -22, 22], [0, 0, 1], [6, 1]),
    hoop(RED, [0, -22, 27], [0, 0, 1], [5, 1]),
    pole(YELLOW, [0, -22, 41], [0, -22, 42], 9),
    pole(YELLOW, [0, -22, 41], [0, -22, 45], 5),
    pole(WOOD, [-4, -12, 36], [-16, -34, -3], 1).swinging(6, 0),
];

pub(crate) const DINGHY: Model = &[
    egg(WHITE, [0, 0, 2], [9, 24, 6]),
    egg(WOOD, [0, -2, 6], [7, 18, 2]),
    pole(BROWN, [0, 6, 4], [0, 6, 62], 1),
    sail(RED, [0, 5, 60], [0, 5, 13], [6, -24, 13]),
    sail(YELLOW, [0, 7, 54], [0, 24, 8], [4, 8, 12]),
    sail(BLUE, [0, 6, 66], [0, 6, 60], [0, -6, 63]).swinging(0, 2),
    ball(SKIN, [-4, -10, 14], 4),
];
