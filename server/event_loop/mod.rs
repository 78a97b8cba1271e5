//! The browser's and Node's event loops, on a virtual clock.
//!
//! A loop holds opaque tickets. It cannot name an engine value or read a real clock, and each
//! time a real runtime would be free to pick, it asks the [`Chooser`].

pub mod api;
mod browser;
mod chooser;
mod clock;
mod lanes;
mod moments;
mod node;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use chooser::{Choice, Chooser, POLICY_CHOICES, Policy, Race};
pub use clock::{Clock, MS, Micros};

/// Names one scheduled callback. Tickets are handed out in increasing order, from 1.
pub type Ticket = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Runtime {
    Browser,
    Node,
}

impl Runtime {
    /// `may_start_in_poll` is for an ES module that an older Node may run (R13).
    pub fn event_loop(self, may_start_in_poll: bool) -> Box<dyn EventLoop> {
        match self {
            Runtime::Browser => Box::<browser::BrowserLoop>::default(),
            Runtime::Node => Box::new(node::NodeLoop::new(may_start_in_poll)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Queue {
    Sync,
    Microtask,
    Task,
    NextTick,
    Render,
}

impl fmt::Display for Queue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Queue::Sync => "sync",
            Queue::Microtask => "microtask",
            Queue::Task => "task",
            Queue::NextTick => "nextTick",
            Queue::Render => "render",
        })
    }
}

/// Where a task comes from. The prelude names these in camel case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Source {
    /// `setTimeout`, and the first turn of `setInterval`.
    Timer,
    /// A later turn of the interval that is running now.
    Repeat,
    /// A timer that the browser's nesting clamp does not apply to.
    UnclampedTimer,
    Immediate,
    Close,
    Port,
    WindowMessage,
    /// Rejection events and other DOM notifications.
    Dom,
    /// The next stage of loading the page.
    Page,
    Frame,
    Intersection,
    Idle,
    /// Completes after any delay, in any order.
    Io,
    // The scheduler's queues, most urgent first (B15).
    UserBlockingYield,
    UserBlocking,
    UserVisibleYield,
    UserVisible,
    BackgroundYield,
    Background,
}

impl Source {
    pub fn is_timer(self) -> bool {
        self <= Source::UnclampedTimer
    }

    fn is_scheduler(self) -> bool {
        self >= Source::UserBlockingYield
    }
}

/// The phase of libuv's loop that runs a callback (N1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Timers,
    Poll,
    Check,
    Close,
}

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub ticket: Ticket,
    pub source: Source,
    /// A timer's delay, or the likeliest duration of I/O.
    pub delay: Micros,
    pub from_microtask: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub ticket: Ticket,
    pub phase: Option<Phase>,
}

impl Clone for Box<dyn EventLoop> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

pub trait EventLoop {
    fn boxed_clone(&self) -> Box<dyn EventLoop>;

    /// Returns the time at which the task is likeliest to be due.
    fn schedule(&mut self, clock: &mut Clock, request: Request) -> Micros;

    fn cancel(&mut self, ticket: Ticket);

    /// Says whether a waiting task keeps the process alive (N13).
    fn set_referenced(&mut self, _ticket: Ticket, _referenced: bool) {}

    /// Says whether something that is no task, such as an open port, keeps the process alive.
    fn set_held(&mut self, _is_held: bool) {}

    /// Picks the next task and moves the clock to it.
    fn next(&mut self, clock: &mut Clock, chooser: &mut Chooser) -> Option<Turn>;

    /// After a task or one of its ticks threw, picks a task that runs before the microtasks it left behind (R11).
    fn next_after_throw(&mut self, _clock: &mut Clock, _chooser: &mut Chooser, _from_tick: bool) -> Option<Turn> {
        None
    }
}
