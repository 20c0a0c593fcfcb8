//! Prints what a level or sprite file holds, without building the rest of the engine.
//!
//! `cargo run -p playfield-assets --example inspect -- FILE`

use playfield_assets::{Disk, inspect};
use playfield_core::{Error, Result};

fn main() -> Result<()> {
    let path = std::env::args().nth(1).ok_or_else(|| Error::new("usage: inspect FILE"))?;
    println!("{}", inspect(&Disk, &path)?);
    Ok(())
}
