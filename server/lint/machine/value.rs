//! What the machine knows of a value.

use std::rc::Rc;

use oxc::semantic::SymbolId;

use super::super::module::{ModuleId, Place};

/// How the term begins of an object that the walk has made. No name can begin so.
pub const MADE: &str = "new#";
/// Longer terms are not worth comparing.
const LONGEST_TERM: usize = 400;

/// A value written in terms of the state at the start of the lap. Equal terms are equal values.
pub type Term = Rc<str>;

#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    Undefined,
    Null,
    Boolean(bool),
    Number(f64),
    Text(Rc<str>),
}

impl Constant {
    pub fn is_truthy(&self) -> bool {
        match self {
            Constant::Undefined | Constant::Null => false,
            Constant::Boolean(value) => *value,
            Constant::Number(value) => *value != 0.0,
            Constant::Text(text) => !text.is_empty(),
        }
    }

    pub fn is_nullish(&self) -> bool {
        matches!(self, Constant::Undefined | Constant::Null)
    }
}

/// Something whose change could change a value. Objects may be aliases, so properties go by name alone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    Variable(ModuleId, SymbolId),
    Property(Rc<str>),
    /// Any part of the objects with this last name.
    Inside(Rc<str>),
    /// The same, read as a collection.
    Items(Rc<str>),
    /// A collection that may be known by any other name.
    AnyItems,
    /// It began as a list of literals, so it holds no promises.
    PlainItems,
    /// It was taken to be no promise, which it may be.
    Unwrapped(Term),
    This,
    /// Code out of sight can reach it.
    Open,
    /// The runtime changes it, from a task.
    Host,
    /// The nodes of the page, and their layout.
    Page,
}

#[derive(Clone, Debug)]
pub struct Closure {
    pub function: Place,
    pub frame: Option<usize>,
    /// Set by `bind`, along with leading arguments.
    pub bound: Option<(Value, Vec<Value>)>,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Constant(Constant),
    /// Unknown, but no promise.
    Data,
    /// What a variable, a property or a collection holds. It is taken for a promise if `promised`, or if it is awaited.
    Stored {
        promised: bool,
    },
    /// From code out of sight.
    Opaque,
    /// A length that is not zero.
    Positive,
    Not(Value),
    /// `value === constant`; `Null` here stands for `value == null`.
    Equals(Value, Constant),
    Function(Closure),
    /// A global, or an export of a built-in module. Its term is its path.
    Global,
    Module(ModuleId),
    Promise(usize),
    Resolver {
        promise: usize,
        rejects: bool,
    },
    /// With the class, literal or constructor that defines its members, if that is in sight.
    Object(Option<Place>),
    /// Any use of it may run code.
    Proxy,
    Class(Place),
    Error(Rc<str>),
    Collection,
    List(Vec<Value>),
    Generator(Closure, Vec<Value>),
}

#[derive(Debug)]
pub struct Knowledge {
    pub kind: Kind,
    pub term: Term,
    pub inputs: Vec<Input>,
    /// It may differ from one lap to the next, whatever the inputs: the clock, chance, code out of sight.
    pub is_volatile: bool,
}

#[derive(Clone, Debug)]
pub struct Value(Rc<Knowledge>);

impl std::ops::Deref for Value {
    type Target = Knowledge;

    fn deref(&self) -> &Knowledge {
        &self.0
    }
}

impl Value {
    pub fn new(kind: Kind, term: impl Into<Term>, inputs: Vec<Input>, is_volatile: bool) -> Value {
        let term = term.into();
        let is_long = term.len() > LONGEST_TERM;
        let term = if is_long {
            format!(
                "#{:x}",
                std::hash::BuildHasher::hash_one(
                    &std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::new(),
                    &term
                )
            )
            .into()
        } else {
            term
        };
        Value(Rc::new(Knowledge { kind, term, inputs, is_volatile }))
    }

    pub fn fixed(kind: Kind, term: impl Into<Term>) -> Value {
        Value::new(kind, term, Vec::new(), false)
    }

    pub fn constant(constant: Constant) -> Value {
        Value::fixed(Kind::Constant(constant.clone()), format!("{constant:?}"))
    }

    pub fn undefined() -> Value {
        Value::constant(Constant::Undefined)
    }

    pub fn boolean(value: bool) -> Value {
        Value::constant(Constant::Boolean(value))
    }

    /// The result of a pure operation on `operands`.
    pub fn derived(kind: Kind, operation: &str, operands: &[&Value]) -> Value {
        let terms: Vec<&str> = operands.iter().map(|operand| &*operand.term).collect();
        let inputs = operands.iter().fold(Vec::new(), |inputs, operand| merged(&inputs, &operand.inputs));
        Value::new(
            kind,
            format!("{operation}({})", terms.join(",")),
            inputs,
            operands.iter().any(|operand| operand.is_volatile),
        )
    }

    pub fn with_inputs(&self, inputs: &[Input]) -> Value {
        if inputs.iter().all(|input| self.inputs.contains(input)) {
            return self.clone();
        }
        Value::new(self.kind.clone(), self.term.clone(), merged(&self.inputs, inputs), self.is_volatile)
    }

    pub fn with_kind(&self, kind: Kind) -> Value {
        Value::new(kind, self.term.clone(), self.inputs.clone(), self.is_volatile)
    }

    pub fn negated(&self) -> Value {
        match &self.kind {
            Kind::Constant(constant) => Value::boolean(!constant.is_truthy()).with_inputs(&self.inputs),
            _ => Value::derived(Kind::Not(self.clone()), "!", &[self]),
        }
    }

    pub fn as_constant(&self) -> Option<&Constant> {
        if let Kind::Constant(constant) = &self.kind { Some(constant) } else { None }
    }

    /// Whether it is surely neither null nor any other primitive.
    pub fn is_object(&self) -> bool {
        match self.kind {
            Kind::Constant(_)
            | Kind::Data
            | Kind::Stored { .. }
            | Kind::Opaque
            | Kind::Positive
            | Kind::Not(_)
            | Kind::Equals(..) => false,
            Kind::Global => super::globals::is_known(&self.term),
            _ => true,
        }
    }

    /// The last name in its term: `queue` for both `queue` and `this.queue`.
    pub fn name(&self) -> Rc<str> {
        let last = self.term.bytes().rposition(|byte| byte == b'.').map_or(&*self.term, |dot| &self.term[dot + 1..]);
        last.split(['@', '\'']).next().unwrap_or_default().into()
    }

    /// The same, unless it is a variable's.
    pub fn member_name(&self) -> Option<&str> {
        self.term.rsplit_once('.')?.1.split('\'').next().filter(|name| !name.contains('@'))
    }

    /// Whether it is an object that the walk has made, or a member of one.
    pub fn is_made(&self) -> bool {
        self.term.starts_with(MADE)
    }

    /// Whether it is this global, or a member of it.
    pub fn is_part_of(&self, global: &str) -> bool {
        super::globals::is_among(&self.term, &[global])
    }
}

pub fn merged(first: &[Input], second: &[Input]) -> Vec<Input> {
    let mut all = Vec::with_capacity(first.len() + second.len());
    all.extend(first.iter().chain(second.iter().filter(|input| !first.contains(input))).cloned());
    all
}
