use std::collections::HashSet;

use gridjudge_problems::catalogue;
use kit::Rng;

/// Steps down to any of the first few simpler cases, so that every kind of move gets its turn.
#[test]
fn shrinking_keeps_a_case_legal_and_never_comes_back_to_one() {
    for problem in catalogue::ALL {
        let mut rng = Rng::new(3);
        let mut case = problem.shapes()[0].build(&mut rng, problem.info.exam_sizes.start() + 2);
        let mut seen = HashSet::new();
        loop {
            let file = problem.input(std::slice::from_ref(&case));
            assert!(problem.parse(file.as_bytes()).is_ok(), "{problem:?}: {file}");
            assert!(seen.insert(file), "{problem:?} came back to {}", case.text());
            let mut simpler: Vec<_> = case.shrink().take(20).collect();
            if simpler.is_empty() {
                break;
            }
            case = simpler.swap_remove(rng.below(simpler.len()));
        }
        assert!(seen.len() > 1, "{problem:?} has no simpler case");
    }
}
