//! Verdicts and their evidence, in words.

use std::cmp::Reverse;

use foldhash::HashMap;
use serde_json::{Value, json};

use super::file_with;
use crate::judge::{Judge, Leftover, Need, Thing, Twice, Verdict};
use crate::model::{DirId, FileId, Tally};
use crate::plan::{Chooser, Reason, Ruling};
use crate::text;

const MOST_REASONS_SHOWN: usize = 8;

/// Why a plan takes the copies that it takes, and leaves the others.
pub struct Grounds {
    judge: Judge,
    taken: HashMap<FileId, Verdict>,
    left: Vec<Ruling>,
}

impl Grounds {
    pub fn new(judge: &Judge, taken: &[Ruling], left: Vec<Ruling>) -> Self {
        Self {
            judge: judge.clone(),
            taken: taken.iter().map(|it| (it.file, it.verdict)).collect(),
            left,
        }
    }

    /// The code of the verdict on a copy that goes, and the evidence.
    pub fn of(&self, file: FileId) -> Option<(&'static str, String)> {
        let verdict = *self.taken.get(&file)?;
        Some((code(verdict), why(verdict, &self.judge)))
    }

    pub fn left_alone_json(&self) -> Value {
        let tree = self.judge.tree();
        let entry = |&Ruling { file, verdict, .. }: &Ruling| {
            let rest = json!({ "size": tree.file(file).size, "verdict": code(verdict),
                "why": why(verdict, &self.judge) });
            json!(file_with(tree.path(file), rest))
        };
        self.left.iter().map(entry).collect()
    }

    /// A heading, then a line for each of the reasons that hold the most space.
    pub fn left_alone_in_short(&self) -> Vec<String> {
        let mut by_verdict = HashMap::<Verdict, Tally>::default();
        let mut all = Tally::default();
        for ruling in &self.left {
            let size = self.judge.tree().file(ruling.file).size;
            *by_verdict.entry(ruling.verdict).or_default() += Tally::file(size);
            all += Tally::file(size);
        }
        if by_verdict.is_empty() {
            return Vec::new();
        }
        let mut reasons: Vec<_> = by_verdict
            .into_iter()
            .map(|(verdict, tally)| (Reverse(tally.bytes), why(verdict, &self.judge), tally.files))
            .collect();
        reasons.sort();
        let amount =
            |files, bytes| format!("{} ({})", text::count(files, "copy"), text::size(bytes));
        let mut lines = vec![format!("Left alone: {}", amount(all.files, all.bytes))];
        for (Reverse(bytes), why, files) in reasons.iter().take(MOST_REASONS_SHOWN) {
            lines.push(format!("  {}: {why}", amount(*files, *bytes)));
        }
        if reasons.len() > MOST_REASONS_SHOWN {
            lines.push("  and more, which --format json lists".into());
        }
        lines
    }
}

/// As JSON has it.
pub fn code(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Leftover(_) => "leftover",
        Verdict::FiledTwice(_) => "filed_twice",
        Verdict::Needed(_) => "needed",
    }
}

/// "in the backup Old laptop".
pub fn why(verdict: Verdict, judge: &Judge) -> String {
    let name = |dir: DirId| text::name(&judge.tree().dir_name(dir)).into_owned();
    match verdict {
        Verdict::Leftover(Leftover::CopyName) => "named as a copy, beside its original".into(),
        Verdict::Leftover(Leftover::PassingThrough(dir)) => format!("left in {}", name(dir)),
        Verdict::Leftover(Leftover::Backup(dir)) => format!("in the backup {}", name(dir)),
        Verdict::Leftover(Leftover::Dump(dir)) => format!("unsorted, in {}", name(dir)),
        Verdict::Leftover(Leftover::FolderCopy { folder, of }) => {
            format!("{} is a copy of the folder {}", name(folder), name(of))
        }
        Verdict::Leftover(Leftover::MovedExtra) => {
            "an earlier run moved it here as an extra copy".into()
        }
        Verdict::Leftover(Leftover::Overruled(dir)) => {
            format!("you said that {} holds leftovers", name(dir))
        }
        Verdict::FiledTwice(Twice::BothChosen) => "filed in two places".into(),
        Verdict::FiledTwice(Twice::SecondDrive) => "its kept copy is on another drive".into(),
        Verdict::FiledTwice(Twice::Conflict) => "a conflict copy in a synced folder".into(),
        Verdict::FiledTwice(Twice::Overruled(dir)) => {
            format!("you said that {} holds filed copies", name(dir))
        }
        Verdict::Needed(need) => why_needed(need, judge),
    }
}

pub fn why_needed(need: Need, judge: &Judge) -> String {
    let name = |dir: DirId| text::name(&judge.tree().dir_name(dir)).into_owned();
    match need {
        Need::Protected => "protected".into(),
        Need::Chosen => "you chose to keep it".into(),
        Need::PartOf(kind, top) => format!("part of {}: {}", thing(kind), name(top)),
        Need::NamedBy(referrer) => {
            format!("{} refers to it", text::last_name(judge.referrer(referrer)))
        }
        Need::NamesOthers => "it refers to the files beside it".into(),
        Need::InPlace => "it works only where it is".into(),
        Need::LinkTarget => "a link points to it".into(),
        Need::Companions => "has companion files".into(),
        Need::Cover => "the cover of an album that stays".into(),
        Need::NoLastingCopy => "its other copies may not last".into(),
        Need::Overruled(dir) => format!("you said that {} is needed", name(dir)),
    }
}

/// Completes "It is …".
pub fn thing(thing: Thing) -> &'static str {
    match thing {
        Thing::Program => "a program",
        Thing::Site => "a site or saved page",
        Thing::Project => "a project",
        Thing::Repository => "a repository",
        Thing::Mailbox => "a mailbox",
        Thing::BackupStore => "a backup program's store",
        Thing::Disc => "a disc",
        Thing::Package => "a document package",
        Thing::Bundle => "a bundle or library",
        Thing::System => "a system folder",
        Thing::ProgramData => "a program's data",
        Thing::Cache => "a cache",
        Thing::Trash => "a program's trash",
        Thing::Snapshot => "a snapshot",
        Thing::Synced => "a synced folder",
    }
}

/// Completes "Keep: …".
pub fn why_kept(reason: Reason, chooser: &Chooser) -> String {
    String::from(match reason {
        Reason::Rule(at) => return chooser.rules()[at].0.reason(),
        Reason::Chosen | Reason::OnlyOneLeft => "your choice",
        Reason::Lasting => "in a place that lasts",
        Reason::Protected => "protected",
        Reason::NotBackup => "not in a backup",
        Reason::NotPassing => "filed, not left lying",
        Reason::NotDesktop => "not on the desktop",
        Reason::NotSynced => "not in a synced folder",
        Reason::LinkTarget => "a link points to it",
        Reason::Companions => "has companion files",
        Reason::OriginalName | Reason::NotNumbered => "original name",
        Reason::NotOld => "not in an old folder",
        Reason::FreesNothing => "would free less",
        Reason::Library => "filed in its place",
        Reason::AmongItsKind => "filed with its kind",
        Reason::WholeFolder => "folder stays whole",
        Reason::Oldest => "oldest",
        Reason::ShortestName => "shortest name",
        Reason::First => "first by name",
    })
}
