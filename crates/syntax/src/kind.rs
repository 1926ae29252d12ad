//! The sorts of node that edits and probes tell apart.

/// Each grammar says what it calls the nodes of every kind, or that it has none. A node may be of
/// several kinds.
#[derive(Clone, Copy)]
pub enum Kind {
    // Blocks and statements
    /// Whatever holds a list of statements, a `Case` and a `ConstructorBody` among them.
    Block,
    /// A body whose first statement must stay first.
    ConstructorBody,
    /// The statements under one label of a `switch`.
    Case,
    /// That label, where it is a node of its own.
    CaseLabel,
    /// It stands in a block, but no statement could take its place.
    Pinned,
    /// A line or a region that is for a preprocessor.
    Directive,
    /// `#define N 100`.
    Macro,
    ExpressionStatement,
    /// `del a[i]`.
    Delete,
    If,
    /// `elif`, where that is no `If` inside an `Else`.
    ElseIf,
    Else,
    /// Anything else that begins a line of an indented block without being a statement.
    Clause,
    /// The loop that is spelled `for`, with no brackets of its own round a condition.
    For,
    /// A loop over a collection that declares its variable.
    ForEach,
    While,
    DoWhile,
    /// `break` and `continue`.
    LoopJump,
    Return,
    /// `global n`.
    Global,
    /// `nonlocal n`.
    Nonlocal,

    // Declarations
    /// A method and a constructor too.
    Function,
    Lambda,
    /// One that is declared with its type.
    Parameter,
    /// Each name directly inside it is a parameter.
    ParameterNames,
    /// `depth=0`.
    DefaultParameter,
    /// Of variables that are not fields.
    Declaration,
    FieldDeclaration,
    /// One variable of a declaration, with its first value.
    Declarator,
    /// `a[9]`.
    ArrayDeclarator,
    /// `*a`.
    PointerDeclarator,
    /// `&a`.
    ReferenceDeclarator,
    /// `f(int n)`.
    FunctionDeclarator,
    /// `[row, col]`.
    UnpackingDeclarator,
    /// It holds words such as `static`.
    Modifiers,
    /// `int[]`.
    ArrayType,
    /// Those that may be constants, as in `array<int, N>`.
    TemplateArguments,
    /// A type whose fields the probes cannot list by themselves.
    Struct,
    /// It holds the declarations of fields.
    ClassBody,
    TypeAlias,

    // Names and literals
    Identifier,
    /// Where that is no `Identifier`.
    FieldName,
    /// `std::max`, `Math::max`, or a dotted name in an import.
    QualifiedName,
    /// It binds a name with `as`.
    Alias,
    Integer,
    String,
    True,
    False,
    Null,

    // Collections that are written out
    /// `[1, 2]`.
    List,
    /// `(1, 2)`.
    Tuple,
    /// `1, 2`.
    BareTuple,
    SetOrMap,
    MapEntry,
    /// `{1, 2}`, which may make a value of any type.
    BracedList,
    /// `{1, 2}`, which makes only an array.
    ArrayInitializer,
    Comprehension,
    /// The `for x in xs` of one.
    ComprehensionFor,
    /// `row, col` as what is assigned to.
    TuplePattern,
    /// `[first, *rest]` as what is assigned to, and its `*rest`.
    ListPattern,

    // Operations
    Assignment,
    /// `n += 1`, where that is no `Assignment`.
    AugmentedAssignment,
    /// `n++`.
    Update,
    Binary,
    /// It may have more than two sides, as `0 <= r < n` does.
    ChainedComparison,
    Unary,
    /// Where that is no `Unary`.
    Not,
    /// `&n` and `*p`.
    Pointer,
    /// `a ? b : c`.
    Conditional,
    Cast,
    New,
    /// The `[n]` of `new int[n]`.
    ArraySize,
    Parenthesized,
    /// Brackets round a condition, which may hold a declaration too.
    ConditionClause,
    /// `a[i]`.
    Subscript,
    /// Its `[i]`, where that is a node of its own.
    IndexList,
    Slice,
    /// `shark.row`.
    Member,
    /// What it calls is its `function`.
    Call,
    /// What it calls is its `name`, beside an `object`.
    MethodCall,
    Arguments,
    KeywordArgument,
}
