//! Runs, edits, renames, remounts and undos in any order lose nothing.
