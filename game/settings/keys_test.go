package settings

import (
	"cmp"
	"strings"
	"testing"
)

func TestEveryActionHasAKeyOfItsOwnOnEveryLayout(t *testing.T) {
	french := map[string]string{"W": "Z", "Z": "W", "A": "Q", "Q": "A", "M": ","}
	dvorak := map[string]string{"W": ",", "S": "O", "D": "E", "H": "D", "Z": ";", "N": "B", "P": "L"}
	for _, c := range []struct {
		layout map[string]string
		values Values
		want   string // up, down, left, right, undo and hint
	}{
		{nil, nil, "WSADZH"}, {french, nil, "ZSQDWH"}, {dvorak, nil, ",OAEZH"},
		{french, Values{"key_up": "I"}, "ISQDZH"}, {french, Values{"key_hint": "Z", "key_undo": "U"}, "WSQDUZ"},
	} {
		keyAt := func(place string) string { return cmp.Or(c.layout[place], place) }
		keys, got := c.values.Keys(keyAt), ""
		for _, b := range Bindings {
			if got += keys[b.Action]; c.values.ActionOf(keys[b.Action], keyAt) != b.Action {
				t.Errorf("%v: %s shares %s", c, b.Action, keys[b.Action])
			}
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%v: the keys are %s", c, got)
		}
	}
}
