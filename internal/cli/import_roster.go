package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"foothold/internal/apperror"
	"foothold/internal/roster"
	"foothold/internal/spreadsheet"
	"foothold/models"
)

type importRosterCommand struct {
	storageFlags
	File       string `name:"file" arg:"" type:"existingfile" help:"The roster."`
	DryRun     bool   `name:"dry-run" help:"Print the pupils as read, and change nothing. Needs no database."`
	Class      string `name:"class" placeholder:"NAME" help:"The class for pupils whose row names none."`
	MoveByName bool   `name:"move-by-name" help:"Take a name found once in another class to be that child, and move them."`
	RenameByID bool   `name:"rename-by-id" help:"Take a row whose id is known, and whose given or family name differs, to be that child, and rename them."`
}

func (c *importRosterCommand) Run(ctx context.Context, streams console) error {
	parsed, err := parseFile(c.File, func(file io.Reader) (roster.Roster, error) { return roster.Read(file, nil) })
	if err != nil {
		return err
	}
	for _, note := range parsed.Notes {
		fmt.Fprintln(streams.stderr, note)
	}
	for i, pupil := range parsed.Pupils {
		parsed.Pupils[i].ClassName = cmp.Or(pupil.ClassName, strings.TrimSpace(c.Class))
	}
	if !c.DryRun {
		return c.withStore(ctx, func(store *models.Store) error { return c.applyImport(ctx, store, parsed.Pupils, streams) })
	}
	writer := spreadsheet.NewWriter(streams.stdout, spreadsheet.PlainCSV, "given_name", "family_name", "class", "year", "parent_email", "school_email")
	for _, pupil := range parsed.Pupils {
		writer.WriteRow(spreadsheet.TextCell(pupil.GivenName), spreadsheet.TextCell(pupil.FamilyName), spreadsheet.TextCell(pupil.ClassName),
			pupil.YearCell(), spreadsheet.TextCell(strings.Join(pupil.GuardianEmails, ";")), spreadsheet.TextCell(pupil.SchoolEmail))
	}
	return writer.Close()
}

func (c *importRosterCommand) applyImport(ctx context.Context, store *models.Store, pupils []roster.Pupil, streams console) error {
	var plan roster.Plan
	err := store.Write(ctx, func(tx *models.Tx) (err error) {
		plan, err = roster.Apply(tx, models.NewOperatorActor(), pupils, roster.ImportOptions{MoveByName: c.MoveByName, RenameByID: c.RenameByID})
		return err
	})
	if validationErr, isRejected := errors.AsType[*apperror.Error](err); isRejected && validationErr.Field == "class" {
		return fmt.Errorf("%w Name it with --class", err)
	}
	if err != nil {
		return err
	}
	for _, detail := range plan.ListDetails() {
		fmt.Fprintln(streams.stderr, detail)
	}
	if plan.UnconfirmedRenameCount > 0 {
		fmt.Fprintln(streams.stderr, "If those ids are right and the names have changed, import again with --rename-by-id.")
	}
	_, err = fmt.Fprintf(streams.stdout, "Pupils: %s. New classes: %d.\n", plan.CountOutcomes().FormatApplied(), len(plan.NewClasses))
	return err
}
