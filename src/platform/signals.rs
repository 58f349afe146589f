//! How a service manager ends a program.

/// From here on, SIGTERM does what Ctrl+C does. The `ctrlc` crate would take SIGHUP too, despite `nohup`.
pub(crate) fn interrupt_on_termination() {
    #[cfg(unix)]
    {
        extern "C" fn interrupt(_: libc::c_int) {
            // SAFETY: a signal handler may call `raise`.
            unsafe { libc::raise(libc::SIGINT) };
        }
        let handler: extern "C" fn(libc::c_int) = interrupt;
        // SAFETY: the handler has the signature that `signal` expects, and touches no memory.
        unsafe { libc::signal(libc::SIGTERM, handler as libc::sighandler_t) };
    }
}
