//! Measures how long large levels take to load, and how much memory that needs.
//!
//! `cargo run --release -p playfield-assets --example load_time`
//!
//! Each file is loaded by a process of its own, so that the peak memory is that of the load.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use playfield_assets::{Disk, load_world};
use std::io::Write;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const RUNS: usize = 5;

fn main() -> Result {
    if let Some(path) = env::args().nth(1) {
        return measure(&path);
    }
    let folder = tempfile::tempdir()?;
    let report = |name: String, text: String| -> Result {
        let path = folder.path().join(&name);
        fs::write(&path, &text)?;
        let output = Command::new(env::current_exe()?).arg(&path).output()?;
        let figures = String::from_utf8([output.stdout, output.stderr].concat())?;
        print!("{name:<16} {:>6.1} MB on disk {figures}", text.len() as f64 / 1e6);
        Ok(fs::remove_file(path)?)
    };
    for side in [256, 1024, 4096] {
        let cells = cells(side * side);
        report(format!("text-{side}.txt"), text(side, &cells))?;
        report(format!("csv-{side}.tmx"), tmx(side, r#"encoding="csv""#, &csv(&cells)))?;
        let encoding = r#"encoding="base64" compression="zlib""#;
        report(format!("zlib-{side}.tmx"), tmx(side, encoding, &zlib(&cells)?))?;
        report(format!("json-{side}.tmj"), tmj(side, &cells))?;
    }
    report("200000.ldtk".into(), ldtk(500, 200_000))
}

fn measure(path: &str) -> Result {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        let _world = load_world(&Disk, path)?;
        times.push(start.elapsed());
    }
    times.sort();
    let millis = times[RUNS / 2].as_secs_f64() * 1e3;
    let peak = peak_megabytes().map_or("unknown".into(), |peak| format!("{peak:.0} MB"));
    println!("{millis:>8.1} ms, peak memory {peak}");
    Ok(())
}

/// The most memory that this process has held, where the system is Linux.
fn peak_megabytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// Tile ids at random, which is harder to compress and to predict than any real map.
/// Half of the cells are empty, and the rest are spread over 256 tiles.
fn cells(count: usize) -> Vec<u32> {
    let mut state = 1u32;
    let mut next = || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 23).saturating_sub(255)
    };
    (0..count).map(|_| next()).collect()
}

fn csv(cells: &[u32]) -> String {
    let rows = cells.chunks(256).map(|row| row.iter().map(u32::to_string).collect::<Vec<_>>());
    rows.map(|row| row.join(",")).collect::<Vec<_>>().join(",\n")
}

fn zlib(cells: &[u32]) -> Result<String> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(&cells.iter().flat_map(|cell| cell.to_le_bytes()).collect::<Vec<_>>())?;
    Ok(STANDARD.encode(encoder.finish()?))
}

fn text(side: usize, cells: &[u32]) -> String {
    let symbol = |&cell: &u32| if cell == 0 { '.' } else { ['#', '-', '^'][cell as usize % 3] };
    let rows = cells.chunks(side).flat_map(|row| row.iter().map(symbol).chain(['\n']));
    ['P'].into_iter().chain(rows.skip(1)).collect()
}

fn tmx(side: usize, encoding: &str, data: &str) -> String {
    format!(
        r#"<map width="{side}" height="{side}" tilewidth="16" tileheight="16">
            <tileset firstgid="1" tilewidth="16" tileheight="16">
                <image source="tiles.png" width="256" height="256"/>
            </tileset>
            <layer name="solid" width="{side}" height="{side}"><data {encoding}>{data}</data></layer>
        </map>"#
    )
}

fn tmj(side: usize, cells: &[u32]) -> String {
    format!(
        r#"{{"width": {side}, "height": {side}, "tilewidth": 16, "tileheight": 16,
            "tilesets": [{{"firstgid": 1, "tilewidth": 16, "tileheight": 16,
                "image": "tiles.png", "imagewidth": 256, "imageheight": 256}}],
            "layers": [{{"name": "solid", "width": {side}, "height": {side}, "data": [{}]}}]}}"#,
        csv(cells)
    )
}

fn ldtk(side: usize, tile_count: usize) -> String {
    let tile = |(index, id): (usize, u32)| {
        let (x, y, u, v) = (index % side * 16, index / side * 16, id % 16 * 16, id / 16 * 16);
        format!(r#"{{ "px": [{x},{y}], "src": [{u},{v}], "f": 0, "t": {id}, "d": [1,0], "a": 1 }}"#)
    };
    let tiles: Vec<_> = cells(tile_count).into_iter().enumerate().map(tile).collect();
    let values: Vec<_> = cells(side * side).iter().map(|&cell| cell.min(1)).collect();
    format!(
        r#"{{"defs": {{"tilesets": [{{"uid": 1, "relPath": "tiles.png", "tileGridSize": 16}}]}},
            "levels": [{{"identifier": "Big", "pxWid": {0}, "pxHei": {0}, "layerInstances": [
                {{"__identifier": "Walls", "__type": "IntGrid", "__cWid": {side}, "__cHei": {side},
                "__gridSize": 16, "__tilesetDefUid": 1, "layerDefUid": 2,
                "intGridCsv": [{1}], "autoLayerTiles": [{2}]}}]}}]}}"#,
        side * 16,
        csv(&values),
        tiles.join(",\n")
    )
}
