//! Strategies that the caller supplies: how they are named, what they are told, and their faults.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rebalance_lab::assign::case::Case;
use rebalance_lab::assign::{AssignError, Assignment, Assignor, Assignors, Group, Sticky, named};
use rebalance_lab::model::{GroupId, Partition, Strategy, TopicId};
use rebalance_lab::playback::Run;
use rebalance_lab::report::Report;
use rebalance_lab::scenario::{Plan, Settings, link};
use serde_json::json;

struct Mine<F>(F);

impl<F: Fn(&Group) -> Result<Assignment, AssignError>> Assignor for Mine<F> {
    fn name(&self) -> &str {
        "mine"
    }

    fn assign(&self, group: &Group) -> Result<Assignment, AssignError> {
        self.0(group)
    }
}

fn mine(assign: impl Fn(&Group) -> Result<Assignment, AssignError> + 'static) -> Assignors {
    let mut assignors = Assignors::default();
    assignors.register(Mine(assign)).expect("the name is valid");
    assignors
}

fn plan(events: &str) -> Plan {
    let text = format!(
        "topics: {{ A: 4, B: 3, unread: 1 }}
groups:
  orders: {{ consumers: 3, subscribe: [A, B], strategy: custom:mine }}
events: [{events}]"
    );
    Plan::read(&text).expect("the scenario is valid")
}

const COMINGS_AND_GOINGS: &str = "{ at: 10s, do: start, consumer: C4 },
    { at: 20s, do: stop, consumer: C1 }, { at: 30s, do: add_partitions, topic: B },
    { at: 40s, do: restart, consumer: C2 }";

fn run(events: &str, assignors: &Assignors) -> Run {
    Run::with_assignors(plan(events), assignors).expect("the assignor is sound")
}

#[test]
fn a_custom_strategy_is_told_enough_to_be_sticky() {
    let custom = run(COMINGS_AND_GOINGS, &mine(|group| Sticky.assign(group)));
    let sticky = custom
        .scenario()
        .with(&Settings::of_strategy(Strategy::Sticky));
    let sticky = Run::new(Plan::new(sticky).expect("it is valid")).expect("it is small");
    assert_eq!(custom.violations(), []);
    assert_eq!(
        Report::of(&custom)
            .to_json()
            .replace("custom:mine", "sticky"),
        Report::of(&sticky).to_json()
    );
}

#[test]
fn members_that_migrate_remember_what_the_old_strategy_gave_them() {
    let text = "topics: { A: 6 }
groups:
  orders:
    strategy: [custom:mine, range]
    consumers: [C1, C2, { name: C3, strategy: range }]
events: [{ at: 10s, do: stop, consumer: C3 }]";
    let assignors = mine(|group| {
        assert!(group.members.iter().all(|member| member.owned.len() == 2));
        Sticky.assign(group)
    });
    let run = Run::with_assignors(Plan::read(text).expect("it is valid"), &assignors);
    let report = Report::of(&run.expect("the assignor is sound"));
    let rebalances = report.groups["orders"].rebalances.iter();
    let rounds: Vec<_> = rebalances.map(|it| (it.strategy, it.moved)).collect();
    assert_eq!(rounds, [("range", 0), ("custom:mine", 2)]);
}

/// Gives everything to another member each time that it is asked.
fn fickle(calls: Rc<Cell<usize>>) -> Assignors {
    mine(move |group| {
        let mut shares = vec![Vec::new(); group.members.len()];
        let favourite = calls.replace(calls.get() + 1) % shares.len();
        shares[favourite] = Sticky.assign(group)?.concat();
        Ok(shares)
    })
}

#[test]
fn playback_and_revision_repeat_an_impure_assignor() {
    let calls = Rc::new(Cell::new(0));
    let run = run(COMINGS_AND_GOINGS, &fickle(calls.clone()));
    let rebalances = &run.history(GroupId(0)).rebalances;
    assert!(rebalances.len() >= 5);
    let asked = calls.get();
    for rebalance in rebalances.iter().rev() {
        let frame = run.frame(GroupId(0), rebalance.ended + 100);
        for (consumer, share) in rebalance.after.iter() {
            let shown = frame.consumers.iter().find(|it| it.id == *consumer);
            assert_eq!(shown.map(|it| &it.owned[..]), Some(&share[..]));
        }
    }
    let mut retitled = run.scenario().clone();
    retitled.title = Some("Again".to_owned());
    let revised = run.revise(Plan::new(retitled).expect("it is valid"));
    assert_eq!(
        Report::of(&revised.expect("it ran before")),
        Report::of(&run)
    );
    assert_eq!(calls.get(), asked);
}

#[test]
fn a_revision_from_the_start_keeps_the_assignors() {
    let run = run("", &mine(|group| Sticky.assign(group)));
    let mut reseeded = run.scenario().clone();
    reseeded.seed = Some(7);
    let revised = run.revise(Plan::new(reseeded).expect("it is valid"));
    let report = Report::of(&revised.expect("the strategy is still registered"));
    assert_eq!(
        report.groups["orders"].rebalances[0].strategy,
        "custom:mine"
    );
}

#[test]
fn a_question_has_names_and_only_live_subscribed_topics() {
    let last = Rc::new(RefCell::new(Case::default()));
    let seen = last.clone();
    let assignors = mine(move |group| {
        let case = named::question(Strategy::Sticky, group);
        let answer = case
            .answer(&Assignors::default())
            .map_err(|why| AssignError(why.into()))?;
        seen.replace(case);
        named::read_answer(group, &answer["assignment"])
    });
    let events = "{ at: 10s, do: delete_topic, topic: B },
        { at: 11s, do: create_topic, topic: B, partitions: 2 }, { at: 10m, do: stop, consumer: C3 }";
    assert_eq!(run(events, &assignors).violations(), []);
    let case = last.take();
    assert_eq!(json!(case.topics), json!({ "A": 4, "B": 2 }));
    let mut names: Vec<_> = case.members.iter().map(|it| it.name.as_deref()).collect();
    names.sort_unstable();
    assert_eq!(names, [Some("C1"), Some("C2")]);
}

#[test]
fn unusable_answers_are_explained() {
    let case = json!({ "strategy": "custom:mine", "topics": { "A": 2, "B": 1, "C": 1 }, "members": [
        { "id": "C1", "topics": ["A", "B"] }, { "id": "C2", "topics": ["A"] }] });
    let case: Case = serde_json::from_value(case).expect("the case is well formed");
    let [a0, a1, a2, b0, c0, alien] =
        [(0, 0), (0, 1), (0, 2), (1, 0), (2, 0), (9, 0)].map(|(topic, number)| Partition {
            topic: TopicId(topic),
            number,
        });
    let complaint = |answer: Assignment| {
        let error = case.answer(&mine(move |_| Ok(answer.clone())));
        error.expect_err("the answer is unusable")
    };
    for (first, second, why) in [
        (vec![a0, b0], vec![], "A-1 goes to nobody"),
        (vec![], vec![], "A-0 and 2 more go to nobody"),
        (vec![a1], vec![a1], "A-1 goes to both C1 and C2"),
        (vec![a1, a1], vec![], "A-1 goes to C1 twice"),
        (vec![a2], vec![], "A-2 goes to C1, but does not exist"),
        (vec![], vec![b0], "B-0 goes to C2, which does not subscribe"),
        (vec![c0], vec![], "C-0 goes to C1, which does not subscribe"),
        (vec![alien], vec![], "partition 0 of topic 9 goes to C1"),
    ] {
        let error = complaint(vec![first, second]);
        let expected = format!("strategy \"custom:mine\": {why}");
        assert!(error.starts_with(&expected), "{error}");
    }
    assert!(complaint(vec![]).ends_with("each of 2 members, but has 0"));
}

#[test]
fn a_fault_ends_the_run_with_its_group_and_time() {
    let assignors = mine(|group| match group.members.len() {
        3 => Sticky.assign(group),
        _ => Err(AssignError("I need three".into())),
    });
    let error = run("", &assignors).revise(plan("{ at: 20s, do: stop, consumer: C1 }"));
    let error = error.expect_err("two are left").to_string();
    assert!(error.starts_with("group \"orders\" at 2"), "{error}");
    assert!(error.ends_with("s: strategy \"custom:mine\": I need three"));
}

#[test]
fn a_strategy_that_is_not_registered_is_refused_even_if_it_would_never_run() {
    let newcomer = "{ at: 9s, do: start, consumer: C4, set: { strategy: [range, custom:other] } }";
    let assignors = mine(|group| Sticky.assign(group));
    for (outcome, name) in [
        (Run::new(plan("")), "mine"),
        (Run::with_assignors(plan(newcomer), &assignors), "other"),
        (run("", &assignors).revise(plan(newcomer)), "other"),
    ] {
        let error = outcome.expect_err("a strategy is missing").to_string();
        let expected = format!("the strategy \"custom:{name}\" is not registered");
        assert!(error.starts_with(&expected), "{error}");
    }
}

#[test]
fn a_link_carries_the_name() {
    let plan = plan("");
    let fragment = link::fragment(plan.scenario());
    let packed = fragment
        .rsplit('=')
        .next()
        .expect("a split has a last part");
    let unpacked = link::unpack(packed).expect("the link is whole");
    assert_eq!(unpacked.scenario(), plan.scenario());
}

#[test]
fn custom_names_are_checked() {
    let strategy: Strategy = "custom:By-rack.2".parse().expect("the name is valid");
    assert_eq!(Ok(strategy), Strategy::custom("By-rack.2"));
    assert_eq!(strategy.name(), "custom:By-rack.2");
    assert_eq!(strategy.title(), "By-rack.2");
    assert_ne!(Strategy::custom("range"), Ok(Strategy::Range));
    for name in ["", "a,b", "a b", "é", &"x".repeat(41)] {
        let error = Strategy::custom(name).expect_err("the name is invalid");
        assert!(error.to_string().contains("cannot name a custom strategy"));
    }
}
