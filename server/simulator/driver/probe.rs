//! Sets off a cycle that is suspected of starving the loop (`../witness.rs`).

use super::super::Answer;
use super::super::path::{Plan, Program};
use super::Driver;
use crate::event_loop::Queue;
use crate::syntax::SiteId;

/// Turns given to each step, for a cycle that starts only after some I/O.
const TURNS: usize = 12;

impl Driver<'_, '_> {
    /// Calls the earlier function, if the plan has one, and then the entry.
    pub(super) fn probe_entry(&self, program: &Program, plan: &Plan) {
        if plan.is_reentered {
            self.call("passEntry", ());
        }
        if plan.is_lifecycle {
            self.call_earlier(program, plan.entry, plan.entry);
        }
        if plan.earlier != 0 {
            self.call_earlier(program, plan.earlier, plan.entry);
        }
        self.call_function(program, plan.entry);
        self.checkpoint();
        self.probe_loop();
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
        self.host.state().laps.begin_call();
        self.host.with(|state| state.recorder.start_job(Queue::Sync, state.clock.now(), None));
    }

    /// Lets the loop turn for a while, and makes one change that an observer sees.
    pub(super) fn probe_loop(&self) {
        self.turns(TURNS);
        self.host.with(|state| state.recorder.start_job(Queue::Task, state.clock.now(), None));
        if self.call("changePage", ()) {
            self.host.state().outcome.has_mutated = true;
            self.host.mark(self.ctx);
            self.checkpoint();
            self.turns(TURNS);
        }
    }
}
