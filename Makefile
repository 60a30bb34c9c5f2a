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

# Nobody debugs these builds, and they compile sooner without the tables for it.
test race lint vet: export GOFLAGS := $(shell go env GOFLAGS) -gcflags=all=-dwarf=false

# Without cgo, the tests need no C compiler and share one build with the program that they start.
# The tour in ui/app is the longest test, so it starts first.
# The e2e package runs alone, as its tests send real input to a window at a real pace.
TEST = CGO_ENABLED=0 go test -vet=off -tags nodynamic $(if $(SLIDEPUZZLE_FULL_TEST),,-short)
LEFT_OUT := the sound server, the East Asian fonts, the browsers, the longest tests, the race detector and lint

# Much of a first quick run is the compiler collecting garbage.
ifndef SLIDEPUZZLE_FULL_TEST
test: export GOGC := 400
endif

test:
	@.ci/need $(if $(SLIDEPUZZLE_FULL_TEST),full-test,test)
	$(TEST) ./ui/app $$(go list ./... | grep -v /e2e)
	$(TEST) ./ui/e2e
	@[ -n "$(SLIDEPUZZLE_FULL_TEST)" ] || echo "Left out, for .ci/run: $(LEFT_OUT)."

# With this variable set, every test runs, and one that lacks a tool fails instead of skipping.
full-test race: export SLIDEPUZZLE_FULL_TEST := 1

full-test:
	@$(MAKE) --no-print-directory test

RACE := go test -race -vet=off -tags nodynamic
# The race detector makes loops over pixels and samples ten times slower, and they share nothing.
UNWATCHED := $(foreach packages,image/... slidepuzzle/assets/picture/... github.com/hajimehoshi/go-mp3/... github.com/jfreymuth/vorbis,\
	-gcflags='$(packages)=-race=false')
# These test many processes, of which the race detector sees one at a time.
MANY_PROCESSES := Model|Kill

race:
	@.ci/need race
	$(RACE) $(UNWATCHED) -run 'TestRandomInput|Concurrent' ./ui/app ./game/solver
	$(RACE) $(UNWATCHED) -short -skip '$(MANY_PROCESSES)' ./ui/sound ./assets/gallery ./game/player ./game/session ./game/work \
		./ui/desktop/clipboard ./ui/desktop/atspi
	$(RACE) -short ./assets/picture/internal/jpeg

# Both spend most of their time on our libraries, and much of that collecting garbage.
lint vet: export GOGC := 400

# Only the file dialog uses cgo, so the rest shares the tests' build.
lint:
	go test ./.ci/plain
	go run ./.ci/plain main.go game scores assets ui
	CGO_ENABLED=0 golangci-lint run --build-tags nodynamic,long
	golangci-lint run --build-tags $(TAGS) ./ui/desktop/filedialog

# The linter has vetted the build with the tests' tags.
vet: vet-windows vet-darwin
	CGO_ENABLED=0 go vet ./...
	CGO_ENABLED=0 go vet -tags nodynamic,noheic .

# What is compiled only for its types need not be optimised.
vet-%:
	GOOS=$* CGO_ENABLED=0 GOGC=400 go vet -gcflags='all=-N -l -dwarf=false' ./...

bench:
	@.ci/need bench
	go test -tags nodynamic -run NONE -bench . -benchtime 1x -timeout 20m ./ui/e2e
	go test -tags nodynamic -run NONE -bench BesideVips -benchtime 1x -timeout 20m ./assets/picture
	go test -tags nodynamic -run NONE -bench Album -benchtime 1x ./assets/gallery
	go test -run NONE -bench Leaderboard ./game/player

soak:
	@.ci/need test
	go test -tags nodynamic,long -run TestTenMinutes -timeout 20m -v ./ui/e2e

pictures:
	@.ci/need pictures
	go run ./assets/generate/art

sounds:
	@.ci/need sounds
	go run ./assets/generate/music

demo:
	@.ci/need demo
	go test -tags nodynamic,long -run TestRecordDemo ./ui/e2e

clean:
	rm -rf $(BINARY) dist

# dist, install and uninstall
include assets/packaging/packaging.mk
