use kit::Rng;

use super::{Revision, Statements, outline, write};
use crate::lexicon::{C_LIKE, Lexicon, PLAIN, PYTHON_LIKE};

const PYTHON: &str = "\
# Sums the rows.
def total(rows):
  sum = 0
  for row in rows:  # each once
    if row<0:
      continue
    sum += row
  return sum

n = int(input())
print(f\"{total(range(n))}\")
";

const JAVA: &str = "\
class Main {
\tstatic int[] dx = {0, 1};
\t/* Sums
\t   the rows. */
\tstatic int total(int[] rows) {
\t\tint sum = 0;
\t\tfor (int i=0; i<rows.length; i++) { // each once
\t\t\tif (rows[i] < 0) continue;
\t\t\tsum += rows[i];
\t\t}
\t\treturn sum;
\t}
\tstatic void show(int i) { int x = i; print(x); }
}
";

fn revision(own: &str, other: &str, lexicon: &'static Lexicon) -> Revision {
    Revision::new(own, other, lexicon, true).unwrap()
}

/// The student's text with each change alone, and that change's line.
fn each(own: &str, other: &str, lexicon: &'static Lexicon) -> Vec<(usize, String)> {
    let revision = revision(own, other, lexicon);
    assert_eq!(revision.with(&[]), own);
    (0..revision.count()).map(|it| (revision.line(it), revision.with(&[it]))).collect()
}

#[test]
fn comments_and_spacing_are_no_changes() {
    let other = JAVA.replace(" {", "\n{ // begins\n").replace('\t', "  ").replace('=', " = ");
    assert_eq!(revision(JAVA, &other.replace("+ =", "+="), &C_LIKE).count(), 0);
    let other = PYTHON.replace("  ", "\t").replace("# each once", "").replace('<', " < ");
    assert_eq!(revision(PYTHON, &other, &PYTHON_LIKE).count(), 0);
}

#[test]
fn a_change_is_made_with_the_students_names_and_spacing() {
    let other = PYTHON.replace("sum", "result").replace("total", "add").replace("<0", " <= 0");
    let changes = each(PYTHON, &other.replace("+= row", "+= row * result"), &PYTHON_LIKE);
    let renamed = [PYTHON.replace("total", "add"), PYTHON.replace("sum", "result")];
    assert!(changes[..2].iter().all(|(_, text)| renamed.contains(text)), "{changes:?}");
    let rest = [(5, PYTHON.replace("<0", "<=0")), (7, PYTHON.replace("+= row", "+= row * sum"))];
    assert_eq!(changes[2..], rest);
}

#[test]
fn a_name_may_be_replaced_in_one_function_alone() {
    let other = JAVA.replace("i=0; i<rows.length; i++", "x=1; x<rows.length; x++");
    let changes = each(JAVA, &other.replace("[i]", "[x]"), &C_LIKE);
    assert_eq!(changes[1..], [(7, JAVA.replace("i=0", "i=1"))]);
}

#[test]
fn a_new_block_round_old_statements_is_one_change() {
    let wrapped = PYTHON.replace("    sum += row", "    if row % 2:\n      sum += row");
    assert_eq!(each(PYTHON, &wrapped.replace("  ", "    "), &PYTHON_LIKE), [(6, wrapped)]);
    let new = "if (i > 0) {\n\t\t\t\tsum += rows[i];\n\t\t\t}";
    let wrapped = JAVA.replace("sum += rows[i];", new);
    assert_eq!(each(JAVA, &wrapped.replace('\t', " "), &C_LIKE), [(8, wrapped)]);
}

#[test]
fn a_statement_that_leaves_its_block_or_moves_is_one_change() {
    let after = PYTHON.replace("    sum += row", "  sum += row");
    assert_eq!(each(PYTHON, &after, &PYTHON_LIKE), [(6, after)]);
    let moved = JAVA.replace("\t\t\tsum += rows[i];\n", "");
    let moved = moved.replace("once\n", "once\n\t\t\tsum += rows[i];\n");
    assert_eq!(each(JAVA, &moved, &C_LIKE).into_iter().map(|it| it.1).collect::<Vec<_>>(), [moved]);
}

#[test]
fn a_block_that_loses_its_only_statement_is_still_one() {
    let changes = each(PYTHON, &PYTHON.replace("continue", "sum = -1"), &PYTHON_LIKE);
    assert_eq!(changes[0], (6, PYTHON.replace("continue", "pass")));
}

#[test]
fn code_that_is_said_to_be_left_out_stays() {
    let other = "class Main {\n// ... the rest is unchanged\n\
        static void show(int i) { int x = i + 1; print(x); }\n}";
    assert_eq!(each(JAVA, other, &C_LIKE), [(13, JAVA.replace("= i;", "= i + 1;"))]);
}

#[test]
fn an_unknown_language_is_compared_by_lines() {
    let own = "n = gets.to_i\nn.times do |i|\n  puts i\nend\n";
    let other = "n = gets.to_i - 1\nn.times do |i|\n  next if i == 0\n  puts i\nend\n";
    let inserted = own.replace("  puts", "  next if i == 0\n  puts");
    assert_eq!(each(own, other, &PLAIN), [(1, own.replace("to_i", "to_i - 1")), (2, inserted)]);
}

/// Real programs, with lines deleted, doubled, swapped and changed at random.
#[test]
fn all_changes_give_the_revision_and_any_of_them_keep_blocks_whole() {
    let sources = [
        (include_str!("../../../../benches/solutions/fishing/Main.java"), &C_LIKE),
        (include_str!("../../../../benches/solutions/fishing/solution.cpp"), &C_LIKE),
        (include_str!("../../../../benches/solutions/fishing/solution.py"), &PYTHON_LIKE),
    ];
    let is_whole = |code: &str, lexicon| {
        let (split, count) = (Statements::of(code, lexicon), |sign| code.matches(sign).count());
        let has_end = |it: &super::statements::Statement| {
            it.role == super::Role::Simple || it.partner.is_some()
        };
        split.all.iter().all(has_end) && count('{') == count('}') && count('(') == count(')')
    };
    for (seed, &(own, lexicon)) in sources.iter().cycle().take(90).enumerate() {
        let (mut rng, mut lines) = (Rng::new(seed as u64), own.lines().collect::<Vec<_>>());
        for _ in 0..3 {
            let (one, other) = (rng.below(lines.len()), rng.below(lines.len()));
            match rng.below(3) {
                0 => drop(lines.remove(one)),
                1 => lines.insert(one, lines[other]),
                _ => lines.swap(one, other),
            }
        }
        let other = lines.join("\n").replace("size", "weight");
        let revision = revision(own, &other, lexicon);
        let some: Vec<_> = (0..revision.count()).filter(|_| rng.below(2) == 0).collect();
        let part = revision.with(&some);
        assert_eq!(revision.with(&[]).trim(), own.trim(), "{seed}");
        if is_whole(&other, lexicon) && std::ptr::eq(lexicon, &C_LIKE) {
            let all = write::write(&revision, &Vec::from_iter(0..revision.count()));
            let [all, other] = [&all, &other].map(|code| Statements::of(code, lexicon));
            assert_eq!(outline(&all), outline(&other), "{seed}");
            assert!(is_whole(&part, lexicon), "{seed}: {part}");
        }
    }
}
