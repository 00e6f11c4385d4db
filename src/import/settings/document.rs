//! Finds a YAML or JSON document among other lines, hands it to its parser, and flattens it.

use std::rc::Rc;

use serde::de::IgnoredAny;

use super::entry::{Form, Pair};
use super::names::{self, Meaning, Naming};
use super::placeholders::{POD_NAME, RANDOM, UNKNOWN};
use super::{command, files, objects, tokens};
use crate::import::lines::{Line, first_word};
use crate::import::manifests::{field, text};
use crate::import::valid::names_a_secret;
use crate::problem::Document;
use crate::scenario::tree::{self, Node, Value};

/// Aliases can make a short document stand for long names many times over.
const LONGEST_NAME: usize = 300;

/// What a document holds.
pub(super) struct Parsed {
    pub pairs: Vec<Pair>,
    /// Kubernetes' objects.
    pub objects: Vec<Rc<Node>>,
}

/// The key of `key:` or `key: value`, and the value.
fn entry(line: &Line) -> Option<(&str, &str)> {
    let (word, value) = first_word(&line.text);
    let key = word
        .strip_suffix(':')
        .filter(|key| !key.is_empty() && !key.contains(['=', '{', '(']))?;
    let is_a_tools = ["Topic", "Note", "Warning", "Error"].contains(&key);
    (!is_a_tools).then_some((key, value.trim_start()))
}

fn is_filler(line: &Line) -> bool {
    let text = line.text.trim_start();
    line.is_blank()
        || (text.starts_with('#') && !text.starts_with("#---"))
        || text.starts_with("{{")
}

fn is_item(line: &Line) -> bool {
    line.text.trim_start().starts_with("- ")
}

/// A ConfigMap holds a whole file in a block of text, which is then read by itself.
pub(super) fn held_file(line: &Line) -> Option<&str> {
    let (key, value) = entry(line)?;
    let is_file = [".yml", ".yaml", ".properties", ".json", ".conf"];
    (value.starts_with('|') && is_file.iter().any(|it| key.ends_with(it))).then_some(key)
}

/// Whether the first line is a key with more keys under it, which only YAML has.
pub(super) fn opens_yaml(lines: &[Line]) -> bool {
    let Some((_, value)) = entry(&lines[0]) else {
        return false;
    };
    let is_child =
        |line: &Line| (line.indent() > lines[0].indent() && entry(line).is_some()) || is_item(line);
    match value.chars().next() {
        // A brace that stays open is a program's.
        Some('{') => value.ends_with('}') && !value.starts_with("{{"),
        None | Some('#' | '&') => {
            (lines[1..].iter().find(|it| !is_filler(it))).is_some_and(is_child)
        }
        Some(_) => false,
    }
}

/// How many lines the YAML document that starts at the first line has, if one does.
pub(super) fn yaml_extent(lines: &[Line]) -> Option<usize> {
    let indent = lines[0].indent();
    let first = lines[0].text.trim_start();
    let is_list = ["- name: ", "- apiVersion: "]
        .iter()
        .any(|it| first.starts_with(it));
    let mut keys = objects::TopKeys::default();
    let (mut used, mut is_nested, mut last_key) = (0, is_list, "");
    for (at, line) in lines.iter().enumerate() {
        let is_a_tools = line.text.contains("Partition: ") || line.text.contains("Config values:");
        if files::is_heading(line) {
            break;
        } else if is_filler(line) {
            continue;
        } else if is_a_tools || held_file(line).is_some() || line.indent() < indent {
            break;
        } else if line.indent() > indent || is_item(line) {
            if !is_nested {
                break;
            }
        } else {
            let Some((key, value)) = entry(line).filter(|_| !is_list) else {
                break;
            };
            if keys.starts_another_file(key) {
                break;
            }
            is_nested = opens_yaml(&lines[at..]) || value.starts_with(['|', '>']);
            // A program's line, a property that goes on, or the same prefix on every line.
            let is_programs =
                value.ends_with([',', ';', '\\', '{']) || (at == 0 && key.starts_with(['"', '\'']));
            if !is_nested && (is_programs || key == last_key) {
                break;
            }
            last_key = key;
        }
        used = at + 1;
    }
    Some(used).filter(|it| *it > 0)
}

/// The lines up to the bracket that closes the one which the first line starts with.
pub(super) fn json_extent(lines: &[Line]) -> usize {
    let mut open = 0;
    let closes = |line: &Line| {
        let tokens = tokens::split(&line.text);
        let steps = (tokens.iter()).map(|it| i64::from(it.opens()) - i64::from(it.closes()));
        open += steps.sum::<i64>();
        open <= 0
    };
    let last = lines.iter().position(closes);
    last.map_or(lines.len(), |at| at + 1)
}

pub(super) fn opens_json(line: &Line) -> bool {
    let text = line.text.trim_start();
    text.starts_with('{') || text.starts_with("[{") || text == "["
}

pub(super) fn read_json(lines: &[Line]) -> Option<Parsed> {
    // In a manifest, a line that is one text in quotes is an argument, and no table's row.
    let is_manifest = lines
        .iter()
        .any(|line| line.text.contains("\"apiVersion\""));
    let written = |line: &Line| match &line.in_quotes {
        Some(text) if is_manifest => format!("{text}\n"),
        _ => format!("{}\n", line.text),
    };
    let text = match lines {
        [only] if is_manifest => objects::compact_without_bookkeeping(&only.text)?,
        _ => objects::without_bookkeeping(lines, written),
    };
    serde_json::from_str::<IgnoredAny>(&text).ok()?;
    let root = tree::parse(&text, Document::Scenario).ok()?;
    Some(flatten(&root, lines, Form::Json))
}

/// A mistake gives its line.
pub(super) fn read_yaml(lines: &[Line]) -> Result<Parsed, u32> {
    // Maven's @name@ and Helm's {{ name }} are filled in before the application sees the file.
    let template = |line: &Line| match line.text.split_once(": @").or(line.text.split_once(": {{"))
    {
        Some((key, _)) => format!("{key}: {UNKNOWN}\n"),
        None if line.text.trim_start().starts_with("{{") => "\n".to_owned(),
        None => format!("{}\n", line.text),
    };
    let (first, last) = (lines[0].number, lines[lines.len() - 1].number);
    let text = objects::without_bookkeeping(lines, template);
    let root = tree::parse(&text, Document::Scenario)
        .map_err(|problem| last.min(first - 1 + problem.line.unwrap_or(1)))?;
    Ok(flatten(&root, lines, Form::Yaml))
}

/// Only a StatefulSet gives a new pod the name of the one that it replaces.
fn pod_name(kind: &str) -> Option<&'static str> {
    match kind {
        "Deployment" | "ReplicaSet" | "DaemonSet" | "Rollout" | "Job" => Some(POD_NAME),
        "StatefulSet" => Some(UNKNOWN),
        _ => None,
    }
}

/// What stands for a variable's `valueFrom`.
fn referred_to(source: &Node) -> &'static str {
    let path = field(source, "fieldRef").and_then(|it| field(it, "fieldPath"));
    match path.and_then(text) {
        Some("metadata.name") => "${HOSTNAME}",
        Some("metadata.uid" | "status.podIP") => RANDOM,
        _ => UNKNOWN,
    }
}

fn flatten(root: &Rc<Node>, lines: &[Line], form: Form) -> Parsed {
    let mut walk = Walk {
        before: lines[0].number - 1,
        form,
        found: Vec::new(),
        objects: Vec::new(),
    };
    walk.document(root);
    Parsed {
        pairs: walk.found,
        objects: walk.objects,
    }
}

struct Walk {
    /// Lines of the text before the document.
    before: u32,
    form: Form,
    found: Vec<Pair>,
    objects: Vec<Rc<Node>>,
}

/// Where a value is: in which process, and under which keys there.
#[derive(Clone, Copy, Default)]
struct At<'a> {
    scope: &'a [String],
    path: &'a str,
}

impl Walk {
    fn document(&mut self, root: &Rc<Node>) {
        let line = self.before + root.line;
        if let Value::List(items) = &root.value {
            return (0..).zip(items).for_each(|(index, item): (u32, _)| {
                match field(item, "kind") {
                    Some(_) => self.document(item),
                    None => self.node(item, At::default(), &index.to_string()),
                }
            });
        }
        // A list's kind comes last, and a file in one of its ConfigMaps cuts that off.
        let list = field(root, "apiVersion")
            .and(field(root, "items"))
            .map(|_| "List");
        let Some(kind) = field(root, "kind").and_then(text).or(list) else {
            return self.node(root, At::default(), "");
        };
        self.objects.push(root.clone());
        // That a manifest is JSON says nothing of the client.
        if field(root, "apiVersion").is_some() {
            self.form = Form::Yaml;
        }
        let pods = field(root, "spec").filter(|_| kind != "Secret");
        let replicas = pods.and_then(|it| field(it, "replicas"));
        let scope = [format!("manifest {line}")];
        let count = replicas.and_then(text).unwrap_or_default();
        let line = replicas.map_or(line, |it| self.before + it.line);
        let manifest = Pair::meaning(line, Meaning::Replicas, count, Form::Manifest);
        self.found.push(manifest.within(&scope));
        self.found.extend(pod_name(kind).map(|name| {
            let host = Pair::named(line, "HOSTNAME", Meaning::Constant.into(), name, self.form);
            host.within(&scope)
        }));
        match (kind, field(root, "items").map(|it| &it.value)) {
            (_, Some(Value::List(items))) => items.iter().for_each(|it| self.document(it)),
            ("ConfigMap", _) => {
                (field(root, "data").iter()).for_each(|it| self.node(it, At::default(), ""));
            }
            // An autoscaler names a group, but is none of its consumers.
            ("ScaledObject" | "Kafka", _) => {}
            _ => (pods.iter()).for_each(|it| {
                self.node(
                    it,
                    At {
                        scope: &scope,
                        path: "",
                    },
                    "spec",
                )
            }),
        }
    }

    fn node(&mut self, node: &Node, at: At, key: &str) {
        let path = match (at.path, key) {
            (only, "") | ("", only) => only.to_owned(),
            (path, key) => format!("{path}.{key}"),
        };
        let is_environment = ["env", "environment"].contains(&key) && !path.starts_with("spring");
        let process = [at.scope, &[at.path.to_owned()]].concat();
        let inner = match is_environment {
            true => At {
                scope: &process[..process.len() - usize::from(at.path.is_empty())],
                path: "",
            },
            false => At { path: &path, ..at },
        };
        match &node.value {
            // Compose's `x-` keys only hold what its services refer to.
            _ if path.len() > LONGEST_NAME || path.starts_with("x-") => {}
            Value::Text(value) => self.value(node, at, key, value),
            Value::List(items) => self.list(node, items, at, key, inner),
            Value::Map(children) => {
                if let Some(name) = field(node, "name").and_then(text)
                    && let Some(value) = field(node, "value").or(field(node, "valueFrom"))
                {
                    let at = At { path: "", ..at };
                    return self.value(value, at, name, text(value).unwrap_or(referred_to(value)));
                }
                // A map's own keys beat those that it merges, wherever it does so.
                let mut pairs: Vec<_> = children.chunks_exact(2).collect();
                pairs.sort_by_key(|pair| text(&pair[0]).is_some());
                for pair in pairs {
                    self.node(&pair[1], inner, text(&pair[0]).unwrap_or_default());
                }
            }
            _ => {}
        }
    }

    fn list(&mut self, node: &Node, items: &[Rc<Node>], at: At, key: &str, inner: At) {
        match items.iter().map(|it| text(it)).collect::<Option<Vec<_>>>() {
            // A container's variables or arguments.
            Some(texts) if texts.iter().any(|it| it.contains('=')) => {
                let process = [at.scope, &[at.path.to_owned()]].concat();
                let scope = &process[..process.len() - usize::from(at.path.is_empty())];
                for (item, text) in items.iter().zip(texts) {
                    let (name, value) = text.split_once('=').unwrap_or((text, ""));
                    let name = name.trim_start_matches("-D").trim_start_matches('-');
                    self.value(item, At { scope, path: "" }, name, value);
                }
            }
            // Spring gives each item of a list an index.
            Some(texts) => self.value(node, at, &format!("{key}.0"), &texts.join(",")),
            // What `<<` merges.
            None if key.is_empty() => {
                items.iter().for_each(|it| self.node(it, inner, ""));
            }
            None => (0..).zip(items).for_each(|(index, item): (u32, _)| {
                self.node(item, inner, &index.to_string());
            }),
        }
    }

    fn value(&mut self, node: &Node, at: At, key: &str, value: &str) {
        let (line, form) = (self.before + node.line, self.form);
        let whole = match at.path {
            "" => key.to_owned(),
            path => format!("{path}.{key}"),
        };
        let service = whole.strip_suffix(".deploy.replicas");
        if let Some(service) = service.filter(|it| it.starts_with("services.")) {
            let replicas = Pair::meaning(line, Meaning::Replicas, value, form);
            return self.found.push(replicas.within(&[service.to_owned()]));
        }
        let (pair, own) = (Pair::new(line, &whole, value, form), names::read(key));
        let is_variable = key.contains('_') && !key.contains(char::is_lowercase);
        let is_telling = key.contains('.') || is_variable || form == Form::Json;
        let stands_alone = is_telling
            && own.meaning != Meaning::Foreign
            && !matches!(own.naming, Naming::Alias | Naming::RebalanceTimeout)
            && !matches!(pair.naming, Naming::Spring(_) | Naming::Quarkus)
            && !whole.starts_with('%');
        let pair = match stands_alone && !at.path.is_empty() {
            true => Pair::named(line, key, names::read_under(at.path, key), value, form),
            false => pair,
        };
        if pair.meaning == Meaning::Foreign && !names_a_secret(key) {
            let options = command::options(line, value).into_iter();
            self.found.extend(options.map(|it| it.within(at.scope)));
        }
        self.found.push(pair.within(at.scope));
    }
}
