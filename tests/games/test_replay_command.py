import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

MANAGE = Path(__file__).parents[2] / "manage.py"
GOING_OUT = json.dumps(
    {
        "game": "blacksheep",
        "name": "unknown keys are ignored",
        "position": {"hands": [[2, 8], [5]], "pen": [6], "draw": [], "turn": 0},
        "moves": ["0 pair 6+2=8"],
    }
).encode()
A_LAST_WALK = json.dumps(
    {
        "game": "sheepland",
        "options": {"edition": "publisher"},
        "position": {
            "shepherds": [["s40"]],
            "coins": [3],
            "tiles": [["meadow"]],
            "white": {"meadow1": 2},
            "black": "meadow2",
            "fences": [f"s{number:02}" for number in range(1, 20)],
            "turn": 0,
            "done": ["herd", "buy"],
            "acting": "s40",
        },
        "moves": ["0 walk s40 s39"],
    }
).encode()


def results_in(output):
    return [json.loads(line) for line in output.splitlines()]


def test_each_record_gets_one_line_whatever_editor_saved_the_file(tmp_path):
    file, output = tmp_path / "games.jsonl", io.StringIO()
    file.write_bytes(b"\xef\xbb\xbf" + GOING_OUT + b"\r\n\r\n" + GOING_OUT)

    call_command("replay", str(file), stdout=output)

    assert [result["scores"] for result in results_in(output.getvalue())] == [[0, 5], [0, 5]]


def test_one_file_may_hold_both_games(tmp_path):
    file, output = tmp_path / "games.jsonl", io.StringIO()
    file.write_bytes(A_LAST_WALK + b"\n" + GOING_OUT)

    call_command("replay", str(file), stdout=output)

    assert [result["scores"] for result in results_in(output.getvalue())] == [[7], [0, 5]]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (b"{oops", "not JSON"),
        (b"\xff\xfe", "not UTF-8"),
        (b"[" * 100_000, "too deep"),
        (b"9" * 10_000, "too long"),
        (b"[]", "record must be an object"),
        (b"{}", 'record has no "game"'),
        (b'{"game": "snap"}', 'record.game must be one of "blacksheep"'),
        (b'{"game": ["blacksheep"]}', "record.game must be one of"),
        (GOING_OUT.replace(b"pair", b"pear"), "moves[0]"),
        (A_LAST_WALK.replace(b"meadow2", b"moon"), "position.black"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_line_is_named_and_the_others_are_still_answered(tmp_path, line, complaint):
    file, output, errors = tmp_path / "games.jsonl", io.StringIO(), io.StringIO()
    file.write_bytes(b"\n".join([GOING_OUT, line, GOING_OUT]))

    with pytest.raises(CommandError):
        call_command("replay", str(file), stdout=output, stderr=errors)

    first, second, third = results_in(output.getvalue())
    assert first["ended"] == third["ended"] == "out"
    assert second["error"].startswith("line 2: ")
    assert complaint in second["error"]
    assert second["error"] in errors.getvalue()


def test_a_missing_file_is_reported(tmp_path):
    with pytest.raises(CommandError, match="Cannot read"):
        call_command("replay", str(tmp_path / "nothing.jsonl"))


def test_standard_input_is_replayed_without_a_database_or_a_traceback(tmp_path):
    run = subprocess.run(
        [sys.executable, MANAGE, "replay", "-"],
        input=GOING_OUT + b"\nnonsense\n",
        capture_output=True,
        env=os.environ | {"SHEEPFOLD_HOME": str(tmp_path), "DJANGO_SETTINGS_MODULE": "sheepfold.settings"},
    )

    assert [result.get("ended") for result in results_in(run.stdout)] == ["out", None]
    assert run.returncode == 1
    assert b"Traceback" not in run.stderr
    assert not list(tmp_path.rglob("*.sqlite*"))
