//! Random programs that are dense in the syntax which the rewriter touches, with odd spacing and few semicolons.

use fastrand::Rng;

const SETUP: &str = "let a = 1, b = 'x', c = null, list = [1, 2];
const show = (value) => typeof value === 'function' || typeof value === 'object' ? typeof value : String(value);
const o = { n: 1, inner: { n: 2 }, get loud() { console.log('get'); return 3; }, set loud(v) { console.log('set'); },
  self() { return this; }, then(f) { return f; } };
const id = (value) => value, count = (...all) => all.length;
class Base { m() { return 1; } }
";

/// `E` stands for an expression, `S` for a statement and `T` for a target of assignment.
const EXPRESSIONS: &[&str] = &[
    "(E)+(E)",
    "(E) - /* c */ (E)",
    "(E)<(E)",
    "(E)===(E)",
    "(E)!=(E)",
    "(E)&&(E)",
    "(E)\n|| (E)",
    "(E)??(E)",
    "(E)?E:E",
    "a&&b&&c",
    "c?a:b?1:2",
    "!(E)",
    "-(E)",
    "typeof(E)",
    "typeof Base.nowhere",
    "void(E)",
    "(E,E)",
    "`${E}!${E}`",
    "id`${E}`.length",
    "id(E)",
    "id(E,)",
    "count()",
    "count(...list)",
    "count(E,...list,E)",
    "c?.m(E).n",
    "o?.self().n",
    "o.self?.()===o",
    "o.then(E)",
    "o?.then(E)",
    "[...list,E].length",
    "({...o.inner,k:E}).k",
    "new Base().m()",
    "(new Base).m()",
    "(()=>(E))()",
    "(x=>x+1)(E)",
    "(function(){'use strict'\nreturn E})()",
    "(function(x=E){return x})()",
    "(T=E)",
    "(T+=E)",
    "(T||=E)",
    "(T??=E)",
    "(T++)",
    "'n'in o",
    "o instanceof Base",
    "new(class extends Base{f=E\nm(){return super.m()+this.f}})().m()",
    "(()=>{}).name",
    "[E].some(x=>x)",
    "[1,2].includes(E)",
    "String(E)",
    "list.map(x=>x*2).join()",
    "id?.(E)",
    "c?.()",
    "(c?.m)?.(E)",
    "list?.length>(E)",
    "(b??'').length",
    "o?.self(console.log('arg')).n",
    "c?.[console.log('key')]",
    "o.self?.(console.log('arg')).n",
    "(o?.self(console.log('arg'))).n",
    "(({k=console.log('default')})=>k)({k:E})",
    "((x=console.log('default'))=>x)(E)",
    "[1].map(()=>o.inner.n=E).length",
    "({up(){return this.n=E}}).up()",
];
const LEAVES: &[&str] = &["a", "b", "c", "0", "2", "''", "true", "undefined", "o.n", "o.loud", "list.length"];
const TARGETS: &[&str] = &["a", "b", "o.n", "o.loud", "o.inner.n", "o.self().n", "list[0]", "o['n']"];
const STATEMENTS: &[&str] = &[
    "console.log(show(E))\n",
    "console.log(show(E));",
    "T=E;",
    "T*=E\n;",
    "a++\n",
    "--o.n;",
    "{const f=()=>{}\n[1].forEach(f)}",
    "if(E)S",
    "if(E){S}else S",
    "for(let i=0;i<2;i++)S",
    "for(const x of list)S",
    "for(const k in o.inner){S}",
    "do S while(false);",
    "{let n=2;while(n-->0){S}}",
    "switch(E){case 1:S case a:S break;default:S}",
    "switch(E){case a:S break;case 2:S}",
    "{const [first,...others]=[E,E,E];console.log(show(first)+others.length)}",
    "{let [,...others]=list\nconsole.log(show(others.length))}",
    "{const {k=E,...others}={j:E,...o.inner};console.log(show(k)+Object.keys(others).length)}",
    "console.log(show((({k,...others})=>others.j)({j:E})));",
    "try{S throw E}catch(e){console.log(show(e))}finally{S}",
    "x:for(const p of[1,2]){for(;;){S continue x}}",
    "(async()=>{S await(E)\nS})().catch(id);",
    "Promise.resolve(E).then(()=>{S}).catch(id);",
    "for(const g of(function*(){yield E;S})()){S}",
    "{const{k=console.log('default')}={k:E}\nS}",
    "{let[k=console.log('default'),m]=[E];S}",
    "try{atob(E);S}catch{S}",
    "list.length=2\n",
    "(function(){list.push(E);list.pop();S})();",
];

fn expand(template: &str, depth: u32, random: &mut Rng) -> String {
    let mut text = String::new();
    let mut characters = template.chars().peekable();
    while let Some(character) = characters.next() {
        let is_word = characters.peek().is_some_and(char::is_ascii_lowercase);
        let options = match character {
            'E' if !is_word && depth == 0 => LEAVES,
            'E' if !is_word => EXPRESSIONS,
            'S' if !is_word && depth == 0 => &STATEMENTS[..2],
            'S' if !is_word => STATEMENTS,
            'T' => TARGETS,
            other => {
                text.push(other);
                continue;
            }
        };
        let label = format!("x{}", random.u32(..));
        let chosen = options[random.usize(..options.len())]
            .replace("x:for", &format!("{label}:for"))
            .replace("continue x", &format!("continue {label}"));
        text += &expand(&chosen, depth.saturating_sub(1), random);
    }
    text
}

pub fn generate(seed: u64) -> String {
    let mut random = Rng::with_seed(seed);
    let body: String = (0..8).map(|_| expand("try{S}catch(e){console.log('threw')}\n", 4, &mut random)).collect();
    format!("{SETUP}{body}console.log(show(a) + show(b) + show(o.n));\n")
}
