//! The bytes of a replay, as `docs/replays.md` describes them. Stored replays depend on the order
//! of each field and variant here.

use crate::{Error, Game, Result, checksum};
use flate2::{Compression, bufread::ZlibDecoder, write::ZlibEncoder};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io::Read;

const MAGIC: &[u8] = b"playfield replay";
const VERSION: u16 = 1;
/// Room for the largest level that loads, and for a game's state.
const MOST_HEADER_BYTES: u64 = 384 << 20;

#[derive(Serialize, Deserialize)]
pub(crate) struct Header {
    pub game: String,
    pub seed: u64,
    pub players: u8,
    pub level: Option<String>,
    /// What `--level` read from outside the game's assets.
    pub files: BTreeMap<String, Vec<u8>>,
    pub saves: BTreeMap<String, String>,
    /// The game, if the recording began after a reload.
    pub state: Option<Vec<u8>>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Record {
    /// So many ticks with the input as it stands.
    Play(u8),
    Idle(u8),
    Seek(u64),
    /// A player, and a bit for each action that is held.
    Buttons(u8, u32),
    Sticks(u8, [[i8; 2]; 2]),
    /// On the screen, and in the world.
    Mouse([i32; 2], [i32; 2]),
    Check(Sums),
    End,
}

/// Checksums of a game after a tick. That of its trace outlasts changes to how its state is laid out.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Sums {
    pub state: [u8; 4],
    pub trace: [u8; 4],
}

impl Sums {
    pub fn of(game: &impl Game) -> Self {
        let trace = serde_json::to_string(&game.trace()).unwrap_or_default();
        let [state, trace] =
            [checksum(game), checksum(&trace)].map(|sum| (sum as u32).to_le_bytes());
        Self { state, trace }
    }
}

impl Header {
    pub fn encode(&self) -> Result<Vec<u8>> {
        let start = [MAGIC, &VERSION.to_le_bytes()].concat();
        let packer = postcard::to_io(self, ZlibEncoder::new(start, Compression::fast()));
        packer.map_err(Error::new)?.finish().map_err(Error::new)
    }

    /// The header of a file, and the records that follow it.
    pub(super) fn decode(file: &[u8]) -> Result<(Self, &[u8])> {
        let damaged = || Error::new("its header is damaged or cut short");
        let rest = file
            .strip_prefix(MAGIC)
            .ok_or_else(|| Error::new("it is not a replay: it lacks the header"))?;
        let (&version, mut rest) = rest.split_first_chunk().ok_or_else(damaged)?;
        let version = u16::from_le_bytes(version);
        if version != VERSION {
            return Err(Error::new(format!(
                "its header says version {version}, and this game reads version {VERSION}"
            )));
        }
        let mut bytes = Vec::new();
        let mut unpacker = ZlibDecoder::new(&mut rest).take(MOST_HEADER_BYTES);
        unpacker.read_to_end(&mut bytes).map_err(|_| damaged())?;
        if unpacker.limit() == 0 {
            return Err(Error::new(format!(
                "its header unpacks to over {} MiB",
                MOST_HEADER_BYTES >> 20
            )));
        }
        Ok((postcard::from_bytes(&bytes).map_err(|_| damaged())?, rest))
    }
}
