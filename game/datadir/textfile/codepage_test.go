package textfile

import "testing"

func TestLegacyTextIsReadInTheCodePage(t *testing.T) {
	for _, c := range []struct{ charset, raw, want string }{
		{"gbk", "name=\xc0\xee\xc0\xd7", "name=李雷"},
		{"big5", "\xa7\xf5", "李"},
		{"shift_jis", "\x83\x5c", "ソ"}, // its second byte is a backslash
		{"windows-1251", "\xc0\xe4\xe0", "Ада"},
		{"gbk", "Zo\xeb L", "Zoë L"},
		{"utf-8", "Zo\xeb", "Zoë"},
		{"windows-65001", "Zo\xeb", "Zoë"},
		{"", "Zo\xeb", "Zoë"},
	} {
		if got := decodeLegacy(c.raw, codePageNamed(c.charset)); got != c.want {
			t.Errorf("%q in %q is %q, want %q", c.raw, c.charset, got, c.want)
		}
	}
}
