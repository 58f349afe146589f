//! The `._name` members in which a Mac packs the attributes and the resource fork of `name`.
//! Unpacking on a Mac makes no file of them. The layout is AppleDouble (RFC 1740), with the
//! extended attributes after the Finder's 32 bytes.

use std::ops::Range;

/// Labels alone take less than this.
pub(crate) const MOST_BYTES: u64 = 64 << 10;

const MAGIC: &[u8] = b"\0\x05\x16\x07";
const RESOURCE_FORK: usize = 2;
const FINDER_INFO: usize = 9;
const BLANK_FORK_BYTES: usize = 286;
const BLANK_FORK_TEXT: &[u8] = b"This resource fork intentionally left blank";
/// A binary property list of nothing, as is left when the last tag is taken off.
const EMPTY_LIST: &[u8] = b"bplist00\xa0";

/// What a system or a sync program notes for its own use. Tags and comments are somebody's work.
pub(super) fn is_system_label(attribute: &str) -> bool {
    const OF_APPLE: &str = "quarantine provenance macl lastuseddate#PS TextEncoding cscachefs acl.text \
        metadata:kMDItemWhereFroms metadata:kMDItemDownloadedDate metadata:kMDItemIsScreenCapture \
        metadata:kMDItemScreenCaptureType metadata:kMDItemScreenCaptureGlobalRect";
    match attribute.strip_prefix("com.apple.") {
        Some(name) => OF_APPLE.split_whitespace().any(|known| known == name),
        None => matches!(attribute, "com.dropbox.attrs" | "com.dropbox.attributes"),
    }
}

pub(crate) fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// Whether every byte is structure, padding, or a label that nobody would miss.
pub(crate) fn holds_only_labels(bytes: &[u8]) -> bool {
    let mut account = Account {
        bytes,
        unexplained: bytes.to_vec(),
    };
    is_one(bytes)
        && account.explain_entries().is_some()
        && account.unexplained.iter().all(|&byte| byte == 0)
}

/// Its methods give `None` for what is malformed, or of worth.
struct Account<'a> {
    bytes: &'a [u8],
    unexplained: Vec<u8>,
}

impl<'a> Account<'a> {
    fn explain(&mut self, start: usize, length: usize) -> Option<&'a [u8]> {
        let range = start..start.checked_add(length)?;
        self.unexplained.get_mut(range.clone())?.fill(0);
        self.bytes.get(range)
    }

    fn explain_entries(&mut self) -> Option<()> {
        let count = number(self.explain(0, 26)?, 24..26);
        for entry in self.explain(26, 12 * count)?.chunks(12) {
            let (start, length) = (number(entry, 4..8), number(entry, 8..12));
            match number(entry, 0..4) {
                _ if length == 0 => {}
                FINDER_INFO if count <= 2 => self.explain_finder_info(start, length)?,
                RESOURCE_FORK if length == BLANK_FORK_BYTES => {
                    if !self.explain(start, length)?[16..].starts_with(BLANK_FORK_TEXT) {
                        return None;
                    }
                }
                _ => return None,
            }
        }
        Some(())
    }

    fn explain_finder_info(&mut self, start: usize, length: usize) -> Option<()> {
        const COLOUR_TAG: u8 = 0x0e;
        if self.explain(start, 32)?[9] & COLOUR_TAG != 0 {
            return None;
        }
        if length < 70 || !self.bytes.get(start + 34..)?.starts_with(b"ATTR") {
            return Some(());
        }
        let count = number(self.explain(start + 34, 36)?, 34..36);
        let mut at = start + 70;
        for _ in 0..count {
            let entry = self.explain(at, 11)?;
            let name = self.explain(at + 11, entry[10].into())?;
            let value = self.explain(number(entry, 0..4), number(entry, 4..8))?;
            at = (at + 11 + name.len()).next_multiple_of(4);
            let name = str::from_utf8(name).ok()?.trim_end_matches('\0');
            let is_empty_list = value.len() <= 42 && value.starts_with(EMPTY_LIST);
            if !is_system_label(name) && !is_empty_list {
                return None;
            }
        }
        Some(())
    }
}

fn number(record: &[u8], field: Range<usize>) -> usize {
    let bytes = record[field].iter();
    bytes.fold(0, |value, &byte| (value << 8) | usize::from(byte))
}
