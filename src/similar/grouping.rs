//! Stacks and families as the groups that are shown, with what is spare in each.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use super::medium::{Item, Medium, Strictness};
use super::stacks::Stack;
use super::version::{Holding, Merit, Relation, Standing, Version, Versions};
use crate::error::Result;
use crate::judge::Need;
use crate::model::{Control, Detail, FileId};
use crate::plan::{Chooser, LastLook, lasting};

pub(super) struct Collection<M: Medium> {
    /// By their rank. Of exact copies there is only one, as those are dealt with elsewhere.
    pub items: Vec<Item<M::Fingerprint>>,
    pub stacks: Vec<Stack>,
    /// By the place of a stack's best.
    pub last_looks: HashMap<usize, Arc<dyn LastLook>>,
}

/// A collection of any medium.
pub(super) trait Grouping: Send + Sync {
    /// Decodes nothing. The groups with the most to get back come first.
    fn groups(
        &self,
        chooser: &Chooser,
        strictness: Strictness,
        control: &Control,
    ) -> Result<Vec<Versions>>;
}

impl<M: Medium> Grouping for Collection<M> {
    fn groups(
        &self,
        chooser: &Chooser,
        strictness: Strictness,
        control: &Control,
    ) -> Result<Vec<Versions>> {
        let bests: Vec<_> = self.stacks.iter().map(|it| &self.items[it.best]).collect();
        let mut relatives = vec![Vec::new(); bests.len()];
        let mut is_relative = vec![false; bests.len()];
        for family in M::families(&bests, strictness, control)? {
            for (at, relation) in family.relatives {
                if is_offered(chooser, bests[at].file) {
                    is_relative[at] = true;
                    relatives[family.first].push((&self.stacks[at], relation));
                }
            }
        }
        let mut groups = Vec::new();
        for (at, stack) in self.stacks.iter().enumerate() {
            if !is_relative[at] && (stack.others.len() + relatives[at].len() > 0) {
                control.check()?;
                groups.extend(self.describe(stack, &relatives[at], chooser));
            }
        }
        groups.sort_by_cached_key(|group| {
            let size = |version: &Version| chooser.tree().file(version.file).size;
            let others = group.versions[1..].iter();
            let spare = others.clone().filter(|it| it.standing == Standing::Spare);
            Reverse([spare.map(size).sum::<u64>(), others.map(size).sum()])
        });
        Ok(groups)
    }
}

impl<M: Medium> Collection<M> {
    fn describe(
        &self,
        first: &Stack,
        relatives: &[(&Stack, Relation)],
        chooser: &Chooser,
    ) -> Option<Versions> {
        let best = self.items[first.best].file;
        let mut versions = self.versions_in(first, Relation::Best, best, chooser);
        let mut shots = vec![first.best];
        for &(stack, relation) in relatives {
            versions.extend(self.versions_in(stack, relation, best, chooser));
            if relation == Relation::OtherShot {
                shots.push(stack.best);
            }
        }
        if shots.len() > 1 {
            let shots = shots.iter().map(|&at| &self.items[at]);
            let sharpest = shots.max_by_key(|item| M::sharpness(item))?.file;
            for version in &mut versions {
                version.is_sharpest = version.file == sharpest;
            }
        }
        let second = versions.get(1)?.file;
        let is_second = |at: usize| self.items[at].file == second;
        let reason = match first.others.iter().find(|other| is_second(other.at)) {
            Some(other) => other
                .merit
                .unwrap_or_else(|| self.merit(first.best, other.at)),
            None if relatives[0].1 == Relation::Excerpt => Merit::Longest,
            None => self.merit(first.best, relatives[0].0.best),
        };
        Some(Versions { versions, reason })
    }

    /// The stack's best, which has that relation to the file `of`, and then its other versions.
    fn versions_in(
        &self,
        stack: &Stack,
        relation: Relation,
        of: FileId,
        chooser: &Chooser,
    ) -> Vec<Version> {
        let staying = |item: &Item<M::Fingerprint>, relation, of| Version {
            file: item.file,
            facts: M::facts(&item.fingerprint),
            relation,
            of,
            holding: Holding::default(),
            standing: Standing::Stays,
            is_sharpest: false,
            last_look: self.last_looks.get(&stack.best).cloned(),
        };
        let best = &self.items[stack.best];
        let others = stack
            .others
            .iter()
            .map(|it| (&self.items[it.at], it.relation));
        let (lesser, rivals): (Vec<_>, Vec<_>) = others
            .filter(|(item, _)| is_offered(chooser, item.file))
            .partition(|(_, relation)| matches!(relation, Relation::Lesser(_)));
        let mut versions = vec![staying(best, relation, of)];
        if !lesser.is_empty() {
            let items: Vec<_> = lesser.iter().map(|&(item, _)| item).collect();
            let holdings = M::holdings(best, &items, chooser);
            for ((item, relation), mut holding) in lesser.into_iter().zip(holdings) {
                let [kept, own] = [best, item].map(|it| chooser.tree().dir_of(it.file));
                if !chooser.judge().is_as_well_filed(kept, own) {
                    holding.only_here.push(Detail::Filing);
                    holding.baggage = None;
                }
                versions.push(Version {
                    standing: standing(chooser, item.file, best.file, &holding),
                    holding,
                    ..staying(item, relation, best.file)
                });
            }
        }
        for (item, relation) in rivals {
            versions.push(Version {
                last_look: None,
                ..staying(item, relation, best.file)
            });
        }
        versions
    }

    /// The first test of rank that tells them apart. One that leads although it loses that is the older.
    fn merit(&self, best: usize, other: usize) -> Merit {
        let [best, other] = [best, other].map(|at| M::rank(&self.items[at].fingerprint));
        let mut deciding = best
            .iter()
            .zip(&other)
            .filter(|(own, other)| own.1 != other.1);
        match deciding.next() {
            Some((own, other)) if own.1 > other.1 => own.0,
            Some(_) => Merit::Oldest,
            None => Merit::Place,
        }
    }
}

fn standing(chooser: &Chooser, lesser: FileId, best: FileId, holding: &Holding) -> Standing {
    // The holding has weighed its companions.
    let is_free = matches!(chooser.need(lesser), None | Some(Need::Companions));
    if !is_free || holding.baggage.is_none() || !lasting::lasts(chooser, best) {
        Standing::Stays
    } else if holding.only_here.is_empty() {
        Standing::Spare
    } else {
        Standing::SpareOnceSaved
    }
}

/// Whether a file is shown beside a better one. One in a place that the user named is, although no
/// suggestion ticks it.
pub(super) fn is_offered(chooser: &Chooser, file: FileId) -> bool {
    match chooser.judge().need(file) {
        None | Some(Need::Companions) => true,
        Some(Need::PartOf(_, start)) => chooser
            .root_of(file)
            .is_some_and(|named| chooser.tree().contains(start, named)),
        Some(_) => false,
    }
}
