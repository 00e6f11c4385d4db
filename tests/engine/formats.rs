//! Links and files of version 1 keep opening.

use rebalance_lab::scenario::{Plan, limits, link};

use crate::support::{Outcome, path, plan, read};

/// Never regenerate these: they stand for links that people have saved.
const CLASSROOM: &str = "eNo1jbEOgzAMRH8F3ZyhhS0b7WdUHVBioYg0QbFBQlH-vQaJxTrf-Z4rdioccoJ9GkiQSLAYO5cTbz8qnQ_E0CSvwTFsxQjbG7x0NoO55G297Fy8gk51V3UZDFjKJDQfSmUJbjnQtEc7JdGDT8UkGg2P84nPKpcQo-qbos67R_u2P4WlNvo";
const EVERY_FIELD: &str = "eNp1Vctu2zAQ_JWCZ0GQ7LgP39KgxwIF2ltgCDS1VghLpEBRSd1A_95ZUi-77kW2yH3Mzs6u3sUruU5bI_Z5Irz2NYm9-IbDy4eTproUieiISrH_lIiyd9IHW_HQ4OLo7Jmc2L-Lytm-TbXRXss6dXSUtTSK0pJqeUmbTuyzZDRqtEk76jhn6nVDtvfBIM-yxUb-vmvzMbs10n-A98sA6LbVqmMsj_xopUMx8MfRQyKAG3abLN0BtVTn2lYhYyJaZ8tekSsCVFS26QTbqzM8nwXJzotk-hVvhJ_DAfm-ItwwQglpK34oJOwbMMq-T7lI3oWRDVP6tIF7K70nx_w9Pz4dmFoPQpXYe9fTcEjEyVH3El9x2R875fSRONij4JwHduFiKobawfd8EaEIxXQZgBC7LOu5BmWbRns2uxg1vxfWFI5e0bgpzZt0TdG3MMzZ7U2bsijtm4mhmhjKnHQo8H-dA5MvBM6PJD10gCpfIYSlr9ys1tb19d02u750pKwrcbHDqey9Te3p1JHHBZ4AdLwUkwj3P37l34GtIS9L6WXQg6woBN7EwKrWZOCNbsJ57GFUDyjzVtka56qWKEqJAf18ue3i3EDOxXaVYRO0_zlL8sPAXWOknZI8Ou8C-g6zBDjAkYhaVkULfU1BuThAIx4xhN1mkWBbj5znjRiiSBmoKUOQpQGzsNMIpuECF008Q7qmIpYwOzt7BBxAJCOPNaWB00kYsf2ro3uNmyYbSuWB1sAjePZHasf3gblDScZHziQ3Kw-llRZ_z7quo45GDng4hmQ03OxmQ6Rx_h9L3kE-dmbUtAyiHuYQ23UI215H-L6kelgwQVNjslAjTqqbxJtgGroStsII4mraNqBqgbFbhYegYVLcTzOGfWDzSQqRrzHJMpXZOsHnJUFU3HVYj4vtbPwlW_N6pwNYOJb_grzZCW2fvUrdwcGQum3JdnbNr3y3i68sy2K1hccNjYvHEKs3PmzQyXPFnHJYIlRE-8XvKSzQZa3n01rPlyifVhWTL8L9debosltcViThE0B3E_OQQ3rITkHeqx0cx43DTR_Pn3Gn3y734S_Ft166";

#[test]
fn a_saved_link_opens_and_runs_as_it_did() {
    let outcome = Outcome::of(link::unpack(CLASSROOM).unwrap());
    assert_eq!(outcome.assignment(), "C1 A0 B1; C3 A1 B0");
}

#[test]
fn every_field_of_version_1_is_read_from_a_file_and_from_a_link() {
    let file = plan(&read(&path("tests/scenarios/frozen/every-field.yaml")));
    assert_eq!(link::unpack(EVERY_FIELD).as_ref(), Ok(&file));
    assert_eq!(plan(&file.scenario().to_yaml()), file);
    assert_eq!(Outcome::of(file).report.duration_ms, 240_000);
}

#[test]
fn a_link_that_is_cut_or_changed_is_refused() {
    let changed = format!("{}AAAA{}", &CLASSROOM[..40], &CLASSROOM[44..]);
    for packed in [&CLASSROOM[..60], &changed, "", "%%%"] {
        assert!(
            link::unpack(packed)
                .unwrap_err()
                .to_string()
                .contains("cut short or damaged")
        );
    }
}

#[test]
fn a_short_link_cannot_unpack_to_a_huge_scenario() {
    let mut scenario = link::unpack(CLASSROOM)
        .as_ref()
        .map(Plan::scenario)
        .unwrap()
        .clone();
    scenario.title = Some("x".repeat(limits::INPUT_BYTES));
    assert!(
        link::unpack(&link::pack(&scenario))
            .unwrap_err()
            .to_string()
            .contains("more than 2 MiB")
    );
}
