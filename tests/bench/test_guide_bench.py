"""The benchmark of the guide. Its times are not asserted."""

import json

from voicemind.cli import main


def test_it_times_each_kind_of_answer_and_the_longest_remark(capsys):
    assert main(["bench", "guide", "--preset", "easy", "--games", "3", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)["easy"]
    kinds = ("baseline", "guide", "judge", "dodge", "mouse", "fox", "owl")
    assert list(figures) == [*(f"{kind}_worst_ms" for kind in kinds), "longest_remark_seconds"]
    assert 0.5 < figures["longest_remark_seconds"] < 6
