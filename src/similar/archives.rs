//! Archives of which every file also exists unpacked, proven by digest.

use std::cmp::Reverse;
use std::io::{self, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashMap;

use super::members::{Archive, Member, Naming, Pass, apple_double, read_failure};
use super::unseen::{SkippedFolders, Spot, is_passed_over};
use crate::content::{self, Hashing};
use crate::model::litter::is_apple_double;
use crate::model::{
    ArchiveFault, Control, Digest, FileId, FileSet, Problem, Stamp, Stopped, Tree, common_folder,
};
use crate::plan::{Chooser, Seen, lasting};
use crate::platform::{Opened, Place};

/// How much of an archive is read on trust, while nothing shows where it may have been unpacked.
const MOST_BYTES_UNPLACED: u64 = 256 << 20;

#[derive(Clone, Debug)]
pub struct Unpacked {
    pub archive: FileId,
    pub stamp: Stamp,
    /// The deepest folder that holds all its files.
    pub folder: PathBuf,
    /// The deepest that holds more than half of them.
    pub main_folder: PathBuf,
    pub keepers: Arc<[Seen]>,
}

impl Unpacked {
    /// The folder to name in place of `folder`, if that is all of `home` or more and so tells little.
    pub(crate) fn mostly_in(&self, home: &Path) -> Option<&Path> {
        let tells_more = home.starts_with(&self.folder) && !home.starts_with(&self.main_folder);
        tells_more.then_some(&self.main_folder)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Archives {
    /// The largest first.
    pub unpacked: Vec<Unpacked>,
    /// Those that are encrypted, unreadable, damaged or past a limit, or hold more than their members.
    pub left_alone: Vec<Problem>,
}

/// Without any, nothing need be judged for `find`.
pub(crate) fn are_any_in(tree: &Tree) -> bool {
    tree.file_ids()
        .any(|file| Naming::of(tree.name_bytes(file)).is_some())
}

/// `gone` are files that have been removed since the walk.
pub fn find(chooser: &Chooser, gone: &FileSet, control: &Control) -> Result<Archives, Stopped> {
    let tree = chooser.tree();
    let is_free = |&file: &FileId| !gone.contains(file) && chooser.need(file).is_none();
    let mut archives: Vec<_> = tree
        .file_ids()
        .filter_map(|file| Some((file, Naming::of(tree.name_bytes(file))?)))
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
        chooser,
        tree,
        skipped: SkippedFolders::new(tree),
        by_size,
        things,
        control,
        read: HashMap::default(),
        by_digest: HashMap::default(),
        searched: HashMap::default(),
    };
    for (archive, naming) in archives {
        // A decoder that panics costs this one archive.
        let result = catch_unwind(AssertUnwindSafe(|| finder.check(archive, naming)))
            .unwrap_or_else(|_| Err(ArchiveFault::DecoderGaveUp.into()));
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

/// A member that is looked for beside the rest, once it is known where they are.
struct Deferred {
    path: PathBuf,
    size: u64,
    is_symlink: bool,
    is_mac_data: bool,
    digest: Digest,
}

/// What is known so far of where one archive's members are.
#[derive(Default)]
struct Matches {
    keepers: Vec<Seen>,
    deferred: Vec<Deferred>,
    /// Where the first member was found that the scan has listed.
    spot: Option<Spot>,
    /// Where the last one seems to be that is in a folder which the scan passed over.
    skipped_spot: Option<Spot>,
    bytes_unplaced: u64,
}

fn may_be_mac_data(member: &Member) -> bool {
    let name = member.path.file_name().unwrap_or_default();
    is_apple_double(name.as_encoded_bytes()) && !member.is_symlink
}

/// No file is read twice, however many members have its size.
struct Finder<'a> {
    chooser: &'a Chooser,
    tree: &'a Tree,
    skipped: SkippedFolders<'a>,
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

    fn check(&mut self, archive: FileId, naming: Naming) -> io::Result<Option<Unpacked>> {
        let Some(opened) = Opened::regular(&self.tree.path(archive)) else {
            return Ok(None);
        };
        let Some(members) = Archive::open(&opened.file, opened.stat.size, naming, self.control)?
        else {
            return Ok(None);
        };
        let mut matches = Matches::default();
        if !self.could_match(&members, archive, &mut matches)? {
            return Ok(None);
        }
        let mut match_member = |member: Member| self.match_member(member, archive, &mut matches);
        if !members.visit(Pass::EveryByte, &mut match_member)? || !opened.is_unchanged() {
            return Ok(None);
        }
        // An archive of nothing that a scan lists is as likely a backup of settings or of a library.
        let Some(spot) = matches.spot else {
            return Ok(None);
        };
        let mut keepers = matches.keepers;
        // Mac data is worth telling of only if all else is unpacked.
        matches.deferred.sort_by_key(|member| member.is_mac_data);
        for member in matches.deferred {
            let seen = spot.place_of(&member.path).and_then(|path| {
                if member.is_symlink {
                    seen_link(&path, member.digest)
                } else {
                    self.seen_with(&path, member.size, member.digest)
                }
            });
            match seen {
                Some(seen) => keepers.push(seen),
                None if member.is_mac_data => return Err(ArchiveFault::MacData(member.path).into()),
                None => return Ok(None),
            }
        }
        if self.leans_on_a_thing(&keepers) {
            return Ok(None);
        }
        let folder = common_folder(keepers.iter().filter_map(|keeper| keeper.path.parent()))
            .unwrap_or(&spot.outside)
            .to_owned();
        Ok(Some(Unpacked {
            archive,
            stamp: opened.stat.stamp(),
            main_folder: main_folder(&keepers).unwrap_or(&folder).to_owned(),
            folder,
            keepers: keepers.into(),
        }))
    }

    /// Goes by the list of members alone, where there is one.
    fn could_match(
        &self,
        members: &Archive,
        archive: FileId,
        matches: &mut Matches,
    ) -> io::Result<bool> {
        let mut has_list = false;
        let mut any_is_listed = false;
        let all_could = members.visit(Pass::Headers, &mut |member| {
            let is_listed = self.may_be_listed(&member);
            has_list = true;
            any_is_listed |= is_listed;
            Ok(is_listed
                || is_passed_over(&member)
                || self.may_be_in_skipped(&member, archive, matches))
        })?;
        Ok(all_could && (any_is_listed || !has_list))
    }

    fn may_be_listed(&self, member: &Member) -> bool {
        !is_passed_over(member) && !self.of_size(member.size).is_empty()
    }

    /// Says whether the archive may still be unpacked. No member is read that plainly is not.
    fn match_member(
        &mut self,
        mut member: Member,
        archive: FileId,
        matches: &mut Matches,
    ) -> io::Result<bool> {
        let is_listed = self.may_be_listed(&member);
        let mut start = Vec::new();
        if may_be_mac_data(&member) {
            let mut content = member.content.take(apple_double::MOST_BYTES);
            content.read_to_end(&mut start).map_err(read_failure)?;
            if start.len() as u64 == member.size && apple_double::holds_only_labels(&start) {
                return Ok(true);
            }
        }
        let is_mac_data = apple_double::is_one(&start);
        if !is_listed && !is_mac_data && !self.may_be_unlisted(&member, archive, matches) {
            return Ok(false);
        }
        let digest = self.digest_member(&start, &mut member)?;
        if is_listed {
            let beside = matches.spot.as_ref().and_then(|spot| {
                self.seen_with(&spot.place_of(&member.path)?, member.size, digest)
            });
            if let Some(keeper) = beside.or_else(|| self.search(&member, digest)) {
                matches
                    .spot
                    .get_or_insert_with(|| Spot::of(&member.path, &keeper.path));
                matches.keepers.push(keeper);
                return Ok(true);
            }
            if !self.may_be_in_skipped(&member, archive, matches) {
                return Ok(false);
            }
        }
        matches.deferred.push(Deferred {
            path: member.path,
            size: member.size,
            is_symlink: member.is_symlink,
            is_mac_data,
            digest,
        });
        Ok(true)
    }

    /// Whether a member that the scan has not listed may be unpacked all the same.
    fn may_be_unlisted(&self, member: &Member, archive: FileId, matches: &mut Matches) -> bool {
        if !is_passed_over(member) {
            return self.may_be_in_skipped(member, archive, matches);
        }
        if let Some(spot) = &matches.spot {
            return spot.may_hold(member);
        }
        matches.bytes_unplaced = matches.bytes_unplaced.saturating_add(member.size);
        matches.bytes_unplaced <= MOST_BYTES_UNPLACED
            || self.may_be_in_skipped(member, archive, matches)
    }

    fn may_be_in_skipped(&self, member: &Member, archive: FileId, matches: &mut Matches) -> bool {
        if matches
            .skipped_spot
            .as_ref()
            .is_some_and(|spot| spot.may_hold(member))
        {
            return true;
        }
        match self.skipped.locate(member, archive) {
            Some((dir, spot)) if lasting::folder_lasts(self.chooser, dir) => {
                matches.skipped_spot = Some(spot);
                true
            }
            _ => false,
        }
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

    /// `start` is what has been read of it already.
    fn digest_member(&self, start: &[u8], member: &mut Member) -> io::Result<Digest> {
        let mut hasher = blake3::Hasher::new();
        // One byte more than it claims shows a member that lies about its size.
        let mut content = start.chain(&mut *member.content).take(member.size + 1);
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

fn main_folder(keepers: &[Seen]) -> Option<&Path> {
    let mut folders: Vec<&Path> = keepers.iter().filter_map(|it| it.path.parent()).collect();
    folders.sort_unstable();
    // What a folder holds is one stretch of these, so a majority takes in the middle one.
    let holds_most = |above: &&Path| {
        folders.iter().filter(|it| it.starts_with(above)).count() * 2 > folders.len()
    };
    folders.get(folders.len() / 2)?.ancestors().find(holds_most)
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
