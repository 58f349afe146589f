//! English with every vowel accented and doubled. It is a third longer, as German is, and shows at a
//! glance which words would stay untranslated and which controls have no room.

use std::borrow::Cow;

pub const PSEUDO_LOCALE: &str = "en-XA";

const VOWELS: [(&str, &str); 10] = [
    ("a", "áá"),
    ("e", "éé"),
    ("i", "íí"),
    ("o", "óó"),
    ("u", "úú"),
    ("A", "Áá"),
    ("E", "Éé"),
    ("I", "Íí"),
    ("O", "Óó"),
    ("U", "Úú"),
];

pub(super) fn to_pseudo(english: &str) -> Cow<'_, str> {
    let mut text = english.to_owned();
    for (plain, accented) in VOWELS {
        text = text.replace(plain, accented);
    }
    text.into()
}

/// The English that a text was made from.
pub fn from_pseudo(pseudo: &str) -> String {
    let mut text = pseudo.to_owned();
    for (plain, accented) in VOWELS {
        text = text.replace(accented, plain);
    }
    text
}
