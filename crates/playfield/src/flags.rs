use lexopt::prelude::*;
use std::ffi::OsString;
use std::path::PathBuf;

/// How to run a game: its command line. [`Flags::HELP`] says what each does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each field is the flag of its name")]
pub struct Flags {
    pub level: Option<String>,
    pub seed: Option<u64>,
    pub inputs: Option<String>,
    pub headless: bool,
    pub ticks: Option<u64>,
    pub trace: Option<PathBuf>,
    pub screenshot: Option<PathBuf>,
    pub gif: Option<PathBuf>,
    pub renderer: Option<Renderer>,
}

/// What draws a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renderer {
    /// The GPU, through wgpu.
    Gpu,
    /// The processor.
    Cpu,
}

impl Flags {
    /// What `--help` prints.
    pub const HELP: &str = "\
Flags:
  --level L           A level file or a built-in level's name
  --seed N            The random seed; without it 0 if headless, else a new one
  --inputs FILE       Play an input script in place of the keyboard
  --headless          No window, as fast as it can, to the script's end or --ticks
  --ticks N           Stop after N ticks
  --trace FILE        Write a JSON line for tick 0 and each tick; - is standard output
  --screenshot PNG    Write the last frame
  --gif GIF           Write the whole run
  --renderer gpu|cpu  Default: the GPU in a window if there is one, else the CPU
  -h, --help          Print this

In the window: P pauses, F3 shows hitboxes and timings, F11 or Alt+Enter fills the screen.";

    /// Reads the arguments that follow the program's name.
    /// It ends the process after `--help`, and with status 2 on bad usage.
    pub fn parse_or_exit(args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        match Self::parse(lexopt::Parser::from_args(args)) {
            Ok(Some(flags)) => flags,
            Ok(None) => {
                println!("{}", Self::HELP);
                std::process::exit(0)
            }
            Err(error) => {
                eprintln!("error: {error}\n\n{}", Self::HELP);
                std::process::exit(2)
            }
        }
    }

    /// `None` asks for help.
    fn parse(mut parser: lexopt::Parser) -> Result<Option<Self>, lexopt::Error> {
        let mut flags = Self::default();
        while let Some(argument) = parser.next()? {
            match argument {
                Long("level") => flags.level = Some(parser.value()?.string()?),
                Long("seed") => flags.seed = Some(number("--seed", parser.value()?)?),
                Long("inputs") => flags.inputs = Some(parser.value()?.string()?),
                Long("headless") => flags.headless = true,
                Long("ticks") => flags.ticks = Some(number("--ticks", parser.value()?)?),
                Long("trace") => flags.trace = Some(parser.value()?.into()),
                Long("screenshot") => flags.screenshot = Some(parser.value()?.into()),
                Long("gif") => flags.gif = Some(parser.value()?.into()),
                Long("renderer") => {
                    flags.renderer = Some(match parser.value()?.string()?.as_str() {
                        "gpu" => Renderer::Gpu,
                        "cpu" => Renderer::Cpu,
                        other => {
                            return Err(format!("--renderer is gpu or cpu, not {other:?}").into());
                        }
                    });
                }
                Long("help") | Short('h') => return Ok(None),
                _ => return Err(argument.unexpected()),
            }
        }
        if flags.headless && flags.inputs.is_none() && flags.ticks.is_none() {
            return Err("--headless would never end: give --ticks or --inputs".into());
        }
        Ok(Some(flags))
    }
}

fn number(flag: &str, value: OsString) -> Result<u64, String> {
    value.parse().map_err(|_| format!("{flag} takes a whole number from 0 up, not {value:?}"))
}
