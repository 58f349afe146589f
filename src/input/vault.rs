//! A vault's address as people type or paste it.

use std::path::{Path, PathBuf};

use url::Url;

use super::unquoted;
use crate::error::{AddressFault, Result};
use crate::model::{Bucket, VaultAddress};

/// Which S3-compatible store `s3://` stands for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Store {
    /// Amazon's own, if it is empty.
    pub endpoint: String,
    pub region: String,
}

impl Store {
    pub(crate) fn from_environment() -> Self {
        let first_of = |names: [&str; 2]| {
            let mut values = names.into_iter().filter_map(|it| std::env::var(it).ok());
            values.find(|value| !value.is_empty()).unwrap_or_default()
        };
        Self {
            endpoint: first_of(["AWS_ENDPOINT_URL_S3", "AWS_ENDPOINT_URL"]),
            region: first_of(["AWS_REGION", "AWS_DEFAULT_REGION"]),
        }
    }

    /// Its endpoint and its region, checked and with their defaults.
    pub(crate) fn resolved(&self) -> Result<(String, String)> {
        let region = match unquoted(&self.region) {
            "" => "us-east-1",
            named if named.chars().all(is_name_letter) => named,
            other => return Err(AddressFault::BadRegion(other.into()).into()),
        };
        let endpoint = match unquoted(&self.endpoint) {
            "" if region.starts_with("cn-") => format!("https://s3.{region}.amazonaws.com.cn"),
            "" => format!("https://s3.{region}.amazonaws.com"),
            // Providers give their endpoints without it.
            host if !host.contains("://") => web_address(&format!("https://{host}"))?,
            url => web_address(url)?,
        };
        Ok((endpoint, region.to_owned()))
    }
}

/// Whether it names a vault on another machine, rightly or not.
pub(crate) fn is_remote(typed: &str) -> bool {
    scheme_of(typed).is_some_and(|scheme| scheme != "file")
}

pub(crate) fn is_bucket(typed: &str) -> bool {
    scheme_of(typed).is_some_and(|scheme| scheme == "s3")
}

fn scheme_of(typed: &str) -> Option<String> {
    let (scheme, _) = unquoted(typed).split_once("://")?;
    // One letter is a drive.
    let is_scheme = scheme.len() > 1 && scheme.chars().all(|c| c.is_ascii_alphanumeric());
    is_scheme.then(|| scheme.to_ascii_lowercase())
}

/// `folder` reads what is no URL.
pub(crate) fn address(
    typed: &Path,
    store: &Store,
    folder: impl FnOnce(&Path) -> Result<PathBuf>,
) -> Result<VaultAddress> {
    let Some(text) = typed.to_str().filter(|text| is_remote(text)) else {
        return folder(typed).map(VaultAddress::Folder);
    };
    if is_bucket(text) {
        bucket(unquoted(text), store).map(VaultAddress::Bucket)
    } else {
        web_address(unquoted(text)).map(VaultAddress::Server)
    }
}

/// No failure repeats what was typed, as that may hold a password.
fn web_address(typed: &str) -> Result<String> {
    let url = Url::parse(typed).map_err(|why| AddressFault::Malformed(why.to_string()))?;
    if !matches!(url.scheme(), "http" | "https") {
        return Err(AddressFault::UnknownKind(url.scheme().into()).into());
    }
    let has_user = !url.username().is_empty() || url.password().is_some();
    if has_user || url.query().is_some() || url.fragment().is_some() {
        return Err(AddressFault::MayHoldSecret.into());
    }
    Ok(url.as_str().trim_end_matches('/').to_owned())
}

fn bucket(typed: &str, store: &Store) -> Result<Bucket> {
    let rest = &typed["s3://".len()..];
    let (name, prefix) = rest.split_once('/').unwrap_or((rest, ""));
    if name.contains(':') || rest.contains(['@', '?']) {
        return Err(AddressFault::MayHoldSecret.into());
    }
    let parts: Vec<&str> = prefix.split('/').filter(|part| !part.is_empty()).collect();
    let is_odd = |part: &&str| matches!(*part, "." | "..") || part.contains(char::is_control);
    if name.is_empty()
        || !name.chars().all(is_name_letter)
        || parts.iter().chain([&name]).any(is_odd)
    {
        return Err(AddressFault::BadBucket.into());
    }
    let (endpoint, region) = store.resolved()?;
    Ok(Bucket {
        name: name.to_owned(),
        prefix: parts.join("/"),
        endpoint,
        region,
    })
}

fn is_name_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "-._".contains(letter)
}
