//! Runs simulations and risky parses in child processes, which can be killed whatever they are doing.

mod child;
mod handle;
mod heap;
mod protocol;
mod sandbox;
mod watchdog;

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Condvar, Mutex};

pub use child::serve;
pub use heap::{give_memory_back, keep_freed_memory};
pub use watchdog::Cancel;

use crate::simulator::{Project, Request, Simulation};
use crate::syntax::{Refusal, Source};
use handle::Worker;
use protocol::{FromWorker, ToWorker};

const MOST_BUSY: usize = 4;

#[derive(Clone, Debug)]
pub enum Failure {
    Refused(Refusal),
    /// The text has changed since.
    Cancelled,
    NoSandbox,
    /// The worker had nothing to show when the time limit came.
    TimedOut,
    NoEntry,
    NoWitness,
    Crashed(String),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Failure::Refused(refusal) => refusal.fmt(f),
            Failure::Cancelled => f.write_str("the file has changed"),
            Failure::NoSandbox => {
                f.write_str("the workspace is untrusted, and this system has no sandbox for the simulator")
            }
            Failure::TimedOut => f.write_str("the simulation reached its time limit before it had anything to show"),
            Failure::NoEntry => f.write_str("no path that was tried makes that function, so it cannot be run"),
            Failure::NoWitness => f.write_str("no run shows a cycle on that line starving the loop"),
            Failure::Crashed(cause) => write!(f, "the simulator failed: {cause}"),
        }
    }
}

pub struct Order<'a> {
    pub request: Request,
    pub project: &'a mut dyn Project,
    pub cancel: &'a Cancel,
    pub time_limit: Duration,
    pub needs_sandbox: bool,
    /// Work for the time that the worker takes.
    pub meanwhile: &'a dyn Fn(),
}

impl Order<'_> {
    fn give_to(&mut self, worker: &mut Worker) -> Result<Simulation, Failure> {
        if self.needs_sandbox && !worker.is_sandboxed {
            return Err(Failure::NoSandbox);
        }
        let supply = |message: &FromWorker| match message {
            FromWorker::Resolve { from, specifier, way } => {
                Some(ToWorker::Resolved(self.project.resolve(from, specifier, *way)))
            }
            FromWorker::Read(path) => Some(ToWorker::Text(self.project.read(path))),
            _ => None,
        };
        let request = ToWorker::Simulate(Box::new(self.request.clone()));
        let answer = worker.ask(request, (self.cancel, self.time_limit), self.meanwhile, supply)?;
        let FromWorker::Done { result, is_reusable } = answer else {
            return Err(Failure::Crashed("it gave the wrong kind of answer".to_owned()));
        };
        worker.is_reusable = is_reusable;
        if self.cancel.is_cancelled() { Err(Failure::Cancelled) } else { result.map_err(Failure::Refused) }
    }
}

pub struct Pool {
    /// The idle workers, and how many are busy.
    workers: Mutex<(Vec<Worker>, usize)>,
    vacancy: Condvar,
    most_idle: usize,
}

impl Pool {
    pub fn keeping(most_idle: usize) -> Pool {
        Pool { workers: Mutex::default(), vacancy: Condvar::new(), most_idle }
    }

    pub fn simulate(&self, mut order: Order) -> Result<Simulation, Failure> {
        self.with_retry(order.cancel, |worker| order.give_to(worker))
    }

    /// Refuses a file if parsing it kills a worker, or takes too long.
    pub fn try_parsing(&self, source: &Arc<Source>, cancel: &Cancel, time_limit: Duration) -> Result<(), Refusal> {
        let mut has_started = false;
        let result = self.with_retry(cancel, |worker| {
            has_started = true;
            let answer = worker.ask(ToWorker::Parse(source.clone()), (cancel, time_limit), || {}, |_| None)?;
            worker.is_reusable = matches!(answer, FromWorker::Parsed);
            Ok(())
        });
        result.or_else(|failure| match failure {
            Failure::Crashed(_) if has_started => Err(Refusal::TooDeep),
            // The lint works even where no process can be started.
            Failure::Crashed(_) => Ok(()),
            _ => Err(Refusal::TooSlow),
        })
    }

    /// Something else may have killed the worker, so a crash gets one more try.
    fn with_retry<T>(
        &self,
        cancel: &Cancel,
        mut work: impl FnMut(&mut Worker) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        match self.with_worker(cancel, &mut work) {
            Err(Failure::Crashed(cause)) => {
                // Later lines are a panic's message, which may quote the user's text.
                tracing::warn!(cause = cause.lines().next(), "a worker failed");
                self.with_worker(cancel, work)
            }
            result => result,
        }
    }

    pub fn has_sandbox(&self) -> bool {
        self.with_worker(&Cancel::default(), |worker| Ok(worker.is_sandboxed)).unwrap_or(false)
    }

    fn with_worker<T>(
        &self,
        cancel: &Cancel,
        work: impl FnOnce(&mut Worker) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let mut workers = self.workers.lock();
        self.vacancy.wait_while(&mut workers, |(_, busy)| *busy >= MOST_BUSY);
        if cancel.is_cancelled() {
            self.vacancy.notify_one();
            return Err(Failure::Cancelled);
        }
        workers.0.retain_mut(Worker::is_running);
        workers.1 += 1;
        let mut lease = Lease { pool: self, worker: workers.0.pop() };
        drop(workers);
        match &mut lease.worker {
            Some(worker) => work(worker),
            none => {
                work(none.insert(
                    Worker::spawn().map_err(|error| Failure::Crashed(format!("cannot start a worker: {error}")))?,
                ))
            }
        }
    }
}

struct Lease<'a> {
    pool: &'a Pool,
    worker: Option<Worker>,
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        let (idle, busy) = &mut *self.pool.workers.lock();
        *busy -= 1;
        let has_room = idle.len() < self.pool.most_idle;
        idle.extend(self.worker.take_if(|worker| worker.is_reusable && has_room));
        self.pool.vacancy.notify_one();
    }
}
