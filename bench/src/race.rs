//! Runs rivals in turns, checks that they agree, and prints the result.

use std::time::{Duration, Instant};

/// One way to do a case. Each call is a tick: how long the timed part took, and a digest of its
/// result if that must equal the first rival's.
pub struct Rival<'a> {
    name: &'static str,
    tick: Box<dyn FnMut() -> (Duration, Option<u64>) + 'a>,
}

pub fn rival<'a>(
    name: &'static str,
    tick: impl FnMut() -> (Duration, Option<u64>) + 'a,
) -> Rival<'a> {
    Rival { name, tick: Box::new(tick) }
}

/// A rival whose whole tick is timed, and whose result is its own.
pub fn plain<'a>(name: &'static str, mut tick: impl FnMut() + 'a) -> Rival<'a> {
    rival(name, move || (timed(&mut tick), None))
}

#[inline(never)]
pub fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// A digest of values that does not depend on their order.
pub fn digest(values: impl IntoIterator<Item = [u32; 2]>) -> u64 {
    values.into_iter().fold(0, |sum, [a, b]| {
        let mixed = (u64::from(a) << 32 | u64::from(b)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        sum.wrapping_add(mixed ^ mixed >> 29)
    })
}

pub struct Report {
    pub workload: &'static str,
    pub all_agree: bool,
    /// Each case other than the cliffs, and how many times faster than its peer it is.
    pub ratios: Vec<(String, f64)>,
    json: bool,
}

/// Taking turns spreads a machine's drift over all rivals.
const ROUNDS: usize = 4;
const TURN: Duration = Duration::from_millis(100);

impl Report {
    pub fn new(json: bool) -> Self {
        Self { workload: "", all_agree: true, ratios: Vec::new(), json }
    }

    /// Races ours, which comes first, against its peers, and prints the time for each of `items`.
    pub fn race(&mut self, case: &str, items: usize, rivals: Vec<Rival>) {
        let times = self.measure(case, rivals);
        self.print(case, items, &times);
    }

    /// Each rival's name, and the median nanoseconds of its tick.
    pub fn measure(&mut self, case: &str, mut rivals: Vec<Rival>) -> Vec<(String, f64)> {
        let mut results = vec![(Vec::new(), Vec::new()); rivals.len()];
        for _ in 0..ROUNDS {
            for (rival, (times, digests)) in rivals.iter_mut().zip(&mut results) {
                let (start, mut turn) = (Instant::now(), Vec::new());
                while turn.len() < 4 || turn.len() < 4000 && start.elapsed() < TURN {
                    let (time, digest) = (rival.tick)();
                    turn.push(time);
                    digests.extend(digest);
                }
                // The first quarter of a turn warms the caches.
                times.extend_from_slice(&turn[turn.len() / 4..]);
            }
        }
        for (rival, (_, digests)) in rivals.iter().zip(&results) {
            if let Some(tick) = digests.iter().zip(&results[0].1).position(|(a, b)| a != b) {
                self.disagree(case, &format!("{} differs in tick {tick}", rival.name));
            }
        }
        let median = |mut times: Vec<Duration>| {
            times.sort_unstable();
            times[times.len() / 2].as_nanos() as f64
        };
        rivals
            .iter()
            .zip(results)
            .map(|(rival, (times, _))| (rival.name.into(), median(times)))
            .collect()
    }

    pub fn disagree(&mut self, case: &str, how: &str) {
        eprintln!("{} {case}: {how}", self.workload);
        self.all_agree = false;
    }

    pub fn print(&mut self, case: &str, items: usize, times: &[(String, f64)]) {
        let (workload, each) =
            (self.workload, |ns: f64| (ns / items as f64 * 1000.0).round() / 1000.0);
        let ours = each(times[0].1);
        let peer = times[1..].iter().min_by(|a, b| a.1.total_cmp(&b.1));
        let charted = peer.filter(|_| !workload.starts_with("cliff"));
        self.ratios.extend(charted.map(|(_, ns)| (format!("{workload}: {case}"), ns / times[0].1)));
        if self.json {
            let line = serde_json::json!({
                "workload": workload, "case": case, "ours_ns": ours,
                "peer": peer.map(|peer| &peer.0), "peer_ns": peer.map(|peer| each(peer.1)),
            });
            return println!("{line}");
        }
        let beside = peer.map_or(String::new(), |(name, ns)| {
            format!("{:>12.2} ns {:>7.2}x  {name}", each(*ns), ns / times[0].1)
        });
        println!("{workload:<17}{case:<44}{ours:>12.2} ns{beside}");
    }
}
