package words

import "golang.org/x/sys/windows"

func systemLocales() []string {
	preferred, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // English will do without them
	return preferred
}
