//! `new`, `bundle` and `completions`, as far as that takes no build. `.ci/ship` does the builds.

use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::tempdir;

/// The exit status, and all that was printed.
fn tool(folder: &Path, args: &[&str]) -> (i32, String) {
    let mut tool = Command::new(env!("CARGO_BIN_EXE_playfield"));
    let output = tool.args(args).current_dir(folder).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[track_caller]
fn refuses(folder: &Path, args: &[&str], status: i32, cause: &str) {
    let (found, text) = tool(folder, args);
    assert!(found == status && text.contains(cause), "status {found}: {text}");
}

fn manifest(game: &Path) -> playfield::Value {
    let mut cargo = Command::new(env!("CARGO"));
    let output =
        cargo.args(["metadata", "--no-deps", "--format-version=1"]).current_dir(game).output();
    serde_json::from_slice::<playfield::Value>(&output.unwrap().stdout).unwrap()["packages"][0]
        .take()
}

#[test]
fn each_template_has_its_tests_and_depends_on_this_engine() {
    let folder = tempdir().unwrap();
    for template in ["platformer", "shooter"] {
        let (status, text) = tool(folder.path(), &["new", template, "--template", template]);
        assert!(status == 0 && !text.contains("warning"), "{text}");
        let game = folder.path().join(template);
        for file in ["tests/route.replay", "tests/route.png", "assets/icon.png", "Cargo.lock"] {
            assert!(game.join(file).metadata().unwrap().len() > 100, "{file}");
        }
        let engine = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("playfield");
        assert_eq!(
            manifest(&game)["dependencies"][0]["path"].as_str().map(Path::new),
            Some(&*engine)
        );
    }
}

#[test]
fn a_new_game_has_the_lints_of_the_bundled_ones() {
    let read = |path| fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap();
    assert_eq!(read("templates/clippy.toml"), read("../../games/clippy.toml"));
}

#[test]
fn any_folder_makes_a_package_that_cargo_takes() {
    let folder = tempdir().unwrap();
    for (title, name) in [
        ("Bob's Cave", "bob-s-cave"),
        ("2048", "game-2048"),
        ("洞窟", "game"),
        ("build", "game-build"),
        ("playfield-core", "game-playfield-core"),
        ("Playfield Render", "game-playfield-render"),
    ] {
        assert_eq!(tool(folder.path(), &["new", title]).0, 0);
        let package = manifest(&folder.path().join(title));
        assert_eq!(package["name"], name);
        assert_eq!(package["metadata"]["playfield"]["title"], title);
    }
}

#[test]
fn one_file_in_the_way_stops_all_from_being_written() {
    for file in ["README.md", "tests/route.png"] {
        let folder = tempdir().unwrap();
        fs::create_dir(folder.path().join("tests")).unwrap();
        fs::write(folder.path().join(file), "mine").unwrap();
        refuses(folder.path(), &["new", "."], 1, "exists already");
        assert_eq!(fs::read_to_string(folder.path().join(file)).unwrap(), "mine");
        assert!(!folder.path().join("Cargo.toml").exists());
    }
}

#[test]
fn a_failure_takes_back_what_was_written_so_that_another_try_works() {
    let folder = tempdir().unwrap();
    let (assets, count) =
        (folder.path().join("assets"), |it: &Path| it.read_dir().unwrap().count());
    fs::create_dir(&assets).unwrap();
    fs::write(assets.join("mine.json"), "{").unwrap();
    refuses(folder.path(), &["new", "."], 1, "mine.json");
    assert_eq!([count(folder.path()), count(&assets)], [1, 1]);
    fs::remove_file(assets.join("mine.json")).unwrap();
    assert_eq!(tool(folder.path(), &["new", "cave"]).0, 0);
    refuses(folder.path(), &["new", "gone/../cave"], 1, "not there");
    assert!(folder.path().join("cave/Cargo.toml").exists());
    assert_eq!(tool(folder.path(), &["new", "."]).0, 0);
}

#[test]
fn the_engine_can_be_a_git_url_but_not_a_folder_that_lacks_it() {
    let folder = tempdir().unwrap();
    refuses(folder.path(), &["new", "a", "--engine", "."], 1, "the engine's source is not there");
    assert_eq!(tool(folder.path(), &["new", "a", "--engine", "file:///engine.git"]).0, 0);
    assert_eq!(
        manifest(&folder.path().join("a"))["dependencies"][0]["source"],
        "git+file:///engine.git"
    );
}

#[test]
fn bundle_says_what_it_lacks() {
    let folder = tempdir().unwrap();
    refuses(folder.path(), &["bundle"], 1, "in a game's folder");
    refuses(folder.path(), &["bundle", "--serve"], 2, "--web");
    tool(folder.path(), &["new", "cave"]);
    let game = folder.path().join("cave");
    refuses(&game, &["bundle", "--bin", "other"], 1, "one of: cave");
    refuses(
        &game,
        &["bundle", "--target", "sparcv9-sun-solaris"],
        1,
        "rustup target add sparcv9-sun-solaris",
    );
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    refuses(&game, &["bundle", "--web", "--serve", "--port", &port], 1, "give another --port");
}

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let (status, script) = tool(Path::new("."), &["completions", shell]);
        assert!(status == 0 && script.contains("bundle") && script.contains("template"), "{shell}");
    }
    refuses(Path::new("."), &["completions", "dos"], 2, "possible values");
}
