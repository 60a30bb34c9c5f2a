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
  - fonts-noto-cjk | fonts-wqy-microhei
contents:
  - src: dist/stage/root/usr
    dst: /usr
    type: tree
deb:
  compression: xz
