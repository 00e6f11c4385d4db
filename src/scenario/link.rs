//! A scenario packed for an address: JSON, deflated, in URL-safe base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{Plan, Problem, Problems, Scenario, limits};
use crate::problem::{Document, Flaw};

/// The address parameter that holds the packed scenario.
pub const PARAMETER: &str = "s";

pub fn pack(scenario: &Scenario) -> String {
    pack_json(&scenario.to_json())
}

pub(crate) fn pack_json(json: &str) -> String {
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(json.as_bytes(), 9))
}

pub fn unpack(packed: &str) -> Result<Plan, Problems> {
    unpack_json(packed, Document::Scenario, Plan::read)
}

pub(crate) fn unpack_json<T>(
    packed: &str,
    file: Document,
    read: fn(&str) -> Result<T, Problems>,
) -> Result<T, Problems> {
    let damaged = || Flaw::DamagedLink(file);
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| damaged())?;
    // The zlib wrapper's checksum tells a damaged link from a different scenario.
    let json =
        decompress_to_vec_zlib_with_limit(&bytes, limits::INPUT_BYTES).map_err(
            |error| match error.status {
                TINFLStatus::HasMoreOutput => Flaw::LinkTooLarge(limits::INPUT_BYTES >> 20),
                _ => damaged(),
            },
        )?;
    let json = String::from_utf8(json).map_err(|_| damaged())?;
    read(&json).map_err(|problems| {
        // Nobody sees the packed text, so its line numbers mean nothing.
        Problems(
            problems
                .0
                .into_iter()
                .map(|it| Problem { line: None, ..it })
                .collect(),
        )
    })
}

/// The address fragment that opens a scenario.
pub fn fragment(scenario: &Scenario) -> String {
    let page = if scenario.compare.is_empty() {
        "play"
    } else {
        "compare"
    };
    format!("#/{page}?{PARAMETER}={}", pack(scenario))
}
