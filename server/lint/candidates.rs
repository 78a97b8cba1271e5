//! The loops and functions that could be part of a cycle of microtasks. Most files have none.

use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};
use oxc::ast::AstKind;
use oxc::ast::ast::{CallExpression, Program as Tree};
use oxc::semantic::NodeId;

use super::call_graph::{self, Deferrals};
use super::module::Module;
use super::program::Program;

#[derive(Clone, Copy, Debug)]
pub enum Cycle {
    Loop(NodeId),
    Function(NodeId),
    /// The call of `observe`, and the `new MutationObserver` that it is made on.
    Observer {
        observe: NodeId,
        creation: NodeId,
    },
}

impl Cycle {
    pub fn node(self) -> NodeId {
        let (Cycle::Loop(node) | Cycle::Function(node) | Cycle::Observer { creation: node, .. }) = self;
        node
    }
}

/// A test on the words of a file's code, which spares some the cost of resolving their bindings. Without one of these,
/// code can neither queue a microtask nor get hold of something that does.
pub fn may_have_any(tree: &Tree) -> bool {
    #[rustfmt::skip]
    const ALL: &[&str] = &[
        "import", "require", "await", "then", ".catch", ".finally", "MutationObserver", "queueMicrotask", "nextTick", "pipeTo",
    ];
    // This kind of match can use the vectorised search.
    static WORDS: LazyLock<AhoCorasick> =
        LazyLock::new(|| AhoCorasick::builder().match_kind(MatchKind::LeftmostFirst).build(ALL).expect("a few words"));
    let (text, comments) = (tree.source_text, &tree.comments);
    let is_letter = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_alphabetic);
    let is_joined = |at: usize| is_letter(at.wrapping_sub(1)) && is_letter(at);
    let is_code =
        |at: u32| comments.get(comments.partition_point(|it| it.span.end <= at)).is_none_or(|it| at < it.span.start);
    WORDS.find_iter(text).any(|word| !is_joined(word.start()) && !is_joined(word.end()) && is_code(word.start() as u32))
}

pub fn find(program: &Program) -> (Vec<Cycle>, Deferrals) {
    let module = program.entry();
    let mut loops = module.index.awaiting_loops.clone();
    for wait in &module.index.awaits {
        let around = module.ancestors(wait.node_id()).take_while(|&parent| !module.kind(parent).is_function_like());
        loops.extend(around.filter(|&parent| module.kind(parent).is_iteration_statement()));
    }
    let has_observers = module.observers().next().is_some();
    let observers = module
        .calls()
        .take_while(|_| has_observers)
        .filter_map(|call| Some(Cycle::Observer { observe: call.node_id(), creation: observer(module, call)? }));
    loops.sort();
    loops.dedup();
    let (functions, deferrals) = call_graph::deferred_recursion(program);
    let cycles = loops.into_iter().map(Cycle::Loop).chain(functions.into_iter().map(Cycle::Function));
    (cycles.chain(observers).collect(), deferrals)
}

fn observer<'a>(module: &Module<'a>, call: &'a CallExpression<'a>) -> Option<NodeId> {
    let (object, _) =
        module.as_member(&call.callee).filter(|(_, name)| *name == "observe" && call.arguments.len() == 2)?;
    let created = |node: NodeId| matches!(module.kind(node), AstKind::NewExpression(new) if module.is_observer_class(&new.callee));
    let stored_as = |node: NodeId| module.name_of(node).is_some_and(|name| module.last_name(object) == Some(name));
    let direct = Some(object.get_inner_expression().node_id()).filter(|&node| created(node));
    let scope = module.owner(call.node_id());
    direct.or_else(|| {
        let all = || module.observers().filter(|&node| stored_as(node));
        all().find(|&node| module.span(scope).contains_inclusive(module.span(node))).or_else(|| all().next())
    })
}
