<#
.SYNOPSIS
Installs VoiceMind for this Windows user, and adds it to the Start menu.
It needs no compiler, no Python and no administrator.

.PARAMETER Source
A folder, a wheel, or a URL that starts with git+. By default, the folder that this script came in.

.PARAMETER Python
The Python to use, as uv names it. The default has wheels for all that the game needs.

.PARAMETER NoModel
Do not download the model with which the game hears well. The game can fetch it later.
#>
param(
    [string]$Source,
    [string]$Python = 'cpython-3.13-windows-x86_64-none',
    [switch]$NoModel
)

$ErrorActionPreference = 'Stop'
$ProgressPreference = 'SilentlyContinue'  # A screen reader reads a progress bar in fragments.

function Get-Requirement {
    if (-not $Source) { $Source = Split-Path -Parent $PSScriptRoot }
    if ($Source -match '^(git\+|https://)') { return "voicemind[reader] @ $Source" }
    if (-not (Test-Path -LiteralPath $Source)) { throw "$Source was not found." }
    return "$((Resolve-Path -LiteralPath $Source).ProviderPath.TrimEnd('\', '/'))[reader]"
}

function Find-Uv([string]$Folder) {
    $present = Get-Command uv -CommandType Application -ErrorAction SilentlyContinue
    if ($present) { return @($present)[0].Source }
    $env:UV_UNMANAGED_INSTALL = Join-Path $Folder 'uv'
    $uv = Join-Path $env:UV_UNMANAGED_INSTALL 'uv.exe'
    if (-not (Test-Path -LiteralPath $uv)) {
        Write-Host 'Fetching uv, which installs Python programs.'
        # In a process of its own, since uv's installer may call exit.
        $fetch = 'Invoke-RestMethod https://astral.sh/uv/install.ps1 | Invoke-Expression'
        powershell -NoProfile -ExecutionPolicy Bypass -Command $fetch | Out-Null
    }
    if (-not (Test-Path -LiteralPath $uv)) {
        throw 'uv could not be fetched. Check the internet connection, and try again.'
    }
    return $uv
}

function Install-Game([string]$Uv, [string]$Requirement) {
    # Not waited on directly, so that there is a sign of life while it downloads.
    $arguments = "tool install --quiet --force --reinstall-package voicemind"
    $start = New-Object Diagnostics.ProcessStartInfo $Uv, "$arguments --python `"$Python`" `"$Requirement`""
    $start.UseShellExecute = $false
    $process = [Diagnostics.Process]::Start($start)
    while (-not $process.WaitForExit(20000)) { Write-Host 'Still working.' }
    if ($process.ExitCode -ne 0) {
        throw 'uv gave the reason above. Close the game if it is open, check the internet connection, and try again.'
    }
}

function Install-Model([string]$Program) {
    # Started directly, since PowerShell would dress its lines up as errors. It tells its own outcome.
    $choice = if ($NoModel) { 'skip' } else { 'set-up' }
    $start = New-Object Diagnostics.ProcessStartInfo $Program, "doctor --model $choice"
    $start.UseShellExecute = $false
    [Diagnostics.Process]::Start($start).WaitForExit()
}

function Test-CppRuntime([string]$Folder) {
    # ONNX Runtime needs both files, and crashes as it loads with a version from before 14.40.
    foreach ($name in 'msvcp140.dll', 'msvcp140_1.dll') {
        $file = Get-Item -LiteralPath (Join-Path $Folder $name) -ErrorAction SilentlyContinue
        if (-not $file) { return $false }
        $version = [version]"$($file.VersionInfo.FileMajorPart).$($file.VersionInfo.FileMinorPart)"
        if ($version -lt [version]'14.40') { return $false }
    }
    return $true
}

function Add-ToStartMenu([string]$Program) {
    $menu = Join-Path $env:APPDATA 'Microsoft/Windows/Start Menu/Programs'
    # WScript.Shell garbles names that are outside the ANSI code page, and short paths have none.
    $files = New-Object -ComObject Scripting.FileSystemObject
    $link = Join-Path $files.GetFolder($menu).ShortPath 'VoiceMind.lnk'
    $shortcut = (New-Object -ComObject WScript.Shell).CreateShortcut($link)
    $shortcut.TargetPath = $files.GetFile($Program).ShortPath
    $shortcut.WorkingDirectory = '%USERPROFILE%'
    $shortcut.Description = 'Mastermind for people who play by ear'
    $shortcut.Save()
}

# Everything goes in one folder, apart from the player's settings and scores.
$folder = Join-Path $env:LOCALAPPDATA 'Programs/VoiceMind'
$env:UV_TOOL_DIR = Join-Path $folder 'tools'
$env:UV_TOOL_BIN_DIR = Join-Path $folder 'bin'
$env:UV_PYTHON_INSTALL_DIR = Join-Path $folder 'python'
if (-not $env:UV_COMPILE_BYTECODE) { $env:UV_COMPILE_BYTECODE = '1' }  # For a quick first start.

try {
    $requirement = Get-Requirement
    $uv = Find-Uv $folder
    Write-Host 'Installing Python and VoiceMind. This may take a few minutes.'
    Install-Game $uv $requirement
} catch {
    Write-Host "VoiceMind was not installed: $($_.Exception.Message)"
    exit 1
}

$program = (Get-ChildItem -LiteralPath $env:UV_TOOL_BIN_DIR -Filter 'voicemind*')[0].FullName
if ($env:OS -eq 'Windows_NT') { & $uv tool update-shell --quiet }  # Puts the command on the PATH.
if ($env:SystemRoot -and -not (Test-CppRuntime (Join-Path $env:SystemRoot 'System32'))) {
    Write-Host 'To hear you well, the game also needs a recent Microsoft Visual C++ Redistributable.'
    Write-Host 'This command installs it: winget install Microsoft.VCRedist.2015+.x64'
}
try {
    Add-ToStartMenu $program
    $howToPlay = 'To play, press the Windows key, type VoiceMind, and press Enter.'
} catch {
    Write-Host "VoiceMind could not be put in the Start menu: $($_.Exception.Message)"
    $howToPlay = "To play, run $program"
}
# Last, so that the game is whole even if the window is closed during the download.
try { Install-Model $program } catch { Write-Host "The model was not fetched: $($_.Exception.Message)" }
Write-Host "VoiceMind is installed. $howToPlay"
exit 0
