//! Times playfield, through its public API, beside its peers. `docs/performance.md` has the method.

mod bullets;
mod chart;
mod cliffs;
mod crowd;
mod draw_cpu;
mod draw_gpu;
mod race;
mod snapshot;
mod walkers;

use race::Report;
use std::process::ExitCode;

type Workload = (&'static str, fn(&mut Report));

const WORKLOADS: [Workload; 14] = [
    ("walkers", walkers::run),
    ("bullets-1", |report| bullets::run(report, 1)),
    ("bullets-256", |report| bullets::run(report, 256)),
    ("crowd", crowd::run),
    ("snapshot", snapshot::run),
    ("draw-cpu", draw_cpu::run),
    ("draw-gpu", draw_gpu::frames),
    ("cliff-gpu-submit", draw_gpu::submits),
    ("cliff-crowd", crowd::cliffs),
    ("cliff-sprites", cliffs::sprites::run),
    ("cliff-bullets", cliffs::bullets::run),
    ("cliff-drawing", cliffs::drawing::run),
    ("cliff-queries", cliffs::sprites::queries),
    ("cliff-rollback", snapshot::rollback),
];

fn main() -> ExitCode {
    let (flags, names): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|it| it == "--json");
    if let Some(unknown) = names.iter().find(|name| WORKLOADS.iter().all(|it| it.0 != *name)) {
        let known = WORKLOADS.map(|it| it.0).join(", ");
        eprintln!("usage: bench/run [--json] [WORKLOAD...]\n{unknown:?} is none of: {known}");
        return ExitCode::from(2);
    }
    eprintln!("SIMD: {}", playfield::simd::name());
    let mut report = Report::new(!flags.is_empty());
    for (name, run) in WORKLOADS {
        if names.iter().any(|it| it == name) || names.is_empty() && name != "draw-gpu" {
            report.workload = name;
            run(&mut report);
        }
    }
    std::fs::write("target/chart.svg", chart::svg(&report.ratios))
        .expect("bench/run runs it in its folder");
    if report.all_agree { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
