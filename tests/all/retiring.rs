//! What retiring and moving foresee about the place that files go to.
