//! `gridjudge list`.

use gridjudge::Lang;
use gridjudge::internal::render::table;
use gridjudge::internal::{AnyPuzzle, catalogue};

use crate::console::{self, tr};
use crate::failure::{Failure, Status};
use crate::usage;

#[derive(clap::Args)]
#[command(about = tr("List the problems", "문제 목록 보기"), after_help = usage::examples(&["list"]))]
pub struct Args {}

pub fn run(_: &Args) -> Result<Status, Failure> {
    let rows = catalogue::ALL.iter().map(|AnyPuzzle { info, .. }| {
        let source = info.origin();
        let mut row = vec![info.id.into(), source, info.title.get(Lang::Korean).into()];
        row.extend((console::lang() != Lang::Korean).then(|| console::say(&info.title)));
        row
    });
    console::print(&table(rows, ""))?;
    Ok(Status::Done)
}
