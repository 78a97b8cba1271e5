//! Routes conditions and loops through helpers, because a Proxy cannot see its truthiness being asked.
//!
//! Each comes with the summary of the code that it controls, if that could be quiet: a helper that wants the
//! summary answers `undefined`, and `??` supplies it. With known values the code does what the original does.

use oxc::ast::AstKind;
use oxc::ast::ast::{
    ConditionalExpression, Expression, IfStatement, LogicalExpression, LogicalOperator, Statement, SwitchStatement,
};
use oxc::semantic::{NodeId, Semantic};
use oxc::span::{GetSpan, Span};

use super::super::SiteKind;
use super::effects::is_primitive_literal;
use super::guards::between;
use super::likeliest::{self, Wish};
use super::loops::{self, Ending};
use super::tags::Tagger;

/// Added to a wish, or to a loop's ending, if a summary follows.
const HAS_SUMMARY: u8 = 8;

pub fn guard(tagger: &mut Tagger, node: NodeId, kind: AstKind) {
    match kind {
        AstKind::IfStatement(statement) => guard_if(tagger, node, statement),
        AstKind::ConditionalExpression(conditional) => guard_conditional(tagger, node, conditional),
        AstKind::LogicalExpression(logical) => guard_logical(tagger, node, logical),
        AstKind::SwitchStatement(statement) => guard_switch(tagger, node, statement),
        AstKind::WhileStatement(statement) => guard_loop(tagger, node, "again", &statement.test),
        AstKind::DoWhileStatement(statement) => guard_loop(tagger, node, "again", &statement.test),
        AstKind::ForStatement(statement) => {
            statement.test.iter().for_each(|test| guard_loop(tagger, node, "again", test))
        }
        AstKind::ForInStatement(statement) => guard_loop(tagger, node, "keys", &statement.right),
        AstKind::ForOfStatement(statement) => {
            guard_loop(tagger, node, if statement.r#await { "stream" } else { "each" }, &statement.right)
        }
        _ => {}
    }
}

/// The statement that `node` is in, and the `catch` that would take its error.
pub fn steered_by(semantic: &Semantic, node: NodeId, is_branch: bool) -> [super::super::Span; 2] {
    let own = semantic.nodes().kind(node);
    let around = || std::iter::once(own).chain(semantic.nodes().ancestor_kinds(node)).take(24);
    let statement = around().find(|kind| kind.is_statement() || matches!(kind, AstKind::VariableDeclaration(_)));
    let handler = around().filter_map(AstKind::as_try_statement).find_map(|statement| {
        statement.handler.as_ref().filter(|_| !is_branch && statement.block.span.contains_inclusive(own.span()))
    });
    [statement.map(|kind| kind.span()), handler.map(|clause| clause.span)].map(|span| span.unwrap_or_default().into())
}

pub fn helper_for(operator: LogicalOperator) -> &'static str {
    match operator {
        LogicalOperator::And => "and",
        LogicalOperator::Or => "or",
        LogicalOperator::Coalesce => "orElse",
    }
}

/// Passes `value` to `helper`. Returns whether `region` has a summary, which then goes to `sum_up`.
fn ask(
    tagger: &mut Tagger,
    node: NodeId,
    [helper, sum_up]: [&str; 2],
    code: u8,
    value: &Expression,
    region: Span,
) -> bool {
    let site = tagger.site(node, SiteKind::Branch, value.span(), "");
    // A witness takes one way, and needs no summary of the others.
    let summary =
        tagger.effects.as_ref().filter(|_| !tagger.options.is_probed()).and_then(|effects| effects.of_region(region));
    if let Some(summary) = &summary {
        tagger.edits.wrap(value.span(), "", format!("??{}.{sum_up}({summary})", tagger.edits.helpers));
    }
    let code = code + if summary.is_some() { HAS_SUMMARY } else { 0 };
    tagger.edits.pass(value, format_args!("{helper}({site},{code},"));
    summary.is_some()
}

fn guard_loop(tagger: &mut Tagger, node: NodeId, helper: &str, value: &Expression) {
    if !value.is_literal() {
        let ending = if tagger.effects.is_some() { loops::ending(tagger.semantic, node) } else { Ending::Unseen };
        ask(tagger, node, [helper, "anyPasses"], ending as u8, value, tagger.semantic.nodes().kind(node).span());
    }
}

fn guard_if(tagger: &mut Tagger, node: NodeId, statement: &IfStatement) {
    let wish = likeliest::at_statement(tagger.semantic, node, statement);
    let ways = Span::new(statement.consequent.span().start, statement.span.end);
    if ask(tagger, node, ["test", "eitherWay"], wish as u8, &statement.test, ways)
        && let Some(other) = &statement.alternate
    {
        tagger.edits.insert(other.span().start, format!(" if({}.isSummedUp());else ", tagger.edits.helpers));
    }
}

fn guard_conditional(tagger: &mut Tagger, node: NodeId, conditional: &ConditionalExpression) {
    let ConditionalExpression { test, consequent, alternate, .. } = conditional;
    if is_primitive_literal(consequent) && is_primitive_literal(alternate) {
        tagger.edits.call(conditional.span, "pick(");
        tagger.edits.replace(between(test, consequent), ",");
        return tagger.edits.replace(between(consequent, alternate), ",");
    }
    let wish = likeliest::at_expression(tagger.semantic, test, [Some(consequent), Some(alternate)]);
    if ask(tagger, node, ["test", "eitherWay"], wish as u8, test, consequent.span().merge(alternate.span())) {
        let helpers = tagger.edits.helpers;
        tagger.edits.insert(alternate.span().start, format!(" {helpers}.isSummedUp()?{helpers}.kept[0]:"));
    }
}

fn guard_logical(tagger: &mut Tagger, node: NodeId, logical: &LogicalExpression) {
    let LogicalExpression { left, right, operator, .. } = logical;
    if is_primitive_literal(right) {
        tagger.edits.call(logical.span, format_args!("{}Literal(", helper_for(*operator)));
        return tagger.edits.replace(between(left, right), ",");
    }
    let ways = if operator.is_and() { [Some(right), None] } else { [None, Some(right)] };
    let wish = likeliest::at_expression(tagger.semantic, left, ways);
    // Where a whole condition has a likeliest answer, so have its parts.
    let wish = if wish == Wish::None && !operator.is_coalesce() { wish_around(tagger, node) } else { wish };
    tagger.edits.wrap(logical.span, "", format!(":{}.kept[0]", tagger.edits.helpers));
    ask(tagger, node, [helper_for(*operator), "eitherWay"], wish as u8, left, right.span());
    tagger.edits.replace(between(left, right), "?");
}

fn wish_around(tagger: &Tagger, node: NodeId) -> Wish {
    let (nodes, mut is_negated) = (tagger.semantic.nodes(), false);
    for around in nodes.ancestor_kinds(node).take(12) {
        match around {
            AstKind::LogicalExpression(_) | AstKind::ParenthesizedExpression(_) => {}
            AstKind::UnaryExpression(unary) if unary.operator.is_not() => is_negated = !is_negated,
            AstKind::IfStatement(statement) => {
                let wish = likeliest::at_statement(tagger.semantic, statement.node_id(), statement).negated();
                return if is_negated { wish } else { wish.negated() };
            }
            // A witness needs a suspect to go round.
            kind if kind.is_iteration_statement() && tagger.options.is_suspect(kind.span()) => {
                return if is_negated { Wish::False } else { Wish::True };
            }
            _ => break,
        }
    }
    Wish::None
}

/// An unknown subject takes the default, or the first case where the default would do nothing but fail.
fn guard_switch(tagger: &mut Tagger, node: NodeId, statement: &SwitchStatement) {
    let default = statement.cases.iter().find(|case| case.is_default_case());
    let fails = default.is_none_or(|case| matches!(case.consequent.last(), Some(Statement::ThrowStatement(_))));
    let subject = &statement.discriminant;
    let literal =
        Some(tagger.edits.text(subject.span())).filter(|text| is_primitive_literal(subject) && !text.contains('\n'));
    if literal.is_none() {
        tagger.edits.pass(subject, "subject(");
    }
    for test in statement.cases.iter().filter_map(|case| case.test.as_ref()) {
        let site = tagger.site(node, SiteKind::Branch, test.span(), "");
        let subject = literal.map_or_else(|| format!("{}.kept[2]", tagger.edits.helpers), str::to_owned);
        tagger.edits.wrap(test.span(), format!(" {}.match({site},{fails},{subject},(", tagger.edits.helpers), "))");
    }
}
