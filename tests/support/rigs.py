"""The scripts in tests/rigs. A test is skipped where a program that its rig needs is absent."""

from tests.support.installed import program, run
from tests.support.shared import ROOT
from tests.support.soundcard import sound_card

_RIGS = ROOT / "tests" / "rigs"
_ORCA_FUNCTIONS = r"""
retry() {
  local deadline=$((SECONDS + 60))
  until "$@"; do
    ((SECONDS < deadline)) || { spoken; echo "Gave up on: $*" >&2; exit 1; }
    sleep 0.1
  done
}
# One utterance may run over several lines of Orca's log.
spoken() { awk '/SPEECH OUTPUT/ { on = 1 } on { print } /established/ { on = 0 }' "$ORCA_LOG"; }
has_spoken() { spoken | grep -q "$1"; }
times() { spoken | grep -c "$1" || true; }
is_past() { (($(times "$1") > $2)); }
heard() { retry has_spoken "$1"; }
# xdotool dies of an X error if any window closes while it searches, as a starting program's do.
try_focus() {
  window=$(xdotool search --onlyvisible "$@" | tail -1) && [ -n "$window" ] &&
    xdotool windowfocus "$window" && [ "$(xdotool getwindowfocus)" = "$window" ]
}
focus() { retry try_focus "$@"; }
line() { xdotool type --delay 40 "$1"; xdotool key Return; heard "$2"; }
trap 'kill $(jobs -p); wait' EXIT
"""


def windows_python_rig():
    """The command that runs a Windows build of Python under Wine."""
    for needed in ("wine", "micromamba", "uv"):
        program(needed)
    return _RIGS / "windows-python"


def run_under_orca(script, *arguments):
    """Run a Bash script on a private desktop where Orca is listening, and return Orca's speech.

    The script may call `focus --name TITLE`, `heard WORDS` and `line TYPED WORDS_TO_WAIT_FOR`.
    """
    for needed in ("orca", "xvfb-run", "xdotool"):
        program(needed)
    script = f"{_ORCA_FUNCTIONS}\n{script}\nspoken"
    command = [_RIGS / "with-orca", "--", "bash", "-c", script, "-", *arguments]
    with sound_card() as card:
        return run(*command, env=card.env)
