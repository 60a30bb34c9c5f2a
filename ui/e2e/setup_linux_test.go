package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// needOnBareDebian runs .ci/need where no package is installed but the given
// commands, and returns what it asked of an apt-get that only takes notes.
func needOnBareDebian(t *testing.T, job string, commands ...string) (installed []string, said string, err error) {
	t.Helper()
	bin := t.TempDir()
	notes := filepath.Join(bin, "notes")
	scripts := map[string]string{
		"apt-get":    `echo "$@" >>"$NOTES"`,
		"id":         "echo 0",
		"uname":      "echo Linux",
		"dpkg-query": "exit 1",
		"ldconfig":   "exit 0",
	}
	for _, name := range commands {
		scripts[name] = "exit 0"
	}
	for name, script := range scripts {
		must(t, os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+script+"\n"), 0o755))
	}
	for _, name := range []string{"env", "grep"} {
		path, err := exec.LookPath(name)
		must(t, err)
		must(t, os.Symlink(path, filepath.Join(bin, name)))
	}
	cmd := exec.Command(".ci/need", job)
	cmd.Env = []string{"PATH=" + bin, "NOTES=" + notes}
	out, err := cmd.CombinedOutput()
	asked, _ := os.ReadFile(notes) // there are none if apt-get never ran
	return strings.Fields(string(asked)), string(out), err
}

func TestNoJobRemovesAPackageOrReplacesTheSoundServer(t *testing.T) {
	script, err := os.ReadFile(".ci/need")
	must(t, err)
	jobs := regexp.MustCompile(`(?m)^\t([a-z-]+)\) echo `).FindAllStringSubmatch(string(script), -1)
	if len(jobs) < 8 {
		t.Fatalf("found only the jobs %q", jobs)
	}
	for _, match := range jobs {
		asked, said, err := needOnBareDebian(t, match[1], "pipewire")
		refused := err != nil && len(asked) == 0 && strings.Contains(said, "take over this computer's sound")
		harmless := err == nil && slices.Contains(asked, "--no-remove") && !slices.Contains(asked, "pulseaudio")
		if !refused && !harmless {
			t.Errorf("%s asked apt-get for %q, and said %q: %v", match[1], asked, said, err)
		}
	}
}

func TestMakeTestInstallsOnlyWhatAWindowNeeds(t *testing.T) {
	asked, said, err := needOnBareDebian(t, "test")
	if err != nil || !slices.Contains(asked, "xvfb") {
		t.Fatalf("asked apt-get for %q, and said %q: %v", asked, said, err)
	}
	for _, large := range []string{"pulseaudio", "pulseaudio-utils", "fonts-noto-cjk", "gcc", "chromium"} {
		if slices.Contains(asked, large) {
			t.Errorf("it installs %s", large)
		}
	}
}

func TestOnlyOneScriptInstallsPackages(t *testing.T) {
	for _, pattern := range []string{"Makefile", ".ci/*", "assets/packaging/*.sh", "assets/packaging/*.mk"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			text, _ := os.ReadFile(path) // a folder has none
			if path != ".ci/need" && regexp.MustCompile(`\bapt(-get)? `).Match(text) {
				t.Errorf("%s runs apt itself, without the guards of .ci/need", path)
			}
		}
	}
}
