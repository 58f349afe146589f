//! `twinfold free`.

use clap::Args;

use super::Status;
use super::console::{Console, say, say_each, status_of_changes};
use super::output::{Output, Sink};
use crate::apply::{FreeRequest, Freeing};
use crate::error::Result;
use crate::messages::{Size, t};
use crate::report::count::Count;
use crate::report::runs::LineStatus;
use crate::report::{Format, freeing};
use crate::workflow;

#[derive(Args)]
pub(crate) struct Free {
    #[arg(help = t!("help-free-run"))]
    run: Option<u32>,
    #[arg(long, help = t!("help-free-without-copy"))]
    also_without_copy: bool,
    #[arg(long, short, help = t!("help-consent-yes"))]
    yes: bool,
    #[command(flatten)]
    output: Output,
}

impl Free {
    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        let sink = self.output.destination.open(&console.home)?;
        let mut request = FreeRequest {
            runs: self.run.into_iter().collect(),
            gives_up_files_without_copy: self.also_without_copy,
        };
        if !self.yes {
            let plan = self.show_plan(console, &sink, &request)?;
            if plan.totals().going().files == 0 {
                say(t!("cli-nothing-to-do"));
                return Ok(Status::partly_if(plan.skipped().next().is_some()));
            }
            if !console.confirm(&question(&plan)) {
                return Ok(Status::Done);
            }
            // A run that has ended since the plan was shown is not agreed to.
            request.runs = plan.files.iter().map(|file| file.run).collect();
            request.runs.dedup();
        }
        self.free(console, &sink, &request)
    }

    fn show_plan(&self, console: &Console, sink: &Sink, request: &FreeRequest) -> Result<Freeing> {
        let home = &console.home;
        let plan = console.watch(|control| workflow::foresee_freeing(request, home, control))?;
        sink.report(
            self.output.format,
            &freeing::lines(&plan, LineStatus::Planned),
        )?;
        say_what_awaits_consent(&plan);
        for space in &plan.spaces {
            say(freeing::space_to_come(space, &plan.spaces));
        }
        Ok(plan)
    }

    fn free(&self, console: &Console, sink: &Sink, request: &FreeRequest) -> Result<Status> {
        let done = console.watch(|control| workflow::free(request, &console.home, control))?;
        let mut lines = freeing::lines(&done, LineStatus::Done);
        if !self.yes && self.output.format == Format::Text {
            // The plan was on the screen a moment ago.
            lines
                .lines
                .retain(|line| matches!(line.status, LineStatus::Skipped));
        }
        let written = sink.report(self.output.format, &lines);
        say_each(&done.notes);
        say(freeing::result(&done));
        for space in &done.spaces {
            say(freeing::space_gained(space, &done.spaces));
        }
        say_what_awaits_consent(&done);
        Ok(status_of_changes(done.skipped().next().is_some(), written))
    }
}

fn say_what_awaits_consent(freeing: &Freeing) {
    let sidecars = freeing
        .awaiting_consent()
        .filter(|it| it.is_sidecar)
        .count();
    let count = Count::of(freeing.awaiting_consent().count() as u64, sidecars as u64);
    if count.files > 0 {
        say(count.sentence(|count| t!("cli-free-awaits-consent", count = count)));
    }
}

fn question(plan: &Freeing) -> String {
    let totals = plan.totals();
    let going = totals.going();
    let question = t!(
        "cli-free-question",
        count = Count::of(going.files, totals.sidecars).files,
        size = Size(going.bytes)
    );
    if totals.without_copy.files == 0 {
        return question;
    }
    format!("{} {question}", freeing::cannot_come_back(&totals))
}
