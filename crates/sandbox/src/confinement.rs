//! Deciding what runs confined, and saying what does not.
//!
//! On Windows and macOS a tool may not start confined, which would look like the solution's fault.
//! So each is tried first. A trial never involves a solution, which thus cannot earn an exemption.

use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, OnceLock};

use judge::{CancelToken, Error, Lazy, Result, lock};
use kit::{Text, text};

use crate::process::Invocation;
use crate::system::{Guarantee, Protection};
use crate::{escape, process, system};

/// Landlock needs no trial: the kernel says what it enforces, and every tool is held to that.
const NEEDS_TRIALS: bool = !cfg!(target_os = "linux");

/// What has come of each tool's trial.
static TRIED: Mutex<Vec<(PathBuf, Result<Start>)>> = Mutex::new(Vec::new());
static LISTENER: OnceLock<fn(Text)> = OnceLock::new();

#[derive(Clone, Debug)]
enum Start {
    Confined,
    /// With what went wrong when it was confined.
    OnlyExempt(Text),
}

/// What the shell has shown of this system.
enum Finding {
    Refuses(Protection),
    /// It runs only unconfined, for this reason.
    Unusable(Text),
    /// It runs neither way, as where a school has blocked it.
    Unknown,
}

fn finding(token: &CancelToken) -> Result<&'static Finding> {
    static FOUND: LazyLock<Lazy<Finding>> = LazyLock::new(Lazy::default);
    FOUND.get(|| {
        let mut refused = Protection::default();
        let start = try_both_ways(&escape::shell(), |shell| {
            refused = escape::attempt(shell, token)?;
            Ok(())
        });
        Ok(match start {
            Ok(Start::Confined) => Finding::Refuses(refused),
            Ok(Start::OnlyExempt(reason)) if NEEDS_TRIALS => {
                process::give_up_confinement();
                Finding::Unusable(reason)
            }
            Ok(Start::OnlyExempt(_)) | Err(Error::Failed { .. }) => Finding::Unknown,
            Err(stop) => return Err(stop),
        })
    })
}

/// Fails if `tool` starts in neither way.
fn try_both_ways(
    tool: &Invocation,
    mut start: impl FnMut(&Invocation) -> Result<()>,
) -> Result<Start> {
    match start(tool) {
        Err(Error::Failed { .. }) => start(&exempt(tool.clone()))?,
        other => return other.map(|()| Start::Confined),
    }
    // A first start may fail for being the first, as when a virus scanner holds it up.
    match start(tool) {
        Err(Error::Failed { message, .. }) => Ok(Start::OnlyExempt(message)),
        other => other.map(|()| Start::Confined),
    }
}

fn exempt(tool: Invocation) -> Invocation {
    Invocation { is_exempt: true, ..tool }
}

/// Settles whether anything can be confined here. It must come before the first solution.
pub fn try_system(token: &CancelToken) -> Result<()> {
    if NEEDS_TRIALS { finding(token).map(drop) } else { Ok(()) }
}

/// `tool`, exempt if `start` works only so. Fails if it works in neither way.
pub fn require_tool(
    tool: Invocation,
    token: &CancelToken,
    start: impl Fn(&Invocation) -> Result<()>,
) -> Result<Invocation> {
    if !NEEDS_TRIALS {
        return Ok(tool);
    }
    let tool = if matches!(finding(token)?, Finding::Unusable(_)) { exempt(tool) } else { tool };
    let mut trials = lock(&TRIED);
    let known = trials.iter().find(|(program, _)| *program == tool.program);
    let outcome = match known {
        Some((_, outcome)) => outcome.clone(),
        None => {
            let outcome = try_both_ways(&tool, start);
            match (&outcome, LISTENER.get()) {
                (Err(stop @ (Error::Interrupted | Error::Cancelled)), _) => {
                    return Err(stop.clone());
                }
                (Ok(Start::OnlyExempt(_)), Some(tell)) => tell(exemption(&tool.program)),
                _ => {}
            }
            trials.push((tool.program.clone(), outcome.clone()));
            outcome
        }
    };
    Ok(if matches!(outcome?, Start::Confined) { tool } else { exempt(tool) })
}

/// The same, but one that works in neither way stays confined. Its real work will show why.
pub fn try_tool(
    tool: Invocation,
    token: &CancelToken,
    start: impl Fn(&Invocation) -> Result<()>,
) -> Result<Invocation> {
    match require_tool(tool.clone(), token, start) {
        Err(Error::Failed { .. }) => Ok(tool),
        other => other,
    }
}

fn exemption(program: &Path) -> Text {
    let name = program.display();
    text!(
        "{name} does not start when it is kept from your files, so it runs with access to them; use it only on code that you trust",
        "파일 접근을 막으면 실행되지 않는 도구가 있어 막지 않고 실행합니다({name}). 이 도구로는 믿을 수 있는 코드만 채점하세요"
    )
}

/// A note for each tool that has so far been found to run only unconfined.
pub fn exemptions() -> Vec<Text> {
    let trials = lock(&TRIED);
    let exempt = trials.iter().filter(|(_, start)| matches!(start, Ok(Start::OnlyExempt(_))));
    exempt.map(|(program, _)| exemption(program)).collect()
}

/// Has `tell` say what a solution is not kept from: now, and whenever a tool adds to that.
pub fn tell_gaps(token: &CancelToken, tell: fn(Text)) {
    let gap = if NEEDS_TRIALS { gap(token).ok().flatten() } else { system::protection().gap() };
    gap.into_iter().chain(exemptions()).for_each(tell);
    LISTENER.get_or_init(|| tell);
}

fn gap(token: &CancelToken) -> Result<Option<Text>> {
    Ok(match finding(token)? {
        Finding::Refuses(protection) => protection.gap(),
        _ => doubt(token)?,
    })
}

/// Why nothing is promised of files, if that is for want of a shell that runs confined.
pub fn doubt(token: &CancelToken) -> Result<Option<Text>> {
    Ok(match finding(token)? {
        Finding::Refuses(_) => None,
        Finding::Unusable(reason) => Some(text!(
            "nothing can be confined here, so a solution can reach your files and the network; check only code that you trust ({reason})",
            "여기서는 프로그램을 격리할 수 없어 풀이가 내 파일과 네트워크에 접근할 수 있습니다. 믿을 수 있는 코드만 채점하세요({reason})";
            reason
        )),
        Finding::Unknown => Some(text!(
            "whether a solution is kept from your files could not be tested here; check only code that you trust",
            "풀이의 파일 접근이 차단되는지 확인하지 못했습니다. 믿을 수 있는 코드만 채점하세요"
        )),
    })
}

/// Each thing that containment may promise. None that needs confinement holds unless a write
/// outside a run's folder has just been refused.
pub fn guarantees(token: &CancelToken) -> Result<Vec<Guarantee>> {
    Ok(match finding(token)? {
        Finding::Refuses(protection) => protection.guarantees(),
        _ => Protection::default().guarantees(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What comes of a tool whose starts go like this, and whether each was exempt.
    fn outcome(starts: &[bool]) -> (Result<Start>, Vec<bool>) {
        let mut seen = Vec::new();
        let outcome = try_both_ways(&Invocation::default(), |tool| {
            seen.push(tool.is_exempt);
            starts[seen.len() - 1].then_some(()).ok_or(Error::new(Text::default(), Text::default()))
        });
        (outcome, seen)
    }

    #[test]
    fn a_tool_is_exempt_only_if_confinement_is_what_stops_it() {
        assert!(matches!(outcome(&[true]), (Ok(Start::Confined), seen) if seen == [false]));
        assert!(matches!(outcome(&[false, true, true]).0, Ok(Start::Confined)));
        assert!(matches!(outcome(&[false, false]).0, Err(Error::Failed { .. })));
        let (start, seen) = outcome(&[false, true, false]);
        assert!(matches!(start, Ok(Start::OnlyExempt(_))) && seen == [false, true, false]);
    }

    #[test]
    fn an_interrupted_trial_is_not_tried_unconfined() {
        let start = |tool: &Invocation| tool.is_exempt.then_some(()).ok_or(Error::Interrupted);
        assert!(matches!(try_both_ways(&Invocation::default(), start), Err(Error::Interrupted)));
    }
}
