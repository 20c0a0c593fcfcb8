//! The macros of the playfield engine. Use them through `playfield::prelude`.

mod embed;
mod state;

use proc_macro::TokenStream;
use proc_macro2::TokenStream as Tokens;
use quote::{format_ident, quote};
use syn::spanned::Spanned;
use syn::{Data, DeriveInput, Fields, parse_macro_input, parse_quote};

/// Makes a type part of a game's state: derives `Clone`, `Serialize` and `Deserialize`.
///
/// The game needs no dependency on serde for this. `#[serde(…)]` attributes work below it.
#[proc_macro_attribute]
pub fn state(_: TokenStream, item: TokenStream) -> TokenStream {
    state::state(&parse_macro_input!(item)).into()
}

/// Makes a struct, or each variant of an enum, a stack of behaviours that run in field order.
#[proc_macro_derive(Behaviour)]
pub fn derive_behaviour(item: TokenStream) -> TokenStream {
    stack(parse_macro_input!(item), quote!(::playfield::Behaviour), quote!(__behaviour_stack))
}

/// Makes a struct, or each variant of an enum, a stack of tiles. One with no fields is air.
#[proc_macro_derive(Tile)]
pub fn derive_tile(item: TokenStream) -> TokenStream {
    stack(parse_macro_input!(item), quote!(::playfield::Tile), quote!(__tile_stack))
}

/// The files of a folder of the calling crate, for `playfield::assets!`.
/// With `if bundled` after the folder it gives `None`, unless `playfield bundle` is building.
#[doc(hidden)]
#[proc_macro]
pub fn __embed(input: TokenStream) -> TokenStream {
    let mut input = input.into_iter();
    let folder = input.next().into_iter().collect();
    let folder = parse_macro_input!(folder as syn::LitStr);
    if input.next().is_some() && std::env::var_os("PLAYFIELD_BUNDLE").is_none() {
        return quote!(None).into();
    }
    let failed = |error| syn::Error::new(folder.span(), format!("{}: {error}", folder.value()));
    embed::files(&folder.value()).unwrap_or_else(|error| failed(error).into_compile_error()).into()
}

/// Lists the layers of each stack for `methods`, the macro that says how layers combine.
fn stack(mut item: DeriveInput, layer: Tokens, methods: Tokens) -> TokenStream {
    let arms = match &item.data {
        Data::Struct(data) => vec![arm(quote!(Self), &data.fields)],
        Data::Enum(data) => data
            .variants
            .iter()
            .map(|syn::Variant { ident, fields, .. }| arm(quote!(Self::#ident), fields))
            .collect(),
        Data::Union(_) => return quote!(compile_error!("a stack is a struct or an enum");).into(),
    };
    for parameter in item.generics.type_params_mut() {
        parameter.bounds.push(parse_quote!(#layer));
    }
    let name = &item.ident;
    let (parameters, arguments, bounds) = item.generics.split_for_impl();
    quote! {
        impl #parameters #layer for #name #arguments #bounds {
            ::playfield::#methods! { #(#arms),* }
        }
    }
    .into()
}

fn arm(path: Tokens, fields: &Fields) -> Tokens {
    let members = fields.members();
    // With its field's span, a layer of the wrong type is reported where it was written.
    let layers: Vec<_> = (fields.iter().enumerate())
        .map(|(i, field)| format_ident!("layer{i}", span = field.ty.span()))
        .collect();
    quote!(#path { #(#members: #layers),* } => [#(#layers)*])
}
