//! Puts what was found about folders into the words of cards.

use std::path::Path;

use super::card::Card;
use crate::folders::{Evidence, FolderOverlap, LeftAlone, Leftovers, Offer, Pair};
use crate::gui::paths;
use crate::gui::view::View;
use crate::gui::widgets::Icon;
use crate::judge::{Need, Thing};
use crate::messages::{self, Size, t};
use crate::model::{DirId, Overrule};
use crate::report::{self, verdicts};
use crate::review::{ArchiveCommand, ConfirmCommand, FolderCommand, Results, SettingsCommand};
use crate::similar::archives::Unpacked;

const LONGEST_NAME_ON_A_BUTTON: usize = 28;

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

    /// A card that leads to the Folder screen.
    fn folder_card(
        &self,
        icon: Icon,
        headline: String,
        overlap: &FolderOverlap,
        advice: String,
    ) -> Card {
        let path = self.path(overlap.dir);
        let place = t!(
            "card-size-in-folder",
            size = Size(overlap.total.bytes),
            folder = &path
        );
        let check = FolderCommand::Check(self.results.tree().dir_path(overlap.dir)).into();
        Card::new(icon, headline, &[place, advice]).with_button(
            t!("card-review-folder"),
            path,
            check,
        )
    }

    pub(crate) fn leftovers(&self, Leftovers { evidence, offer }: &Leftovers) -> Card {
        let count = offer.tally.files;
        let headline = self.leftovers_headline(*evidence, count);
        let path = folder_of(*evidence).map(|dir| self.path(dir));
        let mut facts = vec![t!("row-spare", size = Size(offer.tally.bytes))];
        facts.extend(path.clone());
        facts.push(self.examples(offer));
        let about = path.unwrap_or_else(|| headline.trim_end_matches('.').to_owned());
        let remove = ConfirmCommand::AskAboutOffer(offer.clone()).into();
        Card::new(icon_of(*evidence), headline, &facts).with_button(
            t!("button-remove-copies", count = count),
            about,
            remove,
        )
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

    pub(crate) fn backup(&self, overlap: &FolderOverlap) -> Card {
        let folder = self.name(overlap.dir);
        let percent = overlap.percent_elsewhere();
        let headline = match overlap.only_here.files {
            0 => t!(
                "card-backup-verdict",
                folder = folder,
                verdict = report::folders::verdict(overlap)
            ),
            count if percent == 0 => t!("card-backup-own-files", folder = folder, count = count),
            _ => t!("card-backup-share", folder = folder, percent = percent),
        };
        self.folder_card(
            Icon::FolderArchive,
            headline,
            overlap,
            t!("card-backup-advice"),
        )
    }

    pub(crate) fn whole_copy(&self, thing: Thing, overlap: &FolderOverlap) -> Card {
        let [copy, original] = self.told_apart([overlap.dir, overlap.copies_in[0].0]);
        let headline = t!("card-whole-copy", copy = copy, original = original);
        let advice = t!("card-whole-copy-advice", thing = verdicts::thing(thing));
        self.folder_card(Icon::Folders, headline, overlap, advice)
    }

    pub(crate) fn pair(&self, pair: &Pair) -> Card {
        let [first, second] = self.told_apart(pair.dirs);
        let (_, shared) = &pair.ways[0];
        let count = shared.tally.files;
        let headline = if pair.dirs[0] == pair.dirs[1] {
            t!(
                "card-second-names",
                folder = self.name(pair.dirs[0]),
                count = count
            )
        } else {
            t!("card-pair", first = &first, second = &second, count = count)
        };
        let facts = [messages::size(shared.tally.bytes), self.examples(shared)];
        let mut card = Card::new(Icon::ArrowLeftRight, headline, &facts);
        card.places = Some(t!(
            "card-pair-places",
            first = self.path(pair.dirs[0]),
            second = self.path(pair.dirs[1])
        ));
        for (dir, offer) in &pair.ways {
            let name = if *dir == pair.dirs[0] {
                &first
            } else {
                &second
            };
            let label = t!("card-remove-from", folder = shortened(name));
            card = card.with_button(
                label,
                self.path(*dir),
                ConfirmCommand::AskAboutOffer(offer.clone()).into(),
            );
        }
        card
    }

    pub(crate) fn archive(&self, unpacked: &Unpacked) -> Card {
        let tree = self.results.tree();
        let name = paths::name(&tree.name(unpacked.archive));
        let headline = match self.view.path(&unpacked.folder).trim_start_matches("~/") {
            "~" => t!("card-unpacked-at-home", archive = name),
            folder => t!("card-unpacked", archive = name, folder = folder),
        };
        let path = self.view.path(&tree.path(unpacked.archive));
        let detail = t!(
            "card-unpacked-detail",
            size = Size(tree.freeable_alone(unpacked.archive)),
            archive = &path,
            count = unpacked.keepers.len()
        );
        let trash = ArchiveCommand::AskToRemove(unpacked.archive).into();
        Card::new(Icon::PackageOpen, headline, &[detail]).with_button(
            t!("card-trash-archive"),
            path,
            trash,
        )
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

/// Two long names on buttons would leave a card no room for its words.
fn shortened(name: &str) -> String {
    let length = name.chars().count();
    if length <= LONGEST_NAME_ON_A_BUTTON {
        return name.to_owned();
    }
    let half = LONGEST_NAME_ON_A_BUTTON / 2;
    let head: String = name.chars().take(half).collect();
    let tail: String = name.chars().skip(length - half + 1).collect();
    format!("{head}…{tail}")
}
