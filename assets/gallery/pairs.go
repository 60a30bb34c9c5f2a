package gallery

import (
	"fmt"
	"strings"
	"time"

	"slidepuzzle/game/datadir"
	"slidepuzzle/scores"
)

// readPairs hands each "key = value" line of a file to accept, and returns what the player should
// be told about the lines that it declines.
func readPairs(file datadir.File, accept func(key, value string) error) (warnings []error, err error) {
	text, err := file.Read()
	if err != nil {
		return nil, err
	}
	return text.Warnings(text.AcceptPairs(accept)), nil
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// isNo reads a value that says yes or no, and reports whether it is no.
func isNo(value string) (bool, error) {
	yes, err := scores.ParseYesNo(value)
	return !yes && err == nil, err
}

// parseDay takes a day only with its year first, since 01/02/2019 means two different days.
func parseDay(value string) (string, error) {
	day := validDay(strings.NewReplacer("/", "-", ".", "-").Replace(value))
	if day == "" {
		return "", fmt.Errorf("%.40q is not a day such as 2019-07-14", value)
	}
	return day, nil
}

// validDay returns a text if it is a day such as 2019-07-14, and otherwise "".
func validDay(text string) string {
	_, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return ""
	}
	return text
}

// parseID reads an ID in any case.
func parseID(value string) (string, error) {
	id := strings.ToLower(value)
	if !datadir.IsID(id) {
		return "", fmt.Errorf("%.40q is not an ID", value)
	}
	return id, nil
}
