//! The memory cap. The allocator counts for the whole process, so this test has one to itself.

use patience_core::{Deal, Game, Seed};
use patience_solver::{Solver, Verdict};
use peak_alloc::PeakAlloc;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

#[test]
fn a_search_widens_up_to_its_cap_and_no_further() {
    let start = Deal { game: Game::DARWIN, seed: Seed::MIN }.position();
    for cap in [1_000_000, 3_000_000] {
        ALLOCATOR.reset_peak_usage();
        let before = ALLOCATOR.current_usage();
        assert_eq!(Solver::with_memory(&start, cap).run(u64::MAX), Verdict::Unknown);
        let used = ALLOCATOR.peak_usage() - before;
        assert!((cap / 2..=cap).contains(&used), "{used} of {cap} bytes");
    }
}
