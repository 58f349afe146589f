//! The flags that several commands share, and their one translation into checked settings.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use crate::error::{At, Error, FileFormat, Flaw, Result, Usage};
use crate::input;
use crate::messages::{self, t};
use crate::model::Algorithm;
use crate::platform::{self, Home};
use crate::scan::ScanOptions;

// What to look at.
#[derive(Args)]
pub(crate) struct Sources {
    #[arg(help = t!("help-sources-paths"))]
    pub paths: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", help = t!("help-sources-files0-from"))]
    pub files0_from: Option<PathBuf>,
}

pub(crate) fn open_input(typed: &Path, home: &Home) -> Result<(Box<dyn Read>, PathBuf)> {
    if typed == Path::new("-") {
        return Ok((Box::new(io::stdin()), t!("cli-standard-input").into()));
    }
    let path = input::path(typed, &home.folder);
    Ok((Box::new(File::open(&path).at(&path)?), path))
}

impl Sources {
    /// The listed paths, with the last part left as it is: a listed symlink stands for itself.
    pub(crate) fn listed(&self, home: &Home) -> Result<Vec<PathBuf>> {
        let Some(list) = &self.files0_from else {
            return Ok(Vec::new());
        };
        let (mut from, name) = open_input(list, home)?;
        let mut bytes = Vec::new();
        from.read_to_end(&mut bytes).at(&name)?;
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        if !bytes.contains(&0) && bytes.contains(&b'\n') {
            return Err(Error::malformed(
                &name,
                FileFormat::PathList,
                Flaw::LinesInPathList,
            ));
        }
        let entries = bytes
            .split(|&byte| byte == 0)
            .filter(|entry| !entry.trim_ascii().is_empty());
        entries
            .map(platform::path_from_bytes)
            .map(|path| input::unfollowed(&path))
            .collect()
    }

    pub(crate) fn roots(&self, home: &Home) -> Result<Vec<PathBuf>> {
        if self.is_empty() {
            return Err(Usage::NoFolder.into());
        }
        let mut roots = existing(&self.paths, home)?;
        roots.extend(self.listed(home)?);
        Ok(roots)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.paths.is_empty() && self.files0_from.is_none()
    }
}

/// The real paths of files or folders that must exist.
pub(crate) fn existing(typed: &[PathBuf], home: &Home) -> Result<Vec<PathBuf>> {
    typed
        .iter()
        .map(|path| input::existing(path, &home.folder))
        .collect()
}

fn size(typed: &str) -> Result<u64> {
    input::size(&messages::notation().plain_size(typed))
}

// Which files count.
#[derive(Args)]
pub(crate) struct Filters {
    #[arg(long, value_name = "GLOB", help = t!("help-filters-exclude"))]
    exclude: Vec<String>,
    #[arg(long, value_name = "SIZE", value_parser = size, help = t!("help-filters-min-size"))]
    min_size: Option<u64>,
    #[arg(long, value_name = "SIZE", value_parser = size, help = t!("help-filters-max-size"))]
    max_size: Option<u64>,
    #[arg(long, help = t!("help-filters-one-file-system"))]
    one_file_system: bool,
    #[arg(long, help = t!("help-filters-everything"))]
    everything: bool,
}

impl Filters {
    pub(crate) fn apply(&self, options: ScanOptions) -> ScanOptions {
        ScanOptions {
            excludes: self.exclude.clone(),
            min_size: self.min_size.unwrap_or(options.min_size),
            max_size: self.max_size.unwrap_or(options.max_size),
            one_file_system: self.one_file_system,
            everything: self.everything || options.everything,
            ..options
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Disk {
    Spinning,
    Solid,
}

// How files are read.
#[derive(Args)]
pub(crate) struct Reading {
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256), help = t!("help-reading-threads"))]
    threads: Option<u16>,
    #[arg(long, help = t!("help-reading-no-index"))]
    no_index: bool,
    #[arg(long, value_name = "KIND", help = t!("help-reading-disk"))]
    disk: Option<Disk>,
}

impl Reading {
    pub(crate) fn options(&self, roots: Vec<PathBuf>) -> ScanOptions {
        ScanOptions {
            threads: self.threads.map(usize::from),
            use_index: !self.no_index,
            spinning: self.disk.map(|disk| matches!(disk, Disk::Spinning)),
            ..ScanOptions::new(roots)
        }
    }
}

// How files are proven equal.
#[derive(Args)]
pub(crate) struct Proving {
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = t!("help-proving-hash"))]
    hash: Algorithm,
    #[command(flatten)]
    reading: Reading,
}

impl Proving {
    pub(crate) fn options(&self, roots: Vec<PathBuf>) -> ScanOptions {
        ScanOptions {
            hashing: self.hash.into(),
            ..self.reading.options(roots)
        }
    }
}

// A whole search for duplicates.
#[derive(Args)]
pub(crate) struct Search {
    #[command(flatten)]
    pub sources: Sources,
    #[command(flatten)]
    filters: Filters,
    #[command(flatten)]
    proving: Proving,
}

impl Search {
    pub(crate) fn options(&self, home: &Home) -> Result<ScanOptions> {
        Ok(self
            .filters
            .apply(self.proving.options(self.sources.roots(home)?)))
    }
}
