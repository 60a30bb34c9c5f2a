version: "2"
linters:
  enable:
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
  settings:
    misspell:
      ignore-rules: [centre]
    # Imports point one way: front ends -> controller -> store -> scores -> game.
    depguard:
      rules:
        rules-use-only-the-standard-library:
          list-mode: strict
          files: ["**/game/**"]
          allow: [$gostd, slidepuzzle/game]
        scores-do-no-io:
          list-mode: strict
          files: ["**/scores/*.go"]
          allow: [$gostd, slidepuzzle/game$, slidepuzzle/scores/internal]
          deny: [{ pkg: os, desc: only the store touches files }]
        nothing-below-imports-a-front-end:
          files: ["**/scores/**", "**/assets/**"]
          deny:
            - { pkg: slidepuzzle/ui, desc: imports point away from the front ends }
            - { pkg: github.com/hajimehoshi/ebiten, desc: only the window uses Ebitengine }
        teaching-rules-use-only-the-game:
          list-mode: strict
          files: ["**/ui/internal/rules/**"]
          allow: [$gostd, slidepuzzle/game, slidepuzzle/ui/internal/rules]
        core-and-the-terminal-have-no-pixels:
          files: ["**/ui/internal/core/**", "**/ui/cli/**", "**/ui/term/**"]
          deny:
            - { pkg: slidepuzzle/ui/internal/kit, desc: the terminal shares this code }
            - { pkg: slidepuzzle/ui/internal/host, desc: the terminal shares this code }
            - { pkg: slidepuzzle/ui/internal/board, desc: the terminal shares this code }
            - { pkg: slidepuzzle/ui/internal/screen, desc: the terminal shares this code }
            - { pkg: github.com/hajimehoshi/ebiten, desc: only the window uses Ebitengine }
        the-kit-knows-no-game:
          list-mode: strict
          files: ["**/ui/internal/kit/**"]
          allow: [$gostd, slidepuzzle/ui/internal/kit, github.com/go-text/typesetting/segmenter, golang.org/x/exp/shiny/materialdesign/icons]
        the-host-knows-no-game:
          list-mode: lax
          files: ["**/ui/internal/host/**", "!$test"]
          allow: [slidepuzzle/ui/internal/host, slidepuzzle/ui/internal/kit, slidepuzzle/ui/internal/core/work]
          deny:
            - { pkg: slidepuzzle/ui, desc: "the host draws marks and runs jobs, and no more" }
            - { pkg: slidepuzzle/game, desc: the host knows no rules }
            - { pkg: slidepuzzle/scores, desc: the host knows no rules }
        a-board-knows-no-screen-or-host:
          files: ["**/ui/internal/board/**"]
          deny:
            - { pkg: slidepuzzle/ui/internal/screen, desc: screens use boards }
            - { pkg: slidepuzzle/ui/internal/host, desc: a board only describes marks }
            - { pkg: github.com/hajimehoshi/ebiten, desc: a board only describes marks }
        screens-reach-the-system-through-the-host:
          files: ["**/ui/internal/screen/**"]
          deny: [{ pkg: github.com/hajimehoshi/ebiten, desc: screens only describe marks }]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
