//! Runs simulations in child processes, which can be killed whatever the engine is doing.

mod child;
mod protocol;
mod sandbox;

use std::io::{self, BufReader};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{env, fmt, thread};

use parking_lot::{Condvar, Mutex};

pub use child::serve;

use crate::simulator::{Project, Request, Simulation};
use crate::syntax::Refusal;
use protocol::{FromWorker, ToWorker};

const MOST_BUSY: usize = 4;
const MOST_IDLE: usize = 2;
const STARTUP: Duration = Duration::from_secs(10);
/// How long a worker has to obey `Stop`, and then `Abandon`.
const GRACE: [Duration; 2] = [Duration::from_millis(120), Duration::from_millis(300)];

#[derive(Clone, Debug)]
pub enum Failure {
    Refused(Refusal),
    /// The text has changed since.
    Cancelled,
    NoSandbox,
    /// Time ran out before the program had started.
    TooSlow,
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
            Failure::TooSlow => f.write_str("the file takes too long to compile"),
            Failure::Crashed(cause) => write!(f, "the simulator failed: {cause}"),
        }
    }
}

enum Event {
    Message(Box<FromWorker>),
    Closed,
    Cancelled,
}

/// Abandons the simulations that were given it.
#[derive(Default)]
pub struct Cancel(Mutex<(bool, Vec<Sender<Event>>)>);

impl Cancel {
    pub fn cancel(&self) {
        let (is_cancelled, listeners) = &mut *self.0.lock();
        *is_cancelled = true;
        listeners.drain(..).for_each(|listener| _ = listener.send(Event::Cancelled));
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.lock().0
    }
}

pub struct Order<'a> {
    pub request: Request,
    pub project: &'a mut dyn Project,
    pub cancel: &'a Cancel,
    pub time_limit: Duration,
    pub needs_sandbox: bool,
}

#[derive(Default)]
pub struct Pool {
    /// The idle workers, and how many are busy.
    workers: Mutex<(Vec<Worker>, usize)>,
    vacancy: Condvar,
}

impl Pool {
    pub fn simulate(&self, mut order: Order) -> Result<Simulation, Failure> {
        // Something else may have killed the worker, so a crash gets one more try.
        match self.with_worker(order.cancel, |worker| worker.simulate(&mut order)) {
            Err(Failure::Crashed(_)) => self.with_worker(order.cancel, |worker| worker.simulate(&mut order)),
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
        workers.0.retain_mut(|worker| matches!(worker.child.try_wait(), Ok(None)));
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
        let has_room = idle.len() < MOST_IDLE;
        idle.extend(self.worker.take_if(|worker| worker.is_reusable && has_room));
        self.pool.vacancy.notify_one();
    }
}

struct Worker {
    child: Child,
    input: ChildStdin,
    events: Receiver<Event>,
    sender: Sender<Event>,
    is_sandboxed: bool,
    is_reusable: bool,
}

impl Drop for Worker {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Worker {
    fn spawn() -> io::Result<Worker> {
        // After an upgrade, the running binary is gone from its path.
        let program = env::current_exe().ok().filter(|path| path.exists()).unwrap_or_else(|| "/proc/self/exe".into());
        let mut command = Command::new(program);
        command.arg("worker").env_clear().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, events) = mpsc::channel();
        let mut worker =
            Worker { child, input, events, sender: sender.clone(), is_sandboxed: false, is_reusable: true };
        thread::Builder::new().spawn(move || {
            let mut output = BufReader::new(output);
            while let Ok(message) = protocol::receive(&mut output) {
                _ = sender.send(Event::Message(Box::new(message)));
            }
            _ = sender.send(Event::Closed);
        })?;
        match worker.events.recv_timeout(STARTUP) {
            Ok(Event::Message(first)) => {
                worker.is_sandboxed = matches!(*first, FromWorker::Ready { is_sandboxed: true })
            }
            _ => return Err(io::Error::other("it did not answer")),
        }
        Ok(worker)
    }

    fn simulate(&mut self, order: &mut Order) -> Result<Simulation, Failure> {
        if order.needs_sandbox && !self.is_sandboxed {
            return Err(Failure::NoSandbox);
        }
        self.is_reusable = false;
        order.cancel.0.lock().1.push(self.sender.clone());
        let mut deadline = Instant::now() + if order.cancel.is_cancelled() { Duration::ZERO } else { order.time_limit };
        let mut escalations = [ToWorker::Stop, ToWorker::Abandon].into_iter().zip(GRACE);
        let mut outgoing = Some(ToWorker::Simulate(order.request.clone()));
        loop {
            if let Some(message) = outgoing.take() {
                protocol::send(&mut self.input, &message).map_err(|error| Failure::Crashed(error.to_string()))?;
            }
            match self.events.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(Event::Message(message)) => match *message {
                    FromWorker::Resolve { from, specifier, is_import } => {
                        outgoing = Some(ToWorker::Resolved(order.project.resolve(&from, &specifier, is_import)))
                    }
                    FromWorker::Read(path) => outgoing = Some(ToWorker::Text(order.project.read(&path))),
                    FromWorker::Done { result, is_reusable } => {
                        self.is_reusable = is_reusable;
                        return if order.cancel.is_cancelled() {
                            Err(Failure::Cancelled)
                        } else {
                            result.map_err(Failure::Refused)
                        };
                    }
                    FromWorker::Failed(cause) => return Err(Failure::Crashed(cause)),
                    FromWorker::Ready { .. } => {}
                },
                // The signal may be left over from an earlier order.
                Ok(Event::Cancelled) if order.cancel.is_cancelled() && escalations.len() == GRACE.len() => {
                    deadline = Instant::now()
                }
                Ok(Event::Cancelled) => {}
                Err(RecvTimeoutError::Timeout) => {
                    let (message, grace) = escalations.next().ok_or(Failure::TooSlow)?;
                    (outgoing, deadline) = (Some(message), Instant::now() + grace);
                }
                Ok(Event::Closed) | Err(RecvTimeoutError::Disconnected) => {
                    _ = self.child.kill();
                    let status = self.child.wait().map_or_else(|error| error.to_string(), |status| status.to_string());
                    return Err(Failure::Crashed(format!("its process ended ({status})")));
                }
            }
        }
    }
}
