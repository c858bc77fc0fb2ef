//! The way to the page. `ui/src/tauri/messages.ts` is the other end.

use ivyholm_game::{Command, Event};
use serde::Serialize;
use tauri::ipc::Channel;

#[derive(Serialize)]
#[serde(tag = "type", content = "with", rename_all = "camelCase")]
pub(crate) enum Message {
    /// The first message. The page shows nothing before it.
    Start(Start),
    /// The game has moved into the webview or out of it, and the page must begin again.
    Reload,
    /// From the native game.
    Events(Vec<Event>),
    /// For the game in the webview.
    Command(Command),
    /// A whole save, for the game in the webview to go on with.
    Import(Vec<u8>),
    /// The same for one of the earlier seas.
    GoBack(Vec<u8>),
    Insets([f32; 4]),
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Start {
    pub in_webview: bool,
    pub offers_webview: bool,
    pub is_phone: bool,
}

/// A page connects whenever it loads, which it does again if its process was killed.
#[derive(Default)]
pub(crate) struct Page {
    channel: Option<Channel<Message>>,
    started: Option<Start>,
    insets: Option<[f32; 4]>,
}

impl Page {
    pub(crate) fn connect(&mut self, channel: Channel<Message>) {
        self.channel = Some(channel);
        self.started = None;
    }

    /// Has the page run as `start` says. Returns true if it has just begun to, and so must be told everything.
    pub(crate) fn bring_to(&mut self, start: Start) -> bool {
        if self.started.is_some_and(|started| started != start) {
            self.send(Message::Reload);
            self.channel = None;
            self.started = None;
        }
        let is_new = self.channel.is_some() && self.started.replace(start).is_none();
        if is_new {
            self.send(Message::Start(start));
            if let Some(insets) = self.insets {
                self.send(Message::Insets(insets));
            }
        }
        is_new
    }

    pub(crate) fn is_listening(&self) -> bool {
        self.started.is_some()
    }

    pub(crate) fn set_insets(&mut self, insets: [f32; 4]) {
        self.insets = Some(insets);
        self.send(Message::Insets(insets));
    }

    pub(crate) fn tell(&self, events: Vec<Event>) {
        if !events.is_empty() {
            self.send(Message::Events(events));
        }
    }

    /// A page that is not listening is told everything again when it starts.
    pub(crate) fn send(&self, message: Message) {
        if let Some(channel) = self.channel.as_ref().filter(|_| self.is_listening()) {
            let _ = channel.send(message);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Receiver, channel};

    use serde_json::{Value, json};

    use super::*;

    const NATIVE: Start = Start { in_webview: false, offers_webview: true, is_phone: true };

    fn load(page: &mut Page) -> Receiver<Value> {
        let (hear, heard) = channel();
        page.connect(Channel::new(move |body| {
            hear.send(body.deserialize()?).unwrap();
            Ok(())
        }));
        heard
    }

    #[test]
    fn every_load_of_the_page_is_started_once_and_given_the_insets() {
        let mut page = Page::default();
        page.set_insets([24.0, 0.0, 48.0, 0.0]);
        assert!(!page.bring_to(NATIVE));
        for _ in 0..2 {
            let heard = load(&mut page);
            page.tell(vec![Event::Notice("too early".into())]);
            assert!(page.bring_to(NATIVE) && !page.bring_to(NATIVE));
            let start = json!({"type": "start", "with": {"inWebview": false, "offersWebview": true, "isPhone": true}});
            let insets = json!({"type": "insets", "with": [24.0, 0.0, 48.0, 0.0]});
            assert_eq!(heard.try_iter().collect::<Vec<_>>(), [start, insets]);
        }
    }

    #[test]
    fn a_page_that_runs_the_wrong_way_is_reloaded_and_told_no_more() {
        let mut page = Page::default();
        let heard = load(&mut page);
        page.bring_to(NATIVE);
        assert!(!page.bring_to(Start { in_webview: true, ..NATIVE }));
        page.tell(vec![Event::Notice("too late".into())]);
        assert_eq!(heard.try_iter().last(), Some(json!({"type": "reload"})));
    }
}
