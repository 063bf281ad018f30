"""A speaker and a microphone stepped by hand, while fake devices come and go."""

import pytest

from voicemind.audio.devices.messages import Status
from voicemind.audio.devices.microphone import Microphone
from voicemind.audio.devices.speaker import Speaker
from voicemind.audio.devices.streams import DeviceError

DEFAULT = ""


class Computer:
    def __init__(self, kind, monkeypatch):
        self.kind, self.now = kind, 0.0
        self.plugged, self.streams, self.tries, self.told, self.used = set(), [], [], [], []
        computer = self

        class Stream:
            rate, outdated = 100, None

            def __init__(self, name, callback, tap=None, headset=""):
                computer.tries.append(name)
                if name not in computer.plugged:
                    raise DeviceError
                self.name, self.alive, self.callback = name, True, callback
                self.headset = headset
                computer.streams.append(self)

            def set_released(self, released):
                self.released = released

            def close(self):
                self.alive = False

        monkeypatch.setattr("voicemind.audio.devices.speaker.OutputStream", Stream)
        monkeypatch.setattr("voicemind.audio.devices.microphone.InputStream", Stream)

    def start(self, name, *plugged):
        self.plugged.update(plugged)
        self.device = self.kind(name, lambda *block: self.used.append(block), self.told.append)
        return self.wait(0.1)

    def unplug(self, name):
        self.plugged.remove(name)
        for stream in self.streams:
            stream.alive &= stream.name != name

    def wait(self, seconds):
        """The faults told meanwhile, as in "LOST", whichever the kind of device."""
        self.told.clear()
        for _ in range(round(seconds * 10)):
            self.device.step(lambda: self.now)
            self.now += 0.1
        word = self.kind.__name__.upper()
        assert all(word in fault.name for fault in self.told)
        return [fault.name.replace(word, "").strip("_") for fault in self.told]

    @property
    def open(self):
        return [stream.name for stream in self.streams if stream.alive]


@pytest.fixture(params=[Speaker, Microphone])
def computer(request, monkeypatch):
    return Computer(request.param, monkeypatch)


def test_a_device_is_opened_whenever_it_is_there_and_each_change_is_told_once(computer):
    assert computer.start(DEFAULT) == ["NO"]
    assert computer.device.tried.is_set() and computer.device.absent
    assert (computer.wait(4.6), len(computer.tries)) == ([], 5)
    for _ in range(2):
        computer.plugged.add(DEFAULT)
        assert (computer.wait(1.2), computer.open) == (["BACK"], [DEFAULT])
        assert not computer.device.absent
        computer.unplug(DEFAULT)
        assert (computer.wait(0.1), computer.wait(5)) == (["LOST"], [])


def test_the_default_plays_on_unbroken_until_the_named_one_comes(computer):
    assert computer.start("usb", DEFAULT) == ["NOT_FOUND"]
    assert (computer.wait(30), len(computer.streams), computer.open) == ([], 1, [DEFAULT])
    computer.plugged.add("usb")
    seconds = 3.2 if computer.kind is Speaker else 10.2
    assert (computer.wait(seconds), computer.open) == (["BACK"], ["usb"])
    computer.unplug("usb")
    assert (computer.wait(0.1), computer.open) == (["LOST", "NOT_FOUND", "BACK"], [DEFAULT])


def test_only_the_stream_that_is_kept_carries_the_games_sound(computer):
    computer.start("usb", DEFAULT)
    computer.plugged.add("usb")
    computer.wait(11)
    _, trial, kept = computer.streams
    block = (1, 100) if computer.kind is Speaker else (1,)
    trial.callback(*block)
    assert computer.used == []
    kept.callback(*block)
    assert computer.used == [(1, 100)]


def test_only_a_microphone_says_again_that_the_named_one_is_still_missing(computer):
    computer.start("usb", DEFAULT)
    computer.streams[0].alive = False
    again = [] if computer.kind is Speaker else ["NOT_FOUND"]
    assert computer.wait(0.1) == ["LOST", *again, "BACK"]


def test_another_device_is_chosen_at_once_and_in_silence(computer):
    computer.start("missing", DEFAULT, "usb")
    computer.device.name = "usb"
    assert (computer.wait(0.1), computer.open) == ([], ["usb"])


def test_a_choice_that_leaves_nothing_open_is_told(computer):
    assert computer.start("usb", "usb") == []
    computer.device.name = "missing"
    assert computer.wait(5) == ["LOST" if computer.kind is Speaker else "NO"]
    assert computer.open == []


@pytest.mark.parametrize(
    ("reason", "told"), [(Status.NO_LONGER_DEFAULT, ["CHANGED"]), (Status.RENUMBERED, [])]
)
def test_an_outdated_stream_is_replaced_and_a_new_default_is_told(computer, reason, told):
    computer.start("missing", DEFAULT)
    computer.streams[0].outdated = reason
    assert computer.wait(1) == told
    assert [stream.alive for stream in computer.streams] == [False, True]


def test_a_released_microphone_stays_so_when_it_is_replaced(monkeypatch):
    computer = Computer(Microphone, monkeypatch)
    computer.start(DEFAULT, DEFAULT, "usb")
    computer.device.set_released(True)
    computer.device.name = "usb"
    computer.wait(0.1)
    computer.streams[1].callback(1)
    assert ([stream.released for stream in computer.streams], computer.used) == ([True, True], [])


def test_sound_waits_while_the_speaker_is_paired_with_a_headsets_microphone(monkeypatch):
    computer = Computer(Speaker, monkeypatch)
    computer.start(DEFAULT, DEFAULT)
    for headset in ("Buds", ""):
        computer.device.headset, computer.used = headset, []
        computer.streams[-1].callback(1, 100)
        assert (computer.used, computer.wait(0.1)) == ([], [])
        computer.streams[-1].callback(1, 100)
        assert (computer.used, computer.streams[-1].headset) == ([(1, 100)], headset)


@pytest.fixture
def dozing(monkeypatch):
    computer = Computer(Speaker, monkeypatch)
    computer.start(DEFAULT, DEFAULT)
    assert (computer.wait(179), computer.open) == ([], [DEFAULT])
    assert (computer.wait(2), computer.open) == ([], [])
    return computer


def test_an_idle_speaker_is_closed_and_its_next_sound_waits_for_it(dozing):
    assert (dozing.wait(600), dozing.open, dozing.device.absent) == ([], [], False)
    dozing.device.wake()
    assert (dozing.wait(0.1), dozing.open) == ([], [DEFAULT])
    dozing.streams[-1].callback(1, 100)
    assert (dozing.used, dozing.wait(0.7)) == ([], [])
    dozing.streams[-1].callback(1, 100)
    assert dozing.used == [(1, 100)]


def test_a_speaker_that_went_while_it_was_closed_is_told_of(dozing):
    dozing.unplug(DEFAULT)
    dozing.device.wake()
    assert dozing.wait(200) == ["LOST"]
    dozing.plugged.add(DEFAULT)
    assert dozing.wait(2) == ["BACK"]


def test_a_speaker_that_goes_on_playing_stays_open(monkeypatch):
    computer = Computer(Speaker, monkeypatch)
    computer.start(DEFAULT, DEFAULT)
    computer.device._fill = lambda frames, rate: [0.5]
    for _ in range(4):
        computer.streams[-1].callback(1, 100)
        computer.wait(100)
    assert (computer.open, len(computer.streams)) == ([DEFAULT], 1)
