//! `possible-starvation`: the cycle can go on without a task on a path that is in sight, or spins
//! on state that only code out of sight could change. The manual is `docs/rules/possible-starvation.md`.

use super::super::machine::Input;
use super::super::{Finding, Rule};
use super::Case;
use crate::syntax::Span;

pub fn report(case: &Case, span: Span) -> Finding {
    let Case { subject, action, starved, repair, .. } = case;
    let problem = match () {
        () if case.relies_on(&Input::Settlement) => {
            format!(
                "Once the promise that it awaits has settled, awaiting it again lets no task in, and nothing in the cycle replaces it. {subject} then starves {starved}"
            )
        }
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
