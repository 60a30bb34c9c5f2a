package settings

import (
	"fmt"
	"maps"
	"slices"

	"slidepuzzle/game/datadir"
)

// Values holds the settings that have been given a value, by key.
type Values map[string]string

// Change is a setting's new value, as text.
type Change struct{ Key, Value string }

// owner says whose a setting is.
type owner int

const (
	household owner = iota
	eachPlayer
	// eachPlayerAfterHousehold is a player's own, but is the household's until they have one.
	eachPlayerAfterHousehold
)

// declaration is what is known of a setting whatever its type.
type declaration struct {
	owner       owner
	defaultText string
	check       func(text string) error
}

// declarations holds every setting, by key.
var declarations = map[string]*declaration{}

// Accept takes in a line of settings.txt, or says what is wrong with it.
func (v Values) Accept(key, value string) error {
	declared, known := declarations[key]
	if !known {
		return fmt.Errorf("%w as %.40q", datadir.ErrUnknownKey, key)
	}
	if err := declared.check(value); err != nil {
		return err
	}
	v[key] = value
	return nil
}

// With returns the settings that hold for a player, given the household's in v and the player's own.
func (v Values) With(own Values) Values {
	merged := Values{}
	for key, value := range v {
		if !IsPersonal(key) || IsInherited(key) {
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

// Inheritance returns the changes that make a player's own of all that they still take from the
// household's values in v. After those, a change to the household's values no longer reaches them.
func (v Values) Inheritance(own Values) []Change {
	var changes []Change
	for _, key := range slices.Sorted(maps.Keys(declarations)) {
		_, hasOwn := own[key]
		if hasOwn || !IsInherited(key) {
			continue
		}
		value, isSet := v[key]
		if !isSet {
			value = declarations[key].defaultText
		}
		changes = append(changes, Change{Key: key, Value: value})
	}
	return changes
}

// IsPersonal reports whether each player has their own value of a setting.
func IsPersonal(key string) bool { return ownerOf(key) != household }

// IsInherited reports whether a personal setting starts from the household's value.
func IsInherited(key string) bool { return ownerOf(key) == eachPlayerAfterHousehold }

func ownerOf(key string) owner {
	declared, known := declarations[key]
	if !known {
		return household
	}
	return declared.owner
}
