version: "2"
linters:
  enable:
    - depguard
    - errorlint
    - exhaustive
    - gocritic
    - lll
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
  settings:
    exhaustive: # only the maps that are marked //exhaustive:enforce
      check: [map]
      explicit-exhaustive-map: true
      explicit-exhaustive-switch: true
    lll:
      line-length: 120
      tab-width: 4
    misspell:
      ignore-rules: [centre]
    depguard:
      rules:
        nothing-outside-ui-imports-it:
          files: ["**/game/**", "**/scores/**", "**/assets/**"]
          deny:
            - { pkg: slidepuzzle/ui, desc: imports point away from the front ends }
        few-packages-import-ebitengine:
          files: ["$all", "!**/ui/*.go", "!**/ui/render/**", "!**/ui/sound/**", "!**/ui/typeface/**", "!**/ui/e2e/bare/**"]
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: "only ui, render, typeface and sound use Ebitengine" }
        widgets-know-no-game:
          files:
            - "**/ui/access/**"
            - "**/ui/icon/**"
            - "**/ui/input/**"
            - "**/ui/layout/**"
            - "**/ui/paint/**"
            - "**/ui/theme/**"
            - "**/ui/view/**"
            - "**/ui/widget/**"
          deny:
            - { pkg: slidepuzzle/game, desc: the widgets know no rules }
            - { pkg: slidepuzzle/scores, desc: the widgets know no rules }
            - { pkg: slidepuzzle/assets, desc: the widgets know no rules }
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
