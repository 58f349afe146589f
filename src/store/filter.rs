//! A Bloom filter of a catalogue's digests: small, without names, and never wrong when it says no.

use std::path::Path;

use super::database;
use super::wire::filter::{Body, key};
use super::wire::{Coded, Decoder};
use crate::error::{Error, FileFormat, Flaw, Result};
use crate::model::{Algorithm, Digest};

const VERSION: u32 = 1;
/// 2.25 bytes a content, for about 0.07% false positives.
const BITS_PER_CONTENT: usize = 18;

pub struct Filter {
    pub algorithm: Algorithm,
    pub recorded: i64,
    pub contents: u64,
    bits: sbbf_rs_safe::Filter,
}

impl Filter {
    pub(crate) const MAGIC: &[u8] = b"Twinfold filter\n";

    pub fn new(digests: &[Digest], algorithm: Algorithm, recorded: i64) -> Self {
        let mut bits = sbbf_rs_safe::Filter::new(BITS_PER_CONTENT, digests.len());
        for digest in digests {
            bits.insert_hash(key(digest));
        }
        Self {
            algorithm,
            recorded,
            contents: digests.len() as u64,
            bits,
        }
    }

    pub fn may_have(&self, digest: &Digest) -> bool {
        self.bits.contains_hash(key(digest))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let body = database::pack(&Body {
            algorithm: self.algorithm.code(),
            recorded: self.recorded,
            contents: self.contents,
            bits: self.bits.as_bytes(),
        });
        [Self::MAGIC, &VERSION.to_le_bytes(), &body].concat()
    }

    pub fn from_bytes(bytes: &[u8], path: &Path) -> Result<Self> {
        let damaged = || Error::malformed(path, FileFormat::Filter, Flaw::CutShort);
        let (version, body) = bytes
            .strip_prefix(Self::MAGIC)
            .and_then(<[u8]>::split_first_chunk)
            .ok_or_else(damaged)?;
        Error::check_version(path, u32::from_le_bytes(*version).into(), VERSION.into())?;
        let mut from = Decoder::new(body).ok_or_else(damaged)?;
        let body: Body = from.take().ok_or_else(damaged)?;
        Ok(Self {
            algorithm: Algorithm::from_code(body.algorithm).ok_or_else(damaged)?,
            recorded: body.recorded,
            contents: body.contents,
            bits: sbbf_rs_safe::Filter::from_bytes(body.bits).ok_or_else(damaged)?,
        })
    }
}
