//go:build !windows

package textfile

import (
	"cmp"
	"os"
	"strings"
)

// systemCharset finds "GBK" in a locale such as "zh_CN.GBK@pinyin".
func systemCharset() string {
	_, charset, _ := strings.Cut(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG")), ".")
	charset, _, _ = strings.Cut(charset, "@")
	return strings.NewReplacer("eucjp", "euc-jp", "euckr", "euc-kr").Replace(strings.ToLower(charset))
}
