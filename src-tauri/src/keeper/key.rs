//! The player's key, from when it is entered until it is forgotten.

use ivyholm_game::text;
use ivyholm_keeper::Key;
use tauri::async_runtime::spawn_blocking;

use super::status::Trouble;
use super::{Keeper, keychain};

/// Far more than any key has.
const LONGEST_KEY: usize = 1000;

/// People copy a key with its quotation marks, or with the line of a shell that sets it.
fn as_pasted(text: &str) -> Option<Key> {
    let value =
        text.split_once("ANTHROPIC_API_KEY").map_or(text, |(_, rest)| rest.trim_start_matches(['=', ':', ' ', '"']));
    let is_wrapping = |letter: char| letter.is_whitespace() || "\"'`“”‘’;,\u{200b}\u{feff}".contains(letter);
    Key::new(value.trim_matches(is_wrapping)).filter(|_| text.len() <= LONGEST_KEY)
}

async fn off_the_runtime<T: Send + 'static>(
    work: impl FnOnce() -> keyring_core::Result<T> + Send + 'static,
) -> Result<T, String> {
    spawn_blocking(work).await.map_err(|cause| cause.to_string())?.map_err(|cause| cause.to_string())
}

impl Keeper {
    /// The error is for the player.
    pub(super) async fn take_key(&self, text: &str) -> Result<(), String> {
        let key = as_pasted(text).ok_or_else(|| text::plain("keeper-not-a-key"))?;
        let copy = key.clone();
        let kept = off_the_runtime(move || keychain::keep(&copy)).await;
        let is_kept = kept.inspect_err(|cause| log::info!("no keychain takes the key: {cause}")).is_ok();
        self.change(|state| (state.key, state.ledger.is_key_in_keychain, state.trouble) = (Some(key), is_kept, None));
        Ok(())
    }

    pub(super) async fn forget_key(&self) -> Result<(), String> {
        // An earlier key may be there, though the present one is not.
        if let Err(cause) = off_the_runtime(keychain::forget).await
            && self.state().ledger.is_key_in_keychain
        {
            return Err(text::with("keeper-not-forgotten", [("detail", cause.into())]));
        }
        self.change(|state| {
            (state.key, state.ledger.is_key_in_keychain) = (None, false);
            state.ledger.kept.clear();
        });
        Ok(())
    }

    pub(super) async fn key(&self) -> Result<Key, Trouble> {
        let (mut key, is_in_keychain) = {
            let state = self.state();
            (state.key.clone(), state.ledger.is_key_in_keychain)
        };
        if key.is_none() && is_in_keychain {
            key = off_the_runtime(keychain::fetch).await.map_err(|cause| Trouble::new("keeper-locked", &cause))?;
            self.change(|state| (state.key, state.ledger.is_key_in_keychain) = (key.clone(), key.is_some()));
        }
        key.ok_or_else(|| Trouble::new("keeper-no-key", ""))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_found_as_people_paste_it() {
        let key = |text: &str| as_pasted(text).map(|key| key.secret().to_owned());
        for text in [
            "sk-a_1",
            " sk-a_1\r\n",
            "“sk-a_1”",
            "export ANTHROPIC_API_KEY='sk-a_1'",
            "\"ANTHROPIC_API_KEY\": \"sk-a_1\",",
            "\u{200b}sk-a_1",
        ] {
            assert_eq!(key(text).as_deref(), Some("sk-a_1"), "{text}");
        }
        assert!(["", " ", "my key", "sk-ant-…", &"k".repeat(2000)].into_iter().all(|text| key(text).is_none()));
    }
}
