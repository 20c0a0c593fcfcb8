//! The built-in font, a BMFont and a TrueType font, wrapped and aligned.

use playfield::prelude::*;

const TEXT: &str = "Déjà vu? Größe! Привет, мир. Καλημέρα.";

#[state]
struct Page;

impl Game for Page {
    fn tick(&mut self, _: &Input) {}

    fn draw(&self, canvas: &mut Canvas) {
        let style = TextStyle::new(Color::WHITE).wrapped(140);
        canvas.text(ivec2(10, 10), style, TEXT);
        canvas.text(
            ivec2(310, 40),
            style.in_font("bitmap").aligned(Align::Right).colored(Color::hex(0x5fdde0)),
            TEXT,
        );
        let large = style.in_font("outline").aligned(Align::Centre).wrapped(300).shadowed();
        canvas.text(ivec2(160, 100), large.colored(Color::hex(0xffd24f)), TEXT);
    }
}

fn main() -> playfield::Result<()> {
    let app = App::new(|setup| {
        setup.bitmap_font("bitmap", "pixel.fnt")?;
        setup.outline_font("outline", "pixel.ttf", 20)?;
        Ok(Page)
    });
    app.assets(assets!("examples/assets")).run()
}
