package browsertest

import (
	"testing"

	"foothold/internal/testfixture"
	"foothold/models/database"
)

// openWithSchool starts a browser, and creates the fixture school in a new dataDirectory.
func openWithSchool(t *testing.T) (b *Browser, school *testfixture.School, dataDirectory string) {
	t.Helper()
	b, dataDirectory = Open(t), t.TempDir()
	return b, testfixture.NewAt(t, database.Options{Dir: dataDirectory}), dataDirectory
}

// setUpSchool opens the setup link that a new server prints, and creates the first account.
func setUpSchool(b *Browser, server *Server, kind, name string) {
	b.Visit(server.WaitForOutput(`http://\S+/setup/\w+\n`))
	b.Press(kind)
	b.Fill("School or family name", name)
	b.Fill("Your name", "Tess Okafor")
	b.Fill("Email", "tess@example.org")
	b.Fill("Password", testfixture.Password)
	b.AssertAccessible("set-up")
	b.Press("Set up Foothold")
	b.AssertText("Foothold is set up")
}

// createClass creates a Year 5 class from names, one per line, and ends on its steps to a first lesson.
func createClass(b *Browser, names string) {
	b.Visit("/teacher")
	b.Fill("Class name", "5 Banksia")
	b.Fill("Year level", "Year 5")
	b.Press("Make class")
	b.Fill("Names", names)
	b.Press("Add pupils")
	b.AssertText("Added")
}

// signInCard holds the credentials printed on a pupil's card.
type signInCard struct{ code, name, secret string }

// readCard reads the first card on the page.
func readCard(b *Browser) signInCard {
	return signInCard{b.GetText(".sign-in-card dd"), b.GetText(".sign-in-card dd:nth-of-type(2)"), b.GetText(".sign-in-card .secret")}
}

func signInFromCard(b *Browser, server *Server, pupilCard signInCard) {
	b.Visit(server.URL)
	b.Fill("Class code", pupilCard.code)
	b.Fill("First name", pupilCard.name)
	b.Fill("Secret", pupilCard.secret)
	b.AssertAccessible("pupil-sign-in")
	b.Press("Let’s go")
	b.AssertText(pupilCard.name, "Not you?")
}

func joinWithGuardianCode(b *Browser, server *Server, code string) {
	b.Visit(server.URL + "/parent/join?code=" + code)
	b.Fill("Your name", "Priya Singh")
	b.Fill("Email", "priya@example.org")
	b.Fill("Password", testfixture.Password)
	b.AssertAccessible("join")
	b.Press("Create my account")
	b.AssertText("You can now see how")
}

// signInAs submits the adults' sign-in form on the current page, with the fixture's password.
func (b *Browser) signInAs(email string) {
	b.t.Helper()
	b.Fill("Email", email)
	b.Fill("Password", testfixture.Password)
	b.Press("Sign in")
}

func signInAsAdult(b *Browser, server *Server, email string) {
	b.Visit(server.URL + "/sign-in")
	b.signInAs(email)
	b.AssertText("Sign out")
}

func TestSetupAndPrintedCredentialsSurviveRestart(t *testing.T) {
	t.Parallel()
	b, dataDirectory := Open(t), t.TempDir()
	server := Serve(t, "--data", dataDirectory)
	setUpSchool(b, server, "A school", "Wattle Creek Primary")
	b.AssertAccessible("no-classes")
	createClass(b, "Ava Singh\nO'Brien, Liam\nZoë Papadopoulos-Featherstonehaugh\nJarrah Walker\nMinh Tran")
	b.AssertAccessible("first-steps")
	b.Press("Sign-in cards")
	pupilCard := readCard(b)
	b.AssertAccessible("cards")
	b.SavePDF("cards")
	b.Press("Back to 5 Banksia")
	b.AssertText("Print the sign-in cards Done")
	b.Press("Pupils")
	b.AssertAccessible("pupils")
	b.Press("Parent letters")
	b.AssertText("Make letters for")
	b.AssertAccessible("choose-letters")
	b.Press("Make letters")
	code := b.GetText(".letter-code")
	b.AssertAccessible("letters")
	b.SavePDF("letters")
	b.Press("Sign out")
	b.AssertText("Ready for some maths?")

	server.Stop()
	server = Serve(t, "--data", dataDirectory)
	signInFromCard(b, server, pupilCard)
	b.Press("Not you?")
	b.AssertText("Ready for some maths?")
	b.AssertNoText("Ava")
	joinWithGuardianCode(b, server, code)
	signInAsAdult(b, server, "tess@example.org")
	auditAdminPages(b)
}

func auditAdminPages(b *Browser) {
	b.AssertAccessible("classes")
	b.Visit("/teacher/classes/1/settings")
	b.AssertAccessible("class-settings")
	b.Visit("/teacher/classes/1/pupils")
	b.Press("Ava Singh")
	b.AssertText("priya@example.org")
	b.AssertAccessible("pupil-settings")
	b.Visit("/account")
	b.AssertAccessible("account")
	b.Visit("/admin")
	b.AssertAccessible("people")
	b.Fill("Name", "Owen Pryce")
	b.Fill("Email", "owen@example.org")
	b.Press("Make invitation")
	b.AssertText("Send this link to Owen Pryce")
	b.AssertAccessible("invitation")
	b.Press("Back to people")
	b.Press("Priya Singh")
	b.AssertText("Ava Singh")
	b.AssertAccessible("person")
	b.Press("Activity log")
	b.AssertText("Invited Owen Pryce", "Became a guardian")
	b.AssertAccessible("activity-log")
}
