//! What nearby files make and pass to this one, as in `new Worker(new Inbox())`.

use oxc::ast::AstKind;
use oxc::ast::ast::{Argument, ClassElement, Expression, MethodDefinition};
use oxc::semantic::NodeId;

use super::super::exports::Export;
use super::super::members::declared_shape;
use super::super::module::{Module, ModuleId};
use super::super::names::{Names, maker_of};
use super::super::program::Program;
use crate::syntax::makers::Wiring;

#[derive(Default)]
pub struct Passed {
    /// Objects that the search can make for itself, since their makers are exported. Each with the file that passes it.
    pub wirings: Vec<(Wiring, ModuleId)>,
    /// Code that only running its file can supply.
    pub inline: Vec<Inline>,
}

/// What an importer defines, and passes for a parameter of the checked file.
pub struct Inline {
    pub importer: ModuleId,
    /// The function or the object literal, or else the class or the factory that makes the object.
    pub code: NodeId,
    /// For a function: the one that it is passed to, and its place among the arguments.
    pub parameter: Option<(NodeId, usize)>,
}

pub fn find<'a>(program: &Program<'_, 'a>) -> Passed {
    let mut passed = Passed::default();
    for importer in program.importers() {
        let calls = importer.calls().map(|call| (&call.callee, &call.arguments));
        let creations = importer.index.creations.iter().map(|new| (&new.callee, &new.arguments));
        for (callee, arguments) in calls.chain(creations).filter(|call| !call.1.is_empty()) {
            let Some(function) = function_called(program, importer, callee) else { continue };
            for wiring in wirings_of(program, importer, function, arguments) {
                let place = |it: &Wiring| (it.function, it.index, it.key.clone());
                if passed.wirings.iter().all(|known| place(&known.0) != place(&wiring)) {
                    passed.wirings.push((wiring, importer.id));
                }
            }
            for (index, argument) in arguments.iter().map_while(Argument::as_expression).enumerate() {
                let own = function_in(importer, argument);
                let inline = |code| Inline { importer: importer.id, code, parameter: own.map(|_| (function, index)) };
                passed.inline.extend(own.or_else(|| own_object(importer, argument)).map(inline));
            }
        }
    }
    passed
}

/// The importer's function that a value is, or that it is a wrapper of, as `cached(load)` is.
fn function_in<'a>(importer: &Module<'a>, value: &'a Expression<'a>) -> Option<NodeId> {
    Names(importer).function_of(value, 0).or_else(|| {
        let Expression::CallExpression(wrap) = value.get_inner_expression() else { return None };
        wrap.arguments.iter().find_map(|it| function_in(importer, it.as_expression()?))
    })
}

fn own_object<'a>(importer: &Module<'a>, value: &'a Expression<'a>) -> Option<NodeId> {
    let is_maker =
        |&shape: &NodeId| importer.kind(shape).is_function_like() || importer.kind(shape).as_class().is_some();
    match Names(importer).defined_value(value).unwrap_or(value).get_inner_expression() {
        Expression::ObjectExpression(object) => Some(object.node_id()),
        other => declared_shape(importer, maker_of(other)?).filter(is_maker),
    }
}

fn wirings_of<'a>(
    program: &Program<'_, 'a>,
    importer: &Module<'a>,
    function: NodeId,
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
    let wiring = |(index, key, value): (usize, Option<&str>, &'a Expression<'a>)| {
        let defined = Names(importer).defined_value(value).unwrap_or(value);
        let (maker, is_made) = maker_of(defined).map_or((value, false), |maker| (maker, true));
        let (specifier, export) = Names(importer).import_of(maker, 0)?;
        let home = program.read(importer, specifier)?;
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

/// The function, the constructor or the static method of the checked file that an importer's callee stands for.
fn function_called<'a>(program: &Program<'_, 'a>, importer: &Module<'a>, callee: &'a Expression<'a>) -> Option<NodeId> {
    let (entry, (specifier, name)) = (program.entry(), Names(importer).import_of(callee, 0)?);
    let export = entry.export(name.unwrap_or("default"))?;
    program.read(importer, specifier).filter(|source| source.path == entry.source.path)?;
    let declared = match export {
        Export::Function(function) => function,
        Export::Variable(symbol) => Names(entry).function_named(symbol, 0).unwrap_or(entry.declaration(symbol)),
        Export::Value(value) => declared_shape(entry, value).unwrap_or(value.node_id()),
        Export::From(..) | Export::Namespace(_) => return None,
    };
    let AstKind::Class(class) = entry.kind(declared) else { return Some(declared) };
    let method = importer.as_member(callee).map(|it| it.1).filter(|&it| Some(it) != name);
    let is_it = |it: &MethodDefinition<'a>| match method {
        Some(_) => it.r#static && entry.key_name(&it.key) == method,
        None => it.kind.is_constructor(),
    };
    class.body.body.iter().find_map(|member| match member {
        ClassElement::MethodDefinition(it) if is_it(it) => Some(it.value.node_id()),
        _ => None,
    })
}
