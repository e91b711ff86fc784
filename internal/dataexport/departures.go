package dataexport

import "foothold/views/ui"

// listDepartures returns a row for each skill that the pupil had started on leaving each earlier class, and at least
// one row for each class.
func (d *pupilData) listDepartures() (rows [][]string) {
	for _, departure := range d.Departures {
		addRow := func(skill, status, estimate string) {
			rows = append(rows, []string{departure.ClassName, d.formatTime(departure.LeftAt), formatInt(departure.Year), skill, status, estimate})
		}
		estimates, err := departure.UnpackEstimates()
		if err != nil {
			addRow("The stored estimates cannot be read.", "", "")
		} else if len(estimates.Skills) == 0 {
			addRow("", "", "")
		}
		for id, state := range estimates.Skills.All() {
			addRow(d.formatSkills(id), ui.FormatStatus(state.ComputeStatus(departure.LeftAt)), formatDecimal(state.KnownProbability))
		}
	}
	return rows
}

// listLeavingDates returns the details of when a leaver left the school and, in their grace period, will be erased.
func (d *pupilData) listLeavingDates() (rows [][]string) {
	for _, leaver := range d.Leavers {
		rows = append(rows, []string{"Left", d.formatTime(leaver.LeftAt)})
		if leaver.EraseAt != nil {
			rows = append(rows, []string{"To be erased", d.formatTime(*leaver.EraseAt)})
		}
	}
	return rows
}
