//! Fetching a content from a vault on another machine, when no file within reach has it.

use std::sync::OnceLock;

use crate::apply::context::Context;
use crate::apply::temporary::Temporary;
use crate::content::Take;
use crate::locate::{self, RemoteVault};
use crate::model::{Attributes, Skip, VaultAddress};
use crate::platform::Home;
use crate::store::journal::{Journal, Record};
use crate::vault::{Content, Vault};

pub(super) struct RemoteVaults<'a> {
    home: &'a Home,
    /// The one that the user named, and the run's own. Only their failures are told of.
    expected: Vec<&'a VaultAddress>,
    /// Those, and then the others that runs have used.
    all: OnceLock<Vec<RemoteVault>>,
}

impl<'a> RemoteVaults<'a> {
    pub(super) fn new(
        context: &Context<'a>,
        named: Option<&'a VaultAddress>,
        home: &'a Home,
    ) -> Self {
        Self {
            home,
            expected: named.into_iter().chain(&context.run.vault).collect(),
            all: OnceLock::new(),
        }
    }

    /// It goes straight into `copy`, so that it needs no more room than the file did.
    pub(super) fn fetch(
        &self,
        record: &Record,
        copy: &Temporary,
        attributes: &Attributes,
        context: &Context,
    ) -> Result<(), Skip> {
        let content = Content {
            algorithm: context.hashing.algorithm,
            digest: record.digest.ok_or(Skip::NoSource)?,
            size: record.size,
        };
        let list = || {
            let known = locate::vaults(&self.expected, Journal::if_any(self.home).as_ref());
            RemoteVault::among(known)
        };
        let mut failure = Skip::NoSource;
        for remote in self.all.get_or_init(list) {
            let opened = remote.open(self.home, context.control);
            let vault = opened.map_err(|error| Skip::not_fetched(&*error));
            let Err(skip) = vault.and_then(|it| fetch(it, &content, copy, attributes, context))
            else {
                return Ok(());
            };
            copy.discard()?;
            let is_expected = self.expected.contains(&&remote.address);
            match skip {
                Skip::NotFetched(_) if is_expected && failure == Skip::NoSource => failure = skip,
                Skip::NotFetched(_) | Skip::NoSource => {}
                of_this_disk => return Err(of_this_disk),
            }
        }
        Err(failure)
    }
}

fn fetch(
    vault: &Vault,
    content: &Content,
    copy: &Temporary,
    attributes: &Attributes,
    context: &Context,
) -> Result<(), Skip> {
    let feed = |take: &mut Take| {
        let skip = match vault.read(content, context.control, take) {
            Ok(true) => return Ok(()),
            Ok(false) => Skip::NoSource,
            Err(error) => match Skip::from(error) {
                remote @ Skip::Remote(_) => Skip::not_fetched(remote),
                other => other,
            },
        };
        Err(skip.into())
    };
    copy.fill(
        feed,
        content.size,
        attributes,
        Some(content.digest),
        context,
    )
    .map(drop)
}
