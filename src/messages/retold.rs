//! Causes that arrive as English text, from the system or from what is stored, in the user's language.

use std::collections::HashMap;
use std::io;
use std::sync::LazyLock;

use super::language::{for_programs, is_plain_english};
use super::t;
use crate::text;

type Message = fn() -> String;

const CAUSES: &[Message] = &[
    || t!("system-not-found"),
    || t!("system-denied"),
    || t!("system-not-permitted"),
    || t!("system-disk-full"),
    || t!("system-quota"),
    || t!("system-read-only"),
    || t!("system-io"),
    || t!("system-exists"),
    || t!("system-not-a-folder"),
    || t!("system-is-a-folder"),
    || t!("system-not-empty"),
    || t!("system-name-too-long"),
    || t!("system-file-too-large"),
    || t!("system-busy"),
    || t!("system-too-many-open"),
    || t!("system-too-many-links"),
    || t!("system-link-loop"),
    || t!("system-other-drive"),
    || t!("system-not-supported"),
    || t!("system-invalid"),
    || t!("system-no-device"),
    || t!("system-stale"),
    || t!("system-not-connected"),
    || t!("system-refused"),
    || t!("system-timed-out"),
    || t!("system-address-in-use"),
    || t!("problem-changed-since-scan"),
    || t!("problem-changed-while-read"),
];

static BY_ENGLISH: LazyLock<HashMap<String, Message>> =
    LazyLock::new(|| CAUSES.iter().map(|&say| (for_programs(say), say)).collect());

/// Takes a cause by itself or after a path and a colon. One that is not known stays as it is.
pub(super) fn retold(english: &str) -> String {
    if is_plain_english() {
        return english.to_owned();
    }
    if let Some(say) = BY_ENGLISH.get(english) {
        return say();
    }
    if let Some((path, cause)) = english.rsplit_once(": ")
        && let Some(say) = BY_ENGLISH.get(cause)
    {
        return t!("error-at-path", path = path, cause = say());
    }
    english.to_owned()
}

/// Why the system refused.
pub(crate) fn cause(error: &io::Error) -> String {
    retold(&text::cause(error))
}
