//! The Trash on other volumes.
