use proc_macro2::{TokenStream, TokenTree};
use quote::{format_ident, quote};
use syn::{Data, DeriveInput, Fields, parse_quote};

pub fn state(item: &DeriveInput) -> TokenStream {
    let clone = clone_in_place(item);
    let derived = clone.is_none().then(|| quote!(#[derive(Clone)]));
    quote! {
        #derived
        #[derive(::playfield::serde::Serialize, ::playfield::serde::Deserialize)]
        #[serde(crate = "::playfield::serde")]
        #item
        #clone
    }
}

/// A `Clone` whose `clone_from` keeps the buffers of each field, which a derived one does not.
fn clone_in_place(item: &DeriveInput) -> Option<TokenStream> {
    let is_copy = |token: TokenTree| matches!(token, TokenTree::Ident(name) if name == "Copy");
    let derives = item.attrs.iter().filter(|attribute| attribute.path().is_ident("derive"));
    if derives
        .filter_map(|it| it.meta.require_list().ok())
        .any(|it| it.tokens.clone().into_iter().any(is_copy))
    {
        return None;
    }
    let shapes: Vec<(TokenStream, &Fields)> = match &item.data {
        Data::Struct(data) => vec![(quote!(Self), &data.fields)],
        Data::Enum(data) => data
            .variants
            .iter()
            .map(|syn::Variant { ident, fields, .. }| (quote!(Self::#ident), fields))
            .collect(),
        Data::Union(_) => return None,
    };
    let conditional = |field: &syn::Field| field.attrs.iter().any(|it| it.path().is_ident("cfg"));
    if shapes.iter().all(|(_, fields)| fields.is_empty())
        || shapes.iter().flat_map(|it| it.1).any(conditional)
    {
        return None;
    }

    let (clones, copies): (Vec<_>, Vec<_>) = (shapes.iter())
        .map(|(path, fields)| {
            let members: Vec<_> = fields.members().collect();
            let names = |prefix| (0..members.len()).map(|i| format_ident!("{prefix}{i}")).collect::<Vec<_>>();
            let (to, from) = (names("to"), names("from"));
            let source = quote!(#path { #(#members: #from),* });
            (
                quote!(#source => #path { #(#members: Clone::clone(#from)),* }),
                quote!((#path { #(#members: #to),* }, #source) => { #(Clone::clone_from(#to, #from);)* }),
            )
        })
        .unzip();
    let mut generics = item.generics.clone();
    generics.type_params_mut().for_each(|parameter| parameter.bounds.push(parse_quote!(Clone)));
    let ((parameters, arguments, bounds), name) = (generics.split_for_impl(), &item.ident);
    Some(quote! {
        #[automatically_derived]
        impl #parameters Clone for #name #arguments #bounds {
            #[inline]
            fn clone(&self) -> Self {
                match self { #(#clones),* }
            }

            #[inline]
            #[allow(unreachable_patterns)]
            fn clone_from(&mut self, source: &Self) {
                match (self, source) {
                    #(#copies)*
                    (this, source) => *this = source.clone(),
                }
            }
        }
    })
}
