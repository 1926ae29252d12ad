//! What a tab asks for, and what it is sent. `web/src/socket.js` is the other end.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use session::{CancelToken, Failure};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

/// In bytes. Nothing that people paste is longer than a chat's reply.
pub const LONGEST_MESSAGE: usize = session::LONGEST_REPLY;

/// None names a program to run, or a file to write.
#[derive(Deserialize)]
#[serde(tag = "command", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    /// Lists a folder, or opens a source.
    Choose {
        path: PathBuf,
    },
    Project {
        path: PathBuf,
    },
    Group {
        path: PathBuf,
    },
    /// With no extension, the code must show its language.
    Paste {
        code: String,
        extension: String,
    },
    /// Opens the group's solution with this index.
    Member {
        index: usize,
    },
    /// Asks for the group's report, for the browser to save.
    Save {
        format: Format,
        lang: Language,
    },
    Preview {
        problem: String,
    },
    Pick {
        problem: String,
        is_for_group: bool,
    },
    Vet {
        input: String,
    },
    Run {
        input: String,
    },
    Prove {
        reply: String,
    },
    Ask {
        lang: Language,
    },
    /// In the source, for longer.
    Search {},
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Html,
    Csv,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    En,
    Ko,
}

impl From<Language> for kit::Lang {
    fn from(language: Language) -> Self {
        match language {
            Language::En => Self::English,
            Language::Ko => Self::Korean,
        }
    }
}

/// An element of the page whose markup the server writes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slot {
    Notice,
    Picker,
    Preview,
    GroupStatus,
    Group,
    Title,
    Status,
    Source,
    Result,
    Steps,
    Inputs,
    Remarks,
    Outputs,
    Message,
    Rulings,
    Rules,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum View {
    Start,
    Group,
    Solution,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Update {
    Fill(BTreeMap<Slot, String>),
    Show(View),
    Download { name: String, text: String },
}

/// Where one piece of work sends its updates. Once its token is cancelled they are dropped, even
/// those that are on their way, so nothing about an old save can land on a new one.
#[derive(Clone)]
pub struct Outbox {
    sender: UnboundedSender<(CancelToken, String)>,
    pub cancel: CancelToken,
}

impl Outbox {
    pub fn new(cancel: CancelToken) -> (Self, UnboundedReceiver<(CancelToken, String)>) {
        let (sender, receiver) = unbounded_channel();
        (Self { sender, cancel }, receiver)
    }

    /// For work that is cancelled with this, or alone.
    pub fn child(&self) -> Self {
        Self { sender: self.sender.clone(), cancel: self.cancel.child() }
    }

    /// A child that takes the place of the one in `last`, which is cancelled.
    pub fn replace(&self, last: &mut Option<Self>) -> Self {
        last.take().inspect(|last| last.cancel.cancel());
        last.insert(self.child()).clone()
    }

    pub fn send(&self, update: &Update) {
        let text = serde_json::to_string(update).expect("every key is a string");
        // The tab may have been closed.
        let _ = self.sender.send((self.cancel.clone(), text));
    }

    pub fn fill(&self, slots: impl IntoIterator<Item = (Slot, String)>) {
        self.send(&Update::Fill(slots.into_iter().collect()));
    }

    /// Work that was cancelled has nothing to tell.
    pub fn fail(&self, slot: Slot, failure: &Failure) {
        if let Failure::Told { diagnostic, .. } = failure {
            self.fill([(slot, render::live::failure(diagnostic))]);
        }
    }
}
