//! What a scan finds, skips and survives.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::process::Command;
use std::sync::Mutex;
use std::time::{Duration, SystemTime};

use twinfold::content::litter::is_litter;
use twinfold::model::{
    Algorithm, Control, FileId, Findings, Omission, Role, Tally, Zone, companions,
};
use twinfold::report::groups;
use twinfold::scan::{self, ScanEvent, ScanOptions};

use crate::world::*;

#[test]
fn one_differing_byte_is_found_wherever_it_is() {
    let world = World::new();
    let base = data("base", (5 << 20) + 1);
    for at in [
        0,
        4095,
        4096,
        131_072,
        777_777,
        2 << 20,
        (4 << 20) - 1,
        base.len() - 1,
    ] {
        let mut edited = base.clone();
        edited[at] ^= 1;
        world.put(format!("at-{at}"), &edited);
    }
    world.put("twin-of-777777", world.read("at-777777"));
    for name in ["a", "b"] {
        world.put(name, &base);
    }
    assert_eq!(
        world.groups(),
        [["a", "b"], ["at-777777", "twin-of-777777"]]
    );
}

#[test]
fn digests_are_the_standard_ones_at_every_boundary() {
    let world = World::new();
    let sizes = [
        1,
        32 << 10,
        (32 << 10) + 1,
        128 << 10,
        2 << 20,
        (2 << 20) + 1,
        4 << 20,
        (6 << 20) + 7,
        (18 << 20) + 1,
    ];
    for size in sizes {
        for side in ["a", "b"] {
            world.put(format!("{side}/{size}"), data(size, size));
        }
    }
    for algorithm in Algorithm::ALL {
        let findings = world.scan_with(&ScanOptions {
            hashing: algorithm.into(),
            ..world.options()
        });
        assert_eq!(findings.groups.len(), sizes.len());
        for group in &findings.groups {
            let bytes = fs::read(findings.tree.path(group.files()[0])).unwrap();
            let expected: [u8; 32] = match algorithm {
                Algorithm::Blake3 => blake3::hash(&bytes).into(),
                Algorithm::Sha256 => <sha2::Sha256 as sha2::Digest>::digest(&bytes).into(),
            };
            assert_eq!(
                group.digest.0,
                expected,
                "{algorithm:?} of {} bytes",
                bytes.len()
            );
        }
    }
}

#[test]
fn each_stage_accounts_for_what_it_ruled_out() {
    let world = World::new();
    world.put("lone", data(0, 10));
    for label in [1, 2] {
        world.put(format!("head-{label}"), data(label, 50_000));
    }
    for name in ["same-1", "same-2", "edited"] {
        world.put(name, data(3, 60_000));
    }
    edit_in_secret(world.at("edited"));
    let stats = world.scan().stats;
    assert_eq!(
        stats.ruled_out_by_size,
        Tally {
            files: 1,
            bytes: 10
        }
    );
    assert_eq!(
        stats.ruled_out_by_sample,
        Tally {
            files: 2,
            bytes: 100_000
        }
    );
    assert_eq!(
        stats.ruled_out_by_content,
        Tally {
            files: 1,
            bytes: 60_000
        }
    );
    assert_eq!(
        stats.proven,
        Tally {
            files: 2,
            bytes: 120_000
        }
    );
    // If the odd one lies first on the disk, the other two are read again to be held against each other.
    let whole_reads = [3, 5].map(|reads| 5 * 4096 + reads * 60_000);
    assert!(whole_reads.contains(&stats.bytes_read));
}

#[test]
fn hard_links_are_one_file_and_read_once() {
    let world = World::with(&[("a", "x"), ("lone", "y")]);
    fs::hard_link(world.at("a"), world.at("a2")).unwrap();
    fs::hard_link(world.at("lone"), world.at("lone2")).unwrap();
    assert!(world.groups().is_empty());
    world.put("b", world.read("a"));
    let findings = world.scan();
    assert_eq!(world.groups_of(&findings), [["a", "a2", "b"]]);
    assert_eq!(findings.groups[0].replicas(&findings.tree).count(), 2);
    assert_eq!(findings.stats.bytes_read, 3 * 5000);
}

#[test]
fn repeated_nested_and_linked_roots_list_a_file_once() {
    let world = World::with(&[("d/e/only", "x")]);
    symlink("d", world.at("link")).unwrap();
    let ran = world
        .run(&[
            "scan",
            "--format=json",
            "d",
            "d",
            "d/e/../e",
            "link",
            ".",
            "d/e/only",
            "link/e/only",
        ])
        .done()
        .json();
    assert_eq!(
        (
            ran["stats"]["files"].as_u64(),
            ran["groups"].as_array().unwrap().len()
        ),
        (Some(1), 0)
    );
}

#[test]
fn default_skips_are_counted_and_everything_enters_all_but_trash() {
    let guarded = [
        ".hidden",
        "d/.secret/f",
        "p/.git/f",
        "p/node_modules/f",
        "env/lib/f",
        "X.app/f",
        "bare/objects/f",
    ];
    let trash = [
        ".local/share/Trash/files/f",
        "$RECYCLE.BIN/f",
        "usb/.Trash-1000/f",
        ".Trashes/f",
        ".local/share/twinfold/f",
    ];
    let world = World::new();
    guarded
        .iter()
        .chain(&trash)
        .chain(&["plain"])
        .for_each(|name| drop(world.put(name, "same")));
    for name in [
        "env/pyvenv.cfg",
        "bare/HEAD",
        "bare/refs/r",
        "empty-1",
        "empty-2",
    ] {
        world.put(name, "");
    }
    let findings = world.scan();
    assert!(findings.groups.is_empty());
    let expected = {
        use Omission::*;
        [
            (Hidden, 3),
            (VersionControl, 2),
            (Dependencies, 2),
            (Bundle, 1),
            (Trash, 3),
            (Empty, 2),
        ]
    };
    assert_eq!(findings.skipped, expected.into());

    let mut entered: Vec<_> = guarded
        .iter()
        .chain(&["plain"])
        .map(|name| name.to_string())
        .collect();
    entered.sort();
    assert_eq!(
        world.groups_of(&world.scan_with(&ScanOptions {
            everything: true,
            ..world.options()
        })),
        [entered]
    );
    let named = ScanOptions {
        roots: trash
            .iter()
            .chain(&["plain"])
            .map(|name| world.at(name))
            .collect(),
        ..world.options()
    };
    assert!(
        world.scan_with(&named).groups.is_empty(),
        "a trash file is skipped even if it is named"
    );
}

#[test]
fn excludes_and_size_limits() {
    let world = World::with(&[
        ("a/x.iso", "1"),
        ("b/x.iso", "1"),
        ("a/raw/y", "2"),
        ("b/raw/y", "2"),
        ("c/y", "2"),
    ]);
    let groups = |excludes: &[&str], min_size, max_size| {
        let excludes = excludes.iter().map(|pattern| pattern.to_string()).collect();
        world.groups_of(&world.scan_with(&ScanOptions {
            excludes,
            min_size,
            max_size,
            ..world.options()
        }))
    };
    assert_eq!(groups(&["*.iso", "a/raw"], 1, 5000), [["b/raw/y", "c/y"]]);
    assert_eq!(
        groups(&["~/b/raw", "\"x.*\""], 5000, 5000),
        [["a/raw/y", "c/y"]]
    );
    assert!(groups(&[], 5001, u64::MAX).is_empty() && groups(&[], 1, 4999).is_empty());
}

#[test]
fn pipes_loops_and_proc_are_never_opened() {
    let world = World::with(&[("a", "x"), ("b", "x")]);
    assert!(succeeds("mkfifo", &[&world.at("pipe")]));
    symlink(".", world.at("loop")).unwrap();
    symlink("nowhere", world.at("dangling")).unwrap();
    let findings = world.scan_with(&ScanOptions {
        roots: vec![world.at(""), "/proc".into()],
        ..world.options()
    });
    assert_eq!(world.groups_of(&findings), [["a", "b"]]);
    assert_eq!(
        findings.skipped,
        [(Omission::Symlink, 2), (Omission::Special, 2)].into()
    );
}

#[test]
fn paths_longer_than_the_system_limit_work_and_depth_past_ours_is_a_problem() {
    let world = World::new();
    let dig = "for i in $(seq 30); do mkdir $0; cd $0; done; echo same > a; echo same > b; \
        for i in $(seq 20); do mkdir -p $1; cd $1; done";
    let levels = ["d"; 26].join("/");
    assert!(
        Command::new("bash")
            .args(["-c", dig, &"n".repeat(200), &levels])
            .current_dir(world.at(""))
            .status()
            .unwrap()
            .success()
    );
    let findings = world.scan();
    assert_eq!(
        findings
            .problems
            .iter()
            .map(|it| it.reason.to_string())
            .collect::<Vec<_>>(),
        ["it is more than 512 folders deep"]
    );
    assert_eq!(
        done_files(&world.apply(&world.plan_for(&findings, twinfold::model::Action::Delete))),
        1
    );
    assert_eq!(done_files(&world.undo()), 1);
    assert_eq!(world.scan().groups.len(), 1);
}

#[test]
fn dates_before_1970_and_past_2262() {
    let world = World::with(&[("early", "x"), ("late", "x")]);
    let years = |years: u64| Duration::from_secs(years * 365 * 86_400);
    File::open(world.at("early"))
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH - years(40))
        .unwrap();
    File::open(world.at("late"))
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH + years(400))
        .unwrap();
    let before = world.snapshot();
    assert!(
        world
            .run(&["scan", "--format=csv", "."])
            .done()
            .out
            .contains("1930-01")
    );
    world
        .run(&["clean", ".", "--action=delete", "--yes"])
        .done();
    assert_eq!(world.files(), ["early"]);
    world.undo();
    assert_eq!(world.snapshot(), before);
}

#[test]
fn files_that_vanish_shrink_or_grow_after_the_walk_are_problems() {
    let world = World::new();
    let options = crate::small_files::options_for_a_rescan(&world);
    for size in [100, 100_000] {
        for name in ["a", "b", "gone", "shrunk", "grown"] {
            world.put(format!("{size}/{name}"), data(size, size));
        }
    }
    let groups = Mutex::new(Vec::new());
    let sink = |event: ScanEvent| match event {
        ScanEvent::Listed(_) => [100, 100_000].into_iter().for_each(|size| {
            fs::remove_file(world.at(format!("{size}/gone"))).unwrap();
            world.put(format!("{size}/shrunk"), data(size, size - 1));
            world.put(format!("{size}/grown"), data(size, size + 1));
        }),
        ScanEvent::Proven(_, proven) => groups.lock().unwrap().extend(proven),
    };
    let mut findings = scan::stream(&options, &world.home, &Control::default(), &sink)
        .unwrap()
        .findings;
    findings.groups = groups.into_inner().unwrap();
    assert!(
        findings.groups[0].size(&findings.tree) > findings.groups[1].size(&findings.tree),
        "the largest comes first"
    );
    assert_eq!(
        world.groups_of(&findings),
        [["100/a", "100/b"], ["100000/a", "100000/b"]]
    );
    assert_eq!(findings.problems.len(), 6);
}

#[test]
fn unreadable_files_are_listed_and_match_nothing() {
    let mut world = World::with(&[
        ("a", "x"),
        ("b", "x"),
        ("secret-1", "1"),
        ("secret-2", "2"),
        ("shut/f", "x"),
    ]);
    world.drop_privileges();
    for name in ["secret-1", "secret-2", "shut"] {
        set_mode(world.at(name), 0);
    }
    let ran = world.run(&["scan", "--format=json", "."]);
    set_mode(world.at("shut"), 0o700);
    assert_eq!(ran.code, 1);
    assert_eq!(
        world.names_in(&ran.json()["problems"]),
        ["secret-1", "secret-2", "shut"]
    );
    assert_eq!(ran.json()["groups"].as_array().unwrap().len(), 1);
}

#[test]
fn many_files_of_one_size_need_few_descriptors() {
    let world = World::new();
    let base = data("base", 40_000);
    for at in 0..300u16 {
        world.put(format!("equal/{at}"), &base);
        world.put(
            format!("different/{at}"),
            [&base[..39_998], &at.to_le_bytes()].concat(),
        );
    }
    let mut limited = Command::new("bash");
    limited.args([
        "-c",
        "ulimit -n 24; exec \"$0\" scan --format json .",
        env!("CARGO_BIN_EXE_twinfold"),
    ]);
    let ran = World::finish(
        limited
            .env_clear()
            .env("HOME", world.at(""))
            .current_dir(world.at("")),
    )
    .done()
    .json();
    assert_eq!(
        ran["groups"]
            .as_array()
            .unwrap()
            .iter()
            .map(|group| group["files"].as_array().unwrap().len())
            .collect::<Vec<_>>(),
        [300]
    );
    assert!(
        ran["stats"]["bytes_read"].as_u64().unwrap() < 600 * 2 * 40_000,
        "no file is read for each other one"
    );
}

#[test]
fn a_stop_takes_effect_inside_a_huge_file() {
    let world = World::new();
    for name in ["a", "b"] {
        File::create(world.at(name))
            .unwrap()
            .set_len(1 << 40)
            .unwrap();
    }
    let control = Control::default();
    let findings = std::thread::scope(|scope| {
        let scan = scope.spawn(|| {
            scan::scan(&world.options(), &world.home, &control)
                .unwrap()
                .findings
        });
        while control.progress().total_files == 0 || control.progress().bytes == 0 {
            std::thread::yield_now();
        }
        control.set_paused(true);
        control.stop();
        scan.join().unwrap()
    });
    assert!(!findings.complete && findings.groups.is_empty() && findings.problems.is_empty());
}

#[test]
#[cfg(target_os = "linux")]
fn readers_yield_to_the_desktop_by_the_same_amount_whoever_starts_them() {
    let nice = || rustix::process::getpriority_process(None).unwrap();
    let of_readers = move || {
        scan::pool(&ScanOptions::new(Vec::new()))
            .unwrap()
            .install(nice)
    };
    let own = nice();
    assert_eq!(of_readers(), own.max(10));
    let from_a_job = std::thread::spawn(move || {
        twinfold::platform::lower_thread_priority();
        of_readers()
    });
    assert_eq!((from_a_job.join().unwrap(), nice()), (own.max(10), own));
}

fn names_where(
    world: &World,
    findings: &Findings,
    is_wanted: impl Fn(FileId) -> bool,
) -> Vec<String> {
    let tree = &findings.tree;
    let wanted = tree.file_ids().filter(|&file| is_wanted(file));
    let mut names: Vec<_> = wanted.map(|file| world.name(tree.path(file))).collect();
    names.sort();
    names
}

fn scan_of(world: &World, roots: &[&str]) -> Findings {
    world.scan_with(&ScanOptions {
        roots: roots.iter().map(|root| world.at(root)).collect(),
        ..world.options()
    })
}

fn held_by_links(world: &World, findings: &Findings) -> Vec<String> {
    let tree = &findings.tree;
    names_where(world, findings, |file| {
        tree.link_targets.contains(&tree.identity(file))
    })
}

fn link(world: &World, name: &str, target: &str) {
    std::fs::create_dir_all(world.at(name).parent().unwrap()).unwrap();
    symlink(world.at(target), world.at(name)).unwrap();
}

/// An AppleDouble file whose only entry is this resource fork.
fn apple_double(fork: &[u8]) -> Vec<u8> {
    let mut bytes = vec![0, 5, 0x16, 7, 0, 2, 0, 0];
    bytes.resize(25, 0);
    bytes.push(1);
    for number in [2, 38, fork.len() as u32] {
        bytes.extend(number.to_be_bytes());
    }
    bytes.extend(fork);
    bytes
}

#[test]
fn litter_is_never_listed_and_hides_nothing() {
    let world = World::new();
    let mut blank_fork = vec![0; 284];
    blank_fork.extend([0xff, 0xff]);
    let litter = [
        world.put("a/THUMBS.DB", "x"),
        world.put("a/.DS_Store", "x"),
        world.put("a/@eaDir/p.jpg/thumb.jpg", "x"),
        world.put("a/._none", apple_double(&[])),
        world.put("a/._blank", apple_double(&blank_fork)),
        world.put("a/._cut", [0, 5, 0x16, 7, 0]),
    ];
    let others = [
        world.put("b/._font", apple_double(&[7; 286])),
        world.put("b/._text", "x"),
        world.put("b/@eaDir", "x"),
        world.put("b/Thumbs.db/x", "x"),
    ];
    assert!(litter.iter().all(|path| is_litter(path)));
    assert!(!others.iter().any(|path| is_litter(path)));
    let findings = world.scan_with(&world.options().unfiltered());
    let listed = names_where(&world, &findings, |_| true);
    assert_eq!(listed, others.map(|path| world.name(path)));
    assert_eq!(findings.skipped[&Omission::Litter], 6);
    let folder = findings.tree.find_dir(&world.at("a")).unwrap();
    assert_eq!(findings.tree.dir(folder).unseen, 0);
    assert!(world.run(&["hash", "a"]).done().out.contains("thumb.jpg"));
}

#[test]
fn links_outside_the_scan_hold_their_targets() {
    let world = World::new();
    let links = [
        ".local/bin/tool",
        "bin/tool",
        ".vimrc",
        ".config/app/themes/dark",
        ".local/share/applications/a.desktop",
        "Schreibtisch/report",
        ".ssh/config",
    ];
    world.put(
        ".config/user-dirs.dirs",
        "XDG_DESKTOP_DIR=\"$HOME/Schreibtisch\"\n",
    );
    let mut held = Vec::new();
    for (at, name) in links.into_iter().enumerate() {
        held.push(world.name(world.put(format!("Downloads/{at}"), "x")));
        link(&world, name, &held[at]);
    }
    held.push(world.name(world.put("Downloads/sdk/lib/x", "x")));
    link(&world, "sdk", "Downloads/sdk");
    world.put("Downloads/free", "x");
    link(&world, ".local/share/Trash/files/old", "Downloads/free");
    link(&world, ".wine/dosdevices/d:", "Downloads");
    link(&world, ".wine/dosdevices/z:", "/");
    for root in ["Downloads", ""] {
        assert_eq!(held_by_links(&world, &scan_of(&world, &[root])), held);
    }
}

#[test]
fn a_linked_library_holds_only_what_could_go_for_a_copy_outside() {
    let world = World::new();
    for name in [
        "data/tunes/song.mp3",
        "data/tunes/song (1).mp3",
        "other/song.mp3",
    ] {
        world.put(name, "song");
    }
    for name in ["data/tunes/a/only.mp3", "data/tunes/b/only.mp3"] {
        world.put(name, "only in there");
    }
    link(&world, "Music", "data/tunes");
    link(&world, "shortcut", "other");
    let both = scan_of(&world, &["data/tunes", "other"]);
    assert_eq!(held_by_links(&world, &both), ["data/tunes/song.mp3"]);
    assert!(held_by_links(&world, &scan_of(&world, &["data/tunes"])).is_empty());
}

#[test]
fn a_link_that_a_run_made_holds_its_target_while_it_exists() {
    let world = World::with(&[("a/x", "x"), ("b/x", "x")]);
    let args = [
        "clean",
        "a",
        "b",
        "--action=symlink",
        "--keep=folder:a",
        "--yes",
    ];
    world.run(&args).done();
    assert_eq!(held_by_links(&world, &scan_of(&world, &["a"])), ["a/x"]);
    std::fs::remove_file(world.at("b/x")).unwrap();
    assert!(held_by_links(&world, &scan_of(&world, &["a"])).is_empty());
}

#[test]
fn a_chosen_folder_below_a_cache_is_walked_as_itself() {
    let world = World::new();
    world.put("project/.git/HEAD", "x");
    for (root, zone) in [
        (".cache/export", Zone::Plain),
        (".hidden/a/b", Zone::Plain),
        ("x/node_modules", Zone::AppData),
        ("project/node_modules/a", Zone::WorkTree),
        (".cache/X.app/Contents", Zone::Sealed),
    ] {
        world.put(format!("{root}/inner/file"), "x");
        let tree = scan_of(&world, &[root]).tree;
        assert_eq!(tree.zone(FileId(0)), zone, "{root}");
    }
}

#[test]
fn a_report_is_revisited_with_all_that_lies_round_its_files() {
    let world = World::with(&[
        ("site/logo.png", "logo"),
        ("site/index.html", "page"),
        (".hidden/logo.png", "logo"),
        (".hidden/own", "own"),
    ]);
    for (flag, files) in [("--min-size=1", 2), ("--everything", 4)] {
        let report = world
            .run(&["scan", ".", "--no-index", "--format=json", flag])
            .done()
            .out;
        let listed = groups::read(report.as_bytes(), "report".as_ref()).unwrap();
        let again = scan::revisit(&listed, &world.home, &Control::default()).unwrap();
        assert_eq!(again.tree.file_count(), files, "{flag}");
        assert!(again.tree.dir(again.roots[0]).is_listed);
        assert_eq!(again.groups.len(), listed.groups.len());

        link(&world, "bin/site", "site");
        let again = scan::revisit(&listed, &world.home, &Control::default()).unwrap();
        assert_eq!(
            held_by_links(&world, &again),
            ["site/index.html", "site/logo.png"]
        );
        std::fs::remove_file(world.at("bin/site")).unwrap();
    }
}

#[test]
fn companions_are_known_by_their_names() {
    let long = "Screenshot_2021-03-04-10-11-12-345_com.app.gallery";
    let long_set = format!("{long}.jpg|{}.json", &long[..46]);
    let numbered_long_set = format!("{long}(1).jpg|{}(1).json", &long[..46]);
    let cut_ending_set = format!("{0}.jpeg|{0}.jp.json", &long[..43]);
    for set in [
        "IMG.jpg|IMG.jpg.json|IMG-edited.jpg|IMG.MP4",
        "IMG.HEIC|IMG.HEIC.supplemental-metadata.json",
        "IMG.jpg|IMG.jpg.supplemental-me.json|IMG.jpg.s.json|IMG.jpg..json|IMG.json",
        "IMG(1).jpg|IMG.jpg(1).json|IMG.jpg.suppl(1).json|IMG(1).jpg.json|IMG-edited(1).jpg",
        &long_set,
        &numbered_long_set,
        &cut_ending_set,
        "film.mkv|film.en.srt|film.pt-BR.forced.ass|film.English.vtt|film.sub|film.idx|film.nfo",
        "The.Big.Cat.mkv|The.Big.Cat.srt|The.Big.Cat.de.srt",
        "song.flac|song.lrc|song.flac.cue",
        "Game.cue|Game (Track 01).bin|Game.bin",
        "roads.shp|roads.shx|roads.dbf|roads.prj|roads.shp.xml",
        "chair.obj|chair.mtl",
    ] {
        let members: Vec<&[u8]> = set.split('|').map(str::as_bytes).collect();
        let strangers: [&[u8]; 5] = [b"IMG(2).jpg", b"film.txt", b"a.json", b"a.bin", b"a.dbf"];
        let mut expected = vec![Role::Accompanied; members.len()];
        expected.extend([Role::Alone; 5]);
        let roles = companions::roles(members.iter().chain(&strangers).copied());
        assert_eq!(roles, expected, "{set}");
        for member in &members {
            assert_eq!(
                companions::set_name(member),
                companions::set_name(members[0]),
                "{set}"
            );
        }
    }
}
