//! C and C++, for edits and probes. Both are read by the parser of C++.

use judge::Expense;
use syntax::{
    Blocks, CompileTime, FixedArray, Grammar, Kind, Library, Probing, Rules, Spelling, Variables,
};

pub static GRAMMAR: Grammar = Grammar {
    parser: || tree_sitter_cpp::LANGUAGE.into(),
    names,
    // It misreads `new int*[n]`, for one.
    misreads_in: Some("compound_statement"),
    rules: Rules {
        blocks: Blocks::Braced,
        variables: Variables::Declared,
        brackets_conditions: true,
        has_bare_else: false,
        forbids_shadowing: false,
        declares_before_use: true,
        checks_flow: false,
        has_fixed_arrays: true,
        has_macros: true,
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
        null: None,
        else_prefix: "else ",
        conditional: |condition| [format!("{condition} ? "), " : ".into(), String::new()],
        global: None,
        has_floor_division: false,
        constant_modifiers: &["const", "constexpr"],
    },
    library: Library {
        // People give the first names to helpers of their own.
        prints: &["print(", "print (", "pprint(", "printf", "puts", "cout", "std::cout"],
        expenses: &[
            (Expense::Sleeping, &["sleep", "Sleep", "usleep", "sleep_for"]),
            (Expense::Copying, &["memcpy", "copy"]),
            (Expense::Searching, &["find", "count"]),
            (Expense::Sorting, &["sort", "qsort", "stable_sort"]),
            (
                Expense::Adding,
                &[
                    "new",
                    "malloc",
                    "calloc",
                    "push",
                    "push_back",
                    "push_front",
                    "emplace",
                    "emplace_back",
                    "insert",
                    "resize",
                ],
            ),
        ],
        input_streams: &["cin", "stdin"],
        readers: &["scanf", "input"],
        built_in_names: &[],
        integer_words: &["int", "long", "short", "unsigned", "signed", "size_t", "ll", "int64_t"],
        number_types: &["int", "long", "long long", "ll", "char"],
        number_functions: &["abs", "min", "max", "size", "length", "count", "compare"],
        getters: &["front", "back", "top"],
        containers: &["vector", "deque", "set", "map"],
        collection_makers: &[],
        assigning_functions: &["tie", "swap"],
        confusable: &[
            ["min", "max", ""],
            ["ceil", "floor", ""],
            ["front", "back", ""],
            ["push_back", "push_front", "deque"],
            ["pop_back", "pop_front", "deque"],
            ["min_element", "max_element", ""],
        ],
        range: None,
        sorted: None,
        maps: None,
        pop_at: None,
        equals: None,
        copies: None,
        fresh_rows: None,
        drain: Some(drain),
        zero: Some(zero),
    },
    probing: Probing {
        prefix: "gj_",
        import: None,
        site_brackets: ['(', ')'],
        finds_variables: false,
        field_lister: Some(field_lister),
        as_source: |statements| format!("void f() {{ {statements} }}"),
        discard: ["", "(void)"],
        function_letters: None,
        first_value: None,
        returning_frame: None,
        main_frame: None,
        assigned_once: None,
        compile_time: Some(CompileTime {
            modifier: "constexpr",
            on_function: "inline",
            on_variable: "const",
        }),
    },
};

fn drain(name: &str, of_type: &str) -> Option<String> {
    let has_no_clear = ["queue", "stack"].iter().any(|word| of_type.contains(word));
    has_no_clear.then(|| format!("while (!{name}.empty()) {name}.pop()"))
}

/// With `memset`, if the file has its header.
fn zero(&FixedArray { name, element, dimensions, source }: &FixedArray) -> String {
    let has_memset =
        ["memset", "cstring", "string.h", "bits/stdc++"].iter().any(|word| source.contains(word));
    match dimensions {
        _ if has_memset && !element.contains('<') => format!("memset({name}, 0, sizeof({name}))"),
        1 => format!("for (auto& cell : {name}) cell = {{}}"),
        _ => format!("for (auto& row : {name}) for (auto& cell : row) cell = {{}}"),
    }
}

fn field_lister(name: &str, fields: &[&str]) -> String {
    let fields: String = fields.iter().map(|field| format!(", gj_it.{field}")).collect();
    format!(
        "inline void gj_fields(const {name}& gj_it, gj_depth gj_at) {{ gridjudge::fields(gj_at{fields}); }}"
    )
}

fn names(kind: Kind) -> &'static [&'static str] {
    use Kind::*;
    match kind {
        Block => &["compound_statement", "case_statement"],
        Case => &["case_statement"],
        Directive => &[
            "preproc_call",
            "preproc_def",
            "preproc_elif",
            "preproc_elifdef",
            "preproc_else",
            "preproc_function_def",
            "preproc_if",
            "preproc_ifdef",
            "preproc_include",
        ],
        Macro => &["preproc_def"],
        ExpressionStatement => &["expression_statement"],
        If => &["if_statement"],
        Else => &["else_clause"],
        For => &["for_statement"],
        ForEach => &["for_range_loop"],
        While => &["while_statement"],
        DoWhile => &["do_statement"],
        LoopJump => &["break_statement", "continue_statement"],
        Return => &["return_statement"],
        Function => &["function_definition"],
        Lambda => &["lambda_expression"],
        Parameter => &["parameter_declaration", "optional_parameter_declaration"],
        Declaration => &["declaration"],
        FieldDeclaration => &["field_declaration"],
        Declarator => &["init_declarator"],
        ArrayDeclarator => &["array_declarator"],
        PointerDeclarator => &["pointer_declarator"],
        ReferenceDeclarator => &["reference_declarator"],
        FunctionDeclarator => &["function_declarator"],
        UnpackingDeclarator => &["structured_binding_declarator"],
        Modifiers => &["type_qualifier", "storage_class_specifier"],
        TemplateArguments => &["template_argument_list"],
        Struct => &["struct_specifier", "class_specifier"],
        ClassBody => &["field_declaration_list"],
        TypeAlias => &["type_definition"],
        Identifier => &["identifier"],
        FieldName => &["field_identifier"],
        QualifiedName => &["qualified_identifier"],
        Integer => &["number_literal"],
        String => &["concatenated_string", "string_literal"],
        True => &["true"],
        False => &["false"],
        Null => &["null"],
        BracedList => &["initializer_list"],
        Assignment => &["assignment_expression"],
        Update => &["update_expression"],
        Binary => &["binary_expression"],
        Unary => &["unary_expression"],
        Pointer => &["pointer_expression"],
        Conditional => &["conditional_expression"],
        Cast => &["cast_expression"],
        Parenthesized => &["parenthesized_expression"],
        ConditionClause => &["condition_clause"],
        Subscript => &["subscript_expression"],
        IndexList => &["subscript_argument_list"],
        Member => &["field_expression"],
        Call => &["call_expression"],
        Arguments => &["argument_list"],
        ConstructorBody | CaseLabel | Pinned | Delete | ElseIf | Clause | Global | Nonlocal
        | ParameterNames | DefaultParameter | ArrayType | Alias | List | Tuple | BareTuple
        | SetOrMap | MapEntry | ArrayInitializer | Comprehension | ComprehensionFor
        | TuplePattern | ListPattern | AugmentedAssignment | ChainedComparison | Not | New
        | ArraySize | Slice | MethodCall | KeywordArgument => &[],
    }
}
