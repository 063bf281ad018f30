import json

import pytest

from tests.support.hearing import quiet, saved
from tests.support.own_voice import hiss, lesson_folder, said
from voicemind.cli import main
from voicemind.storage.voice_file import read_voice, voice_path


@pytest.fixture
def folder(tmp_path):
    return lesson_folder(tmp_path / "my voice")


def teach(capsys, folder):
    status = main(["teach", str(folder)])
    out, err = capsys.readouterr()
    return status, out, err.splitlines()


def add_rows(folder, *rows):
    with (folder / "manifest.tsv").open("a") as manifest:
        manifest.writelines(f"{row}\n" for row in rows)


def test_hear_uses_what_was_taught(capsys, folder):
    code = str(saved(folder / "code.wav", said(*"3705")))

    def guess():
        main(["hear", "--json", code])
        return json.loads(capsys.readouterr().out)["guess"]

    assert guess() != "3705"
    status, out, errors = teach(capsys, folder)
    assert (status, errors) == (0, [])
    assert "Learnt 12 words from 36 takes" in out and "forget my voice" in out
    assert guess() == "3705"


def test_each_bad_file_gets_a_line_and_the_rest_are_learnt(capsys, folder):
    saved(folder / "silence.wav", quiet(1))
    saved(folder / "cough.wav", hiss(900, 0.25, 0))
    saved(folder / "long.wav", quiet(31))
    saved(folder / "once.wav", said("piros"))
    (folder / "text.wav").write_text("not sound")
    causes = {
        "gone.wav\t1": "no such file",
        "text.wav\t1": "not a whole",
        "silence.wav\t1": "no word could be heard",
        "long.wav\t1": "longer than 30 seconds",
        "1-0.wav\t1": "same sound as an earlier file",
        "1-1.wav\tbanana": "not 'banana'",
        "1-1.wav": "not empty",
        "\t1": "names no file",
        "once.wav\tred": "red needs at least 2 takes",
        "cough.wav\t3": "unlike the other takes of 3",
    }
    add_rows(folder, *causes)
    status, _, errors = teach(capsys, folder)
    assert (status, len(errors), len(read_voice(1, str).takes)) == (1, len(causes), 36)
    for line, cause in zip(errors, causes.values(), strict=True):
        assert cause in line


def test_a_manifest_from_a_spreadsheet_gives_the_same_voice(capsys, folder):
    teach(capsys, folder)
    clean, manifest = read_voice(1, str), folder / "manifest.tsv"
    text = manifest.read_text().replace("expect", " Expect").replace("\t7", '\t"Seven "')
    manifest.write_bytes(text.replace("\tyes", "\tYes.").replace("\n", "\r\n\r\n").encode("utf-16"))
    voice_path(1).unlink()
    assert teach(capsys, folder)[0] == 0 and read_voice(1, str) == clean


def test_a_manifest_with_commas_and_decimals_gives_the_same_voice(capsys, folder):
    teach(capsys, folder)
    clean, manifest = read_voice(1, str), folder / "manifest.tsv"
    text = manifest.read_text().replace("\t1", "\t1.0").replace("\t2", '\t"2,00"')
    manifest.rename(folder / "manifest.csv").write_text(text.replace("\t", ","))
    voice_path(1).unlink()
    assert teach(capsys, folder)[0] == 0 and read_voice(1, str) == clean


def test_nothing_is_stored_while_a_digit_is_missing(capsys, folder):
    for path in folder.glob("[47]-[01].wav"):
        path.unlink()
    status, _, errors = teach(capsys, folder)
    assert status == 1 and errors[-1].endswith("lack them: 4, 7") and not voice_path(1).exists()


def test_a_later_folder_adds_to_the_voice(capsys, folder, tmp_path):
    teach(capsys, folder)
    add_rows(tmp_path, "file\texpect", "0.wav\tNew game", "1.wav\tnew game")
    for manner in range(2):
        saved(tmp_path / f"{manner}.wav", said("új játék", manner=manner))
    assert teach(capsys, tmp_path)[0] == 0
    assert read_voice(1, str).count("new_game") == 2 and read_voice(1, str).is_usable


def test_a_missing_or_endless_manifest_is_refused(capsys, tmp_path):
    status, _, [line] = teach(capsys, tmp_path)
    assert status == 2 and "manifest.tsv" in line
    add_rows(tmp_path, "file\texpect", *["a.wav\t1"] * 401)
    status, _, [line] = teach(capsys, tmp_path)
    assert status == 2 and "more than 400 rows" in line
