package cli

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func readManual(t *testing.T) string {
	t.Helper()
	source, err := os.ReadFile("../../assets/packaging/slidepuzzle.6")
	if err != nil {
		t.Fatal(err)
	}
	return strings.NewReplacer(`\-`, "-", `\fB`, "", `\fR`, "").Replace(string(source))
}

// allCommands returns a command and all those below it.
func allCommands(cmd *cobra.Command) []*cobra.Command {
	commands := []*cobra.Command{cmd}
	for _, child := range cmd.Commands() {
		commands = append(commands, allCommands(child)...)
	}
	return commands
}

func TestManualPageMatchesHelp(t *testing.T) {
	manual := readManual(t)

	var help strings.Builder
	program := Program{Out: &help, Err: &help}
	root := (&runner{Program: program}).rootCommand()
	for _, cmd := range allCommands(root) {
		if !strings.Contains(manual, "\n"+cmd.UseLine()+"\n") {
			t.Errorf("the synopsis lacks %q", cmd.UseLine())
		}
		if cmd.Parent() == root && !strings.Contains(manual, ".TP\n.B "+cmd.Name()+"\n") {
			t.Errorf("the manual does not describe %q", cmd.Name())
		}

		names := strings.Fields(cmd.CommandPath())[1:]
		program.Run(t.Context(), append(names, "--help"))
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
