//! `gridjudge check`.

mod args;
mod bar;
mod printer;
mod prompt_file;
mod report_file;

use std::sync::Mutex;

pub use args::Args;
use judge::lock;
use printer::Printer;
use session::Failure;

use crate::running;
use crate::status::Status;

pub fn run(args: &Args) -> Result<Status, Failure> {
    let cancel = running::token();
    let printer = Mutex::new(Printer::new(args, cancel));
    let call = if args.watch { session::watch } else { session::check };
    let ended = call(&args.request(), cancel, &|event| lock(&printer).take(event));
    printer.into_inner().unwrap_or_else(|poisoned| poisoned.into_inner()).conclude(ended)
}
