//! What a name gives away. The names themselves are data, in `names.txt`.

use std::sync::LazyLock;

use foldhash::HashMap;
use regex::bytes::Regex;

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

const CONFLICT: &str = "conflicted copy|[._ -]conflict[_ -][0-9]";

/// As a sync program names the losing side of a conflict.
pub(super) fn marks_a_conflict(name: &[u8]) -> bool {
    static PATTERN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!("(?i){CONFLICT}")).expect("the pattern is fixed"));
    PATTERN.is_match(name)
}

fn copy_mark() -> &'static Regex {
    /// "copy" as the file managers of the common languages write it.
    const COPY: &str = "copy|copie|copia|cópia|kopie|kopia|kopi|kopio|kopya|másolat|másolata|копия|копія|salinan|\
        コピー|のコピー|副本|拷贝|拷貝|複製|복사본|사본|نسخة|עותק|αντίγραφο";
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        let number = r"\([0-9]{1,3}\)";
        let suffix = format!(
            r"{number}|(?:[ _.-]|\((?:[^()]* )?)(?:{COPY})(?:[ _-]?[0-9]{{1,3}}| ?{number})?\)?|のコピー|副本"
        );
        let prefix = format!(r"^(?:{COPY})(?: {number})? (?:of|de|di|von|van|av|af) ");
        let spare = format!(r"\.(?:bak|orig|old)$|~$|{CONFLICT}");
        Regex::new(&format!(
            r"(?i)(?:{suffix})(?:\.[a-z0-9]{{1,5}}){{0,2}}$|{prefix}|{spare}"
        ))
        .expect("the pattern is fixed")
    });
    &PATTERN
}

/// `a (1).pdf`, `a copy 2.pdf`, `a - Kopie.pdf`, `Copy of a.pdf`, `a (another copy).pdf`, `a.pdf.bak`.
pub fn is_copy_name(name: &[u8]) -> bool {
    copy_mark().is_match(name)
}

/// `song (2).mp3` or `song-2.mp3`, of `song.mp3` or `song (1).mp3`. In `song live.mp3` or `song 2019.mp3`
/// somebody meant something, and `Passport copy.pdf` is not named after `scan.pdf`.
pub(super) fn is_named_after(name: &[u8], original: &[u8]) -> bool {
    if !is_copy_name(name) {
        return addition(name, original).is_some_and(is_counter);
    }
    let mut unmarked = original;
    while let Some(mark) = copy_mark().find(unmarked) {
        unmarked = match mark.start() {
            0 => &unmarked[mark.end()..],
            start => &unmarked[..start],
        };
    }
    let mut stem = split_ending(unmarked).0;
    while let [start @ .., b' ' | b'-' | b'_'] = stem {
        stem = start;
    }
    memchr::memmem::find(&folded(name), &folded(stem)).is_some()
}

/// What `longer` has between the stem and the ending of `name`: ` 1` for `song 1.mp3` and `song.mp3`.
pub(crate) fn addition<'a>(longer: &'a [u8], name: &[u8]) -> Option<&'a [u8]> {
    let (stem, ending) = split_ending(name);
    let (longer_stem, longer_ending) = if ending.is_empty() {
        (longer, ending)
    } else {
        split_ending(longer)
    };
    let added = longer_stem
        .strip_prefix(stem)
        .filter(|_| longer_ending.eq_ignore_ascii_case(ending))?;
    // `IMG_10` is no copy of `IMG_1`.
    added
        .first()
        .is_some_and(|first| !first.is_ascii_alphanumeric())
        .then_some(added)
}

/// Marks and a small number, as programs add them to a name that is taken. After a space alone, people
/// write months and years too.
pub(super) fn is_counter(added: &[u8]) -> bool {
    let is_letter = |byte: &u8| !byte.is_ascii() || byte.is_ascii_alphabetic();
    let most_digits = match added {
        [b' ', b'0'..=b'9', ..] => 1,
        _ => 3,
    };
    let digits = added.iter().filter(|it| it.is_ascii_digit());
    !added.iter().any(is_letter) && digits.count() <= most_digits
}

/// A date, a time or a number with nothing else, as programs name the generations of a backup.
pub(super) fn is_stamp(name: &[u8]) -> bool {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        let date = "[12][0-9]{3}[-_.]?[01][0-9][-_.]?[0-3][0-9]";
        let time = "[-_.T @]?[0-2][0-9][-_.:h]?[0-5][0-9]";
        Regex::new(&format!(r"^{date}$|{date}{time}|^[A-Za-z]+\.[0-9]{{1,2}}$"))
            .expect("the pattern is fixed")
    });
    PATTERN.is_match(name)
}

/// As a camera, a scanner or a browser names a file: `IMG_1234.jpg`, `scan0042.pdf` or `document.pdf`.
pub(crate) fn is_generated(name: &[u8]) -> bool {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        let word = "scan|doc|document|download|file|untitled|img|image|dsc[nf]?|pxl|vid|mvi|gopr";
        let time = "[0-9]{8}[_-]?[0-9]{6}";
        Regex::new(&format!("(?i)^(?:{word}|{time})[0-9 _-]*$")).expect("the pattern is fixed")
    });
    PATTERN.is_match(split_ending(name).0)
}
