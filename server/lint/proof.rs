//! Proves that a cycle, once it has gone round, goes round for ever without a task.
//!
//! The proof is by induction. One lap that repeats supplies facts. If every lap that starts from
//! those facts repeats, and leaves them true, then none ever waits or ends.

use oxc::ast::ast::Expression;

use super::Wait;
use super::candidates::Cycle;
use super::machine::{Given, Lap, Link, Machine, Outcome, Route};
use super::program::Program;

const MOST_PATHS: usize = 300;
const MOST_SEEDS: usize = 8;

pub struct Proof {
    pub cycle: Cycle,
    /// Every path through a lap, given the facts. Those that pass through a queue come first.
    pub laps: Vec<Lap>,
    /// Whether some other path does wait.
    pub has_slow_path: bool,
}

pub fn prove(program: &Program, cycle: Cycle) -> Option<Proof> {
    program.refuel();
    let hops =
        |lap: &Lap| matches!(lap.outcome, Outcome::Repeats | Outcome::Covered) && lap.trail.iter().any(Link::is_hop);
    let free = all_laps(program, cycle, &[], |_| true)?;
    let has_slow_path = free.iter().any(|lap| lap.outcome == Outcome::Waits);
    let seeds =
        free.iter().filter(|lap| hops(lap)).map(|lap| lap.established.clone()).take(MOST_SEEDS).collect::<Vec<_>>();
    if seeds.is_empty() {
        return None;
    }
    // An observer's conditions are about a page that it changes itself.
    let seeds = if matches!(cycle, Cycle::Observer { .. }) { Vec::new() } else { seeds };
    let holds = |givens: Vec<Given>| {
        invariant(program, cycle, givens)
            .filter(|(_, laps)| laps.iter().any(hops) && laps.iter().any(|lap| lap.outcome == Outcome::Repeats))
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
    Some(Proof { cycle, laps, has_slow_path })
}

/// Drops the facts that some lap does not keep, until the rest are kept or some lap gets away.
fn invariant(program: &Program, cycle: Cycle, mut givens: Vec<Given>) -> Option<(Vec<Given>, Vec<Lap>)> {
    loop {
        let laps = all_laps(program, cycle, &givens, |lap| matches!(lap.outcome, Outcome::Repeats | Outcome::Covered))?;
        let count = givens.len();
        givens.retain(|given| laps.iter().all(|lap| lap.established.contains(given)));
        if givens.len() == count {
            return Some((givens, laps));
        }
    }
}

/// Gives up if a lap is not `acceptable`, or there are too many.
fn all_laps(program: &Program, cycle: Cycle, givens: &[Given], acceptable: impl Fn(&Lap) -> bool) -> Option<Vec<Lap>> {
    let (mut route, mut laps) = (Route::default(), Vec::new());
    for _ in 0..MOST_PATHS {
        let lap = Machine::new(program, &mut route).lap(cycle, givens);
        match lap.outcome {
            Outcome::Impossible => {}
            Outcome::TooHard => return None,
            _ => laps.push(Some(lap).filter(&acceptable)?),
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
