//! One run of a solution on one input, and what was wrong with it.

use gridjudge::internal::{Site, Text, text};

use super::compare::{Comparison, Flaw, compare};
use super::input::Input;
use super::limits::Limits;
use super::process::{Ending, MB, OUTPUT_LIMIT, PROCESS_LIMIT, Run};
use super::report::{Verdict, seconds};
use super::system::{Crash, Exit};
use super::trace::Trace;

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
    fn of(run: &Run, comparison: Comparison) -> Option<Self> {
        Some(match run.ending {
            Ending::Exited(Exit::Code(0)) => match comparison {
                Comparison::Right => return None,
                Comparison::Flawed(flaw) => Self::Flawed(flaw),
                Comparison::Wrong { .. } => Self::Wrong,
            },
            Ending::Exited(Exit::Crash(Crash::StackOverflow)) => Self::StackOverflow,
            Ending::Exited(_) => match Trace::read(&run.errors) {
                Some(trace) if trace.is_stack_overflow() => Self::StackOverflow,
                Some(trace) if trace.is_out_of_memory() => Self::Memory,
                Some(trace) => Self::Crash(trace.kind()),
                // Which signal ends a program with undefined behaviour is a matter of chance.
                None => Self::Crash(String::new()),
            },
            Ending::TooManyProcesses => Self::Crash("processes".into()),
            Ending::OutOfTime | Ending::Waited => Self::Time,
            Ending::OutOfMemory => Self::Memory,
            Ending::TooMuchOutput => Self::Output,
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

#[derive(Clone, Debug)]
pub struct Trial {
    pub input: Input,
    pub run: Run,
    pub comparison: Comparison,
    pub fault: Option<Fault>,
    /// It was stopped well before the time limit, so it is only suspected of hanging.
    pub was_cut_short: bool,
}

impl Trial {
    pub fn new(site: &'static Site, input: Input, run: Run, was_hurried: bool) -> Self {
        let comparison = compare(site, &input.answers, &run.output);
        let fault = Fault::of(&run, comparison);
        Self {
            was_cut_short: was_hurried && fault == Some(Fault::Time),
            input,
            run,
            comparison,
            fault,
        }
    }

    /// Whether something worse than the look of the output went wrong.
    pub fn failed(&self) -> bool {
        !matches!(self.fault, None | Some(Fault::Flawed(_)))
    }

    /// What is amiss in the look of the output. Lines to spare show even beside a wrong answer.
    pub fn flaw(&self) -> Option<Flaw> {
        let lines = self.run.output.lines().filter(|line| !line.trim().is_empty());
        match self.fault {
            Some(Fault::Flawed(flaw)) => Some(flaw),
            Some(Fault::Wrong) if lines.count() > self.input.cases.len() => Some(Flaw::DebugLines),
            _ => None,
        }
    }

    pub fn ran_away(&self) -> bool {
        self.fault.as_ref().is_some_and(Fault::is_runaway)
    }

    /// Whether it looks like a loop or a recursion without end.
    pub fn never_ended(&self) -> bool {
        self.ran_away() || self.fault == Some(Fault::StackOverflow)
    }

    /// The case that went wrong. After a crash, buffered answers are lost, so it may be a later one.
    pub fn wrong_case(&self) -> usize {
        match self.comparison {
            Comparison::Wrong { case, .. } => case,
            _ => self.input.cases.len() - 1,
        }
    }

    /// How the run ended, unless it simply ended.
    pub fn symptom(&self, limits: Limits) -> Option<Text> {
        let (cpu, wall, limit) =
            (seconds(self.run.cost.cpu), seconds(self.run.cost.wall), seconds(limits.time));
        let (memory, output) = (limits.memory / MB, OUTPUT_LIMIT / MB);
        Some(match self.run.ending {
            Ending::Exited(Exit::Code(0)) => return None,
            Ending::OutOfTime if self.run.cost.cpu < limits.time => text!(
                "It was still running after {cpu} of CPU time, on an input that is far too small to need the {limit} allowed.",
            "아주 작은 입력인데도 CPU 시간 {cpu}가 지나도록 끝나지 않았습니다(제한 {limit})."; cpu, limit
            ),
            Ending::OutOfTime => text!(
                "It was stopped after {cpu} of CPU time; the limit is {limit}.",
                "CPU 시간 {cpu}에 중단했습니다. 제한은 {limit}입니다."; cpu, limit
            ),
            Ending::Waited => text!(
                "It was stopped after {wall}, having computed for only {cpu}: it sleeps or waits for something.",
                "{wall} 뒤에 중단했는데 그중 계산한 시간은 {cpu}뿐입니다. 무언가를 기다리거나 잠들어 있습니다."; cpu, wall
            ),
            Ending::TooMuchOutput => text!(
                "It was stopped for writing more than {output} MB.",
                "출력이 {output} MB를 넘어 중단했습니다."
            ),
            Ending::TooManyProcesses => {
                text!(
                    "It was stopped for starting more than {PROCESS_LIMIT} processes.",
                    "프로세스를 {PROCESS_LIMIT}개 넘게 만들어 중단했습니다."
                )
            }
            _ if self.fault == Some(Fault::Memory) => {
                text!(
                    "It needed more than the {memory} MB allowed.",
                    "메모리 제한 {memory} MB를 넘었습니다."
                )
            }
            Ending::Exited(Exit::Crash(crash)) => crashed(crash),
            Ending::Exited(Exit::Code(code)) => text!(
                "It ended with exit code {code}, not 0.",
                "종료 코드가 0이 아니라 {code}입니다."
            ),
            Ending::OutOfMemory => return None,
        })
    }
}

fn crashed(crash: Crash) -> Text {
    match crash {
        Crash::BadAccess => text!(
            "It crashed on a bad memory access (segmentation fault).",
            "잘못된 메모리 접근으로 종료됐습니다(Segmentation fault)."
        ),
        Crash::Arithmetic => {
            text!("It crashed on a division or remainder by zero.", "0으로 나누다가 종료됐습니다.")
        }
        Crash::Abort => text!("It aborted.", "비정상 종료(abort)됐습니다."),
        Crash::StackOverflow => text!("It overflowed its stack.", "스택이 넘쳐 종료됐습니다."),
        Crash::IllegalInstruction => text!(
            "It crashed on an illegal instruction, as a function that lacks its `return` does.",
            "잘못된 명령으로 종료됐습니다. `return`이 빠진 함수가 있을 때 흔히 생깁니다."
        ),
        Crash::FileTooLarge => text!("It wrote too large a file.", "너무 큰 파일을 썼습니다."),
        Crash::Other(number) => text!(
            "The system ended it (status {number}).",
            "운영체제가 종료시켰습니다(상태 {number})."
        ),
    }
}
