//! What is protected, and that nothing changes while that is in doubt.
