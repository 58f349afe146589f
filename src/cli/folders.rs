//! `twinfold folders`, `missing` and `retire`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::Status;
use super::args::{Output, Proving, Search};
use super::consent::Consent;
use super::console::{Console, list_problems, say};
use crate::error::Result;
use crate::folders::Analysis;
use crate::model::{Action, FileSet};
use crate::plan::Dependence;
use crate::report::{self, sentences};
use crate::scan::ScanOptions;
use crate::store::catalog::Catalog;
use crate::{input, text, workflow};

#[derive(Args)]
pub struct Folders {
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    output: Output,
}

impl Folders {
    pub fn run(self, console: &Console) -> Result<Status> {
        let (options, sink) = (
            self.search.options(&console.home)?,
            self.output.destination.open(&console.home)?,
        );
        let (scan, status) = super::scan::search(console, &options)?;
        let findings = &scan.findings;
        let chooser = console.chooser_for_listing(findings)?;
        let overlaps = Analysis::new(&chooser, &findings.groups, &FileSet::default()).overlaps();
        sink.write(|out| {
            report::folders::overlaps(out, self.output.format, &findings.tree, &overlaps)
        })?;
        say(format_args!(
            "{} with copies elsewhere. Two that hold each other's copies cannot both go.",
            text::count(overlaps.len(), "folder")
        ));
        sentences::skipped(findings).inspect(|skipped| {
            say(format_args!(
                "{skipped} `twinfold missing` checks those too."
            ))
        });
        Ok(status)
    }
}

fn suggest_overruling(dependence: Option<&Dependence>) {
    if let Some(way_out) = dependence.and_then(Dependence::way_out) {
        say(way_out);
    }
}

fn options(console: &Console, within: &[PathBuf], proving: &Proving) -> Result<ScanOptions> {
    Ok(proving.options(
        within
            .iter()
            .map(|path| input::existing(path, &console.home.folder))
            .collect::<Result<_>>()?,
    ))
}

#[derive(Args)]
pub struct Missing {
    folder: PathBuf,
    /// Where to look for copies; repeatable
    #[arg(long = "in", value_name = "PATH", required_unless_present = "catalog")]
    within: Vec<PathBuf>,
    /// A catalogue or filter to look in; repeatable
    #[arg(long, value_name = "NAME")]
    catalog: Vec<String>,
    #[command(flatten)]
    proving: Proving,
    #[command(flatten)]
    output: Output,
}

impl Missing {
    pub fn run(self, console: &Console) -> Result<Status> {
        let home = &console.home.folder;
        let (folder, sink) = (
            input::existing_folder(&self.folder, home)?,
            self.output.destination.open(&console.home)?,
        );
        let catalogs = self
            .catalog
            .iter()
            .map(|name| Catalog::open(&console.home, name))
            .collect::<Result<Vec<_>>>()?;
        let options = options(console, &self.within, &self.proving)?;
        let policy = console.policy_for_listing();
        let missing = console.watch(|control| {
            workflow::missing(&folder, options, &catalogs, &policy, &console.home, control)
        })?;
        sink.write(|out| report::folders::missing(out, self.output.format, &missing))?;
        let status = list_problems(&missing.problems);
        say(missing.verdict());
        for remark in missing.remarks() {
            say(remark);
        }
        suggest_overruling(missing.inventory.dependence.as_ref());
        Ok(status)
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Removal {
    #[default]
    Trash,
    Delete,
}

#[derive(Args)]
pub struct Retire {
    folder: PathBuf,
    /// Where to look for copies; repeatable
    #[arg(long = "in", value_name = "PATH", required = true)]
    within: Vec<PathBuf>,
    /// Where the files that exist only in the folder go, keeping their tree
    #[arg(long, value_name = "DIR")]
    save_to: PathBuf,
    /// How the other files are removed
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    action: Removal,
    #[command(flatten)]
    proving: Proving,
    #[command(flatten)]
    consent: Consent,
}

impl Retire {
    pub fn run(self, console: &Console) -> Result<Status> {
        let home = &console.home.folder;
        let (folder, save_to) = (
            input::existing_folder(&self.folder, home)?,
            input::future_folder(&self.save_to, home)?,
        );
        let terms = self.consent.terms(console)?;
        let options = options(console, &self.within, &self.proving)?;
        let inventory = console.watch(|control| {
            let policy = &terms.policy;
            workflow::take_stock(&folder, options, |it| it, policy, &console.home, control)
        })?;
        list_problems(inventory.obstacles.get(1..).unwrap_or_default());
        suggest_overruling(inventory.dependence.as_ref());
        let plan = inventory.retire(
            &save_to,
            if matches!(self.action, Removal::Trash) {
                Action::Trash
            } else {
                Action::Delete
            },
        )?;
        let remarks = [
            sentences::broken_links(&inventory),
            sentences::litter_to_go(&inventory),
        ];
        for remark in remarks.iter().flatten() {
            say(remark);
        }
        terms.carry_out(
            console,
            plan,
            &format!(
                "{}?",
                sentences::retirement(&inventory, &text::path(&folder))
            ),
        )
    }
}
