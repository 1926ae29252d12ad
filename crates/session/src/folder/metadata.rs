//! What a problem's `metadata.yaml` says. Each field may be missing, and so may the file.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use judge::Result;
use kit::text;
use yaml_rust2::Yaml;

use super::{broken, yaml};

pub const FILE: &str = "metadata.yaml";

/// No judge allows a day, and the limits are multiplied later.
const LARGEST_LIMIT: i64 = 86_400_000;

#[derive(Debug, Default)]
pub struct Metadata {
    pub title: Option<String>,
    pub link: String,
    pub time: Option<Duration>,
    pub megabytes: Option<u32>,
    pub is_output_only: bool,
    /// Whether several outputs may be right.
    pub is_special_judge: bool,
    /// The language tag of each file that has another than its extension's.
    pub tags: HashMap<String, String>,
}

impl Metadata {
    pub fn of(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE);
        if !path.is_file() {
            return Ok(Self::default());
        }
        let name = path.display();
        let Some(yaml) = yaml::load(&path)? else { return Ok(Self::default()) };
        let limit = |key: &str| match yaml[key] {
            // The format writes 0 for a limit that is not known.
            Yaml::BadValue | Yaml::Null | Yaml::Integer(0) => Ok(None),
            Yaml::Integer(limit @ 1..=LARGEST_LIMIT) => Ok(Some(limit as u32)),
            _ => Err(broken(text!(
                "`{key}` in {name} must be a whole number from 1 to {LARGEST_LIMIT}",
                "{name}의 `{key}` 값은 1 이상 {LARGEST_LIMIT} 이하의 정수여야 합니다"
            ))),
        };
        let tags = yaml["codes"].as_hash().into_iter().flatten();
        Ok(Self {
            title: scalar(&yaml["title"]).filter(|title| !title.is_empty()),
            link: scalar(&yaml["externalLink"]).unwrap_or_default(),
            time: limit("timeLimitMs")?.map(|time| Duration::from_millis(time.into())),
            megabytes: limit("memoryLimitMb")?,
            is_output_only: is_true(&yaml["outputOnly"]),
            is_special_judge: is_true(&yaml["isSpecialJudge"]),
            tags: tags.filter_map(|(file, tag)| scalar(file).zip(scalar(tag))).collect(),
        })
    }
}

/// Older YAML has `yes` and `on` too.
fn is_true(yaml: &Yaml) -> bool {
    let word = yaml.as_str().unwrap_or_default().to_lowercase();
    yaml.as_bool().unwrap_or(["true", "yes", "on"].contains(&&*word))
}

/// A title such as 2048 need not be in quotes.
fn scalar(yaml: &Yaml) -> Option<String> {
    match yaml {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}
