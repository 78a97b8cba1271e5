//! Calls: into functions that are in sight, and what must be assumed of those that are not.

use oxc::ast::ast::{Argument, CallExpression, Expression, NewExpression};
use oxc::semantic::NodeId;
use rustc_hash::FxHashMap;

use super::super::members::base_of;
use super::expressions::undrained;
use super::value::{Closure, Input, Kind, Value};
use super::{Abrupt, Flow, Frame, LinkKind, Machine, Outcome, globals};

const DEEPEST_CALLS: usize = 12;
const PAGE_QUERIES: &[&str] =
    &["querySelector", "querySelectorAll", "getElementById", "getElementsByClassName", "getElementsByTagName"];
const TEXT_METHODS: &[&str] = &[
    "toString",
    "toFixed",
    "trim",
    "toUpperCase",
    "toLowerCase",
    "split",
    "startsWith",
    "endsWith",
    "padStart",
    "padEnd",
    "charAt",
    "charCodeAt",
    "toISOString",
];

impl<'a> Machine<'_, '_, 'a> {
    pub(super) fn arguments(&mut self, arguments: &'a [Argument<'a>]) -> Flow<'a, Vec<Value>> {
        let mut values = Vec::new();
        for argument in arguments {
            let Argument::SpreadElement(spread) = argument else {
                values.push(self.evaluate(argument.to_expression())?);
                continue;
            };
            match &undrained(self.evaluate(&spread.argument)?)?.kind {
                Kind::List(items) => values.extend(items.iter().cloned()),
                _ => (0..4).for_each(|_| values.push(self.volatile(Kind::Opaque))),
            }
        }
        Ok(values)
    }

    pub(super) fn evaluate_call(&mut self, call: &'a CallExpression<'a>) -> Flow<'a> {
        let node = call.node_id();
        let Some((object, method)) = self.module.as_member(&call.callee) else {
            let callee = self.evaluate(&call.callee)?;
            if call.optional {
                self.follow_optional(&callee, node)?;
            }
            let arguments = self.arguments(&call.arguments)?;
            if let Some(member) = call
                .callee
                .get_member_expr()
                .filter(|member| matches!(member.object(), Expression::Identifier(_) | Expression::ThisExpression(_)))
            {
                let receiver = self.evaluate(member.object())?;
                self.mutate(&receiver);
            }
            return self.call(&callee, Value::undefined(), arguments, node);
        };
        let catches = usize::from(method == "catch" || (method == "then" && call.arguments.len() > 1));
        self.catchers += catches;
        let receiver = self.evaluate(object);
        self.catchers -= catches;
        let receiver = receiver?;
        if call.callee.get_member_expr().is_some_and(|it| it.optional()) {
            self.follow_optional(&receiver, node)?;
        }
        if call.optional {
            let callee = self.get(&receiver, method)?;
            self.follow_optional(&callee, node)?;
        }
        let mut arguments = self.arguments(&call.arguments)?;
        match (&receiver.kind, method) {
            (Kind::Constant(constant), _) if constant.is_nullish() => Err(Abrupt::Stop(Outcome::Ends)),
            (Kind::Promise(_), "then" | "catch" | "finally") => self.react(&receiver, method, arguments, node),
            (Kind::Stored { .. } | Kind::Opaque, "then" | "catch" | "finally") => {
                let promise = self.promise_for_await(&receiver)?;
                self.react(&promise, method, arguments, node)
            }
            (Kind::Function(closure), "bind") => {
                let this = if arguments.is_empty() { Value::undefined() } else { arguments.remove(0) };
                let bound = closure.bound.clone().or(Some((this, arguments)));
                Ok(receiver.with_kind(Kind::Function(Closure { bound, ..closure.clone() })))
            }
            (Kind::Global, "bind") if arguments.len() <= 1 => Ok(receiver),
            (Kind::Function(_) | Kind::Global, "call") if !arguments.is_empty() => {
                let this = arguments.remove(0);
                self.call(&receiver, this, arguments, node)
            }
            (Kind::Function(_), "apply") if !arguments.is_empty() => {
                let items = match arguments.get(1).map(|list| &list.kind) {
                    Some(Kind::List(items)) => items.clone(),
                    Some(_) => (0..4).map(|_| self.volatile(Kind::Opaque)).collect(),
                    None => Vec::new(),
                };
                self.call(&receiver, arguments.remove(0), items, node)
            }
            (Kind::Collection | Kind::List(_), _) => self.call_on_collection(&receiver, method, arguments, node),
            (Kind::Object(None), "ref" | "unref") => Ok(receiver),
            (Kind::Generator(..), "return" | "throw") => Err(Abrupt::Stop(Outcome::Ends)),
            (Kind::Generator(..), "next") => self.next_of_generator(&receiver, node),
            _ => {
                let callee = self.get(&receiver, method)?;
                if callee.is_object() || matches!(callee.kind, Kind::Global) {
                    return self.call(&callee, receiver, arguments, node);
                }
                self.emit(call, &receiver, &arguments)?;
                self.call_on_unknown(method, &receiver, &arguments, node)
            }
        }
    }

    /// `emit` calls the listeners in sight at once, unless the file ever removes one.
    fn emit(&mut self, call: &'a CallExpression<'a>, emitter: &Value, arguments: &[Value]) -> Flow<'a, ()> {
        let module = self.module;
        let Some(listeners) = module.members().listeners(module, call).filter(|_| call.callee_name() == Some("emit"))
        else {
            return Ok(());
        };
        if ["off", "removeListener", "removeAllListeners"].iter().any(|name| !module.accesses(name).is_empty()) {
            return Ok(());
        }
        for listener in listeners {
            let unknown = self.volatile(Kind::Opaque);
            let callback = self.initialise(&unknown, |this| this.evaluate(listener));
            self.call(&callback, emitter.clone(), arguments[1..].to_vec(), call.node_id())?;
        }
        Ok(())
    }

    pub(super) fn construct(&mut self, new: &'a NewExpression<'a>) -> Flow<'a> {
        let (callee, arguments) = (self.evaluate(&new.callee)?, self.arguments(&new.arguments)?);
        match &callee.kind {
            Kind::Global => self.call_global(&callee, arguments, new.node_id()),
            Kind::Class(shape) | Kind::Function(Closure { function: shape, .. }) => {
                let module = self.program.module(shape.module);
                self.within(shape.module, None, |this| this.forget_writes_in(shape.node));
                arguments.iter().for_each(|argument| self.mutate(argument));
                let has_then = module.members().find(module, shape.node, "then").is_some();
                if !has_then && base_of(module, shape.node).is_some_and(globals::is_error_type) {
                    return Ok(self.fresh(Kind::Error(callee.name())));
                }
                let is_thenable =
                    has_then || module.kind(shape.node).as_class().is_some_and(|class| class.heritage.is_some());
                Ok(if is_thenable && !self.is_initialising {
                    self.volatile(Kind::Opaque)
                } else {
                    self.fresh(Kind::Object(Some(*shape)))
                })
            }
            _ => self.call_foreign(&callee.name(), None, &arguments),
        }
    }

    pub(super) fn call(&mut self, callee: &Value, this: Value, arguments: Vec<Value>, node: NodeId) -> Flow<'a> {
        match &callee.kind {
            Kind::Function(closure) => self.nested(|machine| machine.call_closure(closure, this, arguments, node)),
            Kind::Global => self.call_global(callee, arguments, node),
            &Kind::Resolver { promise, rejects } => {
                self.call_resolver(promise, rejects, arguments.into_iter().next().unwrap_or_else(Value::undefined))?;
                Ok(Value::undefined())
            }
            _ => self.call_foreign(&callee.name(), None, &arguments),
        }
    }

    fn call_closure(&mut self, closure: &Closure, this: Value, arguments: Vec<Value>, node: NodeId) -> Flow<'a> {
        let (this, arguments) = match &closure.bound {
            Some((this, leading)) => (this.clone(), leading.iter().cloned().chain(arguments).collect()),
            None => (this, arguments),
        };
        let Some(function) = self.program.module(closure.function.module).function(closure.function.node) else {
            return self.call_foreign("", None, &arguments);
        };
        if function.is_generator {
            return Ok(
                self.fresh(Kind::Generator(Closure { bound: Some((this, Vec::new())), ..closure.clone() }, arguments))
            );
        }
        let link = self.link(node, LinkKind::Call(closure.function));
        if let Some(result) = self.note_next_lap(closure, &this, &arguments, link) {
            return Ok(result);
        }
        if self.stack.contains(&closure.function) || self.stack.len() >= DEEPEST_CALLS {
            self.program.was_too_deep.update(|it| it || self.stack.len() >= DEEPEST_CALLS);
            self.within(closure.function.module, closure.frame, |this| this.forget_writes_in(closure.function.node));
            return self.call_foreign("", Some(&this), &arguments);
        }
        let trail = self.effects.trail.len();
        self.effects.trail.push(link);
        let run = |machine: &mut Self| {
            machine.enter(closure, this, arguments, |machine| match function.result {
                Some(result) => machine.evaluate(result),
                None => match machine.block(function.statements) {
                    Err(Abrupt::Return(value)) => Ok(value),
                    other => other.map(|()| Value::undefined()),
                },
            })
        };
        let result = if function.is_async { self.run_async(run) } else { run(self) };
        self.effects.trail.truncate(trail);
        result
    }

    /// Runs `body` in a new frame of `closure`, with its parameters bound.
    pub(super) fn enter(
        &mut self,
        closure: &Closure,
        this: Value,
        arguments: Vec<Value>,
        body: impl FnOnce(&mut Self) -> Flow<'a>,
    ) -> Flow<'a> {
        self.frames.push(Frame {
            function: closure.function,
            parent: closure.frame,
            this,
            variables: FxHashMap::default(),
            is_old: false,
        });
        self.effects.entered.insert(closure.function);
        self.stack.push(closure.function);
        let result = self.within(closure.function.module, Some(self.frames.len() - 1), |this| {
            let parameters = this.module.function(closure.function.node).map(|function| function.parameters);
            let mut arguments = arguments.into_iter();
            for parameter in parameters.iter().flat_map(|parameters| &parameters.items) {
                let value = this
                    .or_default(arguments.next().unwrap_or_else(Value::undefined), parameter.initializer.as_deref())?;
                this.bind(&parameter.pattern, value)?;
            }
            if let Some(rest) = parameters.and_then(|parameters| parameters.rest.as_ref()) {
                let list = this.fresh(Kind::List(arguments.collect()));
                this.bind(&rest.rest.argument, list)?;
            }
            body(this)
        });
        self.stack.pop();
        result
    }

    /// A method of an object that is out of sight. A few names mean the same everywhere.
    pub(super) fn call_on_unknown(
        &mut self,
        method: &str,
        receiver: &Value,
        arguments: &[Value],
        node: NodeId,
    ) -> Flow<'a> {
        self.note_page_call(receiver, method, arguments, node);
        match method {
            "has" | "includes" | "indexOf" if !self.is_awaited(node) => {
                Ok(self.query(Kind::Data, method, receiver, arguments))
            }
            "throwIfAborted" => {
                let aborted = self.get(receiver, "aborted")?;
                if self.decide(&aborted)? {
                    Err(Abrupt::Throw(self.volatile(Kind::Opaque)))
                } else {
                    Ok(Value::undefined())
                }
            }
            "forEach" | "map" | "filter" if !matches!(receiver.kind, Kind::Opaque) => {
                self.visit(receiver, method, arguments, node)
            }
            _ if PAGE_QUERIES.contains(&method) => {
                let found = Value::derived(Kind::Data, method, &arguments.iter().collect::<Vec<_>>());
                let owner = if receiver.is_part_of("document") { Input::Host } else { Input::Open };
                let inputs = super::value::merged(&receiver.inputs, &[owner, Input::Page, Input::AnyItems]);
                Ok(Value::new(
                    Kind::Data,
                    format!("{}.{}", receiver.term, found.term.replace('.', " ")),
                    inputs,
                    receiver.is_volatile || found.is_volatile,
                ))
            }
            _ if TEXT_METHODS.contains(&method) => {
                Ok(Value::derived(Kind::Data, method, &[receiver].into_iter().chain(arguments).collect::<Vec<_>>()))
            }
            _ => self.call_foreign(method, Some(receiver), arguments),
        }
    }

    fn is_awaited(&self, node: NodeId) -> bool {
        matches!(
            self.module.kind(self.module.parent(node)),
            oxc::ast::AstKind::AwaitExpression(_) | oxc::ast::AstKind::ReturnStatement(_)
        )
    }

    /// Code out of sight may change whatever it is given, and call any callback at once.
    pub(super) fn call_foreign(&mut self, name: &str, receiver: Option<&Value>, arguments: &[Value]) -> Flow<'a> {
        self.effects.foreign_calls.push((name.into(), receiver.map(Value::name).unwrap_or_default()));
        for value in receiver.into_iter().chain(arguments) {
            match &value.kind {
                Kind::Function(closure) => self.within(closure.function.module, closure.frame, |this| {
                    this.forget_writes_in(closure.function.node)
                }),
                Kind::Constant(_) => {}
                _ => self.mutate(value),
            }
        }
        // As everywhere, nothing outside is taken to fail where the program has no handler for it.
        let may_throw = self.catchers > 0;
        if may_throw && !self.is_initialising && !self.decide_freely()? {
            return Err(Abrupt::Throw(self.volatile(Kind::Opaque)));
        }
        Ok(self.volatile(Kind::Opaque))
    }
}
