//go:build !windows

package words

import (
	"cmp"
	"os"
	"os/exec"
	"runtime"
	"strings"
)

func systemLocale() string {
	preferred, _, _ := strings.Cut(os.Getenv("LANGUAGE"), ":")
	locale := cmp.Or(preferred, os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if locale == "" && runtime.GOOS == "darwin" {
		// An app started from the Finder has no LANG. This prints ("zh-Hans-CN", "en").
		list, _ := exec.Command("defaults", "read", "-g", "AppleLanguages").Output()
		first, _, _ := strings.Cut(string(list), ",")
		return strings.Trim(first, "()\" \n")
	}
	return locale
}
