//! What a store says. Stores differ in the namespaces of their XML, so those are ignored.

use std::borrow::Cow;
use std::time::UNIX_EPOCH;

use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::model::{Control, RemoteFault, Skip};
use crate::vault::http::Response;

const LONGEST_DOCUMENT: usize = 16 << 20;
const LONGEST_ERROR: usize = 1 << 20;

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
pub(super) struct Listing {
    #[serde(default, rename = "Contents")]
    pub objects: Vec<Object>,
    pub is_truncated: bool,
    pub next_continuation_token: Option<String>,
    encoding_type: Option<String>,
}

impl Listing {
    pub(super) fn name_of<'a>(&self, object: &'a Object) -> Cow<'a, str> {
        match self.encoding_type.as_deref() {
            Some("url") => percent_decode_str(&object.key).decode_utf8_lossy(),
            _ => Cow::Borrowed(&object.key),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
pub(super) struct Object {
    key: String,
    pub size: u64,
    #[serde(default)]
    pub last_modified: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
pub(super) struct Uploads {
    #[serde(default, rename = "Upload")]
    pub uploads: Vec<Upload>,
    pub is_truncated: bool,
    #[serde(default)]
    pub next_key_marker: String,
    #[serde(default)]
    pub next_upload_id_marker: String,
}

/// One that has been started and not completed.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
pub(super) struct Upload {
    #[serde(default)]
    pub key: String,
    pub upload_id: String,
    #[serde(default)]
    pub initiated: String,
}

#[derive(Deserialize)]
pub(super) struct Completed {
    #[serde(default, rename = "ETag")]
    pub etag: String,
}

/// Its message is left out, as it may repeat the request with its keys.
#[derive(Default, Deserialize)]
#[serde(rename_all = "PascalCase")]
struct ErrorDocument {
    code: String,
    region: Option<String>,
}

pub(super) fn seconds_in(timestamp: &str) -> Option<i64> {
    Some(timestamp.parse::<jiff::Timestamp>().ok()?.as_second())
}

pub(super) fn seconds_in_date(header: &str) -> Option<i64> {
    let date = httpdate::parse_http_date(header).ok()?;
    Some(date.duration_since(UNIX_EPOCH).ok()?.as_secs() as i64)
}

fn parse<T: DeserializeOwned>(xml: &[u8]) -> Option<T> {
    quick_xml::de::from_reader(xml.trim_ascii_start()).ok()
}

/// A store that has work to do says 200 at once, and tells of a failure only in the body.
pub(super) fn read<T: DeserializeOwned>(
    response: Response,
    control: &Control,
) -> Result<T, Failure> {
    let status = response.status;
    let xml = response.bytes(LONGEST_DOCUMENT, control)?;
    if let Some(ErrorDocument { code, .. }) = parse(&xml) {
        return Err(Failure::Refused(Refusal {
            status,
            code: plain_word(code).unwrap_or_default(),
            other_region: None,
        }));
    }
    parse(&xml).ok_or(Failure::Other(RemoteFault::NotAVault.into()))
}

/// Anything else is not fit to be shown.
fn plain_word(word: String) -> Option<String> {
    let is_plain = |it: u8| it.is_ascii_alphanumeric() || b"-._".contains(&it);
    ((1..=64).contains(&word.len()) && word.bytes().all(is_plain)).then_some(word)
}

pub(super) enum Failure {
    Refused(Refusal),
    Other(Skip),
}

impl Failure {
    pub(super) fn is(&self, code: &str) -> bool {
        matches!(self, Self::Refused(refusal) if refusal.code == code)
    }
}

impl From<Skip> for Failure {
    fn from(skip: Skip) -> Self {
        Self::Other(skip)
    }
}

impl From<Failure> for Skip {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused(refusal) => refusal.into(),
            Failure::Other(skip) => skip,
        }
    }
}

pub(super) struct Refusal {
    pub status: u16,
    /// Empty if the store gave none.
    pub code: String,
    /// Where it says that the bucket is, if that is not where it was asked for.
    other_region: Option<String>,
}

impl Refusal {
    pub(super) fn of(response: Response, asked_region: &str, control: &Control) -> Failure {
        let status = response.status;
        let region = response.header("x-amz-bucket-region").map(str::to_owned);
        let document: ErrorDocument = match response.bytes(LONGEST_ERROR, control) {
            Err(Skip::Stopped) => return Skip::Stopped.into(),
            xml => parse(&xml.unwrap_or_default()).unwrap_or_default(),
        };
        let region = region.or(document.region).and_then(plain_word);
        Failure::Refused(Self {
            status,
            code: plain_word(document.code).unwrap_or_default(),
            other_region: region.filter(|region| region != asked_region),
        })
    }

    /// Whether the same request may well succeed a little later.
    pub(super) fn is_passing(&self) -> bool {
        matches!(
            self.code.as_str(),
            "RequestTimeout"
                | "IncompleteBody"
                | "OperationAborted"
                | "InternalError"
                | "ServiceUnavailable"
                | "SlowDown"
        )
    }
}

impl From<Refusal> for Skip {
    fn from(refusal: Refusal) -> Self {
        let Refusal { status, code, .. } = &refusal;
        // S3 itself is never full, so each store has a code of its own for that.
        let is_full = ["Quota", "StorageFull", "InsufficientCapacity"]
            .iter()
            .any(|word| code.contains(word));
        let is_misdirected = matches!(status, 300..=399)
            || code.starts_with("Authorization")
            || code == "IllegalLocationConstraintException";
        if is_misdirected && let Some(region) = refusal.other_region {
            return RemoteFault::OtherRegion(region).into();
        }
        Self::from(match (status, code.as_str()) {
            _ if is_full || *status == 507 => RemoteFault::Full,
            (_, "BadDigest") => return Self::BadCopy,
            (_, "EntityTooLarge") => return Self::DoesNotFit,
            (_, "NoSuchBucket") => RemoteFault::NoBucket,
            (300..=399, _) => RemoteFault::Redirected,
            (401, _)
            | (_, "InvalidAccessKeyId" | "SignatureDoesNotMatch")
            | (_, "ExpiredToken" | "InvalidToken") => RemoteFault::Refused,
            (403, "AccessDenied" | "") => RemoteFault::Forbidden,
            (404, "") => RemoteFault::NotAVault,
            _ => RemoteFault::Answered(format!("{status} {code}").trim_end().into()),
        })
    }
}
