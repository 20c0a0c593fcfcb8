use crate::render::CpuRenderer;
#[cfg(feature = "gpu")]
use crate::render::GpuWindow;
use crate::{Canvas, Rect, Renderer, Result};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen(module = "/src/window/browser/page.js")]
extern "C" {
    /// It replaces the last one, as a canvas that a GPU has had is no use for anything else.
    #[wasm_bindgen(js_name = newCanvas)]
    fn new_canvas() -> HtmlCanvasElement;
    fn place(x: i32, y: i32, w: i32, h: i32);
    fn paint(rgba: &[u8], w: i32, h: i32);
}

/// What puts a frame on the page.
pub(super) enum Screen {
    /// It leaves the enlarging to the browser.
    Cpu(CpuRenderer),
    #[cfg(feature = "gpu")]
    Gpu(Box<GpuWindow>),
}

impl Screen {
    pub async fn new(renderer: Option<Renderer>, shader: Option<&str>) -> Result<Self> {
        match renderer {
            Some(Renderer::Gpu) => Self::gpu(shader, true).await,
            Some(Renderer::Cpu) => Ok(Self::cpu()),
            None => Ok(Self::gpu(shader, false).await.unwrap_or_else(|error| {
                if shader.is_some() {
                    crate::platform::say(format_args!("warning: the shader is left out: {error}"));
                }
                Self::cpu()
            })),
        }
    }

    #[cfg(feature = "gpu")]
    async fn gpu(shader: Option<&str>, even_software: bool) -> Result<Self> {
        let gpu = GpuWindow::new(new_canvas(), shader).await?;
        let wanted = even_software || !gpu.renderer.is_software();
        wanted.then(|| Self::Gpu(Box::new(gpu))).ok_or_else(|| crate::Error::new("there is no GPU"))
    }

    #[cfg(not(feature = "gpu"))]
    async fn gpu(_: Option<&str>, _: bool) -> Result<Self> {
        Err(crate::window::built_without_gpu())
    }

    fn cpu() -> Self {
        new_canvas();
        Self::Cpu(CpuRenderer::default())
    }

    pub fn name(&self) -> &'static str {
        if matches!(self, Self::Cpu(_)) { "CPU" } else { "GPU" }
    }

    #[cfg_attr(
        not(feature = "gpu"),
        expect(unused_variables, reason = "only a shader knows the time")
    )]
    pub fn show(&mut self, canvas: &Canvas, port: Rect, seconds: f32) -> Result<()> {
        place(port.x, port.y, port.w, port.h);
        match self {
            Self::Cpu(renderer) => {
                let image = renderer.draw(canvas).image();
                paint(image.pixels.as_flattened(), image.size.x, image.size.y);
                Ok(())
            }
            #[cfg(feature = "gpu")]
            Self::Gpu(gpu) => {
                gpu.renderer.draw(canvas)?;
                gpu.present(crate::Fit::Fill, port.size(), seconds)
            }
        }
    }
}
