//! A fingerprint as the index holds it: encrypted under a key that only the picture's own bytes give.
//!
//! Even the coarse plane shows a face or a heading. Sealed, it tells nothing to anybody who cannot
//! read the picture, and nothing at all once that is gone.
//!
//! The form is frozen: a version byte, a 32-byte tag, then the encrypted width and height (`u32`),
//! two tints (`i16`), all little-endian, the plane, and the deflated fine plane. The tag is a keyed
//! BLAKE3 hash of those fields, and is also the nonce of the BLAKE3 stream that hides them. Any
//! change to the form, the key or how a fingerprint is taken needs a new version and new contexts.

use std::fs::File;
use std::io::{self, Read};

use flate2::Compression;
use flate2::read::DeflateEncoder;

use super::Fingerprint;
use crate::content;
use crate::model::Control;

/// Release 0.1.0 stored fingerprints in the clear, with no version.
const VERSION: u8 = 2;
const SECRET_CONTEXT: &str = "Twinfold picture index 2: secret";
const TAG_CONTEXT: &str = "Twinfold picture index 2: tag";
const STREAM_CONTEXT: &str = "Twinfold picture index 2: stream";
const PLANE_BYTES: usize = 48 * 48;

/// A larger file gives its key from two pieces, so that a rerun need not read all of it.
const LARGEST_READ_WHOLE: u64 = 128 << 10;
const PIECE: usize = 16 << 10;

pub(super) struct Key {
    tag: [u8; 32],
    stream: [u8; 32],
}

impl Key {
    pub(super) fn of_file(file: &File, size: u64, control: &Control) -> io::Result<Self> {
        // The context keeps it apart from the file's digest, which the index may hold as well.
        let mut secret = blake3::Hasher::new_derive_key(SECRET_CONTEXT);
        if let Some(pieces) = unguessable_pieces(file, size)? {
            secret.update(&pieces);
        } else {
            content::stream(file, size, control, |block| {
                secret.update(block);
                Ok(())
            })?;
        }
        let secret = secret.finalize();
        Ok(Self {
            tag: blake3::derive_key(TAG_CONTEXT, secret.as_bytes()),
            stream: blake3::derive_key(STREAM_CONTEXT, secret.as_bytes()),
        })
    }

    pub(super) fn seal(&self, fingerprint: &Fingerprint) -> Vec<u8> {
        let mut fields = Vec::new();
        fields.extend(fingerprint.size.map(u32::to_le_bytes).as_flattened());
        fields.extend(fingerprint.tint.map(i16::to_le_bytes).as_flattened());
        fields.extend(&fingerprint.plane);
        fields.extend(&fingerprint.fine);
        let tag = blake3::keyed_hash(&self.tag, &fields);
        let hidden = self.crypt(tag.as_bytes(), &fields);
        [&[VERSION][..], tag.as_bytes(), &hidden].concat()
    }

    /// `None` for anything that this key did not seal in this form.
    pub(super) fn open(&self, sealed: &[u8]) -> Option<Fingerprint> {
        let (tag, hidden) = sealed.strip_prefix(&[VERSION])?.split_first_chunk()?;
        let fields = self.crypt(tag, hidden);
        if blake3::keyed_hash(&self.tag, &fields) != *tag {
            return None;
        }
        let (width, rest) = fields.split_first_chunk()?;
        let (height, rest) = rest.split_first_chunk()?;
        let (red, rest) = rest.split_first_chunk()?;
        let (blue, rest) = rest.split_first_chunk()?;
        let (plane, fine) = rest.split_at_checked(PLANE_BYTES)?;
        Some(Fingerprint {
            size: [*width, *height].map(u32::from_le_bytes),
            tint: [*red, *blue].map(i16::from_le_bytes),
            plane: plane.to_vec(),
            fine: fine.to_vec(),
        })
    }

    /// Encrypts, or decrypts.
    fn crypt(&self, nonce: &[u8; 32], bytes: &[u8]) -> Vec<u8> {
        let mut result = vec![0; bytes.len()];
        let mut stream = blake3::Hasher::new_keyed(&self.stream);
        stream.update(nonce).finalize_xof().fill(&mut result);
        for (mask, byte) in result.iter_mut().zip(bytes) {
            *mask ^= byte;
        }
        result
    }
}

/// The middle and the end of a large file, unless they are as plain as an uncompressed page's margin.
fn unguessable_pieces(file: &File, size: u64) -> io::Result<Option<Vec<u8>>> {
    if size <= LARGEST_READ_WHOLE {
        return Ok(None);
    }
    let mut pieces = vec![0; 2 * PIECE];
    let (middle, end) = pieces.split_at_mut(PIECE);
    content::read_block(file, middle, size / 2)?;
    content::read_block(file, end, size - PIECE as u64)?;
    let mut deflated = Vec::new();
    DeflateEncoder::new(&pieces[..], Compression::fast()).read_to_end(&mut deflated)?;
    Ok((deflated.len() > PIECE / 2).then_some(pieces))
}
