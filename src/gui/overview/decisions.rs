//! The decisions, each as a sentence and its buttons.

use eframe::egui::Ui;

use crate::folders::Decision;
use crate::gui::sheets::Sheet;
use crate::gui::theme::colors;
use crate::gui::widgets::{self, Icon, Look, button};
use crate::gui::{View, paths};
use crate::model::DirId;
use crate::plan::Marking;
use crate::report::folders::verdict;
use crate::review::{Command, Results};
use crate::similar::archives::Unpacked;
use crate::text;

const MOST_ARCHIVES: usize = 20;

struct Card {
    icon: Icon,
    headline: String,
    detail: String,
    /// Each with its label and its accessible name.
    buttons: Vec<(String, String, Command)>,
}

pub fn show(ui: &mut Ui, view: &mut View, results: &Results, decisions: &[Decision]) {
    let exact = decisions
        .iter()
        .filter_map(|decision| Some((decision.bytes(), card(view, results, decision)?)));
    let archives = results
        .archives
        .unpacked
        .iter()
        .take(MOST_ARCHIVES)
        .map(|it| {
            (
                results.tree().freeable_alone(it.archive),
                archive_card(view, results, it),
            )
        });
    let mut cards: Vec<(u64, Card)> = exact.chain(archives).collect();
    cards.sort_by_key(|(bytes, _)| std::cmp::Reverse(*bytes));
    if decisions.is_empty() && cards.is_empty() {
        widgets::weak(
            ui,
            "These copies are scattered, so there is no folder to decide on. All files lists them one by one.",
        );
    }
    cards
        .iter()
        .enumerate()
        .for_each(|(at, (_, card))| show_card(ui, view, card, at == 0));
    keeping(ui, view, results, decisions);
    let left_alone = &results.archives.left_alone;
    let label = format!(
        "{} could not be checked",
        text::count(left_alone.len(), "archive")
    );
    if !left_alone.is_empty() && button(label).icon(Icon::Info).look(Look::Quiet).clicked(ui) {
        *view.sheet = Some(Sheet::Problems(
            "Archives that were left alone",
            left_alone.clone().into(),
        ));
    }
}

fn archive_card(view: &View, results: &Results, unpacked: &Unpacked) -> Card {
    let (name, path) = (
        paths::name(&results.tree().name(unpacked.archive)),
        view.path(&results.tree().path(unpacked.archive)),
    );
    Card {
        icon: Icon::PackageOpen,
        headline: format!(
            "{name} is already unpacked in {}.",
            view.path(&unpacked.folder).trim_start_matches("~/")
        ),
        detail: format!(
            "{} to get back. {path} holds {}, and each is there",
            text::size(results.tree().freeable_alone(unpacked.archive)),
            text::count(unpacked.keepers.len(), "file")
        ),
        buttons: vec![(
            "Trash the archive…".into(),
            format!("Trash the archive… ({path})"),
            Command::AskAboutArchive(unpacked.archive),
        )],
    }
}

fn show_card(ui: &mut Ui, view: &mut View, card: &Card, is_first: bool) {
    let words = |ui: &mut Ui, _: &mut View| {
        widgets::icon(ui, card.icon, 22.0, colors(ui).accent);
        ui.add_space(2.0);
        widgets::two_lines(ui, &card.headline, &card.detail);
    };
    widgets::card(ui, |ui| {
        widgets::split(ui, 38.0, view, words, |ui, view| {
            for (place, (label, name, command)) in card.buttons.iter().enumerate().rev() {
                if button(label)
                    .named(name)
                    .look(if is_first && place == 0 {
                        Look::Primary
                    } else {
                        Look::Plain
                    })
                    .clicked(ui)
                {
                    view.send(command.clone());
                }
            }
        });
    });
}

fn keeping(ui: &mut Ui, view: &mut View, results: &Results, decisions: &[Decision]) {
    let kept = |it: &Decision| {
        if let Decision::Mark(Marking::CopiesOf(dir), tally) = *it {
            Some((dir, tally))
        } else {
            None
        }
    };
    if decisions.iter().any(|decision| kept(decision).is_some()) {
        ui.add_space(4.0);
        ui.label(widgets::strong(
            "Keep a folder, and remove its copies elsewhere",
        ));
        ui.horizontal_wrapped(|ui| {
            for (dir, tally) in decisions.iter().filter_map(kept) {
                let label = format!(
                    "Keep {} ({})…",
                    paths::name(&results.tree().dir_name(dir)),
                    text::size(tally.bytes)
                );
                if button(label).icon(Icon::FolderHeart).clicked(ui) {
                    view.send(Command::AskAbout(vec![Marking::CopiesOf(dir)]));
                }
            }
        });
    }
}

fn card(view: &View, results: &Results, decision: &Decision) -> Option<Card> {
    let tree = results.tree();
    let (name, path) = (
        |dir| paths::name(&tree.dir_name(dir)),
        |dir| view.path(&tree.dir_path(dir)),
    );
    let named = |label: String, of: DirId, command| {
        (label.clone(), format!("{label} ({})", path(of)), command)
    };
    Some(match decision {
        Decision::Retire(overlap) => {
            let places: Vec<_> = overlap
                .copies_in
                .iter()
                .take(3)
                .map(|&(dir, _)| name(dir))
                .collect();
            Card {
                icon: Icon::FolderArchive,
                headline: format!("{}: {}", name(overlap.dir), verdict(overlap)),
                detail: format!(
                    "{} in {} is also in {}",
                    text::size(overlap.elsewhere()),
                    path(overlap.dir),
                    places.join(", ")
                ),
                buttons: vec![named(
                    "Review folder".into(),
                    overlap.dir,
                    Command::CheckFolder(tree.dir_path(overlap.dir)),
                )],
            }
        }
        Decision::Identical {
            dirs,
            files_each,
            frees,
            has_unseen,
        } => {
            let short = |dir: DirId| {
                if name(dirs[0]) == name(dirs[1]) {
                    path(dir)
                } else {
                    name(dir)
                }
            };
            let who = match dirs[..] {
                [first, second] => format!("{} and {}", short(first), short(second)),
                _ => format!(
                    "{}, {} and {} more",
                    short(dirs[0]),
                    short(dirs[1]),
                    text::number(dirs.len() - 2)
                ),
            };
            let keep = |&stays: &DirId| {
                let markings = dirs
                    .iter()
                    .filter(|&&goes| goes != stays)
                    .map(|&goes| Marking::InFavourOf { goes, stays });
                named(
                    format!("Keep {}", short(stays)),
                    stays,
                    Command::AskAbout(markings.collect()),
                )
            };
            let place = tree
                .common_ancestor(dirs[0], dirs[1])
                .map(|dir| format!(", in {}", path(dir)))
                .unwrap_or_default();
            Card {
                icon: Icon::Folders,
                headline: format!(
                    "{who} are identical{}.",
                    if *has_unseen {
                        ", but for skipped files"
                    } else {
                        ""
                    }
                ),
                detail: format!(
                    "{} to get back. Each holds {}{place}",
                    text::size(*frees),
                    text::count(*files_each, "file")
                ),
                buttons: dirs.iter().take(2).map(keep).collect(),
            }
        }
        Decision::Mark(marking, tally) => {
            let (icon, dir, news) = match *marking {
                Marking::Numbered(dir) if results.chooser.judge().is_passing(dir) => (
                    Icon::CopyMinus,
                    dir,
                    text::count(tally.files, "numbered copy"),
                ),
                Marking::Numbered(dir) => (
                    Icon::CopyMinus,
                    dir,
                    format!(
                        "{} named as {}",
                        text::count(tally.files, "file"),
                        text::agree(tally.files, "a copy", "copies")
                    ),
                ),
                Marking::Inside(dir) => (
                    Icon::FolderDown,
                    dir,
                    format!(
                        "{} of files that you keep",
                        text::count(tally.files, "copy")
                    ),
                ),
                Marking::Extras
                | Marking::Leftovers
                | Marking::Clones
                | Marking::CopiesOf(_)
                | Marking::InFavourOf { .. } => return None,
            };
            let label = format!("Remove {}…", text::count(tally.files, "copy"));
            Card {
                icon,
                headline: format!("{}: {news}.", name(dir)),
                detail: format!("{} to get back. {}", text::size(tally.bytes), path(dir)),
                buttons: vec![named(label, dir, Command::AskAbout(vec![*marking]))],
            }
        }
        Decision::Projects([first, second]) => Card {
            icon: Icon::GitBranch,
            headline: format!(
                "{} and {} are projects under version control. Left alone.",
                name(*first),
                name(*second)
            ),
            detail: format!(
                "{} and {} share most of their files",
                path(*first),
                path(*second)
            ),
            buttons: Vec::new(),
        },
    })
}
