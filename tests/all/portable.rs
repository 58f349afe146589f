//! The main job through the library alone, which runs on every platform. It leaves the real Trash alone.

use std::fs;
use std::path::PathBuf;

use twinfold::apply::{self, Selection};
use twinfold::model::{Action, Control, FileSet, Matching};
use twinfold::plan::{Marking, Plan};
use twinfold::platform::{self, Home, Place, Role, WriterWatch};
use twinfold::scan::{self, ScanOptions};

#[cfg(unix)]
#[test]
fn a_long_attribute_is_read_whole() {
    let name = if cfg!(target_os = "macos") {
        "com.apple.ResourceFork"
    } else {
        "user.long"
    };
    // ext4 holds at most a block of them.
    let folder = if cfg!(target_os = "macos") {
        std::env::temp_dir()
    } else {
        "/dev/shm".into()
    };
    let (file, value) = (
        tempfile::NamedTempFile::new_in(folder).unwrap(),
        b"fork".repeat(5000),
    );
    if let Err(error) = xattr::set(file.path(), name, &value) {
        let skipped = format!("SKIPPED a_long_attribute_is_read_whole: {error}\n");
        return std::io::Write::write_all(&mut std::io::stderr(), skipped.as_bytes()).unwrap();
    }
    assert!(
        platform::attributes(file.as_file())
            .unwrap()
            .extended
            .contains(&(name.into(), value))
    );
}

/// A file that holds "x", in a folder that lasts as long as the first value.
fn one_file() -> (tempfile::TempDir, PathBuf) {
    let base = tempfile::tempdir().unwrap();
    let path = platform::real_path(base.path()).unwrap().join("a");
    fs::write(&path, "x").unwrap();
    (base, path)
}

#[test]
fn keepers_share_a_lock_and_an_extra_has_it_alone() {
    let (_base, path) = one_file();
    let place = Place::at(&path).unwrap();
    let [first, second, third] = [(); 3].map(|()| place.open().unwrap());
    let lock = |file, role| platform::try_lock(file, role).unwrap();
    assert!(lock(&first, Role::Keeper) && lock(&second, Role::Keeper));
    assert!(!lock(&third, Role::Extra));
    platform::unlock(&first);
    platform::unlock(&second);
    assert!(lock(&third, Role::Extra));
    assert!(!lock(&first, Role::Keeper) && !lock(&first, Role::Extra));

    assert_eq!(fs::read(&path).unwrap(), b"x");
    place.sibling("b").link_to(&place).unwrap();
    place.rename_to(&place.sibling("c")).unwrap();
    place.sibling("c").remove().unwrap();
}

#[test]
fn a_writer_is_told_from_a_reader() {
    let (_base, path) = one_file();
    let place = Place::at(&path).unwrap();
    let file = place.open().unwrap();
    let is_written = || WriterWatch::default().is_open_for_writing(&place, &file);
    let writer = fs::File::options().append(true).open(&path).unwrap();
    assert!(is_written());
    drop(writer);
    let _reader = fs::File::open(&path).unwrap();
    // A program that a parallel test is starting may hold the writer for an instant.
    let mut tries = 0;
    while is_written() {
        tries += 1;
        assert!(tries < 500);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}

#[test]
fn a_folder_lies_on_one_of_the_mounts() {
    let (_base, path) = one_file();
    let mount = platform::mount_of(path.parent().unwrap()).unwrap();
    assert!(platform::mounts().contains(&mount), "{mount:?}");
    assert_eq!(mount.translate(&path, &mount), Some(path));
}

#[test]
fn scan_act_and_undo() {
    let (base, control) = (tempfile::tempdir().unwrap(), Control::default());
    let home = Home::at(&platform::real_path(base.path()).unwrap());
    // Past the 260 characters that Windows allows by default.
    let mut deep: PathBuf = std::iter::once("Downloads".into())
        .chain((0..6).map(|_| "long name ".repeat(5) + "é"))
        .collect();
    fs::create_dir_all(home.folder.join(&deep)).unwrap();
    if let Err(error) = platform::real_path(&home.folder.join(&deep)) {
        // Wine cannot resolve one.
        std::io::Write::write_all(
            &mut std::io::stderr(),
            format!("SKIPPED the part on long paths: {error}\n").as_bytes(),
        )
        .unwrap();
        fs::remove_dir_all(home.folder.join("Downloads")).unwrap();
        deep = "Downloads/short".into();
    }
    let [keeper, extra] =
        [PathBuf::from("Documents"), deep].map(|folder| home.folder.join(folder).join("写真.jpg"));
    for (path, bytes) in [
        (&keeper, b"same"),
        (&extra, b"same"),
        (&keeper.with_file_name("other"), b"diff"),
    ] {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes.repeat(50_000)).unwrap();
    }
    let (modified, options) = (
        extra.metadata().unwrap().modified().unwrap(),
        ScanOptions::new(vec![home.folder.clone()]),
    );
    let scan = || scan::scan(&options, &home, &control).unwrap().findings;
    for action in [
        Action::Delete,
        Action::Hardlink,
        Action::Move {
            to: home.folder.join(".moved"),
        },
    ] {
        let (findings, mut marks) = (scan(), FileSet::default());
        assert_eq!(
            (findings.groups.len(), &findings.problems),
            (1, &Vec::new())
        );
        let chooser =
            twinfold::workflow::chooser(&findings, &Default::default(), &home, &control).unwrap();
        Marking::Extras.apply(&chooser, Matching::Anywhere, &findings.groups, &mut marks);
        let plan = Plan::from_marks(
            &chooser,
            &findings.groups,
            &marks,
            action.clone(),
            options.hashing,
        );
        let policy = twinfold::plan::Policy::load(&home, &[]).unwrap();
        let plan = plan.removing_emptied_folders(&chooser);
        let plan = twinfold::workflow::check(plan, &policy, &home, &control).unwrap();
        let report = apply::run(&plan, &home, &control).unwrap();
        assert_eq!(report.skipped().collect::<Vec<_>>(), [], "{action:?}");
        assert_eq!(
            (scan().groups.len(), extra.exists()),
            (0, action == Action::Hardlink)
        );
        assert_eq!(
            apply::undo(&Selection::default(), &home, &control)
                .unwrap()
                .skipped()
                .collect::<Vec<_>>(),
            [],
            "{action:?}"
        );
        assert_eq!(
            (
                fs::read(&extra).unwrap(),
                extra.metadata().unwrap().modified().unwrap()
            ),
            (fs::read(&keeper).unwrap(), modified)
        );
    }
}

/// Each kind of processor gets code of its own.
#[test]
fn a_batch_has_the_standard_digests_at_every_length() {
    let mut random = fastrand::Rng::with_seed(1);
    let bytes: Vec<u8> = (0..34_000).map(|_| random.u8(..)).collect();
    let mut lengths: Vec<usize> = (0..=130).collect();
    lengths.extend((1..=32).flat_map(|chunks| [0, 1, 2].map(|more| chunks * 1024 - 1 + more)));
    lengths.extend((0..60).map(|_| random.usize(..5000)));
    random.shuffle(&mut lengths);
    let mut rest = lengths.as_slice();
    while let Some(batch) = rest.split_off(..random.usize(1..40).min(rest.len().max(1))) {
        let input = |&length: &usize| &bytes[random.usize(..1000)..][..length];
        let inputs: Vec<&[u8]> = batch.iter().map(input).collect();
        let digests = twinfold::content::Hashing::default().digest_each(&inputs);
        assert_eq!(digests.len(), inputs.len());
        for (input, digest) in inputs.iter().zip(digests) {
            assert_eq!(blake3::hash(input), digest.0, "{} bytes", input.len());
        }
    }
}
