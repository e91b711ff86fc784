package chance

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"foothold/internal/curriculum/contenttest"
	"foothold/internal/curriculum/item/diagram"
)

// estimateEverydayShare judges an everyday event by its subject.
func estimateEverydayShare(event string) float64 {
	for pattern, share := range everydaySharesByPattern {
		if pattern.MatchString(event) {
			return share
		}
	}
	panic("unknown event " + event)
}

var (
	everydaySharesByPattern = map[*regexp.Regexp]float64{
		regexp.MustCompile(`Rolling 9|younger|wombat|Two Mondays|Moon|kitten`):   0,
		regexp.MustCompile(`\$50|Hail|emu|three sixes|film star|blackout`):       0.01,
		regexp.MustCompile(`tossed coin|odd number`):                             0.5,
		regexp.MustCompile(`bird|Darwin|Sydney|more than 1|laugh|beach`):         0.9,
		regexp.MustCompile(`Friday|sun rising|less than 7|seven days|oven|June`): 1,
	}
	causePattern = regexp.MustCompile(`^(Heavy rain|Missing|Forgetting|Practising|Staying|Watering|Leaving|Riding)`)
	keptPattern  = regexp.MustCompile(`a (\w+) counter and keeps`)
)

func listColourSizes(device *diagram.ChanceDevice) (sizes []int) {
	for _, colour := range slices.Compact(slices.Sorted(slices.Values(device.Outcomes))) {
		size, _ := measureEvent(device, colour)
		sizes = append(sizes, size)
	}
	return sizes
}

func listLikelihoodSolvers() []contenttest.Solver {
	return []contenttest.Solver{
		contenttest.NewSolver(`What is the chance of (.+)\?`, func(input solverInput) string {
			return nameShare(measureShare(input.Diagram.Device, input.Captures[1]))
		}),
		contenttest.NewSolver(`^(.+): which word`, func(input solverInput) string { return nameShare(estimateEverydayShare(input.Captures[1])) }),
		contenttest.NewPredicateSolver(`Which of these is (\w+)`, func(input solverInput, option string) bool {
			return nameShare(estimateEverydayShare(option)) == input.Captures[1]
		}),
		contenttest.NewPredicateSolver(`From which bag is (\w+) (\w+)`, func(input solverInput, letter string) bool {
			return nameShare(measureShare(getPanelDevice(input, letter), input.Captures[1])) == input.Captures[2]
		}),
		contenttest.NewSolver(`make picking (.+) (certain|impossible)\.`, func(input solverInput) string {
			size, total := measureEvent(input.Diagram.Device, input.Captures[1])
			return map[string]string{"certain": fmt.Sprint(total - size), "impossible": fmt.Sprint(size)}[input.Captures[2]]
		}),
		contenttest.NewSolver(`Put these events in order`, func(input solverInput) string { return sortOptions(input, estimateEverydayShare) }),
		contenttest.NewSolver(`in order, least likely first`, func(input solverInput) string {
			device := &diagram.ChanceDevice{Outcomes: strings.Split("123456", "")}
			if !strings.Contains(input.Prompt, "die") {
				device = input.Diagram.Device
			}
			return sortOptions(input, func(event string) float64 { return measureShare(device, event) })
		}),
		contenttest.NewSolver(`best chance of (\w+)`, func(input solverInput) string {
			return findBestOption(input, func(letter string) float64 { return measureShare(getPanelDevice(input, letter), input.Captures[1]) })
		}),
		contenttest.NewSolver(`What happens to the chance of (\w+)`, func(input solverInput) string {
			after := *input.Diagram.Device
			if kept := keptPattern.FindStringSubmatch(input.Prompt); kept != nil {
				index := slices.Index(after.Outcomes, kept[1])
				after.Outcomes = slices.Delete(slices.Clone(after.Outcomes), index, index+1)
			}
			return []string{"It goes down", "It stays the same", "It goes up"}[1+cmp.Compare(measureShare(&after, input.Captures[1]), measureShare(input.Diagram.Device, input.Captures[1]))]
		}),
		contenttest.NewSolver(`How many (\w+) counters are there for the next`, func(input solverInput) string {
			size, _ := measureEvent(input.Diagram.Device, input.Captures[1])
			return fmt.Sprint(size - strings.Count(input.Prompt, input.Captures[1]+" counter and keeps"))
		}),
		contenttest.NewPredicateSolver(`true of the next spin`, func(input solverInput, option string) bool {
			if colour, isComparison := strings.CutSuffix(strings.ToLower(option), " is more likely"); isComparison {
				return measureShare(input.Diagram.Device, colour) > 0.5
			}
			return option == "They are equally likely" && measureShare(input.Diagram.Device, input.Diagram.Device.Outcomes[0]) == 0.5
		}),
		contenttest.NewPredicateSolver(`first event changes`, func(_ solverInput, option string) bool { return causePattern.MatchString(option) }),
		contenttest.NewSolver(`different letters`, func(input solverInput) string { return fmt.Sprint(len(listColourSizes(input.Diagram.Device))) }),
		contenttest.NewPredicateSolver(`true of the three colours`, func(input solverInput, option string) bool {
			sizes := listColourSizes(input.Diagram.Device)
			size, _ := measureEvent(input.Diagram.Device, colourPattern.FindString(strings.ToLower(option)))
			return slices.Min(sizes) == slices.Max(sizes) == strings.Contains(option, "equally") && (size == 0 || size == slices.Max(sizes))
		}),
		contenttest.NewPredicateSolver(`On which spinner are`, func(input solverInput, letter string) bool {
			return len(slices.Compact(listColourSizes(getPanelDevice(input, letter)))) == 1
		}),
		contenttest.NewSolver(`number of counters you can add`, func(input solverInput) string {
			sizes := listColourSizes(input.Diagram.Device)
			return fmt.Sprint(len(sizes)*slices.Max(sizes) - len(input.Diagram.Device.Outcomes))
		}),
	}
}
