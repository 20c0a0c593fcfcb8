//! One picture from every set of instructions, and from the GPU.

use crate::scene;
use playfield::*;
use playfield_render::CpuRenderer;
use std::process::Command;

const ZOOMS: [f32; 4] = [1.0, 2.0, 1.37, 0.6];

#[test]
fn every_set_of_simd_instructions_draws_the_same_picture() {
    // The instructions are chosen once in a process, so this test runs itself in others.
    const CHILD: &str = "PLAYFIELD_TEST_CHECKSUMS";
    let mut canvas = scene::gallery();
    let sums = ZOOMS.map(|zoom| {
        scene::draw(&mut canvas, &scene::field(zoom));
        let image = CpuRenderer::default().draw(&canvas).image();
        checksum(&image.pixels)
    });
    let own = format!("{sums:x?}");
    if let Ok(expected) = std::env::var(CHILD) {
        return assert_eq!(own, expected, "with {}", simd::name());
    }
    for level in ["off", "avx2", "best"] {
        let mut child = Command::new(std::env::current_exe().expect("the test has a path"));
        child.arg("every_set_of_simd").env(CHILD, &own).env("PLAYFIELD_SIMD", level);
        let said = String::from_utf8(child.output().expect("it runs").stdout).expect("it is text");
        assert!(said.contains(" 1 passed"), "{said}");
    }
}

#[cfg(feature = "gpu")]
#[test]
#[ignore = "needs a Vulkan driver"]
fn the_gpu_draws_what_the_cpu_does() -> Result<()> {
    use crate::{easel, odd_input::draw_odd_things};
    use playfield_render::{Canvas, GpuRenderer};

    let (mut gpu, mut canvas) = (GpuRenderer::new()?, scene::gallery());
    let mut difference = |canvas: &Canvas| -> Result<u8> {
        let (found, expected) =
            (gpu.draw(canvas)?.image()?, CpuRenderer::default().draw(canvas).image());
        assert_eq!(found.size, expected.size);
        let channels = found.pixels.concat().into_iter().zip(expected.pixels.concat());
        Ok(channels.map(|(a, b)| a.abs_diff(b)).fold(0, u8::max))
    };
    for zoom in ZOOMS {
        scene::draw(&mut canvas, &scene::field(zoom));
        assert!(difference(&canvas)? <= 2, "at a zoom of {zoom}");
    }
    // A reloaded picture, which fills a page of the atlas.
    let large = art::Image::from_fn(IVec2::splat(2048), |at| [at.x as u8, at.y as u8, 9, 255]);
    canvas.pictures.insert("sky", art::Art::still(large));
    scene::draw(&mut canvas, &scene::field(1.0));
    assert!(difference(&canvas)? <= 2);
    canvas.frame(ivec2(3, 1), 1.0, |canvas| canvas.background(easel::RED));
    assert_eq!(difference(&canvas)?, 0);
    for seed in 0..200 {
        canvas.frame(ivec2(33, 17), 0.5, |canvas| draw_odd_things(canvas, seed));
        assert!(difference(&canvas)? <= 2, "seed {seed}");
    }
    Ok(())
}
