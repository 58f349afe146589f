//! Taking an imported file away again. It goes only while its source, or another copy that lasts, has
//! its bytes.

use super::Restorer;
use crate::apply::recognise::{has_its_bytes, is_same_date};
use crate::model::{Kind, Skip};
use crate::platform::look;
use crate::store::journal::Journaled;

impl Restorer<'_> {
    pub(super) fn take_import_back(&mut self, record: &Journaled) -> Result<(), Skip> {
        let Some(now) = look(&record.path)? else {
            return Ok(());
        };
        let source = record.keeper.as_deref().ok_or(Skip::DamagedRecord)?;
        let edited = Skip::EditedAt(record.path.clone());
        let is_as_imported = match now.kind {
            kind if kind != record.before.kind => false,
            Kind::File if record.digest.is_some() => {
                has_its_bytes(record, &record.path, &self.worker.context)
            }
            // A run that was killed has recorded no digest. The proof below compares the bytes.
            Kind::File => {
                now.size == record.size
                    && is_same_date(record.before.attributes.modified, now.modified)
            }
            _ => record.path.read_link().ok() == record.old_link,
        };
        if !is_as_imported {
            return Err(edited);
        }
        match self.worker.verifier.spare(record, &record.path, source) {
            Ok(mut copy) => return copy.remove(),
            Err(Skip::KeeperGone | Skip::KeeperChanged | Skip::Differs | Skip::System(_)) => {}
            Err(other) => return Err(other),
        }
        let other = self.sources().lasting_copy(record).ok_or(Skip::OnlyCopy)?;
        let mut copy = self
            .worker
            .verifier
            .spare(record, &record.path, &other.path)?;
        copy.remove()
    }
}
