//! Naming the user's ffmpeg, and finding out whether it runs.

use std::path::PathBuf;

use super::jobs::Lane;
use super::news::News;
use super::part::{Context, Job, Part};
use super::settings;
use crate::error::Result;
use crate::store::stored_path::JsonPath;
use crate::{input, text, workflow};

const CHECKING: Lane = Lane::Ordinary("ffmpeg");

#[derive(Clone, Debug)]
pub enum FfmpegCommand {
    /// The one in the settings, or else the one on `PATH`.
    Check,
    /// As it was typed or picked. It is saved only if it runs.
    Name(PathBuf),
    /// Go back to the one on `PATH`.
    Forget,
}

/// What the last check found.
#[derive(Clone, Default)]
pub enum FfmpegStatus {
    #[default]
    Unchecked,
    Runs(PathBuf),
    Missing,
    /// Why it is of no use.
    Faulty(String),
}

impl Part for FfmpegStatus {
    type Command = FfmpegCommand;

    fn handle(&mut self, command: FfmpegCommand, cx: &mut Context<Self>) -> Result<()> {
        let home = cx.home().folder.clone();
        let named = match &command {
            FfmpegCommand::Check => workflow::saved_ffmpeg(&cx.common.settings),
            FfmpegCommand::Name(typed) => Some(home.join(input::path(typed, &home))),
            FfmpegCommand::Forget => {
                settings::change(cx, |settings| settings.ffmpeg = None);
                None
            }
        };
        *self = Self::Unchecked;
        let work = move |job: &Job<_>| workflow::working_ffmpeg(named.as_deref(), &job.control);
        cx.start(CHECKING, work, move |status, found, cx| {
            *status = match found {
                Ok(Some(ffmpeg)) => Self::Runs(ffmpeg.program().to_owned()),
                Ok(None) => Self::Missing,
                Err(error) => Self::Faulty(text::capitalised(&error.to_string())),
            };
            if let Self::Runs(program) = status {
                if matches!(command, FfmpegCommand::Name(_)) {
                    let program = JsonPath::new(program.clone());
                    settings::change(cx, move |settings| settings.ffmpeg = Some(program.clone()));
                }
                cx.announce(News::FfmpegRuns);
            }
            Ok(())
        });
        Ok(())
    }
}
