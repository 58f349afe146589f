//! The flags that several commands share, and their one translation into checked settings.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use crate::error::{At, Error, Result};
use crate::model::Algorithm;
use crate::platform::{self, Home};
use crate::report::Format;
use crate::scan::ScanOptions;
use crate::{input, text};

/// What to look at.
#[derive(Args)]
pub struct Sources {
    /// Folders or files
    pub paths: Vec<PathBuf>,
    /// Also take NUL-separated paths from a file, as from `find -print0`; `-` is standard input
    #[arg(long, value_name = "FILE")]
    pub files0_from: Option<PathBuf>,
}

pub fn open_input(typed: &Path, home: &Home) -> Result<(Box<dyn Read>, PathBuf)> {
    if typed == Path::new("-") {
        return Ok((Box::new(io::stdin()), "standard input".into()));
    }
    let path = input::path(typed, &home.folder);
    Ok((Box::new(File::open(&path).at(&path)?), path))
}

impl Sources {
    /// The listed paths, with the last part left as it is: a listed symlink stands for itself.
    pub fn listed(&self, home: &Home) -> Result<Vec<PathBuf>> {
        let Some(list) = &self.files0_from else {
            return Ok(Vec::new());
        };
        let ((mut from, name), mut bytes) = (open_input(list, home)?, Vec::new());
        from.read_to_end(&mut bytes).at(&name)?;
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        if !bytes.contains(&0) && bytes.contains(&b'\n') {
            return Err(Error::malformed(
                &name,
                crate::error::FileFormat::PathList,
                crate::error::Flaw::LinesInPathList,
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

    pub fn roots(&self, home: &Home) -> Result<Vec<PathBuf>> {
        if self.paths.is_empty() && self.files0_from.is_none() {
            return Err(Error::Refused(
                "name at least one folder, such as ~ or .".into(),
            ));
        }
        let typed = self
            .paths
            .iter()
            .map(|path| input::existing(path, &home.folder));
        typed
            .chain(self.listed(home)?.into_iter().map(Ok))
            .collect()
    }
}

/// Which files count.
#[derive(Args)]
pub struct Filters {
    /// Skip this path, or what matches a pattern such as *.iso or .js,.css; repeatable
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,
    /// Skip smaller files, such as 10MB, 1.5 GiB or 4k [default: 1]
    #[arg(long, value_name = "SIZE", value_parser = input::size)]
    min_size: Option<u64>,
    /// Skip larger files
    #[arg(long, value_name = "SIZE", value_parser = input::size)]
    max_size: Option<u64>,
    /// Do not enter other file systems
    #[arg(long)]
    one_file_system: bool,
    /// Also enter hidden folders, repositories' stores, dependency folders and bundles
    #[arg(long)]
    everything: bool,
}

impl Filters {
    pub fn apply(&self, options: ScanOptions) -> ScanOptions {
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

/// How files are read.
#[derive(Args)]
pub struct Reading {
    /// How many files to read at once, 1 to 256
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Neither use nor update the index of earlier scans
    #[arg(long)]
    no_index: bool,
    /// Treat every disk as this kind, whatever the system says
    #[arg(long, value_name = "KIND")]
    disk: Option<Disk>,
}

impl Reading {
    pub fn options(&self, roots: Vec<PathBuf>) -> ScanOptions {
        ScanOptions {
            threads: self.threads.map(usize::from),
            use_index: !self.no_index,
            spinning: self.disk.map(|disk| matches!(disk, Disk::Spinning)),
            ..ScanOptions::new(roots)
        }
    }
}

/// How files are proven equal.
#[derive(Args)]
pub struct Proving {
    /// The digest that proves a group
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    hash: Algorithm,
    #[command(flatten)]
    reading: Reading,
}

impl Proving {
    pub fn options(&self, roots: Vec<PathBuf>) -> ScanOptions {
        ScanOptions {
            hashing: self.hash.into(),
            ..self.reading.options(roots)
        }
    }
}

/// A whole search for duplicates.
#[derive(Args)]
pub struct Search {
    #[command(flatten)]
    pub sources: Sources,
    #[command(flatten)]
    filters: Filters,
    #[command(flatten)]
    proving: Proving,
}

impl Search {
    pub fn options(&self, home: &Home) -> Result<ScanOptions> {
        Ok(self
            .filters
            .apply(self.proving.options(self.sources.roots(home)?)))
    }
}

#[derive(Args)]
pub struct Destination {
    /// Write the result to this file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// Where a result goes. A file is only replaced once the result is whole.
pub enum Sink {
    Standard,
    File(PathBuf),
}

impl Destination {
    /// Checked before the work, so that a typo does not cost a long scan.
    pub fn open(&self, home: &Home) -> Result<Sink> {
        let Some(typed) = self
            .output
            .as_deref()
            .filter(|typed| *typed != Path::new("-"))
        else {
            return Ok(Sink::Standard);
        };
        let path = input::path(typed, &home.folder);
        if path.is_dir() {
            return Err(Error::Refused(format!(
                "{} is a folder; --output takes a file",
                text::path(&path)
            )));
        }
        platform::check_own_file(&path).at(&path)?;
        Ok(Sink::File(path))
    }
}

impl Sink {
    pub fn replaces(&self, file: &Path) -> bool {
        matches!(self, Self::File(path) if path.file_name() == file.file_name() && platform::real_path(path).is_ok_and(|real| real == file))
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Standard) && io::IsTerminal::is_terminal(&io::stdout())
    }

    pub fn write(&self, result: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        match self {
            Self::File(path) => platform::write_own_file(path, result).at(path),
            Self::Standard => {
                let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
                result(&mut out)
                    .and_then(|()| out.flush())
                    .at(Path::new("standard output"))
            }
        }
    }
}

#[derive(Args)]
pub struct Output {
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: Format,
    #[command(flatten)]
    pub destination: Destination,
}
