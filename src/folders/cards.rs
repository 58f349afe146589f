//! Turning thousands of verdicts into a few cards. No file is on two of them, so they add up.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Analysis, FolderOverlap, Rulings};
use crate::judge::{Leftover, Need, Thing, Verdict};
use crate::model::{DirId, FileId, FileSet, Tally, Zone};
use crate::plan::{Marking, Matching, Ruling};
use crate::platform;

/// In one section.
const MOST_CARDS: usize = 40;

/// Files that one button deals with. The marking is asked again at the click, so that an offer
/// never outlives a change of the ticks.
#[derive(Clone, Debug)]
pub struct Offer {
    pub marking: Marking,
    /// The largest first.
    pub files: Arc<[FileId]>,
    pub tally: Tally,
    /// Folders that it leaves empty go too.
    pub removes_emptied: bool,
}

/// What one card adds to the space that there is to get back.
#[derive(Clone, Debug)]
pub struct Copies {
    /// The largest first.
    pub files: Arc<[FileId]>,
    pub tally: Tally,
}

impl Offer {
    fn copies(&self) -> Copies {
        Copies {
            files: self.files.clone(),
            tally: self.tally,
        }
    }
}

/// What gives some leftovers away, and in which folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    CopyNames(DirId),
    PassingThrough(DirId),
    Backup(DirId),
    Dump(DirId),
    FolderCopy {
        folder: DirId,
        of: DirId,
    },
    MovedExtras,
    Overruled(DirId),
    /// All that are too small for a card of their own.
    Various,
}

/// The leftovers that one kind of evidence gives away.
#[derive(Clone, Debug)]
pub struct Leftovers {
    pub evidence: Evidence,
    pub offer: Offer,
}

#[derive(Clone, Debug)]
pub struct Backup {
    pub overlap: FolderOverlap,
    /// All its copies that are not needed.
    pub copies: Copies,
    /// Those of them that go with the one click.
    pub leftovers: Offer,
}

/// A working thing that is a copy of another, and can go only as a whole.
#[derive(Clone, Debug)]
pub struct WholeCopy {
    pub thing: Thing,
    pub overlap: FolderOverlap,
    pub copies: Copies,
}

/// Two folders in which the same files are filed.
#[derive(Clone, Debug)]
pub struct Pair {
    /// The one that the keep rules would take from comes first.
    pub dirs: [DirId; 2],
    /// For each that may give way to the other, what it would lose. The first folder always may.
    pub ways: Vec<(DirId, Offer)>,
}

/// A folder whose copies are needed where they are.
#[derive(Clone, Debug)]
pub struct LeftAlone {
    pub dir: DirId,
    /// That of its largest copy.
    pub need: Need,
    /// To share their space.
    pub offer: Offer,
    pub can_clone: bool,
}

/// The largest first in each list.
#[derive(Clone, Debug, Default)]
pub struct Cards {
    /// With those of the backups, they are the one click.
    pub leftovers: Vec<Leftovers>,
    pub backups: Vec<Backup>,
    pub whole_copies: Vec<WholeCopy>,
    pub pairs: Vec<Pair>,
    /// The copies that are filed twice, and in no pair.
    pub filed_twice: Option<Copies>,
    pub left_alone: Vec<LeftAlone>,
    /// All that are on a card.
    pub files: FileSet,
}

impl Cards {
    /// What each card promises. Those that are left alone promise nothing.
    pub(crate) fn promises(&self) -> impl Iterator<Item = Copies> {
        let leftovers = self.leftovers.iter().map(|it| it.offer.copies());
        leftovers
            .chain(self.backups.iter().map(|it| it.copies.clone()))
            .chain(self.whole_copies.iter().map(|it| it.copies.clone()))
            .chain(self.pairs.iter().map(|it| it.ways[0].1.copies()))
            .chain(self.filed_twice.clone())
    }
}

/// The rulings on files that no card has taken yet.
fn open<'a>(rulings: &'a Rulings, taken: &FileSet) -> impl Iterator<Item = &'a Ruling> {
    rulings.all().iter().filter(|it| !taken.contains(it.file))
}

impl Analysis<'_> {
    /// Each kind of card takes its files from those that the earlier kinds have left.
    pub(super) fn cards(&self, rulings: &Rulings, matching: Matching, marks: &FileSet) -> Cards {
        let mut taken = FileSet::default();
        Cards {
            backups: self.backups(rulings, &mut taken),
            leftovers: self.leftovers(rulings, &mut taken),
            whole_copies: self.whole_copies(&mut taken),
            pairs: self.pairs(rulings, matching, marks, &mut taken),
            filed_twice: self.filed_twice(rulings, &mut taken),
            left_alone: self.left_alone(rulings, &mut taken),
            files: taken,
        }
    }

    fn copies(&self, mut files: Vec<FileId>) -> Copies {
        files.sort_by_cached_key(|&file| (Reverse(self.frees[file.index()]), file));
        Copies {
            tally: self.tally(&files),
            files: files.into(),
        }
    }

    fn offer(&self, marking: Marking, files: Vec<FileId>) -> Offer {
        let Copies { files, tally } = self.copies(files);
        Offer {
            marking,
            files,
            tally,
            removes_emptied: matches!(marking, Marking::InFavourOf { .. }),
        }
    }

    fn tally(&self, files: &[FileId]) -> Tally {
        files
            .iter()
            .map(|&file| Tally::file(self.frees[file.index()]))
            .sum()
    }

    fn largest_first<K>(&self, heaps: BTreeMap<K, Vec<FileId>>) -> Vec<(K, Vec<FileId>)> {
        let mut heaps: Vec<_> = heaps.into_iter().collect();
        heaps.sort_by_cached_key(|(_, files)| Reverse(self.tally(files).bytes));
        heaps
    }

    fn leftovers(&self, rulings: &Rulings, taken: &mut FileSet) -> Vec<Leftovers> {
        let mut heaps = BTreeMap::<Evidence, Vec<FileId>>::new();
        for ruling in open(rulings, taken) {
            let Verdict::Leftover(leftover) = ruling.verdict else {
                continue;
            };
            let dir = self.tree.dir_of(ruling.file);
            let evidence = match leftover {
                Leftover::CopyName => Evidence::CopyNames(dir),
                Leftover::PassingThrough(place) => Evidence::PassingThrough(place),
                Leftover::Backup(place) => Evidence::Backup(place),
                Leftover::Dump(place) => Evidence::Dump(place),
                Leftover::FolderCopy { folder, of } => Evidence::FolderCopy { folder, of },
                Leftover::MovedExtra => Evidence::MovedExtras,
                Leftover::Overruled(place) => Evidence::Overruled(place),
            };
            heaps.entry(evidence).or_default().push(ruling.file);
        }
        let mut heaps = self.largest_first(heaps);
        if heaps.len() > MOST_CARDS {
            let rest = heaps.split_off(MOST_CARDS - 1);
            let files = rest.into_iter().flat_map(|(_, files)| files).collect();
            heaps.push((Evidence::Various, files));
        }
        let mut cards = Vec::new();
        for (evidence, files) in heaps {
            taken.set(&files, true);
            let mut offer = self.offer(Marking::Leftovers, files);
            offer.removes_emptied =
                matches!(evidence, Evidence::FolderCopy { .. } | Evidence::Backup(_));
            cards.push(Leftovers { evidence, offer });
        }
        cards
    }

    fn backups(&self, rulings: &Rulings, taken: &mut FileSet) -> Vec<Backup> {
        let mut cards = Vec::new();
        for dir in self.backups_to_review(rulings) {
            let mut copies = Vec::new();
            let mut leftovers = Vec::new();
            for ruling in rulings.on(self.tree.file_range(dir)) {
                if !ruling.verdict.is_needed() {
                    copies.push(ruling.file);
                }
                if ruling.verdict.is_leftover() {
                    leftovers.push(ruling.file);
                }
            }
            taken.set(&copies, true);
            cards.push(Backup {
                overlap: self.overlap(dir, None),
                copies: self.copies(copies),
                leftovers: Offer {
                    removes_emptied: true,
                    ..self.offer(Marking::Leftovers, leftovers)
                },
            });
        }
        cards
    }

    fn backups_to_review(&self, rulings: &Rulings) -> Vec<DirId> {
        let judge = self.chooser.judge();
        // Of two backups that only vouch for each other, the one with the keepers is not offered.
        let backup_of = |file| rulings.backups.holding(self.tree, self.tree.dir_of(file));
        let mut giving = BTreeSet::new();
        let mut keeping = BTreeSet::new();
        for ruling in rulings.all().iter().filter(|it| !it.verdict.is_needed()) {
            if backup_of(ruling.file) != backup_of(ruling.keeper) {
                giving.extend(backup_of(ruling.file));
                keeping.extend(backup_of(ruling.keeper));
            }
        }
        let mut dirs = rulings.backups.all().to_vec();
        dirs.retain(|&dir| {
            (giving.contains(&dir) || !keeping.contains(&dir))
                && self.total[dir.index()].files > 0
                && judge.thing(dir).is_none()
                && self.tree.dir(dir).zone == Zone::Plain
                && self.may_go_whole(dir)
        });
        dirs.sort_by_key(|&dir| (Reverse(self.elsewhere(dir).bytes), dir));
        dirs.truncate(MOST_CARDS);
        dirs
    }

    fn may_go_whole(&self, dir: DirId) -> bool {
        let judge = self.chooser.judge();
        let holds_a_keeper = || {
            self.tree
                .files_below(dir)
                .any(|file| self.is_the_users(file))
        };
        // An old home that was copied into this one has the look of a standard folder.
        (judge.is_backup(dir) || !judge.is_standard_folder(dir))
            && !self.chooser.guards().protects(dir)
            && !self.is_left_alone(dir)
            && !holds_a_keeper()
    }

    fn is_the_users(&self, file: FileId) -> bool {
        self.group_of[file.index()] != super::NO_GROUP
            && matches!(
                self.chooser.need(file),
                Some(Need::Chosen | Need::Protected)
            )
    }

    fn whole_copies(&self, taken: &mut FileSet) -> Vec<WholeCopy> {
        let judge = self.chooser.judge();
        let mut copies = Vec::new();
        for mut set in self.identical_sets() {
            set.retain(|&dir| judge.is_whole_thing(dir) && !self.is_left_alone(dir));
            set.sort_by_cached_key(|&dir| self.chooser.folder_preference(dir));
            for &dir in set.iter().skip(1) {
                if let Some((thing, top)) = judge.thing(dir)
                    && top == dir
                    && self.may_go_whole(dir)
                {
                    copies.push((thing, self.overlap(dir, Some(set[0]))));
                }
            }
        }
        copies.sort_by_key(|(_, overlap)| Reverse(overlap.elsewhere()));
        copies.truncate(MOST_CARDS);
        let mut cards = Vec::new();
        for (thing, overlap) in copies {
            let mut files: Vec<_> = self.tree.files_below(overlap.dir).collect();
            files.retain(|&file| !taken.contains(file) && !self.gone.contains(file));
            if !files.is_empty() {
                taken.set(&files, true);
                cards.push(WholeCopy {
                    thing,
                    overlap,
                    copies: self.copies(files),
                });
            }
        }
        cards
    }

    /// Copies are paired by the folders at which their paths part.
    fn pairs(
        &self,
        rulings: &Rulings,
        matching: Matching,
        marks: &FileSet,
        taken: &mut FileSet,
    ) -> Vec<Pair> {
        let tree = self.tree;
        let branch = |dir: DirId, other: DirId| {
            let apart = tree
                .ancestors(dir)
                .take_while(|&above| !tree.contains(above, other));
            apart.last().unwrap_or(dir)
        };
        let mut heaps = BTreeMap::<_, (Vec<FileId>, Vec<FileId>)>::new();
        for ruling in open(rulings, taken) {
            if matches!(ruling.verdict, Verdict::FiledTwice(_)) && self.is_fair_exchange(ruling) {
                let dir = tree.dir_of(ruling.file);
                let other = tree.dir_of(ruling.keeper);
                let (copies, keepers) = heaps
                    .entry((branch(dir, other), branch(other, dir)))
                    .or_default();
                copies.push(ruling.file);
                keepers.push(ruling.keeper);
            }
        }
        let mut heaps: Vec<_> = heaps.into_values().collect();
        heaps.sort_by_cached_key(|(copies, _)| Reverse(self.tally(copies).bytes));
        heaps.truncate(MOST_CARDS);
        let mut pairs = Vec::new();
        for (copies, keepers) in heaps {
            if let Some(pair) = self.pair([copies, keepers], matching, marks) {
                taken.set(&pair.ways[0].1.files, true);
                pairs.push(pair);
            }
        }
        pairs
    }

    fn filed_twice(&self, rulings: &Rulings, taken: &mut FileSet) -> Option<Copies> {
        let rest = open(rulings, taken).filter(|it| !it.verdict.is_needed());
        let files: Vec<_> = rest.map(|ruling| ruling.file).collect();
        taken.set(&files, true);
        Some(self.copies(files)).filter(|copies| copies.tally.bytes > 0)
    }

    fn pair(&self, sides: [Vec<FileId>; 2], matching: Matching, marks: &FileSet) -> Option<Pair> {
        let dirs = [
            self.common_folder(&sides[0])?,
            self.common_folder(&sides[1])?,
        ];
        let mut places: Vec<u32> = sides[0]
            .iter()
            .map(|file| self.group_of[file.index()])
            .collect();
        places.sort_unstable();
        places.dedup();
        let mut ways = Vec::new();
        for (side, files) in sides.into_iter().enumerate() {
            let goes = dirs[side];
            let stays = dirs[1 - side];
            // Under two names in one folder, or in a folder and one inside it, only the keep rules can tell which stays.
            let marking = match self.tree.contains(stays, goes) {
                true if side == 0 => Marking::Extras,
                true => continue,
                false => Marking::InFavourOf { goes, stays },
            };
            let files: FileSet = files.into_iter().collect();
            let groups = places.iter().map(|&at| self.groups[at as usize]);
            let mut going = Vec::new();
            for ruling in marking.rulings(self.chooser, matching, groups, marks) {
                if files.contains(ruling.file)
                    && marking.takes(ruling.verdict)
                    && self.is_fair_exchange(&ruling)
                {
                    going.push(ruling.file);
                }
            }
            if !going.is_empty() {
                ways.push((goes, self.offer(marking, going)));
            } else if side == 0 {
                return None;
            }
        }
        Some(Pair { dirs, ways })
    }

    /// No card gives up a filed copy for one that is left lying, backed up or shared with others.
    fn is_fair_exchange(&self, ruling: &Ruling) -> bool {
        let judge = self.chooser.judge();
        let keeper_dir = self.tree.dir_of(ruling.keeper);
        judge.is_as_well_filed(keeper_dir, self.tree.dir_of(ruling.file))
            && !judge.is_unsure_place(keeper_dir)
    }

    fn common_folder(&self, files: &[FileId]) -> Option<DirId> {
        let first = self.tree.dir_of(*files.iter().min()?);
        let last = self.tree.dir_of(*files.iter().max()?);
        self.tree.common_ancestor(first, last)
    }

    fn left_alone(&self, rulings: &Rulings, taken: &mut FileSet) -> Vec<LeftAlone> {
        let tree = self.tree;
        let guards = self.chooser.guards();
        let mut heaps = BTreeMap::<DirId, Vec<FileId>>::new();
        for ruling in open(rulings, taken) {
            let own = tree.dir_of(ruling.file);
            let dir = match ruling.verdict {
                Verdict::Needed(Need::Chosen) | Verdict::Leftover(_) | Verdict::FiledTwice(_) => {
                    continue;
                }
                Verdict::Needed(Need::PartOf(_, top) | Need::Overruled(top)) => top,
                Verdict::Needed(Need::Protected) => {
                    let protected = tree.ancestors(own).take_while(|&dir| guards.protects(dir));
                    protected.last().unwrap_or(own)
                }
                Verdict::Needed(_) => own,
            };
            heaps.entry(dir).or_default().push(ruling.file);
        }
        let mut cards = Vec::new();
        for (dir, files) in self.largest_first(heaps).into_iter().take(MOST_CARDS) {
            taken.set(&files, true);
            let offer = self.offer(Marking::Clones, files);
            let Some(verdict @ Verdict::Needed(need)) = rulings.verdict(offer.files[0]) else {
                continue;
            };
            let can_clone = Marking::Clones.takes(verdict)
                && offer.tally.bytes > 0
                && platform::volume(&tree.dir_path(dir)).can_clone;
            cards.push(LeftAlone {
                dir,
                need,
                offer,
                can_clone,
            });
        }
        cards
    }
}
