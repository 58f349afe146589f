//! `twinfold clean`, and the way every plan is shown, confirmed and run.

use std::collections::HashMap;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use serde_json::json;

use super::Status;
use super::args::{Output, Search, Sink, open_input};
use super::console::{Console, list_problems, say, status_of_changes};
use crate::error::{Error, Result};
use crate::model::{Action, FileSet, Findings, Skip};
use crate::plan::{Marking, Matching, Plan, Policy, Rule, Whereabouts};
use crate::report::runs::{self, Line};
use crate::report::{Format, groups, sentences};
use crate::{apply, input, platform, scan, text, workflow};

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
    /// Which copy stays, in order: folder:DIR, pattern:GLOB, original, oldest, newest, shortest
    #[arg(long, value_name = "RULE,...")]
    keep: Vec<String>,
    /// With several folders, which files count as copies of each other
    #[arg(long = "match", value_enum, default_value_t, value_name = "WHERE")]
    matching: Matching,
    #[command(flatten)]
    consent: Consent,
}

/// The flags of every command that runs a plan.
#[derive(Args)]
pub struct Consent {
    /// Never change anything in this folder; repeatable
    #[arg(long, value_name = "DIR")]
    protect: Vec<PathBuf>,
    /// First put one copy of each content in the vault in this folder, which must exist
    #[arg(long, value_name = "DIR")]
    vault: Option<PathBuf>,
    /// Go ahead without asking
    #[arg(long, short)]
    yes: bool,
    #[command(flatten)]
    output: Output,
}

/// `Consent`, checked.
pub struct Terms {
    pub policy: Policy,
    vault: Option<PathBuf>,
    yes: bool,
    format: Format,
    sink: Sink,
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
        let mut marks = FileSet::default();
        Marking::Extras.apply(&chooser, self.matching, &findings.groups, &mut marks);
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
        let unmarked = findings.groups.iter().map(|group| {
            group
                .replicas(&findings.tree)
                .filter(|it| !marks.contains(it.first()))
                .count()
        });
        let held: usize = unmarked.map(|kept| kept - 1).sum();
        if held > 0 {
            say(format_args!(
                "Left alone: {} in protected folders, projects or bundles, or with links or companions.",
                text::count(held, "copy")
            ));
        }
        let question = format!(
            "{}?",
            plan.action()
                .operation()
                .order(&text::count(plan.steps().len(), "copy"))
        );
        Ok(status.max(terms.carry_out(console, plan, &question)?))
    }
}

impl Consent {
    pub fn terms(&self, console: &Console) -> Result<Terms> {
        let mut also_protected = Vec::new();
        for folder in &self.protect {
            also_protected.push(input::existing_folder(folder, &console.home.folder)?);
        }
        let policy = Policy::load(&console.home, &also_protected)?;
        for folder in policy.folders() {
            if folder.whereabouts == Whereabouts::Away {
                let folder = text::path(folder.path());
                say(format_args!(
                    "The protected folder {folder} is not here; its drive seems to be away."
                ));
            }
        }
        let sink = self.output.destination.open(&console.home)?;
        let vault = self
            .vault
            .as_ref()
            .map(|vault| input::future_folder(vault, &console.home.folder))
            .transpose()?;
        Ok(Terms {
            vault,
            policy,
            yes: self.yes,
            format: self.output.format,
            sink,
        })
    }
}

impl Terms {
    pub fn carry_out(&self, console: &Console, mut plan: Plan, question: &str) -> Result<Status> {
        plan.vault.clone_from(&self.vault);
        let plan =
            console.watch(|control| workflow::check(plan, &self.policy, &console.home, control))?;
        if let Sink::File(output) = &self.sink {
            let output = platform::real_path(output).or_else(|_| input::unfollowed(output))?;
            if plan.involves(&output) {
                return Err(Error::Refused(format!(
                    "--output {} is a file or folder that this run is about",
                    text::path(&output)
                )));
            }
        }
        let operation = plan.action().operation();
        if plan.steps().is_empty() && plan.emptied().is_empty() {
            self.show_plan(console, &plan)?;
            say("There is nothing to do.");
            return Ok(Status::Done);
        }
        if !self.yes {
            let promised = self.show_plan(console, &plan)?;
            if !console.confirm(&format!(
                "{} {question}",
                sentences::space_promise(operation, promised)
            )) {
                return Ok(Status::Done);
            }
        }
        let report = console.watch(|control| apply::run(&plan, &console.home, control))?;
        let mut lines: Vec<Line> = report
            .outcomes
            .iter()
            .map(|outcome| Line::of_outcome(outcome, "done"))
            .collect();
        lines
            .iter_mut()
            .zip(plan.steps())
            .for_each(|(line, step)| line.keeper = step.basis.keeper());
        // The plan was on the screen a moment ago, so only what differs from it is news.
        lines.retain(|line| self.yes || self.format != Format::Text || line.reason.is_some());
        let totals = json!({ "run": report.run.id, "promised": plan.promise().bytes, "freed": report.done(operation).bytes });
        let written = self
            .sink
            .write(|out| runs::lines(out, self.format, &lines, totals));
        report.notes.iter().for_each(say);
        say(sentences::run_result(&report.run, &report.outcomes));
        if report.outcomes.iter().any(|outcome| outcome.result.is_ok()) {
            say(format_args!(
                "To put it back: twinfold undo {}",
                report.run.id
            ));
        }
        Ok(status_of_changes(
            report.skipped().next().is_some(),
            written,
        ))
    }

    /// Gives the space that the steps which will not be skipped promise.
    fn show_plan(&self, console: &Console, plan: &Plan) -> Result<u64> {
        let skips = console.watch(|control| Ok(apply::foresee(plan, &console.home, control)?))?;
        let promised = plan.promise().bytes
            - skips
                .iter()
                .map(|&(at, _)| plan.steps()[at].frees)
                .sum::<u64>();
        let skips: HashMap<usize, Skip> = skips.into_iter().collect();
        let lines = plan.steps().iter().enumerate().map(|(at, step)| Line {
            path: &step.path,
            operation: plan.operation_of(step),
            size: step.size,
            status: if skips.contains_key(&at) {
                "skipped"
            } else {
                "planned"
            },
            reason: skips.get(&at).map(Skip::to_string),
            keeper: step.basis.keeper(),
            destination: step.destination.as_deref(),
        });
        let totals = json!({ "run": null, "promised": promised });
        self.sink
            .write(|out| runs::lines(out, self.format, &lines.collect::<Vec<_>>(), totals))
            .map(|()| promised)
    }
}
