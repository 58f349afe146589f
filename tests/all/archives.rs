//! An archive counts as unpacked only if all of its bytes are accounted for.

use std::fs;
use std::io::{Cursor, Write};
use std::process::Command;

use flate2::{Compression, GzBuilder};
use zip::write::{FullFileOptions, SimpleFileOptions};

use crate::near::zip;
use crate::world::*;

const SECRET: &[u8] = b"the only copy of this sentence";
const UNLISTED: &str = "more than it lists";

fn members() -> Vec<(&'static str, Vec<u8>)> {
    vec![("W/a", data("a", 700)), ("W/caf\u{e9}", data("b", 900))]
}

fn unpacked_world() -> World {
    let world = World::new();
    for (name, bytes) in members() {
        world.put(name, bytes);
    }
    fs::create_dir(world.at("packed")).unwrap();
    world
}

/// An empty reason stands for an archive that must be found.
fn expect(world: &World, cases: &[(&str, Vec<u8>, &str)]) {
    for (name, bytes, _) in cases {
        world.put(format!("packed/{name}"), bytes);
    }
    let report = world.run(&["archives", ".", "--format=json"]).json();
    let unpacked = world.names_in(&report["unpacked"]);
    let left = world.names_in(&report["left_alone"]);
    let mut wrong = Vec::new();
    for (name, _, reason) in cases {
        let name = format!("packed/{name}");
        let at = left.iter().position(|left| *left == name);
        let said = at.map_or("", |at| {
            report["left_alone"][at]["reason"].as_str().unwrap()
        });
        if unpacked.contains(&name) != reason.is_empty() || !said.contains(reason) {
            wrong.push(format!("{name}: {said}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn position(bytes: &[u8], wanted: &[u8]) -> usize {
    bytes
        .windows(wanted.len())
        .position(|it| it == wanted)
        .unwrap()
}

fn add_to_field(bytes: &mut [u8], at: usize, amount: usize) {
    let value = u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap());
    bytes[at..at + 4].copy_from_slice(&(value + amount as u32).to_le_bytes());
}

/// Puts bytes before the central directory, and keeps the zip sound.
fn before_directory(sound: &[u8], hidden: &[u8]) -> Vec<u8> {
    let at = position(sound, b"PK\x01\x02");
    let mut bytes = [&sound[..at], hidden, &sound[at..]].concat();
    let offset = bytes.len() - 6;
    add_to_field(&mut bytes, offset, hidden.len());
    bytes
}

fn zip_with(options: FullFileOptions, comment: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.set_comment(comment).unwrap();
    archive.start_file("W/a", options).unwrap();
    archive.write_all(&data("a", 700)).unwrap();
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_zip_that_hides_anything_is_left_alone() {
    let sound = zip(&members());
    let one = zip(&members()[..1]);
    let with = |name| zip(&[members(), vec![(name, data("a", 700))]].concat());

    let mut repeated = zip(&[vec![("W/X", SECRET.to_vec())], members()].concat());
    for _ in 0..2 {
        let at = position(&repeated, b"W/X");
        repeated[at + 2] = b'a';
    }
    let other = zip(&[("W/lost", SECRET.to_vec())]);
    let orphan = &other[..position(&other, b"PK\x01\x02")];
    let mut overlong = before_directory(&one, SECRET);
    let listed = position(&overlong, b"PK\x01\x02");
    for at in [18, listed + 20] {
        add_to_field(&mut overlong, at, SECRET.len());
    }
    let mut extra = FullFileOptions::default();
    extra.add_extra_field(0x4242, SECRET, false).unwrap();
    let mut streamed = zip::ZipWriter::new_stream(Vec::new());
    streamed
        .start_file("W\\a", SimpleFileOptions::default().large_file(true))
        .unwrap();
    streamed.write_all(&data("a", 700)).unwrap();

    let remark = FullFileOptions::default().with_file_comment("pin 1234");
    let cases = [
        ("sound.zip", sound.clone(), ""),
        ("padded.zip", [&sound[..], &[0; 3000]].concat(), ""),
        ("streamed.zip", streamed.finish().unwrap().into_inner(), ""),
        ("absolute.zip", zip(&[("/W/a", data("a", 700))]), ""),
        ("before.zip", [SECRET, &sound].concat(), UNLISTED),
        ("between.zip", before_directory(&sound, b"x"), UNLISTED),
        ("after.zip", [&sound, SECRET].concat(), UNLISTED),
        ("orphan.zip", before_directory(&sound, orphan), UNLISTED),
        ("joined.zip", [&other[..], &sound].concat(), UNLISTED),
        ("overlong.zip", overlong, UNLISTED),
        ("repeated.zip", repeated, "more than"),
        ("dotted.zip", with("./W//a"), "more than one member"),
        ("backslash.zip", with("W\\a"), "more than one member"),
        (
            "decomposed.zip",
            with("W/cafe\u{301}"),
            "more than one member",
        ),
        (
            "comment.zip",
            zip_with(FullFileOptions::default(), "pin 1234"),
            "comment",
        ),
        ("remark.zip", zip_with(remark, ""), "comment"),
        ("extra.zip", zip_with(extra, ""), "extra fields"),
    ];
    expect(&unpacked_world(), &cases);
}

fn tar_entry(kind: u8, name: &str, size: u64, body: &[u8]) -> Vec<u8> {
    let mut header = tar::Header::new_gnu();
    header.as_mut_bytes()[..name.len()].copy_from_slice(name.as_bytes());
    header.set_entry_type(tar::EntryType::new(kind));
    header.set_size(size);
    header.set_cksum();
    let mut bytes = [header.as_bytes(), body].concat();
    bytes.resize(bytes.len().next_multiple_of(512), 0);
    bytes
}

fn gzip(builder: GzBuilder, bytes: &[u8]) -> Vec<u8> {
    let mut encoder = builder.write(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn a_tar_that_hides_anything_is_left_alone() {
    let entry = |kind, name, body: &[u8]| tar_entry(kind, name, body.len() as u64, body);
    let file = entry(b'0', "W/a", &data("a", 700));
    let after = |first: Vec<u8>| [&first[..], &file, &[0; 1024]].concat();
    let gz = |bytes: &[u8]| gzip(GzBuilder::new(), bytes);
    let sound = after(Vec::new());
    let mut padding = sound.clone();
    padding[512 + 700] = b'x';
    let claim = |kind| tar_entry(kind, "long", 1 << 30, &[b'x'; 2000]);

    let cases = [
        ("sound.tar", sound.clone(), ""),
        (
            "parts.tgz",
            [gz(&sound[..900]), gz(&sound[900..])].concat(),
            "",
        ),
        ("padded.tgz", [gz(&sound), vec![0; 5000]].concat(), ""),
        ("padding.tar", padding, UNLISTED),
        ("after.tar", [&sound, SECRET].concat(), UNLISTED),
        ("after.tgz", [&gz(&sound), SECRET].concat(), UNLISTED),
        ("further.tgz", [gz(&sound), gz(SECRET)].concat(), UNLISTED),
        ("folder.tar", after(entry(b'5', "W/", SECRET)), UNLISTED),
        ("link.tar", after(entry(b'1', "W/l", SECRET)), UNLISTED),
        ("name.tar", after(entry(b'5', "W/\0hidden", b"")), UNLISTED),
        (
            "long.tar",
            after(entry(b'L', "long", b"W/a\0hidden")),
            UNLISTED,
        ),
        (
            "blank.tar",
            after(entry(b'x', "pax", b"\nhidden")),
            UNLISTED,
        ),
        (
            "twice.tar",
            after(entry(b'0', "./W/a", &data("b", 900))),
            "more than one member",
        ),
        (
            "global.tar",
            after(entry(b'g', "pax", b"16 comment=mine\n")),
            "comment",
        ),
        (
            "fork.tar",
            after(entry(b'x', "pax", b"27 SCHILY.xattr.user.a=abc\n")),
            "attributes",
        ),
        (
            "comment.tgz",
            gzip(GzBuilder::new().comment(SECRET), &sound),
            "comment",
        ),
        (
            "extra.tgz",
            gzip(GzBuilder::new().extra(SECRET), &sound),
            "extra fields",
        ),
        ("huge name.tar", claim(b'L'), "limit of 1 MiB"),
        (
            "huge pax.tgz",
            gz(&[claim(b'x'), vec![b'x'; 3 << 20]].concat()),
            "limit of 1 MiB",
        ),
        ("huge global.tar", claim(b'g'), "limit of 1 MiB"),
    ];
    expect(&unpacked_world(), &cases);
}

#[test]
fn what_ordinary_programs_pack_is_found() {
    let world = unpacked_world();
    world.put(format!("W/{0}/{0}", "long ".repeat(30)), data("c", 70_000));
    world.put("W/text", "again and ".repeat(9000));
    world.put("W/empty", "");
    std::os::unix::fs::symlink("a", world.at("W/link")).unwrap();
    fs::hard_link(world.at("W/a"), world.at("W/same")).unwrap();
    let git = "export GIT_DIR=../outside/git GIT_WORK_TREE=. && git init -q && git add W && \
        git -c user.name=a -c user.email=a@b commit -q --allow-empty -m a && git archive HEAD";
    let commands = [
        (
            "zip.zip",
            "zip -qry ../outside/a.zip W && cat ../outside/a.zip",
        ),
        (
            "zip64.zip",
            "zip -qry -fz ../outside/b.zip W && cat ../outside/b.zip",
        ),
        ("piped.zip", "zip -qr - W/a W/text | cat"),
        (
            "python.zip",
            "python3 -m zipfile -c ../outside/c.zip W/a W/text && cat ../outside/c.zip",
        ),
        (
            "python.tgz",
            "python3 -m tarfile -c ../outside/d.tgz W && cat ../outside/d.tgz",
        ),
        ("gnu.tar", "tar c W"),
        ("posix.tgz", "tar cz --format=posix W"),
        ("bsd.tgz", "bsdtar czf - W"),
        ("bsd.tar", "bsdtar cf - --format=pax W"),
        ("bsd.zip", "bsdtar cf - --format=zip W"),
        ("git.zip", &format!("{git} --format=zip")),
        ("git.tgz", &format!("{git} --format=tgz")),
    ];
    let mut cases = Vec::new();
    for (name, command) in commands {
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).current_dir(world.at(""));
        let output = shell
            .env("HOME", &world.outside)
            .env("LC_ALL", "C.UTF-8")
            .output()
            .unwrap();
        if output.status.success() && !output.stdout.is_empty() {
            cases.push((name, output.stdout, ""));
        } else {
            skipped(&format!("`{command}` failed"));
        }
    }
    expect(&world, &cases);
}

#[test]
fn litter_in_an_archive_is_looked_for_beside_the_other_files() {
    let world = unpacked_world();
    world.put("W/Thumbs.db", data("thumbnails", 333));
    let mut with_litter = members();
    with_litter.push(("W/Thumbs.db", data("thumbnails", 333)));
    expect(&world, &[("litter.zip", zip(&with_litter), "")]);
}
