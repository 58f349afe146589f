//! Runs and undos that meet other programs, other drives and damage.
