use crate::support::*;
use playfield::art::Image;
use playfield::files::encode_png;
use playfield::prelude::*;
use playfield::{Assets, Runner, checksum};

/// Polls as a window would, twice in a fifth of a second, and says whether it reloaded.
fn poll<G: Game>(runner: &mut Runner<G>) -> bool {
    assert!(!runner.reload_if_saved(), "a file is left to settle first");
    runner.reload_if_saved()
}

#[test]
fn a_saved_level_shows_with_the_player_where_it_was_and_a_broken_one_does_not() {
    let folder = Folder::new();
    let level = folder.write("cave.txt", "P....\n#####");
    let mut runner = yard().start(Some(&level), 0).unwrap();
    runner.play("20 right\n9").unwrap();
    let (before, sum) = (runner.trace(), checksum(&runner.game));
    assert!(!poll(&mut runner));

    let clean = runner.screenshot();
    folder.write("cave.txt", "P..?..\n##");
    assert!(poll(&mut runner) && checksum(&runner.game) == sum);
    assert!(
        runner
            .trouble()
            .is_some_and(|trouble| trouble.contains("cave.txt") && trouble.contains("line 1"))
    );
    assert_ne!(runner.screenshot(), clean, "the error is on the screen");

    std::fs::remove_file(&level).unwrap();
    assert!(poll(&mut runner) && runner.trouble().is_some());
    folder.write("cave.txt", "P.......\n########");
    assert!(poll(&mut runner) && runner.trouble().is_none());
    assert_eq!((runner.trace(), runner.game.field.area().w), (before.clone(), 128));
    runner.play("5 right\n30 rewind").unwrap();
    assert_eq!(runner.trace(), before, "rewind starts at the reload");
}

fn square(rgb: [u8; 3], side: i32) -> Vec<u8> {
    encode_png(&Image::from_fn(IVec2::splat(side), |_| [rgb[0], rgb[1], rgb[2], 255]))
}

fn showing(
    sheet: &'static str,
    prepare: fn(&mut Setup) -> playfield::Result<()>,
) -> App<Playfield<Drift>> {
    App::new(move |setup| {
        prepare(setup)?;
        let mut field = Playfield::new(setup, Rect::new(0, 0, 320, 180));
        field.spawn(field.body_of(sheet, vec2(8.0, 8.0)), Drift);
        Ok(field)
    })
}

#[test]
fn a_saved_picture_shows_and_leaves_the_game_as_it_is() {
    let folder = Folder::new();
    folder.write("box.png", square([255, 0, 0], 16));
    let mut runner =
        showing("box", |_| Ok(())).assets(Assets::folder(folder.path(""))).start(None, 0).unwrap();
    runner.play("30").unwrap();
    for (bytes, is_good) in
        [(square([0, 0, 9], 16)[..40].to_vec(), false), (square([0, 0, 9], 16), true)]
    {
        assert_eq!(runner.screenshot().pixels[0], [255, 0, 0, 255]);
        folder.write("box.png", bytes);
        assert!(poll(&mut runner) && runner.trouble().is_none() == is_good);
    }
    assert_eq!((runner.screenshot().pixels[0], runner.game.ticks()), ([0, 0, 9, 255], 30));
}

#[test]
fn a_recoloured_sheet_is_one_more_sheet() {
    let app = showing("blue", |setup| setup.recolor("box", "blue", &[(0xff0000, 0x0000ff)]));
    let mut runner = app
        .assets(Assets::from_iter([("box.png", square([255, 0, 0], 16))]))
        .start(None, 0)
        .unwrap();
    assert_eq!(runner.screenshot().pixels[0], [0, 0, 255, 255]);
}

fn gun(folder: &Folder) -> App<Playfield<Emitter>> {
    let app = App::new(|setup| {
        let mut field = Playfield::new(setup, Rect::new(0, 0, 320, 180));
        field.bullets.load(&setup.patterns("gun.ron")?, BulletStyle::default())?;
        field.spawn(Body::new(Rect::new(160, 90, 2, 2)), Emitter::new("burst"));
        Ok(field)
    });
    app.assets(Assets::folder(folder.path("")))
}

#[test]
fn a_pattern_file_reloads_and_its_faults_have_a_place() {
    let folder = Folder::new();
    let ring = |count| {
        format!(
            "\u{feff}(\r\n bullets: {{ \"orb\": (radius: 3) }}, // ça va\r\n patterns: {{ \"burst\": Ring({count}, Shot(\"orb\", 1)) }},\r\n)"
        )
    };
    folder.write("gun.ron", ring("8"));
    let mut runner = gun(&folder).start(None, 0).unwrap();
    for (next, count) in [("120", 8), ("many", 120)] {
        runner.play("2").unwrap();
        assert_eq!(runner.game.bullets.len(), count);
        folder.write("gun.ron", ring(next));
        assert!(poll(&mut runner));
    }
    assert_fails(gun(&folder).start(None, 0), &["gun.ron", "line 3"]);
    folder.write("gun.ron", "(patterns: { \"burst\": Shot(\"pea\", 1) })");
    assert_fails(gun(&folder).start(None, 0), &["gun.ron", "pea"]);
    folder.write("gun.ron", format!("(patterns: {{ \"burst\": {}", "Aimed(".repeat(100_000)));
    assert_fails(gun(&folder).start(None, 0), &["gun.ron", "recursion"]);
}

#[test]
fn a_bitmap_font_and_its_outlines_set_text_alike() {
    let fonts = |setup: &mut Setup| {
        setup.bitmap_font("bitmap", "pixel.fnt")?;
        setup.outline_font("outline", "pixel.ttf", 10)
    };
    let mut runner = showing("", fonts).assets(assets!("examples/assets")).start(None, 0).unwrap();
    let [bitmap, outline] = ["bitmap", "outline"].map(|font| {
        let style = TextStyle::new(Color::WHITE).in_font(font).wrapped(60);
        let canvas =
            runner.draw(1.0, |canvas| canvas.text(ivec2(40, 40), style, "Déjà vu, привет κόσμε"));
        let picture = playfield::render::CpuRenderer::default().draw(canvas).image();
        let ink = Rect::new(30, 30, 200, 100).points().filter(|&at| picture.pixel(at)[0] > 200);
        ink.map(|at| Rect::at(at, IVec2::ONE))
            .fold((0, Rect::new(40, 42, 1, 1)), |(count, all), dot| (count + 1, all.union(dot)))
    });
    assert!(bitmap.0 > 150 && bitmap.1.w <= 60 && bitmap.1.h > 20, "{bitmap:?}");
    assert_eq!(bitmap.0, outline.0);
}

#[test]
fn a_bad_font_is_an_error_that_names_it() {
    let files = [
        ("a.fnt", "common lineHeight=9\npage id=0 file=\"a.png\"\nchar id=65 x=one"),
        ("a.ttf", "not a font"),
    ];
    let start = |prepare| showing("", prepare).assets(Assets::from_iter(files)).start(None, 0);
    assert_fails(start(|setup| setup.bitmap_font("a", "a.fnt")), &["a.fnt", "line 3", "`x`"]);
    assert_fails(start(|setup| setup.outline_font("a", "a.ttf", 9)), &["a.ttf", "not a font"]);
}
