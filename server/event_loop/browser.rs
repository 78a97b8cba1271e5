//! The browser's loop: task sources that are each in order, and free against one another (B1).

use rustc_hash::FxHashMap;

use super::clock::{Clock, Due, LATENESS, MS, Micros};
use super::lanes::{Lanes, Waiting};
use super::{Chooser, EventLoop, Request, Source, Ticket, Turn};

const CLAMP: Micros = 4 * MS;
/// Timers set from a task nested deeper than this are clamped (B8). Firefox starts sooner (C1).
const NESTING_BEFORE_CLAMP: u32 = 5;
const FIREFOX_NESTING_BEFORE_CLAMP: u32 = 3;
const FRAME_INTERVAL: Micros = 16_667;
const LONGEST_FRAME: Micros = 24 * MS;
/// How long an idle period or a stage of page loading may take to come.
const LONGEST_PAUSE: Micros = 50 * MS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Lane {
    source: Source,
    /// The least, likeliest and greatest delay.
    delay: [Micros; 3],
    /// Gives each piece of I/O a lane of its own.
    alone: Ticket,
}

type Task = Waiting<Lane>;

/// The standard restarts the nesting level in a microtask; browsers carry it on (C2).
#[derive(Clone, Copy, Default)]
struct Nesting {
    standard: u32,
    inherited: u32,
}

#[derive(Clone, Default)]
pub struct BrowserLoop {
    timers: Lanes<Lane>,
    tasks: Lanes<Lane>,
    io: Lanes<Lane>,
    timer_nesting: FxHashMap<Ticket, Nesting>,
    nesting: Nesting,
    running_due: Option<Due>,
}

impl EventLoop for BrowserLoop {
    fn boxed_clone(&self) -> Box<dyn EventLoop> {
        Box::new(self.clone())
    }

    fn schedule(&mut self, clock: &mut Clock, request: Request) -> Micros {
        let Request { ticket, source, delay, .. } = request;
        let delay = match source {
            Source::Timer | Source::Repeat => self.clamp(request),
            Source::UnclampedTimer | Source::Io => [delay; 3],
            Source::Frame => [0, 0, LONGEST_FRAME],
            Source::Idle | Source::Page => [0, 0, LONGEST_PAUSE],
            _ => [0; 3],
        };
        let mut due = match self.running_due {
            Some(last) if source == Source::Repeat => next_repeat(clock, last, delay),
            _ => clock.after_present(delay),
        };
        if source == Source::Frame {
            due.likeliest += FRAME_INTERVAL - due.likeliest % FRAME_INTERVAL;
        }
        let task =
            Task { ticket, due, lane: Lane { source, delay, alone: if source == Source::Io { ticket } else { 0 } } };
        match source {
            Source::Io => self.io.push(task),
            _ if source.is_timer() => self.timers.push(task),
            _ => self.tasks.push(task),
        }
        due.likeliest
    }

    fn cancel(&mut self, ticket: Ticket) {
        self.timer_nesting.remove(&ticket);
        for lanes in [&mut self.timers, &mut self.tasks, &mut self.io] {
            lanes.remove(ticket);
        }
    }

    fn next(&mut self, clock: &mut Clock, chooser: &mut Chooser) -> Option<Turn> {
        let present = clock.present();
        let heads: Vec<Task> = self.tasks.contenders().chain(self.timers.contenders()).collect();
        let may_run = |task: &Task| !heads.iter().any(|rival| surely_precedes(clock, present, rival, task));
        let mut options: Vec<Task> = heads.iter().copied().filter(may_run).chain(self.io.contenders()).collect();
        options.sort_by_key(|task| {
            (task.due.likeliest.max(present.likeliest), habit(task.lane.source), task.due.likeliest, task.ticket)
        });
        let task = *options.get(chooser.choose_task(options.iter().map(|task| (task.ticket, task.lane.source))))?;

        self.nesting = self.timer_nesting.get(&task.ticket).copied().unwrap_or_default();
        self.running_due = Some(task.due);
        self.cancel(task.ticket);
        match task.lane.source {
            Source::Io => clock.finish_io(task.due.likeliest),
            _ => clock.start_task(task.due, lateness(&task)),
        }
        Some(Turn { ticket: task.ticket, phase: None })
    }
}

impl BrowserLoop {
    fn clamp(&mut self, request: Request) -> [Micros; 3] {
        let Nesting { standard, inherited } = self.nesting;
        let standard = if request.from_microtask { 0 } else { standard };
        self.timer_nesting.insert(request.ticket, Nesting { standard: standard + 1, inherited: inherited + 1 });
        [standard > NESTING_BEFORE_CLAMP, inherited > NESTING_BEFORE_CLAMP, inherited > FIREFOX_NESTING_BEFORE_CLAMP]
            .map(|clamped| if clamped { request.delay.max(CLAMP) } else { request.delay })
    }
}

/// Chromium counts a period from the last deadline, the standard from the end of the callback (C5).
fn next_repeat(clock: &mut Clock, last: Due, [least, likeliest, most]: [Micros; 3]) -> Due {
    let present = clock.present();
    if clock.is_overdue(last) {
        let to_next_beat = likeliest - (present.likeliest - last.likeliest) % likeliest.max(1);
        let least = (least - clock.longest_gap(last, present)).max(0);
        return clock.after(present, [least, to_next_beat, most]);
    }
    let due = clock.after(last, [least, likeliest, most + LATENESS + clock.held_for(last)]);
    Due { likeliest: due.likeliest.max(present.likeliest), ..due }
}

fn surely_precedes(clock: &Clock, present: Due, first: &Task, second: &Task) -> bool {
    let (a, b) = (first.lane.source, second.lane.source);
    if first.ticket == second.ticket {
        return false;
    }
    if a.is_timer() && b.is_timer() {
        return timer_surely_precedes(clock, present, first, second);
    }
    if a.is_scheduler() && b.is_scheduler() {
        return a < b;
    }
    if b == Source::Idle {
        return clock.longest_gap(present, first.due) <= 0 || first.lane.delay == [0; 3];
    }
    // Any two runnable tasks race (R1), so `second` must still be waiting when `first` has begun.
    let runnable = |task: &Task| clock.longest_gap(task.due, present) >= 0 && clock.is_overdue(first.due);
    !runnable(second) && clock.longest_gap(second.due, first.due) + lateness(first) < 0
}

/// A task that is runnable as soon as it is queued has no wake-up to wait for.
fn lateness(task: &Task) -> Micros {
    if task.lane.source.is_timer() { LATENESS } else { MS }
}

fn timer_surely_precedes(clock: &Clock, present: Due, first: &Task, second: &Task) -> bool {
    let ordered_by_standard = |early: &Task, late: &Task| {
        let (a, b) = (early.lane, late.lane);
        let rearmed_sooner = b.source == Source::Repeat && a.source != Source::Repeat;
        early.ticket < late.ticket && !rearmed_sooner && (0..3).all(|bound| a.delay[bound] <= b.delay[bound])
    };
    if ordered_by_standard(first, second) || ordered_by_standard(second, first) {
        return ordered_by_standard(first, second);
    }
    if clock.is_overdue(first.due) && second.due.likeliest <= present.likeliest + LATENESS {
        return false;
    }
    // Time passes between two calls, so a lead of 1 ms is no lead for the timer set later (R3).
    let head_start = if first.ticket > second.ticket { MS } else { 0 };
    clock.longest_gap(second.due, first.due) + head_start.max(leeway(first) - leeway(second)) < 0
}

/// Chromium lets a long timer wait a little, to save wake-ups, and a short one may overtake it meanwhile.
fn leeway(task: &Task) -> Micros {
    if task.lane.source.is_timer() && task.lane.delay[0] >= 32 * MS { 8 * MS } else { 0 }
}

/// Chromium's order among runnable tasks (C7 to C9).
fn habit(source: Source) -> i8 {
    match source {
        Source::UserBlockingYield | Source::UserBlocking => -2,
        Source::UserVisibleYield => -1,
        Source::UserVisible => 1,
        Source::BackgroundYield | Source::Background => 2,
        Source::Idle => 3,
        _ => 0,
    }
}
