use playfield::art::{Art, Image};
use playfield::files::{
    FileKind, Sprite, World, encode_png, kind_of, load_art, load_world, split_level,
};
use playfield::prelude::*;
use playfield::render::CpuRenderer;
use playfield::{Error, FilesInUse, Result};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Request {
    /// A level or a sprite. FILE#NAME is a level of an LDtk project
    file: String,
    /// The PNG file to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// Leave out Tiled's objects and LDtk's entities
    #[arg(long)]
    no_objects: bool,
    /// The frame of a sprite, counted from 0
    #[arg(long, value_name = "N")]
    frame: Option<usize>,
    /// The level of an LDtk project, if not the first
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
}

/// The picture is held in memory three times over.
const MOST_PIXELS: i64 = 1 << 26;

impl Request {
    pub fn run(&self) -> Result<()> {
        let (file, inner) = split_level(&self.file, |path| Path::new(path).is_file());
        if inner.is_some() && self.level.is_some() {
            crate::bad_usage("give FILE#NAME or --level, not both");
        }
        let (mut files, level) = (FilesInUse::default(), inner.or(self.level.as_deref()));
        let image = match kind_of(&files, file)? {
            FileKind::Art if level.is_some() => {
                Err(Error::new("it is a sprite, and has no levels"))
            }
            FileKind::Art => self.sprite(load_art(&files, file)?),
            _ => self.map(load_world(&files, file)?, level),
        };
        let png = encode_png(&image.map_err(|error| error.in_file(file))?);
        files.claim(&self.output)?.save(&png)
    }

    fn sprite(&self, sprite: Sprite) -> Result<Image> {
        warn(&sprite.warnings);
        let (Art { sheet, image, cuts }, frame) = (sprite.art, self.frame.unwrap_or(0));
        let missing = || format!("it has no frame {frame}: its {} are counted from 0", cuts.len());
        let cut = cuts.get(frame).ok_or_else(|| Error::new(missing()))?;
        let source = cut.rect.intersection(Rect::at(IVec2::ZERO, image.size));
        Ok(Image::from_fn(sheet.size, |at| {
            let at = at - cut.offset + cut.rect.pos();
            if source.contains(at) { image.pixel(at) } else { [0; 4] }
        }))
    }

    fn map(&self, world: World, level: Option<&str>) -> Result<Image> {
        if self.frame.is_some_and(|frame| frame > 0) {
            return Err(Error::new("--frame is for sprites, and this is a level"));
        }
        warn(&world.warnings);
        let level = &world.levels[level.map_or(Ok(0), |name| world.position(name))?];
        let bounds =
            if level.scenery.bounds.is_empty() { level.area } else { level.scenery.bounds };
        let Rect { w, h, .. } = bounds;
        if w.max(h) > Canvas::MAX_SIDE || i64::from(w) * i64::from(h) > MOST_PIXELS {
            let most = format!("{} a side and {MOST_PIXELS} in all", Canvas::MAX_SIDE);
            return Err(Error::new(format!(
                "it is {w}×{h} pixels, and a picture has at most {most}"
            )));
        }

        // A text level has no pictures, so it is shown as the shapes of its tiles.
        let is_text = level.terrain.kinds.iter().any(|kind| kind.symbol.is_some());
        let tile = |kind: &CellKind| StockTile::of(kind).or(Ok(StockTile::Air));
        let shapes = is_text
            .then(|| Playfield::<()>::with_tiles(&Kit::default(), level, tile))
            .transpose()?;
        let mut canvas = Canvas::default();
        world
            .pictures
            .into_iter()
            .for_each(|(name, image)| canvas.pictures.insert(&*name, Art::still(image)));
        canvas.frame(bounds.size(), 1.0, |canvas| {
            canvas.scrolled(bounds.pos(), |canvas| {
                canvas.scenery(&level.scenery, 0, !self.no_objects)
            });
            if let Some(shapes) = &shapes {
                canvas.field(shapes);
            }
            canvas.background(Color::CLEAR);
        });
        Ok(CpuRenderer::default().draw(&canvas).image())
    }
}

fn warn(warnings: &[String]) {
    warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
}
