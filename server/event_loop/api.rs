//! Which API puts its callback on which queue. Hover and the lint both read this table.

use super::{Queue, Runtime};

#[derive(Debug, PartialEq, Eq)]
pub struct Api {
    /// A global's path, or a method's name after a dot.
    pub name: &'static str,
    pub queue: Queue,
    /// The only runtime that has it.
    pub runtime: Option<Runtime>,
    /// Why its callback lands on that queue, as Markdown.
    pub reason: &'static str,
}

impl Api {
    /// Whether `name` is the last part of its name.
    pub fn is_called(&self, name: &str) -> bool {
        self.name.strip_suffix(name).is_some_and(|owner| owner.is_empty() || owner.ends_with('.'))
    }

    /// Whether its callback runs when something happens, and not because it was scheduled.
    pub fn waits_for_outside(&self) -> bool {
        self.name.ends_with("Observer") || self.name == ".addEventListener"
    }

    /// The others give a promise or a signal, or take data.
    pub fn takes_callback(&self) -> bool {
        !["fetch", "timers/promises", "postMessage", "AbortSignal.timeout", "scheduler.yield", "XMLHttpRequest"]
            .contains(&self.name)
    }
}

pub fn find(name: &str) -> Option<&'static Api> {
    APIS.iter().find(|api| api.name == name)
}

/// Finds a global such as `window.setTimeout`, or an export such as `node:timers.setTimeout`.
pub fn find_path(path: &str) -> Option<&'static Api> {
    let path = ["globalThis.", "window.", "self.", "global.", "node:timers.", "node:worker_threads."]
        .iter()
        .fold(path, |path, prefix| path.strip_prefix(prefix).unwrap_or(path));
    match path.strip_prefix("node:") {
        Some(path) if path.starts_with("fs.") => {
            let is_async = !["Sync", "Stream", "constants"].iter().any(|end| path.ends_with(end));
            find("fs").filter(|_| is_async)
        }
        Some(path) if path.starts_with("fs/promises.") => find("fs"),
        Some(path) if path.starts_with("timers/promises.") => find("timers/promises"),
        Some(path) => find(path),
        None => find(path).filter(|api| api.name != "fs"),
    }
}

const fn api(name: &'static str, queue: Queue, runtime: Option<Runtime>, reason: &'static str) -> Api {
    Api { name, queue, runtime, reason }
}

const BOTH: Option<Runtime> = None;
const BROWSER: Option<Runtime> = Some(Runtime::Browser);
const NODE: Option<Runtime> = Some(Runtime::Node);

#[rustfmt::skip]
pub const APIS: &[Api] = &[
    api("Promise", Queue::Sync, BOTH, "`new Promise` calls its executor at once, before it returns."),
    api("Promise.try", Queue::Sync, BOTH, "`Promise.try` calls its function at once, before it returns."),
    api(".then", Queue::Microtask, BOTH, "A `then` callback is queued when its promise settles, or at once if it already has."),
    api(".catch", Queue::Microtask, BOTH, "A `catch` callback is queued when its promise rejects, or at once if it already has."),
    api(".finally", Queue::Microtask, BOTH, "A `finally` callback is queued when its promise settles, or at once if it already has."),
    api("await", Queue::Microtask, BOTH, "`await` always pauses the function. The rest is queued once the value has settled."),
    api("queueMicrotask", Queue::Microtask, BOTH, "`queueMicrotask` queues its callback at once; it runs before any timer, I/O or paint."),
    api("MutationObserver", Queue::Microtask, BROWSER, "The first change queues one job that hands each observer its batch of records."),
    api("process.nextTick", Queue::NextTick, NODE, "Node runs every waiting tick when the current callback ends, ahead of promise jobs unless those are already running."),
    api("setTimeout", Queue::Task, BOTH, "A timer runs once its delay has passed and all earlier code and promise jobs have finished."),
    api("setInterval", Queue::Task, BOTH, "Each repeat is a timer of its own, and waits for all earlier code and promise jobs."),
    api("AbortSignal.timeout", Queue::Task, BOTH, "The signal aborts from a timer."),
    api("setImmediate", Queue::Task, NODE, "An immediate runs in the check phase of Node's loop, just after I/O."),
    api("timers/promises", Queue::Task, NODE, "A timer or immediate settles the promise; the code that awaits it follows straight after."),
    api("fs", Queue::Task, NODE, "File I/O completes in the poll phase of Node's loop, after an unknown delay."),
    api("fetch", Queue::Task, BOTH, "The network settles the promise, after an unknown delay."),
    api("XMLHttpRequest", Queue::Task, BROWSER, "The network fires its events, after an unknown delay."),
    api("postMessage", Queue::Task, BOTH, "Each message is delivered in a turn of its own."),
    api(".addEventListener", Queue::Task, BROWSER, "An event from the user or the browser has a turn of its own. One that code dispatches runs its listeners at once."),
    api("requestIdleCallback", Queue::Task, BROWSER, "An idle callback runs when nothing else is runnable."),
    api("scheduler.postTask", Queue::Task, BROWSER, "Posted callbacks run by priority, then oldest first."),
    api("scheduler.yield", Queue::Task, BROWSER, "It resumes ahead of posted callbacks of the same priority."),
    api("IntersectionObserver", Queue::Task, BROWSER, "The browser notifies the observer in a turn that follows the next frame."),
    api("requestAnimationFrame", Queue::Render, BROWSER, "Frame callbacks run together, in request order, just before the next paint."),
    api("ResizeObserver", Queue::Render, BROWSER, "The browser notifies the observer after the frame callbacks and before it paints."),
];
