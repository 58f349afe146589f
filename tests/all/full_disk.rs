//! Every command on a disk with little or no room.
