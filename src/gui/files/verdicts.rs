//! The verdict on a copy, as its row and the preview say it.

use crate::judge::{Need, Twice, Verdict};
use crate::messages::t;
use crate::model::FileId;
use crate::report::verdicts::why;
use crate::review::Results;

/// A keeper has none, unless it would be needed anyway.
pub(crate) fn verdict_on(results: &Results, file: FileId) -> Option<Verdict> {
    let needed = || results.chooser.need(file).map(Verdict::Needed);
    results.rulings.verdict(file).or_else(needed)
}

/// "Leftover: in the backup Old laptop".
pub(crate) fn verdict_words(verdict: Verdict, results: &Results) -> String {
    let evidence = why(verdict, results.chooser.judge());
    match verdict {
        Verdict::Leftover(_) => t!("row-leftover", evidence = evidence),
        Verdict::FiledTwice(Twice::BothChosen) => t!("row-filed-twice"),
        Verdict::FiledTwice(_) => t!("row-filed-twice-because", evidence = evidence),
        Verdict::Needed(Need::Protected) => t!("row-protected"),
        Verdict::Needed(Need::Chosen) => t!("row-chosen"),
        Verdict::Needed(_) => t!("row-needed", evidence = evidence),
    }
}
