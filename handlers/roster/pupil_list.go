package roster

import (
	"cmp"
	"regexp"
	"strings"

	"foothold/handlers/web"
	"foothold/internal/english"
	"foothold/internal/importplan"
	"foothold/internal/roster"
	"foothold/models"
	"foothold/views/onboarding"
	rosterview "foothold/views/roster"
	"foothold/views/ui"
)

// familyNameSeparator splits a family's one-line field, where "Cara, Dan" is two children and not "Family, Given".
var familyNameSeparator = regexp.MustCompile(`(?i)[,;&+/]|\sand\s`)

// ListPupils renders a class's pupils, groups and settings, with the form that adds pupils expanded.
func (h *Handler) ListPupils(c *web.RequestContext) error {
	return h.renderPupilList(c, rosterview.AddPupilsSection)
}

func (h *Handler) renderPupilList(c *web.RequestContext, expanded rosterview.Section) error {
	list, err := roster.LoadClassList(c.Read(), c.Actor, c.Class)
	if err != nil {
		return err
	}
	return c.Render(rosterview.PupilListPage(list, expanded, h.HasPupilSSO))
}

// chooseReturnPath returns the path of the steps to a first lesson if returnValue, the value of onboarding.ReturnField, is
// set. Otherwise it returns that of the class's pupils.
func chooseReturnPath(c *web.RequestContext, returnValue string) string {
	if returnValue != "" {
		return ui.ClassPath(c.Class.ID, "")
	}
	return ui.ClassPath(c.Class.ID, "/pupils")
}

// AddPupils adds the pupils of a pasted list who are not in the class yet.
func (h *Handler) AddPupils(c *web.RequestContext) error {
	names := c.FormText("names")
	if c.School.IsFamily() {
		names = familyNameSeparator.ReplaceAllString(names, "\n")
	}
	parsed, err := roster.ReadClassList(names, roster.NameOrder(c.FormText("order")), cmp.Or(readYear(c), c.Class.Year))
	if err != nil {
		return err
	}
	plan, err := c.WriteReturning(func(tx *models.Tx) (roster.Plan, error) {
		return roster.AddNewPupils(tx, c.Actor, parsed.Pupils, c.Class)
	})
	if err != nil {
		return err
	}
	counts, notes := plan.CountOutcomes(), append(plan.ListDetails(), parsed.Notes...)
	if counts[importplan.Unchanged] > 0 {
		notes = append(notes, english.FormatCount(counts[importplan.Unchanged], "was|were")+" already here. For two children with one name, enter it twice.")
	}
	return c.RedirectWithFlash(chooseReturnPath(c, c.FormText(onboarding.ReturnField)), "Added %s. %s",
		english.FormatCount(counts[importplan.Added], "child|children"), strings.Join(notes, " "))
}

// ShowSignInCards renders the sign-in cards of a class, or of the pupils in the query string.
func (h *Handler) ShowSignInCards(c *web.RequestContext) error {
	pupils, err := roster.ListCardHolders(c.Read(), c.Actor, c.Class, web.ParseIDs(c.QueryParams()["pupil"]))
	if err != nil {
		return err
	}
	if len(pupils) > 0 {
		recordCardsOpened(c)
	}
	return c.Render(rosterview.SignInCardsPage(c.Class, pupils, c.GetLinkAddress(), chooseReturnPath(c, c.QueryParam(onboarding.ReturnField))))
}

// recordCardsOpened completes the class's second step to a first lesson. It ignores errors, so that the cards still
// render when the database is read-only or its disk is full.
func recordCardsOpened(c *web.RequestContext) {
	if setup, err := c.Read().GetClassSetup(c.Actor, c.Class.ID); err == nil && !setup.HasOpenedCards {
		_ = c.Write(func(tx *models.Tx) error { return tx.MarkCardsOpened(c.Class.ID) })
	}
}
