//! The quick fix that makes a cycle wait for a task.

use oxc::ast::AstKind;
use oxc::ast::ast::{AwaitExpression, Expression, Statement};
use oxc::semantic::NodeId;
use oxc::span::{GetSpan, Span};

use super::Fix;
use super::candidates::Cycle;
use super::machine::{Lap, Link, LinkKind, Outcome};
use super::module::{Module, loop_body};
use crate::event_loop::Runtime;

type Edits = Vec<(Span, String)>;

struct Fixer<'f, 'a> {
    module: &'f Module<'a>,
    /// `setImmediate` or `setTimeout`, in a form that no variable of the file hides.
    yielder: String,
    /// A promise that a task settles.
    pause: String,
}

/// `laps` are those of a proof, without which a function has no fix.
pub fn yield_in(module: &Module, cycle: Cycle, laps: &[Lap], runtime: Runtime) -> Option<Fix> {
    let fixer = Fixer::new(module, runtime);
    let edits = match cycle {
        Cycle::Loop(node) => fixer.in_loop(node)?,
        Cycle::Observer { creation, .. } => {
            fixer.defer(module.kind(creation).as_new_expression()?.arguments.first()?.span())
        }
        Cycle::Function(_) => {
            let mut links: Vec<Link> = Vec::new();
            for lap in laps.iter().filter(|lap| lap.outcome == Outcome::Repeats) {
                let own = || lap.trail.iter().rev().filter(|link| link.place.module == 0);
                if !lap.trail.iter().any(|link| links.contains(link)) {
                    links.push(*own().find(|link| link.is_hop()).or(own().next_back())?);
                }
            }
            links.into_iter().map(|link| fixer.at_link(link)).collect::<Option<Vec<_>>>()?.concat()
        }
    };
    (!edits.is_empty()).then(|| fixer.finish(edits))
}

/// Makes an `await` that lets no task in wait for one.
pub fn replace_pause(module: &Module, pause: &AwaitExpression, runtime: Runtime) -> Fix {
    let (fixer, operand) = (Fixer::new(module, runtime), pause.argument.span());
    let text = if is_idle(module, &pause.argument) {
        fixer.pause.clone()
    } else {
        format!("Promise.all([{}, {}])", module.text(operand), fixer.pause)
    };
    fixer.finish(vec![(operand, text)])
}

/// Makes the next step of a promise chain wait for a task.
pub fn pause_after(module: &Module, chain: &Expression, runtime: Runtime) -> Fix {
    let fixer = Fixer::new(module, runtime);
    fixer.finish(fixer.after(chain))
}

/// Whether an operand of `await` is only there to yield, as `null` is.
pub fn is_idle(module: &Module, operand: &Expression) -> bool {
    operand.is_literal() || matches!(module.text(operand.span()), "undefined" | "void 0" | "Promise.resolve()")
}

impl<'f, 'a> Fixer<'f, 'a> {
    fn new(module: &'f Module<'a>, runtime: Runtime) -> Self {
        let name = if runtime == Runtime::Node { "setImmediate" } else { "setTimeout" };
        let global = |name: &str| if module.declares(name) { format!("globalThis.{name}") } else { name.to_owned() };
        let pause = format!("new {}((resolve) => {}(resolve))", global("Promise"), global(name));
        Fixer { module, pause, yielder: global(name) }
    }

    fn finish(&self, edits: Edits) -> Fix {
        Fix {
            title: format!("Yield to a task with {}", self.yielder.trim_start_matches("globalThis.")),
            edits: edits.into_iter().map(|(span, text)| (span.into(), text)).collect(),
        }
    }

    /// The operand of `await null;` and its like, which is only there to yield.
    fn idle_await(&self, statement: &Statement) -> Option<Span> {
        let Statement::ExpressionStatement(statement) = statement else { return None };
        let Expression::AwaitExpression(wait) = &statement.expression else { return None };
        is_idle(self.module, &wait.argument).then_some(wait.argument.span())
    }

    fn in_loop(&self, node: NodeId) -> Option<Edits> {
        let (module, body) = (self.module, loop_body(self.module.kind(node))?);
        let statements =
            if let Statement::BlockStatement(block) = body { &block.body[..] } else { std::slice::from_ref(body) };
        let may_skip = module.inside(node).any(|inner| matches!(module.kind(inner), AstKind::ContinueStatement(_)));
        if let Some(operand) = statements.iter().find_map(|statement| self.idle_await(statement)).filter(|_| !may_skip)
        {
            return Some(vec![(operand, self.pause.clone())]);
        }
        let (wait, span) = (format!("await {};", self.pause), body.span());
        if matches!(statements, [] | [Statement::EmptyStatement(_)]) && !module.text(span).contains('/') {
            return Some(vec![(span, format!("{{ {wait} }}"))]);
        }
        let Some(first) =
            statements.first().filter(|_| matches!(body, Statement::BlockStatement(_))).map(GetSpan::span)
        else {
            return Some(vec![
                (Span::empty(span.start), format!("{{ {wait} ")),
                (Span::empty(span.end), " }".to_owned()),
            ]);
        };
        let source = module.source;
        let is_on_own_line = source.line(first.start) > source.line(span.start);
        let gap = if is_on_own_line {
            format!("{}{}", source.line_break(), source.indentation(first.start))
        } else {
            " ".to_owned()
        };
        // At the end, the pause does not come between the loop's test and the code that relies on it.
        let last = statements.last().map(GetSpan::span).filter(|&last| {
            !may_skip && (module.text(last).ends_with(';') || (is_on_own_line && module.text(last).ends_with('}')))
        });
        Some(vec![last.map_or((Span::empty(first.start), format!("{wait}{gap}")), |last| {
            (Span::empty(last.end), format!("{gap}{wait}"))
        })])
    }

    fn defer(&self, callback: Span) -> Edits {
        vec![
            (Span::empty(callback.start), format!("(...args) => {}(() => (", self.yielder)),
            (Span::empty(callback.end), ")(...args))".to_owned()),
        ]
    }

    fn after(&self, promise: &Expression) -> Edits {
        vec![(Span::empty(promise.span().end), format!(".finally(() => {})", self.pause))]
    }

    fn at_link(&self, link: Link) -> Option<Edits> {
        let module = self.module;
        match (link.kind, module.kind(link.place.node)) {
            (LinkKind::Microtask | LinkKind::Tick, AstKind::CallExpression(call))
                if call.arguments.len() == 1 || self.yielder.ends_with("Immediate") =>
            {
                Some(vec![(call.callee.span(), self.yielder.clone())])
            }
            (LinkKind::Reaction, AstKind::CallExpression(call)) => {
                Some(self.after(call.callee.get_member_expr()?.object()))
            }
            (LinkKind::Await, AstKind::AwaitExpression(wait)) => {
                let operand = wait.argument.span();
                let is_idle = matches!(module.kind(module.parent(link.place.node)), AstKind::ExpressionStatement(_))
                    && is_idle(self.module, &wait.argument);
                let text = if is_idle {
                    self.pause.clone()
                } else {
                    format!("Promise.resolve({}).finally(() => {})", module.text(operand), self.pause)
                };
                Some(vec![(operand, text)])
            }
            // The hop is in another file, so the call that leads to it is put off instead.
            (_, AstKind::CallExpression(call))
                if matches!(module.kind(module.parent(link.place.node)), AstKind::ExpressionStatement(_)) =>
            {
                Some(vec![
                    (Span::empty(call.span.start), format!("{}(() => ", self.yielder)),
                    (Span::empty(call.span.end), ")".to_owned()),
                ])
            }
            _ => None,
        }
    }
}
