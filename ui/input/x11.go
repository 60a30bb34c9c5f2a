package input

// X11Key is a press or a release as the X server reports it, which is what a screen reader wants to see.
type X11Key struct {
	Released  bool
	Code      uint8
	Symbol    uint32
	Modifiers uint16
	Time      uint32
	Text      string // what it types, if anything
}
