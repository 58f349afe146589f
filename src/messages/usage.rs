//! What is wrong with a command as it was typed.

use std::fmt;

use super::t;
use crate::error::{FfmpegFault, Usage};

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NoFolder => t!("usage-no-folder"),
            Self::NoDisplay => t!("usage-no-display"),
            Self::Ffmpeg(FfmpegFault::NotThere(path)) => t!("ffmpeg-not-there", path = path),
            Self::Ffmpeg(FfmpegFault::DoesNotRun(path)) => t!("ffmpeg-does-not-run", path = path),
            Self::Ffmpeg(FfmpegFault::OtherProgram(path)) => {
                t!("ffmpeg-other-program", path = path)
            }
            Self::NoWindow(cause) => cause.clone(),
            Self::OutputIsFolder(path) => t!("usage-output-is-folder", path = path),
            Self::OutputInRun(path) => t!("usage-output-in-run", path = path),
            Self::FlagNeedsAction { flag, action } => {
                t!("usage-flag-needs-action", flag = *flag, action = *action)
            }
            Self::BadOverrule(typed) => t!("usage-bad-overrule", typed = typed),
            Self::SeveralSums => t!("usage-several-sums"),
            Self::CatalogNameTaken(name) => t!("usage-catalog-name-taken", name = name),
        })
    }
}
