//! Writing what the table shows to a file.

use std::path::Path;

use super::Tone;
use super::engine::Engine;
use super::jobs::{Job, Lane};
use crate::error::{At, Error, Result};
use crate::report::Format;
use crate::report::groups::GroupReport;
use crate::{input, platform, text};

impl Engine {
    /// A typed path for a file that Twinfold is to make. It is never one that exists.
    pub fn new_file(&self, typed: &Path) -> Result<std::path::PathBuf> {
        let path = self.home.folder.join(input::path(typed, &self.home.folder));
        match path.symlink_metadata() {
            Ok(_) => Err(Error::Refused(format!(
                "{} exists already. Choose another name.",
                text::path(&path)
            ))),
            Err(_) => Ok(path),
        }
    }

    pub fn export(&mut self, typed: &Path, format: Format) -> Result<()> {
        let (path, Some(results)) = (self.new_file(typed)?, self.review.results.clone()) else {
            return Ok(());
        };
        let done = format!(
            "Wrote {} to {}.",
            text::count(results.table.shown.len(), "group"),
            text::home_path(&path, &self.home.folder)
        );
        let work = move |_: &Job| {
            let listing = GroupReport::new(
                &results.findings,
                results
                    .table
                    .shown
                    .iter()
                    .map(|&at| &results.groups[at as usize].group),
            );
            platform::write_own_file(&path, |out| format.write(out, &listing)).at(&path)
        };
        self.jobs.start(Lane::Export, work, |engine, ()| {
            engine.tell(Tone::Done, done);
            Ok(())
        });
        Ok(())
    }
}
