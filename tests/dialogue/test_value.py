from dataclasses import FrozenInstanceError, field, replace

import pytest

from voicemind.dialogue.value import Value


def test_a_value_behaves_as_a_frozen_dataclass():
    class Peg(Value):
        digit: str
        note: str = field(default="", compare=False)

    class Pin(Value):
        digit: str

    peg = Peg("1", "seen")
    assert peg == Peg(digit="1") != Pin("1")
    assert {peg, Peg("1"), replace(peg, digit="2")} == {Peg("1"), Peg("2")}
    assert Peg.__match_args__ == ("digit", "note")
    with pytest.raises(FrozenInstanceError):
        peg.digit = "3"
