//! One tab's commands, from its opening to its closing.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::thread::{self, Scope};
use std::{env, fs};

use judge::lock;
use kit::text;
use problems::catalogue;
use render::live;
use render::statement::Description;
use session::{Failure, Locating, Request};

use crate::files::Target;
use crate::group::Group;
use crate::protocol::{Command, Outbox, Slot, Update, View};
use crate::solution::Solution;
use crate::{Shared, files, followup};

struct Tab<'scope, 'a> {
    shared: &'a Shared,
    outbox: &'a Outbox,
    scope: &'scope Scope<'scope, 'a>,
    /// Both can be open, so that going back from a member's solution judges nobody again.
    solution: Option<Arc<Solution>>,
    group: Option<Arc<Group>>,
}

/// Returns when the tab is closed, and all that it has started has ended.
pub fn run(shared: &Shared, outbox: &Outbox, commands: Receiver<Command>) {
    thread::scope(|scope| {
        let mut tab = Tab { shared, outbox, scope, solution: None, group: None };
        tab.begin();
        for command in commands {
            tab.obey(command).unwrap_or_else(|failure| outbox.fail(Slot::Notice, &failure));
        }
        outbox.cancel.cancel();
    });
}

pub fn refuse(outbox: &Outbox, most: usize, commands: Receiver<Command>) {
    let failure =
        Failure::new(text!("{most} tabs are open already", "이미 탭이 {most}개 열려 있습니다"));
    outbox.fail(
        Slot::Notice,
        &failure.hint(text!("close one, and reload this", "하나를 닫고 이 탭을 새로 고치세요")),
    );
    commands.into_iter().for_each(drop);
}

impl Tab<'_, '_> {
    fn begin(&mut self) {
        let latest = lock(&self.shared.latest).clone();
        let near = latest
            .as_ref()
            .and_then(|(Target::Solution(path) | Target::Group(path))| path.parent());
        let near = near.filter(|it| !it.starts_with(self.shared.scratch.path())).map(Into::into);
        let folders = [near, env::current_dir().ok(), dirs::home_dir()];
        if let Some(picker) = folders.iter().flatten().find_map(|folder| files::list(folder).ok()) {
            self.outbox.fill([(Slot::Picker, picker.to_string())]);
        }
        match latest {
            Some(target) => self.open(target),
            None => self.outbox.send(&Update::Show(View::Start)),
        }
    }

    fn obey(&mut self, command: Command) -> Result<(), Failure> {
        self.outbox.fill([(Slot::Notice, String::new())]);
        let (scope, solution) = (self.scope, self.solution.as_deref());
        match command {
            Command::Choose { path } => match files::whole(&path)? {
                folder if folder.is_dir() => {
                    self.outbox.fill([(Slot::Picker, files::list(&folder)?.to_string())])
                }
                file => self.open(Target::Solution(files::source(&file)?)),
            },
            Command::Project { path } => self.open(Target::Solution(files::watchable(&path)?)),
            Command::Group { path } => self.open(Target::Group(files::watchable(&path)?)),
            Command::Paste { code, extension } => {
                self.open(Target::Solution(self.save_pasted(&code, &extension)?))
            }
            Command::Member { index } => self.open_member(index),
            Command::Save { format, lang } => {
                self.group.iter().for_each(|it| it.save(format, lang.into()))
            }
            Command::Preview { problem } => {
                let rules =
                    catalogue::find(&problem).map(|puzzle| live::rules(&Description::of(puzzle)));
                self.outbox.fill([(Slot::Preview, rules.unwrap_or_default())]);
            }
            Command::Pick { problem, is_for_group } => self.pick(&problem, is_for_group),
            Command::Vet { input } => {
                solution.into_iter().for_each(|it| followup::vet(it, scope, input.clone()))
            }
            Command::Run { input } => {
                solution.into_iter().for_each(|it| followup::run(it, scope, input.clone()))
            }
            Command::Prove { reply } => {
                solution.into_iter().for_each(|it| followup::prove(it, scope, reply.clone()))
            }
            Command::Ask { lang } => {
                if let Some((solution, assistant)) =
                    solution.zip(self.shared.settings.assistant.clone())
                {
                    followup::ask(
                        solution,
                        scope,
                        session::Assistant { lang: lang.into(), ..assistant },
                    );
                }
            }
            Command::Search {} => solution.into_iter().for_each(|it| followup::search(it, scope)),
        }
        Ok(())
    }

    fn open(&mut self, target: Target) {
        *lock(&self.shared.latest) = Some(target.clone());
        match target {
            Target::Solution(path) => self.open_solution(path),
            Target::Group(folder) => {
                self.group.take().inspect(|group| group.outbox.cancel.cancel());
                let mut request = self.request(&folder);
                let problem = request.picked.iter().rfind(|(path, _)| *path == folder);
                request.names.splice(..0, problem.map(|(_, name)| OsString::from(name)));
                self.outbox.send(&Update::Show(View::Group));
                let group = self
                    .group
                    .insert(Group::new(folder, request, self.outbox.child()).into())
                    .clone();
                self.scope.spawn(move || group.watch());
            }
        }
    }

    fn open_solution(&mut self, path: PathBuf) {
        self.solution.take().inspect(|solution| solution.outbox.cancel.cancel());
        let request = Request {
            only_latest: true,
            with_lockstep: true,
            locating: Locating::AtOnce,
            ..self.request(&path)
        };
        self.outbox.send(&Update::Show(View::Solution));
        let solution =
            self.solution.insert(Solution::new(path, request, self.outbox.child()).into()).clone();
        self.scope.spawn(move || solution.watch());
    }

    fn open_member(&mut self, index: usize) {
        let Some(entry) = self.group.as_ref().and_then(|group| group.entry(index)) else { return };
        let path = PathBuf::from(entry.source);
        if entry.problem.puzzle.is_some() {
            self.remember(&path, &entry.problem.id);
        }
        self.open_solution(path);
    }

    fn pick(&mut self, problem: &str, is_for_group: bool) {
        let Some(problem) = catalogue::find(problem).map(|puzzle| puzzle.info.id) else { return };
        match (self.group.clone().filter(|_| is_for_group), self.solution.clone()) {
            (Some(group), _) => {
                self.remember(&group.folder, problem);
                self.open(Target::Group(group.folder.clone()));
            }
            (None, Some(solution)) => {
                solution.source().inspect(|source| self.remember(source, problem));
                self.open_solution(solution.chosen.clone());
            }
            (None, None) => {}
        }
    }

    fn remember(&self, path: &Path, problem: &str) {
        let mut picked = lock(&self.shared.picked);
        picked.retain(|(other, _)| other != path);
        picked.push((path.into(), problem.into()));
    }

    fn request(&self, path: &Path) -> Request {
        Request {
            names: vec![path.into()],
            picked: lock(&self.shared.picked).clone(),
            save_dir: self.shared.scratch.path().join("counterexamples"),
            ..self.shared.settings.request.clone()
        }
    }

    /// Code that is pasted again takes the place of the last, and so keeps its problem.
    fn save_pasted(&self, code: &str, extension: &str) -> Result<PathBuf, Failure> {
        let extension = match extension {
            "" => languages::guess_extension(code),
            _ => languages::names().map(|[_, known]| known).find(|&known| known == extension),
        };
        let extension = extension.ok_or_else(|| {
            Failure::new(text!(
                "cannot tell the language of that code",
                "코드의 언어를 알 수 없습니다"
            ))
            .hint(text!(
                "choose it in the list below the code",
                "코드 아래의 목록에서 언어를 고르세요"
            ))
        })?;
        let folder = self.shared.scratch.path().join("pasted");
        let path = folder.join(format!("Main.{extension}"));
        let saved = fs::create_dir_all(&folder).and_then(|()| fs::write(&path, code));
        saved.map_err(|cause| sandbox::scratch_error(&folder, &cause))?;
        Ok(path)
    }
}
