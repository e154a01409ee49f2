//! The source of the two submitted crates, as one tree of modules.

use crate::workspace;
use anyhow::{Context, Result};
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use syn::{Attribute, Item, UseTree};

const CRATES: [&str; 2] = ["queens_core", "queens_problems"];

/// Modules that hold only impls of `std`'s traits, which nothing names and no submission uses.
const UNUSED: [&str; 1] = ["board_text"];

/// The names from the bundle's root down to a module.
pub type ModulePath = Vec<String>;

pub type Tree = BTreeMap<ModulePath, Module>;

#[derive(Default)]
pub struct Module {
    /// Those on its `mod` line, such as a `cfg` for one CPU.
    pub attributes: Vec<Attribute>,
    pub imports: Vec<Import>,
    pub items: Vec<Item>,
}

/// One name that a `use` brings in.
pub struct Import {
    pub public: bool,
    pub path: Vec<String>,
    /// `*` for a glob.
    pub name: String,
}

pub fn load() -> Result<Tree> {
    let mut tree = Tree::from([(Vec::new(), Module::default())]);
    for name in CRATES {
        let folder = workspace::root()?.join("crates").join(name.replace('_', "-")).join("src");
        load_module(&mut tree, vec![name.into()], &folder.join("lib.rs"), Vec::new())?;
    }
    Ok(tree)
}

/// Loads a file, and for a `mod.rs` or `lib.rs` all those beside it.
fn load_module(
    tree: &mut Tree,
    path: ModulePath,
    file: &Path,
    attributes: Vec<Attribute>,
) -> Result<()> {
    let parsed = || -> Result<syn::File> {
        let tokens = syn::parse_file(&fs::read_to_string(file)?)?.into_token_stream();
        Ok(syn::parse2(for_bundle(tokens, &path[0]))?)
    };
    let (mut module, mut declared) = (Module { attributes, ..Module::default() }, BTreeMap::new());
    for item in parsed().with_context(|| format!("cannot parse {}", file.display()))?.items {
        match item {
            Item::Mod(child) => drop(declared.insert(child.ident.to_string(), child.attrs)),
            Item::Use(import) => {
                flatten(
                    &import.tree,
                    Vec::new(),
                    !matches!(import.vis, syn::Visibility::Inherited),
                    &mut module.imports,
                );
            }
            item => module.items.push(item),
        }
    }
    let is_index = |file: &Path| file.ends_with("mod.rs") || file.ends_with("lib.rs");
    if let Some(folder) = file.parent().filter(|_| is_index(file)) {
        for entry in fs::read_dir(folder)? {
            let entry = entry?.path();
            let name = entry.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let child = if entry.is_dir() { entry.join("mod.rs") } else { entry };
            let attributes = declared.remove(&name).unwrap_or_default();
            if child != file
                && !UNUSED.contains(&&*name)
                && child.extension().is_some_and(|e| e == "rs")
                && !attributes.iter().any(is_optional)
            {
                load_module(tree, [&path[..], &[name]].concat(), &child, attributes)?;
            }
        }
    }
    tree.insert(path, module);
    Ok(())
}

/// Whether the attribute keeps its item to tests or to a Cargo feature.
fn is_optional(attribute: &Attribute) -> bool {
    let condition =
        attribute.meta.require_list().map(|list| list.tokens.to_string()).unwrap_or_default();
    attribute.path().is_ident("cfg") && (condition == "test" || condition.starts_with("feature"))
}

fn flatten(tree: &UseTree, mut path: Vec<String>, public: bool, imports: &mut Vec<Import>) {
    let (last, rename) = match tree {
        UseTree::Path(step) => {
            path.push(step.ident.to_string());
            return flatten(&step.tree, path, public, imports);
        }
        UseTree::Group(group) => {
            return group
                .items
                .iter()
                .for_each(|item| flatten(item, path.clone(), public, imports));
        }
        UseTree::Name(leaf) => (leaf.ident.to_string(), None),
        UseTree::Rename(leaf) => (leaf.ident.to_string(), Some(leaf.rename.to_string())),
        UseTree::Glob(_) => ("*".into(), None),
    };
    path.extend((last != "self").then_some(last));
    let name = rename.or(path.last().cloned()).unwrap_or_default();
    imports.push(Import { public, path, name });
}

/// Rewrites a crate's tokens to stand in a module of the bundle: paths start from the bundle's
/// root, and doc comments, lint levels and narrow visibilities go.
fn for_bundle(tokens: TokenStream, own_crate: &str) -> TokenStream {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let is_punct = |at: usize, c: char| matches!(tokens.get(at), Some(TokenTree::Punct(p)) if p.as_char() == c);
    let opens_with = |at: usize, delimiter: Delimiter, words: &[&str]| match tokens.get(at) {
        Some(TokenTree::Group(group)) if group.delimiter() == delimiter => group
            .stream()
            .into_iter()
            .next()
            .is_some_and(|first| words.contains(&&*first.to_string())),
        _ => false,
    };
    let (mut out, mut at) = (TokenStream::new(), 0);
    while let Some(token) = tokens.get(at) {
        at += 1;
        let brackets = at + usize::from(is_punct(at, '!'));
        let starts_path = is_punct(at, ':') && is_punct(at + 1, ':');
        match token {
            TokenTree::Punct(p)
                if p.as_char() == '#'
                    && opens_with(brackets, Delimiter::Bracket, &["doc", "allow"]) =>
            {
                at = brackets + 1;
            }
            TokenTree::Ident(word)
                if word == "pub" && opens_with(at, Delimiter::Parenthesis, &["crate", "super"]) =>
            {
                word.to_tokens(&mut out);
                at += 1;
            }
            TokenTree::Ident(word) if starts_path && word == "crate" => {
                let name = format_ident!("{own_crate}");
                out.extend(quote!(crate::#name));
            }
            TokenTree::Ident(word) if starts_path && CRATES.iter().any(|name| word == name) => {
                out.extend(quote!(crate::#word));
            }
            // `rustc` with no `--edition` finds `std` only from the root.
            TokenTree::Ident(word) if starts_path && word == "std" => out.extend(quote!(::std)),
            TokenTree::Group(group) => {
                Group::new(group.delimiter(), for_bundle(group.stream(), own_crate))
                    .to_tokens(&mut out);
            }
            token => token.to_tokens(&mut out),
        }
    }
    out
}
