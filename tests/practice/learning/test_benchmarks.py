from benchmarks.learner_model import predictions
from benchmarks.practice import Run
from tests.practice.learning.answering import fact


def test_a_prediction_uses_earlier_rows_and_never_its_own():
    row = {"child": "a", "a": "8", "op": "+", "b": "5", "correct": "1", "rt_ms": "2000"}
    changed = {**row, "correct": "0", "rt_ms": ""}
    plain, other = (list(predictions([row, middle, row], learn_priors=True)) for middle in (row, changed))

    assert plain[:2] == other[:2]
    assert plain[2].chance > other[2].chance


def test_a_run_counts_wrong_and_late_labels():
    prompt, late, shaky = map(fact, ("1+1", "2+2", "3+3"))
    run = Run(
        truly_fluent=[{prompt, late}] * 5,
        called_fluent=[set(), set(), {prompt}, {prompt, shaky}, {prompt, late}],
        met_on={prompt: 1, late: 1, shaky: 1},
    )

    assert run.found() == [True, False]
    assert sorted(run.labels_wrong()) == [False] * 4 + [True]
