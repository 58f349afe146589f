//! The layouts of stored bytes, frozen apart from the live types so that those are free to change.
//!
//! Postcard writes fields in order and without names, so a released struct here never gains, loses
//! or reorders one. A new variant of a live enum takes the next free code, and a new field of the
//! review goes in a part of its own. Either raises the format's version, by a step that need do
//! nothing, so that an older program refuses the file instead of taking it for damaged.

pub(super) mod filter;
pub(super) mod index;
pub(super) mod review;
pub(crate) mod scan_report;
pub(super) mod tree;

use serde::{Deserialize, Serialize};

use super::database;
use crate::model::{self, Algorithm, Kind, Omission, Role, Zone};

/// Writes values one after another, so that a long list needs no copy in its wire type.
#[derive(Default)]
pub(super) struct Encoder(Vec<u8>);

impl Encoder {
    pub(crate) fn put(&mut self, value: &impl Serialize) {
        let written = std::mem::take(&mut self.0);
        self.0 = postcard::to_extend(value, written).expect("stored types have known lengths");
    }

    pub(crate) fn put_list(&mut self, items: impl ExactSizeIterator<Item = impl Serialize>) {
        self.put(&items.len());
        for item in items {
            self.put(&item);
        }
    }

    pub(crate) fn finish(self) -> Vec<u8> {
        database::with_checksum(self.0)
    }
}

/// Reads what an `Encoder` wrote. `None` always means damage.
#[derive(Clone)]
pub(super) struct Decoder<'a>(&'a [u8]);

impl<'a> Decoder<'a> {
    pub(crate) fn new(blob: &'a [u8]) -> Option<Self> {
        database::checked(blob).map(Self)
    }

    pub(crate) fn take<T: Deserialize<'a>>(&mut self) -> Option<T> {
        let (value, rest) = postcard::take_from_bytes(self.0).ok()?;
        self.0 = rest;
        Some(value)
    }

    /// The length of a list. Every item takes a byte at least, which bounds what is reserved.
    pub(crate) fn take_length(&mut self) -> Option<usize> {
        let length: usize = self.take()?;
        (length <= self.0.len()).then_some(length)
    }

    pub(crate) fn take_list<T>(
        &mut self,
        mut take_item: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        let length = self.take_length()?;
        let mut items = Vec::with_capacity(length);
        for _ in 0..length {
            items.push(take_item(self)?);
        }
        Some(items)
    }
}

/// An enum that is stored as a number, whatever the order of its variants.
pub(super) trait Coded: Sized {
    fn code(self) -> u32;
    fn from_code(code: u32) -> Option<Self>;
}

macro_rules! codes {
    ($live:ty { $($variant:ident = $code:literal,)+ }) => {
        impl Coded for $live {
            fn code(self) -> u32 {
                match self {
                    $(Self::$variant => $code,)+
                }
            }

            fn from_code(code: u32) -> Option<Self> {
                match code {
                    $($code => Some(Self::$variant),)+
                    _ => None,
                }
            }
        }
    };
}

codes!(Algorithm {
    Blake3 = 0,
    Sha256 = 1,
});

codes!(Kind {
    File = 0,
    Folder = 1,
    Symlink = 2,
    Special = 3,
});

codes!(Role {
    Alone = 0,
    Accompanied = 1,
});

codes!(Zone {
    Plain = 0,
    WorkTree = 1,
    AppData = 2,
    Sealed = 3,
});

codes!(Omission {
    Hidden = 0,
    VersionControl = 1,
    Dependencies = 2,
    Bundle = 3,
    Trash = 4,
    OwnData = 5,
    Empty = 6,
    TooSmall = 7,
    TooLarge = 8,
    Excluded = 9,
    Symlink = 10,
    Special = 11,
    CloudPlaceholder = 12,
    OtherFileSystem = 13,
    SeenAlready = 14,
    Litter = 15,
});

/// As catalogues, vaults and reports spell it.
pub(crate) fn algorithm_name(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Blake3 => "blake3",
        Algorithm::Sha256 => "sha256",
    }
}

pub(super) fn algorithm_named(name: &str) -> Option<Algorithm> {
    Algorithm::ALL
        .into_iter()
        .find(|&algorithm| algorithm_name(algorithm) == name)
}

#[derive(Serialize, Deserialize)]
pub(super) struct Identity {
    device: u64,
    inode: u64,
}

impl From<model::Identity> for Identity {
    fn from(live: model::Identity) -> Self {
        Self {
            device: live.device,
            inode: live.inode,
        }
    }
}

impl From<Identity> for model::Identity {
    fn from(stored: Identity) -> Self {
        Self {
            device: stored.device,
            inode: stored.inode,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Stamp {
    inode: u64,
    size: u64,
    modified_seconds: i64,
    modified_nanos: u32,
    changed_nanos: i64,
}

impl From<model::Stamp> for Stamp {
    fn from(live: model::Stamp) -> Self {
        Self {
            inode: live.inode,
            size: live.size,
            modified_seconds: live.modified.seconds,
            modified_nanos: live.modified.nanos,
            changed_nanos: live.changed_nanos,
        }
    }
}

impl From<Stamp> for model::Stamp {
    fn from(stored: Stamp) -> Self {
        Self {
            inode: stored.inode,
            size: stored.size,
            modified: model::Time {
                seconds: stored.modified_seconds,
                nanos: stored.modified_nanos,
            },
            changed_nanos: stored.changed_nanos,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Tally {
    files: u64,
    bytes: u64,
}

impl From<model::Tally> for Tally {
    fn from(live: model::Tally) -> Self {
        Self {
            files: live.files,
            bytes: live.bytes,
        }
    }
}

impl From<Tally> for model::Tally {
    fn from(stored: Tally) -> Self {
        Self {
            files: stored.files,
            bytes: stored.bytes,
        }
    }
}

/// In the saved review, and under these names in the scan report.
#[derive(Serialize, Deserialize)]
pub(crate) struct ScanStats {
    files: u64,
    bytes: u64,
    bytes_read: u64,
    ruled_out_by_size: Tally,
    ruled_out_by_sample: Tally,
    ruled_out_by_content: Tally,
    proven: Tally,
    seconds: f64,
}

impl From<&model::ScanStats> for ScanStats {
    fn from(live: &model::ScanStats) -> Self {
        Self {
            files: live.files,
            bytes: live.bytes,
            bytes_read: live.bytes_read,
            ruled_out_by_size: live.ruled_out_by_size.into(),
            ruled_out_by_sample: live.ruled_out_by_sample.into(),
            ruled_out_by_content: live.ruled_out_by_content.into(),
            proven: live.proven.into(),
            seconds: live.seconds,
        }
    }
}

impl From<ScanStats> for model::ScanStats {
    fn from(stored: ScanStats) -> Self {
        Self {
            files: stored.files,
            bytes: stored.bytes,
            bytes_read: stored.bytes_read,
            ruled_out_by_size: stored.ruled_out_by_size.into(),
            ruled_out_by_sample: stored.ruled_out_by_sample.into(),
            ruled_out_by_content: stored.ruled_out_by_content.into(),
            proven: stored.proven.into(),
            seconds: stored.seconds,
        }
    }
}
