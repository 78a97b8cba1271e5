//! Whether code runs only now and then in the course of long work.

use oxc::ast::AstKind;
use oxc::ast::ast::{AssignmentOperator, BinaryOperator, CallExpression, Expression, Statement};
use oxc::semantic::NodeId;
use oxc::span::GetSpan;

use crate::lint::module::Module;
use crate::lint::names::{ALIAS_DEPTH, Names};

const CLOCKS: &[&str] = &["Date.now", "performance.now", "process.hrtime", "process.hrtime.bigint"];
const FEW_PASSES: f64 = 10.0;

pub fn is_now_and_then(module: &Module, node: NodeId) -> bool {
    guards(module, node).any(|test| is_periodic(module, test.node_id(), 0)) || is_once_per_batch(module, node)
}

/// Whether code runs on each pass of a loop that steps over many items at a time, or splices many off a list.
fn is_once_per_batch(module: &Module, node: NodeId) -> bool {
    let is_plain = |&around: &NodeId| {
        let kind = module.kind(around);
        !kind.is_statement() && !kind.is_function_like()
            || matches!(kind, AstKind::BlockStatement(_) | AstKind::ExpressionStatement(_))
    };
    let around = module.ancestors(node).find(|it| !is_plain(it));
    let Some(around) = around.filter(|&it| module.kind(it).is_iteration_statement()) else { return false };
    let is_many = |count: &Expression| number_of(module, count).is_none_or(|it| it > FEW_PASSES);
    let calls = |method: &'static str| {
        let calls = module.own_nodes(around).filter_map(|own| module.kind(own).as_call_expression());
        calls.filter(move |it| it.callee_name() == Some(method))
    };
    let update = module.kind(around).as_for_statement().and_then(|it| it.update.as_ref());
    let strides = matches!(update, Some(Expression::AssignmentExpression(step))
        if step.operator == AssignmentOperator::Addition && is_many(&step.right));
    let has_inner_loop =
        || module.own_nodes(around).any(|own| own != around && module.kind(own).is_iteration_statement());
    (strides && (calls("slice").chain(calls("subarray")).next().is_some() || has_inner_loop()))
        || calls("splice").any(|it| it.arguments.get(1).and_then(|it| it.as_expression()).is_some_and(is_many))
}

/// Whether a loop counts up to a small number.
pub fn is_short(kind: AstKind) -> bool {
    matches!(kind.as_for_statement().and_then(|it| it.test.as_ref()), Some(Expression::BinaryExpression(test))
        if matches!(test.operator, BinaryOperator::LessThan | BinaryOperator::LessEqualThan)
            && matches!(&test.right, Expression::NumericLiteral(bound) if bound.value <= FEW_PASSES))
}

/// The conditions that decide whether code runs: those around it, and those of a `continue` or `return` just before.
fn guards<'a>(module: &Module<'a>, node: NodeId) -> impl Iterator<Item = &'a Expression<'a>> {
    let start = module.span(node).start;
    let skipping = move |statements: &'a [Statement<'a>]| {
        let Statement::IfStatement(guard) = statements
            .iter()
            .take_while(|it| it.span().end <= start)
            .filter(|it| matches!(it, Statement::IfStatement(_)))
            .last()?
        else {
            return None;
        };
        let last = if let Statement::BlockStatement(block) = &guard.consequent {
            block.body.last()?
        } else {
            &guard.consequent
        };
        let skips_pause = match last {
            Statement::ReturnStatement(_) => is_there_to_pause(module, node, guard.span.end),
            other => matches!(other, Statement::ContinueStatement(_)),
        };
        skips_pause.then_some(&guard.test)
    };
    let is_inner = |kind: &AstKind| !kind.is_function_like() && !kind.is_iteration_statement();
    module.ancestors(node).map(|around| module.kind(around)).take_while(is_inner).filter_map(move |kind| match kind {
        AstKind::IfStatement(statement) => Some(&statement.test).filter(|test| test.span().end <= start),
        AstKind::ConditionalExpression(choice) => Some(&choice.test).filter(|test| test.span().end <= start),
        AstKind::LogicalExpression(logical) => Some(&logical.left).filter(|test| test.span().end <= start),
        AstKind::BlockStatement(block) => skipping(&block.body),
        AstKind::FunctionBody(body) => skipping(&body.statements),
        _ => None,
    })
}

/// Whether the function around a pause is called from a loop, or past its guard only pauses and stores, as it does the
/// time. In any other, an early return decides whether there is work at all.
fn is_there_to_pause(module: &Module, pause: NodeId, guard_end: u32) -> bool {
    let function = module.owner(pause);
    let is_work = |call: &CallExpression| {
        call.span.start >= guard_end
            && !module.span(pause).contains_inclusive(call.span)
            && module.kind(module.parent(call.node_id())).as_assignment_expression().is_none()
    };
    let is_in_loop = |node: NodeId| module.ancestors(node).any(|it| module.kind(it).is_iteration_statement());
    let mut callers = module.calls().filter(|call| Names(module).function_of(&call.callee, 0) == Some(function));
    !module.own_nodes(function).filter_map(|own| module.kind(own).as_call_expression()).any(is_work)
        || callers.any(|call| is_in_loop(call.node_id()))
}

/// Whether a mask may take a remainder, as 1023 does. Any other tests a flag.
fn is_low_bits(module: &Module, mask: &Expression) -> bool {
    number_of(module, mask).is_none_or(|it| it > 1.0 && (it as u64).wrapping_add(1).is_power_of_two())
}

/// The number that a value is written as, in place or where it is declared.
fn number_of(module: &Module, value: &Expression) -> Option<f64> {
    let constant = value.get_identifier_reference().and_then(|name| Names(module).initial_value(module.symbol(name)?));
    if let Expression::NumericLiteral(it) = constant.unwrap_or(value) { Some(it.value) } else { None }
}

/// Whether a condition holds now and then: it takes a remainder, reads the clock, or compares a count that is reset. It may
/// do so through variables and helpers. One about the item at hand follows the data instead.
fn is_periodic(module: &Module, code: NodeId, depth: usize) -> bool {
    let nodes = || [code].into_iter().chain(module.inside(code));
    let symbol_at = |node: NodeId| module.symbol(module.kind(node).as_identifier_reference()?);
    let reads_item = |node: NodeId| {
        let item = module.named_member(module.kind(node)).and_then(|it| symbol_at(it.0.node_id()));
        item.is_some_and(|it| {
            module.kind(module.parent(module.parent(module.declaration(it)))).as_for_of_statement().is_some()
        })
    };
    let is_count = |places: &[NodeId]| {
        let steps = |&place: &NodeId| match module.kind(module.parent(place)) {
            AstKind::AssignmentExpression(assignment) => assignment.operator.to_binary_operator().is_some(),
            parent => matches!(parent, AstKind::UpdateExpression(_)),
        };
        places.iter().any(steps) && !places.iter().all(steps)
    };
    let leads_on =
        |code: Option<NodeId>| depth < ALIAS_DEPTH && code.is_some_and(|it| is_periodic(module, it, depth + 1));
    let is_part = |node: NodeId| match module.kind(node) {
        AstKind::BinaryExpression(it) if it.operator == BinaryOperator::BitwiseAnd => is_low_bits(module, &it.right),
        AstKind::BinaryExpression(it) => it.operator == BinaryOperator::Remainder,
        AstKind::NewExpression(new) => new.callee.is_specific_id("Date") && new.arguments.is_empty(),
        AstKind::CallExpression(call) => {
            CLOCKS.contains(&&*module.path(call.callee.node_id()))
                || (call.arguments.is_empty() && leads_on(Names(module).function_of(&call.callee, 0)))
        }
        kind if let Some((_, name)) = module.named_member(kind) => is_count(module.members().assignments(name)),
        _ => symbol_at(node).is_some_and(|symbol| {
            let value = Names(module).initial_value(symbol).filter(|it| !it.is_function());
            is_count(&Vec::from_iter(module.writes(symbol))) || leads_on(value.map(Expression::node_id))
        }),
    };
    match module.kind(code) {
        AstKind::LogicalExpression(it) => {
            [&it.left, &it.right].iter().any(|it| is_periodic(module, it.node_id(), depth))
        }
        _ => !nodes().any(reads_item) && nodes().any(is_part),
    }
}
