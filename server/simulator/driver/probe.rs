//! Sets off a cycle that is suspected of starving the loop (`../witness/`).

use std::path::Path;

use super::super::Answer;
use super::super::path::{Plan, Program};
use super::Driver;
use crate::event_loop::Queue;
use crate::syntax::SiteId;

/// Turns given to each step, for a cycle that starts only after some I/O.
const TURNS: usize = 12;
const MOST_FURTHER_CALLS: u32 = 100;
const BURST: u32 = 6;

impl Driver<'_, '_> {
    /// Calls the earlier function, if the plan has one, and then the entry.
    pub(super) fn probe_entry(&self, program: &Program, plan: &Plan) {
        if plan.is_reentered {
            self.call("passEntry", (plan.earlier == plan.entry,));
        }
        if plan.earliest != 0 {
            self.call_earlier(program, plan.earliest, plan.entry);
        }
        if plan.earlier == plan.entry && !plan.is_reentered && self.wants_burst(program, plan.entry) {
            self.host.state().outcome.further_calls = BURST - 2;
            (0..BURST).for_each(|_| self.call_function(program, plan.entry));
            self.checkpoint();
            return self.probe_loop();
        }
        if plan.earlier != 0 {
            self.call_earlier(program, plan.earlier, plan.entry);
        }
        self.call("hasNeared", ());
        self.call_function(program, plan.entry);
        self.checkpoint();
        if plan.earlier == plan.entry && !plan.is_reentered {
            self.use_up_limit(program, plan.entry);
        }
        self.probe_loop();
    }

    /// Runs a file that passes its own code to this one, and calls one of its functions, once or in a burst.
    pub(super) fn probe_importer(&self, path: &str) {
        let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
        self.begin_call();
        let has_function = self.call("loadImporter", (path, &*name));
        self.checkpoint();
        if has_function {
            let is_burst = self.host.with(|state| state.ask(2, 0)) == 1;
            self.host.state().outcome.further_calls = if is_burst { BURST - 2 } else { 0 };
            self.begin_call();
            (0..if is_burst { BURST } else { 1 }).for_each(|_| _ = self.call("callImporter", ()));
            self.host.mark(self.ctx);
            self.checkpoint();
        }
    }

    /// A function that takes work may be given more at once than a pool or a batch holds.
    fn wants_burst(&self, program: &Program, entry: SiteId) -> bool {
        let takes_work = program.sites[entry].facts().is_some_and(|facts| !facts.parameters.is_empty());
        takes_work && !program.sites[entry].name.is_empty() && self.host.with(|state| state.ask(2, entry)) == 1
    }

    /// Goes on calling a function while each call brings some count, such as a quota, nearer to its limit.
    fn use_up_limit(&self, program: &Program, entry: SiteId) {
        while self.host.state().outcome.further_calls < MOST_FURTHER_CALLS && self.call("hasNeared", ()) {
            self.host.state().outcome.further_calls += 1;
            self.begin_call();
            self.call_function(program, entry);
            self.checkpoint();
        }
    }

    fn begin_call(&self) {
        self.host.state().laps.begin_call();
        self.host.with(|state| state.recorder.start_job(Queue::Sync, state.clock.now(), None));
    }

    fn call_earlier(&self, program: &Program, function: SiteId, entry: SiteId) {
        if !self.call("prepareEntry", (function, false)) {
            return;
        }
        self.call_function(program, function);
        self.checkpoint();
        let may_wait = self.host.state().has_waiting_tasks();
        if may_wait && self.host.with(|state| state.ask(2, function)) == 1 {
            self.host.state().depart(Answer::Finishes, String::new());
            self.turns(TURNS);
        }
        self.call("prepareEntry", (entry, false));
        self.begin_call();
    }

    /// Lets the loop turn for a while, and makes changes that an observer sees.
    pub(super) fn probe_loop(&self) {
        self.turns(TURNS);
        let change_page = || {
            self.host.state().laps.begin_call();
            self.host.with(|state| state.recorder.start_job(Queue::Task, state.clock.now(), None));
            self.call("changePage", ())
        };
        while !self.host.is_stopped() && change_page() {
            self.host.state().outcome.has_mutated = true;
            self.host.mark(self.ctx);
            self.checkpoint();
            self.turns(TURNS);
        }
        let is_stopped = self.host.is_stopped();
        self.host.with(|state| state.outcome.is_drained = !is_stopped && !state.has_waiting_tasks());
    }
}
