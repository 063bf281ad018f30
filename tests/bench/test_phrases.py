import argparse
import json

import pytest

from voicemind.bench import phrases
from voicemind.bench.phrases import Outcome, Phrase, judge
from voicemind.cli.arguments import UsageError

TABLE = "# A comment\r\nMoment\tText\tMeans\r\n\r\nplaying\twhat was my last geuss\tlast row\r\n"


@pytest.mark.parametrize(
    ("text", "means", "outcome"),
    [
        ("change the seven to a two", "change position four to two", Outcome.AT_ONCE),
        ("hnit", "hint", Outcome.AFTER_A_QUESTION),
        ("qiut", "quit", Outcome.AFTER_A_QUESTION),
        ("maybe give up", "give up", Outcome.AFTER_A_QUESTION),
        ("maybe give up", "quit", Outcome.WRONG_QUESTION),
        ("maybe give up", "-", Outcome.WRONG_QUESTION),
        ("hnit", "history", Outcome.WRONG_QUESTION),
        ("zzzz", "history", Outcome.MISSED),
        ("1234", "1235", Outcome.WRONGLY_ACTED_ON),
        ("1234", "?", Outcome.WRONGLY_ACTED_ON),
        ("zzzz", "-", Outcome.AT_ONCE),
        ("don't quit", "-", Outcome.AT_ONCE),
        ("quit", "-", Outcome.WRONGLY_ACTED_ON),
    ],
)
def test_outcomes(text, means, outcome):
    assert judge(Phrase("playing", text, means)) is outcome


@pytest.mark.parametrize(
    ("text", "means", "changes"),
    [("louder", "quieter", True), ("louder", "louder", False), ("rules", "history", False)],
)
def test_a_wrong_change_is_told_from_a_wrong_answer(text, means, changes):
    assert phrases.makes_a_wrong_change(Phrase("playing", text, means)) is changes


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_figures_beside_the_baseline(tmp_path, capsys, encoding):
    (file := tmp_path / "phrases.tsv").write_bytes(TABLE.encode(encoding))
    phrases.run(argparse.Namespace(file=file, json=True, list=False, language="en"))
    figures = json.loads(capsys.readouterr().out)
    assert (figures["all"]["at_once"], figures["exact"]["at_once"]) == (100, 0)


@pytest.mark.parametrize("row", ["lunch\thi\thelp", "playing\thi", "playing\thi\tdance"])
def test_a_bad_row_is_named(tmp_path, row):
    (file := tmp_path / "phrases.tsv").write_bytes((TABLE + row).encode())
    with pytest.raises(UsageError, match="line 5"):
        phrases.read_phrases(file)
