//! Putting one file or folder back. It never overwrites, and never writes other bytes than were removed.

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use super::locate::{Locator, names_by_identity, open_matching};
use super::places::{is_volume_present, nearest_folder};
use super::temporary_name;
use super::transfer::Transfer;
use super::verify::Opened;
use crate::content::Hashing;
use crate::model::{Attributes, Control, Digest, Identity, Kind, Operation, Skip, Stat};
use crate::platform::{self, Home, Place, Trash};
use crate::store::journal::{Journaled, Record, Run, State};

pub struct Restorer<'a> {
    run: &'a Run,
    home: &'a Home,
    /// One that is not where the run left it.
    pub vault: Option<&'a Path>,
    hashing: Hashing,
    control: &'a Control,
    contents: HashMap<Digest, u64>,
    /// Only made once a keeper turns out to be missing.
    locator: Option<Locator>,
    /// For each file that had several names, one that is in place.
    names_in_place: HashMap<Identity, PathBuf>,
    folders: Vec<(PathBuf, Attributes)>,
    /// Keepers that hold an edit which their linked name no longer shows.
    pub edited_keepers: Vec<PathBuf>,
}

/// Made aside, so that it never has its real name with a laxer mode. Its owner may write to it for now.
pub fn make_folder(place: &Place, record: &Journaled, run: &Run) -> Result<(), Skip> {
    let aside = place.sibling(temporary_name(run, record));
    aside.make_folder()?;
    if record.before.links > 0 {
        aside.set_folder_attributes(&platform::writable(&record.before.attributes))?;
    }
    Ok(aside.rename_to(place)?)
}

/// Where a removed file lives on under a name that the run never saw, as far as the folders of the run show.
fn names_outside(records: &[Record], control: &Control) -> HashMap<Identity, PathBuf> {
    let is_parted = |it: &&Record| {
        matches!(
            it.operation,
            Operation::Delete | Operation::Hardlink | Operation::Symlink
        )
    };
    let linked = || {
        records
            .iter()
            .filter(|it| it.before.links > 1 && it.digest.is_some())
            .filter(is_parted)
    };
    let mut names = HashMap::<Identity, (u64, u64)>::new();
    for record in linked() {
        let (known, links) = names.entry(record.before.identity).or_default();
        (*known, *links) = (*known + 1, record.before.links.max(*links));
    }
    let wanted: HashSet<_> = names
        .into_iter()
        .filter(|(_, (known, links))| known < links)
        .map(|(identity, _)| identity)
        .collect();
    let paths = linked()
        .flat_map(|record| [Some(&*record.path), record.keeper.as_deref()])
        .flatten();
    let top = crate::model::common_folder(paths.filter_map(Path::parent));
    top.map(|top| names_by_identity(top, &wanted, control))
        .unwrap_or_default()
}

impl<'a> Restorer<'a> {
    pub fn new(
        run: &'a Run,
        records: &[Record],
        home: &'a Home,
        hashing: Hashing,
        control: &'a Control,
    ) -> Self {
        let in_place = records
            .iter()
            .filter(|it| it.before.links > 1 && matches!(it.state, State::Skipped | State::Undone));
        Self {
            contents: records
                .iter()
                .filter_map(|record| Some((record.digest?, record.size)))
                .collect(),
            names_in_place: names_outside(records, control)
                .into_iter()
                .chain(in_place.map(|it| (it.before.identity, it.path.clone())))
                .collect(),
            locator: None,
            vault: None,
            folders: Vec::new(),
            edited_keepers: Vec::new(),
            run,
            home,
            hashing,
            control,
        }
    }

    pub fn restore(&mut self, record: &Journaled) -> Result<(), Skip> {
        let result = self.put_in_place(record);
        // A step can fail after its file is back, as when the moved copy cannot be removed.
        let is_back = || {
            result.is_ok()
                || (record.operation.removes_name()
                    && self.open_matching(record, &record.path).is_some())
        };
        if record.before.links > 1 && record.before.kind == Kind::File && is_back() {
            self.names_in_place
                .insert(record.before.identity, record.path.clone());
        }
        result
    }

    fn put_in_place(&mut self, record: &Journaled) -> Result<(), Skip> {
        if record.operation == Operation::MakeFolder {
            if record.path.symlink_metadata().is_ok() {
                Place::at(&record.path)?.remove_empty_folder()?;
            }
            return Ok(());
        }
        let place = reach(record)?;
        let is_still_away = || {
            record.operation != Operation::Delete
                && record
                    .destination
                    .as_ref()
                    .is_some_and(|to| to.symlink_metadata().is_ok())
        };
        match (record.operation, place.look()?) {
            (Operation::RemoveFolder, None) => {
                make_folder(&place, record, self.run)?;
                self.folders
                    .push((record.path.clone(), record.before.attributes.clone()));
            }
            (Operation::RemoveFolder, Some(now)) if now.kind == Kind::Folder => {}
            (Operation::Hardlink | Operation::Symlink | Operation::Reflink, Some(now)) => {
                self.unlink(record, &place, &now)?
            }
            (Operation::Reflink, None) => {}
            (_, None) => self.bring_back(record, &place)?,
            // The user may have taken it out of the Trash already.
            (_, Some(now))
                if self.is_as_removed(record, &record.path, &now)
                    && (record.digest.is_some() || !is_still_away()) => {}
            (_, Some(_)) => return Err(Skip::Occupied),
        }
        if let (Operation::Trash, Some(slot)) = (record.operation, &record.destination) {
            Trash::forget(&record.path, slot)?;
        }
        Ok(())
    }

    /// Their times and modes go on last, since filling them changes the one and may need the other.
    pub fn finish_folders(&self) {
        for (path, attributes) in self.folders.iter().rev() {
            let _ = Place::at(path).and_then(|place| place.set_folder_attributes(attributes));
        }
    }

    fn open_matching(&self, record: &Record, path: &Path) -> Option<Opened> {
        open_matching(
            path,
            record.digest?,
            record.size,
            &self.hashing,
            self.control,
        )
    }

    /// What has no digest is told by its size and time, as nearly as FAT can hold it.
    fn is_as_removed(&self, record: &Record, path: &Path, now: &Stat) -> bool {
        let has_its_time = now
            .modified
            .seconds
            .abs_diff(record.before.attributes.modified.seconds)
            <= 2;
        match now.kind {
            kind if kind != record.before.kind => false,
            Kind::File if record.digest.is_some() => self.open_matching(record, path).is_some(),
            // One name of a file that has others shows every edit to those, wherever it is.
            Kind::File if record.keeper.is_some() && now.identity == record.before.identity => true,
            Kind::File => now.size == record.size && has_its_time,
            _ => path != record.path || has_its_time,
        }
    }

    fn transfer<'r>(&'r self, record: &'r Journaled, temporary: &'r str) -> Transfer<'r> {
        Transfer {
            record,
            temporary,
            hashing: &self.hashing,
            control: self.control,
        }
    }

    /// For a name that is missing.
    fn bring_back(&mut self, record: &Journaled, place: &Place) -> Result<(), Skip> {
        let temporary = temporary_name(self.run, record);
        let moved = record.destination.as_deref().filter(|_| {
            matches!(
                record.operation,
                Operation::Trash | Operation::Move | Operation::Save
            )
        });
        let found = moved.map(|path| (Place::at(path).and_then(|at| Ok((at.stat()?, at))), path));
        // macOS keeps programs out of the Trash unless they have Full Disk Access.
        if let Some((Err(error), path)) = &found
            && error.kind() == io::ErrorKind::PermissionDenied
            && record.digest.is_none()
        {
            return Err(Skip::Failed(format!(
                "it is at {}, where Twinfold may not look",
                crate::text::path(path)
            )));
        }
        let moved = found.and_then(|(found, path)| found.ok().map(|(now, at)| (now, at, path)));
        match (
            &moved,
            record.before.kind,
            &record.keeper,
            &record.destination,
        ) {
            (Some((now, moved, path)), ..) if self.is_as_removed(record, path, now) => {
                // A move to another volume parted it from its other names.
                match self
                    .other_name(record)
                    .filter(|other| other.stat.identity != now.identity)
                {
                    Some(other) => Ok(place.link_to(&other.place).and_then(|()| moved.remove())?),
                    _ => self
                        .transfer(record, &temporary)
                        .move_entry(moved, place)
                        .map(drop),
                }
            }
            _ if record.digest.is_some() => Ok(self
                .rebuild(record, place, &record.before.attributes)?
                .rename_to(place)?),
            (None, Kind::Symlink, _, Some(text)) if record.operation == Operation::Delete => {
                Ok(place.symlink_to(text)?)
            }
            (None, _, Some(twin), _) => {
                let twin = Place::at(twin)
                    .and_then(|twin| Ok((twin.stat()?, twin)))
                    .ok();
                let is_same = |now: &Stat| {
                    now.identity.inode == record.before.identity.inode
                        && self.is_as_removed(record, Path::new(""), now)
                };
                Ok(place.link_to(
                    &twin
                        .filter(|(now, _)| is_same(now))
                        .ok_or(Skip::NoSource)?
                        .1,
                )?)
            }
            (Some((.., path)), ..) => Err(Skip::Failed(format!(
                "it was edited since, and stays at {}",
                crate::text::path(path)
            ))),
            (None, ..) => Err(Skip::NoSource),
        }
    }

    /// For a name that stands for its keeper. It is only replaced if that loses nothing.
    fn unlink(&mut self, record: &Journaled, place: &Place, now: &Stat) -> Result<(), Skip> {
        let has_same_bytes =
            || now.kind == Kind::File && self.open_matching(record, &record.path).is_some();
        let is_keeper = || {
            let keeper = record
                .keeper
                .as_deref()
                .and_then(|keeper| Place::at(keeper).and_then(|it| it.stat()).ok());
            now.links > 1 && keeper.is_some_and(|keeper| keeper.identity == now.identity)
        };
        let attributes = match record.operation {
            Operation::Symlink
                if now.kind == Kind::Symlink && Some(place.read_link()?) == record.destination =>
            {
                record.before.attributes.clone()
            }
            Operation::Hardlink if is_keeper() || has_same_bytes() => {
                record.before.attributes.clone()
            }
            Operation::Reflink if now.links == 1 && has_same_bytes() => place.attributes()?,
            // An edited clone has its own blocks again, and one with several names cannot be replaced without parting them.
            Operation::Reflink => return Ok(()),
            Operation::Symlink if has_same_bytes() => return Ok(()),
            _ => return Err(Skip::Occupied),
        };
        let was_edited = record.operation == Operation::Hardlink && !has_same_bytes();
        let rebuilt = self.rebuild(record, place, &attributes)?;
        let current = place.stat()?;
        if (current.identity, current.modified, current.size)
            != (now.identity, now.modified, now.size)
        {
            return Err(Skip::Occupied);
        }
        rebuilt.replace(place)?;
        self.edited_keepers
            .extend(record.keeper.clone().filter(|_| was_edited));
        // Renaming one name of a file onto another does nothing at all.
        Ok(rebuilt.remove_if_there()?)
    }

    fn other_name(&self, record: &Record) -> Option<Opened> {
        let twin = record
            .keeper
            .as_deref()
            .and_then(Opened::regular)
            .filter(|it| it.stat.identity == record.before.identity);
        let path = twin
            .and(record.keeper.as_ref())
            .or(self.names_in_place.get(&record.before.identity))
            .filter(|_| record.before.links > 1)?;
        // Its inode number may have gone to some other file since.
        self.open_matching(record, path)
            .filter(|other| other.stat.modified == record.before.attributes.modified)
    }

    /// Leaves the file, as it was, under the temporary name.
    fn rebuild(
        &mut self,
        record: &Journaled,
        place: &Place,
        attributes: &Attributes,
    ) -> Result<Place, Skip> {
        let temporary = temporary_name(self.run, record);
        if let Some(other) = self.other_name(record) {
            let link = place.sibling(&temporary);
            link.link_to(&other.place)?;
            return Ok(link);
        }
        let near = [Some(&record.path), record.keeper.as_ref()]
            .into_iter()
            .flatten()
            .find_map(|path| self.open_matching(record, path));
        let source = near.or_else(|| {
            let locator = self.locator.get_or_insert_with(|| {
                Locator::new(self.home, &self.hashing, &self.contents, self.vault)
            });
            locator.open(record.digest?, record.size, &self.hashing, self.control)
        });
        self.transfer(record, &temporary).copy_beside(
            &source.ok_or(Skip::NoSource)?.file,
            record.size,
            place,
            attributes,
        )
    }
}

/// What a file that is back still lacks, because this user may not set it or the volume cannot hold it.
pub fn shortfall(record: &Record) -> Option<String> {
    if record.before.kind != Kind::File || record.operation == Operation::Reflink {
        return None;
    }
    let (then, now) = (
        &record.before.attributes,
        Place::at(&record.path)
            .and_then(|place| place.attributes())
            .ok()?,
    );
    let parts = [
        ("owner", (now.owner, now.group) != (then.owner, then.group)),
        ("permissions", now.mode != then.mode),
        (
            "extended attributes",
            !then
                .extended
                .iter()
                .all(|attribute| now.extended.contains(attribute)),
        ),
        (
            "date",
            now.modified.seconds.abs_diff(then.modified.seconds) > 2,
        ),
    ];
    let lost: Vec<&str> = parts
        .into_iter()
        .filter_map(|(part, differs)| differs.then_some(part))
        .collect();
    (!lost.is_empty()).then(|| format!("back without its old {}", lost.join(" and ")))
}

/// Makes again any folder above that the user has removed, unless the whole volume seems to be away.
fn reach(record: &Record) -> Result<Place, Skip> {
    let nearest = nearest_folder(&record.path).filter(|_| is_volume_present(record));
    let (_, nearest) = nearest.ok_or(Skip::Failed("its drive seems to be unplugged".into()))?;
    let missing: Vec<_> = record
        .path
        .ancestors()
        .skip(1)
        .take_while(|folder| *folder != nearest)
        .collect();
    missing
        .iter()
        .rev()
        .try_for_each(|folder| Place::at(folder)?.make_folder())?;
    Ok(Place::at(&record.path)?)
}
