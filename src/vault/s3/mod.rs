//! A vault under a prefix in a bucket of any S3-compatible store.

mod answers;
mod parts;
mod store;
mod upload;

use std::collections::HashSet;
use std::path::Path;

use rusty_s3::Method;

use self::answers::{Failure, Listing};
use self::store::{Call, Store};
use super::backend::{self, Backend, Content, Key, Listed, Offer, Section};
use super::http::Response;
use crate::content::Take;
use crate::model::{Bucket, Control, RemoteFault, Secret, Skip};
use crate::platform::{Opened, lanes};
use crate::store::vault_notes;

const MARKER: &str = "twinfold-vault.json";
const LONGEST_MARKER: usize = 4096;

pub(super) struct BucketBackend {
    store: Store,
    /// What the name of each of its objects starts with. It is empty or ends in a slash.
    root: String,
}

impl BucketBackend {
    pub(super) fn new(
        bucket: &Bucket,
        id: &Secret,
        secret: &Secret,
        session: Option<&Secret>,
    ) -> Result<Self, Skip> {
        Ok(Self {
            store: Store::new(bucket, id, secret, session)?,
            root: match bucket.prefix.as_str() {
                "" => String::new(),
                prefix => format!("{prefix}/"),
            },
        })
    }

    /// What marks the prefix as a vault. `None` if there is nothing, and it may not be started.
    pub(super) fn greeting(
        &self,
        may_start: bool,
        control: &Control,
    ) -> Result<Option<Vec<u8>>, Skip> {
        let marker = format!("{}{MARKER}", self.root);
        let greeting = match self.fetch(Method::Get, &marker, control)? {
            Some(response) => response.bytes(LONGEST_MARKER, control)?,
            None if may_start => {
                let greeting = vault_notes::greeting();
                self.write(&marker, &greeting, control)?;
                greeting
            }
            None => return Ok(None),
        };
        // Some stores change odd letters in a name, and then no listing would show the notes.
        if may_start && !self.is_listed(&marker, control)? {
            return Err(RemoteFault::Unlisted.into());
        }
        Ok(Some(greeting))
    }

    fn object(&self, key: &Key) -> String {
        format!("{}{}", self.root, key.parts().join("/"))
    }

    /// `None` for an object that is not the vault's. The store has matched the prefix, and stores differ
    /// in how they spell it back, so it is only counted off.
    fn key_of(&self, object: &str) -> Option<Key> {
        let depth = self.root.matches('/').count();
        let parts: Vec<&str> = object.split('/').skip(depth).collect();
        let key = Key::new(Section::named(parts.first()?)?, parts.last()?)?;
        (key.parts() == parts).then_some(key)
    }

    /// `None` if it is not there.
    fn fetch(
        &self,
        method: Method,
        object: &str,
        control: &Control,
    ) -> Result<Option<Response>, Skip> {
        let refusal = match self.store.send(&Call::new(method, object), control) {
            Ok(response) => return Ok(Some(response)),
            Err(Failure::Refused(refusal)) => refusal,
            Err(Failure::Other(skip)) => return Err(skip),
        };
        let is_missing = match (refusal.status, refusal.code.as_str()) {
            (404, "NoSuchKey") => true,
            // The answer to a HEAD has no body, and so no code.
            (404, "") => method == Method::Head,
            // S3 says this of a missing object to those who may list only a part of the bucket.
            (403, "AccessDenied" | "") => !self.is_listed(object, control)?,
            _ => false,
        };
        if is_missing {
            Ok(None)
        } else {
            Err(refusal.into())
        }
    }

    fn is_listed(&self, object: &str, control: &Control) -> Result<bool, Skip> {
        let page = self.page(object, None, control)?;
        Ok(page.is_truncated || !page.objects.is_empty())
    }

    fn page(&self, prefix: &str, token: Option<&str>, control: &Control) -> Result<Listing, Skip> {
        let mut call = Call::new(Method::Get, "")
            .with("list-type", "2")
            .with("encoding-type", "url")
            .with("prefix", prefix);
        if let Some(token) = token {
            call = call.with("continuation-token", token);
        }
        Ok(self.store.document(&call, control)?)
    }

    /// For a note or the marker.
    fn write(&self, object: &str, bytes: &[u8], control: &Control) -> Result<(), Skip> {
        if upload::whole(&self.store, object, bytes.into(), control)? {
            return Ok(());
        }
        let found = self.fetch(Method::Get, object, control)?;
        match found.map(|response| response.bytes(bytes.len(), control)) {
            Some(Ok(found)) if found == bytes => Ok(()),
            Some(Err(skip)) if skip != RemoteFault::NotAVault.into() => Err(skip),
            _ => Err(RemoteFault::NotKept.into()),
        }
    }

    /// True if the store's ETag proves that it has the content.
    fn send_blob(&self, offer: &Offer, control: &Control) -> Result<bool, Skip> {
        let content = &offer.content;
        let object = self.object(&content.key());
        let file = Opened::extra(offer.path)?.file;
        if parts::is_small(content) {
            let bytes = parts::read_whole(&file, content, control)?;
            return upload::whole(&self.store, &object, bytes, control);
        }
        // A part is read once for its MD5, and again to be sent.
        match upload::in_parts(&self.store, &object, file, content, control) {
            Err(Skip::BadCopy) if !content.is_in(offer.path, control) => Err(Skip::Changed),
            sent => sent,
        }
    }

    fn reads_back(&self, content: &Content, control: &Control) -> Result<bool, Skip> {
        backend::read_checking(self, content, control, &mut |_| Ok(()))
    }
}

/// Such an object cannot be read until its owner has ordered it back, which takes hours.
fn is_archived(head: &Response) -> bool {
    let class = head.header("x-amz-storage-class");
    matches!(class, Some("GLACIER" | "DEEP_ARCHIVE"))
        || head.header("x-amz-archive-status").is_some()
}

impl Backend for BucketBackend {
    fn size_of(&self, key: &Key, control: &Control) -> Result<Option<u64>, Skip> {
        let Some(head) = self.fetch(Method::Head, &self.object(key), control)? else {
            return Ok(None);
        };
        Ok(Some(head.length().ok_or(RemoteFault::NotAVault)?))
    }

    fn read(&self, key: &Key, control: &Control, take: &mut Take) -> Result<bool, Skip> {
        match self.fetch(Method::Get, &self.object(key), control)? {
            Some(response) => response.stream(control, take).map(|()| true),
            None => Ok(false),
        }
    }

    fn is_sound(
        &self,
        content: &Content,
        twin: Option<&Path>,
        control: &Control,
    ) -> Result<bool, Skip> {
        let Some(twin) = twin else {
            return self.reads_back(content, control);
        };
        let Some(head) = self.fetch(Method::Head, &self.object(&content.key()), control)? else {
            return Ok(false);
        };
        if is_archived(&head) || head.length().is_some_and(|it| it != content.size) {
            return Ok(false);
        }
        if let Some(etag) = head.header("etag")
            && parts::etag_of(twin, content, control).is_ok_and(|it| it.matches(etag))
        {
            return Ok(true);
        }
        self.reads_back(content, control)
    }

    fn put(&self, offer: &Offer, control: &Control) -> Result<(), Skip> {
        if self.send_blob(offer, control)? || self.reads_back(&offer.content, control)? {
            return Ok(());
        }
        // It stays, as the reading may be what failed, and another computer may need it.
        match self.size_of(&offer.content.key(), control)? {
            Some(_) => Err(Skip::BadCopy),
            None => Err(RemoteFault::NotKept.into()),
        }
    }

    /// Those whose parts go side by side take turns, so that a slow line is not shared among dozens.
    fn put_all(&self, offers: &[&Offer], control: &Control) -> Vec<Result<(), Skip>> {
        let beside_others = lanes::each_waiting(offers, |offer| {
            (upload::parts_at_once(&offer.content) == 1).then(|| self.put(offer, control))
        });
        let all = offers.iter().zip(beside_others);
        all.map(|(offer, sent)| sent.unwrap_or_else(|| self.put(offer, control)))
            .collect()
    }

    fn put_note(&self, key: &Key, bytes: &[u8], control: &Control) -> Result<(), Skip> {
        self.write(&self.object(key), bytes, control)
    }

    fn remove(&self, key: &Key, control: &Control) -> Result<(), Skip> {
        let object = self.object(key);
        match self
            .store
            .send(&Call::new(Method::Delete, &object), control)
        {
            Err(failure) if !failure.is("NoSuchKey") => Err(failure.into()),
            _ => Ok(()),
        }
    }

    fn list(&self, section: Section, control: &Control) -> Result<Vec<Listed>, Skip> {
        let prefix = format!("{}{}/", self.root, section.name());
        let mut listed = Vec::new();
        let mut token = None;
        let mut used_tokens = HashSet::new();
        loop {
            let page = self.page(&prefix, token.as_deref(), control)?;
            for object in &page.objects {
                if let Some(key) = self.key_of(&page.name_of(object))
                    && key.section() == section
                {
                    listed.push(Listed {
                        key,
                        size: object.size,
                        stored: answers::seconds_in(&object.last_modified)
                            .ok_or(RemoteFault::NotAVault)?,
                    });
                }
            }
            if !page.is_truncated {
                return Ok(listed);
            }
            // A part of a listing must not pass for all of it.
            token = page.next_continuation_token;
            if !token.clone().is_some_and(|it| used_tokens.insert(it)) {
                return Err(RemoteFault::NotAVault.into());
            }
        }
    }

    fn clear_leftovers(&self, control: &Control) -> Result<(), Skip> {
        let own_object = |listed: &str| Some(self.object(&self.key_of(listed)?));
        upload::abort_stale(&self.store, &self.root, own_object, control)
    }
}
