//! One run of the program.

use std::process::Command;

use serde_json::Value;

pub const GRIDJUDGE: &str = env!("CARGO_BIN_EXE_gridjudge");

/// Arguments: a list of them, or a line with spaces between them.
pub trait Args {
    fn words(&self) -> Vec<&str>;
}

impl Args for str {
    fn words(&self) -> Vec<&str> {
        self.split_whitespace().collect()
    }
}

impl Args for String {
    fn words(&self) -> Vec<&str> {
        self.as_str().words()
    }
}

impl Args for [&str] {
    fn words(&self) -> Vec<&str> {
        self.to_vec()
    }
}

impl Args for Vec<&str> {
    fn words(&self) -> Vec<&str> {
        self.clone()
    }
}

impl<const N: usize> Args for [&str; N] {
    fn words(&self) -> Vec<&str> {
        self.to_vec()
    }
}

/// The program, in English unless `args` say otherwise, and with none of this user's settings.
pub fn program(args: &(impl Args + ?Sized)) -> Command {
    let (mut command, args) = (Command::new(GRIDJUDGE), args.words());
    command.args(&args).env_remove("GRIDJUDGE_PROBLEMS").env_remove("CLICOLOR_FORCE");
    command.env_remove("LANGUAGE").env_remove("GRIDJUDGE_ASSISTANT");
    // Elsewhere the locale does not come from the environment.
    if cfg!(target_os = "linux") {
        command.env("LC_ALL", "C");
    } else if !args.iter().any(|arg| arg.starts_with("--lang")) {
        command.args(["--lang", "en"]);
    }
    command
}

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let done = command.output().unwrap();
        let [out, err] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: done.status.code().unwrap(), out, err }
    }

    pub fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The value at `pointer` in each line of JSON, with `/` between folders.
    pub fn each(&self, pointer: &str) -> Vec<String> {
        let value = |line: &Value| Some(line.pointer(pointer)?.as_str()?.replace('\\', "/"));
        self.lines().iter().map(|line| value(line).unwrap_or_default()).collect()
    }

    /// The table's row for `name`, with single spaces.
    #[track_caller]
    pub fn row(&self, name: &str) -> String {
        let out = self.out.replace('\\', "/");
        let row = out.lines().find(|line| line.contains(name)).expect(&self.out);
        row.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}
