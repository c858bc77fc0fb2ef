//! What stands for a wish: a bubble while it waits, and a token by the house once it is met, with its back to the wall.

use ivyholm_world::town::Token;

use super::*;

const STRAW: u32 = 0xecc060;
const STONE: u32 = 0xe4dccc;
const IRON: u32 = 0x4c5070;

pub(crate) fn model(token: Token) -> Model {
    match token {
        Token::Letterbox => LETTERBOX,
        Token::Wheelbarrow => WHEELBARROW,
        Token::Birdhouse => BIRDHOUSE,
        Token::Sundial => SUNDIAL,
        Token::Anchor => ANCHOR,
        Token::Beehive => BEEHIVE,
        Token::Telescope => TELESCOPE,
        Token::Bell => BELL,
        Token::Pinwheel => PINWHEEL,
        Token::Sign => SIGN,
        Token::Bicycle => BICYCLE,
        Token::Parasol => PARASOL,
        Token::RockingHorse => ROCKING_HORSE,
        Token::Swing => SWING,
    }
}

const LETTERBOX: Model = &[
    slab(BROWN, [0, 0, 11], [1, 1, 11]),
    slab(BLUE, [0, 0, 25], [10, 5, 3]),
    pole(BLUE, [-10, 0, 28], [10, 0, 28], 5),
    slab(WHITE, [13, 0, 26], [4, 3, 1]),
    slab(RED, [-3, 6, 33], [1, 0, 7]),
    slab(RED, [-6, 6, 38], [3, 0, 2]),
];

const WHEELBARROW: Model = &[
    cone(GREEN, [0, 0, 8], [0, 0, 17], [6, 11]),
    hoop(BLACK, [14, 0, 5], [0, 1, 0], [5, 1]),
    pole(BROWN, [14, 0, 5], [-22, 6, 17], 1),
    pole(BROWN, [14, 0, 5], [-22, -6, 17], 1),
    pole(BROWN, [-7, 4, 12], [-8, 5, 0], 1),
    pole(BROWN, [-7, -4, 12], [-8, -5, 0], 1),
    egg(BROWN, [0, 0, 17], [9, 9, 3]),
    ball(PINK, [4, 2, 21], 3).paired(),
    ball(YELLOW, [0, -3, 22], 3),
];

const BIRDHOUSE: Model = &[
    pole(BROWN, [0, 0, 0], [0, 0, 26], 1),
    slab(0x8fd0d8, [0, 0, 33], [7, 6, 7]),
    sail(0x8fd0d8, [-7, 6, 40], [7, 6, 40], [0, 6, 47]),
    sail(RED, [0, 9, 48], [0, -8, 48], [10, 9, 38]).paired(),
    sail(RED, [0, -8, 48], [10, -8, 38], [10, 9, 38]).paired(),
    egg(BLACK, [0, 6, 35], [3, 1, 3]),
    pole(BROWN, [0, 6, 29], [0, 12, 29], 0),
    egg(YELLOW, [0, 2, 51], [4, 2, 3]),
    ball(YELLOW, [4, 2, 54], 2),
];

const SUNDIAL: Model = &[
    slab(STONE, [0, 0, 1], [8, 8, 2]),
    cone(STONE, [0, 0, 3], [0, 0, 18], [5, 3]),
    pole(STONE, [0, 0, 18], [0, 0, 20], 13),
    pole(BRASS, [0, 0, 20], [0, 0, 21], 12).striped(0xfbe0a0),
    sail(IRON, [-8, 0, 21], [8, 0, 21], [8, 0, 35]),
];

const ANCHOR: Model = &[
    pole(IRON, [0, 2, 2], [0, -4, 36], 2),
    hoop(IRON, [0, -5, 40], [0, 1, 0], [4, 1]),
    pole(IRON, [-9, -3, 31], [9, -3, 31], 2),
    pole(IRON, [0, 2, 2], [9, 2, 5], 2).paired(),
    pole(IRON, [8, 2, 4], [14, 1, 13], 2).paired(),
    cone(IRON, [13, 1, 11], [16, 0, 20], [4, 0]).paired(),
];

const BEEHIVE: Model = &[
    slab(WOOD, [0, 0, 6], [11, 10, 1]),
    pole(BROWN, [8, 0, 0], [8, 0, 6], 2).paired(),
    egg(STRAW, [0, 0, 10], [11, 11, 4]),
    egg(0xdca848, [0, 0, 15], [11, 11, 4]),
    egg(STRAW, [0, 0, 20], [10, 10, 4]),
    egg(0xdca848, [0, 0, 25], [8, 8, 4]),
    egg(STRAW, [0, 0, 29], [5, 5, 3]),
    egg(BLACK, [0, 10, 11], [3, 2, 3]),
    egg(YELLOW, [14, 6, 29], [3, 2, 2]).paired(),
    egg(BLACK, [14, 6, 29], [1, 3, 3]).paired(),
    ball(BLACK, [17, 6, 29], 1).paired(),
    limb(WHITE, [14, 6, 30], [11, 6, 34], 1).paired(),
];

const TELESCOPE: Model = &[
    pole(BROWN, [9, 5, 0], [0, 0, 24], 1).paired(),
    pole(BROWN, [0, -9, 0], [0, 0, 24], 1),
    pole(BRASS, [-15, 0, 20], [-7, 0, 24], 2),
    pole(BLUE, [-8, 0, 24], [8, 0, 32], 3),
    pole(BRASS, [7, 0, 31], [16, 0, 36], 4),
];

const BELL: Model = &[
    slab(BROWN, [13, 0, 20], [1, 1, 20]).paired(),
    slab(BROWN, [0, 0, 40], [16, 2, 1]),
    ball(BRASS, [0, 0, 32], 6),
    cone(BRASS, [0, 0, 32], [0, 0, 22], [6, 7]),
    cone(BRASS, [0, 0, 23], [0, 0, 18], [7, 10]),
    ball(IRON, [0, 0, 16], 2),
    pole(WHITE, [0, 0, 16], [0, 1, 5], 0),
];

const PINWHEEL: Model = &[
    pole(WHITE, [0, 0, 0], [0, 0, 32], 1),
    sail(RED, [0, 2, 32], [0, 2, 48], [8, 3, 40]),
    sail(YELLOW, [0, 2, 32], [16, 2, 32], [8, 3, 24]),
    sail(BLUE, [0, 2, 32], [0, 2, 16], [-8, 3, 24]),
    sail(GREEN, [0, 2, 32], [-16, 2, 32], [-8, 3, 40]),
    ball(WHITE, [0, 3, 32], 2),
];

const SIGN: Model = &[
    slab(BROWN, [-13, 0, 26], [1, 1, 26]),
    slab(BROWN, [0, 0, 49], [15, 1, 1]),
    pole(BLACK, [-5, 0, 49], [-5, 0, 44], 0),
    pole(BLACK, [11, 0, 49], [11, 0, 44], 0),
    slab(BLUE, [3, 0, 36], [11, 1, 8]),
    egg(YELLOW, [1, 0, 36], [7, 2, 4]),
    sail(YELLOW, [5, 2, 36], [12, 2, 40], [12, 2, 32]),
    sail(ORANGE, [-1, 2, 39], [4, 2, 39], [4, 2, 43]),
    ball(BLACK, [-3, 2, 37], 1),
];

const BICYCLE: Model = &[
    hoop(BLACK, [13, 0, 9], [0, 1, 0], [8, 1]).paired(),
    pole(RED, [-13, 0, 9], [-1, 0, 9], 1),
    pole(RED, [-13, 0, 9], [-6, 0, 20], 1),
    pole(RED, [-1, 0, 9], [-7, 0, 23], 1),
    pole(RED, [-6, 0, 20], [9, 0, 21], 1),
    pole(RED, [-1, 0, 9], [9, 0, 21], 1),
    pole(RED, [13, 0, 9], [8, 0, 27], 1),
    pole(GREY, [8, -6, 27], [8, 6, 27], 1),
    egg(BROWN, [-7, 0, 24], [4, 2, 1]),
    slab(WOOD, [14, 0, 23], [3, 3, 3]),
];

const PARASOL: Model = &[
    pole(WHITE, [-4, 2, 0], [-2, 2, 44], 1),
    cone(RED, [-3, 2, 36], [-2, 2, 46], [19, 0]).striped(WHITE),
    slab(BLUE, [8, 4, 7], [5, 5, 1]),
    slab(BLUE, [8, -1, 13], [5, 1, 7]),
    pole(WOOD, [3, 8, 0], [3, 8, 7], 1),
    pole(WOOD, [13, 8, 0], [13, 8, 7], 1),
];

const ROCKING_HORSE: Model = &[
    pole(RED, [0, 4, 1], [10, 4, 2], 1).paired(),
    pole(RED, [10, 4, 2], [19, 4, 8], 1).paired(),
    pole(RED, [0, -4, 1], [10, -4, 2], 1).paired(),
    pole(RED, [10, -4, 2], [19, -4, 8], 1).paired(),
    pole(WHITE, [6, 2, 16], [11, 4, 3], 1).paired(),
    pole(WHITE, [6, -2, 16], [11, -4, 3], 1).paired(),
    egg(WHITE, [0, 0, 18], [11, 4, 5]),
    limb(WHITE, [6, 0, 17], [13, 0, 32], 3),
    limb(WHITE, [10, 0, 31], [21, 0, 26], 3),
    limb(BROWN, [5, 0, 21], [11, 0, 35], 2),
    limb(BROWN, [-10, 0, 20], [-17, 0, 10], 2),
    egg(BLUE, [-1, 0, 21], [4, 5, 3]),
    ball(BLACK, [15, 2, 30], 1),
];

const SWING: Model = &[
    pole(BROWN, [15, 9, 0], [13, 0, 44], 1).paired(),
    pole(BROWN, [15, -9, 0], [13, 0, 44], 1).paired(),
    pole(BROWN, [-16, 0, 44], [16, 0, 44], 2),
    pole(WHITE, [6, 0, 44], [6, 4, 11], 0).paired(),
    slab(RED, [0, 4, 11], [8, 3, 1]),
];

/// What floats over someone who has a wish. Its middle is where a figure's is taken to be.
pub(crate) const BUBBLE: Model = &[
    egg(0xffffff, [0, 0, 17], [19, 7, 16]).lit(),
    cone(0xffffff, [0, 0, 6], [0, 0, -10], [6, 0]).lit(),
    egg(RED, [4, 6, 21], [5, 2, 5]).paired(),
    cone(RED, [0, 5, 20], [0, 7, 7], [5, 0]),
    sail(RED, [-8, 8, 19], [8, 8, 19], [0, 8, 8]),
];
