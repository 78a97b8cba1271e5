//! Proves that a cycle, once it has gone round, goes round for ever without a task.
//!
//! The proof is by induction. One lap that repeats supplies facts. If every lap that starts from
//! those facts repeats, and leaves them true, then none ever waits or ends.

use oxc::ast::ast::Expression;

use super::Wait;
use super::candidates::Cycle;
use super::machine::{Given, Lap, Link, Machine, Outcome, Route, are_unordered};
use super::program::Program;

const MOST_PATHS: usize = 300;
const MOST_SEEDS: usize = 8;
/// Paths tried in order, and then at random, in the search for one that repeats.
const PATHS_SEARCHED: u64 = 12;
/// A cycle that the text shows to wait, or to work towards an end, gets so many to show otherwise.
const PATHS_IF_UNSUSPECTED: usize = 4;
const SEARCH_FUEL: u64 = 5000;

pub struct Proof {
    pub cycle: Cycle,
    /// Every path through a lap, given the facts. Those that pass through a queue come first.
    pub laps: Vec<Lap>,
    /// Whether some other path does wait.
    pub has_slow_path: bool,
}

pub fn prove(program: &Program, cycle: Cycle, is_suspected: bool) -> Option<Proof> {
    program.refuel();
    if !is_suspected && !program.with_open_files_only(|| may_hop(program, cycle)) {
        return None;
    }
    program.refuel();
    let free = some_laps(program, cycle)?;
    let seeds = free.iter().filter(|lap| hops(lap)).map(|lap| lap.established.clone()).collect::<Vec<_>>();
    if seeds.is_empty() {
        return None;
    }
    // An observer's conditions are about a page that it changes itself.
    let seeds = if matches!(cycle, Cycle::Observer { .. }) { Vec::new() } else { seeds };
    let is_new = |&(index, seed): &(usize, &Vec<Given>)| !seeds[..index].contains(seed);
    let seeds: Vec<Vec<Given>> =
        seeds.iter().enumerate().filter(is_new).take(MOST_SEEDS).map(|(_, seed)| seed.clone()).collect();
    let holds = |givens: Vec<Given>| {
        invariant(program, cycle, givens).filter(|(givens, laps)| {
            !are_unordered(givens)
                && laps.iter().any(hops)
                && laps.iter().any(|lap| lap.outcome == Outcome::Repeats)
                && !laps.iter().any(|lap| lap.may_have_waited)
        })
    };
    let (mut givens, mut laps) = [Vec::new()].into_iter().chain(seeds).find_map(holds)?;
    // A fact that the proof can do without must not weaken the verdict.
    for index in (0..givens.len()).rev() {
        let mut fewer = givens.clone();
        if index < fewer.len() {
            fewer.remove(index);
            (givens, laps) = holds(fewer).unwrap_or((givens, laps));
        }
    }
    laps.sort_by_key(|lap| (!hops(lap), lap.outcome != Outcome::Repeats));
    let may_wait = |other: &Lap| {
        let is_excused = |term| laps.iter().any(|lap| lap.unwrapped.contains(term));
        other.outcome == Outcome::Waits || (hops(other) && !other.unwrapped.iter().all(is_excused))
    };
    let has_slow_path = free.iter().any(may_wait);
    Some(Proof { cycle, laps, has_slow_path })
}

/// Whether a lap goes on through a queue.
fn hops(lap: &Lap) -> bool {
    matches!(lap.outcome, Outcome::Repeats | Outcome::Covered) && lap.trail.iter().any(Link::is_hop)
}

fn may_hop(program: &Program, cycle: Cycle) -> bool {
    let mut route = Route::default();
    for _ in 0..PATHS_IF_UNSUSPECTED {
        let lap = Machine::new(program, &mut route).lap(cycle, &[]);
        if hops(&lap) || lap.outcome == Outcome::TooHard || program.fuel_burnt() > SEARCH_FUEL || !route.advance() {
            return hops(&lap);
        }
    }
    false
}

/// All the paths if they are few, and otherwise a sample.
fn some_laps(program: &Program, cycle: Cycle) -> Option<Vec<Lap>> {
    let (mut route, mut laps) = (Route::default(), Vec::new());
    for tried in 1..=2 * PATHS_SEARCHED {
        laps.push(
            Some(Machine::new(program, &mut route).lap(cycle, &[])).filter(|lap| lap.outcome != Outcome::TooHard)?,
        );
        if program.fuel_burnt() > SEARCH_FUEL || (tried <= PATHS_SEARCHED && !route.advance()) {
            break;
        }
        if tried >= PATHS_SEARCHED {
            route = Route::random(tried);
        }
    }
    Some(laps)
}

/// Drops the facts that some lap does not keep, until the rest are kept or some lap gets away.
fn invariant(program: &Program, cycle: Cycle, mut givens: Vec<Given>) -> Option<(Vec<Given>, Vec<Lap>)> {
    loop {
        let laps = repeating_laps(program, cycle, &givens)?;
        let count = givens.len();
        givens.retain(|given| laps.iter().all(|lap| lap.established.contains(given)));
        if givens.len() == count {
            return Some((givens, laps));
        }
    }
}

/// Every lap from `givens`, unless one waits or ends, or there are too many.
fn repeating_laps(program: &Program, cycle: Cycle, givens: &[Given]) -> Option<Vec<Lap>> {
    let (mut route, mut laps) = (Route::default(), Vec::new());
    for _ in 0..MOST_PATHS {
        let lap = Machine::new(program, &mut route).lap(cycle, givens);
        match lap.outcome {
            Outcome::Impossible => {}
            Outcome::Repeats | Outcome::Covered => laps.push(lap),
            Outcome::Waits | Outcome::Ends | Outcome::TooHard => return None,
        }
        if !route.advance() {
            return Some(laps);
        }
    }
    None
}

/// What awaiting `expression` waits for, if every path agrees.
pub fn wait_for<'a>(program: &Program<'_, 'a>, expression: &'a Expression<'a>) -> Wait {
    let (mut route, mut agreed) = (Route::default(), None);
    for _ in 0..MOST_PATHS {
        match Machine::new(program, &mut route).wait(expression) {
            Some(wait) if *agreed.get_or_insert(wait) != wait => break,
            _ if !route.advance() => return agreed.unwrap_or(Wait::Unknown),
            _ => {}
        }
    }
    Wait::Unknown
}
