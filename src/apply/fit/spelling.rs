//! Which names a volume takes, and which it takes for the same.

use std::io;

use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;

use crate::platform::name_from_bytes;
use crate::platform::probe::Probe;

/// The differences between names that a volume ignores.
#[derive(Clone, Copy, Default)]
pub(super) struct Folding {
    pub case: bool,
    /// An accented letter as one character, or as two.
    pub form: bool,
}

impl Folding {
    pub(crate) const ALL: Self = Self {
        case: true,
        form: true,
    };

    /// Equal for two names that may be one. Volumes differ on rare letters, so this joins them all.
    pub(crate) fn key(self, name: &[u8]) -> Vec<u8> {
        let mut key = Vec::with_capacity(name.len());
        for chunk in name.utf8_chunks() {
            let mut text = chunk.valid().to_owned();
            if self.case {
                text = text.to_lowercase().to_uppercase();
            }
            if self.form {
                text = text.nfd().collect();
            }
            key.extend_from_slice(text.as_bytes());
            key.extend_from_slice(chunk.invalid());
        }
        key
    }
}

/// Remembers a volume's answers, so that only a name with something new about it is tried.
#[derive(Default)]
pub(super) struct Speller {
    characters: HashMap<char, bool>,
    /// The most bytes that a name of plain letters was seen to have.
    longest: usize,
    /// What did not fit as plain letters.
    too_long: Option<usize>,
}

impl Speller {
    pub(crate) fn holds(&mut self, probe: &Probe, name: &[u8]) -> io::Result<bool> {
        let Ok(text) = str::from_utf8(name) else {
            return reads_back(probe, name);
        };
        let known = |c: char| {
            if c.is_ascii_alphanumeric() {
                Some(true)
            } else {
                self.characters.get(&c).copied()
            }
        };
        if text.chars().any(|c| known(c) == Some(false)) {
            return Ok(false);
        }
        let is_familiar = text.chars().all(|c| known(c).is_some());
        if is_familiar && !has_odd_shape(text) && self.holds_length(probe, name.len())? {
            return Ok(true);
        }
        let holds = reads_back(probe, name)?;
        if holds {
            self.characters.extend(text.chars().map(|c| (c, true)));
        }
        Ok(holds)
    }

    /// Limits count bytes or characters, so any name fits if as many plain letters as it has bytes do.
    fn holds_length(&mut self, probe: &Probe, bytes: usize) -> io::Result<bool> {
        if bytes > self.longest && self.too_long.is_none_or(|known| bytes < known) {
            if reads_back(probe, &vec![b'a'; bytes])? {
                self.longest = bytes;
            } else {
                self.too_long = Some(bytes);
            }
        }
        Ok(bytes <= self.longest)
    }

    /// With `_` for each character and stray byte that the volume refuses.
    pub(crate) fn substitute(&mut self, probe: &Probe, name: &[u8]) -> io::Result<Vec<u8>> {
        let mut allowed = String::new();
        for chunk in name.utf8_chunks() {
            for c in chunk.valid().chars() {
                let holds = match self.characters.get(&c) {
                    Some(&known) => known,
                    None => reads_back(probe, format!("a{c}a").as_bytes())?,
                };
                self.characters.insert(c, holds);
                allowed.push(if holds { c } else { '_' });
            }
            allowed.extend(chunk.invalid().iter().map(|_| '_'));
        }
        Ok(allowed.into_bytes())
    }
}

/// Whether a volume might refuse it although it takes each of its characters.
fn has_odd_shape(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end();
    let device = stem.trim_end_matches(char::is_numeric);
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .iter()
        .any(|known| known.eq_ignore_ascii_case(device));
    is_device || name.ends_with(['.', ' ']) || name.starts_with(' ')
}

fn reads_back(probe: &Probe, name: &[u8]) -> io::Result<bool> {
    let form = Folding {
        case: false,
        form: true,
    };
    let spelling = probe.spelling(&name_from_bytes(name))?;
    Ok(spelling.is_some_and(|it| form.key(it.as_encoded_bytes()) == form.key(name)))
}
