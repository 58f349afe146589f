//! What a name gives away. The names themselves are data, in `names.txt`.

mod marks;

use std::sync::LazyLock;

use foldhash::HashMap;

pub use marks::is_copy_name;
pub(crate) use marks::{addition, is_generated};
pub(super) use marks::{is_counter, is_named_after, is_stamp, marks_a_conflict};

/// One section of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Library,
    Desktop,
    Passing,
    Temporary,
    Dump,
    Everyday,
    Backup,
    /// It has the very word.
    PlainBackup,
    Copies,
    Saved,
    Old,
    Device,
    Code,
    Assets,
    ProgramData,
    System,
    NotSystem,
    Cache,
    Trash,
    Snapshot,
    Rotation,
    Synced,
    Manifest,
    Index,
    Installer,
    Program,
    SharedLibrary,
    Page,
    Support,
    Disc,
    Own,
    List,
    Refers,
    Cover,
    InPlace,
    Mailbox,
    BackupStore,
    Database,
    Package,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Signs(u64);

impl Signs {
    pub(crate) fn has(self, sign: Sign) -> bool {
        self.0 & (1 << sign as u8) != 0
    }

    pub(crate) fn has_any(self, signs: &[Sign]) -> bool {
        signs.iter().any(|&sign| self.has(sign))
    }

    pub(crate) fn add(&mut self, sign: Sign) {
        self.0 |= 1 << sign as u8;
    }

    pub(crate) fn join(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// The entries of all sections of one kind.
#[derive(Default)]
struct Lookup {
    whole: HashMap<Box<[u8]>, Signs>,
    /// By their first byte, or their last, so that most names meet none.
    starts: HashMap<u8, Vec<(&'static [u8], Sign)>>,
    ends: HashMap<u8, Vec<(&'static [u8], Sign)>>,
}

impl Lookup {
    fn add(&mut self, entry: &'static str, sign: Sign) {
        if let Some(start) = entry.strip_suffix('*').map(str::as_bytes) {
            self.starts.entry(start[0]).or_default().push((start, sign));
        } else if let Some(end) = entry.strip_prefix('*').map(str::as_bytes) {
            self.ends
                .entry(end[end.len() - 1])
                .or_default()
                .push((end, sign));
        } else {
            self.whole
                .entry(entry.as_bytes().into())
                .or_default()
                .add(sign);
        }
    }

    fn signs(&self, lower: &[u8]) -> Signs {
        let mut signs = self.whole.get(lower).copied().unwrap_or_default();
        let starts = lower.first().and_then(|byte| self.starts.get(byte));
        for &(start, sign) in starts.into_iter().flatten() {
            if lower.starts_with(start) {
                signs.add(sign);
            }
        }
        let ends = lower.last().and_then(|byte| self.ends.get(byte));
        for &(end, sign) in ends.into_iter().flatten() {
            if lower.ends_with(end) {
                signs.add(sign);
            }
        }
        signs
    }
}

#[derive(Default)]
struct Table {
    folders: Lookup,
    words: Lookup,
    endings: Lookup,
    /// Of files and folders alike, for what they say of themselves or of the folder that holds them.
    entries: Lookup,
    /// Each name that some layout has, with its bit.
    layout_bits: HashMap<&'static [u8], u128>,
    layouts: Vec<(u128, Sign)>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut table = Table::default();
    let mut section = ("", Sign::Library);
    for line in include_str!("names.txt").lines() {
        if line.is_empty() || line == "#" || line.starts_with("# ") {
            continue;
        }
        if let Some(heading) = line
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'))
        {
            let (kind, name) = heading
                .split_once(' ')
                .expect("a heading has a kind and a name");
            section = (kind, sign_named(kind, name));
            continue;
        }
        for entry in line.split(", ") {
            table.add(section.0, entry, section.1);
        }
    }
    table
});

impl Table {
    fn add(&mut self, kind: &str, entry: &'static str, sign: Sign) {
        match kind {
            "folder" => self.folders.add(entry, sign),
            "word" => self.words.add(entry, sign),
            "ending" => self.endings.add(entry, sign),
            "holds" | "file" => self.entries.add(entry, sign),
            "layout" => {
                let mut all = 0;
                for name in entry.split('+') {
                    let next = 1 << self.layout_bits.len();
                    all |= *self.layout_bits.entry(name.as_bytes()).or_insert(next);
                }
                self.layouts.push((all, sign));
            }
            _ => panic!("the table of names has no kind {kind}"),
        }
    }
}

fn sign_named(kind: &str, name: &str) -> Sign {
    match name {
        "library" if kind == "ending" => Sign::SharedLibrary,
        "library" => Sign::Library,
        "desktop" => Sign::Desktop,
        "passing" => Sign::Passing,
        "temporary" => Sign::Temporary,
        "dump" => Sign::Dump,
        "everyday" => Sign::Everyday,
        "backup" => Sign::Backup,
        "copies" => Sign::Copies,
        "saved" => Sign::Saved,
        "old" => Sign::Old,
        "device" => Sign::Device,
        "code" => Sign::Code,
        "assets" | "asset" => Sign::Assets,
        "program data" => Sign::ProgramData,
        "system" => Sign::System,
        "not system" => Sign::NotSystem,
        "cache" => Sign::Cache,
        "trash" => Sign::Trash,
        "snapshot" => Sign::Snapshot,
        "rotation" => Sign::Rotation,
        "synced" | "sync" => Sign::Synced,
        "manifest" => Sign::Manifest,
        "index" => Sign::Index,
        "installer" => Sign::Installer,
        "program" => Sign::Program,
        "page" => Sign::Page,
        "support" => Sign::Support,
        "disc" => Sign::Disc,
        "own" => Sign::Own,
        "list" => Sign::List,
        "refers" => Sign::Refers,
        "cover" => Sign::Cover,
        "in place" => Sign::InPlace,
        "mailbox" => Sign::Mailbox,
        "backup store" => Sign::BackupStore,
        "database" => Sign::Database,
        "package" => Sign::Package,
        _ => panic!("the table of names has no section {name}"),
    }
}

/// Writes a name in lower case into `lower`, which saves an allocation for each of a million.
pub(super) fn fold_into(name: &[u8], lower: &mut Vec<u8>) {
    lower.clear();
    if name.is_ascii() {
        lower.extend(name.iter().map(u8::to_ascii_lowercase));
    } else {
        use unicode_normalization::UnicodeNormalization;
        let composed: String = String::from_utf8_lossy(name).nfc().collect();
        lower.extend(composed.to_lowercase().bytes());
    }
}

pub(super) fn folded(name: &[u8]) -> Vec<u8> {
    let mut lower = Vec::new();
    fold_into(name, &mut lower);
    lower
}

/// A name without its ending, and the ending. A leading dot starts none.
pub(super) fn split_ending(name: &[u8]) -> (&[u8], &[u8]) {
    match name.iter().rposition(|&byte| byte == b'.') {
        Some(dot) if dot > 0 => (&name[..dot], &name[dot + 1..]),
        _ => (name, &[]),
    }
}

fn words(lower: &[u8]) -> impl Iterator<Item = &[u8]> {
    lower
        .split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic())
        .filter(|word| !word.is_empty())
}

pub(super) fn of_ending(lower: &[u8]) -> Signs {
    TABLE.endings.signs(lower)
}

pub(super) fn of_entry(lower: &[u8]) -> Signs {
    TABLE.entries.signs(lower)
}

pub(super) fn layout_bit(lower: &[u8]) -> u128 {
    TABLE.layout_bits.get(lower).copied().unwrap_or(0)
}

/// The layouts that a folder with these names has.
pub(super) fn layouts(bits: u128) -> Signs {
    let mut signs = Signs::default();
    if bits != 0 {
        for &(all, sign) in &TABLE.layouts {
            if bits & all == all {
                signs.add(sign);
            }
        }
    }
    signs
}

pub(super) fn of_folder(name: &[u8]) -> Signs {
    let lower = folded(name);
    // People put `_` or a number in front to make a folder sort first.
    let start = lower
        .iter()
        .position(|byte| !b"_! ".contains(byte))
        .unwrap_or(0);
    let mut signs = TABLE.folders.signs(&lower[start..]);
    if signs.has(Sign::Library) && name != lower {
        signs.0 &= !(1 << Sign::Assets as u8);
    }
    let mut in_words = Signs::default();
    let mut last = Signs::default();
    let mut is_plain_dump = false;
    for word in words(&lower) {
        last = TABLE.words.signs(word);
        in_words.join(last);
        is_plain_dump |= last.has(Sign::Dump) && !last.has(Sign::Everyday);
    }
    let is_old_something =
        in_words.has(Sign::Old) && (last.has(Sign::Old) || in_words.has(Sign::Device));
    if in_words.has(Sign::Backup) || is_old_something || is_copy_name(name) {
        signs.add(Sign::Backup);
    }
    if in_words.has(Sign::Backup) {
        signs.add(Sign::PlainBackup);
    }
    if in_words.has(Sign::Dump) || is_camera_folder(name) {
        signs.add(Sign::Dump);
    }
    if in_words.has(Sign::Rotation)
        && words(&lower).count() == 1
        && lower.iter().any(u8::is_ascii_digit)
    {
        signs.add(Sign::Snapshot);
    }
    if in_words.has(Sign::Everyday) && !is_plain_dump {
        signs.add(Sign::Everyday);
    }
    for sign in [Sign::Copies, Sign::Old, Sign::Device] {
        if in_words.has(sign) {
            signs.add(sign);
        }
    }
    signs
}

/// `100CANON`, as the standard for camera cards has it.
fn is_camera_folder(name: &[u8]) -> bool {
    name.len() == 8
        && name[..3].iter().all(u8::is_ascii_digit)
        && name[3..]
            .iter()
            .all(|byte| byte.is_ascii_uppercase() || *byte == b'_')
}

/// A version number, or a word such as "setup".
pub(super) fn is_installer(lower_stem: &[u8]) -> bool {
    let has_version = lower_stem
        .windows(3)
        .any(|three| three[0].is_ascii_digit() && three[1] == b'.' && three[2].is_ascii_digit());
    let mut parts = lower_stem.split(|byte| !byte.is_ascii_alphanumeric());
    has_version
        || parts.any(|part| TABLE.words.signs(part).has(Sign::Installer))
        || [&b"setup"[..], b"install"]
            .iter()
            .any(|word| lower_stem.windows(word.len()).any(|part| part == *word))
}
