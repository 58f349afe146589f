//! Turning steps into journal records: what each file is like now, and exactly where it will go.

mod import;
mod names;
mod observer;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::content;
use crate::model::{
    Action, Attributes, Control, Digest, Identity, Kind, Note, Operation, Skip, Time,
};
use crate::plan::{Basis, NewSidecar, Plan, Step};
use crate::platform::{self, Home, Opened, Place, Trash, lanes};
use crate::store::journal::{Before, Record, State, Surroundings};
pub(super) use import::unless_unplugged;
use names::Claims;
use observer::{Observer, Sight};

/// Undo goes by the numbers, backwards, so emptied folders have the highest even if they are
/// journaled early.
const FIRST_EMPTIED_FOLDER: u32 = 1 << 31;

pub(super) struct Preparer<'a> {
    plan: &'a Plan,
    control: &'a Control,
    trash: Trash,
    observer: Observer,
    claims: Claims,
    last_number: u32,
    /// So that a file with many names is read once.
    digests: HashMap<(Identity, u64, i64), Digest>,
}

impl<'a> Preparer<'a> {
    pub(crate) fn new(plan: &'a Plan, home: &Home, control: &'a Control) -> Self {
        Self {
            plan,
            control,
            trash: Trash::new(home),
            observer: Observer::default(),
            claims: Claims::default(),
            last_number: 0,
            digests: HashMap::new(),
        }
    }

    pub(crate) fn surroundings(&mut self, records: &[Record]) -> Surroundings {
        self.observer.surroundings(records)
    }

    fn numbered(&mut self, operation: Operation, path: &Path, before: Before) -> Record {
        self.last_number += 1;
        Record {
            number: self.last_number,
            ..Record::new(operation, path.to_owned(), before)
        }
    }

    /// The deepest first.
    pub(crate) fn emptied_folders(&mut self) -> Vec<Record> {
        let mut paths: Vec<&PathBuf> = self.plan.emptied().iter().collect();
        paths.sort_by_cached_key(|path| Reverse(path.components().count()));
        let mut records = Vec::new();
        for (path, number) in paths.into_iter().zip(FIRST_EMPTIED_FOLDER..) {
            if let Ok(before) = self.observer.before(path) {
                records.push(Record {
                    number,
                    ..Record::new(Operation::RemoveFolder, path.clone(), before)
                });
            }
        }
        records
    }

    /// Numbered after its files and before the folder that holds it, as undo needs.
    pub(crate) fn litter_folder(&mut self, path: &Path) -> Option<Record> {
        let before = self.observer.before(path).ok()?;
        Some(self.numbered(Operation::RemoveFolder, path, before))
    }

    /// Folders that stand for others get their attributes, so that a private one stays private.
    pub(crate) fn folder_copies(&mut self) -> Vec<Record> {
        let mut records = Vec::new();
        for (original, copy) in self.plan.folder_copies() {
            let attributes = self
                .observer
                .before(original)
                .ok()
                .map(|before| before.attributes);
            self.add_missing_folders(copy, original, attributes, &mut records);
        }
        records
    }

    pub(crate) fn missing_folders(&mut self, steps: &[Step]) -> Vec<Record> {
        let mut records = Vec::new();
        for step in steps {
            if let Some(to) = step.destination.as_deref().and_then(Path::parent)
                && let Some(from) = step.path.parent()
            {
                self.add_missing_folders(to, from, None, &mut records);
            }
        }
        records
    }

    /// `folder` is to take what is in `source`.
    fn add_missing_folders(
        &mut self,
        folder: &Path,
        source: &Path,
        like: Option<Attributes>,
        records: &mut Vec<Record>,
    ) {
        let is_missing = |claims: &Claims, folder: &Path| {
            !claims.has(folder) && folder.symlink_metadata().is_err()
        };
        if !is_missing(&self.claims, folder) {
            return;
        }
        let parent = folder.parent().unwrap_or(folder);
        self.add_missing_folders(parent, source.parent().unwrap_or(source), None, records);
        let plain = || {
            let of_source = self.observer.before(source).ok()?.attributes;
            Some(platform::plain_folder_attributes(&of_source))
        };
        let mut before = Before::nothing(Kind::Folder);
        if let Some(mut attributes) = like.or_else(plain) {
            if !self.claims.has(parent) {
                attributes.mode &= self.mode_that_hides(source, folder);
            }
            before.links = 1;
            before.attributes = attributes;
        }
        self.claims.take(folder);
        let record = self.numbered(Operation::MakeFolder, folder, before);
        records.push(record);
    }

    /// A folder may be private only through one above it. Gives the bits that `copy` may keep for
    /// those that `source` has above it and `copy` has not.
    fn mode_that_hides(&mut self, source: &Path, copy: &Path) -> u32 {
        const GROUP_AND_OTHERS: u32 = 0o077;
        let mut mode = u32::MAX;
        for above in source
            .ancestors()
            .skip(1)
            .take_while(|above| !copy.starts_with(above))
        {
            if let Ok(before) = self.observer.before(above) {
                mode &= before.attributes.mode | !GROUP_AND_OTHERS;
            }
        }
        mode
    }

    pub(crate) fn records(&mut self, steps: &[Step]) -> Vec<Record> {
        let folders = steps.chunk_by(|a, b| a.path.parent() == b.path.parent());
        let pieces: Vec<_> = folders.flat_map(|folder| folder.chunks(16)).collect();
        let sights = lanes::each(&pieces, |piece| Sight::of_neighbours(piece));
        let steps = steps.iter().zip(sights.into_iter().flatten());
        steps
            .map(|(step, sight)| self.record(step, sight))
            .collect()
    }

    /// A step that cannot be done still gets its record, so that the history tells of it.
    fn record(&mut self, step: &Step, sight: Result<Sight, Skip>) -> Record {
        let mut record = self.numbered(
            self.plan.operation_of(step),
            &step.path,
            Before::nothing(Kind::File),
        );
        record.size = step.size;
        record.freed = step.frees;
        record.keeper = step.basis.keeper().map(Path::to_owned);
        if let Basis::Copy { digest, .. } = step.basis {
            record.digest = Some(digest);
        }
        if let Err(skip) = self.complete(&mut record, step, sight) {
            record.state = State::Skipped;
            record.note = Some(Note::Skip(skip));
        }
        record
    }

    fn complete(
        &mut self,
        record: &mut Record,
        step: &Step,
        sight: Result<Sight, Skip>,
    ) -> Result<(), Skip> {
        if let Basis::New { modified, .. } = step.basis {
            return self.complete_import(record, step, modified, sight);
        }
        if let Basis::Notes(sidecar) = &step.basis {
            return self.complete_notes(record, sidecar);
        }
        record.before = self.observer.note(&step.path, sight?);
        if record.before.kind == Kind::Symlink {
            record.old_link = Some(Place::at(&step.path)?.read_link()?);
            record.new_link.clone_from(&step.link_text);
        }
        if record.before.kind == Kind::File && self.needs_digest(record, step) {
            record.digest = Some(self.digest(&step.path)?);
        }
        if record.operation == Operation::Symlink {
            record.new_link = self.link_to_keeper(record);
        }
        if record.operation == Operation::Trash {
            record.destination = self.slot_in_trash(&step.path)?;
        } else if let Some(wanted) = &step.destination {
            let is_free = |path: &Path| path.symlink_metadata().is_err();
            record.destination = Some(self.claims.take_like(wanted, 2, is_free)?);
        }
        Ok(())
    }

    /// The new file is as private as its photo, and on that photo's volume.
    fn complete_notes(&mut self, record: &mut Record, sidecar: &NewSidecar) -> Result<(), Skip> {
        const EXECUTABLE: u32 = 0o111;
        sidecar.check_sources()?;
        if platform::look(&sidecar.path)?.is_some() {
            return Err(Skip::Occupied);
        }
        let photo = self.observer.before(&sidecar.photo.path)?;
        let mut attributes = platform::plain_folder_attributes(&photo.attributes);
        attributes.mode &= !EXECUTABLE;
        record.before = Before {
            identity: Identity {
                inode: 0,
                ..photo.identity
            },
            links: 1,
            attributes,
            ..photo
        };
        record.digest = Some(self.plan.hashing.digest_of(sidecar.text.as_bytes()));
        Ok(())
    }

    /// With a digest, undo can tell it from any other file and rejoin its hard links, and the vault
    /// has a name for it.
    fn needs_digest(&self, record: &Record, step: &Step) -> bool {
        match step.basis {
            Basis::Copy { .. } | Basis::Hollow | Basis::Litter | Basis::New { .. } => false,
            Basis::NearCopy { .. } | Basis::Sidecar { .. } | Basis::Notes(_) => true,
            Basis::Unsaved => self.plan.vault.is_some(),
            Basis::Twin { .. } => {
                record.operation == Operation::Delete || self.plan.vault.is_some()
            }
            Basis::Unique => record.before.links > 1,
        }
    }

    fn digest(&mut self, path: &Path) -> Result<Digest, Skip> {
        let Opened { file, stat, .. } = Opened::extra(path)?;
        let key = (stat.identity, stat.size, stat.stamp().changed_nanos);
        if let Some(digest) = self.digests.get(&key) {
            return Ok(*digest);
        }
        let digest = content::digest(&file, stat.size, &self.plan.hashing, self.control)?;
        if stat.links > 1 {
            self.digests.insert(key, digest);
        }
        Ok(digest)
    }

    fn link_to_keeper(&self, record: &Record) -> Option<PathBuf> {
        let keeper = record.keeper.as_deref()?;
        if *self.plan.action() == (Action::Symlink { absolute: false })
            && let Some(relative) = pathdiff::diff_paths(keeper, record.path.parent()?)
        {
            return Some(relative);
        }
        Some(keeper.to_owned())
    }

    /// `None` where the system chooses.
    fn slot_in_trash(&mut self, path: &Path) -> Result<Option<PathBuf>, Skip> {
        let Some(folder) = self.trash.folder_for(path).map_err(Skip::no_trash)? else {
            return Ok(None);
        };
        // Counting up from 2 would try every earlier file of that name.
        let seed = Time::now().nanos.into();
        let hash = xxh3_64_with_seed(path.as_os_str().as_encoded_bytes(), seed);
        let scattered = hash as u32 >> 8;
        let wanted = folder.join(path.file_name().unwrap_or_default());
        // A drive that ignores letter case takes two spellings for one slot.
        let folded = PathBuf::from(wanted.to_string_lossy().to_lowercase());
        let is_new_spelling = self.claims.take(&folded.with_added_extension("folded"));
        let is_free = |slot: &Path| (is_new_spelling || slot != wanted) && Trash::is_free(slot);
        self.claims.take_like(&wanted, scattered, is_free).map(Some)
    }
}
