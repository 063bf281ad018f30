name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    name: Make the download for Windows
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - name: The tag must name the game's version
        run: grep -Fx "__version__ = \"${GITHUB_REF_NAME#v}\"" voicemind/__init__.py
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/make_installer dist
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist
          compression-level: 0

  try:
    name: Install it on Windows
    needs: build
    runs-on: windows-latest
    timeout-minutes: 20
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - name: Setup wins a typed game, and leaves a report if that or its hearing fails
        run: |
          $setup = Start-Process (Get-Item *-setup.exe).FullName /S -Wait -PassThru
          $report = "$env:TEMP\voicemind-setup.log"
          if (Test-Path $report) { Get-Content $report; exit 1 }
          exit $setup.ExitCode
      - name: Win a game from the zip
        run: |
          Expand-Archive (Get-Item *-portable.zip).FullName .
          '1234' | .\VoiceMind\voicemind.exe -c 1234 --log game.log
          if (-not (Select-String -Quiet -Path game.log -Pattern '"won"')) { exit 1 }
      - name: Speak a sentence through SAPI, into memory since there is no speaker
        run: |
          @'
          from voicemind.audio.samples import RATE
          from voicemind.audio.voices.system_voice import SystemVoice
          voice = SystemVoice()
          sound = voice.render("One well placed, and two misplaced.", 200)
          voice.close()
          print(voice.name, len(sound) / RATE, "seconds")
          assert len(sound) > RATE and abs(sound).max() > 0.05
          '@ | Set-Content speak.py
          .\VoiceMind\runtime\python.exe speak.py

  publish:
    name: Add both files to the release
    needs: try
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" VoiceMind-* --clobber
