// Package figure renders each diagram.Figure as inline SVG.
package figure
