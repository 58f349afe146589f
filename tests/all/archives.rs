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

    // WinRAR stores a name in the local code page, and once more in UTF-8.
    let unicode = [&[1][..], &crc(b"W/a"), "W/\u{e4}".as_bytes()].concat();
    let mut spelled = FullFileOptions::default();
    spelled.add_extra_field(0x4242, &unicode, false).unwrap();
    let mut spelled = zip_with(spelled, "");
    for _ in 0..2 {
        let at = position(&spelled, b"BB\x09\0");
        spelled[at..at + 2].copy_from_slice(b"up");
    }
    let mut renamed = one.clone();
    renamed[32] = b'x';

    let remark = FullFileOptions::default().with_file_comment("pin 1234");
    let cases = [
        ("sound.zip", sound.clone(), ""),
        ("padded.zip", [&sound[..], &[0; 3000]].concat(), ""),
        ("streamed.zip", streamed.finish().unwrap().into_inner(), ""),
        ("absolute.zip", zip(&[("/W/a", data("a", 700))]), ""),
        ("spelled.zip", spelled, ""),
        ("renamed.zip", renamed, UNLISTED),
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
    expect_packed(&world, &commands.map(|(name, command)| (name, command, "")));
}

/// What a shell command writes, to its output or to the file `$OUT`.
fn output_of(world: &World, name: &str, command: &str) -> Option<Vec<u8>> {
    let out = world.outside.join(name);
    let mut shell = Command::new("sh");
    shell.args(["-c", command]).current_dir(world.at(""));
    let output = shell
        .env("HOME", &world.outside)
        .env("OUT", &out)
        .env("LC_ALL", "C.UTF-8")
        .output()
        .unwrap();
    let bytes = fs::read(out).unwrap_or(output.stdout);
    if !output.status.success() || bytes.is_empty() {
        skipped(&format!("`{command}` failed"));
        return None;
    }
    Some(bytes)
}

fn expect_packed(world: &World, commands: &[(&str, &str, &str)]) {
    let mut cases = Vec::new();
    for &(name, command, reason) in commands {
        if let Some(bytes) = output_of(world, name, command) {
            cases.push((name, bytes, reason));
        }
    }
    expect(world, &cases);
}

/// With something for each kind of member, and for a compressor to do.
fn varied_world() -> World {
    let world = unpacked_world();
    world.put("W/text", "again and ".repeat(9000));
    world.put("W/in/noise", data("noise", 70_000));
    world.put("W/empty", "");
    std::os::unix::fs::symlink("a", world.at("W/link")).unwrap();
    world
}

#[test]
fn every_method_is_read_whatever_the_ending() {
    let python = |method| {
        format!(
            "python3 -c \"import os, zipfile as z; a = z.ZipFile(os.environ['OUT'], 'w', z.{method}); \
            [a.write('W/' + it) for it in ('text', 'empty', 'in/noise')]; a.close()\""
        )
    };
    let in_two = |packer| {
        format!(
            "tar c W | head -c 5000 | {packer}; head -c 8 /dev/zero; tar c W | tail -c +5001 | {packer}"
        )
    };
    let commands = [
        ("deflate64.zip", "7z a -snl -mm=Deflate64 $OUT W"),
        ("bzip2.zip", "7z a -snl -mm=BZip2 $OUT W"),
        ("lzma.zip", "7z a -snl -mm=LZMA $OUT W"),
        ("unmarked.zip", "7z a -snl -mm=LZMA:eos=off $OUT W"),
        ("xz.zip", "7z a -snl -mm=XZ $OUT W"),
        ("ppmd.zipx", "7z a -snl -tzip -mm=PPMd $OUT W"),
        ("python lzma.zip", &python("ZIP_LZMA")),
        ("python bzip2.zip", &python("ZIP_BZIP2")),
        ("solid.7z", "7z a -snl $OUT W"),
        ("loose.7z", "7z a -snl -ms=off -mhc=off -mtc -mta $OUT W"),
        ("stored.7z", "7z a -snl -mx0 $OUT W"),
        ("ppmd.7z", "7z a -snl -m0=PPMd $OUT W"),
        ("bzip2.7z", "7z a -snl -m0=BZip2 $OUT W"),
        ("bcj2.7z", "7z a -snl -mf=BCJ2 $OUT W"),
        ("bsd.7z", "bsdtar cf - --format=7zip W"),
        (
            "bsd2.7z",
            "bsdtar cf - --format=7zip --options=compression=lzma2 W",
        ),
        ("gnu.tar.xz", "tar cJ W"),
        ("gnu.tbz2", "tar cj W"),
        ("gnu.tzst", "tar c --zstd W"),
        ("bsd.txz", "bsdtar cJf - W"),
        ("bsd.tar.bz2", "bsdtar cjf - W"),
        ("bsd.tar.zst", "bsdtar cf - --zstd W"),
        ("parallel.tar.zst", "tar c W | pzstd"),
        ("blocks.tar.xz", "tar c W | xz -1 --block-size=30000"),
        ("two.tar.xz", &in_two("xz -1")),
        ("two.tar.bz2", &in_two("bzip2")),
        ("two.tar.zst", &in_two("zstd")),
        ("old.tar", "tar c --format=v7 W"),
        ("plain.tar.gz", "tar c W"),
        ("packed.tar", "tar cz W"),
        ("photos.tar (1).gz", "tar cz W"),
        ("misnamed.7z", "zip -qr - W/a W/text | cat"),
        ("misnamed.zip", "7z a -snl -t7z $OUT W"),
        ("absolute.tar", "tar cP \"$PWD/W\""),
    ];
    expect_packed(
        &varied_world(),
        &commands.map(|(name, command)| (name, command, "")),
    );

    let options = FullFileOptions::default().compression_method(zip::CompressionMethod::ZSTD);
    expect(
        &unpacked_world(),
        &[("zstd.zip", zip_with(options, ""), "")],
    );
}

#[test]
fn what_cannot_be_proven_is_listed_with_its_reason() {
    let world = varied_world();
    world.put("W/zeros", vec![0; 70 << 20]);
    let commands = [
        ("locked.7z", "7z a -psecret $OUT W/a", "encrypted"),
        ("sealed.7z", "7z a -psecret -mhe $OUT W/a", "encrypted"),
        ("aes.zip", "7z a -psecret -mem=AES256 $OUT W/a", "encrypted"),
        ("bomb.7z", "7z a -mx1 $OUT W/zeros", "implausibly"),
        ("bomb.tzst", "tar c W/zeros | zstd -1", "implausibly"),
        (
            "wide.tzst",
            "tar c W/a | zstd --long=29",
            "limit of 256 MiB",
        ),
        (
            "wide.txz",
            "tar c W/a | xz --lzma2=dict=384MiB,mf=hc3",
            "limit of 256 MiB",
        ),
        ("set.7z.001", "7z a -v20k ${OUT%.001} W/in", "one part"),
        ("set.zip", "zip -qr -s 64k $OUT W/in", "one part"),
        ("rare.7z", "7z a -m0=Deflate64 $OUT W/a", "method DEFLATE64"),
        (
            "page.zip",
            "echo '<html>Not found</html>'",
            "cannot be read",
        ),
        ("text.tar.xz", "xz -1 < W/text", "cannot be read"),
        ("endless.tar", "tar c W/a | head -c 1536", "no end mark"),
        ("cut.txz", "tar cJ W/in | head -c 9000", "cut short"),
        ("cut.tzst", "tar c --zstd W/in | head -c 9000", "cut short"),
        ("cut.tbz", "tar cj W/in | head -c 9000", "cut short"),
        ("after.txz", "tar cJ W/a && echo mine", UNLISTED),
        ("after.tbz", "tar cj W/a && echo mine", UNLISTED),
        ("after.tzst", "tar c --zstd W/a && echo mine", UNLISTED),
        (
            "note.tzst",
            r"tar c --zstd W/a && printf 'P*M\030\5\0\0\0notes'",
            "extra fields",
        ),
    ];
    expect_packed(&world, &commands);
}

fn crc(bytes: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

fn seven_zip(streams: &[u8], header: &[u8]) -> Vec<u8> {
    let [offset, size] = [streams, header].map(|it| (it.len() as u64).to_le_bytes());
    let start = [&offset[..], &size, &crc(header)].concat();
    [
        &b"7z\xbc\xaf\x27\x1c\0\x04"[..],
        &crc(&start),
        &start,
        streams,
        header,
    ]
    .concat()
}

#[test]
fn a_7z_that_hides_anything_is_left_alone() {
    let world = unpacked_world();
    let Some(sound) = output_of(&world, "a.7z", "7z a -mx0 -mhc=off $OUT W") else {
        return;
    };
    let header_at = 32 + 700 + 900;
    let rebuilt =
        |gap: &[u8], header: &[u8]| seven_zip(&[&sound[32..header_at], gap].concat(), header);
    let header = &sound[header_at..];
    let with_property = |kind| {
        let (properties, ends) = header.split_at(header.len() - 2);
        rebuilt(
            b"",
            &[properties, &[kind, SECRET.len() as u8], SECRET, ends].concat(),
        )
    };
    let mut flipped = sound.clone();
    flipped[100] ^= 1;
    // One PPMd block of 512 MiB, which holds the 700 bytes of `a`.
    let wide =
        b"\x01\x04\x06\0\x01\x09\x86\x40\0\x07\x0b\x01\0\x01\x23\x03\x04\x01\x05\x06\0\0\0\x20\
        \x0c\x82\xbc\0\x08\0\0\x05\x01\x11\x05\0a\0\0\0\0\0";
    // One LZMA2 stream with `a` in it, which is said to go on after its end mark.
    let stream = |slack: &[u8]| {
        let packed = [&[1, 2, 0xbb][..], &data("a", 700), &[0], slack].concat();
        let size = (packed.len() as u16 | 0x8000).to_be_bytes();
        let block = b"\0\x07\x0b\x01\0\x01\x21\x21\x01\0\x0c\x82\xbc\0\x08\0\0";
        let name = b"\x05\x01\x11\x05\0a\0\0\0\0\0";
        seven_zip(
            &packed,
            &[&b"\x01\x04\x06\0\x01\x09"[..], &size, block, name].concat(),
        )
    };
    let cases = [
        ("stream.7z", stream(b""), ""),
        ("slack.7z", stream(SECRET), UNLISTED),
        ("sound.7z", rebuilt(b"", header), ""),
        ("padded.7z", [&sound[..], &[0; 99]].concat(), ""),
        ("after.7z", [&sound, SECRET].concat(), UNLISTED),
        ("gap.7z", rebuilt(SECRET, header), UNLISTED),
        ("padding.7z", with_property(0x19), UNLISTED),
        ("comment.7z", with_property(0x16), "comment"),
        ("unknown.7z", with_property(0x42), "extra fields"),
        ("flipped.7z", flipped, "checksum"),
        ("cut.7z", sound[..1000].to_vec(), "cut short"),
        (
            "crowd.7z",
            rebuilt(b"", b"\x01\x05\xe0\xff\xff\xff\0\0"),
            "list of members",
        ),
        ("wide.7z", rebuilt(b"", wide), "limit of 256 MiB"),
    ];
    expect(&world, &cases);
}

/// As a Mac writes it, with one extended attribute.
fn apple_double(attribute: &str, value: &[u8], fork: &[u8]) -> Vec<u8> {
    let word = |number: usize| (number as u32).to_be_bytes();
    let value_at = (120 + 11 + attribute.len() + 1).next_multiple_of(4);
    let end = value_at + value.len();
    let mut bytes = b"\0\x05\x16\x07\0\x02\0\0Mac OS X        \0\x02".to_vec();
    bytes.extend([9, 50, end - 50, 2, end, fork.len()].map(word).concat());
    bytes.resize(84, 0);
    bytes.extend(b"ATTR");
    bytes.extend(
        [
            0,
            end,
            value_at,
            value.len(),
            0,
            0,
            0,
            1,
            value_at,
            value.len(),
        ]
        .map(word)
        .concat(),
    );
    bytes.extend([0, 0, attribute.len() as u8 + 1]);
    bytes.extend(attribute.as_bytes());
    bytes.resize(value_at, 0);
    [&bytes, value, fork].concat()
}

#[test]
fn a_macs_labels_are_no_loss_but_its_forks_and_tags_are() {
    let finder = |double| zip(&[vec![("__MACOSX/W/._a", double)], members()].concat());
    let labels = apple_double("com.apple.quarantine", b"0081;5f0;Safari;", b"");
    let fork = apple_double("com.apple.quarantine", b"0081", SECRET);
    let tags = apple_double("com.apple.metadata:_kMDItemUserTags", SECRET, b"");
    let mac_tar = |double: &[u8]| {
        let double = tar_entry(b'0', "W/._a", double.len() as u64, double);
        [
            double,
            tar_entry(b'0', "W/a", 700, &data("a", 700)),
            vec![0; 1024],
        ]
        .concat()
    };
    let cases = [
        ("labels.zip", finder(labels.clone()), ""),
        ("labels.tar", mac_tar(&labels), ""),
        ("fork.zip", finder(fork.clone()), "resource fork"),
        ("fork.tar", mac_tar(&fork), "resource fork"),
        ("tags.zip", finder(tags), "resource fork"),
        (
            "more.zip",
            finder([&labels, SECRET].concat()),
            "resource fork",
        ),
        ("short.zip", finder(labels[..130].to_vec()), "resource fork"),
    ];
    expect(&unpacked_world(), &cases);

    // Other systems unpack it as a file, and then nothing is lost.
    let world = unpacked_world();
    world.put("W/._a", &fork);
    expect(&world, &[("fork.tar", mac_tar(&fork), "")]);
}

fn unpacked_names(world: &World) -> Vec<String> {
    let report = world.run(&["archives", ".", "--format=json"]).done().json();
    let mut names = world.names_in(&report["unpacked"]);
    names.sort();
    names
}

#[test]
fn members_in_folders_that_a_scan_skips_are_found_and_compared() {
    let skipped = [
        vec!["W/Tool.app/Contents/main"],
        vec!["W/lib/site-packages/m.py"],
        vec!["W/env/bin/tool", "W/env/pyvenv.cfg"],
        vec!["W/deep/store/CACHEDIR.TAG", "W/deep/store/x/y"],
    ];
    for names in skipped {
        let world = unpacked_world();
        let inner: Vec<_> = names.iter().map(|&name| (name, data(name, 333))).collect();
        for (name, bytes) in &inner {
            world.put(name, bytes);
        }
        let mut edited = inner.clone();
        edited[0].1[0] ^= 1;
        world.put(
            "packed/first.zip",
            zip(&[inner.clone(), members()].concat()),
        );
        world.put("packed/last.zip", zip(&[members(), inner].concat()));
        world.put("packed/edited.zip", zip(&[edited, members()].concat()));
        assert_eq!(
            unpacked_names(&world),
            ["packed/first.zip", "packed/last.zip"],
            "{names:?}"
        );
    }
}

#[test]
fn documents_compressed_files_and_copies_in_a_trash_do_not_count() {
    let world = unpacked_world();
    for name in ["a.docx", "a.jar", "a.epub", "a.zip"] {
        world.put(format!("packed/{name}"), zip(&members()));
    }
    world.put("packed/a.gz", gzip(GzBuilder::new(), &data("a", 700)));
    world.put("packed/empty.7z", seven_zip(b"", b""));
    let trashed = ("W/#recycle/old", data("old", 333));
    world.put(trashed.0, &trashed.1);
    world.put(
        "packed/trashed.zip",
        zip(&[members(), vec![trashed]].concat()),
    );
    assert_eq!(unpacked_names(&world), ["packed/a.zip"]);
}

#[test]
fn windows_names_lead_to_hidden_members_too() {
    let world = unpacked_world();
    world.put("W/in/.hidden", "h");
    let members = [
        (r"C:\Users\W\a", data("a", 700)),
        (r"C:\Users\W\in\.hidden", b"h".to_vec()),
    ];
    let mut tar = Vec::new();
    for (name, bytes) in &members {
        tar.extend(tar_entry(b'0', name, bytes.len() as u64, bytes));
    }
    tar.extend([0; 1024]);
    expect(&world, &[("a.zip", zip(&members), ""), ("a.tar", tar, "")]);
}

#[test]
fn an_archive_is_given_up_at_its_first_member_that_is_nowhere() {
    let world = unpacked_world();
    // Reading on would come to the cut, and report it.
    let found = tar_entry(b'0', "W/a", 700, &data("a", 700));
    for (at, name) in ["W/lost", "W/.lost"].into_iter().enumerate() {
        let tar = [
            found.clone(),
            tar_entry(b'0', name, 500_000, &data("lost", 500_000)),
        ]
        .concat();
        world.put(
            format!("packed/{at}.tgz"),
            &gzip(GzBuilder::new(), &tar)[..400_000],
        );
    }
    assert!(unpacked_names(&world).is_empty());
}

#[test]
fn litter_in_an_archive_is_looked_for_beside_the_other_files() {
    let world = unpacked_world();
    world.put("W/Thumbs.db", data("thumbnails", 333));
    let mut with_litter = members();
    with_litter.push(("W/Thumbs.db", data("thumbnails", 333)));
    expect(&world, &[("litter.zip", zip(&with_litter), "")]);
}
