//! What every request must carry.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytes;
use ureq_proto::http::header::AUTHORIZATION;

use super::connection::Request;
use crate::error::{At, Result, ServeFault};
use crate::model::Secret;
use crate::platform::{self, Home};
use crate::vault::opening::{TOKEN_VARIABLE, variable};

const LONGEST: usize = 1000;

/// Only its hash. Two of those are compared in constant time, which hides the length too.
pub(super) struct Token(blake3::Hash);

impl Token {
    /// `None` for one that no header could carry.
    fn new(secret: &Secret) -> Option<Self> {
        let bytes = secret.expose().as_bytes();
        let is_plain = bytes.iter().all(|it| (b' '..=b'~').contains(it));
        (is_plain && bytes.len() <= LONGEST).then(|| Self(blake3::hash(bytes)))
    }

    pub(super) fn admits(&self, request: &Request) -> bool {
        let field = request.headers().get(AUTHORIZATION);
        let words = field.and_then(|it| it.to_str().ok()?.split_once(' '));
        words.is_some_and(|(scheme, shown)| {
            scheme.eq_ignore_ascii_case("Bearer") && blake3::hash(shown.trim().as_bytes()) == self.0
        })
    }
}

/// With its file, unless it is the environment's.
pub(super) fn find_or_make(file: Option<&Path>, home: &Home) -> Result<(Token, Option<PathBuf>)> {
    let file = match file {
        Some(file) => file.to_owned(),
        None if std::env::var_os(TOKEN_VARIABLE).is_some() => {
            let token = variable(TOKEN_VARIABLE).as_ref().and_then(Token::new);
            let fault = ServeFault::BadTokenVariable { longest: LONGEST };
            return Ok((token.ok_or(fault)?, None));
        }
        None => {
            let own = home.data.join("vault-token");
            Home::make_room_for(&own)?;
            own
        }
    };
    if !file.is_symlink() && !file.try_exists().at(&file)? {
        let token = hex::encode(platform::random_bytes::<24>().at(&file)?);
        platform::write_private_file(&file, |out| writeln!(out, "{token}")).at(&file)?;
    }
    match read(&file).at(&file)?.as_ref().and_then(Token::new) {
        Some(token) => Ok((token, Some(file))),
        None => {
            let longest = LONGEST;
            Err(ServeFault::BadTokenFile { file, longest }.into())
        }
    }
}

/// Windows may have saved it as UTF-16.
fn read(file: &Path) -> io::Result<Option<Secret>> {
    let mut bytes = Vec::new();
    let start = File::open(file)?.take(8 * LONGEST as u64);
    DecodeReaderBytes::new(start).read_to_end(&mut bytes)?;
    Ok(Secret::new(&String::from_utf8_lossy(&bytes)))
}
