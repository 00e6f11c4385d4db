use super::*;

fn spec(width: f64, topics: &[usize], consumers: usize) -> Spec {
    Spec {
        width,
        height: 300.0,
        topics: topics.to_vec(),
        consumers,
        most_held: topics.iter().sum::<usize>().div_ceil(consumers.max(2) - 1),
        label_length: 2,
        name_width: 20.0,
        cast: Cast::USUAL,
        has_buttons: true,
        is_crowd: false,
        has_epochs: false,
        has_tags: false,
        is_tight: false,
        pods: None,
    }
}

fn variations(usual: Spec) -> [Spec; 8] {
    let in_pods = |threads| Spec {
        consumers: usual.consumers.next_multiple_of(threads),
        pods: Some(PodCount {
            threads,
            on_show: usual.consumers.div_ceil(threads),
        }),
        ..usual.clone()
    };
    let with = |cast| Spec {
        cast,
        ..usual.clone()
    };
    [
        Spec {
            name_width: 130.0,
            label_length: 9,
            ..usual.clone()
        },
        with(Cast {
            states: true,
            offsets: true,
            ..Cast::USUAL
        }),
        Spec {
            has_buttons: false,
            ..with(Cast {
                is_compact: true,
                ..Cast::USUAL
            })
        },
        Spec {
            has_buttons: false,
            height: 200.0,
            ..usual.clone()
        },
        Spec {
            has_tags: true,
            ..usual.clone()
        },
        in_pods(1),
        in_pods(3),
        usual,
    ]
}

fn assert_apart(boxes: &[Rect], within: Rect, spec: &Spec) {
    for (index, it) in boxes.iter().enumerate() {
        assert!(within.contains(*it), "{spec:?}: {it:?}");
        let other = boxes[..index].iter().find(|other| other.overlaps(*it));
        assert_eq!(other, None, "{spec:?}: {it:?}");
    }
}

#[test]
fn nothing_overlaps_or_leaves_the_stage_at_any_size() {
    let all_topics: [&[usize]; 8] = [
        &[],
        &[1],
        &[2, 2],
        &[8],
        &[1, 7, 3],
        &[24],
        &[100],
        &[10; 20],
    ];
    for width in [280.0, 326.0, 600.0, 810.0, 1300.0] {
        for topics in all_topics {
            let groups = [0, 1, 2, 3, 5, 8, 20, 24].into_iter();
            for spec in groups.flat_map(|consumers| variations(spec(width, topics, consumers))) {
                let stage = Stage::new(&spec);
                let tiles = (0..spec.partitions()).map(|place| stage.tile(place));
                let cards = (0..spec.consumers).map(|index| stage.card_at(index));
                let headers = stage.blocks.iter().filter_map(|block| block.header);
                let others = [stage.producer, stage.key, stage.coordinator, stage.workings];
                let boxes = tiles
                    .chain(cards)
                    .chain(headers)
                    .chain(others.into_iter().flatten());
                let whole = Rect::new(0.0, 0.0, width, stage.height);
                assert_apart(&Vec::from_iter(boxes), whole, &spec);

                let card = &stage.card;
                let last_chip = card.chips.map(|chips| chips.at(spec.most_held.max(1) - 1));
                let parts = [
                    last_chip,
                    card.ring,
                    card.name,
                    card.status,
                    card.tag,
                    card.tray,
                ];
                let buttons = card.buttons.iter().flat_map(|it| [it.kill, it.stop]);
                let whole = Rect::new(0.0, 0.0, stage.card_at(0).w, stage.card_at(0).h);
                assert_apart(
                    &Vec::from_iter(parts.into_iter().flatten().chain(buttons)),
                    whole,
                    &spec,
                );
            }
        }
    }
}

#[test]
fn a_classroom_has_links_even_on_a_phone() {
    for width in [326.0, 810.0] {
        assert!(Stage::new(&spec(width, &[2, 2], 3)).has_links);
    }
}

#[test]
fn a_dot_goes_from_the_producer_to_its_tile() {
    for width in [326.0, 810.0] {
        let stage = Stage::new(&spec(width, &[2, 2], 3));
        let way = (0..).map_while(|tenths| stage.in_pipe(3, f64::from(tenths) / 100.0));
        let way: Vec<Point> = way.collect();
        let distance = |a: Point, b: Point| (a.x - b.x).hypot(a.y - b.y);
        assert!(distance(way[0], stage.tile(3).point(0.5, 0.0)) < 0.1);
        assert!(distance(way[way.len() - 1], stage.source) < 3.0);
        assert!(way.windows(2).all(|pair| distance(pair[0], pair[1]) < 3.0));
    }
}
