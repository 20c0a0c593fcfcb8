//! The stages, as data. What the enemies and bosses fire is in `patterns.ron`.

use crate::waves::{Wave, at};
use crate::{BossPlan, Enemy::*, Gift::*, Route::*};

/// What makes one stage differ from another.
pub struct LevelPlan {
    /// Its name for `--level`, and that of its music.
    pub name: &'static str,
    /// After how many ticks the warning of its boss comes.
    pub ticks: u32,
    /// Its boss.
    pub boss: BossPlan,
    pub(crate) motto: &'static str,
    pub(crate) ground: &'static str,
    pub(crate) has_clouds: bool,
    pub(crate) waves: &'static [Wave],
}

/// The stages, in the order that they are played.
pub const LEVELS: [LevelPlan; 3] = [
    LevelPlan {
        name: "savanna",
        ticks: 63 * 60,
        boss: BossPlan {
            sheet: "osebo",
            title: "OSEBO THE LEOPARD",
            health: 1800,
            attacks: &[("osebo-claws", 70.0), ("osebo-spots", 30.0), ("osebo-roar", 50.0)],
        },
        motto: "The Sky God's price for all stories:\nthree beasts that no one can catch.",
        ground: "ground",
        has_clouds: true,
        waves: SAVANNA,
    },
    LevelPlan {
        name: "river",
        ticks: 67 * 60,
        boss: BossPlan {
            sheet: "onini",
            title: "ONINI THE PYTHON",
            health: 2400,
            attacks: &[("onini-slither", 60.0), ("onini-stare", 0.0), ("onini-coils", 20.0)],
        },
        motto: "Something long lies under the water.",
        ground: "ground-river",
        has_clouds: true,
        waves: RIVER,
    },
    LevelPlan {
        name: "night",
        ticks: 71 * 60,
        boss: BossPlan {
            sheet: "mmoboro",
            title: "MMOBORO THE HORNET",
            health: 3400,
            attacks: &[
                ("mmoboro-stings", 85.0),
                ("mmoboro-swarm", 40.0),
                ("mmoboro-searchlights", 0.0),
                ("mmoboro-fury", 25.0),
            ],
        },
        motto: "The dark is humming.",
        ground: "ground-night",
        has_clouds: false,
        waves: NIGHT,
    },
];

const SAVANNA: &[Wave] = &[
    at(2, Wasp, Weave, 90).file(5),
    at(4, Wasp, Weave, 230).file(5).with(Score),
    at(7, Wasp, Dive, 160).rank(4, 28, 12).mirrored(),
    at(9, Beetle, Hover, 160).with(Power),
    at(12, Wasp, Swoop, 40).file(7),
    at(14, Wasp, Swoop, 280).file(7).with(Score),
    at(16, Mound, Dive, 36).mirrored(),
    at(18, Mine, Dive, 90).rank(4, 46, 30),
    at(22, Wasp, Circle, 50).file(6).mirrored(),
    at(25, Beetle, Hover, 90).mirrored().with(Shield),
    at(29, Dragonfly, Dart, 60).rank(5, 50, 20),
    at(32, Wasp, Dive, 160).rank(5, 28, 12).mirrored().with(Score),
    at(34, Moth, Hover, 160).with(Health),
    at(37, Wasp, Swoop, 30).file(6).mirrored(),
    at(39, Mound, Dive, 30).rank(2, 16, 80).mirrored(),
    at(42, Dragonfly, Dart, 260).rank(5, -50, 20).with(Score),
    at(45, Beetle, Dive, 160).with(Bomb),
    at(46, Mine, Dive, 40).rank(3, 36, 40).mirrored(),
    at(49, Wasp, Weave, 70).file(8).mirrored(),
    at(51, Moth, Hover, 80).mirrored().with(Health),
    at(54, Beetle, Hover, 160),
    at(57, Wasp, Dive, 160).rank(5, 30, 10).mirrored().fierce(),
];

const RIVER: &[Wave] = &[
    at(2, Dragonfly, Swoop, 40).file(6),
    at(4, Dragonfly, Swoop, 280).file(6).with(Score),
    at(6, Mound, Dive, 40).rank(2, -10, 90).mirrored(),
    at(8, Moth, Hover, 160).with(Power),
    at(11, Wasp, Weave, 100).file(6).mirrored(),
    at(14, Mine, Dive, 160).rank(3, 44, 36).mirrored(),
    at(17, Dragonfly, Dart, 40).rank(3, 44, 24).mirrored(),
    at(20, Beetle, Hover, 160).fierce().with(Health),
    at(22, Wasp, Circle, 40).file(7).mirrored(),
    at(26, Mound, Dive, 30).rank(2, 14, 70).mirrored().fierce().with(Score),
    at(28, Moth, Weave, 110).mirrored(),
    at(32, Wasp, Dive, 160).rank(5, 28, 12).mirrored().fierce(),
    at(35, Beetle, Hover, 70).rank(3, 90, 30).with(Shield),
    at(39, Dragonfly, Circle, 60).file(6).mirrored().with(Score),
    at(42, Mine, Dive, 280).rank(6, -48, 24).fierce(),
    at(46, Dragonfly, Dart, 160).rank(4, 40, 20).mirrored().fierce(),
    at(48, Beetle, Dive, 160).fierce().with(Bomb),
    at(50, Mound, Dive, 36).mirrored().fierce(),
    at(51, Wasp, Swoop, 30).file(8).mirrored(),
    at(54, Moth, Hover, 90).mirrored().fierce().with(Health),
    at(57, Wasp, Weave, 160).file(9).fierce().with(Power),
    at(61, Dragonfly, Dive, 20).rank(5, 32, 10).mirrored(),
];

const NIGHT: &[Wave] = &[
    at(2, Wasp, Circle, 50).file(7).mirrored(),
    at(5, Moth, Hover, 100).mirrored().with(Power),
    at(8, Dragonfly, Dart, 30).rank(6, 52, 14).fierce(),
    at(11, Mine, Dive, 30).rank(3, 50, 30).mirrored().fierce().with(Score),
    at(14, Wasp, Swoop, 30).file(7).mirrored().fierce(),
    at(17, Beetle, Hover, 90).mirrored().fierce().with(Health),
    at(20, Mound, Dive, 160).rank(2, 120, 60).mirrored().fierce(),
    at(23, Dragonfly, Swoop, 290).file(8).with(Score),
    at(25, Dragonfly, Swoop, 30).file(8),
    at(27, Moth, Hover, 160).rank(2, 100, 40).mirrored().fierce().with(Shield),
    at(32, Wasp, Dive, 160).rank(6, 26, 10).mirrored().fierce(),
    at(34, Mine, Weave, 80).rank(3, 0, 50).mirrored(),
    at(38, Dragonfly, Dart, 290).rank(6, -52, 14).fierce().with(Score),
    at(40, Beetle, Dive, 160).rank(2, 80, 50).mirrored().fierce().with(Health),
    at(45, Wasp, Weave, 60).file(8).mirrored().fierce(),
    at(48, Mound, Dive, 50).mirrored().fierce().with(Power),
    at(50, Dragonfly, Circle, 40).file(7).mirrored(),
    at(53, Beetle, Hover, 160).fierce().with(Bomb),
    at(54, Moth, Weave, 70).mirrored().fierce(),
    at(56, Mine, Dive, 40).rank(6, 48, 10).fierce(),
    at(59, Wasp, Swoop, 40).file(8).mirrored(),
    at(61, Moth, Hover, 160).fierce().with(Health),
    at(65, Dragonfly, Dart, 160).rank(4, 42, 16).mirrored().fierce(),
];
