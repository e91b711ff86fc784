// Package fluency handles the number facts drill, and the heatmaps of pupils and classes.
package fluency

import "foothold/mastery/fluency"

// Handler holds the services that this package's routes call.
type Handler struct {
	Fluency *fluency.Service
}
