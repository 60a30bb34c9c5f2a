package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/assets/gallery/folder"
	"slidepuzzle/game/datadir"
)

func (r *runner) albumsCommand() *cobra.Command {
	list := r.listCommand("albums", "List the albums, or add one that follows a folder", r.listAlbums)
	list.Long = "It looks at each album's folder again first."

	list.AddCommand(&cobra.Command{
		Use:   "add FOLDER",
		Short: "Make an album that follows a folder",
		Long:  "It copies nothing, and never writes there. New photos turn up by themselves.",
		Args:  namedArgs("FOLDER"),
		RunE: func(_ *cobra.Command, args []string) error {
			return r.addAlbum(args[0])
		},

		ValidArgsFunction: completeFolders,
	})
	return list
}

func (r *runner) addAlbum(path string) error {
	data, err := r.openData()
	if err != nil {
		return err
	}

	progress := r.newProgress(unknownTotal)
	progress.showText("looking for photos")
	album, err := gallery.NewLibrary(data).Follow(r.ctx, path)
	progress.erase()
	if r.ctx.Err() != nil {
		return errInterrupted
	}

	r.warnOfOmissions(album.LeftOut, err == nil)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return r.printTable(albumsTable(album))
}

func (r *runner) listAlbums(h household, asJSON bool) error {
	albums, troubles := gallery.NewLibrary(h.disk.Store).Rescan(r.ctx)
	if r.ctx.Err() != nil {
		return errInterrupted
	}

	for _, trouble := range troubles {
		if isFailedWrite(trouble) {
			r.fail(trouble)
		} else {
			r.reportTrouble(trouble)
		}
	}
	for _, album := range albums {
		r.warnOfOmissions(album.LeftOut, len(album.Pictures) > 0)
		if album.Away {
			r.warn(fmt.Errorf("%s: the folder is unplugged or gone; its album is kept", album.Folder))
		}
	}

	switch {
	case asJSON:
		return printJSON(r.Out, albumsJSON(albums))
	case len(albums) == 0:
		return r.printLine(`No albums yet. "slidepuzzle albums add FOLDER" makes one.`)
	default:
		return r.printTable(albumsTable(albums...))
	}
}

func isFailedWrite(err error) bool {
	fileErr, ok := errors.AsType[*datadir.Error](err)
	faultsOfWriting := []datadir.Fault{datadir.Writing, datadir.DiskFull, datadir.ReadOnly}
	return ok && slices.Contains(faultsOfWriting, fileErr.Fault)
}

// warnOfOmissions writes a line for each reason that files of a folder were left out.
// Files that are not pictures get none if there were only such files: the caller reports that.
func (r *runner) warnOfOmissions(leftOut folder.LeftOut, foundPictures bool) {
	for _, omission := range leftOut {
		if foundPictures || omission.Reason != folder.OtherFile {
			r.warn(errors.New(omission.String()))
		}
	}
}

func albumsTable(albums ...*gallery.Album) *table {
	rows := &table{}
	rows.addRow("pictures", "name", "folder")
	for _, album := range albums {
		rows.addRow(strconv.Itoa(len(album.Pictures)), orDash(album.Name), orDash(album.Folder))
	}
	return rows
}

type albumJSON struct {
	Name     string `json:"name"`
	Folder   string `json:"folder"`
	Pictures int    `json:"pictures"`
}

func albumsJSON(albums []*gallery.Album) []albumJSON {
	list := []albumJSON{}
	for _, album := range albums {
		list = append(list, albumJSON{Name: album.Name, Folder: album.Folder, Pictures: len(album.Pictures)})
	}
	return list
}
