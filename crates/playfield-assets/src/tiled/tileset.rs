//! Tilesets, embedded or in files of their own, and the global ids that refer to them.

use super::element::Element;
use super::{Reader, properties};
use crate::parse::{nearest, quoted};
use crate::pictures::Picture;
use playfield_core::level::{Flip, Properties, Region};
use playfield_core::{Error, IVec2, Rect, Result, Vec2, ivec2, vec2};
use std::collections::BTreeMap;

/// The bits of a global id below its flags. The lowest flag turns hexagons, and is ignored.
pub const GID_MASK: u32 = 0x0fff_ffff;

pub struct Tileset {
    pub name: String,
    /// The one image that its tiles are cut from, unless each has its own.
    sheet: Option<Sheet>,
    /// The tiles that have more to them than a place in the sheet.
    pub tiles: BTreeMap<u32, Tile>,
    pub offset: IVec2,
    /// The point of a tile object's box that its position gives, from (0, 0) to (1, 1).
    pub anchor: Vec2,
    /// Whether tiles are drawn at the size of the map's cells.
    pub fills_cell: bool,
    /// Whether a tile that is drawn at another size keeps its proportions.
    pub keeps_aspect: bool,
}

struct Sheet {
    picture: Picture,
    tile: IVec2,
    margin: i32,
    spacing: i32,
    /// Columns and rows.
    size: IVec2,
}

#[derive(Default)]
pub struct Tile {
    pub class: String,
    pub properties: Properties,
    image: Option<(Picture, Rect)>,
    /// Tile ids with their milliseconds.
    pub animation: Vec<(u32, u32)>,
    /// Closed collision outlines, from the tile's top-left corner.
    pub outlines: Vec<Vec<Vec2>>,
}

/// A tile of one of the reader's tilesets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TileId {
    pub set: usize,
    pub id: u32,
}

/// The tilesets of one map or template, by their first global ids.
#[derive(Default)]
pub struct Gids(BTreeMap<u32, usize>);

impl Gids {
    /// The tile of a global id that is not 0.
    pub fn tile(&self, gid: u32) -> Result<TileId> {
        let gid = gid & GID_MASK;
        let found = self.0.range(..=gid).next_back();
        let (first, &set) =
            found.ok_or_else(|| Error::new(format!("tile {gid} is in no tileset")))?;
        Ok(TileId { set, id: gid - first })
    }
}

pub fn flip_of(gid: u32) -> Flip {
    Flip { x: gid & 1 << 31 != 0, y: gid & 1 << 30 != 0, diagonal: gid & 1 << 29 != 0 }
}

impl Tileset {
    /// A tile's pixels and whether their image could be read, if there is such a tile.
    pub fn region(&self, id: u32) -> Option<(Region, bool)> {
        let own = self.tiles.get(&id).and_then(|tile| tile.image);
        let (picture, rect) = own.or_else(|| self.sheet.as_ref()?.cut(id))?;
        Some((picture.region(rect), picture.size.is_some()))
    }

    /// Where a tile of some `size` is drawn within a box that it is fitted to.
    pub fn fitted(&self, size: Vec2, room: Vec2) -> (Vec2, Vec2) {
        let scale = (room / size.max(Vec2::ONE)).min_element();
        let size = if self.keeps_aspect { size * scale } else { room };
        ((room - size) / 2.0, size)
    }
}

impl Sheet {
    fn cut(&self, id: u32) -> Option<(Picture, Rect)> {
        let id = i32::try_from(id).ok()?;
        let cell = ivec2(id.checked_rem(self.size.x)?, id / self.size.x);
        let pos = || cell * (self.tile + self.spacing) + self.margin;
        (cell.y < self.size.y).then(|| (self.picture, Rect::at(pos(), self.tile)))
    }
}

impl Reader<'_, '_> {
    /// Reads the tilesets that a map or template lists.
    pub(super) fn gids(&mut self, owner: &Element) -> Result<Gids> {
        let entry = |set: &Element| Ok((set.required("firstgid")?, self.tileset(set)?));
        owner.all("tileset").map(entry).collect::<Result<_>>().map(Gids)
    }

    fn tileset(&mut self, element: &Element) -> Result<usize> {
        let Some(source) = element.get("source") else {
            let tileset = self.embedded_tileset(element).map_err(|error| element.place(error))?;
            self.tilesets.push(tileset);
            return Ok(self.tilesets.len() - 1);
        };
        let path = element.resolve(source)?;
        if let Some(&known) = self.tileset_files.get(&path) {
            return Ok(known);
        }
        let index = self.follow(element, &path, "tileset", Self::tileset)?;
        self.tileset_files.insert(path, index);
        Ok(index)
    }

    fn embedded_tileset(&mut self, element: &Element) -> Result<Tileset> {
        let name = quoted(element.string("name"));
        let mut tiles = BTreeMap::new();
        for tile in element.all("tile") {
            self.tile(tile, &name, tiles.entry(tile.required("id")?).or_default())?;
        }
        let offset = element.child("tileoffset").map(|offset| offset.vector("x", "y", Vec2::ZERO));
        Ok(Tileset {
            sheet: self.sheet(element)?,
            name,
            tiles,
            offset: nearest(offset.transpose()?.unwrap_or_default()),
            anchor: element.read("objectalignment", "an alignment", anchor)?.unwrap_or(Vec2::Y),
            fills_cell: element.string("tilerendersize") == "grid",
            keeps_aspect: element.string("fillmode") == "preserve-aspect-fit",
        })
    }

    fn sheet(&mut self, tileset: &Element) -> Result<Option<Sheet>> {
        let Some((picture, mut pixels)) = self.image(tileset)? else { return Ok(None) };
        let tile = tileset.size("tilewidth", "tileheight")?;
        crate::limits::image_size(tile.x as u32, tile.y as u32)?;
        let (margin, spacing) = tileset.size("margin", "spacing")?.into();
        if pixels == IVec2::ZERO {
            // With neither an image nor its size, any tile might exist.
            pixels = IVec2::splat(playfield_core::art::Image::MAX_SIDE);
        }
        // As in Tiled, the last tile needs no margin after it.
        let size = ((pixels - margin + spacing) / (tile + spacing)).max(IVec2::ZERO);
        let (count, declared) = (crate::limits::area(size), tileset.count("tilecount")?);
        if let Some(declared) =
            declared.filter(|&n| picture.size.is_some() && count != u64::from(n))
        {
            let name = quoted(tileset.string("name"));
            self.loader
                .warn(format_args!("stale size: tileset {name} has {count} tiles, not {declared}"));
        }
        Ok(Some(Sheet { picture, tile, margin, spacing, size }))
    }

    fn tile(&mut self, element: &Element, tileset: &str, tile: &mut Tile) -> Result<()> {
        self.loader.memory.spend(2 * size_of::<Tile>())?;
        tile.class.push_str(element.class().unwrap_or_default());
        tile.properties.extend(properties::read(self.loader, element)?);
        if let Some((picture, whole)) = self.image(element)? {
            let part = element.size("width", "height")?;
            let size = IVec2::select(part.cmpgt(IVec2::ZERO), part, whole);
            tile.image = Some((picture, Rect::at(element.size("x", "y")?, size)));
        }
        for frame in element.all("animation").flat_map(|animation| animation.all("frame")) {
            tile.animation.push((frame.required("tileid")?, frame.required("duration")?));
        }
        for shape in element.all("objectgroup").flat_map(|group| group.all("object")) {
            let shape = self.object(shape, &Gids::default())?;
            let id = element.required("id")?;
            let mut warn =
                |what| self.loader.warn(format_args!("tileset {tileset}, tile {id}: {what}"));
            if !(shape.class.is_empty() && shape.properties.is_empty()) {
                warn("a collision shape's class and properties are not used; put them on the tile");
            }
            match shape.closed_outline() {
                Some(outline) => tile.outlines.push(outline),
                None => warn("a collision shape with no area is not used"),
            }
        }
        Ok(())
    }

    /// The image of a tileset, tile or layer, with its real size or else its declared one.
    pub(super) fn image(&mut self, owner: &Element) -> Result<Option<(Picture, IVec2)>> {
        let Some(image) = owner.child("image") else { return Ok(None) };
        if image.string("source").is_empty() {
            return Ok(None);
        }
        let (key, declared) = (image.color("trans")?, image.size("width", "height")?);
        let path = image.resolve(image.string("source"))?;
        let picture = self.loader.picture(&path, key, declared).map_err(|e| image.place(e))?;
        Ok(Some((picture, picture.size.unwrap_or(declared))))
    }
}

fn anchor(alignment: &str) -> Option<Vec2> {
    let rows = [
        ["topleft", "top", "topright"],
        ["left", "center", "right"],
        ["bottomleft", "bottom", "bottomright"],
    ];
    let alignment = if alignment == "unspecified" { "bottomleft" } else { alignment };
    let index = rows.as_flattened().iter().position(|name| *name == alignment)?;
    Some(vec2((index % 3) as f32, (index / 3) as f32) / 2.0)
}
