//! What a request is answered with.

use std::fmt::{Display, Write};
use std::fs::File;
use std::time::SystemTime;

use httpdate::HttpDate;
use ureq_proto::http::StatusCode;

pub(super) const JSON: &str = "application/json";

pub(super) enum Payload {
    Bytes(Vec<u8>),
    /// So many bytes, from where the file stands.
    File(File, u64),
}

pub(super) struct Answer {
    status: u16,
    /// Whole lines. No value in them comes from a request.
    fields: String,
    may_be_kept: bool,
    pub payload: Payload,
}

impl Answer {
    pub(super) fn new(status: u16, payload: Payload) -> Self {
        Self {
            status,
            fields: String::with_capacity(512),
            may_be_kept: false,
            payload,
        }
    }

    pub(super) fn empty(status: u16) -> Self {
        Self::new(status, Payload::Bytes(Vec::new()))
    }

    pub(super) fn json(bytes: Vec<u8>) -> Self {
        Self::new(200, Payload::Bytes(bytes)).with("Content-Type", JSON)
    }

    pub(super) fn with(mut self, name: &str, value: impl Display) -> Self {
        write!(self.fields, "{name}: {value}\r\n").expect("a string takes any text");
        self
    }

    /// Whether a cache may keep it for good. Otherwise none may keep it at all.
    pub(super) fn kept_if(mut self, may_be_kept: bool) -> Self {
        self.may_be_kept = may_be_kept;
        self
    }

    /// Everything that comes before the payload.
    pub(super) fn head(&self, goes_on: bool) -> String {
        let Self { status, fields, .. } = self;
        let code = StatusCode::from_u16(*status).ok();
        let reason = code.and_then(|it| it.canonical_reason()).unwrap_or("");
        let date = HttpDate::from(SystemTime::now());
        let caching = if self.may_be_kept {
            "private, max-age=31536000, immutable"
        } else {
            "no-store"
        };
        let length = match &self.payload {
            _ if matches!(status, 204 | 304) => String::new(),
            Payload::Bytes(bytes) => format!("Content-Length: {}\r\n", bytes.len()),
            Payload::File(_, length) => format!("Content-Length: {length}\r\n"),
        };
        let closing = if goes_on { "" } else { "Connection: close\r\n" };
        format!(
            "HTTP/1.1 {status} {reason}\r\nDate: {date}\r\nCache-Control: {caching}\r\n\
             {fields}{length}{closing}\r\n"
        )
    }
}
