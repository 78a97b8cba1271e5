//! Findings that only a run can show. A run that hits a limit proves nothing, so these are notes.

use super::View;
use crate::event_loop::Runtime;
use crate::lint::{Finding, Rule};
use crate::simulator::End;
use crate::simulator::limits::{self, Limit};
use crate::syntax::{SiteId, SiteKind, Span};

const PAGE_CHANGES: &[&str] = &[
    ".style",
    ".classList",
    ".hidden",
    ".textContent",
    ".innerText",
    ".innerHTML",
    ".setAttribute",
    ".append",
    ".show",
];

pub fn notes(view: &View, findings: &[Finding]) -> Vec<Finding> {
    if let Some(site) = view.trace.stepped_over.filter(|&site| view.trace.has_long_task && site != 0) {
        return vec![long_task(view, outermost_loop(view, site))];
    }
    let End::Limit { limit, site } = view.trace.end else { return Vec::new() };
    if !view.prediction.has_all_worlds || site == 0 {
        return Vec::new();
    }
    let is_explained =
        findings.iter().flat_map(|finding| &finding.extent).any(|part| part.contains(view.sites[site].span));
    match limit {
        Limit::LongTask => vec![long_task(view, outermost_loop(view, site))],
        Limit::MicrotaskStorm if !is_explained => {
            let message = format!(
                "In the simulation, over {} microtasks or ticks ran from here without a single task in between, so timers, I/O and painting had to wait. \
                 If this is not meant to end soon, yield to a task now and then, with `setTimeout`.",
                limits::JOBS / 5
            );
            vec![Finding::new(Rule::PossibleStarvation, head(view, site), message)]
        }
        _ => Vec::new(),
    }
}

fn outermost_loop(view: &View, site: SiteId) -> SiteId {
    let inner = &view.sites[site];
    view.find_site(|outer| {
        outer.kind == SiteKind::Loop && outer.function == inner.function && outer.span.contains(inner.span)
    })
    .unwrap_or(site)
}

/// The site's first line.
pub(super) fn head(view: &View, site: SiteId) -> Span {
    Span::new(view.sites[site].anchor, view.sites[site].span.end.min(view.source.line_span(view.line(site)).end))
}

fn long_task(view: &View, site: SiteId) -> Finding {
    let mut finding = Finding::new(
        Rule::LongTask,
        head(view, site),
        "This code runs for millions of steps without a pause. ".to_owned(),
    );
    if view.environment.runtime == Runtime::Node {
        finding.message += "Until it ends, no timer fires and no I/O is handled. Yield between slices of the work with `setImmediate`, or move it to a worker thread.";
        return finding;
    }
    finding.message += "Until it ends, nothing is painted and no input is handled";
    match page_change_before(view, site) {
        Some(change) => {
            finding.message += &format!(
                ": the change on line {}, such as showing a spinner, is not painted first, and is never seen if it is undone afterwards. ",
                view.line(change)
            );
            finding.steps.push((head(view, change), "this change is not painted before the work starts".to_owned()));
        }
        None => finding.message += ", so a spinner shown just before it and hidden just after is never seen. ",
    }
    finding.message += "Yield first, with `await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))`, or move the work to a worker.";
    finding
}

/// A change to the page just before the work, or before the call that leads to it, with no `await` between.
fn page_change_before(view: &View, work: SiteId) -> Option<SiteId> {
    let caller = view
        .trace
        .calls
        .iter()
        .rfind(|entry| entry.function == view.sites[work].function && entry.is_nested())
        .map(|entry| entry.caller);
    [Some(work), caller].into_iter().flatten().find_map(|place| {
        let place = &view.sites[place];
        let earlier: Vec<_> = view
            .sites
            .iter()
            .filter(|(_, site)| site.function == place.function && site.span.end <= place.span.start)
            .collect();
        let unbroken = earlier.into_iter().rev().take_while(|(_, site)| site.kind != SiteKind::Await);
        let changes_page = |text: &str| {
            PAGE_CHANGES
                .iter()
                .any(|change| text.split(['(', '=']).next().is_some_and(|target| target.contains(change)))
        };
        unbroken
            .filter(|(_, site)| site.kind == SiteKind::Call && changes_page(view.source.slice(site.span)))
            .map(|(id, _)| id)
            .next()
    })
}
