package cli

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"foothold/internal/questionbank"
	"foothold/internal/spreadsheet"
	"foothold/mastery"
	"foothold/models"
)

type importQuestionsCommand struct {
	storageFlags
	File   string `name:"file" arg:"" type:"existingfile" help:"The question bank."`
	DryRun bool   `name:"dry-run" help:"Print the questions as read, and change nothing. Needs no database."`
	Skill  string `name:"skill" placeholder:"NAME" help:"The skill for questions that name none."`
	Year   int    `name:"year" default:"5" help:"The year level of any new skill."`
}

func (c *importQuestionsCommand) Run(ctx context.Context, streams console) error {
	bank, err := parseFile(c.File, questionbank.Read)
	if err != nil {
		return err
	}
	for _, note := range bank.Notes {
		fmt.Fprintln(streams.stderr, note)
	}
	if !c.DryRun {
		return c.withStore(ctx, func(store *models.Store) error { return c.applyImport(ctx, store, bank, streams) })
	}
	return c.printBank(bank, streams)
}

func (c *importQuestionsCommand) buildOptions() questionbank.ImportOptions {
	return questionbank.ImportOptions{SkillName: cmp.Or(c.Skill, questionbank.DefaultSkillName), Year: c.Year}
}

// printBank prints the parsed questions, and reports what an import into an empty school would skip or reject.
func (c *importQuestionsCommand) printBank(bank questionbank.Bank, streams console) error {
	plan, planErr := questionbank.BuildPlan(models.CustomContent{}, models.NewOperatorActor(), bank, c.buildOptions())
	writer := spreadsheet.NewWriter(streams.stdout, spreadsheet.ListingCSV, "prompt", "kind", "key")
	for index, draft := range bank.Drafts {
		if reason := plan.Changes[index].RejectionReason; draft.RejectionReason == "" && reason != "" {
			draft.Notes = append(draft.Notes, "an import will leave it out, as "+reason)
		}
		if printDraftNotes(draft, streams); draft.RejectionReason == "" {
			writer.WriteRow(spreadsheet.TextCells(draft.Question.Body.Prompt, string(draft.Question.Body.Kind), draft.Question.Key)...)
		}
	}
	if planErr != nil {
		fmt.Fprintln(streams.stderr, "An import of this file will be refused.", planErr)
	}
	return writer.Close()
}

func printDraftNotes(draft questionbank.Draft, streams console) {
	location := draft.Location().FormatCapitalized()
	if draft.RejectionReason != "" {
		fmt.Fprintf(streams.stderr, "%s: skipped %s: %s.\n", location, draft.FormatLabel(), draft.RejectionReason)
		return
	}
	for _, note := range draft.Notes {
		fmt.Fprintf(streams.stderr, "%s: %s: %s.\n", location, draft.FormatLabel(), note)
	}
}

func (c *importQuestionsCommand) applyImport(ctx context.Context, store *models.Store, bank questionbank.Bank, streams console) error {
	engine := mastery.New(store, time.Now, 0)
	plan, _, err := questionbank.Import(ctx, engine, models.NewOperatorActor(), bank, c.buildOptions())
	if err != nil {
		return err
	}
	for _, change := range plan.Changes {
		printDraftNotes(change.Draft, streams)
	}
	fmt.Fprintf(streams.stdout, "Questions: %s. New skills: %d.\n", plan.CountOutcomes().FormatApplied(), len(plan.NewSkills))
	return engine.ReplayStaleLearners(ctx)
}
