package access

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Reporter picks out what a player who cannot see the window must be told,
// other than where the focus is. The zero Reporter has seen no page.
type Reporter struct {
	announced []string
	title     string
	known     map[string]bool // the texts of the last page; nil before the first
}

// Announce adds something to the next news.
func (r *Reporter) Announce(text string) {
	if text != "" && !slices.Contains(r.announced, text) {
		r.announced = append(r.announced, text)
	}
}

// Reset drops what is waiting, and makes the next news the whole page.
func (r *Reporter) Reset() {
	*r = Reporter{}
}

// News returns what to say now that the window shows a tree, or "".
//
// A new screen is read whole. After that, an alert is read when it appears, but
// other text only if it has come in answer to the player, and the screen has
// announced nothing in its place. So a running clock is never read.
func (r *Reporter) News(tree Tree, playerActed bool) string {
	announced := r.announced
	r.announced = nil
	if slices.ContainsFunc(tree.Nodes, isMenu) {
		return Sentences(announced...) // the page under the menu will come back as it was
	}

	news := slices.Clone(announced)
	add := func(text string) {
		if !strings.Contains(strings.Join(announced, " "), text) {
			news = append(news, text)
		}
	}
	isNewScreen := r.known == nil || tree.Title != r.title
	if isNewScreen {
		add(tree.Title)
	}
	isAnswer := playerActed && len(announced) == 0
	texts := map[string]bool{}
	for _, node := range tree.Nodes {
		text := readingOf(node)
		if text == "" || repeatsTitle(text, tree.Title) {
			continue
		}
		texts[text] = true
		isNew := !r.known[text]
		switch {
		case node.Role == Alert: // it may stay from one screen to the next
			if isNew {
				add(text)
			}
		case isNewScreen || isAnswer && isNew:
			add(text)
		}
	}
	r.title = tree.Title
	r.known = texts
	return Sentences(news...)
}

// repeatsTitle reports whether the title has said a text already. A very short text
// must be the whole title, as a count of moves might be found in it by chance.
func repeatsTitle(text, title string) bool {
	const longestCount = 4
	return text == title || (len(text) > longestCount && strings.Contains(title, text))
}

func isMenu(node Node) bool {
	return node.Role == Menu
}

// readingOf is the words of something to read, and "" for any other node.
func readingOf(node Node) string {
	switch node.Role {
	case Text, Heading, Picture, Alert:
		return Phrases(node.Name, node.Value, node.Description)
	default:
		return ""
	}
}

// Sentences joins texts so that a voice stops after each. Empty ones are left out.
func Sentences(texts ...string) string {
	return join(texts, ".")
}

// Phrases joins texts so that a voice pauses after each. Empty ones are left out.
func Phrases(texts ...string) string {
	return join(texts, ",")
}

func join(texts []string, mark string) string {
	var joined strings.Builder
	for _, text := range texts {
		text = strings.TrimSpace(text)
		if text == "" {
			continue
		}
		if joined.Len() > 0 {
			last, _ := utf8.DecodeLastRuneInString(joined.String())
			if !unicode.Is(unicode.Terminal_Punctuation, last) {
				joined.WriteString(mark)
			}
			joined.WriteString(" ")
		}
		joined.WriteString(text)
	}
	return joined.String()
}
