//! What is said before and after bringing files in, the same in the window and on the command line.

use crate::messages::{Size, t};
use crate::model::{Outcome, Problem};
use crate::plan::Intake;
use crate::{platform, text};

/// What is not copied, and need not be.
pub(crate) fn remarks(intake: &Intake) -> Vec<String> {
    let mut remarks = Vec::new();
    if intake.here.files > 0 {
        let size = Size(intake.here.bytes);
        remarks.push(t!("import-here", count = intake.here.files, size = size));
    }
    if intake.repeated.files > 0 {
        remarks.push(t!("import-repeated", count = intake.repeated.files));
    }
    if intake.left_out > 0 {
        remarks.push(t!("import-left-out"));
    }
    remarks
}

/// Each file of the source that is not here after a run with these outcomes, and why.
pub(crate) fn not_here(intake: &Intake, outcomes: &[Outcome]) -> Vec<Problem> {
    let mut problems = intake.problems.clone();
    for (path, skip) in intake.shortfall(outcomes) {
        let reason = skip.to_string().into();
        problems.push(Problem { path, reason });
    }
    problems
}

/// `drive` names where the files went, if that is not this computer.
pub(crate) fn ending(intake: &Intake, not_here: usize, drive: Option<&str>) -> String {
    let source = text::last_name(&intake.source);
    match drive {
        _ if not_here > 0 => t!("import-incomplete", count = not_here, source = source),
        Some(drive) => t!("import-complete-on-drive", source = source, drive = drive),
        None if platform::is_card(&intake.source) => t!("import-complete-card"),
        None => t!("import-complete", source = source),
    }
}
