//! Starts a lap of each kind of cycle, notices when the next would begin, and sums up the path.

use std::rc::Rc;

use oxc::ast::AstKind;
use oxc::ast::ast::Expression;
use oxc::semantic::NodeId;
use rustc_hash::FxHashSet;

use super::super::candidates::Cycle;
use super::super::module::Place;
use super::facts::{Fact, Given};
use super::observers::Observed;
use super::value::{Closure, Constant, Input, Kind, MADE, Term, Value};
use super::{Abrupt, Effects, Flow, Link, Machine, Pending, Slot, globals};
use crate::event_loop::Queue;
use crate::lint::Wait;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The next lap starts, with no task in between.
    Repeats,
    Waits,
    Ends,
    /// Other paths show how this one goes on.
    Covered,
    /// The lap cannot start this way.
    Impossible,
    TooHard,
}

pub struct Lap {
    pub outcome: Outcome,
    /// The causes from the start of this lap to the start of the next.
    pub trail: Vec<Link>,
    /// What is so at the end, in terms that mean the same on the next lap.
    pub established: Vec<Given>,
    /// Each condition that was decided by what was given, with its inputs.
    pub relied_on: Vec<(Term, Vec<Input>)>,
    /// The stored values that it took to be no promises, and whether it goes round at once only if that is so.
    pub unwrapped: Vec<Term>,
    pub may_have_waited: bool,
    /// The tests of `if` and `?:` among those, and how each came out.
    pub stuck_tests: Vec<(Place, bool)>,
    pub foreign_calls: Vec<(Rc<str>, Rc<str>)>,
    pub entered: FxHashSet<Place>,
    pub has_ticks: bool,
}

#[derive(Default)]
pub struct Watch {
    /// The function whose next call begins the next lap, with its receiver and parameters.
    function: Option<(Place, Value, Vec<Value>)>,
    has_started: bool,
    /// The terms that the observed element goes by.
    pub observed: Option<(Vec<String>, Observed)>,
    pub next_lap: Option<(Vec<Link>, Vec<Given>)>,
    /// Set while a generator is being pulled.
    pub yielded: Option<Value>,
}

impl<'a> Machine<'_, '_, 'a> {
    pub fn lap(mut self, cycle: Cycle, givens: &[Given]) -> Lap {
        let slot = |constant: &Constant| Slot { value: Value::constant(constant.clone()), written_at: None };
        for given in givens {
            match given {
                Given::Fact(fact) => self.effects.facts.push(Fact { is_given: true, ..fact.clone() }),
                Given::Variable(module, symbol, value) => {
                    _ = self.effects.variables.insert((*module, *symbol), slot(value))
                }
                Given::Property(object, name, value) => {
                    _ = self.effects.properties.insert((object.clone(), name.clone()), slot(value))
                }
            }
        }
        let result = match cycle {
            Cycle::Loop(node) => self.loop_lap(node),
            Cycle::Function(node) => self.function_lap(node),
            Cycle::Observer { observe, creation } => self.observer_lap(observe, creation),
        };
        let result = if matches!(result, Err(Abrupt::Stop(_))) { result } else { self.run_jobs().and(result) };
        let next_lap = self.watch.next_lap.take();
        let outcome = match result {
            Err(Abrupt::Stop(outcome)) => outcome,
            _ if next_lap.is_some() => Outcome::Repeats,
            _ if self.effects.waits
                || self.has_waiting_reaction()
                || (self.effects.tasks > 0 && !matches!(cycle, Cycle::Loop(_))) =>
            {
                Outcome::Waits
            }
            _ => Outcome::Ends,
        };
        let (trail, at_next_lap) = next_lap.unwrap_or_else(|| (self.effects.trail.clone(), self.constants()));
        let is_lasting = |fact: &&Fact| {
            !fact.condition.is_volatile
                && !fact.condition.inputs.iter().any(|input| self.effects.changes.contains_key(input))
        };
        let facts = self.effects.facts.iter().filter(is_lasting).cloned().map(Given::Fact);
        let at_end = self.constants();
        let is_parameter = |given: &Given| matches!((given, cycle), (Given::Variable(0, symbol, _), Cycle::Function(function)) if self.module.owner(self.module.declaration(*symbol)) == function);
        let constants = at_next_lap.into_iter().filter(|given| at_end.contains(given) || is_parameter(given));
        let established = facts.chain(constants).collect();
        Lap {
            outcome,
            trail,
            established,
            may_have_waited: self.may_have_waited(),
            unwrapped: self.effects.unwrapped.iter().map(|it| it.term.clone()).collect(),
            relied_on: self.effects.relied_on.iter().map(|it| (it.term.clone(), it.inputs.clone())).collect(),
            stuck_tests: self.effects.stuck_tests,
            foreign_calls: self.effects.foreign_calls,
            entered: self.effects.entered,
            has_ticks: self.effects.has_ticks,
        }
    }

    /// A promise that stays the same holds up only the first lap. That changes nothing if its result is what keeps the cycle
    /// going, or if the cycle needs nothing to. Nor does one that such a cycle takes from a list, which runs out.
    fn may_have_waited(&self) -> bool {
        let Effects { unwrapped, relied_on, changes, .. } = &self.effects;
        let is_tested =
            |it: &Value| relied_on.iter().any(|test| test.inputs.contains(&Input::Unwrapped(it.term.clone())));
        let is_fixed = |input: &Input| match input {
            Input::Variable(..) => !changes.contains_key(input),
            _ => matches!(input, Input::Unwrapped(_)),
        };
        let is_moot = |it: &Value| relied_on.is_empty() && it.inputs.iter().all(is_fixed);
        !unwrapped.iter().all(|it| is_tested(it) || is_moot(it))
    }

    /// What awaiting `expression` waits for on this path, or nothing if the path never gets that far.
    pub fn wait(mut self, expression: &'a Expression<'a>) -> Option<Wait> {
        match self.evaluate(expression).and_then(|value| self.wait_for(&value, expression.node_id())) {
            Ok(_) | Err(Abrupt::Throw(_)) if self.effects.unwrapped.is_empty() => Some(Wait::Microtasks),
            Ok(_) => Some(Wait::Unknown),
            Err(Abrupt::Suspend(Pending::On(wait))) => Some(wait),
            Err(Abrupt::Stop(Outcome::Covered)) => None,
            Err(_) => Some(Wait::Unknown),
        }
    }

    /// Whether `emitter` is an object of the runtime's that is driven by I/O.
    pub fn holds_host_object(mut self, emitter: &'a Expression<'a>) -> bool {
        self.evaluate(emitter).is_ok_and(|value| value.inputs.contains(&Input::Host) || value.is_part_of("process"))
    }

    /// The queue that a callback given to `callee` runs on, if `callee` is a built-in or an alias of one.
    pub fn queue_of(mut self, callee: &'a Expression<'a>) -> Option<Queue> {
        self.evaluate(callee)
            .ok()
            .filter(|value| matches!(value.kind, Kind::Global))
            .and_then(|value| globals::queue_of(&value.term))
    }

    fn constants(&self) -> Vec<Given> {
        let constant = |slot: &Slot| slot.value.as_constant().cloned();
        let variables = self
            .effects
            .variables
            .iter()
            .filter_map(|(&(module, symbol), slot)| Some(Given::Variable(module, symbol, constant(slot)?)));
        let lasting = self
            .effects
            .properties
            .iter()
            .filter(|((object, _), _)| !object.contains(['?', '\'']) && !object.contains(MADE));
        let properties = lasting
            .filter_map(|((object, name), slot)| Some(Given::Property(object.clone(), name.clone(), constant(slot)?)));
        let mut constants: Vec<Given> = variables.chain(properties).collect();
        constants.sort_by_cached_key(|given| format!("{given:?}"));
        constants
    }

    fn loop_lap(&mut self, node: NodeId) -> Flow<'a, ()> {
        let module = self.module;
        let function = module.owner(node);
        let is_caught = |parent| matches!(module.kind(parent), AstKind::TryStatement(attempt) if attempt.handler.is_some() && attempt.block.span.contains_inclusive(module.span(node)));
        self.catchers = usize::from(module.ancestors(node).take_while(|&parent| parent != function).any(is_caught));
        let known = self.effects.facts.len();
        if !self.loop_test(node)? {
            return Err(Abrupt::Stop(Outcome::Impossible));
        }
        // The test has passed, or this would be no lap.
        self.effects.facts[known..].iter_mut().for_each(|fact| fact.is_given = true);
        self.effects.trail.clear();
        if self.go_round(node)? {
            self.watch.next_lap = Some((self.effects.trail.clone(), self.constants()));
        }
        Ok(())
    }

    fn function_lap(&mut self, node: NodeId) -> Flow<'a, ()> {
        let parameters = self.module.function(node).into_iter().flat_map(|function| &function.parameters.items);
        let names: Vec<_> = parameters
            .map(|parameter| parameter.pattern.get_binding_identifier().map(|name| name.symbol_id()))
            .collect();
        let mut arguments = Vec::new();
        for name in names {
            let given = name.and_then(|symbol| self.effects.variables.remove(&(0, symbol))).map(|slot| slot.value);
            arguments.push(given.unwrap_or_else(|| match name {
                Some(symbol) => self.initial_value(symbol),
                None => self.volatile(Kind::Opaque),
            }));
        }
        let this = self.symbolic_this(node);
        self.watch.function = Some((self.module.place(node), this.clone(), arguments.clone()));
        if self.module.function(node).is_some_and(|function| function.parameters.rest.is_some()) {
            arguments.push(self.volatile(Kind::Opaque));
        }
        self.call(&self.closure(node, None), this, arguments, node).map(drop)
    }

    /// If this call begins the next lap, records that and returns what the call gives.
    pub(super) fn note_next_lap(
        &mut self,
        closure: &Closure,
        this: &Value,
        arguments: &[Value],
        link: Link,
    ) -> Option<Value> {
        let (function, first_this, parameters) =
            self.watch.function.clone().filter(|watched| watched.0 == closure.function)?;
        if !std::mem::replace(&mut self.watch.has_started, true)
            || closure.frame.is_some()
            || !self.effects.trail.iter().any(Link::is_hop)
        {
            return None;
        }
        let mut constants = self.constants();
        let items = self.program.entry().function(function.node)?.parameters.items.iter();
        for (index, (parameter, first)) in items.zip(parameters).enumerate() {
            let Some(symbol) = parameter.pattern.get_binding_identifier().map(|name| name.symbol_id()) else {
                continue;
            };
            let next = arguments.get(index).cloned().unwrap_or_else(Value::undefined);
            let is_defaulted = parameter.initializer.is_some() && next.as_constant() == Some(&Constant::Undefined);
            constants.extend(
                next.as_constant()
                    .filter(|_| !is_defaulted)
                    .map(|constant| Given::Variable(0, symbol, constant.clone())),
            );
            if next.term != first.term {
                self.change(Input::Variable(0, symbol));
            }
        }
        let is_arrow = self.program.entry().function(function.node)?.is_arrow;
        // A method that is passed unbound is most likely bound in the constructor.
        if !is_arrow && this.term != first_this.term && this.as_constant().is_none() {
            self.change(Input::This);
        }
        let trail = self.effects.trail.iter().skip(1).copied().chain([link]).collect();
        self.watch.next_lap.get_or_insert((trail, constants));
        Some(self.pending_promise(Pending::NextLap))
    }
}
