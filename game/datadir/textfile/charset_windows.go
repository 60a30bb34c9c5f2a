package textfile

import (
	"strconv"

	"golang.org/x/sys/windows"
)

// eastAsian names the code pages that are not called after their number.
var eastAsian = map[uint32]string{932: "shift_jis", 936: "gbk", 949: "euc-kr", 950: "big5"}

func systemCharset() string {
	codePage := windows.GetACP()
	if name, ok := eastAsian[codePage]; ok {
		return name
	}
	return "windows-" + strconv.Itoa(int(codePage))
}
