//! Statements other than loops.

use oxc::ast::AstKind;
use oxc::ast::ast::{
    IfStatement, Statement, SwitchStatement, TryStatement, VariableDeclaration, VariableDeclarationKind,
};
use oxc::semantic::NodeId;

use super::facts::equals;
use super::value::Value;
use super::{Abrupt, Flow, Machine, Outcome};

/// After this many forks, a branch that only assigns is merged instead, to keep the paths few.
const FORKS_BEFORE_MERGING: usize = 3;

impl<'a> Machine<'_, '_, 'a> {
    pub(super) fn block(&mut self, statements: &'a [Statement<'a>]) -> Flow<'a, ()> {
        statements.iter().try_for_each(|statement| self.execute(statement))
    }

    pub(super) fn execute(&mut self, statement: &'a Statement<'a>) -> Flow<'a, ()> {
        self.nested(|this| match statement {
            Statement::BlockStatement(block) => this.block(&block.body),
            Statement::ExpressionStatement(statement) => this.evaluate(&statement.expression).map(drop),
            Statement::VariableDeclaration(declaration) => this.declare(declaration),
            Statement::IfStatement(statement) => this.branch(statement),
            Statement::SwitchStatement(statement) => match this.switch(statement) {
                Err(Abrupt::Break(None)) => Ok(()),
                other => other,
            },
            Statement::TryStatement(statement) => this.attempt(statement),
            Statement::LabeledStatement(labeled) => match this.execute(&labeled.body) {
                Err(Abrupt::Break(Some(label))) if labeled.label.name == label => Ok(()),
                other => other,
            },
            Statement::BreakStatement(statement) => {
                Err(Abrupt::Break(statement.label.as_ref().map(|label| label.name.as_str())))
            }
            Statement::ContinueStatement(statement) => {
                Err(Abrupt::Continue(statement.label.as_ref().map(|label| label.name.as_str())))
            }
            Statement::ReturnStatement(statement) => Err(Abrupt::Return(
                statement.argument.as_ref().map_or(Ok(Value::undefined()), |value| this.evaluate(value))?,
            )),
            Statement::ThrowStatement(statement) => Err(Abrupt::Throw(this.evaluate(&statement.argument)?)),
            Statement::WithStatement(_) => Err(Abrupt::Stop(Outcome::TooHard)),
            _ if statement.is_iteration_statement() => this.inner_loop(statement.node_id()),
            _ => Ok(()),
        })
    }

    pub(super) fn declare(&mut self, declaration: &'a VariableDeclaration<'a>) -> Flow<'a, ()> {
        if declaration.kind.is_using() {
            return Err(Abrupt::Stop(Outcome::TooHard));
        }
        for declarator in &declaration.declarations {
            let value = match &declarator.init {
                Some(init) => self.evaluate(init)?,
                None if declaration.kind == VariableDeclarationKind::Var => continue,
                None => Value::undefined(),
            };
            self.bind(&declarator.id, value)?;
        }
        Ok(())
    }

    fn branch(&mut self, statement: &'a IfStatement<'a>) -> Flow<'a, ()> {
        let test = self.evaluate(&statement.test)?;
        if self.route.forks() >= FORKS_BEFORE_MERGING
            && self.only_assigns(statement.node_id())
            && self.known_truth(&test).is_none()
        {
            self.forget_writes_in(statement.node_id());
            return Ok(());
        }
        let taken = if self.decide_test(&test, statement.test.node_id())? {
            Some(&statement.consequent)
        } else {
            statement.alternate.as_ref()
        };
        taken.map_or(Ok(()), |taken| self.execute(taken))
    }

    fn only_assigns(&self, node: NodeId) -> bool {
        self.module.inside(node).all(|inner| match self.module.kind(inner) {
            AstKind::CallExpression(call) => self
                .module
                .as_member(&call.callee)
                .is_some_and(|(object, _)| matches!(self.module.last_name(object), Some("console" | "Math"))),
            kind => !matches!(
                kind,
                AstKind::NewExpression(_)
                    | AstKind::AwaitExpression(_)
                    | AstKind::YieldExpression(_)
                    | AstKind::ReturnStatement(_)
                    | AstKind::ThrowStatement(_)
                    | AstKind::BreakStatement(_)
                    | AstKind::ContinueStatement(_)
                    | AstKind::VariableDeclaration(_)
                    | AstKind::ForOfStatement(_)
            ),
        })
    }

    fn switch(&mut self, statement: &'a SwitchStatement<'a>) -> Flow<'a, ()> {
        let subject = self.evaluate(&statement.discriminant)?;
        let mut start = statement.cases.iter().position(|case| case.test.is_none());
        for (index, case) in statement.cases.iter().enumerate() {
            let Some(test) = &case.test else { continue };
            let test = self.evaluate(test)?;
            if self.decide(&equals(&subject, &test))? {
                start = Some(index);
                break;
            }
        }
        statement.cases.iter().skip(start.unwrap_or(usize::MAX)).try_for_each(|case| self.block(&case.consequent))
    }

    fn attempt(&mut self, statement: &'a TryStatement<'a>) -> Flow<'a, ()> {
        let catches = usize::from(statement.handler.is_some());
        self.catchers += catches;
        let mut result = self.block(&statement.block.body);
        self.catchers -= catches;
        if let (Err(Abrupt::Throw(error)), Some(handler)) = (&result, &statement.handler) {
            let bound = handler.param.as_ref().map_or(Ok(()), |parameter| self.bind(&parameter.pattern, error.clone()));
            result = bound.and_then(|()| self.block(&handler.body.body));
        }
        if let Some(finalizer) =
            statement.finalizer.as_ref().filter(|_| !matches!(result, Err(Abrupt::Suspend(_) | Abrupt::Stop(_))))
        {
            self.block(&finalizer.body)?;
        }
        result
    }
}
