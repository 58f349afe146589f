//! Turning steps into journal records: what each file is like now, and exactly where it will go.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::places::volume_depth;
use super::verify::{Opened, missing_or, observe};
use crate::content;
use crate::model::{Action, Attributes, Control, Kind, Operation, Skip, Time};
use crate::plan::{Basis, Plan, Step};
use crate::platform::{Folder, Home, Place, Trash};
use crate::store::journal::{Before, Record, State};

pub struct Preparer<'a> {
    plan: &'a Plan,
    control: &'a Control,
    trash: Trash,
    next_number: u32,
    /// Destinations that steps of this run will take.
    claimed: HashSet<PathBuf>,
    volume_depths: HashMap<u64, u16>,
}

pub fn is_empty_folder(path: &Path) -> bool {
    let mut entries = 0;
    Folder::open_to_list(path)
        .and_then(|folder| folder.list(|_, _, _| entries += 1))
        .is_ok()
        && entries == 0
}

fn blank(operation: Operation, path: PathBuf, before: Before) -> Record {
    Record {
        number: 0,
        operation,
        state: State::Pending,
        path,
        keeper: None,
        destination: None,
        digest: None,
        size: 0,
        freed: 0,
        before,
        note: String::new(),
    }
}

impl<'a> Preparer<'a> {
    pub fn new(plan: &'a Plan, home: &Home, control: &'a Control) -> Self {
        Self {
            plan,
            control,
            trash: Trash::new(home),
            next_number: 0,
            claimed: HashSet::new(),
            volume_depths: HashMap::new(),
        }
    }

    fn before(&mut self, path: &Path) -> Result<Before, Skip> {
        let place = Place::at(path).map_err(missing_or(Skip::Gone))?;
        let stat = observe(&place, Skip::Gone)?;
        let attributes = match stat.kind {
            Kind::File | Kind::Folder => place.attributes()?,
            Kind::Symlink | Kind::Special => Attributes {
                modified: stat.modified,
                ..Attributes::default()
            },
        };
        let volume_depth = *self
            .volume_depths
            .entry(stat.identity.device)
            .or_insert_with(|| volume_depth(path));
        Ok(Before {
            kind: stat.kind,
            identity: stat.identity,
            links: stat.links,
            volume_depth,
            attributes,
        })
    }

    pub fn numbered(&mut self, mut records: Vec<Record>) -> Vec<Record> {
        records
            .iter_mut()
            .for_each(|record| record.number = self.take_number());
        records
    }

    fn take_number(&mut self) -> u32 {
        self.next_number += 1;
        self.next_number
    }

    /// The deepest first, and not numbered yet.
    pub fn emptied_folders(&mut self) -> Vec<Record> {
        let plan = self.plan;
        let record = |path: &PathBuf| {
            Some(blank(
                Operation::RemoveFolder,
                path.clone(),
                self.before(path).ok()?,
            ))
        };
        let mut records: Vec<_> = plan.emptied().iter().filter_map(record).collect();
        records.sort_by_cached_key(|record| Reverse(record.path.components().count()));
        records
    }

    /// Saved folders get the mode of the originals, so that a private one stays private.
    pub fn folder_copies(&mut self) -> Vec<Record> {
        let mut records = Vec::new();
        for (original, copy) in self.plan.folder_copies() {
            // The copy may be on another volume than its original.
            let like = self.before(original).ok().map(|like| Before {
                volume_depth: 0,
                ..like
            });
            self.add_missing_folders(copy, like, &mut records);
        }
        self.numbered(records)
    }

    pub fn missing_folders(&mut self, steps: &[Step]) -> Vec<Record> {
        let mut records = Vec::new();
        for folder in steps
            .iter()
            .filter_map(|step| step.destination.as_deref()?.parent())
        {
            self.add_missing_folders(folder, None, &mut records);
        }
        self.numbered(records)
    }

    fn add_missing_folders(
        &mut self,
        folder: &Path,
        like: Option<Before>,
        records: &mut Vec<Record>,
    ) {
        if !self.claimed.contains(folder) && folder.symlink_metadata().is_err() {
            folder
                .parent()
                .inspect(|parent| self.add_missing_folders(parent, None, records));
            self.claimed.insert(folder.to_owned());
            records.push(blank(
                Operation::MakeFolder,
                folder.to_owned(),
                like.unwrap_or(Before::nothing(Kind::Folder)),
            ));
        }
    }

    /// A step that cannot be done still gets its record, so that the history tells of it.
    pub fn record(&mut self, step: &Step) -> (Record, Option<Skip>) {
        let operation = self.plan.operation_of(step);
        let mut record = blank(operation, step.path.clone(), Before::nothing(Kind::File));
        (record.number, record.size, record.freed) = (self.take_number(), step.size, step.frees);
        match &step.basis {
            Basis::Copy { keeper, digest } => {
                (record.keeper, record.digest) = (Some(keeper.to_path_buf()), Some(*digest))
            }
            Basis::Twin { keeper } => record.keeper = Some(keeper.clone()),
            Basis::NearCopy { .. } | Basis::Unique | Basis::Hollow => {}
        }
        let refusal = self.complete(&mut record, step).err();
        if let Some(skip) = &refusal {
            (record.state, record.note) = (State::Skipped, skip.to_string());
        }
        (record, refusal)
    }

    fn complete(&mut self, record: &mut Record, step: &Step) -> Result<(), Skip> {
        record.before = self.before(&step.path)?;
        // With a digest, undo can tell it from any other file and rejoin its hard links, and the vault has a name for it.
        let needs_digest = match step.basis {
            Basis::Copy { .. } | Basis::Hollow => false,
            Basis::NearCopy { .. } => true,
            Basis::Twin { .. } => {
                record.operation == Operation::Delete || self.plan.vault.is_some()
            }
            Basis::Unique => record.before.links > 1,
        };
        if needs_digest && record.before.kind == Kind::File {
            let opened = Opened::at(&step.path, Skip::Gone, Skip::Changed)?;
            record.digest = Some(content::digest(
                &opened.file,
                opened.stat.size,
                &self.plan.hashing,
                self.control,
            )?);
        }
        record.destination = match (record.operation, &step.destination) {
            (Operation::Trash, _) => {
                let folder = self.trash.folder_for(&step.path).map_err(Skip::no_trash)?;
                // Counting up from 2 would try every earlier file of that name.
                let scattered = xxhash_rust::xxh3::xxh3_64_with_seed(
                    step.path.as_os_str().as_encoded_bytes(),
                    Time::now().nanos.into(),
                ) as u32
                    >> 8;
                let wanted =
                    folder.map(|folder| folder.join(step.path.file_name().unwrap_or_default()));
                wanted
                    .map(|wanted| self.claim(&wanted, scattered, Trash::is_free))
                    .transpose()?
            }
            (Operation::Symlink, _) => {
                record
                    .keeper
                    .as_deref()
                    .zip(step.path.parent())
                    .map(|(keeper, folder)| {
                        let is_relative =
                            *self.plan.action() == Action::Symlink { absolute: false };
                        pathdiff::diff_paths(keeper, folder)
                            .filter(|_| is_relative)
                            .unwrap_or_else(|| keeper.to_owned())
                    })
            }
            // Undo must be able to make a deleted symlink again.
            (Operation::Delete, _) if record.before.kind == Kind::Symlink => {
                Some(Place::at(&step.path)?.read_link()?)
            }
            (_, Some(wanted)) => {
                Some(self.claim(wanted, 2, |path| path.symlink_metadata().is_err())?)
            }
            (_, None) => None,
        };
        Ok(())
    }

    /// The wanted path if it is free, or else one with a number in its name.
    fn claim(
        &mut self,
        wanted: &Path,
        first_number: u32,
        is_free: impl Fn(&Path) -> bool,
    ) -> Result<PathBuf, Skip> {
        let numbered = (0..10_000)
            .map(|more| wanted.with_file_name(numbered_name(wanted, first_number + more)));
        let mut choices = std::iter::once(wanted.to_owned()).chain(numbered);
        let free = choices
            .find(|path| !self.claimed.contains(path) && is_free(path))
            .ok_or(Skip::Occupied)?;
        self.claimed.insert(free.clone());
        Ok(free)
    }
}

/// `report (2).pdf`, shortened where needed to leave room for the number and for the Trash's own ending.
fn numbered_name(path: &Path, number: u32) -> OsString {
    let part = |part: Option<&std::ffi::OsStr>, most_bytes: usize| {
        let text = part.unwrap_or_default().to_string_lossy();
        text[..text.floor_char_boundary(most_bytes)].to_owned()
    };
    let (stem, ending) = (part(path.file_stem(), 180), part(path.extension(), 30));
    format!(
        "{stem} ({number}){}{ending}",
        if ending.is_empty() { "" } else { "." }
    )
    .into()
}
