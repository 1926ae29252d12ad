//! The `gridjudge` command.

fn main() -> std::process::ExitCode {
    cli::main()
}
