//! Sending an object, whole or in parts, and clearing away parts that will never make one.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::sync::{Arc, Mutex, OnceLock, mpsc};
use std::time::Duration;

use rusty_s3::Method;

use super::answers::{self, Completed, Upload, Uploads};
use super::parts::{Cutter, Etag, Part, md5_of};
use super::store::{Call, Store};
use crate::model::{Control, RemoteFault, Skip};
use crate::platform::lanes;
use crate::vault::backend::Content;
use crate::vault::http::Body;

/// Stop waits for this.
const TIME_TO_ABORT: Duration = Duration::from_secs(2);
/// An upload that is older was left by a kill.
const STALE_SECONDS: i64 = 7 * 24 * 60 * 60;

pub(super) fn parts_at_once(content: &Content) -> usize {
    if content.size > 32 << 20 { 4 } else { 1 }
}

/// True if the store's ETag proves that it has these bytes.
pub(super) fn whole(
    store: &Store,
    object: &str,
    bytes: Arc<[u8]>,
    control: &Control,
) -> Result<bool, Skip> {
    let md5 = md5_of(&bytes);
    let size = bytes.len() as u64;
    let call = Call::new(Method::Put, object).sending(Body::Bytes(bytes), md5, size);
    let response = store.send(&call, control)?;
    let given = response.header("etag").unwrap_or_default();
    Ok(Etag::of_whole(md5).matches(given))
}

/// Like `whole`. The object comes to be only if the file had the content.
pub(super) fn in_parts(
    store: &Store,
    object: &str,
    file: File,
    content: &Content,
    control: &Control,
) -> Result<bool, Skip> {
    let file = Arc::new(file);
    let cutter = Cutter::new(&file, content)?;
    let start = Call::new(Method::Post, object).with("uploads", "");
    let started: Upload = store.document(&start, control)?;
    let upload = Unfinished {
        store,
        object,
        id: &started.upload_id,
    };
    let sent = upload.send_parts(cutter, &file, parts_at_once(content), control);
    sent.and_then(|(etags, expected)| upload.complete(&etags, &expected, content.size, control))
        .inspect_err(|_| upload.abort_quickly())
}

struct Unfinished<'a> {
    store: &'a Store,
    object: &'a str,
    id: &'a str,
}

impl Unfinished<'_> {
    fn call(&self, method: Method) -> Call<'_> {
        Call::new(method, self.object).with("uploadId", self.id)
    }

    /// Gives the store's ETag for each part, and the one that the object should get.
    fn send_parts(
        &self,
        cutter: Cutter,
        file: &Arc<File>,
        at_once: usize,
        control: &Control,
    ) -> Result<(Vec<String>, Etag), Skip> {
        let cutter = Mutex::new(cutter);
        let etags = Mutex::new(BTreeMap::new());
        let failure = OnceLock::new();
        let send_while_all_is_well = || -> Result<(), Skip> {
            while failure.get().is_none() {
                let Some(part) = cutter.lock().unwrap().cut(control)? else {
                    break;
                };
                let etag = self.send_part(&part, file, control)?;
                etags.lock().unwrap().insert(part.number, etag);
            }
            Ok(())
        };
        lanes::each_waiting(&vec![(); at_once], |()| {
            if let Err(skip) = send_while_all_is_well() {
                failure.get_or_init(|| skip);
            }
        });
        if let Some(skip) = failure.into_inner() {
            return Err(skip);
        }
        let expected = cutter.into_inner().unwrap().finish()?;
        let etags = etags.into_inner().unwrap().into_values().collect();
        Ok((etags, expected))
    }

    fn send_part(&self, part: &Part, file: &Arc<File>, control: &Control) -> Result<String, Skip> {
        let number = part.number.to_string();
        let body = Body::File(file.clone(), part.range.clone());
        let call = self.call(Method::Put).with("partNumber", &number);
        let call = call.sending(body, part.md5, part.range.end - part.range.start);
        let response = self.store.send(&call, control)?;
        Ok(response.header("etag").ok_or(RemoteFault::NotKept)?.into())
    }

    fn complete(
        &self,
        etags: &[String],
        expected: &Etag,
        size: u64,
        control: &Control,
    ) -> Result<bool, Skip> {
        let bucket = self.store.bucket();
        let etags = etags.iter().map(String::as_str);
        let xml = bucket
            .complete_multipart_upload(None, self.object, self.id, etags)
            .body();
        let body = Body::Bytes(xml.as_bytes().into());
        let call = self
            .call(Method::Post)
            .sending(body, md5_of(xml.as_bytes()), size);
        match self.store.document::<Completed>(&call, control) {
            Ok(completed) => Ok(expected.matches(&completed.etag)),
            // An earlier try may have completed it, and its answer been lost.
            Err(failure) if failure.is("NoSuchUpload") => Ok(false),
            Err(failure) => Err(failure.into()),
        }
    }

    fn abort(&self, store: &Store, control: &Control) -> Result<(), Skip> {
        match store.send(&self.call(Method::Delete), control) {
            Err(failure) if !failure.is("NoSuchUpload") => Err(failure.into()),
            _ => Ok(()),
        }
    }

    /// It is tried also after Stop, as parts that stay are paid for.
    fn abort_quickly(&self) {
        let control = Control::default();
        let (done, ended) = mpsc::channel();
        let abort = || {
            if let Err(skip) = self.abort(&self.store.afresh(), &control) {
                log::warn!("could not abort an upload: {skip:?}");
            }
            done.send(()).expect("the other end outlives this");
        };
        lanes::beside(abort, || {
            if ended.recv_timeout(TIME_TO_ABORT).is_err() {
                control.stop();
            }
        });
    }
}

/// `own_object` gives the name of a listed object if it is the vault's. An upload whose age the store
/// does not tell may be another computer's, at work, and stays.
pub(super) fn abort_stale(
    store: &Store,
    root: &str,
    own_object: impl Fn(&str) -> Option<String>,
    control: &Control,
) -> Result<(), Skip> {
    let store = &store.afresh();
    let mut after: Option<(String, String)> = None;
    let mut used_markers = HashSet::new();
    loop {
        let mut call = Call::new(Method::Get, "")
            .with("uploads", "")
            .with("prefix", root);
        if let Some((key, id)) = &after {
            call = call.with("key-marker", key).with("upload-id-marker", id);
        }
        let page: Uploads = store.document(&call, control)?;
        for upload in &page.uploads {
            if let Some(object) = &own_object(&upload.key)
                && let Some(started) = answers::seconds_in(&upload.initiated)
                && store.now() - started > STALE_SECONDS
            {
                let id = &upload.upload_id;
                Unfinished { store, object, id }.abort(store, control)?;
            }
        }
        let markers = (page.next_key_marker, page.next_upload_id_marker);
        if !page.is_truncated || !used_markers.insert(markers.clone()) {
            return Ok(());
        }
        after = Some(markers);
    }
}
