use super::device::Gpu;
use crate::Pictures;
use crate::list::Stamp;
use etagere::{AtlasAllocator, size2};
use playfield_core::IVec2;
use wgpu::{
    Origin3d, TextureFormat, TextureUsages, TextureView, TextureViewDescriptor,
    TextureViewDimension,
};

/// All pictures in the pages of one texture, so that a frame is one draw call.
/// Texels are fetched, never filtered, so pictures need no gaps between them.
pub(super) struct Atlas {
    pub view: TextureView,
    pub edition: u64,
    places: Vec<Origin3d>,
}

impl Atlas {
    pub fn new(gpu: &Gpu, pictures: &Pictures) -> Self {
        let sizes: Vec<_> =
            pictures.list.iter().map(|picture| picture.size.max(IVec2::ONE)).collect();
        let longest = sizes.iter().map(|size| size.max_element()).fold(2048, i32::max);
        let side = (longest as u32).next_power_of_two() as i32;
        let mut tallest_first: Vec<_> = (0..sizes.len()).collect();
        tallest_first.sort_by_key(|&i| -sizes[i].y);

        let (mut pages, mut places) =
            (Vec::<AtlasAllocator>::new(), vec![Origin3d::ZERO; sizes.len()]);
        for i in tallest_first {
            let size = size2(sizes[i].x, sizes[i].y);
            let room =
                pages.iter_mut().zip(0..).find_map(|(page, z)| Some((page.allocate(size)?, z)));
            let (room, z) = room.unwrap_or_else(|| {
                let mut page = AtlasAllocator::new(size2(side, side));
                let room = page.allocate(size).expect("a page is as large as any picture");
                pages.push(page);
                (room, pages.len() as u32 - 1)
            });
            places[i] =
                Origin3d { x: room.rectangle.min.x as u32, y: room.rectangle.min.y as u32, z };
        }

        let (size, pages) = (IVec2::splat(side), Some(pages.len() as u32));
        let texture = gpu.texture(size, pages, TextureFormat::Rgba8Unorm, TextureUsages::COPY_DST);
        for (picture, &place) in pictures.list.iter().zip(&places) {
            let pixels = &picture.pixels[..picture.size.element_product() as usize];
            if !pixels.is_empty() {
                gpu.write(&texture, place, picture.size, bytemuck::cast_slice(pixels));
            }
        }
        let dimension = Some(TextureViewDimension::D2Array);
        let view = texture.create_view(&TextureViewDescriptor { dimension, ..Default::default() });
        Self { view, edition: pictures.edition, places }
    }

    /// `stamp`, with its source where that lies in the atlas.
    pub fn placed(&self, stamp: &Stamp) -> Stamp {
        let place = self.places.get(stamp.picture as usize).unwrap_or(&Origin3d::ZERO);
        let [x, y] = stamp.source_pos;
        Stamp { source_pos: [x + place.x as u16, y + place.y as u16], page: place.z, ..*stamp }
    }
}
