//! A scene with one of everything that can be drawn.

use crate::easel::*;
use playfield::art::{Art, Image};
use playfield::{stock::*, *};
use playfield_render::{Align, Canvas, TextStyle};

pub const VIEW: IVec2 = ivec2(321, 181);

type Field = Playfield<Drift, (Shape, Skin)>;

pub fn gallery() -> Canvas {
    let mut canvas = canvas();
    let ship = Image::from_fn(ivec2(21, 18), |at| match (at.x - 10).abs() * 2 <= at.y + 2 {
        true => [60 + at.x as u8 * 9, 240 - at.y as u8 * 8, 200, 255],
        false => [0; 4],
    });
    let glow = Image::from_fn(IVec2::splat(12), |at| {
        [255, 190, 80, (255.0 - (at.as_vec2() - 5.5).length() * 42.0) as u8]
    });
    let sky = Image::from_fn(ivec2(40, 30), |at| [20, 22 + (at.x ^ at.y) as u8 / 4, 48, 255]);
    for (name, image) in [("ship", ship), ("glow", glow), ("sky", sky)] {
        canvas.pictures.insert(name, Art::still(image));
    }
    canvas
}

pub fn field(zoom: f32) -> Field {
    let kinds = vec![
        (Shape::Empty, Skin::default()),
        (Shape::Floor { left: 0, right: 16 }, Skin::default()),
        (Shape::Full, Skin::new("lights", "").with_phase(1)),
    ];
    let kind = |at: IVec2| if at.y == 10 { 2 } else { usize::from(at == ivec2(3, 9)) };
    let map = TileMap::from_fn(IVec2::splat(16), ivec2(21, 11), kinds, kind);
    let mut field = Playfield::on_map(&Kit::default(), map);
    for i in 0..12 {
        let mut look = Look::new("ship").tinted(Color::WHITE.with_alpha(255 - i as u8 * 9));
        (look.flip_x, look.flip_y, look.additive) = (i % 2 == 1, i % 3 == 2, i % 5 == 4);
        look.angle = Angle::degrees((i - 5).max(0) as f32 * 37.0);
        look.scale = Vec2::splat([1.0, 1.0, 1.5, 0.6][i as usize % 4]);
        let body = Body::new(Rect::new(i * 28, 36, 20, 18)).showing(look);
        let id = field.spawn(body.moving(vec2(-0.4, 0.1)), Drift);
        field.effects().flash(id, Color::WHITE.with_alpha(180), if i == 4 { 99 } else { 1 });
    }
    let mut glow = Look::new("glow");
    glow.additive = true;
    for (look, turns, x) in
        [(glow, false, 50.0), (Look::new("arrow"), true, 110.0), (Look::default(), false, 160.0)]
    {
        let kind = field.bullets.add_kind(BulletStyle { look, turns, ..BulletStyle::default() });
        for way in (0..15).map(|i| Angle::degrees(i as f32 * 24.0).unit()) {
            field.bullets.spawn(kind, vec2(x, 105.0), way * 2.0);
        }
    }
    let look = Look::default().tinted(Color::hex(0xff5080));
    let beam =
        field.bullets.add_kind(BulletStyle { look, walls: Walls::Stop, ..BulletStyle::default() });
    for (aim, warning) in [(38.0, 0), (90.0, 0), (10.0, 99)] {
        let mut laser = Laser::new(beam, vec2(200.0, 70.0), Angle::degrees(aim), 999.0);
        laser.warning = warning;
        field.bullets.add_laser(laser);
    }
    let sparks = Particles { count: 40, ticks: 40, color: Color::hex(0xffd24f), ..Particles::PUFF };
    field.effects().burst(vec2(290.0, 110.0), &sparks);
    field
        .effects()
        .burst(vec2(230.0, 135.0), &Particles { sheet: "glow".into(), count: 6, ..sparks });
    field.camera.zoom = zoom;
    run(&mut field, 10);
    field
}

pub fn draw(canvas: &mut Canvas, field: &Field) {
    canvas.frame(VIEW, 0.4, |canvas| {
        canvas.backdrop("sky", ivec2(-7, 3));
        canvas.field(field);
        canvas.panel("frame", Rect::new(4, 4, 70, 22));
        canvas.bar(Rect::new(8, 11, 62, 8), 0.6, Color::hex(0x50d070));
        canvas.rect(Rect::new(80, 2, 130, 26), Color::BLACK.with_alpha(120));
        canvas.outline(Rect::new(80, 2, 130, 26), Color::hex(0x8890c0));
        canvas.line(ivec2(-9, 150), ivec2(190, 132), Color::hex(0x80c0ff));
        let style = TextStyle::new(Color::WHITE).shadowed();
        canvas.text(
            ivec2(145, 6),
            style.aligned(Align::Centre).wrapped(120),
            "Ça va? Élan, Größe, привет, мир! Ωμέγα",
        );
        canvas.text(
            ivec2(317, 6),
            style.aligned(Align::Right).scaled(2),
            format_args!("{:06}", 1250),
        );
    });
}
