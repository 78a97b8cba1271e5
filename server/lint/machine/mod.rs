//! Walks one path through one lap of a cycle. What it cannot know is a symbol, and at a condition on
//! one it takes the way that its [`Route`] says.
//!
//! An async function runs to its end when it is called, unless it meets something that needs a task.
//! That is not the real order of microtasks, but the question here is only whether a task ever gets a turn.

mod calls;
mod expressions;
mod facts;
mod globals;
mod laps;
mod loops;
mod objects;
mod observers;
mod promises;
mod statements;
mod value;
mod variables;

use std::collections::VecDeque;
use std::rc::Rc;

use oxc::semantic::{NodeId, SymbolId};
use rustc_hash::{FxHashMap, FxHashSet};

pub use facts::{Given, Route, are_unordered};
pub use laps::{Lap, Outcome};
pub use value::Input;

use super::Wait;
use super::module::{Module, ModuleId, Place};
use super::program::Program;
use facts::Fact;
use value::{Kind, MADE, Term, Value};

const DEEPEST: usize = 160;

/// Why evaluation did not go on to the next thing.
enum Abrupt<'a> {
    Return(Value),
    Break(Option<&'a str>),
    Continue(Option<&'a str>),
    Throw(Value),
    /// A `?.` found nothing, so the rest of its chain is left out.
    SkipChain,
    /// The async function waits for something that does not come within the lap.
    Suspend(Pending),
    /// The whole path is over.
    Stop(Outcome),
}

type Flow<'a, T = Value> = Result<T, Abrupt<'a>>;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pending {
    On(Wait),
    /// The next lap of the cycle.
    NextLap,
}

/// A link in the chain of causes that leads to the code now running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub place: Place,
    pub kind: LinkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    Call(Place),
    Await,
    Reaction,
    Microtask,
    Tick,
    Mutation,
}

impl Link {
    /// Whether control passes through the microtask or tick queue here.
    pub fn is_hop(&self) -> bool {
        !matches!(self.kind, LinkKind::Call(_))
    }
}

#[derive(Clone)]
struct Slot {
    value: Value,
    /// How many hops the lap had made when it was written. After another, other microtasks may have changed it.
    written_at: Option<usize>,
}

struct Frame {
    function: Place,
    parent: Option<usize>,
    this: Value,
    variables: FxHashMap<SymbolId, Slot>,
    /// It was made before the lap, so what it does not list may have changed since.
    is_old: bool,
}

/// What the lap has done and learned so far.
#[derive(Clone, Default)]
struct Effects {
    /// Variables that outlive the lap.
    variables: FxHashMap<(ModuleId, SymbolId), Slot>,
    properties: FxHashMap<(Term, Rc<str>), Slot>,
    changes: FxHashMap<Input, u32>,
    facts: Vec<Fact>,
    jobs: VecDeque<promises::Job>,
    trail: Vec<Link>,
    hops: usize,
    tasks: usize,
    /// The last names of the functions out of sight that were called, each with its receiver's.
    foreign_calls: Vec<(Rc<str>, Rc<str>)>,
    entered: FxHashSet<Place>,
    relied_on: Vec<Value>,
    /// The stored values that a promise was resolved with, and that were taken to be none themselves.
    unwrapped: Vec<Value>,
    stuck_tests: Vec<(Place, bool)>,
    waits: bool,
    has_ticks: bool,
}

pub struct Machine<'m, 'p, 'a> {
    program: &'m Program<'p, 'a>,
    route: &'m mut Route,
    module: &'p Module<'a>,
    frame: Option<usize>,
    frames: Vec<Frame>,
    promises: Vec<promises::Promise>,
    effects: Effects,
    watch: laps::Watch,
    /// Initial values of the variables and fields that outlive the lap.
    initial: FxHashMap<Term, Value>,
    /// The functions being run, to notice plain recursion.
    stack: Vec<Place>,
    depth: usize,
    symbols_made: usize,
    /// How many `try` blocks or promise handlers would catch a throw here.
    catchers: usize,
    /// Set while evaluating an initialiser, where a condition makes the result unknown.
    is_initialising: bool,
}

impl<'m, 'p, 'a> Machine<'m, 'p, 'a> {
    pub fn new(program: &'m Program<'p, 'a>, route: &'m mut Route) -> Self {
        Machine {
            program,
            route,
            module: program.entry(),
            frame: None,
            frames: Vec::new(),
            promises: Vec::new(),
            effects: Effects::default(),
            watch: laps::Watch::default(),
            initial: FxHashMap::default(),
            stack: Vec::new(),
            depth: 0,
            symbols_made: 0,
            catchers: 0,
            is_initialising: false,
        }
    }

    /// Runs one level deeper, if there is the fuel and the stack for it.
    fn nested<T>(&mut self, step: impl FnOnce(&mut Self) -> Flow<'a, T>) -> Flow<'a, T> {
        if !self.program.burn(1) || self.depth >= DEEPEST {
            return Err(Abrupt::Stop(Outcome::TooHard));
        }
        self.depth += 1;
        let result = stacker::maybe_grow(128 << 10, 1 << 20, || step(self));
        self.depth -= 1;
        result
    }

    /// Runs `step` in another file or frame.
    fn within<T>(&mut self, module: ModuleId, frame: Option<usize>, step: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (
            std::mem::replace(&mut self.module, self.program.module(module)),
            std::mem::replace(&mut self.frame, frame),
        );
        let result = step(self);
        (self.module, self.frame) = outer;
        result
    }

    /// A value that is equal to no other, and may be anything on the next lap.
    fn volatile(&mut self, kind: Kind) -> Value {
        self.symbols_made += 1;
        Value::new(kind, format!("?{}", self.symbols_made), Vec::new(), true)
    }

    /// A new object, which nothing else can be an alias of.
    fn fresh(&mut self, kind: Kind) -> Value {
        self.symbols_made += 1;
        Value::new(kind, format!("{MADE}{}", self.symbols_made), Vec::new(), true)
    }

    fn link(&self, node: NodeId, kind: LinkKind) -> Link {
        Link { place: self.module.place(node), kind }
    }

    fn change(&mut self, input: Input) {
        *self.effects.changes.entry(input).or_default() += 1;
    }
}
