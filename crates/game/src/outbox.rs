//! What waits for the interface and the loop: events, remarks, sounds, and orders for files and pictures.

use std::collections::VecDeque;

use crate::{Cue, Event, FileOrder, Motif, Panel};

/// No screen shows more small pictures than this, so older orders are for one that has gone.
const MOST_MOTIFS: usize = 12;

/// Whether the last remark was a refusal.
#[derive(Clone, Copy, Default)]
enum Refusal {
    #[default]
    None,
    JustMade,
    /// It holds for as long as the game stays at this revision.
    Standing(u64),
}

#[derive(Default)]
pub(crate) struct Outbox {
    events: Vec<Event>,
    pub file_orders: VecDeque<FileOrder>,
    pub motifs: VecDeque<Motif>,
    refusal: Refusal,
    /// These three are what the interface was last told, so that each is sent only when it has changed.
    panel: Option<Panel>,
    page_revision: Option<u64>,
    pins: Vec<[f32; 2]>,
}

impl Outbox {
    pub(crate) fn send(&mut self, event: Event) {
        self.events.push(event);
    }

    pub(crate) fn remark(&mut self, text: String) {
        self.send(Event::Notice(text));
        self.refusal = Refusal::None;
    }

    /// A remark that says why something was not done.
    pub(crate) fn refuse(&mut self, text: String) {
        self.remark(text);
        self.refusal = Refusal::JustMade;
    }

    /// Call it after each command. A refusal is taken down once anything has worked.
    pub(crate) fn review_refusal(&mut self, revision: u64) {
        match self.refusal {
            Refusal::JustMade => self.refusal = Refusal::Standing(revision),
            Refusal::Standing(then) if then != revision => {
                self.refusal = Refusal::None;
                self.send(Event::Retract);
            }
            _ => {}
        }
    }

    /// A file that is waiting to be made is not made twice.
    pub(crate) fn order_file(&mut self, order: FileOrder) {
        self.file_orders.retain(|other| std::mem::discriminant(other) != std::mem::discriminant(&order));
        self.file_orders.push_back(order);
    }

    pub(crate) fn order_picture(&mut self, motif: Motif) {
        self.motifs.retain(|other| *other != motif);
        self.motifs.push_back(motif);
        if self.motifs.len() > MOST_MOTIFS {
            self.motifs.pop_front();
        }
    }

    pub(crate) fn cue(&mut self, cue: Cue) {
        self.send(Event::Cue(cue));
    }

    pub(crate) fn show_panel(&mut self, panel: Panel) {
        if self.panel.as_ref() != Some(&panel) {
            self.send(Event::Panel(panel.clone()));
            self.panel = Some(panel);
        }
    }

    pub(crate) fn show_pins(&mut self, pins: Vec<[f32; 2]>) {
        if self.pins != pins {
            self.send(Event::Pins(pins.clone()));
            self.pins = pins;
        }
    }

    /// Whether the page has yet to be sent as it is at this revision. The caller then sends it.
    pub(crate) fn is_page_due(&mut self, revision: u64) -> bool {
        self.page_revision.replace(revision) != Some(revision)
    }

    /// For an interface that has started afresh.
    pub(crate) fn forget_what_was_shown(&mut self) {
        (self.panel, self.page_revision, self.pins) = (None, None, Vec::new());
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }
}
