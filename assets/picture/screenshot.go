package picture

import (
	"image"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// screenshotWords are what systems and tools put in the names and the metadata
// of screenshots, in lower case.
var screenshotWords = []string{
	"screenshot", "screen shot", "screen_shot", "screen-shot", "screencap", "screen capture",
	"greenshot", "flameshot", "cleanshot",
	"bildschirmfoto", "schermafbeelding", "schermopname", "schermata", "istantanea",
	"capture d'écran", "capture d’écran", "captura de pantalla", "captura de tela", "captura de ecrã",
	"zrzut ekranu", "ekran görüntüsü", "ekran resmi", "снимок экрана", "знімок екрана",
	"截屏", "截图", "截圖", "屏幕快照", "螢幕快照", "螢幕擷取", "スクリーンショット", "스크린샷",
}

// screenSizes are those of common displays, with the long side first.
var screenSizes = []image.Point{
	// Computers
	{X: 1280, Y: 720}, {X: 1280, Y: 800}, {X: 1366, Y: 768}, {X: 1440, Y: 900}, {X: 1536, Y: 864},
	{X: 1600, Y: 900}, {X: 1680, Y: 1050}, {X: 1920, Y: 1080}, {X: 1920, Y: 1200}, {X: 2560, Y: 1440},
	{X: 2560, Y: 1600}, {X: 2560, Y: 1664}, {X: 2880, Y: 1800}, {X: 3024, Y: 1964}, {X: 3440, Y: 1440},
	{X: 3456, Y: 2234}, {X: 3840, Y: 2160}, {X: 5120, Y: 2880},
	// Phones
	{X: 1136, Y: 640}, {X: 1334, Y: 750}, {X: 1600, Y: 720}, {X: 1792, Y: 828}, {X: 2208, Y: 1242},
	{X: 2280, Y: 1080}, {X: 2340, Y: 1080}, {X: 2400, Y: 1080}, {X: 2436, Y: 1125}, {X: 2532, Y: 1170},
	{X: 2556, Y: 1179}, {X: 2622, Y: 1206}, {X: 2688, Y: 1242}, {X: 2778, Y: 1284}, {X: 2796, Y: 1290},
	{X: 2868, Y: 1320}, {X: 3088, Y: 1440}, {X: 3120, Y: 1440}, {X: 3200, Y: 1440},
	// Tablets
	{X: 2160, Y: 1620}, {X: 2224, Y: 1668}, {X: 2360, Y: 1640}, {X: 2388, Y: 1668}, {X: 2732, Y: 2048},
}

// HasScreenshotName reports whether a file's name, or a title made from it, says that it is a screenshot.
func HasScreenshotName(name string) bool {
	return mentionsScreenshot(name)
}

func looksLikeScreenshot(h header, fileName string) bool {
	if h.screenshot || HasScreenshotName(fileName) {
		return true
	}

	// Photos are seldom PNG files, and seldom just the size of a screen.
	landscape := image.Pt(longSide(h.size), min(h.size.X, h.size.Y))
	return h.format == PNG && !h.fromCamera && slices.Contains(screenSizes, landscape)
}

func mentionsScreenshot(text string) bool {
	// macOS stores the accents in a name apart from their letters.
	text = norm.NFC.String(strings.ToLower(text))
	return slices.ContainsFunc(screenshotWords, func(word string) bool {
		return strings.Contains(text, word)
	})
}
