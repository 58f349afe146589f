//! Choosing the copy that stays: one that will last, where its owner would look for it.

use super::{Chooser, Rule};
use crate::judge::names;
use crate::model::{DirId, FileId, FileKind, Replica, Role};

/// The test that singled out a keeper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Chosen,
    Lasting,
    Protected,
    /// The user's rule at this place in the chain.
    Rule(usize),
    NotBackup,
    NotPassing,
    NotDoubtful,
    NotDesktop,
    NotSynced,
    LinkTarget,
    Companions,
    OriginalName,
    NotOld,
    NotNumbered,
    FreesNothing,
    Library,
    AmongItsKind,
    NamedDocument,
    WholeFolder,
    NamedByHand,
    Oldest,
    ShortestName,
    First,
    OnlyOneLeft,
}

impl Reason {
    fn goes_by_name(self) -> bool {
        matches!(
            self,
            Self::OriginalName
                | Self::NotNumbered
                | Self::NamedDocument
                | Self::NamedByHand
                | Self::ShortestName
        )
    }
}

const BEFORE_RULES: [Reason; 3] = [Reason::Chosen, Reason::Lasting, Reason::Protected];
const AFTER_RULES: [Reason; 19] = [
    Reason::NotBackup,
    Reason::NotPassing,
    Reason::NotDoubtful,
    Reason::NotDesktop,
    Reason::NotSynced,
    Reason::LinkTarget,
    Reason::Companions,
    Reason::OriginalName,
    Reason::NotOld,
    Reason::NotNumbered,
    Reason::FreesNothing,
    Reason::Library,
    Reason::AmongItsKind,
    Reason::NamedDocument,
    Reason::WholeFolder,
    Reason::NamedByHand,
    Reason::Oldest,
    Reason::ShortestName,
    Reason::First,
];

/// Each name runs by itself, so a file with several names counts by its best one.
#[derive(Clone, Copy)]
struct Contender<'a> {
    replica: Replica<'a>,
    file: FileId,
    dir: DirId,
    score: i128,
}

impl Chooser {
    /// The copy to keep among these, and the test that singled it out.
    pub(crate) fn keeper<'a>(
        &self,
        replicas: impl Iterator<Item = Replica<'a>>,
    ) -> Option<(Replica<'a>, Reason)> {
        let mut left = Vec::new();
        for replica in replicas {
            for &file in replica.names() {
                left.push(Contender {
                    replica,
                    file,
                    dir: self.tree().dir_of(file),
                    score: 0,
                });
            }
        }
        let rules = (0..self.rules().len()).map(Reason::Rule);
        let mut reason = Reason::OnlyOneLeft;
        for test in BEFORE_RULES.into_iter().chain(rules).chain(AFTER_RULES) {
            if left.first()?.replica.first() == left.last()?.replica.first() {
                break;
            }
            if test.goes_by_name() && have_one_name(self, &left) {
                continue;
            }
            let yardstick = yardstick(self, test, &left)?;
            for contender in &mut left {
                contender.score = score(self, test, contender, &yardstick);
            }
            let best = left.iter().map(|contender| contender.score).min()?;
            left.retain(|contender| contender.score == best);
            reason = test;
        }
        Some((left[0].replica, reason))
    }
}

/// As most copies do, which spares the dearest tests.
fn have_one_name(chooser: &Chooser, contenders: &[Contender]) -> bool {
    let name = |contender: &Contender| chooser.tree().name_bytes(contender.file);
    contenders[1..]
        .iter()
        .all(|it| name(it) == name(&contenders[0]))
}

/// The contender that a test holds the others against.
fn yardstick<'a>(
    chooser: &Chooser,
    test: Reason,
    contenders: &[Contender<'a>],
) -> Option<Contender<'a>> {
    let found = match test {
        Reason::Protected => contenders
            .iter()
            .min_by_key(|contender| chooser.judge().standing(contender.dir)),
        Reason::NotNumbered => contenders
            .iter()
            .min_by_key(|contender| chooser.tree().name_bytes(contender.file).len()),
        _ => contenders.first(),
    };
    found.copied()
}

/// Lower is better.
fn score(chooser: &Chooser, test: Reason, contender: &Contender, yardstick: &Contender) -> i128 {
    let Contender {
        replica, file, dir, ..
    } = *contender;
    let tree = chooser.tree();
    let judge = chooser.judge();
    match test {
        Reason::Chosen => (!chooser.is_kept(file)).into(),
        Reason::Lasting => (!judge.lasts(file, chooser.named_place(file))).into(),
        // Protecting a backup must not cost the originals their place.
        Reason::Protected => (!chooser.guards().protects(dir)
            || judge.standing(dir) > judge.standing(yardstick.dir))
        .into(),
        Reason::Rule(at) => score_by_rule(chooser, &chooser.rules()[at], contender),
        Reason::NotBackup => judge.standing(dir).backup.into(),
        Reason::NotPassing => judge.standing(dir).passing.into(),
        Reason::NotDoubtful => judge.standing(dir).doubtful.into(),
        Reason::NotDesktop => judge.standing(dir).desktop.into(),
        Reason::NotSynced => judge.synced_folder(dir).is_some().into(),
        Reason::LinkTarget => (!tree.link_targets.contains(&tree.identity(file))).into(),
        Reason::Companions => (tree.file(file).role == Role::Alone).into(),
        Reason::OriginalName => names::is_copy_name(tree.name_bytes(file)).into(),
        Reason::NotOld => judge.standing(dir).old.into(),
        Reason::NotNumbered => {
            let added = names::addition(tree.name_bytes(file), tree.name_bytes(yardstick.file));
            // In another folder, only a mere number counts, or albums would be halved by their titles.
            let is_a_number = |added: &[u8]| {
                added.len() <= 5
                    && added
                        .iter()
                        .all(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic())
            };
            added
                .is_some_and(|added| dir == yardstick.dir || is_a_number(added))
                .into()
        }
        // A sparse copy, a clone or one with links elsewhere gives less back. A block more or less is noise.
        Reason::FreesNothing => {
            let size = tree.file(file).size;
            (replica.freeable(tree) >= size - size / 64).into()
        }
        Reason::Library => (!judge.is_library(dir)).into(),
        Reason::AmongItsKind => (!judge.is_among_its_kind(file)).into(),
        // Only documents, as an album stays whole even if one of its photos has a title elsewhere.
        Reason::NamedDocument => {
            let name = tree.name_bytes(file);
            (FileKind::of(name) == FileKind::Document && names::is_generated(name)).into()
        }
        Reason::WholeFolder => judge.rank(dir).into(),
        Reason::NamedByHand => names::is_generated(tree.name_bytes(file)).into(),
        Reason::Oldest => age(chooser, file),
        Reason::ShortestName => tree.name_bytes(file).len() as i128,
        Reason::First | Reason::OnlyOneLeft => 0,
    }
}

fn score_by_rule(
    chooser: &Chooser,
    (rule, folder): &(Rule, Option<DirId>),
    contender: &Contender,
) -> i128 {
    let tree = chooser.tree();
    let file = contender.file;
    match rule {
        Rule::Folder(_) => {
            (!folder.is_some_and(|folder| tree.contains(folder, contender.dir))).into()
        }
        Rule::Pattern(_, patterns) => (!patterns.covers_file(&tree.path(file))).into(),
        Rule::Original => names::is_copy_name(tree.name_bytes(file)).into(),
        Rule::Oldest => age(chooser, file),
        Rule::Newest => -age(chooser, file),
        Rule::Shortest => tree.path(file).as_os_str().len() as i128,
    }
}

fn age(chooser: &Chooser, file: FileId) -> i128 {
    let modified = chooser.tree().file(file).modified();
    i128::from(modified.seconds) * 1_000_000_000 + i128::from(modified.nanos)
}
