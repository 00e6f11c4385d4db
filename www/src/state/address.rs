//! The address fragment, which holds everything needed to show the same screen again.

use rebalance_lab::model::{Millis, Strategy};
use rebalance_lab::scenario::{Plan, Problem, Problems, Settings, link};

use super::examples;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Play,
    Compare,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Reads,
    Charts,
    Offsets,
    Messages,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

/// Values with a name in addresses.
macro_rules! named {
    ($type:ty: $($value:ident = $name:literal),*) => {
        impl $type {
            pub const ALL: &[Self] = &[$(Self::$value),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$value => $name),* }
            }

            fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|it| it.name().eq_ignore_ascii_case(name))
            }
        }
    };
}

named!(Page: Play = "play", Compare = "compare");
named!(Tab: Reads = "reads", Charts = "charts", Offsets = "offsets", Messages = "messages");
named!(Theme: Light = "light", Dark = "dark");

/// How a scenario is looked at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct View {
    pub page: Page,
    pub group: u32,
    pub tab: Tab,
    /// The event list and the offset bars are unfolded.
    pub has_details: bool,
    pub theme: Option<Theme>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    pub view: View,
    pub packed: Option<String>,
    pub example: Option<String>,
    pub strategy: Option<Strategy>,
    pub time: Option<Millis>,
    pub is_paused: bool,
}

impl Address {
    pub fn parse(fragment: &str) -> Result<Self, Problem> {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let mut address = Self::default();
        match path.trim_matches(['#', '/']) {
            "" => {}
            page => {
                let unknown = || Problem::new("", say!("notice.no-page", page = page).to_string());
                address.view.page = Page::named(page).ok_or_else(unknown)?;
            }
        }
        for (name, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
            address
                .set(name, value)
                .map_err(|message| Problem::new(name, message))?;
        }
        Ok(address)
    }

    /// Unknown parameters are ignored, since other sites add their own to links.
    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let unknown = || say!("notice.bad-value", value = value).to_string();
        match name {
            link::PARAMETER => self.packed = Some(value.to_owned()),
            "example" => {
                self.example = Some(
                    examples::find(value)
                        .and(Some(value.to_owned()))
                        .ok_or_else(unknown)?,
                )
            }
            "strategy" => self.strategy = Some(value.parse()?),
            "t" => self.time = Some(value.parse().map_err(|_| unknown())?),
            "paused" => self.is_paused = value == "1",
            "group" => self.view.group = value.parse().map_err(|_| unknown())?,
            "tab" => self.view.tab = Tab::named(value).ok_or_else(unknown)?,
            "details" => self.view.has_details = value == "1",
            "theme" => self.view.theme = Some(Theme::named(value).ok_or_else(unknown)?),
            _ => {}
        }
        Ok(())
    }

    pub fn plan(&self) -> Result<Plan, Problems> {
        let plan = match (
            &self.packed,
            self.example.as_deref().and_then(examples::find),
        ) {
            (Some(packed), _) => link::unpack(packed)?,
            (None, text) => Plan::read(text.unwrap_or(examples::PRESETS[0].1))?,
        };
        let Some(strategy) = self.strategy else {
            return Ok(plan);
        };
        let mut scenario = plan.scenario().clone();
        scenario.overlay(&Settings::of_strategy(strategy));
        Plan::new(scenario)
    }

    pub fn fragment(&self) -> String {
        let (view, flag) = (&self.view, |is_set: bool| is_set.then(|| "1".to_owned()));
        let parameters = [
            ("strategy", self.strategy.map(|it| it.name().to_owned())),
            ("t", self.time.map(|it| it.to_string())),
            ("paused", flag(self.is_paused)),
            ("group", (view.group > 0).then(|| view.group.to_string())),
            (
                "tab",
                (view.tab != Tab::default()).then(|| view.tab.name().to_owned()),
            ),
            ("details", flag(view.has_details)),
            ("theme", view.theme.map(|it| it.name().to_owned())),
            ("example", self.example.clone()),
            (link::PARAMETER, self.packed.clone()),
        ];
        let pairs: Vec<_> = parameters
            .into_iter()
            .filter_map(|(name, value)| Some(format!("{name}={}", value?)))
            .collect();
        format!(
            "#/{}{}{}",
            view.page.name(),
            if pairs.is_empty() { "" } else { "?" },
            pairs.join("&")
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_reads_back_as_it_was_written() {
        let fragment = "#/compare?strategy=sticky&t=20000&paused=1&group=1&tab=charts&details=1&theme=dark&s=abc";
        assert_eq!(Address::parse(fragment).unwrap().fragment(), fragment);
    }

    #[test]
    fn a_bad_parameter_is_named() {
        assert_eq!(Address::parse("#/play?t=soon").unwrap_err().path, "t");
        assert!(
            Address::parse("#/nowhere")
                .unwrap_err()
                .message
                .contains("nowhere")
        );
    }

    #[test]
    fn every_shipped_scenario_opens_and_has_a_title() {
        for (name, _) in examples::PRESETS.iter().chain(examples::EXAMPLES) {
            let plan = Address::parse(&format!("#/play?example={name}"))
                .unwrap()
                .plan()
                .unwrap();
            assert!(plan.scenario().title.is_some(), "{name}");
        }
    }
}
