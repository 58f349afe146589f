//! Where a result goes, and in which format.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use crate::error::{At, Result, Usage};
use crate::input;
use crate::messages::t;
use crate::platform::{self, Home};
use crate::report::{Format, Report};

#[derive(Args)]
pub(crate) struct Destination {
    #[arg(long, short, value_name = "FILE", help = t!("help-destination-output"))]
    output: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Output {
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: Format,
    #[command(flatten)]
    pub destination: Destination,
}

/// A `Destination`, checked. A file is only replaced once the result is whole.
pub(crate) enum Sink {
    Standard,
    File(PathBuf),
}

impl Destination {
    /// Called before the work, so that a typo does not cost a long scan.
    pub(crate) fn open(&self, home: &Home) -> Result<Sink> {
        let path = match self.output.as_deref() {
            Some(typed) if typed != Path::new("-") => input::path(typed, &home.folder),
            _ => return Ok(Sink::Standard),
        };
        if path.is_dir() {
            return Err(Usage::OutputIsFolder(path).into());
        }
        platform::check_own_file(&path).at(&path)?;
        Ok(Sink::File(path))
    }
}

impl Sink {
    pub(crate) fn replaces(&self, file: &Path) -> bool {
        let Self::File(path) = self else {
            return false;
        };
        path.file_name() == file.file_name()
            && platform::real_path(path).is_ok_and(|real| real == file)
    }

    pub(crate) fn is_terminal(&self) -> bool {
        matches!(self, Self::Standard) && io::stdout().is_terminal()
    }

    pub(crate) fn report(&self, format: Format, report: &(impl Report + ?Sized)) -> Result<()> {
        self.write(|out| format.write(out, report))
    }

    pub(crate) fn write(
        &self,
        result: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        match self {
            Self::File(path) => platform::write_own_file(path, result).at(path),
            Self::Standard => {
                let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
                let written = result(&mut out).and_then(|()| out.flush());
                written.at(Path::new(&t!("cli-standard-output")))
            }
        }
    }
}
