name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  debian:
    name: All checks, from a bare Debian
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git
      - uses: actions/checkout@v4
      - run: scripts/test
      - run: PATH="$PWD/.venv-test/bin:$PATH" python scripts/check_wheels.py

  tests:
    name: Python ${{ matrix.python }} on ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.12", "3.13"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y espeak-ng portaudio19-dev
      - if: runner.os == 'macOS'
        run: brew install portaudio
      - run: python -m pip install -e ".[test]"
      - run: python -m pytest -m "not live" -n auto

  windows-installer:
    name: The Windows installer
    runs-on: windows-latest
    timeout-minutes: 15
    defaults:
      run:
        shell: powershell
    steps:
      - uses: actions/checkout@v4
      - run: powershell -ExecutionPolicy Bypass -File scripts\install.ps1
      - name: Win a game through the Start menu's shortcut
        run: |
          $link = "$env:APPDATA\Microsoft\Windows\Start Menu\Programs\VoiceMind.lnk"
          $game = (New-Object -ComObject WScript.Shell).CreateShortcut($link).TargetPath
          '1234' | & $game -c 1234 --log game.log
          if (-not (Select-String -Quiet -Path game.log -Pattern '"won"')) { exit 1 }
