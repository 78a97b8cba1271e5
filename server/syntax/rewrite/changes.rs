//! Lets a function declare which outer state it changes, so that unknown code need not really call it.
//!
//! The declaration comes first in the function, and runs in its place when `prelude/unknown/meddling.js` asks.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use oxc::ast::AstKind;
use oxc::ast::ast::{CallExpression, Expression, MemberExpression};
use oxc::semantic::{NodeId, Semantic};
use oxc::span::{GetSpan, Span};

use super::super::names::symbol_of;
use super::super::{SiteId, SiteKind};
use super::tags::{Tagger, callee_name};

pub const MUTATING_METHODS: &[&str] =
    &["push", "pop", "shift", "unshift", "splice", "fill", "set", "add", "delete", "clear"];
/// Calls that can run or cancel other callbacks.
#[rustfmt::skip]
const SETTING_OFF: &[&str] = &[
    "emit", "dispatch", "dispatchEvent", "publish", "trigger", "abort", "click", "cancel", "flush", "next", "end",
    "resolve", "reject", "postMessage", "exit", "clearTimeout", "clearInterval", "clearImmediate",
];
/// Further ones are left out, so that a bundle does not double in size.
const MOST_PER_FUNCTION: usize = 40;

/// One change, as code, with the variable or `this` that it starts from.
struct Change {
    root: NodeId,
    code: String,
}

pub fn declare(tagger: &mut Tagger) {
    let mut pending = Vec::new();
    let mut calls: HashMap<&str, Vec<Change>> = HashMap::new();
    let finder = Finder { semantic: tagger.semantic, tagger };
    for node in tagger.semantic.nodes().iter().filter(|node| tagger.owners[node.id().index()] != 0) {
        match node.kind() {
            AstKind::AssignmentExpression(assignment) => {
                pending.extend(assignment.left.as_member_expression().and_then(|member| finder.write(member)))
            }
            AstKind::UpdateExpression(update) => {
                pending.extend(update.argument.as_member_expression().and_then(|member| finder.write(member)))
            }
            AstKind::UnaryExpression(unary) if unary.operator.is_delete() => {
                pending.extend(unary.argument.as_member_expression().and_then(|member| finder.write(member)))
            }
            AstKind::CallExpression(call) => {
                pending.extend(finder.built_in_call(call));
                calls.entry(callee_name(&call.callee)).or_default().extend(finder.call(&call.callee));
            }
            _ => {}
        }
    }

    // A call is a change too, once a function of that name is known to make one.
    let mut changes: BTreeMap<SiteId, BTreeSet<String>> = BTreeMap::new();
    while let Some(Change { root, code }) = pending.pop() {
        for function in finder.functions_inside_scope_of(root) {
            pending.extend(calls.remove(tagger.sites[function].name.as_str()).unwrap_or_default());
            changes.entry(function).or_default().insert(code.clone());
        }
    }
    let helpers = tagger.edits.helpers;
    for (function, codes) in changes {
        let list: String = codes.iter().take(MOST_PER_FUNCTION).map(|code| format!("()=>{code},")).collect();
        tagger.precede_entry(function, &format!("if({helpers}.cursor[2])return {helpers}.meddling.declare({list});"));
        if let SiteKind::Function(facts) = &mut tagger.sites.0[function as usize].kind {
            facts.changes_state = true;
        }
    }
}

struct Finder<'t, 'a, 's> {
    semantic: &'s Semantic<'a>,
    tagger: &'t Tagger<'a, 's>,
}

/// The start of an expression that can be evaluated again: `a.b` of `a.b[i].c`.
struct Path {
    root: NodeId,
    text: String,
    is_whole: bool,
}

impl Finder<'_, '_, '_> {
    fn path(&self, expression: &Expression) -> Option<Path> {
        let root = |span: Span, root| Path { root, text: self.tagger.edits.text(span).to_owned(), is_whole: true };
        match expression.get_inner_expression() {
            Expression::Identifier(name) if name.name != "arguments" => Some(root(name.span, name.node_id())),
            Expression::ThisExpression(this) => Some(root(this.span, this.node_id())),
            Expression::CallExpression(call) => {
                Some(Path { is_whole: false, ..self.path(call.callee.get_member_expr()?.object())? })
            }
            other => self.member_path(other.as_member_expression()?),
        }
    }

    fn member_path(&self, member: &MemberExpression) -> Option<Path> {
        let path = self.path(member.object()).filter(|path| path.text.len() < 200)?;
        let name = match member {
            MemberExpression::StaticMemberExpression(named) if path.is_whole => named.property.span,
            MemberExpression::PrivateFieldExpression(private) if path.is_whole => private.field.span,
            _ => return Some(Path { is_whole: false, ..path }),
        };
        Some(Path { text: format!("{}.{}", path.text, self.tagger.edits.text(name)), ..path })
    }

    fn change(&self, path: &Path, helper: &str, rest: &str) -> Change {
        Change {
            root: path.root,
            code: format!("{}.meddling.{helper}({}{rest})", self.tagger.edits.helpers, path.text),
        }
    }

    fn write(&self, member: &MemberExpression) -> Option<Change> {
        let path = self.member_path(member)?;
        if !path.is_whole {
            return Some(self.change(&path, "mutates", ""));
        }
        Some(Change {
            root: path.root,
            code: format!("{}={}.meddling.changed()", path.text, self.tagger.edits.helpers),
        })
    }

    fn built_in_call(&self, call: &CallExpression) -> Option<Change> {
        let (name, callee) = (callee_name(&call.callee), self.tagger.edits.text(call.callee.span()));
        let (subject, helper) = match () {
            () if callee == "Object.assign" => (call.arguments.first()?.as_expression()?, "mutates"),
            () if MUTATING_METHODS.contains(&name) => (call.callee.get_member_expr()?.object(), "mutates"),
            () if SETTING_OFF.contains(&name) && !callee.starts_with("Promise.") && !callee.starts_with("path.") => {
                (&call.callee, "setsOff")
            }
            () => return None,
        };
        Some(self.change(&self.path(subject)?, helper, ""))
    }

    fn call(&self, callee: &Expression) -> Option<Change> {
        let path = self.path(callee).filter(|path| path.is_whole)?;
        let receiver = path.text.rsplit_once('.').map_or(String::new(), |(object, _)| format!(",{object}"));
        Some(self.change(&path, "calls", &receiver))
    }

    /// The functions around `root` to which it is outer state, innermost first.
    fn functions_inside_scope_of(&self, root: NodeId) -> Vec<SiteId> {
        let (nodes, owners) = (self.semantic.nodes(), &self.tagger.owners);
        let mut functions = Vec::new();
        let declaration = nodes
            .kind(root)
            .as_identifier_reference()
            .map(|name| symbol_of(self.semantic, name).map(|symbol| self.semantic.scoping().symbol_span(symbol)));
        for around in nodes.ancestor_ids(root) {
            let kind = nodes.kind(around);
            match declaration {
                Some(Some(declared)) if kind.span().contains_inclusive(declared) => break,
                None if matches!(kind, AstKind::ClassBody(_)) => break,
                _ => functions.extend(kind.is_function_like().then(|| owners[around.index()])),
            }
            if declaration.is_none() && matches!(kind, AstKind::Function(_)) {
                break;
            }
        }
        functions
    }
}
