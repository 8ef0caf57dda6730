"""What Windows reads from the executable itself: its version details and its manifest."""

import re

from freecell.version import __version__

MANIFEST = """<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
  <compatibility xmlns="urn:schemas-microsoft-com:compatibility.v1">
    <application>
      <!-- Windows 10 and 11 -->
      <supportedOS Id="{8e0f7a12-bfb3-4fe8-b9a5-48fd50a15a9a}"/>
    </application>
  </compatibility>
  <application xmlns="urn:schemas-microsoft-com:asm.v3">
    <windowsSettings>
      <dpiAware xmlns="http://schemas.microsoft.com/SMI/2005/WindowsSettings">true/pm</dpiAware>
      <dpiAwareness xmlns="http://schemas.microsoft.com/SMI/2016/WindowsSettings"
        >PerMonitorV2</dpiAwareness>
      <longPathAware xmlns="http://schemas.microsoft.com/SMI/2016/WindowsSettings"
        >true</longPathAware>
    </windowsSettings>
  </application>
</assembly>
"""

_ENGLISH, _UNICODE = 0x0409, 0x04B0


def version_details() -> object:
    from PyInstaller.utils.win32 import versioninfo as info  # It loads only on Windows.

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    details = {
        "ProductName": "FreeCell",
        "FileDescription": "FreeCell",  # The name in the task bar and the Task Manager.
        "OriginalFilename": "FreeCell.exe",
        "ProductVersion": __version__,
        "FileVersion": __version__,
    }
    strings = [info.StringStruct(*pair) for pair in details.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([info.StringTable(f"{_ENGLISH:04X}{_UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [_ENGLISH, _UNICODE])]),
        ],
    )
