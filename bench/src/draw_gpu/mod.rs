//! Moving, translucent 16×16 sprites on a 1920×1080 off-screen target: move, draw, wait.

mod bare;

use crate::bullets::{FIELD, Ours, Scene};
use crate::race::{Report, Rival, rival, timed};
use playfield::art::{Art, Image};
use playfield::*;
use playfield_render::{Canvas, GpuRenderer};
use std::process::Command;

const TEXEL: [u8; 4] = [255, 128, 40, 200];

/// Bullets, which are also hit-tested. Without `waits`, only the time to submit is counted.
fn ours(count: usize, waits: bool) -> Rival<'static> {
    let style = BulletStyle { look: Look::new("square"), ..BulletStyle::default() };
    let (mut bullets, mut canvas) =
        (Ours::new(Scene::new(1, 4.0), count, style), Canvas::default());
    canvas.pictures.insert("square", Art::still(Image::from_fn(IVec2::splat(16), |_| TEXEL)));
    let mut renderer = GpuRenderer::new().unwrap();
    eprintln!(
        "GPU: {}{}",
        renderer.adapter(),
        if renderer.is_software() { ", a software driver" } else { "" }
    );
    rival("playfield", move || {
        let submit = bullets.tick()
            + timed(|| {
                canvas.frame(FIELD, 1.0, |canvas| _ = canvas.field(&bullets.field));
                renderer.draw(&canvas).unwrap();
            });
        let wait = timed(|| renderer.wait().unwrap());
        (if waits { submit + wait } else { submit }, None)
    })
}

pub fn submits(report: &mut Report) {
    report.race("100k", 100_000, vec![ours(100_000, false), bare::rival(100_000, false)]);
}

pub fn frames(report: &mut Report) {
    for (case, count) in [("100k", 100_000), ("1M", 1_000_000)] {
        let times = report.measure(case, vec![ours(count, true), bare::rival(count, true)]);
        let bevy = Command::new("bevy/target/release/bevy-peer").arg(count.to_string()).output();
        let bevy =
            String::from_utf8_lossy(&bevy.expect("bench/run builds this").stdout).trim().parse();
        report.print(
            case,
            1,
            &[times[0].clone(), ("Bevy".into(), bevy.expect("Bevy prints its time"))],
        );
        report.print(&format!("{case}, beside the bare kernel"), 1, &times);
    }
}
