//! Checksum listings, catalogues, filters, and look-ups by digest.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::process::Command;

use serde_json::json;
use twinfold::model::{Algorithm, Digest};
use twinfold::store::filter::Filter;

use crate::index::let_files_settle;
use crate::world::*;

fn digest_of(label: &str) -> String {
    blake3::hash(&data(label, 5000)).to_string()
}

#[test]
fn a_listing_has_types_counts_and_several_checksums() {
    let world = World::new();
    for (name, text) in [("d/a", "abc"), ("d/.b", "abc"), ("d/empty", "")] {
        world.put(name, text);
    }
    symlink("a", world.at("d/link")).unwrap();
    symlink(".", world.at("d/loop")).unwrap();
    let listing = world
        .run(&["hash", "d", "--hash=md5,sha1", "--format=json"])
        .done()
        .json();
    assert_eq!(
        world.names_in(&listing["files"]),
        ["d/.b", "d/a", "d/empty", "d/link"]
    );
    let expected = json!({ "path": world.at("d/link"), "type": "l", "size": 3, "same_hash_count": 3,
        "md5": "900150983cd24fb0d6963f7d28e17f72", "sha1": "a9993e364706816aba3e25717850c26c9cd0d89d" });
    assert_eq!(listing["files"][3], expected);

    let list = File::open(world.put("../outside/list", "d\0d/link\0d/empty\0")).unwrap();
    let listed = World::finish(
        world
            .command(&["hash", "--files0-from=-", "--format=csv"])
            .stdin(list),
    )
    .done()
    .out;
    assert_eq!(listed.lines().count(), 3, "a listed folder is not entered");
    world
        .run(&["hash", "d", "--hash=md5,sha1", "--format=sum"])
        .refused("one checksum");
    world
        .run(&["scan", "d", "--hash=md5"])
        .refused("blake3, sha256");
}

#[test]
fn the_sum_format_is_accepted_by_the_usual_tools_odd_names_included() {
    let world = World::new();
    for name in [
        "plain",
        "line\nbreak",
        "back\\slash",
        " space ",
        "*star",
        "写真",
    ] {
        world.put(format!("d/{name}"), data(name, 200_000));
    }
    for (kind, tool) in [
        ("blake3", "b3sum"),
        ("sha256", "sha256sum"),
        ("sha512", "sha512sum"),
        ("sha1", "sha1sum"),
        ("md5", "md5sum"),
    ] {
        world
            .run(&[
                "hash",
                "d",
                "--hash",
                kind,
                "--format=sum",
                "--output=d/SUMS",
            ])
            .done();
        match Command::new(tool)
            .arg("-c")
            .arg(world.at("d/SUMS"))
            .output()
        {
            Ok(checked) => assert!(
                checked.status.success()
                    && String::from_utf8_lossy(&checked.stdout)
                        .matches(": OK")
                        .count()
                        >= 6,
                "{checked:?}"
            ),
            Err(_) => skipped(&format!("the part that needs {tool}")),
        }
        // b3sum takes no name that is not UTF-8, whoever lists it.
        world.put(world.at("d").join(OsStr::from_bytes(b"bad\xff")), "bytes");
    }
}

#[test]
fn an_unmounted_drive_answers_both_questions_here_and_on_another_computer() {
    let mut world = World::new();
    let Some(_) = world.volume("drive", "ext4") else {
        return;
    };
    world.put("drive/2019/beach.jpg", data("beach", 5000));
    world.run(&["catalog", "add", "Red drive", "drive"]).done();
    world.unmount_all();
    world
        .run(&["catalog", "refresh", "Red drive"])
        .refused("plugged in?");
    world
        .run(&["catalog", "export", "Red drive", "../outside/red"])
        .done();
    let other = World::new();
    other
        .run(&[
            "catalog",
            "import",
            world.outside.join("red").to_str().unwrap(),
        ])
        .done();
    for computer in [&world, &other] {
        computer.put("Pictures/renamed.jpg", data("beach", 5000));
        computer.put("Pictures/new.jpg", data("new", 5000));
        let found = computer
            .run(&["find", "Pictures/renamed.jpg", "--format=json"])
            .done()
            .json();
        assert_eq!(
            found["places"],
            json!([{ "path": world.at("drive/2019/beach.jpg"), "source": "catalog", "catalog": "Red drive" }])
        );
        computer
            .run(&["cat", &digest_of("beach")])
            .refused("within reach");
        let missing = computer
            .run(&[
                "missing",
                "Pictures",
                "--catalog",
                "Red drive",
                "--format=json",
            ])
            .done()
            .json();
        assert_eq!(computer.names_in(&missing["missing"]), ["Pictures/new.jpg"]);

        computer.run(&["clean", "Pictures", "--yes"]).done();
        assert_eq!(computer.files().len(), 2, "a catalogue's word is no copy");
    }
}

#[test]
fn a_refresh_reads_only_what_changed() {
    let world = World::with(&[("d/same", "1"), ("d/edited", "2"), ("d/gone", "3")]);
    let_files_settle();
    assert!(
        world
            .run(&["catalog", "add", "../d; 'x", "d"])
            .done()
            .err
            .contains("Read 15.0 kB")
    );
    edit_in_secret(world.at("d/edited"));
    fs::remove_file(world.at("d/gone")).unwrap();
    let refreshed = world.run(&["catalog", "add", "../d; 'x", "d"]).done().err;
    fs::rename(world.at("d/same"), world.at("d/renamed")).unwrap();
    assert!(
        refreshed.contains("2 files") && refreshed.contains("Read 5.0 kB"),
        "{refreshed}"
    );
    assert_eq!(
        world
            .run(&["missing", "d", "--catalog", "../d; 'x"])
            .out
            .lines()
            .count(),
        2,
        "a folder does not vouch for itself"
    );
    world
        .run(&["catalog", "add", "../d; 'x", "."])
        .refused("records another folder");
    world.run(&["catalog", "remove", "../d; 'x"]).done();
    world
        .run(&["catalog", "remove", "../d; 'x"])
        .refused("no catalogue");
}

#[test]
fn the_documented_queries_run() {
    let world = World::with(&[
        ("d/2019/a.jpg", "x"),
        ("d/2020/a.jpg", "x"),
        ("d/b.txt", "y"),
    ]);
    world.run(&["catalog", "add", "d", "d"]).done();
    let listed = world
        .run(&["catalog", "list", "--format=json"])
        .done()
        .json();
    let database =
        rusqlite::Connection::open(listed["catalogs"][0]["database"]["path"].as_str().unwrap())
            .unwrap();
    let queries = include_str!("../../docs/formats.md")
        .split("```sql")
        .skip(1)
        .map(|block| block.split("```").next().unwrap());
    let first_row = |query| {
        database
            .query_row(query, [], |row| <(String, i64)>::try_from(row))
            .unwrap()
    };
    let expected = [
        ("2019/a.jpg".into(), 5000),
        (digest_of("x"), 2),
        ("2017".into(), 2),
    ];
    assert_eq!(queries.map(first_row).collect::<Vec<_>>(), expected);
}

#[test]
fn a_filter_has_no_names_and_answers_in_its_two_phrases() {
    let world = World::with(&[
        ("secret folder/secret name", "x"),
        ("mine/there", "x"),
        ("mine/new", "y"),
    ]);
    world
        .run(&["catalog", "add", "secret", "secret folder", "--hash=sha256"])
        .done();
    world
        .run(&["catalog", "export", "secret", "friend.filter", "--filter"])
        .done();
    assert!(!String::from_utf8_lossy(&world.read("friend.filter")).contains("secret"));
    world.run(&["catalog", "remove", "secret"]).done();
    world.run(&["catalog", "import", "friend.filter"]).done();
    assert_eq!(
        world.run(&["find", "mine/there"]).done().out,
        "friend: probably there\n"
    );
    assert_eq!(
        world.run(&["find", "mine/new"]).done().out,
        "friend: certainly not there\n"
    );
    let missing = world.run(&["missing", "mine", "--catalog=friend"]).done();
    assert!(
        missing.out.ends_with("mine/new\n")
            && missing
                .err
                .contains("1 file is certainly not there; 1 file is probably there")
    );
}

#[test]
fn a_filter_is_small_and_rarely_wrong() {
    let digest = |at: u32| Digest(*blake3::hash(&at.to_le_bytes()).as_bytes());
    let members: Vec<_> = (0..100_000).map(digest).collect();
    let bytes = Filter::new(&members, Algorithm::Blake3, 0).to_bytes();
    let filter = Filter::from_bytes(&bytes, "f".as_ref()).unwrap();
    assert!(bytes.len() <= 250_000 && members.iter().all(|member| filter.may_have(member)));
    assert!(
        (100_000..200_000)
            .filter(|&at| filter.may_have(&digest(at)))
            .count()
            <= 200
    );
}

#[test]
fn a_truncated_foreign_or_newer_import_is_refused() {
    let world = World::with(&[("d/a", "x")]);
    world.run(&["catalog", "add", "d", "d"]).done();
    world.run(&["catalog", "export", "d", "catalog"]).done();
    world
        .run(&["catalog", "export", "d", "filter", "--filter"])
        .done();
    world.run(&["scan", "d"]).done();
    let (catalog, filter) = (world.read("catalog"), world.read("filter"));
    let cases = [
        (catalog[..catalog.len() - 4096].to_vec(), "cut short"),
        (filter[..filter.len() - 1].to_vec(), "cut short"),
        (Vec::new(), "not a usable"),
        (data("noise", 9000), "something else"),
        (
            world.read(".cache/twinfold/index.db"),
            "some other database",
        ),
        (
            [&filter[..16], &[2], &filter[17..]].concat(),
            "newer Twinfold",
        ),
        (
            crate::stored::make_newer(&world.at("catalog")),
            "newer Twinfold",
        ),
    ];
    for (bytes, cause) in cases {
        world.put("import", &bytes);
        world
            .run(&["catalog", "import", "import", "--name=other"])
            .refused(cause);
        assert_eq!(world.read("import"), bytes);
    }
    world
        .run(&["catalog", "import", "filter", "--name=d"])
        .refused("already");
    assert_eq!(
        world.run(&["catalog", "list"]).done().out.lines().count(),
        1
    );
}

#[test]
fn a_prefix_finds_one_content_or_lists_the_candidates() {
    let world = World::new();
    let twin = (1..)
        .map(|at: u32| at.to_string())
        .find(|label| digest_of(label)[..2] == digest_of("0")[..2])
        .unwrap();
    for (name, label) in [("a", "0"), ("b", "0"), ("c", &twin)] {
        world.put(name, data(label, 5000));
    }
    world.run(&["scan", "."]).done();
    let ambiguous = world.run(&["find", &digest_of("0")[..2]]);
    [digest_of("0"), digest_of(&twin)]
        .iter()
        .for_each(|candidate| ambiguous.refused(candidate));
    assert_eq!(
        world
            .run(&["find", &digest_of("0")[..9].to_uppercase()])
            .done()
            .out
            .lines()
            .count(),
        2
    );
    world
        .run(&["find", "no such thing"])
        .refused("neither a file nor a digest");

    edit_in_secret(world.at("a"));
    assert_eq!(
        world
            .command(&["cat", &digest_of("0")[..9]])
            .output()
            .unwrap()
            .stdout,
        data("0", 5000)
    );
    edit_in_secret(world.at("b"));
    let none_left = world.run(&["cat", &digest_of("0")]);
    assert!(none_left.code == 2 && none_left.out.is_empty());
}
