//! The cards, section by section, each as a sentence and its buttons.

use eframe::egui::{Id, Label, Popup, RichText, Ui};

use crate::folders::{Cards, Evidence, FolderOverlap, LeftAlone, Leftovers, Offer, Pair};
use crate::gui::sheets::Sheet;
use crate::gui::theme::{GAP, colors};
use crate::gui::widgets::{self, Icon, Look, button};
use crate::gui::{View, files, paths};
use crate::judge::{Need, Thing};
use crate::model::DirId;
use crate::report::verdicts;
use crate::review::{Command, Results};
use crate::similar::archives::Unpacked;
use crate::text;

/// The rest of a section folds away.
const CARDS_IN_VIEW: usize = 5;
const MOST_ARCHIVES: usize = 20;
/// Past a card's icon.
const WORDS_INDENT: f32 = 34.0;
const NAMES_SHOWN: usize = 2;
const LONGEST_NAME_ON_A_BUTTON: usize = 28;

struct Card {
    icon: Icon,
    headline: String,
    detail: String,
    /// A third line, for paths that the others have no room for.
    places: Option<String>,
    buttons: Vec<Action>,
    /// The folder whose verdict can be overruled from here.
    overrulable: Option<DirId>,
}

struct Action {
    label: String,
    /// Tells it from like buttons, for a screen reader.
    about: String,
    command: Command,
}

impl Card {
    fn new(icon: Icon, headline: String, detail: String) -> Self {
        Self {
            icon,
            headline,
            detail,
            places: None,
            buttons: Vec::new(),
            overrulable: None,
        }
    }

    fn with(mut self, label: impl Into<String>, about: String, command: Command) -> Self {
        self.buttons.push(Action {
            label: label.into(),
            about,
            command,
        });
        self
    }
}

pub fn show(ui: &mut Ui, view: &mut View, results: &Results, cards: &Cards) {
    let writer = Writer { view, results };
    let leftovers: Vec<_> = cards
        .leftovers
        .iter()
        .map(|it| writer.leftovers(it))
        .collect();
    let mut calls: Vec<_> = cards.backups.iter().map(|it| writer.backup(it)).collect();
    calls.extend(
        cards
            .whole_copies
            .iter()
            .map(|(thing, it)| writer.whole_copy(*thing, it)),
    );
    calls.extend(cards.pairs.iter().map(|it| writer.pair(it)));
    let has_no_card = |it: &&Unpacked| {
        !results
            .rulings
            .verdict(it.archive)
            .is_some_and(|it| it.is_leftover())
    };
    let unpacked = results.archives.unpacked.iter().filter(has_no_card);
    let archives: Vec<_> = unpacked
        .take(MOST_ARCHIVES)
        .map(|it| writer.archive(it))
        .collect();
    let left_alone: Vec<_> = cards
        .left_alone
        .iter()
        .map(|it| writer.left_alone(it))
        .collect();

    for (title, meaning, cards) in [
        (
            "Leftovers",
            "Copies that nobody filed on purpose.",
            leftovers,
        ),
        (
            "Your call",
            "These may be there for a reason, so they stay unless you say otherwise.",
            calls,
        ),
        (
            "Near copies",
            "Archives whose files are all unpacked.",
            archives,
        ),
        (
            "Left alone",
            "These copies are needed where they are.",
            left_alone,
        ),
    ] {
        section(ui, view, results, title, meaning, &cards);
    }
    unchecked_archives(ui, view, results);
}

fn section(
    ui: &mut Ui,
    view: &mut View,
    results: &Results,
    title: &str,
    meaning: &str,
    cards: &[Card],
) {
    if cards.is_empty() {
        return;
    }
    ui.add_space(GAP);
    ui.horizontal(|ui| {
        widgets::heading(ui, title);
        widgets::weak(ui, meaning);
    });
    let key = Id::unique(("unfolded", title));
    let is_unfolded = ui.data(|data| data.get_temp(key)).unwrap_or(false);
    let folds = cards.len() > CARDS_IN_VIEW + 1;
    let shown = if folds && !is_unfolded {
        CARDS_IN_VIEW
    } else {
        cards.len()
    };
    for card in &cards[..shown] {
        show_card(ui, view, results, card);
    }
    if folds {
        let (label, icon) = if is_unfolded {
            ("Show fewer".to_owned(), Icon::ChevronUp)
        } else {
            (
                format!("Show {} more", cards.len() - shown),
                Icon::ChevronDown,
            )
        };
        let toggle = button(&label).named(format!("{label} ({title})"));
        if toggle.icon(icon).look(Look::Quiet).clicked(ui) {
            ui.data_mut(|data| data.insert_temp(key, !is_unfolded));
        }
    }
}

fn show_card(ui: &mut Ui, view: &mut View, results: &Results, card: &Card) {
    let words = |ui: &mut Ui, _: &mut View| {
        widgets::icon(ui, card.icon, 22.0, colors(ui).accent);
        ui.add_space(2.0);
        widgets::two_lines(ui, &card.headline, &card.detail);
    };
    widgets::card(ui, |ui| {
        widgets::split(ui, 38.0, view, words, |ui, view| {
            if let Some(dir) = card.overrulable {
                let path = results.tree().dir_path(dir);
                let opener = button("Treat as…").named(format!("Treat as… ({})", view.path(&path)));
                Popup::menu(&opener.look(Look::Quiet).show(ui))
                    .show(|ui| files::overrule_menu(ui, view, &path));
            }
            for action in card.buttons.iter().rev() {
                let name = format!("{} ({})", action.label, action.about);
                if button(&action.label).named(name).clicked(ui) {
                    view.send(action.command.clone());
                }
            }
        });
        if let Some(places) = &card.places {
            ui.horizontal(|ui| {
                ui.add_space(WORDS_INDENT);
                ui.add(Label::new(RichText::new(places).small().weak()).truncate());
            });
        }
    });
}

fn unchecked_archives(ui: &mut Ui, view: &mut View, results: &Results) {
    let unchecked = &results.archives.left_alone;
    let label = format!(
        "{} could not be checked",
        text::count(unchecked.len(), "archive")
    );
    if !unchecked.is_empty() && button(label).icon(Icon::Info).look(Look::Quiet).clicked(ui) {
        *view.sheet = Some(Sheet::Problems(
            "Archives that were left alone",
            unchecked.clone().into(),
        ));
    }
}

/// What the user has said of folders, each with a way to take it back.
pub fn overrules(ui: &mut Ui, view: &mut View, results: &Results) {
    let mut cards = Vec::new();
    for (folder, overrule) in view.review.policy.overrules() {
        let name = paths::name(folder.file_name().unwrap_or(folder.as_os_str()));
        let headline = format!(
            "{name}: its copies are treated as {}.",
            files::overrule_words(*overrule)
        );
        let path = view.path(folder);
        let forget = Command::Overrule(folder.clone(), None);
        cards.push(Card::new(Icon::UserCheck, headline, path.clone()).with(
            "Back to automatic",
            path,
            forget,
        ));
    }
    section(
        ui,
        view,
        results,
        "What you said",
        "It holds for every scan, and on the command line.",
        &cards,
    );
}

/// Puts cards into words.
struct Writer<'a, 'b> {
    view: &'a View<'b>,
    results: &'a Results,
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
        let first = offer.files.iter().take(NAMES_SHOWN);
        let names: Vec<_> = first
            .map(|&file| paths::name(&self.results.tree().name(file)))
            .collect();
        match offer.files.len() - names.len() {
            0 => names.join(" and "),
            more => format!("{} and {} more", names.join(", "), text::number(more)),
        }
    }

    fn with_review(&self, card: Card, dir: DirId) -> Card {
        let check = Command::CheckFolder(self.results.tree().dir_path(dir));
        card.with("Review folder", self.path(dir), check)
    }

    fn leftovers(&self, Leftovers { evidence, offer }: &Leftovers) -> Card {
        let count = offer.tally.files;
        let copies = text::count(count, "copy");
        let (icon, dir, news) = match *evidence {
            Evidence::CopyNames(dir) if self.results.chooser.judge().is_passing(dir) => (
                Icon::CopyMinus,
                Some(dir),
                text::count(count, "numbered copy"),
            ),
            Evidence::CopyNames(dir) => {
                let named = text::agree(count, "a copy", "copies");
                (
                    Icon::CopyMinus,
                    Some(dir),
                    format!("{} named as {named}", text::count(count, "file")),
                )
            }
            Evidence::PassingThrough(dir) => {
                (Icon::FolderDown, Some(dir), format!("{copies} left lying"))
            }
            Evidence::Backup(dir) => (
                Icon::FolderArchive,
                Some(dir),
                format!("{copies} in a backup"),
            ),
            Evidence::Dump(dir) => (Icon::Inbox, Some(dir), text::count(count, "unsorted copy")),
            Evidence::FolderCopy { folder, of } => {
                let [_, original] = self.told_apart([folder, of]);
                (
                    Icon::Folders,
                    Some(folder),
                    format!("a copy of the folder {original}"),
                )
            }
            Evidence::Overruled(dir) => (
                Icon::UserCheck,
                Some(dir),
                format!("{}, as you said", text::count(count, "leftover")),
            ),
            Evidence::MovedExtras => (
                Icon::FolderInput,
                None,
                format!("{copies} that an earlier run set aside"),
            ),
            Evidence::Various => (Icon::Files, None, format!("{copies} in other folders")),
        };
        let mut detail = vec![format!("{} to get back", text::size(offer.tally.bytes))];
        detail.extend(dir.map(|dir| self.path(dir)));
        detail.push(self.examples(offer));
        let (headline, about) = match dir {
            Some(dir) => (format!("{}: {news}.", self.name(dir)), self.path(dir)),
            None => (format!("{news}."), news),
        };
        Card::new(icon, headline, detail.join("  ·  ")).with(
            format!("Remove {copies}…"),
            about,
            Command::AskAboutOffer(offer.clone()),
        )
    }

    fn backup(&self, overlap: &FolderOverlap) -> Card {
        let news = match overlap.only_here.files {
            0 => crate::report::folders::verdict(overlap),
            own if overlap.percent_elsewhere() == 0 => format!(
                "{} only in this backup.",
                crate::report::sentences::files_exist(own)
            ),
            _ => format!(
                "{}% of it, by size, exists elsewhere.",
                overlap.percent_elsewhere()
            ),
        };
        let headline = format!("{}: {news}", self.name(overlap.dir));
        let detail = format!(
            "{} in {}  ·  Save what is only there, and remove the rest",
            text::size(overlap.total.bytes),
            self.path(overlap.dir)
        );
        self.with_review(
            Card::new(Icon::FolderArchive, headline, detail),
            overlap.dir,
        )
    }

    fn whole_copy(&self, thing: Thing, overlap: &FolderOverlap) -> Card {
        let [copy, original] = self.told_apart([overlap.dir, overlap.copies_in[0].0]);
        let detail = format!(
            "{} in {}  ·  It is {}, so it goes whole or stays whole",
            text::size(overlap.total.bytes),
            self.path(overlap.dir),
            verdicts::thing(thing)
        );
        let card = Card::new(
            Icon::Folders,
            format!("{copy} has the same files as {original}."),
            detail,
        );
        self.with_review(card, overlap.dir)
    }

    fn pair(&self, pair: &Pair) -> Card {
        let names = self.told_apart(pair.dirs);
        let (_, first) = &pair.ways[0];
        let files = text::count(first.tally.files, "file");
        let headline = if pair.dirs[0] == pair.dirs[1] {
            format!(
                "{} holds {files} under a second name.",
                self.name(pair.dirs[0])
            )
        } else {
            format!("{} and {} share {files}.", names[0], names[1])
        };
        let detail = format!(
            "{}  ·  {}",
            text::size(first.tally.bytes),
            self.examples(first)
        );
        let mut card = Card::new(Icon::ArrowLeftRight, headline, detail);
        card.places = Some(pair.dirs.map(|dir| self.path(dir)).join("  and  "));
        for (dir, offer) in &pair.ways {
            let name = &names[usize::from(*dir != pair.dirs[0])];
            let label = format!("Remove from {}…", shortened(name));
            card = card.with(
                label,
                self.path(*dir),
                Command::AskAboutOffer(offer.clone()),
            );
        }
        card
    }

    fn archive(&self, unpacked: &Unpacked) -> Card {
        let tree = self.results.tree();
        let path = self.view.path(&tree.path(unpacked.archive));
        let folder = match self.view.path(&unpacked.folder).trim_start_matches("~/") {
            "~" => "your home folder".to_owned(),
            other => other.to_owned(),
        };
        let headline = format!(
            "{} is already unpacked in {folder}.",
            paths::name(&tree.name(unpacked.archive))
        );
        let detail = format!(
            "{} to get back. {path} holds {}, and each is there",
            text::size(tree.freeable_alone(unpacked.archive)),
            text::count(unpacked.keepers.len(), "file")
        );
        Card::new(Icon::PackageOpen, headline, detail).with(
            "Trash the archive…",
            path,
            Command::AskAboutArchive(unpacked.archive),
        )
    }

    fn left_alone(&self, alone: &LeftAlone) -> Card {
        let name = self.name(alone.dir);
        let (icon, headline) = match alone.need {
            Need::PartOf(Thing::Synced, _) => (
                Icon::Cloud,
                format!("{name} is a synced folder: what goes here, goes for everyone."),
            ),
            Need::PartOf(thing, _) => (
                Icon::Boxes,
                format!("{name} is {}.", verdicts::thing(thing)),
            ),
            Need::Protected => (Icon::Lock, format!("{name} is protected.")),
            Need::Overruled(_) => (Icon::UserCheck, format!("{name} is needed, as you said.")),
            need => {
                let file = paths::name(&self.results.tree().name(alone.offer.files[0]));
                let why = verdicts::why_needed(need, self.results.chooser.judge());
                (Icon::Link, format!("{name}: {file} stays ({why})."))
            }
        };
        let tally = alone.offer.tally;
        let path = self.path(alone.dir);
        let detail = format!(
            "{}, {}  ·  {path}",
            text::count(tally.files, "copy"),
            text::size(tally.bytes)
        );
        let mut card = Card::new(icon, headline, detail);
        card.overrulable = (!alone.need.is_firm()).then_some(alone.dir);
        if alone.can_clone {
            card = card.with(
                "Share their space…",
                path,
                Command::AskAboutOffer(alone.offer.clone()),
            );
        }
        card
    }
}

/// Two long names on buttons would leave a card no room for its words.
fn shortened(name: &str) -> String {
    let excess = name
        .chars()
        .count()
        .saturating_sub(LONGEST_NAME_ON_A_BUTTON);
    if excess == 0 {
        return name.to_owned();
    }
    let (head, tail) = (
        LONGEST_NAME_ON_A_BUTTON / 2,
        LONGEST_NAME_ON_A_BUTTON / 2 + excess + 1,
    );
    name.chars()
        .take(head)
        .chain(['…'])
        .chain(name.chars().skip(tail))
        .collect()
}
