package picture

import "fmt"

// Problem is the reason why a file cannot be used.
type Problem int

// The problems, each with a message of its own.
const (
	Missing        Problem = iota + 1 // there is no such file
	Unreadable                        // no permission, or the disk failed
	Folder                            // a folder, not a file
	Empty                             // a file of no bytes
	CutOff                            // a picture that ends too soon
	Damaged                           // a picture whose data makes no sense
	NotAPicture                       // no format that we know
	PDF                               // a PDF document
	Video                             // a film
	TooManyPixels                     // more than MaxPixels
	TooManyBytes                      // more than MaxBytes
	Unsupported                       // a rare format or variant; saving it again helps
	TooMuchMemory                     // decoding would take more than MaxMemory
	RawFile                           // a camera's raw file with no JPEG that can be used
	HEICLeftOut                       // a HEIC picture, where neither the build nor the system has a decoder
	NoPictures                        // a folder in which a search found none
	NoJPEGXL                          // a JPEG XL picture, where the system has no decoder
	DecoderStopped                    // the decoding process was killed or crashed, twice
)

const noProblem Problem = 0

var problemTexts = map[Problem]string{
	Missing:       "the file does not exist",
	Unreadable:    "the file cannot be read",
	Folder:        "this is a folder, not a picture",
	Empty:         "the file is empty",
	CutOff:        "the picture is cut off: the end of the file is missing",
	Damaged:       "the picture is damaged",
	NotAPicture:   "the file is not a picture",
	PDF:           "this is a PDF document, not a picture",
	Video:         "this is a video, not a picture",
	TooManyPixels: fmt.Sprintf("the picture is larger than the limit of %d megapixels", MaxPixels/1_000_000),
	TooManyBytes:  fmt.Sprintf("the file is larger than the limit of %d MB", MaxBytes>>20),
	Unsupported:   "this kind of picture is not supported: save it again as JPEG or PNG",
	TooMuchMemory: fmt.Sprintf("opening the picture would take more than the limit of %d MB of memory: "+
		"save it again as JPEG, or smaller", MaxMemory/1_000_000),
	RawFile:     "this is a camera's raw file with no usable JPEG inside: export it as JPEG",
	HEICLeftOut: "this build cannot open HEIC pictures: save it again as JPEG",
	NoPictures:  "the folder holds no pictures",
	NoJPEGXL:    "this computer has no decoder for JPEG XL pictures: save it again as JPEG or PNG",
	DecoderStopped: "the process that decodes the picture was killed or crashed, twice: " +
		"the computer may be short of memory",
}

// String returns one plain English line that names the problem.
func (p Problem) String() string {
	return problemTexts[p]
}

// Error says why a file cannot be used. It leaves the path to the caller.
type Error struct {
	Problem Problem
	Cause   error // what the system or the decoder said; may be nil
}

func (e *Error) Error() string {
	return e.Problem.String()
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error {
	return e.Cause
}
