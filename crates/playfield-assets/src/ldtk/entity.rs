//! Entities, and the fields of entities and levels.

use super::schema::{Entity, Field, Layer};
use crate::json;
use crate::limits::in_reach;
use crate::loader::Loader;
use crate::parse::{nearest, quoted};
use playfield_core::level::{Object, Properties};
use playfield_core::{Error, IVec2, Rect, Result, Vec2, ivec2};
use serde_json::Value;

pub fn object(loader: &mut Loader, entity: &Entity, layer: &Layer, file: &str) -> Result<Object> {
    let at_entity = |error: Error| Error::new(error).at(entity.label());
    loader.memory.spend(2 * size_of::<Object>() + layer.name.len() + file.len())?;
    let properties = fields(loader, &entity.field_instances, layer.grid_size, layer.offset());
    Ok(Object {
        id: entity.iid.clone(),
        class: entity.class.clone(),
        layer: layer.name.clone(),
        file: file.to_owned(),
        rect: entity.rect().and_then(|r| in_reach(r.moved(layer.offset()))).map_err(at_entity)?,
        properties: properties.map_err(at_entity)?,
        ..Object::default()
    })
}

impl Entity<'_> {
    /// How messages refer to it.
    pub fn label(&self) -> String {
        format!("entity {} at ({}, {})", quoted(&self.class), self.px.x, self.px.y)
    }

    /// Its box in its layer.
    pub fn rect(&self) -> Result<Rect> {
        self.about_pivot(ivec2(self.width, self.height).max(IVec2::ZERO))
    }

    /// A box of some size that has its pivot where the entity's is.
    pub fn about_pivot(&self, size: IVec2) -> Result<Rect> {
        let pos = nearest(self.px.as_vec2() - Vec2::from(self.pivot) * size.as_vec2());
        in_reach(Rect::at(pos, size))
    }
}

/// Fields as properties. Points are counted in cells of `grid_size` pixels from `origin`.
pub fn fields(
    loader: &mut Loader,
    fields: &[Field],
    grid_size: i32,
    origin: IVec2,
) -> Result<Properties> {
    let mut properties = Properties::new();
    for field in fields {
        let at_field = |error: Error| error.at(format_args!("field {}", quoted(&field.name)));
        let mut value = json::value(field.value.get(), &mut loader.memory).map_err(at_field)?;
        let kind = field.kind.trim_start_matches("Array<").trim_end_matches('>');
        let items = match &mut value {
            Value::Array(items) => &mut items[..],
            single => std::slice::from_mut(single),
        };
        for item in items.iter_mut().filter(|item| !item.is_null()) {
            match kind {
                "Point" => *item = point(item, grid_size, origin).map_err(at_field)?,
                "EntityRef" => *item = item["entityIid"].clone(),
                "Color" => *item = item.as_str().map(str::to_ascii_lowercase).into(),
                "Float" => *item = item.as_f64().into(),
                _ => {}
            }
        }
        properties.insert(field.name.clone(), value);
    }
    loader.memory.spend(crate::limits::weight(&properties))?;
    Ok(properties)
}

/// The middle of a point's cell, as `[x, y]`.
fn point(cell: &Value, grid_size: i32, origin: IVec2) -> Result<Value> {
    let axis = |name| i32::try_from(cell[name].as_i64()?).ok();
    let (x, y) = axis("cx").zip(axis("cy")).ok_or_else(|| Error::new("a point needs cx and cy"))?;
    let corner = ivec2(x, y).saturating_mul(IVec2::splat(grid_size));
    let middle = in_reach(Rect::at(corner, IVec2::ZERO).moved(origin + grid_size / 2))?;
    Ok([middle.x, middle.y].into())
}
