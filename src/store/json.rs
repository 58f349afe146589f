//! A versioned JSON file, which a person may have opened and saved again.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::{At, Error, FileFormat, Flaw, Result};
use crate::platform::{self, Home};

pub(crate) fn read<T: DeserializeOwned>(
    from: impl Read,
    path: &Path,
    format: FileFormat,
    known_version: u64,
) -> Result<T> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let mut bytes = Vec::new();
    encoding_rs_io::DecodeReaderBytes::new(from)
        .read_to_end(&mut bytes)
        .at(path)?;
    let malformed = |flaw| Error::malformed(path, format, flaw);
    // Serde would read a list as the fields in their order.
    match bytes.trim_ascii_start().first() {
        Some(b'{') => {}
        Some(_) => return Err(malformed(Flaw::NoJsonObject)),
        None => return Err(malformed(Flaw::Empty)),
    }
    let unparsed = |error: serde_json::Error| malformed(Flaw::Syntax(error.to_string()));
    let header: Header = serde_json::from_slice(&bytes).map_err(unparsed)?;
    Error::check_version(path, header.version, known_version)?;
    serde_json::from_slice(&bytes).map_err(unparsed)
}

/// `None` if there is no such file.
pub(super) fn read_if_there<T: DeserializeOwned>(
    path: &Path,
    format: FileFormat,
    known_version: u64,
) -> Result<Option<T>> {
    match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        file => read(file.at(path)?, path, format, known_version).map(Some),
    }
}

pub(super) fn write_private(path: &Path, document: &impl Serialize) -> Result<()> {
    Home::make_room_for(path)?;
    platform::write_private_file(path, |out| Ok(serde_json::to_writer_pretty(out, document)?))
        .at(path)
}
