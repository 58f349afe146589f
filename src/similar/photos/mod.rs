//! Pictures as a medium.

mod fingerprint;
mod glance;
pub mod holdings;
mod likeness;
pub(super) mod matching;
mod sketch_index;
mod warp;

use std::fs::File;
use std::io;

pub use fingerprint::Fingerprint;

use super::medium::{Medium, Recognition, Strictness};
use super::version::{Facts, Merit};
use crate::content::notes::Notes;
use crate::content::picture::{self, Format};
use crate::model::{Control, FileKind, Stopped};
use fingerprint::SIDE;

pub struct Photos;

#[derive(Clone, Debug)]
pub struct PhotoFacts {
    /// Upright, in pixels.
    pub width: u32,
    pub height: u32,
    pub format: Format,
    pub is_damaged: bool,
    /// Those inside the file.
    pub notes: Notes,
}

impl Medium for Photos {
    type Fingerprint = Fingerprint;

    const CACHE_NAME: &str = "picture";
    /// Release 0.1.0 stored fingerprints in the clear, with no version.
    const CACHE_VERSION: u8 = 2;
    /// Each may hold a picture of up to `picture::MEMORY_LIMIT`.
    const MOST_DECODERS: usize = 4;

    fn recognise(name: &[u8]) -> Recognition {
        if picture::is_decodable(name) {
            Recognition::Readable
        } else if FileKind::of(name) == FileKind::Photo {
            Recognition::Unsupported
        } else {
            Recognition::Other
        }
    }

    fn fingerprint(
        file: &File,
        home: &crate::platform::Home,
        control: &Control,
    ) -> io::Result<Fingerprint> {
        Fingerprint::of_file(file, home, control)
    }

    /// The width and height (`u32`) and two tints (`i16`), all little-endian, the plane, and the
    /// deflated fine plane.
    fn encode(fingerprint: &Fingerprint) -> Vec<u8> {
        let mut bytes = Vec::new();
        bytes.extend(fingerprint.size.map(u32::to_le_bytes).as_flattened());
        bytes.extend(fingerprint.tint.map(i16::to_le_bytes).as_flattened());
        bytes.extend(&fingerprint.plane);
        bytes.extend(&fingerprint.fine);
        bytes
    }

    fn decode(bytes: &[u8]) -> Option<Fingerprint> {
        let (width, rest) = bytes.split_first_chunk()?;
        let (height, rest) = rest.split_first_chunk()?;
        let (red, rest) = rest.split_first_chunk()?;
        let (blue, rest) = rest.split_first_chunk()?;
        let (plane, fine) = rest.split_at_checked(SIDE * SIDE)?;
        Some(Fingerprint {
            size: [*width, *height].map(u32::from_le_bytes),
            tint: [*red, *blue].map(i16::from_le_bytes),
            plane: plane.to_vec(),
            fine: fine.to_vec(),
        })
    }

    fn compare(
        fingerprints: &[&Fingerprint],
        strictness: Strictness,
        control: &Control,
    ) -> Result<Vec<Vec<usize>>, Stopped> {
        matching::group(fingerprints, strictness, control)
    }

    fn rank(fingerprint: &Fingerprint, file_size: u64) -> Vec<(Merit, u64)> {
        vec![
            (Merit::HighestResolution, fingerprint.pixel_count()),
            (Merit::LeastCompressed, file_size),
        ]
    }

    fn facts(fingerprint: &Fingerprint) -> Facts {
        let [width, height] = fingerprint.size;
        Facts::Photo(PhotoFacts {
            width,
            height,
            format: Format::Jpeg,
            is_damaged: false,
            notes: Notes::default(),
        })
    }
}
