//! `twinfold scan`.

use clap::{Args, ValueEnum};

use super::Status;
use super::args::Search;
use super::console::{Console, list_problems, say, say_each};
use super::output::Destination;
use crate::error::Result;
use crate::messages::{Size, t};
use crate::model::Findings;
use crate::plan::{Chooser, Matching};
use crate::report::groups::GroupReport;
use crate::report::{self, sentences};
use crate::scan::{self, ScanOptions};
use crate::text;

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
    #[value(help = t!("help-format-fdupes"))]
    Fdupes,
}

#[derive(Args)]
pub(crate) struct Scan {
    #[command(flatten)]
    search: Search,
    #[arg(long = "match", value_enum, default_value_t, value_name = "WHERE", help = t!("help-clean-matching"))]
    matching: Matching,
    #[arg(long, help = t!("help-scan-details"))]
    details: bool,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    destination: Destination,
}

pub(crate) fn search(console: &Console, options: &ScanOptions) -> Result<(scan::Scan, Status)> {
    let scan = console.watch(|control| scan::scan(options, &console.home, control))?;
    say_each(&scan.findings.notes);
    let status =
        list_problems(&scan.findings.problems).max(Status::partly_if(!scan.findings.complete));
    Ok((scan, status))
}

pub(crate) fn narrow(findings: &mut Findings, chooser: &Chooser, matching: Matching) {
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
    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        let options = self.search.options(&console.home)?;
        let sink = self.destination.open(&console.home)?;
        let (scan, status) = search(console, &options)?;
        let mut findings = scan.findings;
        if self.matching != Matching::Anywhere {
            let chooser = console.chooser_for_listing(&findings)?;
            narrow(&mut findings, &chooser, self.matching);
        }
        let groups = GroupReport::new(&findings, &findings.groups);
        match self.format {
            Format::Text => sink.report(report::Format::Text, &groups)?,
            Format::Json => sink.report(report::Format::Json, &groups)?,
            Format::Csv => sink.report(report::Format::Csv, &groups)?,
            Format::Fdupes => sink.write(|out| groups.fdupes(out, sink.is_terminal()))?,
        }
        say(summary(&findings));
        say_each(sentences::skipped(&findings));
        if self.details {
            let details = sentences::scan_details(&findings);
            let width = text::widest(details.iter().map(|(label, _)| label)).max(26);
            for (label, figures) in details {
                let gap = text::padding(&label, width);
                say(format_args!("{label}{gap} {figures}"));
            }
        }
        scan.indexing.wait();
        // The process ends here, and freeing a million entries one by one would only delay that.
        std::mem::forget(findings);
        Ok(status)
    }
}

fn summary(findings: &Findings) -> String {
    let summary = t!(
        "cli-scanned",
        groups = findings.groups.len(),
        files = t!("files", count = findings.stats.files),
        space = Size(findings.groups.iter().map(|group| group.reclaimable).sum())
    );
    if findings.complete {
        summary
    } else {
        t!("cli-scan-stopped", summary = summary)
    }
}
