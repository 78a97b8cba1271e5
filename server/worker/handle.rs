//! The server's end of one worker: its process, and the talk with it up to a deadline.

use std::env;
use std::io::{self, BufReader};
use std::process::{ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use super::Failure;
use super::protocol::{self, FromWorker, ToWorker};
use super::watchdog::{Cancel, Watchdog};

const STARTUP: Duration = Duration::from_secs(10);

pub struct Worker {
    watchdog: Arc<Watchdog>,
    output: BufReader<ChildStdout>,
    pub is_sandboxed: bool,
    pub is_reusable: bool,
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.watchdog.dismiss();
        self.kill();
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
        let (watchdog, output) = (Watchdog::new(child, input), BufReader::new(output));
        let mut worker = Worker { watchdog: watchdog.clone(), output, is_sandboxed: false, is_reusable: true };
        watchdog.begin(STARTUP);
        watchdog.start()?;
        let first = protocol::expect_greeting(&mut worker.output).map(|()| protocol::receive(&mut worker.output));
        match (worker.watchdog.end(), first) {
            (false, Err(error)) => return Err(error),
            (false, Ok(Ok(FromWorker::Failed(cause)))) => return Err(io::Error::other(cause)),
            (false, Ok(Ok(FromWorker::Ready { is_sandboxed }))) => worker.is_sandboxed = is_sandboxed,
            _ => return Err(io::Error::other("it did not answer")),
        }
        tracing::debug!(worker.is_sandboxed, "started a worker");
        Ok(worker)
    }

    pub fn is_running(&mut self) -> bool {
        matches!(self.watchdog.child.lock().try_wait(), Ok(None))
    }

    /// Returns how it ended.
    fn kill(&self) -> String {
        let mut child = self.watchdog.child.lock();
        _ = child.kill();
        child.wait().map_or_else(|error| error.to_string(), |status| status.to_string())
    }

    /// Sends `request`, does `meanwhile`, and returns the first message to which `reply` has no answer.
    pub fn ask(
        &mut self,
        request: ToWorker,
        (cancel, time_limit): (&Cancel, Duration),
        meanwhile: impl FnOnce(),
        mut reply: impl FnMut(&FromWorker) -> Option<ToWorker>,
    ) -> Result<FromWorker, Failure> {
        self.is_reusable = false;
        self.watchdog.begin(STARTUP + time_limit);
        let answer = self.watchdog.send(&request).and_then(|()| {
            // The worker may be waiting for a reply, so its time counts from when one can be given.
            meanwhile();
            cancel.apply_to(&self.watchdog, self.watchdog.begin(time_limit));
            loop {
                let message = protocol::receive(&mut self.output)?;
                match reply(&message) {
                    Some(answer) => self.watchdog.send(&answer)?,
                    None => return Ok(message),
                }
            }
        });
        match (self.watchdog.end(), answer) {
            (_, Ok(FromWorker::Failed(cause))) => Err(Failure::Crashed(cause)),
            (_, Ok(message)) => Ok(message),
            (true, Err(_)) => Err(Failure::TimedOut),
            (false, Err(_)) => Err(Failure::Crashed(format!("its process ended ({})", self.kill()))),
        }
    }
}
