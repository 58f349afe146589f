//! What the computers that share a vault tell each other: which contents each needs, and which one is
//! about to drop. A note is written once and never changed, so none has to be locked.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::deposits::Deposit;
use super::stored_path::JsonPath;
use super::{json, wire};
use crate::error::{Error, FileFormat, Flaw, Result};
use crate::model::{Digest, Time};

/// Of the notes, of a bucket's layout and of the server's protocol alike.
const VERSION: u64 = 1;
const FORMAT_NAME: &str = "twinfold-vault";

#[derive(Serialize, Deserialize)]
struct Greeting {
    version: u64,
    format: String,
}

#[derive(Serialize, Deserialize)]
struct DepositsNote {
    version: u64,
    deposits: Vec<StoredDeposit>,
}

#[derive(Serialize, Deserialize)]
struct StoredDeposit {
    algorithm: String,
    #[serde(with = "hex")]
    digest: [u8; 32],
    size: u64,
    deposited: i64,
    #[serde(flatten)]
    origin: JsonPath,
}

#[derive(Serialize, Deserialize)]
struct PruningNote {
    version: u64,
    written: i64,
    dropping: Vec<StoredDigest>,
}

#[derive(Serialize, Deserialize)]
struct StoredDigest(#[serde(with = "hex")] [u8; 32]);

fn encode(note: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(note).expect("a note is plain data")
}

/// What marks a server or a prefix in a bucket as a vault.
pub(crate) fn greeting() -> Vec<u8> {
    encode(&Greeting {
        version: VERSION,
        format: FORMAT_NAME.into(),
    })
}

/// Fails only for that of a newer release. In these functions `place` is for the failure to name.
pub(crate) fn is_greeting(bytes: &[u8], place: &Path) -> Result<bool> {
    match serde_json::from_slice::<Greeting>(bytes) {
        Ok(greeting) if greeting.format == FORMAT_NAME => {
            Error::check_version(place, greeting.version, VERSION).map(|()| true)
        }
        _ => Ok(false),
    }
}

pub(crate) fn encode_deposits(deposits: &[Deposit]) -> Vec<u8> {
    let stored = |deposit: &Deposit| StoredDeposit {
        algorithm: wire::algorithm_name(deposit.algorithm).into(),
        digest: deposit.digest.0,
        size: deposit.size,
        deposited: deposit.deposited,
        origin: JsonPath::new(&deposit.path),
    };
    encode(&DepositsNote {
        version: VERSION,
        deposits: deposits.iter().map(stored).collect(),
    })
}

pub(crate) fn decode_deposits(bytes: &[u8], place: &Path) -> Result<Vec<Deposit>> {
    let note: DepositsNote = json::read(bytes, place, FileFormat::Vault, VERSION)?;
    let live = |stored: StoredDeposit| {
        let Some(algorithm) = wire::algorithm_named(&stored.algorithm) else {
            let flaw = Flaw::Unrecognised(stored.algorithm);
            return Err(Error::malformed(place, FileFormat::Vault, flaw));
        };
        Ok(Deposit {
            algorithm,
            digest: Digest(stored.digest),
            path: stored.origin.to_path(),
            size: stored.size,
            deposited: stored.deposited,
        })
    };
    note.deposits.into_iter().map(live).collect()
}

pub(crate) fn encode_pruning(dropping: &[Digest]) -> Vec<u8> {
    encode(&PruningNote {
        version: VERSION,
        written: Time::now().seconds,
        dropping: dropping.iter().map(|it| StoredDigest(it.0)).collect(),
    })
}

/// When it was written, and the contents that it names.
pub(crate) fn decode_pruning(bytes: &[u8], place: &Path) -> Result<(i64, Vec<Digest>)> {
    let note: PruningNote = json::read(bytes, place, FileFormat::Vault, VERSION)?;
    let dropping = note.dropping.into_iter().map(|it| Digest(it.0));
    Ok((note.written, dropping.collect()))
}
