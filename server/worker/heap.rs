//! Tunes glibc's allocator. With any other, these do nothing.

/// A thread's own heap would grow by one page, and one system call, at a time. Call it before any thread starts.
pub fn share_one_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: no other thread has started yet.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

/// Each file needs much the same memory as the last, so handing it back in between only costs page faults. Call it
/// before any thread starts.
pub fn keep_freed_memory(_most_bytes: i32) {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    for (setting, share) in [(libc::M_TRIM_THRESHOLD, 1), (libc::M_TOP_PAD, 2), (libc::M_MMAP_THRESHOLD, 4)] {
        // SAFETY: no other thread has started yet.
        unsafe { libc::mallopt(setting, _most_bytes / share) };
    }
}

/// What has been freed is kept until this asks for it.
pub fn give_memory_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it only releases memory that is already free.
    unsafe {
        libc::malloc_trim(0);
    }
}
