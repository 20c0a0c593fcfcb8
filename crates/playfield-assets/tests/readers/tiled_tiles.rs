use crate::support::{file, grid, kinds, png, source, zlib};
use crate::tmx_file::*;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::{Compression, read::GzEncoder};
use playfield_core::level::{Flip, TileRef};
use playfield_core::{Name, Rect, Shape, ivec2};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use std::io::Read;

#[test]
fn every_encoding_and_compression_gives_the_same_cells() {
    let gids = [2, 0, 7 | FLIP_X];
    let expected = map(3, &[&tileset(""), &layer("a", &gids)]).level();
    assert_eq!(source(&expected, grid(&expected, 0).cells[2]), Rect::new(32, 16, 16, 16));

    let bytes = gids.map(u32::to_le_bytes).concat();
    let mut gzip = Vec::new();
    GzEncoder::new(&*bytes, Compression::fast()).read_to_end(&mut gzip).unwrap();
    let zstd = compress_to_vec(&*bytes, CompressionLevel::Fastest);
    let packed = [("zlib", zlib(&bytes)), ("gzip", gzip), ("zstd", zstd), ("", bytes)];
    let packed = packed.map(|(name, bytes)| {
        format!(
            "<data encoding='base64' compression='{name}'>\n {}\n</data>",
            STANDARD.encode(bytes)
        )
    });
    let elements = format!("<data><tile gid='2'/><tile/><tile gid='{}'/></data>", gids[2]);
    for data in packed.iter().chain([&elements]) {
        let layer = format!("<layer name='a' width='3' height='1'>{data}</layer>");
        assert_eq!(map(3, &[&tileset(""), &layer]).level().scenery, expected.scenery, "{data}");
    }
}

/// The eight ways that a tile can lie, each with where its 4×8 top-left corner then is.
const FLIPS: [(u32, Rect); 8] = [
    (0, Rect::new(0, 0, 4, 8)),
    (FLIP_X, Rect::new(12, 0, 4, 8)),
    (FLIP_Y, Rect::new(0, 8, 4, 8)),
    (FLIP_X | FLIP_Y, Rect::new(12, 8, 4, 8)),
    (FLIP_DIAGONAL, Rect::new(0, 0, 8, 4)),
    // A clockwise quarter turn.
    (FLIP_DIAGONAL | FLIP_X, Rect::new(8, 0, 8, 4)),
    (FLIP_DIAGONAL | FLIP_Y, Rect::new(0, 12, 8, 4)),
    (FLIP_DIAGONAL | FLIP_X | FLIP_Y, Rect::new(8, 12, 8, 4)),
];

#[test]
fn a_tile_and_its_collision_shape_turn_together_in_all_eight_flips() {
    let tiles = tileset(&shaped_tile(1, "0,0 4,0 4,8 0,8"));
    let level = map(8, &[&tiles, &layer("a", &FLIPS.map(|(flags, _)| 2 | flags))]).level();
    for (index, (flags, corner)) in FLIPS.into_iter().enumerate() {
        let [x, y, diagonal] = [FLIP_X, FLIP_Y, FLIP_DIAGONAL].map(|flag| flags & flag != 0);
        let tile = grid(&level, 0).cells[index];
        assert_eq!(tile.flip(), Flip { x, y, diagonal });
        assert_eq!(source(&level, tile), Rect::new(16, 0, 16, 16));
        assert_eq!(kinds(&level)[index].shape, Shape::Part(corner), "flags {flags:x}");
    }
}

#[test]
fn flipped_tiles_keep_their_ids_and_properties() {
    for id in [4, 16] {
        let own = properties(&[["own", "int", &id.to_string()]]);
        let tiles = tileset(&format!("<tile id='{id}'>{own}</tile>"));
        let level =
            map(8, &[&tiles, &layer("a", &FLIPS.map(|(flags, _)| (id + 1) | flags))]).level();
        assert!(kinds(&level).iter().all(|kind| kind.properties["own"] == id));
    }
}

#[test]
fn each_reference_starts_from_the_file_that_makes_it() {
    let body = format!("<tileset firstgid='1' source='../sets/t.tsx'/>{}", layer("a", &[1]));
    let set = "<tileset tilewidth='16' tileheight='16'><image source='img/t.png'/></tileset>";
    let alone = file("maps/a.tmx", map_text(1, &body));
    alone.fails(&["maps/a.tmx: line 2", "sets/t.tsx"]);
    let no_image = alone.with("sets/t.tsx", set);
    no_image.warns(&["missing image", "sets/img/t.png"]);
    let world = no_image.with("sets/img/t.png", png(16, 16)).world();
    assert_eq!(world.pictures[0].0, "sets/img/t.png");
    assert_eq!(world.levels[0].scenery.tiles[0].frames[0].0.picture, Name::new("sets/img/t.png"));
}

#[test]
fn margin_spacing_and_offset_place_the_tiles_of_a_second_tileset() {
    let second = "<tileset firstgid='101' tilewidth='16' tileheight='24' margin='2' spacing='3'>
        <tileoffset x='1' y='-2'/><image source='tiles.png'/></tileset>";
    let level = map(2, &[&tileset(""), second, &layer("a", &[1, 105])]).level();
    let tile = grid(&level, 0).cells[1];
    assert_eq!(source(&level, tile), Rect::new(21, 29, 16, 24));
    assert_eq!(level.scenery.tiles[tile.index().unwrap()].offset, ivec2(1, -2));
    assert_eq!(grid(&level, 0).overhang, 10);
}

#[test]
fn a_collection_has_whole_images_and_parts_of_them() {
    let set = "<tileset firstgid='1'><tile id='3'><image source='rock.png'/></tile>
        <tile id='9' x='8' y='4' width='20' height='10'><image source='tiles.png'/></tile></tileset>";
    let level = map(2, &[set, &layer("a", &[4, 10])]).with("rock.png", png(5, 7)).level();
    let sources: Vec<_> = grid(&level, 0).cells.iter().map(|&tile| source(&level, tile)).collect();
    assert_eq!(sources, [Rect::new(0, 0, 5, 7), Rect::new(8, 4, 20, 10)]);
}

#[test]
fn an_animated_tile_has_a_duration_for_each_frame() {
    let tiles = tileset(
        "<tile id='0'><animation><frame tileid='2' duration='50'/><frame tileid='1' duration='200'/>
        </animation></tile>",
    );
    let level = map(1, &[&tiles, &layer("a", &[1])]).level();
    let frames = level.scenery.tiles[0].frames.iter().map(|(region, ms)| (region.rect.x, *ms));
    assert_eq!(frames.collect::<Vec<_>>(), [(32, 50), (16, 200)]);
}

#[test]
fn a_colour_key_clears_only_its_colour() {
    let set = tileset("").replace("<image", "<image trans='010000'");
    let (name, image) = &map(1, &[&set]).world().pictures[0];
    assert_eq!(name, "tiles.png#010000");
    assert_eq!(image.pixels[..3], [[0, 0, 0, 255], [0; 4], [2, 0, 0, 255]]);
}

#[test]
fn the_real_size_of_an_image_overrides_what_is_declared() {
    let set =
        "<tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='4000000000' columns='2'>
        <image source='tiles.png' width='32' height='32'/></tileset>";
    let map = map(2, &[set, &layer("a", &[4, 21])]);
    let level = map.level();
    assert_eq!(source(&level, grid(&level, 0).cells[0]), Rect::new(48, 0, 16, 16));
    assert_eq!(grid(&level, 0).cells[1], TileRef::NONE);
    map.warns(&["stale size", "64×80, not 32×32"]);
    map.warns(&["has no tile 20"]);
}
