//! Picks the run that is shown, and finds how far it depends on what unknown code does.

use super::limits::EXPLORATION_WORK;
use super::run::{Interruption, Outcome, Plan, Run};
use super::{Assumption, AssumptionKind, End, Fate, Trace};
use crate::syntax::SiteId;

/// How many logs of a run that never ends are compared with other runs.
const HORIZON: usize = 100;

pub struct Likeliest {
    /// What replays of it start from.
    pub plan: Plan,
    pub outcome: Outcome,
    /// How many of its logs replays are compared over.
    pub horizon: usize,
}

impl Likeliest {
    pub fn find(function: SiteId, run: &mut Run) -> Result<Likeliest, Interruption> {
        let mut plan = Plan { function, ..Plan::default() };
        let mut outcome = run(Plan { is_impatient: true, ..plan.clone() })?;
        // A wait for unknown code would use up the time that the replay needs to end it.
        if outcome.lost_patience {
            let work = outcome.work;
            let hasty = Likeliest::new(plan.clone(), outcome).with_meddling(run)?;
            if hasty.plan.meddles && hasty.outcome.work < work {
                return Ok(hasty);
            }
            outcome = run(plan.clone())?;
            if outcome.was_halted && outcome.trace.logs.len() < hasty.outcome.trace.logs.len() {
                return Ok(hasty);
            }
        }
        // A function that prints only on its unusual paths is shown on one of those.
        let is_silent = |outcome: &Outcome| outcome.trace.numbered().next().is_none();
        if function != 0 && is_silent(&outcome) && outcome.trace.assumes_a_branch() && !outcome.was_halted {
            let seeking = Plan { seeks_logs: true, ..plan.clone() };
            let other = run(seeking.clone())?;
            if !is_silent(&other) {
                (plan, outcome) = (seeking, other);
            }
        }
        let likeliest = Likeliest::new(plan, outcome);
        let Outcome { handover, trace, .. } = &likeliest.outcome;
        let leaves_callback = trace.callbacks.iter().any(|callback| !matches!(callback.fate, Fate::Ran(_)));
        let has_hints = !is_silent(&likeliest.outcome) || troubles(trace) > 0 || leaves_callback;
        if handover.is_some() && has_hints { likeliest.with_meddling(run) } else { Ok(likeliest) }
    }

    fn new(plan: Plan, outcome: Outcome) -> Likeliest {
        let logs = outcome.trace.numbered().count();
        let (horizon, cutoff) = match logs {
            _ if outcome.trace.end.limit().is_none() => (logs, (usize::MAX, 4 * outcome.work + EXPLORATION_WORK / 4)),
            ..=HORIZON => (logs, (3 * HORIZON, 2 * outcome.work_at_last_log + EXPLORATION_WORK / 20)),
            _ => (HORIZON, (3 * HORIZON, EXPLORATION_WORK)),
        };
        Likeliest { plan: Plan { cutoff: Some(cutoff), ..plan }, outcome, horizon }
    }

    /// Unknown code most likely leaves alone what it is given. A replay in which it does not shows where that matters.
    fn with_meddling(mut self, run: &mut Run) -> Result<Likeliest, Interruption> {
        let plan = Plan { meddles: true, ..self.plan.clone() };
        let mut meddled = run(plan.clone())?;
        let Some(assumption) = self.departure(&meddled) else { return Ok(self) };
        // A crash or an endless wait that unknown code could have averted is not the user's.
        if troubles(&meddled.trace) < troubles(&self.outcome.trace) && meddled.trace.end.limit().is_none() {
            meddled.trace.assumption = meddled.trace.assumption.map(|_| assumption);
            return Ok(Likeliest::new(plan, meddled));
        }
        let trace = &mut self.outcome.trace;
        if trace.assumption.as_ref().is_none_or(|own| assumption.logs_before < own.logs_before) {
            trace.assumption = Some(assumption);
        }
        Ok(self)
    }

    /// The point up to which `meddled` bears this run out, unless it does so throughout.
    fn departure(&self, meddled: &Outcome) -> Option<Assumption> {
        let (ours, theirs) = (&self.outcome.trace, &meddled.trace);
        let shared = ours.numbered().zip(theirs.numbered());
        let shared = shared.take_while(|(a, b)| (&a.origin, a.queue) == (&b.origin, b.queue)).count();
        let place = |trace: &Trace| trace.assumption.as_ref().map(|own| (own.site, own.logs_before));
        let (site, _) = self.outcome.handover?;
        let found = match theirs.assumption.clone() {
            Some(steered) if place(theirs) != place(ours) => steered,
            _ if shared == ours.numbered().count() && troubles(theirs) >= troubles(ours) => return None,
            _ => {
                Assumption { kind: AssumptionKind::Meddling, value: "other code".to_owned(), site, logs_before: shared }
            }
        };
        // In another order of tasks, the same point could come sooner.
        let choices = self.outcome.choices.iter().zip(&self.outcome.logs_at_choice);
        let first_race =
            choices.filter(|(choice, _)| choice.options.iter().any(|option| option.0 != 0)).map(|(_, &at)| at);
        Some(Assumption {
            kind: if found.kind == AssumptionKind::Callback { found.kind } else { AssumptionKind::Meddling },
            logs_before: first_race.take(1).fold(found.logs_before.min(shared), usize::min),
            ..found
        })
    }
}

fn troubles(trace: &Trace) -> usize {
    trace.errors.len() + usize::from(matches!(trace.end, End::Uncaught(_) | End::Limit { .. }))
}
