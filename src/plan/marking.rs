//! Marking many files at once. Every way of doing it leaves a copy in each group and respects the holds.

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::{Chooser, Hold, names};
use crate::model::{
    Digest, DirId, FileId, FileSet, Group, Matching, Replica, Role, Zone, companions,
};

impl Matching {
    /// What is left of a group, which may fall into one for each chosen folder.
    pub fn narrow(self, chooser: &Chooser, group: &Group) -> Vec<Group> {
        let mut roots: Vec<_> = group
            .files()
            .iter()
            .map(|&file| chooser.root_of(file))
            .collect();
        roots.sort_unstable();
        roots.dedup();
        match self {
            Self::Across if roots.len() == 1 => Vec::new(),
            Self::Anywhere | Self::Across => vec![group.clone()],
            Self::Within => {
                let part =
                    |root| group.retaining(chooser.tree(), |file| chooser.root_of(file) == root);
                roots.into_iter().filter_map(part).collect()
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    /// All but the copy that the keep rules choose.
    Extras,
    /// The copies elsewhere of what is in this folder.
    CopiesOf(DirId),
    /// What is in this folder and has a copy; of files that are only here, one stays.
    Inside(DirId),
    /// What is in the first folder and has a copy in the second.
    InFavourOf { goes: DirId, stays: DirId },
    /// The "(1)" copies directly in this folder.
    Numbered(DirId),
}

impl Marking {
    /// Adds to `marks`, and unmarks whatever has to stay for that.
    pub fn apply<'a>(
        self,
        chooser: &'a Chooser,
        matching: Matching,
        groups: impl IntoIterator<Item = &'a Group>,
        marks: &mut FileSet,
    ) {
        let groups: Vec<&Group> = groups.into_iter().collect();
        let databases = chooser.databases();
        let decide = |groups: &[&'a Group]| {
            let mut changes = Changes::default();
            for group in groups {
                // A database with a log and one without do not stand in for each other.
                let (parts, whole): (Vec<_>, Vec<_>) = group
                    .replicas(chooser.tree())
                    .partition(|&replica| databases.has(replica));
                self.decide(chooser, matching, &whole, marks, &mut changes);
                self.decide(chooser, matching, &parts, marks, &mut changes);
                for part in parts {
                    changes.digests.push((part, group.digest));
                }
            }
            changes
        };
        let mut companions = Vec::new();
        let mut parts = HashSet::default();
        let mut digests = Vec::new();
        for changes in groups.par_chunks(4096).map(decide).collect::<Vec<_>>() {
            marks.set(&changes.stay, false);
            marks.set(&changes.go, true);
            companions.extend(changes.companions);
            parts.extend(changes.parts);
            digests.extend(changes.digests);
        }
        mark_whole_sets(chooser, &companions, marks);
        let spare = databases.spare(
            chooser,
            &digests,
            |file| parts.contains(&file),
            |file| marks.contains(file),
        );
        for (file, _) in spare {
            marks.set(&[file], true);
        }
    }

    fn decide<'a>(
        self,
        chooser: &'a Chooser,
        matching: Matching,
        all: &[Replica<'a>],
        marks: &FileSet,
        changes: &mut Changes<'a>,
    ) {
        let tree = chooser.tree();
        let is_in =
            |dir, replica: &Replica| replica.names().iter().any(|&name| tree.holds(dir, name));
        let is_target = |replica: &Replica| match self {
            Self::Extras => true,
            Self::CopiesOf(dir) => !is_in(dir, replica),
            Self::Inside(dir) | Self::InFavourOf { goes: dir, .. } => {
                replica.names().iter().all(|&name| tree.holds(dir, name))
            }
            Self::Numbered(dir) => replica.names().iter().all(|&name| {
                tree.dir_of(name) == dir && names::is_copy_name(tree.name_bytes(name))
            }),
        };
        let replicas = || all.iter().copied();
        let (keeper, kept_folder) = match self {
            _ if !all.iter().any(is_target) => return,
            Self::Extras => (chooser.keeper(replicas()), None),
            Self::CopiesOf(dir) | Self::InFavourOf { stays: dir, .. } => (
                chooser.keeper(replicas().filter(|it| is_in(dir, it))),
                Some(dir),
            ),
            Self::Inside(_) | Self::Numbered(_) => {
                let lasting = || {
                    replicas().filter(|it| !is_target(it) && tree.zone(it.first()) < Zone::AppData)
                };
                let unmarked = chooser.keeper(lasting().filter(|it| !marks.contains(it.first())));
                (
                    unmarked
                        .or_else(|| chooser.keeper(lasting()))
                        .or_else(|| chooser.keeper(replicas())),
                    None,
                )
            }
        };
        let Some((keeper, _)) = keeper else { return };
        for replica in replicas() {
            let is_near_keeper =
                || chooser.root_of(replica.first()) == chooser.root_of(keeper.first());
            if replica == keeper || kept_folder.is_some_and(|dir| is_in(dir, &replica)) {
                changes.stay.extend(replica.names());
            } else if is_target(&replica) && !(matching == Matching::Across && is_near_keeper()) {
                match chooser.guards().hold(tree, replica) {
                    None | Some(Hold::Companion) if chooser.databases().has(replica) => {
                        changes.parts.extend(replica.names());
                    }
                    None => changes.go.extend(replica.names()),
                    Some(Hold::Companion) => changes.companions.push((replica, keeper.first())),
                    Some(_) => {}
                }
            }
        }
    }
}

#[derive(Default)]
struct Changes<'a> {
    go: Vec<FileId>,
    stay: Vec<FileId>,
    /// Each with its keeper.
    companions: Vec<(Replica<'a>, FileId)>,
    /// Parts of databases that would go if they stood alone.
    parts: Vec<FileId>,
    /// Of all parts of databases.
    digests: Vec<(Replica<'a>, Digest)>,
}

/// A photo and its sidecar go only together, and only if their keepers are a set too.
fn mark_whole_sets(chooser: &Chooser, wanted: &[(Replica, FileId)], marks: &mut FileSet) {
    let tree = chooser.tree();
    let set_of = |file: FileId| {
        (
            tree.dir_of(file),
            companions::set_name(tree.name_bytes(file)),
        )
    };
    let mut sets = HashMap::<_, Vec<&(Replica, FileId)>>::default();
    for member in wanted
        .iter()
        .filter(|(replica, _)| replica.names().len() == 1)
    {
        sets.entry(set_of(member.0.first()))
            .or_default()
            .push(member);
    }
    let mut dirs: Vec<DirId> = sets.keys().map(|&(dir, _)| dir).collect();
    dirs.sort_unstable();
    dirs.dedup();
    let mut set_sizes = HashMap::<_, usize>::default();
    for file in dirs
        .iter()
        .flat_map(|&dir| tree.dir(dir).file_ids())
        .filter(|&file| tree.file(file).role == Role::Accompanied)
        .filter(|&file| chooser.databases().of(file).is_none())
    {
        *set_sizes.entry(set_of(file)).or_default() += 1;
    }
    for (set, members) in sets {
        // A lone member means that its companion was filtered out of the scan, and so would stay behind.
        let is_whole = members.len() > 1 && members.len() == set_sizes[&set];
        if is_whole
            && members
                .iter()
                .all(|(_, keeper)| set_of(*keeper) == set_of(members[0].1))
        {
            members
                .iter()
                .for_each(|(replica, _)| marks.set(replica.names(), true));
        }
    }
}
