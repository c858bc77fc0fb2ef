//! A link as a QR code.

use qrcode::{Color, EcLevel, QrCode};

/// A square of modules, without the quiet border that a reader needs around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Qr {
    /// Modules to a side.
    pub side: usize,
    /// Whether each is dark, row by row.
    pub dark: Vec<bool>,
}

impl Qr {
    /// The modules that a reader wants clear on each side.
    pub const BORDER: usize = 4;

    /// `None` if the text is too long for one.
    pub fn of(text: &str) -> Option<Self> {
        // A screen or a postcard is clean, and fewer modules are easier on a camera than more correction.
        let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        Some(Self {
            side: code.width(),
            dark: code.into_colors().into_iter().map(|module| module == Color::Dark).collect(),
        })
    }
}
