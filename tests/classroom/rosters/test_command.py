import io
import json
import os
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from classroom.models import Classroom, User
from tests.journeys.server import ROOT


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("Id,Name,Class,Password\n007,Mia,Lambs,secret\n008,Leo,Rams,secret\n")
    return path


def report_of(*arguments):
    printed = io.StringIO()
    call_command("import_roster", *arguments, "--json", stdout=printed)
    return json.loads(printed.getvalue())


def test_a_dry_run_and_a_refusal_print_json_and_make_no_data_folder(file, tmp_path):
    def run(*flags):
        home = {"SHEEPFOLD_HOME": str(tmp_path / "home"), "DJANGO_SETTINGS_MODULE": "sheepfold.settings"}
        command = [sys.executable, ROOT / "manage.py", "import_roster", file, "--json", *flags]
        done = subprocess.run(command, env=os.environ | home, capture_output=True, text=True)
        return done.returncode, json.loads(done.stdout)

    code, report = run("--dry-run")
    assert (code, report["error"], list(report)) == (0, None, ["pupils", "skipped", "warnings", "error"])
    assert report["pupils"][0] == {"name": "Mia", "id": "007", "class": "Lambs"}
    code, report = run("--class", "ABC234")
    assert (code, report["pupils"]) == (1, [])
    assert "data folder is empty" in report["error"]
    assert not (tmp_path / "home").exists()


def test_children_are_added_once_to_the_classes_of_the_teacher(file, teacher, classroom):
    flags = file, "--class", "abc234", "--into", "theirs", "--consent", "yes"

    assert [pupil["status"] for pupil in report_of(*flags, "--dry-run")["pupils"]] == ["new", "new"]
    assert Classroom.objects.count() == 1
    assert [report_of(*flags)["added"] for _ in range(2)] == [2, 0]

    assert not User.objects.guests().exists()
    rams = Classroom.objects.taught_by(teacher).get(name="Rams")
    assert [child.name for child in User.objects.enrolled_in(rams)] == ["Leo"]


def test_one_class_of_the_list_can_be_taken(file, classroom, capsys):
    call_command(
        "import_roster", file, "--class", "ABC234", "--only", "rams", "--column", "id=none", "--consent=no"
    )

    assert list(User.objects.enrolled_in(classroom).values_list("name", "school_id_number")) == [("Leo", "")]
    assert User.objects.guests().count() == 1
    assert "Children added: 1." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "Give --class"),
        (["--class", "ABC234"], "several classes"),
        (["--class", "ABC234", "--into", "this"], "Give --consent"),
        (["--class", "NOPE"], "has the code NOPE"),
        (["--dry-run", "--only", "Ewes"], "no class Ewes"),
        (["--dry-run", "--column", "age=B"], "--column takes"),
        (["--dry-run", "--sheet", "B"], "no sheet"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_saved(file, classroom, flags, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("import_roster", file, *flags)

    assert not classroom.enrolments.exists()
