//! The game that `playfield new --template platformer` starts from.

#[path = "../templates/platformer/game.rs"]
mod game;

fn main() -> playfield::Result<()> {
    let assets = platformer::assets().and(playfield::assets!("templates/platformer"));
    playfield::App::new(game::World::new).assets(assets).run()
}
