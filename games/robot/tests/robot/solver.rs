use crate::start;
use playfield::prelude::*;
use playfield::solve::{Budget, Solvable, Verdict, solve};
use playfield::{Script, checksum};
use robot::{LEVELS, RobotGame, Stage};
use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

const NO_HURRY: Budget = Budget { time: Duration::from_secs(3600), memory: 1 << 30 };

fn route(level: &str) -> Script {
    match solve(&robot::stage().start(Some(level), 0).unwrap().game, NO_HURRY, |_| {}).verdict {
        Verdict::Route(route) => route,
        verdict => panic!("{level}: {verdict:?}"),
    }
}

#[test]
fn every_built_in_level_is_solved_and_its_route_wins_in_its_last_tick() {
    for level in LEVELS {
        let (mut route, mut runner) = (route(level), robot::app().start(Some(level), 0).unwrap());
        while route.ticks() > 0 {
            assert_eq!(runner.trace()["won"], false);
            runner.tick(route.tick(runner.input()));
        }
        assert_eq!(runner.trace()["won"], true, "{level}");
    }
}

#[test]
#[ignore = "rewrites campaign.inputs"]
fn rewrite_the_campaign_script() {
    let part =
        |level| format!("12\n# {level}\n{}180\n", route(level).to_text(&RobotGame::controls()));
    let script = format!(
        "# From the title to the ending, on the solver's routes.\n40\n1 confirm\n{}90\n",
        LEVELS.map(part).concat()
    );
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/campaign.inputs"), script).unwrap();
}

#[test]
fn a_walled_in_pickup_is_named() {
    let solution = solve(&start("...###\n.*.#*#\nP.E###\n######").game, NO_HURRY, |_| {});
    let places: Vec<_> = solution.unreached.iter().map(|pickup| pickup.1).collect();
    assert_eq!((solution.verdict, places), (Verdict::Impossible, vec![ivec2(72, 24)]));
}

#[test]
fn a_pickup_past_the_point_of_no_return_is_left_for_last() {
    let level =
        ".*.E......\n..........\n..........\n---#######\n..........\nP........*\n##########";
    assert!(matches!(solve(&start(level).game, NO_HURRY, |_| {}).verdict, Verdict::Route(_)));
    let solution =
        solve(&start(&level.replace(".*.E", ".*..").replace("P.", "PE")).game, NO_HURRY, |_| {});
    assert_eq!((solution.verdict, solution.unreached), (Verdict::Impossible, vec![]));
}

/// Breadth first, on all of the state but its clocks and its pictures, with no rule for pickups.
fn can_be_won(start: &Stage) -> bool {
    let whole = |stage: &Stage| {
        let mut body = *stage.robot();
        (body.look, body.orders, body.health) = (Look::default(), Pad::default(), 1);
        let tiles: Vec<_> = Rect::at(IVec2::ZERO, stage.field.tiles.size())
            .points()
            .map(|cell| stage.field.tiles.get(cell))
            .collect();
        checksum(&(body, tiles, &stage.course))
    };
    let (mut queue, mut seen) = (VecDeque::from([start.clone()]), BTreeSet::new());
    while let Some(stage) = queue.pop_front() {
        for held in [&[][..], &[LEFT], &[RIGHT], &[LEFT, RIGHT]]
            .into_iter()
            .flat_map(|way| [way.to_vec(), [way, &[UP]].concat()])
        {
            let mut next = stage.clone();
            next.tick(&Input::default().then(held));
            if next.is_won() {
                return true;
            }
            queue.extend(seen.insert(whole(&next)).then_some(next));
        }
    }
    false
}

#[test]
fn on_small_random_levels_its_verdicts_are_those_of_a_search_on_the_full_state() {
    let (mut rng, mut counts) = (Rng::new(1), [0; 2]);
    for _ in 0..60 {
        let mut cells = [(); 24].map(|()| *rng.pick(b".............##--^<>/B").unwrap());
        for cell in *b"**EP" {
            cells[rng.int(6..24) as usize] = cell;
        }
        let text = String::from_utf8(cells.chunks(6).collect::<Vec<_>>().join(&b'\n')).unwrap();
        let stage = start(&text).game;
        let (verdict, expected) = (solve(&stage, NO_HURRY, |_| {}).verdict, can_be_won(&stage));
        assert!(
            if expected {
                matches!(verdict, Verdict::Route(_))
            } else {
                verdict == Verdict::Impossible
            },
            "{verdict:?} on\n{text}"
        );
        counts[usize::from(expected)] += 1;
    }
    assert!(counts[0] >= 10 && counts[1] >= 10, "{counts:?}");
}
