//! The verdict on each copy, as `clean` gives it.

use std::collections::BTreeMap;
use std::fs;

use rustix::fs::inotify;
use serde_json::Value;
use twinfold::messages::Language;

use crate::languages::message_about;
use crate::policy::SETTINGS;
use crate::world::*;

/// By name: the verdict and the evidence, for the copies that would go and those left alone.
struct Verdicts(BTreeMap<String, (String, String)>);

impl Verdicts {
    fn of(world: &World, flags: &[&str]) -> Self {
        let plan = plan(world, flags);
        let lists = ["files", "left_alone"].map(|key| plan[key].as_array().unwrap());
        let entry = |file: &Value| {
            let field = |key: &str| file[key].as_str().unwrap().to_owned();
            (world.name(field("path")), (field("verdict"), field("why")))
        };
        Self(lists.into_iter().flatten().map(entry).collect())
    }

    #[track_caller]
    fn has(&self, name: &str, verdict: &str, why: &str) {
        let found = self.0.get(name);
        let agrees = found.is_some_and(|found| found.0 == verdict && found.1.contains(why));
        assert!(agrees, "{name} is not {verdict}, {why}: {:#?}", self.0);
    }
}

fn plan(world: &World, flags: &[&str]) -> Value {
    let args = [&["clean", ".", "--format=json"], flags].concat();
    world.run(&args).done().json()
}

fn taken(world: &World, flags: &[&str]) -> Vec<String> {
    let mut names = world.names_in(&plan(world, flags)["files"]);
    names.sort();
    names
}

/// A file of its own for each name.
fn put_each(world: &World, folder: &str, names: &str) {
    for name in names.split(' ') {
        let path = format!("{folder}/{name}");
        world.put(&path, data(&path, 300));
    }
}

const NONE: [&str; 0] = [];

#[test]
fn leftovers_show_by_name_or_place() {
    for (copy, why) in [
        ("Documents/Tax/Return (1).pdf", "named as a copy"),
        ("Downloads/return.pdf", "left in Downloads"),
        ("Téléchargements/return.pdf", "left in Téléchargements"),
        ("Desktop/Return.pdf", "left in Desktop"),
        ("Desktop/From phone/Return.pdf", "left in Desktop"),
        ("Sicherung 2019/Tax/Return.pdf", "in the backup"),
        ("Old laptop/Tax/Return.pdf", "in the backup"),
        ("Backups/Mac/Users/old pc/Return.pdf", "in the backup Mac"),
        ("Recovered/f0012.pdf", "unsorted"),
    ] {
        let world = World::with(&[("Documents/Tax/Return.pdf", "x"), (copy, "x")]);
        set_modified(world.at(copy), OLD - 1000);
        Verdicts::of(&world, &[]).has(copy, "leftover", why);
        assert_eq!(taken(&world, &["--leftovers"]), [copy]);
    }
}

#[test]
fn a_name_that_somebody_meant_makes_no_leftover() {
    for (copy, is_leftover) in [
        ("Documents/Court case/Attachments/Exhibit A.pdf", false),
        ("Documents/Invoices/Received/Return.pdf", false),
        ("Documents/Health/Knee recovery/Return.pdf", false),
        ("Documents/Certified copies/Return.pdf", false),
        ("Documents/Our old home/Return.pdf", false),
        ("Work/Invoices/Received/Return.pdf", false),
        ("Uni/Thesis/Previous data/Return.pdf", false),
        ("Pictures/Pixel backup/Return.pdf", true),
        ("Pictures/Canon/SD card/Return.pdf", true),
        ("Documents/PC/Recovery dump/Return.pdf", true),
        ("Documents/Tax/Return v2.pdf", false),
        ("Documents/Tax/Return 2027-01.pdf", false),
        ("Documents/Tax/Return-2.pdf", true),
        ("Documents/Attachments/Return.pdf", true),
        ("Documents/Work/Downloads/Return.pdf", true),
        ("Backups/Documents/Our old home/Return.pdf", true),
    ] {
        let world = World::with(&[("Documents/Tax/Return.pdf", "x"), (copy, "x")]);
        put_each(&world, copy.rsplit_once('/').unwrap().0, "a.odt b.odt");
        let taken = taken(&world, &["--leftovers"]);
        assert_eq!(taken, Vec::from_iter(is_leftover.then_some(copy)), "{copy}");
    }
}

#[test]
fn a_backup_among_the_documents_shows_by_its_name_and_its_copies() {
    let copy = "Documents/Old laptop/Return.pdf";
    let world = World::with(&[("Documents/Tax/Return.pdf", "x"), (copy, "x")]);
    put_each(&world, "Documents/Old laptop", "a.odt");
    Verdicts::of(&world, &[]).has(copy, "leftover", "in the backup");
}

#[test]
fn a_copys_name_counts_only_beside_the_name_that_it_was_made_from() {
    for (names, leftovers) in [
        (["Passport copy.pdf", "Scan.pdf"], 0),
        (["Bill - customer copy.pdf", "Bill - office copy.pdf"], 0),
        (["Timesheet 01.ods", "Timesheet.ods"], 0),
        (["Timesheet 2.ods", "Timesheet.ods"], 1),
        (["Bill (1) (1).pdf", "Bill (2).pdf"], 1),
        (["Copy of Bill.pdf", "bill - Copy.pdf"], 1),
        (["Bill.pdf.bak", "Bill.pdf"], 1),
        (["Bill.old", "Bill.pdf"], 1),
    ] {
        let world = World::new();
        for name in names {
            world.put(format!("Documents/{name}"), "x");
        }
        assert_eq!(
            taken(&world, &["--leftovers"]).len(),
            leftovers,
            "{names:?}"
        );
    }
}

#[test]
fn a_folder_that_only_looks_like_a_backup_keeps_its_copy_before_downloads() {
    for folder in ["Documents/Receipts/Old laptop", "Anna/Documents"] {
        let filed = format!("{folder}/Invoice.pdf");
        let world = World::with(&[(&filed, "x"), ("Downloads/inv.pdf", "x")]);
        for own in [folder, "Anna/Pictures", "Anna/Desktop"] {
            put_each(&world, own, "a.odt b.odt");
        }
        assert_eq!(taken(&world, &[]), ["Downloads/inv.pdf"], "{folder}");
    }
}

#[test]
fn a_whole_folder_that_was_put_somewhere_on_purpose_is_no_leftover() {
    for (folders, ending, beside) in [
        (
            ["Documents/Diplomas", "Documents/Acme/Enclosures"],
            "pdf",
            "Documents/Acme",
        ),
        (
            ["Videos/2026-06", "Videos/Wedding/Footage"],
            "mp4",
            "Videos/Wedding",
        ),
        (
            ["Anna/Pictures/Wedding", "Ben/Pictures/Wedding"],
            "jpg",
            "Ben/Pictures",
        ),
    ] {
        let world = World::new();
        for folder in folders {
            for at in 1000..1003 {
                world.put(format!("{folder}/GX0{at}.{ending}"), data(at, 500));
            }
        }
        put_each(
            &world,
            beside,
            if ending == "mp4" {
                "Cut.prproj"
            } else {
                "Letter.odt"
            },
        );
        for own in [
            "Anna/Documents",
            "Anna/Desktop",
            "Ben/Documents",
            "Ben/Desktop",
        ] {
            put_each(&world, own, "a.odt b.odt");
        }
        assert_eq!(taken(&world, &["--leftovers"]), NONE, "{folders:?}");
    }
}

#[test]
fn a_paper_keeps_its_references_and_figures() {
    let world = World::new();
    put_each(&world, "Documents/Paper", "a.odt b.odt c.odt");
    world.put("Documents/Paper/main.tex", r"\bibliography{refs}");
    world.put("Documents/Paper/talk.Rmd", "![](fig1.png)");
    for name in ["refs.bib", "fig1.png"] {
        world.put(format!("Documents/Paper/{name}"), name);
        world.put(format!("Documents/{name}"), name);
    }
    let verdicts = Verdicts::of(&world, &[]);
    assert_eq!(taken(&world, &[]), NONE, "{:?}", verdicts.0);
}

#[test]
fn a_name_given_by_hand_stays_unless_that_would_break_up_an_album() {
    for (goes, stays) in [
        (
            "Documents/Scans/scan0042.pdf",
            "Documents/House/Deed of sale.pdf",
        ),
        ("Documents/document.pdf", "Documents/Scans/INV-2024-002.pdf"),
        ("Pictures/Rome/IMG_1234.jpg", "Pictures/Rome/Gran at 90.jpg"),
        (
            "Pictures/Cards/Gran at 90.jpg",
            "Pictures/Rome/IMG_1234.jpg",
        ),
    ] {
        let world = World::with(&[(goes, "x"), (stays, "x")]);
        set_modified(world.at(goes), OLD - 1000);
        put_each(&world, "Documents/Scans", "scan0001.pdf scan0002.pdf");
        put_each(&world, "Pictures/Rome", "IMG_1001.jpg IMG_1002.jpg");
        assert_eq!(taken(&world, &[]), [goes]);
    }
}

#[test]
fn a_folder_that_may_be_a_backup_never_takes_the_place_of_a_live_copy() {
    for (doubtful, live) in [
        ("Dell/Documents", "Desktop"),
        ("Documents/Old laptop", "Documents/Old house"),
        ("Documents/Safety copies", "Documents/Tax"),
    ] {
        let [copy, original] = [doubtful, live].map(|it| format!("{it}/Bill.pdf"));
        let world = World::with(&[(&copy, "x"), (&original, "x")]);
        for own in [doubtful, "Dell/Pictures", "Dell/Desktop"] {
            put_each(&world, own, "a.odt b.odt");
        }
        assert_eq!(taken(&world, &[]), [copy]);
    }
}

#[test]
fn filed_papers_that_were_copied_whole_to_the_desktop_are_leftovers() {
    let world = World::with(&[("Documents/Finance/Bank/Card.pdf", "card")]);
    for at in 0..3 {
        world.put(format!("Documents/Finance/Taxes/{at}.pdf"), data(at, 500));
        world.put(format!("Desktop/Taxes/{at}.pdf"), data(at, 500));
    }
    Verdicts::of(&world, &[]).has("Desktop/Taxes/0.pdf", "leftover", "copy of the folder");
}

#[test]
fn a_copy_filed_twice_goes_with_clean_but_not_with_leftovers() {
    let world = World::with(&[
        ("Documents/ID/Passport.pdf", "passport"),
        ("Documents/ID/Licence.pdf", "licence"),
        ("Documents/ID/Visa.pdf", "visa"),
        ("Documents/Mortgage/Passport.pdf", "passport"),
        ("Documents/Mortgage/Offer.pdf", "offer"),
    ]);
    let copy = "Documents/Mortgage/Passport.pdf";
    Verdicts::of(&world, &["--leftovers"]).has(copy, "filed_twice", "two places");
    assert_eq!(taken(&world, &[]), [copy]);
    assert_eq!(taken(&world, &["--leftovers"]), NONE);
}

#[test]
fn a_folder_that_repeats_another_is_a_leftover() {
    let world = World::new();
    for at in 0..8 {
        world.put(format!("Pictures/Rome/Day {at}.jpg"), data(at, 500));
        world.put(format!("Stuff/Rome/Day {at}.jpg"), data(at, 500));
    }
    Verdicts::of(&world, &[]).has("Stuff/Rome/Day 3.jpg", "leftover", "copy of the folder");
    assert_eq!(taken(&world, &["--leftovers"]).len(), 8);
}

#[test]
fn a_selection_from_a_folder_is_no_copy_of_it_whatever_it_is_called() {
    for (place, chosen, leftovers) in [
        ("Pictures/Best of Rome", 0..9, 0),
        ("Pictures/For the book", 1..11, 0),
        ("Pictures/Italy", 0..10, 10),
        ("Pictures/Rome best", 0..9, 0),
        ("Pictures/Rome top 3", 0..3, 0),
        ("Pictures/Photo book/Rome", 0..7, 0),
        ("Pictures/Rome 2", 0..9, 9),
        ("Stuff/Rome", 0..9, 9),
    ] {
        let world = World::new();
        for (folder, days) in [("Pictures/Rome", 0..10), (place, chosen)] {
            for at in days {
                world.put(format!("{folder}/Day {at}.jpg"), data(at, 500));
            }
        }
        assert_eq!(taken(&world, &["--leftovers"]).len(), leftovers, "{place}");
    }
}

/// None of these folders has a name that the table knows.
#[test]
fn working_things_show_by_their_structure() {
    for (parts, shared, what) in [
        ("Zork.exe zork.dll sdl.dll", "stuff/title.png", "a program"),
        ("index.html style.css menu.js", "x/logo.png", "a site"),
        ("main.c util.c util.h Makefile", "doc/logo.png", "a project"),
        ("new/1.mail tmp/2.mail", "cur/3.mail", "a mailbox"),
        ("config keys/1 snapshots/2", "data/00/3", "store"),
        ("PG_VERSION global/1262", "base/5/1259", "a program's data"),
        ("ibdata1 mysql/db.frm", "shop/a.ibd", "a program's data"),
        ("wal/00001 meta/1", "data/7/1.tsm", "a program's data"),
        ("VIDEO_TS/VIDEO_TS.IFO", "VIDEO_TS/VTS_01_1.VOB", "a disc"),
        ("mimetype META-INF/container.xml", "x/c.png", "package"),
    ] {
        let world = World::new();
        // Not even a backup lets a part go by itself.
        for place in ["Things/Qux", "Backup/Quux"] {
            put_each(&world, place, parts);
            world.put(format!("{place}/{shared}"), data("shared", 400));
        }
        world.put("Pictures/Filed.png", data("shared", 400));
        let verdicts = Verdicts::of(&world, &[]);
        verdicts.has(&format!("Things/Qux/{shared}"), "needed", what);
        verdicts.has(&format!("Backup/Quux/{shared}"), "needed", what);
        assert_eq!(taken(&world, &[]), NONE, "{what}");
    }
}

#[test]
fn a_file_that_another_names_stays() {
    for (referrer, text, named) in [
        (
            "Music/Run.m3u",
            "\u{feff}..\\Downloads\\a b.png\r\n",
            "Downloads/a b.png",
        ),
        ("Notes/Trip.md", "See ![](x/a%20b.png).", "Notes/x/a b.png"),
        ("Notes/Trip.md", "See ![[a b.png]].", "Notes/x/a b.png"),
        (
            "Thesis/parts/One.tex",
            r"\includegraphics[a=1]{x/Plot 1}",
            "Thesis/x/Plot 1.png",
        ),
    ] {
        let world = World::with(&[("Pictures/Filed.png", "x"), (named, "x")]);
        world.put(referrer, text);
        assert_eq!(taken(&world, &["--leftovers"]), NONE, "{text}");
        assert!(!taken(&world, &[]).contains(&named.to_owned()), "{text}");
    }
}

#[test]
fn a_figure_of_a_thesis_does_not_stand_in_for_the_filed_picture() {
    let world = World::with(&[
        ("Study/Runs/Run 1.png", "x"),
        ("Study/Thesis/x/Run 1.png", "x"),
    ]);
    world.put("Study/Thesis/Main.tex", r"\includegraphics{Run 1}");
    assert_eq!(taken(&world, &[]), NONE);
}

#[test]
fn one_installer_does_not_make_downloads_a_program() {
    let world = World::with(&[
        ("Downloads/setup.exe", "setup"),
        ("Downloads/setup (1).exe", "setup"),
        ("Downloads/bill.pdf", "bill"),
        ("Documents/Bills/May.pdf", "bill"),
    ]);
    let expected = ["Downloads/bill.pdf", "Downloads/setup (1).exe"];
    assert_eq!(taken(&world, &["--leftovers"]), expected);
}

#[test]
fn only_a_twin_beside_its_original_leaves_a_synced_folder() {
    let world = World::with(&[
        ("Team/.stfolder/marker", "marker"),
        ("Team/Plan.pdf", "plan"),
        ("Team/Plan (1).pdf", "plan"),
        ("Team/Backup/Plan.pdf", "plan"),
        ("Documents/Plan.pdf", "plan"),
    ]);
    Verdicts::of(&world, &[]).has("Team/Backup/Plan.pdf", "needed", "synced");
    assert_eq!(taken(&world, &[]), ["Team/Plan (1).pdf"]);

    let conflict = "Team/Plan (conflicted copy).pdf";
    world.put(conflict, data("plan", 5000));
    assert_eq!(taken(&world, &["--leftovers"]), ["Team/Plan (1).pdf"]);
    assert_eq!(taken(&world, &[]), ["Team/Plan (1).pdf", conflict]);
}

#[test]
fn a_selection_in_a_folder_that_is_filed_on_the_desktop_is_no_leftover() {
    let world = World::with(&[
        ("Pictures/Wedding/Rings.jpg", "x"),
        ("Desktop/From Ann/Best/First.jpg", "x"),
        ("Desktop/From Ann/Cake.jpg", "cake"),
        ("Desktop/Slide show/Rings.jpg", "x"),
    ]);
    assert_eq!(taken(&world, &["--leftovers"]), NONE);
}

#[test]
fn a_copy_that_will_not_last_never_lets_the_filed_one_go() {
    for fleeting in [
        "Disk/.snapshots/12/Documents/Will.pdf",
        "Disk/daily.0/Documents/Will.pdf",
        "Disk/cache/Will.pdf",
        "Disk/files_trashbin/Will.pdf",
        ".hidden/Will.pdf",
        "Documents/.Will.pdf",
    ] {
        // The other copy is older and has the better name.
        let world = World::with(&[("Downloads/Will (1).pdf", "x"), (fleeting, "x")]);
        set_modified(world.at(fleeting), OLD - 1000);
        let taken = taken(&world, &["--everything"]);
        assert!(taken.iter().all(|name| name == fleeting), "{fleeting}");
    }
}

#[test]
fn a_place_that_the_user_names_vouches_whatever_it_is() {
    let world = World::with(&[("Downloads/Will.pdf", "x"), (".vault/Will.pdf", "x")]);
    let flags = ["--everything", "--keep=folder:.vault"];
    assert_eq!(taken(&world, &flags), ["Downloads/Will.pdf"]);
}

#[test]
fn protecting_a_backup_does_not_cost_the_originals() {
    let world = World::with(&[
        ("Pictures/Rome.jpg", "x"),
        ("Backup/Rome.jpg", "x"),
        ("Downloads/Rome.jpg", "x"),
    ]);
    assert_eq!(taken(&world, &["--protect=Backup"]), ["Downloads/Rome.jpg"]);
}

#[test]
fn a_name_that_the_other_merely_extends_wins() {
    let world = World::with(&[("Music/song.mp3", "x"), ("Music/song 1.mp3", "x")]);
    set_modified(world.at("Music/song 1.mp3"), OLD - 1000);
    assert_eq!(taken(&world, &["--leftovers"]), ["Music/song 1.mp3"]);
}

#[test]
fn a_cover_stays_with_its_album() {
    let world = World::new();
    for album in ["Music/Band/Disc 1", "Music/Band/Disc 2"] {
        put_each(&world, album, "1.mp3 2.mp3 3.mp3");
        world.put(format!("{album}/cover.jpg"), data("cover", 400));
    }
    assert_eq!(taken(&world, &[]), NONE);
}

#[test]
fn a_system_folder_is_left_alone_even_when_it_is_the_one_chosen() {
    let world = World::new();
    for name in [
        "etc/hosts",
        "usr/share/doc/a/Licence.pdf",
        "usr/share/doc/b/Licence (1).pdf",
    ] {
        let path = world.outside.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, data("licence", 400)).unwrap();
    }
    for root in [world.outside.join("usr/share/doc"), world.outside.clone()] {
        let ran = world.run(&["clean", root.to_str().unwrap()]).done();
        assert_eq!(ran.out, "");
        assert!(ran.err.contains("part of a system folder"), "{}", ran.err);
    }
}

#[test]
fn extras_that_a_run_moved_away_never_become_keepers() {
    let world = World::with(&[
        ("Work/Report (1).pdf", "x"),
        ("Work/Notes/Report (1).pdf", "x"),
    ]);
    let flags = [
        "clean",
        "Work",
        "--action=move",
        "--to=Documents/A",
        "--yes",
    ];
    world.run(&flags).done();
    let moved = taken(&world, &["--leftovers"]);
    assert!(
        moved.len() == 1 && moved[0].starts_with("Documents/A/"),
        "{moved:?}"
    );
    Verdicts::of(&world, &[]).has(&moved[0], "leftover", "an earlier run");
}

fn world_with_a_site() -> World {
    let world = World::with(&[("Pictures/Logo.png", "x"), ("Site/x/logo.png", "x")]);
    put_each(&world, "Site", "index.html style.css menu.js");
    world
}

#[test]
fn an_overruled_verdict_is_remembered_until_it_is_handed_back() {
    let world = world_with_a_site();
    let copy = "Site/x/logo.png";
    let version =
        || serde_json::from_slice::<Value>(&world.read(SETTINGS)).unwrap()["version"].clone();
    assert_eq!(taken(&world, &["--overrule=leftover:~/Site"]), [copy]);
    Verdicts::of(&world, &["--leftovers"]).has(copy, "leftover", "you said");
    assert_eq!(version(), 2);
    Verdicts::of(&world, &["--overrule=Filed:Site"]).has(copy, "filed_twice", "you said");
    assert_eq!(taken(&world, &["--overrule=auto:Site"]), NONE);
    assert_eq!(version(), 1);

    world.put("Downloads/logo.png", data("x", 5000));
    assert_eq!(taken(&world, &["--overrule=needed:Downloads"]), NONE);
    Verdicts::of(&world, &[]).has("Downloads/logo.png", "needed", "you said");
    world
        .run(&["clean", ".", "--overrule=Site"])
        .refused("leftover:DIR");
    world
        .run(&["clean", ".", "--overrule=needed:Sight"])
        .refused("Sight");
}

#[test]
fn every_copy_reaches_into_working_things_for_one_run() {
    let world = world_with_a_site();
    assert_eq!(taken(&world, &["--every-copy"]), ["Site/x/logo.png"]);
    assert_eq!(taken(&world, &[]), NONE);
}

#[test]
fn needed_copies_can_still_be_cloned() {
    let mut world = World::new();
    if world.volume("disk", "btrfs").is_none() {
        return;
    }
    put_each(&world, "disk/Site", "index.html style.css menu.js");
    for name in ["disk/Pictures/Logo.png", "disk/Site/x/logo.png"] {
        world.put(name, data("logo", 100_000));
    }
    let before = world.contents();
    let cloned = plan(&world, &["--action=reflink", "--yes"]);
    assert_eq!(world.names_in(&cloned["files"]), ["disk/Site/x/logo.png"]);
    assert_eq!(cloned["files"][0]["status"], "done");
    assert_eq!(cloned["files"][0]["verdict"], "needed");
    assert!(world.contents().is_superset(&before));
}

#[test]
fn a_file_is_opened_for_evidence_only_if_a_verdict_depends_on_it() {
    let world = World::with(&[
        ("Documents/Tax/a.pdf", "x"),
        ("Documents/Tax/a (1).pdf", "x"),
    ]);
    let pages = [
        ("Documents/Tax/Notes.md", "near"),
        ("Documents/Poems/Notes.md", "far away"),
    ];
    let watches = pages.map(|(name, text)| {
        let watch = inotify::init(inotify::CreateFlags::NONBLOCK).unwrap();
        inotify::add_watch(&watch, world.put(name, text), inotify::WatchFlags::OPEN).unwrap();
        watch
    });
    assert_eq!(taken(&world, &[]).len(), 1);
    let was_opened = watches.map(|watch| rustix::io::read(watch, &mut [0; 256]).is_ok());
    assert_eq!(was_opened, [true, false]);
}

#[test]
fn a_program_in_a_trash_does_not_vouch_for_the_same_program() {
    let world = World::new();
    for place in ["Old/Zork", "Disk/files_trashbin/Zork"] {
        for name in ["zork.exe", "zork.dll", "sdl.dll"] {
            world.put(format!("{place}/{name}"), data(name, 400));
        }
    }
    let answer = world
        .run(&["missing", "Old", "--in=Disk", "--format=json"])
        .json();
    assert_eq!(answer["missing"].as_array().unwrap().len(), 3);
}

#[test]
fn a_site_that_a_server_runs_keeps_its_uploads() {
    let world = World::with(&[
        ("Club/Rules.pdf", "x"),
        ("Backup/www/envois/2019/156.pdf", "x"),
    ]);
    put_each(
        &world,
        "Backup/www",
        "index.php m/a.php m/b.php m/c.php m/d.php",
    );
    assert_eq!(taken(&world, &[]), NONE);
}

#[test]
fn a_notebook_keeps_the_pictures_that_its_notes_show() {
    let picture = "Carnet/pièces/Pasted image 2021.png";
    let world = World::with(&[("Pictures/Rome.png", "x"), (picture, "x")]);
    world.put("Carnet/.obsidian/app.json", "{}");
    world.put("Carnet/Idées/Note 1.md", "![[Pasted image 2021.png]]");
    assert_eq!(taken(&world, &[]), NONE);
}

#[test]
fn a_long_name_of_one_letter_is_no_digest() {
    let name = "b".repeat(250);
    let world = World::with(&[("Work/a", "x"), (&format!("Work/{name}"), "x")]);
    assert_eq!(taken(&world, &[]).len(), 1);
}

#[test]
fn among_many_namesakes_each_playlist_holds_only_its_own_song() {
    let world = World::new();
    let song = |top: &str, album: usize| format!("{top}/Album {album}/CD1/01.mp3");
    for album in 0..30 {
        for top in ["Music", "Downloads"] {
            world.put(song(top, album), data(album, 300));
        }
    }
    world.put("Downloads/Album 7/all.m3u", "cd1/01.mp3\n");
    world.put("Lists/up.m3u", "../Downloads/Album 12/CD1/01.mp3\n");
    for twin in ["moved", "moved too"] {
        let list = format!("# {twin}\n/old/Album 20/CD1/01.mp3\n");
        world.put(format!("Lists/{twin}.m3u"), list);
    }
    let free = (0..30).filter(|album| ![7, 12, 20].contains(album));
    let mut free: Vec<_> = free.map(|album| song("Downloads", album)).collect();
    free.sort();
    assert_eq!(taken(&world, &["--leftovers"]), free);
}

#[test]
fn a_copy_among_what_was_saved_from_a_backup_is_no_leftover_in_any_language() {
    let world = World::new();
    let saved = Language::all().map(|it| message_about(it.code(), "review-saved-from", "Old PC"));
    for (at, folder) in saved.chain(["Old PC".to_owned()]).enumerate() {
        let old_home = format!("{folder}/Users/kim");
        put_each(
            &world,
            &old_home,
            "Desktop/a.txt Documents/b.pdf Pictures/c.pdf",
        );
        world.put(format!("{old_home}/Documents/tax.pdf"), data(at, 5000));
        world.put(format!("Documents/tax of {at}.pdf"), data(at, 5000));
    }
    assert_eq!(
        taken(&world, &["--leftovers"]),
        ["Old PC/Users/kim/Documents/tax.pdf"]
    );
}
