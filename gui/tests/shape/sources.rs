//! A crate's modules, without their tests, and what each one names.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Item, UseTree};

/// Names joined by `::`. The root module's is `crate`.
pub type Name = String;

#[derive(Default)]
pub struct Module {
    /// What each name that is brought in by `use` stands for.
    imports: BTreeMap<String, Name>,
    /// Every path, as it is written.
    pub paths: Vec<Name>,
    /// Each call of a macro: its name, and the first token of each argument.
    pub calls: Vec<(String, Vec<String>)>,
}

pub struct Crate(pub BTreeMap<Name, Module>);

impl Crate {
    /// `folder` holds `lib.rs`, and is named from `gui`.
    pub fn read(folder: &str) -> Self {
        let mut sources = Self(BTreeMap::new());
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        sources.add("crate", parse(&fs::read_to_string(folder.join("lib.rs")).unwrap()), &folder);
        sources
    }

    /// One whose modules are all written in line.
    pub fn planted(code: &str) -> Self {
        let mut sources = Self(BTreeMap::new());
        sources.add("crate", parse(code), Path::new(""));
        sources
    }

    fn add(&mut self, name: &str, items: Vec<Item>, folder: &Path) {
        let mut module = Module::default();
        for item in items.into_iter().filter(|item| !is_for_tests(item)) {
            match item {
                Item::Mod(child) => {
                    let path = folder.join(child.ident.to_string());
                    let text = || {
                        fs::read_to_string(path.with_extension("rs"))
                            .or_else(|_| fs::read_to_string(path.join("mod.rs")))
                    };
                    let items = child.content.map_or_else(|| parse(&text().unwrap()), |(_, items)| items);
                    self.add(&format!("{name}::{}", child.ident), items, &path);
                }
                Item::Use(import) => module.import("", &import.tree),
                other => module.scan(other.into_token_stream()),
            }
        }
        self.0.insert(name.to_owned(), module);
    }

    /// The module in which `path` is defined, through any re-export. `None` if it is another crate's.
    pub fn home_of(&self, path: &str, seen_from: &str) -> Option<Name> {
        let mut place = seen_from.to_owned();
        for (index, word) in path.split("::").enumerate() {
            let child = format!("{place}::{word}");
            place = match (word, self.0[&place].imports.get(word)) {
                ("crate", _) => "crate".to_owned(),
                ("self", _) => place,
                ("super", _) => place.rsplit_once("::")?.0.to_owned(),
                _ if self.0.contains_key(&child) => child,
                (_, Some(import)) if import.split("::").next() != Some(word) => {
                    let home = self.home_of(import, &place)?;
                    let is_a_module = home.rsplit("::").next() == import.rsplit("::").next();
                    if !is_a_module {
                        return Some(home);
                    }
                    home
                }
                _ => return (index > 0).then_some(place),
            };
        }
        Some(place)
    }
}

fn parse(code: &str) -> Vec<Item> {
    syn::parse_file(code).unwrap().items
}

fn is_for_tests(item: &Item) -> bool {
    let tokens = item.to_token_stream().into_iter().map(|token| token.to_string());
    tokens
        .take_while(|token| token.starts_with(['#', '[']))
        .any(|token| token.replace(' ', "") == "[cfg(test)]")
}

impl Module {
    fn import(&mut self, start: &str, tree: &UseTree) {
        let mut bind = |name: &syn::Ident, real_name: &syn::Ident| {
            let path = format!("{start}{real_name}").trim_end_matches("::self").to_owned();
            let name =
                if name == "self" { path.rsplit("::").next().unwrap().to_owned() } else { name.to_string() };
            self.imports.insert(name, path.clone());
            self.paths.push(path);
        };
        match tree {
            UseTree::Name(name) => bind(&name.ident, &name.ident),
            UseTree::Rename(name) => bind(&name.rename, &name.ident),
            UseTree::Glob(_) => self.paths.push(format!("{start}*")),
            UseTree::Path(path) => self.import(&format!("{start}{}::", path.ident), &path.tree),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.import(start, tree)),
        }
    }

    /// By tokens, since a syntax tree doesn't look inside macros.
    fn scan(&mut self, code: TokenStream) {
        let tokens: Vec<_> = code.into_iter().collect();
        let mut path = String::new();
        for (place, token) in tokens.iter().enumerate() {
            match (token, &tokens[place + 1..]) {
                (TokenTree::Ident(name), [bang, TokenTree::Group(arguments), ..])
                    if bang.to_string() == "!" =>
                {
                    self.calls.push((name.to_string(), first_tokens(arguments.stream())));
                    path.clear();
                }
                (TokenTree::Ident(name), [one, other, TokenTree::Ident(_), ..])
                    if format!("{one}{other}") == "::" =>
                {
                    path = format!("{path}{name}::");
                }
                (TokenTree::Ident(name), _) if !path.is_empty() => {
                    self.paths.push(std::mem::take(&mut path) + &name.to_string());
                }
                (TokenTree::Group(group), rest) => {
                    // A `use` inside a function may end in braces.
                    let is_an_import = rest.first().is_some_and(|next| next.to_string() == ";");
                    let start = tokens[..place]
                        .iter()
                        .rposition(|token| token.to_string() == "use")
                        .filter(|_| is_an_import);
                    match start.and_then(|start| {
                        syn::parse2(tokens[start + 1..=place].iter().cloned().collect()).ok()
                    }) {
                        Some(tree) => self.import("", &tree),
                        None => self.scan(group.stream()),
                    }
                }
                _ => {}
            }
        }
    }
}

fn first_tokens(arguments: TokenStream) -> Vec<String> {
    let tokens: Vec<_> = arguments.into_iter().map(|token| token.to_string()).collect();
    tokens.split(|token| token == ",").filter_map(|argument| argument.first().cloned()).collect()
}
