//! Marking many files at once. Every way of doing it goes by the verdicts, leaves a copy in each group,
//! and takes no tick away.

use rayon::prelude::*;

use super::Chooser;
use super::sets::{self, Member};
use crate::judge::{Need, Ruling, Thing, Twice, Verdict, names};
use crate::model::{Digest, DirId, FileSet, Group, Matching, Replica, Role};

impl Matching {
    /// With one folder there is nothing to match across.
    pub(crate) fn among(self, chooser: &Chooser) -> Self {
        if chooser.roots().len() > 1 {
            self
        } else {
            Self::Anywhere
        }
    }

    /// What is left of a group, which may fall into one for each chosen folder.
    pub(crate) fn narrow(self, chooser: &Chooser, group: &Group) -> Vec<Group> {
        let mut roots: Vec<_> = group
            .files()
            .iter()
            .map(|&file| chooser.root_of(file))
            .collect();
        roots.sort_unstable();
        roots.dedup();
        match self.among(chooser) {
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

/// Which copies to mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    /// The copies that nobody filed on purpose.
    Leftovers,
    /// Those, and the ones that are filed twice.
    Extras,
    /// All that may share its blocks with its keeper, which changes nothing for a needed copy.
    Clones,
    /// The copies elsewhere of what is in this folder.
    CopiesOf(DirId),
    /// What is in this folder and has a copy; of files that are only here, one stays.
    Inside(DirId),
    /// The leftovers directly in this folder that are named as copies.
    Numbered(DirId),
    /// What is in the first folder and has a copy in the second.
    InFavourOf { goes: DirId, stays: DirId },
}

/// What some groups have come to.
#[derive(Default)]
struct Rulings<'a> {
    alone: Vec<Ruling>,
    /// Those that hold only if the rest of their set goes too.
    in_sets: Vec<Member>,
    /// Of all parts of databases.
    digests: Vec<(Replica<'a>, Digest)>,
}

/// What holds for all the groups of one marking.
struct Hearing<'a> {
    marking: Marking,
    chooser: &'a Chooser,
    matching: Matching,
    marks: &'a FileSet,
}

impl Marking {
    /// Adds to `marks`.
    pub fn apply<'a>(
        self,
        chooser: &'a Chooser,
        matching: Matching,
        groups: impl IntoIterator<Item = &'a Group>,
        marks: &mut FileSet,
    ) {
        for ruling in self.rulings(chooser, matching, groups, marks) {
            if self.takes(ruling.verdict) {
                marks.set(&[ruling.file], true);
            }
        }
    }

    /// Whether it marks a copy with this verdict.
    pub(crate) fn takes(self, verdict: Verdict) -> bool {
        match (self, verdict) {
            (Self::Leftovers | Self::Numbered(_), _) => verdict.is_leftover(),
            // A snapshot cannot be written to.
            (Self::Clones, Verdict::Needed(need)) => {
                !need.is_firm() && !matches!(need, Need::PartOf(Thing::Snapshot, _))
            }
            _ => !verdict.is_needed(),
        }
    }

    /// A ruling on each name that this marking is about, but for the keepers. A file that `marks` has
    /// is never the keeper.
    pub fn rulings<'a>(
        self,
        chooser: &'a Chooser,
        matching: Matching,
        groups: impl IntoIterator<Item = &'a Group>,
        marks: &FileSet,
    ) -> Vec<Ruling> {
        let groups: Vec<&Group> = groups.into_iter().collect();
        let hearing = Hearing {
            marking: self,
            chooser,
            matching: matching.among(chooser),
            marks,
        };
        let databases = chooser.databases();
        let hear = |groups: &[&'a Group]| {
            let mut rulings = Rulings::default();
            let mut whole = Vec::new();
            for group in groups {
                whole.clear();
                whole.extend(group.replicas(chooser.tree()));
                // A database with a log and one without do not stand in for each other.
                let parts: Vec<_> = whole.extract_if(.., |it| databases.has(*it)).collect();
                hearing.hear(&whole, &mut rulings);
                hearing.hear(&parts, &mut rulings);
                rulings
                    .digests
                    .extend(parts.into_iter().map(|part| (part, group.digest)));
            }
            rulings
        };
        let mut all = Rulings::default();
        for mut some in groups.par_chunks(4096).map(hear).collect::<Vec<_>>() {
            all.alone.append(&mut some.alone);
            all.in_sets.append(&mut some.in_sets);
            all.digests.append(&mut some.digests);
        }
        let of_sets = sets::settle(chooser, all.in_sets, &all.digests, &all.alone, marks);
        all.alone.extend(of_sets);
        all.alone
    }

    /// The folder that the user has said is to stay.
    fn kept_folder(self) -> Option<DirId> {
        match self {
            Self::CopiesOf(dir) | Self::InFavourOf { stays: dir, .. } => Some(dir),
            _ => None,
        }
    }
}

impl Hearing<'_> {
    fn is_target(&self, replica: Replica) -> bool {
        let tree = self.chooser.tree();
        let mut names = replica.names().iter();
        match self.marking {
            Marking::Leftovers | Marking::Extras | Marking::Clones => true,
            Marking::CopiesOf(dir) => !names.any(|&name| tree.holds(dir, name)),
            Marking::Numbered(dir) => names.all(|&name| {
                tree.dir_of(name) == dir && names::is_copy_name(tree.name_bytes(name))
            }),
            Marking::Inside(dir) => names.all(|&name| tree.holds(dir, name)),
            Marking::InFavourOf { goes, stays } => {
                names.all(|&name| tree.holds(goes, name) && !tree.holds(stays, name))
            }
        }
    }

    /// The best copy to keep among those that pass.
    fn keeper<'a>(
        &self,
        replicas: &[Replica<'a>],
        passes: impl Fn(Replica) -> bool,
    ) -> Option<Replica<'a>> {
        let tree = self.chooser.tree();
        let unticked = replicas
            .iter()
            .copied()
            .filter(|&replica| !self.marks.contains(replica.first()) && passes(replica));
        let found = match self.marking {
            Marking::CopiesOf(dir) | Marking::InFavourOf { stays: dir, .. } => self.chooser.keeper(
                unticked
                    .filter(|replica| replica.names().iter().any(|&name| tree.holds(dir, name))),
            ),
            Marking::Inside(_) => {
                let lasts = |replica: &Replica| {
                    replica
                        .names()
                        .iter()
                        .any(|&name| self.chooser.judge().lasts(name, None))
                };
                let outside = unticked
                    .clone()
                    .filter(|replica| !self.is_target(*replica) && lasts(replica));
                self.chooser
                    .keeper(outside)
                    .or_else(|| self.chooser.keeper(unticked))
            }
            _ => self.chooser.keeper(unticked),
        };
        found.map(|(keeper, _)| keeper)
    }

    fn hear(&self, replicas: &[Replica], rulings: &mut Rulings) {
        let chooser = self.chooser;
        let tree = chooser.tree();
        if replicas.len() < 2 || !replicas.iter().any(|&replica| self.is_target(replica)) {
            return;
        }
        let Some(keeper) = self.keeper(replicas, |_| true) else {
            return;
        };
        let is_accompanied = |replica: Replica| replica.entry(tree).role == Role::Accompanied;
        // A set can only give way to another set.
        let mut set_keeper = None;
        if replicas.iter().any(|&replica| is_accompanied(replica)) {
            set_keeper = self.keeper(replicas, is_accompanied);
        }
        for neighbours in replicas.chunk_by(|a, b| tree.dir_of(a.first()) == tree.dir_of(b.first()))
        {
            let original = self.original_among(neighbours);
            for &copy in neighbours {
                if copy == keeper || !self.is_target(copy) || self.is_matched_within(copy, keeper) {
                    continue;
                }
                let keeper = set_keeper
                    .filter(|&other| other != copy && is_accompanied(copy))
                    .unwrap_or(keeper);
                self.rule_on(
                    copy,
                    keeper,
                    original.filter(|&original| original != copy),
                    rulings,
                );
            }
        }
    }

    fn is_matched_within(&self, copy: Replica, keeper: Replica) -> bool {
        self.matching == Matching::Across
            && self.chooser.root_of(copy.first()) == self.chooser.root_of(keeper.first())
    }

    /// Of several copies in one folder, the one that the others would be named after.
    fn original_among<'a>(&self, neighbours: &[Replica<'a>]) -> Option<Replica<'a>> {
        if neighbours.len() < 2 || self.matching == Matching::Across {
            return None;
        }
        let name = |replica: &Replica| self.chooser.tree().name_bytes(replica.first());
        let unticked = neighbours
            .iter()
            .filter(|replica| !self.marks.contains(replica.first()));
        unticked
            .filter(|replica| !names::is_copy_name(name(replica)))
            .min_by_key(|replica| name(replica).len())
            .copied()
    }

    fn rule_on(
        &self,
        copy: Replica,
        keeper: Replica,
        original: Option<Replica>,
        rulings: &mut Rulings,
    ) {
        let chooser = self.chooser;
        let named = self.marking.kept_folder();
        let mut verdict = chooser.verdict_in_set(copy, keeper, named);
        // Its original may be filed twice itself, and still make it a leftover.
        if !verdict.is_leftover()
            && let Some(original) = original
            && let beside @ (Verdict::Leftover(_) | Verdict::FiledTwice(Twice::Conflict)) =
                chooser.verdict_in_set(copy, original, named)
        {
            verdict = beside;
        }
        let bond = copy
            .names()
            .iter()
            .find_map(|&name| chooser.judge().bond(name));
        let bond = bond.or(chooser.databases().has(copy).then_some(Need::Companions));
        for &file in copy.names() {
            let ruling = Ruling {
                file,
                keeper: keeper.first(),
                verdict,
            };
            match bond {
                Some(bond) if !verdict.is_needed() => rulings.in_sets.push(Member {
                    ruling,
                    bond,
                    is_only_name: copy.names().len() == 1,
                }),
                _ => rulings.alone.push(ruling),
            }
        }
    }
}
