//! One line of `check --json`.

use serde_json::Value;

#[derive(Debug)]
pub struct Checked(pub Value);

impl Checked {
    pub fn verdict(&self) -> &str {
        self.0["verdict"].as_str().unwrap()
    }

    pub fn mistake(&self) -> Option<&str> {
        self.0["mistake"]["id"].as_str()
    }

    #[track_caller]
    pub fn expect(&self, verdict: &str, mistake: Option<&str>) -> &Self {
        let shown: String =
            self.0.to_string().chars().filter(|c| !c.is_ascii_digit()).take(3000).collect();
        assert_eq!((self.verdict(), self.mistake()), (verdict, mistake), "{shown}");
        self
    }

    pub fn input(&self) -> &str {
        self.0["counterexample"]["input"].as_str().unwrap()
    }

    /// Those about the source. Whether a harsh input is slow depends on the machine.
    pub fn warnings(&self) -> Vec<&str> {
        let ids = self.0["warnings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|warning| warning["id"].as_str().unwrap());
        ids.filter(|id| !id.starts_with("slow_") && *id != "near_time_limit").collect()
    }

    /// The message of the warning with this id.
    #[track_caller]
    pub fn warning(&self, id: &str) -> &str {
        let found = self.0["warnings"].as_array().unwrap().iter().find(|one| one["id"] == id);
        found.unwrap_or_else(|| panic!("{}", self.0["warnings"]))["message"].as_str().unwrap()
    }

    /// Asserts that a crash is put on the line of `code` that holds `culprit`.
    #[track_caller]
    pub fn blames(&self, code: &str, culprit: &str) {
        let line = code.lines().position(|line| line.contains(culprit)).unwrap() + 1;
        assert_eq!(self.0["line"], line, "{}", self.0["detail"]);
    }
}
