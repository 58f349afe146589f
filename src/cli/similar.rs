//! `twinfold similar` and `twinfold archives`. They only list: removing a near copy takes a look at it.

use clap::Args;

use super::Status;
use super::args::{Filters, Reading, Sources};
use super::console::{Console, list_problems, say, say_each};
use super::output::Output;
use crate::error::Result;
use crate::judge::Stakes;
use crate::messages::t;
use crate::model::{FileSet, Findings};
use crate::plan::Chooser;
use crate::report::similar::{ArchiveReport, PhotoReport, unsupported};
use crate::scan::{self, ScanOptions};
use crate::similar::Library;
use crate::similar::{Strictness, archives};
use crate::workflow;

// A search that lists files, and compares no bytes.
#[derive(Args)]
pub(crate) struct Walk {
    #[command(flatten)]
    sources: Sources,
    #[command(flatten)]
    filters: Filters,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    output: Output,
}

impl Walk {
    fn list(&self, console: &Console) -> Result<(Findings, Chooser, ScanOptions)> {
        let options = self
            .filters
            .apply(self.reading.options(self.sources.roots(&console.home)?));
        let findings = console.watch(|control| scan::list(&options, &console.home, control))?;
        say_each(&findings.notes);
        // A walk finds no groups, yet a page or a playlist may name any picture or archive.
        let stakes = Stakes::of(findings.tree.file_ids());
        let policy = console.policy_for_listing();
        let chooser = console.watch(|control| {
            workflow::chooser_for(&findings, stakes, &policy, &console.home, control)
        })?;
        Ok((findings, chooser, options))
    }

    pub(crate) fn archives(self, console: &Console) -> Result<Status> {
        let sink = self.output.destination.open(&console.home)?;
        let (findings, chooser, _) = self.list(console)?;
        let found =
            console.watch(|control| Ok(archives::find(&chooser, &FileSet::default(), control)?))?;
        let report = ArchiveReport {
            tree: &findings.tree,
            archives: &found,
        };
        sink.report(self.output.format, &report)?;
        say(t!("cli-archives", count = found.unpacked.len()));
        Ok(list_problems(&findings.problems).max(list_problems(&found.left_alone)))
    }
}

#[derive(Args)]
pub(crate) struct Similar {
    #[command(flatten)]
    walk: Walk,
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = t!("help-similar-strictness"))]
    strictness: Strictness,
}

impl Similar {
    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        let home = &console.home;
        let sink = self.walk.output.destination.open(home)?;
        let (findings, chooser, options) = self.walk.list(console)?;
        let album = console.watch(|control| {
            Library::read(
                crate::similar::MediaKind::Photos,
                &findings,
                &chooser,
                &options,
                home,
                control,
            )
        })?;
        let groups = album.groups(&chooser, self.strictness, console.control())?;
        let report = PhotoReport {
            tree: &findings.tree,
            album: &album,
            groups: &groups,
        };
        sink.report(self.walk.output.format, &report)?;
        let status = list_problems(&album.problems);
        say(t!(
            "cli-look-alikes",
            groups = groups.len(),
            photos = t!("cli-different-photos", count = album.distinct_files),
            decoded = album.decoded
        ));
        say_each(unsupported(&album));
        Ok(status)
    }
}
