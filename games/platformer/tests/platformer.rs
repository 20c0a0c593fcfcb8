//! The platformer's rules, its level, and its gaps under the solver.

use platformer::Trail;
use playfield::prelude::*;
use playfield::solve::{Budget, Verdict, solve};
use playfield::testing::RandomPlay;
use playfield::{Assets, Runner};

fn start(text: &str) -> Runner<Trail> {
    platformer::trail().assets(Assets::from_iter([("trail.txt", text)])).start(None, 0).unwrap()
}

fn after(runner: &mut Runner<Trail>, script: &str) -> (i32, i32) {
    runner.play(script).unwrap();
    runner.game.hero().pos.into()
}

#[test]
fn the_trace_has_the_hitbox_and_whether_it_stands() {
    let mut runner = start("...\n.P.\n###");
    assert_eq!(
        runner.trace(),
        json!({ "player": { "x": 18, "y": 18, "w": 12, "h": 14, "grounded": true }, "won": false })
    );
    runner.play("2 jump").unwrap();
    assert_eq!(runner.trace()["player"]["grounded"], false);
}

#[test]
fn it_clears_a_wall_of_three_cells_but_not_of_four_and_cant_climb_one() {
    for (height, x) in [(3, 52), (4, 20)] {
        let level = "....\n".repeat(7 - height) + &"..##\n".repeat(height - 1) + "P.##\n####";
        assert_eq!(after(&mut start(&level), &"1 right\n25 right jump\n".repeat(8)).0, x);
    }
}

#[test]
fn a_flag_that_is_reached_with_coins_left_says_so() {
    let mut runner = start("*.P.E\n#####");
    let [away, there] = ["300", "60 right"].map(|script| {
        runner.play(script).unwrap();
        runner.draw(1.0, |_| {}).len()
    });
    assert!(there > away + "Take every coin first".len(), "{away} marks, and then {there}");
}

#[test]
fn conveyors_carry_it_a_pixel_a_tick() {
    assert_eq!(after(&mut start("P.....\n>>>>>>"), "60"), (62, 2));
}

#[test]
fn down_with_jump_drops_through_one_floor() {
    let mut runner = start("P\n-\n-\n.\n#");
    assert_eq!([after(&mut runner, "30 down").1, after(&mut runner, "40 down jump").1], [2, 18]);
}

#[test]
fn spikes_send_it_back_to_the_last_flag() {
    let mut runner = start("P.k..^\n######");
    let places: Vec<_> = (0..60).map(|_| after(&mut runner, "1 right").0).collect();
    assert_eq!(places.windows(2).find(|pair| pair[1] < pair[0]).map(|pair| pair[1]), Some(34));
}

#[test]
fn a_script_plays_from_the_title_along_the_trail_and_back() {
    let mut runner = platformer::app().start(None, 0).unwrap();
    runner.play("1 confirm\n12").unwrap();
    runner.play(include_str!("trail.inputs")).unwrap();
    assert_eq!(runner.trace()["won"], true);
    runner.play("300").unwrap();
    assert!(runner.game.is_at_title());
}

#[test]
fn in_random_play_it_stays_in_the_level() {
    let check = |trail: &Trail| {
        assert_eq!(trail.rooms.area().union(trail.hero().hitbox()), trail.rooms.area())
    };
    RandomPlay::default().run(platformer::trail().start(None, 0).unwrap(), check).unwrap();
}

#[test]
fn the_solver_clears_the_widest_gap_and_proves_a_wider_one_impossible() {
    let level = |gap: usize| {
        let row =
            |left: &str, cell: &str, right: &str| format!("{left}{}{right}\n", cell.repeat(gap));
        [row(".", ".", ".").repeat(4), row("P", ".", "E"), row("#", ".", "#"), row("#", "^", "#")]
            .concat()
    };
    let by_hand = |gap| {
        (0..30).any(|run| {
            let mut runner = start(&level(gap));
            runner.play(&format!("9 left\n{run} right\n70 right jump")).unwrap();
            runner.game.course.won
        })
    };
    let widest = (1..).take_while(|&gap| by_hand(gap)).last().unwrap();
    let budget = Budget { time: std::time::Duration::from_secs(3600), ..Budget::default() };
    let mut runner = start(&level(widest));
    let Verdict::Route(route) = solve(&runner.game, budget, |_| {}).verdict else {
        panic!("it can be jumped")
    };
    runner.play(&route.to_text(&Trail::controls())).unwrap();
    assert!(runner.game.course.won && widest >= 5);
    assert_eq!(solve(&start(&level(widest + 1)).game, budget, |_| {}).verdict, Verdict::Impossible);
}
