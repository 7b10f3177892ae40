; The Windows installer. build.py defines VERSION, STAGE, KILOBYTES and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
ShowInstDetails nevershow
ShowUninstDetails nevershow

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

Name Sheepfold
OutFile "${OUTPUT}"
BrandingText "Sheepfold ${VERSION}"
; Not $LOCALAPPDATA\Sheepfold, which is the data folder.
InstallDir "$LOCALAPPDATA\Programs\Sheepfold"
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sheepfold"
InstallDirRegKey HKCU "${LISTED}" InstallLocation

; Whole folders are swapped, so that no file of an older version remains and a failure leaves it as it was.
!define PROGRAM "$INSTDIR\sheepfold-app"
!define NEW "$INSTDIR\sheepfold-new"
!define OLD "$INSTDIR\sheepfold-old"
!define PYTHONW "${PROGRAM}\python\pythonw.exe"
!define STILL_RUNNING 3

Var DataFolder

!define MUI_ICON "${STAGE}/sheepfold.ico"
!define MUI_UNICON "${STAGE}/sheepfold.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${STAGE}/../side.bmp"
!define MUI_UNWELCOMEFINISHPAGE_BITMAP "${STAGE}/../side.bmp"
!define MUI_WELCOMEPAGE_TITLE "$(WelcomeTitle)"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(InstalledTitle)"
!define MUI_FINISHPAGE_TEXT "$(Installed)"
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "$(OpenNow)"
!define MUI_FINISHPAGE_RUN_FUNCTION Open
!insertmacro MUI_PAGE_FINISH

!define MUI_WELCOMEPAGE_TITLE "$(RemoveTitle)"
!define MUI_WELCOMEPAGE_TEXT "$(Remove)"
!insertmacro MUI_UNPAGE_WELCOME
!insertmacro MUI_UNPAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(RemovedTitle)"
!define MUI_FINISHPAGE_TEXT "$(Removed)"
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_NOTCHECKED
!define MUI_FINISHPAGE_RUN_TEXT "$(ShowFolder)"
!define MUI_FINISHPAGE_RUN_FUNCTION un.ShowFolder
!insertmacro MUI_UNPAGE_FINISH

!include words.nsh

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Sheepfold
VIAddVersionKey /LANG=0 FileDescription "Sheepfold Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

; Runs one of sheepfold/desktop/installing.py's errands, and leaves its status in $0 and its words in $1.
!macro Errand folder errand
  nsExec::ExecToStack '"${folder}\python\python.exe" -m sheepfold.desktop.installing ${errand}'
  Pop $0
  Pop $1
  StrCpy $1 $1 "" 1  ; The byte order mark, which nsExec leaves in.
!macroend

; A stopped Python, or a virus scanner, can hold a folder for a moment more.
!macro Move from to on_cancel
  StrCpy $2 0
  ${Do}
    ClearErrors
    Rename "${from}" "${to}"
    ${IfNot} ${Errors}
      ${Break}
    ${EndIf}
    IntOp $2 $2 + 1
    Sleep 500
    ${If} $2 > 30
      MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(InUse)" /SD IDCANCEL IDCANCEL ${on_cancel}
      StrCpy $2 20
    ${EndIf}
  ${Loop}
!macroend

; A launcher that has just been stopped keeps its libraries until it has quite gone.
!macro RemoveOld
  ${For} $2 1 40
    RMDir /r "${OLD}"
    ${IfNot} ${FileExists} "${OLD}\*"
      ${Break}
    ${EndIf}
    Sleep 500
  ${Next}
!macroend

; NSIS would give Hong Kong and Macao the first Chinese that it has.
!macro ChooseLanguage
  System::Call "kernel32::GetUserDefaultUILanguage() i .r0"
  IntOp $0 $0 & 0xFFFF
  ${If} $0 = 3076
  ${OrIf} $0 = 5124
    StrCpy $LANGUAGE ${LANG_TRADCHINESE}
  ${EndIf}
!macroend

Function .onInit
  !insertmacro ChooseLanguage
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
  ; Two at once would delete each other's files.
  System::Call 'kernel32::CreateMutexW(p 0, i 0, w "Sheepfold Setup") p .r0 ?e'
  Pop $0
  ${If} $0 = 183
    Abort
  ${EndIf}
FunctionEnd

Section
  SetDetailsPrint textonly
  DetailPrint "$(Copying)"
  SetDetailsPrint none
  RMDir /r "${NEW}"
  RMDir /r "${OLD}"
  SetOutPath "${NEW}"
  File /r "${STAGE}/*"
  SetOutPath "$INSTDIR"

  SetDetailsPrint textonly
  DetailPrint "$(BackingUp)"
  SetDetailsPrint none
  back_up:
  !insertmacro Errand "${NEW}" upgrade
  ${If} $0 == ${STILL_RUNNING}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY back_up IDCANCEL give_up
  ${ElseIf} $0 != 0
    MessageBox MB_RETRYCANCEL|MB_ICONSTOP "$(NoBackup)" /SD IDCANCEL IDRETRY back_up IDCANCEL give_up
  ${EndIf}

  ${If} ${FileExists} "${PROGRAM}\*"
    !insertmacro Move "${PROGRAM}" "${OLD}" give_up
  ${EndIf}
  !insertmacro Move "${NEW}" "${PROGRAM}" put_back
  !insertmacro RemoveOld

  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Sheepfold.lnk" "${PYTHONW}" "-m sheepfold.desktop" "${PROGRAM}\sheepfold.ico"
  CreateShortcut "$DESKTOP\Sheepfold.lnk" "${PYTHONW}" "-m sheepfold.desktop" "${PROGRAM}\sheepfold.ico"
  WriteRegStr HKCU "${LISTED}" DisplayName Sheepfold
  WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTED}" DisplayIcon "${PROGRAM}\sheepfold.ico"
  WriteRegStr HKCU "${LISTED}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${LISTED}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTED}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${LISTED}" NoModify 1
  WriteRegDWORD HKCU "${LISTED}" NoRepair 1
  Return

  put_back:
  Rename "${OLD}" "${PROGRAM}"
  give_up:
  RMDir /r "${NEW}"
  SetDetailsPrint textonly
  Abort "$(NothingChanged)"
SectionEnd

Function Open
  Exec '"${PYTHONW}" -m sheepfold.desktop'
FunctionEnd

Function un.onInit
  !insertmacro ChooseLanguage
  !insertmacro Errand "${PROGRAM}" folder
  StrCpy $DataFolder "$LOCALAPPDATA\sheepfold"
  ${If} $0 == 0
    StrCpy $DataFolder $1
  ${EndIf}
FunctionEnd

Section Uninstall
  SetDetailsPrint none
  SetOutPath "$TEMP"
  !insertmacro Errand "${PROGRAM}" stop
  RMDir /r "${NEW}"
  RMDir /r "${OLD}"
  ${If} ${FileExists} "${PROGRAM}\*"
    !insertmacro Move "${PROGRAM}" "${OLD}" give_up
  ${EndIf}
  !insertmacro RemoveOld
  Delete "$SMPROGRAMS\Sheepfold.lnk"
  Delete "$DESKTOP\Sheepfold.lnk"
  DeleteRegValue HKCU "Software\Microsoft\Windows\CurrentVersion\Run" Sheepfold
  DeleteRegValue HKCU "Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run" Sheepfold
  DeleteRegKey HKCU "${LISTED}"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Return

  give_up:
  SetDetailsPrint textonly
  Abort "$(NothingChanged)"
SectionEnd

Function un.ShowFolder
  ExecShell open "$DataFolder"
FunctionEnd
