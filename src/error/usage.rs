//! What is wrong with a command as it was typed.

use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum Usage {
    NoFolder,
    NoDisplay,
    /// Already in words, as only the window knows its library's failures.
    NoWindow(String),
    OutputIsFolder(PathBuf),
    /// The run would change the file that its own list goes to.
    OutputInRun(PathBuf),
    FlagNeedsAction {
        flag: &'static str,
        action: &'static str,
    },
    BadOverrule(PathBuf),
    SeveralSums,
    /// The catalogue of this name records another folder.
    CatalogNameTaken(String),
    Ffmpeg(FfmpegFault),
}

/// Why the program that was taken for ffmpeg is of no use.
#[derive(Clone, Debug)]
pub enum FfmpegFault {
    NotThere(PathBuf),
    DoesNotRun(PathBuf),
    OtherProgram(PathBuf),
}
