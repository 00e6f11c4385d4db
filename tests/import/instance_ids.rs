//! An instance id helps only if the next process has it too.

use rebalance_lab::import::{Flag, Origin, WhatIf};

use crate::groups::assumed;
use crate::support::{draft, report};

const SETTING: &str = "spring.kafka.consumer.properties.group.instance.id";

fn workload(kind: &str, variable: &str) -> String {
    format!(
        "kind: {kind}\nspec:\n  replicas: 3\n  env:\n  - name: {variable}\n    valueFrom: {{fieldRef: {{fieldPath: metadata.name}}}}"
    )
}

/// Whether it is flagged, and whether a deploy then causes a rebalance.
fn changes(texts: &[&str]) -> (bool, bool) {
    let draft = draft(texts, &[]);
    let is_flagged = (draft.flags().iter()).any(|it| matches!(it, Flag::ChangingInstanceId(_)));
    let report = report(&draft.what_if(WhatIf::Deploy).unwrap());
    let rebalances = report["impact"]["rebalances"].as_u64().unwrap();
    (is_flagged, rebalances > 0)
}

#[test]
fn a_random_id_joins_as_a_new_member() {
    for text in [
        &format!("{SETTING}=shop-${{random.uuid}}"),
        &format!("app.id=${{random.int}}\n{SETTING}=${{app.id}}"),
        "p.put(ConsumerConfig.GROUP_INSTANCE_ID_CONFIG, UUID.randomUUID().toString());",
        "own = str(uuid.uuid4())\nc = Consumer({'group.instance.id': own})",
    ] {
        assert_eq!(changes(&[text]), (true, true), "{text}");
    }
    for id in ["${POD_NAME}", "random-uuid-1"] {
        assert_eq!(changes(&[&format!("{SETTING}={id}")]), (false, false));
    }
}

#[test]
fn a_pod_keeps_its_name_only_in_a_stateful_set() {
    for (kind, is_changing) in [("Deployment", true), ("StatefulSet", false)] {
        let expected = (is_changing, is_changing);
        let direct = workload(kind, "SPRING_KAFKA_CONSUMER_PROPERTIES_GROUP_INSTANCE_ID");
        assert_eq!(changes(&[&direct]), expected, "{kind}");
        for text in [
            &format!("{SETTING}=${{POD_NAME}}"),
            &format!("{SETTING}=${{HOSTNAME:local}}"),
            "p.put(\"group.instance.id\", System.getenv(\"POD_NAME\"));",
        ] {
            let manifest = workload(kind, "POD_NAME");
            assert_eq!(changes(&[text, &manifest]), expected, "{kind}: {text}");
        }
    }
}

#[test]
fn an_id_that_is_empty_by_default_is_guessed_to_be_absent() {
    let draft = draft(&[&format!("{SETTING}=${{INSTANCE_ID:}}")], &[]);
    let expected = ("false".to_owned(), Origin::Guessed);
    assert_eq!(assumed(&draft, "static"), expected);
}
