//! Measures how long large levels and sprites take to load, and how much memory that needs.
//!
//! `cargo run --release -p playfield-assets --example load_time`
//!
//! Each file is loaded by a process of its own, so that the peak memory is that of the load.

use aseprite::{AsepriteFile, ColorMode, Pixels};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use playfield_assets::{Disk, FileKind, encode_png, kind_of, load_art, load_world};
use playfield_core::IVec2;
use playfield_core::art::Image;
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
    let tiles = Image::from_fn(IVec2::splat(256), |_| [255; 4]);
    fs::write(folder.path().join("tiles.png"), encode_png(&tiles))?;
    let report = |name: &str, bytes: &[u8]| -> Result {
        let path = folder.path().join(name);
        fs::write(&path, bytes)?;
        let output = Command::new(env::current_exe()?).arg(&path).output()?;
        let figures = String::from_utf8([output.stdout, output.stderr].concat())?;
        print!("{name:<20} {:>6.1} MB on disk {figures}", bytes.len() as f64 / 1e6);
        Ok(fs::remove_file(path)?)
    };
    for side in [256, 1024, 4096] {
        let cells = cells(side * side);
        let report = |name: &str, text: String| report(&format!("{side}-{name}"), text.as_bytes());
        report("text.txt", text(side, &cells))?;
        report("csv.tmx", tmx(side, 0, r#"encoding="csv""#, &csv(&cells)))?;
        report(
            "zlib.tmx",
            tmx(side, 0, r#"encoding="base64" compression="zlib""#, &zlib(&cells)?),
        )?;
        report("infinite.tmx", tmx(side, 1, r#"encoding="csv""#, &chunks(side, &cells)))?;
        report("json.tmj", tmj(side, &cells))?;
        report("intgrid.ldtk", ldtk(side, 0))?;
    }
    report("200000-tiles.ldtk", ldtk(500, 200_000).as_bytes())?;
    report("500-frames.aseprite", &sprite(128, 500)?)
}

fn measure(path: &str) -> Result {
    let is_art = kind_of(&Disk, path)? == FileKind::Art;
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        if is_art {
            load_art(&Disk, path)?;
        } else {
            load_world(&Disk, path)?;
        }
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

/// The cells in Tiled's chunks of 16×16.
fn chunks(side: usize, cells: &[u32]) -> String {
    let chunk = |(index, cells): (usize, &[u32])| {
        let (x, y) = (index * 16 % side, index * 16 / side * 16);
        format!(r#"<chunk x="{x}" y="{y}" width="16" height="16">{}</chunk>"#, csv(cells))
    };
    cells.chunks(256).enumerate().map(chunk).collect()
}

fn tmx(side: usize, infinite: u8, encoding: &str, data: &str) -> String {
    format!(
        r#"<map width="{side}" height="{side}" infinite="{infinite}" tilewidth="16" tileheight="16">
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

/// Two full layers on every frame, each half clear.
fn sprite(side: u16, frames: usize) -> Result<Vec<u8>> {
    let mut file = AsepriteFile::new(side, side, ColorMode::Rgba);
    let layers = [file.add_layer("back"), file.add_layer("front")];
    let area = usize::from(side).pow(2);
    let cells = cells(2 * frames * area);
    for pair in cells.chunks(2 * area) {
        let frame = file.add_frame(50);
        for (layer, cells) in layers.into_iter().zip(pair.chunks(area)) {
            let color = |&cell: &u32| if cell == 0 { [0; 4] } else { [cell as u8, 0, 0, 255] };
            let bytes = cells.iter().flat_map(color).collect();
            file.set_cel(layer, frame, Pixels::new(bytes, side, side, ColorMode::Rgba)?, 0, 0)?;
        }
    }
    let mut bytes = Vec::new();
    file.write_to(&mut bytes)?;
    Ok(bytes)
}
