# PyInstaller's recipe. What goes in is decided in contents.py.
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parents[1]))

from build_scripts.shipping import contents, icons, licences
from hivegames.core.version import VERSION

scratch = Path(workpath)
found = Analysis(
    [str(contents.ROOT / "main.py")],
    datas=contents.FOLDERS,
    hiddenimports=contents.LATE_IMPORTS,
    excludes=contents.UNUSED_MODULES,
)
binaries = [entry for entry in found.binaries if contents.is_needed(entry[0])]
files = [entry for entry in found.datas if contents.is_needed(entry[0])]
notice = scratch / contents.LICENCES
notice.write_text(licences.gathered(entry[0] for entry in binaries), "utf-8")
files.append((f"hivegames/data/{notice.name}", str(notice), "DATA"))

program = (PYZ(found.pure), found.scripts)
if sys.platform == "win32":
    EXE(
        *program,
        binaries,
        files,
        name="hivegames",
        upx=False,
        console=False,
        icon=str(icons.for_windows(scratch)),
        version=contents.version_resource(),
        manifest=(contents.HERE / "hivegames.manifest").read_text("utf-8"),
    )
elif sys.platform == "darwin":
    bare = EXE(*program, name="hivegames", upx=False, console=False, exclude_binaries=True)
    BUNDLE(
        COLLECT(bare, binaries, files, name="hivegames", upx=False),
        name="Hive Games.app",
        icon=str(icons.for_macos(scratch)),
        bundle_identifier=contents.BUNDLE,
        info_plist=contents.info_plist(),
        version=VERSION,
    )
else:
    print(f"It needs glibc {contents.glibc_needed(entry[1] for entry in binaries)} or later.")
    EXE(*program, binaries, files, name="hivegames", upx=False, strip=True)
