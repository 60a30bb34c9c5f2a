package folder

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"slidepuzzle/assets/picture"
)

// systemFolders are where file servers and systems keep thumbnails, old versions and what
// has been thrown away.
var systemFolders = []string{
	"@eadir", "#recycle", "#snapshot", "@recycle", "@recently-snapshot", "@transcode",
	"$recycle.bin", "system volume information", "__macosx",
}

// libraryExtensions end the names of the folders that Apple's programs keep their photos in.
var libraryExtensions = []string{
	".photoslibrary", ".photolibrary", ".migratedphotolibrary", ".aplibrary", ".migratedaplibrary",
}

// sidecarExtensions are those of the notes that programs keep about photos.
var sidecarExtensions = []string{".xmp", ".aae", ".json", ".thm", ".pp3", ".dop", ".ini", ".db", ".ds_store"}

var videoExtensions = []string{
	".mp4", ".mov", ".m4v", ".avi", ".mkv", ".webm", ".mts", ".m2ts", ".mpg", ".mpeg", ".3gp", ".wmv", ".mp",
}

// editedSuffix is what Google Takeout adds to an edited photo's name, in the account's language.
// It stands before the number that tells two photos of one name apart.
//
//nolint:misspell // the words are not English
var editedSuffix = regexp.MustCompile(`-(edited|bearbeitet|modifié|editado|editada|ha editado|modificato|bewerkt|` +
	`edytowane|düzenlendi|измененный|змінено|編集済み|수정됨|已修改|已编辑|已編輯)(\(\d+\))?$`)

// IsHidden reports whether a file or folder is a program's and not a person's: one that the
// system hides, or a store of thumbnails such as Lightroom's.
func IsHidden(name string, info fs.FileInfo) bool {
	return hasHiddenName(name) || hasHiddenFlag(info)
}

func hasHiddenName(name string) bool {
	name = strings.ToLower(name)
	return strings.HasPrefix(name, ".") || slices.Contains(systemFolders, name) || strings.HasSuffix(name, ".lrdata")
}

// hiddenReason picks out the stubs, such as ".IMG_1.jpg.icloud", that older versions of macOS
// leave in place of photos that are only in iCloud.
func hiddenReason(name string) Reason {
	if extensionOf(name) == ".icloud" {
		return OnlyInICloud
	}
	return Hidden
}

func isPhotoLibrary(name string) bool {
	return slices.Contains(libraryExtensions, extensionOf(name)) || name == "iPhoto Library"
}

// holdsOriginals reports whether a folder at the top of a photo library has the photos
// themselves. The others have previews, and cuttings of faces.
func holdsOriginals(name string) bool {
	return strings.EqualFold(name, "originals") || strings.EqualFold(name, "masters")
}

// isSidecar reports whether a file is only about another. Nobody misses these, so they are not counted.
func isSidecar(name string) bool {
	return strings.HasPrefix(name, "._") || slices.Contains(sidecarExtensions, extensionOf(name))
}

// IsZip reports whether a file is named as a zip.
func IsZip(name string) bool { return extensionOf(name) == ".zip" }

// passOver picks out, from the names of the files in one folder, those that do not join an album.
func passOver(names []string) map[string]Reason {
	stems := make([]string, len(names))
	developed := map[string]bool{}
	edited := map[string]bool{}
	for i, name := range names {
		stems[i] = stemOf(name)
		if !picture.HasPictureName(name) || picture.HasRawName(name) {
			continue
		}
		developed[stems[i]] = true
		original, isEdited := originalOf(stems[i])
		if isEdited {
			edited[original] = true
		}
	}

	reasons := map[string]Reason{}
	for i, name := range names {
		switch {
		case !picture.HasPictureName(name):
			reasons[name] = reasonForOtherFile(name)
		case picture.HasRawName(name) && developed[stems[i]]:
			reasons[name] = RawTwin
		case edited[stems[i]]:
			reasons[name] = Unedited
		}
	}
	return reasons
}

func reasonForOtherFile(name string) Reason {
	switch {
	case slices.Contains(videoExtensions, extensionOf(name)):
		return Video
	case IsZip(name):
		return Zip
	default:
		return OtherFile
	}
}

// originalOf returns the stem of the photo that an edited one was made from.
func originalOf(stem string) (original string, isEdited bool) {
	number, editedOnIPhone := strings.CutPrefix(stem, "img_e")
	if editedOnIPhone {
		return "img_" + number, true
	}
	if !strings.Contains(stem, "-") {
		return stem, false // most names; this spares them the regular expression
	}
	original = editedSuffix.ReplaceAllString(stem, "$2")
	return original, original != stem
}

// stemOf is a name without its extension, in one spelling: macOS writes an accent as a letter of its own.
func stemOf(name string) string {
	return norm.NFC.String(strings.ToLower(strings.TrimSuffix(name, path.Ext(name))))
}

func extensionOf(name string) string { return strings.ToLower(path.Ext(name)) }
