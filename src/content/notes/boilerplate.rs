//! Tells what cameras and programs write by themselves from what a person wrote. In doubt it is a
//! person's.

use std::sync::LazyLock;

use regex::Regex;

/// Words that say nothing about a photo.
const EMPTY_WORDS: &str = "digital camera still dsc dcim image picture photo jpeg jpg exif default \
    untitled unknown none null n a user comment comments screenshot copyright by my oplus applemark";
/// Words in the names of firmware.
const FIRMWARE_WORDS: &str = "version firmware camera digital software release keys user";

/// The whole of a text in which an encoder names itself.
static SIGNATURE: LazyLock<Regex> = LazyLock::new(|| {
    let forms = [
        // Nobody says these of a person.
        r"(file written|optimi[sz]ed|compressed|encoded|generated) (by|with|using) .{1,60}",
        // These need a program's name or a version to follow.
        r"(created|made|processed|converted|edited) (by|with|using) (the )?(gimp( on a mac)?|\S+\.(com|net|org)|[a-z .]{1,30} v?\d+\.\d[\w.]*)",
        r"creator: .*\bv\d.*",
        r".{0,30}\bjpe?g (library|encoder)\b.{0,60}",
        r"lav[cf]\d+\.[\d.]+",
        r"[a-z ]{1,30} inc\. v\d+\.[\d.]+",
    ];
    Regex::new(&format!("(?i)^({})$", forms.join("|"))).expect("the pattern is valid")
});

/// What a camera notes for itself: the file's path on its card, or a list of its settings.
static CAMERA_DATA: LazyLock<Regex> = LazyLock::new(|| {
    let path = r"(\w:\\)?DCIM[\\/]\S*";
    let settings = r"([\w-]+ ?[:=] ?[-\d.]+;\s*){3}(?s:.*)";
    Regex::new(&format!("^({path}|{settings})$")).expect("the pattern is valid")
});

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

fn has_word(text: &str, wanted: &str) -> bool {
    words(text).any(|word| word.eq_ignore_ascii_case(wanted))
}

pub(super) fn is_signature(text: &str) -> bool {
    SIGNATURE.is_match(text)
}

/// It says no more than that this is a picture from that camera.
pub(super) fn is_filler(text: &str, camera: &str) -> bool {
    // A caption may be all emoji.
    if !text.is_ascii() {
        return false;
    }
    // A copy may have kept the camera's words and lost its name.
    let is_brand = text.ends_with(" DIGITAL CAMERA") && words(text).count() <= 4;
    is_brand
        || CAMERA_DATA.is_match(text)
        || words(text).all(|word| has_word(EMPTY_WORDS, word) || has_word(camera, word))
}

/// Firmware goes by a version or a build code, and perhaps the camera's name. A program has a name
/// of its own.
pub(super) fn is_firmware(software: &str, camera: &str) -> bool {
    let is_name = |word: &&str| word.len() >= 4 && word.chars().all(char::is_alphabetic);
    let is_own = |word: &str| !has_word(camera, word) && !has_word(FIRMWARE_WORDS, word);
    let is_phones = software.ends_with("-keys") || software.ends_with("Camera Application");
    is_phones || !words(software).filter(is_name).any(is_own)
}

pub(super) fn is_mostly_words(text: &str) -> bool {
    let of_words = text.chars().filter(|&c| c.is_alphanumeric() || c == ' ');
    of_words.count() * 4 >= text.chars().count() * 3
}
