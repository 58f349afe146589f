//! What one part tells all the others, without knowing which of them care.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use crate::apply::Report;
use crate::plan::Policy;
use crate::store::settings::Settings;

pub(super) enum News {
    /// The window has opened, and has tried to read the settings.
    Opened,
    /// The screen in view should bring itself up to date.
    ScreenShown,
    SettingsChanged {
        old: Arc<Settings>,
    },
    /// They were in doubt, and no longer are.
    SettingsMended,
    PolicyChanged {
        old: Arc<Policy>,
    },
    /// What was judged under the old policy no longer holds.
    VerdictsVoid,
    /// All that came of the last scan is dropped.
    ScanBegan,
    /// The results have all their groups, from a scan or from the saved review.
    GroupsComplete,
    /// The results have a new judge, which follows the user's latest overrules.
    JudgeRenewed,
    /// The Overview has new cards of exact copies.
    CardsRenewed,
    /// A check has found an ffmpeg that works, which may have been missing before.
    FfmpegRuns,
    /// A run or an undo has ended.
    FilesChanged {
        report: Arc<Report>,
        was_undo: bool,
    },
}

/// The files that a run or an undo did change.
pub(super) fn changed_paths(report: &Report) -> HashSet<&Path> {
    let done = report.outcomes.iter().filter(|it| it.result.is_ok());
    done.map(|it| it.path.as_path()).collect()
}
