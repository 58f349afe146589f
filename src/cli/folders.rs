//! `twinfold folders`, `missing`, `retire` and `merge`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::Status;
use super::args::{self, Proving, Search};
use super::consent::Consent;
use super::console::{Console, list_problems, say, say_each};
use super::output::Output;
use crate::error::Result;
use crate::folders::Analysis;
use crate::messages::t;
use crate::model::{Action, FileSet};
use crate::plan::{Dependence, Inventory};
use crate::report::folders::Overlaps;
use crate::report::{merging, sentences};
use crate::store::catalog::Catalog;
use crate::{input, text, workflow};

#[derive(Args)]
pub(crate) struct Folders {
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    output: Output,
}

impl Folders {
    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        let options = self.search.options(&console.home)?;
        let sink = self.output.destination.open(&console.home)?;
        let (scan, status) = super::scan::search(console, &options)?;
        let findings = &scan.findings;
        let chooser = console.chooser_for_listing(findings)?;
        let overlaps = Analysis::new(&chooser, &findings.groups, &FileSet::default()).overlaps();
        let report = Overlaps {
            tree: &findings.tree,
            folders: &overlaps,
        };
        sink.report(self.output.format, &report)?;
        say(t!("cli-overlaps", count = overlaps.len()));
        if let Some(skipped) = sentences::skipped(findings) {
            say(t!("cli-missing-checks-too", skipped = skipped));
        }
        Ok(status)
    }
}

fn suggest_overruling(inventory: &Inventory) {
    say_each(inventory.dependence.as_ref().and_then(Dependence::way_out));
}

#[derive(Args)]
pub(crate) struct Missing {
    folder: PathBuf,
    #[arg(long = "in", value_name = "PATH", required_unless_present = "catalog", help = t!("help-missing-within"))]
    within: Vec<PathBuf>,
    #[arg(long, value_name = "NAME", help = t!("help-missing-catalog"))]
    catalog: Vec<String>,
    #[command(flatten)]
    proving: Proving,
    #[command(flatten)]
    output: Output,
}

impl Missing {
    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        let home = &console.home;
        let folder = input::existing_folder(&self.folder, &home.folder)?;
        let sink = self.output.destination.open(home)?;
        let mut catalogs = Vec::new();
        for name in &self.catalog {
            catalogs.push(Catalog::open(home, name)?);
        }
        let options = self.proving.options(args::existing(&self.within, home)?);
        let policy = console.policy_for_listing();
        let missing = console.watch(|control| {
            workflow::missing(&folder, options, &catalogs, &policy, home, control)
        })?;
        sink.report(self.output.format, &missing)?;
        let status = list_problems(&missing.problems);
        say(missing.verdict());
        say_each(missing.remarks());
        suggest_overruling(&missing.inventory);
        Ok(status)
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Removal {
    #[default]
    Trash,
    Delete,
}

impl From<Removal> for Action {
    fn from(removal: Removal) -> Self {
        match removal {
            Removal::Trash => Self::Trash,
            Removal::Delete => Self::Delete,
        }
    }
}

/// The refusal itself names the first.
fn list_other_obstacles(inventory: &Inventory) {
    list_problems(inventory.obstacles.get(1..).unwrap_or_default());
}

fn say_consequences(inventory: &Inventory) {
    say_each(merging::only_second_copy(inventory));
    say_each(merging::unsaved(inventory));
    say_each(sentences::broken_links(inventory));
    say_each(sentences::litter_to_go(inventory));
}

#[derive(Args)]
pub(crate) struct Retire {
    folder: PathBuf,
    #[arg(long = "in", value_name = "PATH", required = true, help = t!("help-missing-within"))]
    within: Vec<PathBuf>,
    #[arg(long, value_name = "DIR", help = t!("help-retire-save-to"))]
    save_to: PathBuf,
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = t!("help-retire-action"))]
    action: Removal,
    #[arg(long, help = t!("help-retire-skip-caches"))]
    skip_caches: bool,
    #[command(flatten)]
    proving: Proving,
    #[command(flatten)]
    consent: Consent,
}

impl Retire {
    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        let home = &console.home;
        let folder = input::existing_folder(&self.folder, &home.folder)?;
        let save_to = input::future_folder(&self.save_to, &home.folder)?;
        let runner = self.consent.runner(console)?;
        let options = self.proving.options(args::existing(&self.within, home)?);
        let mut inventory = console.watch(|control| {
            workflow::take_stock(&folder, options, |it| it, &runner.policy, home, control)
        })?;
        if self.skip_caches {
            inventory = inventory.without_caches();
        }
        list_other_obstacles(&inventory);
        suggest_overruling(&inventory);
        let plan = inventory.retire(&save_to, self.action.into())?;
        say_consequences(&inventory);
        let question = match inventory.saved.files {
            0 => t!("cli-retire", folder = &folder),
            count => t!("cli-save-and-retire", count = count, folder = &folder),
        };
        runner.carry_out(console, plan, &question)
    }
}

#[derive(Args)]
pub(crate) struct Merge {
    #[arg(help = t!("help-merge-folder"))]
    folder: PathBuf,
    #[arg(long, value_name = "DIR", help = t!("help-merge-into"))]
    into: PathBuf,
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = t!("help-retire-action"))]
    action: Removal,
    #[command(flatten)]
    proving: Proving,
    #[command(flatten)]
    consent: Consent,
}

impl Merge {
    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        let home = &console.home;
        let folder = input::existing_folder(&self.folder, &home.folder)?;
        let into = input::existing_folder(&self.into, &home.folder)?;
        let runner = self.consent.runner(console)?;
        let options = self.proving.options(Vec::new());
        let merger = console.watch(|control| {
            let folders = [folder.as_path(), into.as_path()];
            workflow::compare_to_merge(folders, options, |it| it, &runner.policy, home, control)
        })?;
        list_other_obstacles(&merger.inventory);
        if let Some(plain) = merger.lifted_by() {
            let option = format!("--overrule \"filed:{}\"", text::path(plain));
            say(t!("merge-way-out", option = option));
        }
        let plan = merger.plan(self.action.into())?;
        say_consequences(&merger.inventory);
        runner.carry_out(console, plan, &merging::question(&merger))
    }
}
