//! Layers, with groups flattened into them.

use super::data::Chunk;
use super::element::Element;
use super::object::Object;
use super::tileset::Gids;
use super::{Reader, properties};
use crate::limits;
use crate::parse::{nearest, quoted};
use crate::pictures::Picture;
use crate::terrain::{Intent, is_in_front, is_layer_property};
use playfield_core::{Color, IVec2, Rect, Result, Vec2};

pub struct Layer<'e> {
    pub element: &'e Element<'e>,
    pub name: &'e str,
    pub style: Style,
    pub body: Body<'e>,
}

pub enum Body<'e> {
    Tiles(Vec<Chunk<'e>>),
    Objects(Vec<Object>),
    /// The image and its size, if the layer has one.
    Image(Option<(Picture, IVec2)>),
}

/// What a group passes on to the layers in it.
#[derive(Clone, Copy)]
pub struct Style {
    pub visible: bool,
    pub in_front: bool,
    pub additive: bool,
    pub offset: Vec2,
    pub parallax: Vec2,
    pub tint: Color,
    pub opacity: f32,
    pub intent: Intent,
}

impl Style {
    pub const PLAIN: Self = Self {
        visible: true,
        in_front: false,
        additive: false,
        offset: Vec2::ZERO,
        parallax: Vec2::ONE,
        tint: Color::WHITE,
        opacity: 1.0,
        intent: Intent::Silent,
    };
}

impl Reader<'_, '_> {
    /// Adds the layers in a map or group to `layers`, bottom first.
    pub(super) fn layers<'e>(
        &mut self,
        parent: &'e Element<'e>,
        inherited: Style,
        gids: &Gids,
        layers: &mut Vec<Layer<'e>>,
    ) -> Result<()> {
        for element in &parent.children {
            let body = match &*element.tag {
                "layer" => Body::Tiles(chunks(element)?),
                "imagelayer" => Body::Image(self.image(element)?),
                "objectgroup" => {
                    let objects = element.all("object").map(|object| self.object(object, gids));
                    Body::Objects(objects.collect::<Result<_>>()?)
                }
                "group" => {
                    let style = self.style(element, inherited)?;
                    self.layers(element, style, gids, layers)?;
                    continue;
                }
                _ => continue,
            };
            let (name, style) = (element.string("name"), self.style(element, inherited)?);
            layers.push(Layer { element, name, style, body });
            limits::LAYERS.check(layers.len()).map_err(|error| element.place(error))?;
        }
        Ok(())
    }

    fn style(&mut self, layer: &Element, group: Style) -> Result<Style> {
        let (name, properties) = (layer.string("name"), properties::read(self.loader, layer)?);
        let mut warn =
            |what: &str| self.loader.warn(format_args!("layer {}: {what}", quoted(name)));
        for unused in properties.keys().filter(|name| !is_layer_property(name)) {
            warn(&format!("its property {} is not used", quoted(unused)));
        }
        let class = layer.string("class");
        if !class.is_empty() && !is_layer_property(class) {
            warn(&format!("its class {} is not used", quoted(class)));
        }
        let mode = layer.string("mode");
        if !matches!(mode, "" | "normal" | "add") {
            warn(&format!("the blend mode {} is drawn as normal", quoted(mode)));
        }
        let tint = if layer.string("tintcolor").starts_with(|first| first != '#') {
            warn("as in Tiled, a tint without '#' is ignored");
            None
        } else {
            layer.color("tintcolor")?
        };
        let mut offset = layer.vector("offsetx", "offsety", Vec2::ZERO)?;
        if layer.tag == "imagelayer" && offset == Vec2::ZERO {
            // Before layers had offsets, an image layer had a position.
            offset = layer.vector("x", "y", Vec2::ZERO)?;
        }
        offset += group.offset;
        let parallax = group.parallax * layer.vector("parallaxx", "parallaxy", Vec2::ONE)?;
        for reach in [offset, parallax] {
            limits::in_reach(Rect::at(nearest(reach), IVec2::ZERO)).map_err(|e| layer.place(e))?;
        }
        let intent = Intent::of(name, class, &properties);
        Ok(Style {
            visible: group.visible & layer.flag("visible", true)?,
            in_front: is_in_front(name, &properties).unwrap_or(group.in_front),
            additive: group.additive || mode == "add",
            offset,
            parallax,
            tint: group.tint.tinted(tint.unwrap_or(Color::WHITE)),
            opacity: group.opacity * layer.number("opacity", 1.0)?.clamp(0.0, 1.0),
            intent: if intent == Intent::Silent { group.intent } else { intent },
        })
    }
}

fn chunks<'e>(layer: &'e Element<'e>) -> Result<Vec<Chunk<'e>>> {
    let Some(data) = layer.child("data") else { return Ok(Vec::new()) };
    let (encoding, compression) = (data.string("encoding"), data.string("compression"));
    let chunk = |sized: &Element, element| {
        let pos = nearest(sized.vector("x", "y", Vec2::ZERO)?);
        let cells = Rect::at(pos, sized.size("width", "height")?);
        Ok(Chunk { cells, element, encoding, compression })
    };
    if data.child("chunk").is_some() {
        return data.all("chunk").map(|element| chunk(element, element)).collect();
    }
    Ok(vec![chunk(layer, data)?])
}
