//! The sizing formulas, worked by hand and played in the simulation.

use proptest::prelude::*;
use proptest::sample::select;
use rebalance_lab::model::Millis;
use rebalance_lab::scenario::Problems;
use rebalance_lab::sizing::{Fraction, Workload};

use crate::support::{Outcome, assert_in};

const SALE: &str = "rate=50 processing=50ms burst=3 burst-for=5m";

/// Of fields given twice, the later counts.
fn read(fields: &str) -> Result<Workload, Problems> {
    let pairs: Vec<_> = fields
        .split(' ')
        .filter_map(|it| it.split_once('='))
        .collect();
    Workload::read(&|name| Some(pairs.iter().rfind(|it| it.0 == name)?.1.to_owned()))
}

fn sale(more: &str) -> Workload {
    read(&format!("{SALE} {more}")).unwrap()
}

fn whole(number: u64) -> Fraction {
    number.into()
}

fn millis(seconds: Fraction) -> Millis {
    (seconds * whole(1000)).ceil() as Millis
}

#[test]
fn partitions_are_rounded_up_exactly() {
    for (rate, time, exact, partitions) in [
        ("50", "50ms", "2.5", 3),
        // In floating point these two come to a little over 7 and 55.
        ("100", "70ms", "7", 7),
        ("50", "1.1s", "55", 55),
        ("20.000001", "50ms", "1.00000005", 2),
        ("1,000,000/s", "250us", "250", 250),
        ("0.5", "3s", "1.5", 2),
        ("0", "1s", "0", 1),
    ] {
        let workload = read(&format!("rate={rate} processing={time}")).unwrap();
        let need = workload.for_normal(workload.processing);
        assert_eq!(need.exact.to_string(), exact);
        assert_eq!(need.partitions, partitions);
    }
}

#[test]
fn a_burst_drains_by_the_headroom_alone() {
    let outcome = sale("").outcome();
    assert_eq!(
        (outcome.capacity, outcome.backlog),
        (whole(60), whole(27_000))
    );
    assert_eq!(
        (outcome.drain, outcome.wait),
        (Some(whole(45 * 60)), whole(450))
    );
    let shortcut = sale("").shortcut().unwrap();
    assert_eq!(
        (shortcut.backlog, shortcut.work),
        (whole(30_000), whole(600))
    );
    let no_headroom = sale("processing=60ms").outcome();
    assert_eq!(
        (no_headroom.backlog, no_headroom.drain),
        (whole(30_000), None)
    );
    let ample = sale("consumers=8").outcome();
    assert_eq!((ample.backlog, ample.drain), (whole(0), Some(whole(0))));
    assert_eq!(
        sale("processing=30ms").outcome().capacity.to_string(),
        "66.66…"
    );
}

#[test]
fn the_busiest_consumer_decides_when_partitions_do_not_divide() {
    // One consumer has half of the load: 25 a second, and it can do 20.
    let outcome = sale("partitions=4 consumers=3").outcome();
    assert_eq!(outcome.shares[0].backlog, whole((75 - 20) * 300));
    assert_eq!((outcome.backlog, outcome.drain), (whole(27_000), None));
    assert_eq!(
        sale("partitions=3 consumers=9").outcome(),
        sale("").outcome()
    );
}

#[test]
fn the_partitions_for_a_delay_are_the_fewest_that_meet_it_and_recover() {
    for (time, delay) in [50, 60, 130]
        .into_iter()
        .flat_map(|time| [1, 30, 60, 450, 451, 9000].map(|it| (time, it)))
    {
        let fields = format!("processing={time}ms max-delay={delay}s");
        let is_enough = |count: &u64| {
            let outcome = sale(&format!("{fields} partitions={count}")).outcome();
            outcome.drain.is_some() && millis(outcome.wait) + time <= delay * 1000
        };
        let need = sale(&fields).for_delay(time * 1000).unwrap();
        assert_eq!(Some(need.partitions), (1..).find(is_enough), "{fields}");
    }
    assert_eq!(sale("max-delay=100ms").for_delay(101_000), None);
}

#[test]
fn the_footprint_counts_leaders_replicas_and_fetches() {
    let few = sale("partitions=2 consumers=3 brokers=5")
        .footprint()
        .unwrap();
    assert_eq!(
        (few.leading_brokers, few.idle_consumers, few.busy_percent),
        (2, 1, 125)
    );
    let many = sale("partitions=1000 consumers=4 brokers=3")
        .footprint()
        .unwrap();
    assert_eq!((many.partitions_a_consumer, many.fetch_mib), (250, 150));
    assert_eq!((many.replicas_a_broker, many.files_a_broker), (1000, 3000));
    assert_eq!((many.followers_a_broker, many.elections), (667, 334));
    assert_eq!((many.copied, many.dated_limit), (whole(100), 900));
}

#[test]
fn formula_and_simulation_agree() {
    for fields in [
        "",
        "consumers=5",
        "processing=30ms",
        "partitions=7 consumers=4",
        "rate=0.5 processing=3s",
    ] {
        let workload = sale(fields);
        let (expected, played) = (workload.outcome(), Outcome::of(workload.plan().unwrap()));
        let pending = |at| played.frame(at).records.pending;
        // Whole records: each partition may have one more or fewer, and one in hand.
        let (slack, each) = (2 * workload.partitions(), workload.processing / 1000);
        let (end, backlog) = (Workload::LEAD_IN + 300_000, expected.backlog.ceil() as u64);
        assert_in(pending(end), backlog - slack..=backlog + slack);
        let drain = millis(expected.drain.unwrap());
        assert!(pending(end + drain * 9 / 10) > slack, "{fields}");
        assert_in(pending(end + drain), 0..=slack);
        // A consumer with two partitions reads 1,024 records of one while the other waits.
        let (wait, batches) = (millis(expected.wait) + each, 4000 + 2 * each);
        let fetches = (expected.shares[0].partitions_each - 1) * 1024 * each;
        assert_in(
            played.totals().max_wait_ms,
            wait - batches..=wait + batches + fetches,
        );
        assert_eq!(played.causes().len(), 1, "{fields}");
    }
}

#[test]
fn without_headroom_the_simulated_backlog_stays() {
    let played = Outcome::of(sale("processing=60ms").plan().unwrap());
    assert!(played.run.end() > 15 * 60_000);
    assert_in(played.totals().pending, 30_000..30_010);
}

#[test]
fn an_overloaded_consumer_is_simulated_until_the_bursts_last_record_is_done() {
    // It has 75 a second and can do 20, so that record waits 55 × 300 / 20 = 825 s. It is behind
    // before the burst too, which adds 7 s, and a fetch from its other partition adds up to 51 s.
    let played = Outcome::of(sale("partitions=4 consumers=3").plan().unwrap());
    assert_in(played.totals().max_wait_ms, 832_000..884_000);
}

#[test]
fn bad_input_names_its_field_and_cause() {
    for (fields, cause) in [
        ("rate=", "rate: this is needed"),
        ("rate=-5", "rate: expected records a second"),
        ("rate=2,5", "not \"2,5\""),
        ("rate=0,500", "not \"0,500\""),
        ("rate=0.0000001", "six decimal places"),
        ("rate=NaN", "rate: expected"),
        (
            "processing=50",
            "processing: \"50\" is not a time with a unit",
        ),
        ("processing=0ms", "from 1us to 24h"),
        ("burst=0.5", "at least 1"),
        ("burst-for=", "burst-for: say how long"),
        ("burst=", "burst-for: this needs a peak"),
        ("peak=150", "not both"),
        (
            "burst= peak=10",
            "peak: the peak is at least the normal load",
        ),
        ("max-delay=10ms", "one record takes longer"),
        ("partitions=0", "partitions: expected a whole number from 1"),
        ("brokers=2 replication-factor=3", "a broker of its own"),
        ("rate=100000000 processing=1h", "the limit"),
    ] {
        let refused = read(&format!("{SALE} {fields}")).unwrap_err().to_string();
        assert!(refused.contains(cause), "{fields}: {refused}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, failure_persistence: None, ..ProptestConfig::default() })]

    /// Overflow checks are on in tests. The values have no factors in common, to be the worst.
    #[test]
    fn nothing_within_the_limits_overflows(
        rate in select(&["0.000001", "7.000003", "11573.999999", "999999.999983", "499999999.999999"][..]),
        each in select(&[1u64, 999_983, 3_599_999_999, 86_399_999_999][..]),
        burst in select(&["1", "1.001", "1.999", "999.997", "999999999.999"][..]),
        times in (select(&[1u64, 86_399_999][..]), select(&[86_399_993u64, 86_400_000][..])),
        counts in (select(&["", "1", "99991"][..]), select(&["", "7", "49999", "99989"][..])),
    ) {
        let fields = format!(
            "rate={rate} processing={each}us burst={burst} burst-for={}ms max-delay={}ms partitions={} consumers={} brokers=7",
            times.0, times.1, counts.0, counts.1
        );
        if let Ok(workload) = read(&fields) {
            let outcome = workload.outcome();
            let times = [outcome.wait, outcome.drain.unwrap_or(outcome.wait), workload.shortcut().unwrap().work];
            prop_assert!(times.iter().all(|it| !(*it * whole(1000)).to_string().is_empty()));
            prop_assert!(outcome.shares.iter().all(|it| it.backlog <= outcome.backlog));
            let fewest = workload.for_delay(each).map_or(1, |it| it.partitions);
            prop_assert!(fewest <= workload.for_peak(each).unwrap().partitions);
            prop_assert!(workload.footprint().is_some());
        }
    }
}
