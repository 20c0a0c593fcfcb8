//! The game by itself, which is what `playfield bundle` packs.

fn main() -> playfield::Result<()> {
    anansi::app().run()
}
