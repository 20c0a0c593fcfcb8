//! 10,000 sprites of 16×16 on 640×360. Ours is timed from the first call to the last pixel,
//! clearing included; the peers' clearing is not timed.

use crate::race::{Report, plain, rival, timed};
use playfield::art::{Art, Image};
use playfield::*;
use playfield_render::{Canvas, CpuRenderer};
use std::io::Write;
use std::process::{Command, Stdio};

pub const VIEW: IVec2 = ivec2(640, 360);
pub const SPRITE: IVec2 = ivec2(16, 16);
pub const COUNT: usize = 10_000;

/// Sixteen discs of noise, one above the other.
pub fn discs(soft: bool) -> Image {
    let mut rng = Rng::new(6);
    Image::from_fn(SPRITE * ivec2(1, 16), |at| {
        let within = 1.0 - ((at % SPRITE).as_vec2() - 7.5).length_squared() / 64.0;
        let alpha = if soft { (255.0 * within) as u8 } else { 255 * u8::from(within >= 0.0) };
        let [r, g, b] = [(); 3].map(|()| rng.int(1..256) as u8);
        if alpha == 0 { [0; 4] } else { [r, g, b, alpha] }
    })
}

/// Each sprite's x, y and frame.
pub fn placements() -> Vec<[u16; 3]> {
    let (mut rng, room) = (Rng::new(7), VIEW - SPRITE + 1);
    (0..COUNT).map(|_| [room.x, room.y, 16].map(|end| rng.int(0..end) as u16)).collect()
}

/// The name, time and mean channel value of each of pygame's ways.
fn pygame(discs: &Image, placements: &[[u16; 3]]) -> Vec<(String, f64, f64)> {
    let mut python = Command::new("target/venv/bin/python");
    let mut python = python
        .arg("blit.py")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("bench/run makes this");
    let scene = [discs.pixels.as_flattened(), bytemuck::cast_slice(placements)].concat();
    python.stdin.take().unwrap().write_all(&scene).unwrap();
    let output = python.wait_with_output().unwrap();
    assert!(output.status.success(), "blit.py failed");
    let way = |line: &str| match line.split('\t').collect::<Vec<_>>()[..] {
        [name, ns, mean] => {
            (format!("pygame-ce, {name}"), ns.parse().unwrap(), mean.parse().unwrap())
        }
        _ => panic!("blit.py printed {line:?}"),
    };
    String::from_utf8_lossy(&output.stdout).lines().map(way).collect()
}

pub fn run(report: &mut Report) {
    for (case, soft) in [("1-bit alpha", false), ("8-bit alpha", true)] {
        let (discs, placements) = (discs(soft), placements());
        let (mut canvas, mut renderer) = (Canvas::default(), CpuRenderer::default());
        canvas.pictures.insert("discs", Art::grid(discs.clone(), SPRITE));
        let ours = plain("playfield", || {
            canvas.frame(VIEW, 1.0, |canvas| {
                canvas.background(Color::hex(0x102030));
                let mut look = Look::new("discs");
                for &[x, y, frame] in &placements {
                    look.set_frame(frame);
                    canvas.sprite(&look, Rect::at(ivec2(x.into(), y.into()), SPRITE));
                }
            });
            renderer.draw(&canvas);
        });

        let bytes: Vec<_> = discs
            .pixels
            .iter()
            .flat_map(|&[r, g, b, a]| Color { r, g, b, a }.premultiplied())
            .collect();
        let sprites: Vec<_> = bytes
            .chunks(1024)
            .flat_map(|it| tiny_skia::PixmapRef::from_bytes(it, 16, 16))
            .collect();
        let mut frame = tiny_skia::Pixmap::new(VIEW.x as u32, VIEW.y as u32).unwrap();
        let skia = rival("tiny-skia", || {
            frame.fill(tiny_skia::Color::from_rgba8(0x10, 0x20, 0x30, 255));
            let (paint, still) = Default::default();
            let draw = |&[x, y, it]: &[u16; 3]| {
                frame.draw_pixmap(x.into(), y.into(), sprites[usize::from(it)], &paint, still, None)
            };
            (timed(|| placements.iter().for_each(draw)), None)
        });
        let mut times = report.measure(case, vec![ours, skia]);

        let picture = renderer.image().pixels;
        if picture.as_flattened().iter().zip(frame.data()).any(|(a, b)| a.abs_diff(*b) > 3) {
            report.disagree(case, "tiny-skia's picture differs");
        }
        let channels = picture.iter().flat_map(|pixel| &pixel[..3]);
        let mean = channels.map(|&it| f64::from(it)).sum::<f64>() / (3 * picture.len()) as f64;
        for (name, ns, their_mean) in pygame(&discs, &placements) {
            // Its run-length and SDL blenders round down at each layer.
            if (mean - their_mean).abs() > 4.0 {
                report.disagree(case, &format!("the picture of {name} differs"));
            }
            times.push((name, ns));
        }
        report.print(case, COUNT, &times);
    }
}
