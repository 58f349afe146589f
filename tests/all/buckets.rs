//! A prefix of its own for each test, in the store that `.ci/s3` runs on this computer.

use std::time::Duration;

use rusty_s3::actions::ListObjectsV2;
use rusty_s3::{Bucket, Credentials, S3Action, UrlStyle};
use ureq::Agent;
use url::{Host, Url};

use crate::world::skipped;

// `.ci/s3` has the same.
pub const BUCKET: &str = "twinfold-tests";
pub const KEY_ID: &str = "twinfold-test-id";
pub const SECRET_KEY: &str = "twinfold-test-secret";

const VALID: Duration = Duration::from_secs(600);

pub struct TestBucket {
    pub endpoint: String,
    /// As it is given to `--vault`.
    pub address: String,
    pub prefix: String,
    bucket: Bucket,
    keys: Credentials,
    agent: Agent,
}

impl TestBucket {
    /// `None` means that the test is skipped.
    pub fn new() -> Option<Self> {
        Self::ending_in("")
    }

    pub fn ending_in(end_of_prefix: &str) -> Option<Self> {
        let Ok(endpoint) = std::env::var("TWINFOLD_TEST_S3") else {
            skipped("TWINFOLD_TEST_S3 names no store; .ci/s3 starts one");
            return None;
        };
        let url = Url::parse(&endpoint).expect("TWINFOLD_TEST_S3 is a URL");
        assert!(
            matches!(url.host(), Some(Host::Ipv4(address)) if address.is_loopback()),
            "TWINFOLD_TEST_S3 must be on 127.0.0.1"
        );
        let prefix = format!("{:016x}{end_of_prefix}", getrandom::u64().unwrap());
        let config = Agent::config_builder().proxy(None).max_redirects(0);
        Some(Self {
            endpoint: endpoint.trim_end_matches('/').into(),
            address: format!("s3://{BUCKET}/{prefix}"),
            prefix,
            bucket: Bucket::new(url, UrlStyle::Path, BUCKET, "us-east-1").unwrap(),
            keys: Credentials::new(KEY_ID, SECRET_KEY),
            agent: config.build().into(),
        })
    }

    pub fn env(&self) -> Vec<(&'static str, String)> {
        vec![
            ("AWS_ENDPOINT_URL", self.endpoint.clone()),
            ("AWS_ACCESS_KEY_ID", KEY_ID.into()),
            ("AWS_SECRET_ACCESS_KEY", SECRET_KEY.into()),
        ]
    }

    fn object(&self, key: &str) -> String {
        format!("{}/{key}", self.prefix)
    }

    pub fn put(&self, key: &str, bytes: impl AsRef<[u8]>) {
        let object = self.object(key);
        let url = self
            .bucket
            .put_object(Some(&self.keys), &object)
            .sign(VALID);
        self.agent.put(url.as_str()).send(bytes.as_ref()).unwrap();
    }

    pub fn get(&self, key: &str) -> Option<Vec<u8>> {
        let object = self.object(key);
        let url = self
            .bucket
            .get_object(Some(&self.keys), &object)
            .sign(VALID);
        match self.agent.get(url.as_str()).call() {
            Err(ureq::Error::StatusCode(404)) => None,
            response => {
                let body = response.unwrap().into_body();
                Some(body.into_with_config().read_to_vec().unwrap())
            }
        }
    }

    pub fn delete(&self, key: &str) {
        self.try_delete(key).unwrap();
    }

    fn try_delete(&self, key: &str) -> Result<(), ureq::Error> {
        let object = self.object(key);
        let action = self.bucket.delete_object(Some(&self.keys), &object);
        let url = action.sign(VALID);
        self.agent.delete(url.as_str()).call().map(drop)
    }

    /// In order.
    pub fn keys(&self) -> Vec<String> {
        self.try_keys().unwrap()
    }

    fn try_keys(&self) -> Result<Vec<String>, ureq::Error> {
        let root = self.object("");
        let mut keys = Vec::new();
        let mut list = self.bucket.list_objects_v2(Some(&self.keys));
        list.with_prefix(&root);
        loop {
            let response = self.agent.get(list.sign(VALID).as_str()).call()?;
            let xml = response.into_body().read_to_string()?;
            let page = ListObjectsV2::parse_response(&xml).unwrap();
            let below_root = |key: &str| key.strip_prefix(&root).unwrap().to_owned();
            keys.extend(page.contents.iter().map(|it| below_root(&it.key)));
            let Some(token) = page.next_continuation_token else {
                keys.sort();
                return Ok(keys);
            };
            list.with_continuation_token(token);
        }
    }
}

impl Drop for TestBucket {
    /// A second panic would hide why the test failed.
    fn drop(&mut self) {
        for key in self.try_keys().unwrap_or_default() {
            if self.try_delete(&key).is_err() {
                return;
            }
        }
    }
}
