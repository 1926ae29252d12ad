use gridjudge_problems::catalogue;
use kit::Lang;

#[test]
fn the_reason_for_a_tie_is_in_the_replay_and_with_the_true_state() {
    let turrets = catalogue::find("turrets").unwrap();
    let cases = turrets.parse(b"4 4 1\n0 0 5 0\n0 5 0 0\n0 0 0 0\n0 0 0 9\n").unwrap().value;
    let reason = "The attacker: Tied on power, on the last shot and on row + column; \
                  the larger column wins.";

    let replay = turrets.replay(&cases, 0, None).unwrap();
    let told: Vec<_> = (replay.right.steps.iter())
        .map(|step| step.caption.get(Lang::English).ends_with(reason))
        .collect();
    assert_eq!(told, [false, true, false, false, false]);

    let timeline = turrets.timeline(&cases[0]).unwrap();
    let counts: Vec<_> = timeline.moments.iter().map(|moment| moment.reasons.len()).collect();
    assert_eq!(counts, [0, 1, 0, 0]);
    assert_eq!(timeline.moments[1].reasons[0].get(Lang::English), reason);
}
