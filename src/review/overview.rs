//! The Overview screen: the folder that its map shows, and the near copies that join its cards.

use std::cmp::Reverse;
use std::sync::Arc;

use super::part::{Context, Part};
use super::photos::Photos;
use super::results::Results;
use crate::error::Result;
use crate::folders::{Overview, Space, Tile};
use crate::model::{DirId, FileId, FileKind, Tally, Tree};
use crate::similar::Versions;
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
    /// The lesser versions of photos that are on no other card, the largest first.
    pub photos: Arc<[FileId]>,
    pub photo_bytes: u64,
    /// Those that are on no other card.
    pub archives: Vec<Unpacked>,
    /// The sum of the cards.
    pub bytes: u64,
    /// The most that can go first.
    pub kinds: Vec<Space>,
    pub opened: Option<DirId>,
    pub tiles: Vec<Tile>,
    look_alikes: Arc<[Versions]>,
    all_archives: Arc<Archives>,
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
        photos: &Photos,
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
                && Arc::ptr_eq(&shown.look_alikes, &photos.groups)
                && Arc::ptr_eq(&shown.all_archives, archives)
        });
        if is_in_view && !is_current {
            let summary = Summary::new(results, exact, photos, archives, self.opened);
            self.shown = Some(Arc::new(summary));
        }
    }
}

impl Summary {
    fn new(
        results: &Results,
        exact: &Arc<Overview>,
        all_photos: &Photos,
        all_archives: &Arc<Archives>,
        opened: Option<DirId>,
    ) -> Self {
        let tree = results.tree();
        let is_free = |file| !exact.cards.files.contains(file) && !results.resolved.contains(file);
        let mut photos = lesser_photos(tree, all_photos);
        photos.retain(|&file| is_free(file));
        photos.sort_by_cached_key(|&file| Reverse(tree.file(file).size));
        let mut archives = all_archives.unpacked.clone();
        archives.retain(|it| is_free(it.archive));

        let mut near: Vec<FileId> = archives.iter().map(|it| it.archive).collect();
        near.extend(&photos);
        near.sort_unstable();
        let mut whole = tally(tree, &near);
        whole += exact.cards.promises().map(|it| it.tally).sum();
        Self {
            exact: exact.clone(),
            photo_bytes: tally(tree, &photos).bytes,
            photos: photos.into(),
            archives,
            bytes: whole.bytes,
            kinds: kinds(tree, &exact.map.kinds, &near),
            opened,
            tiles: exact.map.tiles(tree, opened, &near),
            look_alikes: all_photos.groups.clone(),
            all_archives: all_archives.clone(),
        }
    }
}

fn tally(tree: &Tree, files: &[FileId]) -> Tally {
    let frees = files.iter().map(|&file| tree.freeable_alone(file));
    frees.map(Tally::file).sum()
}

/// By their ids in `tree`, as the photos come from a walk of their own.
fn lesser_photos(tree: &Tree, photos: &Photos) -> Vec<FileId> {
    let Some((chooser, _)) = &photos.found else {
        return Vec::new();
    };
    let mut paths = Vec::new();
    for version in photos.groups.iter().flat_map(|it| &it.versions[1..]) {
        if chooser.need(version.file).is_none() {
            paths.push(chooser.tree().path(version.file));
        }
    }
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
