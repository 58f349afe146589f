//! Signed requests to one bucket, repeated where S3's documentation says that they should be.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use base64::prelude::{BASE64_STANDARD, Engine};
use jiff::Timestamp;
use rusty_s3::{Credentials, Method, UrlStyle};
use serde::de::DeserializeOwned;
use url::Url;

use super::answers::{self, Failure, Refusal};
use super::parts::Md5Sum;
use crate::model::{Bucket, Control, RemoteFault, Secret, Skip, Time};
use crate::vault::http::{self, Body, Client, Request, Response};

const SIGNATURE_SECONDS: u64 = 15 * 60;
/// A refused signature whose time is further than this from the store's may have failed for that alone.
const CLOCK_SECONDS: u64 = 60;
const TRIES: u32 = 5;

pub(super) struct Call<'a> {
    method: Method,
    /// Empty for the bucket itself.
    object: &'a str,
    /// In order, as the signature needs it.
    query: Vec<(&'a str, &'a str)>,
    body: Body,
    md5: Option<Md5Sum>,
    work: u64,
}

impl<'a> Call<'a> {
    pub(super) fn new(method: Method, object: &'a str) -> Self {
        Self {
            method,
            object,
            query: Vec::new(),
            body: Body::None,
            md5: None,
            work: 0,
        }
    }

    pub(super) fn with(mut self, name: &'a str, value: &'a str) -> Self {
        self.query.push((name, value));
        self.query.sort_unstable();
        self
    }

    /// The store refuses a body that does not have this MD5. `work` is how many bytes it has to store.
    pub(super) fn sending(self, body: Body, md5: Md5Sum, work: u64) -> Self {
        Self {
            body,
            md5: Some(md5),
            work,
            ..self
        }
    }
}

pub(super) struct Store {
    bucket: rusty_s3::Bucket,
    keys: Credentials,
    client: Client,
    /// By how many seconds its clock is ahead of this computer's, once that has mattered.
    lead: AtomicI64,
}

impl Store {
    pub(super) fn new(
        bucket: &Bucket,
        id: &Secret,
        secret: &Secret,
        session: Option<&Secret>,
    ) -> Result<Self, Skip> {
        let endpoint = Url::parse(&bucket.endpoint).map_err(|_| RemoteFault::NotAVault)?;
        let style = style_for(&endpoint, &bucket.name);
        let (id, secret) = (id.expose(), secret.expose());
        Ok(Self {
            bucket: rusty_s3::Bucket::new(
                endpoint,
                style,
                bucket.name.clone(),
                bucket.region.clone(),
            )
            .map_err(|_| RemoteFault::NotAVault)?,
            keys: match session {
                Some(session) => Credentials::new_with_token(id, secret, session.expose()),
                None => Credentials::new(id, secret),
            },
            client: Client::new(),
            lead: AtomicI64::new(0),
        })
    }

    /// For tidying up, which is worth a try after the work has given up on the store, and whose own
    /// failure must not end the work.
    pub(super) fn afresh(&self) -> Self {
        Self {
            bucket: self.bucket.clone(),
            keys: self.keys.clone(),
            client: Client::new(),
            lead: AtomicI64::new(self.lead.load(Relaxed)),
        }
    }

    pub(super) fn bucket(&self) -> &rusty_s3::Bucket {
        &self.bucket
    }

    /// By its clock.
    pub(super) fn now(&self) -> i64 {
        Time::now().seconds + self.lead.load(Relaxed)
    }

    pub(super) fn send(&self, call: &Call, control: &Control) -> Result<Response, Failure> {
        self.ask(call, control, Ok)
    }

    /// For a call that is answered in XML.
    pub(super) fn document<T: DeserializeOwned>(
        &self,
        call: &Call,
        control: &Control,
    ) -> Result<T, Failure> {
        self.ask(call, control, |response| answers::read(response, control))
    }

    /// The client repeats what a status asks it to. This repeats what only the body or the date shows.
    fn ask<T>(
        &self,
        call: &Call,
        control: &Control,
        read: impl Fn(Response) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        for tries in 1..=TRIES {
            let signed = self.now();
            let response = self.client.send(&self.sign(call, signed), control)?;
            let date = response.header("date").and_then(answers::seconds_in_date);
            let answer = match response.status {
                200..=299 => read(response),
                _ => Err(Refusal::of(response, self.bucket.region(), control)),
            };
            let Err(Failure::Refused(refusal)) = &answer else {
                return answer;
            };
            if refusal.is_passing() {
                http::pause(http::backoff(tries), control)?;
            } else if let Some(date) = date
                && matches!(refusal.status, 400 | 403)
                && date.abs_diff(signed) > CLOCK_SECONDS
                && tries < TRIES
            {
                self.lead.store(date - Time::now().seconds, Relaxed);
            } else {
                return answer;
            }
        }
        Err(Skip::from(RemoteFault::Busy).into())
    }

    fn sign(&self, call: &Call, seconds: i64) -> Request {
        let md5 = call.md5.map(|md5| BASE64_STANDARD.encode(md5));
        let mut headers = Vec::from_iter(md5.map(|md5| ("content-md5", md5)));
        let url = rusty_s3::signing::sign(
            &Timestamp::from_second(seconds).unwrap_or_default(),
            call.method,
            self.bucket.object_url(call.object),
            self.keys.key(),
            self.keys.secret(),
            self.keys.token(),
            self.bucket.region(),
            SIGNATURE_SECONDS,
            call.query.iter().copied(),
            headers.iter().map(|(name, value)| (*name, value.as_str())),
        );
        if matches!(call.method, Method::Get | Method::Head) {
            headers.push(("cache-control", "no-cache".into()));
        }
        Request {
            method: call.method.to_str().parse().expect("it is a method"),
            url: url.into(),
            headers,
            body: call.body.clone(),
            work: call.work,
        }
    }
}

/// Amazon wants the bucket in the host's name, where its certificate covers that. Other stores may have
/// no such names.
fn style_for(endpoint: &Url, bucket: &str) -> UrlStyle {
    let host = endpoint.domain().unwrap_or_default();
    let is_amazons = (host.starts_with("s3.") || host.starts_with("s3-"))
        && (host.ends_with(".amazonaws.com") || host.ends_with(".amazonaws.com.cn"));
    let is_plain = |it: u8| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'-');
    let is_label = (3..=63).contains(&bucket.len())
        && bucket.bytes().all(is_plain)
        && bucket.trim_matches('-') == bucket;
    if is_amazons && is_label {
        UrlStyle::VirtualHost
    } else {
        UrlStyle::Path
    }
}
