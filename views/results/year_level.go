package results

import (
	"context"

	"foothold/internal/locale"
	"foothold/mastery/growth"
	"foothold/mastery/yearlevel"
)

var bandClasses = [yearlevel.BandCount]string{
	yearlevel.Unknown: "band-unknown", yearlevel.WellBelow: "band-well-below", yearlevel.Below: "band-below",
	yearlevel.At: "band-at", yearlevel.Above: "band-above",
}

// GetBandClass returns the CSS class that sets --tone, --tone-soft and the shape of band.
func GetBandClass(band yearlevel.Band) string { return bandClasses[band] }

// FormatBand returns the name of band, such as "At year level".
func FormatBand(ctx context.Context, band yearlevel.Band) string {
	return locale.Translate(ctx, band.Label())
}

// FormatResultBand is FormatBand, except that it names the reason for yearlevel.Unknown.
func FormatResultBand(ctx context.Context, result yearlevel.Result) string {
	return locale.Translate(ctx, result.Label())
}

// FormatGrowth returns a sentence on the growth of the pupil called name. It gives a figure only if that is significant.
func FormatGrowth(ctx context.Context, name string, pupilGrowth growth.Growth) string {
	args := locale.Args{Name: name, Count: max(1, growth.CountMonths(pupilGrowth.Years))}
	switch {
	case !pupilGrowth.IsSignificant():
		return locale.Format(ctx, "It is too early to say how much {{.Name}}’s level has changed.", args)
	case pupilGrowth.Years < 0:
		return locale.Format(ctx, "{{.Name}}’s level is lower than it was at the start.", args)
	default:
		return locale.FormatPlural(ctx, "{{.Name}} has made at least {{.Count}} month of progress.", "{{.Name}} has made at least {{.Count}} months of progress.", args)
	}
}

// The range bar's view box is levelBarWidth wide. It spans levelBarYears, centred on the pupil's year.
const levelBarWidth, levelBarYears, levelBarPadding = 160, 6, 6

// levelBar has the x coordinates of a range bar.
type levelBar struct{ low, estimate, high, expectedLow, expectedHigh float64 }

func newLevelBar(result yearlevel.Result, pupilYear int) levelBar {
	centre := float64(pupilYear)
	if pupilYear == 0 {
		centre = float64(result.Scale.MinYear+result.Scale.MaxYear) / 2
	}
	computeX := func(level float64) float64 {
		return levelBarPadding + (levelBarWidth-2*levelBarPadding)*min(max(.5+(level-centre)/levelBarYears, 0), 1)
	}
	atLevel := result.Expected.AddTolerance()
	return levelBar{computeX(result.Level.Low), computeX(result.Level.Year), computeX(result.Level.High), computeX(atLevel.Low), computeX(atLevel.High)}
}
