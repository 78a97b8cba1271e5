//! Why one job ran when it did: who queued it, which ticks it waited for, and what was ahead of it.

use super::super::View;
use super::super::wording::{self, code, count};
use crate::event_loop::{MS, Queue, api};
use crate::lint::Wait;
use crate::simulator::{Callback, Fate, Job, JobId, Log, Place};
use crate::syntax::SiteKind;

const JOBS_NAMED: usize = 3;
const TICKS_NAMED: usize = 6;

/// The engine's own steps, which cost a tick but run none of the program's callbacks.
fn engine_step(callback: &Callback) -> Option<String> {
    Some(match callback.api.as_str() {
        "adopt" => "a promise follows another".to_owned(),
        "relay" => "that inner promise passes its result to the outer one".to_owned(),
        "finally result" => "`finally` waits for what its callback returned".to_owned(),
        "async generator" => "the async generator awaits the value that it yields, returns or delegates".to_owned(),
        "sync iterator" => "`for await` wraps each value of a plain iterable in a promise".to_owned(),
        "Array.fromAsync" => "`Array.fromAsync` awaits an item".to_owned(),
        api if api.starts_with("Promise.") => format!("{} collects the result", code(api)),
        _ => return None,
    })
}

/// When Node itself calls a listener of `process`.
pub fn process_event(callback: &Callback) -> Option<&'static str> {
    Some(match callback.api.strip_suffix(" event").filter(|_| callback.site == 0)? {
        "exit" => "Node calls it as the process ends, with nothing left to run or after an error that nothing caught.",
        "beforeExit" => "Node calls it whenever nothing is left to run.",
        "uncaughtException" | "uncaughtExceptionMonitor" => {
            "Node calls it once nothing has caught an error, and the stack is empty."
        }
        "unhandledRejection" => "Node calls it for a rejection that has no handler once the microtasks are done.",
        _ => return None,
    })
}

pub fn is_programs(callback: &Callback) -> bool {
    engine_step(callback).is_none()
}

pub fn subject(callback: &Callback) -> String {
    match callback.api.as_str() {
        "await" => "code after `await`".to_owned(),
        api if process_event(callback).is_some() => format!("listener of {}", code(api.trim_end_matches(" event"))),
        "<script>" | "<script async>" => "script".to_owned(),
        "unknown promise" => "arrival of the awaited value".to_owned(),
        api if callback.functions == [0; 2]
            && callback.queue == Queue::Task
            && api::find(api).is_none_or(|api| !api.takes_callback()) =>
        {
            format!("{} task", code(api))
        }
        api => format!("{} callback", code(api.trim_start_matches('.'))),
    }
}

pub fn reason(callback: &Callback) -> String {
    let name = if callback.api.starts_with("fs.") { "fs" } else { &callback.api };
    let general = match callback.queue {
        Queue::Microtask => "It runs as soon as the stack is empty and the jobs queued before it are done.",
        Queue::NextTick => "Node runs it when the current callback ends.",
        Queue::Render => "It runs while the browser prepares a frame.",
        Queue::Sync | Queue::Task => "It has a turn of the loop to itself, after all earlier code and promise jobs.",
    };
    process_event(callback).or(api::find(name).map(|api| api.reason)).unwrap_or(general).to_owned()
}

/// A job as a noun phrase.
pub fn name(view: &View, job: JobId) -> String {
    match view.trace.callback_of(job) {
        _ if job == 0 => if view.prediction.entry == 0 { "the script" } else { "the function's first run" }.to_owned(),
        Some(callback) if is_programs(callback) && callback.site != 0 => {
            format!("the {} on line {}", subject(callback), view.line(callback.site))
        }
        Some(callback) if callback.api == "unknown promise" => format!("the {}", subject(callback)),
        Some(callback) if is_programs(callback) => format!("a {}", subject(callback)),
        Some(_) => "a step of the promise machinery".to_owned(),
        None => "a job of imported or built-in code".to_owned(),
    }
}

pub fn registration(view: &View, callback: &Callback) -> String {
    let site = &view.sites[callback.site];
    let is_indirect = site.kind == SiteKind::Call
        && api::find(&callback.api)
            .is_some_and(|api| api.takes_callback() && !api.waits_for_outside() && !api.name.ends_with(&site.name));
    let within = if is_indirect && !site.name.is_empty() {
        format!(" within the call of {}", code(&site.name))
    } else {
        String::new()
    };
    let place = within + &wording::on_line(view, callback.site);
    // A listener is recorded when its event fires, so the job of that moment did not add it.
    let is_firing = |&job: &JobId| callback.queue == Queue::Task && callback.due.is_none() && job != 0;
    let during = callback
        .registered_by
        .filter(|job| !is_firing(job))
        .map_or(String::new(), |job| format!("{} by {}", if callback.site == 0 { "" } else { "," }, name(view, job)));
    let delay = callback.delay.map_or(String::new(), |delay| format!(", for {} ms later", delay / MS));
    format!("{}{place}{during}{delay}.", if callback.api == "await" { "Paused" } else { "Scheduled" })
}

pub fn of_job(view: &View, id: JobId) -> Vec<String> {
    let (job, callback) = (&view.trace.jobs[id as usize], view.trace.callback_of(id));
    let registered = callback
        .filter(|callback| is_programs(callback) && callback.api != "await" && process_event(callback).is_none());
    let mut points = Vec::from_iter(registered.map(|callback| registration(view, callback)));
    let (cause, ticks) = cause(view, job);
    if let Some((callback, cause)) =
        callback.zip(cause).filter(|(callback, _)| callback.api.starts_with('.') || callback.api == "await")
    {
        points.push(match () {
            () if ticks.is_empty() && callback.registered_by == Some(cause) => {
                format!("Queued during {}, as its value was ready.", name(view, cause))
            }
            () if ticks.is_empty() => format!("Queued when {} settled its promise.", name(view, cause)),
            () => format!(
                "Queued after {} and {}: {}.",
                name(view, cause),
                count(ticks.len(), "extra tick"),
                list_ticks(&ticks)
            ),
        });
    }
    let since = callback.and_then(|callback| callback.registered_by).or(job.queued_by.map(|(parent, _)| parent));
    points.extend(since.map(|since| ahead(view, since, id)));
    let is_from_module = since == Some(0) && view.prediction.entry == 0 && view.environment.is_module;
    if is_from_module && job.queue == Queue::NextTick && view.trace.jobs[1].queue == Queue::Microtask {
        points.push("An ES module's own code runs while the microtask queue is being emptied, so its promise jobs go before its ticks. In CommonJS the ticks go first.".to_owned());
    }
    points
}

/// The virtual time of a job, and Node's phase, for a title.
pub fn when(view: &View, job: Option<JobId>) -> String {
    let Some(job) = job.map(|job| &view.trace.jobs[job as usize]) else { return String::new() };
    let phase = job.phase.map_or(String::new(), |phase| format!(", {} phase", format!("{phase:?}").to_lowercase()));
    let is_estimate = job.time >= MS && view.trace.first_io.is_some_and(|stamp| stamp < job.stamp);
    format!(" · at {}{}{phase}", if is_estimate { "roughly " } else { "" }, wording::time(job.time))
}

/// The last job with the program's own code behind this one, and the silent ticks since, oldest first.
fn cause(view: &View, job: &Job) -> (Option<JobId>, Vec<String>) {
    let mut ticks = Vec::new();
    let mut parent = job.queued_by.map(|(parent, _)| parent);
    while let Some(id) = parent {
        let (step, callback) = (&view.trace.jobs[id as usize], view.trace.callback_of(id));
        let tick = match callback {
            _ if step.queue != Queue::Microtask => break,
            None => "an `await` in imported or built-in code".to_owned(),
            Some(callback) if step.passes_through && is_programs(callback) => {
                format!("{} has no handler for this outcome and passes it on", name(view, id).replace(" callback", ""))
            }
            Some(callback) if callback.api == "adopt" => adoption(view, id),
            Some(callback) => match engine_step(callback) {
                Some(tick) => tick,
                None => break,
            },
        };
        ticks.push(tick);
        parent = step.queued_by.map(|(parent, _)| parent).filter(|&parent| parent < id);
    }
    ticks.reverse();
    (parent, ticks)
}

/// Why a promise had to follow another value, in a job of its own.
fn adoption(view: &View, job: JobId) -> String {
    let is_promise =
        view.trace.callbacks.iter().any(|callback| callback.registered_by == Some(job) && callback.api == "relay");
    let parent = view.trace.jobs[job as usize].queued_by.and_then(|(parent, _)| view.trace.callback_of(parent));
    match parent.map(|callback| callback.api.as_str()) {
        _ if !is_promise => "the value is a thenable, whose `then` is called in a job of its own",
        Some(".finally") => "`finally` passes the outcome on through a promise of its own, which must be followed",
        Some(".then" | ".catch") => "the callback returned a promise, which is followed in a job of its own",
        _ => {
            "a promise was returned from an async function or passed to `resolve`, and is followed in a job of its own"
        }
    }
    .to_owned()
}

fn list_ticks(ticks: &[String]) -> String {
    ticks[..ticks.len().min(TICKS_NAMED)].join("; then ") + if ticks.len() > TICKS_NAMED { "; and so on" } else { "" }
}

pub fn list_logs(logs: &[(&Log, &Place)], most: usize) -> String {
    let shown: Vec<String> = logs
        .iter()
        .take(most)
        .map(|(log, place)| format!("{} {}", wording::number(place).replace('~', "\\~"), code(&log.text)))
        .collect();
    shown.join(", ") + if logs.len() > most { ", …" } else { "" }
}

/// What ran between `since`, which queued `id`, and `id` itself.
fn ahead(view: &View, since: JobId, id: JobId) -> String {
    let (job, jobs) = (&view.trace.jobs[id as usize], &view.trace.jobs);
    let registered = view.trace.callback_of(id).map_or(0, |callback| callback.stamp);
    let logs = view
        .logs()
        .filter(|(log, _)| registered < log.stamp && log.stamp < job.stamp)
        .filter_map(|(log, place)| Some((log, place?)));
    let logs: Vec<(&Log, &Place)> = logs.collect();
    let printed_by = |other: JobId| {
        let own: Vec<_> = logs.iter().copied().filter(|(log, _)| log.job == Some(other)).collect();
        (!own.is_empty()).then(|| format!(" ({})", list_logs(&own, 2)))
    };
    let why = |other: &Job| match (other.queue, job.queue) {
        _ if job.queued_by.is_some_and(|(_, queued)| other.stamp < queued) => "while it was still waiting",
        (Queue::Microtask, Queue::Microtask) | (Queue::NextTick, Queue::NextTick) => "queued earlier",
        (Queue::NextTick, _) => "since ticks go first",
        (Queue::Microtask, Queue::NextTick) => "since the microtask queue was already being emptied",
        (Queue::Microtask, _) => "since every microtask goes before the next task",
        _ if other.time / MS < job.time / MS => "due earlier",
        _ if other.phase != job.phase => "in an earlier phase of the loop",
        _ => "ready first",
    };
    let mut printing: Vec<JobId> = logs.iter().filter_map(|(log, _)| log.job).filter(|&other| other > since).collect();
    printing.dedup();
    let named = &printing[printing.len().saturating_sub(JOBS_NAMED)..];
    let mut parts = vec![format!("the rest of {}{}", name(view, since), printed_by(since).unwrap_or_default())];
    for (index, &other) in named.iter().enumerate() {
        let reason = why(&jobs[other as usize]);
        let is_repeated = named.get(index + 1).is_some_and(|&next| why(&jobs[next as usize]) == reason);
        let reason = if is_repeated { String::new() } else { format!(", {reason}") };
        parts.push(format!("{}{}{reason}", name(view, other), printed_by(other).unwrap_or_default()));
    }
    let others = (id.saturating_sub(since + 1) as usize).saturating_sub(named.len());
    parts.extend((others > 0).then(|| count(others, "other job")));
    format!("Ahead of it: {}.", parts.join("; "))
}

/// What can run between an `await` and its resumption, judged by each time that it was reached.
pub fn while_awaiting(view: &View, awaits: &[&Callback]) -> &'static str {
    let lets_tasks_in = |callback: &&Callback| match (callback.registered_by, callback.fate) {
        (Some(paused), Fate::Ran(Some(resumed))) => Some(
            view.trace.jobs[paused as usize + 1..resumed as usize]
                .iter()
                .any(|job| matches!(job.queue, Queue::Task | Queue::Render)),
        ),
        (_, Fate::Ran(_)) => None,
        _ => (view.trace.end == crate::simulator::End::Idle).then_some(true),
    };
    let seen: Vec<bool> = awaits.iter().take(200).filter_map(lets_tasks_in).collect();
    let is_sure = view.prediction.paths.iter().all(Vec::is_empty) && view.prediction.has_all_worlds && !seen.is_empty();
    describe_wait(if seen.contains(&true) {
        Wait::Task
    } else if is_sure {
        Wait::Microtasks
    } else {
        Wait::Unknown
    })
}

pub fn describe_wait(wait: Wait) -> &'static str {
    match wait {
        Wait::Microtasks => "Before it resumes, only queued microtasks can run: no timer, I/O or event gets in.",
        Wait::Task => "Before it resumes, any task can run (timers, I/O, events), and may change shared state.",
        Wait::Unknown => {
            "If the value is still pending, any task can run before it resumes (timers, I/O, events), and may change shared state."
        }
    }
}
