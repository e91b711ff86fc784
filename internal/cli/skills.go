package cli

import (
	"bufio"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"foothold/internal/curriculum"
	"foothold/internal/curriculum/item"
	"foothold/internal/spreadsheet"
)

type skillsCommand struct {
	IDs     []string `arg:"" optional:"" name:"id" help:"Only these skills or topics."`
	Samples uint8    `name:"samples" placeholder:"N" help:"Print this many questions for each level, with their answers and help."`
	Lessons uint8    `name:"lessons" placeholder:"N" help:"Print this many lessons for each skill, with their answers."`
	Format  string   `name:"format" enum:"text,json" default:"text" help:"Print samples as text, or as json: one question or lesson a line, as it is stored."`
	Seed    uint64   `name:"seed" default:"1" help:"Another seed gives other samples."`
}

func (c *skillsCommand) Run(streams console) error {
	skills, err := c.filterSkills(curriculum.Builtin().Skills())
	if err != nil {
		return err
	}
	if c.Samples == 0 && c.Lessons == 0 {
		return writeSkills(streams.stdout, skills)
	}
	out, isJSON := bufio.NewWriter(streams.stdout), c.Format == "json"
	encoder := jsontext.NewEncoder(out)
	for _, skill := range skills {
		if !isJSON {
			fmt.Fprintf(out, "# %s: %s (Year %d)\n%s\nAt home: %s\n\n", skill.ID, skill.Name, skill.Year, skill.Description, skill.HomeActivity)
		}
		for _, sample := range c.generateSamples(skill) {
			if !isJSON {
				fmt.Fprintln(out, sample)
			} else if err := json.MarshalEncode(encoder, sample); err != nil {
				return err
			}
		}
	}
	return out.Flush()
}

// skillLesson is a lesson with the skill that it teaches. Its JSON names are those of a stored task.
type skillLesson struct {
	Skill        item.SkillID `json:"skill"`
	*item.Lesson `json:"instruction"`
}

// generateSamples returns the lessons of skill, and then its questions. Lesson i has the seed c.Seed + i, as on the
// lesson's page.
func (c *skillsCommand) generateSamples(skill *item.Skill) (samples []fmt.Stringer) {
	for i := range uint64(c.Lessons) {
		samples = append(samples, skillLesson{skill.ID, skill.GenerateSeededLesson(c.Seed + i)})
	}
	random := rand.New(rand.NewPCG(c.Seed, 0))
	for i := range item.MaxLevel * int(c.Samples) {
		samples = append(samples, skill.GenerateQuestion(random, 1+i/int(c.Samples)))
	}
	return samples
}

func (c *skillsCommand) filterSkills(skills []*item.Skill) ([]*item.Skill, error) {
	if len(c.IDs) == 0 {
		return skills, nil
	}
	var selected []*item.Skill
	for _, id := range c.IDs {
		matches := slices.DeleteFunc(slices.Clone(skills), func(skill *item.Skill) bool {
			return !strings.EqualFold(id, string(skill.ID)) && !strings.EqualFold(id, string(skill.Topic))
		})
		if len(matches) == 0 {
			return nil, fmt.Errorf("no skill or topic is called %q: `foothold skills` lists them", id)
		}
		selected = append(selected, matches...)
	}
	return selected, nil
}

// stepCountSeed selects the lesson whose steps the CSV counts. It is the default of --seed.
const stepCountSeed = 1

func writeSkills(out io.Writer, skills []*item.Skill) error {
	writer := spreadsheet.NewWriter(out, spreadsheet.PlainCSV, "id", "name", "topic", "year", "prerequisites", "codes", "misconceptions", "description", "strand", "lesson_step_count")
	for _, skill := range skills {
		codes := make([]string, len(skill.Codes))
		for i, code := range skill.Codes {
			codes[i] = code.ID
		}
		writer.WriteRow(spreadsheet.TextCells(
			string(skill.ID), skill.Name, string(skill.Topic), strconv.Itoa(skill.Year),
			joinIDs(skill.Prerequisites), joinIDs(codes), joinIDs(skill.Misconceptions), skill.Description, string(skill.Strand),
			strconv.Itoa(skill.GenerateSeededLesson(stepCountSeed).CountSteps()),
		)...)
	}
	return writer.Close()
}

func joinIDs[ID ~string](ids []ID) string {
	texts := make([]string, len(ids))
	for i, id := range ids {
		texts[i] = string(id)
	}
	return strings.Join(texts, ";")
}
