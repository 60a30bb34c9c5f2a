package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"slidepuzzle/assets/gallery"
)

const partialPicture = "part of the file is missing or damaged, so the picture is not whole"

func (r *runner) importCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "import PICTURE...",
		Short: "Add pictures to the gallery",
		Long:  "It prints the path of each stored copy. A folder or a zip becomes an album.",
		RunE:  r.importPictures,

		ValidArgsFunction: completeFiles,
	}
}

func (r *runner) importPictures(_ *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		return usageErrorf("name a picture to import")
	}
	data, err := r.openData()
	if err != nil {
		return err
	}

	library := gallery.NewLibrary(data)
	plan := library.Plan(r.ctx, paths)

	done := 0
	importedAny := false
	progress := r.newProgress(plan.Count())
	progress.showCount(done)

	for outcome := range library.Import(r.ctx, plan) {
		progress.erase()
		if outcome.Err != nil {
			r.fail(fmt.Errorf("%s: %w", outcome.Path, outcome.Err))
		} else {
			importedAny = true
			if err := r.printImported(outcome); err != nil {
				return err
			}
		}

		done++
		progress.showCount(done)
	}

	progress.erase()
	r.warnOfOmissions(plan.LeftOut, importedAny)
	return r.interruption()
}

func (r *runner) printImported(outcome gallery.Outcome) error {
	if err := r.printLine(outcome.Picture.Path); err != nil {
		return err
	}
	if outcome.Partial {
		r.warn(fmt.Errorf("%s: %s", outcome.Path, partialPicture))
	}
	return nil
}
