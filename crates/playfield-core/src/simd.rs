//! Chooses the SIMD instructions that this processor has. Results never depend on the choice.

use fearless_simd::Level;
use std::sync::LazyLock;

/// The instructions in use: the best available, unless `PLAYFIELD_SIMD` is `off` or, on a
/// processor with AVX-512, `avx2`. Those settings are there to compare results and speed.
pub fn level() -> Level {
    static LEVEL: LazyLock<Level> =
        LazyLock::new(|| match std::env::var("PLAYFIELD_SIMD").as_deref() {
            Ok("off") => Level::fallback(),
            #[cfg(target_arch = "x86_64")]
            Ok("avx2") => Level::new().as_avx2().map_or(Level::new(), Level::Avx2),
            _ => Level::new(),
        });
    *LEVEL
}

/// The name of the instructions in use, such as `Avx2`, `Neon` or `Fallback`.
pub fn name() -> String {
    format!("{:?}", level()).chars().take_while(|&c| c != '(').collect()
}

/// Evaluates an expression compiled for the instructions in use.
#[doc(hidden)]
#[macro_export]
macro_rules! with_simd {
    ($simd:pat => $work:expr) => {
        fearless_simd::dispatch!($crate::simd::level(), $simd => $work)
    };
}
