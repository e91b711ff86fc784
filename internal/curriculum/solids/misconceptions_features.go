package solids

import (
	"foothold/internal/curriculum/generator"
	"foothold/internal/curriculum/item"
)

func listFeatureMisconceptions() []item.Misconception {
	const family item.Family = "features of solids"
	causes := []item.Cause{{Name: "reads a drawing of a solid as a flat picture", Prior: .25}}
	tent := buildTent()
	return []item.Misconception{{
		ID: UsesFlatName, Name: "Names a solid after a flat shape", Family: family, Causes: causes, Prior: .25,
		ParentDescription: "a cube is called a square, and a ball is called a circle",
		DefaultFeedback:   "That is the name of a flat shape. A solid has its own name.",
		ReteachSteps: generator.FormatReteachSteps(
			"a ball, a die, a tin, and a paper circle and square.",
			"Ask for the circle. If a child offers the ball, slide the paper circle into a closed book and ask them to do the same with theirs.",
			"Trace round a face of the die and of the tin. The tracing is a flat shape, and the thing you hold is a solid. Say both: a cube has square faces.",
			"Name the solid, then a face: a die (cube, square), a tin (cylinder, circle), a brick (rectangular prism, rectangle).",
			"What solid is an orange (a sphere)? An answer of circle means flat names are still in use.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Pip", "What is this solid called?", "What is it called?").WithDiagram(cube.build()).
				WithSteps("I look at one face.", "That face is a square.", "!So the solid is called a square.").
				WithExplanation("A square is flat, and this is a solid.", "The face is really a triangle, not a square.", "It has no name.").
				WithOptions("square", "cube", "cone").WithCorrection("cube", "It has six square faces.", "So it is a cube."),
			generator.NewExample("Remy", "What solid is a ball?", "What is it called?").WithDiagram(sphere.build()).
				WithSteps("A ball is round.", "!Everything round is called a circle.", "So it is a circle.").
				WithExplanation("Only a flat round shape is a circle.", "Everything round is called a cylinder instead.", "A ball is not round.").
				WithOptions("circle", "cylinder", "sphere").WithCorrection("sphere", "A ball is a solid that is curved all over.", "So it is a sphere."),
		),
	}, {
		ID: TrianglesMeanPyramid, Name: "Calls any solid with triangles a pyramid", Family: family, Prior: .35,
		ParentDescription: "a tent shape is a pyramid, because it has triangles",
		DefaultFeedback:   "Having triangles is not enough. Check whether it has two matching ends, or narrows to one point.",
		ReteachSteps: generator.FormatReteachSteps(
			"a triangular prism and a pyramid, made of modelling clay, and some thread.",
			"Ask which are pyramids. Then ask a child to put one finger on the single top point of each. The prism has a whole edge there.",
			"Stand the prism on a triangle: its two ends match. Slice both with the thread. The prism gives equal slices, and the pyramid gives shrinking ones.",
			"Prism or pyramid? 2 triangles and 3 rectangles (prism), 4 triangles (pyramid), a square and 4 triangles (pyramid).",
			"Name the shape of a ramp with a triangle on each side (triangular prism).",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Arlo", "What is this solid called?", "What is it called?").WithDiagram(tent).
				WithSteps("It has two faces that are triangles.", "!Any solid with triangles is a pyramid.", "So it is a triangular pyramid.").
				WithExplanation("Its triangles are two matching ends.", "It has no triangles.", "Any solid with triangles is called a cone.").
				WithOptions("triangular pyramid", "triangular prism", "cone").WithCorrection("triangular prism", "Two matching ends are joined by rectangles.", "So it is a triangular prism."),
			generator.NewExample("Yara", "A solid has 2 triangles and 3 rectangles as its faces. What is it?", "What is it called?").
				WithSteps("!Triangles tell me that it has a point on top.", "A solid with a point on top is a pyramid.", "So it is a pyramid.").
				WithExplanation("The rectangles keep the two triangles apart.", "Two triangles always make a square.", "Rectangles tell you that it has to be a cube.").
				WithOptions("pyramid", "prism", "cube").WithCorrection("prism", "The triangles are the ends, and the rectangles join them.", "So it is a prism."),
		),
	}, {
		ID: MuddlesParts, Name: "Muddles faces, edges and vertices", Family: family, Prior: .3,
		ParentDescription: "a cube has 8 or 6 edges, because edges, corners and faces are mixed up",
		DefaultFeedback:   "Faces are flat surfaces, edges are lines, and vertices are corners. Check which you counted.",
		ReteachSteps: generator.FormatReteachSteps(
			"a box, 12 straws and some modelling clay.",
			"Ask how many edges the box has. Hand over that many straws, one for each edge, and ask for its frame. With 6 or 8 it cannot be finished.",
			"Give each word an action: a flat palm on a face, a finger along an edge, a fingertip on a vertex. Straws are edges, and clay joins are vertices.",
			"Do the action as you count faces, edges and vertices: a box (6, 12, 8), a square pyramid (5, 8, 5).",
			"How many edges does a triangular prism have (9)? An answer of 6 counts vertices, and 5 counts faces.",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Theo", "How many edges does this cube have?", "How many edges?").WithDiagram(cube.build()).
				WithSteps("!Edges are the pointy corners.", "There are 4 on top and 4 underneath.", "So it has 8 edges.").
				WithExplanation("Edges are the lines where faces meet.", "Edges are the flat parts.", "Edges are only the lines that you can see from the front.").
				WithCorrection("12", "There are 4 edges on top, 4 underneath and 4 upright.", "4 + 4 + 4 = 12."),
			generator.NewExample("Mila", "How many vertices does this prism have?", "How many vertices?").WithDiagram(tent).
				WithSteps("It has 2 triangles.", "It has 3 rectangles.", "!So it has 5 vertices.").
				WithExplanation("Those are its faces.", "Those are its edges, not its vertices.", "It has 4 rectangles.").
				WithCorrection("6", "Each triangle has 3 corners.", "3 + 3 = 6."),
		),
	}, {
		ID: IgnoresHiddenParts, Name: "Ignores the back of a drawn solid", Family: family, Causes: causes, Prior: .25,
		ParentDescription: "a drawn cube has only the 3 faces that can be seen",
		DefaultFeedback:   "Some parts are round the back. Follow the dashed lines.",
		ReteachSteps: generator.FormatReteachSteps(
			"a box, a drawing of it and some stickers.",
			"Count 3 faces on the drawing, and hand over 3 stickers to put one on every face of the real box. Turn it over.",
			"Hold the box to match the drawing. Touch each hidden edge and add it as a dashed line. Count the ends first, and then the sides.",
			"Count from a drawing, then check on a model: faces of a square pyramid (5), edges of a box (12), vertices of a box (8).",
			"From a drawing, how many faces does a triangular prism have (5)?",
		),
		Examples: generator.ListExamples(
			generator.NewExample("Sofia", "How many faces does this prism have?", "How many faces?").WithDiagram(box.build()).
				WithSteps("I can see the top.", "I can see two sides.", "!So it has 3 faces in all.").
				WithExplanation("More faces are hidden behind and underneath.", "The top does not count as a face.", "Each of the corners should be counted as a face too.").
				WithCorrection("6", "There are 2 ends, and 4 faces round the sides.", "2 + 4 = 6."),
			generator.NewExample("Max", "How many vertices does this cube have?", "How many vertices?").WithDiagram(cube.build()).
				WithSteps("Vertices are corners.", "!The corner where the dashed lines meet is not real.", "I count 7 vertices.").
				WithExplanation("That corner is real, but at the back.", "Dashed lines show where the cube has been cut open.", "Vertices are faces.").
				WithCorrection("8", "There are 4 on top and 4 underneath.", "4 + 4 = 8."),
		),
	}}
}
