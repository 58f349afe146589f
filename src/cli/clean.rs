//! `twinfold clean`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::Status;
use super::args::{Search, open_input};
use super::consent::Consent;
use super::console::{Console, list_problems, say};
use crate::error::{Error, Result};
use crate::model::{Action, FileSet, Findings};
use crate::plan::{Marking, Matching, Plan, Rule};
use crate::report::groups;
use crate::report::verdicts::Grounds;
use crate::{input, scan, text};

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum ActionWord {
    /// Move to the Trash
    #[default]
    Trash,
    /// Delete permanently; undo rebuilds it from the kept copy
    Delete,
    /// Replace with a hard link; editing one changes all
    Hardlink,
    /// Share the kept copy's blocks, on volumes that can; edits stay apart
    Reflink,
    /// Replace with a symbolic link
    Symlink,
    /// Move to the folder given by --to, keeping the tree
    Move,
}

#[derive(Args)]
pub struct Clean {
    #[command(flatten)]
    search: Search,
    /// Act on the JSON of an earlier scan; `-` is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["paths", "files0_from", "exclude", "min_size", "max_size"])]
    report: Option<PathBuf>,
    /// What to do with the extra copies
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    action: ActionWord,
    /// Where `--action move` puts them
    #[arg(long, value_name = "DIR", required_if_eq("action", "move"))]
    to: Option<PathBuf>,
    /// Make symbolic links absolute rather than relative
    #[arg(long)]
    absolute: bool,
    /// Also remove the folders that this leaves empty
    #[arg(long)]
    remove_empty_folders: bool,
    /// Only what the window's one click removes: leave the copies that were filed twice
    #[arg(long)]
    leftovers: bool,
    /// Which copy stays, in order: folder:DIR, pattern:GLOB, original, oldest, newest, shortest
    #[arg(long, value_name = "RULE,...")]
    keep: Vec<String>,
    /// With several folders, which files count as copies of each other
    #[arg(long = "match", value_enum, default_value_t, value_name = "WHERE")]
    matching: Matching,
    #[command(flatten)]
    consent: Consent,
}

impl Clean {
    fn action(&self, console: &Console) -> Result<Action> {
        let misplaced = |flag: &str, action: &str| {
            Err(Error::Refused(format!(
                "{flag} only goes with --action {action}"
            )))
        };
        Ok(match (self.action, &self.to) {
            (word, _) if self.absolute && word != ActionWord::Symlink => {
                return misplaced("--absolute", "symlink");
            }
            (ActionWord::Move, Some(to)) => Action::Move {
                to: input::future_folder(to, &console.home.folder)?,
            },
            (ActionWord::Move, None) | (_, Some(_)) => return misplaced("--to", "move"),
            (ActionWord::Trash, _) => Action::Trash,
            (ActionWord::Delete, _) => Action::Delete,
            (ActionWord::Hardlink, _) => Action::Hardlink,
            (ActionWord::Reflink, _) => Action::Reflink,
            (ActionWord::Symlink, _) => Action::Symlink {
                absolute: self.absolute,
            },
        })
    }

    fn findings(&self, console: &Console) -> Result<(Findings, Status)> {
        let Some(report) = &self.report else {
            let (scan, status) =
                super::scan::search(console, &self.search.options(&console.home)?)?;
            return Ok((scan.findings, status));
        };
        let (from, path) = open_input(report, &console.home)?;
        let listed = groups::read(from, &path)?;
        let findings = console.watch(|control| scan::revisit(&listed, &console.home, control))?;
        let status = list_problems(&findings.problems);
        Ok((findings, status))
    }

    pub fn run(self, console: &Console) -> Result<Status> {
        let (action, terms) = (self.action(console)?, self.consent.terms(console)?);
        let rules = Rule::parse_chain(&self.keep.join(","), &console.home.folder)?;
        let (mut findings, status) = self.findings(console)?;
        for note in rules.iter().flat_map(|rule| rule.unmatched(&findings)) {
            say(note);
        }
        let chooser = console.chooser(&findings, &terms.policy)?.with_rules(rules);
        super::scan::narrow(&mut findings, &chooser, self.matching);
        let groups = findings.groups.len();
        findings
            .groups
            .retain(|group| !terms.policy.is_intentional(&findings.tree, group));
        if findings.groups.len() < groups {
            say(format_args!(
                "Left alone: {} marked as intentional in the window.",
                text::count(groups - findings.groups.len(), "group")
            ));
        }
        let marking = match action {
            _ if self.leftovers => Marking::Leftovers,
            Action::Reflink => Marking::Clones,
            _ => Marking::Extras,
        };
        let none = FileSet::default();
        let (taken, left): (Vec<_>, Vec<_>) = marking
            .rulings(&chooser, self.matching, &findings.groups, &none)
            .into_iter()
            .partition(|ruling| marking.takes(ruling.verdict));
        let marks = taken.iter().map(|ruling| ruling.file).collect();
        let mut plan = Plan::from_marks(
            &chooser,
            &findings.groups,
            &marks,
            action,
            findings.algorithm.into(),
        );
        if self.remove_empty_folders {
            plan = plan.removing_emptied_folders(&chooser);
        }
        let grounds = Grounds::new(chooser.judge(), &taken, left);
        grounds.left_alone_in_short().iter().for_each(say);
        let question = format!(
            "{}?",
            plan.action()
                .operation()
                .order(&text::count(plan.steps().len(), "copy"))
        );
        let terms = terms.giving(grounds);
        Ok(status.max(terms.carry_out(console, plan, &question)?))
    }
}
