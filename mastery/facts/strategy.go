package facts

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"foothold/internal/locale"
)

// factorsByEase orders the times tables by how easily a fact is derived in them.
var factorsByEase = []int{2, 10, 5, 3, 4, 9, 6, 8, 7}

// firstTableCount is how many of factorsByEase are Year 3's tables.
const firstTableCount = 5

// pluralNumberNames are an English idiom, so translations say "groups of" instead.
var pluralNumberNames = [MaxTerm + 1]string{2: "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens"}

// sortFactors returns the factor of f that has the easier table, and the other.
func (f Fact) sortFactors() (easier, other int) {
	if slices.Index(factorsByEase, f.Row) <= slices.Index(factorsByEase, f.Column) {
		return f.Row, f.Column
	}
	return f.Column, f.Row
}

// isInFirstTables reports whether f is an addition, or is in the 2, 3, 4, 5 or 10 times table.
func (f Fact) isInFirstTables() bool {
	table, _ := f.sortFactors()
	if f.Operation == Division {
		table = f.Row
	}
	return f.Operation == Addition || slices.Index(factorsByEase, table) < firstTableCount
}

// RankDifficulty orders the facts of one operation for teaching. A lower rank is easier.
func (f Fact) RankDifficulty() int {
	if f.Operation != Addition {
		easier, other := f.sortFactors()
		return 10*slices.Index(factorsByEase, easier) + slices.Index(factorsByEase, other)
	}
	switch low, high := min(f.Row, f.Column), max(f.Row, f.Column); {
	case low <= 2 || high == 10:
		return f.Total()
	case low == high || f.Total() <= 10:
		return 20 + f.Total()
	default:
		return 40 + f.Total()
	}
}

// FormatStrategy is TranslateStrategy in English, as a pupil reads it.
func (f Fact) FormatStrategy() string { return f.TranslateStrategy(context.Background()) }

// TranslateStrategy returns a short way for a child to derive f from an easier fact, in the language of ctx.
func (f Fact) TranslateStrategy(ctx context.Context) string {
	switch f.Operation {
	case Addition:
		return formatAdditionStrategy(ctx, min(f.Row, f.Column), max(f.Row, f.Column))
	case Multiplication:
		table, n := f.sortFactors()
		return formatMultiplicationStrategy(ctx, table, n)
	}
	equation := formatProduct(f.Column, f.Row) + " = " + strconv.Itoa(f.Total())
	if locale.GetLanguage(ctx) == locale.English {
		return fmt.Sprintf("How many %s make %d? Think %s.", pluralNumberNames[f.Row], f.Total(), equation)
	}
	return locale.Format(ctx, "How many groups of {{.Count}} make {{.Total}}? Think {{.Value}}.", locale.Args{Count: f.Row, Total: f.Total(), Value: equation})
}

func formatProduct(a, b int) string { return fmt.Sprintf("%d × %d", a, b) }

func formatSumEquation(a, b int) string { return fmt.Sprintf("%d + %d = %d", a, b, a+b) }

func formatAdditionStrategy(ctx context.Context, low, high int) string {
	switch sum := low + high; {
	case high == 10 && low < 10:
		return locale.Format(ctx, "One ten and {{.Count}} more is {{.Total}}.", locale.Args{Count: low, Total: sum})
	case low == high:
		return locale.Format(ctx, "It’s a double. Double {{.Count}} is {{.Total}}.", locale.Args{Count: low, Total: sum})
	case sum == 10:
		return locale.Format(ctx, "Hold up ten fingers. Fold down {{.Count}}, and {{.Total}} are still up.", locale.Args{Count: low, Total: high})
	case low > 2 && high == low+1:
		return locale.Format(ctx, "Double {{.Count}} and one more: {{.Value}}.", locale.Args{Count: low, Value: formatSumEquation(2*low, 1)})
	case sum > 10:
		return locale.Format(ctx, "Make ten first: {{.Value}}. Then {{.Count}} more is {{.Total}}.", locale.Args{Value: formatSumEquation(high, 10-high), Count: sum - 10, Total: sum})
	default:
		return locale.Format(ctx, "Start at {{.First}} and count on {{.Count}}, to {{.Total}}.", locale.Args{First: strconv.Itoa(high), Count: low, Total: sum})
	}
}

// formatMultiplicationStrategy explains table × n by the strategy of table.
func formatMultiplicationStrategy(ctx context.Context, table, n int) string {
	product := table * n
	switch table {
	case 2:
		return locale.Format(ctx, "Double {{.First}}: {{.Value}}.", locale.Args{First: strconv.Itoa(n), Value: formatSumEquation(n, n)})
	case 10:
		return locale.Format(ctx, "Count by tens. {{.Count}} tens make {{.Total}}.", locale.Args{Count: n, Total: product})
	case 5:
		return locale.Format(ctx, "Half of {{.First}}: half of {{.Count}} is {{.Total}}.", locale.Args{First: formatProduct(10, n), Count: 10 * n, Total: product})
	case 3:
		return locale.Format(ctx, "Double {{.Count}} and one more {{.Count}}: {{.Value}}.", locale.Args{Count: n, Value: formatSumEquation(2*n, n)})
	case 4:
		return locale.Format(ctx, "Double {{.Count}}, then double again: {{.Value}}.", locale.Args{Count: n, Value: formatSumEquation(2*n, 2*n)})
	case 9:
		equation := fmt.Sprintf("%d − %d = %d", 10*n, n, product)
		return locale.Format(ctx, "{{.First}}, take away one {{.Count}}: {{.Value}}.", locale.Args{First: formatProduct(10, n), Count: n, Value: equation})
	case 6:
		return locale.Format(ctx, "{{.First}} and one more {{.Count}}: {{.Value}}.", locale.Args{First: formatProduct(5, n), Count: n, Value: formatSumEquation(5*n, n)})
	case 8:
		if n == 8 {
			return locale.Format(ctx, "Double {{.First}}: {{.Value}}.", locale.Args{First: formatProduct(4, 8), Value: formatSumEquation(32, 32)})
		}
		n = table // 7 × 8 is derived as seven eights
	}
	args := locale.Args{First: formatProduct(5, n), Count: n, Value: formatSumEquation(5*n, 2*n)}
	if locale.GetLanguage(ctx) == locale.English {
		return fmt.Sprintf("%s and two more %s: %s.", args.First, pluralNumberNames[n], args.Value)
	}
	return locale.Format(ctx, "{{.First}} and two more groups of {{.Count}}: {{.Value}}.", args)
}
