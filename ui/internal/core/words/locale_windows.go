package words

import "golang.org/x/sys/windows"

func systemLocale() string {
	preferred, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(preferred) == 0 {
		return ""
	}
	return preferred[0]
}
