#!/bin/sh
# Puts Hive Games in this user's menu of applications. It needs no root.
set -eu
here=$(dirname "$0")
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/hivegames
icon=$data/icons/hicolor/256x256/apps/hivegames.png
entry=$data/applications/hivegames.desktop

install -D -m 755 "$here/hivegames" "$program"
install -D -m 644 "$here/hivegames.png" "$icon"
mkdir -p "$(dirname "$entry")"
{
    grep -v -e '^Exec=' -e '^#' "$here/hivegames.desktop"
    printf 'Exec="%s" %%f\n' "$program"
} >"$entry"
printf 'Hive Games is in your menu. To remove it, delete:\n%s\n%s\n%s\n' "$program" "$icon" "$entry"
