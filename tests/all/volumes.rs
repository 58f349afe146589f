//! Knowing a volume by its own id, and a file that another program is using.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::path::Path;
use std::process::Command;

use twinfold::model::{Action, Attributes, Feature, Skip};
use twinfold::platform::{self, Folder, Place, WriterWatch};

use crate::world::*;

fn id(folder: &Path) -> String {
    platform::mount_of(folder).unwrap().volume
}

fn reason(result: io::Result<()>) -> Skip {
    result.unwrap_err().into()
}

/// On Linux each thread has a user of its own. `None` means that the test is skipped.
fn as_nobody<T: Send>(world: &World, work: impl FnOnce() -> T + Send) -> Option<T> {
    set_mode(world.outside.parent().unwrap(), 0o755);
    let become_nobody_and_work = || {
        rustix::thread::set_thread_uid(rustix::process::Uid::from_raw(65534)).ok()?;
        Some(work())
    };
    let result = std::thread::scope(|scope| scope.spawn(become_nobody_and_work).join().unwrap());
    if result.is_none() {
        skipped("changing the user needs root");
    }
    result
}

#[test]
fn a_volume_keeps_its_id_wherever_it_is_plugged_in_and_whoever_asks() {
    for kind in ["ext4", "btrfs", "xfs", "exfat-fuse"] {
        let mut world = World::new();
        let mut make = |name| match kind {
            "exfat-fuse" => world.exfat(name),
            _ => world.volume(name, kind),
        };
        let (Some(first), Some(second)) = (make("USB"), make("other")) else {
            return;
        };
        let ids = [id(&first), id(&second)];
        assert_ne!(ids[0], ids[1], "{kind}");
        world.unplug(&first);
        world.unplug(&second);
        let image = world.outside.join("1.img");
        let second = world.plug("USB", kind, &image).unwrap();
        let image = world.outside.join("0.img");
        let first = world.plug("my stick", kind, &image).unwrap();
        assert_eq!([id(&first), id(&second)], ids, "{kind}");
        let mount = platform::mount_of(&first).unwrap();
        assert_eq!(mount.point, first);
        assert!(platform::mounts().contains(&mount));
        // Without udev, only root can learn the serial number of a volume behind FUSE.
        if kind != "exfat-fuse" {
            assert_eq!(as_nobody(&world, || id(&first)).unwrap(), ids[0], "{kind}");
        }
    }
}

#[test]
fn an_id_is_the_number_that_udev_would_give() {
    let mut world = World::new();
    let volumes = [
        world.volume("btrfs", "btrfs"),
        world.volume("xfs", "xfs"),
        world.exfat("exfat"),
    ];
    for (number, volume) in volumes.iter().flatten().enumerate() {
        let image = world.outside.join(format!("{number}.img"));
        let mut blkid = Command::new("blkid");
        blkid.args(["-p", "-s", "UUID", "-o", "value"]).arg(image);
        let digits = World::finish(&mut blkid).done().out;
        let digits = digits.trim().replace('-', "").to_lowercase();
        assert_eq!(id(volume), format!("uuid:{digits}"));
    }
}

#[test]
fn two_sticks_differ_also_for_a_user_who_may_not_read_them_raw() {
    let mut world = World::new();
    let (Some(first), Some(second)) = (world.exfat("USB"), world.exfat("other")) else {
        return;
    };
    world.unplug(&second);
    let before = as_nobody(&world, || id(&first));
    world.unplug(&first);
    let image = world.outside.join("1.img");
    world.plug("USB", "exfat-fuse", &image).unwrap();
    assert_ne!(as_nobody(&world, || id(&first)), before);
}

#[test]
fn subvolumes_and_bind_mounts_belong_to_their_volume() {
    let mut world = World::new();
    let Some(disk) = world.volume("disk", "btrfs") else {
        return;
    };
    let subvolume = disk.join("sub volume");
    assert!(succeeds("btrfs", &[&"subvolume", &"create", &subvolume]));
    let whole = platform::mount_of(&disk).unwrap();
    assert_eq!(platform::mount_of(&subvolume).unwrap(), whole);
    let view = world.mount("view", "mount", &[&"--bind", &subvolume]);
    let view = view.unwrap();
    let part = platform::mount_of(&view).unwrap();
    assert_eq!(
        whole.translate(&subvolume.join("a"), &part),
        Some(view.join("a"))
    );
}

#[test]
fn a_mount_that_another_covers_is_not_listed() {
    let mut world = World::new();
    let Some(inner) = world.tmpfs("top/inner", "1m") else {
        return;
    };
    let covered = id(&inner);
    let top = world.tmpfs("top", "1m").unwrap();
    fs::create_dir(&inner).unwrap();
    assert_eq!(platform::mount_of(&inner).unwrap().point, top);
    assert_ne!(id(&inner), covered);
    assert!(platform::mounts().iter().all(|mount| mount.point != inner));
}

#[test]
fn a_writer_is_seen_also_by_a_user_who_may_take_no_lease() {
    let world = World::with(&[("written", "x"), ("read", "x")]);
    let _writer = File::options()
        .append(true)
        .open(world.at("written"))
        .unwrap();
    let _reader = File::open(world.at("read")).unwrap();
    let answers = as_nobody(&world, || {
        let mut watch = WriterWatch::default();
        ["written", "read"].map(|name| {
            let place = Place::at(&world.at(name)).unwrap();
            watch.is_open_for_writing(&place, &place.open().unwrap())
        })
    });
    if let Some(answers) = answers {
        assert_eq!(answers, [true, false]);
    }
}

#[test]
fn a_writer_who_breaks_the_lease_does_not_kill_the_process() {
    let world = World::with(&[("a", "x")]);
    let place = Place::at(&world.at("a")).unwrap();
    let file = place.open().unwrap();
    let mut watch = WriterWatch::default();
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| {
            for _ in 0..20_000 {
                File::options().append(true).open(world.at("a")).unwrap();
            }
        });
        while !writer.is_finished() {
            watch.is_open_for_writing(&place, &file);
        }
    });
    let _writer = File::options().append(true).open(world.at("a")).unwrap();
    assert!(watch.is_open_for_writing(&place, &file));
}

#[test]
fn a_volume_without_links_says_so() {
    let mut world = World::new();
    let Some(stick) = world.exfat("stick") else {
        return;
    };
    let file = Place::at(&world.put("stick/a", "x")).unwrap();
    let new = file.sibling("b");
    assert_eq!(
        reason(new.link_to(&file)),
        Skip::Unsupported(Feature::HardLinks)
    );
    assert_eq!(
        reason(new.symlink_to("a".as_ref())),
        Skip::Unsupported(Feature::Symlinks)
    );
    assert_eq!(
        reason(new.make_special(libc::S_IFIFO | 0o600)),
        Skip::Unsupported(Feature::SpecialFiles)
    );
    assert_eq!(walk(&stick), [stick.join("a")]);
}

#[test]
fn a_link_that_is_forbidden_is_not_blamed_on_the_volume() {
    let mut world = World::new();
    let Some(disk) = world.volume("disk", "ext4") else {
        return;
    };
    let path = world.put("disk/a", "x");
    let link = || {
        let file = Place::at(&path).unwrap();
        file.sibling("b").link_to(&file)
    };
    set_mode(&disk, 0o777);
    let is_protected = fs::read("/proc/sys/fs/protected_hardlinks").unwrap() == b"1\n";
    if is_protected {
        assert_eq!(
            reason(as_nobody(&world, link).unwrap()),
            Skip::System(libc::EPERM)
        );
    }
    assert!(succeeds("chattr", &[&"+i", &path]));
    assert_eq!(reason(link()), Skip::Locked);
}

#[test]
fn syncing_a_fuse_volume_is_not_taken_for_done() {
    let mut world = World::new();
    let source = world.outside.clone();
    let (Some(disk), Some(view)) = (
        world.tmpfs("disk", "1m"),
        world.mount("view", "bindfs", &[&source]),
    ) else {
        return;
    };
    let sync = |folder| Folder::open(folder).unwrap().sync_volume();
    sync(&disk).unwrap();
    assert_eq!(sync(&view).unwrap_err().kind(), io::ErrorKind::Unsupported);
}

#[test]
fn a_real_path_is_spelled_as_on_the_disk() {
    let mut world = World::with(&[("Both/a", "x"), ("bOTH/a", "x")]);
    for name in ["Both", "bOTH"] {
        assert_eq!(
            platform::real_path(&world.at(name)).unwrap(),
            world.at(name)
        );
    }
    let Some(stick) = world.exfat("stick") else {
        return;
    };
    let file = world.put("stick/Wedding/Отпуск 2020/Été.JPG", "x");
    for typed in ["wedding/отпуск 2020/été.jpg", "WEDDING/ОТПУСК 2020/ÉTÉ.JPG"] {
        assert_eq!(platform::real_path(&stick.join(typed)).unwrap(), file);
    }
}

#[test]
fn a_clone_of_a_file_among_the_metadata_promises_nothing() {
    let mut world = World::new();
    let Some(disk) = world.volume("disk", "btrfs") else {
        return;
    };
    for (size, frees_space) in [(1500, false), (50_000, true)] {
        for name in ["disk/a", "disk/b"] {
            world.put(name, data("x", size));
        }
        Folder::open(&disk).unwrap().sync_volume().unwrap();
        let report = world.clean(Action::Reflink);
        let freed: u64 = report.outcomes.iter().map(|it| it.freed).sum();
        assert_eq!(freed > 0, frees_space, "{size}");
    }
}

#[test]
fn a_pipe_and_a_socket_are_made_again_but_no_device() {
    let world = World::new();
    let pipe = Place::at(&world.at("pipe")).unwrap();
    pipe.make_special(libc::S_IFIFO | 0o600).unwrap();
    assert_eq!(pipe.special_mode().unwrap(), libc::S_IFIFO | 0o600);
    pipe.sibling("socket")
        .make_special(libc::S_IFSOCK | 0o600)
        .unwrap();
    assert!(
        world
            .at("socket")
            .metadata()
            .unwrap()
            .file_type()
            .is_socket()
    );
    let device = pipe.sibling("device").make_special(libc::S_IFCHR | 0o600);
    assert_eq!(reason(device), Skip::Unsupported(Feature::SpecialFiles));
}

#[test]
fn a_folder_that_stands_for_another_is_no_more_open() {
    let world = World::new();
    fs::create_dir(world.at("usual")).unwrap();
    let allowed = world.at("usual").metadata().unwrap().mode() & 0o777;
    let place = Place::at(&world.at("new")).unwrap();
    place.make_private_folder().unwrap();
    let own = place.attributes().unwrap();
    assert_eq!(own.mode, 0o700);
    let mode_for = |mode, group| {
        let like = Attributes {
            mode,
            group,
            ..own.clone()
        };
        platform::plain_folder_attributes(&like).mode
    };
    assert_eq!(mode_for(0o500, own.group), 0o700);
    assert_eq!(mode_for(0o3777, own.group), allowed);
    assert_eq!(mode_for(0o750, own.group), 0o750 & allowed);
    assert_eq!(mode_for(0o750, own.group + 1), 0o700);
}

#[test]
fn undo_through_a_view_waits_for_the_drive_that_was_behind_it() {
    for (program, name) in [("bindfs", "view"), ("bindfs", "USB"), ("mergerfs", "view")] {
        let mut world = World::with(&[("Documents/a", "x")]);
        let (Some(stick), Some(other)) = (world.volume("USB", "ext4"), world.volume("2", "ext4"))
        else {
            return;
        };
        world.unplug(&other);
        world.put("USB/b", world.read("Documents/a"));
        let source = match program {
            "mergerfs" => format!("{}:{}", stick.display(), other.display()),
            _ => stick.display().to_string(),
        };
        let show = |world: &mut World| match program {
            "mergerfs" => world.mount(name, program, &[&"-o", &"minfreespace=1M", &source]),
            _ => world.mount(name, program, &[&"-o", &"nonempty", &source]),
        };
        let Some(view) = show(&mut world) else {
            return;
        };
        let swap = |world: &mut World, image: &str| {
            world.unplug(&view);
            world.unplug(&stick);
            let image = world.outside.join(image);
            world.plug("USB", "ext4", &image).unwrap();
            show(world).unwrap();
        };
        let clean = ["clean", "Documents", name, "--action=delete", "--yes"];
        world.run(&clean).done();
        let removed = view.join("b");
        assert!(!removed.exists(), "{program} at {name}");

        swap(&mut world, "1.img");
        assert_eq!(only_skip(&world.undo()), Skip::DriveAway(removed.clone()));
        assert!(!removed.exists(), "{program} at {name}");
        swap(&mut world, "0.img");
        world.undo();
        assert_eq!(world.read(&removed), world.read("Documents/a"));
    }
}

#[test]
fn views_of_each_other_have_ids_of_their_own() {
    let mut world = World::with(&[("a/file", "x"), ("b/file", "y")]);
    let [a, b] = ["a", "b"].map(|name| world.at(name));
    let disk = id(&a);
    for (name, source) in [("a", &b), ("b", &a)] {
        let options = "nonempty";
        if world
            .mount(name, "bindfs", &[&"-o", &options, source])
            .is_none()
        {
            return;
        }
    }
    assert_ne!(id(&a), id(&b));
    assert!(id(&a).ends_with(&disk) && id(&b).ends_with(&disk));
}
