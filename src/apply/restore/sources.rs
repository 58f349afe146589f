//! Finding the bytes, or another name, of a file that is to be put back.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::locator::{Locator, names_by_identity};
use crate::apply::context::Context;
use crate::error::OrLog;
use crate::judge::lasts_by_path;
use crate::model::{Control, Digest, Identity, Operation, Skip, VaultAddress, common_folder};
use crate::platform::{Home, Opened};
use crate::store::journal::{Journal, Record, State};

pub(super) struct Sources<'a> {
    context: Context<'a>,
    home: &'a Home,
    /// One that is not where the run left it.
    vault: Option<&'a VaultAddress>,
    sizes: HashMap<Digest, u64>,
    /// Only made once a keeper turns out to be missing.
    locator: Option<Locator>,
    /// Only read once a moved file turns out to be missing or changed.
    later_moves: Option<LaterMoves>,
    /// For each file that had several names, one that is in place.
    names_in_place: HashMap<Identity, PathBuf>,
    /// For each keeper that the run itself saved, where it came from and may be again.
    origins: HashMap<PathBuf, PathBuf>,
}

impl<'a> Sources<'a> {
    /// `records` are all of the run's, with their paths as they are now.
    pub(crate) fn new(
        context: Context<'a>,
        records: &[Record],
        home: &'a Home,
        vault: Option<&'a VaultAddress>,
    ) -> Self {
        let mut names_in_place = names_outside(records, context.control);
        let mut sizes = HashMap::new();
        let mut origins = HashMap::new();
        for record in records {
            if let (Operation::Save, Some(destination)) = (record.operation, &record.destination) {
                origins.insert(destination.clone(), record.path.clone());
            }
            if record.before.links > 1 && matches!(record.state, State::Skipped | State::Undone) {
                names_in_place.insert(record.before.identity, record.path.clone());
            }
            if let Some(digest) = record.digest {
                sizes.insert(digest, record.size);
            }
        }
        Self {
            context,
            home,
            vault,
            sizes,
            locator: None,
            later_moves: None,
            names_in_place,
            origins,
        }
    }

    pub(crate) fn note_in_place(&mut self, record: &Record) {
        self.names_in_place
            .insert(record.before.identity, record.path.clone());
    }

    /// A file that is back is a source for the other copies of its content.
    pub(crate) fn note_back(&mut self, record: &Record) {
        if let Some((locator, digest)) = self.locator.as_mut().zip(record.digest) {
            locator.add(digest, record.path.clone());
        }
    }

    /// A name that was a hard link to this one, and has not changed since.
    pub(crate) fn other_name(&self, record: &Record) -> Option<Opened> {
        if record.before.links <= 1 {
            return None;
        }
        let twin = record
            .keeper
            .as_ref()
            .filter(|keeper| is_same_inode(record, keeper));
        let path = twin.or(self.names_in_place.get(&record.before.identity))?;
        // Its inode number may have gone to some other file since.
        let other = self.context.open_matching(record, path)?;
        (other.stat.modified == record.before.attributes.modified).then_some(other)
    }

    /// Any file with its exact bytes.
    pub(crate) fn copy(&mut self, record: &Record) -> Option<Opened> {
        let keeper = record.keeper.as_ref();
        let origin = keeper.and_then(|keeper| self.origins.get(keeper));
        for near in std::iter::once(&record.path).chain(keeper).chain(origin) {
            if let Some(found) = self.context.open_matching(record, near) {
                return Some(found);
            }
        }
        self.search(record, |_| true)
    }

    /// Another file with its exact bytes, in a place where that will stay.
    pub(crate) fn lasting_copy(&mut self, record: &Record) -> Option<Opened> {
        let home = self.home;
        self.search(record, |path| {
            let lasts = |found: Opened| lasts_by_path(path, &found.stat, &home.folder);
            path != record.path && Opened::regular(path).is_some_and(lasts)
        })
    }

    fn search(&mut self, record: &Record, will_do: impl Fn(&Path) -> bool) -> Option<Opened> {
        let Context {
            hashing, control, ..
        } = &self.context;
        let locator = self.locator.get_or_insert_with(|| {
            Locator::new(self.home, hashing.algorithm, &self.sizes, self.vault)
        });
        locator.open_where(will_do, record.digest?, record.size, hashing, control)
    }

    /// What to say of a moved file that is not at its destination.
    pub(crate) fn whereabouts(&mut self, destination: &Path) -> Skip {
        match self.later_moves().whither.get(destination) {
            Some(now) => Skip::MovedLater(now.clone()),
            None => Skip::Absent(destination.to_owned()),
        }
    }

    pub(crate) fn was_filled_later(&mut self, destination: &Path) -> bool {
        self.later_moves().destinations.contains(destination)
    }

    fn later_moves(&mut self) -> &LaterMoves {
        self.later_moves.get_or_insert_with(|| {
            let journal = Journal::if_any(self.home);
            let later = journal.and_then(|journal| {
                journal
                    .later_records(self.context.run)
                    .or_log("read the later runs")
            });
            let mut moves = LaterMoves::default();
            for record in later.unwrap_or_default() {
                moves.destinations.extend(record.destination.clone());
                if let Some(now) = record.destination.or(record.keeper) {
                    moves.whither.insert(record.path, now);
                }
            }
            moves
        })
    }
}

/// What later runs have done.
#[derive(Default)]
struct LaterMoves {
    whither: HashMap<PathBuf, PathBuf>,
    destinations: HashSet<PathBuf>,
}

/// Its device's number may have changed since.
pub(super) fn is_same_inode(record: &Record, path: &Path) -> bool {
    Opened::regular(path)
        .is_some_and(|opened| opened.stat.identity.inode == record.before.identity.inode)
}

/// Where a removed file lives on under a name that the run never saw, as far as the folders of the run
/// show.
fn names_outside(records: &[Record], control: &Control) -> HashMap<Identity, PathBuf> {
    let mut names_in_run = HashMap::<Identity, u64>::new();
    let mut parted = Vec::new();
    for record in records {
        let parts_names = matches!(
            record.operation,
            Operation::Delete | Operation::Hardlink | Operation::Symlink
        ) || record.freeing.has_gone();
        if parts_names && record.before.links > 1 && record.digest.is_some() {
            *names_in_run.entry(record.before.identity).or_default() += 1;
            parted.push(record);
        }
    }
    let mut wanted = HashSet::new();
    let mut folders = Vec::new();
    for record in parted {
        if names_in_run[&record.before.identity] < record.before.links {
            wanted.insert(record.before.identity);
        }
        folders.extend(record.path.parent());
        folders.extend(record.keeper.as_deref().and_then(Path::parent));
    }
    match common_folder(folders.into_iter()) {
        Some(top) => names_by_identity(top, &wanted, control),
        None => HashMap::new(),
    }
}
