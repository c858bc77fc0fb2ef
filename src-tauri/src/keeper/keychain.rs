//! The system's keychain or keystore. Each call may wait for the player to unlock it.

use keyring_core::api::CredentialStoreApi;
use keyring_core::{Entry, Error, Result};

#[cfg(target_os = "android")]
use android_native_keyring_store::Store;
#[cfg(target_os = "macos")]
use apple_native_keyring_store::keychain::Store;
#[cfg(target_os = "ios")]
use apple_native_keyring_store::protected::Store;
#[cfg(target_os = "linux")]
use dbus_secret_service_keyring_store::Store;
use ivyholm_keeper::Key;
#[cfg(windows)]
use windows_native_keyring_store::Store;

fn entry() -> Result<Entry> {
    Store::new()?.build("Ivyholm", "Anthropic API key", None)
}

pub(super) fn keep(key: &Key) -> Result<()> {
    entry()?.set_password(key.secret())
}

pub(super) fn fetch() -> Result<Option<Key>> {
    match entry()?.get_password() {
        Err(Error::NoEntry) => Ok(None),
        found => found.map(|key| Key::new(&key)),
    }
}

pub(super) fn forget() -> Result<()> {
    match entry()?.delete_credential() {
        Err(Error::NoEntry) => Ok(()),
        outcome => outcome,
    }
}
