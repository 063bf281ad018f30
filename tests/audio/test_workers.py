import pytest

from voicemind.audio.workers import Worker, WorkerError

ECHO = """
from voicemind.audio.workers import serve

def run(channel):
    for message in iter(channel.inbox.get, None):
        print("A library's chatter.", flush=True)
        channel.send(message * 2)

serve(run)
"""


@pytest.fixture
def worker(tmp_path, monkeypatch, closing):
    (tmp_path / "echo_worker.py").write_text(ECHO)
    monkeypatch.syspath_prepend(tmp_path)
    return closing(Worker("echo_worker"))


def test_messages_of_any_size_come_back_whole_whatever_the_worker_prints(worker):
    for message in ("李雷", b"\n\x00" * 500_000, (1, 2.5)):
        assert worker.ask(message, 60) == message * 2


def test_an_error_comes_with_its_traceback_and_is_the_last_word(worker):
    with pytest.raises(WorkerError, match="unsupported operand") as caught:
        worker.ask({}, 60)
    assert "echo_worker.py" in caught.value.__notes__[0]
    with pytest.raises(WorkerError):
        worker.ask(1, 60)


def test_a_worker_that_has_ended_is_not_waited_for(worker):
    worker.close()
    with pytest.raises(WorkerError, match="has ended"):
        worker.ask(1, 60)
