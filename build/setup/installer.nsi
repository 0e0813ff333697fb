; The Windows installer. windows.py supplies the definitions that are not made here, and writes the lists.
Target ${TARGET}
!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define NAME "Lossrate Desktop"
!define WINDOW "$INSTDIR\lossrate-desktop.exe"
!define HELPER "$INSTDIR\lossrate-setup-helper.exe"
!define UNINSTALLER "lossrate-uninstall.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Lossrate"
!define CLASSES "Software\Classes"
; Windows 10 version 1809, the oldest that Qt runs on.
!define OLDEST_BUILD 17763

Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
; Only the runtime is compressed here. The parts come compressed already.
SetCompressor zlib
AllowSkipFiles off

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro Words id english chinese
  LangString ${id} ${LANG_ENGLISH} "${english}"
  LangString ${id} ${LANG_SIMPCHINESE} "${chinese}"
!macroend
!insertmacro Words TooOld "${NAME} needs 64-bit Windows 10 version 1809 or later." "${NAME} 需要 64 位 Windows 10 1809 或更高版本。"
!insertmacro Words Running "${NAME} is running. Close it, then choose Retry." "${NAME} 正在运行。请先关闭它，再点击“重试”。"
!insertmacro Words ReadOnly "Cannot write to $INSTDIR. Choose another folder." "无法写入 $INSTDIR，请换一个文件夹。"
!insertmacro Words Unpacking "Unpacking" "正在解压"
!insertmacro Words Unfinished "The installation did not finish. Free some space, check that antivirus software is not blocking it, and install again." "安装未完成。请腾出磁盘空间，确认杀毒软件没有拦截，然后重新安装。"
!insertmacro Words Model "Lossrate model" "线损率模型"
!insertmacro Words Ledger "Lossrate ledger" "线损工作台账"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} setup"
VIAddVersionKey /LANG=0 LegalCopyright ""

!macro Fail message
  MessageBox MB_OK|MB_ICONSTOP "${message}" /SD IDOK
  Abort
!macroend

; A running program's file cannot be opened for writing.
!macro WaitUntilClosed folder
  !insertmacro WaitUntilWritable "${folder}\lossrate-desktop.exe"
  !insertmacro WaitUntilWritable "${folder}\lossrate.exe"
!macroend
!macro WaitUntilWritable program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

!macro Helper arguments
  nsExec::ExecToLog '"${HELPER}" ${arguments}'
  Pop $0
!macroend

!macro TellTheDesktop
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
  ${RefreshShellIcons}
!macroend

!macro AddFileType suffix type description
  WriteRegStr HKCU "${CLASSES}\${suffix}" "" "${type}"
  WriteRegStr HKCU "${CLASSES}\${type}" "" "${description}"
  WriteRegStr HKCU "${CLASSES}\${type}\DefaultIcon" "" "${WINDOW},0"
  WriteRegStr HKCU "${CLASSES}\${type}\shell\open\command" "" '"${WINDOW}" "%1"'
!macroend
!macro RemoveFileType suffix type
  ReadRegStr $0 HKCU "${CLASSES}\${suffix}" ""
  ${If} $0 == "${type}"
    DeleteRegKey HKCU "${CLASSES}\${suffix}"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${type}"
!macroend

!macro Part name archive added_kib
  DetailPrint "$(Unpacking) ${name}"
  AddSize ${added_kib}
  SetDetailsPrint none
  ; A name for each part, since a scanner or the helper may still hold the one before.
  File "/oname=$PLUGINSDIR\${name}.tar.xz" "${archive}"
  SetDetailsPrint both
  ; One passing failure among some sixty starts of the helper must not end the installation.
  ${For} $2 1 3
    !insertmacro Helper 'unpack "$PLUGINSDIR\${name}.tar.xz"'
    ${IfThen} $0 == 0 ${|} ${Break} ${|}
    Sleep 1000
  ${Next}
  Delete "$PLUGINSDIR\${name}.tar.xz"
  ${If} $0 != 0
    !insertmacro Fail "$(Unfinished)"
  ${EndIf}
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
  ${OrIfNot} ${RunningX64}
    !insertmacro Fail "$(TooOld)"
  ${EndIf}
  InitPluginsDir
FunctionEnd

Section
  ; Find this out before the earlier release is gone.
  CreateDirectory "$INSTDIR"
  ClearErrors
  GetTempFileName $0 "$INSTDIR"
  ${If} ${Errors}
    !insertmacro Fail "$(ReadOnly)"
  ${EndIf}
  Delete "$0"

  ; The earlier release removes its own files, so none of its modules outlives it.
  ReadRegStr $1 HKCU "${ENTRY}" InstallLocation
  ${If} $1 != ""
  ${AndIf} ${FileExists} "$1\${UNINSTALLER}"
    !insertmacro WaitUntilClosed "$1"
    ExecWait '"$1\${UNINSTALLER}" /S _?=$1'
    Delete "$1\${UNINSTALLER}"
    RMDir "$1"
  ${EndIf}

  ; First, so that even an installation that ran out of space can be removed.
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\${UNINSTALLER}"
  WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${WINDOW}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${INSTALLED_KIB}
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1

  File /r "${RUNTIME}\*"
  SetCompress off
  !include "${LISTS}\parts.nsh"
  SetCompress auto

  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${WINDOW}"
  !insertmacro AddFileType .lossrate Lossrate.Model "$(Model)"
  !insertmacro AddFileType .lossledger Lossrate.Ledger "$(Ledger)"
  !insertmacro Helper "path add"
  !insertmacro TellTheDesktop
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed "$INSTDIR"
  !insertmacro Helper "path remove"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  !insertmacro RemoveFileType .lossrate Lossrate.Model
  !insertmacro RemoveFileType .lossledger Lossrate.Ledger
  DeleteRegKey HKCU "${ENTRY}"
  SetDetailsPrint textonly
  ; Each file by name, and each folder only once it is empty.
  !include "${LISTS}\removals.nsh"
  Delete "$INSTDIR\${UNINSTALLER}"
  RMDir "$INSTDIR"
  !insertmacro TellTheDesktop
SectionEnd
