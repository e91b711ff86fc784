// Package school renders the school page, the lists behind it and its spreadsheets.
package school

import (
	"context"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum/item"
	"foothold/internal/english"
	"foothold/mastery/attention"
	"foothold/mastery/schoolwide"
	"foothold/mastery/yearlevel"
	"foothold/views/results"
	"foothold/views/ui"
)

const overviewPath, fallingBehindPath = "/teacher/school", "/teacher/school/behind"

func buildCellPath(cell schoolwide.LevelCell, pageNumber int) string {
	query := url.Values{}
	if cell.Year != schoolwide.AllYears {
		query.Set("year", strconv.Itoa(cell.Year))
	}
	if cell.Strand != "" {
		query.Set("strand", string(cell.Strand))
	}
	return buildPagePath(overviewPath+"/levels", query, pageNumber)
}

func buildPagePath(path string, query url.Values, pageNumber int) string {
	if pageNumber > 1 {
		query.Set("page", strconv.Itoa(pageNumber))
	}
	return strings.TrimSuffix(path+"?"+query.Encode(), "?")
}

func buildMisconceptionPath(id item.MisconceptionID) string {
	return overviewPath + "/misconceptions/" + url.PathEscape(string(id))
}

// formatTitle names what the reader's page covers.
func formatTitle(ctx context.Context) string {
	if layout := ui.GetLayoutData(ctx); layout.Actor.CanOpenEveryClass() {
		return layout.School.Name
	}
	return "Your classes"
}

func formatScope(ctx context.Context, census *schoolwide.Census) string {
	return fmt.Sprintf("%s in %s, on %s", english.FormatCount(len(census.Pupils), "pupil"),
		english.FormatCount(len(census.Classes), "class|classes"), ui.FormatDate(ctx, census.Now))
}

func formatYear(year int) string {
	switch year {
	case schoolwide.AllYears:
		return "All years"
	case 0:
		return "No year set"
	default:
		return fmt.Sprint("Year ", year)
	}
}

func formatStrand(strand item.Strand) string {
	if strand == "" {
		return "Overall"
	}
	return string(strand)
}

// bandSegment is one band's share of a cell, as a span of a bar that is 100 units wide.
type bandSegment struct {
	band         yearlevel.Band
	count        int
	start, width float64
}

// cellBands are the bands that a cell shows. Below includes WellBelow.
var cellBands = []yearlevel.Band{yearlevel.Below, yearlevel.At, yearlevel.Above, yearlevel.Unknown}

// listSegments returns a segment for each of cellBands that has a pupil.
func listSegments(counts yearlevel.BandCounts) (segments []bandSegment) {
	total, start := float64(counts.Total()), 0.0
	counts[yearlevel.Below] += counts[yearlevel.WellBelow]
	for _, band := range cellBands {
		if count := counts[band]; count > 0 {
			width := 100 * float64(count) / total
			segments, start = append(segments, bandSegment{band, count, start, width}), start+width
		}
	}
	return segments
}

// describeCell is the accessible name of a cell's link.
func describeCell(ctx context.Context, cell schoolwide.LevelCell, segments []bandSegment) string {
	phrases := make([]string, len(segments))
	for i, segment := range segments {
		phrases[i] = fmt.Sprint(segment.count, " ", ui.LowerFirst(results.FormatBand(ctx, segment.band)))
	}
	return formatYear(cell.Year) + ", " + formatStrand(cell.Strand) + ": " + strings.Join(phrases, ", ")
}

// listReasons returns sentences on what the pupil finds hard: the strands below year level, their failures and stuck skills.
func listReasons(ctx context.Context, pupil *schoolwide.PupilSummary) (sentences []string) {
	const maxNamedSkillCount = 2
	var strands []string
	for _, result := range pupil.Comparison.Strands {
		if result.Band.IsBelow() {
			strands = append(strands, string(result.Scale.Strand))
		}
	}
	if len(strands) == len(pupil.Comparison.Strands) {
		sentences = append(sentences, "Behind in every strand.")
	} else if len(strands) > 0 {
		sentences = append(sentences, "Behind in "+english.FormatList(strands...)+".")
	}
	if pupil.Failure != nil {
		sentences = append(sentences, pupil.Failure.Describe(ctx, pupil.Pupil.GivenName))
	}
	if stuckCount := len(pupil.StuckSkills); stuckCount > maxNamedSkillCount {
		sentences = append(sentences, fmt.Sprintf("Stuck on %d skills, most recently %s.", stuckCount, attention.QuoteSkillNames(ctx, pupil.StuckSkills[0])))
	} else if stuckCount > 0 {
		sentences = append(sentences, attention.Reason{Kind: attention.StuckSkill, Skills: pupil.StuckSkills}.Describe(ctx, pupil.Pupil.GivenName))
	}
	return sentences
}

func describeExtent(counts schoolwide.MisconceptionCounts) string {
	if counts.PupilCount == 0 {
		return english.FormatCount(counts.RetaughtCount, "pupil") + " retaught lately"
	}
	extent := english.FormatCount(counts.PupilCount, "pupil") + " in " + english.FormatCount(counts.ClassCount, "class|classes")
	if counts.RetaughtCount > 0 {
		extent += fmt.Sprintf(", and %d more retaught lately", counts.RetaughtCount)
	}
	return extent
}

// computeWeeklyAnswers returns the mean number of answers in the earlier weeks of usage, rounded up so that some use is not 0.
func computeWeeklyAnswers(usage *schoolwide.ClassUsage) int {
	return int(math.Ceil(float64(usage.Earlier.AnswerCount) / schoolwide.EarlierWeekCount))
}

// describeUsage says how many classes have a low status, and what that means in period.
func describeUsage(ctx context.Context, classes []*schoolwide.ClassUsage, period schoolwide.UsagePeriod) (description string) {
	lowCount := 0
	for _, usage := range classes {
		if usage.ComputeStatus().IsLow() {
			lowCount++
		}
	}
	if period.IsHoliday {
		description = "It is the holidays. "
	}
	if since := ui.FormatDate(ctx, period.ActiveSince); lowCount > 0 {
		return description + fmt.Sprintf("In %s, under half of the pupils have practised since %s.", english.FormatCount(lowCount, "class|classes"), since)
	}
	return description + "A class is marked if under half of its pupils have practised since " + ui.FormatDate(ctx, period.ActiveSince) + "."
}

func getStatusTone(status schoolwide.UsageStatus) string {
	switch {
	case status == schoolwide.PartlyUsing:
		return "warn"
	case status.IsLow():
		return "alert"
	default:
		return ""
	}
}

// describeStuckSkills names the first of skills that is in strand, or in any if strand is empty, and counts the others.
func describeStuckSkills(skills []*item.Skill, strand item.Strand) string {
	skills = slices.DeleteFunc(slices.Clone(skills), func(skill *item.Skill) bool { return strand != "" && skill.Strand != strand })
	if len(skills) > 1 {
		return fmt.Sprintf("%s, and %d more", skills[0].Name, len(skills)-1)
	}
	return ui.JoinSkillNames(skills)
}
