//! The part of a simulation that another thread can see: a stop flag, and the logs so far.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use parking_lot::Mutex;

use super::explore::Tally;
use super::limits::Limit;
use super::{Detail, Doubt, End, Log, Prediction, Simulation, Trace};
use crate::syntax::SiteId;

#[derive(Default)]
pub struct Monitor {
    halted: AtomicBool,
    peak_memory: AtomicUsize,
    progress: Mutex<Progress>,
}

#[derive(Default)]
struct Progress {
    simulation: Option<Simulation>,
    /// The function being run, or 0 for the top level.
    entry: SiteId,
    logs: Vec<Log>,
    /// How many numbered logs came before anything that could go another way.
    certain: usize,
}

impl Monitor {
    pub fn set_halted(&self, halted: bool) {
        self.halted.store(halted, Relaxed);
    }

    pub fn is_halted(&self) -> bool {
        self.halted.load(Relaxed)
    }

    /// The most memory that the engine has ever held.
    pub fn peak_memory(&self) -> usize {
        self.peak_memory.load(Relaxed)
    }

    pub(super) fn note_memory(&self, bytes: usize) {
        self.peak_memory.fetch_max(bytes, Relaxed);
    }

    pub(super) fn begin(&self, simulation: &Simulation) {
        *self.progress.lock() = Progress { simulation: Some(simulation.clone()), ..Progress::default() };
    }

    /// Keeps a finished prediction, and starts on the logs of the next.
    pub(super) fn advance(&self, finished: Option<&Prediction>, entry: SiteId) {
        let mut progress = self.progress.lock();
        let mut simulation = progress.simulation.take();
        simulation.iter_mut().for_each(|simulation| simulation.predictions.extend(finished.cloned()));
        *progress = Progress { simulation, entry, ..Progress::default() };
    }

    pub(super) fn forget_logs(&self) {
        let mut progress = self.progress.lock();
        (progress.logs, progress.certain) = (Vec::new(), 0);
    }

    pub(super) fn note_log(&self, log: &Log, is_certain: bool) {
        let mut progress = self.progress.lock();
        progress.certain += usize::from(is_certain && log.is_numbered());
        progress.logs.push(Log { job: None, ..log.clone() });
    }

    /// Ends the watch, and gives what can be said of a simulation that is stuck in native code.
    pub fn salvage(&self) -> Option<Simulation> {
        let Progress { simulation, entry, logs, certain } = std::mem::take(&mut *self.progress.lock());
        let trace = Trace { logs, end: End::Limit { limit: Limit::WallClock, site: 0 }, ..Trace::default() };
        let mut tally = Tally::new(&trace, certain);
        tally.doubt_after(certain, Doubt::Unchecked);
        let mut simulation = simulation?;
        simulation.predictions.push(Prediction { entry, ..tally.into_prediction(trace, Detail::Logs) });
        Some(simulation)
    }

    /// Ends the watch. Returns false if there was none, or it was salvaged.
    pub fn end(&self) -> bool {
        std::mem::take(&mut *self.progress.lock()).simulation.is_some()
    }
}
