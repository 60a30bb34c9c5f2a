#!/bin/sh
# Prints the licences of everything in the program as built for $GOOS: licences.sh TAGS
set -eu

section() {
	printf '\n\n======== %s ========\n\n' "$1"
	cat "$2"
}

# A folder's licence covers what is below it, so look from each package and
# each embedded file up to the top of its module.
used=$(go list -tags "$1" -deps -f '{{if and .Module (not .Module.Main)}}
{{- .Module.Dir}}|{{.Dir}}/.{{range .EmbedFiles}}
{{$.Module.Dir}}|{{$.Dir}}/{{.}}{{end}}{{end}}' .)
files=$(printf '%s\n' "$used" | while IFS='|' read -r module path; do
	while [ "$path" != "$module" ]; do
		path=${path%/*}
		for file in "$path"/LICEN[CS]E* "$path"/COPYING* "$path"/NOTICE* "$path"/PATENTS*; do
			[ ! -f "$file" ] || printf '%s\n' "$file"
		done
	done
done | LC_ALL=C sort -u)

cat assets/packaging/third-party-preface.txt
case $1 in *noheic*) ;; *) cat assets/packaging/third-party-heic.txt ;; esac

section "Go" "$(go env GOROOT)/LICENSE"
section "Go: patents" "$(go env GOROOT)/PATENTS"

cache=$(go env GOMODCACHE)
printf '%s\n' "$files" | while read -r file; do
	# The module cache spells a capital letter as "!" and the small one.
	section "$(printf %s "${file#"$cache"/}" | sed 's/!\(.\)/\U\1/g')" "$file"
done

# Its terms are beside the font files, which no package is built from.
section "Roboto, Copyright 2011 Google Inc." "$(go list -m -f '{{.Dir}}' eliasnaur.com/font)/roboto/ttfs/LICENSE"

# The WebAssembly decoders hold code whose terms their modules leave out. Debian has them.
section "libaom and the AV1 patent licence, from Debian's libaom3" /usr/share/doc/libaom3/copyright
section "libyuv, from Debian's libyuv0" /usr/share/doc/libyuv0/copyright
section "wasi-libc, from Debian's wasi-libc" /usr/share/doc/wasi-libc/copyright
section "LLVM's C++ library, from Debian's libc++1" /usr/share/doc/libc++1-*/copyright
