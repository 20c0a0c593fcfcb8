//! Bevy's side of `draw-gpu`: prints the median nanoseconds of a frame of so many sprites.

use bevy::asset::RenderAssetUsages;
use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::{
    Extent3d, PollType, TextureDimension, TextureFormat, TextureUsages,
};
use bevy::render::{RenderPlugin, renderer::RenderDevice};
use bevy::window::ExitCondition;
use std::time::Instant;

#[derive(Component)]
struct Speed(Vec2);

fn bounce(mut sprites: Query<(&mut Transform, &mut Speed)>) {
    sprites.par_iter_mut().for_each(|(mut place, mut speed)| {
        place.translation += speed.0.extend(0.0);
        let outside = place.translation.truncate().abs().cmpgt(Vec2::new(950.0, 530.0));
        speed.0 = Vec2::select(outside, -speed.0, speed.0);
    });
}

fn filled(width: u32, height: u32, texel: [u8; 4]) -> Image {
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    Image::new_fill(
        size,
        TextureDimension::D2,
        &texel,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::all(),
    )
}

fn populate(world: &mut World, count: u32) {
    let mut target = filled(1920, 1080, [0; 4]);
    target.texture_descriptor.usage |= TextureUsages::RENDER_ATTACHMENT;
    let [target, square] =
        [target, filled(16, 16, [255, 128, 40, 200])].map(|it| world.add_asset(it));
    world.spawn((Camera2d, RenderTarget::from(target), Msaa::Off));
    for i in 0..count {
        // Multiples of irrational numbers spread evenly from −1 to 1.
        let [x, y, dx, dy] = [2.0, 3.0, 5.0, 7.0]
            .map(|it: f64| (it.sqrt() * f64::from(i)).fract() as f32 * 2.0 - 1.0);
        let place = Transform::from_xyz(x * 940.0, y * 520.0, 0.0);
        world.spawn((Sprite::from_image(square.clone()), place, Speed(Vec2::new(dx, dy) * 4.0)));
    }
}

fn main() {
    let count =
        std::env::args().nth(1).and_then(|it| it.parse().ok()).expect("a number of sprites");
    let windows =
        WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() };
    let render = RenderPlugin { synchronous_pipeline_compilation: true, ..default() };
    let mut app = App::new();
    app.add_plugins(DefaultPlugins.set(windows).set(render)).add_systems(Update, bounce);
    app.finish();
    app.cleanup();
    populate(app.world_mut(), count);

    let frame = |_| {
        let start = Instant::now();
        app.update();
        let device = app.world().resource::<RenderDevice>().wgpu_device();
        device.poll(PollType::wait_indefinitely()).expect("the GPU draws");
        start.elapsed()
    };
    let mut times = (0..24).map(frame).collect::<Vec<_>>().split_off(8);
    times.sort_unstable();
    println!("{}", times[times.len() / 2].as_nanos());
}
