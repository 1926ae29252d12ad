//! Building instrumented Java.

use judge::Result;

use super::adapt::main_class;
use crate::build::{ProgramOrLines, SupportFile};
use crate::jvm::{JAVAC_OPTIONS, Jdk, Tools};
use crate::language::{InstrumentedBuild, Usage};

const PROBE: SupportFile = ("GridjudgeProbe.java", include_str!("GridjudgeProbe.java"));
const METER: SupportFile = (PROBE.0, include_str!("meter/GridjudgeProbe.java"));

pub fn build(
    &InstrumentedBuild { dir, copy, code, usage, .. }: &InstrumentedBuild,
) -> Result<ProgramOrLines> {
    let jdk = Jdk::find(dir.token)?;
    let siblings = copy.siblings.iter().map(|sibling| (&*sibling.name, &*sibling.code));
    let runtime = if usage == Usage::Metering { METER } else { PROBE };
    let files = [("Main.java", code), runtime].into_iter().chain(siblings);
    let options = [&JAVAC_OPTIONS[..], &["-Xmaxerrs", "10000", "-g:none"]].concat();
    let compiled = Tools::compile_warm(jdk, dir, &options, files)?;
    let class = main_class(copy).filter(|class| !class.is_empty()).unwrap_or("Main".into());
    let tools = Tools::build(jdk, dir, dir.scratch())?;
    Ok(compiled.map(|()| jdk.program(dir, &class, tools)))
}
