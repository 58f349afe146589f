//! A vault that `twinfold vault serve` keeps on another computer.

use std::path::Path;
use std::sync::Arc;

use ureq::http::Method;

use super::backend::{Backend, Content, Key, Listed, Offer, Section};
use super::http::{Body, Client, Request, Response};
use super::protocol::{self, AFTER, CHECK, FRESH, Page};
use crate::content::Take;
use crate::model::{Control, RemoteFault, Secret, Skip};
use crate::platform::{self, Opened};

const LONGEST_PAGE: usize = 16 << 20;

pub(super) struct ServerBackend {
    url: String,
    token: Secret,
    client: Client,
}

impl ServerBackend {
    pub(super) fn new(url: &str, token: Secret) -> Self {
        Self {
            url: url.to_owned(),
            token,
            client: Client::new(),
        }
    }

    /// What it says that it is.
    pub(super) fn greeting(&self, control: &Control) -> Result<Vec<u8>, Skip> {
        let response = self.ask(Method::GET, "", "", 0, control)?;
        match response.status {
            200 => response.bytes(4096, control),
            401 | 403 => Err(RemoteFault::Refused.into()),
            _ => Err(RemoteFault::NotAVault.into()),
        }
    }

    fn request(&self, method: Method, target: &str) -> Request {
        Request {
            method,
            url: format!("{}/{target}", self.url),
            headers: vec![("authorization", format!("Bearer {}", self.token.expose()))],
            ..Request::default()
        }
    }

    /// `query` is empty or starts with `&`.
    fn ask(
        &self,
        method: Method,
        path: &str,
        query: &str,
        work: u64,
        control: &Control,
    ) -> Result<Response, Skip> {
        let unique = hex::encode(platform::random_bytes::<8>()?);
        let request = Request {
            work,
            ..self.request(method, &format!("{path}?{FRESH}={unique}{query}"))
        };
        self.client.send(&request, control)
    }

    fn upload(&self, key: &Key, body: Body, work: u64, control: &Control) -> Result<(), Skip> {
        let request = Request {
            body,
            work,
            ..self.request(Method::PUT, &key.to_string())
        };
        match self.client.send(&request, control)?.status {
            200 | 201 => Ok(()),
            protocol::WRONG_DIGEST => Err(Skip::BadCopy),
            other => Err(refusal(other)),
        }
    }
}

fn refusal(status: u16) -> Skip {
    Skip::from(match status {
        401 | 403 => RemoteFault::Refused,
        protocol::FULL => RemoteFault::Full,
        other => RemoteFault::Answered(other.to_string()),
    })
}

/// A proxy or a login page may say 200 to anything, but would not name the blob.
fn size_in(response: &Response, key: &Key) -> Result<Option<u64>, Skip> {
    let is_named = || {
        response
            .header("etag")
            .is_some_and(|it| it.contains(key.name()))
    };
    match (response.status, response.length()) {
        (404, _) => Ok(None),
        (200, Some(size)) if key.digest().is_none() || is_named() => Ok(Some(size)),
        (200, _) => Err(RemoteFault::NotAVault.into()),
        (other, _) => Err(refusal(other)),
    }
}

impl Backend for ServerBackend {
    fn size_of(&self, key: &Key, control: &Control) -> Result<Option<u64>, Skip> {
        size_in(
            &self.ask(Method::HEAD, &key.to_string(), "", 0, control)?,
            key,
        )
    }

    fn read(&self, key: &Key, control: &Control, take: &mut Take) -> Result<bool, Skip> {
        let response = self.ask(Method::GET, &key.to_string(), "", 0, control)?;
        match response.status {
            200 => response.stream(control, take).map(|()| true),
            404 => Ok(false),
            other => Err(refusal(other)),
        }
    }

    fn is_sound(
        &self,
        content: &Content,
        _: Option<&Path>,
        control: &Control,
    ) -> Result<bool, Skip> {
        let key = content.key();
        let query = format!("&{CHECK}");
        let response = self.ask(
            Method::HEAD,
            &key.to_string(),
            &query,
            content.size,
            control,
        )?;
        Ok(response.status != protocol::DAMAGED && size_in(&response, &key)? == Some(content.size))
    }

    fn put(&self, offer: &Offer, control: &Control) -> Result<(), Skip> {
        let size = offer.content.size;
        let body = Body::File(Arc::new(Opened::extra(offer.path)?.file), 0..size);
        // It syncs them and reads them back.
        match self.upload(&offer.content.key(), body, 2 * size, control) {
            Err(Skip::BadCopy) if !offer.content.is_in(offer.path, control) => Err(Skip::Changed),
            sent => sent,
        }
    }

    fn put_note(&self, key: &Key, bytes: &[u8], control: &Control) -> Result<(), Skip> {
        self.upload(key, Body::Bytes(bytes.into()), 0, control)
    }

    fn remove(&self, key: &Key, control: &Control) -> Result<(), Skip> {
        let request = self.request(Method::DELETE, &key.to_string());
        match self.client.send(&request, control)?.status {
            204 | 404 => Ok(()),
            other => Err(refusal(other)),
        }
    }

    fn list(&self, section: Section, control: &Control) -> Result<Vec<Listed>, Skip> {
        let path = format!("{}/", section.name());
        let mut listed: Vec<Listed> = Vec::new();
        loop {
            let after = listed.last().map_or("", |last| last.key.name()).to_owned();
            let response =
                self.ask(Method::GET, &path, &format!("&{AFTER}={after}"), 0, control)?;
            if response.status != 200 {
                return Err(refusal(response.status));
            }
            let page: Page = serde_json::from_slice(&response.bytes(LONGEST_PAGE, control)?)
                .map_err(|_| RemoteFault::NotAVault)?;
            for entry in page.entries {
                listed.push(Listed {
                    key: Key::new(section, &entry.name).ok_or(RemoteFault::NotAVault)?,
                    size: entry.size,
                    stored: entry.stored,
                });
            }
            if !page.more {
                return Ok(listed);
            }
            if listed.last().is_none_or(|last| *last.key.name() <= *after) {
                return Err(RemoteFault::NotAVault.into());
            }
        }
    }
}
