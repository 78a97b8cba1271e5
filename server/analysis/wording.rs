//! Phrases that the editor and the terminal share.

use std::collections::BTreeSet;

use super::View;
use crate::event_loop::{MS, Micros, Race};
use crate::simulator::limits::{self, Limit};
use crate::simulator::{Answer, Departure, Doubt, End, Gap, GapKind, Path, Place, Thrown};

pub const UNFINISHED: &str = "there is no proof for this cycle, and a limit kept it from being followed to the end";
const DEPARTURES_NAMED: usize = 4;
const PACKAGES_NAMED: usize = 5;

/// `#3`, `#3–4` or `~#5`.
pub fn number(place: &Place) -> String {
    let doubt = if place.doubt.is_some() { "~" } else { "" };
    if place.is_race() {
        format!("{doubt}#{}–{}", place.lowest, place.highest)
    } else {
        format!("{doubt}#{}", place.number)
    }
}

pub fn time(time: Micros) -> String {
    format!("{} ms", time / MS)
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn ordinal(number: usize) -> String {
    let suffix = match (number % 10, number % 100) {
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}

/// The user's text on one line, with nothing that a terminal or an editor would act on.
pub fn printable(text: &str) -> String {
    let acts = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if acts(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

pub fn shorten(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The user's text, set off in plain text.
pub fn quote(text: &str) -> String {
    format!("`{text}`")
}

/// The user's text as a Markdown code span, which it cannot break out of.
pub fn code(text: &str) -> String {
    let text = printable(&shorten(text, 60));
    let fence = "`".repeat(text.split(|c| c != '`').map(str::len).max().unwrap_or(0) + 1);
    let padding = if text.is_empty() || text.contains('`') { " " } else { "" };
    format!("{fence}{padding}{text}{padding}{fence}")
}

/// Why an order is open, and how to settle it.
pub fn race(race: Race) -> (&'static str, &'static str) {
    match race {
        Race::Timers => (
            "a timer may be late, a little at any time and by any amount after heavy work or a blocking call",
            "set the second timer from the first one's callback, or give both the same delay",
        ),
        Race::TimerAndImmediate => (
            "the timer wins only if its millisecond has passed when the loop looks",
            "use `setImmediate` for both, or schedule both from one timer or I/O callback, where the immediate always wins",
        ),
        Race::Io => {
            ("I/O can complete after any delay", "`await` one before starting the other, or print after `Promise.all`")
        }
        Race::Frame => {
            ("the browser decides when to draw a frame", "schedule the other callback from inside the frame callback")
        }
        Race::Idle => {
            ("the browser decides when it is idle", "schedule the other callback from inside the idle callback")
        }
        Race::PageLoad => {
            ("the page finishes loading at its own pace", "schedule the other callback from the event's listener")
        }
        Race::TaskSources => (
            "the two come from different sources, which the runtime may serve in either order",
            "schedule one from the other's callback, or use the same API for both",
        ),
        Race::ProcessEnd => {
            ("an unreferenced callback runs only if it falls due before the process ends", "remove the `unref()`")
        }
        Race::AfterThrow => (
            "after a timer throws, Node may run the next timer before the ticks that the first one left",
            "catch the error inside the callback",
        ),
        Race::Browsers => (
            "the standard delivers messages in the order they were posted, but Chromium lets busy ports take turns",
            "post them all on one port",
        ),
        Race::TestRunner => (
            "the test runner's own microtasks between two callbacks vary with its version and setup",
            "`await` the work before the test or hook ends",
        ),
        Race::NodeVersions => (
            "the project allows an older Node, which orders this differently",
            "`await` the earlier work before going on",
        ),
        Race::UnknownPromise => (
            "an awaited value is unknown, so it may be ready at once or after any delay",
            "`await` the earlier work before going on",
        ),
    }
}

/// The name of the view's entry, as labels show it.
pub fn entry(view: &View) -> Option<String> {
    let call = || Some(format!("{}()", printable(&shorten(&view.sites[view.prediction.entry].facts()?.label, 24))));
    view.prediction.name.as_ref().map(|name| printable(&shorten(name, 48))).or_else(call)
}

pub(super) fn on_line(view: &View, site: crate::syntax::SiteId) -> String {
    if site == 0 { String::new() } else { format!(" on line {}", view.line(site)) }
}

/// When a path is taken, as a clause. `quote` sets off the user's own text.
pub fn condition(view: &View, path: Path, quote: fn(&str) -> String) -> String {
    let departures = &view.prediction.paths[path.departures as usize];
    let answers = departures.iter().map(|step| departure(view, step, quote));
    join_conditions(answers.chain(path.has_other_order.then(|| "a race goes another way".to_owned())).collect())
}

pub(super) fn join_conditions(mut parts: Vec<String>) -> String {
    parts.dedup();
    if parts.len() > DEPARTURES_NAMED {
        parts.splice(DEPARTURES_NAMED.., ["so on".to_owned()]);
    }
    if parts.is_empty() {
        "code out of sight, or a loop over unknown data, changes what it can reach".to_owned()
    } else {
        parts.join(", and ")
    }
}

pub(super) fn departure(
    view: &View,
    Departure { answer, subject, site }: &Departure,
    quote: fn(&str) -> String,
) -> String {
    let (subject, place) = (quote(subject), on_line(view, *site));
    match answer {
        Answer::Truthy => format!("{subject} is truthy{place}"),
        Answer::Falsy => format!("{subject} is falsy{place}"),
        Answer::True => format!("{subject} is true{place}"),
        Answer::False => format!("{subject} is false{place}"),
        Answer::Missing => format!("{subject} is null or undefined{place}"),
        Answer::Present => format!("{subject} is neither null nor undefined{place}"),
        Answer::Throws => format!("{subject} throws{place}"),
        Answer::Fails => format!("{subject}{place} fails"),
        Answer::Calls => format!("{subject}{place} calls what it is given"),
        Answer::Subscribes => "the caller starts what it gets back".to_owned(),
        Answer::CalledFirst => format!("{subject} was called first"),
        Answer::CalledNext => format!("{subject} was called on its result"),
        Answer::Passed => format!("{subject} is passed in"),
        Answer::Imports => format!("{subject} had run"),
        Answer::Called => format!("{subject} was called"),
        Answer::NeverCalls => format!("{subject}{place} never calls back"),
        Answer::OtherDelay => format!("the delay {subject}{place} has another value"),
        Answer::Cancelled => format!("another function cancels the timer in {subject}"),
        Answer::KeepsAlive => "code out of sight keeps the process alive".to_owned(),
        Answer::OtherInstance if view.prediction.name.is_some() => "it is aimed at another target".to_owned(),
        Answer::OtherInstance => format!("the function{place} is another of those made there"),
        Answer::FromMicrotask => "the function is called from a microtask".to_owned(),
        Answer::StartsAgain if *site == 0 => "it starts again later".to_owned(),
        Answer::StartsAgain => format!("it starts again while the first start waits{place}"),
        Answer::Finishes => format!("the function{place} finishes first"),
        Answer::SlowClock => format!("more or less time passes between readings of the clock, first read{place}"),
    }
}

/// What a `~` rests on, as a sentence.
pub fn doubt(view: &View, doubt: Doubt, quote: fn(&str) -> String) -> String {
    match doubt {
        Doubt::Moved(path, number) => format!("It is number {number} if {}.", condition(view, path, quote)),
        Doubt::Gap(index) => gap(view, &view.prediction.gaps[index as usize], quote),
        Doubt::Clock(0) => "It depends on how much time has passed, which other code reads.".to_owned(),
        Doubt::Clock(site) => format!("It depends on how much time has passed, first read{}.", on_line(view, site)),
        Doubt::Unchecked => "The run was cut short before other orders could be compared this far.".to_owned(),
    }
}

fn gap(view: &View, gap: &Gap, quote: fn(&str) -> String) -> String {
    // The models describe some things in words, which are no code.
    let is_prose =
        ["a ", "an ", "the ", "what ", "which ", "whether "].iter().any(|word| gap.subject.starts_with(word))
            && gap.subject.chars().all(|c| c.is_ascii_alphabetic() || " ,'".contains(c));
    let subject = match gap.kind {
        _ if !is_prose => quote(&gap.subject),
        GapKind::Model | GapKind::Shared => gap.subject.clone(),
        _ => gap.subject[..1].to_uppercase() + &gap.subject[1..],
    };
    let place = on_line(view, gap.site);
    match gap.kind {
        GapKind::Value => format!("{subject} is unknown, and its contents are needed{place}."),
        GapKind::Loop => format!("{subject} is unknown, so the loop{place} may make any number of passes."),
        GapKind::Callback => format!(
            "{subject} is out of sight and can reach code that may print{place}, which it may run at once, later or not at all."
        ),
        GapKind::Lead => format!("{subject} is unknown, and its use{place} may set off code that prints."),
        GapKind::Listener => {
            format!("{subject} has a listener{place}, which could run between any two turns of the loop.")
        }
        GapKind::Chance => {
            format!("{subject} is different on each run, and goes into more{place} than can be followed.")
        }
        GapKind::Model => format!("This rests on {subject}{place}, which looplens follows only roughly."),
        GapKind::Shared => format!("Another function of the file may cancel a timer meanwhile, through {subject}."),
        GapKind::LongWork => format!("The loop{place} is too long to run, and may never end."),
        GapKind::Time => "The time limit came before the other paths could be tried.".to_owned(),
        GapKind::Untried if gap.site == 0 => "There are more paths, or longer ones, than could be tried.".to_owned(),
        GapKind::Untried => format!("There are more paths than could be tried, from the choice{place} on."),
    }
}

/// Why each installed package that came out unknown did.
pub fn unknown_packages(view: &View, quote: fn(&str) -> String) -> Vec<String> {
    let sentence = |(name, reason): &(String, String)| {
        let (cause, detail) = reason.split_once(": ").unwrap_or((reason, ""));
        let detail = if detail.is_empty() { String::new() } else { format!(" {}", quote(detail)) };
        format!("The package {} is installed, but is out of sight: {cause}{detail}.", quote(name))
    };
    BTreeSet::from_iter(&view.prediction.unknown_packages).into_iter().take(PACKAGES_NAMED).map(sentence).collect()
}

pub fn thrown(error: &Thrown) -> String {
    format!("{} {}", if error.is_rejection { "unhandled rejection:" } else { "uncaught" }, error.text)
}

/// Why the run ended, as a sentence.
pub fn ending(view: &View) -> String {
    let on_line = |line: Option<u32>| line.map_or(String::new(), |line| format!(" on line {line}"));
    let at = |site| on_line((site != 0).then(|| view.line(site)));
    match &view.trace.end {
        End::Idle => format!("Nothing is left to run after {}.", time(view.trace.end_time)),
        End::Exited { site: 0, .. } if view.environment.runner.is_some() => {
            "The test runner is done with the file.".to_owned()
        }
        End::Exited { code, site } => format!("The process exits with code {code}{}.", at(*site)),
        End::Uncaught(error) if !view.prediction.sure_errors.contains(error) => {
            format!(
                "On this path, though perhaps not on all, the process ends{}: {}",
                on_line(error.line),
                thrown(error)
            )
        }
        End::Uncaught(error) => format!("The process ends{}: {}", on_line(error.line), thrown(error)),
        End::Limit { limit, site } => format!("Stopped{} ({}): {}.", at(*site), limit.describe(), explain(*limit)),
    }
}

fn explain(limit: Limit) -> String {
    match limit {
        Limit::LongTask => "the code ran millions of steps without a pause, so it is endless or very slow".to_owned(),
        Limit::Steps => format!("the program was still going after {} million steps", limits::STEPS / 1_000_000),
        Limit::MicrotaskStorm => {
            format!("over {} promise jobs and ticks ran without the loop getting a turn", limits::JOBS / 5)
        }
        Limit::Starved => "the cycle kept going round with no task in between, and made no progress".to_owned(),
        Limit::Jobs => format!("the program was still going after {} promise jobs and ticks", limits::JOBS),
        Limit::Tasks => format!("the program was still going after {} turns", limits::TASKS),
        Limit::Repeats => format!("an interval or animation was still going after {} repeats", limits::REPEATS),
        Limit::Repetition => {
            "the program keeps repeating itself, so it was followed only as far as the hints need".to_owned()
        }
        Limit::Output => format!("the program printed {} logs or {} MiB", limits::LOGS, limits::OUTPUT_BYTES >> 20),
        Limit::Memory => format!("the program needed more than {} MiB", limits::MEMORY_BYTES >> 20),
        Limit::Stack => "calls were nested too deeply".to_owned(),
        Limit::Blocked => "`Atomics.wait` has nothing to wake it".to_owned(),
        Limit::WallClock => "the simulation took too long on this machine".to_owned(),
    }
}
