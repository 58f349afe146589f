//! Putting contents in, so that the files which have them may go.

use std::collections::{HashMap, HashSet};

use super::Vault;
use super::backend::{Content, Offer};
use crate::model::{Control, Digest, Feature, RemoteFault, Skip, Time};
use crate::platform::{self, lanes};
use crate::store::deposits::Deposit;

type Results = HashMap<Digest, Result<(), Skip>>;

impl Vault {
    /// For each offer that succeeds, the vault has a sound copy of its content, which no other computer
    /// will drop.
    pub(crate) fn deposit(&mut self, offers: &[Offer], control: &Control) -> Vec<Result<(), Skip>> {
        // The far side would keep it as plain text.
        let would_be_exposed =
            |offer: &Offer| self.address.is_remote() && platform::is_encrypted(offer.attributes);
        let offered: Vec<&Offer> = offers.iter().filter(|it| !would_be_exposed(it)).collect();
        let mut seen = HashSet::new();
        let mut firsts = offered.clone();
        firsts.retain(|offer| seen.insert(offer.content.digest));

        let mut results = self.store(&firsts, control);
        firsts.retain(|offer| results[&offer.content.digest].is_ok());
        if !firsts.is_empty() {
            let confirmed = match self.claim_stored(&offered, &results, control) {
                Ok(dropping) => lanes::each_waiting(&firsts, |offer| {
                    self.confirm(&offer.content, &dropping, control)
                }),
                Err(skip) => vec![Err(skip); firsts.len()],
            };
            results.extend(firsts.iter().map(|it| it.content.digest).zip(confirmed));
        }
        let result_of = |offer: &Offer| {
            if would_be_exposed(offer) {
                return Err(Skip::Unsupported(Feature::Encryption));
            }
            results[&offer.content.digest].clone()
        };
        let in_order = offers.iter().map(result_of).collect();
        for (digest, result) in results {
            if result.is_ok() {
                self.sound.insert(digest);
            } else {
                self.sound.remove(&digest);
            }
        }
        in_order
    }

    /// A folder's drive may be pulled out at any moment, and asking it costs nothing.
    pub(crate) fn still_has(&self, content: &Content) -> bool {
        self.address.is_remote() || self.place_of(&content.key()).exists()
    }

    /// Sends only what is not there, or is damaged.
    fn store(&self, offers: &[&Offer], control: &Control) -> Results {
        let found = lanes::each_waiting(offers, |Offer { content, path, .. }| {
            if self.sound.contains(&content.digest) && self.still_has(content) {
                return Ok(true);
            }
            self.backend.is_sound(content, Some(path), control)
        });
        let mut results = Results::new();
        let mut missing = Vec::new();
        for (&offer, found) in offers.iter().zip(found) {
            if found == Ok(false) {
                missing.push(offer);
            } else {
                results.insert(offer.content.digest, found.map(drop));
            }
        }
        let sent = self.backend.put_all(&missing, control);
        results.extend(missing.iter().map(|it| it.content.digest).zip(sent));
        results
    }

    /// Gives the contents that others were dropping before they could see the claim.
    fn claim_stored(
        &self,
        offers: &[&Offer],
        results: &Results,
        control: &Control,
    ) -> Result<HashSet<Digest>, Skip> {
        let now = Time::now().seconds;
        let deposit = |offer: &&Offer| Deposit {
            algorithm: offer.content.algorithm,
            digest: offer.content.digest,
            path: offer.path.to_owned(),
            size: offer.content.size,
            deposited: now,
        };
        let stored = offers
            .iter()
            .filter(|it| results[&it.content.digest].is_ok());
        self.claim(&stored.map(deposit).collect::<Vec<_>>(), control)
            .and_then(|()| self.being_dropped(control))
            .map_err(Skip::from)
    }

    fn confirm(
        &self,
        content: &Content,
        dropping: &HashSet<Digest>,
        control: &Control,
    ) -> Result<(), Skip> {
        if dropping.contains(&content.digest) {
            return Err(RemoteFault::BeingPruned.into());
        }
        if self.backend.size_of(&content.key(), control)? != Some(content.size) {
            return Err(RemoteFault::NotKept.into());
        }
        Ok(())
    }
}
