//! What each request means, once it has shown the token.

use ureq_proto::http::Method;

use super::answer::{Answer, JSON, Payload};
use super::connection::{Body, Request};
use super::served::{Outcome, Served};
use super::{blobs, uploads};
use crate::store::vault_notes;
use crate::vault::backend::{Backend, Content, Key, Section};
use crate::vault::protocol::{self, AFTER, CHECK, FOLDER_NOTE, FRESH};

pub(super) fn answer(vault: &Served, request: &Request, body: &mut Body) -> Answer {
    route(vault, request, body).unwrap_or_else(Answer::empty)
}

fn route(vault: &Served, request: &Request, body: &mut Body) -> Outcome<Answer> {
    let only_reads = matches!(*request.method(), Method::GET | Method::HEAD);
    let read_only = |read: &dyn Fn() -> Outcome<Vec<u8>>| {
        if only_reads {
            read().map(Answer::json)
        } else {
            Ok(Answer::empty(405).with("Allow", "GET, HEAD"))
        }
    };
    // An address that no object can have. To say 404 to a PUT would hide the mistake.
    let unknown: u16 = if request.method() == Method::PUT {
        400
    } else {
        404
    };
    let path = request.uri().path().strip_prefix('/').ok_or(unknown)?;
    if path.is_empty() {
        return read_only(&|| vault.check_presence().map(|()| vault_notes::greeting()));
    }
    let (section, name) = path.split_once('/').ok_or(unknown)?;
    let section = Section::named(section).ok_or(unknown)?;
    if name.is_empty() {
        return read_only(&|| {
            let page = vault.page(section, parameter(request, AFTER).unwrap_or_default())?;
            Ok(serde_json::to_vec(&page).expect("a page is plain data"))
        });
    }
    if section == Section::Deposits && name == FOLDER_NOTE {
        return read_only(&|| vault.folder_note()?.ok_or(404));
    }
    let key = Key::new(section, name).ok_or(unknown)?;
    match *request.method() {
        Method::GET | Method::HEAD => read(vault, &key, request),
        Method::PUT => uploads::store(vault, &key, body).map(Answer::empty),
        Method::DELETE => {
            vault.look(&key)?.ok_or(404_u16)?;
            vault.failing(vault.backend.remove(&key, &vault.control))?;
            vault.check_presence().map(|()| Answer::empty(204))
        }
        _ => Ok(Answer::empty(405).with("Allow", "GET, HEAD, PUT, DELETE")),
    }
}

/// The names and values of the protocol need no decoding.
fn parameter<'a>(request: &'a Request, wanted: &str) -> Option<&'a str> {
    request.uri().query()?.split('&').find_map(|pair| {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        (name == wanted).then_some(value)
    })
}

fn read(vault: &Served, key: &Key, request: &Request) -> Outcome<Answer> {
    let (file, stat) = vault.look(key)?.ok_or(404_u16)?;
    let (Section::Blobs(algorithm), Some(digest)) = (key.section(), key.digest()) else {
        return Ok(Answer::new(200, Payload::File(file, stat.size)).with("Content-Type", JSON));
    };
    let content = Content {
        algorithm,
        digest,
        size: stat.size,
    };
    let is_checked = parameter(request, CHECK).is_some();
    if is_checked && !vault.is_sound(&content)? {
        // It may rather have gone meanwhile.
        return Err(vault.look(key)?.map_or(404, |_| protocol::DAMAGED));
    }
    let may_be_kept = !is_checked && parameter(request, FRESH).is_none();
    vault.failing(blobs::answer(
        request,
        &content,
        file,
        stat.modified,
        may_be_kept,
    ))
}
