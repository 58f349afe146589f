//! Knowing a volume by its own id, and a file that another program is using.
