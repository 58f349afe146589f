//! How glibc's allocator treats large blocks. Other allocators are left as they are.

/// While it lives, large blocks are used again rather than handed back to the system. Decoding one
/// picture after another would otherwise spend a fifth of its time on fresh pages.
pub(crate) struct ReusingMemory(());

impl ReusingMemory {
    pub(crate) fn begin() -> Self {
        set_thresholds(32 << 20, 128 << 20);
        Self(())
    }
}

impl Drop for ReusingMemory {
    fn drop(&mut self) {
        hand_back_large_blocks();
    }
}

/// Keeps large blocks out of the heaps, where a growing list leaves a hole at each doubling.
pub(super) fn hand_back_large_blocks() {
    set_thresholds(512 << 10, 128 << 10);
}

/// Blocks from `mapped` bytes up get pages of their own, and a heap keeps `spare` bytes that are free.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn set_thresholds(mapped: i32, spare: i32) {
    // SAFETY: these set two numbers under the allocator's lock, and give back only what is free.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, mapped);
        libc::mallopt(libc::M_TRIM_THRESHOLD, spare);
        libc::malloc_trim(0);
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn set_thresholds(_mapped: i32, _spare: i32) {}
