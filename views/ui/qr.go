package ui

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"rsc.io/qr"
)

// quietZone is the white margin that scanners need, in modules (ISO/IEC 18004).
const quietZone = 4

// QRCode renders link as inline SVG, black on white in either colour scheme.
func QRCode(link, label string) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		code, err := qr.Encode(link, qr.M)
		if err != nil {
			return err
		}
		moduleCount := code.Size
		var path strings.Builder
		for y := range moduleCount {
			for x := 0; x < moduleCount; x++ {
				start := x
				for x < moduleCount && code.Black(x, y) {
					x++
				}
				if x > start {
					fmt.Fprintf(&path, "M%d %d.5h%d", start+quietZone, y+quietZone, x-start)
				}
			}
		}
		_, err = fmt.Fprintf(w, `<svg class="qr" viewBox="0 0 %[1]d %[1]d" role="img" aria-label="%[2]s" shape-rendering="crispEdges">`+
			`<path fill="#fff" d="M0 0h%[1]dv%[1]dH0z"/><path stroke="#000" d="%[3]s"/></svg>`,
			moduleCount+2*quietZone, templ.EscapeString(label), path.String())
		return err
	})
}

// FormatCode splits code into groups of four characters, so that it is easy to copy.
func FormatCode(code string) string {
	var groups []string
	for group := range slices.Chunk([]byte(code), 4) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}
