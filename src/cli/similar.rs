//! `twinfold similar` and `twinfold archives`. They only list: removing a near copy takes a look at it.

use clap::Args;

use super::Status;
use super::args::{Filters, Output, Reading, Sources};
use super::console::{Console, list_problems, say};
use crate::error::Result;
use crate::judge::Stakes;
use crate::model::{FileSet, Findings};
use crate::plan::Chooser;
use crate::scan::{self, ScanOptions};
use crate::similar::photos::Album;
use crate::similar::{Strictness, archives};
use crate::{report, text, workflow};

#[derive(Args)]
pub struct Listing {
    #[command(flatten)]
    sources: Sources,
    #[command(flatten)]
    filters: Filters,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    output: Output,
}

impl Listing {
    fn walk(&self, console: &Console) -> Result<(Findings, Chooser, ScanOptions)> {
        let options = self
            .filters
            .apply(self.reading.options(self.sources.roots(&console.home)?));
        let findings = console.watch(|control| scan::list(&options, &console.home, control))?;
        for note in &findings.notes {
            say(note);
        }
        // A walk finds no groups, yet a page or a playlist may name any picture or archive.
        let stakes = Stakes::of(findings.tree.file_ids());
        let policy = console.policy_for_listing();
        let chooser = console.watch(|control| {
            workflow::chooser_for(&findings, stakes, &policy, &console.home, control)
        })?;
        Ok((findings, chooser, options))
    }

    pub fn archives(self, console: &Console) -> Result<Status> {
        let sink = self.output.destination.open(&console.home)?;
        let (findings, chooser, _) = self.walk(console)?;
        let found =
            console.watch(|control| Ok(archives::find(&chooser, &FileSet::default(), control)?))?;
        sink.write(|out| {
            report::similar::archives(out, self.output.format, &findings.tree, &found)
        })?;
        say(format_args!(
            "{} already unpacked.",
            text::count(found.unpacked.len(), "archive")
        ));
        Ok(list_problems(&findings.problems).max(list_problems(&found.left_alone)))
    }
}

#[derive(Args)]
pub struct Similar {
    #[command(flatten)]
    listing: Listing,
    /// How alike two photos must be
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    strictness: Strictness,
}

impl Similar {
    pub fn run(self, console: &Console) -> Result<Status> {
        let (output, home) = (&self.listing.output, &console.home);
        let sink = output.destination.open(home)?;
        let (findings, chooser, options) = self.listing.walk(console)?;
        let album =
            console.watch(|control| Album::read(&findings, &chooser, &options, home, control))?;
        let groups = album.look_alikes(&chooser, self.strictness, console.control())?;
        sink.write(|out| {
            report::similar::photos(out, output.format, &findings.tree, &album, &groups)
        })?;
        let status = list_problems(&album.problems);
        let (photos, decoded) = (
            text::count(album.photos.len(), "different photo"),
            text::number(album.decoded),
        );
        say(format_args!(
            "{} of look-alikes among {photos}; {decoded} had to be decoded.",
            text::count(groups.len(), "group")
        ));
        report::similar::unsupported(&album).inspect(|unsupported| say(unsupported));
        Ok(status)
    }
}
