//! The check just before each change. It trusts nothing from the scan or the index.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io;
use std::path::Path;

use super::probe_name;
use super::session::Lock;
use crate::content::{self, Hashing};
use crate::model::{Attributes, Control, Digest, Identity, Kind, Operation, Skip, Stat, Time};
use crate::plan::{Basis, Seen};
use crate::platform::{self, Place};
use crate::store::journal::{Journaled, Run};

/// A regular file, opened afresh without following a link.
pub struct Opened {
    pub place: Place,
    pub file: File,
    pub stat: Stat,
}

/// Proof that a step was safe a moment ago, under the lock. Only `Verifier` makes one.
pub struct Verified<'lock> {
    extra: Place,
    stat: Stat,
    /// Where bytes were compared.
    keeper: Option<(Place, Stat)>,
    /// The extra and its keeper, if they are still open.
    files: Option<[File; 2]>,
    _lock: &'lock Lock,
}

impl Verified<'_> {
    pub fn extra(&self) -> (&Place, &Stat) {
        (&self.extra, &self.stat)
    }

    pub fn keeper(&self) -> Result<&(Place, Stat), Skip> {
        self.keeper.as_ref().ok_or(Skip::Differs)
    }

    pub fn files(&self) -> Result<&[File; 2], Skip> {
        self.files.as_ref().ok_or(Skip::Differs)
    }

    pub fn into_open_extra(self) -> Option<File> {
        self.files.map(|[extra, _]| extra)
    }
}

pub fn missing_or(missing: Skip) -> impl Fn(io::Error) -> Skip {
    move |error| match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => missing.clone(),
        _ if platform::is_link_in_the_way(&error) => missing.clone(),
        _ => error.into(),
    }
}

pub fn observe(place: &Place, missing: Skip) -> Result<Stat, Skip> {
    place.stat().map_err(missing_or(missing))
}

impl Opened {
    pub fn at(path: &Path, missing: Skip, changed: Skip) -> Result<Self, Skip> {
        let place = Place::at(path).map_err(missing_or(missing.clone()))?;
        let stat = observe(&place, missing.clone())?;
        // Opening a device or a cloud placeholder has effects of its own.
        if stat.kind != Kind::File || stat.placeholder {
            return Err(changed);
        }
        let file = place.open().map_err(missing_or(missing))?;
        if platform::file_stat(&file)?.identity == stat.identity {
            Ok(Self { place, file, stat })
        } else {
            Err(changed)
        }
    }

    pub fn regular(path: &Path) -> Option<Self> {
        Self::at(path, Skip::Gone, Skip::Changed).ok()
    }

    /// Whether its name still leads to this file, untouched since it was opened.
    pub fn is_unchanged(&self) -> bool {
        self.place
            .stat()
            .is_ok_and(|now| now.stamp() == self.stat.stamp())
    }
}

/// A link shows its keeper's attributes, so they must be the ones the name has now. And equal bytes say nothing
/// of a resource fork or an alternate stream.
pub fn check_attributes(
    operation: Operation,
    extra: (&Stat, &Attributes),
    keeper: &Opened,
) -> Result<(), Skip> {
    if operation == Operation::Hardlink && extra.0.identity.device != keeper.stat.identity.device {
        return Err(Skip::OtherVolume);
    }
    if matches!(operation, Operation::Hardlink | Operation::Symlink)
        && let Some(what) = extra.1.difference(&platform::attributes(&keeper.file)?)
    {
        return Err(Skip::WouldChange(what));
    }
    let mut forks = extra
        .1
        .extended
        .iter()
        .filter(|(name, _)| platform::is_content_attribute(name));
    if operation == Operation::Delete
        && forks.any(|fork| {
            !platform::attributes(&keeper.file).is_ok_and(|kept| kept.extended.contains(fork))
        })
    {
        return Err(Skip::OwnFork);
    }
    Ok(())
}

pub struct Verifier<'a> {
    lock: &'a Lock,
    run: &'a Run,
    hashing: Hashing,
    control: &'a Control,
    is_plain: HashMap<u64, bool>,
    /// When each volume that holds keepers was synced.
    synced: HashMap<u64, Option<Time>>,
    durable: HashSet<Identity>,
}

impl<'a> Verifier<'a> {
    pub fn new(lock: &'a Lock, run: &'a Run, hashing: Hashing, control: &'a Control) -> Self {
        Self {
            lock,
            run,
            hashing,
            control,
            is_plain: HashMap::new(),
            synced: HashMap::new(),
            durable: HashSet::new(),
        }
    }

    pub fn verify(&mut self, record: &Journaled, basis: &Basis) -> Result<Verified<'a>, Skip> {
        if let Basis::Copy { keeper, digest } = basis {
            return self.verify_copy(record, keeper, *digest);
        }
        let extra = Place::at(&record.path).map_err(missing_or(Skip::Gone))?;
        let stat = observe(&extra, Skip::Gone)?;
        if (stat.identity, stat.kind) != (record.before.identity, record.before.kind) {
            return Err(Skip::Changed);
        }
        match basis {
            Basis::Twin { keeper } => self.verify_twin(record, &extra, &stat, keeper)?,
            Basis::NearCopy { stamp, .. } if stat.stamp() != *stamp => return Err(Skip::Changed),
            Basis::NearCopy { keepers, .. } => keepers
                .iter()
                .try_for_each(|keeper| verify_seen(keeper, &stat))?,
            Basis::Unique | Basis::Hollow | Basis::Copy { .. } => {}
        }
        Ok(Verified {
            extra,
            stat,
            keeper: None,
            files: None,
            _lock: self.lock,
        })
    }

    fn verify_copy(
        &mut self,
        record: &Journaled,
        keeper_path: &Path,
        digest: Digest,
    ) -> Result<Verified<'a>, Skip> {
        let mut extra = Opened::at(&record.path, Skip::Gone, Skip::Changed)?;
        let keeper = Opened::at(keeper_path, Skip::KeeperGone, Skip::KeeperChanged)?;
        if extra.stat.identity == keeper.stat.identity {
            return Err(Skip::SameFile);
        } else if extra.stat.identity != record.before.identity || extra.stat.size != record.size {
            return Err(Skip::Changed);
        } else if keeper.stat.size != record.size {
            return Err(Skip::KeeperChanged);
        }
        check_attributes(
            record.operation,
            (&extra.stat, &record.before.attributes),
            &keeper,
        )?;
        // Sharing extents removes nothing, and the kernel compares them itself.
        if record.operation != Operation::Reflink
            && !self.are_plainly_apart(record, &extra.stat, &keeper.stat)
        {
            self.prove_apart(record, &extra.place, &keeper.place)?;
            extra = Opened::at(&record.path, Skip::Gone, Skip::Changed)?;
        }
        // Undo restores what was journaled, so that must still be true.
        let attributes = platform::attributes(&extra.file)?;
        if attributes.difference(&record.before.attributes).is_some()
            || attributes.modified != record.before.attributes.modified
        {
            return Err(Skip::Changed);
        }
        self.make_durable(&keeper);
        match content::compare(
            [&extra.file, &keeper.file],
            record.size,
            &self.hashing,
            self.control,
        )? {
            Some(found) if found == digest => {}
            Some(_) => return Err(Skip::Changed),
            None => return Err(self.blame(&extra, &keeper, digest)),
        }
        // By its whole path, since a folder above the keeper may have gone to the Trash during a long comparison.
        let keeper_now = Place::at(keeper_path)
            .and_then(|place| place.stat())
            .map_err(missing_or(Skip::KeeperGone))?;
        if keeper_now.stamp() != keeper.stat.stamp() {
            return Err(Skip::KeeperChanged);
        } else if !extra.is_unchanged() {
            return Err(Skip::Changed);
        }
        // Network and FUSE file systems would leave a hidden name behind for a file that is removed while open.
        let may_stay_open = record.operation == Operation::Reflink
            || (platform::CAN_REMOVE_OPEN_FILES && self.is_plain(record, &extra.stat));
        let (files, keeper) = (
            may_stay_open.then_some([extra.file, keeper.file]),
            Some((keeper.place, keeper.stat)),
        );
        Ok(Verified {
            extra: extra.place,
            stat: extra.stat,
            keeper,
            files,
            _lock: self.lock,
        })
    }

    fn blame(&self, extra: &Opened, keeper: &Opened, digest: Digest) -> Skip {
        let has_changed = |it: &Opened| {
            content::digest(&it.file, it.stat.size, &self.hashing, self.control)
                .is_ok_and(|now| now != digest)
        };
        match () {
            () if has_changed(extra) => Skip::Changed,
            () if has_changed(keeper) => Skip::KeeperChanged,
            () => Skip::Differs,
        }
    }

    fn verify_twin(
        &mut self,
        record: &Journaled,
        extra: &Place,
        stat: &Stat,
        keeper_path: &Path,
    ) -> Result<(), Skip> {
        let keeper = Place::at(keeper_path).map_err(missing_or(Skip::KeeperGone))?;
        let keeper_stat = observe(&keeper, Skip::KeeperGone)?;
        let is_twin = match (stat.kind, keeper_stat.kind) {
            (Kind::File, Kind::File) => stat.identity == keeper_stat.identity && stat.links > 1,
            (Kind::Symlink, Kind::Symlink) => extra.read_link()? == keeper.read_link()?,
            _ => false,
        };
        if !is_twin {
            Err(Skip::Differs)
        } else if extra.folder().own_stat()?.identity == keeper.folder().own_stat()?.identity {
            Err(Skip::SameFile)
        } else if stat.identity == keeper_stat.identity
            || self.are_plainly_apart(record, stat, &keeper_stat)
        {
            Ok(())
        } else {
            self.prove_apart(record, extra, &keeper)
        }
    }

    fn is_plain(&mut self, record: &Journaled, extra: &Stat) -> bool {
        let is_plain = || platform::volume(record.path.parent().unwrap_or(&record.path)).is_plain;
        *self
            .is_plain
            .entry(extra.identity.device)
            .or_insert_with(is_plain)
    }

    fn are_plainly_apart(&mut self, record: &Journaled, extra: &Stat, keeper: &Stat) -> bool {
        extra.identity.device == keeper.identity.device && self.is_plain(record, extra)
    }

    /// A mirror, pool or share can show one file under two device numbers. So the extra gets a second name that no
    /// cache has seen, and neither that name nor any change may then show at the keeper.
    fn prove_apart(&self, record: &Journaled, extra: &Place, keeper: &Place) -> Result<(), Skip> {
        let (name, before) = (
            probe_name(self.run, record),
            observe(keeper, Skip::KeeperGone)?,
        );
        let probe = extra.sibling(&name);
        let is_linked = probe.link_to(extra).is_ok();
        if !is_linked {
            extra.rename_to(&probe)?;
        }
        let is_untouched = keeper
            .stat()
            .is_ok_and(|now| (now.stamp(), now.links) == (before.stamp(), before.links));
        let shares_folder = keeper.sibling(&name).look().map(|seen| seen.is_some());
        if is_linked {
            probe.remove()
        } else {
            probe.rename_to(extra)
        }?;
        // Through one mount, two entries of a folder are two files. Through two, even the names may be disguised.
        let is_same_entry = shares_folder?
            && extra.folder().own_stat()?.identity != keeper.folder().own_stat()?.identity;
        if is_untouched && !is_same_entry {
            Ok(())
        } else {
            Err(Skip::SameFile)
        }
    }

    /// A keeper that was copied a moment ago may exist only in memory, and a power cut would take it.
    fn make_durable(&mut self, keeper: &Opened) {
        let sync_volume =
            || Some(Time::now()).filter(|_| keeper.place.folder().sync_volume().is_ok());
        let synced = *self
            .synced
            .entry(keeper.stat.identity.device)
            .or_insert_with(sync_volume);
        if self.durable.insert(keeper.stat.identity)
            && synced.is_none_or(|synced| keeper.stat.changed >= synced)
        {
            // A read-only volume refuses, and has nothing to sync.
            let _ = platform::sync(&keeper.file);
        }
    }
}

fn verify_seen(keeper: &Seen, extra: &Stat) -> Result<(), Skip> {
    let now = Place::at(&keeper.path)
        .and_then(|place| place.stat())
        .map_err(missing_or(Skip::KeeperGone))?;
    match () {
        () if now.identity == extra.identity => Err(Skip::SameFile),
        () if now.stamp() != keeper.stamp => Err(Skip::KeeperChanged),
        () => Ok(()),
    }
}
