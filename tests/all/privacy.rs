//! What Twinfold writes is no more open than what it stands for.
