//! Work that is shared between all cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// The results in order, or the first failure. No further item is begun after one has failed.
pub fn each<T: Sync, R: Send, E: Send>(
    items: &[T],
    most_at_once: usize,
    work: impl Fn(&T) -> Result<R, E> + Sync,
) -> Result<Vec<R>, E> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let mut done = Vec::new();
        loop {
            let place = next.fetch_add(1, Ordering::Relaxed);
            let Some(result) = items.get(place).map(&work) else {
                return done;
            };
            if result.is_err() {
                next.store(items.len(), Ordering::Relaxed);
            }
            done.push((place, result));
        }
    };
    let cores = thread::available_parallelism()
        .map_or(1, usize::from)
        .min(most_at_once);
    let mut done = thread::scope(|scope| {
        let helpers = Vec::from_iter((1..cores.min(items.len())).map(|_| scope.spawn(take_turns)));
        let mut done = take_turns();
        for helper in helpers {
            done.extend(
                helper
                    .join()
                    .unwrap_or_else(|it| std::panic::resume_unwind(it)),
            );
        }
        done
    });
    done.sort_unstable_by_key(|(place, _)| *place);
    done.into_iter().map(|(_, result)| result).collect()
}

#[test]
fn results_keep_their_order_and_the_first_failure_wins() {
    let items = Vec::from_iter(0..1000);
    assert_eq!(each(&items, 4, |it| Ok::<_, ()>(*it)), Ok(items.clone()));
    let failing = |it: &i32| if *it >= 500 { Err(*it) } else { Ok(()) };
    assert_eq!(each(&items, 4, failing), Err(500));
}
