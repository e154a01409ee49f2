//! Hides the names of local variables and fields, so that none is taken for an item of that name.

use syn::visit_mut::{self, VisitMut};
use syn::{Ident, Item};

/// The item with every local variable and field renamed. It is only fit to be searched for names.
/// Inside a macro call nothing is renamed, which errs towards keeping too much.
pub fn hidden(mut item: Item) -> Item {
    Locals { in_scope: Vec::new() }.visit_item_mut(&mut item);
    item
}

struct Locals {
    in_scope: Vec<Ident>,
}

impl Locals {
    fn scope(&mut self, visit: impl FnOnce(&mut Locals)) {
        let outer = self.in_scope.len();
        visit(self);
        self.in_scope.truncate(outer);
    }
}

fn hide(name: &mut Ident) {
    *name = Ident::new("__local", name.span());
}

impl VisitMut for Locals {
    fn visit_pat_ident_mut(&mut self, pattern: &mut syn::PatIdent) {
        // A name in capitals is a constant or a variant that the pattern matches.
        if !pattern.ident.to_string().starts_with(char::is_uppercase) {
            self.in_scope.push(pattern.ident.clone());
            hide(&mut pattern.ident);
        }
        visit_mut::visit_pat_ident_mut(self, pattern);
    }

    fn visit_expr_path_mut(&mut self, expression: &mut syn::ExprPath) {
        if expression.path.get_ident().is_some_and(|name| self.in_scope.contains(name)) {
            hide(&mut expression.path.segments[0].ident);
        }
    }

    fn visit_field_mut(&mut self, field: &mut syn::Field) {
        field.ident.iter_mut().for_each(hide);
    }

    fn visit_member_mut(&mut self, member: &mut syn::Member) {
        if let syn::Member::Named(name) = member {
            hide(name);
        }
    }

    // A name is not in scope in the value that it is bound to.

    fn visit_local_mut(&mut self, binding: &mut syn::Local) {
        binding.init.iter_mut().for_each(|value| self.visit_local_init_mut(value));
        self.visit_pat_mut(&mut binding.pat);
    }

    fn visit_expr_let_mut(&mut self, binding: &mut syn::ExprLet) {
        self.visit_expr_mut(&mut binding.expr);
        self.visit_pat_mut(&mut binding.pat);
    }

    fn visit_expr_for_loop_mut(&mut self, each: &mut syn::ExprForLoop) {
        self.visit_expr_mut(&mut each.expr);
        self.scope(|locals| {
            locals.visit_pat_mut(&mut each.pat);
            locals.visit_block_mut(&mut each.body);
        });
    }

    fn visit_expr_if_mut(&mut self, choice: &mut syn::ExprIf) {
        self.scope(|locals| {
            locals.visit_expr_mut(&mut choice.cond);
            locals.visit_block_mut(&mut choice.then_branch);
        });
        choice.else_branch.iter_mut().for_each(|(_, otherwise)| self.visit_expr_mut(otherwise));
    }

    fn visit_expr_while_mut(&mut self, repeat: &mut syn::ExprWhile) {
        self.scope(|locals| visit_mut::visit_expr_while_mut(locals, repeat));
    }

    fn visit_expr_closure_mut(&mut self, closure: &mut syn::ExprClosure) {
        self.scope(|locals| visit_mut::visit_expr_closure_mut(locals, closure));
    }

    fn visit_arm_mut(&mut self, arm: &mut syn::Arm) {
        self.scope(|locals| visit_mut::visit_arm_mut(locals, arm));
    }

    fn visit_block_mut(&mut self, block: &mut syn::Block) {
        self.scope(|locals| visit_mut::visit_block_mut(locals, block));
    }

    fn visit_impl_item_fn_mut(&mut self, method: &mut syn::ImplItemFn) {
        self.scope(|locals| visit_mut::visit_impl_item_fn_mut(locals, method));
    }

    fn visit_trait_item_fn_mut(&mut self, method: &mut syn::TraitItemFn) {
        self.scope(|locals| visit_mut::visit_trait_item_fn_mut(locals, method));
    }
}

#[cfg(test)]
#[test]
fn only_names_that_are_in_scope_are_hidden() {
    use quote::ToTokens;
    let item = syn::parse_quote! {
        fn outer(first: Type) {
            let second = second(first, |third| third, third);
            if let Some(fourth) = second { fourth } else { fourth }
        }
    };
    let text = hidden(item).to_token_stream().to_string();
    let times =
        ["first", "second", "third", "fourth", "Type"].map(|name| text.matches(name).count());
    assert_eq!(times, [0, 1, 1, 1, 1]);
}
