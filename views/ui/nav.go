package ui

import (
	"strings"

	"foothold/internal/locale"
	"foothold/models"
)

// Link is an entry in a menu or a row of tabs. It is current on the page at Path, and on those below it.
type Link struct {
	Label, Path string
	// otherPaths are further pages on which the link is current, as it is on those below them.
	otherPaths []string
}

// tab declares a Link relative to the path of a class, a pupil or the admin's pages.
type tab struct {
	label, page string
	// otherPages belong to the tab although they are not below page.
	otherPages []string
}

func (t tab) buildLink(basePath string) Link {
	link := Link{Label: t.label, Path: basePath + t.page}
	for _, page := range t.otherPages {
		link.otherPaths = append(link.otherPaths, basePath+page)
	}
	return link
}

func buildLinks(basePath string, tabs ...tab) []Link {
	links := make([]Link, len(tabs))
	for i, t := range tabs {
		links[i] = t.buildLink(basePath)
	}
	return links
}

func listMainLinks(layout *LayoutData) (links []Link) {
	actor, isFamily := layout.Actor, layout.School.IsFamily()
	progress := Link{Label: locale.Mark("My children"), Path: "/parent"}
	classes, admin := Link{Label: locale.Mark("Classes"), Path: "/teacher"}, Link{Label: locale.Mark("Admin"), Path: "/admin"}
	if isFamily {
		progress.Label, classes.Label, admin.Label = locale.Mark("Progress"), locale.Mark("Children"), locale.Mark("Settings")
	}
	if actor.IsStaff() {
		links = append(links, classes)
		if !isFamily {
			links = append(links, Link{Label: locale.Mark("School"), Path: "/teacher/school"})
		}
		links = append(links, Link{Label: locale.Mark("Skills"), Path: "/skills"})
	}
	if actor.IsGuardian || actor.Role == models.RoleParent {
		links = append(links, progress)
	}
	if actor.Role == models.RoleAdmin {
		links = append(links, admin)
	}
	return links
}

// FormatClassHomeTitle returns the name of a class's first tab. An archived class has no current activity.
func FormatClassHomeTitle(class models.Class) string {
	if class.Archived {
		return "Overview"
	}
	return "Today"
}

// listClassLinks returns a class's tabs. A page that no other tab declares belongs to the first.
func listClassLinks(layout *LayoutData, class models.Class) []Link {
	return buildLinks(ClassPath(class.ID, ""),
		tab{FormatClassHomeTitle(class), "", nil},
		tab{"Plan", "/work", []string{"/goals"}},
		tab{"Checks", "/checks", nil},
		tab{"Reports", "/reports", []string{"/facts", "/certificates"}},
		tab{RewordForSchool(layout.School, "Pupils"), "/pupils", []string{"/groups", "/roster", "/settings", "/teachers", "/conversations", "/courses"}},
	)
}

// listPupilLinks returns a pupil's tabs. A teacher reaches the data page from the pupil's details.
func listPupilLinks(pupil models.Pupil, isTeacher bool) []Link {
	last := tab{locale.Mark("Data"), "/data", nil}
	if isTeacher {
		last = tab{locale.Mark("Sign-in and details"), "/settings", []string{"/data"}}
	}
	return buildLinks(PupilPath(pupil.ID, ""),
		tab{locale.Mark("Summary"), "", nil},
		tab{locale.Mark("Skill map"), "/skills", []string{"/facts"}},
		tab{locale.Mark("Answers"), "/answers", []string{"/sittings", "/reteaches"}},
		tab{locale.Mark("Term report"), "/report", []string{"/certificate"}},
		last,
	)
}

func listAdminLinks(school models.School) []Link {
	tabs := []tab{{"People", "", nil}, {"Settings", "/school", []string{"/leavers"}}}
	if !school.IsFamily() {
		tabs = append(tabs, tab{"Platforms", "/platforms", nil})
	}
	tabs = append(tabs, tab{"Backups", "/backups", nil}, tab{"Activity log", "/log", nil}, tab{"Advanced", "/model", []string{"/accuracy"}})
	return buildLinks("/admin", tabs...)
}

// findCurrentPath returns the Path of the link that has the longest path at or above page, or "" if none has one.
func findCurrentPath(links []Link, page string) (currentPath string) {
	matchLength := 0
	for _, link := range links {
		for _, path := range append([]string{link.Path}, link.otherPaths...) {
			if strings.HasPrefix(page+"/", path+"/") && len(path) > matchLength {
				currentPath, matchLength = link.Path, len(path)
			}
		}
	}
	return currentPath
}
