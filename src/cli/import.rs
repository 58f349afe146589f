//! `twinfold import`.

use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::args::{self, Proving};
use super::consent::load_policy;
use super::console::{Console, list_problems, say, say_each};
use super::output::Output;
use super::runner::Runner;
use crate::error::Result;
use crate::messages::{Size, t};
use crate::plan::{Filing, Intake, Policy};
use crate::report::import;
use crate::{input, workflow};

#[derive(Args)]
pub(crate) struct Import {
    source: PathBuf,
    #[arg(long, value_name = "DIR", help = t!("help-import-to"))]
    to: PathBuf,
    #[arg(long = "in", value_name = "PATH", help = t!("help-import-within"))]
    within: Vec<PathBuf>,
    #[arg(long, help = t!("help-import-by-date"))]
    by_date: bool,
    #[arg(long, value_name = "DIR", help = t!("help-consent-protect"))]
    protect: Vec<PathBuf>,
    #[arg(long, short, help = t!("help-consent-yes"))]
    yes: bool,
    #[command(flatten)]
    proving: Proving,
    #[command(flatten)]
    output: Output,
}

impl Import {
    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        let home = &console.home;
        let runner = Runner {
            policy: load_policy(&self.protect, &[], console)?,
            vault: None,
            yes: self.yes,
            format: self.output.format,
            sink: self.output.destination.open(home)?,
            grounds: None,
        };
        let intake = self.find_what_is_new(console, &runner.policy)?;
        say_each(import::remarks(&intake));
        let plan = runner.check(console, intake.plan.clone())?;
        let mut status = Status::Done;
        let mut outcomes = Vec::new();
        if plan.steps().is_empty() {
            runner.show_plan(console, &plan)?;
        } else {
            if !self.yes {
                runner.show_plan(console, &plan)?;
                let listed = list_problems(&intake.problems);
                if !console.confirm(&question(&intake)) {
                    return Ok(listed);
                }
            }
            let report = console.watch(|control| workflow::run(&plan, home, control))?;
            status = runner.tell(&plan, &report);
            outcomes = report.outcomes;
        }
        let not_here = import::not_here(&intake, &outcomes);
        status = status.max(list_problems(&not_here));
        say(import::ending(&intake, not_here.len(), None));
        Ok(status)
    }

    fn find_what_is_new(&self, console: &Console, policy: &Policy) -> Result<Intake> {
        let home = &console.home;
        let source = input::existing_folder(&self.source, &home.folder)?;
        let target = input::future_folder(&self.to, &home.folder)?;
        let options = self.proving.options(args::existing(&self.within, home)?);
        let comparison = console.watch(|control| {
            workflow::compare_for_import(&source, &target, options, policy, home, control)
        })?;
        let filing = if self.by_date {
            Filing::ByDate
        } else {
            Filing::AsTheyAre
        };
        Intake::new(&comparison, &target, filing)
    }
}

fn question(intake: &Intake) -> String {
    let arriving = intake.arriving();
    t!(
        "import-question",
        count = arriving.files,
        size = Size(arriving.bytes),
        folder = &intake.target
    )
}
