package theme

// Spacings, in points.
const (
	Tight   = 4.0  // between a name and its detail
	Gap     = 10.0 // between neighbours
	Pad     = 16.0 // inside a panel
	Section = 20.0 // between a screen's main parts
	Margin  = 24.0 // round a screen
)

// The radii of corners, in points.
const (
	SmallRadius = 9.0
	Radius      = 13.0
	PanelRadius = 20.0
)

// The thicknesses of lines, in points.
const (
	Hairline   = 1.0
	Border     = 2.0
	ChosenRing = 3.0
	// RingRoom is how far outside a control its rings may reach.
	RingRoom = 8.0
)

// The blurs of shadows, in points.
const (
	ButtonBlur = 12.0
	SheetBlur  = 36.0
)

// The sizes of controls, in points.
const (
	MinTarget    = 44.0 // nothing to press is smaller
	RowHeight    = 52.0
	LargeHeight  = 68.0 // of a screen's main button
	ToolSide     = 64.0 // of a round button with its name under it
	SwitchWidth  = 60.0
	SwitchHeight = 34.0
	BarHeight    = 10.0
	TrackHeight  = 6.0
	KnobSide     = 22.0
)

// Widths, in points at a text size of 100%.
const (
	FieldWidth  = 140.0
	SliderWidth = 90.0
	MenuWidth   = 240.0
	PanelWidth  = 296.0 // beside a board
	ColumnWidth = 420.0 // of a dialog's text
	ToastWidth  = 620.0
	ScreenWidth = 1200.0
)
