//! Small files are read and hashed in batches, with io_uring and without it.

use std::fs::{self, File, FileTimes};
use std::io;
use std::os::unix::fs::symlink;
use std::sync::Mutex;
use std::time::{Duration, SystemTime};

use twinfold::model::{Control, Findings};
use twinfold::scan::{self, ScanEvent, ScanOptions};

use crate::world::*;

/// As a container does. It holds for this thread and those that it starts.
#[allow(unsafe_code)]
fn forbid_io_uring() -> bool {
    use libc::{BPF_ABS, BPF_JEQ, BPF_JMP, BPF_LD, BPF_RET, BPF_W};
    let step = |code: u32, skip_unless: u8, k: u32| libc::sock_filter {
        code: code as u16,
        jt: 0,
        jf: skip_unless,
        k,
    };
    let mut steps = [
        step(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        step(BPF_JMP | BPF_JEQ, 1, libc::SYS_io_uring_setup as u32),
        step(BPF_RET, 0, libc::SECCOMP_RET_ERRNO | libc::EPERM as u32),
        step(BPF_RET, 0, libc::SECCOMP_RET_ALLOW),
    ];
    let program = libc::sock_fprog {
        len: steps.len() as u16,
        filter: steps.as_mut_ptr(),
    };
    let mode = libc::c_ulong::from(libc::SECCOMP_MODE_FILTER);
    rustix::thread::set_no_new_privs(true).is_ok()
        // SAFETY: the kernel only copies the program, which stands until then.
        && unsafe { libc::prctl(libc::PR_SET_SECCOMP, mode, &raw const program) } == 0
}

fn try_io_uring() -> io::Result<()> {
    io_uring::IoUring::new(1)?
        .submitter()
        .register_files_sparse(1)
}

fn with_and_without_io_uring(test: impl Fn() + Sync) {
    if try_io_uring().is_err() {
        skipped("io_uring is forbidden here, so only the plain path is tried");
        return test();
    }
    test();
    let forbidding = || forbid_io_uring().then(|| try_io_uring().map_err(|_| test()));
    match std::thread::scope(|scope| scope.spawn(forbidding).join().unwrap()) {
        Some(tried) => assert!(tried.is_err(), "the filter holds"),
        None => skipped("seccomp filters are not to be had"),
    }
}

fn evict(file: &File) {
    file.sync_all().unwrap();
    rustix::fs::fadvise(file, 0, None, rustix::fs::Advice::DontNeed).unwrap();
}

#[test]
fn cached_or_not_they_get_their_own_digests_and_keep_their_access_times() {
    with_and_without_io_uring(|| {
        let world = World::new();
        let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(OLD);
        let mut paths = Vec::new();
        for at in 0..150 {
            let size = [1, 64, 700, 4096, 5000][at % 5] + at / 5;
            let size = if at < 12 { 32 << 10 } else { size };
            for (side, label) in [("a", at), ("b", at), ("other", at + 1000)] {
                let path = world.put(format!("{side}/{}/{at}", at % 50), data(label, size));
                let file = File::open(&path).unwrap();
                file.set_times(FileTimes::new().set_accessed(long_ago))
                    .unwrap();
                if at % 10 == 3 {
                    evict(&file);
                }
                paths.push(path);
            }
        }
        let findings = world.scan_with(&ScanOptions {
            threads: Some(2),
            ..world.options()
        });
        for path in &paths {
            assert_eq!(path.metadata().unwrap().accessed().unwrap(), long_ago);
        }
        assert_eq!((findings.groups.len(), findings.problems.len()), (150, 0));
        let all: u64 = paths.iter().map(|it| it.metadata().unwrap().len()).sum();
        assert_eq!(findings.stats.bytes_read, all, "each is read once");
        for group in &findings.groups {
            assert_eq!(group.files().len(), 2);
            for &file in group.files() {
                let bytes = fs::read(findings.tree.path(file)).unwrap();
                assert_eq!(blake3::hash(&bytes), group.digest.0);
            }
        }
    });
}

/// Makes the index know the folder, so that the next scan reads nothing during its walk.
pub fn options_for_a_rescan(world: &World) -> ScanOptions {
    let options = ScanOptions {
        use_index: true,
        ..world.options()
    };
    world.put("known", "to the index");
    world.scan_with(&options);
    options
}

fn scan_changing(world: &World, options: &ScanOptions, change: impl Fn() + Sync) -> Findings {
    let groups = Mutex::new(Vec::new());
    let sink = |event: ScanEvent| match event {
        ScanEvent::Listed(_) => change(),
        ScanEvent::Proven(_, proven) => groups.lock().unwrap().extend(proven),
    };
    let scan = scan::stream(options, &world.home, &Control::default(), &sink).unwrap();
    Findings {
        groups: groups.into_inner().unwrap(),
        ..scan.findings
    }
}

#[test]
fn what_takes_their_place_after_the_walk_is_a_problem() {
    let reasons = Mutex::new(Vec::new());
    with_and_without_io_uring(|| {
        let world = World::new();
        let options = options_for_a_rescan(&world);
        let changed = ["folder", "gone", "grown", "link", "pipe", "shrunk"];
        for name in changed.iter().chain(&["a", "b"]) {
            world.put(name, data("same", 100));
        }
        let pipe = Mutex::new(None);
        let findings = scan_changing(&world, &options, || {
            for name in changed {
                fs::remove_file(world.at(name)).unwrap();
            }
            fs::create_dir(world.at("folder")).unwrap();
            world.put("grown", data("same", 101));
            world.put("shrunk", data("same", 99));
            symlink("a", world.at("link")).unwrap();
            assert!(succeeds("mkfifo", &[&world.at("pipe")]));
            // With a writer that stays silent, a read could wait for ever.
            let writer = File::options()
                .read(true)
                .write(true)
                .open(world.at("pipe"));
            *pipe.lock().unwrap() = Some(writer.unwrap());
        });
        assert_eq!(world.groups_of(&findings), [["a", "b"]]);
        let problems = findings.problems.iter();
        let names: Vec<_> = problems.clone().map(|it| world.name(&it.path)).collect();
        assert_eq!(names, changed);
        let said: Vec<_> = problems.map(|it| format!("{:?}", it.reason)).collect();
        reasons.lock().unwrap().push(said);
    });
    let reasons = reasons.into_inner().unwrap();
    assert_eq!(reasons.first(), reasons.last());
}

#[test]
fn those_of_another_owner_are_read_unless_that_is_forbidden() {
    let mut world = World::new();
    world.drop_privileges();
    for at in 0..20 {
        set_mode(
            world.put(at.to_string(), "same"),
            if at == 7 { 0 } else { 0o644 },
        );
    }
    let found = world.run(&["scan", "--format=json", "."]).json();
    assert_eq!(world.names_in(&found["problems"]), ["7"]);
    assert_eq!(world.names_in(&found["groups"][0]["files"]).len(), 19);
}

#[test]
fn many_folders_of_them_need_few_descriptors() {
    let world = World::new();
    for at in 0..400 {
        world.put(format!("{}/{at}/file", at % 7), "same");
    }
    for (limit, threads) in [(16, 8), (24, 8), (40, 1), (150, 8)] {
        let script = format!(
            "ulimit -n {limit}; exec \"$0\" scan --no-index --threads {threads} --format json ."
        );
        let mut limited = std::process::Command::new("bash");
        limited.args(["-c", &script, env!("CARGO_BIN_EXE_twinfold")]);
        limited.env_clear().env("HOME", world.at(""));
        let found = World::finish(limited.current_dir(world.at("")))
            .done()
            .json();
        assert_eq!(world.names_in(&found["groups"][0]["files"]).len(), 400);
    }
}

#[test]
fn a_watched_scan_reads_them_during_the_walk_and_groups_them_wave_by_wave() {
    let world = World::new();
    let content = |at: usize| data(at, 10 + at % 20);
    for at in 0..600 {
        for side in ["a", "b"] {
            world.put(format!("{side}/{at}"), content(at));
        }
    }
    let options = ScanOptions {
        threads: Some(1),
        ..world.options()
    };
    let findings = scan_changing(&world, &options, || {
        fs::remove_dir_all(world.at("a")).unwrap();
        fs::remove_dir_all(world.at("b")).unwrap();
    });
    // Only the first file of each size is left for later.
    assert_eq!((findings.groups.len(), findings.problems.len()), (580, 20));
    for group in &findings.groups {
        for &file in group.files() {
            let at = findings.tree.name(file).to_str().unwrap().parse().unwrap();
            assert_eq!(blake3::hash(&content(at)), group.digest.0);
        }
    }
}
