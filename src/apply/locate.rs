//! Finding a content by its digest, wherever Twinfold has seen it. A place only counts once its bytes are checked.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::opened::Opened;
use crate::content::{self, Hashing};
use crate::model::{Control, Digest, Identity, Kind};
use crate::platform::{Folder, Home, name_from_bytes};
use crate::store::catalog::Catalog;
use crate::store::index::{Index, Sighting};
use crate::store::journal::Journal;

/// Places by digest, and by size for files that were listed but never had to be read.
#[derive(Default)]
pub struct Locator {
    by_digest: HashMap<Digest, Vec<PathBuf>>,
    unread_by_size: HashMap<u64, Vec<PathBuf>>,
}

impl Locator {
    /// A store that cannot be read only narrows the search.
    pub fn new(
        home: &Home,
        hashing: &Hashing,
        wanted: &HashMap<Digest, u64>,
        vault: Option<&Path>,
    ) -> Self {
        let sizes: HashSet<u64> = wanted.values().copied().collect();
        let journal = Journal::if_any(home);
        let indexed = Index::if_any(home).and_then(|index| {
            index
                .sightings(|file| sizes.contains(&file.stamp.size))
                .ok()
        });
        let journaled = journal
            .as_ref()
            .and_then(|journal| journal.sightings(|digest| wanted.contains_key(digest)).ok());
        let mut locator = Self::default();
        for Sighting { path, size, digest } in [indexed, journaled].into_iter().flatten().flatten()
        {
            match digest {
                Some((algorithm, digest)) if algorithm == hashing.algorithm => {
                    locator.by_digest.entry(digest).or_default().push(path)
                }
                _ => locator.unread_by_size.entry(size).or_default().push(path),
            }
        }
        let vaults: Vec<_> = journal
            .and_then(|journal| journal.vaults().ok())
            .into_iter()
            .flatten()
            .chain(vault.map(Path::to_owned))
            .collect();
        let catalogs: Vec<_> = Catalog::all(home)
            .into_iter()
            .flatten()
            .filter(|it| it.about.algorithm == hashing.algorithm)
            .collect();
        for &digest in wanted.keys() {
            let places = locator.by_digest.entry(digest).or_default();
            places.extend(
                vaults
                    .iter()
                    .filter_map(|vault| super::vault::blob_path(vault, hashing.algorithm, digest)),
            );
            for catalog in &catalogs {
                places.extend(
                    catalog
                        .with_digest(digest)
                        .into_iter()
                        .flatten()
                        .map(|entry| catalog.about.root.join(entry.path)),
                );
            }
        }
        locator
    }

    pub(super) fn open(
        &mut self,
        digest: Digest,
        size: u64,
        hashing: &Hashing,
        control: &Control,
    ) -> Option<Opened> {
        let mut known = self.by_digest.get(&digest).into_iter().flatten();
        if let Some(found) =
            known.find_map(|path| open_matching(path, digest, size, hashing, control))
        {
            return Some(found);
        }
        // Each unread file is read once, whichever content it turns out to hold.
        while let Some(path) = self.unread_by_size.get_mut(&size)?.pop() {
            if let Some((opened, found)) = open_digested(&path, size, hashing, control) {
                self.by_digest.entry(found).or_default().push(path);
                if found == digest {
                    return Some(opened);
                }
            }
        }
        None
    }
}

fn open_digested(
    path: &Path,
    size: u64,
    hashing: &Hashing,
    control: &Control,
) -> Option<(Opened, Digest)> {
    let opened = Opened::regular(path).filter(|opened| opened.stat.size == size)?;
    let digest = content::digest(&opened.file, size, hashing, control).ok()?;
    Some((opened, digest))
}

pub fn open_matching(
    path: &Path,
    digest: Digest,
    size: u64,
    hashing: &Hashing,
    control: &Control,
) -> Option<Opened> {
    open_digested(path, size, hashing, control)
        .filter(|(_, found)| *found == digest)
        .map(|(opened, _)| opened)
}

/// A name for each of these files below `top`, by inode number alone. No scan need have seen them.
pub(super) fn names_by_identity(
    top: &Path,
    wanted: &HashSet<Identity>,
    control: &Control,
) -> HashMap<Identity, PathBuf> {
    let (mut found, mut folders) = (HashMap::new(), vec![top.to_owned()]);
    while let Some(path) = folders
        .pop()
        .filter(|_| found.len() < wanted.len() && !control.is_stopped())
    {
        let Ok((stat, folder)) =
            Folder::open_to_list(&path).and_then(|folder| Ok((folder.own_stat()?, folder)))
        else {
            continue;
        };
        let device = stat.identity.device;
        if wanted.iter().any(|identity| identity.device == device) {
            // A folder that cannot be read only narrows the search.
            let _ = folder.list(
                |name, inode, kind| match (kind, Identity { device, inode }) {
                    (Some(Kind::Folder), _) => folders.push(path.join(name_from_bytes(name))),
                    (_, identity) if wanted.contains(&identity) => {
                        drop(found.insert(identity, path.join(name_from_bytes(name))))
                    }
                    _ => {}
                },
            );
        }
    }
    found
}
