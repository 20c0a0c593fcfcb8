#![cfg(feature = "netplay")]

use crate::{Desk, Ran};
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, ChildStderr, Stdio};

/// Starts a host on a free port, and returns its address.
fn host(desk: &Desk, flags: &str) -> (Child, BufReader<ChildStderr>, String) {
    let mut command = desk.command(&format!("play anansi --headless --host 127.0.0.1:0 {flags}"));
    let mut host = command.stderr(Stdio::piped()).spawn().unwrap();
    let (mut err, mut line) = (BufReader::new(host.stderr.take().unwrap()), String::new());
    err.read_line(&mut line).unwrap();
    (host, err, line.split_whitespace().last().unwrap().into())
}

fn wait(host: Child, mut err: impl Read) -> Ran {
    let mut ran = Ran::of(host.wait_with_output().unwrap());
    err.read_to_string(&mut ran.err).unwrap();
    ran
}

#[test]
fn two_processes_play_3600_ticks_to_one_checksum_and_record_a_replay() {
    let [left, right] =
        ["13 left fire\n17 right up missile\n10 down\n", "9 right fire\n11 left fire\n"]
            .map(|moves| moves.repeat(180));
    let desk = Desk::with(&[("left", &left), ("right", &right)]);
    let (child, err, address) =
        host(&desk, "--level savanna --seed 4 --inputs left --ticks 3600 --trace trace --record r");
    let guest = desk.run(&format!(
        "play anansi --level savanna --headless --join {address} --inputs right --trace -"
    ));
    wait(child, err).ended(0, &[]);
    assert_eq!(
        (guest.json().len(), &guest.out),
        (3601, &std::fs::read_to_string(desk.path("trace")).unwrap())
    );
    assert_eq!(desk.run("play anansi --headless --replay r --trace -").out, guest.out);
}

#[test]
fn another_level_or_game_is_refused_at_the_start() {
    let desk = Desk::with(&[]);
    for (guest, cause) in
        [("anansi --level practice", "different level"), ("robot", "another game")]
    {
        let (child, err, address) = host(&desk, "--level savanna --ticks 60");
        desk.run(&format!("play {guest} --headless --ticks 60 --join {address}"))
            .ended(1, &["refused", cause]);
        wait(child, err).ended(1, &["refused", cause]);
    }
}

#[test]
fn a_peer_that_is_killed_is_reported() {
    let desk = Desk::with(&[]);
    let (child, err, address) = host(&desk, "--level practice --ticks 99999999");
    let mut command = desk.command(&format!(
        "play anansi --level practice --headless --ticks 99999999 --trace - --join {address}"
    ));
    let mut guest = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut trace = BufReader::new(guest.stdout.take().unwrap()).lines();
    trace.nth(100).unwrap().unwrap();
    guest.kill().and_then(|()| guest.wait()).unwrap();
    wait(child, err).ended(1, &["was lost"]);
}
