//! Verdicts and their evidence, in words.

use std::cmp::Reverse;

use foldhash::HashMap;
use serde_json::{Value, json};

use super::file_with;
use crate::judge::{Judge, Leftover, Need, Thing, Twice, Verdict};
use crate::messages::{Size, t};
use crate::model::{DirId, FileId, Tally};
use crate::plan::{Chooser, Reason, Ruling};
use crate::text;

const MOST_REASONS_SHOWN: usize = 8;

/// Why a plan takes the copies that it takes, and leaves the others.
pub(crate) struct Grounds {
    judge: Judge,
    taken: HashMap<FileId, Verdict>,
    left: Vec<Ruling>,
}

impl Grounds {
    pub(crate) fn new(judge: &Judge, taken: &[Ruling], left: Vec<Ruling>) -> Self {
        Self {
            judge: judge.clone(),
            taken: taken.iter().map(|it| (it.file, it.verdict)).collect(),
            left,
        }
    }

    /// The code of the verdict on a copy that goes, and the evidence.
    pub(crate) fn of(&self, file: FileId) -> Option<(&'static str, String)> {
        let verdict = *self.taken.get(&file)?;
        Some((code(verdict), why(verdict, &self.judge)))
    }

    pub(crate) fn left_alone_json(&self) -> Value {
        let tree = self.judge.tree();
        let entry = |&Ruling { file, verdict, .. }: &Ruling| {
            let rest = json!({ "size": tree.file(file).size, "verdict": code(verdict),
                "why": why(verdict, &self.judge) });
            file_with(tree.path(file), rest)
        };
        self.left.iter().map(entry).collect()
    }

    /// A heading, then a line for each of the reasons that hold the most space.
    pub(crate) fn left_alone_in_short(&self) -> Vec<String> {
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
        let mut lines = vec![t!(
            "left-alone-heading",
            count = all.files,
            size = Size(all.bytes)
        )];
        for (Reverse(bytes), why, files) in reasons.iter().take(MOST_REASONS_SHOWN) {
            let reason = t!(
                "left-alone-reason",
                count = *files,
                size = Size(*bytes),
                why = why
            );
            lines.push(format!("  {reason}"));
        }
        if reasons.len() > MOST_REASONS_SHOWN {
            lines.push(format!("  {}", t!("left-alone-more")));
        }
        lines
    }
}

/// As JSON has it.
pub(crate) fn code(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Leftover(_) => "leftover",
        Verdict::FiledTwice(_) => "filed_twice",
        Verdict::Needed(_) => "needed",
    }
}

/// "in the backup Old laptop".
pub(crate) fn why(verdict: Verdict, judge: &Judge) -> String {
    let name = |dir: DirId| text::name(&judge.tree().dir_name(dir)).into_owned();
    match verdict {
        Verdict::Leftover(Leftover::CopyName) => t!("why-copy-name"),
        Verdict::Leftover(Leftover::PassingThrough(dir)) => t!("why-passing", folder = name(dir)),
        Verdict::Leftover(Leftover::Backup(dir)) => t!("why-backup", folder = name(dir)),
        Verdict::Leftover(Leftover::Dump(dir)) => t!("why-dump", folder = name(dir)),
        Verdict::Leftover(Leftover::FolderCopy { folder: dir, of }) => {
            t!("why-folder-copy", folder = name(dir), original = name(of))
        }
        Verdict::Leftover(Leftover::MovedExtra) => t!("why-moved"),
        Verdict::Leftover(Leftover::Overruled(dir)) => t!("why-said-leftovers", folder = name(dir)),
        Verdict::FiledTwice(Twice::BothChosen) => t!("why-filed-twice"),
        Verdict::FiledTwice(Twice::SecondDrive) => t!("why-second-drive"),
        Verdict::FiledTwice(Twice::Conflict) => t!("why-conflict"),
        Verdict::FiledTwice(Twice::Overruled(dir)) => t!("why-said-filed", folder = name(dir)),
        Verdict::Needed(need) => why_needed(need, judge),
    }
}

pub(crate) fn why_needed(need: Need, judge: &Judge) -> String {
    let name = |dir: DirId| text::name(&judge.tree().dir_name(dir)).into_owned();
    match need {
        Need::Protected => t!("needed-protected"),
        Need::Chosen => t!("needed-chosen"),
        Need::PartOf(kind, dir) => t!("needed-part-of", thing = thing(kind), folder = name(dir)),
        Need::NamedBy(referrer) => t!(
            "needed-named-by",
            referrer = text::last_name(judge.referrer(referrer))
        ),
        Need::NamesOthers => t!("needed-names-others"),
        Need::InPlace => t!("needed-in-place"),
        Need::LinkTarget => t!("needed-link-target"),
        Need::Companions => t!("needed-companions"),
        Need::Cover => t!("needed-cover"),
        Need::NoLastingCopy => t!("needed-no-lasting-copy"),
        Need::Overruled(dir) => t!("needed-said-needed", folder = name(dir)),
    }
}

/// Completes "It is …".
pub(crate) fn thing(thing: Thing) -> String {
    match thing {
        Thing::Program => t!("thing-program"),
        Thing::Site => t!("thing-site"),
        Thing::Project => t!("thing-project"),
        Thing::Repository => t!("thing-repository"),
        Thing::Mailbox => t!("thing-mailbox"),
        Thing::BackupStore => t!("thing-backup-store"),
        Thing::Disc => t!("thing-disc"),
        Thing::Package => t!("thing-package"),
        Thing::Bundle => t!("thing-bundle"),
        Thing::System => t!("thing-system"),
        Thing::ProgramData | Thing::Database => t!("thing-program-data"),
        Thing::Cache => t!("thing-cache"),
        Thing::Trash => t!("thing-trash"),
        Thing::Snapshot => t!("thing-snapshot"),
        Thing::Synced => t!("thing-synced"),
    }
}

/// Completes "Keep: …".
pub(crate) fn why_kept(reason: Reason, chooser: &Chooser) -> String {
    match reason {
        Reason::Rule(at) => chooser.rules()[at].0.reason(),
        Reason::Chosen | Reason::OnlyOneLeft => t!("kept-chosen"),
        Reason::Lasting => t!("kept-lasting"),
        Reason::Protected => t!("kept-protected"),
        Reason::NotBackup | Reason::NotDoubtful => t!("kept-not-backup"),
        Reason::NotPassing => t!("kept-not-passing"),
        Reason::NotDesktop => t!("kept-not-desktop"),
        Reason::NotSynced => t!("kept-not-synced"),
        Reason::LinkTarget => t!("kept-link-target"),
        Reason::Companions => t!("kept-companions"),
        Reason::OriginalName | Reason::NotNumbered => t!("kept-original-name"),
        Reason::NotOld => t!("kept-not-old"),
        Reason::FreesNothing => t!("kept-frees-nothing"),
        Reason::Library => t!("kept-library"),
        Reason::AmongItsKind => t!("kept-among-its-kind"),
        Reason::WholeFolder => t!("kept-whole-folder"),
        Reason::NamedDocument | Reason::NamedByHand => t!("kept-named-by-hand"),
        Reason::Oldest => t!("kept-oldest"),
        Reason::ShortestName => t!("kept-shortest-name"),
        Reason::First => t!("kept-first"),
    }
}
