# The Makefile includes this. docs/reference/install.md describes what it makes.

PACKAGING := assets/packaging
# system-architecture; "deb" is this machine's Linux with the GTK dialog.
PACKAGES ?= source deb linux-amd64 linux-arm64 windows-amd64 windows-arm64 macos-amd64 macos-arm64

.PHONY: dist install uninstall

dist:
	@.ci/need dist
	rm -rf dist
	for package in $(PACKAGES); do HEIC=$(HEIC) $(PACKAGING)/package.sh $$package || exit; done
	cd dist && sha256sum slidepuzzle* > SHA256SUMS

# Paths travel in the environment, where spaces and quotes need no escaping.
install uninstall: export PREFIX := $(PREFIX)
install uninstall: export DESTDIR := $(DESTDIR)

install: build
	@[ -n "$$DESTDIR" ] || .ci/need run
	$(PACKAGING)/prefix.sh install $(BINARY)

uninstall:
	$(PACKAGING)/prefix.sh uninstall
