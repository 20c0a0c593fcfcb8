//! After warm-up, a frame allocates nothing. This is a binary of its own for its allocator's sake.

// The macros name the engine as games do.
extern crate playfield_core as playfield;

use playfield::art::{Art, Image};
use playfield::{stock::*, *};
use playfield_render::{Canvas, CpuRenderer, Fit, TextStyle};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[allow(unsafe_code, reason = "an allocator can't be written without it")]
// SAFETY: each call goes to the system's allocator as it is. Growing a block goes through `alloc`.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

fn allocations(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

const WALKERS: Groups = Groups::custom(0);
const VIEW: IVec2 = ivec2(320, 180);

#[state]
struct Pace;

impl Behaviour for Pace {
    fn tick(&mut self, me: &mut Me) {
        me.vel.y = 2.0;
        me.bounce(1.0);
    }
}

#[state]
#[derive(Behaviour)]
enum Actor {
    Walker(Pace),
    Hero(Keys, Platformer),
    Lift(Path),
    Gun(Emitter),
}

fn busy_field(kit: &Kit) -> Playfield<Actor> {
    let (full, belt) = (Shape::Full, Conveyor { speed: 0.5 });
    let slope = StockTile::Wall(Shape::Floor { left: 0, right: 16 });
    let kinds = vec![StockTile::Air, StockTile::Wall(full), StockTile::Belt(full, belt), slope];
    let kind = |at: IVec2| match at.into() {
        (4..8, 11) => 2,
        (_, 11) => 1,
        (19, 10) => 3,
        _ => 0,
    };
    let map = TileMap::from_fn(IVec2::splat(16), ivec2(20, 12), kinds, kind);
    let (mut field, mut rng) = (Playfield::on_map(kit, map), Rng::new(1));
    field.spawn(field.start(12, 14), Actor::Hero(Keys::default(), Platformer::default()));
    for x in [20, 140, 240] {
        let lift = Body::new(Rect::new(x, 120, 32, 8)).solid();
        field.spawn(lift, Actor::Lift(Path::back_and_forth([ivec2(20, -40)], 0.7)));
    }
    for _ in 0..100 {
        let body = Body::new(Rect::new(rng.int(0..290), rng.int(0..100), 8, 8));
        let body = body.showing(Look::new("walker")).on_layer(rng.int(0..3) as i16);
        let body = body.in_groups(WALKERS).noticing(WALKERS);
        field.spawn(body.moving(vec2(rng.float(-2.0..2.0), 0.0)), Actor::Walker(Pace));
    }

    let spec = BulletSpec { lifetime: Some(60), ..BulletSpec::default() };
    let shots = ["plain", "drill", "seeker", "ball"].map(|name| Pattern::shot(name, 3.0).ring(9));
    let beam = Pattern::Laser("plain".into(), 200.0, 5);
    let main = Pattern::Together([&shots[..], &[beam]].concat()).aimed().random(20.0, 1.0);
    let patterns = Patterns::default()
        .bullet("plain", spec.clone())
        .bullet("drill", BulletSpec { pierces: Some(true), graze: Some(9.0), ..spec.clone() })
        .bullet("seeker", BulletSpec { homing: Some(3.0), turns: Some(true), ..spec.clone() })
        .bullet("ball", BulletSpec { walls: Some(Walls::Bounce), ..spec })
        .pattern("main", main.after(5).carried_by("plain", 2.0).then_wait(4).forever());
    let base = BulletStyle { hits: WALKERS, ..BulletStyle::default() };
    field.bullets.load(&patterns, base).expect("they load");
    field.spawn(Body::new(Rect::new(150, 20, 8, 8)), Actor::Gun(Emitter::new("main")));
    field
}

/// Runs a tick as a game would, and says how many sprites were shot.
fn tick(field: &mut Playfield<Actor>) -> usize {
    field.tick(&Input::default().then([input::RIGHT]));
    let mut shots = 0;
    while let Some(event) = field.next_event() {
        if let Event::Shot { id, at, .. } = event {
            field.effects().burst(at, &Particles::PUFF).flash(id, Color::WHITE, 3).sound("hit");
            shots += 1;
        }
    }
    shots
}

#[test]
fn ticking_snapshotting_and_drawing_allocate_nothing_once_warm() {
    let (mut kit, mut canvas) = (Kit::default(), Canvas::default());
    let art = Art::grid(Image::from_fn(ivec2(16, 8), |_| [255; 4]), IVec2::splat(8));
    kit.sheets.insert("walker", art.sheet.clone());
    canvas.pictures.insert("walker", art);
    let start = busy_field(&kit);
    let (mut field, mut snapshot) = (start.clone(), start.clone());
    let (mut renderer, mut window) = (CpuRenderer::default(), vec![0; 333 * 200]);

    // Buffers grow to the busiest tick, so the warm-up is the same run. Some of them swap in pairs.
    let runs = [(); 3].map(|()| {
        let (mut counts, mut shots) = ([0; 4], 0);
        field.clone_from(&start);
        for now in 0..201 {
            field.camera.zoom = if now < 150 { 1.0 } else { 1.5 };
            counts[0] += allocations(|| shots += tick(&mut field));
            counts[1] += allocations(|| snapshot.clone_from(&field));
            counts[2] += allocations(|| {
                canvas.frame(VIEW, 0.5, |canvas| {
                    canvas.field(&field);
                    let style = TextStyle::new(Color::WHITE).wrapped(60).shadowed();
                    canvas.text(IVec2::ONE, style, format_args!("счёт {shots} in {now} ticks"));
                });
            });
            counts[3] += allocations(|| {
                renderer.draw(&canvas).present(Fit::Fill, ivec2(333, 200), &mut window);
            });
        }
        assert!(shots > 1000 && field.bullets.len() > 100, "the field is busy");
        counts
    });
    assert!(!runs[0].contains(&0), "allocations are counted");
    assert_eq!(runs[2], [0; 4], "in ticks, snapshots, lists and pixels");
}
