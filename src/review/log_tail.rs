//! The end of the log, for a bug report.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;

use super::jobs::Lane;
use super::part::{Context, Job, Part};
use crate::error::{At, Result};
use crate::logging;

const READING: Lane = Lane::Ordinary("reading the log");
const MOST_LINES: usize = 200;

#[derive(Clone, Debug)]
pub enum LogCommand {
    Read,
}

#[derive(Clone, Default)]
pub struct LogTail {
    pub file: PathBuf,
    /// None until it has been read, and empty if nothing was ever logged.
    pub text: Option<Arc<str>>,
}

impl Part for LogTail {
    type Command = LogCommand;

    fn handle(&mut self, _: LogCommand, cx: &mut Context<Self>) -> Result<()> {
        self.file = logging::file(cx.home());
        cx.start(READING, last_lines, |tail, text, _| {
            tail.text = Some(text?.into());
            Ok(())
        });
        Ok(())
    }
}

/// The log rotates, so all of it is small.
fn last_lines(job: &Job<LogTail>) -> Result<String> {
    let file = logging::file(&job.home);
    let bytes = match std::fs::read(&file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        read => read.at(&file)?,
    };
    let text = String::from_utf8_lossy(&bytes);
    let lines: Vec<&str> = text.lines().collect();
    Ok(lines[lines.len().saturating_sub(MOST_LINES)..].join("\n"))
}
