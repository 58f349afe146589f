//! A fingerprint as the index holds it: encrypted under a key that only the file's own bytes give.
//!
//! Even a picture's coarse plane shows a face or a heading. Sealed, it tells nothing to anybody who
//! cannot read the file, and nothing at all once that is gone.
//!
//! The form is frozen: the medium's version byte, a 32-byte tag, then the encrypted fields. The tag is
//! a keyed BLAKE3 hash of those fields, and is also the nonce of the BLAKE3 stream that hides them.

use std::fs::File;
use std::io::{self, Read};

use flate2::Compression;
use flate2::read::DeflateEncoder;

use super::medium::Medium;
use crate::content;
use crate::model::Control;

/// A larger file gives its key from two pieces, so that a rerun need not read all of it.
const LARGEST_READ_WHOLE: u64 = 128 << 10;
const PIECE: usize = 16 << 10;
const TASTE: usize = 1 << 10;

#[derive(Clone)]
pub(super) struct Key {
    version: u8,
    tag: [u8; 32],
    stream: [u8; 32],
}

impl Key {
    pub(super) fn of_file<M: Medium>(
        file: &File,
        size: u64,
        control: &Control,
    ) -> io::Result<Self> {
        let version = M::CACHE_VERSION;
        let context = |purpose| format!("Twinfold {} index {version}: {purpose}", M::CACHE_NAME);
        // The context keeps it apart from the file's digest, which the index may hold as well.
        let mut secret = blake3::Hasher::new_derive_key(&context("secret"));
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
            version,
            tag: blake3::derive_key(&context("tag"), secret.as_bytes()),
            stream: blake3::derive_key(&context("stream"), secret.as_bytes()),
        })
    }

    pub(super) fn seal(&self, fields: &[u8]) -> Vec<u8> {
        let tag = blake3::keyed_hash(&self.tag, fields);
        let hidden = self.crypt(tag.as_bytes(), fields);
        [&[self.version][..], tag.as_bytes(), &hidden].concat()
    }

    /// `None` for anything that this key did not seal in this form.
    pub(super) fn open(&self, sealed: &[u8]) -> Option<Vec<u8>> {
        let (tag, hidden) = sealed.strip_prefix(&[self.version])?.split_first_chunk()?;
        let fields = self.crypt(tag, hidden);
        (blake3::keyed_hash(&self.tag, &fields) == *tag).then_some(fields)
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
    // Deflating it all would be most of a rerun's time, and a little of what is compressed already tells.
    let taste = &pieces[..TASTE];
    let is_rich = deflated_length(taste)? > TASTE * 3 / 4 || deflated_length(&pieces)? > PIECE / 2;
    Ok(is_rich.then_some(pieces))
}

fn deflated_length(bytes: &[u8]) -> io::Result<usize> {
    DeflateEncoder::new(bytes, Compression::fast()).read_to_end(&mut Vec::new())
}
