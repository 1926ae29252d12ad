//! What can be wrong with a run, and the verdict that each fault earns.

use kit::Text;

use crate::interface::{Comparison, Crash, Ending, Exit, Flaw, Run, Runner, TraceKind};

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Flawed(Flaw),
    Wrong,
    /// Crashes of one kind have the same words here.
    Crash(String),
    StackOverflow,
    Time,
    Memory,
    Output,
}

impl Fault {
    pub(super) fn of(run: &Run, comparison: Comparison, runner: &dyn Runner) -> Option<Self> {
        Some(match run.ending {
            Ending::Exited(Exit::Code(0)) => match comparison {
                Comparison::Right => return None,
                Comparison::Flawed(flaw) => Self::Flawed(flaw),
                Comparison::Wrong { .. } => Self::Wrong,
            },
            Ending::Exited(Exit::Crash(Crash::StackOverflow)) => Self::StackOverflow,
            Ending::Exited(_) => match runner.trace(run).map(|trace| trace.kind) {
                Some(TraceKind::StackOverflow) => Self::StackOverflow,
                Some(TraceKind::OutOfMemory) => Self::Memory,
                Some(TraceKind::Other(words) | TraceKind::MissingModule(words)) => {
                    Self::Crash(words)
                }
                // Which signal ends a program with undefined behaviour is a matter of chance.
                None | Some(TraceKind::EndlessLoop) => Self::Crash(String::new()),
            },
            Ending::TooManyProcesses => Self::Crash("processes".into()),
            Ending::OutOfTime | Ending::Waited => Self::Time,
            Ending::OutOfMemory => Self::Memory,
            Ending::TooMuchOutput(_) => Self::Output,
        })
    }

    /// Whether the run had to be stopped. An endless loop meets whichever cap comes first.
    pub fn is_runaway(&self) -> bool {
        matches!(self, Self::Time | Self::Memory | Self::Output)
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self == other || (self.is_runaway() && other.is_runaway())
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Flawed(_) | Self::Wrong => Verdict::WrongAnswer,
            Self::Crash(_) | Self::StackOverflow => Verdict::RuntimeError,
            Self::Time => Verdict::TimeLimit,
            Self::Memory => Verdict::MemoryLimit,
            Self::Output => Verdict::OutputLimit,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    /// Nothing failed, but too little was seen to accept it.
    Undecided,
}

impl Verdict {
    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong_answer",
            Self::TimeLimit => "time_limit",
            Self::MemoryLimit => "memory_limit",
            Self::OutputLimit => "output_limit",
            Self::RuntimeError => "runtime_error",
            Self::CompileError => "compile_error",
            Self::Undecided => "undecided",
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Accepted => Text::new("Accepted", "맞았습니다"),
            Self::WrongAnswer => Text::new("Wrong answer", "틀렸습니다"),
            Self::TimeLimit => Text::new("Time limit exceeded", "시간 초과"),
            Self::MemoryLimit => Text::new("Memory limit exceeded", "메모리 초과"),
            Self::OutputLimit => Text::new("Output limit exceeded", "출력 초과"),
            Self::RuntimeError => Text::new("Runtime error", "런타임 에러"),
            Self::CompileError => Text::new("Compile error", "컴파일 에러"),
            Self::Undecided => Text::new("Undecided", "판정 보류"),
        }
    }
}
