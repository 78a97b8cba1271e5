//! `microtask-starvation`: the cycle waits for no task, and once it is entered, neither it nor any
//! microtask in sight can end it. The manual is `docs/rules/microtask-starvation.md`.

use super::super::machine::Input;
use super::super::writers::{When, Writer};
use super::super::{Finding, Rule};
use super::{Case, Description};
use crate::syntax::Span;

pub fn check(case: &Case, span: Span) -> Option<Finding> {
    let needs_task = |writer: &Writer| match writer.when {
        When::InTask | When::AfterTask => true,
        // Streams emit from ticks, which a cycle of ticks lets through.
        When::InListener(_) => !case.uses_ticks,
        When::Soon | When::Unknown | When::FromOutside => false,
    };
    let is_stuck = |(inputs, writers): &(&[Input], Vec<Writer>)| {
        let is_closed = writers.is_empty() && !inputs.contains(&Input::Open);
        let is_driven_by_tasks =
            writers.iter().any(needs_task) || (writers.is_empty() && inputs.contains(&Input::Host));
        let only_callers_remain = writers.iter().all(|writer| {
            needs_task(writer) || (writer.when == When::FromOutside && case.foreign_calls().next().is_none())
        });
        is_closed || (is_driven_by_tasks && only_callers_remain)
    };
    if case.proof.has_slow_path || !case.conditions.iter().all(is_stuck) {
        return None;
    }

    let Description { subject, action, starved, repair } = &case.description;
    let waiting_for = case.writers().find(|writer| needs_task(writer));
    let reason = match waiting_for {
        Some(writer) => {
            format!("It waits for a change on line {} that needs a task to happen", case.source.line(writer.span.start))
        }
        None if case.relies_on(&Input::Host) => "It waits for a change that the runtime makes from a task".to_owned(),
        None if case.conditions.is_empty() => "Nothing ends it".to_owned(),
        None => "Nothing changes what it depends on, so once it repeats it always does".to_owned(),
    };
    let mut finding = Finding::new(
        Rule::MicrotaskStarvation,
        span,
        format!("{subject} {action}, which starves {starved}. {reason}. {repair}"),
    );
    finding
        .steps
        .extend(waiting_for.map(|writer| (writer.span.into(), "this would end it, but never gets a turn".to_owned())));
    Some(finding)
}
