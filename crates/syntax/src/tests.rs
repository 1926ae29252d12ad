use super::*;

#[test]
fn a_changed_line_keeps_the_spelling_that_our_copy_replaced() {
    for [saved, before, after, edited] in [
        ["scanf_s(f, &b, &a);", "scanf(f, &b, &a);", "scanf(f, &a, &b);", "scanf_s(f, &a, &b);"],
        ["__int64 a = 1;", "long long a = 1;", "long long a = 0;", "__int64 a = 0;"],
        ["\u{a0}\u{a0}a < b", "  a < b", "  a <= b", "\u{a0}\u{a0}a <= b"],
        [
            "n = open('입력.txt').n - 1",
            "n = open(\"our.in\").n - 1",
            "n = open(\"our.in\").n",
            "n = open('입력.txt').n",
        ],
        [
            "{\n  scanf_s(f, &a);\n  x();\n  y();\n}",
            "{\n  scanf(f, &a);\n  x();\n  y();\n}",
            "{\n  x();\n  y();\n}\nscanf(f, &a);",
            "{\n  x();\n  y();\n}\nscanf_s(f, &a);",
        ],
    ] {
        assert_eq!(carried_over(saved, before, after), edited);
    }
}

#[test]
fn a_diff_is_given_only_where_it_fits_the_files_bytes() {
    let exact =
        |bytes: &[u8], saved: &str| patch(bytes, saved, &saved.replace('<', ">"), 1).exact_hunks;
    let in_cp949 = |saved: &str| exact(&encoding_rs::EUC_KR.encode(saved).0, saved);
    assert_eq!(in_cp949("# 가\na\nb < c\n").unwrap(), "@@ -2,2 +2,2 @@\n a\n-b < c\n+b > c\n");
    assert_eq!(in_cp949("a\nb < c  # 가\n"), None);
    let utf16: Vec<_> = "\u{feff}a\nb < c\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(exact(&utf16, "\u{feff}a\nb < c\n"), None);
    let unended = "\n\\ No newline at end of file\n";
    let whole = format!("@@ -1 +1 @@\n-a\rb < c\r{unended}+a\rb > c\r{unended}");
    assert_eq!(exact(b"a\rb < c\r", "a\rb < c\r"), Some(whole));
}

#[test]
fn an_edit_keeps_the_files_own_spelling_and_line_breaks() {
    let (before, after) = ("open(0)\na < b\nend\n", "open(0)\na <= b\nend\nmore\n");
    for (saved, edited) in [
        ("open('in')\na < b\nend\n", "open('in')\na <= b\nend\nmore\n"),
        ("\u{feff}open('in')\r\na < b\r\nend", "\u{feff}open('in')\r\na <= b\r\nend\r\nmore"),
    ] {
        assert_eq!(carried_over(saved, before, after), edited);
    }
}

#[test]
fn a_line_that_is_added_after_a_blank_one_is_shown_between_its_neighbours() {
    let saved = "a();\n\nb();\n";
    let added = patch(saved.as_bytes(), saved, "a();\n\nnew();\nb();\n", 3);
    let lines = Vec::from_iter(added.lines.iter().map(|line| (line.number, line.sign)));
    assert_eq!(lines, [(Some(2), ' '), (None, '+'), (Some(3), ' ')]);
}
