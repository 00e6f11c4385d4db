//! Nothing that is typed or built is lost, and no control does something else.

mod classroom;
mod window;

use rebalance_lab::model::Rate;
use rebalance_lab::scenario::{Action, Plan, Settings, Variant, link};

use super::drafts::YamlEdit;
use super::*;
use window::Window;

#[test]
fn back_undoes_so_that_undo_does_not_bring_a_kill_back() {
    let mut tab = Window::at("");
    tab.kill("C2");
    tab.start("C4");
    tab.go(-1);
    tab.go(-1);
    assert!(!tab.state.can_undo());
    tab.go(1);
    assert_eq!(tab.events(), ["kill"]);
    tab.send(Message::Pause);
    tab.send(Message::Undo);
    assert!(tab.events().is_empty());
    assert!(!tab.state.player.is_playing);
}

#[test]
fn the_users_scenario_waits_while_a_lesson_or_a_tool_is_on_show() {
    let lesson = Message::StartLesson {
        id: "basics".to_owned(),
        is_presenting: false,
    };
    for elsewhere in [lesson, Message::GoTo(Page::Keys)] {
        let mut tab = Window::at("");
        tab.kill("C2");
        tab.send(elsewhere);
        tab.reload();
        tab.send(Message::GoTo(Page::Play));
        assert_eq!(tab.events(), ["kill"]);
    }
}

#[test]
fn each_tool_keeps_its_own_inputs() {
    let mut tab = Window::at("#/keys");
    tab.send(Message::SetInputs {
        inputs: Address::parse("#/keys?keys=a%0Ab").unwrap().inputs,
        is_new_entry: false,
    });
    tab.send(Message::GoTo(Page::Sizing));
    assert_eq!(tab.entries[tab.place], "#/sizing");
    tab.reload();
    tab.send(Message::GoTo(Page::Keys));
    assert_eq!(tab.entries[tab.place], "#/keys?keys=a%0Ab");
}

/// The rates that are set, each with its second.
fn rates(tab: &Window) -> Vec<(u64, u64)> {
    let events = tab.state.show.scenario.events.iter();
    let rate = |event: &rebalance_lab::scenario::Event| match event.action {
        Action::SetRate { rate, .. } => Some((event.at / 1000, rate.thousandths() / 1000)),
        _ => None,
    };
    events.filter_map(rate).collect()
}

#[test]
fn a_burst_ends_whatever_is_done_during_it() {
    let set = |rate| Action::SetRate {
        topic: "A".to_owned(),
        rate: Rate::per_second(rate),
    };
    let during_burst = |action: Message| {
        let mut tab = Window::at("#/play?t=20000");
        tab.send(Message::Act(vec![(0, set(100)), (600_000, set(20))]));
        tab.send(Message::PauseAt(60_000));
        tab.send(action);
        rates(&tab)
    };
    let scale = Message::act(Action::Scale { to: 4 });
    assert_eq!(during_burst(scale), [(20, 100), (620, 20)]);
    let second_burst = Message::Act(vec![(0, set(300)), (30_000, set(100))]);
    assert_eq!(during_burst(second_burst), [(20, 100), (60, 300), (90, 20)]);
    assert_eq!(during_burst(Message::act(set(50))), [(20, 100), (60, 50)]);
    let deletion = Action::DeleteTopic {
        topic: "A".to_owned(),
    };
    assert_eq!(during_burst(Message::act(deletion)), [(20, 100)]);
}

#[test]
fn acting_before_a_burst_drops_all_of_it_and_offers_undo() {
    let yaml = "topics: { A: { partitions: 2, rate: 20 } }\ngroups: { g: { consumers: 2 } }\n\
        events: [{ at: 1m, do: set_rate, topic: A, rate: 99 }, { at: 2m, do: set_rate, topic: A, rate: 20 }]";
    let mut tab = Window::showing("play", yaml);
    tab.send(Message::PauseAt(20_000));
    tab.kill("C2");
    assert_eq!(tab.events(), ["kill"]);
    tab.take_offer(0);
    assert_eq!(rates(&tab), [(60, 99), (120, 20)]);
    assert!(tab.state.notice.is_none());
}

const COMPARISON: &str = "topics: { A: 4 }\ngroups: { g: { consumers: 2 } }\n\
    compare: [{ title: Usual }, { title: Hasty, config: { session.timeout.ms: 10000 } }]";

#[test]
fn a_card_that_was_opened_goes_back_into_its_comparison() {
    let mut tab = Window::showing("compare", COMPARISON);
    let mut expected = tab.state.show.scenario.clone();
    tab.send(Message::OpenSide(1));
    tab.kill("C2");
    tab.reload();
    expected.events.clone_from(&tab.state.show.scenario.events);
    tab.send(Message::GoTo(Page::Compare));
    assert_eq!(tab.state.show.scenario, expected);
}

#[test]
fn a_card_goes_back_into_its_comparison_after_another_scenario_is_undone() {
    let mut tab = Window::showing("compare", COMPARISON);
    tab.send(Message::OpenSide(1));
    tab.kill("C2");
    tab.send(Message::Open(Box::new(
        Address::parse("#/play?example=racks").unwrap(),
    )));
    tab.send(Message::Undo);
    tab.send(Message::GoTo(Page::Sizing));
    tab.send(Message::GoTo(Page::Compare));
    assert_eq!(tab.state.show.sides[1].variant.label(), "Hasty");
}

#[test]
fn a_card_that_was_changed_keeps_the_change_and_the_page_says_what_all_start_from() {
    let mut tab = Window::showing("compare", COMPARISON);
    tab.send(Message::OpenSide(1));
    tab.send(Message::edit(|scenario| {
        scenario.topics[0].partitions = 6;
        Ok(())
    }));
    tab.send(Message::GoTo(Page::Compare));
    assert_eq!(tab.state.show.scenario.topics[0].partitions, 6);
    assert_eq!(tab.state.show.sides.len(), 2);
    assert!(
        tab.state
            .notice
            .unwrap()
            .words
            .to_string()
            .contains("Hasty")
    );
}

#[test]
fn another_scenario_does_not_get_the_configurations_of_a_card_that_was_opened() {
    // Its title and its group's name are the comparison's.
    let other = "topics: { B: 1 }\ngroups: { g: { consumers: 1 } }";
    let plan = Plan::read(other).unwrap();
    let by_link = Message::Visit(link::fragment(plan.scenario()));
    let by_text = Message::ApplyYaml(other.to_owned(), Shared::new(plan));
    for replacement in [by_link, by_text] {
        let mut tab = Window::showing("compare", COMPARISON);
        tab.send(Message::OpenSide(1));
        tab.send(replacement);
        tab.send(Message::GoTo(Page::Compare));
        assert_eq!(tab.state.show.scenario.compare, []);
    }
}

#[test]
fn a_second_change_builds_on_one_that_is_still_being_simulated() {
    let yaml = "topics: { A: 400 }\ngroups: { g: { consumers: 100 } }\ncompare: [range]";
    let mut tab = Window::showing("compare", yaml);
    let add = |name: &'static str| {
        Message::EditConfigurations(std::rc::Rc::new(move |all| {
            all.push(Variant::of_strategy(name.parse().unwrap()));
            Ok(())
        }))
    };
    tab.begin(add("roundrobin"));
    assert!(tab.state.work.is_some());
    tab.begin(add("sticky"));
    tab.send(Message::PlayOrPause);
    assert_eq!(tab.state.show.sides.len(), 3);
    assert!(!tab.state.player.is_playing);
}

#[test]
fn a_far_seek_in_a_large_run_is_work_that_can_be_cancelled_or_overtaken() {
    let yaml = "topics: { A: { partitions: 20000, rate: 100000 } }
groups: { g: { consumers: 50, processing: 10ms } }
duration: 10m";
    let mut tab = Window::showing("play", yaml);
    tab.send(Message::PauseAt(20_000));
    let (show, entries) = (tab.state.show.clone(), tab.entries.len());
    tab.begin(Message::PlayFrom(575_000));
    assert!(tab.state.work.is_some());
    tab.send(Message::Cancel);
    assert_eq!(tab.state.player.at(), 20_000);
    assert!(!tab.state.player.is_playing);

    tab.begin(Message::PauseAt(445_000));
    assert!(tab.state.work.is_some());
    tab.send(Message::PlayFrom(318_000));
    assert_eq!(tab.state.player.at(), 318_000);
    assert!(tab.state.player.is_playing);
    assert!(tab.state.show == show && tab.entries.len() == entries);

    tab.begin(Message::PauseAt(190_000));
    assert!(tab.state.work.is_some());
    tab.kill("C2");
    assert_eq!(tab.state.show.scenario.events[0].at / 1000, 190);
}

#[test]
fn typed_yaml_is_never_lost_and_never_passed_off_as_another_scenario() {
    let mut tab = Window::at("");
    tab.send(Message::Yaml(YamlEdit::Type("half a thought".to_owned())));
    tab.reload();
    assert_eq!(
        tab.state.drafts.yaml.unapplied(&tab.state.show),
        Some("half a thought")
    );

    tab.send(Message::Open(Box::new(
        Address::parse("#/play?example=racks").unwrap(),
    )));
    assert_eq!(tab.state.drafts.yaml.unapplied(&tab.state.show), None);
    assert_eq!(
        tab.state.drafts.yaml.set_aside(&tab.state.show),
        [(0, "The classroom group")]
    );

    tab.send(Message::Yaml(YamlEdit::Restore(0)));
    for file in ["a wrong file", "another"] {
        tab.send(Message::Yaml(YamlEdit::OpenFile(file.to_owned())));
    }
    let [(place, _)] = tab.state.drafts.yaml.set_aside(&tab.state.show)[..] else {
        panic!("only the typed text is worth keeping");
    };
    tab.send(Message::Yaml(YamlEdit::Restore(place)));
    assert_eq!(
        tab.state.drafts.yaml.unapplied(&tab.state.show),
        Some("half a thought")
    );
}

const COMMENTED: &str = "# Ours\ntitle: \"No #1\"\n\ntopics:\n    A: 2   # small\n\n# Who reads\ngroups:\n  g: {consumers: 2} # two\n# The end\n";

#[test]
fn comments_and_layout_outlive_actions_edits_and_a_reload() {
    let mut tab = Window::at("");
    tab.apply(COMMENTED);
    assert_eq!(tab.yaml(), COMMENTED);
    tab.kill("C2");
    tab.reload();
    assert!(tab.yaml().starts_with(COMMENTED), "{}", tab.yaml());
    tab.send(Message::edit(|scenario| {
        scenario.title = None;
        scenario.rename_topic("A", "B");
        Ok(())
    }));
    let text = tab.yaml();
    assert_eq!(
        Plan::read(&text).unwrap().scenario(),
        &tab.state.show.scenario
    );
    let comments: Vec<_> = text
        .lines()
        .filter_map(|line| Some(line.split_once('#')?.1))
        .collect();
    assert_eq!(
        comments,
        [" Ours", " small", " Who reads", " two", " The end"]
    );
}

#[test]
fn every_shipped_file_keeps_its_comments_and_its_meaning_after_an_action() {
    for (name, text) in view::examples::EXAMPLES {
        let mut tab = Window::at("");
        tab.apply(&text.replace('\n', "\r\n"));
        tab.send(Message::act(Action::CreateTopic(
            rebalance_lab::scenario::TopicSpec::new("new", 1),
        )));
        let written = tab.yaml();
        assert_eq!(
            Plan::read(&written).unwrap().scenario(),
            &tab.state.show.scenario,
            "{name}"
        );
        assert_eq!(
            written.matches("# ").count(),
            text.matches("# ").count(),
            "{name}"
        );
    }
}

#[test]
fn doing_what_the_lesson_was_about_to_do_is_still_a_detour() {
    let mut tab = Window::at("#/lessons/basics/10");
    tab.start("C4");
    tab.reload();
    assert!(matches!(tab.state.mode, Mode::Detour(_)));
    tab.send(Message::ClickThrough { is_forward: false });
    assert_eq!(tab.entries[tab.place], "#/lessons/basics/10");
}

#[test]
fn back_returns_to_present_after_escape() {
    let mut tab = Window::at("#/lessons/basics/2?present=1");
    tab.send(Message::Escape);
    assert_eq!(tab.state.options.framing, Framing::Window);
    tab.go(-1);
    assert_eq!(tab.state.options.framing, Framing::Presenting);
}

#[test]
fn a_new_name_reaches_every_place_that_had_the_old_one() {
    let yaml = |topic: &str, consumer: &str| {
        format!(
            "topics: {{ {topic}: 2, AA: 1 }}\n\
            groups:\n  g: {{ subscribe: [{topic}, AA], consumers: [{consumer}, C2] }}\n  h: {{ consumers: [C1], assign: {{ {topic}: [0] }} }}\n\
            events: [{{ at: 20s, do: kill, group: g, consumer: {consumer} }}, {{ at: 21s, do: kill, group: h, consumer: C1 }},\n  \
            {{ at: 30s, do: add_partitions, topic: {topic}, count: 1 }}]"
        )
    };
    let mut tab = Window::showing("play", &yaml("A", "C1"));
    tab.send(Message::edit(|scenario| {
        scenario.rename_topic("A", "orders");
        scenario.rename_consumer(0, "C1", "pod-0");
        Ok(())
    }));
    assert_eq!(
        &tab.state.show.scenario,
        Plan::read(&yaml("orders", "pod-0")).unwrap().scenario()
    );
}

#[test]
fn a_step_of_before_and_after_starts_where_its_picture_moves() {
    let mut tab = Window::at("#/lessons/roundrobin/6");
    tab.send(Message::ClickThrough { is_forward: true });
    let (player, episodes) = (tab.state.player, &tab.state.show.sides[0].episodes);
    assert!(player.is_playing);
    assert_eq!(player.at(), episodes[1].reveal.start);
}

#[test]
fn the_quick_pace_outlasts_actions_and_screens() {
    let mut tab = Window::at("");
    tab.send(Message::SetSpeed(view::runs::Speed::Quick));
    tab.kill("C2");
    for page in [Page::Compare, Page::Lessons, Page::Keys, Page::Play] {
        tab.send(Message::GoTo(page));
        assert_eq!(tab.state.player.speed, view::runs::Speed::Quick);
    }
}
