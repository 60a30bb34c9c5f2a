package words

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"

	"slidepuzzle/assets"
)

// messagesOf reads a language's file.
func messagesOf(t *testing.T, code string) map[string]*i18n.Message {
	t.Helper()
	data, err := assets.MessageFile(code)
	if err != nil {
		t.Fatal(err)
	}
	formats := map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal}
	file, err := i18n.ParseMessageFileBytes(data, code+".toml", formats)
	if err != nil {
		t.Fatalf("%s: %v", code, err)
	}

	messages := map[string]*i18n.Message{}
	for _, message := range file.Messages {
		messages[message.ID] = message
	}
	return messages
}

var placeholder = regexp.MustCompile(`\{.?.?`)

func placeholdersOf(message string) []string {
	found := placeholder.FindAllString(message, -1)
	slices.Sort(found)
	return slices.Compact(found)
}

func TestEveryLanguageHasEveryMessageWithItsPlaceholders(t *testing.T) {
	english := messagesOf(t, englishCode)
	for _, code := range assets.Languages() {
		messages := messagesOf(t, code)
		for key, original := range english {
			message := messages[key]
			if message == nil || message.Other == "" {
				t.Errorf("%s lacks %s", code, key)
				continue
			}
			if !slices.Equal(placeholdersOf(message.Other), placeholdersOf(original.Other)) {
				t.Errorf("%s: %s is %q, but in English %q", code, key, message.Other, original.Other)
			}
		}
		for key := range messages {
			if english[key] == nil {
				t.Errorf("%s has %s, which English lacks", code, key)
			}
		}
	}
}

// In many languages, the form for 1 is also that for 0 or 21, and so must not have the 1 written into it.
func TestEveryCountHasAllThePluralFormsOfItsLanguage(t *testing.T) {
	numbers := []int{0, 1, 2, 3, 5, 11, 12, 21, 22, 25, 100, 101}
	for key, english := range messagesOf(t, englishCode) {
		if !strings.HasPrefix(key, "count.") {
			continue
		}
		for _, l := range All() {
			for _, n := range numbers {
				form, err := l.localizer().Localize(&i18n.LocalizeConfig{MessageID: key, PluralCount: n})
				got, want := placeholdersOf(form), placeholdersOf(english.Other)
				if n == 1 {
					got, want = placeholdersOf(form+"{1}"), placeholdersOf(english.Other+"{1}")
				}
				if err != nil || !slices.Equal(got, want) {
					t.Errorf("%s: %s for %d is %q (%v)", l.code, key, n, form, err)
				}
			}
		}
	}
}

func TestEachLanguageHasANameOfItsOwn(t *testing.T) {
	names := map[string]bool{}
	for _, l := range All() {
		if names[l.Name()] || For(l.code).Code() != l.code {
			t.Errorf("%s is called %s, and its code gives %s", l.code, l.Name(), For(l.code).Code())
		}
		names[l.Name()] = true
	}
}

func TestAMissingMessageIsSaidInEnglishAndPluralsFollowTheLanguage(t *testing.T) {
	const file = `count.moves = { one = "1 ruch", few = "{1} ruchy", many = "{1} ruchów", other = "{1} ruchu" }`
	polish := languageOf("pl", file)

	got := []string{
		polish.Count("moves", 1),
		polish.Count("moves", 22),
		polish.Count("moves", 25),
		polish.Say("common.back"),
		polish.Count("games", 1),
		polish.Say("no.such_key"),
	}
	want := []string{"1 ruch", "22 ruchy", "25 ruchów", "Back", "1 game", "⟦no.such_key⟧"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheSystemsLanguageIsFollowed(t *testing.T) {
	codes := map[string]string{
		"zh_CN.UTF-8": "zh",
		"zh_TW":       "zh-Hant",
		"zh_HK":       "zh-Hant",
		"pt_PT":       "pt",
		"es_MX":       "es",
		"zh-Hans":     "zh",
		"fi_FI":       "en",
		"C":           "en",
		"fi:zh_CN":    "zh",
		"en_GB:zh":    "en",
		"":            "en",
	}
	for locales, want := range codes {
		if got := For(strings.Split(locales, ":")...).Code(); got != want {
			t.Errorf("%q gives %q, want %q", locales, got, want)
		}
	}
}

func TestAValueIsNeverExpanded(t *testing.T) {
	if got := English().Say("trouble.picture", "{2}", "No."); got != "{2} cannot be used. No." {
		t.Error(got)
	}
}
