//! Who else could change the state that keeps a cycle going.

mod timing;

use oxc::ast::AstKind;
use oxc::ast::ast::CallExpression;
use oxc::semantic::NodeId;
use oxc::span::{GetSpan, Span};
use rustc_hash::FxHashSet;

use super::machine::{Input, Machine, Route};
use super::members::is_assigned;
use super::module::Module;
use super::program::Program;
use super::suspects::may_change_page;
use crate::event_loop::Queue;
use crate::syntax::markup::Format;
use crate::syntax::names::is_event_handler;

const READING_METHODS: &[&str] = &[
    "has", "get", "includes", "indexOf", "at", "join", "slice", "concat", "keys", "values", "entries", "map", "filter",
    "find", "some", "every", "forEach", "reduce",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum When {
    /// In a microtask, or straight after the cycle starts: in time to end it.
    Soon,
    /// In a timer or I/O callback.
    InTask,
    /// After awaiting something that needs a task.
    AfterTask,
    /// In a listener on the emitter of this name.
    InListener(String),
    /// When something out of sight calls back or settles.
    Unknown,
    /// When code in another file calls it.
    FromOutside,
}

#[derive(Clone, Debug)]
pub struct Writer {
    pub span: Span,
    /// The function that it is in.
    pub owner: NodeId,
    pub when: When,
}

pub struct Writers<'w, 'p, 'a> {
    program: &'w Program<'p, 'a>,
    module: &'p Module<'a>,
    /// The loop or function of the cycle, and all the code that its laps run.
    cycle: NodeId,
    extent: &'w [Span],
    /// The calls that can lead to the cycle being entered.
    starts: Vec<NodeId>,
}

impl<'w, 'p, 'a> Writers<'w, 'p, 'a> {
    pub fn new(program: &'w Program<'p, 'a>, cycle: NodeId, extent: &'w [Span]) -> Self {
        let module = program.entry();
        let mut writers = Writers { program, module, cycle, extent, starts: vec![cycle] };
        let mut functions = vec![if module.function(cycle).is_some() { cycle } else { module.owner(cycle) }];
        writers.starts.retain(|&start| module.function(start).is_none());
        let mut seen = FxHashSet::default();
        while let Some(function) = functions.pop() {
            if function != NodeId::ROOT && seen.insert(function) {
                let uses = writers
                    .uses_of(function)
                    .into_iter()
                    .filter(|&usage| !matches!(writers.scheduled_by(usage), Some(Queue::Task | Queue::Render)));
                let uses: Vec<NodeId> = uses.collect();
                functions.extend(uses.iter().map(|&usage| module.owner(usage)));
                writers.starts.extend(
                    uses.into_iter().filter(|&usage| !module.span(cycle).contains_inclusive(module.span(usage))),
                );
            }
        }
        writers
    }

    /// `None` if one of them can end the cycle in time.
    pub fn of(&self, input: &Input) -> Option<Vec<Writer>> {
        let (module, others) = (self.module, self.program.modules().into_iter().skip(1));
        // When another file's code runs is not worked out.
        let mut others = others.map(|module| Writers { module, starts: Vec::new(), ..*self });
        match input {
            Input::Variable(0, symbol) if module.has_hidden_writes(*symbol) => None,
            Input::Variable(0, symbol) => {
                // Each call of a function has its own locals, and the call that is in the cycle does nothing else.
                let own = Some(module.owner(module.declaration(*symbol)))
                    .filter(|&function| function == module.owner(self.cycle) && module.function(self.cycle).is_none());
                self.at(module
                    .writes(*symbol)
                    .filter(|&write| Some(module.owner(write)) != own)
                    .map(|write| (write, false)))
            }
            Input::Variable(other, symbol) => (!self.program.module(*other).is_reassigned(*symbol)).then(Vec::new),
            Input::Page => self.of_page(),
            // Another thread may write to it.
            Input::Items(_) if module.creations_of("SharedArrayBuffer").next().is_some() => None,
            _ if others.any(|other| !other.changes_by_name(input).is_empty()) => None,
            _ => self.at(self.changes_by_name(input).into_iter()),
        }
    }

    /// Any change to the page may bear on any reading of it, and a component's framework renders in a microtask.
    fn of_page(&self) -> Option<Vec<Writer>> {
        let module = self.module;
        let follows_cycle = |&node: &NodeId| {
            let (function, span) = (module.owner(node), module.span(node));
            let is_earlier = |&start: &NodeId| module.owner(start) == function && module.span(start).end <= span.start;
            self.starts.iter().any(is_earlier)
                && (function == module.owner(self.cycle) || self.is_after_awaited_start(function, span))
        };
        let changes = module.page_changes.get_or_init(|| {
            let changes = module.inside(NodeId::ROOT).filter(|&node| may_change_page(module, node));
            changes.chain(module.accesses("focus").iter().copied()).collect()
        });
        let is_component = module.source.format().is_some_and(|format| format != Format::Html);
        if is_component || changes.iter().any(|&node| self.is_in_lap(node)) {
            return None;
        }
        // None is known to be the one that the cycle waits for.
        self.at(changes.iter().copied().filter(|node| !follows_cycle(node)).map(|node| (node, false)))
            .map(|_| Vec::new())
    }

    /// Whether a microtask in sight may disconnect an observer.
    pub fn may_disconnect_soon(&self) -> bool {
        self.at(self.module.accesses("disconnect").iter().map(|&node| (node, false))).is_none()
    }

    fn is_in_lap(&self, node: NodeId) -> bool {
        self.extent.iter().any(|part| part.contains_inclusive(self.module.span(node)))
    }

    /// The places in the file that may change a property, or what an object holds.
    fn changes_by_name(&self, input: &Input) -> Vec<(NodeId, bool)> {
        match input {
            Input::Property(name) => {
                let causes = if &**name == "aborted" { self.module.accesses("abort") } else { &[] };
                self.module.members().assignments(name).iter().chain(causes).map(|&write| (write, false)).collect()
            }
            Input::Inside(name) | Input::Items(name) if !name.is_empty() && &**name != "this" => {
                let is_collection = matches!(input, Input::Items(_));
                let changes =
                    || self.mentions(name).filter_map(|it| Some((it, self.may_change(it, is_collection)?))).collect();
                let starts_cycle = |mention: NodeId| {
                    let call = self.module.kind(self.module.parent(mention)).as_call_expression();
                    let callee = call.filter(|_| self.call_of(mention).is_none()).map(|it| it.callee.span());
                    callee.is_some_and(|it| {
                        self.starts.iter().any(|&start| it.contains_inclusive(self.module.span(start)))
                    })
                };
                let is_walked = |mention: NodeId| is_stored(self.module, mention) && self.is_in_lap(mention);
                let mut all = self.module.changes.borrow_mut();
                all.entry(input.clone())
                    .or_insert_with(changes)
                    .iter()
                    .copied()
                    .filter(|it| !starts_cycle(it.0) && !is_walked(it.0))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// Each place comes with whether it may only set a change off for later.
    fn at(&self, places: impl Iterator<Item = (NodeId, bool)>) -> Option<Vec<Writer>> {
        let timings = |(node, is_deferred)| {
            let (span, owner) = (self.module.span(node), self.module.owner(node));
            let writer = move |when| (when != When::Soon).then_some(Writer { span, owner, when });
            self.timing(node, is_deferred, &mut Vec::new()).into_iter().map(writer)
        };
        places.flat_map(timings).collect()
    }

    fn mentions(&self, name: &str) -> impl Iterator<Item = NodeId> {
        let (module, scoping) = (self.module, self.module.semantic.scoping());
        let variables = scoping
            .symbol_ids()
            .filter(move |&symbol| scoping.symbol_name(symbol) == name)
            .flat_map(|symbol| module.uses(symbol));
        variables.chain(module.accesses(name).iter().copied())
    }

    /// Whether this mention of an object may change what is in it; and if so, whether perhaps only later.
    fn may_change(&self, mention: NodeId, is_collection: bool) -> Option<bool> {
        let module = self.module;
        let parent = module.parent(mention);
        match module.kind(parent) {
            AstKind::ComputedMemberExpression(member) => {
                (member.object.span() == module.span(mention) && is_assigned(module, parent)).then_some(false)
            }
            AstKind::StaticMemberExpression(member) => {
                let is_called =
                    self.call_of(parent).is_some() && !READING_METHODS.contains(&member.property.name.as_str());
                // A callback's third parameter is the collection.
                let callback = self
                    .call_of(parent)
                    .and_then(|it| module.function(it.arguments.first()?.as_expression()?.node_id()));
                let is_handed_on = callback.is_some_and(|it| it.parameters.items.len() > 2);
                (is_collection && (is_called || is_handed_on || is_assigned(module, parent))).then_some(false)
            }
            AstKind::CallExpression(call) if self.call_of(mention).is_none() => {
                let callee = module.path(call.callee.node_id());
                let is_in_sight = call
                    .callee
                    .get_identifier_reference()
                    .and_then(|name| module.symbol(name))
                    .is_some_and(|symbol| !module.semantic.scoping().symbol_flags(symbol).is_import());
                match () {
                    () if callee == "Object.assign" => Some(false),
                    () if ["console.", "JSON.", "Object.", "Array."]
                        .iter()
                        .any(|harmless| callee.starts_with(harmless)) =>
                    {
                        None
                    }
                    // These only pass the object on, to code whose writes are found by the property's name.
                    () if callee.starts_with("Promise.") && !is_collection => None,
                    () => (is_collection || !is_in_sight).then_some(true),
                }
            }
            AstKind::NewExpression(_) => Some(true),
            _ => (is_collection && is_stored(module, mention)).then_some(true),
        }
    }

    /// The call that `callee` is the callee of.
    fn call_of(&self, callee: NodeId) -> Option<&'a CallExpression<'a>> {
        self.module
            .kind(self.module.parent(callee))
            .as_call_expression()
            .filter(|call| call.callee.span().contains_inclusive(self.module.span(callee)))
    }

    /// The places that mention a function, which for an anonymous one is the function itself.
    fn uses_of(&self, function: NodeId) -> Vec<NodeId> {
        let module = self.module;
        let is_inline = !module.kind(function).as_function().is_some_and(|function| function.is_declaration())
            && !matches!(module.kind(module.parent(function)), AstKind::VariableDeclarator(_));
        let variable = module.variable_of(function).into_iter().flat_map(|symbol| module.uses(symbol));
        let property = module.property_of(function);
        let is_handler = property.is_some_and(is_event_handler)
            && matches!(module.kind(module.parent(function)), AstKind::AssignmentExpression(_));
        let accesses = property
            .into_iter()
            .flat_map(|name| module.accesses(name))
            .copied()
            .filter(|&access| !is_assigned(module, access));
        variable.chain(accesses).chain((is_inline && (property.is_none() || is_handler)).then_some(function)).collect()
    }

    fn scheduled_by(&self, callback: NodeId) -> Option<Queue> {
        let call = self
            .module
            .kind(self.module.parent(callback))
            .as_call_expression()
            .filter(|_| self.call_of(callback).is_none())?;
        Machine::new(self.program, &mut Route::default()).queue_of(&call.callee)
    }
}

/// Whether a value gets another name there, which only a lap's own walk can follow.
fn is_stored(module: &Module, value: NodeId) -> bool {
    match module.kind(module.parent(value)) {
        AstKind::AssignmentExpression(it) => {
            it.right.span().contains_inclusive(module.span(value))
                && module.assigned_member(it).map(|it| it.1) != module.name_at(value)
        }
        AstKind::ObjectProperty(it) => module.key_name(&it.key) != module.name_at(value),
        AstKind::VariableDeclarator(it) => it.id.is_binding_identifier(),
        AstKind::FormalParameter(_) | AstKind::AssignmentPattern(_) | AstKind::ReturnStatement(_) => true,
        user => matches!(user, AstKind::ArrayExpression(_)),
    }
}
