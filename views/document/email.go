package document

import (
	"context"
	"strings"
	"time"

	"foothold/internal/locale"
	"foothold/models"
	"foothold/views/ui"
)

// Email is the content of an email, which is rendered as text and as HTML.
type Email struct {
	Subject string
	// UnsubscribeURL is empty in an email that is not recurring.
	UnsubscribeURL string
	Language       *locale.Language

	senderName string
	paragraphs []emailParagraph
	button     ui.Link
	// translations are links to the button's page in other languages.
	translations []translatedLink
	footer       string
}

// emailParagraph is a paragraph that starts with lead in bold. If heading is set, it starts a section.
type emailParagraph struct{ heading, lead, text string }

type translatedLink struct {
	ui.Link
	language *locale.Language
}

// RenderText returns the email as plain text.
func (e Email) RenderText(ctx context.Context) string {
	ctx = locale.WithLanguage(ctx, e.Language)
	var blocks []string
	addBlock := func(text string) {
		if text != "" {
			blocks = append(blocks, e.Language.MarkDirection(text))
		}
	}
	for _, paragraph := range e.paragraphs {
		if paragraph.heading != "" {
			addBlock("== " + paragraph.heading + " ==")
		}
		addBlock(strings.TrimSpace(paragraph.lead + " " + paragraph.text))
	}
	addBlock(e.button.Label + ":\n" + e.button.Path)
	for _, link := range e.translations {
		blocks = append(blocks, link.language.MarkDirection(link.Label+":\n"+link.Path))
	}
	addBlock(e.footer)
	addBlock(ui.FormatTranslationNotice(ctx))
	if e.UnsubscribeURL != "" {
		addBlock(formatUnsubscribeLabel(ctx) + ":\n" + e.UnsubscribeURL)
	}
	return strings.Join(blocks, "\n\n") + "\n"
}

func formatUnsubscribeLabel(ctx context.Context) string {
	return locale.Translate(ctx, "Stop these emails")
}

// EmailComposer builds the emails of School, each in the language of its context. Every link starts with BaseURL.
type EmailComposer struct {
	School  models.School
	BaseURL string
}

// newEmail returns an email with subject, and a button that opens path.
func (c EmailComposer) newEmail(ctx context.Context, subject, buttonLabel, path string) Email {
	return Email{Subject: subject, Language: locale.GetLanguage(ctx), senderName: c.School.Name, button: ui.Link{Label: buttonLabel, Path: c.formatURL(ctx, path)}}
}

// formatURL returns the URL that opens path in the language of ctx.
func (c EmailComposer) formatURL(ctx context.Context, path string) string {
	return c.BaseURL + ui.AddLanguageParameter(path, locale.GetLanguage(ctx))
}

func (c EmailComposer) formatDate(ctx context.Context, instant time.Time) string {
	return locale.FormatWeekdayAndDate(ctx, instant.In(c.School.Location()))
}

// BuildConfirmation returns the email that confirms an address. It names no person, as the address is unverified.
func (c EmailComposer) BuildConfirmation(ctx context.Context, token string) Email {
	email := c.newEmail(ctx, locale.Translate(ctx, "Confirm your email address for Foothold"), locale.Translate(ctx, "Sign in and confirm"), "/account/email/"+token)
	email.paragraphs = []emailParagraph{
		{text: locale.Format(ctx, "This address was given for an account on Foothold, the maths practice at {{.School}}.", locale.Args{School: c.School.Name})},
		{text: locale.Translate(ctx, "Confirm it, and you can reset a forgotten password by email. Parents also get a short email about their child’s week.")},
	}
	email.footer = locale.Translate(ctx, "The link works for 14 days. If you have no such account, ignore this: nothing about any child will be sent here.")
	return email
}

// BuildPasswordReset returns the email with the reset link for token.
func (c EmailComposer) BuildPasswordReset(ctx context.Context, token string) Email {
	email := c.newEmail(ctx, locale.Translate(ctx, "Choose a new Foothold password"), locale.Translate(ctx, "Choose a new password"), "/password/"+token)
	email.paragraphs = []emailParagraph{
		{text: locale.Format(ctx, "Someone asked to reset the password of your Foothold account at {{.School}}.", locale.Args{School: c.School.Name})},
	}
	email.footer = locale.Translate(ctx, "The link works once, for an hour. If you didn’t ask, ignore this: your password has not changed.")
	return email
}

// BuildGuardianInvite returns the email with a guardian code. It reveals only the pupil's given name and namesake
// label. In English, it also has a link in each other language.
func (c EmailComposer) BuildGuardianInvite(ctx context.Context, invite models.GuardianInviteEmail, code string, expiresAt time.Time) Email {
	args := locale.Args{Name: invite.Pupil().ShortName(), School: c.School.Name, Adult: invite.TeacherName, Date: c.formatDate(ctx, expiresAt)}
	path := ui.FormatJoinPath(code)
	email := c.newEmail(ctx, locale.Format(ctx, "Follow {{.Name}}’s maths at {{.School}}", args), locale.Format(ctx, "Follow {{.Name}}’s maths", args), path)
	email.paragraphs = []emailParagraph{
		{text: ui.FormatInviteIntroduction(ctx, invite.GivenName)},
		{text: locale.Format(ctx, "Kind regards, {{.Adult}}", args)},
	}
	email.footer = locale.Format(ctx, "The link works once, until {{.Date}}, so please don’t forward it. If this is not your child, please tell the school.", args)
	for _, language := range locale.ListLanguages() {
		if email.Language == locale.English && language != locale.English {
			ctx := locale.WithLanguage(ctx, language)
			args.Value = language.Name()
			link := ui.Link{Label: locale.Format(ctx, "Follow {{.Name}}’s maths in {{.Value}}", args), Path: c.formatURL(ctx, path)}
			email.translations = append(email.translations, translatedLink{link, language})
		}
	}
	return email
}
