//! Searching for files to rebuild from, when those that the run recorded will not do.

use std::collections::{HashMap, HashSet, VecDeque};
use std::path::{Path, PathBuf};

use crate::content::{Hashing, open_digested, open_matching};
use crate::error::OrLog;
use crate::locate::Stores;
use crate::model::{Algorithm, Control, Digest, Identity, Kind, VaultAddress};
use crate::platform::{Folder, Home, Opened, name_from_bytes};
use crate::store::index::Sighting;

/// Places by digest, and by size for files that were listed but never had to be read.
#[derive(Default)]
pub(in crate::apply) struct Locator {
    by_digest: HashMap<Digest, VecDeque<PathBuf>>,
    unread_by_size: HashMap<u64, Vec<PathBuf>>,
}

impl Locator {
    /// Asks the stores once for all the `wanted` contents, which come with their sizes.
    pub(crate) fn new(
        home: &Home,
        algorithm: Algorithm,
        wanted: &HashMap<Digest, u64>,
        vault: Option<&VaultAddress>,
    ) -> Self {
        let (stores, failures) = Stores::open(home, vault);
        for error in failures {
            log::warn!("could not open a catalogue: {error:?}");
        }
        let sizes: HashSet<u64> = wanted.values().copied().collect();
        let sightings = stores.sightings(
            |digest| wanted.contains_key(digest),
            |file| sizes.contains(&file.stamp.size),
        );
        let mut locator = Self::default();
        for Sighting { path, size, digest } in sightings {
            match digest {
                Some((used, digest)) if used == algorithm => locator.add(digest, path),
                _ => locator.unread_by_size.entry(size).or_default().push(path),
            }
        }
        for &digest in wanted.keys() {
            for place in stores.stored_places(algorithm, digest) {
                if let Some((_, path)) = place.or_log("search a catalogue") {
                    locator.add(digest, path);
                }
            }
        }
        locator
    }

    pub(crate) fn add(&mut self, digest: Digest, path: PathBuf) {
        self.by_digest.entry(digest).or_default().push_back(path);
    }

    /// `will_do` is asked of each place before it is read.
    pub(crate) fn open_where(
        &mut self,
        mut will_do: impl FnMut(&Path) -> bool,
        digest: Digest,
        size: u64,
        hashing: &Hashing,
        control: &Control,
    ) -> Option<Opened> {
        // A place that has lost the content is forgotten, or each copy in a group would try them all.
        let places = self.by_digest.entry(digest).or_default();
        for _ in 0..places.len() {
            if !will_do(&places[0]) {
                places.rotate_left(1);
            } else if let Some(opened) = open_matching(&places[0], digest, size, hashing, control) {
                return Some(opened);
            } else {
                places.pop_front();
            }
        }
        // Each unread file is read once, whichever content it turns out to hold.
        while let Some(path) = self.unread_by_size.get_mut(&size)?.pop() {
            if will_do(&path)
                && let Some((opened, found)) = open_digested(&path, size, hashing, control)
            {
                self.add(found, path);
                if found == digest {
                    return Some(opened);
                }
            }
        }
        None
    }
}

/// A name for each of these files below `top`, by inode number alone. No scan need have seen them, and
/// a folder that cannot be read only narrows the search.
pub(super) fn names_by_identity(
    top: &Path,
    wanted: &HashSet<Identity>,
    control: &Control,
) -> HashMap<Identity, PathBuf> {
    let mut found = HashMap::new();
    let mut folders = vec![top.to_owned()];
    while found.len() < wanted.len()
        && !control.is_stopped()
        && let Some(path) = folders.pop()
    {
        let Ok(folder) = Folder::open_to_list(&path) else {
            continue;
        };
        let Ok(stat) = folder.own_stat() else {
            continue;
        };
        let device = stat.identity.device;
        if !wanted.iter().any(|identity| identity.device == device) {
            continue;
        }
        let listed = folder.list(|name, inode, kind| {
            let identity = Identity { device, inode };
            if kind == Some(Kind::Folder) {
                folders.push(path.join(name_from_bytes(name)));
            } else if wanted.contains(&identity) {
                found.insert(identity, path.join(name_from_bytes(name)));
            }
        });
        listed.or_log("look for a file's other names");
    }
    found
}
