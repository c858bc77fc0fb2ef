//! What a town puts out for its festivals.

use super::*;

const STRAW: u32 = 0xecc668;
const ICING: u32 = 0xfcc0cc;

pub(crate) const SNOWMAN: Model = &[
    ball(0xffffff, [0, 0, 9], 12),
    ball(0xffffff, [0, 0, 24], 9),
    ball(0xffffff, [0, 0, 36], 6),
    cone(ORANGE, [0, 5, 36], [0, 14, 35], [2, 0]),
    eyes([2, 5, 38]),
    ball(BLACK, [0, 9, 25], 1),
    ball(BLACK, [0, 9, 21], 1),
    hoop(RED, [0, 0, 31], [0, 0, 1], [6, 2]),
    pole(BLACK, [0, 0, 40], [0, 0, 41], 8),
    pole(BLACK, [0, 0, 40], [0, 0, 49], 5),
    pole(BROWN, [7, 0, 26], [19, 0, 34], 1).paired().swinging(0, 2),
];

/// Its string ends at the origin.
pub(crate) const KITE: Model = &[
    pole(WHITE, [0, 0, 0], [20, 0, 90], 0),
    sail(RED, [20, 0, 96], [20, -4, 112], [4, -1, 96]),
    sail(YELLOW, [20, 0, 96], [20, -4, 112], [36, -1, 96]),
    sail(BLUE, [20, 0, 96], [20, 4, 68], [4, -1, 96]),
    sail(GREEN, [20, 0, 96], [20, 4, 68], [36, -1, 96]),
    pole(BROWN, [20, 4, 68], [38, 4, 40], 0).swinging(0, 6),
    egg(RED, [26, 4, 59], [4, 1, 2]).swinging(0, 2),
    egg(YELLOW, [32, 4, 50], [4, 1, 2]).swinging(0, 4),
    egg(BLUE, [38, 4, 40], [4, 1, 2]).swinging(0, 6),
];

/// Its ribbons reach the dancers' hands.
pub(crate) const MAYPOLE: Model = &[
    pole(WHITE, [0, 0, 0], [0, 0, 110], 2).striped(GREEN),
    hoop(GREEN, [0, 0, 98], [0, 0, 1], [11, 3]),
    ball(YELLOW, [0, 0, 112], 5),
    ball(PINK, [10, 0, 100], 3).paired(),
    ball(WHITE, [0, 10, 100], 3),
    pole(RED, [2, 0, 106], [32, 0, 32], 1),
    pole(YELLOW, [1, 2, 106], [16, 28, 32], 1),
    pole(BLUE, [-1, 2, 106], [-16, 28, 32], 1),
    pole(PINK, [-2, 0, 106], [-32, 0, 32], 1),
    pole(GREEN, [-1, -2, 106], [-16, -28, 32], 1),
    pole(ORANGE, [1, -2, 106], [16, -28, 32], 1),
];

pub(crate) const BONFIRE: Model = &[
    hoop(GREY, [0, 0, 2], [0, 0, 1], [22, 4]),
    pole(BROWN, [18, 4, 0], [2, 0, 28], 3).paired(),
    pole(BROWN, [9, 16, 0], [1, 2, 28], 3).paired(),
    pole(BROWN, [9, -15, 0], [1, -2, 28], 3).paired(),
    ball(ORANGE, [0, 0, 18], 12).lit(),
    cone(ORANGE, [0, 0, 22], [0, 0, 66], [11, 0]).lit().swinging(3, 6),
    cone(RED, [7, -2, 16], [15, -2, 50], [7, 0]).paired().lit().swinging(2, -5),
    cone(YELLOW, [0, 8, 14], [0, 9, 44], [7, 0]).lit().swinging(0, 5),
    cone(YELLOW, [0, -8, 14], [0, -9, 44], [7, 0]).lit().swinging(0, -5),
    ball(YELLOW, [7, 0, 72], 1).paired().lit().swinging(4, 8),
];

pub(crate) const TORCH: Model = &[
    pole(BROWN, [0, 0, 0], [0, 0, 36], 1),
    cone(BLACK, [0, 0, 32], [0, 0, 38], [1, 4]),
    cone(ORANGE, [0, 0, 38], [0, 0, 52], [4, 0]).lit(),
];

pub(crate) const PUMPKINS: Model = &[
    egg(ORANGE, [-4, 0, 8], [11, 11, 8]).striped(0xe07a30),
    pole(GREEN, [-4, 0, 15], [-3, 0, 20], 1),
    egg(ORANGE, [11, 6, 5], [6, 6, 5]),
    pole(GREEN, [11, 6, 9], [11, 6, 13], 1),
];

pub(crate) const HAY_CART: Model = &[
    slab(WOOD, [0, 0, 18], [15, 24, 5]),
    hoop(BROWN, [17, -2, 13], [1, 0, 0], [12, 2]).paired(),
    pole(BROWN, [17, -14, 13], [17, 10, 13], 1).paired(),
    pole(BROWN, [17, -2, 1], [17, -2, 25], 1).paired(),
    pole(BROWN, [8, 22, 16], [8, 46, 2], 1).paired(),
    pole(STRAW, [-14, -13, 34], [14, -13, 34], 13).striped(0xd8a848),
    hoop(BROWN, [7, -13, 34], [1, 0, 0], [13, 1]).paired(),
    egg(ORANGE, [0, 10, 30], [13, 13, 10]).striped(0xe07a30),
    pole(GREEN, [0, 10, 39], [1, 10, 45], 1),
    ball(RED, [10, 20, 26], 4).paired(),
    egg(ORANGE, [-34, -14, 8], [11, 11, 8]).striped(0xe07a30),
    pole(GREEN, [-34, -14, 15], [-33, -14, 20], 1),
    cone(STRAW, [-30, 32, 0], [-30, 32, 16], [8, 3]).striped(0xd8a848),
    cone(STRAW, [-30, 32, 16], [-30, 32, 32], [3, 10]).striped(0xd8a848).swinging(1, 0),
    hoop(RED, [-30, 32, 16], [0, 0, 1], [4, 1]),
    pole(BROWN, [4, -8, 40], [10, -14, 66], 1),
    sail(RED, [10, -14, 66], [9, -13, 58], [10, -28, 62]).swinging(0, 3),
];

pub(crate) const SKY_LANTERN: Model = &[
    cone(0xffb858, [0, 0, 0], [0, 0, 14], [5, 9]).lit(),
    ball(0xffb858, [0, 0, 15], 9).lit(),
    hoop(RED, [0, 0, 0], [0, 0, 1], [5, 1]),
];

pub(crate) const DOOR_LANTERN: Model = &[
    pole(BROWN, [0, -8, 0], [0, -8, 58], 1),
    pole(BROWN, [0, -8, 58], [0, 6, 56], 1),
    egg(0xff7a4c, [0, 6, 43], [9, 9, 9]).striped(0xffa058).lit(),
    pole(BLACK, [0, 6, 33], [0, 6, 53], 3),
    cone(YELLOW, [0, 6, 33], [0, 6, 25], [1, 2]),
];

pub(crate) const FLAG: Model = &[
    pole(WHITE, [0, 0, -6], [0, 0, 48], 1),
    sail(RED, [0, 0, 48], [0, 0, 39], [30, 0, 39]),
    sail(YELLOW, [0, 0, 39], [0, 0, 30], [30, 0, 39]),
];

pub(crate) const FLOWER_TUB: Model = &[
    cone(WOOD, [0, 0, 0], [0, 0, 11], [7, 9]),
    egg(GREEN, [0, 0, 14], [10, 10, 6]),
    ball(PINK, [5, 4, 19], 4).paired(),
    ball(YELLOW, [0, -2, 21], 4),
];

pub(crate) const BUOY: Model =
    &[cone(RED, [0, 0, -2], [0, 0, 22], [10, 2]).striped(WHITE), ball(YELLOW, [0, 0, 24], 4)];

pub(crate) const CAKE: Model = &[
    pole(WHITE, [0, 0, 0], [0, 0, 3], 36),
    pole(ICING, [0, 0, 3], [0, 0, 21], 30),
    hoop(WHITE, [0, 0, 21], [0, 0, 1], [29, 3]),
    pole(0xfde9b8, [0, 0, 21], [0, 0, 37], 21),
    hoop(RED, [0, 0, 37], [0, 0, 1], [20, 2]),
    pole(ICING, [0, 0, 37], [0, 0, 50], 13),
    ball(RED, [12, 22, 24], 3).paired(),
    ball(RED, [25, 0, 24], 3).paired(),
    ball(RED, [12, -22, 24], 3).paired(),
    pole(BLUE, [7, -2, 50], [7, -2, 64], 1).paired(),
    pole(BLUE, [0, 6, 50], [0, 6, 64], 1),
    egg(YELLOW, [7, -2, 68], [2, 2, 4]).paired().lit().swinging(1, 1),
    egg(YELLOW, [0, 6, 68], [2, 2, 4]).lit().swinging(0, -1),
];
