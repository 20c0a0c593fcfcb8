use super::GpuRenderer;
use super::device::{Gpu, failure, size_of, view};
use crate::Fit;
use playfield_core::{IVec2, Result};
use wgpu::*;

const PLAIN: &str = "fn effect(at: vec2f) -> vec4f { return playfield_covered(); }";

/// A [`GpuRenderer`] that shows its picture in a window.
pub struct GpuWindow {
    /// What draws the picture.
    pub renderer: GpuRenderer,
    surface: Surface<'static>,
    config: SurfaceConfiguration,
    configured: bool,
    enlarger: Enlarger,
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
        let enlarger = Enlarger::new(&gpu, effect, config.format)?;
        Ok(Self { renderer: GpuRenderer::on(gpu), surface, config, configured: false, enlarger })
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

        self.enlarger.draw(gpu, target, &frame.texture, fit, seconds);
        gpu.queue.present(frame);
        gpu.check()
    }
}

/// The pass from the view to the window.
struct Enlarger {
    pipeline: RenderPipeline,
    viewport: Buffer,
}

impl Enlarger {
    fn new(gpu: &Gpu, effect: Option<&str>, format: TextureFormat) -> Result<Self> {
        let constants = [("decodes", f64::from(u8::from(format.has_srgb_suffix())))];
        let source = format!("{}\n{}", effect.unwrap_or(PLAIN), include_str!("present.wgsl"));
        let shader =
            ShaderModuleDescriptor { label: None, source: ShaderSource::Wgsl(source.into()) };
        let pipeline = gpu.pipeline(shader, &constants, &[], format.into());
        let viewport = gpu.buffer(32, BufferUsages::UNIFORM);
        gpu.check().map(|()| Self { pipeline, viewport })
    }

    fn draw(&self, gpu: &Gpu, picture: &Texture, window: &Texture, fit: Fit, seconds: f32) {
        let port = fit.viewport(size_of(picture), size_of(window));
        let numbers = [port.x, port.y, port.w, port.h, seconds.to_bits() as i32];
        gpu.queue.write_buffer(&self.viewport, 0, bytemuck::cast_slice(&numbers));
        let picture = view(picture);
        let bindings = [BindingResource::TextureView(&picture), self.viewport.as_entire_binding()];
        gpu.pass(window, Color::BLACK, &self.pipeline, bindings, |pass| pass.draw(0..4, 0..1));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gpu::new_target;
    use crate::{Canvas, CpuRenderer};
    use playfield_core::{Color, Rect, ivec2};

    #[test]
    #[ignore = "needs a Vulkan driver"]
    fn a_window_shows_what_the_cpu_presents_or_else_the_games_effect() -> Result<()> {
        const DARKENS: &str =
            "fn effect(at: vec2f) -> vec4f { return picture(at) * (seconds() - view_size().x); }";
        let (mut renderer, mut cpu) = (GpuRenderer::new()?, CpuRenderer::default());
        let (mut canvas, format) = (Canvas::default(), TextureFormat::Rgba8Unorm);
        canvas.frame(ivec2(31, 11), 1.0, |canvas| {
            canvas.rect(Rect::new(9, 0, 99, 7), Color::hex(0x3080c0));
            canvas.text(IVec2::ZERO, Color::WHITE, "sharp");
        });
        for (effect, seconds, fit, size, lit) in [
            (None, 0.0, Fit::Whole, ivec2(101, 77), true),
            (None, 0.0, Fit::Fill, ivec2(101, 77), true),
            (None, 0.0, Fit::Auto, ivec2(53, 19), true),
            (None, 0.0, Fit::Whole, ivec2(19, 33), true),
            (Some(DARKENS), 32.0, Fit::Whole, ivec2(67, 40), true),
            (Some(DARKENS), 31.0, Fit::Whole, ivec2(67, 40), false),
        ] {
            let GpuRenderer { gpu, target, .. } = renderer.draw(&canvas)?;
            let picture = std::mem::replace(target, new_target(gpu, size));
            Enlarger::new(gpu, effect, format)?.draw(gpu, &picture, target, fit, seconds);
            let mut expected = vec![0; size.element_product() as usize];
            if lit {
                cpu.draw(&canvas).present(fit, size, &mut expected);
            }
            let found = renderer.image()?.pixels.into_iter().map(|it| u32::from_be_bytes(it) >> 8);
            assert!(found.eq(expected), "{effect:?}, {fit:?} in {size}");
        }
        assert!(Enlarger::new(&renderer.gpu, Some("fn effect("), format).is_err());
        Ok(())
    }
}
