//! The server's end of one worker: its process, and the talk with it up to a deadline.

use std::io::{self, BufReader};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{env, thread};

use parking_lot::Mutex;

use super::Failure;
use super::protocol::{self, FromWorker, ToWorker};

const STARTUP: Duration = Duration::from_secs(10);
/// How long a worker has to obey `Stop`, and then `Abandon`.
const GRACE: [Duration; 2] = [Duration::from_millis(120), Duration::from_millis(300)];

enum Event {
    Message(Box<FromWorker>),
    Closed,
    Cancelled,
}

/// Abandons the requests that were given it.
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

pub struct Worker {
    child: Child,
    input: ChildStdin,
    events: Receiver<Event>,
    sender: Sender<Event>,
    pub is_sandboxed: bool,
    pub is_reusable: bool,
}

impl Drop for Worker {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Worker {
    pub fn spawn() -> io::Result<Worker> {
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
            if let Err(error) = protocol::expect_greeting(&mut output) {
                _ = sender.send(Event::Message(Box::new(FromWorker::Failed(error.to_string()))));
                return;
            }
            while let Ok(message) = protocol::receive(&mut output) {
                _ = sender.send(Event::Message(Box::new(message)));
            }
            _ = sender.send(Event::Closed);
        })?;
        match worker.events.recv_timeout(STARTUP) {
            Ok(Event::Message(first)) => match *first {
                FromWorker::Failed(cause) => return Err(io::Error::other(cause)),
                first => worker.is_sandboxed = matches!(first, FromWorker::Ready { is_sandboxed: true }),
            },
            _ => return Err(io::Error::other("it did not answer")),
        }
        tracing::debug!(worker.is_sandboxed, "started a worker");
        Ok(worker)
    }

    pub fn is_running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }

    /// Sends `request`, and returns the first message to which `reply` has no answer.
    pub fn ask(
        &mut self,
        request: ToWorker,
        cancel: &Cancel,
        time_limit: Duration,
        mut reply: impl FnMut(&FromWorker) -> Option<ToWorker>,
    ) -> Result<FromWorker, Failure> {
        self.is_reusable = false;
        cancel.0.lock().1.push(self.sender.clone());
        let mut deadline = Instant::now() + if cancel.is_cancelled() { Duration::ZERO } else { time_limit };
        let mut escalations = [ToWorker::Stop, ToWorker::Abandon].into_iter().zip(GRACE);
        let mut outgoing = Some(request);
        loop {
            if let Some(message) = outgoing.take() {
                protocol::send(&mut self.input, &message).map_err(|error| Failure::Crashed(error.to_string()))?;
            }
            match self.events.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(Event::Message(message)) => match (reply(&message), *message) {
                    (Some(answer), _) => outgoing = Some(answer),
                    (None, FromWorker::Failed(cause)) => return Err(Failure::Crashed(cause)),
                    (None, message) => return Ok(message),
                },
                // The signal may be left over from an earlier request.
                Ok(Event::Cancelled) if cancel.is_cancelled() && escalations.len() == GRACE.len() => {
                    deadline = Instant::now()
                }
                Ok(Event::Cancelled) => {}
                Err(RecvTimeoutError::Timeout) => {
                    let (message, grace) = escalations.next().ok_or(Failure::TimedOut)?;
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
