use crate::state;

/// How a [`Platformer`](super::Platformer) feels. Lengths are in pixels, times in ticks, speeds in pixels a tick.
#[state]
#[derive(Copy, Debug, PartialEq)]
pub struct PlatformerTuning {
    /// Its top speed on foot.
    pub run_speed: f32,
    /// The time from standing to full speed.
    pub ticks_to_speed: f32,
    /// The time from full speed to standing.
    pub ticks_to_stop: f32,
    /// How well it steers in the air, where 1 is as on the ground.
    pub air_control: f32,
    /// How far its feet rise while jump is held.
    pub jump_height: i32,
    /// The time from take-off to that height.
    pub ticks_to_top: u16,
    /// The part of its take-off speed that it is slowed to when jump is let go.
    pub jump_cut: f32,
    /// How much stronger gravity is on the way down.
    pub fall_gravity: f32,
    /// The fastest that it falls.
    pub fall_speed: f32,
    /// For how long after leaving the ground it can still jump.
    pub coyote_ticks: u16,
    /// How long before landing a press of jump still counts.
    pub buffer_ticks: u16,
    /// By how much its head can clip a corner and still be led round it.
    pub corner: i32,
    /// How many times it can jump in the air.
    pub air_jumps: u8,
    /// The fastest that it falls while pressing against a wall, if it slides.
    pub wall_slide: Option<f32>,
    /// The speed at which it leaves a wall, if it can jump off one.
    pub wall_jump: Option<f32>,
    /// For how long it can't steer after a wall jump.
    pub wall_jump_ticks: u16,
    /// How far it drops before one-way floors hold it again. Keep it between the body's width,
    /// which a one-way slope needs, and the height of a cell.
    pub drop_depth: i32,
    /// Its speed on a ladder.
    pub climb_speed: f32,
    /// Its speed while it pushes.
    pub push_speed: f32,
}

impl Default for PlatformerTuning {
    /// Clears a wall of three 16-pixel cells, and neither slides on walls nor jumps off them.
    /// Its speeds on foot are whole half pixels, which keeps a level small enough to solve.
    fn default() -> Self {
        Self {
            run_speed: 2.0,
            ticks_to_speed: 4.0,
            ticks_to_stop: 4.0,
            air_control: 1.0,
            jump_height: 54,
            ticks_to_top: 21,
            jump_cut: 0.35,
            fall_gravity: 1.3,
            fall_speed: 5.0,
            coyote_ticks: 6,
            buffer_ticks: 6,
            corner: 4,
            air_jumps: 0,
            wall_slide: None,
            wall_jump: None,
            wall_jump_ticks: 10,
            drop_depth: 12,
            climb_speed: 1.0,
            push_speed: 0.75,
        }
    }
}

impl PlatformerTuning {
    /// The gravity for which `ticks_to_top` moves, each slower by that much, add up to the height.
    pub(super) fn gravity(&self) -> f32 {
        let ticks = f32::from(self.ticks_to_top.max(1));
        // The extra quarter pixel keeps rounding from losing the last whole one.
        2.0 * (self.jump_height as f32 + 0.25) / (ticks * (ticks + 1.0))
    }

    pub(super) fn jump_speed(&self) -> f32 {
        self.gravity() * f32::from(self.ticks_to_top.max(1))
    }
}
