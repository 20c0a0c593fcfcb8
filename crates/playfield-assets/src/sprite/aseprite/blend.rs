//! Aseprite's layer blend modes, rounded as Aseprite rounds them.

use ::aseprite::BlendMode;
use std::array::from_fn;

type Pixel = [i32; 4];
type Rgb = [f64; 3];

/// `top`, at an opacity, laid on `below`.
pub fn blend(mode: BlendMode, below: [u8; 4], top: [u8; 4], opacity: u8) -> [u8; 4] {
    if top[3] == 0 {
        return below;
    }
    if mode == BlendMode::Normal && top[3] & opacity == 255 {
        return top;
    }
    let (below, top, opacity) = (below.map(i32::from), top.map(i32::from), i32::from(opacity));
    let mut result = over(below, top, opacity);
    if mode != BlendMode::Normal && below[3] != 0 {
        let [r, g, b] = mix(mode, below, top);
        let mixed = over(below, [r, g, b, top[3]], opacity);
        // The mode counts for as much as there is something below it to mix with.
        for amount in [below[3], times(below[3], times(top[3], opacity))] {
            result = from_fn(|i| result[i] + times(mixed[i] - result[i], amount));
        }
    }
    result.map(|channel| channel as u8)
}

/// The product of two numbers in which 255 stands for 1.
pub fn times(a: i32, b: i32) -> i32 {
    let product = a * b + 128;
    (product + (product >> 8)) >> 8
}

/// Their quotient likewise, at most 255.
fn ratio(a: i32, b: i32) -> i32 {
    match a {
        0 => 0,
        _ if a >= b => 255,
        _ => (a * 255 + b / 2) / b,
    }
}

fn over(below: Pixel, top: Pixel, opacity: i32) -> Pixel {
    let cover = times(top[3], opacity);
    let alpha = cover + below[3] - times(cover, below[3]);
    let channel = |i: usize| below[i] + (top[i] - below[i]) * cover / alpha.max(1);
    [channel(0), channel(1), channel(2), alpha]
}

fn mix(mode: BlendMode, below: Pixel, top: Pixel) -> [i32; 3] {
    let unit = |pixel: Pixel| -> Rgb { from_fn(|i| f64::from(pixel[i]) / 255.0) };
    let (b, t) = (unit(below), unit(top));
    let (color, light) = match mode {
        BlendMode::Hue => (saturated(t, saturation(b)), luminosity(b)),
        BlendMode::Saturation => (saturated(b, saturation(t)), luminosity(b)),
        BlendMode::Color => (t, luminosity(b)),
        BlendMode::Luminosity => (b, luminosity(t)),
        _ => return from_fn(|i| mix_channel(mode, below[i], top[i])),
    };
    lit(color, light).map(|channel| ((channel * 255.0) as i32).clamp(0, 255))
}

fn mix_channel(mode: BlendMode, below: i32, top: i32) -> i32 {
    match mode {
        BlendMode::Multiply => times(below, top),
        BlendMode::Screen => below + top - times(below, top),
        BlendMode::Overlay => mix_channel(BlendMode::HardLight, top, below),
        BlendMode::Darken => below.min(top),
        BlendMode::Lighten => below.max(top),
        BlendMode::ColorDodge => ratio(below, 255 - top),
        BlendMode::ColorBurn => 255 - ratio(255 - below, top),
        BlendMode::HardLight if top < 128 => times(below, 2 * top),
        BlendMode::HardLight => mix_channel(BlendMode::Screen, below, 2 * top - 255),
        BlendMode::SoftLight => soft_light(f64::from(below) / 255.0, f64::from(top) / 255.0),
        BlendMode::Difference => (below - top).abs(),
        BlendMode::Exclusion => below + top - 2 * times(below, top),
        BlendMode::Addition => (below + top).min(255),
        BlendMode::Subtract => (below - top).max(0),
        BlendMode::Divide => ratio(below, top),
        _ => top,
    }
}

/// The formula of the W3C's "Compositing and Blending", as are those below.
fn soft_light(below: f64, top: f64) -> i32 {
    let room = match below {
        _ if top <= 0.5 => below * (1.0 - below),
        ..=0.25 => ((16.0 * below - 12.0) * below + 3.0) * below,
        _ => below.sqrt() - below,
    };
    ((below + (2.0 * top - 1.0) * room) * 255.0).round() as i32
}

fn extremes([r, g, b]: Rgb) -> (f64, f64) {
    (r.min(g).min(b), r.max(g).max(b))
}

fn saturation(color: Rgb) -> f64 {
    let (low, high) = extremes(color);
    high - low
}

fn luminosity([r, g, b]: Rgb) -> f64 {
    0.3 * r + 0.59 * g + 0.11 * b
}

fn saturated(color: Rgb, saturation: f64) -> Rgb {
    let (low, high) = extremes(color);
    let stretch =
        |channel| if high > low { (channel - low) * saturation / (high - low) } else { 0.0 };
    let mut result = color.map(stretch);
    // Unlike the W3C, Aseprite leaves alone the first of two neighbouring channels that tie for
    // lowest, and the artist chose colours by what Aseprite showed.
    if let Some(tied) = (0..2).find(|&i| color[i] == low && color[i + 1] == low) {
        result[tied] = low;
    }
    result
}

fn lit(color: Rgb, light: f64) -> Rgb {
    let color = color.map(|channel| channel + (light - luminosity(color)));
    let (light, (low, high)) = (luminosity(color), extremes(color));
    color.map(|mut channel| {
        if low < 0.0 {
            channel = light + (channel - light) * light / (light - low);
        }
        if high > 1.0 {
            channel = light + (channel - light) * (1.0 - light) / (high - light);
        }
        channel
    })
}
