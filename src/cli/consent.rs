//! The way every plan is shown, confirmed and run.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Value, json};

use super::Status;
use super::args::{Output, Sink};
use super::console::{Console, say, status_of_changes};
use crate::error::{Error, Result};
use crate::model::{Overrule, Skip};
use crate::plan::{Plan, Policy, Step, Whereabouts};
use crate::report::runs::{self, Line};
use crate::report::verdicts::Grounds;
use crate::report::{Format, sentences};
use crate::{input, platform, text, workflow};

/// The flags of every command that runs a plan.
#[derive(Args)]
pub struct Consent {
    /// Never change anything in this folder; repeatable
    #[arg(long, value_name = "DIR")]
    protect: Vec<PathBuf>,
    /// Say what the copies in a folder are, from now on: leftover:DIR, filed:DIR, needed:DIR or auto:DIR
    #[arg(long, value_name = "VERDICT:DIR")]
    overrule: Vec<PathBuf>,
    /// Also take copies out of programs, sites, mailboxes and synced folders, which can break them
    #[arg(long)]
    every_copy: bool,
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
    grounds: Option<Grounds>,
}

impl Consent {
    pub fn terms(&self, console: &Console) -> Result<Terms> {
        let mut also_protected = Vec::new();
        for folder in &self.protect {
            also_protected.push(input::existing_folder(folder, &console.home.folder)?);
        }
        remember_overrules(&self.overrule, console)?;
        let mut policy = Policy::load(&console.home, &also_protected)?;
        if self.every_copy {
            policy = policy.taking_every_copy();
        }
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
            grounds: None,
        })
    }
}

fn remember_overrules(typed: &[PathBuf], console: &Console) -> Result<()> {
    let parse = |typed: &PathBuf| parse_overrule(typed, &console.home.folder);
    for (verdict, folder) in typed.iter().map(parse).collect::<Result<Vec<_>>>()? {
        Policy::overrule(&console.home, &folder, verdict)?;
        let outcome = match verdict {
            Some(Overrule::Leftover) => "count as leftovers",
            Some(Overrule::Filed) => "count as filed",
            Some(Overrule::Needed) => "count as needed",
            None => "are judged by the evidence",
        };
        let folder = text::path(&folder);
        say(format_args!("From now on, copies in {folder} {outcome}."));
    }
    Ok(())
}

fn parse_overrule(typed: &Path, home: &Path) -> Result<(Option<Overrule>, PathBuf)> {
    let mut parts = (typed.as_os_str().as_encoded_bytes()).splitn(2, |&byte| byte == b':');
    let word = parts.next().unwrap_or_default().to_ascii_lowercase();
    let folder = parts.next().map(platform::path_from_bytes);
    let (verdict, folder) = match (&word[..], folder) {
        (b"leftover" | b"leftovers", Some(folder)) => (Overrule::Leftover, folder),
        (b"filed" | b"filed_twice", Some(folder)) => (Overrule::Filed, folder),
        (b"needed", Some(folder)) => (Overrule::Needed, folder),
        // The folder may be gone by now.
        (b"auto", Some(folder)) => return Ok((None, input::future_folder(&folder, home)?)),
        _ => {
            return Err(Error::Refused(format!(
                "--overrule takes leftover:DIR, filed:DIR, needed:DIR or auto:DIR, not {}",
                text::path(typed)
            )));
        }
    };
    Ok((Some(verdict), input::existing_folder(&folder, home)?))
}

impl Terms {
    /// With the verdicts that the plan rests on, to be shown beside it.
    pub fn giving(self, grounds: Grounds) -> Self {
        let grounds = Some(grounds);
        Self { grounds, ..self }
    }

    fn verdict_on(&self, step: &Step) -> Option<(&'static str, String)> {
        self.grounds.as_ref()?.of(step.file?)
    }

    fn write(&self, lines: &[Line], mut totals: Value) -> Result<()> {
        if let Some(grounds) = self
            .grounds
            .as_ref()
            .filter(|_| self.format == Format::Json)
        {
            totals["left_alone"] = grounds.left_alone_json();
        }
        self.sink
            .write(|out| runs::lines(out, self.format, lines, totals))
    }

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
        let report = console.watch(|control| workflow::run(&plan, &console.home, control))?;
        let mut lines: Vec<Line> = report
            .outcomes
            .iter()
            .map(|outcome| Line::of_outcome(outcome, "done"))
            .collect();
        for (line, step) in lines.iter_mut().zip(plan.steps()) {
            line.keeper = step.basis.keeper();
            line.verdict = self.verdict_on(step);
        }
        // The plan was on the screen a moment ago, so only what differs from it is news.
        lines.retain(|line| self.yes || self.format != Format::Text || line.reason.is_some());
        let totals = json!({ "run": report.run.id, "promised": plan.promise().bytes, "freed": report.done(operation).bytes });
        let written = self.write(&lines, totals);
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
        let foresight = console.watch(|control| workflow::foresee(plan, &console.home, control))?;
        let promised = foresight.promised_bytes;
        let skips: HashMap<usize, Skip> = foresight.skips.into_iter().collect();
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
            verdict: self.verdict_on(step),
        });
        let totals = json!({ "run": null, "promised": promised });
        self.write(&lines.collect::<Vec<_>>(), totals)?;
        Ok(promised)
    }
}
