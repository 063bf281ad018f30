"""Makes the gathered folder into the setup program, and into the portable zip."""

import shutil
from collections.abc import Mapping
from locale import windows_locale
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import soundfile

from voicemind import __version__
from voicemind.audio.phrasing import SENTENCE_PAUSE, Sentence, segments, split_sentences
from voicemind.audio.samples import RATE, silence
from voicemind.audio.voices.recorded_voice import RecordedVoice
from voicemind.language.pack import dashed
from voicemind.language.utterance import Digits, Utterance
from voicemind.packs import folders, load
from voicemind.settings import SOURCE_LANGUAGE
from voicemind.translating.speaking import spoken
from windows_download import setup_steps
from windows_download.launchers import launcher
from windows_download.tools import ROOT, BuildError, run

_HERE = Path(__file__).parent
_ICON = ROOT / "voicemind/frontends/board/static/icon.svg"
_ICON_PIXELS = (16, 32, 48, 256)
_WORDS_A_MINUTE = 170
_SECONDS_BEFORE_REPEATING = 15
# By the names that setup.nsi uses.
SETUP_WORDS = {
    name.removeprefix("setup-").replace("-", "_").upper(): load().words(name)
    for name in load().sources
    if name.startswith("setup-")
}


def _words_in(code: str) -> dict[str, Utterance]:
    return {name: load(code).words(f"setup-{dashed(name)}") for name in SETUP_WORDS}


def own_words_of_nsis() -> dict[int, Path]:
    """Its file of captions, buttons and errors for each language, by Windows' number for that."""
    folder = Path(run("makensis", "-HDRINFO").partition("NSISDIR=")[2].split(",")[0].strip())
    found = {}
    for path in sorted(folder.glob("Contrib/Language files/*.nlf"), reverse=True):
        lines = path.read_text("utf-8-sig", "replace").splitlines()
        _, number, *_ = (line for line in lines if line and line[0] not in "#;")
        found[int(number)] = path
    return found


def language_script(own_words: Mapping[int, Path]) -> str:
    """NSIS takes the language that is nearest to the user's, or else the first."""
    numbers = {tag.replace("_", "-"): number for number, tag in reversed(windows_locale.items())}
    strings, files, links = [], [], []
    for code in sorted(folders(), key=lambda code: code != SOURCE_LANGUAGE):
        number = numbers[load(code).about["tag"]]
        if number not in own_words:
            raise BuildError(f"NSIS has no captions in {load(code).about['tag']}.")
        strings.append(f'LoadLanguageFile "{own_words[number]}"')
        for name, words in _words_in(code).items():
            text = words.text.replace("$", "$$").replace('"', '$\\"')
            # The line above the progress bar has room for one sentence.
            for key, value in ((name, text), (f"{name}_LINE", split_sentences(text)[-1])):
                strings.append(f'LangString {key} {number} "{value}"')
        link = f"$SMPROGRAMS\\{load(code).about['start_menu_terminal']}.lnk"
        strings.append(f'LangString TERMINAL_LINK {number} "{link}"')
        links.append(f'Delete "{link}"')
        file = f'File "/oname=$PLUGINSDIR\\${{WORDS}}.wav" "${{EXTRAS}}/${{WORDS}}-{code}.wav"'
        is_source = code == SOURCE_LANGUAGE
        files += [file] if is_source else [f"${{If}} $LANGUAGE = {number}", file, "${EndIf}"]
    sounds = ["!macro ExtractSound WORDS", *files, "!macroend"]
    return "\n".join([*strings, *sounds, "!macro DeleteTerminalLinks", *links, "!macroend", ""])


def make_setup(game: Path, target: Path, scratch: Path) -> None:
    scratch.mkdir()
    (scratch / "voicemind.exe").write_bytes(launcher(window=False, portable=False))
    shutil.copy(setup_steps.__file__, scratch)
    _record(Utterance((Digits(setup_steps.CODE),)), scratch / setup_steps.RECORDING)
    _draw_icon(scratch / "voicemind.ico")
    for code in folders():
        for name, words in _words_in(code).items():
            _record(words, scratch / f"{name}-{code}.wav", _SECONDS_BEFORE_REPEATING)
    (scratch / "words.nsh").write_text(language_script(own_words_of_nsis()), "utf-8-sig")
    megabytes = sum(path.stat().st_size for path in game.rglob("*")) // 2**20
    values = {"GAME": str(game), "EXTRAS": str(scratch), "TARGET": str(target)}
    values |= {"VERSION": __version__, "MEGABYTES": str(megabytes)}
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    run("makensis", "-V2", "-WX", *definitions, _HERE / "setup.nsi", LC_ALL="C.UTF-8")


def make_zip(game: Path, target: Path) -> None:
    notes = (_HERE / "portable.txt").read_text("utf-8").replace("\n", "\r\n")
    added = {
        "Play VoiceMind.exe": launcher(window=True, portable=True),
        "voicemind.exe": launcher(window=False, portable=True),
        "Read me.txt": notes.encode(),
    }
    with ZipFile(target, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, content in added.items():
            archive.writestr(f"{game.name}/{name}", content)
        for path in sorted(game.rglob("*")):
            archive.write(path, path.relative_to(game.parent))


def _record(words: Utterance, target: Path, seconds_after: float = 0) -> None:
    voice, sounds = RecordedVoice(), [silence(0.4)]  # A speaker may be waking up.
    for step in segments(words):
        if isinstance(step, Sentence):
            is_recorded = step.language == SOURCE_LANGUAGE
            said = (
                voice.speak(step, _WORDS_A_MINUTE)
                if is_recorded
                else spoken(Utterance(step.parts, language=step.language))
            )
            sounds += [said, silence(2 * SENTENCE_PAUSE)]
    soundfile.write(target, np.concatenate([*sounds, silence(seconds_after)]), RATE, "PCM_16")


def _draw_icon(target: Path) -> None:
    pictures = {size: target.with_name(f"icon-{size}.png") for size in _ICON_PIXELS}
    for size, picture in pictures.items():
        run("rsvg-convert", "--width", str(size), "--output", picture, _ICON)
    run("icotool", "--create", "--output", target, *pictures.values())
