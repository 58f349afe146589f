//! The question before a run on near copies, and the answer after it. Both count the versions, and
//! their sidecars apart.

use crate::messages::{Size, t};
use crate::model::{Counted, FileKind, Operation, Outcome, Tally};
use crate::similar::MediaKind;

pub(crate) fn question(kind: MediaKind, operation: Operation, promise: Tally) -> String {
    let (count, size) = (promise.files, Size(promise.bytes));
    match (kind, operation == Operation::Move) {
        (MediaKind::Photos, true) => t!("confirm-photos-move", count = count, size = size),
        (MediaKind::Photos, false) => t!("confirm-photos-trash", count = count, size = size),
        (MediaKind::Music, true) => t!("confirm-songs-move", count = count, size = size),
        (MediaKind::Music, false) => t!("confirm-songs-trash", count = count, size = size),
        (MediaKind::Videos, true) => t!("confirm-videos-move", count = count, size = size),
        (MediaKind::Videos, false) => t!("confirm-videos-trash", count = count, size = size),
    }
}

/// `None` unless the run has removed versions of one medium.
pub(super) fn result(operation: Operation, outcomes: &[Outcome]) -> Option<String> {
    let done = |counted| {
        outcomes
            .iter()
            .filter(move |it| it.counted == counted && it.result.is_ok())
    };
    let kind_of = |outcome: &Outcome| FileKind::of(outcome.path.as_os_str().as_encoded_bytes());
    let count = done(Counted::NearCopy).count();
    let is_of_all =
        |kind: &MediaKind| done(Counted::NearCopy).all(|it| kind_of(it) == kind.file_kind());
    let kind = MediaKind::ALL
        .into_iter()
        .find(is_of_all)
        .filter(|_| count > 0)?;
    let mut sentences = vec![match (kind, operation == Operation::Move) {
        (MediaKind::Photos, true) => t!("result-photos-move", count = count),
        (MediaKind::Photos, false) => t!("result-photos-trash", count = count),
        (MediaKind::Music, true) => t!("result-songs-move", count = count),
        (MediaKind::Music, false) => t!("result-songs-trash", count = count),
        (MediaKind::Videos, true) => t!("result-videos-move", count = count),
        (MediaKind::Videos, false) => t!("result-videos-trash", count = count),
    }];
    let sidecars = done(Counted::Sidecar).count();
    if sidecars > 0 {
        sentences.push(t!("result-sidecars-went", count = sidecars));
    }
    Some(sentences.join(" "))
}
