//! How a failing run ended, in words.

use kit::{MB, Text, seconds, text};

use crate::interface::{Crash, Ending, Exit, Limits, OUTPUT_LIMIT, PROCESS_LIMIT, Run, Stream};
use crate::trial::{Fault, Trial};

/// How the run ended, unless it simply ended.
pub fn of(trial: &Trial, limits: Limits) -> Option<Text> {
    match trial.run.ending {
        Ending::OutOfTime if trial.endless_loop.is_some() => Some(text!(
            "It was stopped early, since it would never end.",
            "무한 루프인 것을 확인하고 일찍 중단했습니다."
        )),
        _ if trial.fault == Some(Fault::Memory) => {
            of_run(&Run { ending: Ending::OutOfMemory, ..trial.run.clone() }, limits)
        }
        _ => of_run(&trial.run, limits),
    }
}

/// The same, by the run alone.
pub fn of_run(run: &Run, limits: Limits) -> Option<Text> {
    let (cpu, wall, limit) = (seconds(run.cost.cpu), seconds(run.cost.wall), seconds(limits.time));
    let (memory, output) = (limits.memory / MB, OUTPUT_LIMIT / MB);
    Some(match run.ending {
        Ending::Exited(Exit::Code(0)) => return None,
        Ending::OutOfTime => text!(
            "It was too slow: it was stopped after {cpu} of CPU time, and the limit is {limit}.",
            "너무 느립니다. 제한이 {limit}인데 CPU 시간을 {cpu} 쓰고도 끝나지 않아 중단했습니다."; cpu, limit
        ),
        Ending::Waited => text!(
            "It was stopped after {wall}, having computed for only {cpu}: it sleeps or waits for something.",
            "{wall} 뒤에 중단했는데 그중 계산한 시간은 {cpu}뿐입니다. sleep 중이거나 무언가를 기다리며 멈춰 있습니다."; cpu, wall
        ),
        Ending::TooMuchOutput(Stream::Errors) => text!(
            "It was stopped for writing more than {output} MB to standard error.",
            "표준 에러 출력이 {output} MB를 넘어 중단했습니다."
        ),
        Ending::TooMuchOutput(Stream::Output) => text!(
            "It was stopped for writing more than {output} MB.",
            "출력이 {output} MB를 넘어 중단했습니다."
        ),
        Ending::TooManyProcesses => {
            text!(
                "It was stopped for starting more than {PROCESS_LIMIT} processes.",
                "프로세스를 {PROCESS_LIMIT}개 넘게 만들어 중단했습니다."
            )
        }
        Ending::OutOfMemory => {
            text!(
                "It needed more than the {memory} MB allowed.",
                "메모리 제한 {memory} MB를 넘었습니다."
            )
        }
        Ending::Exited(Exit::Crash(crash)) => crashed(crash),
        Ending::Exited(Exit::Code(code)) => {
            text!("It ended with exit code {code}, not 0.", "종료 코드가 0이 아니라 {code}입니다.")
        }
    })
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
        Crash::LikelyAbort => text!(
            "It ended with exit code 3, which on Windows usually means that it aborted.",
            "종료 코드 3으로 끝났습니다. Windows에서는 보통 비정상 종료(abort)를 뜻합니다."
        ),
        Crash::StackOverflow => text!("It overflowed its stack.", "스택 오버플로로 종료됐습니다."),
        Crash::IllegalInstruction => text!(
            "It crashed on an illegal instruction, as a function that lacks its `return` does.",
            "잘못된 기계어 명령을 실행해 종료됐습니다(Illegal instruction). `return`이 빠진 함수가 있을 때 흔히 생깁니다."
        ),
        Crash::FileTooLarge => text!("It wrote too large a file.", "너무 큰 파일을 만들었습니다."),
        Crash::Other(number) => text!(
            "The system ended it (status {number}).",
            "운영체제가 강제로 종료했습니다(상태 {number})."
        ),
    }
}
