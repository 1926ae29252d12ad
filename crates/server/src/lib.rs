//! The second front end: a page on this machine, with one WebSocket for each of its tabs.
//!
//! ```text
//! protocol  what a tab asks for, and what it is sent
//! access    who is let in
//! http      the two routes: the page, and its socket
//! files     what may be listed and opened
//! tab       one tab's commands, from its opening to its closing
//! solution  a source that is checked at each save (followup)
//! group     a folder that is
//! ```
//!
//! Only `http` is asynchronous. The rest runs on ordinary threads, as the session does, and ends
//! when its tab's token is cancelled.

mod access;
mod files;
mod followup;
mod group;
mod http;
mod protocol;
mod solution;
mod tab;

use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use access::Access;
use files::Target;
use kit::{Lang, text};
use sandbox::Scratch;
use session::{Assistant, CancelToken, Failure, Request};

/// What is decided when the program starts. No page can change it.
pub struct Settings {
    /// How each solution is judged. Its names, and where it saves, are the server's to fill in.
    pub request: Request,
    pub assistant: Option<Assistant>,
    pub lang: Lang,
}

pub struct Server {
    listener: TcpListener,
    shared: Shared,
}

/// What all tabs have in common.
struct Shared {
    settings: Settings,
    access: Access,
    /// For pasted code and counterexamples, so that nothing is written beside the user's files.
    scratch: Scratch,
    /// What was opened last, which a tab that is reloaded opens again.
    latest: Mutex<Option<Target>>,
    /// The problems that the user has picked, for sources and for groups' folders.
    picked: Mutex<Vec<(PathBuf, String)>>,
}

impl Server {
    /// Listens on the loopback address only. A `port` of 0 is any free one. The first tab opens `path`.
    pub fn new(port: u16, path: Option<&Path>, settings: Settings) -> Result<Self, Failure> {
        session::Problems::new(&settings.request.problems)?;
        let latest =
            path.map(|path| Target::named_at_launch(path, &settings.request)).transpose()?;
        let bound = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .and_then(|it| Ok((it.local_addr()?.port(), it)));
        let (port, listener) = bound.map_err(|cause| {
            Failure::io(
                &text!("cannot listen on port {port}", "{port}번 포트를 열 수 없습니다"),
                &cause,
            )
            .hint(text!(
                "leave out --port, and a free one is taken",
                "--port를 빼면 비어 있는 포트를 씁니다"
            ))
        })?;
        let (access, scratch) = (Access::new(port)?, Scratch::new()?);
        let shared =
            Shared { settings, access, scratch, latest: latest.into(), picked: Mutex::default() };
        Ok(Self { listener, shared })
    }

    /// The page's, with the secret in it.
    pub fn address(&self) -> String {
        self.shared.access.address()
    }

    /// One that leads there once. A browser's command line is there for every user to read.
    pub fn address_for_browser(&self) -> String {
        self.shared.access.ticket_address()
    }

    /// Serves until it is cancelled, and returns when all that it has started has ended.
    pub fn serve(self, cancel: &CancelToken) -> Result<(), Failure> {
        http::serve(self.listener, self.shared, cancel).map_err(|cause| {
            Failure::io(&text!("cannot serve the page", "페이지를 열 수 없습니다"), &cause)
        })
    }
}
