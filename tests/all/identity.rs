//! Volumes on which inode numbers and spellings prove nothing.
