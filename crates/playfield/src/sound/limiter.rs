use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// Turns the mix down at once where it would clip, and slowly up again.
#[derive(Default)]
pub(super) struct Limiter {
    peak: f32,
}

const CEILING: f32 = 0.95;
const RECOVERY_SECONDS: f32 = 0.25;

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let decay = 1.0 - dt as f32 / RECOVERY_SECONDS;
        for frame in frames {
            self.peak =
                (self.peak * decay).max(CEILING).max(frame.left.abs()).max(frame.right.abs());
            *frame *= CEILING / self.peak;
        }
    }
}
