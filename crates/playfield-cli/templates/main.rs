mod game;
#[cfg(test)]
mod tests;

use playfield::prelude::*;

fn app() -> App<game::World> {
    App::new(game::World::new).title(%%RUST_TITLE%%).assets(assets!())
}

fn main() -> playfield::Result<()> {
    app().run()
}
