PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)

# nodynamic keeps the HEIC and AVIF decoders from looking for C libraries at start-up.
# gtk turns on the system's Open dialog on Linux; GTK=no leaves it out.
# HEIC=no leaves out the HEIC decoder, and with it all LGPL code.
GTK ?= $(shell [ "$$(uname -s)" = Linux ] && [ "$$(go env CGO_ENABLED)" = 1 ] && pkg-config --exists gtk+-3.0 2>/dev/null && echo yes)
TAGS := nodynamic$(if $(filter yes,$(GTK)),$(shell echo ,gtk))$(if $(filter no,$(HEIC)),$(shell echo ,noheic))
BINARY := slidepuzzle$(shell go env GOEXE)

.PHONY: run build test full-test race lint vet bench soak pictures sounds demo clean

run: build
	@.ci/need run
	./$(BINARY)

build:
	go build -tags $(TAGS) -trimpath -ldflags '-s -w' -o $(BINARY) .

test:
	@.ci/need test
	$(call test-packages,-short)
	@echo "Left out, for .ci/run: the sound server, the Chinese font, the browsers, the longest tests, the race detector, the API check and lint."

# With this variable set, a test that lacks a tool fails instead of skipping.
full-test race: export SLIDEPUZZLE_FULL_TEST := 1

full-test:
	@.ci/need full-test
	$(call test-packages)

# The top package runs alone, as its tests send real input to a window at a real pace.
# Without cgo, the tests need no C compiler and share one build with the program that they start.
define test-packages
	CGO_ENABLED=0 go test -tags nodynamic $(1) -skip TestRandomInput $$(go list ./... | grep /)
	CGO_ENABLED=0 go test -tags nodynamic $(1) .
endef

race:
	@.ci/need race
	go test -race -tags nodynamic ./ui/internal/host/sound ./assets/picture/internal/jpeg
	go test -race -tags nodynamic -run Concurrent ./game/solver
	go test -race -tags nodynamic -short ./ui/internal/host/clipboard
	go test -race -tags nodynamic $(UNWATCHED) -skip TestInBrowsers ./ui/internal/core/...
	go test -race -tags nodynamic $(UNWATCHED) -run TestRandomInput ./ui/internal/screen

# The race detector makes pixel loops ten times slower, and they share nothing.
UNWATCHED := -gcflags='image/...=-race=false' -gcflags='slidepuzzle/assets/...=-race=false'

lint:
	golangci-lint run --build-tags $(TAGS),long

vet:
	go vet -tags $(TAGS),long ./...
	go vet -tags nodynamic,noheic .
	for system in linux windows darwin; do GOOS=$$system CGO_ENABLED=0 go vet ./... || exit; done

bench:
	@.ci/need bench
	go test -tags nodynamic -run NONE -bench . -benchtime 1x -timeout 20m .
	go test -tags nodynamic -run NONE -bench BesideVips -benchtime 1x -timeout 20m ./assets/picture
	go test -run NONE -bench Leaderboard ./scores/store

soak:
	@.ci/need test
	go test -tags nodynamic,long -run TestTenMinutes -timeout 20m -v .

pictures:
	@.ci/need pictures
	go run ./assets/internal/illustrate

sounds:
	@.ci/need sounds
	go run ./assets/internal/compose

demo:
	@.ci/need demo
	go test -tags nodynamic,long -run TestRecordDemo .

clean:
	rm -rf $(BINARY) dist

# dist, install and uninstall
include assets/packaging/packaging.mk
