package cli

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestManualPageMatchesHelp(t *testing.T) {
	source, err := os.ReadFile("../../assets/packaging/slidepuzzle.6")
	if err != nil {
		t.Fatal(err)
	}
	manual := strings.NewReplacer(`\-`, "-", `\fB`, "", `\fR`, "").Replace(string(source))

	var help strings.Builder
	for _, cmd := range commands() {
		if usage := cmd.invocation() + " " + cmd.arguments; !strings.Contains(manual, "\n"+usage+"\n") {
			t.Errorf("the synopsis lacks %q", usage)
		}
		if cmd.name != "" && !strings.Contains(manual, ".TP\n.B "+cmd.name+"\n") {
			t.Errorf("the manual does not describe %q", cmd.name)
		}
		Program{Out: &help, Err: &help}.Run(t.Context(), strings.Fields(cmd.name+" --help"))
	}

	offered := flagsAfter(`\n +(?:-\w, )?`, help.String())
	described := flagsAfter(`\.TP\n\.B\w? `, manual)
	if len(offered) == 0 || !slices.Equal(offered, described) {
		t.Errorf("--help offers %v\nbut the manual describes %v", offered, described)
	}
}

// flagsAfter returns, sorted and once each, the long flags that follow a pattern.
func flagsAfter(pattern, text string) []string {
	var flags []string
	for _, match := range regexp.MustCompile(pattern+`(--[a-z-]+)`).FindAllStringSubmatch(text, -1) {
		flags = append(flags, match[1])
	}
	slices.Sort(flags)
	return slices.Compact(flags)
}
