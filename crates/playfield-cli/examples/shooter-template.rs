//! The game that `playfield new --template shooter` starts from.

#[path = "../templates/shooter/game.rs"]
mod game;

fn main() -> playfield::Result<()> {
    let assets = anansi::assets().and(playfield::assets!("templates/shooter"));
    playfield::App::new(game::World::new).assets(assets).run()
}
