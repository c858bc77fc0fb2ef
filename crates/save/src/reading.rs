//! From the bytes of a save, in any version, to a sea.

use std::borrow::Cow;
use std::io::Cursor;
use std::sync::Arc;

use ivyholm_world::{Logbook, Sea};

use crate::envelope::{self, Envelope, Lines};
use crate::error::{Failure, damaged};
use crate::format::{self, VERSION, current, v1};
use crate::pages::{self, NEWEST_PAGES, PageStore, Stored, fingerprint, key};
use crate::{LARGEST_SAVE, ReadError, as_utf8};

/// In the copy of an old save, this line stands for a page of which no copy could be read.
const LOST_PAGE: &[u8] = b"null";

/// Gives the bytes of a page that a save names and does not hold. It has checked them against the name.
pub(crate) type PageReader<'a> = &'a mut dyn FnMut(u64) -> Result<Vec<u8>, Failure>;

/// Reads a save that holds its whole logbook. A byte order mark, other line ends and UTF-16, as an editor or a mail
/// program leaves them, do no harm.
pub fn decode(bytes: &[u8]) -> Result<Sea, ReadError> {
    Ok(Unsealed::of(bytes.into())?.restore(&mut |_| Err(ReadError::NoLogbook.into()), None)?)
}

/// Reads a save, asking `page` for each page that it names.
pub fn unpack(save: &[u8], page: impl Fn(&str) -> Option<Vec<u8>>) -> Result<Sea, ReadError> {
    Ok(Unsealed::of(save.into())?.restore(&mut |name| checked(name, page(&key(name))), None)?)
}

pub(crate) fn checked(name: u64, page: Option<Vec<u8>>) -> Result<Vec<u8>, Failure> {
    let page = page.filter(|page| fingerprint(page) == name);
    Ok(page.ok_or_else(|| damaged(format!("the page {} of its logbook is missing or altered", key(name))))?)
}

/// A save that has been read as far as its logbook.
pub struct Unsealed<'a> {
    envelope: Envelope<'a>,
    body: current::Body,
    /// The body as it was written, if that was in an older format.
    old_body: Option<Vec<u8>>,
}

impl<'a> Unsealed<'a> {
    /// Reads the header and the body.
    pub fn of(bytes: Cow<'a, [u8]>) -> Result<Self, ReadError> {
        let size = bytes.len() as u64;
        let text = match bytes {
            Cow::Borrowed(bytes) => as_utf8(bytes),
            Cow::Owned(bytes) => as_utf8(&bytes).into_owned().into(),
        };
        Ok(Self::in_envelope(Envelope::open(Lines::new(Cursor::new(text)), size)?)?)
    }

    pub(crate) fn in_envelope(mut envelope: Envelope<'a>) -> Result<Self, Failure> {
        let json = envelope.body()?;
        let body = format::read_body(envelope.version, &json)?;
        if envelope.held > body.pages.len() {
            return Err(damaged("it holds more pages than it names").into());
        }
        Ok(Self { old_body: (envelope.version < VERSION).then_some(json), envelope, body })
    }

    /// How many days the player had had the sea.
    pub fn day(&self) -> u32 {
        self.body.sea.clock.day
    }

    /// Whether it is in a format from before the one that is written.
    pub fn is_old(&self) -> bool {
        self.old_body.is_some()
    }

    /// The keys of the pages that [`Unsealed::open`] asks its store for at once. An old save needs them all, to be copied.
    pub fn pages_to_open(&self) -> Vec<String> {
        let first = if self.is_old() { 0 } else { self.older_pages().len() };
        self.pages_beside()[first..].iter().copied().map(key).collect()
    }

    /// The sea, whose older pages stay in the store until they are asked for.
    pub fn open(self, store: Arc<dyn PageStore>) -> Result<Sea, ReadError> {
        Ok(self.restore(&mut |name| checked(name, store.page(&key(name))), Some(store.clone()))?)
    }

    /// The sea with an empty logbook, to be looked at and never saved.
    pub fn without_logbook(self) -> Result<Sea, ReadError> {
        self.body.restore(Logbook::default()).map_err(damaged)
    }

    /// The save in the format that it came in, holding its whole logbook, for the release that wrote it to open.
    pub fn into_old_copy(self, store: &dyn PageStore) -> Result<Vec<u8>, ReadError> {
        Ok(self.old_copy(&mut |name| checked(name, store.page(&key(name))), store)?)
    }

    /// The pages that it names and does not hold.
    pub(crate) fn pages_beside(&self) -> &[u64] {
        &self.body.pages[..self.body.pages.len() - self.envelope.held]
    }

    /// The pages that it can open without. Version 1 has none, since its pages need not be full.
    pub(crate) fn older_pages(&self) -> &[u64] {
        let older = if self.envelope.version == 1 { 0 } else { self.body.pages.len().saturating_sub(NEWEST_PAGES) };
        &self.body.pages[..older.min(self.pages_beside().len())]
    }

    /// Hands over each page from the one at `first` on.
    pub(crate) fn each_page(
        &mut self,
        first: usize,
        beside: PageReader,
        take: &mut dyn FnMut(Vec<u8>) -> Result<(), ReadError>,
    ) -> Result<(), Failure> {
        let first_held = self.pages_beside().len();
        for (index, &name) in self.body.pages.iter().enumerate().skip(first) {
            if index < first_held {
                take(beside(name)?)?;
            } else if let Some(line) = Some(self.envelope.lines.next(LARGEST_SAVE)?).filter(|line| line != LOST_PAGE) {
                take(checked(name, Some(line))?)?;
            }
        }
        Ok(())
    }

    /// With a `store` the older pages are left in it. All others come from the file, or from `beside`.
    pub(crate) fn restore(mut self, beside: PageReader, store: Option<Arc<dyn PageStore>>) -> Result<Sea, Failure> {
        let unread = if store.is_some() { self.older_pages().len() } else { 0 };
        let mut logbook = match store {
            Some(store) if unread > 0 => Logbook::after(Stored { names: self.body.pages[..unread].to_vec(), store }),
            _ => Logbook::default(),
        };
        self.old_body = None;
        self.each_page(unread, beside, &mut |page| pages::decode(&page).map(|page| logbook.push_page(&page)))?;
        let loose = current::Page::of_posts(std::mem::take(&mut self.body.loose_posts));
        logbook.push_page(&loose.restore().map_err(damaged)?);
        Ok(self.body.restore(logbook).map_err(damaged)?)
    }

    pub(crate) fn old_copy(mut self, beside: PageReader, older: &dyn PageStore) -> Result<Vec<u8>, Failure> {
        let body = self.old_body.take().ok_or_else(|| damaged("it is not in an older format"))?;
        let or_lost = |&name: &u64| checked(name, older.page(&key(name))).unwrap_or_else(|_| LOST_PAGE.into());
        let mut pages: Vec<_> = self.older_pages().iter().map(or_lost).collect();
        self.each_page(pages.len(), beside, &mut |page| {
            pages.push(page);
            Ok(())
        })?;
        if self.envelope.version == 1 {
            return Ok(envelope::seal(1, v1::with_pages_inside(&body, &pages).map_err(damaged)?, 0));
        }
        Ok([envelope::seal(self.envelope.version, body, pages.len()), pages.join(&b'\n'), vec![b'\n']].concat())
    }
}

#[cfg(test)]
mod tests {
    use ivyholm_world::{Age, Founding, Reading};

    use super::*;
    use crate::{Packer, Parcel, Snapshot};

    impl PageStore for Parcel {
        fn page(&self, key: &str) -> Option<Vec<u8>> {
            self.pages.iter().find(|(name, _)| name == key)?.1.clone()
        }
    }

    #[test]
    fn once_this_version_is_old_its_copy_stands_alone_even_with_a_page_lost() {
        let start = Reading { unix: 1_800_000_000, offset: 0 };
        let mut sea = Sea::found(&Founding::default(), start).unwrap();
        sea.catch_up(start.after(Age::days(600)));
        let mut parcel = Packer::default().pack(&Snapshot::of(&sea));
        let copy = |parcel: &Parcel| {
            let mut save = Unsealed::of(parcel.save.as_slice().into()).unwrap();
            save.old_body = parcel.save.split(|&byte| byte == b'\n').nth(1).map(Vec::from);
            save.into_old_copy(parcel).unwrap()
        };
        assert!(copy(&parcel) == Snapshot::of(&sea).encode());
        parcel.pages.remove(1);
        assert_eq!(decode(&copy(&parcel)).unwrap().logbook().len(), sea.logbook().len() - Logbook::POSTS_TO_A_PAGE);
    }
}
