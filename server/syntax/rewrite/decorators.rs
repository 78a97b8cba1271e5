//! Lowers standard decorators and `accessor` fields to calls of `prelude/common/decorators.js`.
//!
//! Each decorator stays where it is written, so that all are evaluated in their order: a class's in the default
//! of a parameter, and a member's in the computed name of a method that is put before it.

use oxc::ast::AstKind;
use oxc::ast::ast::{Class, ClassElement, Decorator, Expression, MethodDefinitionKind, PropertyKey};
use oxc::semantic::{NodeId, Semantic};
use oxc::span::{GetSpan, Span};

use super::edits::Edits;

/// `is_assumed` says that no setting chose this kind of decorator.
pub fn lower(semantic: &Semantic, edits: &mut Edits, is_assumed: bool) {
    for node in semantic.nodes().iter() {
        let AstKind::Class(class) = node.kind() else { continue };
        let is_new = |element: &ClassElement| element.has_decorator() || is_accessor(element);
        if !class.declare && (!class.decorators.is_empty() || class.body.body.iter().any(is_new)) {
            lower_class(semantic, edits, node.id(), class, is_assumed);
            lower_members(edits, class);
        }
    }
}

fn is_accessor(element: &ClassElement) -> bool {
    matches!(element, ClassElement::AccessorProperty(_))
}

/// Makes a list of `decorators`, which lacks its brackets.
fn list(edits: &mut Edits, decorators: &[Decorator]) {
    for decorator in decorators {
        edits.replace(Span::sized(decorator.span.start, 1), "");
        edits.wrap(decorator.span, "", ",");
    }
}

fn lower_class(semantic: &Semantic, edits: &mut Edits, node: NodeId, class: &Class, is_assumed: bool) {
    let (helpers, parent) = (edits.helpers, semantic.nodes().parent_kind(node));
    let name = class.id.as_ref().map(|id| id.name.as_str());
    let variable = name.map_or(format!("{helpers}class"), str::to_owned);
    let (declaration, export) = match parent {
        AstKind::ExportDefaultDeclaration(_) if class.is_declaration() => {
            (format!("let {variable}="), format!(";export{{{variable} as default}};"))
        }
        AstKind::ExportDeclaration(_) => (format!("let {variable}="), format!(";export{{{variable}}};")),
        _ if class.is_declaration() => (format!("let {variable}="), ";".to_owned()),
        _ => Default::default(),
    };
    let outer = if export.len() > 1 { parent.span() } else { class.span };
    let first = class.decorators.first().map(|decorator| decorator.span.start);
    let start = first.map_or(outer.start, |first| first.min(outer.start));
    let after_decorators = class.decorators.last().map_or(start, |decorator| decorator.span.end);
    let keyword = || edits.text(Span::new(after_decorators, class.span.end)).find("class").unwrap_or_default() as u32;
    let head_end = class.id.as_ref().map_or_else(|| after_decorators + keyword() + 5, |id| id.span.end);

    let own_name = name.unwrap_or_default();
    let open = format!("{declaration}(({helpers}d={helpers}.decorators({is_assumed},'{own_name}',[");
    edits.wrap(Span::new(start, class.span.end), open, format!(")}})(){export}"));
    edits.replace(Span::new(start, first.unwrap_or(start)), "");
    list(edits, &class.decorators);
    edits.replace(Span::new(after_decorators, head_end), format!("]))=>{{let {variable};return {helpers}d.end(class "));
    let begin = format!(
        "static{{{helpers}d.decorate(this,{helpers}v=>{variable}={helpers}v)}}#{helpers}begun={helpers}d.begin(this);"
    );
    edits.insert(class.body.span.start + 1, begin);
}

fn lower_members(edits: &mut Edits, class: &Class) {
    let (helpers, mut count) = (edits.helpers, 0);
    for element in &class.body.body {
        let (kind, decorators, value) = match element {
            _ if element.is_abstract() => {
                edits.replace(element.span(), "");
                continue;
            }
            ClassElement::MethodDefinition(method) => match method.kind {
                MethodDefinitionKind::Get => ("getter", &method.decorators, None),
                MethodDefinitionKind::Set => ("setter", &method.decorators, None),
                _ => ("method", &method.decorators, None),
            },
            ClassElement::PropertyDefinition(field) => ("field", &field.decorators, field.value.as_ref()),
            ClassElement::AccessorProperty(field) => ("accessor", &field.decorators, field.value.as_ref()),
            _ => continue,
        };
        let Some(key) = element.property_key().filter(|_| kind == "accessor" || !decorators.is_empty()) else {
            continue;
        };
        let (span, is_static) = (element.span(), element.r#static());
        let name = match key {
            PropertyKey::PrivateIdentifier(id) => format!("'#{0}',[o=>o.#{0},(o,v)=>o.#{0}=v,o=>#{0} in o]", id.name),
            PropertyKey::StaticIdentifier(id) => format!("'{}',null", id.name),
            _ if !element.computed() => format!("''+{},null", edits.text(key.span())),
            _ => {
                edits.wrap(key.span(), format!("{helpers}d.name("), ")");
                "null,null".to_owned()
            }
        };
        let after_decorators = decorators.last().map_or(span.start, |decorator| decorator.span.end);
        let open = format!(";static[{helpers}d.add('{kind}',{is_static},{name},[");
        edits.insert(span.start, open);
        edits.insert(after_decorators, "])](){}");
        list(edits, decorators);
        if matches!(kind, "field" | "accessor") {
            lower_field(edits, element, Field { key, value, head: after_decorators, index: count });
        }
        count += 1;
    }
}

struct Field<'a> {
    key: &'a PropertyKey<'a>,
    value: Option<&'a Expression<'a>>,
    /// Where its modifiers begin.
    head: u32,
    /// Its place among the decorated members.
    index: usize,
}

fn lower_field(edits: &mut Edits, element: &ClassElement, Field { key, value, head, index }: Field) {
    let (helpers, end) = (edits.helpers, element.span().end);
    let modifier = if element.r#static() { "static " } else { " " };
    let name = if element.computed() { format!("[{helpers}d.nameOf({index})]") } else { edits.text(key.span()).into() };
    let [before_key, after_key] = if element.computed() { ["[", "]"] } else { ["", ""] };
    let store = format!("#{helpers}value{index}");
    let (open, rest) = match is_accessor(element) {
        true => {
            ("get ", format!("(){{return this.{store}}}{modifier}set {name}(v){{this.{store}=v}}{modifier}{store}"))
        }
        false => ("", String::new()),
    };
    edits.replace(Span::new(head, key.span().start), format!("{modifier}{open}{before_key}"));
    let assignment = format!("{after_key}{rest}={helpers}d.initialize({index},this,");
    let done = format!(");{modifier}#{helpers}added{index}={helpers}d.added({index},this);");
    let value = value.map_or(Span::empty(end), GetSpan::span);
    if value.is_empty() {
        return edits.replace(Span::new(key.span().end, end), assignment + &done);
    }
    edits.replace(Span::new(key.span().end, value.start), assignment);
    edits.replace(Span::new(value.end, end), done);
}
