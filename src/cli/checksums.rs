//! `twinfold hash`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::Status;
use super::args::{Filters, Reading, Sources};
use super::console::{Console, list_problems, say_each};
use super::output::Destination;
use crate::catalog::checksums;
use crate::content::checksums::Checksum;
use crate::error::{Result, Usage};
use crate::messages::t;
use crate::platform::Home;
use crate::{input, report};

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
    #[value(help = t!("help-format-sum"))]
    Sum,
}

#[derive(Args)]
pub(crate) struct Hash {
    #[command(flatten)]
    sources: Sources,
    #[command(flatten)]
    filters: Filters,
    #[arg(
        long,
        value_enum,
        value_delimiter = ',',
        default_value = "blake3",
        ignore_case = true,
        value_name = "NAME,...", help = t!("help-hash-hash"))]
    hash: Vec<Checksum>,
    #[command(flatten)]
    reading: Reading,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    destination: Destination,
}

impl Hash {
    fn roots(&self, home: &Home) -> Result<Vec<PathBuf>> {
        let here = [PathBuf::from(".")];
        let typed = if self.sources.is_empty() {
            &here[..]
        } else {
            &self.sources.paths
        };
        let mut roots = Vec::new();
        for typed in typed {
            let real = input::existing(typed, &home.folder)?;
            if real.is_dir() {
                roots.push(real);
            } else {
                roots.push(input::unfollowed(&input::path(typed, &home.folder))?);
            }
        }
        // `find` lists what is in a folder itself, and may have been told to leave some of it out.
        let listed = self.sources.listed(home)?;
        roots.extend(listed.into_iter().filter(|path| !path.is_dir()));
        Ok(roots)
    }

    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        let home = &console.home;
        let mut kinds = Vec::new();
        for &kind in &self.hash {
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        if self.format == Format::Sum && kinds.len() > 1 {
            return Err(Usage::SeveralSums.into());
        }
        let options = self.reading.options(self.roots(home)?);
        let options = self.filters.apply(options.unfiltered());
        let sink = self.destination.open(home)?;
        let mut list = console.watch(|control| checksums::list(options, &kinds, home, control))?;
        say_each(&list.notes);
        // The list that is about to be replaced would never check out.
        list.files.retain(|file| !sink.replaces(&file.path));
        match self.format {
            Format::Text => sink.report(report::Format::Text, &list)?,
            Format::Json => sink.report(report::Format::Json, &list)?,
            Format::Csv => sink.report(report::Format::Csv, &list)?,
            Format::Sum => {
                sink.write(|out| report::checksums::sums(out, &list, sink.is_terminal()))?
            }
        }
        Ok(list_problems(&list.problems))
    }
}
