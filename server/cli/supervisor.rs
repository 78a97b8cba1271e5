//! Lets `check` parse at full speed, and still survive a file that ends or hangs its parser.
//!
//! A child process does the job with no precautions. Only if it fails is the job done again here,
//! with a worker trying each risky file first.

use std::process::{self, Command, ExitCode};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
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

/// Ends the process if files are being parsed and none is done for a while.
pub struct Watchdog(Arc<Progress>);

#[derive(Default)]
struct Progress {
    begun: AtomicU64,
    ended: AtomicU64,
}

/// Held while a file is parsed.
pub struct Watch<'w>(&'w Progress);

impl Watchdog {
    pub fn watch(&self) -> Watch<'_> {
        self.0.begun.fetch_add(1, Relaxed);
        Watch(&self.0)
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        self.0.ended.fetch_add(1, Relaxed);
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
    let progress = Arc::new(Progress::default());
    let watched = Arc::downgrade(&progress);
    thread::spawn(move || {
        let mut last = (0, 0);
        while let Some(now) = watched.upgrade().map(|it| (it.begun.load(Relaxed), it.ended.load(Relaxed))) {
            if std::mem::replace(&mut last, now) == now && now.0 > now.1 {
                process::exit(i32::from(FAILED) + 1);
            }
            thread::sleep(PATIENCE);
        }
    });
    Some(Watchdog(progress))
}
