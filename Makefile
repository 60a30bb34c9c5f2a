PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)

# nodynamic keeps the HEIC and AVIF decoders from looking for C libraries at start-up.
# gtk turns on the system's Open dialog on Linux; GTK=no leaves it out.
GTK ?= $(shell [ "$$(uname -s)" = Linux ] && [ "$$(go env CGO_ENABLED)" = 1 ] && pkg-config --exists gtk+-3.0 2>/dev/null && echo yes)
TAGS := nodynamic$(if $(filter yes,$(GTK)),$(shell echo ,gtk))
BINARY := slidepuzzle$(shell go env GOEXE)

.PHONY: run build test lint vet bench soak pictures sounds demo clean

run: build
	@.ci/need run
	./$(BINARY)

build:
	go build -tags $(TAGS) -trimpath -ldflags '-s -w' -o $(BINARY) .

# One package at a time, as the window's tests send real input at a real pace.
test:
	@.ci/need test
	go test -p 1 -skip TestRandomInput ./...
	go test -race $(UNWATCHED) -run TestRandomInput ./ui/internal/screen

# The race detector makes pixel loops ten times slower, and they share nothing.
UNWATCHED := -gcflags='image/...=-race=false' -gcflags='slidepuzzle/assets/...=-race=false'

lint:
	golangci-lint run --build-tags $(TAGS),long

vet:
	go vet -tags $(TAGS),long ./...
	for system in linux windows darwin; do GOOS=$$system CGO_ENABLED=0 go vet ./... || exit; done

bench:
	@.ci/need bench
	go test -run NONE -bench . -benchtime 1x -timeout 20m .
	go test -run NONE -bench Leaderboard ./scores/store

soak:
	@.ci/need test
	go test -tags long -run TestTenMinutes -timeout 20m -v .

pictures:
	@.ci/need pictures
	go run ./assets/internal/paint

sounds:
	@.ci/need sounds
	go run ./assets/internal/compose

demo:
	@.ci/need demo
	go test -tags long -run TestRecordDemo .

clean:
	rm -rf $(BINARY) dist

# dist, install and uninstall
include assets/packaging/packaging.mk
