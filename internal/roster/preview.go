package roster

import "foothold/models"

// ImportPreview is the plan for a roster under Options, with the classes that Options.ClassID may name.
type ImportPreview struct {
	Plan    Plan
	Notes   []string
	Options ImportOptions
	Classes []models.Class
}

// LoadImportPreview previews the import of roster. If BuildPlan rejects options, it returns that error together with a
// preview whose Plan is empty, so that the options can be corrected.
func LoadImportPreview(tx *models.Tx, actor models.Actor, roster Roster, options ImportOptions) (preview ImportPreview, err error) {
	preview = ImportPreview{Notes: roster.Notes, Options: options}
	if preview.Classes, err = ListOpenTaughtClasses(tx, actor); err == nil {
		preview.Plan, err = BuildPlan(tx, actor, roster.Pupils, options)
	}
	return preview, err
}
