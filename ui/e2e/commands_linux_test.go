package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestEndlessInputIsRefusedInPlainWords(t *testing.T) {
	for _, command := range []string{"solve", "terminal"} {
		zeros, err := os.Open("/dev/zero")
		must(t, err)
		cmd := exec.Command(program, command, "--data-dir", t.TempDir())
		cmd.Stdin = zeros
		out, _ := cmd.CombinedOutput()
		must(t, zeros.Close())
		if cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), "line 1 is longer than 16 MB") {
			t.Errorf("%s ended with %v: %s", command, cmd.ProcessState, out)
		}
	}
}

func TestScoresAreReadInTheLocalesCodePage(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "scores.txt"), []byte("4 112 95 name=\xc0\xee\xc0\xd7\r\n"), 0o644))
	for locale, name := range map[string]string{"zh_CN.GBK": "李雷", "ru_RU.CP1251": "АоАЧ", "en_GB.UTF-8": "ÀîÀ×"} {
		t.Setenv("LC_ALL", locale)
		if got := run(t, dir, "", "scores"); !strings.HasSuffix(got.out, " "+name+"\n") {
			t.Errorf("%s: %+v", locale, got)
		}
	}
}
