//! Pictures: posed, blended, clipped and repeated.

use crate::easel::*;
use playfield::art::{Art, Image};
use playfield::*;

fn flag(change: impl FnOnce(&mut Look)) -> Look {
    let mut look = Look::new("flag");
    change(&mut look);
    look
}

#[test]
fn a_sprite_is_flipped_turned_scaled_and_offset_about_its_middle() {
    for (look, expected) in [
        (flag(|_| ()), ".... .RG. .B.. ...."),
        (flag(|it| it.flip_x = true), ".... .GR. ..B. ...."),
        (flag(|it| it.flip_y = true), ".... .B.. .RG. ...."),
        (flag(|it| it.angle = Angle::degrees(90.0)), ".... .BR. ..G. ...."),
        (flag(|it| it.angle = Angle::degrees(180.0)), ".... ..B. .GR. ...."),
        (flag(|it| it.scale = Vec2::splat(2.0)), "RRGG RRGG BB.. BB.."),
        (flag(|it| it.scale = vec2(-2.0, 1.0)), ".... GGRR ..BB ...."),
        (flag(|it| it.offset = ivec2(1, -1)), "..RG ..B. .... ...."),
        (flag(|it| (it.offset.x, it.flip_x) = (1, true)), ".... GR.. .B.. ...."),
        (flag(|it| it.visible = false), ".... .... .... ...."),
        (Look::new("pivoted"), "..RG ..B. .... ...."),
    ] {
        assert_draws(expected, |canvas| canvas.sprite(&look, Rect::new(1, 1, 2, 2)));
    }
}

#[test]
fn a_look_with_no_sheet_fills_its_hitbox_and_a_missing_sheet_shows_magenta() {
    let hitbox = Rect::new(1, 0, 2, 1);
    assert_draws(".RR.", |canvas| canvas.sprite(&Look::default().tinted(RED), hitbox));
    let missing = drawn(4, 1, |canvas| canvas.sprite(&Look::new("none such"), hitbox));
    assert_eq!(extent(&missing, Color::hex(0xff00ff)), Some(hitbox));
}

#[test]
fn tint_alpha_and_added_light_blend_in_gamma_space() {
    let mut canvas = canvas();
    canvas.pictures.insert("dot", Art::still(Image::from_fn(IVec2::ONE, |_| [200, 100, 40, 255])));
    canvas.pictures.insert("haze", Art::still(Image::from_fn(IVec2::ONE, |_| [200, 100, 40, 128])));
    for (sheet, tint, additive, expected) in [
        ("dot", Color::hex(0x80ff00), false, [100, 100, 0, 255]),
        ("dot", Color::WHITE.with_alpha(128), false, [150, 100, 70, 255]),
        ("haze", Color::WHITE, false, [150, 100, 70, 255]),
        ("dot", Color::WHITE, true, [255, 200, 140, 255]),
        ("haze", Color::WHITE, true, [200, 150, 120, 255]),
        ("dot", Color::CLEAR, true, [100, 100, 100, 255]),
    ] {
        let mut look = Look::new(sheet).tinted(tint);
        look.additive = additive;
        let image = shot(&mut canvas, IVec2::ONE, 1.0, |canvas| {
            canvas.background(Color::hex(0x646464));
            canvas.sprite(&look, Rect::new(0, 0, 1, 1));
        });
        assert_eq!(image.pixels, [expected], "{sheet} in {tint:?}");
    }
}

#[test]
fn the_edge_of_the_view_only_cuts_a_sprite() {
    let mut canvas = canvas();
    let noise = Image::from_fn(ivec2(37, 21), |at| [at.x as u8 * 6, at.y as u8 * 9, 99, 255]);
    canvas.pictures.insert("noise", Art::still(noise));
    for (flip_x, scale, turn) in [(false, 1.0, 0.0), (true, 1.0, 0.0), (true, 2.0, 90.0)] {
        let mut look = Look::new("noise");
        (look.flip_x, look.scale, look.angle) = (flip_x, Vec2::splat(scale), Angle::degrees(turn));
        let hitbox = Rect::new(40, 40, 37, 21);
        let whole = shot(&mut canvas, IVec2::splat(130), 1.0, |it| it.sprite(&look, hitbox));
        for corner in Rect::new(0, 0, 14, 14).points().map(|at| at * 7) {
            let part = shot(&mut canvas, ivec2(33, 19), 1.0, |canvas| {
                canvas.scrolled(corner, |canvas| canvas.sprite(&look, hitbox));
            });
            assert!(part == Image::from_fn(part.size, |at| whole.pixel(at + corner)), "{corner}");
        }
    }
}

#[test]
fn a_picture_has_its_corner_where_it_is_put_whatever_its_pivot_or_scale() {
    for sheet in ["flag", "pivoted"] {
        assert_draws(".... .RG. .B..", |canvas| canvas.picture(sheet, IVec2::ONE));
    }
    let mut look = Look::new("lights");
    look.scale = Vec2::splat(2.0);
    assert_draws(".... .RR. .RR. ....", |canvas| canvas.repeated(&look, IVec2::ONE, [false; 2]));
}

#[test]
fn a_backdrop_repeats_from_any_place_on_the_axes_asked_for() {
    for far in [1, -1, 1_000_001, i32::MAX, i32::MIN + 1] {
        assert_draws("GRGRG .B.B. GRGRG", |canvas| canvas.backdrop("flag", ivec2(far, 0)));
    }
    assert_draws("... RGR B.B ...", |it| it.repeated(&Look::new("flag"), IVec2::Y, [true, false]));
}

#[test]
fn a_silhouette_has_the_outline_of_its_sprite_and_changes_no_other() {
    assert_draws("RGWWRGBB B.W.B..B", |canvas| {
        let at = |x| Rect::new(x, 0, 2, 2);
        canvas.sprite(&flag(|_| ()), at(0));
        canvas.silhouette(&flag(|_| ()), at(2), Color::WHITE);
        canvas.sprite(&flag(|_| ()), at(4));
        canvas.silhouette(&flag(|it| it.flip_x = true), at(6), BLUE);
    });
}

#[test]
fn zooming_enlarges_what_is_drawn_within_it_and_nothing_else() {
    assert_draws("W.RRGG ..RRGG ..BB.. ..BB.W", |canvas| {
        canvas.rect(Rect::new(0, 0, 1, 1), Color::WHITE);
        canvas.zoomed(2.0, |canvas| canvas.picture("flag", IVec2::X));
        canvas.rect(Rect::new(5, 3, 1, 1), Color::WHITE);
    });
    assert_draws(".R.", |it| it.zoomed(0.25, |it| it.rect(Rect::new(4, 0, 4, 4), RED)));
}

#[test]
#[cfg(debug_assertions)]
fn a_mistyped_sheet_or_clip_is_named_once() {
    let mut canvas = canvas();
    let looks =
        [Look::new("falg"), Look::new("flag").playing("wvae"), Look::new("flag"), Look::default()];
    for look in looks.iter().chain(&looks) {
        shot(&mut canvas, ivec2(4, 4), 1.0, |canvas| canvas.sprite(look, Rect::new(1, 1, 2, 2)));
    }
    let mut warnings = Vec::from_iter(canvas.warnings());
    warnings.sort();
    let sheet = r#"the sheet "falg" is not among the assets"#;
    let clip = r#"the sheet "flag" has no clip "wvae", so all of its frames play"#;
    assert_eq!(warnings, [sheet, clip]);
}

#[test]
fn a_wide_view_which_is_drawn_in_slabs_has_the_pixels_of_a_narrow_one() {
    let [narrow, wide] = [40, 2000].map(|width| {
        let picture = drawn(width, 200, |canvas| {
            for i in 0..150 {
                let color = Color::hex(0x01_2345 * i as u32).with_alpha(150);
                let mut look = Look::default().tinted(color);
                look.angle = Angle::degrees((i % 3 * i) as f32);
                canvas.sprite(&look, Rect::new(i * 7 % 30, i * 13 % 220 - 20, 9, 1 + i % 50));
            }
        });
        Rect::new(0, 0, 40, 200).points().map(|at| picture.pixel(at)).collect::<Vec<_>>()
    });
    assert!(narrow == wide);
}
