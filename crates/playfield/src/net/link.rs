//! One UDP socket that talks to one peer, and drops all else.

use crate::{Error, Result, checksum};
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::net::{SocketAddr, UdpSocket};
use std::rc::Rc;

/// What two peers must have in common, each part with what it means if they don't.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Fingerprint {
    pub game: u64,
    pub start: u64,
    pub play: u64,
}

impl Fingerprint {
    pub fn check(self, other: Self) -> Result<()> {
        let cause = match () {
            () if self == other => return Ok(()),
            () if self.game != other.game => "another game, or another version of the engine",
            () if self.start != other.start => "a different level, or a different build",
            () => "a different build, which does not play the same",
        };
        Err(Error::new(format!("refused: the other player has {cause}")))
    }
}

#[derive(Serialize, Deserialize)]
pub(super) enum Packet {
    Hello(Fingerprint),
    /// The host's answer, with the seed and the key that signs all that follows.
    Welcome(Fingerprint, u64, u64),
    Data(ggrs::Message),
    /// The sender has stopped, after so many ticks.
    Bye(u64),
}

/// The key of the packets that come before there is one.
pub(super) const OPEN: u64 = u64::from_le_bytes(*b"playnet1");

pub(super) fn send(socket: &UdpSocket, to: SocketAddr, key: u64, packet: &Packet) {
    let mut bytes = postcard::to_stdvec(packet).expect("a packet serialises");
    bytes.extend(checksum(&(key, &bytes)).to_le_bytes());
    // To UDP, a packet that can't be sent is one more that is lost.
    _ = socket.send_to(&bytes, to);
}

/// The packets that have come, and are signed with `key` or, if they are greetings, are open.
pub(super) fn receive(socket: &UdpSocket, key: u64) -> impl Iterator<Item = (SocketAddr, Packet)> {
    let mut buffer = [0; 4096];
    let datagrams = std::iter::from_fn(move || match socket.recv_from(&mut buffer) {
        Ok((len, from)) => Some(decode(&buffer[..len], key).map(|packet| (from, packet))),
        Err(error) if error.kind() == std::io::ErrorKind::WouldBlock => None,
        Err(_) => Some(None),
    });
    // A flood must not hold up the game.
    datagrams.take(1024).flatten()
}

fn decode(datagram: &[u8], key: u64) -> Option<Packet> {
    let (bytes, &sum) = datagram.split_last_chunk()?;
    let signed_with =
        [key, OPEN].into_iter().find(|key| checksum(&(key, bytes)).to_le_bytes() == sum)?;
    let packet = postcard::from_bytes(bytes).ok()?;
    (matches!(packet, Packet::Hello(_) | Packet::Welcome(..)) == (signed_with == OPEN))
        .then_some(packet)
}

pub(super) struct Link {
    pub socket: UdpSocket,
    pub peer: SocketAddr,
    pub key: u64,
    /// What a host says again, if the peer did not hear it.
    pub welcome: Option<Packet>,
    /// The tick after which the peer has said that it stopped.
    pub left_at: Cell<Option<u64>>,
}

impl Link {
    pub fn send(&self, packet: &Packet) {
        send(&self.socket, self.peer, self.key, packet);
    }
}

/// The link as ggrs sees it. There is one peer, so an address is nothing.
pub(super) struct Socket(pub Rc<Link>);

impl ggrs::NonBlockingSocket<()> for Socket {
    fn send_to(&mut self, message: &ggrs::Message, (): &()) {
        self.0.send(&Packet::Data(message.clone()));
    }

    fn receive_all_messages(&mut self) -> Vec<((), ggrs::Message)> {
        let (link, mut messages) = (&*self.0, Vec::new());
        for (_, packet) in receive(&link.socket, link.key).filter(|(from, _)| *from == link.peer) {
            match packet {
                Packet::Data(message) => messages.push(((), message)),
                Packet::Bye(ticks) => link.left_at.set(Some(ticks)),
                Packet::Hello(_) => link
                    .welcome
                    .iter()
                    .for_each(|welcome| send(&link.socket, link.peer, OPEN, welcome)),
                Packet::Welcome(..) => {}
            }
        }
        messages
    }
}
