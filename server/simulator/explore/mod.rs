//! Runs a program again with other choices, to see what moves.

mod harmless;
mod main_run;
mod orders;
mod outputs;
mod tally;
mod worlds;

use std::collections::{BTreeMap, BTreeSet};

pub use tally::Tally;

use super::limits::{EXPLORATION_WORK, Limit};
use super::path::{Interruption, Outcome, Pace, Plan, Point, Program, Run};
use super::{Answer, Departure, Detail, Doubt, End, Fate, GapKind, Prediction, Stranded, Thrown, Trace};
use crate::syntax::{SiteId, SiteKind};
use harmless::{Rule, Untried};
use main_run::MainRun;
use outputs::Outputs;

/// `budget` is the work that each kind of replay may take.
pub fn predict(program: &Program, plan: Plan, budget: u64, run: &mut Run) -> Result<Prediction, Interruption> {
    let entry = plan.entry;
    let MainRun { plan, outcome: main, horizon } = MainRun::find(plan, run)?;
    if main.is_excluded {
        return Ok(Prediction { entry, ..Prediction::default() });
    }
    let has_left_callbacks = main.trace.callbacks.iter().any(|callback| !matches!(callback.fate, Fate::Ran(_)));
    let is_past_horizon = main.trace.numbered().count() > horizon;
    let mut explorer = Explorer {
        run,
        cost: plan.cutoff.filter(|_| !is_past_horizon).map_or(0, |(_, work)| main.work.min(work)),
        plan,
        main: &main,
        rule: Rule::new(program, entry, &main),
        program,
        tally: Tally::new(&main.trace, horizon),
        allowance: program.share_of(budget),
        budget: 0,
        reached: BTreeSet::new(),
        handed_over: BTreeSet::new(),
        lost_packages: BTreeMap::new(),
        shared_errors: main.trace.thrown().cloned().collect(),
        shares_exit: true,
        untried: Vec::new(),
        outputs: Outputs::new(&main.trace, horizon, program.detail),
        needs_every_path: program.detail != Detail::Hints
            || (entry == 0
                && (main.trace.end != End::Idle || main.trace.thrown().next().is_some() || has_left_callbacks)
                && main.trace.end.limit() != Some(Limit::Repetition)),
        minds_phase: false,
        has_skipped_for_phase: false,
        meets_unknowns: false,
        is_open: false,
        has_changes: false,
        was_halted: false,
    };
    explorer.note(&main);
    let mut has_all_orders = explorer.try_paths()?;
    if explorer.has_skipped_for_phase && explorer.minds_phase {
        has_all_orders = explorer.try_paths()?;
    }
    explorer.try_paces()?;
    if explorer.was_halted {
        let unfinished = explorer.untried.iter_mut().filter(|untried| untried.gap.kind == GapKind::Untried);
        unfinished.for_each(|untried| untried.gap.kind = GapKind::Time);
    }

    let Explorer { mut tally, rule, untried, reached, handed_over, outputs, is_open, mut lost_packages, .. } = explorer;
    let (shared_errors, shares_exit, was_halted) = (explorer.shared_errors, explorer.shares_exit, explorer.was_halted);
    let has_changes = explorer.has_changes;
    untried.iter().for_each(|untried| tally.doubt_untried(untried, &rule));
    if !main.choices.is_empty() {
        tally.doubt_after(horizon, Doubt::Unchecked);
    }
    let (outputs, outputs_left_out) = outputs.into_paths();
    let is_complete = has_all_orders && untried.is_empty();
    // Its questions alone may be more than the budget has room for.
    if let Some(package) = main.asking_package.clone().filter(|_| lost_packages.is_empty() && !untried.is_empty()) {
        lost_packages.insert(package, String::new());
    }
    let hidden = program.hidden_packages.iter().map(|(package, subject)| {
        let what = if subject.is_empty() { "an unknown value".to_owned() } else { format!("the unknown: {subject}") };
        (package.clone(), format!("it could not be followed through what it does with {what}"))
    });
    let is_sure = |error: &Thrown| error.precedes_choices || (untried.is_empty() && shared_errors.contains(error));
    let mut prediction = Prediction {
        entry,
        name: main.name,
        skipped: main.skipped,
        unknown_packages: main.unknown_packages.into_iter().chain(hidden).collect(),
        lost_packages,
        stranded: if is_complete && !is_open { stranded(program, &main.trace, &reached) } else { Vec::new() },
        outputs,
        outputs_left_out,
        // The clock is tried at a few paces only, and a value that was made unknown stands for many.
        has_all_outputs: is_complete && !has_changes && main.clock.is_none() && main.trace.end.limit().is_none(),
        reached: reached.into_iter().filter(|&site| program.sites[site].facts().is_some()).collect(),
        handed_over: handed_over.into_iter().collect(),
        sure_errors: main.trace.thrown().filter(|error| is_sure(error)).cloned().collect(),
        always_exits: shares_exit && untried.is_empty(),
        is_heavy: main.is_heavy,
        was_halted: main.was_halted || was_halted,
        has_all_orders,
        has_all_worlds: untried.is_empty(),
        ..tally.into_prediction(main.trace, program.detail)
    };
    let is_guest =
        |site: SiteId| program.sites.functions_around(site).chain([site]).any(|it| main.guests.contains(&it));
    prediction.calls.retain(|&call, runs| runs.aside.is_none() || !is_guest(call));
    prediction.reached.retain(|&function| !is_guest(function));
    prediction.admit_other_targets();
    Ok(prediction)
}

struct Explorer<'a, 'r> {
    run: &'a mut Run<'r>,
    program: &'a Program,
    /// What replays of the main run start from.
    plan: Plan,
    main: &'a Outcome,
    rule: Rule<'a>,
    tally: Tally,
    allowance: u64,
    /// The work that the next replay is expected to take, and what is left for this kind of replay.
    cost: u64,
    budget: u64,
    /// Functions called and awaits resumed, on any path.
    reached: BTreeSet<SiteId>,
    handed_over: BTreeSet<SiteId>,
    lost_packages: BTreeMap<String, String>,
    /// How the main run fails or exits, as far as every path does the same.
    shared_errors: Vec<Thrown>,
    shares_exit: bool,
    untried: Vec<Untried>,
    outputs: Outputs,
    /// Whether there is a `never`, a crash or an exit to prove, beside the numbers.
    needs_every_path: bool,
    minds_phase: bool,
    has_skipped_for_phase: bool,
    meets_unknowns: bool,
    is_open: bool,
    has_changes: bool,
    was_halted: bool,
}

impl Explorer<'_, '_> {
    /// Returns whether it tried every order.
    fn try_paths(&mut self) -> Result<bool, Interruption> {
        self.untried = Vec::from_iter(Untried::at_gap(self.main));
        let has_all_orders = self.try_orders()?;
        if self.meets_unknowns {
            self.try_worlds()?;
        }
        Ok(has_all_orders)
    }

    fn replay(&mut self, plan: Plan) -> Result<Option<Outcome>, Interruption> {
        if self.cost > self.budget {
            return Ok(None);
        }
        let pace = plan.pace;
        let mut outcome = (self.run)(plan)?;
        if let Some((site, _)) = self.main.clock.filter(|_| pace != Pace::Usual) {
            outcome.trace.departures = vec![Departure { answer: Answer::SlowClock, subject: String::new(), site }];
        }
        if outcome.was_halted {
            (self.budget, self.was_halted) = (0, true);
            return Ok(None);
        }
        (self.cost, self.budget) = (outcome.work, self.budget.saturating_sub(outcome.work + outcome.work_of_setup));
        if !outcome.is_excluded {
            self.note(&outcome);
            self.outputs.add(&outcome);
            // What a replay would have done past its cutoff is not known.
            self.is_open |= outcome.trace.end.limit().is_some();
        }
        Ok(Some(outcome))
    }

    fn note(&mut self, outcome: &Outcome) {
        let trace = &outcome.trace;
        self.meets_unknowns |= outcome.meets_unknowns();
        self.is_open |= trace.is_open;
        self.has_changes |= outcome.first_change.is_some() || outcome.has_made_unknown;
        self.minds_phase |= outcome.minds_phase;
        self.reached.extend(trace.calls.iter().map(|call| call.function));
        let ran = trace.callbacks.iter().filter(|callback| matches!(callback.fate, Fate::Ran(_)));
        self.reached.extend(ran.map(|callback| callback.site));
        self.handed_over.extend(&outcome.handed_over);
        if let Some((package, subject)) = &outcome.lost_package {
            self.lost_packages.entry(package.clone()).or_insert_with(|| subject.clone());
        }
        self.shared_errors.retain(|error| trace.thrown().any(|other| other.line == error.line));
        self.shares_exit &= matches!(trace.end, End::Exited { .. }) && trace.end == self.main.trace.end;
    }

    /// Whether the other options of a choice need no try.
    fn skips(&mut self, point: &Point) -> bool {
        let is_skipped = point.is_moot_but_for_phase && !point.is_moot && !self.minds_phase;
        self.has_skipped_for_phase |= is_skipped;
        point.is_moot || is_skipped
    }

    /// Elapsed time is a little different on every real run.
    fn try_paces(&mut self) -> Result<(), Interruption> {
        let Some((site, logs_before)) = self.main.clock else { return Ok(()) };
        let mut checked = self.tally.horizon.max(logs_before);
        for pace in [Pace::Slow].into_iter().chain(self.main.is_heavy.then_some(Pace::Fast)) {
            self.budget = self.program.share_of(2 * EXPLORATION_WORK);
            match self.replay(Plan { pace, ..self.plan.clone() })? {
                Some(outcome) => self.tally.add_slow_clock(&outcome.trace, site),
                None => checked = logs_before,
            }
        }
        self.tally.doubt_after(checked, Doubt::Clock(site));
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
