; The setup program. It asks nothing: it installs for this user, checks the game, and starts it.
; packing.py defines the folders and the version, and writes each pack's words into words.nsh.
; The captions and buttons are NSIS's own, in the same language.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor zlib  ; Quick to unpack, and the model hardly shrinks whichever is used.

!include FileFunc.nsh
!include LogicLib.nsh
!include WinMessages.nsh
!include WinVer.nsh
!include "${EXTRAS}/words.nsh"

!define USUAL_FOLDER "$LOCALAPPDATA\Programs\VoiceMind"  ; install.ps1 uses it too.
!define REGISTRY_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\VoiceMind"
!define UNINSTALLER "Uninstall VoiceMind.exe"
!define WINDOW_LINK "$SMPROGRAMS\VoiceMind.lnk"
!define SETUP_STEPS '"$INSTDIR\runtime\python.exe" "$INSTDIR\runtime\setup_steps.py"'
!define REPORT "$TEMP\voicemind-setup.log"

; Exit statuses. NSIS itself gives 1 and 2.
!define STATUS_STILL_OPEN 3
!define STATUS_NOT_WRITTEN 4
!define STATUS_NOT_STARTING 5
!define STATUS_OLD_WINDOWS 5

Name "VoiceMind"
SubCaption 3 " "
SubCaption 4 " "
BrandingText "VoiceMind ${VERSION}"
OutFile "${TARGET}"
Icon "${EXTRAS}/voicemind.ico"
UninstallIcon "${EXTRAS}/voicemind.ico"
InstallDir "${USUAL_FOLDER}"
InstallDirRegKey HKCU "${REGISTRY_KEY}" InstallLocation
SetFont "Segoe UI" 11
InstallColors /windows
ShowInstDetails nevershow
ShowUninstDetails nevershow
AutoCloseWindow true

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "VoiceMind"
VIAddVersionKey FileDescription "VoiceMind setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

Page instfiles
UninstPage instfiles

Var Replacing  ; Not empty while the earlier version is set aside.

!macro StopSound
  System::Call 'winmm::PlaySoundW(p 0, p 0, i 0)'
!macroend

; Plays the words in the recorded voice, for a player who has no screen reader.
!macro Play WORDS FLAGS
  ${IfNot} ${Silent}
    !insertmacro StopSound  ; Its file may be the one that is written next.
    InitPluginsDir
    !insertmacro ExtractSound ${WORDS}
    System::Call 'winmm::PlaySoundW(w "$PLUGINSDIR\${WORDS}.wav", p 0, i ${FLAGS})'
  ${EndIf}
!macroend

!macro Say WORDS
  !insertmacro Play ${WORDS} 0x20003  ; Once, without waiting.
!macroend

; A screen reader would read out the name of every file, so only these lines are shown.
!macro Progress WORDS
  SetDetailsPrint textonly
  DetailPrint "$(${WORDS}_LINE)"
  SetDetailsPrint none
  !insertmacro Play ${WORDS} 0x2000B  ; Again and again as a sign of life, until the next is said.
!macroend

!macro Fail WORDS
  Call RestoreEarlier
  !insertmacro Say ${WORDS}
  MessageBox MB_OK|MB_SETFOREGROUND "$(${WORDS})" /SD IDOK
  SetErrorLevel ${STATUS_${WORDS}}
  Quit
!macroend

; A program's file cannot be opened for writing while it runs.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    !insertmacro Say STILL_OPEN
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_SETFOREGROUND "$(STILL_OPEN)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel ${STATUS_STILL_OPEN}
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro WaitForTheGame FOLDER
  !insertmacro WaitUntilClosed "${FOLDER}\runtime\python.exe"
  !insertmacro WaitUntilClosed "${FOLDER}\runtime\pythonw.exe"
!macroend

; By name, since the folder may hold a player's own files. It goes only if it is left empty.
!macro RemoveFiles FOLDER
  RMDir /r "${FOLDER}\runtime"
  RMDir /r "${FOLDER}\runtime.earlier"
  RMDir /r "${FOLDER}\licences"
  Delete "${FOLDER}\voicemind.exe"
  Delete "${FOLDER}\${UNINSTALLER}"
  RMDir "${FOLDER}"
!macroend

; A folder named with /D may have one of that name already, which an upgrade would remove.
!macro RefuseIfForeign FOLDER OUR_FILE
  ${If} ${FileExists} "$INSTDIR\${FOLDER}\*.*"
  ${AndIf} $INSTDIR != "${USUAL_FOLDER}"
  ${AndIfNot} ${FileExists} "$INSTDIR\${FOLDER}\${OUR_FILE}"
    !insertmacro Fail NOT_WRITTEN
  ${EndIf}
!macroend

!macro EditPath FOLDERS
  nsExec::Exec `${SETUP_STEPS} path ${FOLDERS}`
  Pop $0
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

Function RestoreEarlier
  SetOutPath $TEMP
  ${If} $Replacing == ""
    Return
  ${ElseIf} ${FileExists} "$INSTDIR\runtime.earlier\*.*"
    RMDir /r "$INSTDIR\runtime"
    Rename "$INSTDIR\runtime.earlier" "$INSTDIR\runtime"
  ${Else}
    !insertmacro RemoveFiles $INSTDIR
  ${EndIf}
  StrCpy $Replacing ""
FunctionEnd

Function .onInit
  ; Enter is easily pressed twice on the download.
  System::Call 'kernel32::CreateMutexW(p 0, i 0, w "VoiceMind setup") p .r0 ?e'
  Pop $0
  ${If} $0 = 183  ; It exists already.
    Abort
  ${EndIf}
FunctionEnd

Function .onInstFailed
  Call RestoreEarlier
FunctionEnd

Function .onInstSuccess
  ${IfNot} ${Silent}
    !insertmacro StopSound
    System::Call 'user32::AllowSetForegroundWindow(i -1)'  ; So that the game gets the keys.
    Exec '"$INSTDIR\runtime\pythonw.exe" -m voicemind app'
  ${EndIf}
FunctionEnd

Section "Files"
  Var /GLOBAL EarlierFolder
  ReadRegStr $EarlierFolder HKCU "${REGISTRY_KEY}" InstallLocation
  ${If} $EarlierFolder == ""
    StrCpy $EarlierFolder $INSTDIR
  ${EndIf}
  !insertmacro WaitForTheGame $INSTDIR
  !insertmacro WaitForTheGame $EarlierFolder
  !insertmacro WaitUntilClosed "${USUAL_FOLDER}\bin\voicemind.exe"
  !insertmacro RefuseIfForeign runtime setup_steps.py
  !insertmacro RefuseIfForeign licences Parts.txt
  !insertmacro Progress INSTALLING

  ${GetRoot} $INSTDIR $0
  ${DriveSpace} "$0\" "/D=F /S=M" $0
  ${If} $0 != ""
  ${AndIf} $0 < ${MEGABYTES}
    !insertmacro Fail NOT_WRITTEN
  ${EndIf}

  ; The earlier version is kept until the new one has been seen to start.
  RMDir /r "$INSTDIR\runtime.earlier"
  ClearErrors
  CreateDirectory $INSTDIR
  ${If} ${FileExists} "$INSTDIR\runtime\*.*"
    Rename "$INSTDIR\runtime" "$INSTDIR\runtime.earlier"
  ${EndIf}
  ${If} ${Errors}
    !insertmacro Fail NOT_WRITTEN
  ${EndIf}
  StrCpy $Replacing yes

  SetOverwrite try
  SetOutPath $INSTDIR
  File "${EXTRAS}/voicemind.exe"
  SetOutPath "$INSTDIR\runtime"
  File "${EXTRAS}/setup_steps.py" "${EXTRAS}/setup_check.wav" "${EXTRAS}/voicemind.ico"
  File /r "${GAME}/runtime/*"
  SetOverwrite on
  ${If} ${Errors}
    !insertmacro Fail NOT_WRITTEN
  ${EndIf}
SectionEnd

Section "Check"
  !insertmacro Progress CHECKING
  Delete "${REPORT}"
  nsExec::Exec `${SETUP_STEPS} starting "${REPORT}"`
  Pop $0
  ${If} $0 != 0
    ${IfNot} ${AtLeastWin10}
      !insertmacro Fail OLD_WINDOWS
    ${EndIf}
    !insertmacro Fail NOT_STARTING
  ${EndIf}
  StrCpy $Replacing ""
SectionEnd

Section "Earlier installs"
  RMDir /r "$INSTDIR\runtime.earlier"
  RMDir /r "$INSTDIR\licences"
  ; The same folder may be written in two ways, so it is told by a file that is put there.
  FileOpen $0 "$INSTDIR\runtime\newest" w
  FileClose $0
  ${IfNot} ${FileExists} "$EarlierFolder\runtime\newest"
    !insertmacro RemoveFiles $EarlierFolder
  ${EndIf}
  Delete "$INSTDIR\runtime\newest"
  ; What install.ps1 makes.
  RMDir /r "${USUAL_FOLDER}\bin"
  RMDir /r "${USUAL_FOLDER}\tools"
  RMDir /r "${USUAL_FOLDER}\python"
  RMDir /r "${USUAL_FOLDER}\uv"
  RMDir "${USUAL_FOLDER}"
SectionEnd

Section "Windows' lists"
  SetOutPath "$INSTDIR\licences"
  File /r "${GAME}/licences/*"
  WriteUninstaller "$INSTDIR\${UNINSTALLER}"
  !insertmacro EditPath '"$INSTDIR" "$EarlierFolder" "${USUAL_FOLDER}\bin"'

  CreateDirectory $SMPROGRAMS
  SetOutPath $PROFILE  ; Where the shortcuts start.
  CreateShortcut "${WINDOW_LINK}" "$INSTDIR\runtime\pythonw.exe" "-m voicemind app" \
    "$INSTDIR\runtime\voicemind.ico"
  !insertmacro DeleteTerminalLinks  ; An earlier install may have been in another language.
  CreateShortcut "$(TERMINAL_LINK)" "$INSTDIR\voicemind.exe" "" "$INSTDIR\runtime\voicemind.ico"

  WriteRegStr HKCU "${REGISTRY_KEY}" DisplayName "VoiceMind"
  WriteRegStr HKCU "${REGISTRY_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${REGISTRY_KEY}" DisplayIcon "$INSTDIR\runtime\voicemind.ico"
  WriteRegStr HKCU "${REGISTRY_KEY}" Publisher "The VoiceMind maintainers"
  WriteRegStr HKCU "${REGISTRY_KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${REGISTRY_KEY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
  WriteRegStr HKCU "${REGISTRY_KEY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
  IntOp $0 ${MEGABYTES} * 1024
  WriteRegDWORD HKCU "${REGISTRY_KEY}" EstimatedSize $0
  WriteRegDWORD HKCU "${REGISTRY_KEY}" NoModify 1
  WriteRegDWORD HKCU "${REGISTRY_KEY}" NoRepair 1
SectionEnd

; A game that cannot hear is still worth having. This also lets a virus scanner read its libraries.
Section "Hearing"
  nsExec::Exec `${SETUP_STEPS} hearing "${REPORT}"`
  Pop $0
  ${If} $0 != 0
    !insertmacro Say NOT_HEARING
    MessageBox MB_OK|MB_SETFOREGROUND "$(NOT_HEARING)" /SD IDOK
  ${EndIf}
SectionEnd

Function un.onInit
  !insertmacro Say ASK_TO_REMOVE
  ${If} ${Cmd} `MessageBox MB_OKCANCEL|MB_SETFOREGROUND "$(ASK_TO_REMOVE)" /SD IDOK IDCANCEL`
    Abort
  ${EndIf}
  !insertmacro WaitForTheGame $INSTDIR
FunctionEnd

; Settings, saves and scores are in another folder, which is never touched.
Section "Uninstall"
  SetDetailsPrint none
  SetAutoClose true
  !insertmacro EditPath '"" "$INSTDIR"'
  Delete "${WINDOW_LINK}"
  !insertmacro DeleteTerminalLinks
  SetOutPath $TEMP
  !insertmacro RemoveFiles $INSTDIR
  DeleteRegKey HKCU "${REGISTRY_KEY}"
  !insertmacro Say REMOVED
  MessageBox MB_OK|MB_SETFOREGROUND "$(REMOVED)" /SD IDOK
SectionEnd
