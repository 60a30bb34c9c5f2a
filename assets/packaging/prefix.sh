#!/bin/sh
# Puts the game's files under $DESTDIR$PREFIX, or takes them away:
#   prefix.sh install BINARY
#   prefix.sh uninstall
# The Linux packages are laid out by it too, so there is one list of files.
# If BINARY is for another processor, HOST_BINARY names a build that runs on this one.
set -eu
umask 022
here=assets/packaging

case ${PREFIX:=} in
'' | /*) ;;
*) PREFIX=$PWD/$PREFIX ;;
esac
root=${DESTDIR:=}$PREFIX
menu_entry=share/applications/slidepuzzle.desktop
# Debian's zsh looks in a folder of its own for what packages install.
zsh_folder=${ZSH_FOLDER:-site-functions}

# each_file ACTION runs ACTION PLACE MODE SOURCE for everything that is installed.
each_file() {
	"$1" bin/slidepuzzle 755 "$binary"
	"$1" $menu_entry 644 "$made/desktop"
	"$1" share/metainfo/local.slidepuzzle.SlidePuzzle.metainfo.xml 644 "$made/metainfo"
	"$1" share/man/man6/slidepuzzle.6 644 $here/slidepuzzle.6
	"$1" share/bash-completion/completions/slidepuzzle 644 "$made/bash"
	"$1" "share/zsh/$zsh_folder/_slidepuzzle" 644 "$made/zsh"
	"$1" share/fish/vendor_completions.d/slidepuzzle.fish 644 "$made/fish"
	"$1" share/icons/hicolor/scalable/apps/slidepuzzle.svg 644 assets/icons/icon.svg
	for side in 16 24 32 48 64 128 256 512; do
		"$1" "share/icons/hicolor/${side}x$side/apps/slidepuzzle.png" 644 "assets/icons/icon-$side.png"
	done
}

# make_files writes the files that come from the program and its languages into $made.
make_files() {
	go build -o "$made/describe" ./$here/describe
	"$made/describe" desktop >"$made/desktop"
	"$made/describe" metainfo >"$made/metainfo"
	for shell in bash zsh fish; do
		"$(realpath "${HOST_BINARY:-$binary}")" completion $shell >"$made/$shell"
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
		grep -v '^Exec=' "$made/desktop"
		printf 'Exec="%s" %%f\n' "$program"
	} >"$root/$menu_entry"
}

# Under DESTDIR this is left to the package manager.
tell_desktop() {
	[ -z "$DESTDIR" ] && [ -d "$root/share/applications" ] || return 0
	touch -c "$root/share/icons/hicolor" # outdates any icon cache

	# Version 1.1 listed itself as a program that opens photos. Otherwise the index is
	# left alone, because rebuilding it could change which other program opens them.
	index=$root/share/applications/mimeinfo.cache
	if [ "$(ls -A "$root/share/applications")" = mimeinfo.cache ]; then
		rm -f "$index" # nothing is left for it to list
	elif grep -qs slidepuzzle.desktop "$index" && command -v update-desktop-database >/dev/null; then
		update-desktop-database -q "$root/share/applications"
	fi
}

made=$(mktemp -d)
trap 'rm -rf "$made"' EXIT
binary=${2:-}
case ${1:-} in
install)
	make_files
	each_file copy
	# The portable archive has no prefix: it may be unpacked anywhere.
	[ -z "$PREFIX" ] || point_menu_at_program
	;;
uninstall) each_file remove ;;
*) echo "usage: $0 install BINARY | uninstall" >&2 && exit 2 ;;
esac
tell_desktop
