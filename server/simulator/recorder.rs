//! Builds a [`Trace`] from what the running program reports.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Detail;
use super::limits::{LOG_BYTES, RECORDED_FOR_HOVER, RECORDED_FOR_TIMELINE};
use super::trace::*;
use crate::event_loop::{Choice, MS, Micros, Phase, Queue, Ticket};
use crate::syntax::{SiteId, SiteKind, Sites};

pub const CALLS_PER_FUNCTION: u8 = 8;
/// Stands in the place of an API for what starts an entry again.
pub const SECOND_START: &str = "second start";
const ERRORS_KEPT: usize = 20;
const UPSETS_KEPT: usize = 20;
const STEPS_KEPT_WHOLE: usize = 1000;
const STEPS_WATCHED: usize = 40_000;

/// What a console call prints.
pub struct Text {
    pub text: String,
    pub shows_unknown: bool,
}

#[derive(Clone)]
pub struct Recorder {
    pub trace: Trace,
    pub queue: Queue,
    pub numbered_logs: usize,
    pub output_bytes: usize,
    sites: Arc<Sites>,
    capacity: usize,
    wants_remarks: bool,
    stamp: Stamp,
    /// The last stamp given to anything but a step.
    last_event: Stamp,
    steps_seen: usize,
    /// The ticket of `trace.callbacks[0]`.
    first_ticket: Ticket,
    pub next_ticket: Ticket,
    job: Option<JobId>,
    /// One for each marker in the engine's queue: where it was queued.
    markers: VecDeque<(JobId, Stamp)>,
    /// Set by a job of our own that only names the job after it.
    announced: Option<Ticket>,
    is_hidden: bool,
    call_counts: Vec<u8>,
    /// The wrappers that are forwarding to a console call, each with the site that called it.
    relays: Vec<(SiteId, SiteId)>,
    /// Takes effect at the next task.
    deferred: Option<Gap>,
}

impl Recorder {
    pub fn new(sites: Arc<Sites>, detail: Detail, first_ticket: Ticket) -> Recorder {
        Recorder {
            trace: Trace::default(),
            queue: Queue::Sync,
            numbered_logs: 0,
            output_bytes: 0,
            call_counts: vec![0; sites.iter().count()],
            sites,
            capacity: if detail == Detail::Timeline { RECORDED_FOR_TIMELINE } else { RECORDED_FOR_HOVER },
            wants_remarks: detail == Detail::Timeline,
            stamp: 0,
            last_event: 0,
            steps_seen: 0,
            first_ticket,
            next_ticket: first_ticket,
            job: None,
            markers: VecDeque::new(),
            announced: None,
            is_hidden: false,
            relays: Vec::new(),
            deferred: None,
        }
    }

    pub fn adopt(&mut self, sites: Arc<Sites>) {
        (self.call_counts, self.sites) = (vec![0; sites.iter().count()], sites);
    }

    /// Numbers come from the program's side, which could have tampered with them.
    pub fn site(&self, number: f64) -> SiteId {
        if self.sites.get(number as SiteId).is_some() { number as SiteId } else { 0 }
    }

    pub fn is_recording(&mut self) -> bool {
        let Trace { callbacks, jobs, steps, remarks, recorded_until, .. } = &mut self.trace;
        let size = callbacks.len().max(jobs.len()).max(steps.len().max(remarks.len()) / 2);
        if recorded_until.is_none() && size >= self.capacity {
            *recorded_until = Some(self.stamp);
        }
        recorded_until.is_none()
    }

    fn next_stamp(&mut self) -> Stamp {
        self.stamp += 1;
        self.last_event = self.stamp;
        self.stamp
    }

    /// Whether a marker queued now would tell anything. If so, [`Recorder::note_marker`] must follow it.
    pub fn wants_marker(&self) -> bool {
        self.job.is_some() && !self.is_hidden
    }

    pub fn note_marker(&mut self) {
        self.markers.push_back((self.job.unwrap_or(0), self.stamp + 1));
    }

    pub fn has_waiting_microtask(&self) -> bool {
        self.trace.callbacks.iter().any(|callback| callback.queue == Queue::Microtask && callback.fate == Fate::Waiting)
    }

    pub fn callback_mut(&mut self, ticket: Ticket) -> Option<&mut Callback> {
        self.trace.callbacks.get_mut(ticket.checked_sub(self.first_ticket)? as usize)
    }

    pub fn register(&mut self, api: &str, queue: Queue, site: SiteId, functions: [SiteId; 2]) -> Ticket {
        if self.is_recording() {
            // A `then` that an adoption calls is the engine's doing, not the program's.
            let adopting =
                self.job.and_then(|job| self.trace.callback_of(job)).is_some_and(|callback| callback.api == "adopt");
            let api = if api == ".then" && site == 0 && adopting { "relay" } else { api }.to_owned();
            let (registered_by, stamp) = (self.job, self.next_stamp());
            let callback = Callback {
                api,
                queue,
                site,
                functions,
                registered_by,
                stamp,
                delay: None,
                due: None,
                fate: Fate::Waiting,
            };
            self.trace.callbacks.push(callback);
        }
        self.next_ticket += 1;
        self.next_ticket - 1
    }

    pub fn cancel(&mut self, ticket: Ticket, site: SiteId) {
        let stamp = self.next_stamp();
        if let Some(callback) = self.callback_mut(ticket).filter(|callback| callback.fate == Fate::Waiting) {
            callback.fate = Fate::Cancelled { site, stamp };
        }
    }

    pub fn start_job(&mut self, queue: Queue, time: Micros, phase: Option<Phase>) {
        (self.queue, self.is_hidden) = (queue, false);
        self.relays.clear();
        if matches!(queue, Queue::Task | Queue::Render)
            && let Some(gap) = self.deferred.take()
        {
            self.note_gap(gap);
        }
        self.job = self.is_recording().then(|| {
            let queued_by = self.markers.front().copied().filter(|_| queue == Queue::Microtask);
            let stamp = self.next_stamp();
            self.trace.jobs.push(Job { queue, callback: None, queued_by, passes_through: false, time, phase, stamp });
            self.trace.jobs.len() as JobId - 1
        });
    }

    /// Says which callback the current job is running.
    pub fn identify(&mut self, ticket: Ticket, passes_through: bool) {
        let (job, id) = (self.job, ticket.wrapping_sub(self.first_ticket));
        let Some(callback) = self.callback_mut(ticket) else { return };
        if callback.fate == Fate::Waiting {
            callback.fate = Fate::Ran(job);
        }
        if let Some(job) = job.map(|job| &mut self.trace.jobs[job as usize]) {
            (job.callback, job.passes_through) = (Some(id), passes_through);
        }
    }

    /// The engine has begun a job that makes one promise follow another.
    pub fn identify_adoption(&mut self) {
        let ticket = self.register("adopt", Queue::Microtask, 0, [0; 2]);
        self.identify(ticket, false);
    }

    /// Leaves the current job out of the trace. The next one will be running `ticket`.
    pub fn hide_job(&mut self, ticket: Ticket) {
        (self.is_hidden, self.announced) = (true, Some(ticket));
    }

    pub fn start_microtask(&mut self, time: Micros) {
        self.start_job(Queue::Microtask, time, None);
        if let Some(ticket) = self.announced.take() {
            self.identify(ticket, false);
        }
    }

    /// Returns whether the job was the program's own.
    pub fn end_microtask(&mut self, was_marker: bool) -> bool {
        if was_marker {
            self.markers.pop_front();
        }
        let is_ours = was_marker || self.is_hidden;
        if is_ours && self.job.is_some_and(|job| job as usize + 1 == self.trace.jobs.len()) {
            self.trace.jobs.pop();
            self.job = None;
        }
        !is_ours
    }

    /// Returns whether more steps are wanted.
    pub fn step(&mut self, site: SiteId, depth: impl FnOnce() -> u32) -> bool {
        self.steps_seen += 1;
        if !self.is_recording() || self.steps_seen > STEPS_WATCHED {
            self.trace.steps_until.get_or_insert(self.stamp);
            return false;
        }
        let (depth, steps) = (depth(), &mut self.trace.steps);
        // In a long run, calls that have returned without printing or scheduling are dropped.
        let is_spent = |step: &mut Step| {
            step.stamp > self.last_event
                && (step.depth > depth || (step.depth == depth && self.sites[step.site].facts().is_none()))
        };
        while steps.len() > STEPS_KEPT_WHOLE && steps.pop_if(is_spent).is_some() {}
        self.stamp += 1;
        steps.push(Step { site, depth, stamp: self.stamp });
        true
    }

    /// `ticket` is the callback that the remark is about, or 0.
    pub fn remark(&mut self, remark: Remark, ticket: Ticket) {
        if self.wants_remarks && self.is_recording() {
            let callback = ticket.checked_sub(self.first_ticket).map(|id| id as CallbackId);
            let (text, stamp) = (remark.text.chars().take(200).collect(), self.next_stamp());
            self.trace.remarks.push(Remark { text, callback, stamp, ..remark });
        }
    }

    /// The clock has moved within a job. An unbroken wait is one remark, with the time at which it ends.
    pub fn note_wait(&mut self, kind: &str, site: SiteId, before: Micros, time: Micros) {
        if !self.wants_remarks || before / MS == time / MS || !self.is_recording() {
            return;
        }
        match self.trace.remarks.last_mut() {
            Some(last) if last.stamp == self.last_event && last.site == site && last.kind == kind => last.time = time,
            _ => self.remark(Remark { kind: kind.to_owned(), site, time, ..Remark::default() }, 0),
        }
    }

    /// Returns whether later calls of this function matter too.
    pub fn enter(&mut self, function: SiteId, caller: SiteId, time: Micros, depth: impl FnOnce() -> u32) -> bool {
        let count = &mut self.call_counts[function as usize];
        let wants_more = *count < CALLS_PER_FUNCTION;
        if wants_more {
            *count += 1;
            self.trace.calls.push(Call { function, depth: depth(), caller, queue: self.queue, time, job: self.job });
        }
        let is_wrapper = self.sites[function].facts().is_some_and(|facts| facts.is_wrapper);
        if is_wrapper {
            self.relay(function, caller);
        }
        wants_more || is_wrapper
    }

    /// The latest call of a function in this job, if it is known which that is.
    pub fn last_call_of(&self, function: SiteId) -> Option<&Call> {
        let mut in_job = self.trace.calls.iter().rev().take_while(|call| call.job.is_some() && call.job == self.job);
        in_job
            .find(|call| call.function == function)
            .filter(|_| self.call_counts[function as usize] < CALLS_PER_FUNCTION)
    }

    fn relay(&mut self, wrapper: SiteId, caller: SiteId) {
        let call = &self.sites[caller];
        let is_call_of_it = call.kind == SiteKind::WrapperCall && call.name == self.sites[wrapper].name;
        if !is_call_of_it
            || self.relays.last().is_none_or(|&(outer, _)| outer != call.function)
            || self.relays.len() > 8
        {
            self.relays.clear();
        }
        if is_call_of_it {
            self.relays.push((wrapper, caller));
        }
    }

    /// Finds the sites for a console `method` that was reached from the call `site`, perhaps through `reference`.
    pub fn attribute(&mut self, method: &str, site: SiteId, reference: SiteId) -> (Origin, Vec<SiteId>) {
        let call = &self.sites[site];
        let is_alias = reference != 0 && call.kind == SiteKind::WrapperCall && call.name == self.sites[reference].name;
        let own = match () {
            () if reference != 0 => reference,
            () if site != 0 && (call.kind == SiteKind::ConsoleCall || call.name == method) => site,
            () => return (Origin::Untraced, Vec::new()),
        };
        let innermost = if is_alias { site } else { own };
        let is_relayed = self.relays.last().is_some_and(|&(wrapper, _)| wrapper == self.sites[innermost].function);
        let relayed = is_relayed.then(|| self.relays.drain(..).map(|(_, caller)| caller)).into_iter().flatten();
        (Origin::Site(own), relayed.chain(is_alias.then_some(site)).collect())
    }

    pub fn log(
        &mut self,
        (origin, callers): (Origin, Vec<SiteId>),
        Text { mut text, shows_unknown }: Text,
        time: Micros,
    ) -> &Log {
        self.output_bytes += text.len();
        if text.len() > LOG_BYTES {
            text = format!("{}…", &text[..text.floor_char_boundary(LOG_BYTES)]);
        }
        let log = Log {
            origin,
            callers,
            text,
            shows_unknown,
            queue: self.queue,
            time,
            job: self.job,
            stamp: self.next_stamp(),
        };
        self.numbered_logs += usize::from(log.is_numbered());
        self.trace.logs.push_mut(log)
    }

    /// Notes the races that did not go the likeliest way, but for those with `ignored`.
    pub fn note_upsets(&mut self, choices: &[Choice], ignored: Option<Ticket>) {
        let trace = &self.trace;
        let contender = |ticket: Ticket| {
            let id = ticket.checked_sub(self.first_ticket)? as usize;
            let task = trace.callbacks.get(id)?;
            let is_alike = |other: &&Callback| other.site == task.site && other.api == task.api;
            let count = |callbacks: &[Callback]| callbacks.iter().filter(is_alike).count();
            Some(Contender {
                api: task.api.clone(),
                site: task.site,
                is_timer: task.delay.is_some(),
                ordinal: (count(&trace.callbacks) > 1).then(|| count(&trace.callbacks[..=id])),
                is_of_second_start: trace.second_start.map(|_| trace.is_of_second_start(task.registered_by)),
            })
        };
        let upset = |choice: &Choice| {
            let ((winner, race), (loser, _)) = (choice.rivals[choice.taken], choice.rivals[0]);
            let is_ignored = ignored.is_some_and(|ticket| ticket == winner || ticket == loser);
            (!is_ignored).then(|| Upset { race, winner: contender(winner), loser: contender(loser) })
        };
        let lost = choices.iter().filter(|choice| choice.is_race() && choice.taken != 0);
        self.trace.upsets = lost.take(UPSETS_KEPT).filter_map(upset).collect();
    }

    /// The entry starts again in the current job. Returns the `await` or call at which its first start is waiting.
    pub fn note_second_start(&mut self) -> SiteId {
        self.trace.second_start = self.job;
        let waiting = self.trace.callbacks.iter().filter(|callback| callback.fate == Fate::Waiting);
        let waiting = waiting.filter(|callback| callback.site != 0 && callback.api != SECOND_START);
        waiting.max_by_key(|callback| callback.api == "await").map_or(0, |callback| callback.site)
    }

    pub fn thrown(&mut self, text: String, line: Option<u32>, is_rejection: bool) -> Thrown {
        Thrown {
            text: text.chars().take(500).collect(),
            line,
            is_rejection,
            precedes_choices: false,
            stamp: self.next_stamp(),
        }
    }

    pub fn survive(&mut self, error: Thrown) {
        if self.trace.errors.len() < ERRORS_KEPT {
            self.trace.errors.push(error);
        }
    }

    pub fn note_gap(&mut self, gap: Gap) {
        self.trace.gap.get_or_insert(Gap { logs_before: self.numbered_logs, ..gap });
    }

    pub fn has_deferred_gap(&self) -> bool {
        self.deferred.is_some()
    }

    pub fn note_gap_at_next_task(&mut self, gap: Gap) {
        self.trace.is_open = true;
        self.deferred.get_or_insert(gap);
    }
}
