#!/bin/sh
# Installs Lossrate Desktop @VERSION@ for the current user. The archives follow the last line.
set -eu

say() {
    case ${LC_ALL:-${LC_MESSAGES:-${LANG:-}}} in zh*) message=$1 ;; *) message=$2 ;; esac
    printf '%s\n' "$message" >&2
}
# After a double click there is no terminal to read.
announce() {
    say "$@"
    [ -t 2 ] || notify-send "Lossrate Desktop" "$message" 2>/dev/null || true
}
fail() {
    announce "$@"
    exit 1
}
payload() { tail -n +@PAYLOAD_LINE@ -- "$0"; }

data=${XDG_DATA_HOME:-$HOME/.local/share}
command=$HOME/.local/bin/lossrate
entry=$data/applications/lossrate-desktop.desktop
types=$data/mime/packages/lossrate-desktop.xml
earlier=$(readlink -- "$command" || true)
earlier=${earlier%/lossrate}
[ -f "$earlier/installed-files.txt" ] || earlier=

case $#:${1:-} in
0:) folder=${earlier:-$data/lossrate-desktop} ;;
1:[!-]*) folder=$(realpath -ms -- "$1") ;;
*) fail "用法：sh $0 [安装文件夹]" "Usage: sh $0 [FOLDER]" ;;
esac

[ "$(uname -m)" = x86_64 ] ||
    fail "本程序需要 x86-64 处理器，而本机是 $(uname -m)。" "This needs an x86-64 processor, not $(uname -m)."
glibc=$(getconf GNU_LIBC_VERSION)
printf '%s\n' "glibc @GLIBC@" "$glibc" | sort -CV ||
    fail "本程序需要 glibc @GLIBC@ 或更高版本，而本机是 $glibc。" "This needs glibc @GLIBC@ or later, not $glibc."
command -v xz >/dev/null || fail "缺少解压程序 xz，请安装 xz-utils。" "The xz program is missing. Install xz-utils."
[ "$(payload | sha256sum)" = "@SHA256@  -" ] ||
    fail "安装文件不完整或已损坏，请重新复制。" "The installer is incomplete or damaged. Copy it again."
if ! mkdir -p "$folder" || [ ! -w "$folder" ]; then
    fail "无法写入 $folder，请换一个文件夹。" "Cannot write to $folder. Choose another folder."
fi
if [ ! -f "$folder/installed-files.txt" ]; then
    if [ -e "$folder/lossrate" ] || [ -e "$folder/uninstall.sh" ]; then
        fail "$folder 中已有其他程序，请换一个文件夹。" "$folder holds another program. Choose another folder."
    fi
    [ "$(df -Pk "$folder" | { read -r _ && read -r _ _ _ free _ && echo "$free"; })" -ge $((@MIB@ * 1024)) ] ||
        fail "$folder 需要 @MIB@ MiB 可用空间。" "$folder needs @MIB@ MiB of free space."
fi

say "正在将 Lossrate Desktop @VERSION@ 安装到 $folder……" "Installing Lossrate Desktop @VERSION@ in $folder..."
for installed in "$earlier" "$folder"; do
    [ ! -f "$installed/installed-files.txt" ] || sh "$installed/uninstall.sh" >/dev/null
done
mkdir -p "$folder" "${command%/*}" "${entry%/*}" "${types%/*}"
payload | xz -d | tar -x --ignore-zeros --no-same-owner -C "$folder" ||
    fail "安装未完成。请腾出磁盘空间后重新安装。" "The installation did not finish. Free some space and install again."

ln -sf "$folder/lossrate" "$command"
# A menu entry's command is unescaped twice: as a value, then as a quoted argument.
quoted=$(printf %s "$folder" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
cat >"$entry" <<END
[Desktop Entry]
Type=Application
Name=Lossrate Desktop
Name[zh_CN]=Lossrate 线损率分析
Comment=Estimate line-loss rates and find the wrong ones
Comment[zh_CN]=计算合理线损率，查找线损异常
Exec="$quoted/lossrate" %F
Icon=$folder/@ICON@
Categories=Office;
MimeType=application/x-lossrate;application/x-lossledger;
StartupWMClass=lossrate
END
cat >"$types" <<END
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lossrate">
    <comment>Lossrate model</comment>
    <comment xml:lang="zh_CN">线损率模型</comment>
    <glob pattern="*.lossrate"/>
  </mime-type>
  <mime-type type="application/x-lossledger">
    <comment>Lossrate ledger</comment>
    <comment xml:lang="zh_CN">线损工作台账</comment>
    <glob pattern="*.lossledger"/>
  </mime-type>
</mime-info>
END
printf '%s\n' "$command" "$entry" "$types" >"$folder/installed-links.txt"
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
announce "安装完成。请从应用菜单打开，或运行 $command。" "Installed. Open it from the applications menu, or run $command."
exit 0
