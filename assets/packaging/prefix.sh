#!/bin/sh
# Puts the game's files under $DESTDIR$PREFIX, or takes them away:
#   prefix.sh install BINARY
#   prefix.sh uninstall
# The Linux packages are laid out by it too, so there is one list of files.
set -eu
umask 022
here=assets/packaging

case ${PREFIX:=} in
'' | /*) ;;
*) PREFIX=$PWD/$PREFIX ;;
esac
root=${DESTDIR:=}$PREFIX
menu_entry=share/applications/slidepuzzle.desktop

# each_file ACTION runs ACTION PLACE MODE SOURCE for everything that is installed.
each_file() {
	"$1" bin/slidepuzzle 755 "$binary"
	"$1" $menu_entry 644 $here/linux/slidepuzzle.desktop
	"$1" share/metainfo/local.slidepuzzle.SlidePuzzle.metainfo.xml 644 $here/linux/metainfo.xml
	"$1" share/man/man6/slidepuzzle.6 644 $here/slidepuzzle.6
	"$1" share/icons/hicolor/scalable/apps/slidepuzzle.svg 644 assets/icons/icon.svg
	for side in 16 24 32 48 64 128 256 512; do
		"$1" "share/icons/hicolor/${side}x$side/apps/slidepuzzle.png" 644 "assets/icons/icon-$side.png"
	done
}

copy() {
	mkdir -p "$(dirname "$root/$1")"
	install -m "$2" "$3" "$root/$1"
}

remove() { rm -f "$root/$1"; }

# The desktop's PATH may lack the prefix, so the menu entry names the program in full.
# A desktop entry escapes twice: once for the quoted argument, once for the value.
point_menu_at_program() {
	program=$(printf %s "$PREFIX/bin/slidepuzzle" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
	{
		grep -v '^Exec=' $here/linux/slidepuzzle.desktop
		printf 'Exec="%s" %%f\n' "$program"
	} >"$root/$menu_entry"
}

# Under DESTDIR this is left to the package manager.
tell_desktop() {
	[ -z "$DESTDIR" ] && [ -d "$root/share/applications" ] || return 0
	touch -c "$root/share/icons/hicolor" # outdates any icon cache
	if [ "$(ls -A "$root/share/applications")" = mimeinfo.cache ]; then
		remove share/applications/mimeinfo.cache # nothing is left for it to index
	elif command -v update-desktop-database >/dev/null; then
		update-desktop-database -q "$root/share/applications"
	fi
}

binary=${2:-}
case ${1:-} in
install)
	each_file copy
	# The portable archive has no prefix: it may be unpacked anywhere.
	[ -z "$PREFIX" ] || point_menu_at_program
	;;
uninstall) each_file remove ;;
*) echo "usage: $0 install BINARY | uninstall" >&2 && exit 2 ;;
esac
tell_desktop
