//! Every test, in one binary. Each works on real files under a temporary home folder of its own.
#![allow(
    clippy::disallowed_methods,
    reason = "tests change files behind the program's back"
)]

mod languages;
mod layers;
mod messages;
mod portable;
mod source;

// The rest use the tools and file systems of Linux.
#[cfg(target_os = "linux")]
mod actions;
#[cfg(target_os = "linux")]
mod archives;
#[cfg(target_os = "linux")]
mod batches;
#[cfg(target_os = "linux")]
mod buckets;
#[cfg(target_os = "linux")]
mod catalogs;
#[cfg(target_os = "linux")]
mod cli;
#[cfg(target_os = "linux")]
mod clips;
#[cfg(target_os = "linux")]
mod collisions;
#[cfg(target_os = "linux")]
mod databases;
#[cfg(target_os = "linux")]
mod faults;
#[cfg(target_os = "linux")]
mod folders;
#[cfg(target_os = "linux")]
mod formats;
#[cfg(target_os = "linux")]
mod freeing;
#[cfg(target_os = "linux")]
mod full_disk;
#[cfg(target_os = "linux")]
mod identity;
#[cfg(target_os = "linux")]
mod import;
#[cfg(target_os = "linux")]
mod index;
#[cfg(target_os = "linux")]
mod judging;
#[cfg(target_os = "linux")]
mod keeping;
#[cfg(target_os = "linux")]
mod litter;
#[cfg(target_os = "linux")]
mod locales;
#[cfg(target_os = "linux")]
mod losses;
#[cfg(target_os = "linux")]
mod merging;
#[cfg(target_os = "linux")]
mod mishaps;
#[cfg(target_os = "linux")]
mod mounts;
#[cfg(target_os = "linux")]
mod music;
#[cfg(target_os = "linux")]
mod near;
#[cfg(target_os = "linux")]
mod nginx;
#[cfg(target_os = "linux")]
mod notes;
#[cfg(target_os = "linux")]
mod patterns;
#[cfg(target_os = "linux")]
mod pictures;
#[cfg(target_os = "linux")]
mod policy;
#[cfg(target_os = "linux")]
mod privacy;
#[cfg(target_os = "linux")]
mod probes;
#[cfg(target_os = "linux")]
mod properties;
#[cfg(target_os = "linux")]
mod relay;
#[cfg(target_os = "linux")]
mod released;
#[cfg(target_os = "linux")]
mod retiring;
#[cfg(target_os = "linux")]
mod s3;
#[cfg(target_os = "linux")]
mod scanning;
#[cfg(target_os = "linux")]
mod sequences;
#[cfg(target_os = "linux")]
mod servers;
#[cfg(target_os = "linux")]
mod serving;
#[cfg(target_os = "linux")]
mod small_files;
#[cfg(target_os = "linux")]
mod sorting;
#[cfg(target_os = "linux")]
mod stored;
#[cfg(target_os = "linux")]
mod trash;
#[cfg(target_os = "linux")]
mod tunes;
#[cfg(target_os = "linux")]
mod undo;
#[cfg(target_os = "linux")]
mod vault;
#[cfg(target_os = "linux")]
mod vaults;
#[cfg(target_os = "linux")]
mod versions;
#[cfg(target_os = "linux")]
mod versions_cli;
#[cfg(target_os = "linux")]
mod videos;
#[cfg(target_os = "linux")]
mod volumes;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod world;
