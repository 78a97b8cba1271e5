//! The loops and functions that could be part of a cycle of microtasks. Most files have none.

use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};
use oxc::ast::AstKind;
use oxc::ast::ast::CallExpression;
use oxc::semantic::NodeId;

use super::call_graph;
use super::module::Module;
use crate::syntax::Source;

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

/// A test on the text alone, which spares most files the cost of resolving their bindings.
pub fn may_have_any(source: &Source) -> bool {
    const WORDS: &[&str] = &["await", ".then", ".catch", ".finally", "MutationObserver"];
    static SEARCHER: LazyLock<AhoCorasick> = LazyLock::new(|| {
        let words = WORDS.iter().chain(call_graph::SCHEDULER_WORDS);
        let spellings = words.flat_map(|word| [word.to_string(), word[..1].to_uppercase() + &word[1..]]);
        // This kind of match can use the vectorised search.
        AhoCorasick::builder().match_kind(MatchKind::LeftmostFirst).build(spellings).expect("a few short words")
    });
    SEARCHER.is_match(&source.text)
}

pub fn find(module: &Module) -> Vec<Cycle> {
    let mut loops = Vec::new();
    let mut observers = Vec::new();
    for node in module.semantic.nodes().iter() {
        match node.kind() {
            AstKind::ForOfStatement(statement) if statement.r#await => loops.push(node.id()),
            AstKind::AwaitExpression(_) => {
                let around = module.ancestors(node.id()).take_while(|&parent| !module.kind(parent).is_function_like());
                loops.extend(around.filter(|&parent| module.kind(parent).is_iteration_statement()));
            }
            AstKind::CallExpression(call) => observers
                .extend(observer(module, call).map(|creation| Cycle::Observer { observe: node.id(), creation })),
            _ => {}
        }
    }
    loops.sort();
    loops.dedup();
    loops
        .into_iter()
        .map(Cycle::Loop)
        .chain(call_graph::deferred_recursion(module).into_iter().map(Cycle::Function))
        .chain(observers)
        .collect()
}

fn observer<'a>(module: &Module<'a>, call: &'a CallExpression<'a>) -> Option<NodeId> {
    let (object, _) =
        module.as_member(&call.callee).filter(|(_, name)| *name == "observe" && call.arguments.len() == 2)?;
    let created = |node: NodeId| matches!(module.kind(node), AstKind::NewExpression(new) if module.last_name(&new.callee) == Some("MutationObserver"));
    let stored_as = |node: NodeId| module.name_of(node).is_some_and(|name| module.last_name(object) == Some(name));
    let direct = Some(object.get_inner_expression().node_id()).filter(|&node| created(node));
    let scope = module.owner(call.node_id());
    direct.or_else(|| {
        module.inside(scope).chain(module.inside(NodeId::ROOT)).find(|&node| created(node) && stored_as(node))
    })
}
