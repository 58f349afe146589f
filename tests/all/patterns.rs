//! Patterns, paths and sizes as people type them.

use std::os::unix::fs::symlink;
use std::path::Path;

use twinfold::input;
use twinfold::plan::Rule;

use crate::world::World;

fn all_equal(names: &[&str]) -> World {
    let world = World::new();
    for name in names.iter().chain(&["one", "two"]) {
        world.put(name, "same");
    }
    world
}

/// The files that a scan finds besides the two that are always there, and what it says.
fn found(world: &World, args: &[&str]) -> (Vec<String>, String) {
    let ran = world
        .run(&[&["scan", "--format=json"], args].concat())
        .done();
    let mut names = Vec::new();
    for file in ran.json()["groups"][0]["files"].as_array().unwrap() {
        names.push(world.name(file["path"].as_str().unwrap()));
    }
    names.retain(|name| name != "one" && name != "two");
    names.sort();
    (names, ran.err)
}

#[test]
fn each_way_to_type_a_pattern_excludes_what_was_meant_and_no_more() {
    for (typed, meant, other) in [
        ("~/Album [FLAC]", "Album [FLAC]/x", "Album F/x"),
        (
            "~/Album [FLAC]/*.cue",
            "Album [FLAC]/x.cue",
            "Album [FLAC]/x",
        ),
        ("Film {cut}", "a/Film {cut}/x", "a/Film/x"),
        ("~/Film {cut", "Film {cut/x", "Film/x"),
        ("~/Smith, John", "Smith, John/x", "Smith/x"),
        ("~/Keep", "Keep/x", "keep/x"),
        ("~/keep", "Keep/x", "a/keep/x"),
        ("~/a/../Keep", "Keep/x", "a/Keep/x"),
        ("../home/Keep/", "Keep/x", "a/Keep/x"),
        ("~/link/Keep", "real/Keep/x", "real/x"),
        ("link", "real/x", "a/real/x"),
        ("link/*.js", "real/x.js", "a/x.js"),
        ("*.{py,js}", "a/x.js", "a/x.c"),
        (".js", "a/x.js", "a/x.json"),
        ("*.jpg", "a/x.JPG", "a/x.png"),
        ("ärger", "a/ÄRGER/x", "a/arger/x"),
        ("{ärger,b}", "a/ÄRGER/x", "a/arger/x"),
        ("*\\TEST\\*", "a/TEST/x", "a/TESTS/x"),
        ("~\\a\\b", "a/b/x", "c/a/b/x"),
        ("\\*", "a/*", "a/x"),
        ("/Plex Versions/", "a/Plex Versions/x", "b/Plex Versions"),
        ("build/", "a/build/x", "b/build"),
        ("a/**/z", "a/b/c/z", "b/z"),
        ("#notes", "a/#notes", "a/notes"),
        ("!Inbox", "a/!Inbox/x", "a/Inbox/x"),
    ] {
        let world = all_equal(&[meant, other]);
        symlink("real", world.at("link")).unwrap();
        let (names, said) = found(&world, &[".", "--exclude", typed]);
        assert_eq!(names, [other], "{typed}");
        assert!(!said.contains("matched nothing"), "{typed}: {said}");
    }
}

#[test]
fn lists_and_negations_work_and_what_matched_nothing_is_named() {
    let world = all_equal(&["a/x.js", "a/x.py", "a/x.mp3"]);
    for list in ["*.py,*.js", ".py; .js", "\"*.py\", \"*.js\"", "*.*,!*.mp3"] {
        let (names, said) = found(&world, &[".", "--exclude", list]);
        assert_eq!(names, ["a/x.mp3"], "{list}");
        assert!(!said.contains("matched nothing"), "{said}");
    }
    let patterns = ["x.py", "*.*", "!*.mp3", "a\\nope", ".js;.css"];
    let flags = patterns.map(|pattern| format!("--exclude={pattern}"));
    let mut args = vec!["."];
    args.extend(flags.iter().map(String::as_str));
    let (names, said) = found(&world, &args);
    assert_eq!(names, ["a/x.mp3"]);
    let notes: Vec<_> = said.lines().filter(|it| it.contains("nothing")).collect();
    assert_eq!(
        notes,
        [
            r#"The exclude pattern "a\nope" matched nothing."#,
            r#"In the exclude pattern ".js;.css", ".css" matched nothing."#
        ]
    );
}

#[test]
fn commands_name_an_exclude_that_matched_nothing() {
    let world = all_equal(&[]);
    for command in ["scan", "clean", "folders", "similar", "archives", "hash"] {
        let said = world.run(&[command, ".", "--exclude=*.nope"]).err;
        assert!(
            said.contains("\"*.nope\" matched nothing"),
            "{command}: {said}"
        );
    }
}

#[test]
fn what_is_named_below_an_excluded_folder_is_excluded() {
    let world = all_equal(&["Keep/deep/x", "a/vendor/b/x", "a/x"]);
    let list = "one\0two\0Keep/deep/x\0a/vendor/b/x\0a/x\0";
    world.put("../outside/list", list);
    let args = [
        "--files0-from=../outside/list",
        "--exclude=~/Keep",
        "--exclude=vendor",
    ];
    assert_eq!(found(&world, &args).0, ["a/x"]);

    let (names, said) = found(&world, &["one", "two", "Keep/deep", "--exclude=Keep"]);
    assert!(
        names.is_empty() && said.contains("deep was not scanned"),
        "{said}"
    );

    let (names, _) = found(
        &world,
        &["one", "two", "a/vendor/b", "--exclude=home,vendor"],
    );
    assert_eq!(
        names,
        ["a/vendor/b/x"],
        "a name alone does not cancel the scan"
    );
}

#[test]
fn excludes_hold_in_a_home_folder_that_is_a_link() {
    let world = all_equal(&["Keep/x"]);
    let link = world.outside.join("me");
    symlink(&world.home.folder, &link).unwrap();
    for typed in ["~/Keep", &format!("{}/K*", link.display())] {
        let mut command = world.command(&["scan", "~", "--exclude", typed]);
        let out = World::finish(command.env("HOME", &link)).done().out;
        assert!(out.contains("/two") && !out.contains("Keep"), "{out}");
    }
}

#[test]
fn keep_patterns_are_read_in_the_same_way() {
    for typed in ["~/b [1]", ".nope;.JPEG", "!a", "B [1]\\*.jpeg"] {
        let world = World::with(&[("a/x.jpg", "x"), ("b [1]/x.jpeg", "x")]);
        let keep = format!("--keep=pattern:{typed}");
        world.run(&["clean", ".", &keep, "--yes"]).done();
        assert_eq!(world.files(), ["b [1]/x.jpeg"], "{typed}");
    }
    let world = all_equal(&["a/x"]);
    let notes = |typed| {
        Rule::parse(typed, &world.home.folder)
            .unwrap()
            .unmatched(&world.scan())
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
    };
    assert!(notes("pattern:a").is_empty());
    let said = world.run(&["clean", ".", "--keep=pattern:b"]).err;
    assert!(said.contains("\"b\" matched nothing"), "{said}");
    assert_eq!(
        notes("pattern:b"),
        ["The keep pattern \"b\" matched nothing."]
    );
}

#[test]
fn sizes_past_64_bits_are_refused() {
    for typed in [
        "18446744073709551615M",
        "18446744073709551616",
        "16EiB",
        "99999999.5PB",
    ] {
        let error = input::size(typed).unwrap_err().to_string();
        assert!(error.contains("too large"), "{typed}: {error}");
    }
    assert_eq!(input::size("18446744073709551615").unwrap(), u64::MAX);
    assert_eq!(input::size("15EiB").unwrap(), 15 << 60);
}

#[test]
fn file_urls_are_read_with_or_without_a_host() {
    for url in [
        "file:///a%20b",
        "file://localhost/a%20b",
        "FILE://LocalHost/a b",
        "file:/a%20b",
    ] {
        assert_eq!(
            input::path(Path::new(url), Path::new("/h")),
            Path::new("/a b")
        );
    }
}
