package answer

// The answer formats. Their values are stored in questions, and teachers type them in question sheets.
const (
	// AnyFormat accepts every notation of the value. On a teacher's question it means that no format
	// was chosen and inferFormat decides, so EquivalentFormat is how a teacher accepts every notation.
	AnyFormat        Format = ""
	EquivalentFormat Format = "any"
	// ExactFormat makes MarkStrict require the key's own digits: "6/8" and not "3/4", "4.0" and not "4".
	ExactFormat    Format = "exact"
	WholeFormat    Format = "whole"
	DecimalFormat  Format = "decimal"
	FractionFormat Format = "fraction"
	SimplestFormat Format = "simplest"
	MixedFormat    Format = "mixed"
	ImproperFormat Format = "improper"
	PercentFormat  Format = "percent"
	MoneyFormat    Format = "money"
	// ProbabilityFormat is a number from 0 to 1, as a fraction, a decimal or a percentage.
	ProbabilityFormat Format = "probability"
	// AngleFormat is a number of degrees, with or without its sign: "50°".
	AngleFormat Format = "angle"
	// RemainderFormat is a quotient with a remainder: "7 r 2".
	RemainderFormat Format = "remainder"
	// RatioFormat accepts any equivalent ratio; SimplestRatioFormat only the one in lowest terms.
	RatioFormat         Format = "ratio"
	SimplestRatioFormat Format = "simplest-ratio"
	// TimeFormat is a clock time or a duration, for MarkStrict: "3:15", "3:15 pm", "15:15".
	TimeFormat Format = "time"
	// TwelveHourFormat is a time of day that needs am or pm if the key has it. TwentyFourHourFormat is "15:15" or "1515".
	TwelveHourFormat     Format = "12-hour"
	TwentyFourHourFormat Format = "24-hour"
	// DurationFormat accepts an equal duration in any units: "1 h 30 min", "90 min", "1:30".
	DurationFormat Format = "duration"
	// QuantityFormat accepts an equal measurement in any units: "1.5 m" for "150 cm". SameUnitsFormat requires the key's units.
	QuantityFormat  Format = "quantity"
	SameUnitsFormat Format = "same-units"
	// ExpressionFormat accepts any equivalent algebraic expression. The next three also require a written form: without
	// brackets, without brackets or like terms, and as a product with no common factor left in its brackets.
	ExpressionFormat Format = "expression"
	ExpandedFormat   Format = "expanded"
	SimplifiedFormat Format = "simplified"
	FactorisedFormat Format = "factorised"
	// EquationFormat and InequalityFormat accept any rearrangement. If the key is solved, the answer must be too.
	EquationFormat   Format = "equation"
	InequalityFormat Format = "inequality"
	// CoordinatesFormat is a point with two or three coordinates: "(3, −2)".
	CoordinatesFormat Format = "coordinates"
	// TextFormat is a word or phrase, compared without regard to case or spacing.
	TextFormat Format = "text"
)

// anyNotation accepts the key's value in every notation.
var anyNotation = numberSyntax{accepts: isAnyNotation, message: "Write it another way."}

// formats declares every Format, in the order of a teacher's menu.
var formats = []formatSpec{
	{
		id: AnyFormat, label: "The same way as the answer", description: "or an equal value, written any way", symbols: AllSymbols,
		syntax: anyNotation,
	},
	{
		id: EquivalentFormat, label: "Any way, if the value is right", description: "or an equal value, written any way", symbols: AllSymbols,
		syntax: anyNotation,
	},
	{
		id: ExactFormat, label: "With exactly the answer’s digits", description: "with exactly those digits", symbols: AllSymbols,
		syntax: numberSyntax{accepts: isAnyNotation, requiresKeyDigits: true, message: anyNotation.message},
	},
	{
		id: WholeFormat, label: "As a whole number", description: "as a whole number",
		syntax: numberSyntax{accepts: allowNotations(WholeNotation), message: "Write it as a whole number."},
	},
	{
		id: DecimalFormat, label: "As a decimal", description: "as a decimal", symbols: PointSymbol,
		syntax: numberSyntax{accepts: allowNotations(WholeNotation, DecimalNotation), message: "Write it as a decimal."},
	},
	{
		id: FractionFormat, label: "As a fraction", description: "or an equal fraction", symbols: FractionSymbols,
		syntax: numberSyntax{accepts: allowNotations(WholeNotation, FractionNotation, MixedNotation), message: "Write it as a fraction."},
	},
	{
		id: SimplestFormat, label: "As a fraction in simplest form", description: "as a fraction in simplest form", symbols: FractionSymbols,
		syntax: numberSyntax{accepts: isSimplestFraction, message: "Write it as a fraction in its simplest form."},
	},
	{
		id: MixedFormat, label: "As a mixed number", description: "or an equal mixed number", symbols: FractionSymbols,
		syntax: numberSyntax{accepts: isMixedNumber, message: "Write it as a mixed number: the wholes, a space, then the fraction left over."},
	},
	{
		id: ImproperFormat, label: "As an improper fraction", description: "or an equal fraction with no whole number in front", symbols: FractionSymbols,
		syntax: numberSyntax{accepts: allowNotations(FractionNotation), message: "Write it as one fraction, with no whole number in front."},
	},
	{
		id: PercentFormat, label: "As a percentage", description: "as a percentage, with or without the % sign", symbols: PointSymbol, suffix: "%",
		syntax: numberSyntax{accepts: isAnyNotation, isPercentage: true, message: "Write it as a percentage."},
	},
	{
		id: MoneyFormat, label: "As money", description: "as money, with or without the currency sign", symbols: PointSymbol, prefix: "$",
		syntax: numberSyntax{accepts: isMoneyAmount, isMoney: true, message: "Write it as money, with two digits for the cents."},
	},
	{
		id: ProbabilityFormat, label: "As a probability", description: "or an equal fraction, decimal or percentage", symbols: PointSymbol | FractionSymbols,
		syntax: probabilitySyntax{},
	},
	{
		id: AngleFormat, label: "As an angle", description: "in degrees, with or without the ° sign", suffix: "°",
		syntax: numberSyntax{accepts: allowNotations(WholeNotation, DecimalNotation), isAngle: true, message: "Write it as a number of degrees."},
	},
	{
		id: RemainderFormat, label: "With a remainder", description: "with its remainder", symbols: RemainderSymbol,
		syntax: numberSyntax{accepts: isAnyNotation, message: "Write it with a remainder: the whole number, then r, then what is left over."},
	},
	{
		id: RatioFormat, label: "As a ratio", description: "or an equal ratio", symbols: ColonSymbol,
		syntax: numberSyntax{accepts: isAnyNotation, message: "Write it as a ratio, with : between the numbers."},
	},
	{
		id: SimplestRatioFormat, label: "As a ratio in simplest form", description: "as a ratio in simplest form", symbols: ColonSymbol,
		syntax: numberSyntax{accepts: isSimplestRatio, message: "Write the ratio with the smallest whole numbers you can."},
	},
	{
		id: TimeFormat, label: "As a time", description: "as a time", symbols: ColonSymbol,
		syntax: timeSyntax{},
	},
	{
		id: TwelveHourFormat, label: "As a 12-hour time", description: "as a 12-hour time, in digits or words", symbols: ColonSymbol,
		syntax: clockSyntax{},
	},
	{
		id: TwentyFourHourFormat, label: "As a 24-hour time", description: "as a 24-hour time, with or without the colon", symbols: ColonSymbol,
		syntax: clockSyntax{is24Hour: true},
	},
	{
		id: DurationFormat, label: "As a length of time, in any units", description: "or an equal length of time",
		syntax: measureSyntax{requiresDuration: true},
	},
	{
		id: QuantityFormat, label: "As a measurement, in any units", description: "or an equal measurement", symbols: PointSymbol,
		syntax: measureSyntax{},
	},
	{
		id: SameUnitsFormat, label: "As a measurement, in the answer’s units", description: "and no other units", symbols: PointSymbol,
		syntax: measureSyntax{requiresKeyUnits: true},
	},
	{
		id: ExpressionFormat, label: "As an algebraic expression, in any form", description: "or an equivalent expression",
		syntax: algebraSyntax{expressionKind, acceptAnyForm, "+−()/²"},
	},
	{
		id: ExpandedFormat, label: "As an expanded expression", description: "or an equivalent expression without brackets",
		syntax: algebraSyntax{expressionKind, findExpansionDefect, "+−²"},
	},
	{
		id: SimplifiedFormat, label: "As a simplified expression", description: "or the same terms in another order",
		syntax: algebraSyntax{expressionKind, findSimplificationDefect, "+−²"},
	},
	{
		id: FactorisedFormat, label: "As a fully factorised expression", description: "or another full factorisation",
		syntax: algebraSyntax{expressionKind, findFactorisationDefect, "+−()²"},
	},
	{
		id: EquationFormat, label: "As an equation", description: "or a rearrangement of it",
		syntax: algebraSyntax{equationKind, findEquationDefect, "+−()/="},
	},
	{
		id: InequalityFormat, label: "As an inequality", description: "or the same inequality written another way",
		syntax: algebraSyntax{inequalityKind, findSolutionDefect, "−<>≤≥"},
	},
	{
		id: CoordinatesFormat, label: "As coordinates", description: "as coordinates, with or without the brackets", symbols: PointSymbol,
		syntax: coordinatesSyntax{},
	},
	{
		id: TextFormat, label: "As words, just as given", description: "as text, ignoring capitals, spaces and punctuation",
		syntax: textSyntax{},
	},
}
