"""How the program introduces itself to Windows and macOS."""

from importlib import import_module

# Reverse-DNS in form only: the project has no domain.
IDENTIFIER = "local.batak.Batak"
MIME_TYPE = "application/x-batak"
OLDEST_MACOS = "12.0"


def windows_version(version: str) -> object:
    info = import_module("PyInstaller.utils.win32.versioninfo")
    numbers = (*map(int, version.split(".")), 0)
    texts = {
        "FileDescription": "Batak",
        "FileVersion": version,
        "OriginalFilename": "Batak.exe",
        "ProductName": "Batak",
        "ProductVersion": version,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*item) for item in texts.items()])
    english_in_unicode = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([english_in_unicode])],
    )


def info_plist(version: str) -> dict[str, object]:
    record = f"{IDENTIFIER}.record"
    return {
        "CFBundleVersion": version,
        "CFBundleDevelopmentRegion": "en",
        # Without these, macOS keeps its own menus and file dialogs in English.
        "CFBundleLocalizations": ["en", "tr"],
        "CFBundleAllowMixedLocalizations": True,
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSHighResolutionCapable": True,
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Batak match",
                "CFBundleTypeIconFile": "app.icns",
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [record],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": record,
                "UTTypeDescription": "Batak match",
                "UTTypeIconFile": "app.icns",
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": ["batak"],
                    "public.mime-type": MIME_TYPE,
                },
            }
        ],
    }
