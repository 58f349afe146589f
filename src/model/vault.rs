//! Where a vault is, and what lets Twinfold in.

use std::fmt;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VaultAddress {
    Folder(PathBuf),
    /// The URL of `twinfold vault serve`, with no slash at its end.
    Server(String),
    Bucket(Bucket),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bucket {
    pub name: String,
    /// With no slash at either end. It may be empty.
    pub prefix: String,
    /// The store's URL is part of the address, so that a later command asks no other store.
    pub endpoint: String,
    pub region: String,
}

impl From<PathBuf> for VaultAddress {
    fn from(folder: PathBuf) -> Self {
        Self::Folder(folder)
    }
}

impl VaultAddress {
    pub fn folder(&self) -> Option<&Path> {
        match self {
            Self::Folder(folder) => Some(folder),
            Self::Server(_) | Self::Bucket(_) => None,
        }
    }

    pub(crate) fn is_remote(&self) -> bool {
        self.folder().is_none()
    }

    /// As the user would type it. It stands wherever a folder's path would.
    pub(crate) fn shown(&self) -> PathBuf {
        match self {
            Self::Folder(folder) => folder.clone(),
            Self::Server(url) => url.into(),
            Self::Bucket(Bucket { name, prefix, .. }) => {
                format!("s3://{name}/{prefix}").trim_end_matches('/').into()
            }
        }
    }
}

/// A token or a key. It has no `Display`, and its `Debug` shows nothing.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Secret(String);

impl Secret {
    /// What was pasted or saved round it is no part of it. `None` if that leaves nothing.
    pub fn new(text: &str) -> Option<Self> {
        let bare = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\"'".contains(c));
        (!bare.is_empty()).then(|| Self(bare.to_owned()))
    }

    pub(crate) fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VaultKeys {
    Token(Secret),
    S3 {
        id: Secret,
        secret: Secret,
        session: Option<Secret>,
    },
}

/// Why a vault on another machine could not be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RemoteFault {
    NoToken,
    NoKeys,
    /// No connection could be made, or it broke.
    Away,
    TooSlow,
    /// It asked for patience again and again.
    Busy,
    /// It does not accept the token or the keys.
    Refused,
    Full,
    /// What answers there is something else.
    NotAVault,
    NoBucket,
    /// The keys are good, but lack a right.
    Forbidden,
    Redirected,
    /// The store does not list an object that it has.
    Unlisted,
    /// The bucket is in this one.
    OtherRegion(String),
    /// Another computer is dropping this very content.
    BeingPruned,
    /// It said that it had stored the content, and has not.
    NotKept,
    /// Its certificate or its encryption, in the library's words.
    Untrusted(String),
    /// An HTTP status, with the store's own code if it gave one.
    Answered(String),
}
