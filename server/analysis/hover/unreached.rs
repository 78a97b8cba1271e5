//! Why a console call has no number.

use super::super::View;
use super::super::wording::{self, code};
use crate::simulator::{Coverage, End, Thrown};
use crate::syntax::SiteId;

/// An error that every path has, earlier in the code that a call is in.
fn error_before<'a>(view: &View<'a>, call: SiteId) -> Option<&'a Thrown> {
    let lines = view.source.line(view.sites[view.sites[call].function].span.start)..=view.line(call);
    let is_in_other_function = |line: u32| {
        view.sites.iter().any(|(_, site)| {
            let own = view.source.line(site.span.start) + 1..view.source.line(site.span.end);
            site.facts().is_some() && own.contains(&line) && !site.span.contains(view.sites[call].span)
        })
    };
    let is_before = |line: u32| lines.contains(&line) && !is_in_other_function(line);
    view.prediction.sure_errors.iter().find(|error| !error.is_rejection && error.line.is_some_and(is_before))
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
        End::Idle if let Some(error) = error_before(home, call) => {
            format!("It comes after line {}, whose error nothing catches: {}", error.line?, code(&error.text))
        }
        End::Limit { .. } | End::Uncaught(_) | End::Exited { .. } => {
            format!("No path that was tried makes this call. {}", wording::ending(home))
        }
        _ if views.iter().all(|view| view.prediction.is_complete()) => {
            "Every path was tried, and none makes this call: the code around it is not taken, or is never called."
                .to_owned()
        }
        _ => "No path that was tried makes this call, but not every path could be tried.".to_owned(),
    })
}
