//! The manual's code, as documentation tests. `build.rs` puts the tutorials together.

macro_rules! pages {
    ($($name:ident: $path:literal),+ $(,)?) => {$(
        #[cfg(doctest)]
        #[doc = include_str!(concat!("../../../", $path))]
        mod $name {}
    )+};
}

pages! {
    readme: "README.md",
    bullets: "docs/bullets.md",
    finishing: "docs/finishing.md",
    formats: "docs/formats.md",
    levels: "docs/levels.md",
    movement: "docs/movement.md",
    replays: "docs/replays.md",
}
