//! What is read from Kubernetes' manifests, in the forms that people have them.

use rebalance_lab::import::{Note, Origin, WhatIf};
use rebalance_lab::scenario::{Autoscale, GroupSpec, Pods, Portion, Workload};
use serde_json::json;

use crate::groups::assumed;
use crate::support::{draft, facts, offsets, read, refusal};

pub const CHECKOUT: &str = include_str!("kubernetes/checkout-kubernetes.yaml");
pub const DESCRIBED: &str = include_str!("kubernetes/checkout-describe.txt");
pub const APPLICATION: &str = include_str!("kubernetes/checkout-application.yml");
pub const LIST: &str = include_str!("kubernetes/get-list.yaml");

/// `spec` is in YAML's flow style, without its braces.
pub fn object(kind: &str, name: &str, spec: &str) -> String {
    format!("---\napiVersion: v1\nkind: {kind}\nmetadata:\n  name: {name}\nspec: {{ {spec} }}\n")
}

pub fn scaler(target: &str, group: &str, more: &str) -> String {
    let trigger = format!("{{ type: kafka, metadata: {{ consumerGroup: {group} }} }}");
    let spec = format!("scaleTargetRef: {{ name: {target} }}, triggers: [{trigger}], {more}");
    object("ScaledObject", "any", &spec)
}

pub fn deployed(texts: &[&str]) -> GroupSpec {
    let scenario = draft(texts, &[]).what_if(WhatIf::Deploy);
    scenario.unwrap().groups.remove(0)
}

fn pods(texts: &[&str]) -> Pods {
    deployed(texts).pods.expect("a workload was chosen")
}

#[test]
fn the_pastes_give_one_rollout_in_any_order_and_in_one_text() {
    let expected = Pods {
        replicas: 12,
        threads: 3,
        start_up: 40_000,
        ready_after: 5_000,
        max_surge: Some(Portion::Percent(25)),
        max_unavailable: Some(Portion::Count(0)),
        ..Pods::default()
    };
    let rule = Autoscale {
        min: 12,
        max: 24,
        lag_per_consumer: 500,
        ..Autoscale::default()
    };
    let mut texts = [CHECKOUT, DESCRIBED, APPLICATION];
    for turn in 0..6 {
        texts.swap(turn % 2, turn % 2 + 1);
        let (joined, windows) = (texts.concat(), texts.concat().replace('\n', "\r\n"));
        let prompted = texts
            .map(|text| format!("me@box:~$ ./show\n{text}"))
            .concat();
        let undivided = joined.replace("---\n", "");
        for texts in [
            &texts[..],
            &[&joined],
            &[&windows],
            &[&prompted],
            &[&undivided],
        ] {
            let group = deployed(texts);
            assert_eq!(group.pods.as_ref(), Some(&expected), "{texts:?}");
            assert_eq!(group.autoscale, Some(rule), "{texts:?}");
            // The container's variable beats the application's file.
            assert_eq!(
                group.settings.get("max.poll.records"),
                Some("400"),
                "{texts:?}"
            );
            assert_eq!(
                group.settings.get("auto.offset.reset"),
                Some("earliest"),
                "{texts:?}"
            );
        }
    }
}

#[test]
fn the_facts_give_each_values_line_and_do_not_call_it_skipped() {
    let facts = facts(CHECKOUT);
    let manifest = &facts["manifest"];
    assert_eq!(facts["config"]["group.id"], "checkout");
    assert_eq!(manifest["values"]["max_surge"], "25%");
    assert_eq!(manifest["origins"]["max_surge"]["line"], 10);
    let guess = json!({ "origin": "guessed", "file": null, "line": 23, "reason": "probe" });
    assert_eq!(manifest["origins"]["start_up"], guess);
    let skipped = read(&[CHECKOUT]).skipped;
    assert!(
        skipped
            .iter()
            .all(|run| !(run.first..=run.last).contains(&10))
    );
    assert_eq!(crate::support::facts(&offsets()).get("manifest"), None);
}

#[test]
fn what_kubectl_prints_is_read_without_its_status_or_its_secrets() {
    let expected = Pods {
        kind: Workload::StatefulSet,
        replicas: 4,
        start_up: 15_000,
        min_ready: 5_000,
        parallel: true,
        grace: 60_000,
        pre_stop: 7_000,
        ..Pods::default()
    };
    let map = "items:\n- apiVersion: v1\n  data:\n    application.properties: |\n      a=b\n  kind: ConfigMap\n";
    let last = format!("{}kind: List", &map["items:\n".len()..]);
    let (before, after) = (
        LIST.replacen("items:\n", map, 1),
        LIST.replace("kind: List", &last),
    );
    for text in [LIST, &before, &after] {
        let group = deployed(&[text]);
        assert_eq!(group.pods.as_ref(), Some(&expected), "{text}");
        assert_eq!(group.settings.get("static"), Some("true"));
        assert!(!crate::secrets::everything_from(&[text]).contains("zq7xw9"));
    }
}

#[test]
fn json_is_read_on_one_line_or_on_many() {
    let hook = json!({ "exec": { "command": ["sh", "-c", "sleep 8 && kill -TERM 1"] } });
    let pod = json!({ "containers": [{ "name": "app", "lifecycle": { "preStop": hook } }] });
    let spec =
        json!({ "replicas": 5, "strategy": { "type": "Recreate" }, "template": { "spec": pod } });
    let deployment = json!({ "apiVersion": "apps/v1", "kind": "Deployment", "spec": spec });
    let list = json!({ "apiVersion": "v1", "items": [deployment], "kind": "List" });
    for text in [deployment.to_string(), format!("{list:#}")] {
        let pods = pods(&[&text, "group.id=a"]);
        assert_eq!(
            (pods.replicas, pods.recreate, pods.pre_stop),
            (5, true, 8_000)
        );
    }
}

#[test]
fn a_manifest_in_json_is_like_one_in_yaml() {
    let deep = (0..20).fold(json!({}), |inner, _| json!({ "f:spec": inner }));
    let variable = json!({ "name": "KAFKA_GROUP_ID", "value": "shop" });
    let deployment = json!({
        "apiVersion": "apps/v1",
        "kind": "Deployment",
        "metadata": { "managedFields": [deep] },
        "spec": { "replicas": 5, "template": { "spec": { "containers": [{ "env": [variable] }] } } },
    });
    let pretty = format!("{deployment:#}");
    for text in [&deployment.to_string(), &pretty] {
        assert_eq!(pods(&[text]).replicas, 5);
        assert_eq!(facts(text)["client"], "java");
    }
    let broken = pretty.replace("\"shop\"", "\"shop\",");
    assert!(refusal(&(offsets() + &broken)).contains("expected valid JSON"));
}

#[test]
fn a_hook_counts_for_the_time_that_it_surely_sleeps() {
    for (hook, millis, is_noted) in [
        ("sleep: { seconds: 12 }", 12_000, false),
        ("exec: { command: [/bin/sleep, '2.5'] }", 2_500, false),
        ("exec: { command: [bash, -c, 'sleep 1m'] }", 60_000, false),
        (
            "exec: { command: [sh, -c, './drain; sleep 5'] }",
            5_000,
            true,
        ),
        (
            "exec: { command: [sh, -c, 'while busy; do sleep 1; done'] }",
            0,
            true,
        ),
        ("exec: { command: [sh, -c, 'sleep $WAIT'] }", 0, true),
        ("httpGet: { path: /drain }", 0, true),
    ] {
        let container = format!("{{ lifecycle: {{ preStop: {{ {hook} }} }} }}");
        let spec = format!("template: {{ spec: {{ containers: [{container}] }} }}");
        let texts = [&*object("Deployment", "a", &spec), "group.id=a"];
        assert_eq!(pods(&texts).pre_stop, millis, "{hook}");
        let note = Note::NotSimulated(vec!["preStop"]);
        assert_eq!(
            draft(&texts, &[]).notes().contains(&note),
            is_noted,
            "{hook}"
        );
    }
}

#[test]
fn an_autoscaler_has_kedas_defaults_and_names_what_is_left_out() {
    let workload = object("Deployment", "app", "replicas: 2");
    let bare = workload.clone() + &scaler("app", "shop", "");
    let rule = deployed(&[&bare]).autoscale.unwrap();
    assert_eq!((rule.min, rule.max, rule.lag_per_consumer), (0, 100, 10));
    assert_eq!((rule.cooldown, rule.allow_idle), (300_000, false));
    assert_eq!(
        assumed(&draft(&[&bare], &[]), "max_replicas").1,
        Origin::Default
    );

    let more = "minReplicaCount: 3, idleReplicaCount: 0, advanced: { horizontalPodAutoscalerConfig: \
        { behavior: { scaleDown: { stabilizationWindowSeconds: 60 } } } }";
    let full = workload.clone() + &scaler("app", "shop, allowIdleConsumers: 'true'", more);
    let group = deployed(&[&full]);
    let rule = group.autoscale.unwrap();
    assert_eq!((rule.cooldown, rule.allow_idle), (60_000, true));
    assert_eq!(group.pods.unwrap().replicas, 3);
    let note = Note::NotSimulated(vec!["idleReplicaCount"]);
    assert!(draft(&[&full], &[]).notes().contains(&note));

    let pause = "name: any\n  annotations: { autoscaling.keda.sh/paused: 'true' }";
    assert_eq!(
        deployed(&[&bare.replace("name: any", pause)]).autoscale,
        None
    );
    let by_cpu = object(
        "HorizontalPodAutoscaler",
        "a",
        "scaleTargetRef: { name: app }",
    );
    let note = Note::NotSimulated(vec!["HorizontalPodAutoscaler"]);
    assert!(
        draft(&[&workload, &by_cpu, "group.id=a"], &[])
            .notes()
            .contains(&note)
    );
    let alone = draft(&[&scaler("app", "shop", "")], &[]);
    assert!(alone.notes().contains(&Note::OnlyScaler));
}

#[test]
fn the_groups_workload_is_chosen_or_said_to_be_unclear() {
    let workload = |name, count| object("Deployment", name, &format!("replicas: {count}"));
    let two = workload("web", 2) + &workload("worker", 5);
    let variable = "env: [{ name: KAFKA_GROUP_ID, value: shop }]";
    let told = format!("replicas: 6, template: {{ spec: {{ containers: [{{ {variable} }}] }} }}");
    for (more, replicas) in [
        (scaler("worker", "shop", ""), 5),
        (scaler("worker", "mail", ""), 2),
        (workload("shop", 3) + &workload("shop-admin", 4), 3),
        (workload("shop-consumer", 4), 4),
        (
            workload("shop", 3) + &object("Deployment", "other", &told),
            6,
        ),
        (workload("shop", 3) + &workload("shop", 7), 7),
    ] {
        assert_eq!(
            pods(&["group.id=shop", &two, &more]).replicas,
            replicas,
            "{more}"
        );
    }
    let others = workload("web", 2) + &scaler("web", "mail", "");
    for (text, note) in [
        (two, Note::SeveralWorkloads(2)),
        (others, Note::OthersWorkloads),
    ] {
        assert!(draft(&[&offsets(), &text], &[]).notes().contains(&note));
        assert_eq!(deployed(&[&offsets(), &text]), deployed(&[&offsets()]));
    }
}

#[test]
fn a_template_is_called_one() {
    let chart = "{{- if .Values.enabled }}\napiVersion: apps/v1\nkind: Deployment\nmetadata:\n  \
        name: {{ include \"app.name\" . }}\nspec:\n  replicas: {{ .Values.count }}\n{{- end }}\n";
    let broken = chart.replace("spec:", "spec:\n  args: [a, \"{{ .Values.b }}]");
    let for_a_shell = object("Deployment", "a", "replicas: $COUNT");
    for text in [chart, &broken, &for_a_shell] {
        assert!(refusal(text).contains("helm template"), "{text}");
    }
    let draft = draft(&[chart, &offsets()], &[]);
    assert!(draft.notes().contains(&Note::Template) && !draft.has_pods());
}

#[test]
fn a_bad_value_is_refused_with_its_line() {
    for (good, bad, said) in [
        (
            "replicas: 12",
            "replicas: many",
            "line 6: for replicas, expected a whole number",
        ),
        (
            "RollingUpdate",
            "Canary",
            "line 8: for strategy.type, expected RollingUpdate or Recreate",
        ),
        (
            "25%",
            "a few",
            "line 10: for maxSurge, expected a number of pods",
        ),
        (
            "\"500\"",
            "\"0\"",
            "line 37: for lagThreshold, expected a whole number from 1",
        ),
    ] {
        let refusal = refusal(&CHECKOUT.replace(good, bad));
        assert!(refusal.starts_with(said), "{refusal}");
    }
}
