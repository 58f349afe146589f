//! A temporary home folder, and ways to fill it, run Twinfold on it and look at it.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::fs::{self, File, Permissions};
use std::io::Write;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};

use serde_json::Value;
use twinfold::apply::{self, Report, Selection};
use twinfold::model::{Action, Control, FileSet, Findings, Operation, Skip};
use twinfold::plan::{Chooser, Marking, Matching, Plan};
use twinfold::platform::Home;
use twinfold::scan::{self, ScanOptions};

pub const OLD: u64 = 1_500_000_000;
const NOBODY: u32 = 65534;

/// Bytes that look random and depend only on the label.
pub fn data(label: impl ToString, size: usize) -> Vec<u8> {
    let mut bytes = vec![0; size];
    blake3::Hasher::new()
        .update(label.to_string().as_bytes())
        .finalize_xof()
        .fill(&mut bytes);
    bytes
}

/// Written past the test harness's capture, so that it is always seen. In CI it fails the test.
pub fn skipped(why: &str) {
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    assert!(
        std::env::var_os("CI").is_none(),
        "CI may skip no test: {why}"
    );
    std::io::stderr()
        .write_all(format!("SKIPPED {test}: {why}\n").as_bytes())
        .unwrap();
}

pub fn succeeds(program: &str, args: &[&dyn AsRef<OsStr>]) -> bool {
    Command::new(program)
        .args(args)
        .output()
        .is_ok_and(|output| output.status.success())
}

pub fn set_mode(path: impl AsRef<Path>, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

pub fn set_modified(path: impl AsRef<Path>, seconds: u64) {
    File::open(path)
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH + Duration::new(seconds, 123_456_789))
        .unwrap();
}

/// Changes one byte and puts the time back, as tag editors do.
pub fn edit_in_secret(path: impl AsRef<Path>) {
    let (path, modified) = (
        path.as_ref(),
        path.as_ref().metadata().unwrap().modified().unwrap(),
    );
    let mut bytes = fs::read(path).unwrap();
    let middle = bytes.len() / 2;
    bytes[middle] ^= 0xff;
    fs::write(path, bytes).unwrap();
    File::open(path).unwrap().set_modified(modified).unwrap();
}

pub fn inode(path: impl AsRef<Path>) -> u64 {
    path.as_ref().symlink_metadata().unwrap().ino()
}

/// Every path below a folder, without following links.
pub fn walk(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    let with_contents = |path: PathBuf| {
        let below = if path.symlink_metadata().unwrap().is_dir() {
            walk(&path)
        } else {
            Vec::new()
        };
        std::iter::once(path).chain(below)
    };
    paths.into_iter().flat_map(with_contents).collect()
}

pub fn only_skip(report: &Report) -> Skip {
    let skips: Vec<_> = report.skipped().collect();
    assert_eq!(skips.len(), 1, "{skips:?}");
    skips[0].1.clone()
}

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|_| panic!("not JSON: {} {}", self.out, self.err))
    }

    #[track_caller]
    pub fn done(self) -> Self {
        assert_eq!(self.code, 0, "{}", self.err);
        self
    }

    #[track_caller]
    pub fn refused(&self, cause: &str) {
        assert!(
            self.code == 2 && self.err.contains(cause),
            "status {}: {}",
            self.code,
            self.err
        );
    }
}

pub struct World {
    pub home: Home,
    /// Beside the home folder, for what must stay out of it.
    pub outside: PathBuf,
    mounts: Vec<PathBuf>,
    is_unprivileged: bool,
    _base: tempfile::TempDir,
}

impl World {
    pub fn new() -> Self {
        Self::within(&std::env::temp_dir())
    }

    pub fn within(folder: &Path) -> Self {
        let base = tempfile::Builder::new()
            .prefix("twinfold-")
            .tempdir_in(folder)
            .unwrap();
        let [home, outside] =
            ["home", "outside"].map(|name| base.path().canonicalize().unwrap().join(name));
        [&home, &outside]
            .map(fs::create_dir)
            .into_iter()
            .for_each(Result::unwrap);
        Self {
            home: Home {
                program: env!("CARGO_BIN_EXE_twinfold").into(),
                ..Home::at(&home)
            },
            outside,
            mounts: Vec::new(),
            is_unprivileged: false,
            _base: base,
        }
    }

    /// Each file's content depends only on its label.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let world = Self::new();
        files
            .iter()
            .for_each(|(name, label)| drop(world.put(name, data(label, 5000))));
        world
    }

    pub fn at(&self, name: impl AsRef<Path>) -> PathBuf {
        self.home.folder.join(name)
    }

    pub fn put(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.at(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        set_modified(&path, OLD);
        path
    }

    pub fn read(&self, name: impl AsRef<Path>) -> Vec<u8> {
        fs::read(self.at(name)).unwrap()
    }

    pub fn name(&self, path: impl AsRef<Path>) -> String {
        path.as_ref()
            .strip_prefix(&self.home.folder)
            .unwrap_or(path.as_ref())
            .to_string_lossy()
            .into_owned()
    }

    /// All but Twinfold's own files and the trash folders.
    fn paths(&self) -> Vec<PathBuf> {
        let is_own = |name: &str| {
            [".local", ".cache", ".config"]
                .iter()
                .any(|own| name.starts_with(own))
                || name.contains("/.Trash-")
        };
        walk(&self.home.folder)
            .into_iter()
            .filter(|path| !is_own(&self.name(path)) && !path.ends_with("lost+found"))
            .collect()
    }

    pub fn files(&self) -> Vec<String> {
        self.paths()
            .iter()
            .filter(|path| !path.symlink_metadata().unwrap().is_dir())
            .map(|path| self.name(path))
            .collect()
    }

    pub fn trashed(&self) -> Vec<PathBuf> {
        walk(&self.home.shared_data.join("Trash/files"))
    }

    pub fn contents(&self) -> BTreeSet<Vec<u8>> {
        let is_regular = |path: &&PathBuf| path.symlink_metadata().unwrap().is_file();
        self.paths()
            .iter()
            .filter(is_regular)
            .map(|path| fs::read(path).unwrap())
            .collect()
    }

    /// Everything that undo promises to restore, with each file's first name standing for its inode.
    pub fn snapshot(&self) -> BTreeMap<PathBuf, String> {
        let mut first_names = BTreeMap::new();
        let describe = |path: PathBuf| {
            let it = path.symlink_metadata().unwrap();
            let note = xattr::get(&path, "user.note").ok().flatten();
            let common = format!("{:o} {}:{} {:?}", it.mode(), it.uid(), it.gid(), note);
            let own = if it.is_file() {
                let first = first_names
                    .entry((it.dev(), it.ino()))
                    .or_insert_with(|| self.name(&path));
                format!(
                    "{:.8} {}.{} {first}",
                    blake3::hash(&fs::read(&path).unwrap()).to_hex(),
                    it.mtime(),
                    it.mtime_nsec()
                )
            } else {
                format!("{:?}", fs::read_link(&path).ok())
            };
            (path, format!("{common} {own}"))
        };
        self.paths().into_iter().map(describe).collect()
    }

    pub fn options(&self) -> ScanOptions {
        ScanOptions {
            use_index: false,
            ..ScanOptions::new(vec![self.home.folder.clone()])
        }
    }

    pub fn scan_with(&self, options: &ScanOptions) -> Findings {
        scan::scan(options, &self.home, &Control::default())
            .unwrap()
            .findings
    }

    pub fn scan(&self) -> Findings {
        self.scan_with(&self.options())
    }

    pub fn groups_of(&self, findings: &Findings) -> Vec<Vec<String>> {
        let names = |files: &[_]| {
            files
                .iter()
                .map(|&file| self.name(findings.tree.path(file)))
                .collect::<BTreeSet<_>>()
        };
        let groups: BTreeSet<_> = findings
            .groups
            .iter()
            .map(|group| Vec::from_iter(names(group.files())))
            .collect();
        groups.into_iter().collect()
    }

    pub fn groups(&self) -> Vec<Vec<String>> {
        self.groups_of(&self.scan())
    }

    pub fn chooser(&self, findings: &Findings) -> Chooser {
        let policy = twinfold::plan::Policy::load(&self.home, &[]).unwrap_or_default();
        twinfold::workflow::chooser(findings, &policy, &self.home, &Control::default()).unwrap()
    }

    pub fn plan_for(&self, findings: &Findings, action: Action) -> Plan {
        Self::plan_by(&self.chooser(findings), findings, action)
    }

    pub fn plan_by(chooser: &Chooser, findings: &Findings, action: Action) -> Plan {
        let mut marks = FileSet::default();
        Marking::Extras.apply(chooser, Matching::Anywhere, &findings.groups, &mut marks);
        let hashing = findings.algorithm.into();
        Plan::from_marks(chooser, &findings.groups, &marks, action, hashing)
    }

    pub fn plan(&self, action: Action) -> Plan {
        self.plan_for(&self.scan(), action)
    }

    pub fn check(&self, plan: &Plan) -> twinfold::Result<apply::CheckedPlan> {
        let policy = twinfold::plan::Policy::load(&self.home, &[])?;
        twinfold::workflow::check(plan.clone(), &policy, &self.home, &Control::default())
    }

    pub fn apply(&self, plan: &Plan) -> Report {
        apply::run(&self.check(plan).unwrap(), &self.home, &Control::default()).unwrap()
    }

    pub fn clean(&self, action: Action) -> Report {
        self.apply(&self.plan(action))
    }

    pub fn undo(&self) -> Report {
        apply::undo(&Selection::default(), &self.home, &Control::default()).unwrap()
    }

    /// Those that every volume can do.
    pub fn actions(&self) -> Vec<Action> {
        let links = [
            Action::Hardlink,
            Action::Symlink { absolute: false },
            Action::Symlink { absolute: true },
        ];
        [
            Action::Trash,
            Action::Delete,
            Action::Move {
                to: self.at("moved/here"),
            },
        ]
        .into_iter()
        .chain(links)
        .collect()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let binary = if self.is_unprivileged {
            self.outside.join("twinfold")
        } else {
            env!("CARGO_BIN_EXE_twinfold").into()
        };
        let mut command = Command::new(binary);
        command
            .args(args)
            .env_clear()
            .env("HOME", &self.home.folder)
            .current_dir(&self.home.folder)
            .stdin(Stdio::null());
        if self.is_unprivileged {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    pub fn finish(command: &mut Command) -> Ran {
        let output = command.output().unwrap();
        let [out, err] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        assert!(!err.contains("panicked"), "{err}");
        Ran {
            code: output.status.code().unwrap(),
            out,
            err,
        }
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        Self::finish(&mut self.command(args))
    }

    /// The paths in a JSON list of files.
    pub fn names_in(&self, files: &Value) -> Vec<String> {
        files
            .as_array()
            .unwrap()
            .iter()
            .map(|file| self.name(file["path"].as_str().unwrap()))
            .collect()
    }

    /// Root can read anything, so under root the program then runs as nobody.
    pub fn drop_privileges(&mut self) {
        if rustix::process::geteuid().is_root() {
            // Copied by another process, since one that a parallel test forks could hold the copy open.
            assert!(succeeds(
                "cp",
                &[&env!("CARGO_BIN_EXE_twinfold"), &self.outside]
            ));
            assert!(succeeds(
                "chown",
                &[&"-R", &"65534:65534", &self.outside.parent().unwrap()]
            ));
            self.is_unprivileged = true;
        }
    }

    /// Runs a mount command with the mount point as its last argument. `None` means that the test is skipped.
    pub fn mount(
        &mut self,
        name: &str,
        program: &str,
        args: &[&dyn AsRef<OsStr>],
    ) -> Option<PathBuf> {
        let at = self.at(name);
        fs::create_dir_all(&at).unwrap();
        if !succeeds(program, &[args, &[&at]].concat()) {
            skipped(&format!("{program} is missing or needs root"));
            return None;
        }
        self.mounts.push(at.clone());
        Some(at)
    }

    pub fn tmpfs(&mut self, name: &str, size: &str) -> Option<PathBuf> {
        self.mount(
            name,
            "mount",
            &[&"-t", &"tmpfs", &"-o", &format!("size={size}"), &"tmpfs"],
        )
    }

    pub fn volume(&mut self, name: &str, file_system: &str) -> Option<PathBuf> {
        let image = self.outside.join(format!("{}.img", self.mounts.len()));
        File::create(&image).unwrap().set_len(400 << 20).unwrap();
        if !succeeds(&format!("mkfs.{file_system}"), &[&image]) {
            skipped(&format!("mkfs.{file_system} is missing"));
            return None;
        }
        self.mount(name, "mount", &[&"-o", &"loop", &image])
    }

    /// Through FUSE. It ignores letter case, and has no links, owners or odd names.
    pub fn exfat(&mut self, name: &str) -> Option<PathBuf> {
        let image = self.outside.join(format!("{}.img", self.mounts.len()));
        File::create(&image).unwrap().set_len(64 << 20).unwrap();
        if !succeeds("mkfs.exfat", &[&image]) {
            skipped("mkfs.exfat is missing");
            return None;
        }
        self.plug(name, "exfat-fuse", &image)
    }

    /// Mounts an image that `volume` or `exfat` made. They are `0.img`, `1.img`… in `outside`.
    pub fn plug(&mut self, name: &str, kind: &str, image: &Path) -> Option<PathBuf> {
        self.mount(name, "mount", &[&"-t", &kind, &"-o", &"loop", &image])
    }

    pub fn unplug(&mut self, at: &Path) {
        let is_free = (0..200).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            succeeds("umount", &[&at])
        });
        assert!(is_free, "{at:?} is busy");
        self.mounts.retain(|mount| mount != at);
    }

    pub fn unmount_all(&mut self) {
        // Lazily, since a program that a parallel test is starting may hold a descriptor for an instant.
        for at in self.mounts.drain(..).rev() {
            succeeds("umount", &[&"-l", &at]);
        }
    }
}

impl Drop for World {
    fn drop(&mut self) {
        self.unmount_all();
    }
}

pub fn done_files(report: &Report) -> usize {
    report
        .outcomes
        .iter()
        .filter(|it| it.result.is_ok() && it.operation != Operation::MakeFolder)
        .count()
}
