//! Ends a request that is cancelled or runs too long. Whoever asked is reading the worker's answer meanwhile.

use std::io;
use std::process::{Child, ChildStdin};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

use super::protocol::{self, ToWorker};

/// What a late worker is told, and how long it has to obey. After that it is killed.
const WARNINGS: [(ToWorker, Duration); 2] =
    [(ToWorker::Stop, Duration::from_millis(120)), (ToWorker::Abandon, Duration::from_millis(300))];

/// Abandons the requests that were given it.
#[derive(Default)]
pub struct Cancel(Mutex<(bool, Vec<Asked>)>);

/// A worker's watchdog, and the number of a request to that worker.
type Asked = (Weak<Watchdog>, u64);

impl Cancel {
    pub fn cancel(&self) {
        let (is_cancelled, requests) = &mut *self.0.lock();
        *is_cancelled = true;
        for (watchdog, request) in requests.drain(..) {
            watchdog.upgrade().inspect(|watchdog| watchdog.cut_short(request));
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.lock().0
    }

    pub(super) fn apply_to(&self, watchdog: &Arc<Watchdog>, request: u64) {
        match &mut *self.0.lock() {
            (true, _) => watchdog.cut_short(request),
            (false, requests) => requests.push((Arc::downgrade(watchdog), request)),
        }
    }
}

pub struct Watchdog {
    pub child: Mutex<Child>,
    input: Mutex<ChildStdin>,
    watch: Mutex<Watch>,
    alarm: Condvar,
}

#[derive(Default)]
struct Watch {
    request: u64,
    deadline: Option<Instant>,
    warnings: usize,
    /// When the thread will next look by itself. To wake it for each request would delay that request.
    next_look: Option<Instant>,
    has_killed: bool,
    is_dismissed: bool,
}

impl Watchdog {
    pub fn new(child: Child, input: ChildStdin) -> Arc<Watchdog> {
        Arc::new(Watchdog { child: child.into(), input: input.into(), watch: Mutex::default(), alarm: Condvar::new() })
    }

    pub fn start(self: Arc<Self>) -> io::Result<()> {
        thread::Builder::new().spawn(move || self.keep_watch()).map(drop)
    }

    pub fn send(&self, message: &ToWorker) -> io::Result<()> {
        protocol::send(&mut *self.input.lock(), message)
    }

    /// Returns the request's number.
    pub fn begin(&self, time_limit: Duration) -> u64 {
        let watch = &mut *self.watch.lock();
        (watch.request, watch.warnings) = (watch.request + 1, 0);
        self.set_deadline(watch, Instant::now() + time_limit);
        watch.request
    }

    /// Returns whether the worker has been killed for being late.
    pub fn end(&self) -> bool {
        let watch = &mut *self.watch.lock();
        watch.deadline = None;
        watch.has_killed
    }

    pub fn dismiss(&self) {
        self.watch.lock().is_dismissed = true;
        self.alarm.notify_one();
    }

    fn cut_short(&self, request: u64) {
        let watch = &mut *self.watch.lock();
        if watch.request == request && watch.deadline.is_some() && watch.warnings == 0 {
            self.set_deadline(watch, Instant::now());
        }
    }

    fn set_deadline(&self, watch: &mut Watch, deadline: Instant) {
        watch.deadline = Some(deadline);
        if watch.next_look.is_none_or(|look| deadline < look) {
            self.alarm.notify_one();
        }
    }

    fn keep_watch(&self) {
        let mut watch = self.watch.lock();
        while !watch.is_dismissed {
            watch.next_look = watch.deadline;
            match watch.deadline {
                None => self.alarm.wait(&mut watch),
                Some(deadline) if Instant::now() < deadline => _ = self.alarm.wait_until(&mut watch, deadline),
                Some(_) if let Some((warning, grace)) = WARNINGS.get(watch.warnings) => {
                    // A pipe that is full belongs to a worker that has stopped reading.
                    self.input.try_lock_for(*grace).map(|mut input| protocol::send(&mut *input, warning));
                    (watch.warnings, watch.deadline) = (watch.warnings + 1, Some(Instant::now() + *grace));
                }
                Some(_) => {
                    (watch.has_killed, watch.deadline) = (true, None);
                    _ = self.child.lock().kill();
                }
            }
        }
    }
}
