//! One lap of a MutationObserver: whether its callback makes a change that it watches for.

use std::rc::Rc;

use oxc::ast::AstKind;
use oxc::ast::ast::{Argument, ArrayExpressionElement, Expression, ObjectExpression};
use oxc::semantic::{NodeId, SymbolId};

use super::super::members::firing_methods;
use super::super::module::Module;
use super::super::names::Names;
use super::value::{Constant, Kind, Value};
use super::{Abrupt, Flow, LinkKind, Machine, Outcome};

/// Stands among the attributes for the data of a text node.
const TEXT: &str = "#text";
const CHILD_PROPERTIES: &[&str] = &["textContent", "innerHTML", "innerText"];
const CHILD_METHODS: &[&str] = &["append", "appendChild", "prepend", "insertBefore", "replaceChildren"];
const ATTRIBUTE_PROPERTIES: &[(&str, &str)] = &[("className", "class"), ("id", "id"), ("title", "title")];

#[derive(Clone)]
pub struct Observed {
    children: bool,
    text: bool,
    subtree: bool,
    all_attributes: bool,
    /// Those that a filter surely names.
    attributes: Vec<String>,
}

impl<'a> Machine<'_, '_, 'a> {
    pub(super) fn observer_lap(&mut self, observe: NodeId, creation: NodeId) -> Flow<'a, ()> {
        let module = self.module;
        let expressions =
            |arguments: &'a [Argument<'a>]| arguments.iter().filter_map(|argument| argument.as_expression());
        let (AstKind::CallExpression(call), AstKind::NewExpression(new)) =
            (module.kind(observe), module.kind(creation))
        else {
            return Ok(());
        };
        let mut values = Vec::new();
        for expression in
            [&new.callee].into_iter().chain(expressions(&new.arguments).take(1)).chain(expressions(&call.arguments))
        {
            values.push(self.evaluate(expression)?);
        }
        let [constructor, callback, target, options] = &values[..] else { return Ok(()) };
        let (Kind::Object(Some(shape)), Kind::Global) = (&options.kind, &constructor.kind) else { return Ok(()) };
        let Some(options) =
            self.program.module(shape.module).kind(shape.node).as_object_expression().filter(|_| shape.module == 0)
        else {
            return Ok(());
        };
        let variable = call.arguments[0].as_expression().and_then(|it| module.symbol(it.get_identifier_reference()?));
        if variable.is_some_and(|it| module.is_reassigned(it) && !is_assigned_once(module, it)) {
            return Ok(());
        }
        let stores_target = |node| {
            let assignment = module.kind(node).as_assignment_expression()?;
            let (stored, place) = (module.path(assignment.right.node_id()), assignment.left.as_member_expression()?);
            (!stored.is_empty() && stored == module.path(call.arguments[0].node_id()))
                .then(|| module.path(place.node_id()))
        };
        let names = module.inside(module.owner(observe)).filter_map(stores_target).chain([target.term.to_string()]);
        self.watch.observed = Some((names.collect(), self.observed(options)));
        let record = self.fresh(Kind::Object(None));
        self.set(&record, "target", target.clone());
        let arguments = vec![self.fresh(Kind::List(vec![record])), self.volatile(Kind::Opaque)];
        self.call(callback, Value::undefined(), arguments, creation)?;
        // A callback or a listener that the walk could not follow may be the one that disconnects it.
        let can_be_stopped = !module.accesses("disconnect").is_empty();
        let is_own = |name: &str| {
            !module.members().assignments(name).is_empty() || !module.members().definitions(name).is_empty()
        };
        let stops = |(name, receiver): &(Rc<str>, Rc<str>)| {
            let fires = firing_methods().any(|it| *it == **name);
            matches!(&**name, "disconnect" | "takeRecords" | "observe")
                || (can_be_stopped && (receiver.is_empty() || fires || is_own(name)))
        };
        self.run_jobs()?;
        if self.effects.foreign_calls.iter().any(stops) { Err(Abrupt::Stop(Outcome::Ends)) } else { Ok(()) }
    }

    fn observed(&self, options: &'a ObjectExpression<'a>) -> Observed {
        let option = |name| {
            let mut properties = options.properties.iter().filter_map(|property| property.as_property());
            properties
                .find(|property| self.module.key_name(&property.key) == Some(name))
                .map(|property| property.value.get_inner_expression())
        };
        let is_on = |name| matches!(option(name), Some(Expression::BooleanLiteral(it)) if it.value);
        let name_of = |item: &ArrayExpressionElement| match item {
            ArrayExpressionElement::StringLiteral(name) => Some(name.value.to_string()),
            _ => None,
        };
        let filter = option("attributeFilter").map(|list| match list {
            Expression::ArrayExpression(list) => list.elements.iter().filter_map(name_of).collect(),
            _ => Vec::new(),
        });
        Observed {
            children: is_on("childList"),
            text: is_on("characterData"),
            subtree: is_on("subtree"),
            all_attributes: filter.is_none() && is_on("attributes"),
            attributes: filter.unwrap_or_default(),
        }
    }

    pub(super) fn note_page_write(&mut self, object: &Value, property: &str, value: &Value, node: NodeId) {
        match ATTRIBUTE_PROPERTIES.iter().find(|(name, _)| *name == property) {
            _ if &*object.term == "document" => {}
            Some((_, attribute)) => self.note_mutation(&object.term, Some(attribute), node),
            None if matches!(property, "data" | "nodeValue") => self.note_mutation(&object.term, Some(TEXT), node),
            // Emptying what is already empty changes nothing.
            None if value.as_constant().is_some_and(|text| !text.is_truthy()) => {}
            None if CHILD_PROPERTIES.contains(&property) => self.note_mutation(&object.term, None, node),
            None => object
                .term
                .strip_suffix(".dataset")
                .into_iter()
                .for_each(|element| self.note_mutation(element, Some(&format!("data-{property}")), node)),
        }
    }

    pub(super) fn note_page_call(&mut self, receiver: &Value, method: &str, arguments: &[Value], node: NodeId) {
        match (method, arguments.first().and_then(Value::as_constant), receiver.term.strip_suffix(".classList")) {
            ("setAttribute", Some(Constant::Text(name)), _) => self.note_mutation(&receiver.term, Some(name), node),
            ("add" | "toggle", _, Some(element)) if arguments.len() == 1 => {
                self.note_mutation(element, Some("class"), node)
            }
            _ if CHILD_METHODS.contains(&method)
                && !arguments.is_empty()
                && !self.may_insert_nothing(arguments, node) =>
            {
                self.note_mutation(&receiver.term, None, node)
            }
            _ => {}
        }
    }

    /// A spread list may be empty, and so may a fragment.
    fn may_insert_nothing(&self, arguments: &[Value], call: NodeId) -> bool {
        let makes_fragments = |module: &Module| {
            ["createDocumentFragment", "createRange"].iter().any(|it| !module.accesses(it).is_empty())
                || module.creations_of("DocumentFragment").next().is_some()
        };
        let has_fragments = self.program.modules().into_iter().any(makes_fragments);
        let may_be_fragment =
            |it: &Value| it.member_name() == Some("content") || (has_fragments && it.as_constant().is_none());
        let may_be_empty = |it: &'a Argument<'a>| {
            let value = it.as_expression().and_then(|it| Names(self.module).defined_value(it));
            it.is_spread() || matches!(value.and_then(|it| self.module.as_member(it)), Some((_, "content")))
        };
        self.module.kind(call).as_call_expression().is_some_and(|it| it.arguments.iter().all(may_be_empty))
            || arguments.iter().all(may_be_fragment)
    }

    /// A change to an attribute of `element`, or else to its children.
    fn note_mutation(&mut self, element: &str, attribute: Option<&str>, node: NodeId) {
        let Some((targets, observed)) = self.watch.observed.as_ref() else { return };
        let is_below = |path: &str| {
            [".querySelector(", ".firstElementChild", ".lastElementChild"].iter().any(|step| path.starts_with(step))
        };
        let is_within = |target: &String| {
            let is_whole_page =
                matches!(target.as_str(), "document" | "document.documentElement") && element.starts_with("document.");
            element == target
                || (observed.subtree && (is_whole_page || element.strip_prefix(target).is_some_and(is_below)))
        };
        let is_watched = targets.iter().any(is_within);
        let is_wanted = match attribute {
            // What has children is an element, whose `data` is only a property.
            Some(TEXT) => observed.text && !(observed.children && targets.iter().any(|it| it == element)),
            Some(name) => observed.all_attributes || observed.attributes.iter().any(|listed| listed == name),
            None => observed.children,
        };
        if is_watched && is_wanted {
            let trail =
                self.effects.trail.iter().skip(1).copied().chain([self.link(node, LinkKind::Mutation)]).collect();
            self.watch.next_lap.get_or_insert((trail, Vec::new()));
        }
    }
}

fn is_assigned_once(module: &Module, variable: SymbolId) -> bool {
    Names(module).initial_value(variable).is_none_or(Expression::is_null) && module.writes(variable).count() == 1
}
