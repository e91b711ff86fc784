package results

import (
	"context"
	"math"
	"sync"

	"foothold/internal/locale"
	"foothold/mastery/workinglevel"
)

// thirdsPerYear is the number of named parts of a school year: early, mid and late.
const thirdsPerYear = 3

// yearThird is a level rounded to a third of a school year. index is 0 for early, 1 for mid and 2 for late.
type yearThird struct {
	year, index int
	// isFirst and isLast mark the open ends of the scale, where no question can tell how far beyond it a pupil is.
	isFirst, isLast bool
}

func roundToThird(scale *workinglevel.Scale, level float64) yearThird {
	lastIndex := thirdsPerYear*(scale.MaxYear-scale.MinYear+1) - 1
	index := min(max(int(math.Floor((level-scale.MinLevel())*thirdsPerYear)), 0), lastIndex)
	return yearThird{year: scale.MinYear + index/thirdsPerYear, index: index % thirdsPerYear, isFirst: index == 0, isLast: index == lastIndex}
}

func (t yearThird) format(ctx context.Context) string {
	switch args := (locale.Args{Year: t.year}); {
	case t.isFirst:
		return t.formatOrEarlier(ctx)
	case t.isLast:
		return t.formatOrBeyond(ctx)
	case t.index == 0:
		return locale.Format(ctx, "early Year {{.Year}}", args)
	case t.index == 1:
		return locale.Format(ctx, "mid Year {{.Year}}", args)
	default:
		return locale.Format(ctx, "late Year {{.Year}}", args)
	}
}

func (t yearThird) formatOrEarlier(ctx context.Context) string {
	switch args := (locale.Args{Year: t.year}); t.index {
	case 0:
		return locale.Format(ctx, "early Year {{.Year}} or earlier", args)
	case 1:
		return locale.Format(ctx, "mid Year {{.Year}} or earlier", args)
	default:
		return locale.Format(ctx, "late Year {{.Year}} or earlier", args)
	}
}

func (t yearThird) formatOrBeyond(ctx context.Context) string {
	switch args := (locale.Args{Year: t.year}); t.index {
	case 0:
		return locale.Format(ctx, "early Year {{.Year}} or beyond", args)
	case 1:
		return locale.Format(ctx, "mid Year {{.Year}} or beyond", args)
	default:
		return locale.Format(ctx, "late Year {{.Year}} or beyond", args)
	}
}

// FormatLevel returns level as a third of a school year, such as "mid Year 5". The first and last thirds of scale are
// open-ended.
func FormatLevel(ctx context.Context, scale *workinglevel.Scale, level float64) string {
	return FormatLevelRange(ctx, scale, workinglevel.Level{Low: level, High: level})
}

// FormatLevelRange returns the interval of level, such as "late Year 4 to mid Year 5", or one FormatLevel if both ends
// have the same. An interval with an open end is named by its other end, such as "mid Year 3 or earlier".
func FormatLevelRange(ctx context.Context, scale *workinglevel.Scale, level workinglevel.Level) string {
	key := rangeKey{locale.GetLanguage(ctx), roundToThird(scale, level.Low), roundToThird(scale, level.High)}
	text, isCached := formattedRanges.Load(key)
	if !isCached {
		text = formatRange(ctx, key.low, key.high)
		formattedRanges.Store(key, text)
	}
	return text.(string)
}

type rangeKey struct {
	language  *locale.Language
	low, high yearThird
}

// formattedRanges maps a rangeKey to its text. A class report formats thousands of ranges, of which a few dozen differ.
var formattedRanges sync.Map

func formatRange(ctx context.Context, low, high yearThird) string {
	switch {
	case low == high:
		return low.format(ctx)
	case low.isFirst && !high.isLast:
		return high.formatOrEarlier(ctx)
	case high.isLast && !low.isFirst:
		return low.formatOrBeyond(ctx)
	default:
		return locale.Format(ctx, "{{.First}} to {{.Second}}", locale.Args{First: low.format(ctx), Second: high.format(ctx)})
	}
}
