//! A full-screen pass in WGSL: a curved screen with scan lines. It shows on the GPU only.

use playfield::prelude::*;

const CRT: &str = "
fn effect(at: vec2f) -> vec4f {
    let from_middle = at / view_size() * 2.0 - 1.0;
    let curved = from_middle * (1.0 + 0.06 * from_middle.yx * from_middle.yx);
    let spot = (curved + 1.0) / 2.0 * view_size();
    let fringe = vec2f(0.4, 0.0);
    let color = vec3f(picture(spot + fringe).r, picture(spot).g, picture(spot - fringe).b);
    let scan_line = 0.6 + 0.6 * sin(fract(spot.y) * 3.14159);
    let hum = 1.0 + 0.03 * sin(spot.y * 0.05 - seconds() * 3.0);
    let rim = 1.0 - smoothstep(0.97, 1.0, max(abs(curved.x), abs(curved.y)));
    return vec4f((color + 0.04) * scan_line * hum * rim, 1.0);
}";

const LEVEL: &str = "
####################
#..................#
#..................#
#..................#
#...........*.*....#
#..........-----...#
#..................#
#.....---..........#
#..................#
#.P.......^^.....E.#
######>>>###########";

fn main() -> playfield::Result<()> {
    let app = App::new(|setup| {
        let level = setup.level_or(LEVEL)?;
        let mut field = Playfield::from_level(setup, &level)?;
        field.spawn(field.start(12, 14), (Keys::default(), Platformer::default()));
        Ok(field)
    });
    app.shader(CRT).run()
}
