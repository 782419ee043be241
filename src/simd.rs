//! The choice of vector instructions, made at run time.

use fearless_simd::Level;

/// Runs an `#[inline(always)]` kernel compiled for the best instructions that this CPU has.
macro_rules! vectorized {
    ($simd:pat => $kernel:expr) => {
        fearless_simd::dispatch!($crate::simd::level(), $simd => $kernel)
    };
}
pub(crate) use vectorized;

#[inline]
pub(crate) fn level() -> Level {
    #[cfg(test)]
    if let Some(level) = FORCED.get() {
        return level;
    }
    Level::new()
}

#[cfg(test)]
thread_local! {
    static FORCED: std::cell::Cell<Option<Level>> = const { std::cell::Cell::new(None) };
}

/// Runs a test on the scalar path with one thread, then on the vector path with three.
#[cfg(test)]
pub(crate) fn on_every_path(test: impl Fn() + Sync) {
    for (level, threads) in [(Level::fallback(), 1), (Level::new(), 3)] {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .start_handler(move |_| FORCED.set(Some(level)));
        pool.build().unwrap().install(&test);
    }
}
