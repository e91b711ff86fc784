package figure

import (
	"strings"
)

// landmarkIcons has the picture of each landmark in a box of side 32, as layers separated by "|". A layer is a colour
// class and path data.
var landmarkIcons = map[string]string{
	"tree":   "wood M13 20h6v11h-6z|leaf M9 23a6.5 6.5 0 0 1-2-12 9 9 0 0 1 18 0 6.5 6.5 0 0 1-2 12z|brick M11 13a2 2 0 1 0 .1 0zM20 9a2 2 0 1 0 .1 0zM21 16a2 2 0 1 0 .1 0z",
	"pond":   "water M1 23q0-8 15-8t15 8q-2 8-15 8T1 23z|sun M7 16q6 2 10 0a5 5 0 1 1 6-1q1 9-8 9-7 0-8-8z|brick M25 9l5 2-5 2z|ink M21 9h.5v.5H21z",
	"house":  "cloth M5 15h22v16H5z|brick M1 16L16 2l15 14z|wood M9 20h6v11H9z|water M19 20h5v5h-5z",
	"school": "brick M1 16h30v15H1z|sun M10 10l6-8 6 8v21H10z|cloth M16 9a3 3 0 1 0 .1 0zM3.5 20h4v5h-4zM24.5 20h4v5h-4z|wood M13 22h6v9h-6z",
	"shop":   "cloth M4 12h24v19H4z|brick M4 4h24l3 10H1z|cloth M9 4h5l-1 10H7zM18 4h5l2 10h-6z|water M7 18h10v8H7z|wood M20 18h6v13h-6z",
	"tent":   "sun M1 30L16 4l15 26z|brick M16 14l6 16H10z|detail M13 1l3 3 3-3",
	"boat":   "cloth M17 2l12 18H17z|sun M14 7v13H5z|brick M2 23h28l-5 8H7z|detail M17 20v3",
	"farm":   "brick M3 31V14l4-8 9-4 9 4 4 8v17z|cloth M10 18h12v13H10zM14 9h4v4h-4z|detail M10 18l12 13M22 18L10 31",
	"cave":   "stone M1 30l3-15 8-10 10 1 7 11 2 13z|ink M10 30q0-14 6-14t6 14z|detail M7 17l4-4M22 11l3 5",
	"castle": "berry M2 31V9h3v3h3V9h3v8h10V9h3v3h3V9h3v22z|wood M12 31v-6a4 4 0 0 1 8 0v6z|brick M15 17V2l7 3-7 3z",
	"flag":   "leaf M2 31q7-7 14 0z|brick M9 3q5-3 10 0t10 0v13q-5 3-10 0t-10 0z|wood M8 1h2.5v27H8z|sun M19 7a3 3 0 1 0 .1 0z",
	"well":   "wood M7 9h2v12H7zM23 9h2v12h-2z|brick M2 11l6-9h16l6 9z|stone M5 21h22v10H5z|water M13 15h6l-1 5h-4z|detail M16 11v4M5 26h22M12 21v5M20 21v5M16 26v5",
	"swing":  "brick M1 31L6 3h20l5 28h-3L23.5 6h-15L4 31z|wood M12 6h1v16h-1zM19 6h1v16h-1z|sun M9 22h14v4H9z",
	"hill":   "sun M25 2a5 5 0 1 0 .1 0z|leaf M14 30q8-26 17 0z|leaf M1 30q11-44 23 0z|detail M8 24l1-3 1 3M13 17l1-3 1 3",
	"bus":    "sun M1 26V10q0-3 3-3h22q5 0 5 9v10z|water M4 11h6v6H4zM13 11h6v6h-6zM22 11h5l1 6h-6z|stone M8 23a4 4 0 1 0 .1 0zM24 23a4 4 0 1 0 .1 0z",
	"flower": "leaf M15 18h2v9q3-6 10-5-2 7-10 7v2h-2z|berry M13 6a3.5 3.5 0 1 1 6 0 4 4 0 1 1 2 6 4 4 0 1 1-5 4 4 4 0 1 1-5-4 4 4 0 1 1 2-6z|sun M16 7.5a3.5 3.5 0 1 0 .1 0z",

	"bed":     "wood M6 0h20v32H6z|cloth M10 3h12v6H10z|water M6 12h20v20H6z|cloth M6 12h20v3H6z",
	"desk":    "wood M0 7h32v19H0z|cloth M4 11h6v10H4zM10 11h6v10h-6z|sun M22 11h3v9l-1.5 3-1.5-3z",
	"rug":     "berry M0 16a16 11 0 1 0 32 0 16 11 0 1 0-32 0z|sun M6 16a10 6 0 1 0 20 0 10 6 0 1 0-20 0z|brick M12 16a4 2 0 1 0 8 0 4 2 0 1 0-8 0z",
	"sofa":    "brick M0 27V9q0-3 3-3h26q3 0 3 3v18z|sun M5 12h11v15H5zM16 12h11v15H16z",
	"table":   "wood M16 1a15 15 0 1 0 .1 0z|cloth M9 12a4 4 0 1 0 .1 0zM23 12a4 4 0 1 0 .1 0z",
	"plant":   "brick M16 6a10 10 0 1 0 .1 0z|leaf M16 16Q8 8 16 1q8 7 0 15 8-8 15 0-7 8-15 0 8 8 0 15-8-7 0-15-8 8-15 0 7-8 15 0z",
	"bin":     "stone M16 4a12 12 0 1 0 .1 0z|ink M16 8a8 8 0 1 0 .1 0z|cloth M12 14l4-2 4 3-2 5-5-1z",
	"shelf":   "wood M0 9h32v15H0z|brick M3 11h4v11H3zM19 11h4v11h-4z|water M7 11h4v11H7zM23 11h5v11h-5z|sun M11 11h4v11h-4z",
	"sink":    "cloth M2 5h28v23H2z|water M6 18a10 7 0 1 0 20 0 10 7 0 1 0-20 0z|stone M14.5 6h3v9h-3z|ink M16 19a1 1 0 1 0 .1 0z",
	"piano":   "wood M0 6h32v21H0z|cloth M2 16h28v11H2z|detail M6 16v11M10 16v11M14 16v11M18 16v11M22 16v11M26 16v11|ink M5.5 16h1v6h-1zM9.5 16h1v6h-1zM17.5 16h1v6h-1zM21.5 16h1v6h-1zM25.5 16h1v6h-1z",
	"chair":   "water M7 9h18v15q0 4-4 4H11q-4 0-4-4z|wood M5 5q11-4 22 0v5q-11-4-22 0z",
	"toy box": "leaf M2 5h28v23H2z|cloth M5 8h22v17H5z|brick M11 10a4.5 4.5 0 1 0 .1 0z|water M18 15h7v7h-7z",
}

const robotIcon = "brick M16 0a2.5 2.5 0 1 0 .1 0zM1 13h3v8H1zM28 13h3v8h-3z|stone M15 5h2v3h-2zM4 11q0-3 3-3h18q3 0 3 3v14q0 3-3 3H7q-3 0-3-3z|" +
	"sun M11 12a3.5 3.5 0 1 0 .1 0zM21 12a3.5 3.5 0 1 0 .1 0z|ink M11 15h.5v.5H11zM21 15h.5v.5H21z|detail M11 22q5 4 10 0"

// addLandmarkIcon draws icon, in the format of landmarkIcons, centred on (x, y) and enlarged by scale.
func (d *drawing) addLandmarkIcon(icon string, x, y, scale float64) {
	transform := formatPath("translate(# #)scale(#)", x-16*scale, y-16*scale, scale)
	for layer := range strings.SplitSeq(icon, "|") {
		colour, pathData, _ := strings.Cut(layer, " ")
		d.shapes = append(d.shapes, shape{class: "landmark " + colour, pathData: pathData, transform: transform})
	}
}
