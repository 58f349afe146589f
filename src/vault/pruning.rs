//! Dropping old contents, after working out which runs would lose by it.

use std::collections::HashSet;

use super::{Blob, Vault};
use crate::content::open_matching;
use crate::error::{At, Result};
use crate::model::{Control, Digest, Tally};
use crate::platform::{Home, Place};
use crate::store::journal::{Journal, Record, Run, RunSummary, State};

/// What pruning would drop.
#[derive(Clone, Debug, Default)]
pub struct Pruning {
    pub older_than: i64,
    pub blobs: Vec<Blob>,
    /// Each run that loses the vault's protection, with how many of its files do.
    pub runs: Vec<(RunSummary, usize)>,
    /// Blobs whose kept copy is no longer where the run left it.
    pub maybe_last_copies: usize,
}

impl Pruning {
    pub(crate) fn total(&self) -> Tally {
        total(&self.blobs)
    }
}

impl Vault {
    pub(crate) fn plan_pruning(
        &self,
        older_than: i64,
        home: &Home,
        control: &Control,
    ) -> Result<Pruning> {
        let mut blobs = self.blobs()?;
        blobs.retain(|blob| blob.deposited <= older_than);
        let going = digests(&blobs);
        let journal = Journal::open(home)?;
        let mut runs = Vec::new();
        let mut unkept = HashSet::new();
        for summary in journal.summaries()? {
            if !summary.can_undo() || summary.run.vault.is_none() {
                continue;
            }
            let mut losing = 0;
            for record in journal.records(&summary.run)? {
                if record.state == State::Done
                    && let Some(digest) = record.digest
                    && going.contains(&digest)
                {
                    losing += 1;
                    if !is_kept(&record, digest, &summary.run, control) {
                        unkept.insert(digest);
                    }
                }
            }
            if losing > 0 {
                runs.push((summary, losing));
            }
        }
        Ok(Pruning {
            older_than,
            blobs,
            runs,
            maybe_last_copies: unkept.len(),
        })
    }

    /// Drops what `pruning` listed, unless a run has needed it since. Only `apply::prune` calls it, as
    /// no run may be at work meanwhile.
    pub(crate) fn drop_blobs(&mut self, pruning: &Pruning) -> Result<Tally> {
        let shown = digests(&pruning.blobs);
        let mut going = self.blobs()?;
        going.retain(|blob| blob.deposited <= pruning.older_than && shown.contains(&blob.digest));
        log::info!("dropping {} blobs from {:?}", going.len(), self.folder);
        self.deposits.forget(going.iter().map(|blob| blob.digest))?;
        for blob in going.iter().filter(|blob| blob.file.exists()) {
            let place = Place::at(&blob.file).at(&blob.file)?;
            #[expect(clippy::disallowed_methods, reason = "blobs are the vault's own files")]
            place.remove().at(&blob.file)?;
        }
        Ok(total(&going))
    }
}

/// Whether the step's kept copy still has the content.
fn is_kept(record: &Record, digest: Digest, run: &Run, control: &Control) -> bool {
    let Some(keeper) = &record.keeper else {
        return false;
    };
    open_matching(keeper, digest, record.size, &run.algorithm.into(), control).is_some()
}

fn digests(blobs: &[Blob]) -> HashSet<Digest> {
    blobs.iter().map(|blob| blob.digest).collect()
}

fn total(blobs: &[Blob]) -> Tally {
    blobs.iter().map(|blob| Tally::file(blob.size)).sum()
}
