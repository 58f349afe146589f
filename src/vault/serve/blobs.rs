//! A blob as HTTP has it: with validators, digests, conditions and ranges.

use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::ops::Range;
use std::time::{Duration, SystemTime};

use base64::prelude::{BASE64_STANDARD, Engine};
use httpdate::HttpDate;
use ureq_proto::http::Method;
use ureq_proto::http::header::{HeaderName, IF_MODIFIED_SINCE, IF_NONE_MATCH, IF_RANGE, RANGE};

use super::answer::{Answer, Payload};
use super::connection::{Request, listed};
use crate::model::{Algorithm, Time};
use crate::vault::backend::Content;

pub(super) fn answer(
    request: &Request,
    content: &Content,
    mut file: File,
    modified: Time,
    may_be_kept: bool,
) -> io::Result<Answer> {
    let size = content.size;
    let tag = format!("\"{}\"", content.digest);
    let seconds = modified.seconds.min(Time::now().seconds).max(0);
    let modified = HttpDate::from(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds as u64));
    if is_known(request, &tag, modified) {
        return Ok(Answer::empty(304).with("ETag", tag).kept_if(may_be_kept));
    }
    let digest = digest_field(content);
    let answer = match wanted_range(request, &tag, modified, size) {
        // A HEAD says what a GET would, although it has no content itself.
        None => Answer::new(200, Payload::File(file, size)).with("Content-Digest", &digest),
        Some(range) if range.is_empty() => {
            return Ok(Answer::empty(416).with("Content-Range", format_args!("bytes */{size}")));
        }
        // Its Content-Digest would be that of the part.
        Some(Range { start, end }) => {
            file.seek(SeekFrom::Start(start))?;
            let last = end - 1;
            Answer::new(206, Payload::File(file, end - start))
                .with("Content-Range", format_args!("bytes {start}-{last}/{size}"))
        }
    };
    Ok(answer
        .with("Repr-Digest", digest)
        .with("ETag", tag)
        .with("Last-Modified", modified)
        .with("Accept-Ranges", "bytes")
        .with("Content-Type", "application/octet-stream")
        .kept_if(may_be_kept))
}

/// As RFC 9530 has it. BLAKE3 is not in its registry, and a client may pass over what it does not know.
fn digest_field(content: &Content) -> String {
    let name = match content.algorithm {
        Algorithm::Blake3 => "blake3",
        Algorithm::Sha256 => "sha-256",
    };
    format!("{name}=:{}:", BASE64_STANDARD.encode(content.digest.0))
}

fn field(request: &Request, name: HeaderName) -> Option<&str> {
    request.headers().get(name)?.to_str().ok()
}

/// Whether the client has it already.
fn is_known(request: &Request, tag: &str, modified: HttpDate) -> bool {
    if request.headers().contains_key(IF_NONE_MATCH) {
        let mut known = listed(request, IF_NONE_MATCH);
        return known.any(|it| it == "*" || it.trim_start_matches("W/") == tag);
    }
    let since = field(request, IF_MODIFIED_SINCE).and_then(|it| it.parse::<HttpDate>().ok());
    since.is_some_and(|since| modified <= since)
}

/// Empty if the blob has none of it. `None` for the whole, which is also the answer to several ranges
/// and to one that makes no sense.
fn wanted_range(request: &Request, tag: &str, modified: HttpDate, size: u64) -> Option<Range<u64>> {
    let (unit, range) = field(request, RANGE)?.split_once('=')?;
    let is_current = field(request, IF_RANGE)
        .is_none_or(|it| it == tag || it.parse::<HttpDate>().is_ok_and(|date| date == modified));
    if request.method() != Method::GET || !unit.eq_ignore_ascii_case("bytes") || !is_current {
        return None;
    }
    match range.trim().split_once('-')? {
        ("", length) => Some(size.saturating_sub(position(length)?)..size),
        (first, "") => Some(position(first)?..size),
        (first, last) => {
            let (first, last) = (position(first)?, position(last)?);
            (first <= last).then_some(first..last.saturating_add(1).min(size))
        }
    }
}

/// One that is too large to count lies past any end.
fn position(digits: &str) -> Option<u64> {
    let is_number = !digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u64::MAX))
}
