package cli

import (
	"strconv"

	"github.com/spf13/cobra"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
)

// completionCommand replaces cobra's own, which answers an unknown shell with its help and the status 0.
func (r *runner) completionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "completion SHELL",
		Short: "Print a script that completes commands in your shell",
		Long: "SHELL is bash, zsh, fish or powershell. To try it in bash:\n" +
			"  source <(slidepuzzle completion bash)",
		Args:      namedArgs("SHELL"),
		ValidArgs: []string{"bash", "zsh", "fish", "powershell"},
		RunE: func(cmd *cobra.Command, args []string) error {
			return r.printCompletion(cmd.Root(), args[0])
		},
	}
}

func (r *runner) printCompletion(root *cobra.Command, shell string) error {
	const withDescriptions = true

	switch shell {
	case "bash":
		return root.GenBashCompletionV2(r.Out, withDescriptions)
	case "zsh":
		return root.GenZshCompletion(r.Out)
	case "fish":
		return root.GenFishCompletion(r.Out, withDescriptions)
	case "powershell":
		return root.GenPowerShellCompletionWithDesc(r.Out)
	default:
		return usageErrorf("the shell is bash, zsh, fish or powershell, not %q", shell)
	}
}

// completeFlag says how to complete a flag's value. It panics if the command has no such flag.
func completeFlag(cmd *cobra.Command, name string, complete cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(name, complete); err != nil {
		panic(err)
	}
}

// completeFiles leaves it to the shell to offer files.
var completeFiles = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)

var completeFolders = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)

func completeSizes(longestSide int) cobra.CompletionFunc {
	var sizes []string
	for side := game.MinSide; side <= longestSide; side++ {
		sizes = append(sizes, strconv.Itoa(side))
	}
	return cobra.FixedCompletions(sizes, cobra.ShellCompDirectiveNoFileComp|cobra.ShellCompDirectiveKeepOrder)
}

func completeLevels(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	english := words.English()

	var levels []string
	for _, level := range journey.Levels() {
		levels = append(levels, cobra.CompletionWithDesc(level.ID, english.LevelTask(level)))
	}
	return levels, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
}

// completeGiftPicture offers the built-in pictures. The shell offers files if none of them fits.
func completeGiftPicture(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return gallery.BuiltIn(), cobra.ShellCompDirectiveDefault
}

// completeFirstArg offers nothing for the arguments after the first.
func completeFirstArg(complete cobra.CompletionFunc) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return complete(cmd, args, typed)
	}
}

func (r *runner) completePlayers(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	var names []string
	err := r.withHousehold(func(h household) error {
		for _, who := range h.Players() {
			if who.Name() != "" {
				names = append(names, scores.Printable(who.Name()))
			}
		}
		return nil
	})
	return completions(names, err)
}

func (r *runner) completeBinIDs(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	var ids []string
	err := r.withHousehold(func(h household) error {
		for _, thing := range h.binContents() {
			ids = append(ids, cobra.CompletionWithDesc(thing.ID, scores.Printable(thing.Name)))
		}
		return nil
	})
	return completions(ids, err)
}

func completions(offered []string, err error) ([]string, cobra.ShellCompDirective) {
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	return offered, cobra.ShellCompDirectiveNoFileComp
}
