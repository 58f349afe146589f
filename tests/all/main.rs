//! Every test, in one binary. Each works on real files under a temporary home folder of its own.
#![cfg(target_os = "linux")]
#![allow(clippy::disallowed_methods, reason = "tests change files behind the program's back")]

mod actions;
mod catalogs;
mod cli;
mod collisions;
mod faults;
mod folders;
mod index;
mod keeping;
mod mounts;
mod near;
mod pictures;
mod properties;
mod scanning;
mod stored;
mod undo;
mod vault;
mod window;
mod world;
