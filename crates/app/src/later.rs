//! The line between the two parts of the page's program. See "Loading" in `docs/architecture.md`.

/// Does work that the first moves never come to. The build puts all that can be reached only through here into the
/// second part, so calling this before that has loaded stops the page.
///
/// It is safe wherever [`App::update_early`](crate::App::update_early) cannot lead: in looking, advice, stored games
/// and links that hold more than a deal. In a debug build it fails if it is called from there all the same.
#[inline(never)]
pub fn later<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(debug_assertions)]
    assert!(!IS_EARLY.get(), "this needs the rest of the program");
    work()
}

#[cfg(debug_assertions)]
thread_local! {
    static IS_EARLY: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// Does work that must not need the second part.
pub fn early<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(debug_assertions)]
    IS_EARLY.set(true);
    let outcome = work();
    #[cfg(debug_assertions)]
    IS_EARLY.set(false);
    outcome
}
