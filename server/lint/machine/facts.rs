//! Conditions: deciding them from what is known, and forking the path where they are open.

use std::rc::Rc;

use oxc::semantic::{NodeId, SymbolId};

use super::super::module::ModuleId;
use super::value::{Constant, Kind, Term, Value};
use super::{Abrupt, Flow, Machine, Outcome};

/// The way to go at each open condition. Stepping it through every combination visits every path.
#[derive(Default)]
pub struct Route {
    turns: Vec<bool>,
    taken: usize,
    random: Option<fastrand::Rng>,
}

impl Route {
    pub fn random(seed: u64) -> Route {
        Route { random: Some(fastrand::Rng::with_seed(seed)), ..Route::default() }
    }

    fn turn(&mut self) -> bool {
        self.taken += 1;
        if self.turns.len() < self.taken {
            self.turns.push(self.random.as_mut().is_none_or(fastrand::Rng::bool));
        }
        self.turns[self.taken - 1]
    }

    /// Moves on to the next path. Returns false after the last.
    pub fn advance(&mut self) -> bool {
        self.turns.truncate(std::mem::take(&mut self.taken));
        while self.turns.pop_if(|turn| !*turn).is_some() {}
        self.turns.last_mut().map(|turn| *turn = false).is_some()
    }

    pub(super) fn forks(&self) -> usize {
        self.taken
    }
}

#[derive(Clone, Debug)]
pub struct Fact {
    pub(super) condition: Value,
    pub(super) holds: bool,
    /// It was taken for granted at the start of the lap.
    pub(super) is_given: bool,
}

/// Something taken to be so at the start of every lap.
#[derive(Clone, Debug)]
pub enum Given {
    Fact(Fact),
    Variable(ModuleId, SymbolId, Constant),
    Property(Term, Rc<str>, Constant),
}

impl PartialEq for Given {
    fn eq(&self, other: &Given) -> bool {
        match (self, other) {
            (Given::Fact(a), Given::Fact(b)) => a.condition.term == b.condition.term && a.holds == b.holds,
            (Given::Variable(a, b, c), Given::Variable(x, y, z)) => (a, b, c) == (x, y, z),
            (Given::Property(a, b, c), Given::Property(x, y, z)) => (a, b, c) == (x, y, z),
            _ => false,
        }
    }
}

/// Whether it takes a value such as NaN for all of these to be so: of two values, neither is below the other nor equal to it.
pub fn are_unordered(givens: &[Given]) -> bool {
    let denied = givens.iter().filter_map(|it| if let Given::Fact(fact) = it { Some(fact) } else { None });
    let denied = Vec::from_iter(denied.filter(|fact| !fact.holds).map(|fact| &*fact.condition.term));
    let is_denied = |operator: &str, left: &str, right: &str| denied.contains(&&*format!("{operator}({left},{right})"));
    // An operand may hold commas too, so each is tried as the one between them.
    let operands = denied.iter().filter_map(|term| term.strip_prefix("<(")?.strip_suffix(')'));
    let mut pairs = operands.flat_map(|both| both.match_indices(',').map(|(at, _)| (&both[..at], &both[at + 1..])));
    pairs.any(|(left, right)| is_denied("<", right, left) && is_denied("=", left, right))
}

impl<'a> Machine<'_, '_, 'a> {
    /// Whether `value` is truthy on this path.
    pub(super) fn decide(&mut self, value: &Value) -> Flow<'a, bool> {
        if let Kind::Not(inner) = &value.kind {
            return Ok(!self.decide(&inner.with_inputs(&value.inputs))?);
        }
        if let Some(known) = self.known_truth(value) {
            return Ok(known);
        }
        if self.is_initialising {
            return Err(Abrupt::Stop(Outcome::TooHard));
        }
        let holds = self.route.turn();
        self.effects.facts.push(Fact { condition: value.clone(), holds, is_given: false });
        Ok(holds)
    }

    /// Decides the test of a branch, and notes it if only the givens did.
    pub(super) fn decide_test(&mut self, test: &Value, node: NodeId) -> Flow<'a, bool> {
        let relied = self.effects.relied_on.len();
        let outcome = (self.module.place(node), self.decide(test)?);
        if self.effects.relied_on.len() > relied && !self.effects.stuck_tests.contains(&outcome) {
            self.effects.stuck_tests.push(outcome);
        }
        Ok(outcome.1)
    }

    pub(super) fn decide_freely(&mut self) -> Flow<'a, bool> {
        let anything = self.volatile(Kind::Data);
        self.decide(&anything)
    }

    pub(super) fn known_truth(&mut self, value: &Value) -> Option<bool> {
        let (truth, is_given) = match &value.kind {
            Kind::Not(inner) => return self.known_truth(&inner.with_inputs(&value.inputs)).map(|truth| !truth),
            Kind::Constant(constant) => (constant.is_truthy(), true),
            Kind::Positive => (true, true),
            _ if value.is_object() => (true, false),
            _ => self.effects.facts.iter().find_map(|fact| Some((implied(fact, value)?, fact.is_given)))?,
        };
        if is_given && !value.inputs.is_empty() {
            self.effects.relied_on.push(value.clone());
        }
        Some(truth)
    }

    pub(super) fn is_nullish(&mut self, value: &Value) -> Flow<'a, bool> {
        self.decide(&equals(value, &Value::constant(Constant::Null)))
    }
}

/// What `fact` says about the truth of `question`.
fn implied(fact: &Fact, question: &Value) -> Option<bool> {
    let is_about = |a: &Value, b: &Value| a.term == b.term;
    match (&fact.condition.kind, &question.kind) {
        _ if is_about(&fact.condition, question) => Some(fact.holds),
        (Kind::Equals(a, _), Kind::Equals(b, _)) if fact.holds && is_about(a, b) => Some(false),
        (Kind::Equals(subject, constant), _) if fact.holds && is_about(subject, question) => Some(constant.is_truthy()),
        (_, Kind::Equals(subject, constant))
            if is_about(&fact.condition, subject) && constant.is_truthy() != fact.holds =>
        {
            Some(false)
        }
        _ => None,
    }
}

fn is_count(value: &Value) -> bool {
    matches!(value.member_name(), Some("length" | "size")) || matches!(value.kind, Kind::Positive)
}

/// `left === right`, with `null` and `undefined` taken as one, and a length of zero as falsy.
pub fn equals(left: &Value, right: &Value) -> Value {
    let known = |truth| Value::boolean(truth).with_inputs(&left.inputs).with_inputs(&right.inputs);
    match (left.as_constant(), right.as_constant()) {
        (Some(a), Some(b)) => known(a == b || (a.is_nullish() && b.is_nullish())),
        (Some(_), None) => equals(right, left),
        (None, Some(_)) if left.is_object() => Value::boolean(false),
        (None, Some(Constant::Number(0.0))) if is_count(left) => left.negated(),
        (None, Some(constant)) => {
            let constant = if constant.is_nullish() { Constant::Null } else { constant.clone() };
            Value::derived(Kind::Equals(left.clone(), constant.clone()), "=", &[left, &Value::constant(constant)])
                .with_inputs(&right.inputs)
        }
        (None, None) if left.term == right.term => known(true),
        (None, None) if left.term < right.term => operation("=", left, right),
        (None, None) => operation("=", right, left),
    }
}

pub fn less_than(left: &Value, right: &Value) -> Value {
    match (left.as_constant(), right.as_constant()) {
        (Some(Constant::Number(a)), Some(Constant::Number(b))) => {
            Value::boolean(a < b).with_inputs(&left.inputs).with_inputs(&right.inputs)
        }
        (Some(Constant::Number(0.0)), _) if is_count(right) => right.negated().negated().with_inputs(&left.inputs),
        (_, Some(Constant::Number(1.0))) if is_count(left) => left.negated().with_inputs(&right.inputs),
        (_, Some(Constant::Number(f64::INFINITY))) => Value::boolean(true).with_inputs(&right.inputs),
        _ => operation("<", left, right),
    }
}

/// If one side is worked out from the other, only one result may be possible, so none is carried to the next lap.
pub fn operation(operator: &str, left: &Value, right: &Value) -> Value {
    let is_made_of = |a: &Value, b: &Value| !b.inputs.is_empty() && b.inputs.iter().all(|it| a.inputs.contains(it));
    let result = Value::derived(Kind::Data, operator, &[left, right]);
    let is_volatile = result.is_volatile || is_made_of(left, right) || is_made_of(right, left);
    Value::new(Kind::Data, result.term.clone(), result.inputs.clone(), is_volatile)
}
