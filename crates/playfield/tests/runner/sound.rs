use playfield::prelude::*;
use playfield::sound::{Mixer, Offline, Speaker};
use playfield::{Assets, Runner, checksum};
use std::sync::mpsc::{SyncSender, sync_channel};

/// Plays `copies` of a sound at each press of `fire`, and its music while `up` is held.
#[state]
struct Band {
    copies: u32,
    pan: f32,
    pitch: f32,
    plays_music: bool,
    effects: Effects,
}

impl Game for Band {
    fn tick(&mut self, input: &Input) {
        self.plays_music = input.pad(0).held(UP);
        for _ in (0..self.copies).filter(|_| input.pressed(FIRE)) {
            self.effects.sound(Sound::new("tone").panned(self.pan).pitched(self.pitch));
        }
        if input.pressed(JUMP) {
            self.effects.sound("level").sound("broken").sound("missing");
        }
    }

    fn draw(&self, _: &mut Canvas) {}

    fn output(&self, output: &mut Output) {
        output.effects(&self.effects);
        output.music(if self.plays_music { "loop" } else { "" });
    }
}

/// A second of 16-bit mono at 44.1 kHz.
fn wav(sample: impl Fn(f32) -> f32) -> Vec<u8> {
    let words =
        |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    let data: Vec<_> = (0..44_100)
        .flat_map(|i| ((sample(i as f32 / 44_100.0) * 32_767.0) as i16).to_le_bytes())
        .collect();
    let format = words(&[16, 1 | 1 << 16, 44_100, 88_200, 2 | 16 << 16]);
    [b"RIFF", &words(&[36 + 88_200])[..], b"WAVEfmt ", &format, b"data", &words(&[88_200]), &data]
        .concat()
}

fn band(copies: u32) -> Runner<Band> {
    let assets = Assets::from_iter([
        ("tone.wav", wav(|time| 0.9 * (time * 440.0 * std::f32::consts::TAU).sin())),
        ("level.WAV", wav(|time| 0.2 * (time * 100.0).min(1.0))),
        ("broken.wav", b"RIFF".into()),
        ("loop.ogg", include_bytes!("../../examples/assets/loop.ogg").into()),
    ]);
    let app = App::new(move |_| {
        Ok(Band { copies, pan: 0.0, pitch: 1.0, plays_music: false, effects: Effects::default() })
    });
    let mut runner = app.assets(assets).start(None, 0).unwrap();
    runner.change_settings(|settings| settings.sounds = 10);
    runner
}

fn render(
    runner: &mut Runner<Band>,
    sound: &mut Offline,
    ticks: usize,
    held: &[Action],
) -> Vec<[f32; 2]> {
    let tick = |_| {
        runner.tick(runner.input().then(held.iter().copied()));
        sound.tick(runner).to_vec()
    };
    (0..ticks).flat_map(tick).collect()
}

fn peak(samples: &[[f32; 2]]) -> f32 {
    samples.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn hertz(samples: &[[f32; 2]], rate: u32) -> f32 {
    let rises = samples.windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0).count();
    rises as f32 * rate as f32 / samples.len() as f32
}

#[test]
fn a_sound_starts_in_its_tick_at_its_own_pitch() {
    let mut runner = band(1);
    let mut sound = Offline::new(&runner).unwrap();
    assert_eq!(peak(&render(&mut runner, &mut sound, 10, &[])), 0.0);
    let samples = render(&mut runner, &mut sound, 30, &[FIRE]);
    assert!(peak(&samples[..100]) > 0.5);
    assert!((hertz(&samples, Offline::RATE) - 440.0).abs() <= 2.0);
}

#[test]
fn pitch_pan_and_the_players_volume_apply() {
    let mut runner = band(1);
    (runner.game.pan, runner.game.pitch) = (-1.0, 2.0);
    let mut sound = Offline::new(&runner).unwrap();
    let samples = render(&mut runner, &mut sound, 15, &[FIRE]);
    assert!(
        (hertz(&samples, Offline::RATE) - 880.0).abs() <= 4.0
            && samples.iter().all(|sample| sample[1].abs() < 1e-6)
    );
    runner.change_settings(|settings| settings.sounds = 0);
    assert_eq!(peak(&render(&mut runner, &mut sound, 3, &[FIRE])[800..]), 0.0);
}

#[test]
fn a_hundred_copies_take_four_voices_and_neither_clip_nor_stop_the_music() {
    let mut runner = band(100);
    let mut sound = Offline::new(&runner).unwrap();
    let samples = render(&mut runner, &mut sound, 20, &[FIRE, UP]);
    assert_eq!(sound.mixer.voices(), Mixer::VOICES_OF_A_SOUND);
    assert!((0.9..0.96).contains(&peak(&samples)));
    let later = render(&mut runner, &mut sound, 900, &[UP]);
    assert!(later[48_000..].chunks(48_000).all(|second| peak(second) > 0.01), "the music loops");
    let fading = render(&mut runner, &mut sound, 60, &[]);
    assert!(peak(&fading[..2400]) > 0.0 && peak(&fading[40_000..]) == 0.0);
}

#[test]
fn a_stolen_voice_fades_and_bad_files_are_only_silent() {
    let mut runner = band(1);
    let mut sound = Offline::new(&runner).unwrap();
    let mut press = || {
        [render(&mut runner, &mut sound, 1, &[JUMP]), render(&mut runner, &mut sound, 2, &[])]
            .concat()
    };
    let samples = [(); 6].map(|()| press()).concat();
    assert!((samples[samples.len() - 1][0] - 0.8).abs() < 0.01, "four voices are left");
    let steepest =
        samples.windows(2).map(|pair| (pair[1][0] - pair[0][0]).abs()).fold(0.0, f32::max);
    assert!(steepest < 0.2 / 32.0, "a voice of 0.2 falls by {steepest} in one sample");
    let theft = &samples[4 * 2400..];
    assert!(
        theft[96][0] > 0.6 + 0.2 * 96.0 / 480.0 + 0.01,
        "the old voice still sounds after 2 ms"
    );
}

struct Mock {
    rate: u32,
    heard: SyncSender<Vec<[f32; 2]>>,
}

impl Speaker for Mock {
    fn rate(&self) -> u32 {
        self.rate
    }

    fn play(&mut self, samples: &[[f32; 2]]) -> bool {
        self.heard.send(samples.to_vec()).is_ok()
    }
}

#[test]
fn the_game_plays_alike_with_no_device_one_of_any_rate_or_one_that_goes() {
    let play = |rate: Option<u32>, lasts: u64| {
        let (heard, ear) = sync_channel(0);
        let (mut runner, mut ear, mut samples) = (band(1), rate.map(|_| ear), Vec::new());
        let mut mixer = Mixer::through(move || Some(Mock { rate: rate?, heard: heard.clone() }));
        mixer.load(&runner).unwrap();
        for tick in 0..600 {
            runner.tick(runner.input().then((tick % 300 == 0).then_some(FIRE)));
            mixer.hear(&runner);
            ear.take_if(|_| tick == lasts);
            samples.extend(ear.iter().flat_map(|ear| ear.recv().unwrap()));
        }
        if let Some(rate) = rate {
            let pitch = hertz(&samples[1000..23_000], rate);
            assert!((pitch - 440.0).abs() <= 3.0, "{pitch} Hz at {rate}");
        }
        checksum(&runner.game)
    };
    assert_eq!(
        [play(Some(48_000), 600), play(Some(32_000), 600), play(Some(48_000), 100)],
        [play(None, 0); 3]
    );
}
