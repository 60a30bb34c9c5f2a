package words

import "golang.org/x/text/cases"

// Upper writes text in capitals by the language's rules, under which a Turkish i keeps its dot.
func (l Language) Upper(text string) string {
	return cases.Upper(l.tag()).String(text)
}

// Join writes a list: "1, 2 and 3".
func (l Language) Join(items ...string) string {
	var list string
	for i, item := range items {
		switch i {
		case 0:
			list = item
		case len(items) - 1:
			list = l.Say("list.last", list, item)
		default:
			list = l.Say("list.next", list, item)
		}
	}
	return list
}
