//! The results' own jobs. Building the judge reads files, and the overview goes through every
//! group, so neither runs on the engine's thread.

use std::sync::Arc;

use super::Results;
use crate::error::Result;
use crate::folders::{Analysis, Overview, Rulings};
use crate::judge::{Judge, Stakes};
use crate::model::{Control, Matching};
use crate::plan::{Chooser, Policy};
use crate::review::jobs::Lane;
use crate::review::news::News;
use crate::review::part::{Context, Job};
use crate::workflow;

const JUDGE: Lane = Lane::Ordinary("judge");
const OVERVIEW: Lane = Lane::Ordinary("overview");

pub(super) fn cancel(cx: &mut Context<Option<Results>>) {
    cx.cancel(JUDGE);
    cx.cancel(OVERVIEW);
}

/// For results that were judged under `old`, which may not be the policy any more.
pub(super) fn catch_up(
    results: &mut Results,
    old: &Policy,
    cx: &mut Context<Option<Results>>,
) -> Result<()> {
    let policy = cx.common.policy.clone();
    if old.overrules() != policy.overrules() {
        renew_judge(results, cx);
    }
    if !old.protects_as(&policy) {
        let guards = workflow::guards(results.tree(), &policy, cx.home(), &Control::default())?;
        results.set_chooser(Chooser::clone(&results.chooser).with_guards(guards));
    }
    Ok(())
}

/// For when the overrules are no longer those that the judge was given.
pub(super) fn renew_judge(results: &mut Results, cx: &mut Context<Option<Results>>) {
    results.waiting_for_judge.get_or_insert_default();
    let results = results.clone();
    let policy = cx.common.policy.clone();
    let work = move |job: &Job<_>| {
        let groups = || results.proven.iter().map(|listed| &listed.group);
        let stakes = if results.is_growing {
            Stakes::of_repeated_sizes(results.tree())
        } else {
            Stakes::of_groups(groups())
        };
        Ok(workflow::judge(&results.findings, stakes, &policy, &job.home).knowing(groups()))
    };
    cx.start(JUDGE, work, take_judge);
}

fn take_judge(
    results: &mut Option<Results>,
    judge: Result<Judge>,
    cx: &mut Context<Option<Results>>,
) -> Result<()> {
    let Some(results) = results else {
        return Ok(());
    };
    let waiting = results.waiting_for_judge.take().unwrap_or_default();
    results.set_chooser(Chooser::clone(&results.chooser).with_judge(judge?));
    results.mark_again(results.matching(&cx.common.settings));
    cx.announce(News::JudgeRenewed);
    for command in waiting {
        cx.ask(command);
    }
    Ok(())
}

impl Results {
    /// The scan is over, and its first overview is still being worked out.
    pub(in crate::review) fn awaits_overview(&self) -> bool {
        !self.is_growing && self.overview.is_none()
    }
}

/// One at a time, so that a stream of groups or ticks cannot pile up jobs.
pub(in crate::review) fn renew_overview(results: &mut Results, cx: &mut Context<Option<Results>>) {
    if !results.needs_overview || cx.is_running(OVERVIEW) {
        return;
    }
    results.needs_overview = false;
    let matching = results.matching(&cx.common.settings);
    let results = results.clone();
    let work = move |job: &Job<_>| Ok(overview(&results, matching, job));
    cx.start(OVERVIEW, work, |results, overview, cx| {
        if let Some(results) = results {
            results.overview = overview?;
            cx.announce(News::CardsRenewed);
        }
        Ok(())
    });
}

/// The table gets its rulings first. During a scan, that is all.
fn overview(
    results: &Results,
    matching: Matching,
    job: &Job<Option<Results>>,
) -> Option<Arc<Overview>> {
    let chooser = results.binding_chooser();
    let groups: Vec<_> = results.plain_groups().collect();
    let rule = || {
        let rulings = Arc::new(Rulings::new(&chooser, matching, &groups, &results.marks));
        let for_the_table = rulings.clone();
        job.post(|results, _| {
            if let Some(results) = results {
                results.take_rulings(for_the_table);
            }
            Ok(())
        });
        rulings
    };
    if results.is_growing {
        rule();
        return None;
    }
    let (rulings, analysis) = std::thread::scope(|scope| {
        let analyse = || Analysis::new(&chooser, groups.iter().copied(), &results.resolved);
        let analysis = scope.spawn(analyse);
        (rule(), analysis.join().unwrap())
    });
    Some(Arc::new(analysis.overview(
        &rulings,
        matching,
        &results.marks,
    )))
}
