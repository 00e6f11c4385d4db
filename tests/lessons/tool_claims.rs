//! What the lessons on keys and on a peak say is what their runs do.

use rebalance_lab::lesson::Lesson;
use rebalance_lab::log::Partitioner;
use rebalance_lab::model::Millis;

use crate::support::{Played, assert_near, steps_of, written_out};

/// The partition of each record of the followed key in the newest topic, with when it is done.
fn journey(played: &Played) -> Vec<(u32, Millis)> {
    let (run, key) = (&played.runs[0], &played.step.follow.as_ref().unwrap().key);
    let (topic, _) = run.log().topics().last().unwrap();
    let records = run.log().records_with_key(topic, key, run.end()).unwrap();
    let journey = (0..records.count()).map(|earlier| {
        let (partition, offset) = records.place(earlier).unwrap();
        let is_done = |at: &Millis| {
            let frame = run.frame(played.step.group, *at);
            frame
                .partition(partition)
                .is_some_and(|it| it.processed > offset)
        };
        (
            partition.number,
            (0..=run.end()).step_by(100).find(is_done).unwrap(),
        )
    });
    journey.collect()
}

#[test]
fn keys_keep_an_order_together_and_a_country_makes_a_hot_partition() {
    let step = steps_of("keys");
    assert_eq!(Partitioner::Murmur2.partition("order-5", 2), Some(0));
    assert_eq!(
        step("hash").fill("{order-5.first} {order-5.records}"),
        "A0 one"
    );
    assert_eq!(step("together").number("order-5.records"), 3);
    let ordered = step("ordered");
    let journey = journey(&ordered);
    assert!(journey.iter().all(|it| it.0 == 0) && journey.is_sorted());
    assert_eq!(
        ordered.fill("{A-0.processed} {A-1.processed} {out_of_order}"),
        "5 5 no"
    );
    let skew = step("skew");
    assert_eq!(skew.fill("{US.first}"), "A2");
    assert_eq!(
        [
            skew.number("US.records"),
            skew.number("A-2.end"),
            skew.number("produced")
        ],
        [600, 600, 900]
    );
}

#[test]
fn keys_a_cancellation_is_processed_before_its_creation() {
    let step = steps_of("keys");
    let created = step("created");
    assert_eq!(
        created.fill("{order-5.records} {order-5.first} {A-0.end} {A-0.processed}"),
        "one A0 6 1"
    );
    assert_eq!(step("predict").answer(), "Maybe to another partition");
    assert_eq!(
        step("predict").fill("{A.partitions.count} {order-5.records}"),
        "three one"
    );
    assert_eq!(
        step("moved").fill("{order-5.first} {order-5.last} {A-2.processed}"),
        "A0 A2 0"
    );
    let overtaken = step("overtaken");
    let [(0, creation), (2, cancellation)] = journey(&overtaken)[..] else {
        panic!("the order has a record in A0, and then one in A2");
    };
    assert!(cancellation <= overtaken.at && overtaken.at < creation);
    assert_eq!(step("harm").number("out_of_order"), 1);
    assert!(step("harm").history(0).errors.is_empty());
}

#[test]
fn keys_both_remedies_keep_the_order() {
    let step = steps_of("keys");
    assert_eq!(step("drain").fill("{lag} {A.partitions.count}"), "no two");
    for (name, partitions) in [("drained", [0, 2]), ("rewritten", [2, 2])] {
        let [creation, cancellation] = journey(&step(name))[..] else {
            panic!("the order has two records");
        };
        assert_eq!([creation.0, cancellation.0], partitions);
        assert!(creation.1 < cancellation.1);
        assert_eq!(step(name).number("out_of_order"), 0);
    }
    let copied = step("rewrite").frame(0);
    let sizes: Vec<u64> = copied
        .log
        .topics()
        .map(|(_, it)| it.produced(copied.at))
        .collect();
    assert_eq!(sizes, [8, 8]);
}

#[test]
fn a_followed_key_survives_saving_and_must_exist() {
    let lesson = written_out("keys");
    let saved = lesson.to_yaml();
    assert_eq!(Lesson::read(&saved).unwrap(), lesson);
    for (from, to, cause) in [
        (
            "key: order-5",
            "key: order-55",
            "no topic of the scenario has the key \"order-55\"",
        ),
        (
            "show: log",
            "show: stage",
            "a key is followed with show: log",
        ),
    ] {
        let refused = Lesson::read(&saved.replace(from, to)).unwrap_err();
        assert!(refused.to_string().contains(cause), "{refused}");
    }
}

#[test]
fn peak_two_partitions_fall_behind_whatever_is_added_under_load() {
    let step = steps_of("peak");
    assert_eq!(step("normal").fill("{needed} {capacity}"), "two 40");
    assert_eq!(step("predict").answer(), "At least five");
    assert_eq!(step("need").number("needed"), 5);
    assert_near(step("need").number("lag"), (90 - 40) * 300, 60);
    assert_eq!(
        step("idle").fill("{idle.count} {capacity} {rebalances}"),
        "four 40 one"
    );
    let stuck = step("stuck");
    assert!(stuck.number("A-0.lag") > 4000 && stuck.number("A-5.lag") < 200);
    // Two keys in three move, and 9,000 records are waiting. Some get done before they are passed.
    let disorder = step("disorder").number("out_of_order");
    assert!((4500..6500).contains(&disorder), "{disorder}");
}

#[test]
fn peak_provisioning_keeps_the_order_and_scaling_early_avoids_the_backlog() {
    let step = steps_of("peak");
    let (late, ready) = (step("late"), step("ready"));
    assert_eq!(late.number("out_of_order"), 0);
    // Two minutes of falling behind by 50 a second, and then 5 to 8 s of reading next to nothing.
    assert_near(late.number("peak_lag"), 50 * 120 + 90 * 13 / 2, 200);
    assert_eq!(
        step("grow").fill("{partitions.count} {consumers.count} {unread}"),
        "six two nothing"
    );
    assert_eq!(step("scale").fill("{capacity} {idle}"), "120 nobody");
    assert_eq!(
        ready.number("rebalances"),
        step("scale").number("rebalances")
    );
    assert_eq!(ready.number("out_of_order"), 0);
    assert_eq!(ready.number("peak_lag"), step("scale").number("peak_lag"));
    assert!(ready.number("peak_lag") < 400);
}
