//! `possible-starvation`: the cycle can go on without a task on a path that is in sight, or spins
//! on state that only code out of sight could change. The manual is `docs/rules/possible-starvation.md`.

use super::super::{Finding, Rule};
use super::{Case, Description};
use crate::syntax::Span;

pub fn report(case: &Case, span: Span) -> Finding {
    let Description { subject, action, starved, repair } = &case.description;
    let problem = match () {
        () if case.proof.has_slow_path => {
            format!(
                "{subject} waits on some paths, but the path shown skips the wait, and nothing in the cycle leads off that path. It then starves {starved}"
            )
        }
        () => format!(
            "{subject} {action}, and depends on state that only code out of sight could change. If that code needs a task, {starved} are starved for good"
        ),
    };
    Finding::new(Rule::PossibleStarvation, span, format!("{problem}. {repair}"))
}
