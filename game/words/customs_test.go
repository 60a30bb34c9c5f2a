package words

import (
	"strings"
	"testing"
	"time"

	"golang.org/x/text/language"

	"slidepuzzle/game/settings"
)

// languageOf makes a language from the text of its one file.
func languageOf(code, file string) Language {
	return newLanguage(code, func(string) ([]byte, error) {
		return []byte(file), nil
	})
}

func TestDatesAndListsFollowTheLanguagesOwnMessages(t *testing.T) {
	polish := languageOf("pl", `
		date = { long = "{1} {2} {3} r.", month_and_year = "{1} {2}", first_of_month = "1." }
		month.7 = "lipiec"
		month_in_date.7 = "lipca"
		list = { next = "{1}, {2}", last = "{1} i {2}" }`)
	day := time.Date(2019, time.July, 14, 0, 0, 0, 0, time.UTC)

	for got, want := range map[string]string{
		English().Date(day):                 "14 July 2019",
		English().WeekdayAndDate(day):       "Sunday, 14 July",
		For("zh").Date(day):                 "2019年7月14日",
		polish.Date(day):                    "14 lipca 2019 r.",
		polish.Date(day.AddDate(0, 0, -13)): "1. lipca 2019 r.",
		polish.MonthAndYear(day):            "lipiec 2019",
		polish.Join("1", "2", "3"):          "1, 2 i 3",
		polish.Join("1"):                    "1",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNumbersAndCapitalsFollowTheLanguageAndTheRegion(t *testing.T) {
	german := languageOf("de", "")
	turkish := languageOf("tr", "")
	spanish := languageOf("es", "")
	mexican := spanish
	mexican.region = "MX"

	for got, want := range map[string]string{
		English().Count("pictures", 12040): "12,040 pictures",
		English().Number(1204):             "1204",
		german.Number(12040):               "12.040",
		german.WithDecimalSign("1:35.2"):   "1:35,2",
		spanish.Decimal(2.5, 2):            "2,50",
		mexican.Decimal(2.5, 2):            "2.50",
		turkish.Percent(55):                "%55",
		turkish.Upper("ipek"):              "İPEK",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheWeekStartsAsItDoesInTheRegion(t *testing.T) {
	for locale, want := range map[string]time.Weekday{
		"en":          time.Monday,
		"en_US.UTF-8": time.Sunday,
		"en_GB":       time.Monday,
		"ar_EG":       time.Saturday,
		"zh_TW":       time.Sunday,
		"is_IS":       time.Sunday,
		"dv_MV":       time.Friday,
	} {
		if got := For(locale).FirstWeekday(); got != want {
			t.Errorf("%s: the week starts on %v", locale, got)
		}
	}

	chosen := Chosen(settings.Values{"language": "zh"}, For("en_US"))
	if chosen.Code() != "zh" || chosen.FirstWeekday() != time.Sunday {
		t.Errorf("Chinese in the United States is %s, from %v", chosen.Code(), chosen.FirstWeekday())
	}

	for _, l := range All() {
		day := l.Say("date.first_weekday")
		if len(day) != 1 || day < "0" || day > "6" {
			t.Errorf("%s: the first weekday is %q", l.code, day)
		}
	}
}

func TestALocaleGetsTheNearestLanguage(t *testing.T) {
	codes := []string{"en", "es", "pt", "zh", "zh-Hant", "de", "ru", "uk"}
	var available []language.Tag
	for _, code := range codes {
		available = append(available, language.Make(code))
	}

	for locales, want := range map[string]string{
		"pt_PT":            "pt",
		"pt_PT:en_US":      "pt",
		"es_MX.UTF-8":      "es",
		"zh_TW":            "zh-Hant",
		"zh_HK":            "zh-Hant",
		"zh_SG":            "zh",
		"de_AT.UTF-8@euro": "de",
		"uk_UA":            "uk",
		"la:de":            "de",
		"fi_FI":            "en",
	} {
		var wanted []language.Tag
		for name := range strings.SplitSeq(locales, ":") {
			wanted = append(wanted, tagOf(name))
		}
		if got := codes[nearest(available, wanted)]; got != want {
			t.Errorf("%s gets %s, want %s", locales, got, want)
		}
	}
}
