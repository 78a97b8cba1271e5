//! The objects that nearby files make and pass to this one, as in `new Worker(new Inbox())`.

use std::cell::LazyCell;

use oxc::ast::AstKind;
use oxc::ast::ast::{Argument, ClassElement, Expression};
use oxc::semantic::NodeId;

use super::super::members::declared_shape;
use super::super::module::{Export, Module};
use super::super::names::{Names, maker_of};
use super::super::program::Program;
use crate::syntax::makers::Wiring;

pub fn find<'a>(program: &Program<'_, 'a>) -> Vec<Wiring> {
    let mut found: Vec<Wiring> = Vec::new();
    for importer in program.importers() {
        let calls = importer.calls().map(|call| (&call.callee, &call.arguments));
        let creations = importer.index().creations.iter().map(|new| (&new.callee, &new.arguments));
        for wiring in
            calls.chain(creations).flat_map(|(callee, arguments)| in_call(program, importer, callee, arguments))
        {
            let place = |it: &Wiring| (it.function, it.index, it.key.clone());
            if found.iter().all(|known| place(known) != place(&wiring)) {
                found.push(wiring);
            }
        }
    }
    found
}

fn in_call<'a>(
    program: &Program<'_, 'a>,
    importer: &Module<'a>,
    callee: &'a Expression<'a>,
    arguments: &'a [Argument<'a>],
) -> Vec<Wiring> {
    let mut given = Vec::new();
    for (index, argument) in arguments.iter().map_while(Argument::as_expression).enumerate() {
        let Expression::ObjectExpression(options) = argument else {
            given.push((index, None, argument));
            continue;
        };
        let properties = options.properties.iter().filter_map(|it| it.as_property());
        given.extend(properties.filter_map(|it| Some((index, Some(importer.key_name(&it.key)?), &it.value))));
    }
    let function = LazyCell::new(|| function_called(program, importer, callee));
    let wiring = |(index, key, value): (usize, Option<&str>, &'a Expression<'a>)| {
        let defined = Names(importer).defined_value(value).unwrap_or(value);
        let (maker, is_made) = maker_of(defined).map_or((value, false), |maker| (maker, true));
        let (specifier, export) = Names(importer).import_of(maker, 0)?;
        let function = (*function)?;
        let home = program.read(&importer.source.path, specifier)?;
        Some(Wiring {
            function: program.entry().span(function).into(),
            index,
            key: key.map(str::to_owned),
            file: home.path.to_str().filter(|_| home.path != program.entry().source.path)?.to_owned(),
            export: export.unwrap_or("default").to_owned(),
            is_made,
            maker: importer.last_name(maker)?.to_owned(),
            caller: importer.source.path.file_name()?.to_string_lossy().into_owned(),
        })
    };
    given.into_iter().filter_map(wiring).collect()
}

/// The function or the constructor of the checked file that an importer's callee stands for.
fn function_called<'a>(program: &Program<'_, 'a>, importer: &Module<'a>, callee: &'a Expression<'a>) -> Option<NodeId> {
    let (entry, (specifier, name)) = (program.entry(), Names(importer).import_of(callee, 0)?);
    program.read(&importer.source.path, specifier).filter(|source| source.path == entry.source.path)?;
    let declared = match entry.export(name.unwrap_or("default"))? {
        Export::Function(function) => function,
        Export::Variable(symbol) => Names(entry).function_named(symbol, 0).unwrap_or(entry.declaration(symbol)),
        Export::Value(value) => declared_shape(entry, value).unwrap_or(value.node_id()),
        Export::From(..) | Export::Namespace(_) => return None,
    };
    let AstKind::Class(class) = entry.kind(declared) else { return Some(declared) };
    class.body.body.iter().find_map(|member| match member {
        ClassElement::MethodDefinition(it) if it.kind.is_constructor() => Some(it.value.node_id()),
        _ => None,
    })
}
