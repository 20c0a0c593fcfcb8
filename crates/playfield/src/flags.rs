use lexopt::prelude::*;
use std::ffi::OsString;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

/// How to run a game: its command line. [`Flags::HELP`] says what each does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each field is the flag of its name")]
pub struct Flags {
    pub level: Option<String>,
    pub seed: Option<u64>,
    pub inputs: Option<String>,
    pub record: Option<PathBuf>,
    pub replay: Option<String>,
    pub headless: bool,
    pub ticks: Option<u64>,
    pub trace: Option<PathBuf>,
    pub screenshot: Option<PathBuf>,
    pub gif: Option<PathBuf>,
    pub gif_from: u64,
    pub renderer: Option<Renderer>,
    pub check_sync: bool,
    pub host: Option<SocketAddr>,
    pub join: Option<String>,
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
  --inputs FILE       Play an input script in place of the devices
  --record FILE       Write a replay
  --replay FILE       Play a replay, which needs no other flag
  --headless          No window or sound, as fast as it can, to the input's end or --ticks
  --ticks N           Stop after N ticks
  --trace FILE        Write a JSON line for tick 0 and each tick; - is standard output
  --screenshot PNG    Write the last frame
  --gif GIF           Write the whole run
  --gif-from N        Leave the ticks before N out of the GIF
  --renderer gpu|cpu  Default: the GPU in a window if there is one, else the CPU
  --check-sync        Run each tick again from copies, and fail at the first that differs
  --host [IP:]PORT    Wait for a second player, on UDP
  --join HOST:PORT    Be the second player
  -h, --help          Print this

In the window: Esc or P pauses, F3 shows hitboxes, timings and rewind, F11 fills the screen.";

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
    pub(crate) fn parse(mut parser: lexopt::Parser) -> Result<Option<Self>, lexopt::Error> {
        let mut flags = Self::default();
        while let Some(argument) = parser.next()? {
            match argument {
                Long("level") => flags.level = Some(parser.value()?.string()?),
                Long("seed") => flags.seed = Some(number("--seed", parser.value()?)?),
                Long("inputs") => flags.inputs = Some(parser.value()?.string()?),
                Long("record") => flags.record = Some(parser.value()?.into()),
                Long("replay") => flags.replay = Some(parser.value()?.string()?),
                Long("check-sync") => flags.check_sync = true,
                Long("host") => flags.host = Some(address(&parser.value()?.string()?)?),
                Long("join") => flags.join = Some(parser.value()?.string()?),
                Long("headless") => flags.headless = true,
                Long("ticks") => flags.ticks = Some(number("--ticks", parser.value()?)?),
                Long("trace") => flags.trace = Some(parser.value()?.into()),
                Long("screenshot") => flags.screenshot = Some(parser.value()?.into()),
                Long("gif") => flags.gif = Some(parser.value()?.into()),
                Long("gif-from") => flags.gif_from = number("--gif-from", parser.value()?)?,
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
        if flags.headless
            && flags.inputs.is_none()
            && flags.replay.is_none()
            && flags.ticks.is_none()
        {
            return Err("--headless would never end: give --ticks, --inputs or --replay".into());
        }
        if [flags.host.is_some(), flags.join.is_some(), flags.replay.is_some()]
            .into_iter()
            .filter(|&given| given)
            .count()
            > 1
        {
            return Err("give only one of --host, --join and --replay".into());
        }
        Ok(Some(flags))
    }
}

fn number(flag: &str, value: OsString) -> Result<u64, String> {
    value.parse().map_err(|_| format!("{flag} takes a whole number from 0 up, not {value:?}"))
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let on_any = text.parse::<u16>().map(|port| (Ipv4Addr::UNSPECIFIED, port).into());
    on_any.or(text.parse()).map_err(|_| format!("--host takes a port or IP:PORT, not {text:?}"))
}
