//! The worker process. One thread runs the engine; the other listens, so that it can always be stopped.

use std::io::{self, stdin, stdout};
use std::panic;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{process, thread};

use super::heap::{give_memory_back, keep_freed_memory, share_one_heap};
use super::protocol::{self, FromWorker, ToWorker};
use super::sandbox;
use crate::simulator::limits::STACK_BYTES;
use crate::simulator::{Monitor, Project, Resolved, Simulator};
use crate::syntax::{self, AMPLE_STACK, Source};

/// A worker that has needed this much memory is replaced, since an allocator may never give it back.
const RETIREMENT_BYTES: usize = if cfg!(target_env = "gnu") { 128 << 20 } else { 16 << 20 };
const KEPT_BYTES: i32 = 16 << 20;
const PAUSE_BEFORE_TRIMMING: Duration = Duration::from_millis(500);

/// Returns when the server closes the pipe, even by being killed.
pub fn serve() -> io::Result<()> {
    panic::set_hook(Box::new(|panic| {
        reply(&FromWorker::Failed(panic.to_string()));
        process::exit(1);
    }));
    share_one_heap();
    keep_freed_memory(KEPT_BYTES);
    protocol::send(&mut stdout().lock(), &protocol::GREETING)?;
    let monitor = Arc::new(Monitor::default());
    let (sender, inbox) = mpsc::channel();
    let engine_monitor = monitor.clone();
    thread::Builder::new().stack_size(STACK_BYTES + AMPLE_STACK).spawn(move || simulate(inbox, engine_monitor))?;

    while let Ok(message) = protocol::receive(&mut stdin().lock()) {
        match message {
            ToWorker::Stop => monitor.set_halted(true),
            ToWorker::Abandon => {
                let done = |simulation| FromWorker::Done { result: Ok(simulation), is_reusable: false };
                // With nothing to salvage, the answer is already on its way.
                monitor.salvage().map(done).iter().for_each(reply);
            }
            message => {
                if matches!(message, ToWorker::Simulate(_)) {
                    monitor.set_halted(false);
                }
                _ = sender.send(message);
            }
        }
    }
    Ok(())
}

fn reply(message: &FromWorker) {
    if protocol::send(&mut stdout().lock(), message).is_err() {
        process::exit(1);
    }
}

fn simulate(inbox: Receiver<ToWorker>, monitor: Arc<Monitor>) {
    let inbox = Rc::new(inbox);
    let mut simulator = Simulator::new(Box::new(Server(inbox.clone())), monitor.clone());
    reply(&FromWorker::Ready { is_sandboxed: sandbox::enter() });
    while let Some(message) = next_message(&inbox, &mut simulator) {
        let request = match message {
            ToWorker::Simulate(request) => request,
            ToWorker::Parse(source) => {
                _ = syntax::parse(&source, |_| ());
                reply(&FromWorker::Parsed);
                continue;
            }
            _ => return,
        };
        let result = simulator.simulate(&request);
        let is_salvaged = !monitor.end() && result.is_ok();
        if !is_salvaged {
            reply(&FromWorker::Done { result, is_reusable: monitor.peak_memory() < RETIREMENT_BYTES });
        }
        // The server has just been woken, most likely on this core.
        thread::yield_now();
        simulator.tidy();
    }
}

/// Once the typing pauses, gives freed memory back to the system.
fn next_message(inbox: &Receiver<ToWorker>, simulator: &mut Simulator) -> Option<ToWorker> {
    inbox.recv_timeout(PAUSE_BEFORE_TRIMMING).ok().or_else(|| {
        simulator.rest();
        give_memory_back();
        inbox.recv().ok()
    })
}

/// The project's files, by way of the server.
struct Server(Rc<Receiver<ToWorker>>);

impl Project for Server {
    fn resolve(&mut self, from: &Path, specifier: &str, way: crate::simulator::Way) -> Option<Resolved> {
        reply(&FromWorker::Resolve { from: from.to_owned(), specifier: specifier.to_owned(), way });
        if let Ok(ToWorker::Resolved(resolved)) = self.0.recv() { resolved } else { None }
    }

    fn read(&mut self, path: &Path) -> Option<Arc<Source>> {
        reply(&FromWorker::Read(path.to_owned()));
        if let Ok(ToWorker::Text(source)) = self.0.recv() { source } else { None }
    }
}
