//! Drawing a frame's cels into one picture.

use super::blend::{blend, times};
use crate::limits;
use crate::loader::Loader;
use crate::parse::quoted;
use ::aseprite::{
    AsepriteFile, BlendMode, Cel, CelKind, ColorMode, Layer, LayerKind, LayerRef, Tileset,
    TilesetData,
};
use playfield_core::art::{Cut, Image};
use playfield_core::{Error, IVec2, Rect, Result, ivec2};
use std::collections::BTreeMap;
use std::iter::successors;

/// The header's flags for whether the opacities of layers, and of groups, mean anything.
const LAYER_OPACITY: u32 = 1;
const GROUP_OPACITY: u32 = 2;

/// The layers of a file that are drawn, bottom first.
pub struct Stack<'a> {
    file: &'a AsepriteFile,
    layers: Vec<Drawn<'a>>,
    pub canvas: Rect,
}

struct Drawn<'a> {
    id: LayerRef,
    layer: &'a Layer,
    /// With that of its groups.
    opacity: i32,
    tileset: Option<&'a Tileset>,
}

impl<'a> Stack<'a> {
    pub fn new(loader: &mut Loader, file: &'a AsepriteFile) -> Result<Self> {
        let canvas = Rect::new(0, 0, file.width().into(), file.height().into());
        let tilesets: BTreeMap<_, _> = file.tilesets().iter().map(|set| (set.id, set)).collect();
        // Every frame asks every layer for its cel.
        loader.work.spend(16 * file.layers().len() * file.frames().len())?;

        let mut layers = Vec::new();
        for (index, layer) in file.layers().iter().enumerate() {
            let lineage = successors(Some(layer), |layer| file.layers().get(layer.parent?));
            if lineage.clone().any(|layer| !layer.visible || layer.reference_layer) {
                continue;
            }
            let name = quoted(&layer.name);
            let Some(id) = file.layer_ref(index) else {
                let is_plain = layer.opacity == 255 && layer.blend_mode == BlendMode::Normal;
                if file.flags() & GROUP_OPACITY != 0 && !is_plain {
                    loader.warn(format_args!("group {name}: its layers are blended one by one"));
                }
                continue;
            };
            let mut tileset = None;
            if let LayerKind::Tilemap { tileset_index } = layer.kind {
                tileset = tilesets.get(&tileset_index).copied();
                if !tileset.is_some_and(|set| matches!(set.data, TilesetData::Embedded { .. })) {
                    loader.warn(format_args!("layer {name}: its tileset is not in the file"));
                    continue;
                }
            }
            let opacity = lineage.map(|layer| opacity(file, layer)).fold(255, times);
            layers.push(Drawn { id, layer, opacity, tileset });
        }
        Ok(Self { file, layers, canvas })
    }

    /// The part of the canvas that a frame draws on, at least one pixel. Pays for drawing it.
    pub fn measure(&self, loader: &mut Loader, frame: usize) -> Result<Rect> {
        let mut extent: Option<Rect> = None;
        for (drawn, cel) in self.cels(frame) {
            let rect = drawn.rect(cel).intersection(self.canvas);
            let is_plain = drawn.layer.blend_mode == BlendMode::Normal;
            loader.work.spend(limits::area(rect.size()) * if is_plain { 1 } else { 8 })?;
            extent = Some(extent.map_or(rect, |extent| extent.union(rect)));
        }
        Ok(extent.unwrap_or(Rect::new(0, 0, 1, 1)))
    }

    /// Draws a frame in its place in `image`.
    pub fn draw(&self, frame: usize, image: &mut Image, cut: Cut) -> Result<()> {
        for (drawn, cel) in self.cels(frame) {
            let rect = drawn.rect(cel);
            let opacity = times(drawn.opacity, cel.opacity.into()) as u8;
            for point in rect.intersection(Rect::at(cut.offset, cut.rect.size())).points() {
                let color = self.color(drawn, cel, point - rect.pos()).ok_or_else(|| {
                    let layer = quoted(&drawn.layer.name);
                    Error::new(format!("layer {layer} uses a tile that its tileset lacks"))
                })?;
                let to = point - cut.offset + cut.rect.pos();
                let pixel = &mut image.pixels[(to.y * image.size.x + to.x) as usize];
                *pixel = blend(drawn.layer.blend_mode, *pixel, color, opacity);
            }
        }
        Ok(())
    }

    /// A frame's cels on the canvas, bottom first. A z-index moves a cel by so many layers.
    fn cels(&self, frame: usize) -> impl Iterator<Item = (&Drawn<'a>, &'a Cel)> {
        let mut cels = Vec::new();
        for drawn in &self.layers {
            let own = self.file.cel(drawn.id, frame);
            if let Some((own, shown)) = own.zip(self.file.resolve_cel(drawn.id, frame)) {
                let z = i32::from(own.z_index);
                cels.push(((drawn.id.index() as i32 + z, z), drawn, shown));
            }
        }
        cels.sort_by_key(|&(order, ..)| order);
        let cels = cels.into_iter().map(|(_, drawn, cel)| (drawn, cel));
        cels.filter(|(drawn, cel)| drawn.rect(cel).overlaps(self.canvas))
    }

    /// The colour at a point of a cel, or `None` if its tile does not exist.
    fn color(&self, drawn: &Drawn, cel: &Cel, point: IVec2) -> Option<[u8; 4]> {
        let (data, index) = match &cel.kind {
            CelKind::Raw { pixels, .. } | CelKind::Compressed { pixels, .. } => {
                (&pixels.data[..], (point.y * i32::from(pixels.width) + point.x) as usize)
            }
            _ => match tile_pixel(drawn.tileset?, &cel.kind, point) {
                Some(pixel) => pixel,
                None => return Some([0; 4]),
            },
        };
        Some(match self.file.color_mode() {
            ColorMode::Grayscale => {
                let &[grey, alpha] = data.as_chunks().0.get(index)?;
                [grey, grey, grey, alpha]
            }
            ColorMode::Indexed => {
                let entry = *data.get(index)?;
                let is_clear = entry == self.file.transparent_index() && !drawn.layer.background;
                let color = self.file.palette().get(usize::from(entry)).filter(|_| !is_clear);
                color.map_or([0; 4], |color| [color.r, color.g, color.b, color.a])
            }
            _ => *data.as_chunks().0.get(index)?,
        })
    }
}

impl Drawn<'_> {
    /// The pixels of the canvas that a cel on this layer covers.
    fn rect(&self, cel: &Cel) -> Rect {
        let (x, y, size) = match (&cel.kind, self.tileset) {
            (CelKind::Raw { pixels, x, y } | CelKind::Compressed { pixels, x, y, .. }, _) => {
                (*x, *y, sides(pixels.width, pixels.height))
            }
            (&CelKind::Tilemap { x, y, width, height, .. }, Some(set)) => {
                (x, y, sides(width, height) * sides(set.tile_width, set.tile_height))
            }
            _ => (0, 0, IVec2::ZERO),
        };
        Rect::at(ivec2(x.into(), y.into()), size)
    }
}

fn sides(width: u16, height: u16) -> IVec2 {
    ivec2(width.into(), height.into())
}

fn opacity(file: &AsepriteFile, layer: &Layer) -> i32 {
    let flag = if layer.kind == LayerKind::Group { GROUP_OPACITY } else { LAYER_OPACITY };
    if file.flags() & flag != 0 { layer.opacity.into() } else { 255 }
}

/// The tileset's pixels and the index of the one at a point of a tilemap, unless that is empty.
fn tile_pixel<'a>(set: &'a Tileset, map: &CelKind, point: IVec2) -> Option<(&'a [u8], usize)> {
    let TilesetData::Embedded { pixels, .. } = &set.data else { return None };
    let CelKind::Tilemap {
        width,
        tiles,
        tile_id_bitmask,
        x_flip_bitmask,
        y_flip_bitmask,
        d_flip_bitmask,
        ..
    } = map
    else {
        return None;
    };
    let size = sides(set.tile_width, set.tile_height);
    let (cell, mut at) = (point / size, point % size);
    let tile = tiles[(cell.y * i32::from(*width) + cell.x) as usize];
    let id = tile & tile_id_bitmask;
    if tile == u32::MAX || (id == 0 && set.flags.empty_tile_is_zero()) {
        return None;
    }
    // The diagonal flip is made first, so it is undone last.
    if tile & x_flip_bitmask != 0 {
        at.x = size.x - 1 - at.x;
    }
    if tile & y_flip_bitmask != 0 {
        at.y = size.y - 1 - at.y;
    }
    if tile & d_flip_bitmask != 0 {
        at = ivec2(at.y, at.x);
    }
    let index = u64::from(id) * limits::area(size) + (at.y * size.x + at.x) as u64;
    at.cmplt(size).all().then(|| (&pixels[..], index.try_into().unwrap_or(usize::MAX)))
}
