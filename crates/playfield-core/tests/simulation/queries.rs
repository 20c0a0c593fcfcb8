//! Searches by point, box and ray.

use crate::random::*;
use crate::stage::*;
use playfield::{stock::*, *};

const A: Groups = Groups::custom(0);
const B: Groups = Groups::custom(1);

#[test]
fn tile_queries_go_by_shape() {
    for stage in stages("..H ./_") {
        let scene = stage.field.scene();
        let at = |x, y| scene.tile_at(stage.area(Rect::new(x, y, 1, 1)).pos());
        assert_eq!([at(20, 26), at(20, 27), at(-5, 27)], [None, Some(stage.cell(1, 1)), None]);
        let within = |rect| scene.tiles_in(stage.area(rect)).collect::<Vec<_>>();
        assert_eq!(within(Rect::new(0, 10, 48, 14)), [stage.cell(2, 0), stage.cell(1, 1)]);
        assert_eq!(scene.tile_tags(stage.field.area()), Tags::CLIMBABLE);
        assert_eq!(scene.tile_tags(Rect::new(0, 16, 48, 16)), Tags::NONE);
    }
}

#[test]
fn sprite_queries_agree_with_brute_force_as_sprites_move_come_and_go() {
    let (rng, mut field) = (&mut Rng::new(1), open_field(&Kit::default()));
    let (area, mut ids) = (ivec2(2000, 2000), Vec::new());
    for _ in 0..3000 {
        let most = pick(rng, &[40, 40, 40, 1500]);
        let body = Body::new(rect_in(rng, area, most)).in_groups(pick(rng, &[Groups::NONE, A, B]));
        ids.push(
            field.spawn(body.moving(vec2(speed(rng), speed(rng)) / 9.0), Actor::Drifter(Drift)),
        );
        let id = pick(rng, &ids);
        match rng.int(0..20) {
            0 => run(&mut field, 1),
            1..8 => field.teleport(id, rect_in(rng, area, 8).pos()),
            8..12 => _ = field.act(id, |me| me.glide(vec2(70.0, -70.0))),
            _ => _ = field.remove(id),
        }
        ids.retain(|&id| field.body(id).is_some());

        let (rect, groups) = (rect_in(rng, area, 400), pick(rng, &[A, B, Groups::ALL]));
        let members = || {
            ids.iter().copied().filter(|&id| groups == Groups::ALL || field[id].groups.has(groups))
        };
        let scene = field.scene();
        assert!(
            scene
                .sprites_in(rect, groups)
                .eq(members().filter(|&id| field[id].hitbox().overlaps(rect)))
        );
        assert!(
            scene
                .sprites_at(rect.pos(), groups)
                .eq(members().filter(|&id| field[id].hitbox().contains(rect.pos())))
        );
        let distance = |id: &Id| field[*id].centre().distance_squared(rect.centre());
        assert_eq!(
            scene.nearest(rect.centre(), groups),
            members().min_by(|a, b| distance(a).total_cmp(&distance(b)))
        );
    }
}

#[test]
fn a_sprites_own_queries_leave_it_out() {
    let mut field = open_field(&Kit::default());
    let [a, b] = [0, 4].map(|x| field.spawn(body(x, 0, 8, 8).in_groups(A), Actor::Prop));
    let found = field.act(a, |me| {
        (me.scene().sprites_in(me.hitbox(), A).collect(), me.scene().nearest(me.centre(), A))
    });
    assert_eq!(found, Some((vec![b], Some(b))));
}

#[test]
fn a_ray_stops_before_what_refuses_it_and_gives_the_surfaces_normal() {
    for mut stage in stages("...... .-...# ...... .../..") {
        let block = stage.spawn(body(32, 0, 8, 8).solid(), Actor::Prop);
        let pixel = |(x, y)| stage.area(Rect::new(x, y, 1, 1)).pos();
        let ray = |from, to| stage.field.scene().ray(pixel(from), pixel(to));
        let hit = |at, normal, by| Some(RayHit { at: pixel(at), normal: stage.vec(normal), by });
        let tile = |x, y| Obstacle::Tile(stage.cell(x, y));
        assert_eq!(ray((0, 20), (95, 20)), hit((79, 20), Vec2::NEG_X, tile(5, 1)));
        assert_eq!(ray((20, 0), (20, 60)), hit((20, 15), Vec2::NEG_Y, tile(1, 1)));
        assert_eq!(ray((0, 4), (95, 4)), hit((31, 4), Vec2::NEG_X, Obstacle::Sprite(block)));
        assert_eq!(ray((56, 0), (56, 63)), hit((56, 54), Vec2::NEG_ONE.normalize(), tile(3, 3)));
        assert_eq!(ray((0, 40), (1 << 30, 40)), hit((95, 40), Vec2::NEG_X, Obstacle::Edge));
        assert_eq!([ray((20, 60), (20, 0)), ray((5, 5), (5, 5))], [None; 2]);
    }
}

#[test]
fn a_ray_does_not_slip_between_corners_or_through_a_one_way_slope() {
    for stage in stages(".# #.").chain(stages(".r r.")) {
        let pixel = |x, y| stage.area(Rect::new(x, y, 1, 1)).pos();
        for (x, y) in (0..16).flat_map(|x| (0..16).map(move |y| (x, y))) {
            assert!(stage.field.scene().ray(pixel(x, y), pixel(31 - x, 31 - y)).is_some());
        }
    }
}

#[test]
fn a_line_finds_the_first_sprite_of_its_groups_by_form() {
    let mut field = open_field(&Kit::default());
    let far = field.spawn(body(80, 0, 10, 20).in_groups(A), Actor::Prop);
    let ball = field.spawn(body(40, 0, 10, 10).in_groups(A).formed(Form::Circle), Actor::Prop);
    field.spawn(body(10, 0, 10, 20).in_groups(B), Actor::Prop);
    let line = |y, to| {
        let (id, at) = field.scene().ray_to_sprite(vec2(0.0, y), vec2(to, y), A)?;
        Some((id, at.round()))
    };
    assert_eq!(line(5.0, 128.0), Some((ball, vec2(40.0, 5.0))));
    assert_eq!(line(1.0, 128.0), Some((ball, vec2(42.0, 1.0))));
    assert_eq!(line(15.0, 128.0), Some((far, vec2(80.0, 15.0))));
    assert_eq!([line(15.0, 70.0), line(f32::NAN, 128.0)], [None; 2]);
}
