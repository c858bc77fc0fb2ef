//! The layout of a postcard, which photo mode's frame must agree with.

use glam::{UVec2, Vec2};

/// In pixels.
#[derive(Clone, Copy)]
pub struct CardLayout {
    /// The whole card.
    pub size: UVec2,
    /// The paper at the top and the sides of the picture.
    pub side: u32,
    /// The paper at its foot.
    pub foot: u32,
}

impl CardLayout {
    /// A card whose longer side is `length`. It lies the way that the window does.
    pub fn new(length: u32, window: Vec2) -> Self {
        let size = if window.y > window.x { [length * 9 / 16, length] } else { [length, length * 9 / 16] };
        Self { size: size.into(), side: length / 64, foot: length / 13 }
    }

    /// The picture on it.
    pub fn picture(self) -> UVec2 {
        self.size - UVec2::new(2 * self.side, self.side + self.foot)
    }

    /// The shares of a window's width and height that the picture holds. One of them is 1.
    pub fn share_of(self, window: Vec2) -> Vec2 {
        let shares = self.picture().as_vec2() / window;
        shares / shares.max_element()
    }
}
