//! Mistakes that can be made in any problem. Each is found by a probe of its own, not by a model.

use kit::puzzle::Site;
use kit::{Answer, Lesson, Text, text};

use crate::interface::Flaw;

pub const STACK_OVERFLOW: Lesson = Lesson {
    id: "stack_overflow",
    message: Text::new(
        "The stack overflows: a recursion goes too deep, or a local array is too large.",
        "스택 오버플로가 납니다. 재귀가 너무 깊거나 지역 배열이 너무 큽니다.",
    ),
    fix: Text::new(
        "Make sure that the recursion ends, turn one that makes a call per step into a loop, and make large arrays global.",
        "재귀가 끝나는지 확인하고, 한 칸마다 재귀 호출을 한다면 반복문으로 바꾸고, 큰 배열은 전역으로 옮기세요.",
    ),
};

pub const ENDLESS_LOOP: Lesson = Lesson {
    id: "endless_loop",
    message: Text::new("A loop never ends.", "반복문이 끝나지 않습니다."),
    fix: Text::new(
        "Follow this input by hand, and see which condition for stopping is never met.",
        "이 입력을 손으로 따라가며 어느 종료 조건에 걸리지 않는지 찾아보세요.",
    ),
};

pub const STATE_LEFT_OVER: Lesson = Lesson {
    id: "state_left_over",
    message: Text::new(
        "State is left over between cases.",
        "앞 케이스의 상태가 다음 케이스에 남아 있습니다.",
    ),
    fix: Text::new(
        "At the start of each case, reset every global array, table, queue and best value.",
        "케이스를 시작할 때마다 전역 배열, 맵, 큐, 최댓값 변수를 모두 초기화하세요.",
    ),
};

const FORMAT_ID: &str = "output_format";
const DEBUG_ID: &str = "debug_output";
const REMOVE_PRINTS: Text = Text::new(
    "Remove every print but the answer's.",
    "답을 찍는 곳 말고는 출력문을 모두 지우세요.",
);

const DEBUG_OUTPUT: Lesson = Lesson {
    id: DEBUG_ID,
    message: Text::new(
        "Debug output is printed along with the answers.",
        "답과 함께 디버그 출력이 섞여 나옵니다.",
    ),
    fix: REMOVE_PRINTS,
};

/// Beside a wrong answer there is no telling what the lines to spare are.
pub const EXTRA_LINES: Lesson = Lesson {
    id: DEBUG_ID,
    message: Text::new(
        "it prints more lines than the right output has.",
        "정답보다 많은 줄을 출력합니다.",
    ),
    fix: Text::new("If those are debug prints, remove them.", "디버그 출력이라면 지우세요."),
};

pub const TOO_MUCH_OUTPUT: Lesson = Lesson {
    id: DEBUG_ID,
    message: Text::new(
        "It prints far more than the answers.",
        "답보다 훨씬 많은 내용을 출력합니다.",
    ),
    fix: REMOVE_PRINTS,
};

pub const TOO_MANY_ERRORS: Lesson = Lesson {
    id: DEBUG_ID,
    message: Text::new(
        "Its prints to standard error are what is too much.",
        "표준 에러(stderr)로 찍는 내용이 너무 많습니다.",
    ),
    fix: Text::new(
        "Remove the debug prints before you submit. They take time too, and a judge may count them as output.",
        "제출 전에 디버그 출력을 지우세요. 시간도 들고, 채점기가 출력량에 넣을 수도 있습니다.",
    ),
};

/// At least one. `answer` is a right one, to show the form that the judge reads.
pub fn of_flaw(flaw: Flaw, site: &Site, answer: &Answer) -> Vec<Lesson> {
    vec![match flaw {
        Flaw::DebugLines => DEBUG_OUTPUT,
        Flaw::DebugLinesAndFormat => {
            return [vec![DEBUG_OUTPUT], of_flaw(Flaw::Format, site, answer)].concat();
        }
        Flaw::NumberedFromZero => Lesson {
            id: "numbered_from_zero",
            message: Text::new("Cases are numbered from #0.", "케이스 번호를 #0부터 매깁니다."),
            fix: Text::new("Number them from #1.", "번호를 #1부터 매기세요."),
        },
        Flaw::Spacing => Lesson {
            id: FORMAT_ID,
            message: Text::new(
                "The output differs only in its spaces or line breaks.",
                "출력이 공백이나 줄바꿈만 다릅니다.",
            ),
            fix: Text::new(
                "Space it exactly as the expected output is. Only spaces at the end of a line do not matter.",
                "공백과 줄바꿈을 정답과 똑같이 맞추세요. 줄 끝의 공백만 상관없습니다.",
            ),
        },
        Flaw::Format => Lesson {
            id: FORMAT_ID,
            message: Text::new(
                "The answers are not printed in the form that the judge reads.",
                "답을 채점기가 읽는 형식대로 출력하지 않습니다.",
            ),
            fix: if site.numbers_cases() {
                Text::new(
                    "Print a line for each case: `#`, its number from 1, a space, and the answer.",
                    "케이스마다 한 줄에 `#`, 1부터 시작하는 번호, 공백, 답을 출력하세요.",
                )
            } else if answer.number().is_some() {
                Text::new("Print the integer alone.", "정수 하나만 출력하세요.")
            } else {
                text!(
                    "Print only the values, with spaces between them, on the same lines as in the expected output.",
                    "값만 공백으로 구분해서, 정답과 똑같이 줄을 나눠 출력하세요."
                )
            },
        },
    }]
}
