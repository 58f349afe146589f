//! Puts what was found about folders into the words of cards.

use std::path::Path;

use super::card::{Action, Card, Side};
use super::links::{copies_in, narrow_table};
use crate::folders::{Backup, Copies, Evidence, LeftAlone, Leftovers, Offer, Pair, WholeCopy};
use crate::gui::near::medium;
use crate::gui::paths;
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon};
use crate::judge::{Need, Thing};
use crate::messages::{Size, t};
use crate::model::{DirId, Overrule, Tally};
use crate::report::{self, verdicts};
use crate::review::{
    ArchiveCommand, Command, ConfirmCommand, Filter, FolderCommand, MergeCommand, NearCommand,
    Results, SettingsCommand, SpareVersions, Tab,
};
use crate::similar::archives::Unpacked;

pub(crate) struct Writer<'a, 'b> {
    pub view: &'a View<'b>,
    pub results: &'a Results,
}

impl Writer<'_, '_> {
    fn name(&self, dir: DirId) -> String {
        paths::name(&self.results.tree().dir_name(dir))
    }

    fn path(&self, dir: DirId) -> String {
        self.view.path(&self.results.tree().dir_path(dir))
    }

    /// Their names, or their paths where those are the same.
    fn told_apart(&self, dirs: [DirId; 2]) -> [String; 2] {
        let names = dirs.map(|dir| self.name(dir));
        if names[0] == names[1] {
            dirs.map(|dir| self.path(dir))
        } else {
            names
        }
    }

    /// "a.jpg, b.jpg and 12 more".
    fn examples(&self, offer: &Offer) -> String {
        let name = |at: usize| paths::name(&self.results.tree().name(offer.files[at]));
        match offer.files.len() {
            0 => String::new(),
            1 => name(0),
            2 => t!("card-two-names", first = name(0), second = name(1)),
            count => t!(
                "card-many-names",
                first = name(0),
                second = name(1),
                count = count - 2
            ),
        }
    }

    /// Only the Folder screen counts a folder's files, as it alone sees the hidden ones.
    fn leading_to_folder(&self, mut card: Card, dir: DirId, copies: &Copies) -> Card {
        let check = Command::from(FolderCommand::Check(self.results.tree().dir_path(dir)));
        card.opens = vec![check.clone()];
        card.promising(copies.files.clone(), copies.tally.bytes)
            .with_button(t!("card-review-folder"), self.path(dir), check)
    }

    pub(crate) fn leftovers(&self, Leftovers { evidence, offer }: &Leftovers) -> Card {
        let headline = self.leftovers_headline(*evidence, offer.tally.files);
        let path = folder_of(*evidence).map(|dir| self.path(dir));
        let card = Card::new(icon_of(*evidence), headline.clone(), path.as_slice())
            .promising(offer.files.clone(), offer.tally.bytes);
        let about = path.unwrap_or_else(|| headline.trim_end_matches('.').to_owned());
        with_removal(card, offer, about)
    }

    fn leftovers_headline(&self, evidence: Evidence, count: u64) -> String {
        let folder = folder_of(evidence)
            .map(|dir| self.name(dir))
            .unwrap_or_default();
        match evidence {
            Evidence::CopyNames(dir) if self.results.chooser.judge().is_passing(dir) => {
                t!("card-numbered", folder = folder, count = count)
            }
            Evidence::CopyNames(_) => t!("card-copy-names", folder = folder, count = count),
            Evidence::PassingThrough(_) => t!("card-left-lying", folder = folder, count = count),
            Evidence::Backup(_) => t!("card-in-backup", folder = folder, count = count),
            Evidence::Dump(_) => t!("card-unsorted", folder = folder, count = count),
            Evidence::FolderCopy { folder: copy, of } => {
                let [_, original] = self.told_apart([copy, of]);
                t!("card-folder-copy", folder = folder, original = original)
            }
            Evidence::Overruled(_) => t!("card-said-leftovers", folder = folder, count = count),
            Evidence::MovedExtras => t!("card-set-aside", count = count),
            Evidence::Various => t!("card-elsewhere", count = count),
        }
    }

    pub(crate) fn backup(&self, backup: &Backup) -> Card {
        let overlap = &backup.overlap;
        let folder = self.name(overlap.dir);
        let headline = match overlap.percent_elsewhere() {
            100 => t!(
                "card-backup-verdict",
                folder = folder,
                verdict = report::folders::verdict(overlap)
            ),
            0 => t!("card-backup-little", folder = folder),
            percent => t!("card-backup-share", folder = folder, percent = percent),
        };
        let path = self.path(overlap.dir);
        let advice = match backup.leftovers.tally.files {
            0 => t!("card-backup-advice"),
            count => t!("card-backup-leftovers", count = count),
        };
        let mut card = Card::new(Icon::FolderArchive, headline, &[advice, path.clone()]);
        card.is_pinned = true;
        card = self.leading_to_folder(card, overlap.dir, &backup.copies);
        if backup.leftovers.tally.files > 0 {
            card = with_removal(card, &backup.leftovers, path);
        }
        card
    }

    pub(crate) fn whole_copy(&self, whole: &WholeCopy) -> Card {
        let dir = whole.overlap.dir;
        let [copy, original] = self.told_apart([dir, whole.overlap.copies_in[0].0]);
        let headline = t!("card-whole-copy", copy = copy, original = original);
        let advice = t!(
            "card-whole-copy-advice",
            thing = verdicts::thing(whole.thing)
        );
        let card = Card::new(Icon::Folders, headline, &[advice, self.path(dir)]);
        self.leading_to_folder(card, dir, &whole.copies)
    }

    pub(crate) fn pair(&self, pair: &Pair) -> Card {
        let (_, shared) = &pair.ways[0];
        let count = shared.tally.files;
        let [first, second] = self.told_apart(pair.dirs);
        if pair.dirs[0] == pair.dirs[1] {
            let folder = self.name(pair.dirs[0]);
            let headline = t!("card-second-names", folder = folder, count = count);
            let card = Card::new(Icon::CopyMinus, headline, std::slice::from_ref(&first))
                .promising(shared.files.clone(), shared.tally.bytes);
            return with_removal(card, shared, first);
        }
        let headline = t!("card-pair", first = &first, second = &second, count = count);
        let mut card = Card::new(Icon::ArrowLeftRight, headline, &[self.examples(shared)])
            .promising(shared.files.clone(), shared.tally.bytes);
        card.opens = vec![ConfirmCommand::AskAboutOffer(shared.clone()).into()];
        card.sides = Some([self.side(pair, 0, &first), self.side(pair, 1, &second)]);
        let tree = self.results.tree();
        let [goes, stays] = pair.dirs;
        // A passport in two places, or one song on a compilation, is no reason to make one folder of two.
        let smaller = tree
            .file_range(goes)
            .len()
            .min(tree.file_range(stays).len());
        let overlap_much = count > 1 && count * 3 >= smaller as u64;
        if !overlap_much || tree.contains(goes, stays) || tree.contains(stays, goes) {
            return card;
        }
        let merge = MergeCommand::Compare {
            folder: tree.dir_path(goes),
            into: tree.dir_path(stays),
        };
        card.with_button(t!("card-merge"), self.path(goes), merge.into())
    }

    fn side(&self, pair: &Pair, at: usize, told_apart: &str) -> Side {
        let dir = pair.dirs[at];
        let way = pair.ways.iter().find(|(goes, _)| *goes == dir);
        Side {
            name: self.name(dir),
            path: self.path(dir),
            remove: way.map(|(_, offer)| Action {
                label: t!("card-remove-from", folder = told_apart),
                about: self.path(dir),
                command: ConfirmCommand::AskAboutOffer(offer.clone()).into(),
            }),
        }
    }

    pub(crate) fn filed_twice(&self, copies: &Copies) -> Card {
        let headline = t!("card-filed-twice", count = copies.tally.files);
        let mut card = Card::new(Icon::Files, headline, &[t!("card-filed-twice-detail")])
            .promising(copies.files.clone(), copies.tally.bytes);
        card.opens = narrow_table(Filter::default());
        card
    }

    pub(crate) fn versions(&self, spare: &SpareVersions) -> Card {
        let headline = medium::spare(spare.kind, spare.tally.files);
        let icon = widgets::kind_icon(spare.kind.file_kind());
        let mut card = Card::new(icon, headline, &[t!("card-versions-detail")])
            .promising(spare.files.clone(), spare.tally.bytes);
        card.is_pinned = true;
        let show = NearCommand::Open(Tab::Medium(spare.kind)).into();
        card.with_button(t!("card-compare-versions"), medium::name(spare.kind), show)
    }

    pub(crate) fn more_archives(&self, archives: &[Unpacked]) -> Card {
        let headline = t!("card-more-archives", count = archives.len());
        let files = || archives.iter().map(|it| it.archive);
        let frees = files().map(|file| Tally::file(self.results.tree().freeable_alone(file)));
        let mut card = Card::new(
            Icon::PackageOpen,
            headline,
            &[t!("card-more-archives-detail")],
        )
        .promising(files().collect(), frees.sum::<Tally>().bytes);
        card.opens.push(NearCommand::Open(Tab::Archives).into());
        card
    }

    pub(crate) fn archive(&self, unpacked: &Unpacked) -> Card {
        let tree = self.results.tree();
        let name = paths::name(&tree.name(unpacked.archive));
        let mostly_in = unpacked.mostly_in(&self.view.review.home);
        let folder = self.view.path(mostly_in.unwrap_or(&unpacked.folder));
        let headline = match folder.trim_start_matches("~/") {
            _ if mostly_in.is_some() => t!("card-unpacked-scattered", archive = name),
            "~" => t!("card-unpacked-at-home", archive = name),
            folder => t!("card-unpacked", archive = name, folder = folder),
        };
        let path = self.view.path(&tree.path(unpacked.archive));
        let count = unpacked.keepers.len();
        let detail = match mostly_in {
            Some(_) => t!("near-archives-mostly", folder = folder),
            None => t!("card-unpacked-detail", archive = &path, count = count),
        };
        let trash = ArchiveCommand::AskToRemove(unpacked.archive).into();
        let bytes = tree.freeable_alone(unpacked.archive);
        let mut card = Card::new(Icon::PackageOpen, headline, &[detail])
            .promising([unpacked.archive].into(), bytes);
        card.opens.push(NearCommand::Open(Tab::Archives).into());
        card.with_button(t!("card-trash-archive"), path, trash)
    }

    pub(crate) fn left_alone(&self, alone: &LeftAlone) -> Card {
        let icon = match alone.need {
            Need::PartOf(Thing::Synced, _) => Icon::Cloud,
            Need::PartOf(..) => Icon::Boxes,
            Need::Protected => Icon::Lock,
            Need::Overruled(_) => Icon::UserCheck,
            _ => Icon::Link,
        };
        let tally = alone.offer.tally;
        let path = self.path(alone.dir);
        let amount = t!(
            "card-needed-amount",
            count = tally.files,
            size = Size(tally.bytes)
        );
        let mut card = Card::new(
            icon,
            self.left_alone_headline(alone),
            &[amount, path.clone()],
        );
        card.files = alone.offer.files.clone();
        card.opens = copies_in(alone.dir);
        if !alone.need.is_firm() {
            card.overrulable = Some(self.results.tree().dir_path(alone.dir));
        }
        if alone.can_clone {
            let share = ConfirmCommand::AskAboutOffer(alone.offer.clone()).into();
            card = card.with_button(t!("card-share-space"), path, share);
        }
        card
    }

    fn left_alone_headline(&self, alone: &LeftAlone) -> String {
        let folder = self.name(alone.dir);
        match alone.need {
            Need::PartOf(Thing::Synced, _) => t!("card-synced", folder = folder),
            Need::PartOf(thing, _) => t!(
                "card-thing",
                folder = folder,
                thing = verdicts::thing(thing)
            ),
            Need::Protected => t!("card-protected", folder = folder),
            Need::Overruled(_) => t!("card-said-needed", folder = folder),
            need => {
                let file = paths::name(&self.results.tree().name(alone.offer.files[0]));
                let reason = verdicts::why_needed(need, self.results.chooser.judge());
                t!(
                    "card-file-stays",
                    folder = folder,
                    file = file,
                    reason = reason
                )
            }
        }
    }

    /// What the user has said of a folder, with a way to take it back.
    pub(crate) fn overrule(&self, folder: &Path, overrule: Overrule) -> Card {
        let name = paths::name(folder.file_name().unwrap_or(folder.as_os_str()));
        let headline = match overrule {
            Overrule::Leftover => t!("card-treated-as-leftovers", folder = name),
            Overrule::Filed => t!("card-treated-as-filed", folder = name),
            Overrule::Needed => t!("card-treated-as-needed", folder = name),
        };
        let path = self.view.path(folder);
        let card = Card::new(Icon::UserCheck, headline, std::slice::from_ref(&path));
        card.with_button(
            t!("card-back-to-automatic"),
            path,
            SettingsCommand::Overrule(folder.to_owned(), None).into(),
        )
    }
}

fn with_removal(card: Card, offer: &Offer, about: String) -> Card {
    let label = t!("button-remove-copies", count = offer.tally.files);
    card.with_button(
        label,
        about,
        ConfirmCommand::AskAboutOffer(offer.clone()).into(),
    )
}

fn folder_of(evidence: Evidence) -> Option<DirId> {
    match evidence {
        Evidence::CopyNames(folder)
        | Evidence::PassingThrough(folder)
        | Evidence::Backup(folder)
        | Evidence::Dump(folder)
        | Evidence::FolderCopy { folder, .. }
        | Evidence::Overruled(folder) => Some(folder),
        Evidence::MovedExtras | Evidence::Various => None,
    }
}

fn icon_of(evidence: Evidence) -> Icon {
    match evidence {
        Evidence::CopyNames(_) => Icon::CopyMinus,
        Evidence::PassingThrough(_) => Icon::FolderDown,
        Evidence::Backup(_) => Icon::FolderArchive,
        Evidence::Dump(_) => Icon::Inbox,
        Evidence::FolderCopy { .. } => Icon::Folders,
        Evidence::Overruled(_) => Icon::UserCheck,
        Evidence::MovedExtras => Icon::FolderInput,
        Evidence::Various => Icon::Files,
    }
}
