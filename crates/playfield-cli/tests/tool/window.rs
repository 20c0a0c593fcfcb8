//! The real window, under Xvfb, with keys from xdotool.

use crate::Desk;
use playfield::Value;
use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Command, Stdio};

/// A process that ends with the test.
struct Owned(Child);

impl Drop for Owned {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn spawn(command: &mut Command) -> (Owned, Lines<BufReader<ChildStdout>>) {
    let mut child = command.stdout(Stdio::piped()).spawn().expect("it is installed");
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    (Owned(child), lines)
}

struct Window {
    game: Owned,
    lines: Lines<BufReader<ChildStdout>>,
    trace: Vec<Value>,
    id: String,
    display: String,
    desk: Desk,
    _server: Owned,
}

impl Window {
    /// The robot in an empty room. It stops by itself after a minute.
    fn open(renderer: &str) -> Self {
        let (server, mut lines) = spawn(
            Command::new("Xvfb")
                .args("-displayfd 1 -screen 0 1280x800x24 -nolisten tcp -noreset".split(' ')),
        );
        let display = format!(":{}", lines.next().unwrap().unwrap());
        let desk = Desk::with(&[("room.txt", &("......................\n".repeat(7) + "..P"))]);
        let mut command = desk.command(&format!(
            "play robot --level room.txt --renderer {renderer} --ticks 3600 --trace - --record r"
        ));
        let (game, lines) = spawn(command.env("DISPLAY", &display));
        let mut window = Self {
            game,
            lines,
            trace: Vec::new(),
            id: String::new(),
            display,
            desk,
            _server: server,
        };
        window.until(|line| line["tick"] == 3);
        window.id = String::from_utf8(window.shell("xdotool search --sync --name Robot"))
            .unwrap()
            .trim()
            .into();
        window.shell("xdotool windowfocus --sync $WINDOW");
        window
    }

    fn shell(&self, line: &str) -> Vec<u8> {
        let output = Command::new("sh")
            .args(["-c", line])
            .env("DISPLAY", &self.display)
            .env("WINDOW", &self.id)
            .output()
            .unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    /// Follows the trace to a line of which `holds` is true.
    #[track_caller]
    fn until(&mut self, mut holds: impl FnMut(&Value) -> bool) -> Value {
        loop {
            let line: Value =
                serde_json::from_str(&self.lines.next().expect("it never happened").unwrap())
                    .unwrap();
            self.trace.push(line.clone());
            if holds(&line) {
                return line;
            }
        }
    }

    #[track_caller]
    fn until_robot(&mut self, field: &str, value: impl Into<Value>) {
        let value = value.into();
        self.until(|line| line["game"]["player"][field] == value);
    }

    /// The row of the window in which the white of the robot's head begins.
    fn top_of_head(&self) -> Option<usize> {
        let picture = self.shell("xwd -silent -id $WINDOW | xwdtopnm | pamdepth 255");
        let pixels = picture
            .strip_prefix(b"P6\n1278 720\n255\n")
            .expect("it is three times the view")
            .as_chunks::<3>()
            .0;
        pixels.iter().position(|pixel| *pixel == [0xf4, 0xf6, 0xf0]).map(|at| at / 1278)
    }

    /// Quits from the pause menu, and checks that the replay is of all that was played.
    fn quit_and_replay(mut self) {
        self.shell("xdotool key --delay 150 Escape Up Return");
        self.trace
            .extend(self.lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap()));
        assert!(self.game.0.wait().unwrap().success() && self.trace.len() < 3600);
        assert!(self.desk.run("play robot --replay r --headless --trace -").json() == self.trace);
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn keys_make_the_robot_fly_on_both_renderers() {
    for renderer in ["cpu", "gpu"] {
        let mut window = Window::open(renderer);
        let standing = (0..100).find_map(|_| window.top_of_head()).expect("the robot shows");
        window.shell("xdotool keydown w");
        window.until_robot("y", 0);
        assert!(
            (0..100).any(|_| window.top_of_head() == Some(standing - 3 * 106)),
            "on the {renderer}"
        );
        window.shell("xdotool keyup w");
        window.quit_and_replay();
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_come_up_when_the_focus_goes_and_the_replay_has_that() {
    let mut window = Window::open("cpu");
    window.shell("xdotool keydown Left");
    window.until_robot("walking", true);
    window.shell("xdotool windowfocus $(xdotool search --maxdepth 0 '')");
    window.until_robot("walking", false);
    window.shell("xdotool keyup Left windowfocus --sync $WINDOW");
    window.quit_and_replay();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_overlay_steps_back_and_forth_scrubs_and_plays_on() {
    let mut window = Window::open("cpu");
    window.until(|line| line["tick"].as_u64() > Some(90));
    let mut sums: Vec<_> = window.trace.iter().map(|line| line["checksum"].clone()).collect();
    window.shell("xdotool key --delay 100 F3 F6");
    let back = window.until(|line| {
        let is_new = !sums.contains(&line["checksum"]);
        sums.extend(is_new.then(|| line["checksum"].clone()));
        !is_new
    });
    let at = sums.len() - 2;
    assert_eq!(back["checksum"], sums[at]);
    for (command, tick) in [
        ("key shift+F6", at - 30),
        ("key F7", at - 29),
        ("mousemove --window $WINDOW 4 705 mousedown 1", 0),
    ] {
        window.shell(&format!("xdotool {command}"));
        assert_eq!(window.until(|_| true)["checksum"], sums[tick], "{command}");
    }
    window.shell("xdotool mouseup 1 key F5 keydown Up");
    window.until_robot("up_flame", true);
    window.shell("xdotool keyup Up");
    window.quit_and_replay();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_saved_level_shows_within_half_a_second_of_play_and_the_replay_starts_there() {
    let mut window = Window::open("cpu");
    window.shell("xdotool key --delay 100 F3 F5");
    std::fs::write(window.desk.path("room.txt"), "......................\n".repeat(9) + "P")
        .unwrap();
    window.shell("sleep 0.5; xdotool key F5");
    window.until_robot("y", 138);
    window.shell("xdotool key --delay 150 Escape Up Return");
    let last: Value = serde_json::from_str(&window.lines.last().unwrap().unwrap()).unwrap();
    assert!(window.game.0.wait().unwrap().success() && last["game"]["player"]["x"] == 34);
    let replayed = window.desk.run("play robot --replay r --headless --trace -").json();
    assert_eq!(replayed[replayed.len() - 1]["checksum"], last["checksum"]);
}

#[test]
#[ignore = "needs Xvfb and ALSA"]
fn music_reaches_alsa() {
    let window = Window::open("cpu");
    let desk = Desk::with(&[(
        "alsa.conf",
        "pcm.!default { type file; slave.pcm { type null }; file \"out.raw\"; format \"raw\" }",
    )]);
    let mut command = desk.command("play robot --renderer cpu --ticks 20");
    assert!(
        command
            .env("DISPLAY", &window.display)
            .env("ALSA_CONFIG_PATH", desk.path("alsa.conf"))
            .status()
            .unwrap()
            .success()
    );
    let samples = std::fs::read(desk.path("out.raw")).unwrap();
    assert!(
        samples
            .as_chunks()
            .0
            .iter()
            .filter(|&&sample| i16::from_le_bytes(sample).unsigned_abs() > 500)
            .count()
            > 1000
    );
}
