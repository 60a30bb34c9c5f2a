//go:build !windows

package words

import (
	"cmp"
	"os"
	"os/exec"
	"runtime"
	"strings"
)

func systemLocales() []string {
	list := cmp.Or(os.Getenv("LANGUAGE"), os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if list == "" && runtime.GOOS == "darwin" {
		// An app started from the Finder has no LANG. This prints ("zh-Hans-CN", "en").
		printed, _ := exec.Command("defaults", "read", "-g", "AppleLanguages").Output()
		list = string(printed)
	}
	return strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(":,()\" \n", r) })
}
