//! Code that makes unknown what other calls could have changed, before a function is run alone.

use std::collections::BTreeSet;

use oxc::ast::AstKind;
use oxc::ast::ast::{BindingIdentifier, Expression, VariableDeclarationKind};
use oxc::semantic::{NodeId, Semantic};
use oxc::span::{GetSpan, Span};

use super::super::SiteId;
use super::changes::MUTATING_METHODS;
use super::effects::Printers;
use super::tags::{Tagger, callee_name};

const SUBSCRIBING_METHODS: &[&str] =
    &["on", "once", "addListener", "addEventListener", "subscribe", "use", "tap", "add", "push", "set"];

pub struct Forgetter {
    printers: Printers,
}

/// What one use of a variable or field means for a later call. They apply in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    Read,
    Change,
    /// The function at this site adds a callback that prints, and it is an event listener or not.
    Subscription(SiteId, bool),
}

impl Forgetter {
    pub fn new(tagger: &Tagger) -> Forgetter {
        Forgetter { printers: Printers::new(tagger) }
    }

    /// Statements about `self`, an instance of the class body or object at `owner`.
    pub fn fields(&self, tagger: &Tagger, owner: NodeId) -> String {
        let (nodes, helpers) = (tagger.semantic.nodes(), tagger.edits.helpers);
        let span = nodes.kind(owner).span();
        let inside = (owner.index() + 1..nodes.len())
            .map(NodeId::new)
            .take_while(|&node| span.contains_inclusive(nodes.kind(node).span()));
        let own_field = |node: NodeId| {
            let (object, name) = match nodes.kind(node) {
                AstKind::StaticMemberExpression(member) => (&member.object, member.property.span),
                AstKind::PrivateFieldExpression(member) => (&member.object, member.field.span),
                _ => return None,
            };
            let is_own = matches!(object, Expression::ThisExpression(_))
                && tagger.sites[tagger.owners[node.index()]].name != "constructor"
                && nodes.ancestor_ids(node).find(|&id| id == owner || matches!(nodes.kind(id), AstKind::ClassBody(_)))
                    == Some(owner);
            is_own.then(|| (tagger.edits.text(name), self.use_at(tagger, node, tagger.owners[owner.index()])))
        };
        let forget = |(field, usage): (&str, Use)| match usage {
            Use::Read if field.starts_with('#') => String::new(),
            Use::Read => format!("{helpers}.supply(self,'{field}',{});", self.printers.has_name(field)),
            _ => reassign(helpers, &format!("self.{field}"), &format!("this.{field}"), usage),
        };
        inside.filter_map(own_field).collect::<BTreeSet<_>>().into_iter().map(forget).collect()
    }

    pub fn variables(&self, tagger: &mut Tagger) {
        let (semantic, helpers) = (tagger.semantic, tagger.edits.helpers);
        for node in semantic.nodes().iter() {
            let AstKind::VariableDeclaration(declaration) = node.kind() else { continue };
            let is_exported = semantic.nodes().parent_kind(node.id()).is_module_declaration();
            let mut forget = String::new();
            for declarator in &declaration.declarations {
                let exported = declarator.init.as_ref().filter(|_| is_exported).map(Expression::get_inner_expression);
                for name in declarator.id.get_binding_identifiers() {
                    let code = self.variable(tagger, name, exported);
                    forget.extend((!code.is_empty()).then(|| format!(";{helpers}.onForget(()=>{{{code}}});")));
                }
            }
            let at = start_of_block(semantic, node.id());
            if let Some(at) = at.filter(|_| !forget.is_empty() && !declaration.declare && !declaration.kind.is_using())
            {
                tagger.edits.insert(at, forget);
                if declaration.kind == VariableDeclarationKind::Const {
                    tagger.edits.replace(Span::sized(declaration.span.start, 5), "let");
                }
            }
        }
    }

    /// `exported` is its first value, if importers can reach that.
    fn variable(&self, tagger: &Tagger, variable: &BindingIdentifier, exported: Option<&Expression>) -> String {
        let (nodes, helpers, name) = (tagger.semantic.nodes(), tagger.edits.helpers, variable.name.as_str());
        let home = tagger.owners[variable.node_id().index()];
        let is_branch = |kind: AstKind| matches!(kind, AstKind::IfStatement(_) | AstKind::SwitchCase(_));
        let places = tagger.semantic.symbol_references(variable.symbol_id()).map(|reference| reference.node_id());
        let uses: BTreeSet<Use> = places
            .filter(|&place| tagger.owners[place.index()] != home || nodes.ancestor_kinds(place).any(is_branch))
            .map(|place| self.use_at(tagger, place, home))
            .collect();
        let by_importers = match exported {
            Some(Expression::ArrayExpression(list)) if list.elements.is_empty() => {
                reassign(helpers, name, name, Use::Change)
            }
            Some(Expression::ObjectExpression(_)) => format!("{helpers}.forgetSwitches('{name}',{name});"),
            _ => String::new(),
        };
        uses.into_iter().fold(by_importers, |code, usage| code + &reassign(helpers, name, name, usage))
    }

    /// `home` is the function in which the variable or field is declared.
    fn use_at(&self, tagger: &Tagger, node: NodeId, home: SiteId) -> Use {
        let nodes = tagger.semantic.nodes();
        let start = nodes.kind(node).span().start;
        let chain = nodes.ancestor_kinds(node).take_while(|link| link.span().start == start && !link.is_statement());
        let subscription = chain.filter_map(AstKind::as_call_expression).find(|call| {
            SUBSCRIBING_METHODS.contains(&callee_name(&call.callee))
                && self.printers.are_in(Span::new(call.callee.span().end, call.span.end))
        });
        let functions =
            std::iter::successors(Some(tagger.owners[node.index()]), |&site| Some(tagger.sites[site].function));
        match subscription.zip(functions.take_while(|&site| site != home && site != 0).last()) {
            Some((call, subscriber)) => Use::Subscription(subscriber, callee_name(&call.callee) == "addEventListener"),
            None if is_changed(tagger.semantic, node) => Use::Change,
            None => Use::Read,
        }
    }
}

fn reassign(helpers: &str, place: &str, name: &str, usage: Use) -> String {
    match usage {
        Use::Read => String::new(),
        Use::Change => format!("{place}={helpers}.forget('{name}',{place});"),
        Use::Subscription(subscriber, is_listener) => {
            let lead = if is_listener { "listener" } else { "printer" };
            format!("{place}={helpers}.subscribed('{name}',{place},{subscriber},'{lead}');")
        }
    }
}

/// Where a hoisted declaration first exists.
pub fn start_of_block(semantic: &Semantic, node: NodeId) -> Option<u32> {
    let statements = match semantic.nodes().ancestor_kinds(node).find(|parent| !parent.is_module_declaration())? {
        AstKind::Program(program) => &program.body,
        AstKind::FunctionBody(body) => &body.statements,
        AstKind::BlockStatement(block) => &block.body,
        AstKind::TSModuleBlock(block) => &block.body,
        _ => return None,
    };
    Some(statements.first()?.span().start)
}

/// Whether this use of a variable or field assigns it, or changes what it holds.
fn is_changed(semantic: &Semantic, node: NodeId) -> bool {
    let mut span = semantic.nodes().kind(node).span();
    for parent in semantic.nodes().ancestor_kinds(node) {
        match parent {
            AstKind::StaticMemberExpression(_) | AstKind::TSNonNullExpression(_) => {}
            AstKind::ComputedMemberExpression(member) if member.object.span() == span => {}
            AstKind::AssignmentExpression(assignment) => return assignment.left.span() == span,
            AstKind::UnaryExpression(unary) => return unary.operator.is_delete(),
            AstKind::CallExpression(call) => {
                return call.callee.span() == span
                    && call.callee.is_member_expression()
                    && MUTATING_METHODS.contains(&callee_name(&call.callee));
            }
            _ => return matches!(parent, AstKind::UpdateExpression(_) | AstKind::ArrayAssignmentTarget(_)),
        }
        span = parent.span();
    }
    false
}
