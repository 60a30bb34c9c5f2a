//go:build windows || darwin

package speech

// withRegion adds the region to a language of the game whose voices differ most
// by it. Without one, Chinese could get a voice that speaks Cantonese.
func withRegion(code string) string {
	switch code {
	case "zh":
		return "zh-CN"
	case "zh-Hant":
		return "zh-TW"
	case "pt":
		return "pt-BR"
	default:
		return code
	}
}
