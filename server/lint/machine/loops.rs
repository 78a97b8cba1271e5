//! Loops, and generators, whose loop goes round once for each item that is asked of them.

use oxc::ast::AstKind;
use oxc::ast::ast::{Expression, ForOfStatement, ForStatementInit, ForStatementLeft, Statement, YieldExpression};
use oxc::semantic::NodeId;

use super::value::{Kind, Value};
use super::{Abrupt, Flow, Machine, Outcome, Pending};
use crate::lint::Wait;

/// The parts of a `while`, `do` or `for` loop.
struct Parts<'a> {
    test: Option<&'a Expression<'a>>,
    body: &'a Statement<'a>,
    update: Option<&'a Expression<'a>>,
}

fn parts(kind: AstKind) -> Option<Parts> {
    match kind {
        AstKind::WhileStatement(statement) => {
            Some(Parts { test: Some(&statement.test), body: &statement.body, update: None })
        }
        AstKind::DoWhileStatement(statement) => {
            Some(Parts { test: Some(&statement.test), body: &statement.body, update: None })
        }
        AstKind::ForStatement(statement) => {
            Some(Parts { test: statement.test.as_ref(), body: &statement.body, update: statement.update.as_ref() })
        }
        _ => None,
    }
}

impl<'a> Machine<'_, '_, 'a> {
    /// Evaluates the test of the loop at `node`, which a `for…of` loop does not have.
    pub(super) fn loop_test(&mut self, node: NodeId) -> Flow<'a, bool> {
        let Some(test) = parts(self.module.kind(node)).and_then(|parts| parts.test) else { return Ok(true) };
        let value = self.evaluate(test)?;
        self.decide(&value)
    }

    /// Goes once round a loop whose test has passed. Returns whether it will go round again.
    pub(super) fn go_round(&mut self, node: NodeId) -> Flow<'a, bool> {
        let kind = self.module.kind(node);
        if let AstKind::ForOfStatement(statement) = kind {
            let source = self.evaluate(&statement.right)?;
            let Some(item) = self.pull(&source, statement.r#await.then_some(node))? else { return Ok(false) };
            return self.for_item(statement, item);
        }
        let Some(Parts { body, update, .. }) = parts(kind) else { return Ok(false) };
        if !self.loop_body(node, body)? {
            return Ok(false);
        }
        update.map(|update| self.evaluate(update)).transpose()?;
        self.loop_test(node)
    }

    /// Returns false if the body breaks out.
    fn loop_body(&mut self, node: NodeId, body: &'a Statement<'a>) -> Flow<'a, bool> {
        let module = self.module;
        let mut labels = module.ancestors(node).map_while(|parent| module.kind(parent).as_labeled_statement());
        match self.execute(body) {
            Ok(()) | Err(Abrupt::Continue(None)) => Ok(true),
            Err(Abrupt::Continue(Some(label))) if labels.any(|own| own.label.name == label) => Ok(true),
            Err(Abrupt::Break(None)) => Ok(false),
            Err(other) => Err(other),
        }
    }

    fn for_item(&mut self, statement: &'a ForOfStatement<'a>, item: Value) -> Flow<'a, bool> {
        self.bind_item(&statement.left, item)?;
        self.loop_body(statement.node_id(), &statement.body)
    }

    fn bind_item(&mut self, left: &'a ForStatementLeft<'a>, item: Value) -> Flow<'a, ()> {
        let ForStatementLeft::VariableDeclaration(declaration) = left else { return Ok(()) };
        self.bind(&declaration.declarations[0].id, item)
    }

    fn loop_init(&mut self, node: NodeId) -> Flow<'a, ()> {
        match self.module.kind(node).as_for_statement().and_then(|statement| statement.init.as_ref()) {
            Some(ForStatementInit::VariableDeclaration(declaration)) => self.declare(declaration),
            Some(init) => self.evaluate(init.to_expression()).map(drop),
            None => Ok(()),
        }
    }

    /// A loop within the lap. One pass, from a state in which its variables may hold anything, stands for them all.
    pub(super) fn inner_loop(&mut self, node: NodeId) -> Flow<'a, ()> {
        let kind = self.module.kind(node);
        let (source, left, body) = match kind {
            AstKind::ForOfStatement(statement) => (&statement.right, &statement.left, &statement.body),
            AstKind::ForInStatement(statement) => (&statement.right, &statement.left, &statement.body),
            _ => {
                self.loop_init(node)?;
                if !matches!(kind, AstKind::DoWhileStatement(_)) && !self.loop_test(node)? {
                    return Ok(());
                }
                self.forget_writes_in(node);
                // The paths that leave the loop cover what follows it. This one counts only for what it changes.
                return if self.go_round(node)? { Err(Abrupt::Stop(Outcome::Covered)) } else { Ok(()) };
            }
        };
        let (source, awaits) =
            (self.evaluate(source)?, kind.as_for_of_statement().filter(|statement| statement.r#await).map(|_| node));
        let is_generator = matches!(source.kind, Kind::Generator(..));
        let mut is_endless = is_generator;
        let item = match awaits {
            _ if is_generator => match self.pull(&source, awaits)? {
                None => {
                    let item = self.exhaust(&source)?;
                    let item = awaits.map_or(Ok(item.clone()), |node| self.wait_for(&item, node))?;
                    is_endless = false;
                    self.decide_freely()?.then_some(item)
                }
                item => item,
            },
            Some(_) if matches!(source.kind, Kind::List(_)) => {
                let item = self.any_item(&source);
                Some(self.wait_for(&item, node)?)
            }
            Some(_) => return Err(Abrupt::Suspend(Pending::On(Wait::Unknown))),
            None => self.has_items(&source)?.then(|| self.any_item(&source)),
        };
        let Some(item) = item else { return Ok(()) };
        self.forget_writes_in(node);
        self.bind_item(left, item)?;
        if self.loop_body(node, body)? && is_endless { Err(Abrupt::Stop(Outcome::Covered)) } else { Ok(()) }
    }

    /// The next item of a generator in sight, or nothing if it may end. Anything else may wait, or ends.
    fn pull(&mut self, source: &Value, awaits_at: Option<NodeId>) -> Flow<'a, Option<Value>> {
        let mut source = source.clone();
        if let Kind::Object(Some(_)) = source.kind {
            let method =
                self.get(&source, if awaits_at.is_some() { "Symbol.asyncIterator" } else { "Symbol.iterator" })?;
            source = self.call(&method, source.clone(), Vec::new(), awaits_at.unwrap_or(NodeId::ROOT))?;
        }
        let Kind::Generator(closure, arguments) = &source.kind else { return Ok(None) };
        if self.stack.contains(&closure.function) {
            return Ok(None);
        }
        let this = closure.bound.as_ref().map_or_else(Value::undefined, |(this, _)| this.clone());
        let trail = self.effects.trail.len();
        let outer = self.watch.yielded.replace(Value::undefined());
        let goes_on = self.nested(|machine| {
            machine.enter(closure, this, arguments.clone(), |machine| {
                machine.resume_generator(closure.function.node).map(Value::boolean)
            })
        });
        let item = std::mem::replace(&mut self.watch.yielded, outer).unwrap_or_else(Value::undefined);
        self.effects.trail.truncate(trail);
        match goes_on {
            Ok(goes_on) if self.decide(&goes_on)? => {
                awaits_at.map_or(Ok(item.clone()), |node| self.wait_for(&item, node)).map(Some)
            }
            Ok(_) | Err(Abrupt::Return(_)) => Ok(None),
            Err(other) => Err(other),
        }
    }

    /// Runs the whole of a generator that may end, and returns a value that stands for its items.
    fn exhaust(&mut self, source: &Value) -> Flow<'a> {
        let generator =
            if let Kind::Generator(closure, arguments) = &source.kind { Some((closure, arguments)) } else { None };
        let Some((closure, arguments)) = generator.filter(|(closure, _)| !self.stack.contains(&closure.function))
        else {
            return Err(Abrupt::Suspend(Pending::On(Wait::Unknown)));
        };
        let this = closure.bound.as_ref().map_or_else(Value::undefined, |(this, _)| this.clone());
        let outer = self.watch.yielded.replace(Value::undefined());
        let run = |machine: &mut Self| {
            machine
                .block(machine.module.function(closure.function.node).map_or(&[], |function| function.statements))
                .map(|()| Value::undefined())
        };
        let result = self.nested(|machine| machine.enter(closure, this, arguments.clone(), run));
        let item = std::mem::replace(&mut self.watch.yielded, outer).unwrap_or_else(Value::undefined);
        match result {
            Ok(_) | Err(Abrupt::Return(_)) => Ok(item),
            Err(other) => Err(other),
        }
    }

    /// Runs a generator up to its main loop, and once round that from any state. Returns whether it goes on.
    fn resume_generator(&mut self, function: NodeId) -> Flow<'a, bool> {
        let mut statements = self.module.function(function).map_or(&[][..], |function| function.statements).iter();
        while let Some(statement) = statements.next() {
            let yields = || {
                self.module
                    .inside(statement.node_id())
                    .any(|node| matches!(self.module.kind(node), AstKind::YieldExpression(_)))
            };
            match statement {
                Statement::TryStatement(attempt) if attempt.handler.is_none() && yields() => {
                    statements = attempt.block.body.iter()
                }
                _ if statement.is_iteration_statement() && yields() => {
                    let node = statement.node_id();
                    self.loop_init(node)?;
                    self.forget_writes_in(node);
                    self.forget_collections();
                    return Ok(self.loop_test(node)? && self.go_round(node)?);
                }
                Statement::ExpressionStatement(last)
                    if let Expression::YieldExpression(delegation) = &last.expression
                        && delegation.delegate =>
                {
                    let source =
                        delegation.argument.as_ref().map_or(Ok(Value::undefined()), |source| self.evaluate(source))?;
                    let item = self.pull(&source, None)?;
                    return Ok(item.map(|item| self.watch.yielded = Some(item)).is_some());
                }
                _ => self.execute(statement)?,
            }
        }
        Ok(false)
    }

    /// The objects that a generator made at its start may hold anything by now.
    fn forget_collections(&mut self) {
        let Some(frame) = self.frame else { return };
        let made: Vec<_> = self.frames[frame]
            .variables
            .iter()
            .filter(|(_, slot)| matches!(slot.value.kind, Kind::List(_) | Kind::Object(_)) && slot.value.is_volatile)
            .map(|(&symbol, _)| symbol)
            .collect();
        for symbol in made {
            let anything = self.volatile(Kind::Opaque);
            self.write(symbol, anything);
        }
    }

    /// `yield`. Unless a loop in sight is pulling, whoever asks for the next item is out of sight.
    pub(super) fn give(&mut self, expression: &'a YieldExpression<'a>) -> Flow<'a> {
        let mut item = expression.argument.as_ref().map_or(Ok(Value::undefined()), |item| self.evaluate(item))?;
        if self.watch.yielded.is_none() {
            return Err(Abrupt::Stop(Outcome::Ends));
        }
        if expression.delegate && !matches!(item.kind, Kind::List(_) | Kind::Collection) {
            item = self.pull(&item, None)?.map_or_else(|| self.exhaust(&item), Ok)?;
        }
        if self.module.function(self.module.owner(expression.node_id())).is_some_and(|function| function.is_async) {
            item = self.wait_for(&item, expression.node_id())?;
        }
        // A lap may yield several items, so none is known exactly.
        let is_promise = |item: &Value| matches!(item.kind, Kind::Promise(_) | Kind::Opaque);
        let any_promise = is_promise(&item) || self.watch.yielded.as_ref().is_some_and(is_promise);
        self.watch.yielded = Some(self.volatile(if any_promise { Kind::Opaque } else { Kind::Data }));
        Ok(self.volatile(Kind::Data))
    }

    pub(super) fn next_of_generator(&mut self, generator: &Value, node: NodeId) -> Flow<'a> {
        let is_async = matches!(&generator.kind, Kind::Generator(closure, _) if self.program.module(closure.function.module).function(closure.function.node).is_some_and(|function| function.is_async));
        let step = |this: &mut Self| {
            let Some(item) = this.pull(generator, None)? else { return this.call_foreign("next", None, &[]) };
            let result = this.fresh(Kind::Object(Some(this.module.place(node))));
            this.set(&result, "done", Value::boolean(false));
            this.set(&result, "value", item);
            Ok(result)
        };
        if is_async { self.run_async(step) } else { step(self) }
    }
}
