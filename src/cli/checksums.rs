//! `twinfold hash`.

use clap::{Args, ValueEnum};

use super::Status;
use super::args::{Destination, Filters, Reading, Sources};
use super::console::{Console, list_problems, say};
use crate::catalog::checksums;
use crate::content::checksums::Checksum;
use crate::error::{Error, Result};
use crate::{input, report};

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
    /// As `sha256sum -c` and its kin read it
    Sum,
}

#[derive(Args)]
pub struct Hash {
    #[command(flatten)]
    sources: Sources,
    #[command(flatten)]
    filters: Filters,
    /// The checksums to take, all from one read
    #[arg(
        long,
        value_enum,
        value_delimiter = ',',
        default_value = "blake3",
        ignore_case = true,
        value_name = "NAME,..."
    )]
    hash: Vec<Checksum>,
    #[command(flatten)]
    reading: Reading,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    destination: Destination,
}

impl Hash {
    pub fn run(mut self, console: &Console) -> Result<Status> {
        let home = &console.home;
        let mut kinds = Vec::new();
        self.hash
            .iter()
            .for_each(|kind| kinds.extend((!kinds.contains(kind)).then_some(*kind)));
        if self.format == Format::Sum && kinds.len() > 1 {
            return Err(Error::Refused(
                "--format sum holds one checksum a file; name one with --hash".into(),
            ));
        }
        if self.sources.paths.is_empty() && self.sources.files0_from.is_none() {
            self.sources.paths.push(".".into());
        }
        let typed = self.sources.paths.iter().map(|typed| {
            let real = input::existing(typed, &home.folder)?;
            if real.is_dir() {
                Ok(real)
            } else {
                input::unfollowed(&input::path(typed, &home.folder))
            }
        });
        // `find` lists what is in a folder itself, and may have been told to leave some of it out.
        let listed = self
            .sources
            .listed(home)?
            .into_iter()
            .filter(|path| !path.is_dir());
        let options = self
            .reading
            .options(typed.chain(listed.map(Ok)).collect::<Result<_>>()?);
        let (options, sink) = (
            self.filters.apply(options.unfiltered()),
            self.destination.open(home)?,
        );
        let mut listing =
            console.watch(|control| checksums::list(options, &kinds, home, control))?;
        for note in &listing.notes {
            say(note);
        }
        // The listing that is about to be replaced would never check out.
        listing.files.retain(|file| !sink.replaces(&file.path));
        sink.write(|out| match self.format {
            Format::Text => report::checksums::table(out, report::Format::Text, &listing),
            Format::Json => report::checksums::table(out, report::Format::Json, &listing),
            Format::Csv => report::checksums::table(out, report::Format::Csv, &listing),
            Format::Sum => report::checksums::sums(out, &listing, sink.is_terminal()),
        })?;
        Ok(list_problems(&listing.problems))
    }
}
