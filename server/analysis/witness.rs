//! The note for a cycle that the simulator has seen starving the loop: what sets it off, and one lap.

use rustc_hash::FxHashSet;

use super::View;
use super::wording::{self, quote};
use crate::event_loop::Queue;
use crate::lint::{Finding, Rule, Suspect};
use crate::simulator::{Answer, Callback, Verdict};
use crate::syntax::makers::Wiring;
use crate::syntax::{SiteId, Span, Takes};

/// The jobs at the end of the run that a lap is read from.
const JOBS_READ: usize = 200;
const MOST_STEPS: usize = 8;
const CONDITIONS_NAMED: usize = 3;

pub fn note(view: &View, suspect: &Suspect) -> Option<Finding> {
    let trigger = trigger(view, suspect)?;
    let it = &suspect.description;
    let message = format!(
        "{} {}, which starves {}. In the simulation it did so, and made no progress, {trigger}. {}",
        it.subject, it.action, it.starved, it.repair
    );
    let steps = lap(view, suspect);
    Some(Finding {
        extent: steps.iter().map(|step| step.0).chain([suspect.span]).collect(),
        steps,
        fix: suspect.fix.clone(),
        is_witnessed: true,
        ..Finding::new(Rule::PossibleStarvation, suspect.head, message)
    })
}

fn trigger(view: &View, suspect: &Suspect) -> Option<String> {
    let Verdict::Starves { earlier, earliest, is_reentered, needs_mutation, further_calls } =
        view.prediction.search?.verdict
    else {
        return None;
    };
    let name = |function: SiteId| match view.sites[function].name.as_str() {
        "" => format!("the function{}", wording::on_line(view, function)),
        name => quote(&format!("{}()", wording::shorten(name, 40))),
    };
    let told = |answer| view.trace.departures.iter().filter(move |it| it.answer == answer).map(|it| &it.subject);
    let shown = |text: &String| quote(&wording::shorten(text, 40));
    let has_finished = told(Answer::Finishes).next().is_some();
    let mut trigger = match (view.prediction.entry, earlier) {
        (0, _) => match (told(Answer::Imports).next().map(shown), told(Answer::Called).next().map(shown)) {
            (None, _) => "once the file had run".to_owned(),
            (Some(file), None) => format!("once {file} had run"),
            (Some(file), Some(call)) if further_calls == 0 => format!("once {call} of {file} was called"),
            (Some(file), Some(call)) => format!("once {call} of {file} was called {} times", further_calls + 2),
        },
        (entry, 0) => format!("once {} was called", name(entry)),
        (entry, _) if is_reentered => format!("once {} was given a callback that calls {}", name(earlier), name(entry)),
        (entry, _) if earliest == entry => {
            format!("once {} was called before and after {}", name(entry), name(earlier))
        }
        (entry, _) if earliest != 0 => {
            format!("once {} was called after {} and {}", name(entry), name(earliest), name(earlier))
        }
        (entry, _) if further_calls > 0 => format!("once {} was called {} times", name(entry), further_calls + 2),
        (entry, _) if entry == earlier && !has_finished => format!("once {} was called twice in a row", name(entry)),
        (entry, _) => format!("once {} was called after {}", name(entry), name(earlier)),
    };
    for takes in view.sites[view.prediction.entry].facts().iter().flat_map(|facts| &facts.takes) {
        if let Takes::Made(maker) = takes {
            trigger += &format!(", with an object made by {}", quote(&wording::shorten(maker, 40)));
        }
    }
    let mut wirings = suspect.surroundings.iter().flat_map(|it| &it.wirings);
    if let Some(Wiring { maker, caller, is_made, .. }) =
        wirings.find(|it| told(Answer::Passed).any(|of| *of == it.maker))
    {
        let [maker, caller] = [maker, caller].map(shown);
        trigger += &format!(", with {}{maker}, as in {caller}", if *is_made { "an object made by " } else { "" });
    }
    trigger += if needs_mutation { " and the page changed" } else { "" };
    let is_told = |answer| matches!(answer, Answer::Finishes | Answer::Passed | Answer::Imports | Answer::Called);
    let answers = view.trace.departures.iter().filter(|step| !is_told(step.answer));
    let mut conditions: Vec<String> =
        answers.map(|step| wording::departure(view, step, |text| quote(&wording::shorten(text, 80)))).collect();
    let mut seen = FxHashSet::default();
    conditions.retain(|it| seen.insert(it.clone()));
    Some(match &conditions[conditions.len().saturating_sub(CONDITIONS_NAMED)..] {
        [] => trigger,
        last => format!("{trigger}, where {}", last.join(", and ")),
    })
}

fn lap(view: &View, suspect: &Suspect) -> Vec<(Span, String)> {
    let jobs = &view.trace.jobs;
    let in_last_turn = jobs.iter().rev().take_while(|job| matches!(job.queue, Queue::Microtask | Queue::NextTick));
    // The first laps may do what the others do not.
    let read = JOBS_READ.min(in_last_turn.count() / 2);
    let last = (0..jobs.len() as u32).rev().take(read).filter_map(|job| view.trace.callback_of(job));
    let mut callbacks: Vec<&Callback> = Vec::new();
    for callback in last.filter(|callback| callback.site != 0) {
        if callbacks.iter().all(|known| known.site != callback.site) {
            callbacks.insert(0, callback);
        }
    }
    let first = callbacks.iter().position(|callback| suspect.span.contains(view.sites[callback.site].span));
    callbacks.rotate_left(first.unwrap_or(0));
    let step = |callback: &Callback| {
        let text = match callback.api.as_str() {
            "await" => "this settles without a task, so the function resumes in a microtask",
            ".then" | ".catch" | ".finally" => "the promise settles without a task, so this callback is a microtask",
            "MutationObserver" => "this change queues the observer again, as a microtask",
            _ if callback.queue == Queue::NextTick => "this queues a tick",
            _ => "this queues a microtask",
        };
        (super::notes::head(view, callback.site), text.to_owned())
    };
    let again = (suspect.head, "it goes round again".to_owned());
    callbacks.into_iter().take(MOST_STEPS).map(step).chain([again]).collect()
}
