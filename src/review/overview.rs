//! The Overview screen: the folder that its map shows, and the near copies that join its cards.

use std::cmp::Reverse;
use std::sync::Arc;

use super::near::{Near, Totals};
use super::part::{Context, Part};
use super::results::Results;
use crate::error::Result;
use crate::folders::{Overview, Space, Tile};
use crate::model::{DirId, FileId, FileKind, Tally, Tree};
use crate::similar::MediaKind;
use crate::similar::archives::{Archives, Unpacked};

#[derive(Clone, Debug)]
pub enum OverviewCommand {
    /// Show this folder on the map, or else all that was scanned.
    Open(Option<DirId>),
}

#[derive(Clone, Default)]
pub struct OverviewScreen {
    opened: Option<DirId>,
    /// None until the folders are added up.
    pub(crate) shown: Option<Arc<Summary>>,
}

/// All of the screen, made at one moment so that its figures agree.
pub(crate) struct Summary {
    pub exact: Arc<Overview>,
    /// For each medium that has any.
    pub versions: Vec<SpareVersions>,
    /// Those that are on no other card.
    pub archives: Vec<Unpacked>,
    /// The sum of the cards.
    pub bytes: u64,
    /// The most that can go first.
    pub kinds: Vec<Space>,
    pub opened: Option<DirId>,
    pub tiles: Vec<Tile>,
    totals: Arc<[Totals]>,
    all_archives: Arc<Archives>,
}

/// Those that the Near copies screen offers.
pub(crate) struct SpareVersions {
    pub kind: MediaKind,
    pub tally: Tally,
    /// The largest first. Those that are newer than the scan are counted, but are not among them.
    pub files: Arc<[FileId]>,
}

impl Part for OverviewScreen {
    type Command = OverviewCommand;

    fn handle(&mut self, command: OverviewCommand, cx: &mut Context<Self>) -> Result<()> {
        let OverviewCommand::Open(folder) = command;
        let folders = cx.results.map_or(0, |results| results.tree().dirs.len());
        self.opened = folder.filter(|dir| dir.index() < folders);
        Ok(())
    }
}

impl OverviewScreen {
    /// Follows the parts that it sums up, but works only while it is in view.
    pub(super) fn renew(
        &mut self,
        results: Option<&Results>,
        near: &Near,
        archives: &Arc<Archives>,
        is_in_view: bool,
    ) {
        let Some((results, exact)) = results.and_then(|it| Some((it, it.overview.as_ref()?)))
        else {
            *self = Self::default();
            return;
        };
        let is_current = self.shown.as_ref().is_some_and(|shown| {
            shown.opened == self.opened
                && Arc::ptr_eq(&shown.exact, exact)
                && Arc::ptr_eq(&shown.totals, &near.totals)
                && Arc::ptr_eq(&shown.all_archives, archives)
        });
        if is_in_view && !is_current {
            let summary = Summary::new(results, exact, near, archives, self.opened);
            self.shown = Some(Arc::new(summary));
        }
    }
}

impl Summary {
    fn new(
        results: &Results,
        exact: &Arc<Overview>,
        all_versions: &Near,
        all_archives: &Arc<Archives>,
        opened: Option<DirId>,
    ) -> Self {
        let tree = results.tree();
        let is_free = |file| !exact.cards.files.contains(file) && !results.resolved.contains(file);
        let mut versions = Vec::new();
        for totals in all_versions.totals.iter() {
            let mut files = spare_in(tree, all_versions, totals);
            files.sort_by_cached_key(|&file| Reverse(tree.file(file).size));
            if !totals.spare.is_empty() {
                let spare: Vec<_> = totals.spare.iter().collect();
                versions.push(SpareVersions {
                    kind: totals.kind,
                    tally: tally(all_versions.chooser.tree(), &spare),
                    files: files.into(),
                });
            }
        }
        let mut archives = all_archives.unpacked.clone();
        archives.retain(|it| is_free(it.archive));

        let mut near: Vec<FileId> = archives.iter().map(|it| it.archive).collect();
        let mut whole = tally(tree, &near);
        whole += versions.iter().map(|it| it.tally).sum();
        near.extend(versions.iter().flat_map(|it| it.files.iter()));
        near.sort_unstable();
        whole += exact.cards.promises().map(|it| it.tally).sum();
        Self {
            exact: exact.clone(),
            versions,
            archives,
            bytes: whole.bytes,
            kinds: kinds(tree, &exact.map.kinds, &near),
            opened,
            tiles: exact.map.tiles(tree, opened, &near),
            totals: all_versions.totals.clone(),
            all_archives: all_archives.clone(),
        }
    }
}

fn tally(tree: &Tree, files: &[FileId]) -> Tally {
    let frees = files.iter().map(|&file| tree.freeable_alone(file));
    frees.map(Tally::file).sum()
}

/// By their ids in `tree`, as the versions come from a walk of their own.
fn spare_in(tree: &Tree, near: &Near, totals: &Totals) -> Vec<FileId> {
    let spare = totals.spare.iter();
    let paths: Vec<_> = spare.map(|file| near.chooser.tree().path(file)).collect();
    let files = tree.find_files(paths.iter().map(|path| path.as_path()));
    files.into_iter().flatten().collect()
}

fn kinds(tree: &Tree, exact: &[Space], near: &[FileId]) -> Vec<Space> {
    let mut kinds = exact.to_vec();
    for &file in near {
        let kind = FileKind::of(tree.name_bytes(file));
        if let Some(space) = kinds.iter_mut().find(|space| space.kind == kind) {
            space.spare = space.spare.saturating_add(tree.freeable_alone(file));
        }
    }
    kinds.sort_by_key(|space| Reverse((space.spare, space.bytes)));
    kinds
}
