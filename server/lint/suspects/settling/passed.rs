//! Which of an importer's functions a call on a parameter may run.

use std::collections::BTreeSet;

use oxc::ast::ast::Expression;
use oxc::semantic::NodeId;

use super::{Settling, Test};
use crate::lint::module::{Module, ModuleId};
use crate::lint::names::Names;
use crate::lint::suspects::wiring::{self, Inline, Passed};
use crate::syntax::makers::Wiring;

impl<'s, 'p, 'a> Settling<'s, 'p, 'a> {
    fn passed(self) -> &'s Passed {
        self.memory.passed.get_or_init(|| wiring::find(self.program))
    }

    /// Whether `test` holds of a function that an importer may have passed for a callee, or for its object.
    pub(super) fn any_passed_in(self, callee: &'a Expression<'a>, test: Test<'s, 'p, 'a>) -> bool {
        let (module, member) = (self.module, self.module.as_member(callee));
        let is_passed = self.is_passed_in(callee) || member.is_some_and(|it| self.is_passed_in(it.0));
        let Some(name) = module.last_name(callee).filter(|_| is_passed) else { return false };
        let passes_test = |inline: &&Inline| {
            let home = self.program.module(inline.importer);
            let Some((to, index)) = inline.parameter else {
                let is_its = |(shape, _): &(NodeId, _)| home.span(inline.code).contains_inclusive(home.span(*shape));
                return home.members().definitions(name).iter().any(is_its)
                    && self.any_method(home, name, test) == Some(true);
            };
            module.parameter_at(to, index).is_some_and(|it| it.name == name.trim_start_matches('#'))
                && test(self, home, inline.code)
        };
        let wired = self.wired_with(name).filter(|it| self.any_method(it.1, name, test) == Some(true)).map(|it| it.2);
        let importers =
            Vec::from_iter(self.passed().inline.iter().filter(passes_test).map(|it| it.importer).chain(wired));
        self.memory.importers.borrow_mut().extend(&importers);
        !importers.is_empty()
    }

    /// Whether a value is a field of an object that an importer makes and passes in.
    pub(super) fn is_wired_field(self, value: &'a Expression<'a>) -> bool {
        let member = self.module.as_member(value).filter(|it| self.module.id == 0 && self.is_passed_in(it.0));
        member.is_some_and(|(_, name)| self.wired_with(name).next().is_some())
    }

    /// For a cycle that goes through whatever functions it is given.
    pub fn note_all_importers(self) {
        let passing = self.passed().inline.iter().filter(|it| it.parameter.is_some());
        self.memory.importers.borrow_mut().extend(passing.map(|it| it.importer));
    }

    /// The paths of the importers whose code has been found to bear on a cycle.
    pub fn importers(self) -> BTreeSet<String> {
        let path = |&id: &ModuleId| Some(self.program.module(id).source.path.to_str()?.to_owned());
        self.memory.importers.borrow().iter().filter_map(path).collect()
    }

    /// Whether an object is a parameter or a member of one, or a field that holds such.
    pub fn is_passed_in(self, object: &'a Expression<'a>) -> bool {
        let module = self.module;
        let is_parameter = |value: &Expression| {
            let symbol = value.get_identifier_reference().and_then(|name| module.symbol(name));
            symbol.is_some_and(|it| module.is_parameter(it))
        };
        match (module.as_member(object), Names(module).defined_value(object)) {
            (_, Some(value)) => self.through_alias().is_some_and(|inner| inner.is_passed_in(value)),
            // TypeScript makes a field of a constructor's parameter.
            (Some((Expression::ThisExpression(_), name)), _) => module.declares(name.trim_start_matches('#')),
            (member, _) => is_parameter(member.map_or(object, |it| it.0)),
        }
    }

    /// The functions of other files that importers pass for a parameter.
    pub fn wired_to(self, parameter: NodeId) -> impl Iterator<Item = &'s Wiring> {
        let (module, function) = (self.module, self.module.owner(parameter));
        let index = module.index_of_parameter(parameter);
        let is_it = move |it: &&Wiring| {
            (it.function, Some(it.index)) == (module.span(function).into(), index) && it.key.is_none()
        };
        self.passed().wirings.iter().map(|it| &it.0).filter(is_it)
    }

    /// What importers pass in that has a member of this name, each with the files that make it and pass it.
    pub fn wired_with(self, member: &str) -> impl Iterator<Item = (&'s Wiring, &'p Module<'a>, ModuleId)> {
        self.passed().wirings.iter().filter_map(move |(wiring, importer)| {
            let home = self.program.module(self.program.import(self.program.entry(), &wiring.file)?);
            home.members().definitions(member).first().map(|_| (wiring, home, *importer))
        })
    }
}
