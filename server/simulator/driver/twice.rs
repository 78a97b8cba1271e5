//! Starts an entry again at any moment before it has finished: at once, between two microtasks, or in a task of its own.

use super::super::host::SecondStart;
use super::super::recorder::SECOND_START;
use super::super::{Answer, Departure, engine};
use super::Driver;
use crate::event_loop::{Queue, Ticket};

impl Driver<'_, '_> {
    /// The entry's first run has returned. A function is likeliest to be called again at once.
    pub(super) fn expect_second_start(&self) {
        self.host.state().second_start = Some(SecondStart::default());
        let is_waiting = engine::has_jobs(self.ctx) || self.host.state().has_waiting_tasks();
        if self.is_function() && (!is_waiting || self.host.with(|state| state.ask(2, 0)) == 0) {
            return self.start_again_in_job(true);
        }
        let ticket = self.host.state().recorder.next_ticket;
        self.call("scheduleSecondStart", (SECOND_START,));
        self.host.state().second_start = Some(SecondStart { ticket: Some(ticket), ..SecondStart::default() });
    }

    /// Called after each microtask.
    pub(super) fn offer_second_start(&self) {
        let Some(ticket) = self.waiting_start().and_then(|start| start.ticket) else { return };
        if self.is_function()
            && self.host.state().recorder.has_waiting_microtask()
            && self.host.with(|state| state.ask(2, 0)) == 1
        {
            self.call("cancelSecondStart", (ticket,));
            self.start_again_in_job(false);
        }
    }

    pub(super) fn note_turn_of_second_start(&self, ticket: Ticket) {
        let Some(start) = self.waiting_start() else { return };
        if start.ticket != Some(ticket) {
            self.host.state().second_start = Some(SecondStart { has_waited: true, ..start });
        } else if self.host.state().has_waiting_tasks() || !(start.has_waited || self.is_function()) {
            self.start_again(!start.has_waited && !self.is_function());
        } else {
            // The first has finished.
            self.host.exclude();
        }
    }

    fn waiting_start(&self) -> Option<SecondStart> {
        self.host.state().second_start.clone().filter(|start| !start.has_begun)
    }

    /// An event or a request always has a task of its own.
    fn is_function(&self) -> bool {
        self.host.state().outcome.name.is_none()
    }

    fn start_again_in_job(&self, is_likeliest: bool) {
        self.host.with(|state| {
            let ticket = state.recorder.register(SECOND_START, Queue::Sync, 0, [state.plan.entry, 0]);
            state.recorder.start_job(Queue::Sync, state.clock.now(), None);
            state.recorder.identify(ticket, false);
        });
        self.start_again(is_likeliest);
    }

    fn start_again(&self, is_likeliest: bool) {
        let (program, entry) = self.host.with(|state| {
            state.second_start.iter_mut().for_each(|start| start.has_begun = true);
            let site = state.recorder.note_second_start();
            let departure = Departure { answer: Answer::StartsAgain, subject: String::new(), site };
            state.recorder.trace.departures.extend((!is_likeliest).then_some(departure));
            (state.program.clone(), state.plan.entry)
        });
        let Some(facts) = program.sites[entry].facts() else { return };
        let parameters: Vec<_> = facts.parameters.iter().map(|name| format!("second {name}")).collect();
        self.call("callEntry", (entry, parameters, facts.is_async));
        self.host.mark(self.ctx);
    }
}
