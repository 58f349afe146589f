//! A small private log, which makes a bug report possible. It is in English whatever the language.

use std::io::{self, Write};
use std::path::PathBuf;

use log::{Level, LevelFilter, Log, Metadata, Record};

use crate::platform::{self, Home};
use crate::text;

/// Past this, the file replaces the one older file, and a new one starts.
const MOST_BYTES: u64 = 256 << 10;
/// The last of a full disk is left to the history.
const LEAST_FREE_BYTES: u64 = 16 << 20;

struct Logger {
    file: PathBuf,
    is_verbose: bool,
}

pub(crate) fn file(home: &Home) -> PathBuf {
    home.data.join("twinfold.log")
}

/// The file is made at the first entry. Verbose, there are more entries, also on standard error.
pub(crate) fn start(home: &Home, is_verbose: bool) {
    let logger = Logger {
        file: file(home),
        is_verbose,
    };
    if log::set_logger(Box::leak(Box::new(logger))).is_ok() {
        log::set_max_level(if is_verbose {
            LevelFilter::Debug
        } else {
            LevelFilter::Info
        });
    }
}

impl Logger {
    fn append(&self, line: &str) -> io::Result<()> {
        if platform::free_space_above(&self.file) < LEAST_FREE_BYTES {
            return Ok(());
        }
        if self.file.metadata().is_ok_and(|it| it.len() > MOST_BYTES) {
            platform::rename_own_file(&self.file, &self.file.with_extension("old.log"))?;
        }
        platform::append_to_private_file(&self.file, line.as_bytes())
    }
}

impl Log for Logger {
    /// The libraries that draw the window talk a great deal.
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.target().starts_with("twinfold") || metadata.level() == Level::Error
    }

    fn log(&self, record: &Record) {
        if !self.enabled(record.metadata()) {
            return;
        }
        let message = record.args().to_string();
        let line = format!(
            "{:.3} {} {} {}: {}\n",
            jiff::Timestamp::now(),
            std::process::id(),
            record.level(),
            record.target(),
            text::on_one_line(&message)
        );
        // A failure to log has nowhere to go.
        let _ = self.append(&line);
        if self.is_verbose {
            let _ = io::stderr().write_all(line.as_bytes());
        }
    }

    fn flush(&self) {}
}
