use super::desktop::pixels;
use crate::render::CpuRenderer;
#[cfg(feature = "gpu")]
use crate::render::GpuWindow;
use crate::{Canvas, Error, Fit, Renderer, Result};
use softbuffer::{Context, SoftBufferError, Surface};
use std::num::NonZeroU32;
use std::sync::Arc;
use winit::window::Window;

/// What puts a frame in the window.
pub(super) enum Screen {
    Cpu(CpuRenderer, Box<Surface<Arc<Window>, Arc<Window>>>),
    #[cfg(feature = "gpu")]
    Gpu(Box<GpuWindow>),
}

impl Screen {
    pub fn new(
        window: &Arc<Window>,
        renderer: Option<Renderer>,
        shader: Option<&str>,
    ) -> Result<Self> {
        match renderer {
            Some(Renderer::Gpu) => Self::gpu(window, shader, true),
            Some(Renderer::Cpu) => Self::cpu(window),
            // Our own CPU renderer is far quicker than a driver that only plays at being a GPU.
            None => Self::gpu(window, shader, false).or_else(|error| {
                if shader.is_some() {
                    crate::platform::say(format_args!("warning: the shader is left out: {error}"));
                }
                Self::cpu(window)
            }),
        }
    }

    #[cfg(feature = "gpu")]
    fn gpu(window: &Arc<Window>, shader: Option<&str>, even_software: bool) -> Result<Self> {
        let gpu = GpuWindow::new(Arc::clone(window), shader)?;
        let wanted = even_software || !gpu.renderer.is_software();
        wanted.then(|| Self::Gpu(Box::new(gpu))).ok_or_else(|| Error::new("there is no GPU"))
    }

    #[cfg(not(feature = "gpu"))]
    fn gpu(_: &Arc<Window>, _: Option<&str>, _: bool) -> Result<Self> {
        Err(super::built_without_gpu())
    }

    fn cpu(window: &Arc<Window>) -> Result<Self> {
        let context = Context::new(Arc::clone(window)).map_err(failed)?;
        let surface = Surface::new(&context, Arc::clone(window)).map_err(failed)?;
        Ok(Self::Cpu(CpuRenderer::default(), Box::new(surface)))
    }

    /// Whether showing a frame waits for the monitor.
    pub fn waits(&self) -> bool {
        !matches!(self, Self::Cpu(..))
    }

    pub fn name(&self) -> &'static str {
        if matches!(self, Self::Cpu(..)) { "CPU" } else { "GPU" }
    }

    #[cfg_attr(
        not(feature = "gpu"),
        expect(unused_variables, reason = "only a shader knows the time")
    )]
    pub fn show(&mut self, canvas: &Canvas, fit: Fit, window: &Window, seconds: f32) -> Result<()> {
        let size = window.inner_size();
        // A minimised window has no pixels.
        let Some((w, h)) = NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height)) else {
            return Ok(());
        };
        window.pre_present_notify();
        match self {
            Self::Cpu(renderer, surface) => {
                surface.resize(w, h).map_err(failed)?;
                let mut buffer = surface.buffer_mut().map_err(failed)?;
                renderer.draw(canvas).present(fit, pixels(size), &mut buffer);
                buffer.present().map_err(failed)
            }
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu) => {
                gpu.renderer.draw(canvas)?;
                gpu.present(fit, pixels(size), seconds)
            }
        }
    }
}

fn failed(cause: SoftBufferError) -> Error {
    Error::new(format!("the window can't be drawn in: {cause}"))
}
