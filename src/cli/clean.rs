//! `twinfold clean`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::Status;
use super::args::{Search, open_input};
use super::consent::Consent;
use super::console::{Console, list_problems, say, say_each};
use crate::error::{Result, Usage};
use crate::messages::t;
use crate::model::{Action, FileSet, Findings};
use crate::plan::{Chooser, Marking, Matching, Plan, Policy, Rule};
use crate::report::groups;
use crate::report::verdicts::Grounds;
use crate::{input, scan};

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum ActionWord {
    /// Move to the Trash
    #[default]
    Trash,
    #[value(help = t!("help-action-delete"))]
    Delete,
    #[value(help = t!("help-action-hardlink"))]
    Hardlink,
    #[value(help = t!("help-action-reflink"))]
    Reflink,
    #[value(help = t!("help-action-symlink"))]
    Symlink,
    #[value(help = t!("help-action-move"))]
    Move,
}

#[derive(Args)]
pub(crate) struct Clean {
    #[command(flatten)]
    search: Search,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["paths", "files0_from", "exclude", "min_size", "max_size"], help = t!("help-clean-report"))]
    report: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = t!("help-clean-action"))]
    action: ActionWord,
    #[arg(long, value_name = "DIR", required_if_eq("action", "move"), help = t!("help-clean-to"))]
    to: Option<PathBuf>,
    #[arg(long, help = t!("help-clean-absolute"))]
    absolute: bool,
    #[arg(long, help = t!("help-clean-remove-empty-folders"))]
    remove_empty_folders: bool,
    #[arg(long, help = t!("help-clean-leftovers"))]
    leftovers: bool,
    #[arg(long, value_name = "RULE,...", help = t!("help-clean-keep"))]
    keep: Vec<String>,
    #[arg(long = "match", value_enum, default_value_t, value_name = "WHERE", help = t!("help-clean-matching"))]
    matching: Matching,
    #[command(flatten)]
    consent: Consent,
}

impl Clean {
    fn action(&self, console: &Console) -> Result<Action> {
        let misplaced = |flag, action| Err(Usage::FlagNeedsAction { flag, action }.into());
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

    fn plan(&self, chooser: &Chooser, findings: &Findings, action: Action) -> (Plan, Grounds) {
        let marking = match action {
            _ if self.leftovers => Marking::Leftovers,
            Action::Reflink => Marking::Clones,
            _ => Marking::Extras,
        };
        let (taken, left): (Vec<_>, Vec<_>) = marking
            .rulings(
                chooser,
                self.matching,
                &findings.groups,
                &FileSet::default(),
            )
            .into_iter()
            .partition(|ruling| marking.takes(ruling.verdict));
        let marks = taken.iter().map(|ruling| ruling.file).collect();
        let hashing = findings.algorithm.into();
        let mut plan = Plan::from_marks(chooser, &findings.groups, &marks, action, hashing);
        if self.remove_empty_folders {
            plan = plan.removing_emptied_folders(chooser);
        }
        (plan, Grounds::new(chooser.judge(), &taken, left))
    }

    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        let action = self.action(console)?;
        let runner = self.consent.runner(console)?;
        let rules = Rule::parse_chain(&self.keep.join(","), &console.home.folder)?;
        let (mut findings, status) = self.findings(console)?;
        for rule in &rules {
            say_each(rule.unmatched(&findings));
        }
        let chooser = console
            .chooser(&findings, &runner.policy)?
            .with_rules(rules);
        super::scan::narrow(&mut findings, &chooser, self.matching);
        leave_out_intentional(&mut findings, &runner.policy);
        let (plan, grounds) = self.plan(&chooser, &findings, action);
        say_each(grounds.left_alone_in_short());
        let question = plan.action().question(plan.steps().len());
        let outcome = runner.giving(grounds).carry_out(console, plan, &question)?;
        Ok(status.max(outcome))
    }
}

fn leave_out_intentional(findings: &mut Findings, policy: &Policy) {
    let before = findings.groups.len();
    findings
        .groups
        .retain(|group| !policy.is_intentional(&findings.tree, group));
    if findings.groups.len() < before {
        say(t!(
            "cli-intentional",
            count = before - findings.groups.len()
        ));
    }
}
