//! Cuts text from the network down to size.

/// Text from the network as it may be shown: short, and with nothing in it that steers a terminal.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", shortened(text, 300))
}

/// At most so many characters. A cut is marked, and falls between words if there is a gap near it.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    let text = text.trim();
    if text.chars().count() <= most {
        return text.to_owned();
    }
    let kept: String = text.chars().take(most - 1).collect();
    let end = kept.rfind(' ').filter(|&gap| gap > kept.len() / 2).unwrap_or(kept.len());
    format!("{}…", &kept[..end])
}
