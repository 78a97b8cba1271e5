//! The worker process. One thread runs the engine; the other listens, so that it can always be stopped.

use std::io::{self, stdin, stdout};
use std::panic;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::{process, thread};

use super::protocol::{self, FromWorker, ToWorker};
use super::sandbox;
use crate::simulator::limits::STACK_BYTES;
use crate::simulator::{Monitor, Project, Resolved, Simulator};
use crate::syntax::Source;

/// An allocator seldom gives memory back, so a worker that has needed this much is replaced.
const RETIREMENT_BYTES: usize = 12 << 20;
const BYTES_PER_SOURCE_BYTE: usize = 40;
const RETIREMENT_EVENTS: u64 = 30_000;

/// Returns when the server closes the pipe, even by being killed.
pub fn serve() -> io::Result<()> {
    panic::set_hook(Box::new(|panic| {
        reply(&FromWorker::Failed(panic.to_string()));
        process::exit(1);
    }));
    let monitor = Arc::new(Monitor::default());
    let (sender, inbox) = mpsc::channel();
    let engine_monitor = monitor.clone();
    thread::Builder::new().stack_size(STACK_BYTES + (10 << 20)).spawn(move || simulate(inbox, engine_monitor))?;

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
    simulator.prepare();
    while let Ok(ToWorker::Simulate(request)) = inbox.recv() {
        let result = simulator.simulate(&request);
        let events: u64 = result
            .iter()
            .flat_map(|simulation| &simulation.predictions)
            .map(|prediction| prediction.trace.total_jobs)
            .sum();
        let is_salvaged = !monitor.end() && result.is_ok();
        if !is_salvaged {
            reply(&FromWorker::Done {
                result,
                is_reusable: monitor.peak_memory() + request.source.text.len() * BYTES_PER_SOURCE_BYTE
                    < RETIREMENT_BYTES
                    && events < RETIREMENT_EVENTS,
            });
        }
        simulator.prepare();
    }
}

/// The project's files, by way of the server.
struct Server(Rc<Receiver<ToWorker>>);

impl Project for Server {
    fn resolve(&mut self, from: &Path, specifier: &str, is_import: bool) -> Option<Resolved> {
        reply(&FromWorker::Resolve { from: from.to_owned(), specifier: specifier.to_owned(), is_import });
        if let Ok(ToWorker::Resolved(resolved)) = self.0.recv() { resolved } else { None }
    }

    fn read(&mut self, path: &Path) -> Option<Arc<Source>> {
        reply(&FromWorker::Read(path.to_owned()));
        if let Ok(ToWorker::Text(source)) = self.0.recv() { source } else { None }
    }
}
