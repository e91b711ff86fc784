package cli

import (
	"context"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"os"
	"strconv"
	"strings"

	"foothold/internal/spreadsheet"
	"foothold/mastery/bkt"
)

type fitCommand struct {
	logFlags
	Out   string   `name:"out" required:"" placeholder:"PARAMS.json" help:"Where to write the fitted numbers."`
	Model bkt.Kind `name:"model" enum:"standard,full" default:"full" help:"standard is textbook BKT; full adds ability, form, difficulty and forgetting."`
	Fix   []string `name:"fix" sep:"none" placeholder:"[SKILL:]NAME=VALUE" help:"Hold a parameter at a value, such as guess=0.25, for every skill or for one. Repeatable."`
	Start string   `name:"start" type:"existingfile" placeholder:"PARAMS.json" help:"Shrink toward an earlier fit instead of the shipped defaults."`
	Seed  uint64   `name:"seed" default:"1" help:"The same log and seed give the same fit."`
}

func (c *fitCommand) Run(ctx context.Context, streams console) error {
	options, err := c.buildOptions()
	if err != nil {
		return err
	}
	if err := c.validateOutputPath(c.Out); err != nil {
		return err
	}
	log, err := c.readLog(streams, false)
	if err != nil {
		return err
	}
	sizeSummary := fmt.Sprintf("Rows: %d. Pupils: %d. Skills: %d.", log.Len(), len(log.Pupils()), len(log.Skills()))
	options.Progress = newProgressBar(streams, "Fitting")
	model, err := bkt.Fit(ctx, log.Log, options)
	if err != nil {
		return err
	}
	data, err := json.Marshal(model, json.Deterministic(true), jsontext.WithIndent(" "))
	if err != nil {
		return err
	}
	if err := os.WriteFile(c.Out, append(data, '\n'), 0o666); err != nil {
		return err
	}
	printPooledSkills(streams, model)
	fmt.Fprintf(streams.stderr, "Fitted the %s model and wrote %s. %s\n", model.Kind, c.Out, sizeSummary)
	return nil
}

func (c *fitCommand) buildOptions() (options bkt.FitOptions, err error) {
	options = bkt.FitOptions{Kind: c.Model, Seed: c.Seed}
	for _, text := range c.Fix {
		// A skill name may contain a colon, so the last colon is the separator.
		colonIndex := strings.LastIndex(text, ":")
		name, number, _ := strings.Cut(text[colonIndex+1:], "=")
		value, err := strconv.ParseFloat(number, 64)
		if err != nil {
			return options, fmt.Errorf("--fix %s must be a name and a number, such as guess=0.25", spreadsheet.Quote(text))
		}
		options.FixedParameters = append(options.FixedParameters, bkt.FixedParameter{Skill: text[:max(colonIndex, 0)], Name: name, Value: value})
	}
	if c.Start != "" {
		options.InitialModel, err = readModel(c.Start)
	}
	return options, err
}

// printPooledSkills lists the skills of model that use pooled parameters, grouped by Origin.
func printPooledSkills(streams console, model *bkt.Model) {
	byOrigin := map[bkt.Origin][]string{}
	for name, skill := range model.Skills {
		byOrigin[skill.Origin] = append(byOrigin[skill.Origin], name)
	}
	printSkillList(streams, fmt.Sprintf("with fewer than %d answers take the pooled values", bkt.MinAnswersToFit), byOrigin[bkt.OriginTooFewAnswers])
	printSkillList(streams, "with answers all right or all wrong take the pooled values", byOrigin[bkt.OriginSingleOutcome])
	printSkillList(streams, "with many answers, all right or all wrong, take the pooled values for what those cannot show", byOrigin[bkt.OriginPartlyPooled])
}
