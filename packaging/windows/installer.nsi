; Installs for one user, and so asks for no administrator. The saves are elsewhere, and are never touched.
; packaging/windows/make defines VERSION, GAME, REMOVALS and INSTALLER.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\two-swords"

Name "Two Swords"
OutFile "${INSTALLER}"
BrandingText "Two Swords ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Two Swords"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey FileDescription "Two Swords setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"
VIAddVersionKey ProductName "Two Swords"
VIAddVersionKey ProductVersion "${VERSION}"

!include MUI2.nsh
!define MUI_ICON two-swords.ico
!define MUI_UNICON two-swords.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP installer.bmp
!define MUI_FINISHPAGE_RUN "$INSTDIR\two-swords.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the game. Your saves, replays and levels stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing, nor replaced, nor removed.
!macro WaitForTheGameToClose
    look_again:
    IfFileExists "$INSTDIR\two-swords.exe" 0 closed
    ClearErrors
    FileOpen $0 "$INSTDIR\two-swords.exe" a
    FileClose $0
    IfErrors 0 closed
    MessageBox MB_RETRYCANCEL "Two Swords is running. Close it, and try again." /SD IDCANCEL IDRETRY look_again
    Abort "Nothing has been changed."
    closed:
!macroend

Section
    !insertmacro WaitForTheGameToClose
    ; An earlier version goes first, so that none of its files is left behind.
    IfFileExists "$INSTDIR\two-swords.exe" 0 +2
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'

    SetOutPath "$INSTDIR"
    File /r "${GAME}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Two Swords.lnk" "$INSTDIR\two-swords.exe"

    WriteRegStr HKCU "${LISTING}" DisplayName "Two Swords"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\two-swords.exe"
    WriteRegStr HKCU "${LISTING}" Publisher "The Two Swords developers"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitForTheGameToClose
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Two Swords.lnk"
    DeleteRegKey HKCU "${LISTING}"
SectionEnd
