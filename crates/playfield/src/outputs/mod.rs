//! The files that a run writes: its trace, its replay, its GIF and its last frame.

mod file;
mod gif;
mod palette;
mod replay;

pub use file::{FilesInUse, OutputFile};

use crate::art::Image;
use crate::files::encode_png;
use crate::platform::HAS_DISK;
use crate::render::CpuRenderer;
use crate::{Canvas, Error, Flags, Game, Renderer, Result, Runner, checksum};
use gif::Gif;
use replay::ReplayFile;
use std::cell::LazyCell;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

pub(crate) struct Outputs {
    trace: Option<(PathBuf, BufWriter<Box<dyn Write>>)>,
    /// Whoever read the trace from a pipe has gone.
    abandoned: bool,
    replay: Option<ReplayFile>,
    gif: Option<(PathBuf, Gif)>,
    gif_from: u64,
    screenshot: Option<OutputFile>,
    camera: Camera,
}

enum Camera {
    Cpu(CpuRenderer),
    #[cfg(feature = "gpu")]
    Gpu(Box<crate::render::GpuRenderer>),
}

impl Camera {
    fn new(renderer: Option<Renderer>) -> Result<Self> {
        match renderer {
            None | Some(Renderer::Cpu) => Ok(Self::Cpu(CpuRenderer::default())),
            #[cfg(feature = "gpu")]
            Some(Renderer::Gpu) => Ok(Self::Gpu(Box::new(crate::render::GpuRenderer::new()?))),
            #[cfg(not(feature = "gpu"))]
            Some(Renderer::Gpu) => Err(crate::window::built_without_gpu()),
        }
    }

    fn take(&mut self, canvas: &Canvas) -> Result<Image> {
        match self {
            Self::Cpu(renderer) => Ok(renderer.draw(canvas).image()),
            #[cfg(feature = "gpu")]
            Self::Gpu(renderer) => renderer.draw(canvas)?.image(),
        }
    }
}

impl Outputs {
    /// Tries the paths at once, so that a bad one does not waste a run, but writes nothing yet.
    pub fn open(flags: &Flags, in_use: impl FnOnce() -> FilesInUse) -> Result<Self> {
        let camera = Camera::new(
            flags.renderer.filter(|_| flags.gif.is_some() || flags.screenshot.is_some()),
        )?;
        // Finding them lists the assets' folders, and most runs write nothing.
        let mut in_use = LazyCell::new(|| {
            let in_use = in_use();
            [&flags.inputs, &flags.replay].into_iter().flatten().for_each(|path| in_use.note(path));
            in_use
        });
        let mut claim = |path: &PathBuf| in_use.claim(path);
        let trace: Option<(_, Box<dyn Write>)> = match &flags.trace {
            Some(path) if path.as_os_str() == "-" => {
                Some((path.clone(), Box::new(crate::platform::stdout())))
            }
            Some(path) => Some((path.clone(), Box::new(claim(path)?))),
            None => None,
        };
        Ok(Self {
            trace: trace.map(|(path, file)| (path, BufWriter::new(file))),
            abandoned: false,
            replay: flags.record.as_ref().map(&mut claim).transpose()?.map(ReplayFile::new),
            gif: flags
                .gif
                .as_ref()
                .map(&mut claim)
                .transpose()?
                .map(|file| (file.path.clone(), Gif::new(file))),
            gif_from: flags.gif_from,
            screenshot: flags.screenshot.as_ref().map(claim).transpose()?,
            camera,
        })
    }

    /// Whether there is any point in running on.
    pub fn is_wanted(&self) -> bool {
        !self.abandoned || self.replay.is_some() || self.gif.is_some() || self.screenshot.is_some()
    }

    /// Call it at the start and after each tick.
    pub fn record<G: Game>(&mut self, runner: &mut Runner<G>) -> Result<()> {
        self.write_trace(|file| {
            write!(
                file,
                r#"{{"tick":{},"checksum":"{:016x}","game":"#,
                runner.ticks(),
                checksum(&runner.game)
            )?;
            serde_json::to_writer(&mut *file, &runner.game.trace())?;
            file.write_all(b"}\n")
        })?;
        if !HAS_DISK {
            return Ok(());
        }
        self.replay.iter_mut().try_for_each(|replay| replay.record(runner))?;
        let is_due = self.gif_is_due(runner.ticks());
        if let Some((path, gif)) = self.gif.as_mut().filter(|_| is_due) {
            let image = self.camera.take(runner.draw(1.0, |_| {}))?;
            gif.add(&image).map_err(|error| failed(path, error))?;
        }
        Ok(())
    }

    /// Starts the replay again, if the game has been made anew.
    pub fn reloaded<G: Game>(&mut self, runner: &mut Runner<G>) -> Result<()> {
        let is_new = runner.recording.steps == 0 && runner.recording.state.is_some();
        self.replay.iter_mut().filter(|_| is_new).try_for_each(|replay| replay.record(runner))
    }

    /// Finishes the replay of a run that has panicked, in the temporary folder if none was asked for.
    pub fn write_crash<G: Game>(&mut self, runner: &mut Runner<G>) -> Result<PathBuf> {
        let create = || {
            let name = format!(
                "{}-panic-{:08x}.replay",
                crate::store::slug(&runner.title),
                crate::platform::fresh_seed() as u32
            );
            OutputFile::create_new(std::env::temp_dir().join(name)).map(ReplayFile::new)
        };
        let mut replay = self.replay.take().map_or_else(create, Ok)?;
        replay.finish(runner).map(|()| replay.file.path)
    }

    /// Lets whoever follows the trace see it so far.
    pub fn flush(&mut self) -> Result<()> {
        self.write_trace(Write::flush)
    }

    pub fn finish<G: Game>(&mut self, runner: &mut Runner<G>) -> Result<()> {
        self.flush()?;
        if !HAS_DISK {
            return Ok(());
        }
        self.replay.take().map_or(Ok(()), |mut replay| replay.finish(runner))?;
        if let Some((path, mut gif)) = self.gif.take() {
            let last = self.camera.take(runner.draw(1.0, |_| {}))?;
            let rest = if self.gif_is_due(runner.ticks()) { Ok(()) } else { gif.add(&last) };
            rest.and_then(|()| gif.finish()).map_err(|error| failed(&path, error))?;
        }
        if let Some(file) = self.screenshot.take() {
            let image = self.camera.take(runner.draw(1.0, |_| {}))?;
            file.save(&encode_png(&image))?;
        }
        Ok(())
    }

    fn gif_is_due(&self, tick: u64) -> bool {
        tick >= self.gif_from && tick.is_multiple_of(Gif::TICKS)
    }

    fn write_trace(
        &mut self,
        write: impl FnOnce(&mut BufWriter<Box<dyn Write>>) -> io::Result<()>,
    ) -> Result<()> {
        let Some((path, file)) = self.trace.as_mut().filter(|_| !self.abandoned) else {
            return Ok(());
        };
        match write(file) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => self.abandoned = true,
            result => result.map_err(|error| failed(path, error))?,
        }
        Ok(())
    }
}

fn failed(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::new(cause).in_file(path.display())
}
