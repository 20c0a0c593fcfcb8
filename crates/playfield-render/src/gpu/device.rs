//! The parts of wgpu that drawing and presenting both use.

use playfield_core::{Error, IVec2, Result};
use std::sync::{Arc, Mutex};
use wgpu::*;

pub(super) struct Gpu {
    pub adapter: Adapter,
    pub device: Device,
    pub queue: Queue,
    /// What the device last complained of. Left to itself, wgpu panics.
    fault: Arc<Mutex<Option<String>>>,
}

pub(super) fn failure(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("the GPU can't be used ({cause}); `--renderer cpu` needs none"))
}

impl Gpu {
    pub async fn new(
        instance: &Instance,
        compatible_surface: Option<&Surface<'_>>,
    ) -> Result<Self> {
        let power_preference =
            PowerPreference::from_env().unwrap_or(PowerPreference::HighPerformance);
        let options =
            RequestAdapterOptions { power_preference, compatible_surface, ..Default::default() };
        let adapter = instance.request_adapter(&options).await.map_err(failure)?;
        let wanted = DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) = adapter.request_device(&wanted).await.map_err(failure)?;
        let fault = Arc::<Mutex<Option<String>>>::default();
        let report = Arc::clone(&fault);
        device.on_uncaptured_error(Arc::new(move |error| {
            if let Ok(mut fault) = report.lock() {
                fault.get_or_insert(error.to_string());
            }
        }));
        Ok(Self { adapter, device, queue, fault })
    }

    pub fn check(&self) -> Result<()> {
        self.fault.lock().ok().and_then(|mut fault| fault.take()).map(failure).map_or(Ok(()), Err)
    }

    /// A plain texture or, with `pages`, an array of them.
    pub fn texture(
        &self,
        size: IVec2,
        pages: Option<u32>,
        format: TextureFormat,
        usage: TextureUsages,
    ) -> Texture {
        self.device.create_texture(&TextureDescriptor {
            label: None,
            size: Extent3d { depth_or_array_layers: pages.unwrap_or(1), ..extent(size) },
            mip_level_count: 1,
            sample_count: 1,
            dimension: TextureDimension::D2,
            format,
            usage: usage | TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
            texture_binding_view_dimension: pages.map(|_| TextureViewDimension::D2Array),
        })
    }

    pub fn buffer(&self, size: usize, usage: BufferUsages) -> Buffer {
        let (size, usage) = (size as u64, usage | BufferUsages::COPY_DST);
        self.device.create_buffer(&BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        })
    }

    /// Fills `size` texels of a texture from `origin` on.
    pub fn write(&self, texture: &Texture, origin: Origin3d, size: IVec2, bytes: &[u8]) {
        let bytes_per_row = Some(bytes.len() as u32 / size.y as u32);
        let layout = TexelCopyBufferLayout { bytes_per_row, ..Default::default() };
        let to = TexelCopyTextureInfo { origin, ..texture.as_image_copy() };
        self.queue.write_texture(to, bytes, layout, extent(size));
    }

    /// A pipeline that draws rectangles with a shader's only two entry points.
    pub fn pipeline(
        &self,
        shader: ShaderModuleDescriptor,
        constants: &[(&str, f64)],
        buffers: &[Option<VertexBufferLayout>],
        target: ColorTargetState,
    ) -> RenderPipeline {
        let module = &self.device.create_shader_module(shader);
        let options = || PipelineCompilationOptions { constants, ..Default::default() };
        self.device.create_render_pipeline(&RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: VertexState {
                module,
                entry_point: None,
                compilation_options: options(),
                buffers,
            },
            primitive: PrimitiveState {
                topology: PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: MultisampleState::default(),
            fragment: Some(FragmentState {
                module,
                entry_point: None,
                compilation_options: options(),
                targets: &[Some(target)],
            }),
            multiview_mask: None,
            cache: None,
        })
    }

    /// Clears `target` and submits what `draw` draws on it with `pipeline` and these bindings.
    pub fn pass<const N: usize>(
        &self,
        target: &Texture,
        clear: Color,
        pipeline: &RenderPipeline,
        bindings: [BindingResource; N],
        draw: impl FnOnce(&mut RenderPass),
    ) {
        let mut binding = 0..;
        let entries = bindings
            .map(|resource| BindGroupEntry { binding: binding.next().unwrap_or(0), resource });
        let layout = &pipeline.get_bind_group_layout(0);
        let group = self.device.create_bind_group(&BindGroupDescriptor {
            label: None,
            layout,
            entries: &entries,
        });
        let attachment = RenderPassColorAttachment {
            view: &view(target),
            depth_slice: None,
            resolve_target: None,
            ops: Operations { load: LoadOp::Clear(clear), store: StoreOp::Store },
        };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &group, &[]);
        draw(&mut pass);
        drop(pass);
        self.queue.submit([encoder.finish()]);
    }
}

pub(super) fn view(texture: &Texture) -> TextureView {
    texture.create_view(&Default::default())
}

pub(super) fn extent(size: IVec2) -> Extent3d {
    Extent3d { width: size.x as u32, height: size.y as u32, depth_or_array_layers: 1 }
}

pub(super) fn size_of(texture: &Texture) -> IVec2 {
    IVec2::new(texture.width() as i32, texture.height() as i32)
}
