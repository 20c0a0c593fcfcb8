//! The game by itself, which is what `playfield bundle` packs.

fn main() -> playfield::Result<()> {
    robot::app().run()
}
