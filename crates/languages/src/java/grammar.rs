//! Java, for edits and probes.

use judge::Expense;
use syntax::{Blocks, Copies, Grammar, Kind, Library, Maps, Probing, Rules, Spelling, Variables};

pub static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_java::LANGUAGE.into(),
    names,
    misreads_in: None,
    rules: Rules {
        blocks: Blocks::Braced,
        variables: Variables::Declared,
        brackets_conditions: true,
        has_bare_else: true,
        forbids_shadowing: true,
        declares_before_use: false,
        checks_flow: true,
        has_fixed_arrays: false,
        has_macros: false,
    },
    spelling: Spelling {
        line_comment: "//",
        terminator: ";",
        separator: None,
        empty_statement: "",
        booleans: ["false", "true"],
        and: "&&",
        or: "||",
        negation: |test, is_binary| {
            if is_binary { format!("!({test})") } else { format!("!{test}") }
        },
        guarded: |test, statement| format!("if ({test}) {statement}"),
        null: Some(syntax::Null { word: "null", is: "== null", is_not: "!= null" }),
        else_prefix: "else ",
        conditional: |condition| [format!("{condition} ? "), " : ".into(), String::new()],
        global: None,
        has_floor_division: false,
        constant_modifiers: &["final"],
    },
    library: Library {
        // People give the first names to helpers of their own.
        prints: &["print(", "print (", "pprint(", "printf", "System.out."],
        expenses: &[
            (Expense::Sleeping, &["sleep"]),
            (Expense::Copying, &["clone", "copyOf", "copyOfRange", "arraycopy"]),
            (Expense::Shifting, &["remove(0", "add(0"]),
            (Expense::Searching, &["contains", "indexOf"]),
            (Expense::Sorting, &["sort"]),
            (
                Expense::Adding,
                &["new", "add", "addAll", "addFirst", "addLast", "offer", "push", "put", "append"],
            ),
        ],
        input_streams: &["System.in", "stdin"],
        readers: &["input"],
        built_in_names: &[],
        integer_words: &[],
        number_types: &["int", "long", "char", "Integer"],
        number_functions: &[
            "abs", "min", "max", "size", "length", "count", "parseInt", "compare", "floorMod",
        ],
        getters: &["get", "poll", "peek", "pop"],
        containers: &["List", "Queue", "Deque", "Set", "Map", "Stack"],
        collection_makers: &[],
        assigning_functions: &[],
        confusable: &[
            ["min", "max", ""],
            ["ceil", "floor", ""],
            ["poll", "peek", ""],
            ["poll", "pollLast", "Deque"],
            ["peek", "peekLast", "Deque"],
            ["pollFirst", "pollLast", ""],
            ["peekFirst", "peekLast", ""],
            ["addFirst", "addLast", ""],
            ["offerFirst", "offerLast", ""],
            ["removeFirst", "removeLast", ""],
            ["getFirst", "getLast", ""],
        ],
        range: None,
        sorted: None,
        maps: Some(Maps {
            marks: &["Map"],
            lacks_key: |map, key| {
                [format!("!{map}.containsKey({key})"), format!("{map}.containsKey({key})")]
            },
        }),
        pop_at: None,
        equals: Some("equals"),
        copies: Some(Copies { of_list: |list| format!("{list}.clone()"), of_grid: copy_of_grid }),
        fresh_rows: None,
        drain: None,
        zero: None,
    },
    probing: Probing {
        prefix: "GridjudgeProbe.",
        import: None,
        site_brackets: ['[', ']'],
        finds_variables: false,
        field_lister: None,
        as_source: |statements| format!("class A {{ void f() {{ {statements} }} }}"),
        discard: ["GridjudgeProbe.ignore", ""],
        // A method holds 64 KB of bytecode, which is about a byte for each letter of the source.
        function_letters: Some(40_000),
        first_value: Some(|of_type| match of_type {
            Some("integral_type" | "floating_point_type") => "0",
            Some("boolean_type") => "false",
            _ => "null",
        }),
        // The compiler takes `if (true)` for a real choice.
        returning_frame: Some([" if (true) {", "} throw new Error(); "]),
        main_frame: Some([" try {", "} finally { GridjudgeProbe.end(); } "]),
        assigned_once: Some("final"),
        compile_time: None,
    },
};

fn copy_of_grid(grid: &str, element: &str) -> String {
    format!("java.util.Arrays.stream({grid}).map({element}[]::clone).toArray({element}[][]::new)")
}

fn names(kind: Kind) -> &'static [&'static str] {
    use Kind::*;
    match kind {
        Block => &["block", "constructor_body", "switch_block_statement_group"],
        ConstructorBody => &["constructor_body"],
        Case => &["switch_block_statement_group"],
        CaseLabel => &["switch_label"],
        Pinned => &["explicit_constructor_invocation"],
        ExpressionStatement => &["expression_statement"],
        If => &["if_statement"],
        For => &["for_statement"],
        ForEach => &["enhanced_for_statement"],
        While => &["while_statement"],
        DoWhile => &["do_statement"],
        LoopJump => &["break_statement", "continue_statement"],
        Return => &["return_statement"],
        Function => &["method_declaration", "constructor_declaration"],
        Lambda => &["lambda_expression"],
        Parameter => &["formal_parameter"],
        ParameterNames => &["inferred_parameters"],
        Declaration => &["local_variable_declaration"],
        FieldDeclaration => &["field_declaration"],
        Declarator => &["variable_declarator"],
        Modifiers => &["modifiers"],
        ArrayType => &["array_type"],
        ClassBody => &["class_body"],
        Identifier => &["identifier"],
        QualifiedName => &["method_reference"],
        Integer => &["decimal_integer_literal"],
        String => &["string_literal"],
        True => &["true"],
        False => &["false"],
        Null => &["null_literal"],
        ArrayInitializer => &["array_initializer"],
        Assignment => &["assignment_expression"],
        Update => &["update_expression"],
        Binary => &["binary_expression"],
        Unary => &["unary_expression"],
        Conditional => &["ternary_expression"],
        Cast => &["cast_expression"],
        New => &["object_creation_expression", "array_creation_expression"],
        ArraySize => &["dimensions_expr"],
        Parenthesized => &["parenthesized_expression"],
        Subscript => &["array_access"],
        Member => &["field_access"],
        MethodCall => &["method_invocation"],
        Arguments => &["argument_list"],
        Directive | Macro | Delete | ElseIf | Else | Clause | Global | Nonlocal
        | DefaultParameter | ArrayDeclarator | PointerDeclarator | ReferenceDeclarator
        | FunctionDeclarator | UnpackingDeclarator | TemplateArguments | Struct | TypeAlias
        | FieldName | Alias | List | Tuple | BareTuple | SetOrMap | MapEntry | BracedList
        | Comprehension | ComprehensionFor | TuplePattern | ListPattern | AugmentedAssignment
        | ChainedComparison | Not | Pointer | ConditionClause | IndexList | Slice | Call
        | KeywordArgument => &[],
    }
}
