//! The parts of LDtk's JSON that we use, leniently enough for versions 0.9 to 1.5.
//!
//! Each struct has members that every version writes, so that `[{}, {}, …]` is an error and
//! memory stays in proportion to the file.

use playfield_core::{IVec2, Rect};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Project<'a> {
    pub defs: Definitions,
    #[serde(borrow)]
    pub levels: Vec<Level<'a>>,
    pub world_layout: Option<Layout>,
    #[serde(borrow, default)]
    pub worlds: Vec<World<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct World<'a> {
    pub identifier: String,
    #[serde(borrow)]
    pub levels: Vec<Level<'a>>,
    pub world_layout: Option<Layout>,
}

#[derive(Clone, Copy, Deserialize)]
pub enum Layout {
    LinearHorizontal,
    LinearVertical,
    /// Each level has a position of its own.
    #[serde(other)]
    Placed,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Definitions {
    pub layers: Vec<LayerDef>,
    pub entities: Vec<EntityDef>,
    pub tilesets: Vec<TilesetDef>,
    pub external_enums: Vec<EnumDef>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LayerDef {
    pub uid: i32,
    #[serde(default)]
    pub int_grid_values: Vec<IntGridValue>,
    #[serde(default)]
    pub int_grid_values_groups: Vec<IgnoredAny>,
    pub auto_source_layer_def_uid: Option<i32>,
    #[serde(default)]
    pub parallax_factor_x: f32,
    #[serde(default)]
    pub parallax_factor_y: f32,
    #[serde(default)]
    pub parallax_scaling: bool,
}

#[derive(Deserialize)]
pub struct IntGridValue {
    pub value: u32,
    pub identifier: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct EntityDef {
    pub uid: i32,
    #[serde(default)]
    pub tags: Vec<IgnoredAny>,
    #[serde(default)]
    pub tile_render_mode: RenderMode,
    pub tile_opacity: Option<f32>,
    /// Up, right, down and left, or none.
    #[serde(default)]
    pub nine_slice_borders: Vec<u16>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
pub enum RenderMode {
    Stretch,
    Cover,
    Repeat,
    NineSlice,
    #[serde(alias = "Crop")]
    FullSizeCropped,
    FullSizeUncropped,
    #[default]
    #[serde(other)]
    FitInside,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TilesetDef {
    pub uid: i32,
    pub rel_path: Option<String>,
    pub tile_grid_size: u16,
    #[serde(default)]
    pub px_wid: i32,
    #[serde(default)]
    pub px_hei: i32,
    #[serde(default)]
    pub enum_tags: Vec<EnumTag>,
    #[serde(default)]
    pub custom_data: Vec<CustomData>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct EnumTag {
    pub enum_value_id: String,
    pub tile_ids: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CustomData {
    pub tile_id: u32,
    pub data: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct EnumDef {
    pub identifier: String,
    pub external_rel_path: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Level<'a> {
    pub identifier: String,
    pub px_wid: i32,
    pub px_hei: i32,
    #[serde(default)]
    pub world_x: i32,
    #[serde(default)]
    pub world_y: i32,
    #[serde(default)]
    pub world_depth: i32,
    #[serde(rename = "__bgColor")]
    pub bg_color: Option<String>,
    #[serde(rename = "__bgPos")]
    pub bg_placement: Option<Background>,
    pub bg_pos: Option<String>,
    pub bg_rel_path: Option<String>,
    pub external_rel_path: Option<String>,
    #[serde(borrow, default)]
    pub field_instances: Vec<Field<'a>>,
    /// Top first. Absent if the level is in a file of its own.
    #[serde(borrow)]
    pub layer_instances: Option<Vec<Layer<'a>>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Background {
    pub crop_rect: [f32; 4],
    pub scale: [f32; 2],
    pub top_left_px: [f32; 2],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Layer<'a> {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__cWid")]
    pub columns: i32,
    #[serde(rename = "__cHei")]
    pub rows: i32,
    #[serde(rename = "__gridSize")]
    pub grid_size: i32,
    #[serde(rename = "__opacity")]
    pub opacity: Option<f32>,
    #[serde(rename = "__pxTotalOffsetX", default)]
    pub offset_x: i32,
    #[serde(rename = "__pxTotalOffsetY", default)]
    pub offset_y: i32,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset: Option<i32>,
    #[serde(rename = "__type")]
    pub kind: LayerKind,
    pub layer_def_uid: i32,
    pub visible: Option<bool>,
    #[serde(borrow)]
    pub int_grid_csv: Option<&'a RawValue>,
    #[serde(default)]
    pub auto_layer_tiles: Vec<Tile>,
    #[serde(default)]
    pub grid_tiles: Vec<Tile>,
    #[serde(borrow, default)]
    pub entity_instances: Vec<Entity<'a>>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub enum LayerKind {
    IntGrid,
    Entities,
    Tiles,
    AutoLayer,
}

#[derive(Deserialize)]
pub struct Tile {
    pub px: IVec2,
    pub src: IVec2,
    #[serde(rename = "f", default)]
    pub flips: u8,
    #[serde(rename = "t", default)]
    pub id: u32,
    #[serde(rename = "a")]
    pub opacity: Option<f32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entity<'a> {
    #[serde(rename = "__identifier")]
    pub class: String,
    #[serde(rename = "__pivot")]
    pub pivot: [f32; 2],
    #[serde(rename = "__tile")]
    pub tile: Option<EntityTile>,
    #[serde(default)]
    pub iid: String,
    pub def_uid: i32,
    pub px: IVec2,
    pub width: i32,
    pub height: i32,
    #[serde(borrow, default)]
    pub field_instances: Vec<Field<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct EntityTile {
    pub tileset_uid: i32,
    x: i32,
    y: i32,
    w: i32,
    h: i32,
    /// The same four, before version 1.0.
    src_rect: Option<[i32; 4]>,
}

#[derive(Deserialize)]
pub struct Field<'a> {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(borrow, rename = "__value")]
    pub value: &'a RawValue,
}

impl Layer<'_> {
    pub fn offset(&self) -> IVec2 {
        IVec2::new(self.offset_x, self.offset_y)
    }

    /// Its columns and rows.
    pub fn size(&self) -> IVec2 {
        IVec2::new(self.columns, self.rows)
    }

    /// Back to front.
    pub fn tiles(&self) -> impl Iterator<Item = &Tile> {
        self.auto_layer_tiles.iter().chain(&self.grid_tiles)
    }

    pub fn tile_count(&self) -> usize {
        self.auto_layer_tiles.len() + self.grid_tiles.len()
    }
}

impl EntityTile {
    pub fn rect(&self) -> Rect {
        let [x, y, w, h] = self.src_rect.unwrap_or([self.x, self.y, self.w, self.h]);
        Rect::new(x, y, w, h)
    }
}
