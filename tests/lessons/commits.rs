//! What the lesson on commits says is what its runs do.

use rebalance_lab::lesson::Doing;

use crate::claims::MESSAGES;
use crate::support::{assert_near, shipped, steps_of};

#[test]
fn commits_repeat_what_follows_them_and_lose_what_they_run_ahead_of() {
    let step = steps_of("commits");
    let crash = step("predict");
    let between = crash.number("A-1.processed") - crash.number("A-1.committed");
    assert!(between > 0);
    assert_eq!(crash.answer(), "They are processed again");
    // Three seconds into the repeats, at 20 ms a record.
    assert_eq!(step("duplicates").number("duplicates"), 3000 / 20);
    let loss = step("loss");
    assert_eq!(loss.number("1/duplicates"), between);
    assert_eq!(loss.number("1/skipped"), 0);
    // Committing first can lose at most the batch in hand; a queue has no such bound.
    assert!((1..=100).contains(&loss.number("2/skipped")));
    assert!(loss.number("3/skipped") > 100);
    assert_near(
        step("caches").number("A-0.unread_time"),
        2 * 5_000,
        MESSAGES,
    );
    assert_eq!(step("takeaway").fill("{moved}, {duplicates}"), "one, no");
}

#[test]
fn commits_highlights_the_line_that_each_step_speaks_of() {
    let (step, code) = (steps_of("commits"), shipped("commits").code);
    let lines = [
        ("assigned", Doing::InAssigned, "cache.load"),
        ("poll", Doing::Polling, "consumer.poll"),
        ("process", Doing::Processing, "process(record)"),
        ("async", Doing::Committing, "commitAsync"),
        ("revoked", Doing::CommittingOnRevoke, "commitSync"),
    ];
    for (name, doing, call) in lines {
        let played = step(name);
        let frame = played.frame(0);
        let consumer = frame
            .consumer(played.step.consumer(&frame).unwrap())
            .unwrap();
        assert_eq!((&*consumer.name, consumer.doing), ("C1", Some(doing)));
        assert!(
            code.iter()
                .any(|it| it.runs == Some(doing) && it.text.contains(call))
        );
    }
}
