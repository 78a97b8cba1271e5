//! Reading and writing variables. One declared outside the lap gets its first value from its
//! declaration if it can never change, and is a symbol otherwise.

use oxc::ast::AstKind;
use oxc::ast::ast::{BindingPattern, Expression, IdentifierReference, TSType, TSTypeAnnotation};
use oxc::semantic::{NodeId, SymbolId};
use oxc::span::GetSpan;

use super::super::exports::Export;
use super::super::members::is_assigned;
use super::super::module::{Module, ModuleId};
use super::objects::changes_items;
use super::value::{Closure, Constant, Input, Kind, Value};
use super::{Abrupt, Flow, Machine, Outcome, Slot};
use crate::syntax::environment::is_node_builtin;

impl<'a> Machine<'_, '_, 'a> {
    /// The frame of the function that declares `symbol`, if it was called during the walk.
    fn frame_of(&self, symbol: SymbolId) -> Option<usize> {
        let declaration = self.module.declaration(symbol);
        let owner = self.module.place(self.module.owner(declaration));
        std::iter::successors(self.frame, |&frame| self.frames[frame].parent)
            .find(|&frame| self.frames[frame].function == owner)
    }

    pub(super) fn read_name(&mut self, name: &IdentifierReference<'a>) -> Flow<'a> {
        match (self.module.symbol(name), name.name.as_str()) {
            (Some(symbol), _) => self.read(symbol),
            (None, "undefined") => Ok(Value::undefined()),
            (None, "Infinity") => Ok(Value::constant(Constant::Number(f64::INFINITY))),
            (None, "arguments") => Ok(self.volatile(Kind::Opaque)),
            (None, name) => self.get(&Value::fixed(Kind::Global, ""), name),
        }
    }

    pub(super) fn read(&mut self, symbol: SymbolId) -> Flow<'a> {
        let (frame, key) = (self.frame_of(symbol), (self.module.id, symbol));
        if let Some(slot) =
            frame.and_then(|frame| self.frames[frame].variables.get(&symbol)).or(self.effects.variables.get(&key))
        {
            let may_have_changed = slot.written_at != Some(self.effects.hops) && self.module.is_reassigned(symbol);
            return Ok(if may_have_changed {
                slot.value.with_inputs(&[Input::Variable(key.0, symbol)])
            } else {
                slot.value.clone()
            });
        }
        let declaration = self.module.declaration(symbol);
        match self.module.kind(declaration) {
            AstKind::Function(_) if !self.module.is_reassigned(symbol) => Ok(self.closure(declaration, frame)),
            AstKind::Class(_) => Ok(Value::fixed(Kind::Class(self.module.place(declaration)), self.term_of(symbol))),
            _ if frame.is_some_and(|frame| !self.frames[frame].is_old) => Ok(Value::undefined()),
            _ => Ok(self.initial_value(symbol)),
        }
    }

    pub(super) fn closure(&self, function: NodeId, frame: Option<usize>) -> Value {
        let closure = Closure { function: self.module.place(function), frame, bound: None };
        Value::fixed(Kind::Function(closure), format!("function{}:{}:{frame:?}", self.module.id, function.index()))
    }

    fn term_of(&self, symbol: SymbolId) -> String {
        format!("{}@{}:{}", self.module.semantic.scoping().symbol_name(symbol), self.module.id, symbol.index())
    }

    pub(super) fn write_name(&mut self, name: &IdentifierReference, value: Value) {
        match self.module.symbol(name) {
            Some(symbol) => self.write(symbol, value),
            None => self.set(&Value::fixed(Kind::Global, ""), &name.name, value),
        }
    }

    pub(super) fn write(&mut self, symbol: SymbolId, value: Value) {
        let slot = Slot { value, written_at: Some(self.effects.hops) };
        match self.frame_of(symbol).filter(|&frame| !self.frames[frame].is_old) {
            Some(frame) => _ = self.frames[frame].variables.insert(symbol, slot),
            None => {
                let is_same = *slot.value.term == *self.term_of(symbol);
                self.effects.variables.insert((self.module.id, symbol), slot);
                if !is_same {
                    self.change(Input::Variable(self.module.id, symbol));
                }
            }
        }
    }

    /// Gives up what is known of everything that is assigned inside `node`.
    pub(super) fn forget_writes_in(&mut self, node: NodeId) {
        let module = self.module;
        self.program.burn(u64::from(module.span(node).size()) / 100);
        for inner in module.inside(node) {
            match module.kind(inner) {
                AstKind::IdentifierReference(name)
                    if module.semantic.scoping().get_reference(name.reference_id()).is_write() =>
                {
                    let values = module.symbol(name).map(|symbol| assigned_values(module, symbol)).unwrap_or_default();
                    let anything = self.volatile(if matches!(kind_of_stored(&values), Kind::Data) {
                        Kind::Data
                    } else {
                        Kind::Opaque
                    });
                    self.write_name(name, anything);
                }
                AstKind::ComputedMemberExpression(member) if is_assigned(module, inner) => {
                    self.mutate_named(module.last_name(&member.object).unwrap_or_default().into())
                }
                AstKind::StaticMemberExpression(it) if changes_items(&it.property.name) && module.is_callee(inner) => {
                    module.last_name(&it.object).into_iter().for_each(|name| self.mutate_named(name.into()))
                }
                kind => module
                    .named_member(kind)
                    .filter(|_| is_assigned(module, inner))
                    .into_iter()
                    .for_each(|(_, name)| self.forget_property(name)),
            }
        }
    }

    /// What a variable from outside the lap holds when the lap starts.
    pub(super) fn initial_value(&mut self, symbol: SymbolId) -> Value {
        let (module, term) = (self.module, self.term_of(symbol));
        if let Some(known) = self.initial.get(term.as_str()) {
            return known.clone();
        }
        let declaration = module.declaration(symbol);
        let mut inputs = vec![Input::Variable(module.id, symbol)];
        let (annotation, is_own) = match module.kind(declaration) {
            AstKind::VariableDeclarator(declarator) => {
                (declarator.type_annotation.as_deref(), !module.is_exported(symbol))
            }
            AstKind::FormalParameter(parameter) => (parameter.type_annotation.as_deref(), false),
            _ => (None, false),
        };
        let values = assigned_values(module, symbol);
        let kind = if is_collection_type(module, annotation) { Kind::Collection } else { kind_of_stored(&values) };
        let is_made_here = is_own && !values.is_empty() && matches!(kind, Kind::Collection | Kind::Data);
        let is_plain_parameter =
            matches!(module.kind(declaration), AstKind::FormalParameter(_)) && !module.is_reassigned(symbol);
        inputs.extend((!is_made_here && !is_plain_parameter).then_some(Input::Open));
        let symbolic = Value::new(kind, term, inputs, false);
        self.initial.insert(symbolic.term.clone(), symbolic.clone());
        if module.is_reassigned(symbol) {
            return symbolic;
        }
        let value = self.initialise(&symbolic, |this| this.evaluate_declaration(symbol, declaration));
        self.initial.insert(symbolic.term.clone(), value.clone());
        value
    }

    /// Evaluates an initialiser without its effects, and keeps what must still be true of the result.
    pub(super) fn initialise(&mut self, symbolic: &Value, evaluate: impl FnOnce(&mut Self) -> Flow<'a>) -> Value {
        let (effects, first_frame) = (std::mem::take(&mut self.effects), self.frames.len());
        let saved = (
            std::mem::replace(&mut self.is_initialising, true),
            std::mem::take(&mut self.catchers),
            std::mem::take(&mut self.stack),
            std::mem::take(&mut self.watch),
        );
        let result = self.within(self.module.id, None, |this| this.nested(evaluate));
        (self.is_initialising, self.catchers, self.stack, self.watch) = saved;
        self.effects = effects;
        for frame in &mut self.frames[first_frame..] {
            let module = self.program.module(frame.function.module);
            frame.is_old = true;
            frame.variables.retain(|&symbol, slot| {
                !module.is_reassigned(symbol)
                    && matches!(slot.value.kind, Kind::Function(_) | Kind::Global | Kind::Constant(_))
            });
        }
        let Ok(value) = result else { return symbolic.clone() };
        let inputs = |extra: &[Input]| super::value::merged(&symbolic.inputs, extra);
        let own_inputs: Vec<Input> = symbolic.inputs.iter().filter(|input| **input != Input::Open).cloned().collect();
        // An import is a live view of the other file's variable.
        let is_origin = |input: &&Input| match **input {
            Input::Variable(module, _) => module != self.module.id,
            _ => matches!(input, Input::Open | Input::Host | Input::Page),
        };
        let origin: Vec<Input> = value.inputs.iter().filter(is_origin).cloned().collect();
        match &value.kind {
            Kind::Constant(_) if value.inputs.is_empty() => value,
            Kind::Global if value.is_object() || value.term.starts_with("node:") || value.is_part_of("document") => {
                value
            }
            Kind::Function(_) | Kind::Proxy | Kind::Module(_) | Kind::Class(_) | Kind::Generator(..) => value,
            Kind::Promise(promise) if self.is_settled(*promise) => value,
            Kind::Object(_) | Kind::Collection if !value.is_volatile => value,
            Kind::Object(Some(_)) => Value::new(value.kind.clone(), symbolic.term.clone(), own_inputs, false),
            Kind::Object(None) => Value::new(value.kind.clone(), symbolic.term.clone(), inputs(&origin), false),
            Kind::List(items) if !items.is_empty() && items.iter().all(|item| item.as_constant().is_some()) => {
                symbolic.with_kind(Kind::Collection).with_inputs(&[Input::PlainItems])
            }
            Kind::List(_) | Kind::Collection => symbolic.with_kind(Kind::Collection),
            Kind::Promise(_) | Kind::Opaque => symbolic.with_inputs(&origin),
            // An element keeps its place in the page, which an observer needs to know.
            Kind::Data if value.term.contains(".querySelector(") => {
                Value::new(Kind::Data, format!("{}'0", value.term), symbolic.inputs.clone(), false)
            }
            // It may be another name for what the initialiser read.
            _ => symbolic.with_inputs(&[Input::Inside(value.name())]).with_inputs(&origin),
        }
    }

    fn evaluate_declaration(&mut self, symbol: SymbolId, declaration: NodeId) -> Flow<'a> {
        let module = self.module;
        let source = || {
            module
                .kind(module.parent(declaration))
                .as_import_declaration()
                .map_or("", |import| import.source.value.as_str())
        };
        match module.kind(declaration) {
            AstKind::ImportSpecifier(specifier) => self.import(source(), Some(specifier.imported.name().as_str())),
            AstKind::ImportDefaultSpecifier(_) => self.import(source(), Some("default")),
            AstKind::ImportNamespaceSpecifier(_) => self.import(source(), None),
            AstKind::VariableDeclarator(declarator) if declarator.init.is_some() => {
                self.initialise_pattern(symbol, &declarator.id, declarator.init.as_ref())
            }
            AstKind::FormalParameter(parameter) => {
                self.initialise_pattern(symbol, &parameter.pattern, only_argument(module, declaration))
            }
            _ => Err(Abrupt::Stop(Outcome::TooHard)),
        }
    }

    fn initialise_pattern(
        &mut self,
        symbol: SymbolId,
        pattern: &'a BindingPattern<'a>,
        value: Option<&'a Expression<'a>>,
    ) -> Flow<'a> {
        let value = self.evaluate(value.ok_or(Abrupt::Stop(Outcome::TooHard))?)?;
        self.bind(pattern, value)?;
        self.read(symbol)
    }

    /// An export of a module, or with no name, the module itself.
    pub(super) fn import(&mut self, specifier: &str, name: Option<&'a str>) -> Flow<'a> {
        if is_node_builtin(specifier) {
            let path = specifier.trim_start_matches("node:");
            let module =
                Value::fixed(Kind::Global, if path == "process" { path.to_owned() } else { format!("node:{path}") });
            return name.filter(|name| *name != "default").map_or(Ok(module.clone()), |name| self.get(&module, name));
        }
        match (self.program.import(self.module, specifier), name) {
            (Some(id), Some(name)) => self.export(id, name),
            (Some(id), None) => Ok(Value::fixed(Kind::Module(id), format!("module{id}"))),
            (None, _) => Ok(self.volatile(Kind::Opaque)),
        }
    }

    pub(super) fn export(&mut self, id: ModuleId, name: &'a str) -> Flow<'a> {
        self.within(self.program.exporter(id, name).unwrap_or(id), None, |this| {
            this.nested(|this| match this.module.export(name) {
                Some(Export::Namespace(specifier)) => this.import(specifier, None),
                Some(Export::Variable(symbol)) => this.read(symbol),
                Some(Export::Function(function)) => Ok(this.closure(function, None)),
                Some(Export::From(specifier, name)) => this.import(specifier, Some(name)),
                Some(Export::Value(value)) => {
                    let symbolic =
                        Value::new(Kind::Stored { promised: true }, format!("{name}@{id}"), vec![Input::Open], false);
                    Ok(this.initialise(&symbolic, |this| this.evaluate(value)))
                }
                None => Ok(this.volatile(Kind::Opaque)),
            })
        })
    }
}

/// The argument for a parameter, if its function is private to the file and has one caller.
fn only_argument<'a>(module: &Module<'a>, parameter: NodeId) -> Option<&'a Expression<'a>> {
    let function = module.owner(parameter);
    let index = module.index_of_parameter(parameter)?;
    let name = module.parameter_at(function, index).map(|it| it.name.as_str());
    let call_at = |callee: NodeId| {
        module
            .kind(module.parent(callee))
            .as_call_expression()
            .filter(|call| call.callee.span().contains_inclusive(module.span(callee)))
    };
    let passes_it_on = |usage: NodeId| {
        module.span(function).contains_inclusive(module.span(usage))
            && call_at(usage)
                .and_then(|call| call.arguments.get(index))
                .zip(name)
                .is_some_and(|(argument, name)| argument.as_expression().is_some_and(|it| it.is_specific_id(name)))
    };
    let variable = module.variable_of(function);
    let uses = variable.into_iter().flat_map(|symbol| module.uses(symbol)).filter(|&usage| !passes_it_on(usage));
    let mut callers = uses.chain(call_at(function).map(|_| function));
    let only = callers
        .next()
        .filter(|_| callers.next().is_none() && !variable.is_some_and(|symbol| module.is_exported(symbol)))?;
    call_at(only)
        .filter(|call| !call.arguments.iter().any(|argument| argument.is_spread()))?
        .arguments
        .get(index)?
        .as_expression()
}

fn assigned_values<'a>(module: &Module<'a>, symbol: SymbolId) -> Vec<Option<&'a Expression<'a>>> {
    let first = match module.kind(module.declaration(symbol)) {
        AstKind::VariableDeclarator(declarator) if declarator.id.is_binding_identifier() => {
            let is_item =
                matches!(module.kind(module.parent(module.parent(declarator.node_id()))), AstKind::ForOfStatement(_));
            if is_item { Some(None) } else { declarator.init.as_ref().map(Some) }
        }
        _ => Some(None),
    };
    first.into_iter().chain(module.writes(symbol).filter_map(|write| assigned_at(module, write))).collect()
}

/// What the assignment to `target` stores: nothing of note for `++`, and `None` inside if it is not in sight.
pub fn assigned_at<'a>(module: &Module<'a>, target: NodeId) -> Option<Option<&'a Expression<'a>>> {
    match module.kind(module.parent(target)) {
        AstKind::AssignmentExpression(assignment) if assignment.operator.to_binary_operator().is_none() => {
            Some(Some(&assignment.right))
        }
        AstKind::AssignmentExpression(_) | AstKind::UpdateExpression(_) | AstKind::UnaryExpression(_) => None,
        _ => Some(None),
    }
}

/// Judges a variable or field by all that is ever stored in it.
pub fn kind_of_stored(values: &[Option<&Expression>]) -> Kind {
    let kind = |value: &Option<&Expression>| match value.map(Expression::get_inner_expression) {
        Some(Expression::ArrayExpression(_)) => Kind::Collection,
        Some(Expression::NewExpression(new))
            if new
                .callee
                .get_identifier_reference()
                .is_some_and(|name| super::globals::COLLECTIONS.contains(&name.name.as_str())) =>
        {
            Kind::Collection
        }
        Some(
            Expression::CallExpression(_)
            | Expression::NewExpression(_)
            | Expression::ChainExpression(_)
            | Expression::ImportExpression(_),
        ) => Kind::Stored { promised: true },
        Some(Expression::ConditionalExpression(_) | Expression::LogicalExpression(_)) => {
            Kind::Stored { promised: true }
        }
        Some(value) if value.is_literal() || value.is_undefined() => Kind::Data,
        Some(
            Expression::BinaryExpression(_)
            | Expression::UnaryExpression(_)
            | Expression::TemplateLiteral(_)
            | Expression::AwaitExpression(_)
            | Expression::ObjectExpression(_),
        ) => Kind::Data,
        _ => Kind::Stored { promised: false },
    };
    let kinds: Vec<Kind> = values.iter().map(kind).collect();
    let any = |test: fn(&Kind) -> bool| kinds.iter().any(test);
    match () {
        () if matches!(kinds.first(), Some(Kind::Collection)) && !any(|kind| matches!(kind, Kind::Data)) => {
            Kind::Collection
        }
        () if any(|kind| matches!(kind, Kind::Stored { promised: true })) => Kind::Stored { promised: true },
        () if kinds.is_empty() || any(|kind| matches!(kind, Kind::Stored { .. })) => Kind::Stored { promised: false },
        () => Kind::Data,
    }
}

fn is_collection_type(module: &Module, annotation: Option<&TSTypeAnnotation>) -> bool {
    match annotation.map(|annotation| &annotation.type_annotation) {
        Some(TSType::TSTypeReference(reference)) => {
            super::globals::COLLECTIONS.contains(&module.text(reference.type_name.span()))
        }
        other => matches!(other, Some(TSType::TSArrayType(_))),
    }
}
