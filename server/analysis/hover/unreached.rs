//! Why a console call has no number.

use super::super::View;
use super::super::wording::{self, code};
use crate::simulator::{Coverage, End, Leads, Thrown};
use crate::syntax::{SiteId, Span};

/// An error of the main run that comes before a call in its function, or before a place that leads to it.
fn error_before<'a>(view: &View<'a>, call: SiteId) -> Option<&'a Thrown> {
    let has_not_run = |function: SiteId| !view.prediction.reached.contains(&function);
    let leads = Leads::new(view.sites, [call].into_iter(), has_not_run);
    let stops = |line: u32, &(offset, function): &(u32, SiteId)| {
        let is_in_other_function = view.sites.iter().any(|(_, site)| {
            let own = view.source.line(site.span.start) + 1..view.source.line(site.span.end);
            site.facts().is_some() && own.contains(&line) && !site.span.contains(Span::new(offset, offset))
        });
        let before = view.source.line(view.sites[function].span.start)..=view.source.line(offset);
        (function == 0 || !has_not_run(function)) && before.contains(&line) && !is_in_other_function
    };
    view.trace
        .thrown()
        .find(|error| error.line.is_some_and(|line| leads.places().iter().any(|place| stops(line, place))))
}

pub fn why_unreached(views: &[View], call: Option<SiteId>) -> Option<String> {
    let main = views.first()?;
    let Some(call) = call else { return Some("No simulated run makes this call.".to_owned()) };
    let is_home = |function: SiteId| views.iter().find(|view| view.prediction.entry == function);
    let has_run = |function: SiteId| views.iter().find(|view| view.prediction.reached.contains(&function));
    let home =
        main.sites.functions_around(call).find_map(|function| is_home(function).or(has_run(function))).unwrap_or(main);
    let mut coverage = Coverage::default();
    views.iter().for_each(|view| coverage.add(view.prediction));
    let is_in_function = main
        .sites
        .functions_around(call)
        .any(|function| main.sites[function].facts().is_some_and(|facts| !facts.is_step()));
    let skipped = main.sites.functions_around(call).find(|function| main.prediction.skipped.contains(function));
    Some(match &home.trace.end {
        _ if let Some(function) = skipped => {
            format!("The test runner skips the function on line {}.", main.line(function))
        }
        End::Idle | End::Exited { .. } | End::Uncaught(_)
            if is_in_function && coverage.next_entry(main.sites).is_some() =>
        {
            "The time limit came, or the simulator failed, before each of the file's functions had been run.".to_owned()
        }
        _ if home.trace.jobs.is_empty() && home.prediction.entry != 0 => format!(
            "No path that was tried makes the function on line {}, so it could not be run.",
            home.line(home.prediction.entry)
        ),
        _ if let Some(error) = error_before(home, call).filter(|_| home.environment.runner.is_some()) => {
            format!("It comes after line {}, where its test fails: {}", error.line?, code(&error.text))
        }
        End::Idle | End::Limit { .. } if let Some(error) = error_before(home, call) => {
            format!("It comes after line {}, whose error nothing catches: {}", error.line?, code(&error.text))
        }
        End::Limit { .. } | End::Uncaught(_) | End::Exited { .. } => {
            format!("No path that was tried makes this call. {}", wording::ending(home))
        }
        _ => {
            let tried = if views.iter().all(|view| view.prediction.is_complete()) {
                "Every path was tried, and none gets as far as this call."
            } else {
                "No path that was tried makes this call, but not every path could be tried."
            };
            let error = home.trace.thrown().find_map(|error| Some((error.line?, code(&error.text))));
            error.map_or(tried.to_owned(), |(line, text)| {
                format!("{tried} Nothing catches the error from line {line}: {text}")
            })
        }
    })
}
