//! What the text of a loop shows about whether it ends.

use oxc::ast::AstKind;
use oxc::ast::ast::{AssignmentOperator, BinaryOperator, Expression, IdentifierReference, UpdateOperator};
use oxc::semantic::{NodeId, Semantic};
use oxc::span::{GetSpan, Span};

use super::super::names::symbol_of;

const MOST_NODES: usize = 1000;

/// `prelude/unknown/loops.js` has the same numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// Nothing in it visibly changes its condition, or leaves it.
    Unseen,
    Possible,
    /// It counts towards a bound.
    Evident,
}

struct Loop<'s, 'a> {
    semantic: &'s Semantic<'a>,
    test: Option<&'s Expression<'a>>,
    /// From its test to its end. `None` if there is too much to look through.
    nodes: Option<Vec<AstKind<'a>>>,
}

impl<'s, 'a> Loop<'s, 'a> {
    fn at(semantic: &'s Semantic<'a>, node: NodeId) -> Option<Self> {
        let (test, start) = match semantic.nodes().kind(node) {
            AstKind::WhileStatement(own) => (Some(&own.test), own.span.start),
            AstKind::DoWhileStatement(own) => (Some(&own.test), own.span.start),
            AstKind::ForStatement(own) => {
                (own.test.as_ref(), own.init.as_ref().map_or(own.span.start, |init| init.span().end))
            }
            _ => return None,
        };
        let span = semantic.nodes().kind(node).span();
        let later = (node.index() + 1..semantic.nodes().len()).map(|id| semantic.nodes().kind(NodeId::new(id)));
        let inside = later.take_while(|kind| span.contains_inclusive(kind.span())).take(MOST_NODES + 1);
        let nodes: Vec<AstKind> = inside.collect();
        let is_whole = nodes.len() <= MOST_NODES;
        let nodes = is_whole.then(|| nodes.into_iter().filter(|kind| kind.span().start >= start).collect());
        Some(Loop { semantic, test, nodes })
    }

    fn is_in_test(&self, span: Span) -> bool {
        self.test.is_some_and(|test| test.span().contains_inclusive(span))
    }

    fn names(&self) -> impl Iterator<Item = &'a IdentifierReference<'a>> {
        self.nodes.iter().flatten().filter_map(|kind| kind.as_identifier_reference())
    }

    fn is_write(&self, name: &IdentifierReference) -> bool {
        self.semantic.scoping().get_reference(name.reference_id()).is_write()
    }

    /// The uses, anywhere in the loop, of the names that its test reads.
    fn steering_uses(&self) -> Vec<&'a IdentifierReference<'a>> {
        let tested: Vec<_> = self.names().filter(|name| self.is_in_test(name.span)).map(|name| name.name).collect();
        self.names().filter(|name| tested.contains(&name.name)).collect()
    }

    /// Whether `side` is a variable that the loop only ever moves in one direction.
    fn moves(&self, side: &Expression, is_up: bool) -> bool {
        let side = side.get_inner_expression();
        let Some(counter) = side.get_identifier_reference().map(|name| name.name).or(match side {
            Expression::UpdateExpression(update) => update.argument.get_identifier_name().map(Into::into),
            _ => None,
        }) else {
            return false;
        };
        let goes_there = |name: &IdentifierReference| match self.semantic.nodes().parent_kind(name.node_id()) {
            AstKind::UpdateExpression(update) => (update.operator == UpdateOperator::Increment) == is_up,
            AstKind::AssignmentExpression(assignment) => {
                assignment.operator
                    == if is_up { AssignmentOperator::Addition } else { AssignmentOperator::Subtraction }
            }
            _ => false,
        };
        let mut writes = self.names().filter(|name| name.name == counter && self.is_write(name)).peekable();
        writes.peek().is_some() && writes.all(goes_there)
    }
}

pub fn ending(semantic: &Semantic, node: NodeId) -> Ending {
    let Some(it) = Loop::at(semantic, node) else { return Ending::Unseen };
    let counts = match it.test.map(Expression::get_inner_expression) {
        Some(Expression::BinaryExpression(test)) if test.operator.is_compare() => {
            let is_below = matches!(test.operator, BinaryOperator::LessThan | BinaryOperator::LessEqualThan);
            it.moves(&test.left, is_below) || it.moves(&test.right, !is_below)
        }
        Some(test) => it.moves(test, false),
        None => false,
    };
    let is_changed = |name: &&IdentifierReference| it.is_write(name) || !it.is_in_test(name.span);
    let breaks = it.nodes.iter().flatten().any(|kind| matches!(kind, AstKind::BreakStatement(_)));
    match () {
        () if counts => Ending::Evident,
        () if breaks || it.steering_uses().iter().any(is_changed) => Ending::Possible,
        () => Ending::Unseen,
    }
}

/// Whether a loop that has made one pass can never end: it only computes, with variables that its test does not read.
pub fn is_endless(semantic: &Semantic, node: NodeId) -> bool {
    let Some(it) = Loop::at(semantic, node) else { return false };
    let only_computes = |kind: &AstKind| match kind {
        AstKind::IdentifierReference(name) => symbol_of(semantic, name).is_some() || name.name == "undefined",
        AstKind::StaticMemberExpression(member) => it.is_in_test(member.span),
        AstKind::UnaryExpression(unary) => !unary.operator.is_delete(),
        AstKind::BinaryExpression(binary) => !binary.operator.is_relational(),
        AstKind::BlockStatement(_)
        | AstKind::EmptyStatement(_)
        | AstKind::ExpressionStatement(_)
        | AstKind::IfStatement(_)
        | AstKind::AssignmentExpression(_)
        | AstKind::UpdateExpression(_)
        | AstKind::LogicalExpression(_)
        | AstKind::ParenthesizedExpression(_)
        | AstKind::IdentifierName(_) => true,
        other => other.is_literal(),
    };
    let Some(nodes) = it.nodes.as_ref().filter(|nodes| nodes.iter().all(only_computes)) else { return false };
    let may_run_code =
        nodes.iter().any(|kind| matches!(kind, AstKind::StaticMemberExpression(_) | AstKind::BinaryExpression(_)));
    let is_changed = it.steering_uses().iter().any(|name| it.is_write(name));
    !(is_changed || (may_run_code && hides_calls(semantic)))
}

/// Whether reading a property, or converting a value, could run a function of the program.
fn hides_calls(semantic: &Semantic) -> bool {
    const HOOKS: &[&str] =
        &["Proxy", "require", "defineProperty", "defineProperties", "create", "valueOf", "toString", "toPrimitive"];
    semantic.nodes().iter().any(|node| match node.kind() {
        AstKind::ObjectProperty(property) => property.kind.is_accessor(),
        AstKind::MethodDefinition(method) => method.kind.is_accessor(),
        AstKind::IdentifierName(name) => HOOKS.contains(&name.name.as_str()),
        AstKind::IdentifierReference(name) => HOOKS.contains(&name.name.as_str()),
        kind => matches!(kind, AstKind::ImportDeclaration(_) | AstKind::ImportExpression(_)),
    })
}
