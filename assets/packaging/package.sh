#!/bin/sh
# Builds one package into dist/: package.sh source | deb | linux-ARCH | windows-ARCH | macos-ARCH
# With HEIC=no, the program has no HEIC decoder.
set -eu
umask 022
here=assets/packaging

# Run by version, the tools stay out of go.mod.
nfpm=github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0
winres=github.com/tc-hib/go-winres@v0.3.3

# These spend their time waiting, so they are built without inlining, which keeps the program small.
cold_packages='slidepuzzle/ui/screen/... slidepuzzle/ui/app slidepuzzle/ui/cli slidepuzzle/ui/terminal
slidepuzzle/ui/gift slidepuzzle/ui/desktop/... slidepuzzle/assets/gallery slidepuzzle/game/datadir/...
slidepuzzle/game/player slidepuzzle/game/session slidepuzzle/game/mode slidepuzzle/game/record
slidepuzzle/game/settings slidepuzzle/game/words slidepuzzle/game/journey
github.com/spf13/... github.com/gdamore/... github.com/godbus/... github.com/go-ole/... github.com/cheggaaa/...
github.com/nicksnyder/... html/template text/template/... encoding/xml go/build go/doc/...
github.com/tetratelabs/wazero/internal/engine/interpreter github.com/tetratelabs/wazero/internal/sysfs'

version=$(sed -n 's/^const version = "\(.*\)"$/\1/p' main.go)
[ -n "$version" ] || { echo "$0: main.go has no version" >&2 && exit 1; }
name=slidepuzzle-$version-$1
arch=${1#*-}
tags=nodynamic
[ "${HEIC-}" != no ] || tags=$tags,noheic
dist=$PWD/dist
stage=$dist/stage
mkdir -p "$stage"
trap 'rm -rf "$stage"' EXIT

check_size() {
	[ "$(wc -c <"$1")" -lt 35000000 ] || { echo "$0: the program of $name is over 35 MB" >&2 && exit 1; }
}

# build SYSTEM CGO TAGS BINARY LICENCES writes the program and the licences of what is in it.
build() (
	export GOOS="$1" GOARCH="$arch" CGO_ENABLED="$2"
	mkdir -p "$(dirname "$5")"
	# shellcheck disable=SC2046 # one flag for each pattern
	go build -tags "$3" -trimpath -ldflags '-s -w -funcalign=8' $(printf -- '-gcflags=%s=-l ' $cold_packages) -o "$4" .
	$here/licences.sh "$3" >"$5"
	check_size "$4"
)

deb() {
	arch=$(go env GOHOSTARCH)
	doc=$stage/root/usr/share/doc/slidepuzzle
	build linux 1 "$tags,gtk" "$stage/slidepuzzle" "$doc/THIRD-PARTY.txt"
	DESTDIR=$stage/root PREFIX=/usr ZSH_FOLDER=vendor-completions $here/prefix.sh install "$stage/slidepuzzle"
	cp $here/linux/copyright "$doc"
	sed -e "s/@VERSION@/$version/" -e "s/@DATE@/$(date -R)/" $here/linux/changelog >"$doc/changelog"
	gzip -9n "$doc/changelog" "$doc/THIRD-PARTY.txt" "$stage/root/usr/share/man/man6/slidepuzzle.6"

	# dpkg-shlibdeps names the packages of the linked libraries, but only inside a source tree.
	mkdir "$stage/debian" "$stage/DEBIAN"
	touch "$stage/debian/control"
	linked=$(cd "$stage" && dpkg-shlibdeps -O "$stage/slidepuzzle")
	VERSION=$version ARCH=$arch LINKED=${linked#shlibs:Depends=} \
		go run $nfpm package --config $here/linux/nfpm.yaml --packager deb --target "$dist"
}

linux() {
	build linux 0 "$tags" "$stage/slidepuzzle" "$stage/$name/share/doc/slidepuzzle/THIRD-PARTY.txt"
	# The program prints its own shell completion, so one that runs here is needed.
	export HOST_BINARY="$stage/slidepuzzle"
	if [ "$arch" != "$(go env GOHOSTARCH)" ]; then
		HOST_BINARY=$stage/host
		CGO_ENABLED=0 go build -tags "$tags" -trimpath -o "$HOST_BINARY" .
	fi
	DESTDIR=$stage/$name PREFIX='' $here/prefix.sh install "$stage/slidepuzzle"
	tar -czf "$dist/$name.tar.gz" -C "$stage" --sort=name --owner=0 --group=0 --numeric-owner "$name"
}

windows() {
	build windows 0 "$tags" "$stage/slidepuzzle.exe" "$stage/THIRD-PARTY.txt"
	# Patching the finished program needs no .syso file among the sources.
	go run $winres patch --in $here/windows/winres.json --no-backup \
		--file-version "$version" --product-version "$version" "$stage/slidepuzzle.exe"
	check_size "$stage/slidepuzzle.exe" # again, now that it holds the icons
	(cd "$stage" && zip -qX "$dist/$name.zip" slidepuzzle.exe THIRD-PARTY.txt)
}

macos() {
	contents="$stage/Slide Puzzle.app/Contents"
	build darwin 0 "$tags" "$contents/MacOS/slidepuzzle" "$contents/Resources/THIRD-PARTY.txt"
	sed "s/@VERSION@/$version/" $here/macos/Info.plist >"$contents/Info.plist"
	png2icns "$contents/Resources/slidepuzzle.icns" assets/icons/icon-16.png assets/icons/icon-32.png \
		assets/icons/icon-128.png assets/icons/icon-256.png assets/icons/icon-512.png assets/icons/icon-1024.png >/dev/null
	# Go signs only the program for Apple silicon, and macOS calls an app that is half signed damaged.
	[ "$arch" != arm64 ] || go run ./$here/seal "$stage/Slide Puzzle.app" local.slidepuzzle.SlidePuzzle
	check_size "$contents/MacOS/slidepuzzle" # again, with its new signature
	(cd "$stage" && zip -qrX "$dist/$name.zip" "Slide Puzzle.app")
}

# sources writes all that it takes to build the program again with no network:
# the project, and its modules under vendor/.
sources() {
	mkdir "$stage/$name"
	if [ -e .git ]; then
		git ls-files -z
	else # this is itself an unpacked archive
		find . -type f ! -path './dist/*' ! -path './vendor/*' ! -path ./slidepuzzle -print0
	fi | tar -c --null -T - | tar -x -C "$stage/$name"
	go mod vendor -o "$stage/$name/vendor"
	# Go vendors the compiled decoder, but not the recipe and C code beside it.
	heic=github.com/gen2brain/heic
	cp -R "$(go list -mod=mod -m -f '{{.Dir}}' $heic)/lib" "$stage/heic-lib"
	chmod -R u+w "$stage/heic-lib"
	cp "$stage/heic-lib"/* "$stage/$name/vendor/$heic/lib"
	tar -czf "$dist/$name.tar.gz" -C "$stage" --sort=name --owner=0 --group=0 --numeric-owner "$name"
}

echo "Packaging $name"
case $1 in
source) sources ;;
deb | linux-* | windows-* | macos-*) "${1%%-*}" ;;
*) echo "$0: no such package: $1" >&2 && exit 2 ;;
esac
