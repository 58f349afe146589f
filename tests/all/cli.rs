//! The command line's formats, exit statuses and patience with what people type.

use std::fs::File;

use serde_json::json;
use twinfold::input;

use crate::world::*;

fn pair() -> World {
    World::with(&[("My Files/a", "x"), ("My Files/b", "x")])
}

#[test]
fn the_json_of_a_scan() {
    let world = pair();
    world.put("empty", "");
    let scan = world.run(&["scan", "--format", "json", "."]).done().json();
    assert_eq!(
        [&scan["version"], &scan["algorithm"], &scan["skipped"]],
        [&json!(1), &json!("blake3"), &json!({ "empty": 1 })]
    );
    assert_eq!(
        [
            &scan["stats"]["files"],
            &scan["stats"]["bytes_read"],
            &scan["problems"]
        ],
        [&json!(2), &json!(10_000), &json!([])]
    );
    let (group, digest) = (&scan["groups"][0], blake3::hash(&data("x", 5000)).to_hex());
    assert_eq!(
        [&group["digest"], &group["id"], &group["size"]],
        [&json!(*digest), &json!(digest[..7]), &json!(5000)]
    );
    assert_eq!(
        (
            group["reclaimable"].as_u64(),
            world.names_in(&group["files"])
        ),
        (Some(8192), vec!["My Files/a".into(), "My Files/b".into()])
    );
}

#[test]
fn text_csv_and_fdupes() {
    let world = pair();
    let [a, b] = ["a", "b"].map(|name| world.at("My Files").join(name).display().to_string());
    assert_eq!(
        world.run(&["scan", "--format=fdupes", "."]).out,
        format!("{a}\n{b}\n\n")
    );
    let text = world.run(&["scan", "--details", "."]);
    assert!(
        text.out.ends_with(&format!(
            "  2 copies of 5.0 kB, 8.2 kB to get back\n  {a}\n  {b}\n\n"
        )),
        "{}",
        text.out
    );
    assert!(
        text.err.contains("Ruled out by size") && text.err.contains("below 2e-77"),
        "{}",
        text.err
    );
    let csv = world.run(&["scan", "--format=csv", "."]).out;
    let paths: Vec<_> = csv::Reader::from_reader(csv.as_bytes())
        .records()
        .map(|row| row.unwrap()[4].to_owned())
        .collect();
    assert_eq!(paths, [a, b]);
}

#[test]
fn no_csv_cell_is_a_formula() {
    let mut out = Vec::new();
    twinfold::report::csv(
        &mut out,
        &["name"],
        ["=1+1", "@x", "-2+3", "+a", "a;=b"].map(|cell| [cell.to_owned()]),
    )
    .unwrap();
    assert_eq!(
        String::from_utf8(out).unwrap(),
        "\"name\"\n\"'=1+1\"\n\"'@x\"\n\"'-2+3\"\n\"'+a\"\n\"a;=b\"\n"
    );
}

#[test]
fn without_yes_the_plan_is_shown_and_nothing_changes() {
    let world = pair();
    let ran = world.run(&["clean", "."]).done();
    assert!(
        ran.out.starts_with("planned  trash")
            && ran.err.contains("Move 1 copy to the Trash?")
            && ran.err.contains("--yes")
    );
    assert_eq!(world.files().len(), 2);
}

#[test]
fn sizes_as_people_type_them() {
    let sizes = [
        ("10MB", 10_000_000),
        ("1.5 GiB", 3 << 29),
        ("4k", 4000),
        ("1,5 GB", 1_500_000_000),
        (" \"7\" ", 7),
        ("1,000,000", 1_000_000),
        ("1 000 kB", 1_000_000),
    ];
    sizes
        .iter()
        .for_each(|(typed, bytes)| assert_eq!(input::size(typed).unwrap(), *bytes, "{typed}"));
    assert!(
        input::size("1,500 MB")
            .unwrap_err()
            .to_string()
            .contains("ambiguous")
    );
    ["", "-1", "ten", "5 parsecs"]
        .iter()
        .for_each(|typed| assert!(input::size(typed).is_err(), "{typed}"));
}

#[test]
fn paths_as_people_paste_them() {
    let world = pair();
    let url = format!("file://{}/My%20Files", world.home.folder.display());
    for typed in [
        "~/My Files",
        "\"~/My Files\"",
        "'My Files/'",
        " My Files\r\n",
        "“My Files”",
        &url,
    ] {
        assert!(
            world.run(&["scan", typed]).done().out.contains("2 copies"),
            "{typed}"
        );
    }
}

#[test]
fn a_list_from_find() {
    let world = pair();
    world.put("unlisted", world.read("My Files/a"));
    let list = world.put("../outside/list", "./My Files/a\0My Files/b\0My Files/a\0");
    let ran = World::finish(
        world
            .command(&["scan", "--format=json", "--files0-from", "-"])
            .stdin(File::open(list).unwrap()),
    );
    assert_eq!(
        world.names_in(&ran.done().json()["groups"][0]["files"]),
        ["My Files/a", "My Files/b"]
    );
}

#[test]
fn a_report_that_an_editor_saved_again_still_works() {
    let world = pair();
    let pretty = format!(
        "\u{feff}{:#}",
        world.run(&["scan", ".", "--format=json"]).json()
    )
    .replace('\n', "\r\n");
    for bytes in [
        pretty.clone().into_bytes(),
        pretty.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        world.put("../outside/r.json", bytes);
        assert!(
            world
                .run(&["clean", "--report", "../outside/r.json"])
                .done()
                .out
                .starts_with("planned")
        );
    }
}

#[test]
fn a_report_that_lies_removes_no_content() {
    let world = World::with(&[
        ("a", "x"),
        ("b", "x"),
        ("c", "y"),
        (".Trash-1/a", "z"),
        ("d", "z"),
    ]);
    let group = |label: &str, names: &[&str]| {
        let files: Vec<_> = names
            .iter()
            .map(|name| json!({ "path": world.at(name) }))
            .collect();
        json!({ "digest": *blake3::hash(&data(label, 5000)).to_hex(), "size": 5000, "files": files })
    };
    let groups = [
        group("x", &["a", "a", "b", "c"]),
        group("x", &["b", "a"]),
        group("z", &[".Trash-1/a", "d"]),
    ];
    world.put(
        "../outside/r.json",
        json!({ "version": 1, "algorithm": "blake3", "groups": groups }).to_string(),
    );
    assert_eq!(
        world
            .run(&[
                "clean",
                "--report",
                "../outside/r.json",
                "--action=delete",
                "--yes"
            ])
            .code,
        1
    );
    assert_eq!(world.files(), [".Trash-1/a", "a", "c", "d"]);
}

#[test]
fn bad_input_names_its_cause_and_changes_nothing() {
    let world = pair();
    world.put("../outside/newer", "{\"version\": 2}");
    world.put("../outside/cut", "{\"version\": 1, \"groups\": [");
    world.put("../outside/lines", "a\nb\n");
    let cases: [(&[&str], &str); 14] = [
        (&[], "run `twinfold scan"),
        (&["scan"], "name at least one folder"),
        (&["scan", "nowhere"], "nowhere: No such file"),
        (
            &["scan", ".", "--min-size=2k", "--max-size=1k"],
            "above the maximum",
        ),
        (&["scan", ".", "--threads=0"], "1..=256"),
        (&["scan", ".", "--exclude={a"], "exclude pattern"),
        (
            &["scan", ".", "--output=nowhere/r"],
            "nowhere/r: No such file",
        ),
        (
            &["scan", "--files0-from=../outside/lines"],
            "must end in NUL",
        ),
        (&["clean", ".", "--yes", "--keep=best"], "not a keep rule"),
        (
            &["clean", ".", "--yes", "--protect=nowhere"],
            "nowhere: No such file",
        ),
        (&["clean", ".", "--yes", "--action=move"], "--to"),
        (
            &["clean", ".", "--yes", "--to=x"],
            "only goes with --action move",
        ),
        (
            &["clean", "--yes", "--report=../outside/newer"],
            "newer Twinfold",
        ),
        (
            &["clean", "--yes", "--report=../outside/cut"],
            "not a usable scan report",
        ),
    ];
    cases
        .iter()
        .for_each(|(args, cause)| world.run(args).refused(cause));
    assert_eq!(world.files().len(), 2);
}

#[test]
fn no_output_or_destination_lands_where_it_would_cost_a_file() {
    let world = pair();
    world.put("safe/file", "mine");
    let clean = |flags: &[&str]| world.run(&[&["clean", "My Files", "--yes"], flags].concat());
    clean(&["--action=delete", "--output=My Files/a"]).refused("this run is about");
    clean(&["--action=move", "--to=safe/in", "--protect=safe"]).refused("is protected");
    clean(&["--action=move", "--to=~/.local/share/Trash/files"]).refused("would not last");
    world.run(&["catalog", "add", "c", "safe"]).done();
    world
        .run(&["catalog", "export", "c", "safe/file"])
        .refused("no earlier export");
    assert_eq!((world.files().len(), world.contents().len()), (3, 2));
}

#[test]
fn the_fdupes_format_lists_one_name_of_a_file_with_hard_links() {
    let world = World::with(&[("a", "x"), ("c", "x")]);
    std::fs::hard_link(world.at("a"), world.at("b")).unwrap();
    let out = world.run(&["scan", ".", "--format=fdupes"]).done().out;
    let [a, c] = ["a", "c"].map(|name| world.at(name));
    assert_eq!(out, format!("{}\n{}\n\n", a.display(), c.display()));
}

#[test]
fn matching_across_one_folder_matches_anywhere() {
    let world = World::with(&[("a/x", "x"), ("b/x", "x")]);
    let across = world.run(&["scan", ".", "--match=across"]).done().out;
    assert!(across.contains("2 copies"), "{across}");
    assert_eq!(across, world.run(&["scan", "."]).done().out);
}
