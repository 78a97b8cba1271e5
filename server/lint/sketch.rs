//! Whether a file could have a cycle at all, going by its words and names alone. Most have none, and this takes
//! a fraction of the time that resolving their bindings would.

use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};
use oxc::ast::Comment;
use oxc::ast::ast::{
    Argument, ArrowFunctionExpression, AssignmentExpression, AssignmentTarget, CallExpression, Expression, Function,
    ImportDeclarationSpecifier, MethodDefinition, NewExpression, ObjectProperty, Program, PropertyDefinition,
    PropertyKey, VariableDeclarator,
};
use oxc::ast_visit::{Visit, walk};
use oxc::semantic::ScopeFlags;
use petgraph::graphmap::DiGraphMap;
use rustc_hash::FxHashSet;

use super::call_graph::cycle_groups;
use super::suppression::DIRECTIVE;

fn searcher(words: &[&str]) -> AhoCorasick {
    // This kind of match can use the vectorised search.
    AhoCorasick::builder().match_kind(MatchKind::LeftmostFirst).build(words).expect("a few short words")
}

/// Whether there is a word outside `comments` without which code cannot queue a microtask or a tick by itself.
pub fn may_schedule(text: &str, comments: &[Comment]) -> bool {
    static WORDS: LazyLock<AhoCorasick> = LazyLock::new(|| {
        searcher(&["await", "then", ".catch", ".finally", "MutationObserver", "queueMicrotask", "nextTick"])
    });
    WORDS
        .find_iter(text)
        .map(|word| word.start() as u32)
        .any(|at| comments.get(comments.partition_point(|it| it.span.end <= at)).is_none_or(|it| at < it.span.start))
}

pub fn may_have_cycle(program: &Program) -> bool {
    // Streams queue for the file, and a comment may name a rule that does not exist.
    static WORDS: LazyLock<AhoCorasick> = LazyLock::new(|| searcher(&["this.push", "pipeTo", DIRECTIVE]));
    if may_schedule(program.source_text, &program.comments) || WORDS.is_match(program.source_text) {
        return true;
    }
    let mut sketch = Sketch::default();
    sketch.visit_program(program);
    sketch.may_come_back()
}

/// All things of one name count as one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Thing<'a> {
    Name(&'a str),
    Function(u32),
}

/// What leads to what, in a file that queues nothing by itself. A cycle there needs a callback that is given to an
/// import (`call_graph.rs`) or to a store (`suspects/feedback.rs`), or a generator that is piped (`suspects/streams.rs`).
#[derive(Default)]
struct Sketch<'a> {
    /// The function that is being visited, if any.
    owner: Option<Thing<'a>>,
    /// From a function to what it calls or hands on, and from a name to its values.
    edges: Vec<(Thing<'a>, Thing<'a>)>,
    /// Each argument that may be a callback, after the variable that the callee starts with, and the caller.
    gifts: Vec<(&'a str, Option<Thing<'a>>, Thing<'a>)>,
    /// The variables that may be imports, and those that hold what a call has made.
    imports: FxHashSet<&'a str>,
    stores: FxHashSet<&'a str>,
    has_generator: bool,
    pipes: bool,
}

/// The function or the name that a value is, or binds.
fn thing_of<'a>(value: &Expression<'a>) -> Option<Thing<'a>> {
    match value.get_inner_expression() {
        Expression::FunctionExpression(function) => Some(Thing::Function(function.span.start)),
        Expression::ArrowFunctionExpression(arrow) => Some(Thing::Function(arrow.span.start)),
        Expression::Identifier(name) => Some(Thing::Name(name.name.as_str())),
        Expression::PrivateFieldExpression(member) => Some(Thing::Name(member.field.name.as_str())),
        Expression::StaticMemberExpression(member) => match member.property.name.as_str() {
            "bind" | "call" | "apply" => thing_of(&member.object),
            name => Some(Thing::Name(name)),
        },
        Expression::CallExpression(call) if call.callee_name() == Some("bind") => thing_of(&call.callee),
        _ => None,
    }
}

fn root_of<'a>(callee: &Expression<'a>) -> Option<&'a str> {
    match callee.get_inner_expression() {
        Expression::Identifier(name) => Some(name.name.as_str()),
        Expression::StaticMemberExpression(member) => root_of(&member.object),
        Expression::SequenceExpression(all) => root_of(all.expressions.last()?),
        Expression::CallExpression(call) if call.is_require_call() => Some("require"),
        _ => None,
    }
}

impl<'a> Sketch<'a> {
    fn may_come_back(mut self) -> bool {
        self.imports.insert("require");
        let mut ends = Vec::new();
        for &(root, caller, callback) in &self.gifts {
            ends.extend(caller.filter(|_| self.imports.contains(root)).map(|caller| (caller, callback)));
            ends.extend(self.stores.contains(root).then_some((Thing::Name(root), callback)));
        }
        let leading = FxHashSet::from_iter(self.edges.iter().take_while(|_| !ends.is_empty()).map(|edge| edge.0));
        ends.retain(|(_, callback)| leading.contains(callback));
        let leads_on = |(_, to): &(Thing, Thing)| {
            leading.contains(to) || matches!(to, Thing::Name(it) if self.stores.contains(it))
        };
        let edges = self.edges.iter().copied().take_while(|_| !ends.is_empty()).filter(leads_on);
        let groups = cycle_groups(&DiGraphMap::from_edges(edges.chain(ends.iter().copied())));
        (self.has_generator && self.pipes)
            || ends.iter().any(|(from, to)| groups.get(from).is_some_and(|it| groups.get(to) == Some(it)))
    }

    fn link(&mut self, from: Option<Thing<'a>>, to: Option<Thing<'a>>) {
        self.edges.extend(from.zip(to));
    }

    fn define(&mut self, key: &PropertyKey<'a>, value: Option<Thing<'a>>) {
        let name = match key {
            PropertyKey::StaticIdentifier(it) => it.name.as_str(),
            PropertyKey::PrivateIdentifier(it) => it.name.as_str(),
            PropertyKey::StringLiteral(it) => it.value.as_str(),
            _ => return,
        };
        self.link(Some(Thing::Name(name)), value);
    }

    fn call(&mut self, callee: &Expression<'a>, arguments: &[Argument<'a>]) {
        let root = root_of(callee);
        self.link(self.owner, thing_of(callee));
        self.link(self.owner, root.filter(|_| !arguments.is_empty() && callee.is_member_expression()).map(Thing::Name));
        // An event leads to its listeners.
        let event = if let Some(Argument::StringLiteral(it)) = arguments.first() {
            Some(Thing::Name(it.value.as_str()))
        } else {
            None
        };
        self.link(self.owner, event);
        for given in arguments.iter().filter_map(|it| thing_of(it.as_expression()?)) {
            self.link(self.owner, Some(given));
            self.link(event, Some(given));
            self.gifts.extend(root.map(|root| (root, self.owner, given)));
        }
    }

    fn within(&mut self, start: u32, visit: impl FnOnce(&mut Self)) {
        let outer = self.owner.replace(Thing::Function(start));
        visit(self);
        self.owner = outer;
    }
}

impl<'a> Visit<'a> for Sketch<'a> {
    fn visit_function(&mut self, it: &Function<'a>, flags: ScopeFlags) {
        self.has_generator |= it.generator;
        self.link(it.name().map(|name| Thing::Name(name.as_str())), Some(Thing::Function(it.span.start)));
        self.within(it.span.start, |this| walk::walk_function(this, it, flags));
    }

    fn visit_arrow_function_expression(&mut self, it: &ArrowFunctionExpression<'a>) {
        self.within(it.span.start, |this| walk::walk_arrow_function_expression(this, it));
    }

    fn visit_call_expression(&mut self, it: &CallExpression<'a>) {
        self.pipes |= matches!(it.callee_name(), Some("from" | "pipeline"));
        self.call(&it.callee, &it.arguments);
        walk::walk_call_expression(self, it);
    }

    fn visit_new_expression(&mut self, it: &NewExpression<'a>) {
        self.call(&it.callee, &it.arguments);
        walk::walk_new_expression(self, it);
    }

    fn visit_import_declaration_specifier(&mut self, it: &ImportDeclarationSpecifier<'a>) {
        self.imports.insert(it.local().name.as_str());
    }

    fn visit_variable_declarator(&mut self, it: &VariableDeclarator<'a>) {
        let Some(value) = &it.init else { return };
        let is_made =
            matches!(value.get_inner_expression(), Expression::CallExpression(_) | Expression::NewExpression(_));
        let kind = if root_of(value).is_some() { Some(&mut self.imports) } else { is_made.then_some(&mut self.stores) };
        let names = it.id.get_binding_identifiers().into_iter().map(|name| name.name.as_str());
        kind.into_iter().for_each(|kind| kind.extend(names.clone()));
        self.edges.extend(names.filter_map(|name| Some((Thing::Name(name), thing_of(value)?))));
        walk::walk_variable_declarator(self, it);
    }

    fn visit_assignment_expression(&mut self, it: &AssignmentExpression<'a>) {
        let name = match &it.left {
            AssignmentTarget::StaticMemberExpression(member) => Some(member.property.name.as_str()),
            AssignmentTarget::PrivateFieldExpression(member) => Some(member.field.name.as_str()),
            _ => None,
        };
        self.link(name.map(Thing::Name), thing_of(&it.right));
        walk::walk_assignment_expression(self, it);
    }

    fn visit_object_property(&mut self, it: &ObjectProperty<'a>) {
        self.define(&it.key, thing_of(&it.value));
        walk::walk_object_property(self, it);
    }

    fn visit_property_definition(&mut self, it: &PropertyDefinition<'a>) {
        self.define(&it.key, it.value.as_ref().and_then(thing_of));
        walk::walk_property_definition(self, it);
    }

    fn visit_method_definition(&mut self, it: &MethodDefinition<'a>) {
        self.define(&it.key, Some(Thing::Function(it.value.span.start)));
        walk::walk_method_definition(self, it);
    }
}
