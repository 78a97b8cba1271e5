//! The platform's plumbing that libraries already have: URLs, HTML, and the names that runtimes define.

use html5ever::tendril::TendrilSink;
use html5ever::{QualName, driver, ns};
use rquickjs::{Ctx, Function, Object, Result, Value};
use scraper::{Html, HtmlTreeSink, Node};
use serde_json::json;
use url::{Url, quirks};

use crate::syntax::rewrite::PRINTING_METHODS;

pub fn bind<'js>(object: &Object<'js>) -> Result<()> {
    let ctx = object.ctx();
    object.set("parseUrl", Function::new(ctx.clone(), parse_url)?)?;
    object.set("changeUrl", Function::new(ctx.clone(), change_url)?)?;
    object.set("parseHtml", Function::new(ctx.clone(), parse_html)?)?;
    object.set("isGlobalOf", Function::new(ctx.clone(), is_global_of)?)?;
    object.set("nodeBuiltins", Function::new(ctx.clone(), || nodejs_built_in_modules::BUILTINS.to_vec())?)?;
    object.set(
        "urlOfFile",
        Function::new(ctx.clone(), |path: String| Url::from_file_path(path).ok().map(String::from))?,
    )?;
    object.set("fileOfUrl", Function::new(ctx.clone(), file_of_url)?)?;
    object.set("isWindows", cfg!(windows))?;
    object.set("printingMethods", PRINTING_METHODS.to_vec())
}

fn parse_url(ctx: Ctx<'_>, input: String, base: Option<String>) -> Result<Option<Object<'_>>> {
    let url = match base {
        Some(base) => Url::parse(&base).and_then(|base| base.join(&input)),
        None => Url::parse(&input),
    };
    url.ok().map(|url| parts(ctx, &url)).transpose()
}

fn file_of_url(url: String) -> Option<String> {
    Url::parse(&url).ok()?.to_file_path().ok()?.into_os_string().into_string().ok()
}

fn change_url(ctx: Ctx<'_>, href: String, part: String, value: String) -> Result<Option<Object<'_>>> {
    let Ok(mut url) = Url::parse(&href) else { return Ok(None) };
    // The standard's setters ignore a value that does not fit.
    match part.as_str() {
        "protocol" => _ = quirks::set_protocol(&mut url, &value),
        "username" => _ = quirks::set_username(&mut url, &value),
        "password" => _ = quirks::set_password(&mut url, &value),
        "host" => _ = quirks::set_host(&mut url, &value),
        "hostname" => _ = quirks::set_hostname(&mut url, &value),
        "port" => _ = quirks::set_port(&mut url, &value),
        "pathname" => quirks::set_pathname(&mut url, &value),
        "search" => quirks::set_search(&mut url, &value),
        "hash" => quirks::set_hash(&mut url, &value),
        _ => return Ok(None),
    }
    parts(ctx, &url).map(Some)
}

fn parts<'js>(ctx: Ctx<'js>, url: &Url) -> Result<Object<'js>> {
    let parts = Object::new(ctx)?;
    for (name, value) in [
        ("href", quirks::href(url)),
        ("origin", &quirks::origin(url)),
        ("protocol", quirks::protocol(url)),
        ("username", quirks::username(url)),
        ("password", quirks::password(url)),
        ("host", quirks::host(url)),
        ("hostname", quirks::hostname(url)),
        ("port", quirks::port(url)),
        ("pathname", quirks::pathname(url)),
        ("search", quirks::search(url)),
        ("hash", quirks::hash(url)),
    ] {
        parts.set(name, value)?;
    }
    Ok(parts)
}

/// A document, or with a `context`, the content of such an element: its nodes in order, each with its depth.
fn parse_html(ctx: Ctx<'_>, text: String, context: Option<String>) -> Result<Value<'_>> {
    let html = match &context {
        Some(tag) => {
            let (sink, name) =
                (HtmlTreeSink::new(Html::new_fragment()), QualName::new(None, ns!(html), tag.as_str().into()));
            driver::parse_fragment(sink, Default::default(), name, Vec::new(), true).one(text)
        }
        None => Html::parse_document(&text),
    };
    let root = if context.is_some() { *html.root_element() } else { html.tree.root() };
    let (mut nodes, mut pending) = (Vec::new(), Vec::from_iter(root.children().rev().map(|node| (0, node))));
    while let Some((depth, node)) = pending.pop() {
        nodes.extend(match node.value() {
            Node::Element(element) => Some(json!([depth, "element", element.name(), Vec::from_iter(element.attrs())])),
            Node::Text(text) => Some(json!([depth, "text", &**text])),
            Node::Comment(text) => Some(json!([depth, "comment", &**text])),
            _ => None,
        });
        pending.extend(node.children().rev().map(|child| (depth + usize::from(node.value().is_element()), child)));
    }
    ctx.json_parse(json!(nodes).to_string())
}

fn is_global_of(environment: String, name: String) -> bool {
    javascript_globals::GLOBALS.get(&environment).is_some_and(|names| names.contains_key(&name))
}
