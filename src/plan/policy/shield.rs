//! Whether a path lies in a protected folder, by whatever way it leads there.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use unicode_normalization::UnicodeNormalization;

use super::views::{Side, Views};
use super::{Policy, Whereabouts, follow};
use crate::error::{Error, Result, Use};
use crate::model::{Control, DirId, Identity, Mount, Tree};
use crate::platform::{self, Place};

/// One of the paths that lead to a protected folder, or to a part of one.
struct Entrance {
    path: PathBuf,
    folded: String,
    identity: Option<Identity>,
    /// The folder that the user knows it as.
    folder: Rc<Path>,
}

/// What holds for everything in one folder.
#[derive(Clone, Default)]
struct Standing {
    protected_by: Option<Rc<Path>>,
    side: Option<Rc<Side>>,
}

/// The policy held against the disk as it is now. It remembers what it sees, so it serves one check.
pub(crate) struct Shield<'a> {
    policy: &'a Policy,
    entrances: Vec<Entrance>,
    views: Views<'a>,
    known: HashMap<PathBuf, Standing>,
}

impl<'a> Shield<'a> {
    pub(crate) fn new(policy: &'a Policy, control: &'a Control) -> Self {
        let mut entrances = Vec::new();
        let mut parts = Vec::new();
        if !policy.places.is_empty() {
            let mounts = platform::mounts();
            for place in &policy.places {
                let folder: Rc<Path> = place.as_path().into();
                for part in parts_of(place, &mounts) {
                    for path in paths_to(&part, &mounts) {
                        entrances.push(Entrance {
                            folded: folded(&path),
                            identity: follow::identity(&path).ok(),
                            folder: folder.clone(),
                            path,
                        });
                    }
                    parts.push((part, folder.clone()));
                }
            }
        }
        Self {
            policy,
            entrances,
            views: Views::new(parts, control),
            known: HashMap::new(),
        }
    }

    /// The paths at which the mount table shows protected folders.
    pub(crate) fn entrances(&self) -> Vec<PathBuf> {
        let open = self.entrances.iter().filter(|it| it.identity.is_some());
        open.map(|it| it.path.clone()).collect()
    }

    /// The folders of a scan in which a view shows a protected file.
    pub(crate) fn viewing_folders(&mut self, tree: &Tree) -> Result<Vec<DirId>> {
        let mut found = Vec::new();
        if self.entrances.is_empty() {
            return Ok(found);
        }
        let mut sides: HashMap<u64, Option<Side>> = HashMap::new();
        for id in tree.dir_ids().filter(|&id| !tree.dir(id).files.is_empty()) {
            let dir = tree.dir(id);
            let side = sides
                .entry(dir.identity.device)
                .or_insert_with(|| Side::of(&tree.dir_path(id)));
            let Some(side) = side.as_ref().filter(|side| self.views.concern(side)) else {
                continue;
            };
            for file in dir.file_ids() {
                let stamp = tree.file(file).stamp();
                if self.views.file(side, stamp, &tree.path(file))?.is_some() {
                    found.push(id);
                    break;
                }
            }
        }
        Ok(found)
    }

    /// Refuses a change to this file.
    pub(crate) fn check_file(&mut self, path: &Path) -> Result<()> {
        let Some(folder) = path.parent().filter(|_| !self.is_idle()) else {
            return Ok(());
        };
        let mut standing = self.standing(folder);
        if standing.protected_by.is_none()
            && let Some(side) = standing.side.as_deref()
            && self.views.concern(side)
            && let Ok(stat) = Place::at(path).and_then(|place| place.stat())
        {
            standing.protected_by = self.views.file(side, stat.stamp(), path)?;
        }
        self.judge(path, standing, Use::Change)
    }

    /// Refuses this use of a folder, which need not exist yet.
    pub(crate) fn check_folder(&mut self, path: &Path, purpose: Use) -> Result<()> {
        if self.is_idle() {
            return Ok(());
        }
        let present = path.ancestors().find(|it| it.is_dir()).unwrap_or(path);
        // A vault is stored as a path, a part of which may have become a link since.
        let is_linked = present.ancestors().any(Path::is_symlink);
        let real = if is_linked {
            follow::real_folder(present)
        } else {
            None
        };
        let present = real.as_deref().unwrap_or(present);
        let mut standing = self.standing(present);
        if standing.protected_by.is_none()
            && let Some(side) = standing.side.as_deref()
        {
            standing.protected_by = self.views.folder(side, present)?;
        }
        self.judge(path, standing, purpose)
    }

    /// Refuses a new file here only if a folder is lost on its drive.
    pub(crate) fn check_drive(&mut self, path: &Path) -> Result<()> {
        let standing = Standing {
            protected_by: None,
            ..self.standing(path.parent().unwrap_or(path))
        };
        self.judge(path, standing, Use::Destination)
    }

    fn is_idle(&self) -> bool {
        self.entrances.is_empty() && !self.policy.folders.iter().any(|it| it.is_lost())
    }

    fn judge(&self, path: &Path, standing: Standing, purpose: Use) -> Result<()> {
        if let Some(folder) = standing.protected_by {
            return Err(Error::Protected {
                folder: folder.to_path_buf(),
                path: path.to_owned(),
                purpose,
            });
        }
        let Some(side) = standing.side else {
            return Ok(());
        };
        for folder in &self.policy.folders {
            // Nothing says which drive a view shows, so it may be that one.
            if let Whereabouts::Lost(volume) = &folder.whereabouts
                && (*volume == side.mount.volume || side.may_be_view)
            {
                return Err(Error::LostFolder(folder.named.clone()));
            }
        }
        Ok(())
    }

    fn standing(&mut self, folder: &Path) -> Standing {
        if let Some(known) = self.known.get(folder) {
            return known.clone();
        }
        let mut standing = match folder.parent() {
            Some(above) => self.standing(above),
            None => Standing::default(),
        };
        let identity = follow::identity(folder).ok();
        if let Some(identity) = identity
            && standing.side.as_ref().map(|it| it.device) != Some(identity.device)
        {
            standing.side = Side::of(folder).map(Rc::new);
        }
        if standing.protected_by.is_none() {
            let is_plain = standing.side.as_ref().is_some_and(|side| side.is_plain);
            standing.protected_by = self.entrance_at(folder, identity.filter(|_| is_plain));
        }
        self.known.insert(folder.to_owned(), standing.clone());
        standing
    }

    /// `identity` is given only where it proves something.
    fn entrance_at(&self, folder: &Path, identity: Option<Identity>) -> Option<Rc<Path>> {
        let folded = folded(folder);
        for entrance in &self.entrances {
            let is_respelt = || {
                entrance.folded == folded
                    && platform::real_path(folder).is_ok_and(|real| real == entrance.path)
            };
            let is_identical = identity.is_some() && identity == entrance.identity;
            if entrance.path == folder || is_identical || is_respelt() {
                return Some(entrance.folder.clone());
            }
        }
        None
    }
}

/// Equal for all spellings that some volume takes for one name.
fn folded(path: &Path) -> String {
    path.to_string_lossy().to_uppercase().nfd().collect()
}

/// A folder, and whatever is mounted inside it.
fn parts_of(folder: &Path, mounts: &[Mount]) -> Vec<PathBuf> {
    let mut parts = vec![folder.to_owned()];
    for mount in mounts {
        if mount.point.starts_with(folder) && !parts.contains(&mount.point) {
            parts.push(mount.point.clone());
        }
    }
    parts
}

/// A folder's own path, and those at which other mounts of its volume show it or a part of it.
fn paths_to(folder: &Path, mounts: &[Mount]) -> Vec<PathBuf> {
    let mut paths = vec![folder.to_owned()];
    let Ok(own) = platform::mount_of(folder) else {
        return paths;
    };
    for other in mounts
        .iter()
        .filter(|it| it.volume == own.volume && **it != own)
    {
        let shows_part = other
            .translate(&other.point, &own)
            .is_some_and(|source| source.starts_with(folder));
        let path = if shows_part {
            Some(other.point.clone())
        } else {
            own.translate(folder, other)
        };
        // A later mount may cover it.
        paths.extend(path.filter(|it| platform::mount_of(it).is_ok_and(|mount| mount == *other)));
    }
    paths
}
