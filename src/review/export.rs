//! Writing what the table shows to a file.

use std::path::{Path, PathBuf};

use super::common::Tone;
use super::jobs::Lane;
use super::part::{Context, Job, Part};
use super::results::Results;
use crate::error::{At, Result, ReviewError};
use crate::messages::t;
use crate::report::Format;
use crate::report::groups::{GroupReport, ReviewedGroups};
use crate::{input, platform, text};

const WRITING: Lane = Lane::Ordinary("export");

#[derive(Clone, Debug)]
pub enum ExportCommand {
    /// Write the groups that the filter shows to a new file, whose path is as it was typed.
    ShownGroups(PathBuf, Format),
}

#[derive(Clone, Default)]
pub struct Export;

impl Part for Export {
    type Command = ExportCommand;

    fn handle(&mut self, command: ExportCommand, cx: &mut Context<Self>) -> Result<()> {
        let ExportCommand::ShownGroups(typed, format) = command;
        let home = &cx.home().folder;
        let path = home.join(input::path(&typed, home));
        if path.symlink_metadata().is_ok() {
            return Err(ReviewError::Exists(path).into());
        }
        let Some(results) = cx.results.cloned() else {
            return Ok(());
        };
        let groups = results.table.shown.len();
        let file = text::home_path(&path, home);
        let notice = move || t!("review-exported", groups = groups, file = &file);
        let work = move |_: &Job<_>| write(&results, format, &path);
        cx.start(WRITING, work, |_, written, cx| {
            written?;
            cx.common.tell(Tone::Done, notice);
            Ok(())
        });
        Ok(())
    }
}

fn write(results: &Results, format: Format, path: &Path) -> Result<()> {
    let shown = results.table.shown.iter();
    let groups = shown.map(|&at| &results.groups[at as usize].group);
    let mut kept = results.choices.kept.clone();
    for (keeper, _) in results.verdicts.iter().filter_map(|ticked| ticked.keeper) {
        kept.set(&[keeper], true);
    }
    let report = ReviewedGroups {
        groups: GroupReport::new(&results.findings, groups),
        ticked: &results.marks,
        kept: &kept,
    };
    platform::write_own_file(path, |out| format.write(out, &report)).at(path)
}
