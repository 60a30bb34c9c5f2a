package settings

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/scores"
)

// Setting is one remembered value.
type Setting[T comparable] struct {
	Key     string
	Default T
	parse   func(string) (T, error)
	format  func(T) string
}

// Change is a setting's new value, as text.
type Change struct{ Key, Value string }

// In returns the setting's value.
func (s Setting[T]) In(v Values) T {
	if text, set := v[s.Key]; set {
		if value, err := s.parse(text); err == nil {
			return value
		}
	}
	return s.Default
}

// To makes the change that gives the setting a value.
func (s Setting[T]) To(value T) Change { return Change{s.Key, s.format(value)} }

// Values holds the settings that have been given a value, by key.
type Values map[string]string

// Accept takes in a line of settings.txt, or says what is wrong with it.
func (v Values) Accept(key, value string) error {
	check, known := checks[key]
	if !known {
		return fmt.Errorf("%w as %.40q", datadir.ErrUnknownKey, key)
	}
	err := check(value)
	if err == nil {
		v[key] = value
	}
	return err
}

// With returns the household's settings among v, and the personal ones among own.
func (v Values) With(own Values) Values {
	merged := Values{}
	for key, value := range v {
		if !IsPersonal(key) {
			merged[key] = value
		}
	}
	for key, value := range own {
		if IsPersonal(key) {
			merged[key] = value
		}
	}
	return merged
}

// IsPersonal reports whether each player has their own value of a setting.
func IsPersonal(key string) bool { return personalKeys[key] }

func personal[T comparable](s Setting[T]) Setting[T] {
	personalKeys[s.Key] = true
	return s
}

// Row is a setting on a page. Exactly one of Toggle, Choice and Percent is set.
type Row struct {
	Key     string
	Toggle  *Setting[bool]
	Choice  *Setting[string]
	Choices []string
	Percent *Setting[int]
}

var (
	checks       = map[string]func(string) error{}
	personalKeys = map[string]bool{}
	rows         = map[Page][]Row{}
)

// Rows lists the settings on a page.
func (p Page) Rows() []Row { return rows[p] }

func declare[T comparable](key string, value T, parse func(string) (T, error), format func(T) string) Setting[T] {
	checks[key] = func(text string) error {
		_, err := parse(text)
		return err
	}
	return Setting[T]{key, value, parse, format}
}

func verbatim(text string) string { return text }

func toggle(page Page, key string, value bool) Setting[bool] {
	s := declare(key, value, scores.ParseYesNo, func(on bool) string {
		if on {
			return "yes"
		}
		return "no"
	})
	rows[page] = append(rows[page], Row{Key: key, Toggle: &s})
	return s
}

func choice(page Page, key, value string, choices ...string) Setting[string] {
	s := declare(key, value, func(text string) (string, error) {
		text = strings.ToLower(text)
		if !slices.Contains(choices, text) {
			return "", fmt.Errorf("%s is one of %s, not %.20q", key, strings.Join(choices, ", "), text)
		}
		return text, nil
	}, verbatim)
	rows[page] = append(rows[page], Row{Key: key, Choice: &s, Choices: choices})
	return s
}

func percent(page Page, key string, value int) Setting[int] {
	s := number(key, value, 0, 100)
	rows[page] = append(rows[page], Row{Key: key, Percent: &s})
	return s
}

func number(key string, value, least, most int) Setting[int] {
	return declare(key, value, func(text string) (int, error) {
		n, err := strconv.ParseFloat(strings.Replace(strings.TrimRight(text, " %"), ",", ".", 1), 64)
		if err != nil || n != math.Trunc(n) || n < float64(least) || n > float64(most) {
			return 0, fmt.Errorf("%s is a whole number from %d to %d, not %.20q", key, least, most, text)
		}
		return int(n), nil
	}, strconv.Itoa)
}

func text(key, value string) Setting[string] {
	return declare(key, value, func(text string) (string, error) { return text, nil }, verbatim)
}

func size(key string, value game.Size) Setting[game.Size] {
	return declare(key, value, game.ParseSize, game.Size.String)
}
