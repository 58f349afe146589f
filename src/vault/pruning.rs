//! Dropping old contents, after working out which runs would lose by it.

use std::collections::HashSet;
use std::time::{Instant, SystemTime};

use super::claims::{Claims, LONGEST_PRUNING, Whose};
use super::{Blob, Vault};
use crate::content::open_matching;
use crate::error::{Error, Result};
use crate::model::{Control, Digest, RemoteFault, Skip, Stage, Tally};
use crate::platform::lanes;
use crate::store::journal::{Journal, Record, Run, RunSummary, State};

/// What pruning would drop.
#[derive(Clone, Debug, Default)]
pub struct Pruning {
    pub older_than: i64,
    pub whose: Whose,
    pub blobs: Vec<Blob>,
    /// Contents that are as old for this computer, and stay only for others.
    pub needed_by_others: HashSet<Digest>,
    /// Each run that loses the vault's protection, with how many of its files do.
    pub runs: Vec<(RunSummary, usize)>,
    /// Blobs whose kept copy is no longer where the run left it.
    pub maybe_last_copies: usize,
}

impl Pruning {
    pub(crate) fn total(&self) -> Tally {
        total(&self.blobs)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.blobs.is_empty() && self.needed_by_others.is_empty()
    }
}

impl Vault {
    pub(crate) fn plan_pruning(
        &self,
        older_than: i64,
        whose: Whose,
        control: &Control,
    ) -> Result<Pruning> {
        let claims = self.claims(control)?;
        let mut blobs = self.blobs_with(&claims, control)?;
        let [own, others] = self.divide(claims, whose)?;
        let needs = Needs::of(&own, &others, older_than);
        blobs
            .retain(|blob| blob.deposited <= older_than && !needs.of_others.contains(&blob.digest));
        let needed_by_others = &needs.outdated & &needs.of_others;
        let going = &digests(&blobs) | &needed_by_others;
        let journal = Journal::open(&self.home)?;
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
            whose,
            blobs,
            needed_by_others,
            runs,
            maybe_last_copies: unkept.len(),
        })
    }

    /// Drops what `pruning` listed, unless a run has needed it since. Only `apply::prune` calls it, as
    /// no run may be at work meanwhile.
    pub(crate) fn drop_blobs(&self, pruning: &Pruning, control: &Control) -> Result<Tally> {
        // One clock stands still while the computer sleeps, and the other can be set back.
        let started = (Instant::now(), SystemTime::now());
        let is_in_time = || {
            let by_calendar = started.1.elapsed().unwrap_or_default();
            started.0.elapsed().max(by_calendar) < LONGEST_PRUNING
        };
        // A folder on a full drive must still be pruned, which is what makes room on it.
        let where_there_is_room = |noted: Result<()>| match noted {
            Err(error) if !self.has_room_for_notes() && !matches!(error, Error::Stopped) => {
                log::warn!("could not tell other computers of a pruning: {error:?}");
                Ok(())
            }
            noted => noted,
        };
        let announced = self.announce_pruning(&Vec::from_iter(digests(&pruning.blobs)), control);
        let dropped = where_there_is_room(announced)
            .and_then(|()| self.drop_announced(pruning, is_in_time, control));
        // After a failure a removal may still be on its way, so the note is left to grow stale.
        if matches!(dropped, Ok(_) | Err(Error::Stopped)) {
            where_there_is_room(self.end_pruning(&Control::default()))?;
        }
        if dropped.is_ok()
            && let Err(skip) = self.backend.clear_leftovers(control)
        {
            log::warn!("could not clear unfinished uploads: {skip:?}");
        }
        dropped
    }

    fn drop_announced(
        &self,
        pruning: &Pruning,
        is_in_time: impl Fn() -> bool + Sync,
        control: &Control,
    ) -> Result<Tally> {
        let [own, others] = self.divide(self.claims(control)?, pruning.whose)?;
        let needs = Needs::of(&own, &others, pruning.older_than);
        let shown = &digests(&pruning.blobs) | &pruning.needed_by_others;
        let given_up = &shown & &needs.outdated;
        let give_up = |claims| self.give_up(claims, |it| given_up.contains(&it.digest), control);
        // On a full drive, a folder's record can be changed only once some blobs have gone.
        let mut put_off = Vec::new();
        for claims in &own {
            match give_up(claims) {
                Err(_) if claims.note.is_none() => put_off.push(claims),
                result => result?,
            }
        }
        let mut going = pruning.blobs.clone();
        going.retain(|it| {
            !needs.recent.contains(&it.digest) && !needs.of_others.contains(&it.digest)
        });
        log::info!("dropping {} blobs from {:?}", going.len(), self.address);
        control.begin(Stage::Freeing, going.len() as u64, total(&going).bytes);
        let removed = lanes::each_waiting(&going, |blob| {
            control.check().map_err(|_| Skip::Stopped)?;
            if !is_in_time() {
                return Err(RemoteFault::TooSlow.into());
            }
            // It is seen through, so that none is on its way once the note has gone.
            self.backend
                .remove(&blob.content().key(), &Control::default())?;
            control.advance(1, blob.size);
            Ok(())
        });
        put_off.into_iter().try_for_each(give_up)?;
        let failures = removed.into_iter().filter_map(Result::err);
        match failures.min_by_key(|skip| *skip == Skip::Stopped) {
            Some(skip) => self.failing(Err(skip)),
            None => Ok(total(&going)),
        }
    }
}

/// The contents that are claimed.
#[derive(Default)]
struct Needs {
    /// By the one who prunes, but only long ago.
    outdated: HashSet<Digest>,
    recent: HashSet<Digest>,
    /// However long ago: each computer decides for itself when it can do without.
    of_others: HashSet<Digest>,
}

impl Needs {
    fn of(own: &[Claims], others: &[Claims], older_than: i64) -> Self {
        let mut needs = Self::default();
        for deposit in own.iter().flat_map(|claims| &claims.deposits) {
            if deposit.deposited <= older_than {
                needs.outdated.insert(deposit.digest);
            } else {
                needs.recent.insert(deposit.digest);
            }
        }
        for deposit in others.iter().flat_map(|claims| &claims.deposits) {
            needs.of_others.insert(deposit.digest);
        }
        needs.outdated.retain(|it| !needs.recent.contains(it));
        needs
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
