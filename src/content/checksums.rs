//! Several checksums of a file from one read. MD5 and SHA-1 exist only here, so they can never prove a group.

use std::fs::File;
use std::io;

use sha2::Digest;

use crate::model::{Algorithm, Control};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checksum {
    Blake3,
    Sha256,
    Sha512,
    Sha1,
    Md5,
}

impl Checksum {
    pub(crate) const ALL: [Self; 5] = [
        Self::Sha256,
        Self::Blake3,
        Self::Sha512,
        Self::Sha1,
        Self::Md5,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Blake3 => "blake3",
            Self::Sha256 => "sha256",
            Self::Sha512 => "sha512",
            Self::Sha1 => "sha1",
            Self::Md5 => "md5",
        }
    }

    /// Nobody can make two files with the same one.
    pub(crate) fn is_sound(self) -> bool {
        !matches!(self, Self::Sha1 | Self::Md5)
    }

    fn start(self) -> Box<dyn Running> {
        match self {
            Self::Blake3 => Box::new(Blake3(blake3::Hasher::new())),
            Self::Sha256 => Box::new(sha2::Sha256::new()),
            Self::Sha512 => Box::new(sha2::Sha512::new()),
            Self::Sha1 => Box::new(sha1::Sha1::new()),
            Self::Md5 => Box::new(md5::Md5::new()),
        }
    }
}

impl From<Algorithm> for Checksum {
    fn from(algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::Blake3 => Self::Blake3,
            Algorithm::Sha256 => Self::Sha256,
        }
    }
}

trait Running {
    fn take(&mut self, bytes: &[u8]);
    fn finish(self: Box<Self>) -> Box<[u8]>;
}

impl<D: Digest> Running for D {
    fn take(&mut self, bytes: &[u8]) {
        self.update(bytes);
    }

    fn finish(self: Box<Self>) -> Box<[u8]> {
        self.finalize()[..].into()
    }
}

struct Blake3(blake3::Hasher);

impl Running for Blake3 {
    fn take(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(self: Box<Self>) -> Box<[u8]> {
        self.0.finalize().as_bytes()[..].into()
    }
}

/// One checksum for each of `kinds`, in their order.
pub(crate) fn compute(
    file: &File,
    size: u64,
    kinds: &[Checksum],
    control: &Control,
) -> io::Result<Vec<Box<[u8]>>> {
    let mut running: Vec<_> = kinds.iter().map(|kind| kind.start()).collect();
    super::stream(file, size, control, |block| {
        for checksum in &mut running {
            checksum.take(block);
        }
        control.advance(0, block.len() as u64);
        Ok(())
    })?;
    Ok(running.into_iter().map(Running::finish).collect())
}
