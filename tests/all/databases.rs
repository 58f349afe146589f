//! A database and its log are one set.
