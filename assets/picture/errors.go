package picture

import "fmt"

// Problem is the reason why a file cannot be used.
type Problem int

// The problems, each with a message of its own.
const (
	Missing       Problem = iota + 1 // there is no such file
	Unreadable                       // no permission, or the disk failed
	Folder                           // a folder, not a file
	Empty                            // a file of no bytes
	CutOff                           // a picture that ends too soon
	Damaged                          // a picture whose data makes no sense
	NotAPicture                      // no format that we know
	PDF                              // a PDF document
	Video                            // a film
	TooManyPixels                    // more than MaxPixels
	TooManyBytes                     // more than MaxBytes
	Unsupported                      // a rare format or variant; saving it again helps
	TooMuchMemory                    // decoding would take more than MaxMemory
	RawFile                          // a camera's raw file with no JPEG that can be used
	HEICLeftOut                      // a HEIC picture, in a build with the noheic tag
	NoPictures                       // a folder in which a search found none
)

// String returns one plain English line that names the problem.
func (p Problem) String() string {
	switch p {
	case Missing:
		return "the file does not exist"
	case Unreadable:
		return "the file cannot be read"
	case Folder:
		return "this is a folder, not a picture"
	case Empty:
		return "the file is empty"
	case CutOff:
		return "the picture is cut off: the end of the file is missing"
	case Damaged:
		return "the picture is damaged"
	case NotAPicture:
		return "the file is not a picture"
	case PDF:
		return "this is a PDF document, not a picture"
	case Video:
		return "this is a video, not a picture"
	case TooManyPixels:
		return fmt.Sprintf("the picture is larger than the limit of %d megapixels", MaxPixels/1_000_000)
	case TooManyBytes:
		return fmt.Sprintf("the file is larger than the limit of %d MB", MaxBytes>>20)
	case Unsupported:
		return "this kind of picture is not supported: save it again as JPEG or PNG"
	case TooMuchMemory:
		return fmt.Sprintf("opening the picture would take more than the limit of %d MB of memory: save it again as JPEG, or smaller", MaxMemory/1_000_000)
	case RawFile:
		return "this is a camera's raw file with no usable JPEG inside: export it as JPEG"
	case HEICLeftOut:
		return "this build cannot open HEIC pictures: save it again as JPEG"
	case NoPictures:
		return "the folder holds no pictures"
	}
	return fmt.Sprintf("picture problem %d", int(p))
}

// Error says why a file cannot be used. It leaves the path to the caller.
type Error struct {
	Problem Problem
	Cause   error // what the system or the decoder said; may be nil
}

func (e *Error) Error() string { return e.Problem.String() }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Cause }
