//! The engine is C and the file may be a stranger's, so on Linux the worker gives up all system
//! calls but those for its two pipes, its memory and its threads.

/// Returns whether the process is now confined.
#[cfg(not(target_os = "linux"))]
pub fn enter() -> bool {
    false
}

/// Returns whether the process is now confined.
#[cfg(target_os = "linux")]
pub fn enter() -> bool {
    filter().is_ok_and(|filter| seccompiler::apply_filter_all_threads(&filter).is_ok())
}

#[cfg(target_os = "linux")]
fn filter() -> Result<seccompiler::BpfProgram, seccompiler::BackendError> {
    use seccompiler::SeccompCmpOp::{Eq, MaskedEq};
    use seccompiler::{SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule};

    let argument =
        |index, comparison, value: i32| SeccompCondition::new(index, SeccompCmpArgLen::Dword, comparison, value as u64);
    let not_executable = argument(2, MaskedEq(libc::PROT_EXEC as u64), 0)?;
    let anonymous = argument(3, MaskedEq(libc::MAP_ANONYMOUS as u64), libc::MAP_ANONYMOUS)?;
    let restricted = [
        (libc::SYS_read, vec![SeccompRule::new(vec![argument(0, Eq, libc::STDIN_FILENO)?])?]),
        (libc::SYS_write, vec![SeccompRule::new(vec![argument(0, Eq, libc::STDOUT_FILENO)?])?]),
        (libc::SYS_writev, vec![SeccompRule::new(vec![argument(0, Eq, libc::STDOUT_FILENO)?])?]),
        (libc::SYS_mmap, vec![SeccompRule::new(vec![not_executable.clone(), anonymous])?]),
        (libc::SYS_mprotect, vec![SeccompRule::new(vec![not_executable])?]),
    ];
    let free = [
        libc::SYS_brk,
        libc::SYS_munmap,
        libc::SYS_mremap,
        libc::SYS_madvise,
        libc::SYS_futex,
        libc::SYS_sched_yield,
        libc::SYS_sched_getaffinity,
        libc::SYS_clock_gettime,
        libc::SYS_gettimeofday,
        libc::SYS_getrandom,
        libc::SYS_sigaltstack,
        libc::SYS_rt_sigprocmask,
        libc::SYS_rt_sigreturn,
        libc::SYS_restart_syscall,
        libc::SYS_exit,
        libc::SYS_exit_group,
    ];
    let rules = restricted.into_iter().chain(free.map(|call| (call, Vec::new()))).collect();
    let refuse = SeccompAction::Errno(libc::EPERM as u32);
    SeccompFilter::new(rules, refuse, SeccompAction::Allow, std::env::consts::ARCH.try_into()?)?.try_into()
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::io::ErrorKind::PermissionDenied;
    use std::os::unix::net::UnixDatagram;

    #[test]
    fn files_and_sockets_cannot_be_opened_from_inside() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let attempt = || {
            [std::fs::File::open(file.path()).map(drop), UnixDatagram::unbound().map(drop)]
                .map(|result| result.map_err(|error| error.kind()))
        };
        assert_eq!(attempt(), [Ok(()), Ok(())]);
        let confined = std::thread::scope(|scope| {
            let thread = scope.spawn(|| {
                seccompiler::apply_filter(&super::filter().unwrap()).unwrap();
                attempt()
            });
            thread.join().unwrap()
        });
        assert_eq!(confined, [Err(PermissionDenied), Err(PermissionDenied)]);
    }
}
