//! Picks the run that is shown: the path of likeliest answers, unless a near one gets through where it does not.

use super::super::limits::{EXPLORATION_WORK, Limit, RUNS_SHOWN};
use super::super::path::{Breadth, Interruption, Outcome, Plan, Run};
use super::super::{Answer, End, Log, Trace};
use crate::syntax::SiteId;

/// How many logs of a run that never ends are compared with other runs.
const HORIZON: usize = 100;
/// How many single departures are tried in search of a run that succeeds, and the work that they may take.
const RESCUES: usize = 16;
const RESCUE_WORK: u64 = EXPLORATION_WORK / 4;

pub struct MainRun {
    /// What replays of it start from.
    pub plan: Plan,
    pub outcome: Outcome,
    /// How many of its logs replays are compared over.
    pub horizon: usize,
}

impl MainRun {
    pub fn find(plan: Plan, run: &mut Run) -> Result<MainRun, Interruption> {
        // Stepping over work makes values unknown, and an entry starts among such values anyway.
        let breadth = if plan.long_work == 0 { Breadth::Real } else { Breadth::Changes };
        let plan = Plan { breadth, may_be_endless: true, ..plan };
        let mut outcome = run(Plan { is_impatient: true, ..plan.clone() })?;
        if is_troubled(&outcome)
            && let Some(plan) = rescue(&plan, &outcome, run)?
        {
            return Ok(MainRun::new(plan.clone(), run(plan)?));
        }
        if outcome.lost_patience {
            let patient = run(plan.clone())?;
            if !patient.was_halted || patient.trace.logs.len() >= outcome.trace.logs.len() {
                outcome = patient;
            }
        }
        Ok(MainRun::new(plan, outcome))
    }

    fn new(plan: Plan, outcome: Outcome) -> MainRun {
        let logs = outcome.trace.numbered().count();
        let (horizon, cutoff) = match logs {
            _ if outcome.trace.end.limit().is_none() => (logs, (usize::MAX, 4 * outcome.work + EXPLORATION_WORK / 8)),
            _ if outcome.trace.end.limit() == Some(Limit::Repetition) => {
                (last_shown(&outcome.trace), (3 * HORIZON.max(logs), 3 * outcome.work_at_news + EXPLORATION_WORK / 200))
            }
            ..=HORIZON => (logs, (3 * HORIZON, 2 * outcome.work_at_last_log + EXPLORATION_WORK / 20)),
            _ => (HORIZON, (3 * HORIZON, EXPLORATION_WORK)),
        };
        let may_be_endless = outcome.trace.end.limit().is_some() || outcome.meets_unknowns();
        MainRun { plan: Plan { cutoff: Some(cutoff), may_be_endless, ..plan }, outcome, horizon }
    }
}

/// The number of the last log that a hint shows.
fn last_shown(trace: &Trace) -> usize {
    let mut runs = rustc_hash::FxHashMap::<SiteId, usize>::default();
    let is_shown = |(_, log): &(usize, &Log)| {
        log.sites().filter(|&site| *runs.entry(site).and_modify(|runs| *runs += 1).or_default() < RUNS_SHOWN).count()
            > 0
    };
    (1..).zip(trace.numbered()).filter(is_shown).last().map_or(0, |(number, _)| number)
}

fn is_troubled(outcome: &Outcome) -> bool {
    let ends_badly = matches!(outcome.trace.end, End::Limit { .. } | End::Exited { code: 1.., .. });
    outcome.is_excluded || ends_badly || outcome.trace.thrown().next().is_some()
}

/// A crash or an endless wait that another answer averts is not what the program is for.
fn rescue(plan: &Plan, troubled: &Outcome, run: &mut Run) -> Result<Option<Plan>, Interruption> {
    let broader = troubled.first_change.filter(|_| plan.breadth == Breadth::Real);
    let broader = broader.map(|_| Plan { breadth: Breadth::Changes, ..plan.clone() });
    let questions = troubled.choices.iter().enumerate().filter(|(_, choice)| !choice.is_race());
    let questions = questions.filter(|&(at, _)| troubled.is_excluded || at >= troubled.setup_choices);
    let departures = questions.rev().map(|(at, _)| Plan { replay: [vec![0; at], vec![1]].concat(), ..plan.clone() });
    // A program that is meant to go on for ever is not rescued by an answer that stops it.
    let is_endless = troubled.trace.end.limit().is_some();
    let mut budget = RESCUE_WORK;
    for plan in broader.into_iter().chain(departures.take(if is_endless { 0 } else { RESCUES })) {
        let outcome = run(Plan { cutoff: Some((usize::MAX, budget)), ..plan.clone() })?;
        let fails = outcome.trace.departures.iter().any(|step| matches!(step.answer, Answer::Throws | Answer::Fails));
        if !is_troubled(&outcome) && (!fails || troubled.is_excluded) {
            return Ok(Some(plan));
        }
        let Some(left) = budget.checked_sub(outcome.work + outcome.work_of_setup).filter(|_| !outcome.was_halted)
        else {
            break;
        };
        budget = left;
    }
    Ok(None)
}
