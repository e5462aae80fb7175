import os

import pytest
from PIL import Image

from tools.script import EMULATOR_STEPS, Step, parse_step
from tools.specs import EXAMPLE_SETTINGS, SPECS


@pytest.mark.slow
@pytest.mark.parametrize("board", SPECS)
def test_a_script_runs_on_every_board(patience, tmp_path, board):
    script = "until ready\nstate\nPRESS A  # deal\ntap b 100\nwait 2000\ncut\nshot table\nstate\n"
    status, (first, last), _ = patience(
        "play", "--board", board, "--script", "in", "--out", "o", file=script
    )
    assert (status, first["screen"], last["screen"], last["moves"]) == (0, "picker", "table", ["d"])
    assert len(Image.open(tmp_path / "o/table.png").getcolors()) > 8


@pytest.mark.parametrize(
    "step",
    [
        "jump",
        "press",
        "press c",
        "wait -1",
        "wait nan",
        "shot ../x",
        "cut 2",
        "shot .png",
        "shot #1",
        "shot " + "x" * 300,
        "cut-in-write 1",
    ],
    ids=lambda step: step[:20],
)
def test_a_bad_step_stops_a_script_before_it_starts(patience, step):
    status, out, err = patience("play", "--script", "in", file=f"state\n{step}\n")
    assert (status, out) == (1, []) and "line 2" in err


def test_saves_are_kept_only_in_a_folder_that_is_given(patience):
    def moves(*words, script="press b\nstate"):
        return patience("play", "--script", "in", *words, file=script)[1][0]

    junction = ("--game", "junction", "--deal", "9")
    assert [len(moves(*junction)["moves"]) for _ in range(2)] == [1, 1]
    assert [len(moves(*junction, "--save-dir", "s")["moves"]) for _ in range(2)] == [1, 2]
    asked = moves("--deal", "10", "--save-dir", "s", script="state")
    assert (asked["screen"], asked["deal"]) == ("confirm", 9)
    assert moves("--save-dir", "s")["stats"] == {"played": 1, "won": 0}


def test_a_hash_inside_a_shots_name_is_part_of_it(patience):
    script = "shot deal#1\npress a#deal\nshot deal#2 # the table\nshot deal.3.png"
    status, _, err = patience("play", "--script", "in", "--out", "o", file=script)
    assert (status, sorted(os.listdir("o"))) == (0, ["deal#1.png", "deal#2.png", "deal.3.png"])
    assert "patience:" not in err


def test_a_shot_that_replaces_another_is_mentioned(patience):
    status, _, err = patience("play", "--script", "in", file="shot deal #1\nshot Deal #2")
    assert status == 0 and "line 2: this shot has the name of the one on line 1" in err


def test_a_script_past_the_limit_is_refused_in_one_message(patience):
    result = patience("play", "--script", "in", file="wait 1\n" * 1_500_000)
    assert result == (1, [], "patience: in is larger than the limit of 10 MB\n")


@pytest.mark.parametrize(
    ("line", "step"),
    [
        ("until deal#1 ready # soon", Step("until deal#1 ready", "until", "deal#1 ready")),
        (" cut-in-write 2", Step("cut-in-write 2", "cut-in-write", "2", 5000)),
        ("cut-in-write 1 30.5", Step("cut-in-write 1 30.5", "cut-in-write", "1", 30.5)),
        ("Press A", Step("Press A", "press", "a", 60)),
        ("# nothing", None),
    ],
)
def test_the_emulators_steps(line, step):
    assert parse_step(line, EMULATOR_STEPS, ["a"]) == step


def test_a_wiring_is_played_and_checked_from_its_file(patience, tmp_path):
    feather = EXAMPLE_SETTINGS.replace("GP", "D").replace(",select=D15", "").replace("90", "0")
    (tmp_path / "mine.toml").write_bytes(feather.encode("utf-16"))
    play = ("play", "--settings", "mine.toml", "--script", "in")
    status, (state,), said = patience(*play, "--game", "golf", file="press b\nstate")
    assert (status, state["moves"]) == (0, ["d"]) and "Try PATIENCE_ROTATION 90" in said
    assert patience(*play, file="press select")[0] == 1
    status, states, said = patience(*play, "--check", file="state\npress b 1200\nstate")
    assert [state["screen"] for state in states] == ["check", "picker"]
    assert "patience check board=home_made" in said
    assert "not a pybadge" in patience(*play, "--board", "pybadge")[2]
    for text, message in (("", "must describe"), (EXAMPLE_SETTINGS.replace("GP9", "GP99"), "GP99")):
        (tmp_path / "mine.toml").write_text(text)
        status, _, said = patience(*play)
        assert status == 1 and message in said
