//! Two peers meet, and agree on the game and the seed.

use super::link::{Fingerprint, Link, OPEN, Packet, receive, send};
use crate::input::Action;
use crate::platform::{fresh_seed, say};
use crate::{Error, Game, Input, Result, Rng, Runner, checksum};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};
use std::thread::sleep;
use std::time::{Duration, Instant};

const JOIN_WAITS: Duration = Duration::from_secs(15);
/// A host in a window waits until it is stopped.
const HEADLESS_HOST_WAITS: Duration = Duration::from_secs(60);

impl Fingerprint {
    /// Builds differ if they play differently, so two platforms can meet.
    pub fn of<G: Game>(runner: Runner<G>) -> Self {
        let (mut game, mut input, mut rng) = (runner.game, Input::default(), Rng::new(0));
        let start = checksum(&game);
        for tick in 0..600 {
            input = input.since(&input);
            for pad in input.pads.iter_mut().take(2).filter(|_| tick % 10 == 0) {
                *pad = pad.then(Action::all().filter(|_| rng.chance(0.3)));
            }
            game.tick(&input);
        }
        Self {
            game: checksum(&(runner.title, env!("CARGO_PKG_VERSION"))),
            start,
            play: checksum(&game),
        }
    }
}

pub(super) fn host(
    address: SocketAddr,
    ours: Fingerprint,
    seed: u64,
    headless: bool,
) -> Result<Link> {
    let (socket, key, began) = (bind(address)?, fresh_seed(), Instant::now());
    say(format_args!(
        "Waiting for the other player on UDP {}",
        socket.local_addr().map_err(Error::new)?
    ));
    while !headless || began.elapsed() < HEADLESS_HOST_WAITS {
        let hello = |(from, packet)| {
            if let Packet::Hello(theirs) = packet { Some((from, theirs)) } else { None }
        };
        let Some((peer, theirs)) = receive(&socket, OPEN).find_map(hello) else {
            sleep(Duration::from_millis(5));
            continue;
        };
        let verdict = ours.check(theirs);
        let welcome = Packet::Welcome(ours, seed, if verdict.is_ok() { key } else { 0 });
        send(&socket, peer, OPEN, &welcome);
        match verdict {
            Ok(()) => {
                return Ok(Link {
                    socket,
                    peer,
                    key,
                    welcome: Some(welcome),
                    left_at: None.into(),
                });
            }
            Err(error) if headless => return Err(error.at(peer)),
            Err(error) => say(error.at(peer)),
        }
    }
    Err(Error::new(format!("nobody joined in {} seconds", HEADLESS_HOST_WAITS.as_secs())))
}

/// The link, and the host's seed.
pub(super) fn join(address: &str, ours: Fingerprint) -> Result<(Link, u64)> {
    let found = address
        .to_socket_addrs()
        .map_err(|error| Error::new(format!("{error}; an address is HOST:PORT")))?;
    // A host listens on IPv4 unless it is told otherwise.
    let peer = found.min_by_key(SocketAddr::is_ipv6).ok_or_else(|| Error::new("no such host"))?;
    let own = match peer.ip() {
        ip if ip.is_loopback() => ip,
        ip if ip.is_ipv4() => Ipv4Addr::UNSPECIFIED.into(),
        _ => Ipv6Addr::UNSPECIFIED.into(),
    };
    let (socket, began) = (bind((own, 0).into())?, Instant::now());
    while began.elapsed() < JOIN_WAITS {
        send(&socket, peer, OPEN, &Packet::Hello(ours));
        sleep(Duration::from_millis(50));
        let answer = receive(&socket, OPEN).find(|(from, _)| *from == peer);
        if let Some((_, Packet::Welcome(theirs, seed, key))) = answer {
            ours.check(theirs)?;
            return Ok((Link { socket, peer, key, welcome: None, left_at: None.into() }, seed));
        }
    }
    Err(Error::new(format!("no host answered in {} seconds", JOIN_WAITS.as_secs())))
}

fn bind(address: SocketAddr) -> Result<UdpSocket> {
    let socket =
        UdpSocket::bind(address).and_then(|socket| socket.set_nonblocking(true).map(|()| socket));
    socket.map_err(|error| Error::new(error).at(address))
}
