package settings

import (
	"cmp"
	"strings"
	"testing"
)

func TestEveryActionHasAKeyOfItsOwnOnEveryLayout(t *testing.T) {
	french := map[string]string{"W": "Z", "Z": "W", "A": "Q", "Q": "A", "M": ","}
	dvorak := map[string]string{"W": ",", "S": "O", "D": "E", "H": "D", "Z": ";", "N": "B", "P": "L"}
	colemak := map[string]string{"S": "R", "D": "S", "R": "P", "T": "G", "G": "D", "N": "K", "P": ";"}
	cases := map[string]struct {
		layout map[string]string
		values Values
		want   string // up, down, left, right, undo and hint
	}{
		"US":                     {want: "WSADZH"},
		"French":                 {layout: french, want: "ZSQDWH"},
		"Dvorak":                 {layout: dvorak, want: ",OAEZH"},
		"Colemak":                {layout: colemak, want: "WRASZH"},
		"a slide rebound":        {layout: french, values: Values{"key_up": "I"}, want: "ISQDZH"},
		"a slide's key taken":    {layout: french, values: Values{"key_hint": "Z", "key_undo": "U"}, want: "WSQDUZ"},
		"a key for speech taken": {values: Values{"key_hint": "b"}, want: "WSADZb"},
	}
	for name, c := range cases {
		keyAt := func(place string) string { return cmp.Or(c.layout[place], place) }
		keys := c.values.Keys(keyAt)
		var got strings.Builder
		for _, b := range Bindings {
			key := keys[b.Action]
			got.WriteString(key)
			if c.values.ActionOf(key, keyAt) != b.Action {
				t.Errorf("%s: %s shares %s", name, b.Action, key)
			}
		}
		if !strings.HasPrefix(got.String(), c.want) {
			t.Errorf("%s: the keys are %s", name, &got)
		}
	}
}
