//! Reading and writing properties, and the methods of arrays, maps and sets.

use std::rc::Rc;

use oxc::ast::AstKind;
use oxc::ast::ast::{Argument, Expression, Statement};
use oxc::semantic::NodeId;

use super::super::members::{ADDING, Definition, is_assigned, shape_of_this};
use super::super::module::{Function, Module, Place};
use super::super::names::{Names, maker_of};
use super::value::{Constant, Input, Kind, Value, merged};
use super::variables::{assigned_at, kind_of_stored};
use super::{Abrupt, Flow, Machine, Outcome, Slot, globals};

const REMOVING: &[&str] = &["pop", "shift", "splice", "delete", "clear", "sort", "reverse", "fill"];
const VISITING: &[&str] =
    &["forEach", "map", "flatMap", "filter", "find", "findIndex", "findLast", "some", "every", "reduce"];
const COPYING: &[&str] = &["slice", "concat", "keys", "values", "entries", "toSorted", "toReversed", "flat", "splice"];

pub fn changes_items(method: &str) -> bool {
    ADDING.contains(&method) || REMOVING.contains(&method)
}

fn is_collection_method(name: &str) -> bool {
    VISITING.contains(&name)
        || COPYING.contains(&name) && name != "splice"
        || matches!(name, "has" | "get" | "includes" | "indexOf" | "at" | "join")
}

impl<'a> Machine<'_, '_, 'a> {
    pub(super) fn this(&self, node: NodeId) -> Value {
        let frames =
            std::iter::successors(self.frame, |&frame| self.frames[frame].parent).map(|frame| &self.frames[frame]);
        let mut own = frames.filter(|frame| {
            self.program
                .module(frame.function.module)
                .function(frame.function.node)
                .is_some_and(|function| !function.is_arrow)
        });
        own.next().map_or_else(|| self.symbolic_this(node), |frame| frame.this.clone())
    }

    pub(super) fn symbolic_this(&self, node: NodeId) -> Value {
        let shape = shape_of_this(self.module, node).map(|shape| self.module.place(shape));
        Value::new(Kind::Object(shape), "this", vec![Input::This], false)
    }

    /// `object.name`.
    pub(super) fn get(&mut self, object: &Value, name: &'a str) -> Flow<'a> {
        let is_count = matches!(name, "length" | "size");
        let mut inputs = merged(&object.inputs, &[Input::Property(name.into()), Input::Inside(object.name())]);
        if is_count {
            inputs = merged(&inputs, &items_of(object));
        }
        if let Some(slot) = self.effects.properties.get(&(object.term.clone(), name.into())) {
            let is_shared = slot.written_at != Some(self.effects.hops) && !object.is_made();
            return Ok(if is_shared { slot.value.with_inputs(&inputs) } else { slot.value.clone() });
        }
        let changes: u32 = inputs[object.inputs.len().min(inputs.len())..]
            .iter()
            .filter_map(|input| self.effects.changes.get(input))
            .sum();
        let term =
            if changes > 0 { format!("{}.{name}'{changes}", object.term) } else { [&object.term, ".", name].concat() };
        let symbolic =
            |kind, extra: &[Input]| Value::new(kind, term.as_str(), merged(&inputs, extra), object.is_volatile);
        Ok(match &object.kind {
            Kind::Module(id) => return self.export(*id, name),
            _ if self.module.members().is_computed(name) => return Err(Abrupt::Stop(Outcome::TooHard)),
            Kind::Global if globals::is_known(term.trim_start_matches('.')) && self.module.replaces_global(name) => {
                self.volatile(Kind::Opaque)
            }
            Kind::Global => globals::member(object, name, symbolic(Kind::Global, &[])),
            Kind::List(items) if is_count && !items.is_empty() => object.with_kind(Kind::Positive),
            Kind::Object(Some(shape)) | Kind::Class(shape) => {
                return self.get_defined(object, *shape, name, symbolic(Kind::Data, &[]));
            }
            Kind::Proxy => return Err(Abrupt::Stop(Outcome::TooHard)),
            Kind::Opaque => symbolic(Kind::Opaque, &[]),
            Kind::Collection | Kind::List(_) | Kind::Error(_) | Kind::Constant(_) => symbolic(Kind::Data, &[]),
            _ if object.inputs.contains(&Input::Host) => symbolic(Kind::Stored { promised: false }, &[]),
            _ => symbolic(if is_count { Kind::Data } else { Kind::Stored { promised: false } }, &[Input::Open]),
        })
    }

    /// A member of an object whose class or literal is in sight.
    fn get_defined(&mut self, object: &Value, shape: Place, name: &'a str, symbolic: Value) -> Flow<'a> {
        let module = self.program.module(shape.module);
        let (definition, assignments) =
            (module.members().find(module, shape.node, name), module.members().assignments(name));
        let is_hidden = name.starts_with('#')
            || (matches!(module.kind(shape.node), AstKind::ObjectExpression(_))
                && !module.variable_of(shape.node).is_some_and(|symbol| module.is_exported(symbol)));
        let symbolic = if is_hidden { symbolic } else { symbolic.with_inputs(&[Input::Open]) };
        let function = match definition {
            Some(Definition::Method(function)) => Some(function),
            Some(Definition::Value(value)) => value.is_function().then(|| value.node_id()),
            _ => None,
        };
        if function.is_some_and(|function| may_be_replaced(module, shape.node, function, is_hidden)) {
            return Ok(self.volatile(Kind::Opaque));
        }
        let first = match definition {
            Some(Definition::Method(function)) if assignments.is_empty() => {
                return Ok(self.within(shape.module, None, |this| this.closure(function, None)));
            }
            Some(Definition::Getter(function)) => {
                let getter = self.within(shape.module, None, |this| this.closure(function, None));
                return self.call(&getter, object.clone(), Vec::new(), function);
            }
            Some(Definition::Value(value)) => Some(value),
            // A framework may call the methods of a literal on an object of its own.
            None if is_hidden && assignments.is_empty() && &*object.term == "this" => {
                return Err(Abrupt::Stop(Outcome::TooHard));
            }
            _ => None,
        };
        let values: Vec<_> =
            [first].into_iter().chain(assignments.iter().filter_map(|&target| assigned_at(module, target))).collect();
        let symbolic = symbolic.with_kind(kind_of_stored(&values));
        let Some(first) = first.filter(|_| assignments.is_empty()) else { return Ok(symbolic) };
        let value = self.within(shape.module, None, |this| this.initialise(&symbolic, |this| this.evaluate(first)));
        // Code out of sight, or `Object.assign`, could have changed a plain value.
        Ok(match value.kind {
            Kind::Constant(_) => symbolic.with_kind(Kind::Data),
            Kind::Object(_) | Kind::Collection => value.with_inputs(&symbolic.inputs),
            _ => value,
        })
    }

    /// `object[key]`.
    pub(super) fn get_item(&mut self, object: &Value, key: &Value) -> Value {
        let kind = match object.kind {
            Kind::Collection | Kind::List(_) | Kind::Data | Kind::Object(Some(_)) => Kind::Stored { promised: false },
            _ => Kind::Opaque,
        };
        self.query(kind, "[]", object, std::slice::from_ref(key))
    }

    /// Something read from a collection, which stays the same until the collection changes.
    pub(super) fn query(&mut self, kind: Kind, operation: &str, collection: &Value, arguments: &[Value]) -> Value {
        let inputs = items_of(collection);
        let changes: u32 = inputs.iter().filter_map(|input| self.effects.changes.get(input)).sum();
        let operands: Vec<&Value> = [collection].into_iter().chain(arguments).collect();
        Value::derived(kind, &format!("{operation}{changes}"), &operands).with_inputs(&inputs)
    }

    pub(super) fn set(&mut self, object: &Value, name: &str, value: Value) {
        if !object.is_made() {
            self.forget_property(name);
        }
        if name == "length" {
            self.mutate(object);
        }
        self.effects
            .properties
            .insert((object.term.clone(), name.into()), Slot { value, written_at: Some(self.effects.hops) });
    }

    pub(super) fn forget_property(&mut self, name: &str) {
        self.effects.properties.retain(|(_, property), _| **property != *name);
        self.change(Input::Property(name.into()));
    }

    /// Any part of `object` may have changed.
    pub(super) fn mutate(&mut self, object: &Value) {
        if object.is_made() {
            self.effects.properties.retain(|(owner, _), _| *owner != object.term);
        } else {
            self.mutate_named(object.name());
        }
    }

    pub(super) fn mutate_named(&mut self, name: Rc<str>) {
        let is_between_names = |c: char| !c.is_alphanumeric() && !"_$#".contains(c);
        let is_inside = |owner: &str| name.is_empty() || owner.split(is_between_names).any(|part| *part == *name);
        self.effects.properties.retain(|(owner, _), _| !is_inside(owner));
        self.change(Input::Inside(name));
        self.change(Input::AnyItems);
    }

    pub(super) fn call_on_collection(
        &mut self,
        collection: &Value,
        method: &'a str,
        arguments: Vec<Value>,
        node: NodeId,
    ) -> Flow<'a> {
        if changes_items(method) {
            self.mutate(collection);
            let is_literal = matches!(collection.kind, Kind::List(_));
            let spreads = self
                .module
                .kind(node)
                .as_call_expression()
                .is_none_or(|call| call.arguments.iter().any(|argument| argument.is_spread()));
            if is_literal {
                self.forget_list(collection);
            }
            if ADDING.contains(&method) && !spreads && !is_literal {
                let slot = Slot { value: self.volatile(Kind::Positive), written_at: Some(self.effects.hops) };
                self.effects.properties.insert(
                    (collection.term.clone(), if matches!(method, "add" | "set") { "size" } else { "length" }.into()),
                    slot,
                );
            }
            let kind = match method {
                "splice" => Kind::Collection,
                "shift" | "pop" => self.kind_of_item(collection, node),
                _ => Kind::Data,
            };
            return Ok(self.volatile(kind));
        }
        if VISITING.contains(&method) {
            return self.visit(collection, method, &arguments, node);
        }
        if !is_collection_method(method) {
            return self.call_foreign(method, Some(collection), &arguments);
        }
        let kind = match method {
            // Whatever the file stores in a map may be a promise.
            "get" if !self.module.accesses("set").is_empty() => Kind::Stored { promised: true },
            "get" if items_of(collection).contains(&Input::Open) => Kind::Stored { promised: false },
            "at" => self.kind_of_item(collection, node),
            _ if COPYING.contains(&method) => Kind::Collection,
            _ => Kind::Data,
        };
        Ok(self.query(kind, method, collection, &arguments))
    }

    /// What a call takes from a list may be a promise if it is awaited, or if the file puts the result of a call there.
    fn kind_of_item(&self, list: &Value, call: NodeId) -> Kind {
        let module = self.module;
        let is_result =
            |&item: &&'a Expression<'a>| maker_of(Names(module).defined_value(item).unwrap_or(item)).is_some();
        let has_results = module.members().added.get(&*list.name()).is_some_and(|all| all.iter().any(is_result));
        let is_awaited = module.kind(module.parent(call)).as_await_expression().is_some();
        Kind::Stored { promised: has_results || is_awaited }
    }

    /// A literal that has been changed may hold anything, promises included.
    fn forget_list(&mut self, list: &Value) {
        let unknown = self.volatile(Kind::Collection);
        let slots = self
            .frames
            .iter_mut()
            .flat_map(|frame| frame.variables.values_mut())
            .chain(self.effects.variables.values_mut())
            .chain(self.effects.properties.values_mut());
        slots.filter(|slot| slot.value.term == list.term).for_each(|slot| slot.value = unknown.clone());
    }

    /// Calls the callback of `forEach` and its like for one item, which stands for them all.
    pub(super) fn visit(&mut self, collection: &Value, method: &str, arguments: &[Value], node: NodeId) -> Flow<'a> {
        let callback = arguments.first().cloned().unwrap_or_else(Value::undefined);
        let is_mapping = method == "map";
        if !is_mapping && !self.has_items(collection)? {
            return Ok(self.volatile(Kind::Opaque));
        }
        let (item, index) = (self.any_item(collection), self.volatile(Kind::Data));
        // Only some of the calls may come back to the cycle, and a map of nothing makes none.
        let watch = is_mapping.then(|| std::mem::take(&mut self.watch));
        if let Kind::Function(closure) = &callback.kind {
            self.within(closure.function.module, closure.frame, |this| this.forget_writes_in(closure.function.node));
        }
        let result = self.call(&callback, Value::undefined(), vec![item, index], node);
        self.watch = watch.unwrap_or_else(|| std::mem::take(&mut self.watch));
        let result = result?;
        Ok(match method {
            "map" => self.fresh(Kind::List(vec![result])),
            "filter" => self.volatile(Kind::Collection),
            "reduce" | "flatMap" => self.volatile(Kind::Opaque),
            "find" | "findLast" => {
                let kind = self.kind_of_item(collection, node);
                self.volatile(kind)
            }
            _ => self.volatile(Kind::Data),
        })
    }

    /// That a collection is empty is never taken for a lasting fact: nobody means a loop over nothing.
    pub(super) fn has_items(&mut self, collection: &Value) -> Flow<'a, bool> {
        match &collection.kind {
            Kind::List(items) => Ok(!items.is_empty()),
            _ => self.decide_freely(),
        }
    }

    pub(super) fn any_item(&mut self, collection: &Value) -> Value {
        match &collection.kind {
            Kind::List(items) if items.len() == 1 => items[0].clone(),
            Kind::List(items)
                if items
                    .iter()
                    .all(|item| matches!(item.kind, Kind::Constant(Constant::Number(_) | Constant::Text(_)))) =>
            {
                self.volatile(Kind::Data)
            }
            Kind::Collection if collection.inputs.contains(&Input::PlainItems) => self.volatile(Kind::Data),
            _ => self.volatile(Kind::Opaque),
        }
    }
}

/// Whether other code may stand in for a method, without any assignment that names it.
fn may_be_replaced(module: &Module, shape: NodeId, method: NodeId, is_hidden: bool) -> bool {
    let users =
        || module.variable_of(shape).into_iter().flat_map(|it| module.uses(it)).map(|it| (it, module.parent(it)));
    let is_patched = |(usage, user): (NodeId, NodeId)| match module.kind(user) {
        AstKind::CallExpression(call) => {
            call.arguments.len() > 1 && call.arguments[0].as_expression().is_some_and(|it| it.node_id() == usage)
        }
        kind => matches!(kind, AstKind::ComputedMemberExpression(_)) && is_assigned(module, user),
    };
    let is_decorated = match module.kind(module.parent(method)) {
        AstKind::MethodDefinition(it) => !it.decorators.is_empty(),
        kind => kind.as_property_definition().is_some_and(|it| !it.decorators.is_empty()),
    };
    // An empty method is there to be overridden.
    let is_placeholder =
        |it: Function| it.result.is_none() && matches!(it.statements, [] | [Statement::ThrowStatement(_)]);
    let is_extensible = || {
        module.variable_of(shape).is_none_or(|it| module.is_exported(it))
            || users().any(|(_, user)| module.kind(user).as_new_expression().is_none())
    };
    let takes_options = || {
        module.accesses("assign").iter().filter_map(|&it| module.kind(module.parent(it)).as_call_expression()).any(|call| {
            matches!(call.arguments.first(), Some(Argument::ThisExpression(this)) if shape_of_this(module, this.node_id()) == Some(shape))
        })
    };
    is_decorated
        || (!is_hidden && takes_options())
        || (module.kind(shape).as_object_expression().is_some() && users().any(is_patched))
        || (!is_hidden && module.function(method).is_some_and(is_placeholder) && is_extensible())
}

fn items_of(collection: &Value) -> Vec<Input> {
    let is_shared = collection.inputs.contains(&Input::Open) || !matches!(collection.kind, Kind::Collection);
    let sharing = is_shared.then_some([Input::AnyItems, Input::Open]).into_iter().flatten();
    [Input::Inside(collection.name()), Input::Items(collection.name())].into_iter().chain(sharing).collect()
}
