use crate::support::*;
use playfield::prelude::*;
use playfield::{Flags, Result, Value};
use std::collections::VecDeque;
use std::net::{SocketAddr, UdpSocket};
use std::thread;
use std::time::{Duration, Instant};

/// All that both players have ever held bears on it. From tick 700 on, so does `bias`.
#[derive(Clone, Serialize, Deserialize)]
struct Duet {
    ticks: u32,
    sum: u64,
    held: [u32; 2],
    #[serde(skip)]
    bias: u64,
}

impl Game for Duet {
    fn tick(&mut self, input: &Input) {
        self.ticks += 1;
        self.sum =
            playfield::checksum(&(self.sum, input, self.bias * u64::from(self.ticks >= 700)));
        (0..2).for_each(|player| self.held[player] += u32::from(input.pads[player].held(FIRE)));
    }

    fn draw(&self, _: &mut Canvas) {}

    fn trace(&self) -> impl Serialize {
        self.held
    }
}

fn socket() -> UdpSocket {
    UdpSocket::bind("127.0.0.1:0").unwrap()
}

/// Plays a match through a link that delays and loses packets, and adds junk and echoes from a stranger.
fn play(ticks: [u64; 2], bias: u64, delay: Duration, loss: f32) -> [Result<Vec<Value>>; 2] {
    let (link, stranger, host) = (socket(), socket(), socket().local_addr().unwrap());
    let peer = |flags: Flags, player: usize| {
        let app = App::new(move |setup| {
            Ok(Duet { ticks: 0, sum: setup.seed, held: [0; 2], bias: bias * player as u64 })
        });
        Folder::new().run(
            app,
            Flags { ticks: Some(ticks[player]), ..flags },
            Some(busy_input(4000, 7, 2)),
        )
    };
    thread::scope(|scope| {
        let join = Some(link.local_addr().unwrap().to_string());
        let peers = [
            scope.spawn(|| peer(Flags { host: Some(host), seed: Some(7), ..Flags::default() }, 0)),
            scope.spawn(|| peer(Flags { join, ..Flags::default() }, 1)),
        ];
        let (mut rng, mut guest, mut buffer) = (Rng::new(1), host, [0; 4096]);
        let mut on_the_way = VecDeque::<(Instant, SocketAddr, Vec<u8>)>::new();
        let mut has_met = false;
        link.set_read_timeout(Some(Duration::from_millis(1))).unwrap();
        while !peers.iter().all(|peer| peer.is_finished()) {
            if let Ok((len, from)) = link.recv_from(&mut buffer) {
                has_met |= from == host;
                guest = if from == host { guest } else { from };
                let to = if from == host { guest } else { host };
                on_the_way.extend(
                    (!rng.chance(loss))
                        .then(|| (Instant::now() + delay, to, buffer[..len].to_vec())),
                );
                if has_met && rng.chance(0.05) {
                    _ = stranger.send_to(&buffer[..len], to);
                    buffer[rng.int(0..len as i32) as usize] ^= 1;
                    _ = [len, len / 2].map(|len| link.send_to(&buffer[..len], to));
                }
            }
            while let Some((_, to, packet)) =
                on_the_way.pop_front_if(|packet| packet.0 <= Instant::now())
            {
                _ = link.send_to(&packet, to);
            }
        }
        peers.map(|peer| peer.join().unwrap())
    })
}

#[test]
fn two_peers_agree_on_every_tick_over_a_slow_and_lossy_link() {
    let [host, guest] = play([3600; 2], 0, Duration::from_millis(100), 0.1).map(Result::unwrap);
    assert_eq!((host.len(), &host), (3601, &guest));

    let mut alone =
        App::new(|_| Ok(Duet { ticks: 0, sum: 7, held: [0; 2], bias: 0 })).start(None, 0).unwrap();
    alone.play(&format!("2\n{}", busy_input(3598, 7, 2).to_text(&Duet::controls()))).unwrap();
    assert_eq!(
        host[3600]["checksum"],
        format!("{:016x}", playfield::checksum(&alone.game)),
        "no input is lost, and all is two ticks late"
    );
}

#[test]
fn a_desync_is_reported_to_both() {
    for result in play([3000; 2], 1, Duration::ZERO, 0.0) {
        assert_fails(result, &["desync", "tick 720"]);
    }
}

#[test]
fn a_peer_that_leaves_is_reported() {
    let [host, guest] = play([3000, 100], 0, Duration::ZERO, 0.0);
    assert_eq!(guest.unwrap().len(), 101);
    assert_fails(host, &["left after tick 100"]);
}

/// A menu whose every item quits.
#[state]
struct Title(Menu);

impl Game for Title {
    fn tick(&mut self, input: &Input) {
        if self.0.tick(input, 2).is_some() {
            self.0.effects.quit();
        }
    }

    fn draw(&self, _: &mut Canvas) {}

    fn output(&self, output: &mut Output) {
        output.effects(&self.0.effects);
    }
}

#[test]
fn a_quit_ends_the_match_for_both_in_one_tick_and_the_guest_cant_click_at_the_hosts_pointer() {
    let address = socket().local_addr().unwrap();
    let peer = |flags, input| {
        let app = App::new(|_| Ok(Title(Menu::new(ivec2(50, 0), 100))));
        Folder::new().run(app, flags, script::<Title>(input)).unwrap()
    };
    let (host, guest) = thread::scope(|scope| {
        let flags = Flags { host: Some(address), ..Flags::default() };
        let host = scope.spawn(|| peer(flags, "300 mouse=50,12"));
        let flags = Flags { join: Some(address.to_string()), ..Flags::default() };
        let guest = peer(flags, "20\n1 click\n28\n1 confirm\n250");
        (host.join().unwrap(), guest)
    });
    assert_eq!((host.len(), &host), (1 + 50 + 2, &guest));
}
