# package.sh lays out dist/stage/root and sets the variables.
name: slidepuzzle
version: ${VERSION}
arch: ${ARCH}
# The games section would mean /usr/games, which is not on every PATH.
section: misc
priority: optional
maintainer: Slide Puzzle maintainers <maintainers@slidepuzzle.example>
description: |-
  sliding picture puzzle
  A picture is cut into tiles and shuffled; slide them back into place.
  Play with the pictures that come with the game or with your own photos,
  on boards from 2x2 to 10x10, with hints, undo and a leaderboard.
  It also plays in a terminal, and deals and solves boards for scripts.
depends:
  - ${LINKED} # the C library, GTK and libX11
  # Ebitengine and its sound library load these with dlopen, where no tool sees them.
  - libgl1
  - libxcursor1
  - libxext6
  - libxi6
  - libxinerama1
  - libxrandr2
  - libxrender1
  - libasound2t64 | libasound2
recommends:
  # They open HEIC and AVIF photos sooner than the built-in decoders, and JPEG XL at all.
  - libheif1
  - libjxl0.12 | libjxl0.11 | libjxl0.10 | libjxl0.9 | libjxl0.8 | libjxl0.7
  # Newer systems keep libheif's codecs apart. On older ones, libheif1 itself brings the second of each.
  - libheif-plugin-libde265 | libde265-0
  - libheif-plugin-aomdec | libaom3
  - xdg-utils # opens a gift or a folder
suggests:
  - speech-dispatcher # for Read aloud
  - speech-dispatcher-espeak-ng
  - fonts-noto-cjk # for Chinese, Japanese and Korean
contents:
  - src: dist/stage/root/usr
    dst: /usr
    type: tree
deb:
  compression: xz
