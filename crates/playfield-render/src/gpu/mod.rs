mod atlas;
mod device;
mod window;

pub use window::GpuWindow;

use crate::Canvas;
use crate::list::{Mark, Stamp};
use crate::pictures::unpacked;
use atlas::Atlas;
use bytemuck::{Zeroable, cast_slice};
use device::{Gpu, extent, failure, size_of, view};
use playfield_core::art::Image;
use playfield_core::{IVec2, Result, ivec2};
use wgpu::*;

/// As in `draw.wgsl`.
const STAMPS_A_ROW: usize = 512;

/// Draws on the GPU, off screen: one upload and one instanced draw call for a frame.
pub struct GpuRenderer {
    gpu: Gpu,
    pipeline: RenderPipeline,
    atlas: Option<Atlas>,
    target: Texture,
    view_size: Buffer,
    marks: Buffer,
    stamps: Texture,
    placed: Vec<Stamp>,
}

impl GpuRenderer {
    /// A renderer on the best adapter there is, which may be a software one.
    pub fn new() -> Result<Self> {
        if cfg!(target_arch = "wasm32") {
            return Err(failure("a browser can't be waited for"));
        }
        let instance = Instance::new(InstanceDescriptor::new_without_display_handle_from_env());
        Ok(Self::on(pollster::block_on(Gpu::new(&instance, None))?))
    }

    fn on(gpu: Gpu) -> Self {
        let marks = VertexBufferLayout {
            array_stride: std::mem::size_of::<Mark>() as u64,
            step_mode: VertexStepMode::Instance,
            attributes: &vertex_attr_array![0 => Sint16x2, 1 => Uint32],
        };
        let blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let target = ColorTargetState { blend, ..TextureFormat::Rgba8Unorm.into() };
        Self {
            pipeline: gpu.pipeline(include_wgsl!("draw.wgsl"), &[], &[Some(marks)], target),
            atlas: None,
            target: new_target(&gpu, IVec2::ONE),
            view_size: gpu.buffer(16, BufferUsages::UNIFORM),
            marks: gpu.buffer(1024, BufferUsages::VERTEX),
            stamps: new_stamps(&gpu, 1),
            placed: Vec::new(),
            gpu,
        }
    }

    /// The adapter's name.
    pub fn adapter(&self) -> String {
        self.gpu.adapter.get_info().name
    }

    /// Whether the adapter is a driver that runs on the processor.
    pub fn is_software(&self) -> bool {
        self.gpu.adapter.get_info().device_type == DeviceType::Cpu
    }

    /// Submits the canvas's last frame, and does not wait for it.
    pub fn draw(&mut self, canvas: &Canvas) -> Result<&mut Self> {
        let (gpu, list) = (&self.gpu, &canvas.list);
        self.atlas.take_if(|atlas| atlas.edition != canvas.pictures.edition);
        let atlas = self.atlas.get_or_insert_with(|| Atlas::new(gpu, &canvas.pictures));
        let size = list.size.max(IVec2::ONE);
        if size_of(&self.target) != size {
            self.target = new_target(gpu, size);
        }
        gpu.queue.write_buffer(&self.view_size, 0, cast_slice(&size.as_vec2().to_array()));

        let rows = list.stamps.len().div_ceil(STAMPS_A_ROW).max(1);
        if (self.stamps.height() as usize) < rows {
            self.stamps = new_stamps(gpu, rows.next_power_of_two());
        }
        self.placed.clear();
        self.placed.extend(list.stamps.iter().map(|stamp| atlas.placed(stamp)));
        self.placed.resize(rows * STAMPS_A_ROW, Stamp::zeroed());
        let filled = size_of(&self.stamps).with_y(rows as i32);
        gpu.write(&self.stamps, Origin3d::ZERO, filled, cast_slice(&self.placed));

        let marks: &[u8] = cast_slice(&list.marks);
        if self.marks.size() < marks.len() as u64 {
            self.marks = gpu.buffer(marks.len().next_power_of_two(), BufferUsages::VERTEX);
        }
        gpu.queue.write_buffer(&self.marks, 0, marks);
        gpu.check()?;

        let [r, g, b, a] = list.background.to_le_bytes().map(|channel| f64::from(channel) / 255.0);
        let stamps = view(&self.stamps);
        let bindings = [
            BindingResource::TextureView(&atlas.view),
            BindingResource::TextureView(&stamps),
            self.view_size.as_entire_binding(),
        ];
        gpu.pass(&self.target, Color { r, g, b, a }, &self.pipeline, bindings, |pass| {
            pass.set_vertex_buffer(0, self.marks.slice(..));
            pass.draw(0..4, 0..list.marks.len() as u32);
        });
        gpu.check()?;
        Ok(self)
    }

    /// Waits until all that was submitted has been drawn.
    pub fn wait(&self) -> Result<()> {
        self.gpu.device.poll(PollType::wait_indefinitely()).map_err(failure)?;
        self.gpu.check()
    }

    /// The picture that was drawn last.
    pub fn image(&self) -> Result<Image> {
        let (gpu, size) = (&self.gpu, size_of(&self.target));
        let (width, height) = (size.x as usize, size.y as usize);
        let stride = (4 * width).next_multiple_of(COPY_BYTES_PER_ROW_ALIGNMENT as usize);
        let buffer = gpu.buffer(stride * height, BufferUsages::MAP_READ);
        let layout =
            TexelCopyBufferLayout { bytes_per_row: Some(stride as u32), ..Default::default() };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let to = TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(self.target.as_image_copy(), to, extent(size));
        gpu.queue.submit([encoder.finish()]);
        // If this fails, so does getting the range.
        buffer.map_async(MapMode::Read, .., drop);
        self.wait()?;
        let bytes = buffer.get_mapped_range(..).map_err(failure)?;
        let pixels = bytes.chunks(stride).flat_map(|row| &row.as_chunks().0[..width]);
        Ok(unpacked(size, pixels.copied().map(u32::from_le_bytes)))
    }
}

fn new_target(gpu: &Gpu, size: IVec2) -> Texture {
    let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
    gpu.texture(size, None, TextureFormat::Rgba8Unorm, usage)
}

fn new_stamps(gpu: &Gpu, rows: usize) -> Texture {
    let size = ivec2(3 * STAMPS_A_ROW as i32, rows as i32);
    gpu.texture(size, None, TextureFormat::Rgba32Sint, TextureUsages::COPY_DST)
}
