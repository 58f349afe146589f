//! The check just before each change. It trusts nothing from the scan, the index or the history.

mod apart;
mod durable;
mod likeness;
mod notes;
mod others;
mod proof;
mod trashed;

use std::path::Path;

pub(super) use apart::Volumes;
pub use durable::Durability;
pub(super) use likeness::{check_attributes, database_of};
pub(super) use notes::check_unchanged;
pub(super) use others::Others;
pub(super) use proof::Verified;

use super::context::Context;
use super::temporary::{Published, probe_name};

use crate::model::{Digest, Kind, Operation, Skip, Stamp, Stat};
use crate::plan::{Basis, Seen};
use crate::platform::{self, Opened, Place, missing_or};
use crate::store::journal::Journaled;
use apart::Name;
use proof::Proof;

/// Whether the kernel shares blocks between two files that stay as they are.
pub(super) const CLONES_IN_PLACE: bool = cfg!(target_os = "linux");

pub(super) struct Verifier<'a> {
    context: Context<'a>,
    volumes: Volumes,
    others: Others,
    pub durability: Durability,
}

pub(super) fn name_of(opened: &Opened) -> Name<'_> {
    Name {
        path: &opened.path,
        place: &opened.place,
        stat: &opened.stat,
    }
}

fn observe(path: &Path, missing: Skip) -> Result<(Place, Stat), Skip> {
    let explain = missing_or(missing);
    let place = Place::at(path).map_err(&explain)?;
    let stat = place.stat().map_err(&explain)?;
    Ok((place, stat))
}

/// Takes a file's new change time, if nothing else about it has changed.
fn renew_stamp(opened: &mut Opened, changed: Skip) -> Result<(), Skip> {
    let now = opened.place.stat()?;
    let then = opened.stat;
    if now.identity != then.identity || now.size != then.size || now.modified != then.modified {
        return Err(changed);
    }
    opened.stat = now;
    Ok(())
}

impl<'a> Verifier<'a> {
    pub(crate) fn new(context: Context<'a>) -> Self {
        Self {
            context,
            volumes: Volumes::default(),
            others: Others::default(),
            durability: Durability::default(),
        }
    }

    /// Proves that what the plan said of a step is true now.
    pub(crate) fn step<'r>(
        &mut self,
        record: &'r Journaled,
        basis: &Basis,
    ) -> Result<Verified<'a, 'r>, Skip> {
        let verified = match basis {
            Basis::Copy { keeper, .. } => self.exact_copy(record, keeper)?,
            Basis::Twin { keeper } => self.spare(record, &record.path, keeper)?,
            Basis::NearCopy {
                stamp,
                keepers,
                sidecars,
                saved_in,
                ..
            } => {
                check_unchanged(sidecars, Skip::SidecarChanged)?;
                if let Some(sidecar) = saved_in {
                    self.check_saved(sidecar)?;
                }
                self.near_copy(record, *stamp, keepers)?
            }
            Basis::Sidecar { stamp, keepers, .. } => self.near_copy(record, *stamp, keepers)?,
            // Their sources are only read, so no proof lets one go.
            Basis::New { .. } | Basis::Notes(_) => return Err(Skip::Differs),
            Basis::Unique | Basis::Unsaved | Basis::Hollow | Basis::Litter => {
                let entry = self.by_itself(record, &record.path)?;
                // Even a rename takes a file from a program that goes by its path, as SQLite does.
                self.check_nobody_writes(&entry)?;
                entry
            }
        };
        let before = &record.before;
        if verified.stat.identity != before.identity || verified.stat.kind != before.kind {
            return Err(Skip::Changed);
        }
        Ok(verified)
    }

    /// Proves nothing of a regular file but that it is there. What has no content can be made again,
    /// if it is as the record has it.
    pub(crate) fn by_itself<'r>(
        &mut self,
        record: &'r Journaled,
        path: &Path,
    ) -> Result<Verified<'a, 'r>, Skip> {
        let (place, stat) = observe(path, Skip::Gone)?;
        let is_on_record = match stat.kind {
            Kind::File => {
                let opened = Opened::extra(path)?;
                return Ok(self.verified_file(record, opened, Proof::Unchanged { keeper: None }));
            }
            Kind::Folder => return Err(Skip::Changed),
            Kind::Symlink => {
                let text = Some(place.read_link()?);
                text == record.old_link || text == record.new_link
            }
            Kind::Special => place.special_mode()? == record.before.attributes.mode,
        };
        let proof = if is_on_record {
            Proof::NoContent
        } else {
            Proof::Unchanged { keeper: None }
        };
        Ok(self.verified_entry(record, place, stat, proof))
    }

    /// Proves that `stays` has all that `goes` has, and outlives it. They may be hard links.
    pub(crate) fn spare<'r>(
        &mut self,
        record: &'r Journaled,
        goes: &Path,
        stays: &Path,
    ) -> Result<Verified<'a, 'r>, Skip> {
        let (place, stat) = observe(goes, Skip::Gone)?;
        if stat.kind == Kind::File {
            return self.same_bytes(record, Opened::extra(goes)?, Opened::keeper(stays)?, None);
        }
        let (kept_place, kept_stat) = observe(stays, Skip::KeeperGone)?;
        if kept_stat.kind != stat.kind {
            return Err(Skip::Differs);
        }
        let extra = Name {
            path: goes,
            place: &place,
            stat: &stat,
        };
        let keeper = Name {
            path: stays,
            place: &kept_place,
            stat: &kept_stat,
        };
        self.prove_apart(record, extra, keeper)?;
        if stat.kind == Kind::Symlink && place.read_link()? == kept_place.read_link()? {
            return Ok(self.verified_entry(record, place, stat, Proof::Copied));
        }
        self.by_itself(record, goes)
    }

    /// For a probe name that a killed step left beside the real one. Two names in one folder need no
    /// proof that they are two.
    pub(crate) fn second_name<'r>(
        &mut self,
        record: &'r Journaled,
        probe: &Place,
        real: &Place,
    ) -> Result<Verified<'a, 'r>, Skip> {
        let stat = probe.stat()?;
        let kept = real.stat()?;
        let is_alike = match (stat.kind, kept.kind) {
            (Kind::Symlink, Kind::Symlink) => probe.read_link()? == real.read_link()?,
            (Kind::Special, Kind::Special) => probe.special_mode()? == real.special_mode()?,
            (Kind::File, Kind::File) if stat.size == kept.size => {
                let files = [&probe.open()?, &real.open()?];
                self.context.compare(files, stat.size)?.is_some()
            }
            _ => false,
        };
        if !is_alike {
            return Err(Skip::Differs);
        }
        Ok(self.verified_entry(record, probe.clone(), stat, Proof::Copied))
    }

    /// Lets the original of the copy at `path` go, if nothing has happened to it since it was verified.
    pub(crate) fn copied(
        &mut self,
        original: &mut Verified,
        copy: &Published,
        path: &Path,
    ) -> Result<(), Skip> {
        copy.place().folder().sync()?;
        if let Some(folder) = path.parent() {
            self.durability.ensure_way_to(folder)?;
        }
        self.copied_durably(original, copy)
    }

    /// As `copied`, for a copy whose name is on the disk already.
    pub(crate) fn copied_durably(
        &mut self,
        original: &mut Verified,
        copy: &Published,
    ) -> Result<(), Skip> {
        self.check_nobody_writes(original)?;
        if original.place.stat()?.stamp() != original.stat.stamp() || copy.place().look()?.is_none()
        {
            return Err(Skip::Changed);
        }
        original.proof = Proof::Copied;
        Ok(())
    }

    pub(crate) fn check_nobody_writes(&mut self, entry: &Verified) -> Result<(), Skip> {
        if let Some(file) = &entry.file
            && self.others.is_writing_to(&entry.place, file)?
        {
            return Err(Skip::InUse);
        }
        Ok(())
    }

    /// Proves a copy spare, and its record still true.
    fn exact_copy<'r>(
        &mut self,
        record: &'r Journaled,
        keeper: &Path,
    ) -> Result<Verified<'a, 'r>, Skip> {
        let extra = Opened::extra(&record.path)?;
        let keeper = Opened::keeper(keeper)?;
        if self
            .volumes
            .are_surely_one_file(name_of(&extra), name_of(&keeper))
        {
            return Err(Skip::SameFile);
        }
        if extra.stat.size != record.size {
            return Err(Skip::Changed);
        }
        // Undo restores what was journaled, so that must still be true.
        let journaled = &record.before.attributes;
        let attributes = platform::attributes(&extra.file)?;
        if attributes.difference(journaled).is_some() || attributes.modified != journaled.modified {
            return Err(Skip::Changed);
        }
        check_attributes(record.operation, &extra, &attributes, &keeper)?;
        self.same_bytes(record, extra, keeper, record.digest)
    }

    /// The heart of every removal. Under both files' locks it proves that they are two, that the keeper
    /// is on disk, that their bytes are equal, and last that neither has been touched meanwhile.
    /// `expected` is the digest that the plan promised; undo and recovery have none.
    fn same_bytes<'r>(
        &mut self,
        record: &'r Journaled,
        mut extra: Opened,
        mut keeper: Opened,
        expected: Option<Digest>,
    ) -> Result<Verified<'a, 'r>, Skip> {
        if keeper.stat.size != extra.stat.size {
            return Err(Skip::KeeperChanged);
        }
        // Where the kernel shares blocks, it compares them under its own lock and loses no write.
        let is_cloning = record.operation == Operation::Reflink && expected.is_some();
        let may_lose_writes = !(is_cloning && CLONES_IN_PLACE);
        self.others.lock(&extra, Some(&keeper))?;
        if !is_cloning {
            self.prove_files_apart(record, &mut extra, &mut keeper)?;
        }
        self.durability.ensure(&keeper)?;
        if !self
            .volumes
            .are_surely_one_file(name_of(&extra), name_of(&keeper))
        {
            self.compare(&extra, &keeper, expected)?;
        }
        if expected.is_some() && !is_cloning {
            likeness::check_logs(record.operation, &extra, &keeper, &self.context)?;
        }
        if may_lose_writes {
            self.others.check_nobody_writes(&extra, Some(&keeper))?;
        }
        // By its whole path, since a folder above it may have gone to the Trash in the meantime.
        let (_, keeper_now) = observe(&keeper.path, Skip::KeeperGone)?;
        if keeper_now.stamp() != keeper.stat.stamp() {
            return Err(Skip::KeeperChanged);
        }
        if !extra.is_unchanged() {
            return Err(Skip::Changed);
        }
        Ok(self.verified_file(record, extra, Proof::SameBytes(keeper)))
    }

    /// Where the two differ, it finds out which has changed.
    fn compare(
        &self,
        extra: &Opened,
        keeper: &Opened,
        expected: Option<Digest>,
    ) -> Result<(), Skip> {
        let size = extra.stat.size;
        let has_changed = |opened: &Opened| {
            expected.is_some_and(|then| {
                self.context
                    .digest(&opened.file, size)
                    .is_ok_and(|now| now != then)
            })
        };
        match self.context.compare([&extra.file, &keeper.file], size)? {
            Some(found) if expected.is_none_or(|expected| expected == found) => Ok(()),
            Some(_) => Err(Skip::Changed),
            None if has_changed(extra) => Err(Skip::Changed),
            None if has_changed(keeper) => Err(Skip::KeeperChanged),
            None => Err(Skip::Differs),
        }
    }

    /// Their bytes differ, so it proves only that all are still the files that the user looked at.
    fn near_copy<'r>(
        &mut self,
        record: &'r Journaled,
        stamp: Stamp,
        keepers: &[Seen],
    ) -> Result<Verified<'a, 'r>, Skip> {
        let mut extra = Opened::extra(&record.path)?;
        if extra.stat.stamp() != stamp {
            return Err(Skip::Changed);
        }
        let mut first = Opened::keeper(&keepers.first().ok_or(Skip::KeeperGone)?.path)?;
        self.others.lock(&extra, Some(&first))?;
        for keeper in keepers {
            let (_, now) = observe(&keeper.path, Skip::KeeperGone)?;
            if now.stamp() != keeper.stamp {
                return Err(Skip::KeeperChanged);
            }
        }
        if first.stat.size == extra.stat.size {
            self.prove_files_apart(record, &mut extra, &mut first)?;
        }
        self.others.check_nobody_writes(&extra, None)?;
        Ok(self.verified_file(
            record,
            extra,
            Proof::Unchanged {
                keeper: Some(first),
            },
        ))
    }

    fn prove_apart(&mut self, record: &Journaled, extra: Name, keeper: Name) -> Result<(), Skip> {
        if self.volumes.are_plain(extra, keeper) {
            apart::by_numbers(extra, keeper)
        } else {
            apart::by_probe(extra, keeper, &probe_name(self.context.run, record))
        }
    }

    /// A probe moves change times on, so the files' stamps are then taken anew.
    fn prove_files_apart(
        &mut self,
        record: &Journaled,
        extra: &mut Opened,
        keeper: &mut Opened,
    ) -> Result<(), Skip> {
        self.prove_apart(record, name_of(extra), name_of(keeper))?;
        if self.volumes.are_plain(name_of(extra), name_of(keeper)) {
            return Ok(());
        }
        renew_stamp(extra, Skip::Changed)?;
        renew_stamp(keeper, Skip::KeeperChanged)
    }

    fn verified_file<'r>(
        &mut self,
        record: &'r Journaled,
        extra: Opened,
        proof: Proof,
    ) -> Verified<'a, 'r> {
        let may_stay_open =
            platform::CAN_REMOVE_OPEN_FILES && self.volumes.is_plain(name_of(&extra));
        Verified {
            file: Some(extra.file),
            may_stay_open,
            ..self.verified_entry(record, extra.place, extra.stat, proof)
        }
    }

    fn verified_entry<'r>(
        &self,
        record: &'r Journaled,
        place: Place,
        stat: Stat,
        proof: Proof,
    ) -> Verified<'a, 'r> {
        Verified {
            context: self.context,
            record,
            place,
            stat,
            file: None,
            may_stay_open: false,
            proof,
        }
    }
}
