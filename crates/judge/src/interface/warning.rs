//! What is worth knowing about a solution, apart from its verdict.

use kit::{Lesson, Text, text};
use strum::{EnumIter, IntoStaticStr};

#[derive(Clone, Debug)]
pub struct Warning {
    pub id: WarningId,
    pub message: Text,
}

/// Its name in snake case appears in JSON, and never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum WarningId {
    AlwaysCrashes,
    AssistantFailed,
    ClassName,
    CompilerDiffers,
    EmptySource,
    FailsOnDisputedInput,
    ForbiddenWord,
    InputDisputed,
    InputFailsToo,
    InputNotRead,
    InputOutsideLimits,
    InvisibleCharacter,
    LanguageVersion,
    LocalFile,
    MissingModule,
    NamesAnotherProblem,
    NearTimeLimit,
    NestedTooDeep,
    NoMain,
    NoOutput,
    NotRepeatable,
    NotSaved,
    PackageLine,
    SearchCutShort,
    SeveralFiles,
    ShortLong,
    ShrunkInputUnchecked,
    SlowOnHarshInput,
    SlowWithoutPypy,
    SystemCall,
    UndefinedBehaviour,
    VisualStudioOnly,
    /// One that the solution has besides the one behind its counterexample. It goes by its own id.
    Mistake(&'static str),
}

impl WarningId {
    pub fn as_str(self) -> &'static str {
        if let Self::Mistake(id) = self { id } else { self.into() }
    }
}

impl From<Lesson> for Warning {
    fn from(Lesson { id, message, fix }: Lesson) -> Self {
        Self {
            id: WarningId::Mistake(id),
            message: text!("{message} {fix}", "{message} {fix}"; message, fix),
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn the_manual_has_every_warning() {
        let pages = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs")).unwrap();
        let manual: String =
            pages.flat_map(|page| std::fs::read_to_string(page.unwrap().path())).collect();
        let ids = WarningId::iter().filter(|id| !matches!(id, WarningId::Mistake(_)));
        let lacking: Vec<_> =
            ids.filter(|id| !manual.contains(&format!("`{}`", id.as_str()))).collect();
        assert_eq!(lacking, []);
    }
}
