#!/bin/sh
# Puts Hive Games in this user's menu, and has it open saves and packs. It needs no root.
set -eu
here=$(dirname "$0")
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/hivegames
icon=$data/icons/hicolor/256x256/apps/hivegames.png
entry=$data/applications/hivegames.desktop
types=$data/mime/packages/hivegames.xml

install -D -m 755 "$here/hivegames" "$program"
install -D -m 644 "$here/hivegames.png" "$icon"
install -D -m 644 "$here/hivegames.xml" "$types"
mkdir -p "$(dirname "$entry")"
# An entry's command is unescaped twice, and % begins a field.
quoted=$(printf %s "$program" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
    grep -v -e '^Exec=' -e '^#' "$here/hivegames.desktop"
    printf 'Exec="%s" %%f\n' "$quoted"
} >"$entry"
{
    update-mime-database "$data/mime" && update-desktop-database "$data/applications"
} >/dev/null 2>&1 || echo "Saves and packs will not open by a double click until this desktop has read the new types."
printf 'Hive Games is in your menu. To remove it, delete:\n'
printf '%s\n' "$program" "$icon" "$entry" "$types"
