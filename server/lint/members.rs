//! Where a file defines and assigns properties, by name.

use oxc::ast::ast::{Argument, CallExpression, Expression, MethodDefinitionKind, PropertyKind};
use oxc::ast::{AstKind, AstType as Type};
use oxc::semantic::NodeId;
use oxc::span::GetSpan;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::index::nodes_of;
use super::module::Module;

#[derive(Clone, Copy)]
pub enum Definition<'a> {
    Method(NodeId),
    Getter(NodeId),
    Value(&'a Expression<'a>),
}

#[rustfmt::skip]
const INDEXED: &[Type] = &[
    Type::MethodDefinition, Type::PropertyDefinition, Type::ObjectProperty, Type::NewExpression, Type::CallExpression,
    Type::StaticMemberExpression, Type::PrivateFieldExpression,
];

/// The methods that put something in a list, a set or a map.
pub const ADDING: &[&str] = &["push", "unshift", "add", "set"];

/// `emitter.on("event", listener)`, or the same with `addEventListener`.
struct Listener<'a> {
    /// The emitter's last name, and the event.
    event: (&'a str, &'a str),
    fired_by: &'static str,
    callback: &'a Expression<'a>,
}

/// Most names have one entry.
type ByName<'a, T> = FxHashMap<&'a str, SmallVec<[T; 1]>>;

#[derive(Default)]
pub struct Members<'a> {
    /// With the shape that each belongs to: a class, an object literal or a constructor function.
    definitions: ByName<'a, (NodeId, Definition<'a>)>,
    /// Each `x.name` that assigns it, other than to define it.
    assignments: ByName<'a, NodeId>,
    /// Names with a setter, or that `Object.defineProperty` defines.
    computed: FxHashSet<&'a str>,
    pub setters: ByName<'a, NodeId>,
    /// The `set` of each handler that is written inside a `new Proxy`.
    pub traps: Vec<NodeId>,
    listeners: Vec<Listener<'a>>,
    /// By the last name of a collection: what is pushed or added to it.
    pub added: ByName<'a, &'a Expression<'a>>,
}

impl<'a> Members<'a> {
    pub fn index(module: &Module<'a>) -> Members<'a> {
        let mut members = Members::default();
        for node in nodes_of(&module.semantic, INDEXED) {
            let above = || module.parent(node.id());
            let (key, shape, definition) = match node.kind() {
                AstKind::MethodDefinition(method) if method.value.body.is_some() => match method.kind {
                    MethodDefinitionKind::Get => {
                        (&method.key, module.parent(above()), Definition::Getter(method.value.node_id()))
                    }
                    MethodDefinitionKind::Method => {
                        (&method.key, module.parent(above()), Definition::Method(method.value.node_id()))
                    }
                    MethodDefinitionKind::Set => {
                        members.add_setter(module.key_name(&method.key), method.value.node_id());
                        continue;
                    }
                    MethodDefinitionKind::Constructor => continue,
                },
                AstKind::PropertyDefinition(field) => {
                    let Some(value) = &field.value else { continue };
                    (&field.key, module.parent(above()), Definition::Value(value))
                }
                AstKind::ObjectProperty(property) => match property.kind {
                    PropertyKind::Get => (&property.key, above(), Definition::Getter(property.value.node_id())),
                    PropertyKind::Init => (&property.key, above(), Definition::Value(&property.value)),
                    PropertyKind::Set => {
                        members.add_setter(module.key_name(&property.key), property.value.node_id());
                        continue;
                    }
                },
                AstKind::NewExpression(new) if new.callee.is_specific_id("Proxy") => {
                    let handler = new
                        .arguments
                        .get(1)
                        .and_then(|it| module.kind(it.as_expression()?.node_id()).as_object_expression());
                    let traps = handler.into_iter().flat_map(|it| &it.properties).filter_map(|it| it.as_property());
                    let sets = traps.filter(|it| it.key.is_specific_id("set") && it.value.is_function());
                    members.traps.extend(sets.map(|it| it.value.node_id()));
                    continue;
                }
                AstKind::CallExpression(call) => {
                    if call.arguments.len() > 1 {
                        members.listeners.extend(listener(module, call));
                        members.computed.extend(names_defined_by(module, call));
                    } else if let Some((collection, item)) = addition(module, call) {
                        members.added.entry(collection).or_default().push(item);
                    }
                    continue;
                }
                AstKind::StaticMemberExpression(_) | AstKind::PrivateFieldExpression(_)
                    if is_assigned(module, node.id()) =>
                {
                    let member = module.named_member(node.kind());
                    member
                        .into_iter()
                        .for_each(|(object, name)| members.add_assignment(module, node.id(), object, name));
                    continue;
                }
                _ => continue,
            };
            module
                .key_name(key)
                .into_iter()
                .for_each(|name| members.definitions.entry(name).or_default().push((shape, definition)));
        }
        members
    }

    fn add_setter(&mut self, name: Option<&'a str>, function: NodeId) {
        self.computed.extend(name);
        name.into_iter().for_each(|name| self.setters.entry(name).or_default().push(function));
    }

    fn add_assignment(&mut self, module: &Module<'a>, node: NodeId, object: &'a Expression<'a>, name: &'a str) {
        let value = match module.kind(module.parent(node)) {
            AstKind::AssignmentExpression(assignment) if assignment.operator.is_assign() => Some(&assignment.right),
            _ => None,
        };
        // `this.run = this.run.bind(this)` changes nothing that matters here.
        let bound = value.and_then(|it| module.as_member(&module.kind(it.node_id()).as_call_expression()?.callee));
        if bound
            .is_some_and(|(function, method)| method == "bind" && module.path(function.node_id()) == module.path(node))
        {
            return;
        }
        let owner = module.owner(node);
        let is_constructor = || match module.kind(module.parent(owner)) {
            AstKind::MethodDefinition(method) => method.kind.is_constructor(),
            _ => is_used_as_class(module, owner),
        };
        let shape = match object {
            Expression::ThisExpression(_) if is_constructor() => shape_of_this(module, node),
            _ => prototype_owner(module, object),
        };
        match shape.zip(value) {
            Some((shape, value)) => self.definitions.entry(name).or_default().push((shape, Definition::Value(value))),
            None => self.assignments.entry(name).or_default().push(node),
        }
    }

    /// Whether reading or writing it runs code that the machine does not follow.
    pub fn is_computed(&self, name: &str) -> bool {
        self.computed.contains(name)
    }

    /// What the file has added for the event that a call fires. `None` if it names none.
    pub fn listeners(
        &self,
        module: &Module<'a>,
        call: &'a CallExpression<'a>,
    ) -> Option<impl Iterator<Item = &'a Expression<'a>>> {
        let method = call.callee_name().filter(|it| matches!(*it, "emit" | "dispatchEvent"))?;
        let event = event_of(module, call)?;
        Some(self.listeners.iter().filter(move |it| (it.event, it.fired_by) == (event, method)).map(|it| it.callback))
    }

    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.definitions.keys().copied()
    }

    pub fn assignments(&self, name: &str) -> &[NodeId] {
        self.assignments.get(name).map_or(&[], SmallVec::as_slice)
    }

    pub fn definitions(&self, name: &str) -> &[(NodeId, Definition<'a>)] {
        self.definitions.get(name).map_or(&[], SmallVec::as_slice)
    }

    /// The definition that `shape` has or inherits, unless there are two or a subclass overrides it.
    pub fn find(&self, module: &Module<'a>, shape: NodeId, name: &str) -> Option<Definition<'a>> {
        let all = self.definitions(name);
        let owner = lineage(module, shape).find(|&class| all.iter().any(|(owner, _)| *owner == class))?;
        let mut rivals = all.iter().filter(|(other, _)| {
            *other == owner || (*other != shape && lineage(module, *other).any(|class| class == shape))
        });
        rivals.next().filter(|_| rivals.next().is_none()).map(|(_, definition)| *definition)
    }
}

/// The properties that a call of `Object.defineProperty` or `defineProperties` names.
fn names_defined_by<'a>(module: &Module<'a>, call: &'a CallExpression<'a>) -> Vec<&'a str> {
    match call.arguments.get(1).filter(|_| matches!(call.callee_name(), Some("defineProperty" | "defineProperties"))) {
        Some(Argument::StringLiteral(name)) => vec![name.value.as_str()],
        Some(Argument::ObjectExpression(all)) => {
            all.properties.iter().filter_map(|property| module.key_name(&property.as_property()?.key)).collect()
        }
        _ => Vec::new(),
    }
}

pub fn is_assigned(module: &Module, node: NodeId) -> bool {
    match module.kind(module.parent(node)) {
        AstKind::AssignmentExpression(assignment) => assignment.left.span().contains_inclusive(module.span(node)),
        AstKind::UnaryExpression(unary) => unary.operator.is_delete(),
        parent => matches!(
            parent,
            AstKind::UpdateExpression(_)
                | AstKind::ArrayAssignmentTarget(_)
                | AstKind::AssignmentTargetPropertyProperty(_)
        ),
    }
}

pub fn is_adding(call: &CallExpression) -> bool {
    call.callee.is_member_expression() && call.callee_name().is_some_and(|name| ADDING.contains(&name))
}

/// The methods that run listeners at once, perhaps those of an object of another name.
pub fn firing_methods() -> impl Iterator<Item = &'static str> {
    crate::syntax::rewrite::FIRING_METHODS.iter().copied().chain(["emit", "abort"])
}

/// The event that `emitter.method("event", …)` names, with the emitter's last name.
pub fn event_of<'a>(module: &Module<'a>, call: &'a CallExpression<'a>) -> Option<(&'a str, &'a str)> {
    let named = match call.arguments.first()? {
        Argument::NewExpression(new) if matches!(module.last_name(&new.callee), Some("Event" | "CustomEvent")) => {
            new.arguments.first()?
        }
        other => other,
    };
    let Argument::StringLiteral(event) = named else { return None };
    Some((module.last_name(module.as_member(&call.callee)?.0)?, event.value.as_str()))
}

fn listener<'a>(module: &Module<'a>, call: &'a CallExpression<'a>) -> Option<Listener<'a>> {
    let fired_by = match module.as_member(&call.callee)?.1 {
        "on" | "addListener" => "emit",
        // With options, it may be removed after one call.
        "addEventListener" if call.arguments.len() == 2 => "dispatchEvent",
        _ => return None,
    };
    Some(Listener { event: event_of(module, call)?, fired_by, callback: call.arguments.get(1)?.as_expression()? })
}

fn addition<'a>(module: &Module<'a>, call: &'a CallExpression<'a>) -> Option<(&'a str, &'a Expression<'a>)> {
    let (collection, _) = module.as_member(&call.callee).filter(|(_, method)| matches!(*method, "push" | "add"))?;
    Some((module.last_name(collection)?, call.arguments.first()?.as_expression()?))
}

/// The class or function that an identifier names.
pub fn declared_shape(module: &Module, expression: &Expression) -> Option<NodeId> {
    let declaration = module.declaration(module.symbol(expression.get_identifier_reference()?)?);
    match module.kind(declaration) {
        AstKind::VariableDeclarator(declarator) => {
            declarator.init.as_ref().map(|init| init.get_inner_expression().node_id())
        }
        _ => Some(declaration),
    }
}

/// A shape, and the classes in sight that it extends.
fn lineage(module: &Module, shape: NodeId) -> impl Iterator<Item = NodeId> {
    std::iter::successors(Some(shape), |&class| superclass(module, class)).take(16)
}

/// The global that a class extends in the end.
pub fn base_of<'a>(module: &Module<'a>, class: NodeId) -> Option<&'a str> {
    let oldest = module.kind(lineage(module, class).last()?).as_class()?;
    let base = oldest.heritage.as_ref()?.expression.get_identifier_reference()?;
    module.symbol(base).is_none().then_some(base.name.as_str())
}

/// Whether the file constructs a plain function, or takes its `prototype`.
fn is_used_as_class(module: &Module, function: NodeId) -> bool {
    let mut uses = module.variable_of(function).into_iter().flat_map(|it| module.uses(it));
    uses.any(|usage| match module.kind(module.parent(usage)) {
        AstKind::NewExpression(new) => new.callee.node_id() == usage,
        user => module.named_member(user).is_some_and(|(_, name)| name == "prototype"),
    })
}

fn superclass(module: &Module, class: NodeId) -> Option<NodeId> {
    declared_shape(module, &module.kind(class).as_class()?.heritage.as_ref()?.expression)
}

/// `Shape` for `Shape.prototype`.
fn prototype_owner<'a>(module: &Module<'a>, object: &'a Expression<'a>) -> Option<NodeId> {
    module
        .as_member(object)
        .filter(|(_, name)| *name == "prototype")
        .and_then(|(constructor, _)| declared_shape(module, constructor))
}

/// What `this` is an instance of, at `node` or inside it if it is a function.
pub fn shape_of_this(module: &Module, node: NodeId) -> Option<NodeId> {
    let holder = std::iter::once(node)
        .chain(module.ancestors(node))
        .find(|&node| matches!(module.kind(node), AstKind::Function(_) | AstKind::ClassBody(_)))?;
    let parent = module.parent(holder);
    match module.kind(parent) {
        AstKind::Class(_) => Some(parent),
        AstKind::MethodDefinition(_) | AstKind::PropertyDefinition(_) => Some(module.parent(module.parent(parent))),
        AstKind::ObjectProperty(_) => Some(module.parent(parent)),
        AstKind::AssignmentExpression(assignment) => prototype_owner(module, module.assigned_member(assignment)?.0),
        _ => is_used_as_class(module, holder).then_some(holder),
    }
}
