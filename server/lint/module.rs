//! One parsed file, and the questions about its structure that the lint keeps asking.

use std::cell::{OnceCell, RefCell};

use oxc::ast::ast::{
    ArrowFunctionBody, AssignmentExpression, BindingIdentifier, CallExpression, Expression, FormalParameter,
    FormalParameters, IdentifierReference, NewExpression, Statement,
};
use oxc::ast::{AstKind, AstType};
use oxc::semantic::{NodeId, Semantic, SymbolId};
use oxc::span::{GetSpan, Span};
use rustc_hash::{FxHashMap, FxHashSet};

use super::index::{Index, nodes_of};
use super::machine::Input;
use super::members::Members;
use super::names::Names;
use crate::syntax::Source;
use crate::syntax::makers::Makers;
use crate::syntax::markup::{Format, Script, ScriptKind};
use crate::syntax::names::{GLOBAL_OBJECTS, symbol_of};

pub type ModuleId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub module: ModuleId,
    pub node: NodeId,
}

pub struct Module<'a> {
    pub id: ModuleId,
    pub source: &'a Source,
    pub semantic: Semantic<'a>,
    pub index: Index<'a>,
    members: OnceCell<Members<'a>>,
    accesses: OnceCell<FxHashMap<&'a str, Vec<NodeId>>>,
    makers: OnceCell<Makers<'a>>,
    names: OnceCell<FxHashSet<String>>,
    /// Kept for `writers`, since many cycles may ask about one name.
    pub changes: RefCell<FxHashMap<Input, Vec<(NodeId, bool)>>>,
    pub page_changes: OnceCell<Vec<NodeId>>,
}

pub struct Function<'a> {
    pub parameters: &'a FormalParameters<'a>,
    pub statements: &'a [Statement<'a>],
    /// The body of a concise arrow.
    pub result: Option<&'a Expression<'a>>,
    pub is_async: bool,
    pub is_generator: bool,
    pub is_arrow: bool,
}

pub fn loop_test<'a>(kind: AstKind<'a>) -> Option<&'a Expression<'a>> {
    match kind {
        AstKind::WhileStatement(it) => Some(&it.test),
        AstKind::DoWhileStatement(it) => Some(&it.test),
        AstKind::ForStatement(it) => it.test.as_ref(),
        _ => None,
    }
}

pub fn loop_body<'a>(kind: AstKind<'a>) -> Option<&'a Statement<'a>> {
    match kind {
        AstKind::WhileStatement(statement) => Some(&statement.body),
        AstKind::DoWhileStatement(statement) => Some(&statement.body),
        AstKind::ForStatement(statement) => Some(&statement.body),
        AstKind::ForOfStatement(statement) => Some(&statement.body),
        _ => None,
    }
}

impl<'a> Module<'a> {
    pub fn new(id: ModuleId, source: &'a Source, semantic: Semantic<'a>) -> Self {
        let (members, accesses, makers, names, changes, page_changes) = Default::default();
        Module {
            id,
            source,
            index: Index::of(&semantic),
            semantic,
            members,
            accesses,
            makers,
            names,
            changes,
            page_changes,
        }
    }

    pub fn calls(&self) -> impl Iterator<Item = &'a CallExpression<'a>> {
        self.index.calls.iter().copied()
    }

    /// Whether any scope has a variable of this name.
    pub fn declares(&self, name: &str) -> bool {
        self.names.get_or_init(|| self.semantic.scoping().symbol_names().map(str::to_owned).collect()).contains(name)
    }

    /// Each `new` of the class with this name.
    pub fn creations_of(&self, class: &'static str) -> impl Iterator<Item = &'a NewExpression<'a>> {
        self.index.creations.iter().copied().filter(move |new| self.last_name(&new.callee) == Some(class))
    }

    pub fn observers(&self) -> impl Iterator<Item = NodeId> {
        let is_observer = |new: &&'a NewExpression<'a>| self.is_observer_class(&new.callee);
        self.index
            .creations
            .iter()
            .take_while(|_| self.index.may_schedule)
            .copied()
            .filter(is_observer)
            .map(NewExpression::node_id)
    }

    /// It may go by another name, as after `const Observer = window.MutationObserver || window.WebKitMutationObserver`.
    pub fn is_observer_class(&self, class: &'a Expression<'a>) -> bool {
        let is_it = |it: &'a Expression<'a>| self.last_name(it) == Some("MutationObserver");
        let alias = class.get_identifier_reference().and_then(|name| Names(self).initial_value(self.symbol(name)?));
        is_it(class)
            || alias.is_some_and(|it| is_it(it) || matches!(it, Expression::LogicalExpression(it) if is_it(&it.left)))
    }

    /// The class or the factory that makes what a parameter is used as.
    pub fn maker_of(&self, parameter: &FormalParameter) -> Option<NodeId> {
        let name = self.makers.get_or_init(|| Makers::new(&self.semantic)).of(&self.semantic, parameter)?;
        Some(self.declaration(self.semantic.scoping().get_root_binding(name.into())?))
    }

    pub fn members(&self) -> &Members<'a> {
        self.members.get_or_init(|| Members::index(self))
    }

    /// Every `x.name`.
    pub fn accesses(&self, name: &str) -> &[NodeId] {
        let index = || {
            let mut all = FxHashMap::<_, Vec<_>>::default();
            for node in nodes_of(&self.semantic, &[AstType::StaticMemberExpression, AstType::PrivateFieldExpression]) {
                if let Some((_, name)) = self.named_member(node.kind()) {
                    all.entry(name).or_default().push(node.id());
                }
            }
            all
        };
        self.accesses.get_or_init(index).get(name).map_or(&[], Vec::as_slice)
    }

    pub fn place(&self, node: NodeId) -> Place {
        Place { module: self.id, node }
    }

    pub fn kind(&self, node: NodeId) -> AstKind<'a> {
        self.semantic.nodes().kind(node)
    }

    pub fn span(&self, node: NodeId) -> Span {
        self.kind(node).span()
    }

    pub fn text(&self, span: Span) -> &'a str {
        span.source_text(&self.source.text)
    }

    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self.semantic.nodes().ancestor_ids(node)
    }

    /// The nearest ancestor that is more than parentheses or a type assertion.
    pub fn parent(&self, node: NodeId) -> NodeId {
        let is_transparent = |kind| {
            matches!(
                kind,
                AstKind::ParenthesizedExpression(_)
                    | AstKind::TSAsExpression(_)
                    | AstKind::TSNonNullExpression(_)
                    | AstKind::TSSatisfiesExpression(_)
                    | AstKind::ChainExpression(_)
            )
        };
        self.ancestors(node).find(|&parent| !is_transparent(self.kind(parent))).unwrap_or(NodeId::ROOT)
    }

    /// The nodes below `node`, in source order.
    pub fn inside(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let nodes = self.semantic.nodes();
        (node.index() + 1..nodes.len()).map(NodeId::new).take_while(move |&inner| nodes.parent_id(inner) >= node)
    }

    /// Those of them that are in no function inside it.
    pub fn own_nodes(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let nodes = self.semantic.nodes();
        let is_inside = move |&own: &NodeId| own.index() < nodes.len() && nodes.parent_id(own) >= node;
        let after = move |&own: &NodeId| {
            let kind = self.kind(own);
            let next =
                if kind.is_function_like() { self.first_after(own.index(), kind.span()) } else { own.index() + 1 };
            Some(NodeId::new(next)).filter(is_inside)
        };
        std::iter::successors(Some(NodeId::new(node.index() + 1)).filter(is_inside), after)
    }

    /// The index of the first node after all those in a function.
    fn first_after(&self, function: usize, span: Span) -> usize {
        let is_inside = |at: usize| at < self.semantic.nodes().len() && self.span(NodeId::new(at)).start < span.end;
        let (mut last, mut step) = (function, 16);
        while is_inside(last + step) {
            (last, step) = (last + step, step * 2);
        }
        while step > 1 {
            step /= 2;
            last += if is_inside(last + step) { step } else { 0 };
        }
        last + 1
    }

    /// The function around `node`, or the root for top-level code.
    pub fn owner(&self, node: NodeId) -> NodeId {
        self.ancestors(node).find(|&parent| self.kind(parent).is_function_like()).unwrap_or(NodeId::ROOT)
    }

    pub fn function(&self, node: NodeId) -> Option<Function<'a>> {
        match self.kind(node) {
            AstKind::Function(function) => Some(Function {
                parameters: &function.params,
                statements: &function.body.as_ref()?.statements,
                result: None,
                is_async: function.r#async,
                is_generator: function.generator,
                is_arrow: false,
            }),
            AstKind::ArrowFunctionExpression(arrow) => Some(Function {
                parameters: &arrow.params,
                statements: if let ArrowFunctionBody::FunctionBody(body) = &arrow.body {
                    &body.statements
                } else {
                    &[]
                },
                result: arrow.body.as_expression(),
                is_async: arrow.r#async,
                is_generator: false,
                is_arrow: true,
            }),
            _ => None,
        }
    }

    /// The variable that a function or class is declared as.
    pub fn variable_of(&self, node: NodeId) -> Option<SymbolId> {
        match (self.kind(node), self.kind(self.parent(node))) {
            (_, AstKind::VariableDeclarator(declarator)) => declarator.id.get_binding_identifier()?.symbol_id.get(),
            (AstKind::Function(function), _) => function.id.as_ref()?.symbol_id.get(),
            (AstKind::Class(class), _) => class.id.as_ref()?.symbol_id.get(),
            _ => None,
        }
    }

    /// The property that a function is stored in.
    pub fn property_of(&self, node: NodeId) -> Option<&'a str> {
        match self.kind(self.parent(node)) {
            AstKind::MethodDefinition(method) => self.key_name(&method.key),
            AstKind::PropertyDefinition(property) => self.key_name(&property.key),
            AstKind::ObjectProperty(property) => self.key_name(&property.key),
            AstKind::AssignmentExpression(assignment) => self.assigned_member(assignment).map(|(_, name)| name),
            _ => None,
        }
    }

    pub fn name_of(&self, function: NodeId) -> Option<&str> {
        self.variable_of(function)
            .map(|symbol| self.semantic.scoping().symbol_name(symbol))
            .or_else(|| self.property_of(function))
    }

    /// A private name keeps its `#`, and a well-known symbol is its path.
    pub fn key_name(&self, key: &oxc::ast::ast::PropertyKey<'a>) -> Option<&'a str> {
        match key.as_expression() {
            Some(Expression::StringLiteral(literal)) => Some(literal.value.as_str()),
            Some(other) => match self.path(other.node_id()).strip_prefix("Symbol.")? {
                "asyncIterator" => Some("Symbol.asyncIterator"),
                "iterator" => Some("Symbol.iterator"),
                _ => Some("Symbol."),
            },
            None => Some(self.text(key.span())),
        }
    }

    /// The object and name of `object.name` or `object.#name`.
    pub fn named_member(&self, kind: AstKind<'a>) -> Option<(&'a Expression<'a>, &'a str)> {
        match kind {
            AstKind::StaticMemberExpression(member) => Some((&member.object, member.property.name.as_str())),
            AstKind::PrivateFieldExpression(member) => Some((&member.object, self.text(member.field.span))),
            _ => None,
        }
    }

    pub fn as_member(&self, expression: &'a Expression<'a>) -> Option<(&'a Expression<'a>, &'a str)> {
        self.named_member(AstKind::from_expression(expression.get_inner_expression()))
    }

    pub fn assigned_member(&self, assignment: &'a AssignmentExpression<'a>) -> Option<(&'a Expression<'a>, &'a str)> {
        self.named_member(self.kind(assignment.left.as_member_expression()?.node_id()))
    }

    /// `queue` for both `queue` and `this.queue`.
    pub fn last_name(&self, expression: &'a Expression<'a>) -> Option<&'a str> {
        match expression.get_inner_expression() {
            Expression::Identifier(name) => Some(name.name.as_str()),
            Expression::ThisExpression(_) => Some("this"),
            other => self.as_member(other).map(|(_, name)| name),
        }
    }

    /// The same for a node that is a variable or a member.
    pub fn name_at(&self, node: NodeId) -> Option<&'a str> {
        match self.kind(node) {
            AstKind::IdentifierReference(name) => Some(name.name.as_str()),
            kind => self.named_member(kind).map(|(_, name)| name),
        }
    }

    /// `a.b.c`, however it is laid out. A part that is no name is left empty.
    pub fn path(&self, node: NodeId) -> String {
        let object = |&node: &NodeId| Some(self.named_member(self.kind(node))?.0.get_inner_expression().node_id());
        let name = |node| self.name_at(node).or(self.kind(node).as_this_expression().map(|_| "this"));
        let mut names =
            Vec::from_iter(std::iter::successors(Some(node), object).map(|it| name(it).unwrap_or_default()));
        names.reverse();
        names.join(".")
    }

    pub fn is_callee(&self, node: NodeId) -> bool {
        self.kind(self.parent(node)).as_call_expression().is_some_and(|call| call.callee.node_id() == node)
    }

    pub fn symbol(&self, reference: &IdentifierReference) -> Option<SymbolId> {
        // A page's scripts are parsed as one text, but a module keeps its names to itself.
        let is_private =
            |script: &Script| script.kind == ScriptKind::Module && !script.span.contains(reference.span.into());
        symbol_of(&self.semantic, reference)
            .filter(|&it| self.source.markup.is_none() || !self.script_of(self.declaration(it)).is_some_and(is_private))
    }

    pub fn uses(&self, symbol: SymbolId) -> impl Iterator<Item = NodeId> {
        self.semantic
            .symbol_references(symbol)
            .filter(|reference| reference.is_value())
            .map(|reference| reference.node_id())
    }

    pub fn writes(&self, symbol: SymbolId) -> impl Iterator<Item = NodeId> {
        self.semantic
            .symbol_references(symbol)
            .filter(|reference| reference.is_write())
            .map(|reference| reference.node_id())
    }

    pub fn is_reassigned(&self, symbol: SymbolId) -> bool {
        let is_declared_twice = !self.semantic.scoping().symbol_redeclarations(symbol).is_empty()
            && !self.semantic.source_type().is_typescript();
        is_declared_twice || self.writes(symbol).next().is_some() || self.has_hidden_writes(symbol)
    }

    /// Whether code may assign a variable other than by its name: through `eval`, the global object or its namespace.
    pub fn has_hidden_writes(&self, symbol: SymbolId) -> bool {
        let scoping = self.semantic.scoping();
        let is_of_namespace = self
            .ancestors(self.declaration(symbol))
            .nth(2)
            .is_some_and(|it| matches!(self.kind(it), AstKind::TSModuleBlock(_)));
        let is_member = is_of_namespace
            || (scoping.symbol_scope_id(symbol) == scoping.root_scope_id() && !self.semantic.source_type().is_module());
        let is_same = |&place: &NodeId| is_of_namespace || self.is_on_global(place);
        scoping.scope_flags(scoping.symbol_scope_id(symbol)).contains_direct_eval()
            || (is_member && self.members().assignments(scoping.symbol_name(symbol)).iter().any(is_same))
    }

    fn is_on_global(&self, member: NodeId) -> bool {
        let path = self.path(member);
        path.split('.')
            .next()
            .is_some_and(|root| GLOBAL_OBJECTS.contains(&root) || matches!(root, "process" | "Promise"))
    }

    /// The script or the handler of a page that some code is in.
    pub fn script_of(&self, node: NodeId) -> Option<&'a Script> {
        let page = self.source.markup.as_ref().filter(|markup| markup.format == Format::Html)?;
        page.scripts.iter().find(|script| script.span.contains(self.span(node).into()))
    }

    /// Whether the file may put a function of its own in place of a built-in with this last name.
    pub fn replaces_global(&self, name: &str) -> bool {
        let scoping = self.semantic.scoping();
        let mut references = scoping.root_unresolved_references().get(name).into_iter().flatten();
        references.any(|&reference| scoping.get_reference(reference).is_write())
            || self.members().assignments(name).iter().any(|&it| self.is_on_global(it))
    }

    pub fn declaration(&self, symbol: SymbolId) -> NodeId {
        let scoping = self.semantic.scoping();
        // Of TypeScript's overloads, the last has the body.
        scoping.symbol_redeclarations(symbol).last().map_or(scoping.symbol_declaration(symbol), |last| last.declaration)
    }

    pub fn is_parameter(&self, symbol: SymbolId) -> bool {
        self.kind(self.declaration(symbol)).as_formal_parameter().is_some()
    }

    /// Its place among the parameters of its function.
    pub fn index_of_parameter(&self, parameter: NodeId) -> Option<usize> {
        self.function(self.owner(parameter))?.parameters.items.iter().position(|it| it.node_id() == parameter)
    }

    /// The name of a function's parameter, unless that is a pattern.
    pub fn parameter_at(&self, function: NodeId, index: usize) -> Option<&'a BindingIdentifier<'a>> {
        self.function(function)?.parameters.items.get(index)?.pattern.get_binding_identifier()
    }
}
