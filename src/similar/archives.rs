//! Archives of which every file also exists unpacked, proven by digest.

use std::cmp::Reverse;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use foldhash::HashMap;

use super::members::{Member, Packing, Pass, read_failure};
use crate::content::{self, Hashing};
use crate::model::litter::is_named_as_litter;
use crate::model::{
    ArchiveFault, Control, Digest, FileId, FileSet, Problem, Stamp, Stopped, Tree, common_folder,
};
use crate::plan::{Chooser, Seen, lasting};
use crate::platform::{Opened, Place};

#[derive(Clone, Debug)]
pub struct Unpacked {
    pub archive: FileId,
    pub stamp: Stamp,
    /// The deepest folder that holds all its files.
    pub folder: PathBuf,
    pub keepers: Arc<[Seen]>,
}

#[derive(Clone, Debug, Default)]
pub struct Archives {
    /// The largest first.
    pub unpacked: Vec<Unpacked>,
    /// Those that are encrypted, damaged or implausible, or hold more than their members.
    pub left_alone: Vec<Problem>,
}

/// `gone` are files that have been removed since the walk.
pub fn find(chooser: &Chooser, gone: &FileSet, control: &Control) -> Result<Archives, Stopped> {
    let tree = chooser.tree();
    let is_free = |&file: &FileId| !gone.contains(file) && chooser.need(file).is_none();
    let mut archives: Vec<_> = tree
        .file_ids()
        .filter_map(|file| Some((file, Packing::of(tree.name_bytes(file))?)))
        .filter(|it| is_free(&it.0))
        .collect();
    let mut found = Archives::default();
    if archives.is_empty() {
        return Ok(found);
    }
    archives.sort_by_key(|&(file, _)| Reverse(tree.file(file).size));
    let (is_in_thing, things) = lasting_things(chooser);
    let stays = |&file: &FileId| {
        !gone.contains(file)
            && (is_in_thing[tree.dir_of(file).index()] || lasting::lasts(chooser, file))
    };
    let mut by_size: Vec<FileId> = tree.file_ids().filter(stays).collect();
    by_size.sort_by_cached_key(|&file| {
        (
            tree.file(file).size,
            chooser.folder_preference(tree.dir_of(file)),
        )
    });
    let mut finder = Finder {
        tree,
        by_size,
        things,
        control,
        read: HashMap::default(),
        by_digest: HashMap::default(),
        searched: HashMap::default(),
    };
    for (archive, packing) in archives {
        let result = finder.check(archive, packing);
        control.check()?;
        match result {
            Ok(unpacked) => found.unpacked.extend(unpacked),
            Err(error) => found
                .left_alone
                .push(Problem::new(tree.path(archive), &error)),
        }
    }
    Ok(found)
}

/// For each folder, whether it is in a working thing that lies in a lasting place. Also those of the
/// things that the user did not name, with how many files each has.
fn lasting_things(chooser: &Chooser) -> (Vec<bool>, HashMap<PathBuf, usize>) {
    let tree = chooser.tree();
    let mut things = HashMap::default();
    let is_in_thing = tree.inherit(|dir, above| {
        if above == Some(&true) {
            return true;
        }
        let begins = lasting::is_whole_thing(chooser, dir) && lasting::folder_lasts(chooser, dir);
        if begins && !chooser.roots().contains(&dir) {
            things.insert(tree.dir_path(dir), tree.file_range(dir).len());
        }
        begins
    });
    (is_in_thing, things)
}

/// A scan passes over these by default, so they are looked for beside the rest rather than by size.
fn is_unlisted(member: &Member) -> bool {
    let is_skipped = |part: &std::ffi::OsStr| {
        part != "."
            && (part.as_encoded_bytes().starts_with(b".")
                || part == "node_modules"
                || part == "__pycache__"
                || is_named_as_litter(part.as_encoded_bytes()))
    };
    member.size == 0 || member.is_symlink || member.path.iter().any(is_skipped)
}

/// The start of a member's path, and the folder that it was unpacked to.
struct Spot(PathBuf, PathBuf);

impl Spot {
    fn of(member: &Path, unpacked: &Path) -> Self {
        let shared = member
            .components()
            .rev()
            .zip(unpacked.components().rev())
            .take_while(|(a, b)| a == b)
            .count()
            .max(1);
        let [inside, outside] = [member, unpacked].map(|path| {
            path.ancestors()
                .nth(shared)
                .unwrap_or(Path::new(""))
                .to_owned()
        });
        Self(inside, outside)
    }

    fn place_of(&self, member: &Path) -> Option<PathBuf> {
        let rest = member.strip_prefix(&self.0).ok()?;
        rest.components()
            .all(|part| matches!(part, Component::Normal(_)))
            .then(|| self.1.join(rest))
    }
}

/// No file is read twice, however many members have its size.
struct Finder<'a> {
    tree: &'a Tree,
    by_size: Vec<FileId>,
    /// The working things in lasting places, with how many files each has.
    things: HashMap<PathBuf, usize>,
    control: &'a Control,
    read: HashMap<PathBuf, Option<(Digest, Stamp)>>,
    by_digest: HashMap<Digest, Seen>,
    /// For each size, how many of its files have been read in the search for some member.
    searched: HashMap<u64, usize>,
}

impl Finder<'_> {
    fn of_size(&self, size: u64) -> &[FileId] {
        let from = self
            .by_size
            .partition_point(|&file| self.tree.file(file).size < size);
        &self.by_size[from..from
            + self.by_size[from..].partition_point(|&file| self.tree.file(file).size == size)]
    }

    fn check(&mut self, archive: FileId, packing: Packing) -> io::Result<Option<Unpacked>> {
        let Some(opened) = Opened::regular(&self.tree.path(archive)) else {
            return Ok(None);
        };
        let visit = |pass, visit: &mut dyn FnMut(Member) -> io::Result<bool>| {
            packing.visit(&opened.file, opened.stat.size, pass, visit)
        };
        let mut could_match =
            |member: Member| Ok(is_unlisted(&member) || !self.of_size(member.size).is_empty());
        if !visit(Pass::Headers, &mut could_match)? {
            return Ok(None);
        }
        let (mut keepers, mut unlisted, mut spot) = (Vec::new(), Vec::new(), None::<Spot>);
        let mut match_member = |mut member: Member| {
            if !is_unlisted(&member) && self.of_size(member.size).is_empty() {
                return Ok(false);
            }
            let digest = self.digest_member(&mut member)?;
            if is_unlisted(&member) {
                unlisted.push((member.path, member.size, member.is_symlink, digest));
                return Ok(true);
            }
            let beside = spot.as_ref().and_then(|spot| {
                self.seen_with(&spot.place_of(&member.path)?, member.size, digest)
            });
            let Some(keeper) = beside.or_else(|| self.search(&member, digest)) else {
                return Ok(false);
            };
            spot.get_or_insert_with(|| Spot::of(&member.path, &keeper.path));
            keepers.push(keeper);
            Ok(true)
        };
        if !visit(Pass::EveryByte, &mut match_member)? || !opened.is_unchanged() {
            return Ok(None);
        }
        let Some(spot) = spot else { return Ok(None) };
        for (member, size, is_symlink, digest) in unlisted {
            let seen = spot.place_of(&member).and_then(|path| {
                if is_symlink {
                    seen_link(&path, digest)
                } else {
                    self.seen_with(&path, size, digest)
                }
            });
            let Some(seen) = seen else { return Ok(None) };
            keepers.push(seen);
        }
        if self.leans_on_a_thing(&keepers) {
            return Ok(None);
        }
        let folder = common_folder(keepers.iter().filter_map(|keeper| keeper.path.parent()))
            .unwrap_or(&spot.1)
            .to_owned();
        Ok(Some(Unpacked {
            archive,
            stamp: opened.stat.stamp(),
            folder,
            keepers: keepers.into(),
        }))
    }

    /// A program stands in for the archive that it came from, but not for one of photos that it
    /// happens to use too.
    fn leans_on_a_thing(&self, keepers: &[Seen]) -> bool {
        let mut shares = HashMap::<&Path, usize>::default();
        for keeper in keepers {
            if let Some(thing) = keeper
                .path
                .ancestors()
                .find(|it| self.things.contains_key(*it))
            {
                *shares.entry(thing).or_default() += 1;
            }
        }
        shares
            .iter()
            .any(|(thing, share)| share * 2 <= self.things[*thing])
    }

    fn digest_member(&self, member: &mut Member) -> io::Result<Digest> {
        // One byte more than it claims shows a member that lies about its size.
        let (mut hasher, mut content) =
            (blake3::Hasher::new(), member.content.take(member.size + 1));
        while io::copy(&mut content.by_ref().take(1 << 20), &mut hasher).map_err(read_failure)? > 0
        {
            self.control.check()?;
        }
        if hasher.count() == member.size {
            Ok(Digest(hasher.finalize().into()))
        } else {
            Err(ArchiveFault::WrongSize.into())
        }
    }

    fn seen_with(&mut self, path: &Path, size: u64, digest: Digest) -> Option<Seen> {
        if !self.read.contains_key(path) {
            let opened = Opened::regular(path).filter(|opened| opened.stat.size == size)?;
            let found = content::digest(&opened.file, size, &Hashing::default(), self.control)
                .ok()
                .filter(|_| opened.is_unchanged());
            self.read.insert(
                path.to_owned(),
                found.map(|found| (found, opened.stat.stamp())),
            );
        }
        self.read[path]
            .filter(|(found, _)| *found == digest)
            .map(|(_, stamp)| Seen {
                path: path.to_owned(),
                stamp,
            })
    }

    /// A file of the same name is tried first.
    fn search(&mut self, member: &Member, digest: Digest) -> Option<Seen> {
        const MOST_TRIED_BY_NAME: usize = 2000;
        let (tree, name) = (self.tree, member.path.file_name()?.as_encoded_bytes());
        let named: Vec<_> = self
            .of_size(member.size)
            .iter()
            .take(MOST_TRIED_BY_NAME)
            .filter(|&&file| tree.name_bytes(file) == name)
            .map(|&file| tree.path(file))
            .collect();
        let mut found = named
            .iter()
            .find_map(|path| self.seen_with(path, member.size, digest))
            .or_else(|| self.by_digest.get(&digest).cloned());
        while found.is_none() && !self.control.is_stopped() {
            let tried = self.searched.entry(member.size).or_default();
            *tried += 1;
            let at = *tried - 1;
            let path = tree.path(*self.of_size(member.size).get(at)?);
            found = self.seen_with(&path, member.size, digest);
            // Only these are known to last. What was read beside another member may be hidden.
            if let Some(&Some((digest, stamp))) = self.read.get(&path) {
                self.by_digest.entry(digest).or_insert(Seen { path, stamp });
            }
        }
        found
    }
}

fn seen_link(path: &Path, text_digest: Digest) -> Option<Seen> {
    let place = Place::at(path).ok()?;
    let (stamp, text) = (place.stat().ok()?.stamp(), place.read_link().ok()?);
    (Hashing::default().digest_of(text.as_os_str().as_encoded_bytes()) == text_digest).then(|| {
        Seen {
            path: path.to_owned(),
            stamp,
        }
    })
}
