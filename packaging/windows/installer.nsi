; Installs for one user, with no administrator. Saves and history live elsewhere and are never touched.
; packaging/build.py defines VERSION, SOURCE, ICON, PICTURE and OUTPUT.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 64

; Debian's NSIS has 64-bit stubs, which spare Wine a 32-bit half. NSIS for Windows has none.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Batak"
!define RECORD_TYPE "Batak.Match"

Name "Batak"
BrandingText "Batak ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Batak"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Batak.exe"
; The finish page's second tick box is meant for a read-me; here it offers a shortcut.
!define MUI_FINISHPAGE_SHOWREADME ""
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(DesktopShortcut)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddDesktopShortcut
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SavesStay)"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses between them.
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "Turkish"

!macro Text name english turkish
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_TURKISH} "${turkish}"
!macroend

!insertmacro Text Welcome \
  "This installs Batak for you alone, and needs no administrator.$\n$\nIf you have played before, your saved matches and history stay as they are." \
  "Batak yalnızca sizin hesabınıza kurulur; yönetici izni gerekmez.$\n$\nDaha önce oynadıysanız kayıtlı partileriniz ve geçmişiniz olduğu gibi kalır."
!insertmacro Text DesktopShortcut "Put a shortcut on the desktop" "Masaüstüne kısayol ekle"
!insertmacro Text SavesStay \
  "Batak will be removed. Your saved matches and history will be kept." \
  "Batak kaldırılacak. Kayıtlı partileriniz ve geçmişiniz silinmeyecek."
!insertmacro Text StillOpen \
  "Batak is open. Close it, then try again." "Batak açık. Kapatıp yeniden deneyin."
!insertmacro Text TooOld \
  "Batak needs 64-bit Windows 10 or newer." "Batak için 64 bit Windows 10 veya üstü gerekir."
!insertmacro Text RecordName "Batak match" "Batak partisi"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "Batak"
VIAddVersionKey /LANG=0 "FileDescription" "Batak"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" ""

; Removes our own files only, since /D= may have put them in a folder that holds others.
!macro RemoveProgram
  ${If} ${FileExists} "$INSTDIR\Batak.exe"
    ${Do}
      ; Windows lets nobody write to a running program.
      ClearErrors
      FileOpen $0 "$INSTDIR\Batak.exe" a
      ${IfNot} ${Errors}
        FileClose $0
        ${ExitDo}
      ${EndIf}
      ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
        SetErrorLevel 2
        Quit
      ${EndIf}
    ${Loop}
    RMDir /r "$INSTDIR\_internal"
    Delete "$INSTDIR\Batak.exe"
  ${EndIf}
!macroend

!macro RefreshAssociations
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Function AddDesktopShortcut
  CreateShortcut "$DESKTOP\Batak.lnk" "$INSTDIR\Batak.exe"
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${SOURCE}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Batak.lnk" "$INSTDIR\Batak.exe"

  WriteRegStr HKCU "Software\Classes\.batak" "" "${RECORD_TYPE}"
  WriteRegStr HKCU "Software\Classes\${RECORD_TYPE}" "" "$(RecordName)"
  WriteRegStr HKCU "Software\Classes\${RECORD_TYPE}\DefaultIcon" "" "$INSTDIR\Batak.exe,0"
  WriteRegStr HKCU "Software\Classes\${RECORD_TYPE}\shell\open\command" "" '"$INSTDIR\Batak.exe" "%1"'
  !insertmacro RefreshAssociations

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Batak"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\Batak.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" $0
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Batak.lnk"
  Delete "$DESKTOP\Batak.lnk"

  ReadRegStr $0 HKCU "Software\Classes\.batak" ""
  ${If} $0 == "${RECORD_TYPE}"
    DeleteRegKey HKCU "Software\Classes\.batak"
  ${EndIf}
  DeleteRegKey HKCU "Software\Classes\${RECORD_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro RefreshAssociations
SectionEnd
