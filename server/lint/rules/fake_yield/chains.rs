//! Long work that is cut into the steps of a promise chain, none of which waits for a task.

use oxc::ast::AstKind;
use oxc::ast::ast::{BindingPattern, CallExpression, Expression};
use oxc::semantic::{NodeId, SymbolId};
use oxc::span::GetSpan;

use super::periods::{is_now_and_then, is_short};
use crate::lint::module::Module;
use crate::lint::names::{ALIAS_DEPTH, Names};

/// Each promise that gets another step now and then, and that nothing in its chain holds up.
pub fn find<'a>(module: &Module<'a>) -> impl Iterator<Item = &'a Expression<'a>> {
    module.index.schedulings.iter().filter_map(|call| {
        let (chain, _) = module.as_member(&call.callee).filter(|it| it.1 == "then")?;
        let symbol = module.symbol(chain.get_identifier_reference()?)?;
        let is_link = |it: &'a Expression<'a>| it.span().contains_inclusive(call.span);
        let is_fake = is_repeated(module, call.node_id())
            && is_now_and_then(module, call.node_id())
            && values_of(module, symbol).is_some_and(|all| {
                all.iter().copied().any(is_link) && all.iter().all(|it| is_instant(module, it, symbol))
            });
        is_fake.then_some(chain)
    })
}

/// Whether code is in a loop of many passes, or in the callback of `forEach` or `reduce`.
fn is_repeated(module: &Module, node: NodeId) -> bool {
    let owner = module.owner(node);
    let mut around = module.ancestors(node).take_while(|&it| it != owner).map(|it| module.kind(it));
    around.any(|it| it.is_iteration_statement() && !is_short(it))
        || visit_by(module, owner).is_some_and(|it| matches!(it.callee_name(), Some("forEach" | "reduce")))
}

fn visit_by<'a>(module: &Module<'a>, callback: NodeId) -> Option<&'a CallExpression<'a>> {
    (callback != NodeId::ROOT).then(|| module.kind(module.parent(callback)).as_call_expression())?
}

/// All that a variable can be, if it is declared with a value or is (a member of) what `reduce` carries along.
fn values_of<'a>(module: &Module<'a>, symbol: SymbolId) -> Option<Vec<&'a Expression<'a>>> {
    let declaration = module.declaration(symbol);
    let assigned = module.writes(symbol).map(|write| {
        let assignment = module.kind(module.parent(write)).as_assignment_expression();
        assignment.filter(|it| it.operator.is_assign()).map(|it| &it.right)
    });
    let parameter = match module.kind(declaration) {
        AstKind::VariableDeclarator(it) if it.id.is_binding_identifier() => {
            return assigned.chain([it.init.as_ref()]).collect();
        }
        AstKind::FormalParameter(it) if module.index_of_parameter(declaration) == Some(0) => it,
        _ => return None,
    };
    let callback = module.owner(declaration);
    let fold = visit_by(module, callback).filter(|it| it.callee_name() == Some("reduce"))?;
    let carried = results_of(module, callback).chain([fold.arguments.get(1)?.as_expression()?]);
    let BindingPattern::ObjectPattern(pattern) = &parameter.pattern else {
        return carried.map(Some).chain(assigned).collect();
    };
    let own = pattern
        .properties
        .iter()
        .find(|it| it.value.get_binding_identifier().is_some_and(|it| it.symbol_id() == symbol));
    let key = module.key_name(&own?.key)?;
    let member = |whole: &'a Expression<'a>| {
        let Expression::ObjectExpression(object) =
            Names(module).defined_value(whole).unwrap_or(whole).get_inner_expression()
        else {
            return None;
        };
        let last = object.properties.iter().rev().map_while(|it| it.as_property());
        last.filter(|it| module.key_name(&it.key) == Some(key)).map(|it| &it.value).next()
    };
    carried.map(member).chain(assigned).collect()
}

fn results_of<'a>(module: &Module<'a>, function: NodeId) -> impl Iterator<Item = &'a Expression<'a>> {
    let returned =
        module.own_nodes(function).filter_map(|own| module.kind(own).as_return_statement()?.argument.as_ref());
    returned.chain(module.function(function).and_then(|it| it.result))
}

/// Whether a promise needs no task, if the one in `chain` needs none.
fn is_instant<'a>(module: &Module<'a>, promise: &'a Expression<'a>, chain: SymbolId) -> bool {
    match promise.get_inner_expression() {
        Expression::Identifier(name) => module.symbol(name) == Some(chain),
        Expression::ConditionalExpression(it) => {
            [&it.consequent, &it.alternate].iter().all(|it| is_instant(module, it, chain))
        }
        Expression::CallExpression(call) => match (module.as_member(&call.callee), &call.arguments[..]) {
            (Some((class, "resolve")), []) => class.is_specific_id("Promise") && !module.declares("Promise"),
            (Some((earlier, "then")), [step]) => {
                is_instant(module, earlier, chain)
                    && step.as_expression().is_some_and(|it| gives_nothing(module, it, 0))
            }
            _ => false,
        },
        _ => false,
    }
}

/// Whether a callee is a plain function in sight that returns nothing to wait for.
fn gives_nothing<'a>(module: &Module<'a>, callee: &'a Expression<'a>, depth: usize) -> bool {
    let is_nothing = |result: &'a Expression<'a>| match result.get_inner_expression() {
        Expression::CallExpression(call) => depth < ALIAS_DEPTH && gives_nothing(module, &call.callee, depth + 1),
        other => other.is_literal(),
    };
    Names(module).function_of(callee, 0).is_some_and(|function| {
        module.function(function).is_some_and(|it| !it.is_async)
            && module.kind(module.parent(function)).as_method_definition().is_none_or(|it| it.decorators.is_empty())
            && results_of(module, function).all(is_nothing)
    })
}
