//! What waits for the interface and the loop: events, remarks, sounds, and orders for files.

use crate::{Cue, Event, FileOrder, Panel};

#[derive(Default)]
pub(crate) struct Outbox {
    events: Vec<Event>,
    pub file_order: Option<FileOrder>,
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
        *self = Self { events: self.take_events(), file_order: self.file_order.take(), ..Self::default() };
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }
}
