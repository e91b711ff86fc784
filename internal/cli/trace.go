package cli

import (
	"fmt"
	"strings"

	"foothold/mastery/bkt"
)

type traceCommand struct {
	Prior   float64  `name:"prior" default:"0.2" help:"Chance that the skill is known at the start."`
	Learn   float64  `name:"learn" default:"0.15" help:"Chance of learning it from one question."`
	Slip    float64  `name:"slip" default:"0.1" help:"Chance of a wrong answer although it is known."`
	Guess   float64  `name:"guess" default:"0.2" help:"Chance of a right answer although it is not."`
	Forget  float64  `name:"forget" default:"0" help:"Chance of losing it between questions."`
	Answers []string `name:"answers" arg:"" help:"The answers in order: right or wrong."`
}

func (c *traceCommand) Run(streams console) error {
	params := bkt.Params{Prior: c.Prior, Learn: c.Learn, Slip: c.Slip, Guess: c.Guess, Forget: c.Forget}
	if err := params.Validate(); err != nil {
		return err
	}
	var output strings.Builder
	knownProbability := params.Prior
	for i, answer := range c.Answers {
		outcome := strings.ToLower(answer)
		if outcome != "right" && outcome != "wrong" {
			return fmt.Errorf("answer %d is %q, but must be right or wrong", i+1, answer)
		}
		knownProbability = params.Update(knownProbability, outcome == "right")
		fmt.Fprintf(&output, "%s %.4f\n", outcome, knownProbability)
	}
	_, err := fmt.Fprint(streams.stdout, output.String())
	return err
}
