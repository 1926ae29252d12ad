//! The two routes: the page, and its socket.

use std::io;
use std::net::TcpListener;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use axum::Router;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use render::live::Page;
use session::CancelToken;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::access::{Admission, Claim, random_word};
use crate::protocol::{LONGEST_MESSAGE, Outbox};
use crate::{Shared, tab};

/// Each watches files, and may hold a virtual machine or two.
const MOST_TABS: usize = 8;
/// Commands that a tab has not got to yet. People do not click faster than it works.
const MOST_QUEUED: usize = 64;
/// How often Ctrl-C is looked for.
const PAUSE: Duration = Duration::from_millis(50);
const REFUSAL: &str = "Open the address that gridjudge has printed, with all that follows the port.\n\
                       gridjudge가 출력한 주소를 끝까지 그대로 여세요.\n";

#[derive(Clone)]
struct App {
    shared: Arc<Shared>,
    cancel: CancelToken,
    tabs: Arc<Semaphore>,
}

pub fn serve(listener: TcpListener, shared: Shared, cancel: &CancelToken) -> io::Result<()> {
    let app = App {
        shared: shared.into(),
        cancel: cancel.clone(),
        tabs: Semaphore::new(MOST_TABS).into(),
    };
    let routes =
        Router::new().route("/{secret}/", get(page)).route("/{secret}/socket", get(socket));
    let routes = routes.layer(from_fn_with_state(app.clone(), guard)).with_state(app);
    listener.set_nonblocking(true)?;
    // Dropping it closes the sockets, and waits for the tabs' threads.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let listener = axum::serve::ListenerExt::tap_io(
            tokio::net::TcpListener::from_std(listener)?,
            |stream| {
                // Otherwise a verdict that follows a progress note waits for that to be acknowledged.
                let _ = stream.set_nodelay(true);
            },
        );
        tokio::spawn(axum::serve(listener, routes).into_future());
        while !cancel.is_cancelled() {
            tokio::time::sleep(PAUSE).await;
        }
        Ok(())
    })
}

/// Every request passes here first. No route reads a body.
async fn guard(State(app): State<App>, request: Request, next: Next) -> Response {
    let [host, origin] = [header::HOST, header::ORIGIN]
        .map(|name| request.headers().get(name).map(HeaderValue::as_bytes));
    let admission = app.shared.access.admit(&Claim { path: request.uri().path(), host, origin });
    let mut response = match admission {
        Admission::Refused => (StatusCode::FORBIDDEN, REFUSAL).into_response(),
        Admission::Redirected(path) => Redirect::to(&path).into_response(),
        Admission::Admitted => next.run(request).await,
    };
    for (name, value) in [
        (header::CACHE_CONTROL, "no-store"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn page(State(App { shared, .. }): State<App>) -> Response {
    let Ok(nonce) = &random_word() else {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    };
    let host = shared.access.host();
    let policy = format!(
        "default-src 'none'; script-src 'nonce-{nonce}'; style-src 'nonce-{nonce}'; img-src data:; \
         connect-src ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let page = Page {
        lang: shared.settings.lang,
        nonce,
        problems: problems::catalogue::ALL,
        languages: languages::names().collect(),
        assistant: shared.settings.assistant.as_ref().map(|it| render::escaped(&it.name())),
        longest_message: LONGEST_MESSAGE,
    };
    ([(header::CONTENT_SECURITY_POLICY, policy)], Html(page.to_string())).into_response()
}

async fn socket(State(app): State<App>, upgrade: WebSocketUpgrade) -> Response {
    let place = app.tabs.clone().try_acquire_owned().ok();
    let upgrade = upgrade.max_message_size(LONGEST_MESSAGE).max_frame_size(LONGEST_MESSAGE);
    upgrade.on_upgrade(|socket| relay(socket, app, place))
}

/// Passes messages both ways. However the socket ends, all that its tab has started ends too.
async fn relay(mut socket: WebSocket, app: App, place: Option<OwnedSemaphorePermit>) {
    let cancel = app.cancel.child();
    let (commands, queued) = mpsc::sync_channel(MOST_QUEUED);
    let (outbox, mut updates) = Outbox::new(cancel.clone());
    tokio::task::spawn_blocking(move || match place {
        Some(_place) => tab::run(&app.shared, &outbox, queued),
        None => tab::refuse(&outbox, MOST_TABS, queued),
    });
    loop {
        let is_open = tokio::select! {
            message = socket.recv() => match message {
                Some(Ok(Message::Text(text))) => serde_json::from_str(&text).is_ok_and(|it| commands.try_send(it).is_ok()),
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => true,
                _ => false,
            },
            update = updates.recv() => match update {
                Some((token, text)) => token.is_cancelled() || socket.send(text.into()).await.is_ok(),
                None => false,
            },
        };
        if !is_open {
            return cancel.cancel();
        }
    }
}
