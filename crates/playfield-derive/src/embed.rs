use proc_macro2::TokenStream;
use quote::quote;
use std::path::Path;
use std::{env, fs, io};

/// `Some` slice of the path and bytes of each file below `folder` of the calling crate.
pub fn files(folder: &str) -> io::Result<TokenStream> {
    let root = Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join(folder);
    let mut entries = Vec::new();
    walk(&root, "", &mut entries)?;
    Ok(quote!(Some(&[#(#entries),*])))
}

fn walk(folder: &Path, prefix: &str, entries: &mut Vec<TokenStream>) -> io::Result<()> {
    let mut files = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    files.sort_by_key(fs::DirEntry::file_name);
    for file in files.iter().filter(|file| !file.file_name().to_string_lossy().starts_with('.')) {
        let (path, name) = (file.path(), format!("{prefix}{}", file.file_name().to_string_lossy()));
        if path.is_dir() {
            walk(&path, &format!("{name}/"), entries)?;
        } else {
            let path = path.to_string_lossy();
            entries.push(quote!((#name, ::core::include_bytes!(#path) as &[u8])));
        }
    }
    Ok(())
}
