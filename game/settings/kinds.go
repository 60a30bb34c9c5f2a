package settings

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"slidepuzzle/game"
	"slidepuzzle/scores"
)

// Setting is one remembered value.
type Setting[T comparable] struct {
	Key     string
	Default T
	// Choices lists the values, in the order shown, of a setting that has only a few.
	Choices []T

	parse  func(string) (T, error)
	format func(T) string
}

// In returns the setting's value.
func (s Setting[T]) In(v Values) T {
	text, isSet := v[s.Key]
	if !isSet {
		return s.Default
	}
	value, err := s.parse(text)
	if err != nil {
		return s.Default
	}
	return value
}

// To makes the change that gives the setting a value.
func (s Setting[T]) To(value T) Change {
	return Change{Key: s.Key, Value: s.format(value)}
}

// declare makes a setting of the household's, which the files may hold from then on.
func declare[T comparable](key string, value T, parse func(string) (T, error), format func(T) string) Setting[T] {
	check := func(text string) error {
		_, err := parse(text)
		return err
	}
	declarations[key] = &declaration{owner: household, defaultText: format(value), check: check}
	return Setting[T]{Key: key, Default: value, parse: parse, format: format}
}

// personal gives each player their own value, which starts from the default.
func personal[T comparable](s Setting[T]) Setting[T] {
	declarations[s.Key].owner = eachPlayer
	return s
}

// inherited gives each player their own value, which starts from the household's.
func inherited[T comparable](s Setting[T]) Setting[T] {
	declarations[s.Key].owner = eachPlayerAfterHousehold
	return s
}

func toggle(key string, value bool) Setting[bool] {
	return declare(key, value, scores.ParseYesNo, yesOrNo)
}

func yesOrNo(on bool) string {
	if on {
		return "yes"
	}
	return "no"
}

// choice is one of a few words. Like the other kinds, it takes its key and then its default.
func choice(key, value string, choices ...string) Setting[string] {
	parse := func(text string) (string, error) {
		typed := strings.ReplaceAll(text, "_", "-") // as in zh_Hant
		for _, choice := range choices {
			if strings.EqualFold(choice, typed) {
				return choice, nil
			}
		}
		return "", notOneOf(key, choices, text)
	}
	s := declare(key, value, parse, verbatim)
	s.Choices = choices
	return s
}

// percentChoice is one of a few percentages, of which the first is the default.
func percentChoice(key string, choices ...int) Setting[int] {
	var names []string
	for _, choice := range choices {
		names = append(names, strconv.Itoa(choice))
	}
	parse := func(text string) (int, error) {
		n, isWhole := wholeNumber(text)
		if !isWhole || !slices.Contains(choices, n) {
			return 0, notOneOf(key, names, text)
		}
		return n, nil
	}
	s := declare(key, choices[0], parse, strconv.Itoa)
	s.Choices = choices
	return s
}

func notOneOf(key string, choices []string, text string) error {
	return fmt.Errorf("%s is one of %s, not %.20q", key, strings.Join(choices, ", "), text)
}

func percent(key string, value int) Setting[int] {
	return number(key, value, 0, 100)
}

func number(key string, value, least, most int) Setting[int] {
	parse := func(text string) (int, error) {
		n, isWhole := wholeNumber(text)
		if !isWhole || n < least || n > most {
			return 0, fmt.Errorf("%s is a whole number from %d to %d, not %.20q", key, least, most, text)
		}
		return n, nil
	}
	return declare(key, value, parse, strconv.Itoa)
}

// wholeNumber reads 40 as a spreadsheet may have saved it, such as "40,0" or "40 %".
func wholeNumber(text string) (int, bool) {
	text = strings.TrimRight(text, " %")
	text = strings.Replace(text, ",", ".", 1)
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || n != math.Trunc(n) || math.Abs(n) > math.MaxInt32 {
		return 0, false
	}
	return int(n), true
}

func text(key, value string) Setting[string] {
	parse := func(text string) (string, error) { return text, nil }
	return declare(key, value, parse, verbatim)
}

func verbatim(text string) string { return text }

func size(key string, value game.Size) Setting[game.Size] {
	return declare(key, value, game.ParseSize, game.Size.String)
}
