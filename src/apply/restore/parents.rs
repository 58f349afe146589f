//! The folders that files are put back into.

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;

use crate::apply::drives::nearest_folder;
use crate::apply::folders;
use crate::error::OrLog;
use crate::model::{Attributes, Operation, Skip};
use crate::platform::Place;
use crate::store::journal::{Journaled, Record, Run, State};

pub(super) struct Parents<'a> {
    run: &'a Run,
    /// As the run found them, by their present paths.
    recorded: HashMap<PathBuf, Attributes>,
    /// Folders of the run that stand, are read-only, and may have files put into them.
    read_only: Vec<&'a Record>,
    /// Their times and modes go on last, since filling them changes the one and may need the other.
    made: Vec<(PathBuf, Attributes)>,
}

impl<'a> Parents<'a> {
    pub(crate) fn new(
        run: &'a Run,
        records: &'a [Record],
        mut recorded: HashMap<PathBuf, Attributes>,
    ) -> Self {
        let mut read_only = Vec::new();
        for record in records
            .iter()
            .filter(|record| record.operation == Operation::RemoveFolder)
        {
            recorded.insert(record.path.clone(), record.before.attributes.clone());
            if folders::was_read_only(record) {
                // If this fails, each file that needs it says so.
                if record.state != State::Done {
                    folders::unlock(record).or_log("make a folder writable");
                }
                read_only.push(record);
            }
        }
        Self {
            run,
            recorded,
            read_only,
            made: Vec::new(),
        }
    }

    /// Makes again any folder above that has been removed, no more open than it was.
    pub(crate) fn reach(&mut self, record: &Journaled, device: u64) -> Result<Place, Skip> {
        let nearest = nearest_folder(&record.path).filter(|(now, _)| *now == device);
        let (_, nearest) = nearest.ok_or_else(|| Skip::DriveAway(record.path.clone()))?;
        let missing: Vec<_> = record
            .path
            .ancestors()
            .skip(1)
            .take_while(|folder| *folder != nearest)
            .collect();
        for folder in missing.into_iter().rev() {
            let like = self.recorded.get(folder).cloned();
            self.make(folder.to_owned(), like, record)?;
        }
        Ok(Place::at(&record.path)?)
    }

    pub(crate) fn make(
        &mut self,
        folder: PathBuf,
        like: Option<Attributes>,
        record: &Journaled,
    ) -> Result<(), Skip> {
        folders::make(&Place::at(&folder)?, like.as_ref(), record, self.run)?;
        if let Some(attributes) = like {
            self.made.push((folder, attributes));
        }
        Ok(())
    }

    /// Gives the folders that could not be made as they were.
    pub(crate) fn finish(&self) -> Vec<(PathBuf, io::Error)> {
        let mut failures = Vec::new();
        for (folder, attributes) in self.made.iter().rev() {
            let dress = || Place::at(folder)?.set_folder_attributes(attributes);
            if let Err(error) = dress() {
                failures.push((folder.clone(), error));
            }
        }
        for record in &self.read_only {
            if let Err(error) = folders::lock_again(record) {
                failures.push((record.path.clone(), error));
            }
        }
        failures
    }
}

/// The file's place, if its folder is there and on the right volume.
pub(super) fn if_standing(record: &Record, device: u64) -> Option<Place> {
    let place = Place::at(&record.path).ok()?;
    (place.folder().own_stat().ok()?.identity.device == device).then_some(place)
}
