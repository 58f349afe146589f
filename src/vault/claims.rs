//! Who needs which contents, and who is about to drop some.
//!
//! No store has locks that outlast a kill, so computers keep out of each other's way by the order of
//! their steps. One that deposits writes its claim, then looks for notes of pruning, then for its blob.
//! One that prunes writes such a note, then reads the claims, then drops. Whichever comes second sees the
//! other.

use std::collections::HashSet;
use std::time::Duration;

use super::Vault;
use super::backend::{Key, Section};
use super::protocol::FOLDER_NOTE;
use crate::error::{At, Result};
use crate::model::{Control, Digest, RemoteFault, Skip, Time};
use crate::platform::{self, lanes};
use crate::store::deposits::Deposit;
use crate::store::journal::Journal;
use crate::store::{computer, vault_notes};

const ROWS_IN_A_NOTE: usize = 2000;
const LONGEST_NOTE: usize = 1 << 30;
/// A note of pruning that is older than this was left by a kill.
const PRUNING_HOLDS: Duration = Duration::from_secs(24 * 60 * 60);
/// So much less that clocks may differ.
pub(super) const LONGEST_PRUNING: Duration = Duration::from_secs(6 * 60 * 60);

/// Some deposits, and where they are written down.
pub(super) struct Claims {
    /// `None` for the record of a folder that is open here.
    pub note: Option<Key>,
    pub deposits: Vec<Deposit>,
}

/// Whose claims a pruning may give up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Whose {
    #[default]
    Own,
    /// For computers that are gone.
    Everyones,
}

impl Vault {
    /// The claims that a pruning may give up, and the others.
    pub(super) fn divide(&self, all: Vec<Claims>, whose: Whose) -> Result<[Vec<Claims>; 2]> {
        let start = match self.record {
            Some(_) => None,
            None => Some(self.own_start()?),
        };
        let mut own = Vec::new();
        let mut others = Vec::new();
        for mut claims in all {
            let is_own = match (&claims.note, whose) {
                (None, Whose::Own) => {
                    others.push(self.take_foreign(&mut claims)?);
                    true
                }
                (None, Whose::Everyones) => true,
                (Some(key), Whose::Everyones) => key.name() != FOLDER_NOTE,
                (Some(key), Whose::Own) => {
                    start.as_ref().is_some_and(|it| key.name().starts_with(it))
                }
            };
            if is_own {
                own.push(claims);
            } else {
                others.push(claims);
            }
        }
        Ok([own, others])
    }

    /// A folder's record does not say who made a deposit, but this computer's are in its history.
    /// The runs of any vault count, as a folder may have moved.
    fn take_foreign(&self, claims: &mut Claims) -> Result<Claims> {
        let journal = Journal::open(&self.home)?;
        let mut made_here = HashSet::new();
        for summary in journal.summaries()? {
            if summary.run.vault.is_some() {
                for record in journal.records(&summary.run)? {
                    made_here.extend(record.digest.map(|digest| (digest, record.path)));
                }
            }
        }
        let is_foreign = |it: &mut Deposit| !made_here.contains(&(it.digest, it.path.clone()));
        Ok(Claims {
            note: None,
            deposits: claims.deposits.extract_if(.., is_foreign).collect(),
        })
    }

    fn own_start(&self) -> Result<String> {
        Ok(format!("{}-", computer::name(&self.home)?))
    }

    /// False for a folder that has never been served, which keeps no room back for them.
    pub(super) fn has_room_for_notes(&self) -> bool {
        let has_been_served =
            |folder: &std::path::Path| folder.join(Section::Deposits.name()).exists();
        self.address.folder().is_none_or(has_been_served)
    }

    pub(super) fn claims(&self, control: &Control) -> Result<Vec<Claims>> {
        let mut all = Vec::new();
        if let Some(record) = &self.record {
            all.push(Claims {
                note: None,
                deposits: record.lock().unwrap().all()?,
            });
        }
        for (key, bytes) in self.notes(Section::Deposits, control)? {
            all.push(Claims {
                deposits: vault_notes::decode_deposits(&bytes, &self.place_of(&key))?,
                note: Some(key),
            });
        }
        Ok(all)
    }

    pub(super) fn claim(&self, deposits: &[Deposit], control: &Control) -> Result<()> {
        match &self.record {
            Some(record) => record.lock().unwrap().add(deposits),
            None => self.write_claims(&self.own_start()?, deposits, control),
        }
    }

    fn write_claims(&self, start: &str, deposits: &[Deposit], control: &Control) -> Result<()> {
        for some in deposits.chunks(ROWS_IN_A_NOTE) {
            let bytes = vault_notes::encode_deposits(some);
            self.write_note(Section::Deposits, start, &bytes, control)?;
        }
        Ok(())
    }

    /// What is left of a note is written anew before the note goes.
    pub(super) fn give_up(
        &self,
        claims: &Claims,
        is_given_up: impl Fn(&Deposit) -> bool,
        control: &Control,
    ) -> Result<()> {
        let (going, staying): (Vec<_>, Vec<_>) =
            claims.deposits.iter().cloned().partition(is_given_up);
        match (&claims.note, &self.record) {
            _ if going.is_empty() => Ok(()),
            (Some(key), _) => {
                let start = key.name().split_inclusive('-').next().unwrap_or_default();
                self.write_claims(start, &staying, control)?;
                self.failing(self.backend.remove(key, control))
            }
            (None, Some(record)) => record.lock().unwrap().forget(&going),
            (None, None) => unreachable!("claims are in a note or in the record"),
        }
    }

    /// The contents that other computers are dropping now.
    pub(super) fn being_dropped(&self, control: &Control) -> Result<HashSet<Digest>> {
        let mut dropping = HashSet::new();
        for (key, bytes) in self.notes(Section::Pruning, control)? {
            let (written, digests) = vault_notes::decode_pruning(&bytes, &self.place_of(&key))?;
            let is_stale =
                Time::now().seconds.saturating_sub(written) > PRUNING_HOLDS.as_secs() as i64;
            // This computer's runs and prunings take turns.
            if !is_stale && !key.name().starts_with(&self.own_start()?) {
                dropping.extend(digests);
            }
        }
        Ok(dropping)
    }

    pub(super) fn announce_pruning(&self, digests: &[Digest], control: &Control) -> Result<()> {
        for some in digests.chunks(10 * ROWS_IN_A_NOTE) {
            let bytes = vault_notes::encode_pruning(some);
            self.write_note(Section::Pruning, &self.own_start()?, &bytes, control)?;
        }
        Ok(())
    }

    /// Also what a killed pruning of this computer has left.
    pub(super) fn end_pruning(&self, control: &Control) -> Result<()> {
        let start = self.own_start()?;
        for key in self.keys_in(Section::Pruning, control)? {
            if key.name().starts_with(&start) {
                self.failing(self.backend.remove(&key, control))?;
            }
        }
        Ok(())
    }

    /// Proves that it can be written to, listed, read and pruned, with a note that says nothing.
    pub(crate) fn try_out(&self, control: &Control) -> Result<()> {
        let bytes = vault_notes::encode_pruning(&[]);
        let key = self.write_note(Section::Pruning, "test-", &bytes, control)?;
        let notes = self.notes(Section::Pruning, control);
        // Not even Stop leaves it behind.
        self.failing(self.backend.remove(&key, &Control::default()))?;
        if notes?.contains(&(key, bytes)) {
            Ok(())
        } else {
            self.failing(Err(RemoteFault::NotKept.into()))
        }
    }

    fn write_note(
        &self,
        section: Section,
        start: &str,
        bytes: &[u8],
        control: &Control,
    ) -> Result<Key> {
        let unique = hex::encode(platform::random_bytes::<8>().at(&self.home.data)?);
        let key = Key::new(section, &format!("{start}{unique}.json"));
        let key = self.failing(key.ok_or(Skip::UnfitName))?;
        self.failing(self.backend.put_note(&key, bytes, control))?;
        Ok(key)
    }

    /// A note that has gone may live on in a newer one, so then the section is read again.
    fn notes(&self, section: Section, control: &Control) -> Result<Vec<(Key, Vec<u8>)>> {
        const TRIES: usize = 5;
        for _ in 0..TRIES {
            let mut keys = self.keys_in(section, control)?;
            // A listing takes time, and can miss both a note and the one that replaces it meanwhile.
            if section == Section::Deposits {
                keys.extend(self.keys_in(section, control)?);
                keys.sort_by(|a, b| a.name().cmp(b.name()));
                keys.dedup();
            }
            let read = lanes::each_waiting(&keys, |key| self.read_note(key, control));
            let read: Result<Option<Vec<_>>, Skip> = read.into_iter().collect();
            if let Some(notes) = self.failing(read)? {
                return Ok(keys.into_iter().zip(notes).collect());
            }
        }
        self.failing(Err(RemoteFault::Busy.into()))
    }

    fn keys_in(&self, section: Section, control: &Control) -> Result<Vec<Key>> {
        let listed = self.failing(self.backend.list(section, control))?;
        Ok(listed.into_iter().map(|it| it.key).collect())
    }

    fn read_note(&self, key: &Key, control: &Control) -> Result<Option<Vec<u8>>, Skip> {
        let mut bytes = Vec::new();
        let is_there = self.backend.read(key, control, &mut |block| {
            if bytes.len() > LONGEST_NOTE {
                return Err(Skip::from(RemoteFault::NotAVault).into());
            }
            bytes.extend_from_slice(block);
            Ok(())
        })?;
        Ok(is_there.then_some(bytes))
    }
}
