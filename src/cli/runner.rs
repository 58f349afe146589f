//! The way every plan is shown, confirmed and run.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::Status;
use super::console::{Console, say, say_each, status_of_changes};
use super::output::Sink;
use crate::apply::{CheckedPlan, Report};
use crate::error::{Result, Usage};
use crate::messages::t;
use crate::model::{Note, Operation, Skip, VaultAddress};
use crate::plan::{Plan, Policy};
use crate::report::runs::{Line, LineStatus, Lines};
use crate::report::verdicts::Grounds;
use crate::report::{Format, merging, sentences};
use crate::store::journal::Freed;
use crate::{input, platform, workflow};

/// The flags of `Consent`, checked.
pub(crate) struct Runner {
    pub policy: Policy,
    pub vault: Option<VaultAddress>,
    pub yes: bool,
    pub format: Format,
    pub sink: Sink,
    pub grounds: Option<Grounds>,
}

impl Runner {
    /// With the verdicts that the plan rests on, to be shown beside it.
    pub(crate) fn giving(self, grounds: Grounds) -> Self {
        let grounds = Some(grounds);
        Self { grounds, ..self }
    }

    pub(crate) fn check(&self, console: &Console, mut plan: Plan) -> Result<CheckedPlan> {
        plan.vault.clone_from(&self.vault);
        let plan =
            console.watch(|control| workflow::check(plan, &self.policy, &console.home, control))?;
        self.check_output(&plan)?;
        Ok(plan)
    }

    pub(crate) fn carry_out(
        &self,
        console: &Console,
        plan: Plan,
        question: &str,
    ) -> Result<Status> {
        let plan = self.check(console, plan)?;
        say_each(merging::clashes(&workflow::clashes(&plan)));
        if plan.steps().is_empty() && plan.emptied().is_empty() {
            self.show_plan(console, &plan)?;
            say(t!("cli-nothing-to-do"));
            return Ok(Status::Done);
        }
        if !self.yes {
            let promised = self.show_plan(console, &plan)?;
            say_each(sentences::baggage(&plan));
            let promise = sentences::space_promise(plan.action().operation(), promised);
            if !console.confirm(&format!("{promise} {question}")) {
                return Ok(Status::Done);
            }
        }
        self.run(console, &plan)
    }

    fn check_output(&self, plan: &CheckedPlan) -> Result<()> {
        let Sink::File(output) = &self.sink else {
            return Ok(());
        };
        let output = platform::real_path(output).or_else(|_| input::unfollowed(output))?;
        if plan.involves(&output) {
            return Err(Usage::OutputInRun(output).into());
        }
        Ok(())
    }

    /// Gives the space that the steps which will not be skipped promise.
    pub(crate) fn show_plan(&self, console: &Console, plan: &Plan) -> Result<u64> {
        let foresight = console.watch(|control| workflow::foresee(plan, &console.home, control))?;
        let mut skips: HashMap<usize, Skip> = foresight.skips.into_iter().collect();
        let mut lines = Vec::new();
        for (at, step) in plan.steps().iter().enumerate() {
            let note = skips.remove(&at).map(Note::Skip);
            lines.push(Line {
                path: &step.path,
                operation: plan.operation_of(step),
                size: step.size,
                status: if note.is_some() {
                    LineStatus::Skipped
                } else {
                    LineStatus::Planned
                },
                note,
                keeper: step.basis.keeper(),
                destination: step.destination.as_deref(),
                file: step.file,
                run: None,
                freed: Freed::No,
            });
        }
        self.write(
            lines,
            json!({ "run": null, "promised": foresight.promised_bytes }),
        )?;
        Ok(foresight.promised_bytes)
    }

    fn run(&self, console: &Console, plan: &CheckedPlan) -> Result<Status> {
        let report = console.watch(|control| workflow::run(plan, &console.home, control))?;
        Ok(self.tell(plan, &report))
    }

    /// Writes what came of a run.
    pub(crate) fn tell(&self, plan: &CheckedPlan, report: &Report) -> Status {
        let outcomes = report.outcomes.iter();
        let mut lines: Vec<Line> = outcomes
            .map(|outcome| Line::of_outcome(outcome, LineStatus::Done))
            .collect();
        for (line, step) in lines.iter_mut().zip(plan.steps()) {
            line.keeper = step.basis.keeper();
            line.file = step.file;
            if line.operation == Operation::Import && line.path != step.path {
                line.destination = Some(line.path);
                line.path = &step.path;
            }
        }
        if !self.yes && self.format == Format::Text {
            // The plan was on the screen a moment ago, so only what differs from it is news.
            lines.retain(|line| line.note.is_some());
        }
        let totals = json!({
            "run": report.run.id,
            "promised": plan.promise().bytes,
            "freed": report.done(plan.action().operation()).bytes,
        });
        let written = self.write(lines, totals);
        say_each(&report.notes);
        say(sentences::run_result(&report.run, &report.outcomes));
        let in_trash = report.done(Operation::Trash).bytes;
        if in_trash > 0 {
            say(sentences::space_promise(Operation::Trash, in_trash));
            say(t!("cli-to-free", run = report.run.id.to_string()));
        }
        if report.outcomes.iter().any(|outcome| outcome.result.is_ok()) {
            say(t!("cli-to-put-back", run = report.run.id.to_string()));
        }
        status_of_changes(report.skipped().next().is_some(), written)
    }

    fn write(&self, lines: Vec<Line>, totals: Value) -> Result<()> {
        let grounds = self.grounds.as_ref();
        self.sink.report(
            self.format,
            &Lines {
                lines,
                totals,
                grounds,
            },
        )
    }
}
