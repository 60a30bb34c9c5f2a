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
        the-controller-knows-no-front-end:
          files: ["**/ui/internal/core/controller/**", "**/ui/internal/core/profile/**", "**/ui/cli/**", "**/ui/term/**"]
          deny:
            - { pkg: slidepuzzle/ui/internal/screen, desc: the terminal shares this code }
            - { pkg: slidepuzzle/ui/internal/kit/widget, desc: the terminal shares this code }
            - { pkg: github.com/hajimehoshi/ebiten, desc: only the window uses Ebitengine }
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
