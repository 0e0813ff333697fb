#!/bin/sh
# Removes what the installer put here and in the menus. Settings and any other files stay.
set -eu
cd -- "$(dirname -- "$0")"
folder=$PWD
[ ! -f installed-links.txt ] || xargs -d '\n' rm -f -- <installed-links.txt
# The list names files, then the folders that held them with a slash at the end.
list=$(cat installed-files.txt)
printf '%s\n' "$list" | grep -v '/$' | xargs -d '\n' rm -f --
printf '%s\n' "$list" | grep '/$' | xargs -d '\n' rmdir -- 2>/dev/null || true
rm -f installed-links.txt installed-files.txt uninstall.sh
rmdir "$folder" 2>/dev/null || true
data=${XDG_DATA_HOME:-$HOME/.local/share}
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
case ${LC_ALL:-${LC_MESSAGES:-${LANG:-}}} in
zh*) echo "Lossrate Desktop 已卸载。" ;;
*) echo "Lossrate Desktop has been removed." ;;
esac
