//! `twinfold scan`.

use clap::{Args, ValueEnum};

use super::Status;
use super::args::{Destination, Search};
use super::console::{Console, list_problems, say};
use crate::error::Result;
use crate::model::Findings;
use crate::plan::{Chooser, Matching};
use crate::report::groups::Listing;
use crate::report::sentences;
use crate::scan::{self, ScanOptions};
use crate::text;

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
    /// Paths alone, with an empty line after each group
    Fdupes,
}

#[derive(Args)]
pub struct Scan {
    #[command(flatten)]
    search: Search,
    /// With several folders, which files count as copies of each other
    #[arg(long = "match", value_enum, default_value_t, value_name = "WHERE")]
    matching: Matching,
    /// Also say what each stage ruled out
    #[arg(long)]
    details: bool,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    destination: Destination,
}

pub fn search(console: &Console, options: &ScanOptions) -> Result<(scan::Scan, Status)> {
    let scan = console.watch(|control| scan::scan(options, &console.home, control))?;
    scan.findings.notes.iter().for_each(say);
    let status =
        list_problems(&scan.findings.problems).max(Status::partly_if(!scan.findings.complete));
    Ok((scan, status))
}

pub fn narrow(findings: &mut Findings, chooser: &Chooser, matching: Matching) {
    if matching != Matching::Anywhere {
        findings.groups = findings
            .groups
            .iter()
            .flat_map(|group| matching.narrow(chooser, group))
            .collect();
        scan::sort_by_savings(&mut findings.groups);
    }
}

impl Scan {
    pub fn run(self, console: &Console) -> Result<Status> {
        let options = self.search.options(&console.home)?;
        let sink = self.destination.open(&console.home)?;
        let (
            scan::Scan {
                mut findings,
                indexing,
            },
            status,
        ) = search(console, &options)?;
        if self.matching != Matching::Anywhere {
            let chooser = console.chooser_for_listing(&findings)?;
            narrow(&mut findings, &chooser, self.matching);
        }
        let listing = Listing::new(&findings, &findings.groups);
        sink.write(|out| match self.format {
            Format::Text => listing.text(out),
            Format::Json => listing.json(out),
            Format::Csv => listing.csv(out),
            Format::Fdupes => listing.fdupes(out, sink.is_terminal()),
        })?;
        let (groups, files) = (
            text::count(findings.groups.len(), "group"),
            text::count(findings.stats.files, "file"),
        );
        let space = text::size(findings.groups.iter().map(|group| group.reclaimable).sum());
        let stopped = if findings.complete {
            ""
        } else {
            " The scan was stopped, so there may be more."
        };
        say(format_args!(
            "{groups} of copies among {files}. You can get back {space}.{stopped}"
        ));
        sentences::skipped(&findings).inspect(|skipped| say(skipped));
        for (label, figures) in sentences::scan_details(&findings)
            .iter()
            .filter(|_| self.details)
        {
            say(format_args!("{label:27}{figures}"));
        }
        indexing.wait();
        // The process ends here, and freeing a million entries one by one would only delay that.
        std::mem::forget(findings);
        Ok(status)
    }
}
