//! Which way the main run goes at a branch on an unknown: past guards, and away from code that only
//! reports an error. This picks the run that is shown, and never decides what is certain.

use std::cmp::Ordering;

use oxc::ast::AstKind;
use oxc::ast::ast::{CallExpression, Expression, IfStatement, Statement};
use oxc::semantic::{NodeId, Semantic};
use oxc::span::GetSpan;

use super::super::names::symbol_of;
use super::console::is_console_callee;
use super::naming::callee_name;

/// `prelude/unknown/branches.js` has the same numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    None,
    True,
    False,
    /// False, then true: the condition ends a loop.
    FalseAtFirst,
    /// However often it is asked, since the other way fails.
    AlwaysTrue,
    AlwaysFalse,
}

impl Wish {
    pub fn negated(self) -> Wish {
        match self {
            Wish::True => Wish::False,
            Wish::False => Wish::True,
            Wish::AlwaysTrue => Wish::AlwaysFalse,
            Wish::AlwaysFalse => Wish::AlwaysTrue,
            Wish::None | Wish::FalseAtFirst => Wish::None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Way {
    /// It ends by calling a parameter with no error, as middleware does.
    HandsOn,
    GoesOn,
    LeavesEarly,
    Fails,
}

fn prefer(if_true: Way, if_false: Way) -> Wish {
    match if_true.cmp(&if_false) {
        Ordering::Less if if_false == Way::Fails => Wish::AlwaysTrue,
        Ordering::Greater if if_true == Way::Fails => Wish::AlwaysFalse,
        Ordering::Less => Wish::True,
        Ordering::Equal => Wish::None,
        Ordering::Greater => Wish::False,
    }
}

pub fn at_statement(semantic: &Semantic, node: NodeId, statement: &IfStatement) -> Wish {
    let judge = Judge { semantic, test: &statement.test };
    let taken = judge.statements(as_list(&statement.consequent));
    match &statement.alternate {
        Some(other) => prefer(taken, judge.statements(as_list(other))),
        None if matches!(as_list(&statement.consequent).last(), Some(Statement::BreakStatement(_))) => {
            Wish::FalseAtFirst
        }
        None if taken == Way::LeavesEarly || taken == Way::HandsOn => {
            let siblings = match semantic.nodes().parent_kind(node) {
                AstKind::BlockStatement(block) => &block.body[..],
                AstKind::FunctionBody(body) => &body.statements[..],
                _ => &[],
            };
            let rest = &siblings[siblings.partition_point(|sibling| sibling.span().start < statement.span.end)..];
            let hands_on = |statement: &Statement| match statement {
                Statement::ExpressionStatement(statement) => judge.hands_on(&statement.expression),
                other => judge.statements(std::slice::from_ref(other)) == Way::HandsOn,
            };
            let is_refusal =
                judge.statements(rest) == Way::Fails || (taken == Way::HandsOn && !rest.iter().any(hands_on));
            if rest.len() <= 2 && is_refusal { Wish::True } else { Wish::False }
        }
        None => prefer(taken, Way::GoesOn),
    }
}

/// `ways` is the code that runs if `test` holds, and if it does not.
pub fn at_expression(semantic: &Semantic, test: &Expression, ways: [Option<&Expression>; 2]) -> Wish {
    let judge = Judge { semantic, test };
    let [if_true, if_false] =
        ways.map(|way| if way.is_some_and(|way| judge.reports(way)) { Way::Fails } else { Way::GoesOn });
    prefer(if_true, if_false)
}

fn as_list<'s, 'a>(statement: &'s Statement<'a>) -> &'s [Statement<'a>] {
    if let Statement::BlockStatement(block) = statement { &block.body } else { std::slice::from_ref(statement) }
}

struct Judge<'j, 'a> {
    semantic: &'j Semantic<'a>,
    test: &'j Expression<'j>,
}

impl Judge<'_, '_> {
    fn statements(&self, statements: &[Statement]) -> Way {
        let way = |statement: &Statement| match statement {
            Statement::ThrowStatement(_) => Way::Fails,
            Statement::ExpressionStatement(statement) if self.reports(&statement.expression) => Way::Fails,
            Statement::ReturnStatement(exit) if exit.argument.as_ref().is_some_and(|value| self.reports(value)) => {
                Way::Fails
            }
            Statement::ReturnStatement(exit) if exit.argument.as_ref().is_some_and(|value| self.hands_on(value)) => {
                Way::HandsOn
            }
            Statement::ReturnStatement(_) | Statement::ContinueStatement(_) | Statement::BreakStatement(_) => {
                Way::LeavesEarly
            }
            _ => Way::GoesOn,
        };
        let worst = statements.iter().map(way).max().unwrap_or(Way::GoesOn);
        statements.last().map(way).filter(|&last| last == Way::HandsOn && worst <= Way::GoesOn).unwrap_or(worst)
    }

    fn hands_on(&self, expression: &Expression) -> bool {
        let Expression::CallExpression(call) = expression.get_inner_expression() else { return false };
        let symbol = call.callee.get_identifier_reference().and_then(|name| symbol_of(self.semantic, name));
        let declaration = symbol.map(|symbol| self.semantic.symbol_declaration(symbol).kind());
        call.arguments.is_empty() && matches!(declaration, Some(AstKind::FormalParameter(_)))
    }

    fn reports(&self, expression: &Expression) -> bool {
        let Expression::CallExpression(call) = expression.get_inner_expression() else { return false };
        let path = call.callee.span().source_text(self.semantic.source_text());
        let is_complaint =
            is_console_callee(self.semantic, &call.callee) && ["error", "warn"].contains(&callee_name(&call.callee));
        is_complaint || ["process.exit", "Promise.reject"].contains(&path) || self.passes_on_error(call)
    }

    /// By Node's convention, the first parameter of a callback is its error.
    fn passes_on_error(&self, call: &CallExpression) -> bool {
        let (semantic, nodes) = (self.semantic, self.semantic.nodes());
        let mut tested = self.test.get_inner_expression();
        if let Expression::UnaryExpression(negation) = tested {
            tested = negation.argument.get_inner_expression();
        }
        let Some(symbol) = tested.get_identifier_reference().and_then(|name| symbol_of(semantic, name)) else {
            return false;
        };
        let parameter = semantic.symbol_declaration(symbol).id();
        let AstKind::FormalParameters(all) = nodes.parent_kind(parameter) else { return false };
        let is_callback = matches!(nodes.parent_kind(nodes.parent_id(all.node_id())), AstKind::CallExpression(_));
        is_callback
            && all.items.first().is_some_and(|first| first.span == nodes.kind(parameter).span())
            && semantic
                .symbol_references(symbol)
                .any(|usage| call.span.contains_inclusive(semantic.reference_span(usage)))
    }
}
