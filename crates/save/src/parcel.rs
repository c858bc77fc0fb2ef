//! A save and the pages of its logbook as separate values, for a store that is not a folder.

use std::sync::Arc;

use ivyholm_world::{Logbook, Post, Sea};

use crate::envelope::{decode_page, encode_page, fingerprint, unseal};
use crate::{ReadError, Snapshot};

/// What a store needs for one save.
#[non_exhaustive]
pub struct Parcel {
    /// The save, which names its pages.
    pub save: Vec<u8>,
    /// Each page's name, with its contents unless an earlier parcel had them. The store may drop all other pages.
    pub pages: Vec<(String, Option<Vec<u8>>)>,
}

/// Makes parcels, and remembers which pages it has handed over. After a store has failed, start with a new one.
#[derive(Default)]
pub struct Packer(Vec<(Arc<Vec<Post>>, u64)>);

fn name(page: u64) -> String {
    format!("{page:016x}")
}

impl Packer {
    /// The parcel for a snapshot.
    pub fn pack(&mut self, snapshot: &Snapshot) -> Parcel {
        let (earlier, mut pages) = (std::mem::take(&mut self.0), Vec::new());
        for (index, page) in snapshot.logbook.pages().iter().enumerate() {
            let known = earlier.get(index).filter(|(known, _)| Arc::ptr_eq(known, page)).map(|&(_, number)| number);
            let contents = known.is_none().then(|| encode_page(page));
            let number = known.unwrap_or_else(|| fingerprint(contents.as_deref().unwrap_or_default()));
            self.0.push((page.clone(), number));
            pages.push((name(number), contents));
        }
        Parcel { save: snapshot.encode_with_pages(self.0.iter().map(|&(_, number)| number).collect()), pages }
    }
}

/// Reads a save, asking `page` for each page that it names.
pub fn unpack(save: &[u8], page: impl Fn(&str) -> Option<Vec<u8>>) -> Result<Sea, ReadError> {
    let (body, mut logbook) = (unseal(save)?, Logbook::default());
    for &number in &body.pages {
        let whole = page(&name(number)).filter(|contents| fingerprint(contents) == number);
        let whole = whole.ok_or_else(|| ReadError::Damaged("a page of its logbook is missing or altered".into()))?;
        decode_page(&whole, &mut logbook)?;
    }
    body.restore(logbook)
}
