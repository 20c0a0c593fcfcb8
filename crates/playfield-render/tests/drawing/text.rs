//! Letters, alignment, wrapping and fonts.

use crate::easel::*;
use playfield::art::Image;
use playfield::*;
use playfield_render::{Align, Font, Glyph, TextStyle};

const PLAIN: TextStyle = TextStyle::new(RED);

fn written(style: TextStyle, text: &str) -> Image {
    drawn(120, 60, |canvas| canvas.text(ivec2(60, 2), style, text))
}

#[test]
fn text_is_aligned_and_scaled_as_it_is_measured() {
    for (align, scale, expected) in [
        (Align::Left, 1, Rect::new(60, 2, 17, 7)),
        (Align::Centre, 1, Rect::new(52, 2, 17, 7)),
        (Align::Right, 1, Rect::new(43, 2, 17, 7)),
        (Align::Right, 3, Rect::new(9, 2, 51, 21)),
    ] {
        let style = PLAIN.aligned(align).scaled(scale);
        assert_eq!(extent(&written(style, "HEH"), RED), Some(expected));
        assert_eq!(canvas().measure(style, "HEH"), ivec2(expected.w, 10 * i32::from(scale)));
    }
}

#[test]
fn text_wraps_at_spaces_and_within_words_that_are_too_long() {
    for (text, width, lines) in [
        ("one two six", 41, "one two\nsix"),
        ("one two six", 40, "one\ntwo\nsix"),
        ("one   two", 20, "one\ntwo"),
        ("ёжикёжик é", 30, "ёжикё\nжик é"),
        ("a\r\n\nb c", 99, "a\n\nb c"),
        ("ab", -5, "a\nb"),
    ] {
        for style in [PLAIN, PLAIN.aligned(Align::Centre)] {
            assert!(written(style.wrapped(width), text) == written(style, lines), "{text:?}");
        }
    }
}

#[test]
fn accented_greek_and_cyrillic_letters_each_have_a_glyph_and_others_a_stand_in() {
    let mut canvas = canvas();
    let mut glyph =
        |c: char| shot(&mut canvas, ivec2(6, 10), 1.0, |it| it.text(IVec2::ZERO, RED, c));
    let (stand_in, blank) = (glyph('字'), glyph(' '));
    assert!(stand_in != blank && glyph('\u{a0}') == blank);
    for letters in ["eéèêëEÉÈÊËñnçcßøłžő", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "αβγδλπΩ"]
    {
        let mut seen = vec![stand_in.clone(), blank.clone()];
        for letter in letters.chars() {
            assert!(!seen.contains(&glyph(letter)), "{letter} looks like another");
            seen.push(glyph(letter));
        }
    }
}

#[test]
fn a_shadow_lies_under_the_letters_by_one_of_their_pixels() {
    let image = written(TextStyle { shadow: Some(BLUE), ..PLAIN.scaled(2) }, "H");
    assert_eq!(extent(&image, RED), Some(Rect::new(60, 2, 10, 14)));
    assert_eq!(extent(&image, BLUE), Some(Rect::new(62, 4, 10, 14)));
}

#[test]
fn a_games_own_font_is_set_by_its_offsets_advances_and_kerning() {
    let glyph = |x, y| Glyph { source: Rect::new(x, 0, 1, 1), offset: ivec2(0, y), advance: 2.0 };
    let font = Font {
        line_height: 2,
        glyphs: [('a', glyph(0, 0)), ('b', glyph(1, 1)), ('c', glyph(99, 0))].into(),
        kerning: Some(Box::new(|a, b| if (a, b) == ('b', 'a') { -1.0 } else { 0.0 })),
    };
    assert_draws("R..R.. ..G... R.....", |canvas| {
        canvas.pictures.insert_font("tiny", font, image("RG"));
        canvas.text(IVec2::ZERO, TextStyle::new(Color::WHITE).in_font("tiny"), "abac\na");
    });
}

#[test]
fn the_keys_of_two_players_are_centred_as_one_block() {
    let (legend, style) = ("1P  F fire  Esc menu\n2P  K fire", TextStyle::new(Color::WHITE));
    let found = drawn(140, 20, |canvas| {
        canvas.legend = legend.into();
        canvas.controls(ivec2(70, 0), style.aligned(Align::Centre));
    });
    let expected = drawn(140, 20, |canvas| {
        let left = 70 - canvas.measure(style, legend).x / 2;
        canvas.text(ivec2(left, 0), style, legend);
    });
    assert!(found == expected);
}
