//! The checks round an `.xmp` that is saved: before it is written, before a version goes for it, and
//! before an undo takes it away.

use super::proof::Proof;
use super::{Verified, Verifier, observe};
use crate::model::Skip;
use crate::plan::{NewSidecar, Seen};
use crate::platform::Opened;
use crate::store::journal::Journaled;

/// Fails with `otherwise` unless they are all as they were seen.
pub(in crate::apply) fn check_unchanged(files: &[Seen], otherwise: Skip) -> Result<(), Skip> {
    for seen in files {
        let (_, now) = observe(&seen.path, otherwise.clone())?;
        if now.stamp() != seen.stamp {
            return Err(otherwise);
        }
    }
    Ok(())
}

impl NewSidecar {
    /// Whether what it would say is still true, of the photo that it would say it of.
    pub(in crate::apply) fn check_sources(&self) -> Result<(), Skip> {
        check_unchanged(std::slice::from_ref(&self.photo), Skip::SourceChanged)?;
        check_unchanged(&self.sources, Skip::SourceChanged)
    }
}

impl<'a> Verifier<'a> {
    pub(super) fn check_saved(&self, sidecar: &NewSidecar) -> Result<(), Skip> {
        let saved = Opened::regular(&sidecar.path).ok_or(Skip::NotesNotSaved)?;
        let text = sidecar.text.as_bytes();
        let is_as_written = saved.stat.size == text.len() as u64
            && self.context.digest(&saved.file, saved.stat.size)?
                == self.context.hashing.digest_of(text);
        is_as_written.then_some(()).ok_or(Skip::NotesNotSaved)
    }

    /// Proves that an `.xmp` is as the run wrote it. The caller has seen that its sources are back.
    pub(crate) fn saved_notes<'r>(
        &mut self,
        record: &'r Journaled,
    ) -> Result<Verified<'a, 'r>, Skip> {
        let edited = || Skip::EditedAt(record.path.clone());
        let saved = self
            .context
            .open_matching(record, &record.path)
            .ok_or_else(edited)?;
        self.others.lock(&saved, None)?;
        self.others.check_nobody_writes(&saved, None)?;
        if !saved.is_unchanged() {
            return Err(edited());
        }
        Ok(self.verified_file(record, saved, Proof::Copied))
    }
}
