package tutor

import (
	"strings"

	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

// framingReplacer shortens the tutor's own phrases. What an author wrote about the maths is not in it.
var framingReplacer = strings.NewReplacer(
	"That's okay. ", "",
	"That’s okay. ", "",
	"Good try. ", "",
	"Let's take a smaller step.", "A smaller step.",
	"Here's one way to do it.", "Here's how.",
	"Now use that to finish the question.", "Now finish.",
	"That's it. You kept going and you got there.", "You got there!",
	"Yes, that's right.", "Yes!",
	"Right. Good thinking.", "Right!",
	"Yes, well done.", "Well done!",
	"That's fine. It helps me find the right place to start.", "That's fine.",
	"Thanks for telling me. I'll ask a grown-up to look at it.", "Thanks for telling me.",
	"Read the question again slowly, and take it one step at a time.", "Read it again slowly.",
	"Have another look. ", "",
	"Have another go. ", "",
	"You fixed it. Here is the whole working, done right.", "You fixed it!",
	"Here is the working, done right.", "Here's how.",
	"Look at the picture, and have another go.", "Look again.",
	"Look closely at both pictures, and choose again.", "Look again.",
	stepBackIntroduction, "An easier one first.",
	returnIntroduction, "Have another go.",
)

// promptReplacer shortens the instructions that many questions share.
var promptReplacer = strings.NewReplacer(
	generator.MissingNumberPrompt, "Fill the box.",
	"What goes in the box?", "Fill the box.",
	"Which sign goes in the box?", "Which sign?",
	"Where does this number go on the line?", "Put it on the line.",
	"Put these in order, ", "In order, ",
	"Choose the answer.", "Choose.",
	"Write this as ", "Write as ",
	" in its simplest form", " in simplest form",
	"Which step is the first to go wrong?", "Which step goes wrong first?",
	"What should the answer be?", "What is the answer?",
)

// WithFewerWords returns o for a pupil with that reading setting. It shortens the tutor's framing and common
// instructions, and leaves hints, stories and working whole.
func (o TutorOutput) WithFewerWords() TutorOutput {
	o.FeedbackText, o.Introduction = framingReplacer.Replace(o.FeedbackText), framingReplacer.Replace(o.Introduction)
	o.Question, o.Scaffold = shortenPrompt(o.Question), shortenPrompt(o.Scaffold)
	if o.Lesson != nil {
		o.Lesson = new(*o.Lesson)
		o.Lesson.Problem, o.Lesson.Question = *shortenPrompt(&o.Lesson.Problem), shortenPrompt(o.Lesson.Question)
	}
	return o
}

// shortenPrompt returns a copy of body, or nil if body is nil.
func shortenPrompt(body *item.ItemBody) *item.ItemBody {
	if body == nil {
		return nil
	}
	shortened := *body
	shortened.Prompt = promptReplacer.Replace(body.Prompt)
	return &shortened
}
