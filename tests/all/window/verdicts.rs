//! The cards, the table and the confirmation go by the verdicts, and by what the user has said.

use eframe::egui::{Key, Modifiers};

use super::Window;
use crate::world::*;

const TALL: [f32; 2] = [1180.0, 1600.0];

/// One leftover of each of two kinds, a copy that is filed twice, and two that are needed.
fn home() -> World {
    let world = World::with(&[
        ("Documents/Bank/may.pdf", "may"),
        ("Downloads/may (1).pdf", "may"),
        ("Documents/Letters/tom.odt", "tom"),
        ("Documents/Letters/tom (1).odt", "tom"),
        ("Documents/ID/passport.pdf", "passport"),
        ("Documents/ID/licence.pdf", "licence"),
        ("Documents/ID/visa.pdf", "visa"),
        ("Documents/Mortgage/passport.pdf", "passport"),
        ("Documents/Mortgage/offer.pdf", "offer"),
        ("Documents/Club/minutes.odt", "minutes"),
        ("Dropbox/minutes.odt", "minutes"),
        ("Music/Band/one.mp3", "one"),
        ("Downloads/party/one.mp3", "one"),
    ]);
    world.put("Downloads/party/party.m3u", "#EXTM3U\none.mp3\n");
    world
}

fn overview(world: &World) -> Window {
    let mut window = Window::sized(world, TALL);
    window.click("Free up space");
    window
}

fn trashed(world: &World) -> Vec<String> {
    let name = |path: &std::path::PathBuf| path.file_name().unwrap().to_string_lossy().into_owned();
    let mut names: Vec<_> = world.trashed().iter().map(name).collect();
    names.sort();
    names
}

#[test]
fn the_one_click_takes_the_leftovers_that_the_overview_counts_and_nothing_else() {
    let world = home();
    overview(&world)
        .expect("You can get back 24.6 kB.")
        .expect("2 leftovers among")
        .expect("Downloads: 1 copy left lying.")
        .expect("Letters: 1 file named as a copy.")
        .expect("Mortgage and ID share 1 file.")
        .expect("Dropbox is a synced folder")
        .expect("party.m3u refers to it")
        .click("Remove all leftovers…")
        .expect("Move 2 copies (16.4 kB) to the Trash?")
        .click("Move to Trash")
        .expect("There are no leftovers.");
    assert_eq!(trashed(&world), ["may (1).pdf", "tom (1).odt"]);
}

#[test]
fn no_card_offers_a_filed_copy_for_a_download_or_anything_in_a_synced_folder() {
    let labels = overview(&home()).labels();
    let offers: Vec<_> = labels
        .iter()
        .filter(|it| it.starts_with("Remove ") || it.starts_with("Review"))
        .collect();
    assert_eq!(offers.len(), 5, "{offers:#?}");
    for spared in ["Bank", "Dropbox", "Club", "Music", "party"] {
        assert!(
            !offers.iter().any(|offer| offer.contains(spared)),
            "{offers:#?}"
        );
    }
}

#[test]
fn a_pair_of_folders_is_offered_either_way_round_but_not_both() {
    for (goes, stays) in [("ID", "Mortgage"), ("Mortgage", "ID")] {
        let world = home();
        let mut window = overview(&world);
        window
            .click(&format!("Remove from {goes}…"))
            .click("Move to Trash");
        assert_eq!(trashed(&world), ["passport.pdf"]);
        assert!(world.at(format!("Documents/{stays}/passport.pdf")).exists());
        assert!(!window.shows("Remove from"));
    }
}

#[test]
fn each_backup_has_its_own_card_and_their_parent_none() {
    let world = World::with(&[("Documents/a.pdf", "a"), ("Pictures/b.jpg", "b")]);
    for laptop in ["Old laptop", "Old PC backup"] {
        world.put(
            format!("Backups/{laptop}/Documents/a.pdf"),
            world.read("Documents/a.pdf"),
        );
        world.put(
            format!("Backups/{laptop}/Pictures/b.jpg"),
            world.read("Pictures/b.jpg"),
        );
    }
    let mut window = overview(&world);
    window
        .expect("Review folder (~/Backups/Old laptop)")
        .expect("Review folder (~/Backups/Old PC backup)")
        .expect("Its 2 leftovers go when you remove all leftovers");
    assert!(!window.shows("(~/Backups)"));
}

#[test]
fn a_copy_of_a_working_thing_is_offered_only_whole() {
    let world = World::new();
    for site in ["Documents/site", "Documents/site copy"] {
        world.put(
            format!("{site}/index.html"),
            "<link href=\"style.css\"><img src=\"logo.png\">",
        );
        for name in ["style.css", "app.js", "about.html", "logo.png"] {
            world.put(format!("{site}/{name}"), name);
        }
    }
    let mut window = overview(&world);
    window
        .expect("There are no leftovers.")
        .expect("site copy has the same files as site.")
        .expect("Review folder (~/Documents/site copy)");
    assert!(!window.shows("Remove"));
}

#[test]
fn folders_names_no_synced_folder_or_snapshot() {
    let world = World::with(&[
        ("Documents/Club/minutes.odt", "minutes"),
        ("Dropbox/Club/minutes.odt", "minutes"),
        ("Store/daily.0/Club/minutes.odt", "minutes"),
        ("Store/daily.1/Club/minutes.odt", "minutes"),
        ("Documents/Letters/tom.odt", "tom"),
        ("Old laptop/Letters/tom.odt", "tom"),
    ]);
    let listing = world.run(&["folders", "."]).done().out;
    assert!(listing.contains("Old laptop"), "{listing}");
    for unnamed in ["Dropbox", "Store", "Club"] {
        assert!(!listing.contains(unnamed), "{listing}");
    }
}

#[test]
fn the_table_gives_each_verdict_and_ticks_in_two_stages_also_when_reopened() {
    let world = home();
    drop(overview(&world));
    Window::sized(&world, TALL)
        .click("All files")
        .expect("~/Downloads/may (1).pdf, Leftover: left in Downloads")
        .expect("~/Documents/Mortgage/passport.pdf, Filed twice")
        .expect("~/Downloads/party/one.mp3, Needed: party.m3u refers to it")
        .expect("minutes.odt, 2 copies  ·  nothing to get back")
        .click("Tick the extra copies")
        .expect("2 copies ticked")
        .click("Also those filed twice")
        .expect("3 copies ticked");
}

#[test]
fn a_needed_copy_can_be_ticked_and_the_confirmation_says_so() {
    let world = home();
    overview(&world)
        .click("All files")
        .click("Tick ~/Dropbox/minutes.odt")
        .click("Remove 1 copy…")
        .expect("1 ticked copy is needed: minutes.odt (part of a synced folder: Dropbox).")
        .click("Move to Trash");
    assert_eq!(trashed(&world), ["minutes.odt"]);
}

#[test]
fn a_tick_on_half_a_database_says_why_it_is_dropped() {
    let world = World::with(&[
        ("a/x.db", "db"),
        ("a/x.db-wal", "one"),
        ("b/x.db", "db"),
        ("b/x.db-wal", "two"),
    ]);
    Window::scanned(&world)
        .click("Tick ~/b/x.db")
        .click("Remove 1 copy…")
        .expect("1 will be skipped: it is part of a database");
}

#[test]
fn a_chosen_keeper_and_an_unticked_copy_survive_a_restart_and_the_one_click() {
    let world = home();
    world.put("Desktop/visa.pdf", world.read("Documents/ID/visa.pdf"));
    overview(&world)
        .click("All files")
        .click("Tick ~/Documents/Bank/may.pdf")
        .expect("~/Downloads/may (1).pdf, Keep: your choice")
        .click("Tick the extra copies")
        .expect("3 copies ticked")
        .click("Tick ~/Desktop/visa.pdf");
    Window::sized(&world, TALL)
        .click("Tick the extra copies")
        .expect("2 copies ticked")
        .click("Overview")
        .expect("1 leftover among")
        .click("Remove all leftovers…")
        .click("Move to Trash");
    assert_eq!(trashed(&world), ["tom (1).odt"]);
}

#[test]
fn a_backup_that_holds_a_chosen_keeper_is_not_offered_and_cannot_be_removed() {
    let world = World::with(&[("Documents/a.pdf", "a"), ("Old laptop/a.pdf", "a")]);
    let mut window = overview(&world);
    window
        .expect("Review folder")
        .click("All files")
        .click("Tick ~/Documents/a.pdf");
    assert!(!window.click("Overview").shows("Review folder"));
    window
        .click("All files")
        .right_click_row("~/Old laptop/a.pdf")
        .click("Folder Old laptop")
        .click("Can I delete this folder?")
        .expect("you chose to keep ~/Old laptop/a.pdf");
}

#[test]
fn the_ticks_of_a_marking_follow_the_keep_rules_and_those_by_hand_do_not() {
    let world = World::new();
    for name in ["one.pdf", "two.pdf"] {
        for folder in ["Documents/A", "Documents/B"] {
            world.put(format!("{folder}/{name}"), data(name, 5000));
        }
    }
    Window::scanned(&world)
        .click("Tick ~/Documents/B/one.pdf")
        .click("Also those filed twice")
        .expect("A/two.pdf, Keep");
    Window::open(&world)
        .click("More")
        .click("Keep rules…")
        .type_into("Folder or pattern", "~/Documents/B")
        .click("In this folder")
        .click("Close")
        .click("Remove 2 copies…")
        .click("Move to Trash");
    assert_eq!(
        world.files(),
        ["Documents/A/one.pdf", "Documents/B/two.pdf"]
    );
}

#[test]
fn a_folder_is_overruled_from_a_row_or_a_card_and_that_can_be_taken_back() {
    let world = home();
    let mut window = overview(&world);
    window
        .click("Treat as… (~/Dropbox)")
        .click("Treat its copies as leftovers")
        .expect("Dropbox: 1 leftover, as you said.")
        .click("All files")
        .click("Tick the extra copies")
        .expect("3 copies ticked")
        .right_click_row("~/Downloads/may (1).pdf")
        .click("Folder Downloads")
        .click("Treat its copies as needed")
        .expect("may (1).pdf, Needed: you said that Downloads is needed")
        .expect("2 copies ticked")
        .press(Modifiers::COMMAND, Key::R)
        .click("Overview")
        .expect("Downloads: its copies are treated as needed.")
        .click("Back to automatic (~/Dropbox)")
        .expect("Dropbox is a synced folder")
        .click("Remove all leftovers…")
        .click("Move to Trash");
    assert_eq!(trashed(&world), ["tom (1).odt"]);
}

#[test]
fn needed_copies_can_share_their_space_and_nothing_else() {
    assert!(!overview(&home()).shows("Share their space"));
    let mut world = World::new();
    if world.volume("v", "btrfs").is_none() {
        return;
    }
    for name in ["v/Club/film.mp4", "v/Dropbox/film.mp4"] {
        world.put(name, data("film", 1 << 20));
    }
    let mut window = overview(&world);
    window
        .click("Share their space…")
        .expect("Share the space of 1 copy");
    assert!(!window.shows("Move to the Trash"));
    window
        .click("Replace them")
        .expect("Replaced 1 file with a clone");
    assert_eq!(world.scan().groups[0].reclaimable, 0);
}

#[test]
fn a_synced_folder_can_be_removed_only_once_the_user_says_that_nothing_depends_on_it() {
    let world = home();
    let mut window = Window::open(&world);
    window
        .click("Can I delete a folder?")
        .type_into("Folder to check", "~/Dropbox")
        .key(Key::Enter);
    window
        .expect("Not safe to remove: Dropbox is a synced folder, so its files would go from every device that shares them.")
        .click("Nothing depends on it: check it as plain files")
        .expect("Safe to remove: everything in Dropbox exists elsewhere.");
}

#[test]
fn two_folders_that_share_one_file_are_not_offered_for_merging() {
    let world = home();
    let mut window = overview(&world);
    window.expect("share 1 file.");
    assert!(!window.shows("Merge…"));
}

#[test]
fn what_was_saved_from_a_backup_is_no_backup() {
    let world = World::new();
    for folder in ["Saved from Old laptop", "Old phone"] {
        for file in ["Desktop/a.txt", "Documents/b.pdf", "Pictures/c.pdf"] {
            let path = format!("{folder}/Users/kim/{file}");
            world.put(&path, data(&path, 200_000));
        }
    }
    world.put("Documents/tax.pdf", "tax");
    world.put("Documents/tax (1).pdf", "tax");
    let mut window = Window::open(&world);
    let mut labels = window.click("Free up space").labels();
    labels.retain(|label| label.starts_with("Review folder"));
    assert_eq!(labels, ["Review folder (~/Old phone)"]);
}

#[test]
fn an_album_that_only_sounds_like_a_backup_is_not_offered_for_removal() {
    let world = World::new();
    for name in ["Pictures/Our old home/a.pdf", "Old phone/b.pdf"] {
        world.put(name, data(name, 200_000));
    }
    world.put("Documents/tax.pdf", "tax");
    world.put("Documents/tax (1).pdf", "tax");
    let mut labels = Window::open(&world).click("Free up space").labels();
    labels.retain(|label| label.starts_with("Review folder"));
    assert_eq!(labels, ["Review folder (~/Old phone)"]);
}
