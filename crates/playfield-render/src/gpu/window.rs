use super::GpuRenderer;
use super::device::{Gpu, failure, size_of, view};
use crate::Fit;
use playfield_core::{IVec2, Result};
use wgpu::*;

const PLAIN: &str = "fn effect(at: vec2f) -> vec4f { return texel(under_pixel); }";

/// A [`GpuRenderer`] that shows its picture in a window.
pub struct GpuWindow {
    /// What draws the picture.
    pub renderer: GpuRenderer,
    surface: Surface<'static>,
    config: SurfaceConfiguration,
    configured: bool,
    pipeline: RenderPipeline,
    viewport: Buffer,
}

impl GpuWindow {
    /// A renderer on the best adapter that can show in `window`, which may be a software one.
    /// `effect` is WGSL that defines `fn effect(at: vec2f) -> vec4f`, the colour at a point of the view.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn new<W>(window: std::sync::Arc<W>, effect: Option<&str>) -> Result<Self>
    where
        W: rwh::HasWindowHandle + rwh::HasDisplayHandle + std::fmt::Debug + Send + Sync + 'static,
    {
        let display = Box::new(window.clone());
        let instance = Instance::new(InstanceDescriptor::new_with_display_handle_from_env(display));
        pollster::block_on(Self::on(instance, window.into(), effect))
    }

    /// A renderer that shows in `canvas`, on WebGPU or else on WebGL2.
    /// `effect` is WGSL that defines `fn effect(at: vec2f) -> vec4f`, the colour at a point of the view.
    #[cfg(target_arch = "wasm32")]
    pub async fn new(canvas: web_sys::HtmlCanvasElement, effect: Option<&str>) -> Result<Self> {
        let wanted = InstanceDescriptor::new_without_display_handle();
        let instance = util::new_instance_with_webgpu_detection(wanted).await;
        Self::on(instance, SurfaceTarget::Canvas(canvas), effect).await
    }

    async fn on(
        instance: Instance,
        target: SurfaceTarget<'static>,
        effect: Option<&str>,
    ) -> Result<Self> {
        let surface = instance.create_surface(target).map_err(failure)?;
        let gpu = Gpu::new(&instance, Some(&surface)).await?;
        let config = surface.get_default_config(&gpu.adapter, 1, 1);
        let mut config = config.ok_or_else(|| failure("it can't draw in this window"))?;
        // The picture is in gamma space already, so a format that converts nothing is best.
        let plain = [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm];
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        config.format = formats.into_iter().find(|it| plain.contains(it)).unwrap_or(config.format);
        config.present_mode = PresentMode::AutoVsync;
        let constants = [("decodes", f64::from(u8::from(config.format.has_srgb_suffix())))];
        let source = format!("{}\n{}", effect.unwrap_or(PLAIN), include_str!("present.wgsl"));
        let shader =
            ShaderModuleDescriptor { label: None, source: ShaderSource::Wgsl(source.into()) };
        let pipeline = gpu.pipeline(shader, &constants, &[], config.format.into());
        let viewport = gpu.buffer(32, BufferUsages::UNIFORM);
        gpu.check()?;
        Ok(Self {
            renderer: GpuRenderer::on(gpu),
            surface,
            config,
            configured: false,
            pipeline,
            viewport,
        })
    }

    /// Fits the picture that was drawn last into the window, whose size is `size`, at this time.
    /// A frame that the window can't take now is skipped.
    pub fn present(&mut self, fit: Fit, size: IVec2, seconds: f32) -> Result<()> {
        let GpuRenderer { gpu, target, .. } = &self.renderer;
        let wanted = (size.x.max(1) as u32, size.y.max(1) as u32);
        if !self.configured || wanted != (self.config.width, self.config.height) {
            (self.config.width, self.config.height) = wanted;
            self.surface.configure(&gpu.device, &self.config);
            gpu.check()?;
        }
        let (frame, configured) = match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(frame) => (Some(frame), true),
            CurrentSurfaceTexture::Suboptimal(frame) => (Some(frame), false),
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => (None, true),
            CurrentSurfaceTexture::Outdated => (None, false),
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => {
                return Err(failure("it lost the window"));
            }
        };
        self.configured = configured;
        let Some(frame) = frame else { return Ok(()) };

        let port = fit.viewport(size_of(target), size);
        gpu.queue.write_buffer(
            &self.viewport,
            0,
            bytemuck::cast_slice(&[port.x, port.y, port.w, port.h, seconds.to_bits() as i32]),
        );
        let picture = view(target);
        let bindings = [BindingResource::TextureView(&picture), self.viewport.as_entire_binding()];
        gpu.pass(&frame.texture, Color::BLACK, &self.pipeline, bindings, |pass| {
            pass.draw(0..4, 0..1)
        });
        gpu.queue.present(frame);
        gpu.check()
    }
}
