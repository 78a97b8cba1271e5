//! The virtual clock: the likeliest time, which the program sees, and the bounds on the real one.

use super::moments::{Moment, Moments};

pub type Micros = i64;
pub const MS: Micros = 1000;

/// How late a task may start.
pub(super) const LATENESS: Micros = 2 * MS;
/// Windows wakes a sleeping process only every 15.6 ms, unless it asks for better, as browsers do.
pub(super) const NODE_TIMER_LATENESS: Micros = if cfg!(windows) { 16 * MS } else { LATENESS };
/// Longer than any timer.
const UNBOUNDED: Micros = 1 << 42;
/// Clock reads in a row, with nothing printed or scheduled, before they count as waiting.
const READS_BEFORE_WAITING: Micros = 1000;

/// When a task becomes runnable.
#[derive(Clone, Copy, Debug)]
pub(super) struct Due {
    pub moment: Moment,
    pub likeliest: Micros,
}

#[derive(Clone, Default)]
pub struct Clock {
    moments: Moments,
    moment: Moment,
    now: Micros,
    /// Where the last busy-wait ended.
    blocked_until: Option<Due>,
    /// Where the last wait of unknown length ended, and the first moment made after its turn.
    held_until: Option<(Moment, Option<Moment>)>,
    /// Time spent reading the clock that `moment` does not include yet.
    waited: Micros,
    reads_in_a_row: Micros,
    reads_in_task: Micros,
    tasks_without_sleep: Micros,
    /// Set to replay a program as a slower machine would run it.
    pub slow: bool,
}

impl Clock {
    pub fn now(&self) -> Micros {
        self.now
    }

    /// A read by the program. Reads take ever longer, so that a loop waiting on the clock ends.
    pub fn read(&mut self) -> Micros {
        self.reads_in_a_row += 1;
        self.reads_in_task += 1;
        let waiting = (self.reads_in_a_row - READS_BEFORE_WAITING).max(0) / 8;
        let step = (1 + waiting + self.reads_in_task / 1000) << u8::from(self.slow);
        // Steps of at most 1 ms do not overshoot a deadline; past a minute, ending matters more.
        let step = step.min(MS.max(self.waited / 60_000));
        self.now += step;
        self.waited += step;
        self.now + if self.slow { self.timer_drift() } else { 0 }
    }

    /// Blocks the thread, as `Atomics.wait` does.
    pub fn wait(&mut self, duration: Micros) {
        self.now += duration;
        self.waited += duration;
    }

    /// Blocks the thread for an unknown time, as a child process that is waited for does.
    pub fn wait_at_most(&mut self, longest: Option<Micros>) {
        self.moment = self.moments.after(self.moment, 0, longest.unwrap_or(UNBOUNDED));
        self.held_until = Some((self.moment, None));
    }

    pub fn work_hard(&mut self, likeliest: Micros) {
        self.wait_at_most(None);
        self.now += likeliest;
    }

    /// On a real machine, a timer never fires exactly on time.
    fn timer_drift(&self) -> Micros {
        self.moments.longest_gap(Moment::default(), self.moment).saturating_sub(self.now).clamp(0, NODE_TIMER_LATENESS)
    }

    /// The program did something besides reading the clock.
    pub fn note_progress(&mut self) {
        self.reads_in_a_row = 0;
    }

    pub(super) fn present(&mut self) -> Due {
        if self.waited >= MS {
            // `Date.now()` drops fractions, so a wait may be a millisecond shorter than it looks.
            self.moment = self.moments.after(self.moment, self.waited - MS, self.waited + MS);
            self.waited = 0;
            self.blocked_until = Some(Due { moment: self.moment, likeliest: self.now });
        }
        Due { moment: self.moment, likeliest: self.now }
    }

    pub(super) fn after(&mut self, from: Due, [least, likeliest, most]: [Micros; 3]) -> Due {
        Due { moment: self.moments.after(from.moment, least, most), likeliest: from.likeliest + likeliest }
    }

    pub(super) fn after_present(&mut self, delay: [Micros; 3]) -> Due {
        let present = self.present();
        self.after(present, delay)
    }

    /// The greatest possible value of `to - from`.
    pub(super) fn longest_gap(&self, from: Due, to: Due) -> Micros {
        self.moments.longest_gap(from.moment, to.moment)
    }

    /// Whether `a` is timed from a call that came before the one that `b` is timed from.
    pub(super) fn is_timed_from_earlier(&self, a: Due, b: Due) -> bool {
        self.moments.branches_first(a.moment, b.moment)
    }

    /// Whether a busy-wait held the loop past `due`.
    pub(super) fn is_overdue(&self, due: Due) -> bool {
        self.blocked_until.is_some_and(|end| due.likeliest < end.likeliest)
    }

    /// How far past `due` a wait of unknown length may have held the loop.
    pub(super) fn held_for(&self, due: Due) -> Micros {
        let held = self.held_until.filter(|(_, later)| later.is_none_or(|later| due.moment < later));
        held.map_or(0, |(end, _)| self.moments.longest_gap(due.moment, end).clamp(0, UNBOUNDED))
    }

    /// Starts the task that was due at `due`, at most `lateness` late.
    pub(super) fn start_task(&mut self, due: Due, lateness: Micros) {
        let lateness = lateness + self.held_for(due);
        let next = self.moments.next();
        self.held_until.iter_mut().for_each(|(_, later)| _ = later.get_or_insert(next));
        self.moment = match self.blocked_until.filter(|_| self.is_overdue(due)) {
            Some(end) => self.moments.after(end.moment, 0, self.longest_gap(end, due).max(0) + lateness),
            None => self.moments.after(due.moment, 0, lateness),
        };
        if due.likeliest > self.now {
            self.now = due.likeliest;
            self.tasks_without_sleep = 0;
        } else if due.likeliest == self.now {
            // A long chain of tasks must bring the next timer nearer, or one that polls never ends.
            self.tasks_without_sleep += 1;
            self.now += (self.tasks_without_sleep / 10).min(MS);
        }
        (self.waited, self.reads_in_a_row, self.reads_in_task) = (0, 0, 0);
    }

    /// Starts the callback of I/O, which may have taken any time.
    pub(super) fn finish_io(&mut self, likeliest: Micros) {
        let moment = self.moments.after(self.moment, 0, UNBOUNDED);
        self.start_task(Due { moment, likeliest: likeliest.max(self.now) }, 0);
    }
}
