//! Words for what people are doing.

use ivyholm_scene::Doing;
use ivyholm_world::Trade;

use crate::text::plain;

/// What someone is doing, or on their way to do, as it follows their name: "kneading dough".
pub fn doing(trade: Trade, doing: Doing, is_on_the_way: bool) -> String {
    plain(&match (doing, is_on_the_way) {
        (Doing::Working, true) if trade == Trade::Child => "going-to-play".to_owned(),
        (Doing::Working, false) => format!("working-{}", trade.name()),
        (doing, true) if doing.is_behind_a_door() => "going-at-home".to_owned(),
        (Doing::Resting | Doing::Wishing | Doing::Pottering, true) => "going-at-home".to_owned(),
        (doing, true) => format!("going-{}", doing.name()),
        (doing, false) => format!("doing-{}", doing.name()),
    })
}
