// Package illustration has the drawings of the pupil's pages, as inline SVG. Each is decorative and hidden from screen
// readers, so the page must state in text whatever a drawing shows. Colours are in static/css/42-illustration.css.
package illustration
