package main

import (
	"fmt"
	"strings"
)

// iconSVG draws three tiles and a gap on a 16-unit grid: a unit is one pixel
// at the smallest size, which keeps the shapes bold enough to read there.
func iconSVG() string {
	var svg strings.Builder
	svg.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" width="1024" height="1024" viewBox="0 0 16 16">
<rect x=".5" y=".5" width="15" height="15" rx="3.4" fill="#1F202A"/>
<rect x=".6" y=".6" width="14.8" height="14.8" rx="3.3" fill="none" stroke="#3C3E52" stroke-width=".2"/>
<rect x="2" y="8.4" width="12" height="5.6" rx="1.5" fill="#121219"/>
<path d="M3.2 9.9h2.3M2.9 11.2h2.6M3.8 12.5h1.7" stroke="#FF6F61" stroke-opacity=".5"` +
		` stroke-width=".5" stroke-linecap="round"/>
`)
	tiles := []struct {
		x, y    float64
		colour  ink
		numeral string
	}{
		{2, 2, "#FFB347", "M2.1 1.9l.95-.6v2.7"},
		{8.4, 2, "#2EC4B6", "M1.95 2c.1-1 1.75-1 1.7.15C3.6 2.8 2.7 3.2 2 4h1.7"},
		{6.6, 8.4, "#FF6F61", "M2 1.3h1.5l-.9 1.05c1.4-.1 1.4 1.7.15 1.7q-.55 0-.8-.4"},
	}
	for i, tile := range tiles {
		fmt.Fprintf(&svg, `<g transform="translate(%g %g)">
<linearGradient id="face%d" x2="0" y2="1"><stop stop-color="%s"/><stop offset=".6" stop-color="%s"/></linearGradient>
<rect width="5.6" height="5.6" rx="1.4" fill="%s"/>
<rect width="5.6" height="5.2" rx="1.4" fill="url(#face%d)"/>
<path d="%s" fill="none" stroke="#1F202A" stroke-width=".6" stroke-linecap="round" stroke-linejoin="round"/>
</g>
`, tile.x, tile.y, i, tile.colour.lit(.25), tile.colour, tile.colour.shaded(.3), i, tile.numeral)
	}
	return svg.String() + "</svg>\n"
}
