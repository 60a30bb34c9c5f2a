package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const helpTemplate = `Usage: {{.UseLine}}

{{.Short}}.
{{with .Long}}{{.}}
{{end}}{{if .HasAvailableSubCommands}}
Commands, each with its own --help:
{{range .Commands}}{{if .IsAvailableCommand}}  {{rpad .Name .NamePadding}} {{.Short}}
{{end}}{{end}}{{end}}
Flags:
{{describeFlags .Flags}}`

func init() {
	// Cobra would refuse to run when the game is started with a double-click on Windows.
	cobra.MousetrapHelpText = ""
	cobra.EnableCommandSorting = false
	cobra.AddTemplateFunc("describeFlags", describeFlags)
}

// rootCommand returns the command that opens the window, with all the others below it.
func (r *runner) rootCommand() *cobra.Command {
	root := r.playCommand()
	root.AddCommand(
		r.terminalCommand(),
		r.shuffleCommand(),
		r.solveCommand(),
		r.importCommand(),
		r.albumsCommand(),
		r.scoresCommand(),
		r.journeyCommand(),
		r.speedCommand(),
		r.giftCommand(),
		r.playersCommand(),
		r.binCommand(),
		r.completionCommand(),
	)

	shared := root.PersistentFlags()
	shared.StringVar(&r.dataPath, "data-dir", "", "keep scores, settings and pictures in `DIR`")
	shared.BoolP("help", "h", false, "show this help")
	shared.Bool("version", false, "show the version")
	completeFlag(root, "data-dir", completeFolders)

	// Run reports errors itself, each on one line.
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return usageError{error: err} })

	root.SetOut(r.Out)
	root.SetErr(r.Err)
	root.SetHelpTemplate(helpTemplate)
	root.SetVersionTemplate("slidepuzzle {{.Version}}\n")
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	root.PersistentPreRun = func(cmd *cobra.Command, _ []string) { r.prepareConsole(cmd) }

	r.applyCommonSettings(root)
	allowSwitchesBeforeCommands(root)
	return root
}

// listCommand returns a command that prints a table, or JSON if it is given --json.
func (r *runner) listCommand(name, summary string, list func(h household, asJSON bool) error) *cobra.Command {
	var asJSON bool

	cmd := &cobra.Command{
		Use:   name + " [--json]",
		Short: summary,
		Args:  atMostArgs(0),
		RunE: func(*cobra.Command, []string) error {
			return r.withHousehold(func(h household) error { return list(h, asJSON) })
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

// applyCommonSettings sets what cobra does not pass down from a command to those below it.
func (r *runner) applyCommonSettings(cmd *cobra.Command) {
	cmd.Version = r.Version
	cmd.DisableFlagsInUseLine = true
	cmd.Flags().SortFlags = false

	for _, child := range cmd.Commands() {
		r.applyCommonSettings(child)
	}
}

// allowSwitchesBeforeCommands makes "slidepuzzle --json scores" work. While cobra
// looks for the command's name, it assumes that a flag which the root lacks is
// followed by a value. So the root gets a hidden copy of each flag that takes
// none, and refuses it if no command follows.
func allowSwitchesBeforeCommands(root *cobra.Command) {
	var copied []string
	for _, cmd := range root.Commands() {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if flag.Value.Type() == "bool" && root.Flag(flag.Name) == nil {
				root.Flags().Bool(flag.Name, false, "")
				root.Flag(flag.Name).Hidden = true
				copied = append(copied, flag.Name)
			}
		})
	}

	root.PreRunE = func(*cobra.Command, []string) error {
		for _, name := range copied {
			if root.Flags().Changed(name) {
				return usageErrorf("unknown flag: --%s", name)
			}
		}
		return nil
	}
}

func describeFlags(flags *pflag.FlagSet) string {
	const (
		helpWidth = 80
		// pflag prints this after every switch, though no one needs to type it.
		switchValues = "[=true|false]"
	)
	text := flags.FlagUsagesWrapped(helpWidth)
	return strings.ReplaceAll(text, switchValues, strings.Repeat(" ", len(switchValues)))
}

// atMostArgs accepts a command line with up to limit arguments.
func atMostArgs(limit int) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) > limit {
			return usageErrorf("unexpected argument %q", args[limit])
		}
		return nil
	}
}

// namedArgs accepts a command line with one argument for each of the names.
func namedArgs(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < len(names) {
			return usageErrorf("%s is missing", names[len(args)])
		}
		return atMostArgs(len(names))(cmd, args)
	}
}
