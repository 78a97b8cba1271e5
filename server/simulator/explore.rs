//! Runs a program again with other choices, other luck and another clock, to see what moves.

use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use super::likeliest::Likeliest;
use super::limits::{EXPLORATION_WORK, ORDERS};
use super::run::{FirstUse, Interruption, Outcome, Plan, Program, Run};
use super::tally::Tally;
use super::{Detail, Doubt, Fate, Log, Prediction, Stranded, Trace};
use crate::event_loop::{POLICY_CHOICES, Policy, Race};
use crate::syntax::{SiteId, SiteKind};

/// Orders sampled when there are too many to try.
const RANDOM_SAMPLES: u64 = 24;
const SINGLE_CHANGES: usize = 24;
const LUCKS: u32 = 10;
/// With this luck, `Math.random` gives unknown values; see `prelude/clock.js`.
const UNKNOWN_LUCK: u32 = LUCKS + 1;
const ORDERS_FOR_TIMELINE: usize = 3;

pub fn predict(program: &Program, function: SiteId, run: &mut Run) -> Result<Prediction, Interruption> {
    let Likeliest { plan, outcome: likeliest, horizon } = Likeliest::find(function, run)?;
    let is_past_horizon = likeliest.trace.numbered().count() > horizon;
    let mut explorer = Explorer {
        run,
        cost: plan.cutoff.filter(|_| !is_past_horizon).map_or(0, |(_, work)| likeliest.work.min(work)),
        plan,
        tally: Tally::new(&likeliest.trace),
        horizon,
        budget: 0,
        reached: BTreeSet::new(),
        keeps_orders: program.detail == Detail::Timeline,
        other_orders: Vec::new(),
        is_open: false,
        was_halted: false,
    };
    explorer.note_reach(&likeliest.trace);
    if let Some(assumption) = &likeliest.trace.assumption {
        explorer.tally.doubt_after(assumption.logs_before, Doubt::Assumption);
    }
    let is_exhaustive = explorer.try_orders(&likeliest)?;
    let lucks = (1..=LUCKS).map(|luck| Plan { luck, ..explorer.plan.clone() }).collect();
    explorer.try_variants(likeliest.random, lucks, Doubt::Random)?;
    if let Some((site, _)) = likeliest.random.filter(|_| likeliest.trace.assumption.is_none()) {
        explorer.try_rare_luck(program, site)?;
    }
    let clocks = vec![Plan { other_clock: true, ..explorer.plan.clone() }];
    explorer.try_variants(likeliest.clock, clocks, Doubt::Clock)?;

    let Explorer { mut tally, reached, other_orders, is_open, .. } = explorer;
    if !likeliest.choices.is_empty() {
        tally.doubt_after(horizon, Doubt::Unchecked);
    }
    let is_closed = is_exhaustive && likeliest.random.is_none() && !is_open;
    let stranded = if is_closed { stranded(program, &likeliest.trace, &reached) } else { Vec::new() };
    let reached = reached.into_iter().filter(|&site| program.sites[site].facts().is_some()).collect();
    Ok(Prediction {
        function,
        stranded,
        other_orders,
        reached,
        is_exhaustive,
        ..tally.into_prediction(likeliest.trace, program.detail)
    })
}

struct Explorer<'a, 'r> {
    run: &'a mut Run<'r>,
    plan: Plan,
    tally: Tally,
    horizon: usize,
    /// The work that the next replay is expected to take, and what is left for this kind of replay.
    cost: u64,
    budget: u64,
    /// Functions entered and awaits resumed, in any order.
    reached: BTreeSet<SiteId>,
    keeps_orders: bool,
    other_orders: Vec<(Race, Trace)>,
    is_open: bool,
    was_halted: bool,
}

/// An order still to try: the choices of an earlier run up to `at`, then `option`.
struct Fork {
    taken: Rc<[usize]>,
    at: usize,
    option: usize,
    race: Race,
}

impl Explorer<'_, '_> {
    fn replay(&mut self, plan: Plan) -> Result<Option<Outcome>, Interruption> {
        if self.cost > self.budget {
            return Ok(None);
        }
        let outcome = (self.run)(plan)?;
        if outcome.was_halted {
            (self.budget, self.was_halted) = (0, true);
            return Ok(None);
        }
        (self.cost, self.budget) = (outcome.work, self.budget.saturating_sub(outcome.work));
        self.note_reach(&outcome.trace);
        // What a replay would have done past its cutoff is not known.
        self.is_open |= outcome.trace.end.limit().is_some();
        Ok(Some(outcome))
    }

    fn note_reach(&mut self, trace: &Trace) {
        self.is_open |= trace.is_open || trace.assumption.is_some();
        self.reached.extend(trace.entries.iter().map(|entry| entry.function));
        self.reached.extend(
            trace
                .callbacks
                .iter()
                .filter(|callback| matches!(callback.fate, Fate::Ran(_)))
                .map(|callback| callback.site),
        );
    }

    /// Tries the orders with the fewest changes first. Returns whether it tried them all.
    fn try_orders(&mut self, likeliest: &Outcome) -> Result<bool, Interruption> {
        let Some(first_choice) = likeliest.choices.first() else { return Ok(true) };
        self.budget = EXPLORATION_WORK;
        let mut forks = VecDeque::new();
        self.add_forks(likeliest, 0, &mut forks);
        let mut tried = 0;
        while tried < SINGLE_CHANGES.min(forks.len()) || (!forks.is_empty() && tried + forks.len() <= ORDERS) {
            // Half the budget is kept for samples, unless what is left can all be afforded.
            if self.budget < EXPLORATION_WORK / 2 && forks.len() as u64 * self.cost > self.budget {
                break;
            }
            let Fork { taken, at, option, race } = &forks[0];
            let (plan, race, at) =
                (Plan { replay: [&taken[..*at], &[*option]].concat(), ..self.plan.clone() }, *race, *at);
            let Some(outcome) = self.replay(plan)? else { break };
            forks.pop_front();
            self.add_forks(&outcome, at + 1, &mut forks);
            self.compare(outcome, race);
            tried += 1;
        }
        if forks.is_empty() {
            return Ok(likeliest.trace.end.limit().is_none());
        }

        let race = first_choice.options[0].1;
        let policies = [Policy::Unlikeliest, Policy::Newest, Policy::Oldest]
            .into_iter()
            .chain((1..=RANDOM_SAMPLES).map(Policy::Random));
        let mut sampled = 0;
        for policy in policies {
            let Some(outcome) = self.replay(Plan { policy, ..self.plan.clone() })? else { break };
            self.compare(outcome, race);
            sampled += 1;
        }
        if sampled < 3 || self.was_halted {
            self.tally.note_free_after(likeliest.logs_at_choice[0], race);
        }
        // Enough samples try each early choice both ways. The others are judged by who was waiting.
        let tried_both_ways = if sampled > RANDOM_SAMPLES / 2 { POLICY_CHOICES } else { 0 };
        self.tally.note_rivalries(likeliest, tried_both_ways, |logs| logs.end);
        self.tally.widen();
        Ok(false)
    }

    fn add_forks(&self, outcome: &Outcome, from: usize, forks: &mut VecDeque<Fork>) {
        let is_cut = outcome.trace.end.limit().is_some();
        let taken: Rc<[usize]> = outcome.choices.iter().map(|choice| choice.taken).collect();
        for (at, choice) in outcome.choices.iter().enumerate().skip(from) {
            if forks.len() > ORDERS || (is_cut && outcome.logs_at_choice[at] >= self.horizon) {
                return;
            }
            forks.extend(choice.options.iter().enumerate().skip(1).map(|(option, &(_, race))| Fork {
                taken: taken.clone(),
                at,
                option,
                race,
            }));
        }
    }

    fn compare(&mut self, outcome: Outcome, race: Race) {
        // Only a task's first log is surely its own: the rest may belong to whichever task ends last.
        self.tally.note_rivalries(&outcome, 0, |logs| logs.start + 1);
        let differs = self.tally.add_order(&outcome, race, self.horizon);
        let texts = |trace: &Trace| trace.logs.iter().map(|log| log.text.clone()).collect::<Vec<_>>();
        if differs
            && self.keeps_orders
            && self.other_orders.len() < ORDERS_FOR_TIMELINE
            && self.other_orders.iter().all(|(_, known)| texts(known) != texts(&outcome.trace))
        {
            self.other_orders.push((race, outcome.trace));
        }
    }

    /// A call that no sample has reached may hang on one value in millions. Unknown values show whether it does.
    fn try_rare_luck(&mut self, program: &Program, random: SiteId) -> Result<(), Interruption> {
        for seeks_logs in [false, true] {
            let is_unseen = |id: SiteId| program.sites[id].prints() && !self.tally.has_run(id);
            if self.cost > EXPLORATION_WORK / 4 || !program.sites.iter().any(|(id, _)| is_unseen(id)) {
                break;
            }
            let Outcome { trace, .. } = (self.run)(Plan { luck: UNKNOWN_LUCK, seeks_logs, ..self.plan.clone() })?;
            if trace.assumes_a_branch() && trace.numbered().flat_map(Log::sites).any(is_unseen) {
                self.tally.add_variant(&trace, Doubt::Random(random), self.horizon);
            }
        }
        Ok(())
    }

    /// Doubts whatever the variants move.
    fn try_variants(
        &mut self,
        used: FirstUse,
        plans: Vec<Plan>,
        doubt: fn(SiteId) -> Doubt,
    ) -> Result<(), Interruption> {
        let Some((site, logs_before)) = used else { return Ok(()) };
        self.budget = 2 * EXPLORATION_WORK;
        let mut checked = logs_before;
        let required = plans.len().min(2);
        for (tried, plan) in (1..).zip(plans) {
            let Some(outcome) = self.replay(plan)? else { break };
            self.tally.add_variant(&outcome.trace, doubt(site), self.horizon);
            if tried >= required {
                checked = self.horizon.max(logs_before);
            }
        }
        self.tally.doubt_after(if self.was_halted { logs_before } else { checked }, doubt(site));
        Ok(())
    }
}

fn stranded(program: &Program, trace: &Trace, reached: &BTreeSet<SiteId>) -> Vec<Stranded> {
    let mut seen = BTreeSet::new();
    let left = (0..).zip(&trace.callbacks).filter(|(_, callback)| !matches!(callback.fate, Fate::Ran(_)));
    left.flat_map(|(id, callback)| {
        let resumes =
            (program.sites[callback.site].kind == SiteKind::Await && callback.api == "await").then_some(callback.site);
        callback.functions.into_iter().chain(resumes).map(move |site| Stranded { site, callback: id })
    })
    .filter(|stranded| stranded.site != 0 && !reached.contains(&stranded.site) && seen.insert(stranded.site))
    .collect()
}
