//! Whether a promise may settle with no task, going by the code in sight. What is out of sight is taken to need one.

mod callbacks;
mod callees;
mod items;
mod passed;
mod platform;
mod throwing;

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;

use oxc::ast::AstKind;
use oxc::ast::ast::{Argument, AwaitExpression, CallExpression, Expression, Statement};
use oxc::semantic::NodeId;
use rustc_hash::FxHashMap;

use super::super::members::Definition;
use super::super::module::{Module, ModuleId};
use super::super::names::{Names, maker_of};
use super::super::program::Program;
use super::wiring::Passed;
use callees::Test;
pub use callees::is_open_generator;

/// How many variables are looked through within one function.
const MOST_ALIASES: usize = 5;
/// Past so many calls, the simulator is left to tell.
const MOST_CALLS: usize = 100;

#[derive(Default)]
pub struct Memory {
    /// By function, and by whether its rejection is caught: whether its result may be ready.
    results: RefCell<FxHashMap<(ModuleId, NodeId, bool), bool>>,
    passed: OnceCell<Passed>,
    importers: RefCell<BTreeSet<ModuleId>>,
}

#[derive(Clone, Copy)]
pub struct Settling<'s, 'p, 'a> {
    program: &'s Program<'p, 'a>,
    memory: &'s Memory,
    module: &'p Module<'a>,
    aliases: usize,
    calls: usize,
    /// Whether a rejection goes to a handler.
    is_caught: bool,
}

impl<'s, 'p, 'a> Settling<'s, 'p, 'a> {
    pub fn new(program: &'s Program<'p, 'a>, memory: &'s Memory) -> Self {
        Settling { program, memory, module: program.entry(), aliases: 0, calls: 0, is_caught: false }
    }

    fn through_alias(self) -> Option<Self> {
        (self.aliases < MOST_ALIASES).then_some(Settling { aliases: self.aliases + 1, ..self })
    }

    pub fn may_be_ready(self, value: &'a Expression<'a>) -> bool {
        let module = self.module;
        match value.get_inner_expression() {
            Expression::AwaitExpression(wait) => self.may_be_ready(&wait.argument),
            Expression::ChainExpression(chain) => match module.kind(chain.expression.node_id()) {
                AstKind::CallExpression(call) => {
                    self.may_give_ready(call) || (call.optional && self.is_taken_from_collection(&call.callee))
                }
                _ => true,
            },
            Expression::CallExpression(call) => self.may_give_ready(call),
            Expression::NewExpression(new) if module.last_name(&new.callee) == Some("Promise") => {
                new.arguments.first().and_then(|it| it.as_expression()).is_some_and(|it| self.may_settle_itself(it))
            }
            Expression::ConditionalExpression(choice) => {
                self.may_be_ready(&choice.consequent) || self.may_be_ready(&choice.alternate)
            }
            Expression::ImportExpression(_) | Expression::YieldExpression(_) => false,
            Expression::Identifier(name) if let Some(symbol) = module.symbol(name) => {
                // A promise that is made once is settled when it is awaited again.
                let declaration = module.declaration(symbol);
                let is_fresh = module.owner(declaration) == module.owner(name.node_id())
                    && !module.is_reassigned(symbol)
                    && loop_around(module, declaration) == loop_around(module, name.node_id());
                match module.kind(declaration) {
                    AstKind::VariableDeclarator(declarator) if is_fresh && let Some(init) = &declarator.init => {
                        self.through_alias().is_none_or(|inner| inner.may_be_ready(init))
                    }
                    AstKind::VariableDeclarator(it)
                        if it.init.is_none() && module.owner(declaration) == module.owner(name.node_id()) =>
                    {
                        let mut values = module
                            .writes(symbol)
                            .filter_map(|it| module.kind(module.parent(it)).as_assignment_expression());
                        self.through_alias().is_none_or(|inner| values.any(|it| inner.may_be_ready(&it.right)))
                    }
                    AstKind::FormalParameter(_) => !is_fresh,
                    _ => true,
                }
            }
            other => other.get_member_expr().is_none_or(|it| {
                self.is_in_sight(it.object()) || self.is_wired_field(value) || self.is_lasting_deferred(it.object())
            }),
        }
    }

    /// Whether a variable holds the result of `Promise.withResolvers()` from before this pass.
    fn is_lasting_deferred(self, holder: &'a Expression<'a>) -> bool {
        let module = self.module;
        let place = |node: NodeId| (module.owner(node), loop_around(module, node));
        holder.get_identifier_reference().and_then(|name| module.symbol(name)).is_some_and(|symbol| {
            let maker = Names(module).initial_value(symbol).and_then(maker_of);
            maker.is_some_and(|it| it.is_specific_member_access("Promise", "withResolvers"))
                && place(module.declaration(symbol)) != place(holder.node_id())
        })
    }

    /// Whether the executor of a promise settles it by itself, or gives that to the file's own code.
    fn may_settle_itself(self, executor: &'a Expression<'a>) -> bool {
        let (module, node) = (self.module, executor.get_inner_expression().node_id());
        let Some(function) = module.function(node) else { return false };
        let settlers = function.parameters.items.iter().filter_map(|it| it.pattern.get_binding_identifier());
        settlers.flat_map(|name| module.uses(name.symbol_id())).any(|usage| {
            let is_soon = |call: &CallExpression| matches!(call.callee_name(), Some("queueMicrotask" | "nextTick"));
            let is_deferred = module
                .ancestors(usage)
                .take_while(|&around| around != node)
                .filter_map(|around| module.kind(around).as_call_expression())
                .any(is_soon);
            is_deferred || (module.owner(usage) == node && module.is_callee(usage))
        })
    }

    fn may_give_ready(self, call: &'a CallExpression<'a>) -> bool {
        let (module, names) = (self.module, Names(self.module));
        let first = call.arguments.first().and_then(|it| it.as_expression());
        let member = module.as_member(&call.callee);
        if call.arguments.iter().any(|it| self.has_signal(it)) {
            return true;
        }
        match member.map(|(object, name)| (object, module.last_name(object), name)) {
            Some((promise, _, method @ ("then" | "catch"))) => {
                return self.may_react_soon(promise, method, call.arguments.len());
            }
            Some((promise, _, "finally")) => return self.may_be_ready(promise),
            Some((_, Some("Promise"), name)) => {
                return match first.map(Expression::get_inner_expression) {
                    Some(Expression::ArrayExpression(list)) => {
                        let inner = Settling { is_caught: self.is_caught || name == "allSettled", ..self };
                        let mut items =
                            list.elements.iter().map(|it| it.as_expression().is_none_or(|it| inner.may_be_ready(it)));
                        if matches!(name, "race" | "any") { items.any(|it| it) } else { items.all(|it| it) }
                    }
                    Some(value) if name == "resolve" => self.may_be_ready(value),
                    _ if name == "reject" => self.is_caught,
                    _ => true,
                };
            }
            // These give a plain value, or hand out what was stored before.
            Some((_, _, "slice" | "splice" | "filter" | "flatMap" | "concat" | "toSorted")) => return true,
            Some((_, Some("JSON" | "Math" | "Object" | "Array"), _)) => return true,
            Some(_) if self.is_collection(member) => return true,
            _ if self.may_platform_give_ready(call) => return true,
            _ => {}
        }
        let is_made_in_sight = || self.is_wrapped_in_sight(&call.callee) || self.is_given_ready_function(&call.callee);
        (names.function_of(&call.callee, 0).is_none() && is_made_in_sight())
            || self.any_callee(call, Self::may_return_ready)
    }

    fn is_taken_from_collection(self, value: &'a Expression<'a>) -> bool {
        matches!(value, Expression::CallExpression(call) if self.is_collection(self.module.as_member(&call.callee)))
    }

    /// Once a signal has fired, what takes it rejects at once.
    fn has_signal(self, options: &'a Argument<'a>) -> bool {
        let Argument::ObjectExpression(options) = options else { return false };
        let mut properties = options.properties.iter().filter_map(|it| it.as_property());
        let is_caught = is_caught(self.module, options.node_id(), self.module.owner(options.node_id()));
        is_caught && properties.any(|it| self.module.key_name(&it.key) == Some("signal"))
    }

    /// Whether the file makes an array or a map under the receiver's name.
    fn is_collection(self, member: Option<(&'a Expression<'a>, &'a str)>) -> bool {
        let (module, Some((object, _))) = (self.module, member) else { return false };
        let is_made = |value: &'a Expression<'a>| match value.get_inner_expression() {
            Expression::NewExpression(new) => {
                matches!(module.last_name(&new.callee), Some("Map" | "WeakMap" | "Set" | "Array"))
            }
            other => matches!(other, Expression::ArrayExpression(_)),
        };
        match object.get_identifier_reference().and_then(|name| module.symbol(name)) {
            Some(symbol) => Names(module).initial_value(symbol).is_some_and(is_made),
            None => module.last_name(object).is_some_and(|name| {
                module
                    .members()
                    .definitions(name)
                    .iter()
                    .any(|(_, it)| matches!(it, Definition::Value(value) if is_made(value)))
            }),
        }
    }

    fn may_return_ready(self, module: &'p Module<'a>, node: NodeId) -> bool {
        let key = (module.id, node, self.is_caught);
        if let Some(&known) = self.memory.results.borrow().get(&key) {
            return known;
        }
        // A call of itself adds nothing.
        self.memory.results.borrow_mut().insert(key, false);
        let inner = Settling { module, aliases: 0, calls: self.calls + 1, ..self };
        let result = self.calls == MOST_CALLS || inner.may_end_ready(node);
        self.memory.results.borrow_mut().insert(key, result);
        result
    }

    pub fn may_end_ready(self, node: NodeId) -> bool {
        let module = self.module;
        let Some(function) = module.function(node) else { return false };
        if let Some(result) = function.result {
            return self.may_be_ready(result);
        }
        for own in module.own_nodes(node) {
            match module.kind(own) {
                AstKind::ThrowStatement(_) if self.is_caught => return true,
                _ if self.is_caught && function.is_async && self.may_throw_each_time(own) => return true,
                AstKind::ReturnStatement(it) if it.argument.as_ref().is_none_or(|it| self.may_be_ready(it)) => {
                    return true;
                }
                // A promise that is kept may have been rejected.
                AstKind::AwaitExpression(wait) if self.is_caught && self.may_resume_soon(wait) => return true,
                AstKind::AwaitExpression(wait)
                    if is_unconditional(module, own, node) && !self.may_be_ready(&wait.argument) =>
                {
                    return self.is_caught && module.own_nodes(own).any(|it| self.may_throw_each_time(it));
                }
                _ => {}
            }
        }
        let ends_in_return = |last: &Statement| {
            matches!(last, Statement::ReturnStatement(_) | Statement::TryStatement(_) | Statement::ThrowStatement(_))
        };
        !function.is_generator && !function.statements.last().is_some_and(ends_in_return)
    }

    /// Where, in a function or a loop, the first `await` is that every pass gets to and that needs a task.
    pub fn first_wait(self, scope: NodeId) -> Option<u32> {
        let module = self.module;
        let before_any_skip =
            module.own_nodes(scope).take_while(|&own| !matches!(module.kind(own), AstKind::ContinueStatement(_)));
        let mut waits = before_any_skip.filter_map(|own| module.kind(own).as_await_expression());
        // What it is given may reject first.
        let may_be_skipped = |wait: NodeId| {
            let mut inner = module.inside(wait).filter_map(|own| module.kind(own).as_await_expression());
            is_caught(module, wait, scope) && inner.any(|inner| self.may_be_ready(&inner.argument))
        };
        waits
            .find(|wait| {
                is_unconditional(module, wait.node_id(), scope)
                    && !self.may_resume_soon(wait)
                    && !may_be_skipped(wait.node_id())
            })
            .map(|wait| wait.span.end)
    }

    /// Whether each pass of a loop gives a value. A `yield*` may have none to give.
    pub fn always_yields(self, node: NodeId) -> bool {
        let module = self.module;
        let is_yield = |own: NodeId| module.kind(own).as_yield_expression().is_some_and(|it| !it.delegate);
        module.own_nodes(node).any(|own| is_yield(own) && is_unconditional(module, own, node))
    }

    /// Whether any `await` of a loop may resume with no task.
    pub fn has_ready_await(self, node: NodeId) -> bool {
        self.module
            .own_nodes(node)
            .filter_map(|own| self.module.kind(own).as_await_expression())
            .any(|wait| self.may_resume_soon(wait))
    }

    /// Whether `promise.then(…)` or the like may call one of its callbacks with no task.
    pub fn may_react_soon(self, promise: &'a Expression<'a>, method: &str, callbacks: usize) -> bool {
        Settling { is_caught: self.is_caught || method != "then" || callbacks > 1, ..self }.may_be_ready(promise)
    }

    fn may_resume_soon(self, wait: &'a AwaitExpression<'a>) -> bool {
        let is_caught = self.is_caught || is_caught(self.module, wait.node_id(), self.module.owner(wait.node_id()));
        Settling { is_caught, ..self }.may_be_ready(&wait.argument)
    }
}

/// Whether a `try` lies around some code, inside `scope`.
fn is_caught(module: &Module, node: NodeId, scope: NodeId) -> bool {
    let mut around = module.ancestors(node).take_while(|&around| around != scope);
    around.any(|around| module.kind(around).as_try_statement().is_some())
}

fn loop_around(module: &Module, node: NodeId) -> Option<NodeId> {
    let mut around = module.ancestors(node).take_while(|&around| !module.kind(around).is_function_like());
    around.find(|&around| module.kind(around).is_iteration_statement())
}

/// Whether code runs whenever `scope` does, unless something before it leaves or throws.
fn is_unconditional(module: &Module, node: NodeId, scope: NodeId) -> bool {
    let start = module.span(node).start;
    module.ancestors(node).take_while(|&around| around != scope).all(|around| match module.kind(around) {
        AstKind::IfStatement(statement) => start < module.span(statement.test.node_id()).end,
        // What the block does first may throw, which `catch` then swallows.
        AstKind::TryStatement(statement) => {
            statement.block.body.first().is_some_and(|first| start < module.span(first.node_id()).end)
        }
        AstKind::ConditionalExpression(_) | AstKind::LogicalExpression(_) | AstKind::SwitchCase(_) => false,
        kind => !kind.is_iteration_statement(),
    })
}
