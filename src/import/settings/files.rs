//! Where a file starts within a paste, and what its name means to Spring.

use std::rc::Rc;

use crate::import::lines::Line;

/// Commands that print a file.
const PRINTERS: &[&str] = &["cat", "bat", "less", "more", "type", "Get-Content"];

/// `application.yml`, `application-prod.properties` and their like.
pub(super) struct SpringFile {
    pub folder: String,
    pub profile: Option<String>,
    pub is_properties: bool,
}

impl SpringFile {
    pub fn named(path: &str) -> Option<Rc<Self>> {
        let path = path.trim_matches(['"', '\'']);
        let (folder, name) = path.rsplit_once(['/', '\\']).unwrap_or((".", path));
        let (stem, extension) = name.rsplit_once('.')?;
        let profile = match stem.strip_prefix("application")? {
            "" => None,
            rest => Some(rest.strip_prefix('-')?.to_owned()),
        };
        let file = Self {
            folder: folder.to_owned(),
            profile,
            is_properties: extension == "properties",
        };
        (["yml", "yaml", "properties"].contains(&extension)).then(|| Rc::new(file))
    }

    /// The one that a line names, unless it names several.
    pub fn in_line(line: &Line) -> Option<Rc<Self>> {
        let mut files = line.text.split([' ', '#', ':']).filter_map(Self::named);
        files.next().filter(|_| files.next().is_none())
    }
}

/// What a tool prints above a file, or a comment that is only the name of one of Spring's.
pub(super) fn is_heading(line: &Line) -> bool {
    let text = &line.text;
    let is_only_a_name = |comment: &str| {
        let name = comment.trim_matches([' ', '#', ':', '-', '=']);
        !name.contains(' ') && SpringFile::named(name).is_some()
    };
    (text.starts_with("==> ") && text.ends_with(" <=="))
        || text.starts_with("+++ ")
        || text.strip_prefix('#').is_some_and(is_only_a_name)
}

pub(super) fn prints_a_file(command: &Line) -> bool {
    command.text.split(' ').any(|word| PRINTERS.contains(&word))
}
