//! Noting what files, and the folders and volumes round them, are like before a run changes them.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use crate::apply::drives::{mount_above, volume_depth};
use crate::model::{Attributes, Identity, Kind, Mount, Skip, Stat};
use crate::plan::Step;
use crate::platform::{Place, missing_or};
use crate::store::journal::{Before, Record, Surroundings};

#[derive(Default)]
pub(super) struct Observer {
    volume_depths: HashMap<u64, u16>,
    /// How many names each hard-linked file had before the run removed any.
    links: HashMap<Identity, u64>,
    mounts: HashSet<Mount>,
    folders_with_mount: HashSet<PathBuf>,
    described_folders: HashSet<PathBuf>,
}

/// What is at a path, and its attributes.
pub(super) struct Sight(Stat, Attributes);

impl Sight {
    pub(super) fn of(path: &Path) -> Result<Self, Skip> {
        Self::at(&Place::at(path).map_err(missing_or(Skip::Gone))?)
    }

    /// Opens their folder once. Each step looks again by its whole path before it acts.
    pub(super) fn of_neighbours(steps: &[Step]) -> Vec<Result<Self, Skip>> {
        let first = Place::at(&steps[0].path);
        let sight = |step: &Step| match (&first, step.path.file_name()) {
            (Ok(first), Some(name)) => Self::at(&first.sibling(name)),
            _ => Self::of(&step.path),
        };
        steps.iter().map(sight).collect()
    }

    fn at(place: &Place) -> Result<Self, Skip> {
        let stat = place.stat().map_err(missing_or(Skip::Gone))?;
        let dated = Attributes {
            modified: stat.modified,
            ..Attributes::default()
        };
        let attributes = match stat.kind {
            Kind::File | Kind::Folder => place.attributes()?,
            Kind::Symlink => dated,
            Kind::Special => Attributes {
                mode: place.special_mode()?,
                ..dated
            },
        };
        Ok(Self(stat, attributes))
    }
}

impl Observer {
    pub(crate) fn before(&mut self, path: &Path) -> Result<Before, Skip> {
        Ok(self.note(path, Sight::of(path)?))
    }

    pub(super) fn note(&mut self, path: &Path, Sight(stat, attributes): Sight) -> Before {
        if stat.kind == Kind::File && stat.links > 1 {
            self.links.entry(stat.identity).or_insert(stat.links);
        }
        let first_links = self.links.get(&stat.identity).copied();
        let depth = self.volume_depths.entry(stat.identity.device);
        Before {
            kind: stat.kind,
            identity: stat.identity,
            links: first_links.unwrap_or(stat.links),
            volume_depth: *depth.or_insert_with(|| volume_depth(path)),
            attributes,
        }
    }

    /// What earlier calls have not given yet.
    pub(crate) fn surroundings(&mut self, records: &[Record]) -> Surroundings {
        let mut new = Surroundings::default();
        for record in records {
            let paths = [
                Some(&record.path),
                record.keeper.as_ref(),
                record.destination.as_ref(),
            ];
            for path in paths.into_iter().flatten() {
                new.mounts.extend(self.new_mount(path));
            }
            for folder in record.path.ancestors().skip(1) {
                if self.described_folders.contains(folder) {
                    break;
                }
                self.described_folders.insert(folder.to_owned());
                // One that cannot be read comes back private, should it ever have to.
                if let Ok(before) = self.before(folder) {
                    new.folders.push((folder.to_owned(), before));
                }
            }
        }
        new
    }

    fn new_mount(&mut self, path: &Path) -> Option<Mount> {
        let folder = path.parent()?;
        if self.folders_with_mount.contains(folder) {
            return None;
        }
        self.folders_with_mount.insert(folder.to_owned());
        mount_above(path).filter(|mount| self.mounts.insert(mount.clone()))
    }
}
