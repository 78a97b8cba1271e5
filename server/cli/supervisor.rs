//! Lets `check` parse at full speed, and still survive a file that ends or hangs its parser.
//!
//! A child process does the job with no precautions. Only if it fails is the job done again here,
//! with a worker trying each risky file first.

use std::process::{self, Command, ExitCode};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{env, thread};

use super::FAILED;

const MARK: &str = "LOOPLENS_SUPERVISED";
const PATIENCE: Duration = Duration::from_millis(700);

/// Runs this command again as a child. Returns its status, unless this is that child or it failed.
pub fn delegate() -> Option<ExitCode> {
    let program = env::current_exe().ok().filter(|_| env::var_os(MARK).is_none())?;
    let status = Command::new(program).args(env::args_os().skip(1)).env(MARK, "1").status().ok()?;
    u8::try_from(status.code()?).ok().filter(|&code| code <= FAILED).map(ExitCode::from)
}

/// Ends the process if no progress is noted for a while, until it is dropped.
pub struct Watchdog(Arc<AtomicBool>);

impl Watchdog {
    pub fn note_progress(&self) {
        self.0.store(true, Relaxed);
    }
}

/// Only the child has one.
pub fn watchdog() -> Option<Watchdog> {
    env::var_os(MARK)?;
    #[cfg(unix)]
    // SAFETY: it only replaces Rust's report of a stack overflow with a silent end.
    unsafe {
        libc::signal(libc::SIGSEGV, libc::SIG_DFL)
    };
    let progress = Arc::new(AtomicBool::new(true));
    let watched = Arc::downgrade(&progress);
    thread::spawn(move || {
        while let Some(has_moved) = watched.upgrade().map(|progress| progress.swap(false, Relaxed)) {
            if !has_moved {
                process::exit(i32::from(FAILED) + 1);
            }
            thread::sleep(PATIENCE);
        }
    });
    Some(Watchdog(progress))
}
