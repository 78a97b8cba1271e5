//! The one static analysis: may this code print, schedule or write, and what?
//!
//! The text gives half of the answer, a *summary*: whether the code prints, and how it uses each name from
//! outside itself. `prelude/unknown/reach.js` follows those names to the values that they have in a run.
//! A use that fits no rule here counts as giving the value away, so a gap in a list only costs certainty.

mod encoding;
mod marks;
mod members;

use std::collections::BTreeSet;

use oxc::ast::AstKind;
use oxc::ast::ast::Argument;
use oxc::semantic::{Semantic, SymbolFlags, SymbolId};
use oxc::span::{GetSpan, Span};
use rustc_hash::FxHashSet;

use super::super::{Calling, SiteId};
use super::{Options, functions};
use encoding::{Path, encode};
use marks::Finder;
pub use marks::is_primitive_literal;
use members::Members;

/// Past these, a summary says only that the code may do anything.
const MOST_USES: usize = 150;
const MOST_MARKS: usize = 4000;
const MOST_ALIASES: usize = 30;
const EVERYWHERE: Span = Span::new(0, u32::MAX);

/// Methods of elements that fire events.
#[rustfmt::skip]
pub const FIRING_METHODS: &[&str] = &[
    "dispatchEvent", "click", "focus", "blur", "select", "reset", "submit", "requestSubmit", "checkValidity",
    "reportValidity", "close",
];

/// How a value is used. `summaries.js` has the same numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Usage {
    /// Tested, compared or turned into text.
    Read,
    Inspect,
    /// Iterated, spread or taken apart: its members are given away, and it is not.
    Members,
    /// Given away: stored, returned or passed on.
    Value,
    Call,
    Write,
    /// Written with what is surely no object.
    WriteData,
    /// Beside another use: it is given a function that prints, or one that names such a function.
    Receive,
}

/// Added to the usage of a name inside a function that may be kept.
const KEPT: u8 = 8;

/// What code does by itself. `summaries.js` has the same bits.
#[derive(Clone, Copy)]
enum Flag {
    Prints = 1,
    /// It throws, or loads a module, so it cannot be skipped.
    Throws = 2,
    Calls = 4,
    /// It makes a function that may be kept, and that holds a console call.
    KeepsPrinter = 8,
    Anything = 16,
    /// It holds a function, so not all of it need run at once.
    Defers = 32,
    Fires = 64,
}

enum Effect {
    Flag(Flag),
    /// A `return`, `break`, `await` or the like.
    Jump,
    Use(Usage, Path),
}

struct Mark {
    at: u32,
    /// Code that holds all of this span keeps the effect to itself.
    scope: Span,
    /// The innermost function around it that may be kept.
    keeper: Span,
    /// For a use: the text that defines the name, and the text of what it is given.
    definition: Span,
    gifts: Span,
    effect: Effect,
}

impl Mark {
    fn new(at: u32, scope: Span, effect: Effect) -> Mark {
        Mark { at, scope, keeper: EVERYWHERE, definition: Span::default(), gifts: Span::default(), effect }
    }
}

pub struct Effects {
    marks: Vec<Mark>,
    members: Option<Members>,
    helpers: String,
    /// A witness asks only which functions some code can get to.
    is_probed: bool,
}

impl Effects {
    pub fn new(semantic: &Semantic, helpers: &str, options: Options) -> Effects {
        // No other file's logs are numbered.
        let finder = Finder { semantic, loggers: options.role.is_open().then_some(options.loggers) };
        let (is_probed, mut asked_until) = (options.is_probed(), if options.has_summaries() { u32::MAX } else { 0 });
        // Where functions have no summaries, only optional chains and default values are asked about.
        let nodes = semantic.nodes().iter().filter(|node| {
            if let AstKind::ChainExpression(_) | AstKind::AssignmentPattern(_) | AstKind::FormalParameter(_) =
                node.kind()
            {
                asked_until = asked_until.max(node.kind().span().end);
            }
            node.kind().span().start < asked_until
        });
        let (mut marks, mut keepers) = (Vec::new(), vec![EVERYWHERE; semantic.nodes().len()]);
        for node in nodes {
            let is_kept = match (node.kind(), semantic.nodes().parent_kind(node.id())) {
                (AstKind::Class(_), _) => true,
                (_, AstKind::MethodDefinition(_) | AstKind::PropertyDefinition(_)) => false,
                (kind, _) => {
                    kind.is_function_like() && functions::calling_in_place(semantic, node.id()) == Calling::Never
                }
            };
            let keeper =
                if is_kept { node.kind().span() } else { keepers[semantic.nodes().parent_id(node.id()).index()] };
            keepers[node.id().index()] = keeper;
            marks.extend(finder.marks(node.id()).into_iter().flatten().map(|mark| Mark { keeper, ..mark }));
        }
        marks.sort_by_key(|mark| mark.at);
        let mut effects = Effects {
            marks,
            members: (!is_probed).then(|| Members::new(semantic)),
            helpers: helpers.to_owned(),
            is_probed,
        };
        if !is_probed {
            effects.find_receivers(semantic);
        }
        effects
    }

    /// Keeps `gifts` only where they hold a function that may be kept and print, or a name that leads to one.
    fn find_receivers(&mut self, semantic: &Semantic) {
        let holds = |places: &[u32], span: Span| {
            places.get(places.partition_point(|&at| at < span.start)).is_some_and(|&at| at < span.end)
        };
        let is_print = |mark: &&Mark| matches!(mark.effect, Effect::Flag(Flag::Prints));
        let mut places: Vec<u32> = self.marks.iter().filter(is_print).map(|mark| mark.at).collect();
        let settlers = settlers(semantic, |rest| holds(&places, rest));
        for _ in 0..MOST_ALIASES {
            let leads = self.marks.iter().filter(|mark| {
                is_print(mark) || holds(&places, mark.definition) || settlers.contains(&mark.definition)
            });
            let more: Vec<u32> = leads.map(|mark| mark.at).collect();
            if std::mem::replace(&mut places, more).len() == places.len() {
                break;
            }
        }
        let is_kept = |gifts: Span, mark: &Mark| {
            let is_given = matches!(mark.effect, Effect::Use(Usage::Value, _)) || gifts.contains_inclusive(mark.keeper);
            is_given && places.binary_search(&mark.at).is_ok()
        };
        let gives = |mark: &Mark| {
            holds(&places, mark.gifts)
                && self.within(mark.gifts).iter().take(MOST_MARKS).any(|inner| is_kept(mark.gifts, inner))
        };
        let gives: Vec<bool> = self.marks.iter().map(gives).collect();
        for (mark, _) in self.marks.iter_mut().zip(gives).filter(|(_, gives)| !gives) {
            mark.gifts = Span::default();
        }
    }

    fn within(&self, span: Span) -> &[Mark] {
        let [start, end] = [span.start, span.end].map(|at| self.marks.partition_point(|mark| mark.at < at));
        &self.marks[start..end]
    }

    /// The summary of a statement or an expression.
    pub fn of_code(&self, span: Span) -> String {
        self.summary(span, 0, false)
    }

    /// The summary of a function or class.
    pub fn of_function(&self, span: Span, site: SiteId) -> String {
        self.summary(span, site, true)
    }

    fn summary(&self, span: Span, site: SiteId, is_function: bool) -> String {
        let (marks, mut flags, mut uses) = (self.within(span), 0, BTreeSet::new());
        for mark in marks.iter().take(MOST_MARKS).filter(|mark| !span.contains_inclusive(mark.scope)) {
            let is_kept = span.contains_inclusive(mark.keeper) && (mark.keeper != span || !is_function);
            match &mark.effect {
                Effect::Flag(Flag::Prints) if is_kept => flags |= Flag::Prints as u8 | Flag::KeepsPrinter as u8,
                Effect::Flag(flag) => flags |= *flag as u8,
                Effect::Use(usage, path) if self.is_probed => {
                    let leads_on = matches!(usage, Usage::Members | Usage::Value | Usage::Call);
                    uses.extend(leads_on.then_some((*usage as u8, path)));
                }
                Effect::Use(usage, path) => {
                    uses.insert((*usage as u8 + if is_kept { KEPT } else { 0 }, path));
                    uses.extend((!mark.gifts.is_empty()).then_some((Usage::Receive as u8, path)));
                }
                Effect::Jump => {}
            }
        }
        if marks.len() > MOST_MARKS || uses.len() > MOST_USES {
            flags |= Flag::Anything as u8;
        }
        let members = self.members.as_ref().filter(|_| is_function).map(|all| all.within(span)).unwrap_or_default();
        encode(&self.helpers, (flags, site, &members), uses.into_iter().take(MOST_USES))
    }

    /// The summary of a branch or loop, unless its text already shows that it can move a log.
    pub fn of_region(&self, span: Span) -> Option<String> {
        let marks = self.within(span);
        let is_loud = |mark: &Mark| match mark.effect {
            Effect::Flag(flag) => matches!(flag, Flag::Prints | Flag::Throws | Flag::Anything),
            Effect::Jump => !span.contains_inclusive(mark.scope),
            Effect::Use(..) => false,
        };
        (marks.len() <= MOST_MARKS / 10 && !marks.iter().any(is_loud)).then(|| self.of_code(span))
    }

    /// Whether skipping this code could hide more than the reading of a value.
    pub fn is_active(&self, span: Span) -> bool {
        self.within(span).iter().take(MOST_MARKS).any(|mark| match &mark.effect {
            Effect::Use(usage, _) => *usage != Usage::Read,
            _ => true,
        })
    }
}

/// The parameters that settle each promise after which its function prints.
fn settlers(semantic: &Semantic, prints: impl Fn(Span) -> bool) -> FxHashSet<Span> {
    let nodes = semantic.nodes();
    let parameters = nodes.iter().filter_map(|node| {
        let new = node.kind().as_new_expression().filter(|new| new.callee.is_specific_id("Promise"))?;
        let owner = nodes.ancestor_kinds(node.id()).find(|kind| kind.is_function_like())?;
        let parameters = match new.arguments.first()? {
            Argument::ArrowFunctionExpression(executor) => &executor.params,
            Argument::FunctionExpression(executor) => &executor.params,
            _ => return None,
        };
        prints(Span::new(new.span.end, owner.span().end)).then_some(&parameters.items)
    });
    parameters.flatten().map(|parameter| parameter.span).collect()
}

/// The summary of what any other script of a page can do with this one's top-level names.
pub fn of_globals(semantic: &Semantic, helpers: &str) -> String {
    let scoping = semantic.scoping();
    let is_value = |symbol: &SymbolId| {
        let flags = scoping.symbol_flags(*symbol);
        flags.intersects(SymbolFlags::Variable | SymbolFlags::Function | SymbolFlags::Class) && !flags.is_ambient()
    };
    let symbols: BTreeSet<SymbolId> = scoping.iter_bindings_in(scoping.root_scope_id()).filter(is_value).collect();
    let describe = |&symbol: &SymbolId| {
        let flags = scoping.symbol_flags(symbol);
        let usage = if flags.is_variable() && !flags.is_const_variable() { Usage::Write } else { Usage::Value };
        (usage as u8, Path::new(usage, scoping.symbol_name(symbol), ""))
    };
    let flags = if symbols.len() > MOST_USES { Flag::Anything as u8 } else { 0 };
    let uses = Vec::from_iter(symbols.iter().take(MOST_USES).map(describe));
    encode(helpers, (flags, 0, ""), uses.iter().map(|(usage, path)| (*usage, path)))
}
