//! What the tests share: a few pictures, and ways to look at what was drawn.

use playfield::art::{Art, Image};
use playfield::level::{Content, Flip, Layer, Level, Region, Scenery, TileArt, TileGrid, TileRef};
use playfield::*;
use playfield_render::{Canvas, CpuRenderer};

pub const RED: Color = Color::hex(0xff0000);
pub const GREEN: Color = Color::hex(0x00ff00);
pub const BLUE: Color = Color::hex(0x0000ff);
const LETTERS: [(char, Color); 6] = [
    ('.', Color::BLACK),
    ('R', RED),
    ('G', GREEN),
    ('B', BLUE),
    ('W', Color::WHITE),
    ('_', Color::CLEAR),
];

/// An image from rows of letters.
pub fn image(rows: &str) -> Image {
    let rows: Vec<_> = rows.split_whitespace().map(str::as_bytes).collect();
    Image::from_fn(ivec2(rows[0].len() as i32, rows.len() as i32), |at| {
        let letter = char::from(rows[at.y as usize][at.x as usize]);
        LETTERS.iter().find(|it| it.0 == letter).expect("it is a colour").1.premultiplied()
    })
}

/// The letters of an image, with `?` for any other colour.
pub fn letters(image: &Image) -> String {
    let letter = |pixel| LETTERS.iter().find(|it| it.1.premultiplied() == pixel).map(|it| it.0);
    let row = |row: &[_]| String::from_iter(row.iter().map(|&it| letter(it).unwrap_or('?')));
    Vec::from_iter(image.pixels.chunks(image.size.x as usize).map(row)).join(" ")
}

pub fn canvas() -> Canvas {
    let mut canvas = Canvas::default();
    let mut pivoted = Art::still(image("RG B_"));
    pivoted.sheet.frames[0].pivot = Some(ivec2(0, 2));
    let atlas = Image::from_fn(IVec2::splat(24), |at| match at / 8 == IVec2::ONE {
        true => GREEN.premultiplied(),
        false => [255, 0, 255, 255],
    });
    for (name, art) in [
        ("flag", Art::still(image("RG B_"))),
        ("pivoted", pivoted),
        ("lights", Art::grid(image("RGB"), IVec2::ONE)),
        ("arrow", Art::still(image("_R_ _G_ _G_"))),
        ("frame", Art::still(image("RGR BWB RGR"))),
        ("atlas", Art::grid(atlas, IVec2::splat(8))),
    ] {
        canvas.pictures.insert(name, art);
    }
    canvas
}

/// A frame on black, `blend` of the way through a tick.
pub fn shot(canvas: &mut Canvas, size: IVec2, blend: f32, draw: impl FnOnce(&mut Canvas)) -> Image {
    canvas.frame(size, blend, |canvas| {
        canvas.background(Color::BLACK);
        draw(canvas);
    });
    CpuRenderer::default().draw(canvas).image()
}

pub fn drawn(w: i32, h: i32, draw: impl FnOnce(&mut Canvas)) -> Image {
    shot(&mut canvas(), ivec2(w, h), 1.0, draw)
}

/// Draws in a view as large as the `expected` rows of letters.
#[track_caller]
pub fn assert_draws(expected: &str, draw: impl FnOnce(&mut Canvas)) {
    let size = image(&expected.replace('?', ".")).size;
    assert_eq!(letters(&drawn(size.x, size.y, draw)), expected);
}

/// The box around the pixels of a colour.
pub fn extent(image: &Image, color: Color) -> Option<Rect> {
    let all = Rect::at(IVec2::ZERO, image.size).points();
    let found = all.filter(|&at| image.pixel(at) == color.premultiplied());
    found.map(|at| Rect::at(at, IVec2::ONE)).reduce(Rect::union)
}

pub fn open_field<B: Behaviour>(w: i32, h: i32) -> Playfield<B> {
    Playfield::new(&Kit::default(), Rect::new(0, 0, w, h))
}

pub fn block(rect: Rect, color: Color) -> Body {
    Body::new(rect).showing(Look::default().tinted(color))
}

pub fn run<B: Behaviour, T: Tile>(field: &mut Playfield<B, T>, ticks: usize) {
    (0..ticks).for_each(|_| field.tick(&Input::default()));
}

pub fn layer(content: Content) -> Layer {
    Layer {
        name: String::new(),
        visible: true,
        shows_objects: false,
        in_front: false,
        offset: IVec2::ZERO,
        parallax: Vec2::ONE,
        tint: Color::WHITE,
        additive: false,
        content,
    }
}

/// A level of `size` cells that all show `region`, laid down in each of the eight ways in turn.
pub fn tiled(region: Region, size: IVec2) -> Level {
    let flip = |i: i32| Flip { x: i & 1 != 0, y: i & 2 != 0, diagonal: i & 4 != 0 };
    let cells = (0..size.element_product()).map(|i| TileRef::new(0, flip(i))).collect();
    let cell = region.rect.size();
    let scenery = Scenery {
        tiles: vec![TileArt { frames: vec![(region, 100)], size: cell, offset: IVec2::ZERO }],
        layers: vec![layer(Content::Grid(TileGrid { cell, size, cells, ..TileGrid::default() }))],
        ..Scenery::default()
    };
    Level { area: Rect::at(IVec2::ZERO, size * cell), scenery: scenery.into(), ..Level::default() }
}
