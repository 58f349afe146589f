//! Files that go only together: a photo and its sidecar, a database and its log, an album and its cover.

use foldhash::{HashMap, HashSet};

use super::Chooser;
use super::spare_databases::spare_databases;
use crate::judge::{Need, Ruling, Verdict};
use crate::model::{Digest, DirId, FileId, FileKind, FileSet, Replica, Role, companions};

/// A file that would be spare if it stood alone.
pub(super) struct Member {
    pub ruling: Ruling,
    pub bond: Need,
    /// A file with a second name may be part of a second set.
    pub is_only_name: bool,
}

/// Gives each whole set the most cautious verdict of its members. The members of any other are needed.
pub(super) fn settle(
    chooser: &Chooser,
    members: Vec<Member>,
    digests: &[(Replica, Digest)],
    others: &[Ruling],
    marks: &FileSet,
) -> Vec<Ruling> {
    let mut settled = Vec::new();
    let mut parts = Vec::new();
    let mut companions = Vec::new();
    let mut covers = Vec::new();
    for member in members {
        if !member.is_only_name {
            settled.push(Ruling {
                verdict: Verdict::Needed(member.bond),
                ..member.ruling
            });
        } else if chooser.databases().of(member.ruling.file).is_some() {
            parts.push(member.ruling);
        } else if member.bond == Need::Cover {
            covers.push(member.ruling);
        } else {
            companions.push(member.ruling);
        }
    }
    settled.extend(settle_databases(chooser, parts, digests, marks));
    settled.extend(settle_companions(chooser, companions));
    let covers = settle_covers(chooser, covers, others.iter().chain(&settled));
    settled.extend(covers);
    settled
}

fn as_one(set: &mut [Ruling], is_whole: bool) {
    let most_cautious = set
        .iter()
        .map(|ruling| ruling.verdict)
        .reduce(Verdict::more_cautious);
    let verdict = most_cautious
        .filter(|_| is_whole)
        .unwrap_or(Verdict::Needed(Need::Companions));
    for ruling in set {
        ruling.verdict = verdict;
    }
}

fn settle_databases(
    chooser: &Chooser,
    mut parts: Vec<Ruling>,
    digests: &[(Replica, Digest)],
    marks: &FileSet,
) -> Vec<Ruling> {
    let databases = chooser.databases();
    let wanted: HashSet<FileId> = parts.iter().map(|ruling| ruling.file).collect();
    let spare = spare_databases(
        chooser,
        digests,
        |file| wanted.contains(&file),
        |file| marks.contains(file),
    );
    let spare: HashSet<FileId> = spare.into_iter().map(|(file, _)| file).collect();
    let main = |ruling: &Ruling| databases.turn(ruling.file).0;
    parts.sort_by_key(main);
    for database in parts.chunk_by_mut(|a, b| main(a) == main(b)) {
        as_one(database, spare.contains(&database[0].file));
    }
    parts
}

/// A photo and its sidecar go only if their keepers are a set too.
fn settle_companions(chooser: &Chooser, rulings: Vec<Ruling>) -> Vec<Ruling> {
    let tree = chooser.tree();
    let set_of = |file: FileId| {
        (
            tree.dir_of(file),
            companions::set_name(tree.name_bytes(file)),
        )
    };
    let mut sets = HashMap::<_, Vec<Ruling>>::default();
    for ruling in rulings {
        sets.entry(set_of(ruling.file)).or_default().push(ruling);
    }
    let dirs: HashSet<DirId> = sets.keys().map(|(dir, _)| *dir).collect();
    let mut set_sizes = HashMap::<_, usize>::default();
    for file in dirs.into_iter().flat_map(|dir| tree.dir(dir).file_ids()) {
        if tree.file(file).role == Role::Accompanied && chooser.databases().of(file).is_none() {
            *set_sizes.entry(set_of(file)).or_default() += 1;
        }
    }
    let mut settled = Vec::new();
    for (set, mut members) in sets {
        // A lone member means that its companion was filtered out of the scan, and so would stay behind.
        let is_whole = members.len() > 1 && Some(&members.len()) == set_sizes.get(&set);
        let kept_set = set_of(members[0].keeper);
        let has_whole_keeper = kept_set != set
            && members
                .iter()
                .all(|member| set_of(member.keeper) == kept_set);
        as_one(&mut members, is_whole && has_whole_keeper);
        settled.append(&mut members);
    }
    settled
}

/// A cover is no more spare than the least spare of its album's songs.
fn settle_covers<'a>(
    chooser: &Chooser,
    mut covers: Vec<Ruling>,
    others: impl Iterator<Item = &'a Ruling>,
) -> Vec<Ruling> {
    let tree = chooser.tree();
    if covers.is_empty() {
        return covers;
    }
    let albums: HashSet<DirId> = covers.iter().map(|cover| tree.dir_of(cover.file)).collect();
    let in_albums = others.filter(|ruling| albums.contains(&tree.dir_of(ruling.file)));
    let verdicts: HashMap<FileId, Verdict> = in_albums
        .map(|ruling| (ruling.file, ruling.verdict))
        .collect();
    let mut of_songs = HashMap::default();
    for album in albums {
        let songs = tree
            .dir(album)
            .file_ids()
            .filter(|&file| FileKind::of(tree.name_bytes(file)) == FileKind::Audio);
        let stays = Verdict::Needed(Need::Cover);
        let verdict = songs
            .map(|song| verdicts.get(&song).copied().unwrap_or(stays))
            .reduce(Verdict::more_cautious);
        of_songs.insert(
            album,
            verdict
                .filter(|verdict| !verdict.is_needed())
                .unwrap_or(stays),
        );
    }
    for cover in &mut covers {
        cover.verdict = cover
            .verdict
            .more_cautious(of_songs[&tree.dir_of(cover.file)]);
    }
    covers
}
