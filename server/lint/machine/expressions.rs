//! Expressions, and the patterns that bind their results.

use oxc::ast::ast::{
    ArrayExpression, ArrayExpressionElement, AssignmentExpression, BinaryExpression, BinaryOperator, BindingPattern,
    ChainElement, Expression, LogicalOperator, MemberExpression, ObjectExpression, ObjectPropertyKind, PropertyKind,
    SimpleAssignmentTarget, UnaryExpression, UnaryOperator,
};
use oxc::semantic::NodeId;
use oxc::span::GetSpan;

use super::facts::{equals, less_than, operation};
use super::value::{Constant, Input, Kind, Value};
use super::{Abrupt, Flow, Machine, Outcome};

/// For a value that a built-in takes all the items of. A generator's body is walked only by a loop or `next`.
pub fn undrained<'a>(value: Value) -> Flow<'a> {
    if matches!(value.kind, Kind::Generator(..)) { Err(Abrupt::Stop(Outcome::TooHard)) } else { Ok(value) }
}

impl<'a> Machine<'_, '_, 'a> {
    pub(super) fn evaluate(&mut self, expression: &'a Expression<'a>) -> Flow<'a> {
        self.nested(|this| this.evaluate_inner(expression.get_inner_expression()))
    }

    fn evaluate_inner(&mut self, expression: &'a Expression<'a>) -> Flow<'a> {
        Ok(match expression {
            Expression::BooleanLiteral(literal) => Value::boolean(literal.value),
            Expression::NullLiteral(_) => Value::constant(Constant::Null),
            Expression::NumericLiteral(literal) => Value::constant(Constant::Number(literal.value)),
            Expression::StringLiteral(literal) => Value::constant(Constant::Text(literal.value.as_str().into())),
            Expression::BigIntLiteral(_) | Expression::RegExpLiteral(_) => {
                Value::fixed(Kind::Data, self.module.text(expression.span()))
            }
            Expression::TemplateLiteral(template) if let Some(text) = template.single_quasi() => {
                Value::constant(Constant::Text(text.as_str().into()))
            }
            Expression::TemplateLiteral(template) => {
                let parts = template.expressions.iter().map(|part| self.evaluate(part)).collect::<Flow<Vec<_>>>()?;
                Value::derived(Kind::Data, &format!("text{}", template.span.start), &parts.iter().collect::<Vec<_>>())
            }
            Expression::Identifier(name) => self.read_name(name)?,
            Expression::ThisExpression(this) => self.this(this.node_id()),
            Expression::FunctionExpression(_) | Expression::ArrowFunctionExpression(_) => {
                self.closure(expression.node_id(), self.frame)
            }
            Expression::ClassExpression(class) => self.fresh(Kind::Class(self.module.place(class.node_id()))),
            Expression::ArrayExpression(array) => self.array(array)?,
            Expression::ObjectExpression(object) => self.object(object)?,
            Expression::CallExpression(call) => self.evaluate_call(call)?,
            Expression::NewExpression(new) => self.construct(new)?,
            Expression::ChainExpression(chain) => {
                let result = match &chain.expression {
                    ChainElement::CallExpression(call) => self.evaluate_call(call),
                    ChainElement::TSNonNullExpression(inner) => self.evaluate(&inner.expression),
                    member => self.member(member.to_member_expression()),
                };
                if let Err(Abrupt::SkipChain) = result { Value::undefined() } else { result? }
            }
            Expression::AwaitExpression(wait) => {
                let value = self.evaluate(&wait.argument)?;
                self.wait_for(&value, wait.node_id())?
            }
            Expression::YieldExpression(expression) => self.give(expression)?,
            Expression::UnaryExpression(unary) => self.unary(unary)?,
            Expression::BinaryExpression(binary) => self.binary(binary)?,
            Expression::LogicalExpression(logical) => {
                let left = self.evaluate(&logical.left)?;
                if self.needs_right(logical.operator, &left)? { self.evaluate(&logical.right)? } else { left }
            }
            Expression::ConditionalExpression(conditional) => {
                let test = self.evaluate(&conditional.test)?;
                let branch = if self.decide_test(&test, conditional.test.node_id())? {
                    &conditional.consequent
                } else {
                    &conditional.alternate
                };
                self.evaluate(branch)?
            }
            Expression::SequenceExpression(sequence) => {
                sequence.expressions.iter().try_fold(Value::undefined(), |_, next| self.evaluate(next))?
            }
            Expression::AssignmentExpression(assignment) => self.assignment(assignment)?,
            Expression::UpdateExpression(update) => {
                let old = self.read_target(&update.argument)?;
                let new = Value::derived(Kind::Data, update.operator.as_str(), &[&old]);
                self.write_target(&update.argument, new.clone())?;
                if update.prefix { new } else { old }
            }
            Expression::JSXElement(_) | Expression::JSXFragment(_) => {
                self.forget_writes_in(expression.node_id());
                self.volatile(Kind::Data)
            }
            Expression::TaggedTemplateExpression(_) | Expression::ImportExpression(_) => {
                self.call_foreign("", None, &[])?
            }
            Expression::Super(_) => self.this(expression.node_id()).with_kind(Kind::Opaque),
            _ => match expression.as_member_expression() {
                Some(member) => self.member(member)?,
                None => self.volatile(Kind::Opaque),
            },
        })
    }

    fn needs_right(&mut self, operator: LogicalOperator, left: &Value) -> Flow<'a, bool> {
        match operator {
            LogicalOperator::And => self.decide(left),
            LogicalOperator::Or => Ok(!self.decide(left)?),
            LogicalOperator::Coalesce => self.is_nullish(left),
        }
    }

    /// Goes past the `?.` at `link`, or leaves its chain. To only read on needs no branch, since an unknown member may
    /// be `undefined` too. That something is missing is no lasting fact: code out of sight may set it at any time.
    pub(super) fn follow_optional(&mut self, value: &Value, link: NodeId) -> Flow<'a, ()> {
        let module = self.module;
        let rest = [link].into_iter().chain(module.ancestors(link)).map(|it| module.kind(it));
        let calls =
            rest.take_while(|it| it.as_chain_expression().is_none()).any(|it| it.as_call_expression().is_some());
        let is_missing = match self.known_truth(&equals(value, &Value::constant(Constant::Null))) {
            Some(is_missing) => is_missing,
            None => calls && !self.is_initialising && self.decide_freely()?,
        };
        if is_missing { Err(Abrupt::SkipChain) } else { Ok(()) }
    }

    fn member(&mut self, member: &'a MemberExpression<'a>) -> Flow<'a> {
        let object = self.evaluate(member.object())?;
        if member.optional() {
            self.follow_optional(&object, member.node_id())?;
        }
        if object.as_constant().is_some_and(Constant::is_nullish) {
            return Err(Abrupt::Stop(Outcome::Ends));
        }
        match (member, self.module.named_member(self.module.kind(member.node_id()))) {
            (MemberExpression::ComputedMemberExpression(computed), _) => {
                let key = self.evaluate(&computed.expression)?;
                Ok(match (&object.kind, key.as_constant()) {
                    (Kind::List(items), Some(Constant::Number(index))) if (*index as usize) < items.len() => {
                        items[*index as usize].clone()
                    }
                    _ => self.get_item(&object, &key),
                })
            }
            (_, named) => self.get(&object, named.map_or("", |(_, name)| name)),
        }
    }

    fn array(&mut self, array: &'a ArrayExpression<'a>) -> Flow<'a> {
        let mut items = Vec::new();
        for element in &array.elements {
            match element {
                ArrayExpressionElement::SpreadElement(spread) => drop(undrained(self.evaluate(&spread.argument)?)?),
                element => {
                    items.push(element.as_expression().map_or(Ok(Value::undefined()), |item| self.evaluate(item))?)
                }
            }
        }
        Ok(self.fresh(if items.len() == array.elements.len() { Kind::List(items) } else { Kind::Collection }))
    }

    fn object(&mut self, literal: &'a ObjectExpression<'a>) -> Flow<'a> {
        let has_spread = literal.properties.iter().any(ObjectPropertyKind::is_spread);
        let object = self.fresh(Kind::Object((!has_spread).then(|| self.module.place(literal.node_id()))));
        for property in &literal.properties {
            match property {
                ObjectPropertyKind::SpreadProperty(spread) => {
                    self.evaluate(&spread.argument)?;
                    self.mutate(&object);
                }
                ObjectPropertyKind::ObjectProperty(property)
                    if property.kind == PropertyKind::Init && !self.is_initialising =>
                {
                    let value = self.evaluate(&property.value)?;
                    self.module
                        .key_name(&property.key)
                        .into_iter()
                        .for_each(|name| self.set(&object, name, value.clone()));
                }
                ObjectPropertyKind::ObjectProperty(_) => {}
            }
        }
        let mut keys = literal.properties.iter().filter_map(|it| self.module.key_name(&it.as_property()?.key));
        Ok(if keys.any(|key| key == "__proto__") { self.volatile(Kind::Opaque) } else { object })
    }

    fn unary(&mut self, unary: &'a UnaryExpression<'a>) -> Flow<'a> {
        if unary.operator.is_delete() {
            self.forget_writes_in(unary.node_id());
            return Ok(self.volatile(Kind::Data));
        }
        let operand = self.evaluate(&unary.argument)?;
        Ok(match (unary.operator, &operand.kind) {
            (UnaryOperator::LogicalNot, _) => operand.negated(),
            (UnaryOperator::Void, _) => Value::undefined(),
            (UnaryOperator::UnaryNegation, Kind::Constant(Constant::Number(number))) => {
                Value::constant(Constant::Number(-number)).with_inputs(&operand.inputs)
            }
            (UnaryOperator::Typeof, Kind::Function(_)) => Value::constant(Constant::Text("function".into())),
            (UnaryOperator::Typeof, Kind::Global) if super::globals::queue_of(&operand.term).is_some() => {
                Value::constant(Constant::Text("function".into()))
            }
            (operator, _) => Value::derived(Kind::Data, operator.as_str(), &[&operand]),
        })
    }

    fn binary(&mut self, binary: &'a BinaryExpression<'a>) -> Flow<'a> {
        let (left, right) = (self.evaluate(&binary.left)?, self.evaluate(&binary.right)?);
        // An object, such as a date, counts by what is inside it.
        let has_changed = |it: &Value| self.effects.changes.contains_key(&Input::Inside(it.name()));
        if (binary.operator.is_compare() || binary.operator.is_arithmetic())
            && (has_changed(&left) || has_changed(&right))
        {
            return Ok(self.volatile(Kind::Data));
        }
        Ok(match (binary.operator, &left.kind) {
            (BinaryOperator::StrictEquality | BinaryOperator::Equality, _) => equals(&left, &right),
            (BinaryOperator::StrictInequality | BinaryOperator::Inequality, _) => equals(&left, &right).negated(),
            (BinaryOperator::LessThan, _) => less_than(&left, &right),
            (BinaryOperator::GreaterThan, _) => less_than(&right, &left),
            (BinaryOperator::GreaterEqualThan, _) => less_than(&left, &right).negated(),
            (BinaryOperator::LessEqualThan, _) => less_than(&right, &left).negated(),
            (BinaryOperator::Instanceof, Kind::Error(name)) if *name == right.name() || &*right.term == "Error" => {
                Value::boolean(true)
            }
            (BinaryOperator::In, _) => {
                let name = if let Some(Constant::Text(name)) = left.as_constant() {
                    vec![Input::Property(name.clone())]
                } else {
                    Vec::new()
                };
                self.query(Kind::Data, "in", &right, &[left]).with_inputs(&name)
            }
            (operator, _) => operation(operator.as_str(), &left, &right),
        })
    }

    fn assignment(&mut self, assignment: &'a AssignmentExpression<'a>) -> Flow<'a> {
        let Some(target) = assignment.left.as_simple_assignment_target() else {
            let value = self.evaluate(&assignment.right)?;
            self.forget_writes_in(assignment.node_id());
            return Ok(value);
        };
        let old = if assignment.operator.is_assign() { None } else { Some(self.read_target(target)?) };
        if let Some((operator, old)) = assignment.operator.to_logical_operator().zip(old.as_ref())
            && !self.needs_right(operator, old)?
        {
            return Ok(old.clone());
        }
        let mut value = self.evaluate(&assignment.right)?;
        if let Some((operator, old)) = assignment.operator.to_binary_operator().zip(old) {
            value = Value::derived(Kind::Data, operator.as_str(), &[&old, &value]);
        }
        self.write_target(target, value.clone())?;
        Ok(value)
    }

    fn read_target(&mut self, target: &'a SimpleAssignmentTarget<'a>) -> Flow<'a> {
        match (target, target.as_member_expression(), target.get_expression()) {
            (SimpleAssignmentTarget::AssignmentTargetIdentifier(name), ..) => self.read_name(name),
            (_, Some(member), _) => self.member(member),
            (.., inner) => self.evaluate(inner.ok_or(Abrupt::Stop(Outcome::TooHard))?),
        }
    }

    fn write_target(&mut self, target: &'a SimpleAssignmentTarget<'a>, value: Value) -> Flow<'a, ()> {
        if let SimpleAssignmentTarget::AssignmentTargetIdentifier(name) = target {
            // Following a chain of links throws at its end.
            let follows_link =
                value.term.strip_prefix(&*self.read_name(name)?.term).is_some_and(|rest| rest.starts_with('.'));
            if follows_link && self.is_nullish(&value)? {
                return Err(Abrupt::Stop(Outcome::Ends));
            }
            self.write_name(name, value);
            return Ok(());
        }
        let member = target.as_member_expression().ok_or(Abrupt::Stop(Outcome::TooHard))?;
        let object = self.evaluate(member.object())?;
        match self.module.named_member(self.module.kind(member.node_id())) {
            _ if matches!(object.kind, Kind::Proxy) => return Err(Abrupt::Stop(Outcome::TooHard)),
            Some((_, name)) if self.module.members().is_computed(name) => return Err(Abrupt::Stop(Outcome::TooHard)),
            Some((_, name)) => {
                self.note_page_write(&object, name, &value, member.node_id());
                self.set(&object, name, value);
            }
            None => {
                self.forget_writes_in(member.node_id());
                self.mutate(&object);
            }
        }
        Ok(())
    }

    /// A value that is merely unknown is taken to have been given.
    pub(super) fn or_default(&mut self, value: Value, default: Option<&'a Expression<'a>>) -> Flow<'a> {
        match default {
            Some(default) if value.as_constant() == Some(&Constant::Undefined) => self.evaluate(default),
            _ => Ok(value),
        }
    }

    pub(super) fn bind(&mut self, pattern: &'a BindingPattern<'a>, value: Value) -> Flow<'a, ()> {
        let rest = match pattern {
            BindingPattern::BindingIdentifier(name) => {
                self.write(name.symbol_id(), value);
                return Ok(());
            }
            BindingPattern::AssignmentPattern(pattern) => {
                let value = self.or_default(value, Some(&pattern.right))?;
                return self.nested(|this| this.bind(&pattern.left, value));
            }
            BindingPattern::ObjectPattern(object) => {
                for property in &object.properties {
                    let part = match self.module.key_name(&property.key) {
                        Some(name) => self.get(&value, name)?,
                        None => self.volatile(Kind::Opaque),
                    };
                    self.nested(|this| this.bind(&property.value, part))?;
                }
                &object.rest
            }
            BindingPattern::ArrayPattern(array) => {
                for element in array.elements.iter().flatten() {
                    let part = self.volatile(Kind::Opaque);
                    self.nested(|this| this.bind(element, part))?;
                }
                &array.rest
            }
        };
        let anything = self.volatile(Kind::Opaque);
        rest.as_ref().map_or(Ok(()), |rest| self.nested(|this| this.bind(&rest.argument, anything)))
    }
}
