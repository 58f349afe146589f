//! A content that has been read through and found right, and can now be written out.

use std::io::{self, Write};
use std::path::Path;

use crate::content::{self, Hashing, Take};
use crate::error::Result;
use crate::model::{Algorithm, Control, Digest};
use crate::platform::Opened;
use crate::vault::{self, Vault};

/// It is read a second time rather than kept, as the disk may be full.
pub(crate) struct CheckedCopy<'a> {
    source: Source<'a>,
    /// It may change between the check and the writing, so each block is checked again before it goes out.
    blocks: Vec<blake3::Hash>,
}

enum Source<'a> {
    File(Opened),
    Blob(&'a Vault, vault::Content),
}

impl<'a> CheckedCopy<'a> {
    pub(super) fn of_file(
        path: &Path,
        size: u64,
        algorithm: Algorithm,
        digest: Digest,
        control: &Control,
    ) -> Option<Self> {
        let opened = Opened::regular(path).filter(|opened| opened.stat.size == size)?;
        let hashing = Hashing::from(algorithm);
        let mut hasher = hashing.start();
        let mut blocks = Vec::new();
        let read = content::stream(&opened.file, size, control, |block| {
            hasher.update(block);
            blocks.push(blake3::hash(block));
            Ok(())
        });
        let source = Source::File(opened);
        (read.is_ok() && hashing.finish(hasher) == digest).then_some(Self { source, blocks })
    }

    pub(super) fn of_blob(
        vault: &'a Vault,
        content: vault::Content,
        control: &Control,
    ) -> Result<Option<Self>> {
        let mut blocks = Vec::new();
        let is_sound = vault.read(&content, control, &mut |block| {
            blocks.push(blake3::hash(block));
            Ok(())
        })?;
        let source = Source::Blob(vault, content);
        Ok(is_sound.then_some(Self { source, blocks }))
    }

    pub(crate) fn write_to(&self, out: &mut dyn Write, control: &Control) -> io::Result<()> {
        let mut expected = self.blocks.iter();
        let take: &mut Take = &mut |block| match expected.next() {
            Some(hash) if *hash == blake3::hash(block) => out.write_all(block),
            _ => Err(content::changed()),
        };
        match &self.source {
            Source::File(opened) => content::stream(&opened.file, opened.stat.size, control, take),
            Source::Blob(vault, blob) => {
                // A closed output must stay recognisable as that.
                let mut own_failure = None;
                let read = vault.read(blob, control, &mut |block| {
                    take(block).map_err(|error| own_failure.insert(error).kind().into())
                });
                match (own_failure, read) {
                    (Some(error), _) => Err(error),
                    (None, Ok(true)) => Ok(()),
                    (None, Ok(false)) => Err(content::changed()),
                    (None, Err(error)) => Err(io::Error::other(error.to_string())),
                }
            }
        }
    }
}
