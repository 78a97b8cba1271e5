//! Node's loop: libuv's phases in a fixed round, with timers in one list for each duration.

use std::collections::{HashMap, HashSet};

use super::clock::{Clock, Due, MS, Micros, NODE_TIMER_LATENESS};
use super::lanes::{Lanes, Waiting};
use super::{Chooser, EventLoop, Phase, Race, Request, Source, Ticket, Turn};

/// How long one round of the loop may take when it has no reason to sleep.
const ROUND: Micros = MS / 2;

type Timer = Waiting<Micros>;

/// A task that may run next, or with ticket 0, the end of the process.
#[derive(Clone, Copy)]
struct Candidate {
    ticket: Ticket,
    source: Source,
    due: Due,
    /// Whether it belongs to the phase that is running, not to a later visit of the loop.
    continues_phase: bool,
}

#[derive(Clone, Copy)]
struct Visit {
    phase: Phase,
    began: Due,
    /// Timers and immediates newer than this wait for the next visit (N7, N10).
    newest: Ticket,
    /// The duration of the timer list being run.
    list: Micros,
    is_io: bool,
}

#[derive(Clone, Default)]
pub struct NodeLoop {
    timers: Lanes<Micros>,
    /// The deadline of a list whose head was cleared, which still decides the list's place (N8).
    stale_expiry: HashMap<Micros, Due>,
    tasks: Lanes<Source>,
    io: Lanes<Ticket>,
    unreferenced: HashSet<Ticket>,
    is_held: bool,
    newest: Ticket,
    visit: Option<Visit>,
    task_start: Option<Due>,
    may_start_in_poll: bool,
}

impl EventLoop for NodeLoop {
    fn boxed_clone(&self) -> Box<dyn EventLoop> {
        Box::new(self.clone())
    }

    fn schedule(&mut self, clock: &mut Clock, request: Request) -> Micros {
        let Request { ticket, source, delay, .. } = request;
        self.newest = ticket;
        // An interval is timed from the start of its callback (N9).
        let from = self.task_start.filter(|_| source == Source::Repeat).unwrap_or_else(|| clock.present());
        let due = clock.after(from, [delay; 3]);
        match source {
            Source::Immediate | Source::Port | Source::Close => self.tasks.push(Waiting { ticket, lane: source, due }),
            _ if source.is_timer() => self.timers.push(Waiting { ticket, lane: delay, due }),
            _ => self.io.push(Waiting { ticket, lane: ticket, due }),
        }
        due.likeliest
    }

    fn cancel(&mut self, ticket: Ticket) {
        let Some(timer) = self.remove(ticket) else { return };
        match self.timers.head(timer.lane) {
            Some(head) if head.ticket > ticket => _ = self.stale_expiry.entry(timer.lane).or_insert(timer.due),
            Some(_) => {}
            None => _ = self.stale_expiry.remove(&timer.lane),
        }
    }

    fn set_referenced(&mut self, ticket: Ticket, referenced: bool) {
        if referenced {
            self.unreferenced.remove(&ticket);
        } else if self.timers.contains(ticket) || self.tasks.contains(ticket) || self.io.contains(ticket) {
            self.unreferenced.insert(ticket);
        }
    }

    fn set_held(&mut self, is_held: bool) {
        self.is_held = is_held;
    }

    fn next(&mut self, clock: &mut Clock, chooser: &mut Chooser) -> Option<Turn> {
        let mut present = clock.present();
        if self.visit.is_none() {
            let is_telling = self.tasks.head(Source::Immediate).is_some() || !self.unreferenced.is_empty();
            if std::mem::take(&mut self.may_start_in_poll)
                && is_telling
                && chooser.choose(vec![(0, Race::NodeVersions); 2]) == 1
            {
                self.visit =
                    Some(Visit { phase: Phase::Check, began: present, newest: self.newest, list: 0, is_io: false });
            } else if !self.is_alive() {
                return None;
            }
            // The millisecond has usually turned by the time the loop starts (R6).
            present = clock.after(present, [0, MS, MS]);
        }
        let mut options = self.candidates(clock, present);
        options.sort_by_key(|option| option.due.likeliest.max(present.likeliest));
        let chosen = options[chooser.choose_task(options.iter().map(|option| (option.ticket, option.source)))];
        if chosen.ticket == 0 {
            self.visit = None;
            return None;
        }
        Some(self.start(clock, present, chosen))
    }

    fn next_after_throw(&mut self, clock: &mut Clock, chooser: &mut Chooser, from_tick: bool) -> Option<Turn> {
        let (visit, present) = (self.visit?, clock.present());
        let mut options = Vec::new();
        let mut certain = match visit.phase {
            Phase::Timers => self.add_timers(clock, Some(visit), present, &mut options),
            Phase::Check => self.add_task(Source::Immediate, Some(visit), &mut options),
            Phase::Poll | Phase::Close => false,
        };
        options.retain(|option| option.due.likeliest <= present.likeliest);
        // Outside a batch of timers or immediates, the drain waits for the next callback of any kind.
        if !certain && (from_tick || matches!(visit.phase, Phase::Poll | Phase::Close)) {
            certain =
                self.add_task(Source::Port, None, &mut options) || self.add_task(Source::Immediate, None, &mut options);
        }
        let tickets = options.iter().map(|option| option.ticket).chain((!certain).then_some(0));
        let chosen = *options.get(chooser.choose(tickets.map(|ticket| (ticket, Race::AfterThrow)).collect()))?;
        Some(self.start(clock, present, chosen))
    }
}

impl NodeLoop {
    pub fn new(may_start_in_poll: bool) -> NodeLoop {
        NodeLoop { may_start_in_poll, ..NodeLoop::default() }
    }

    fn is_alive(&self) -> bool {
        self.timers.len() + self.tasks.len() + self.io.len() > if self.is_held { 0 } else { self.unreferenced.len() }
    }

    fn remove(&mut self, ticket: Ticket) -> Option<Timer> {
        self.unreferenced.remove(&ticket);
        self.tasks.remove(ticket);
        self.io.remove(ticket);
        self.timers.remove(ticket)
    }

    /// Walks the phases from the current one, until it meets something that the loop cannot pass by.
    fn candidates(&self, clock: &Clock, present: Due) -> Vec<Candidate> {
        let mut options = Vec::new();
        let mut visit = self.visit;
        let mut phase = visit.map_or(Phase::Timers, |visit| visit.phase);
        let mut may_have_slept = false;
        loop {
            let certain = match phase {
                Phase::Timers if may_have_slept => {
                    self.add_timers_after_sleep(clock, present, &mut options);
                    true
                }
                Phase::Timers => {
                    self.add_timers(clock, visit, present, &mut options) || self.add_end(present, &mut options)
                }
                Phase::Poll => {
                    // I/O that a callback of this phase began cannot complete before the next.
                    for io in self.io.contenders().filter(|io| visit.is_none_or(|visit| io.ticket <= visit.newest)) {
                        add(
                            &mut options,
                            Candidate { ticket: io.ticket, source: Source::Io, due: io.due, continues_phase: false },
                        );
                    }
                    may_have_slept = visit.is_none();
                    // Nor need a message that an I/O callback posted come before the next (R10).
                    let is_late = |visit: Visit| {
                        visit.is_io && self.tasks.head(Source::Port).is_some_and(|it| it.ticket > visit.newest)
                    };
                    self.add_task(Source::Port, None, &mut options) && !visit.is_some_and(is_late)
                }
                Phase::Check => self.add_task(Source::Immediate, visit, &mut options),
                Phase::Close => self.add_task(Source::Close, None, &mut options),
            };
            if certain {
                return options;
            }
            visit = None;
            phase = match phase {
                Phase::Timers => Phase::Poll,
                Phase::Poll => Phase::Check,
                Phase::Check => Phase::Close,
                Phase::Close => Phase::Timers,
            };
        }
    }

    fn add_end(&self, present: Due, options: &mut Vec<Candidate>) -> bool {
        let ends = !self.is_alive();
        if ends {
            options.push(Candidate { ticket: 0, source: Source::Close, due: present, continues_phase: false });
        }
        ends
    }

    fn add_task(&self, source: Source, visit: Option<Visit>, options: &mut Vec<Candidate>) -> bool {
        let head = self.tasks.head(source).filter(|task| visit.is_none_or(|visit| task.ticket <= visit.newest));
        if let Some(task) = head {
            add(options, Candidate { ticket: task.ticket, source, due: task.due, continues_phase: visit.is_some() });
        }
        head.is_some()
    }

    /// Adds the timers that may be due in this pass, and says whether one surely is.
    fn add_timers(&self, clock: &Clock, visit: Option<Visit>, present: Due, options: &mut Vec<Candidate>) -> bool {
        let pass = visit.map_or(present, |visit| visit.began);
        // A timer may have been set a millisecond after its neighbour (R8), unless a busy-wait has passed both.
        let surely_due =
            |timer: &Timer| clock.longest_gap(pass, timer.due) + if clock.is_overdue(timer.due) { 0 } else { MS } <= 0;
        let may_be_due = |timer: &Timer| {
            visit.is_none_or(|visit| timer.ticket <= visit.newest) && clock.longest_gap(timer.due, pass) + MS >= 0
        };
        let mut offer = |timer: Timer| {
            add(
                options,
                Candidate {
                    ticket: timer.ticket,
                    source: Source::Timer,
                    due: timer.due,
                    continues_phase: visit.is_some(),
                },
            );
        };
        // A pass finishes the due timers of one list before it looks at another (N7).
        if let Some(timer) = visit.and_then(|visit| self.timers.head(visit.list)).filter(may_be_due) {
            offer(timer);
            if surely_due(&timer) {
                return true;
            }
        }
        self.leading_timers(clock, pass).into_iter().filter(may_be_due).for_each(offer);
        let certain = self.timers.contenders().any(|timer| may_be_due(&timer) && surely_due(&timer));
        certain && options.iter().any(|option| option.source == Source::Timer)
    }

    fn add_timers_after_sleep(&self, clock: &Clock, present: Due, options: &mut Vec<Candidate>) {
        for timer in self.leading_timers(clock, present) {
            add(
                options,
                Candidate { ticket: timer.ticket, source: Source::Timer, due: timer.due, continues_phase: false },
            );
        }
    }

    /// The timers that no other timer surely precedes.
    fn leading_timers(&self, clock: &Clock, pass: Due) -> Vec<Timer> {
        let expiry = |timer: &Timer| {
            self.stale_expiry.get(&timer.lane).copied().filter(|_| clock.longest_gap(pass, timer.due) <= 0)
        };
        let precedes = |first: &Timer, second: &Timer| {
            let (a, b) = (expiry(first), expiry(second));
            let plain = a.is_none() && b.is_none();
            if plain && (first.ticket < second.ticket) == (first.lane < second.lane) {
                return first.ticket < second.ticket;
            }
            let (a, b) = (a.unwrap_or(first.due), b.unwrap_or(second.due));
            // The millisecond may turn between two calls, which delays only the later one (R7).
            clock.longest_gap(b, a) + if clock.is_timed_from_earlier(a, b) { 0 } else { MS } < 0
        };
        let heads: Vec<Timer> = self.timers.contenders().collect();
        let leads = |timer: &Timer| !heads.iter().any(|rival| rival.ticket != timer.ticket && precedes(rival, timer));
        let leaders: Vec<Timer> = heads.iter().copied().filter(leads).collect();
        if leaders.is_empty() { heads } else { leaders }
    }

    fn start(&mut self, clock: &mut Clock, present: Due, chosen: Candidate) -> Turn {
        let timer = self.remove(chosen.ticket);
        let phase = match chosen.source {
            Source::Timer => Phase::Timers,
            Source::Immediate => Phase::Check,
            Source::Close => Phase::Close,
            _ => Phase::Poll,
        };
        match chosen.source {
            Source::Timer => clock.start_task(chosen.due, NODE_TIMER_LATENESS),
            Source::Io => clock.finish_io(chosen.due.likeliest),
            _ => clock
                .start_task(Due { likeliest: clock.now(), ..present }, if chosen.continues_phase { 0 } else { ROUND }),
        }
        let began = clock.present();
        let list = timer.map_or(0, |timer| timer.lane);
        self.stale_expiry.retain(|&lane, expiry| {
            phase != Phase::Timers
                || (lane != list && (expiry.likeliest > began.likeliest || clock.is_overdue(*expiry)))
        });
        self.task_start = Some(began);
        self.visit = Some(match self.visit {
            Some(visit) if chosen.continues_phase => Visit { list, ..visit },
            _ => Visit { phase, began, newest: self.newest, list, is_io: chosen.source == Source::Io },
        });
        Turn { ticket: chosen.ticket, phase: Some(phase) }
    }
}

/// A task that could also run on a later visit is offered for that one, which rules out less.
fn add(options: &mut Vec<Candidate>, candidate: Candidate) {
    match options.iter_mut().find(|option| option.ticket == candidate.ticket) {
        Some(option) => *option = candidate,
        None => options.push(candidate),
    }
}
