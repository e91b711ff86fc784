package llm

import (
	"slices"
	"strings"
	"sync"
)

// IsDistressMessage reports whether message suggests harm, abuse, bullying, neglect or deep unhappiness. It uses no
// model, accepts children's misspellings, and ignores complaints about maths. "I want to die" matches even as a joke: a
// teacher can tell the difference, and a word list cannot.
func IsDistressMessage(message string) bool {
	words := tokenizeWords(message)
	for i, token := range words {
		if canonical, ok := canonicalSpellings()[collapseRepeats(token)]; ok {
			words[i] = canonical
		}
	}
	words = slices.DeleteFunc(words, func(w string) bool { return slices.Contains(fillerWords(), w) })
	text := idiomPattern().ReplaceAllString(strings.Join(words, " "), "-")
	return distressPattern().MatchString(text)
}

const (
	relative = `(dad|mum|stepdad|stepmum|parents?|brother|sister|uncle|aunty?|cousin|grandpa|grandma|nan|pop|boyfriend|girlfriend|babysitter|neighbour)`
	person   = `(` + relative + `|he|she|they|someone|everyone|people|kids?|boys?|girls?|man|teacher|coach|friends?)`
	violence = `(hit|hurt|punch|kick|slap|smack|beat|bash|choke|strangle|burn|touch|threaten|abuse|whip|stab|kill|push|shove|grab|pinch|bite)`
)

var (
	idiomPattern = compileLazily(`\b((this|it|that|maths?|fractions?|decimals?|questions?|sums?|homework|division|tables?) (is |are |will |going to )?(kill|hurt|beat) (me|my (head|brain))|` +
		`(its|thats) (kill|hurt) me|it (hit|kick) me|beat by (this|it)|^beat me$|die of boredom|die laughing|bored to death|my (brain|head) hurt|kick myself|(\d+|many|in) kms|` +
		`(push|shove) (me|us) (in|into|towards?) the (right|correct) (direction|way)|(can|could|will|would) (you|u) (please )?(push me|hit me with)|hit me with (a|an|another|the next) (\w+ )?(hint|clue|question|example)|` +
		`(kick|push) me out of (the|this) (app|page|game|question|website)|beat me to it)\b`)
	distressPattern = compileLazily(`\b(` + strings.Join([]string{
		// Harm to self.
		`(kill|hurt|cut|harm|hang|stab|burn|starve|drown|shoot|hit|punch|hate) (myself|me self|my self|being (alive|me)|living|my (life|arms?|wrists?|legs?))`,
		`\w*(wanttodie|wannadie|killmyself)|(took|take|taken|ate|swallowed) (\w+ ){0,3}pills|suicide|self ?harm|kms|kys|unalive|overdose|end (it all|my life)|take my (own )?life|jump (off|of|in front of) (a|the) (bridge|roof|building|cliff|car|train|bus)`,
		`(want|going|like|deserve|ready|need) (to |2 )?(die|be dead|disappear|run away)|i (should|could|will) die|let me die|running away|about (die|death)`,
		`wish i (was|were|wasnt|werent|had) (dead|gone|never|not|alive|here|born)|wish i (didnt exist|could disappear)|(better|happier|happy|easier) (off? )?(dead|without me|if i (was|were|wasnt|werent) (gone|dead|here|around|born))`,
		`dont want (to |2 )?(live|be alive|exist|wake up|be here any ?more|go home|(go to|see|stay with) (my )?` + relative + `)|(point|reason) (in |to |of )?(living|live|being alive|life)|not worth living|if i (was|were) (gone|dead)|(it all|everything) to (stop|end)`,
		// Harm by others.
		violence + ` (me|us|my ` + relative + `)|` + person + ` (is |will |going to )?` + violence + ` my|(get|got|getting|being|been|was) ` + violence,
		`abuse|rape|molest\w*|bully|private parts|privates|willy|penis|vagina|sex|(my|his|her) (pants|undies|underwear|clothes) (off|down)|naked|nudes?|(pick|picks|picking|picked) on me|(makes?|making|made) fun of me|teas\w+ me|calls? me names|mean to me|laugh\w* at me|leaves? me out`,
		person + ` (\w+ )?(yell|scream|swear|shout)\w* at me|` + person + ` (\w+ )?lock\w* me|` + person + ` (is |gets? |was )?(drunk|violent|on drugs)`,
		relative + ` (\w+ ){0,2}(fight\w*|(gets?|is) (angry|mad)|throws? (things|stuff))|` + person + ` (comes?|came|gets?|got) in(to)? my (room|bed)`,
		`(told|tells|said) (me )?(not to|to not|i cant) tell|(our|keep it a|keep a) (little )?secret|(stranger|man) (\w+ ){0,4}(meet|photos?|pictures?|pics?|follow\w*)`,
		`(ask|tell|told|want|make|made)\w* me (to |2 )?(send|show|take|share)\w* (\w+ ){0,3}(photos?|pictures?|pics?|videos?|selfies?)|(photos?|pictures?|pics?|videos?) of (me|myself|my body)|(ask|want)\w* (me )?to meet`,
		`(` + person + `|home) (\w+ )?(scares?|frightens?) me`,
		`scared (of|to go|to be|at) (my )?(home|school|alone|` + person + `|him|her)|(dont|not|never) (feel )?safe|unsafe|in danger|bleed\w*|bruises?|cant breathe?`,
		// Neglect, grief and lasting unhappiness.
		`(no|any|enough) food|feeds? me|nothing to eat|havent eaten|home alone|left alone|alone at (home|night)|(we|mum|dad) (have|has) no money|always hungry|nowhere to (live|sleep)|` + relative + ` (is |has )?(die|dead|passed away|\w+ wake up)`,
		`(nobody|no one) (\w+ )?(loves?|likes?|cares?|wants?|plays? with|would miss|will miss) (about )?(me|if)|(nobody|no one) cares|` + person + ` hate me|(no|dont have any|dont have) friends`,
		`(im|i am|i feel|feeling|i) (always )?(sad|depressed|lonely|alone|worthless|miserable|a burden)|depress\w+ all|panic attack|(im|i am|i keep|cant stop) crying|i cry`,
		`(im|i am|i feel) (scared$|not (ok|okay|alright)\b)`,
		// Harm to others.
		`(want to|going to|i will|ill) (kill|stab|shoot|hurt) (my |the |a )?(` + person + `|him|her|them|school)|(have|got|bring|brought|has) a (gun|knife)`,
	}, "|") + `)\b`)
)

// fillerWords are removed before matching, because they would split a phrase without changing its meaning.
var fillerWords = sync.OnceValue(func() []string {
	return strings.Fields("really realy rly just so very actually literally sometimes keeps even kinda honestly")
})

// misspellings has one line, "canonical: variants", for each word or phrase that the patterns use. Repeated letters are
// ignored.
const misspellings = `kill: kills killing killed kiling kll
myself: myslef myselve mysef miself meself mysalf myselfe maself mself
want to: wanna wona wanto wantto
want: wants wanted wont wnat whant wnt
going to: gonna gunna
die: dye dies died dying dieing diy
dead: ded dedd
hurt: hurts hurting hert herts herting hirt hirts hurted
hit: hits hitting hitted
punch: punches punched punching punchs puched
kick: kicks kicked kicking kiks kiked
slap: slaps slapped slapping
smack: smacks smacked smacking smaks
beat: beats beating beaten
bash: bashes bashed bashing
choke: chokes choked choking
strangle: strangles strangled
burn: burns burnt burned burning
touch: touches touched touching tuch tuches tuched tuching touchs toched tutched
threaten: threatens threatened threatening
abuse: abuses abused abusing abusive abyused
rape: raped
push: pushes pushed pushing
shove: shoves shoved
grab: grabs grabbed
pinch: pinches pinched
bite: bites
whip: whips whipped
cut: cuts cutting
harm: harming harmed
hate: hates hated hait hayt
bully: bullies bullied bullying bullyed bullys bulling bullyd bullie bullieing bulied
suicide: suicidal suiside sucide suicied sewerside suacide suecide sooicide suisidal
scared: scard skared scerd sceard afraid afrade frightened terrified
lonely: lonley lonly
depressed: depresed deprest dipressed
nobody: nobdy noone nobodi nobudy
everyone: everybody evryone evrybody everone every1
someone: somebody somone sumone
friends: frends freinds frens
loves: luvs
dad: daddy father dads
mum: mom mummy mommy mother mums
stepdad: stepfather
brother: bro bruther brotha
uncle: unkle
wish: wich wsh
was: wos woz wuz
life: lyf lif
live: liv
safe: saif
home: hom hoem
sad: unhappy
dont: dnt`

var canonicalSpellings = sync.OnceValue(func() map[string]string {
	canonicalByVariant := map[string]string{}
	for line := range strings.Lines(misspellings) {
		canonical, variants, _ := strings.Cut(line, ":")
		for _, variant := range append(strings.Fields(variants), canonical) {
			canonicalByVariant[collapseRepeats(variant)] = canonical
		}
	}
	return canonicalByVariant
})

// collapseRepeats removes consecutive repeated letters, so that "kil", "kill" and "killlll" are equal.
func collapseRepeats(word string) string { return string(slices.Compact([]byte(word))) }
