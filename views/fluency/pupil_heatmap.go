package fluency

import (
	"context"
	"strconv"

	"foothold/internal/locale"
	"foothold/mastery/facts"
	"foothold/mastery/fluency"
	"foothold/views/results"
)

const (
	// maxSuggestedFactCount is how many facts an adult is asked to work on, and maxListedFactCount how many are listed.
	maxSuggestedFactCount, maxListedFactCount = 3, 10
)

var legendOrder = []facts.Status{facts.Fluent, facts.Provisional, facts.Slow, facts.Missed, facts.Unseen}

// newOwnCellBuilder returns cells in a pupil's words, with no recall time.
func newOwnCellBuilder(heatmap fluency.PupilHeatmap) func(facts.Fact) cell {
	return func(fact facts.Fact) cell {
		label := results.FactLabels[heatmap.ComputeState(fact).Status]
		return cell{class: label.Class, description: label.Pupil, isWithheld: heatmap.IsWithheld(fact)}
	}
}

// newAdultCellBuilder returns cells with recall times.
func newAdultCellBuilder(ctx context.Context, heatmap fluency.PupilHeatmap) func(facts.Fact) cell {
	return func(fact facts.Fact) cell {
		state := heatmap.ComputeState(fact)
		label := results.FactLabels[state.Status]
		c := cell{class: label.Class, description: locale.Translate(ctx, label.Adult), figure: formatSeconds(state.Recall), isWithheld: heatmap.IsWithheld(fact)}
		if state.Recall > 0 {
			c.description = locale.Format(ctx, "{{.Status}}, {{.Value}} seconds", locale.Args{Status: c.description, Value: c.figure})
		}
		return c
	}
}

// formatOperationSummary says how many facts of operation are in each status that has any, other than Unseen.
func formatOperationSummary(ctx context.Context, heatmap fluency.PupilHeatmap, operation facts.Operation) string {
	var counts [len(results.FactLabels)]int
	states := heatmap.ListStates(operation)
	for _, state := range states {
		counts[state.Status]++
	}
	if counts[facts.Unseen] == len(states) {
		return locale.Translate(ctx, "None tried yet.")
	}
	return locale.Format(ctx, "{{.Count}} of {{.Total}} tried: {{.Value}} by heart, {{.First}} slow, {{.Second}} missed lately.", locale.Args{
		Count: len(states) - counts[facts.Unseen], Total: len(states),
		Value: strconv.Itoa(counts[facts.Fluent]), First: strconv.Itoa(counts[facts.Slow]), Second: strconv.Itoa(counts[facts.Missed]),
	})
}

func listSuggestedFacts(heatmap fluency.PupilHeatmap) []facts.FactState {
	return heatmap.WeakFacts[:min(maxSuggestedFactCount, len(heatmap.WeakFacts))]
}

func formatSuggestion(ctx context.Context, heatmap fluency.PupilHeatmap, givenName string) string {
	var expressions []string
	for _, state := range listSuggestedFacts(heatmap) {
		expressions = append(expressions, state.String())
	}
	return locale.Format(ctx, "Work out {{.List}} together, as below. Then ask {{.Name}} again now and then this week, with no hurry.", locale.Args{
		List: locale.FormatList(ctx, expressions...), Name: givenName,
	})
}
