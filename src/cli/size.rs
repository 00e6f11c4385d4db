//! The `size` command.

use clap::Args;
use rebalance_lab::model::Micros;
use rebalance_lab::model::time::{write_micros, write_millis};
use rebalance_lab::sizing::{Footprint, Fraction, Need, Outcome, Workload};
use serde::Serialize;

/// Values stay text, so that the command and the page refuse the same ones in the same words.
#[derive(Args, Serialize)]
#[serde(rename_all = "kebab-case")]
#[command(allow_negative_numbers = true)]
pub struct Size {
    /// The normal load, in records a second
    #[arg(long)]
    rate: String,
    /// The mean time for one record, such as 50ms
    #[arg(long, value_name = "TIME")]
    processing: String,
    /// The time that nine records in ten stay within
    #[arg(long, value_name = "TIME")]
    p90: Option<String>,
    /// The peak load, as a multiple of the normal one
    #[arg(long, value_name = "TIMES")]
    burst: Option<String>,
    /// Or the peak load, in records a second
    #[arg(long, value_name = "RATE")]
    peak: Option<String>,
    /// How long the peak lasts, such as 5m
    #[arg(long, value_name = "TIME")]
    burst_for: Option<String>,
    /// The longest that a record of the peak may take, waiting included
    #[arg(long, value_name = "TIME", requires = "burst_for")]
    max_delay: Option<String>,
    /// The partitions that meet the peak [default: as many as the normal load needs]
    #[arg(long, value_name = "N")]
    partitions: Option<String>,
    /// The consumers that meet the peak [default: one for each partition]
    #[arg(long, value_name = "N")]
    consumers: Option<String>,
    /// Also say what the partitions cost on this many brokers
    #[arg(long, value_name = "N")]
    brokers: Option<String>,
    /// [default: 3, or the brokers if fewer]
    #[arg(long, value_name = "N", requires = "brokers")]
    replication_factor: Option<String>,
    /// Print the answers as JSON, without the working
    #[arg(long)]
    json: bool,
    /// Print the matching scenario, for run, compare or link
    #[arg(long, conflicts_with = "json")]
    scenario: bool,
}

impl Size {
    pub fn answer(&self) -> Result<String, String> {
        let flags = serde_json::to_value(self).expect("flags are text");
        let workload = Workload::read(&|name| flags[name].as_str().map(str::to_owned));
        let workload = workload.map_err(|problems| {
            let lines = problems.0.iter().map(|problem| format!("--{problem}"));
            lines.collect::<Vec<_>>().join("\n")
        })?;
        Ok(if self.scenario {
            let plan = workload.plan().map_err(|flaw| flaw.to_string())?;
            plan.scenario().to_yaml()
        } else if self.json {
            workload.answer().to_json() + "\n"
        } else {
            working(&workload).join("\n") + "\n"
        })
    }
}

fn working(workload: &Workload) -> Vec<String> {
    let mut lines = vec!["Partitions needed".to_owned()];
    lines.extend(needs(workload, workload.processing));
    if let Some(p90) = workload.p90 {
        lines.push("If every record took the 90th-percentile time".to_owned());
        lines.extend(needs(workload, p90));
        if p90 < workload.processing {
            lines.push(
                "  this is below the mean, so it gives no margin; check both times".to_owned(),
            );
        }
    }
    let outcome = workload.outcome();
    lines.push(format!(
        "With {} and {}, capacity is {} / {} = {}/s",
        counted(workload.partitions(), "partition"),
        counted(workload.consumers(), "consumer"),
        workload.working(),
        write_micros(workload.processing),
        outcome.capacity
    ));
    lines.extend(burst(workload, &outcome));
    lines.extend(
        workload
            .footprint()
            .iter()
            .flat_map(|it| footprint(workload, it)),
    );
    lines
}

fn needs(workload: &Workload, each: Micros) -> Vec<String> {
    let line = |title: &str, sum: String, need: Need| {
        let why = if need.exact.ceil().max(1) < need.partitions.into() {
            ", to catch up afterwards"
        } else {
            ""
        };
        format!(
            "  {title:<14}{sum} = {}, so {}{why}",
            need.exact, need.partitions
        )
    };
    let product = |rate: Fraction| format!("{rate}/s x {}", write_micros(each));
    let mut lines = vec![line(
        "normal load",
        product(workload.rate),
        workload.for_normal(each),
    )];
    let Some((burst, peak)) = workload.burst.zip(workload.for_peak(each)) else {
        return lines;
    };
    lines.push(line("peak load", product(burst.peak), peak));
    if let Some(delay) = workload.max_delay.map(write_millis) {
        let (title, lasting) = (format!("within {delay} "), write_millis(burst.lasting));
        let sum = format!(
            "{} x {lasting} / ({lasting} + {delay} - {})",
            peak.exact,
            write_micros(each)
        );
        lines.push(match workload.for_delay(each) {
            Some(need) => line(&title, sum, need),
            None => format!("  {title:<14}impossible: one record takes longer"),
        });
    }
    lines
}

fn burst(workload: &Workload, outcome: &Outcome) -> Vec<String> {
    let Some(burst) = workload.burst else {
        let is_short = outcome.drain.is_none();
        return Vec::from_iter(
            is_short.then(|| "  too little: the backlog grows without end".to_owned()),
        );
    };
    let (lasting, mut lines) = (write_millis(burst.lasting), Vec::new());
    for it in &outcome.shares {
        if outcome.shares.len() > 1 {
            let [consumers, each] = [
                counted(it.consumers, "consumer"),
                counted(it.partitions_each, "partition"),
            ];
            lines.push(format!("  {consumers} with {each} each:"));
        }
        let (backlog, capacity, normal) = (it.backlog, it.capacity, it.normal);
        if backlog.is_zero() {
            lines.push(format!(
                "  backlog       none: {}/s is within {capacity}/s",
                it.peak
            ));
            continue;
        }
        lines.push(format!(
            "  backlog       ({} - {capacity})/s x {lasting} = {backlog} records",
            it.peak
        ));
        lines.push(match it.drain {
            Some(drain) => format!(
                "  clears in     {backlog} / ({capacity} - {normal})/s = {}",
                time(drain)
            ),
            None => format!("  never clears  normal traffic of {normal}/s leaves nothing to spare"),
        });
        lines.push(format!(
            "  longest wait  {backlog} / {capacity}/s = {}, for the peak's last record",
            time(backlog / capacity)
        ));
    }
    if let Some(shortcut) = workload.shortcut().filter(|it| !it.backlog.is_zero()) {
        lines.push("The familiar shortcut assumes no headroom".to_owned());
        lines.push(format!(
            "  ({} - {})/s x {lasting} = {} records, or {} of work, which never clears while normal traffic goes on",
            burst.peak, workload.rate, shortcut.backlog, time(shortcut.work)
        ));
    }
    lines
}

fn footprint(workload: &Workload, it: &Footprint) -> [String; 6] {
    let brokers = workload.brokers.unwrap_or_default();
    [
        format!(
            "On {}, with replication factor {}",
            counted(brokers, "broker"),
            workload.replication_factor
        ),
        format!("  leaders       on {} of {brokers}", it.leading_brokers),
        format!(
            "  consumers     {} idle, and those at work {}% busy; each fetches up to {} MiB",
            it.idle_consumers, it.busy_percent, it.fetch_mib
        ),
        format!(
            "  each broker   {}, at least {} files; {} if it fails",
            counted(it.replicas_a_broker, "replica"),
            it.files_a_broker,
            counted(it.elections, "leader election")
        ),
        format!(
            "  replication   {} records/s copied between brokers",
            it.copied
        ),
        format!(
            "  dated rule    at most 100 x {brokers} x {} = {} partitions a broker; from the ZooKeeper era, and not enforced",
            workload.replication_factor, it.dated_limit
        ),
    ]
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn time(seconds: Fraction) -> String {
    let millis = (seconds * 1000.into()).ceil();
    let parts = [
        (millis / 3_600_000, "h"),
        (millis / 60_000 % 60, "m"),
        (millis / 1000 % 60, "s"),
        (millis % 1000, "ms"),
    ];
    let parts = parts.iter().filter(|(count, _)| *count > 0);
    let parts: Vec<String> = parts
        .map(|(count, unit)| format!("{count}{unit}"))
        .collect();
    parts.join(" ")
}
