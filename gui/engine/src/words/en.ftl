### Every sentence of the app and the commands, in English. The syntax is Fluent's.
###
### A number is printed with thousands separators, unless it is wrapped in PLAIN().

## Small words and numbers

verbatim = { $text }
system-error = { $error }
none = none
empty = empty
unknown = unknown
undo = Undo
redo = Redo
number-abridged = { $start }…{ $end } ({ $digits } digits)
percent = { $percent }%
percent-tiny = under 0.0001%
percent-nearly-all = over 99.9999%
percent-estimated = { $percent }% (95% interval { $low }% to { $high }%)

## The reader

input-at = line { PLAIN($line) }, column { PLAIN($column) }: { $what }
input-found = { $wanted }, found `{ $found }`
input-missing = expected { $item }, found the end of the input
input-binary = expected text (UTF-8, or UTF-16 with a byte-order mark), found binary data
input-expected = expected { $item }
input-too-many-cards = expected at most the limit of { PLAIN($limit) } cards
input-too-many-armies = expected at most the limit of { PLAIN($limit) } armies
input-too-many-boxes = expected at most the limit of { PLAIN($limit) } boxes bought
input-grouped-digits = expected one number a line, with no space between its digits
input-cut-short = expected { PLAIN($expected) } cards in this case, found { PLAIN($found) } before the end of the input
input-too-few-boxes = expected a purchase from 1 to the number of boxes, { PLAIN($boxes) }
input-boxes-run-out = the boxes run out here, but { PLAIN($owed) } more { $owed ->
    [one] box is
   *[other] boxes are
} owed
input-crowded-first-line = expected the purchase on line 1 and the boxes below it, not a third number
input-swap-lines = the boxes come before the purchase, and there is room for only { PLAIN($room) } that way: swap the two lines
input-after-end-mark = expected the end of the input after Ctrl-Z, found more
input-not-strict = not the statement's format: { $breach }
input-number-in-heading = expected no data in a heading (move the number to the next line, or delete it)
input-no-data = expected data within { PLAIN($limit) } characters, found none
input-too-large = the app takes up to { $megabytes } MB. Use `ternion solve` for larger inputs
item-stock-size = the number of cards (digits only)
item-card = a card (1 to 13, or A, J, Q, K)
item-armies = the number of armies (digits only)
item-purchase = the number of boxes bought (1 or more, digits only)
item-colour = a colour (a digit from 0 to 9)
breach-carriage-return = a carriage return; lines end with a line feed alone
breach-byte-order-mark = a byte-order mark
breach-character = not an ASCII digit, space or line feed
breach-spacing = an extra space or a blank line
breach-line-break-missing = this must start a new line
breach-line-break = this must be on the line above
breach-leading-zero = a leading zero
breach-no-final-line-break = the last line has no line feed
note-ignored = { $what } was ignored
note-repeated = { $what } ({ PLAIN($times) } times in all)
note-heading = a heading above the data
note-no-closing-zero = the input ends with no closing 0
note-text-after-end = text after the end of the data
note-stock-size = a stock outside the statement's { PLAIN($least) } to { PLAIN($most) } cards
note-many-armies = more than the statement's { PLAIN($most) } armies
note-many-queries = more than the statement's { PLAIN($most) } cases
note-ends-mid-line = a case ends in the middle of a line: is N wrong, or were lines joined?
note-one-line = the purchase and the boxes are on one line
note-boxes-first = the boxes come first and the purchase second, as on Luogu

## Solving, and other long work

solve-cannot-read = cannot read the input: { $error }
solve-cannot-write = cannot write the answers: { $error }
solve-too-long = the answers are too long to hold in memory, but they can be saved
solve-cancelled = cancelled
activity-browsing = Choosing a file
activity-charting = Charting
activity-checking = Checking the program
activity-comparing = Comparing
activity-counting = Counting the moves
activity-dealing = Dealing
activity-editing = Editing
activity-filling-the-table = Filling the table
activity-finding-the-position = Finding the position
activity-keeping = Keeping your inputs
activity-odds = Working out the odds
activity-opening = Reading the file
activity-playing = Playing the game
activity-reading = Reading the input
activity-saving = Saving
activity-simulating = Simulating games
activity-solving = Solving
work-cancel = Cancel
work-cancelled = The work was cancelled.
work-resume = Resume

## The command line

cli-seconds = expected a number of seconds above 0
cli-cannot-open = cannot open { $path }: { $error }
cli-cannot-save = cannot save { $path }: { $error }
cli-cannot-write = cannot write { $path }: { $error }
cli-input-saved = the input is saved in { $path }
cli-exists = { $path } exists, so nothing was written
cli-set-written = { PLAIN($inputs) } inputs and their answers are in { $path }
cli-no-house-rules = house rules apply only to turtles
cli-deck-too-small = a deck has only { $cards } cards
-without-a-window = `ternion solve PUZZLE FILE` gives the answers without a window.
window-no-display =
    there is no display to open a window on.
    { -without-a-window }
window-cannot-open =
    the window could not open: the display can't be reached, or a system library is missing.
    On Linux the app needs OpenGL, libxkbcommon-x11, libXcursor and libXi. The system said: { $cause }
    { -without-a-window }
window-not-built =
    this build has no window: it was made with --no-default-features.
    { -without-a-window }

## Files and the kept state

file-link-loop = its links lead round in a circle
file-not-ordinary = it is not an ordinary file
file-read-only = it is read-only
export-no-picture = the window could not be captured
state-other-version = it has format version { $found }, and this Ternion knows { $known }
state-no-home = There is no home folder, so inputs won't be kept.
state-set-aside = The saved state could not be read: { $why }. It was set aside as { $path }.
state-left-alone = The saved state could not be read: { $why }. { $path } is left alone, and new inputs won't be kept.
state-not-kept = Your inputs could not be kept in { $path }: { $error }.
prompt-title-open = Open an input
prompt-title-program = Choose a program
prompt-title-input = Save the input
prompt-title-answers = Save the answers
prompt-title-csv = Export the chart's data
prompt-title-png = Export the chart's picture
prompt-path = Path
prompt-exists = That file exists. Replace it?
prompt-nothing-chosen = No file was chosen. If no dialog appeared, type the path.
prompt-replace = Replace
prompt-save = Save file
prompt-open = Open file
prompt-browse = Browse…
prompt-close = Close

## Notices

notice-dismiss = Dismiss
notice-copied = Copied.
notice-not-copied = Nothing was copied: { $why }.
notice-saved = Saved { $path }.
notice-not-saved = { $path } was not saved: { $why }.
notice-not-opened = Cannot open { $path }: { $why }.
notice-too-long = Too long: { $why }.
notice-random = This is the random input of seed { PLAIN($seed) }.
notice-house-rules-aside = Your house rules are switched off, so that this answer is the one that Check expects.
notice-close-anyway = { $failure } Close again to quit anyway.
notice-crash = “{ $activity }” failed because of a bug in Ternion. Your input is unharmed.
paste-refused = Nothing was pasted: { $why }.
paste-too-long-for-field = it is too long for this field

## The frame and its widgets

menu-keys = Keys
menu-view = View
theme-system = Follow the system
theme-light = Light
theme-dark = Dark
keys-pages = Turn to a puzzle
keys-open = Open an input
keys-save = Save the input, the answers
keys-undo = Undo, redo
keys-play = Play or pause
keys-step = Step back, forward
keys-scrub = Scrub
keys-speed = Slower, faster
keys-focus = Move between controls, use one, leave it
drop-hint = Drop to open on this page
view-replay = Replay
view-play = By hand
view-charts = Charts
view-odds = Odds
view-check = Check
input-as-text = Input as text
input-samples = Samples
input-open = Open…
input-save = Save
input-save-input = Save the input…
input-save-answers = Save the answers…
input-copy-input = Copy the input
input-copy-answers = Copy the answers
input-random = Random input
input-random-hint = A seed gives the same input on every machine
input-seed = from seed
editor-name = Input text
editor-error = Error at { $error }
editor-note = Note at { $note }
editor-no-remarks = Read with no error and no note.
editor-go-there = Go there
editor-place = Place in the input
editor-too-large = { $bytes } bytes: too large to type in, so this is a view.
answer-none-for-an-error = There is no answer yet: the input has an error, marked on the left.
answer-none-without-cases = The input has no case. Add one, or pick a sample.
answer-pending = Working…
cases-title = Cases: { $cases }
cases-go-to = Go to case
cases-row = Case { PLAIN($case) }: { $input }, { $answer }
cases-differs = { $input } · differs
cases-add = Add case
cases-remove = Remove case
pager-earlier = Earlier
pager-later = Later
pager-range = { $first } to { $last } of { $all }
field-whole-number = Not changed: enter a whole number from { $least } to { $most }.
field-price = Not changed: enter a price from 0 to { $most }, such as 12.50.
field-too-long = Not added: it would be too long for this field.
big-number-digits = exactly, in { $digits } digits:
big-number-copy = Copy
big-number-copy-name = Copy the whole number
playback-start = Go to the start
playback-back = Step back
playback-play = Play
playback-pause = Pause
playback-forward = Step forward
playback-end = Go to the end
playback-scrub = Scrub
playback-speed = Speed
playback-rate = { $steps } a second
chart-name = Chart: { $title }
chart-export = Export as { $format }: { $title }
chart-banded = { $name } ({ $band } shaded)

## Check

check-passed = Passed: { $cases } cases in { PLAIN($runs) } runs.
check-cannot-start = cannot start { $program }: { $cause }
check-cannot-run = cannot run the check: { $error }
check-invalid-input = a generated input is not valid, which is a bug in Ternion: { $error }
check-stopped = the check was stopped
start-no-such-program = there is no such program
start-not-on-the-path = write a program in this folder as ./NAME, and check a script's first line
start-not-executable = { $error }. Compile source code first, or name its interpreter before it, as in `python3 solution.py`
fault-wrong = Wrong answer in case { PLAIN($case) }: expected `{ $expected }`, got `{ $got }`.
fault-wrong-at-digit = Wrong answer in case { PLAIN($case) }: the first difference is at digit { $digit }.
fault-expected = expected
fault-got = got
fault-excerpt-expected = { $excerpt } ({ $digits } { $digits ->
    [one] digit
   *[other] digits
})
fault-excerpt-got = { $excerpt } ({ $characters } { $characters ->
    [one] character
   *[other] characters
})
fault-missing = Missing output: expected { $expected } { $expected ->
    [one] line
   *[other] lines
}, got { PLAIN($got) }.
fault-extra = Extra output: expected { $expected } { $expected ->
    [one] line
   *[other] lines
}, got { PLAIN($got) }.
fault-flood = Extra output: the program wrote far more than the answers, and was stopped.
fault-crash = Crash: the program ended with { $status }.
fault-timeout = Time-out: the program was still running after { $limit }.
advice-one-answer-a-line = The numbers are right, but each must start a line of its own, with no blank line between.
advice-only-together = It takes these cases together: is something left over from one case to the next?
advice-may-shrink-further = Shrinking ran out of time, so a smaller input may fail too.
check-block-input = Input
check-block-expected = Expected
check-block-output = Your program's output
check-block-errors = Its standard error
check-block-why = Why
check-block-empty = (nothing)
check-block-more = (and { PLAIN($lines) } more lines)
check-rules = Programs and outputs are judged by the statement's rules, as a judge would.
check-program-title = Find the smallest input that breaks your program
check-program = Program
check-program-hint = ./solution, or python3
check-choose = Choose…
check-arguments = Arguments
check-arguments-hint = Its arguments, one a line, such as solution.py
check-seed = Seed
check-cases = Cases
check-timeout = Seconds a run
check-run = Run the check
check-runs-here = It runs on this computer, with your rights.
check-stop = Stop the check
check-running = Running
check-shrinking = Found a failure; shrinking it
check-no-result = No result: { $why }.
check-load = Load this input and explain it
pasted-title = Or compare its output for the input on the left
pasted-hint = Paste the output here
pasted-clear = Clear the { $bytes } bytes pasted
pasted-agrees = Every answer agrees.
pasted-differs = { $cases } { $cases ->
    [one] case differs
   *[other] cases differ
}. { $fault }
pasted-no-answers = Nothing to compare with: { $why }.
pasted-explain = Explain the first case that differs

## Triples

triples-title = Triples
triples-question = Who drops more triangles?
triples-rules = Two players take turns to draw a stock of cards, ace (1) to king (13), and drop triples: three cards that are the sides of a triangle. Three equal cards are a perfect triple; any other triangle is a common one. More perfect triples wins. If those are level, more common triples wins.
triples-sample-close = A close game
triples-sample-greedy = A hand that fools the greedy
triples-sample-perfect = One perfect triple beats three common ones
triples-sample-flat = Flat triangles don't count
triples-tie = A tie
triples-win = Player { $winner } wins
triples-verdict-tie = A tie: both players drop { PLAIN($perfect) } perfect and { $common } common triples.
triples-verdict-common = Player { $winner } wins on common triples, { $more } to { $fewer }, with perfect triples level at { PLAIN($perfect) }.
triples-verdict-perfect = Player { $winner } wins on perfect triples, { PLAIN($more) } to { PLAIN($fewer) }, so common triples don't count.
triples-drops = Player { $player }: perfect { $perfect }; common { $common }; left over { $leftovers }
triples-judge-answer = case { $case }; the judge's answer is { $answer }
triples-as-cards = Input as cards
triples-add-hint = Click a card to add it:
triples-add-card = Add a { $card }
triples-remove-hint = The stock, in the order drawn. Click a card to take it out:
triples-remove-card = Take out card { $place }, a { $card }
triples-cards = { $cards } { $cards ->
    [one] card
   *[other] cards
}
triples-player = Player { $player }
triples-score = { $perfect } perfect, { $common } common
triples-drawn = Card { $drawn } of { $cards }: player { $player } drew a { $card }.
triples-none-drawn = Card 0 of { $cards }.
triples-next = Next:
triples-card-to-come = A { $card } to come
triples-row-drawn = Drawn
triples-row-best = Best triples to drop, to scale
triples-row-left-over = Left over
triples-pile = Card { $card } ×{ $copies }
triples-perfect = perfect
triples-common = common
triples-times = { $kind } ×{ $times }
triples-triple = Triple { $cards }, { $kind }
triples-chart-counts = Each hand by value
triples-chart-scores = { $stride ->
    [one] Best scores as the stock is drawn
   *[other] Best scores as the stock is drawn, every { $stride } cards
}
triples-axis-value = Card value
triples-axis-held = Cards held
triples-axis-drawn = Cards drawn
triples-axis-triples = Triples
triples-series-perfect = { $player }: perfect
triples-series-common = { $player }: common
fairness-deck = A 52-card deck
fairness-random = Each card at random
fairness-cards = Cards (N)
fairness-deal = Deal a game
fairness-method = Simulated: { $games } games for each size. When N is odd, player 1 draws one card more.
fairness-chart-results = How games end
fairness-chart-edge = What the extra card is worth
fairness-axis-games = Per cent of games
fairness-axis-lead = Player 1's lead, points
fairness-series-tie = Tie
fairness-series-odd = Odd N
fairness-series-even = Even N
fairness-band = 95% interval

## Maximus

maximus-title = Maximus
maximus-question = How many marches to reach Maximus?
maximus-rules = Armies 1 to N must all get from country C0 to C2, one march at a time. An army may march only if no higher-numbered army is in the country that it leaves or enters. Army 1 and the primes march forwards (C0, C1, C2, C0); the composites march backwards. The answer is the fewest moves.
maximus-sample-four = Four armies, one of them backwards
maximus-sample-bits = Where 32 and 64 bits run out
maximus-sample-statement-limit = The statement's limit: N = 5,000
maximus-sample-our-limit = Our limit: N = 1,000,000
maximus-explanation = { $armies } { $armies ->
    [one] army
   *[other] armies
}. { $reason }
maximus-reason-one = Army 1 marches only forwards, so it goes to C2 by way of C1.
maximus-reason = Army 1 must march twice. Around those marches { $armies ->
    [2] army 2
   *[other] the others
} must shift back, forwards and back again: { $sum }.
maximus-sum = 2 × { $back } + { $forwards } + 2 moves
maximus-sum-in-words = 2 × back + forwards + 2 moves
maximus-march = army { PLAIN($army) } marches from C{ $from } to C{ $to }
maximus-numbered-move = { $number }. { $march }
maximus-traps-forwards = Army { PLAIN($army) } is 1 or prime, so it marches forwards. The count takes { PLAIN($bits) } bits.
maximus-traps-backwards = Army { PLAIN($army) } is composite, so it marches backwards. The count takes { PLAIN($bits) } bits.
maximus-illegal-move = Army { PLAIN($army) } can't march to C{ $to }: { $rule }.
maximus-rule-not-the-biggest = only the biggest army in a country may leave it, and army { PLAIN($other) } is there
maximus-rule-wrong-way = an army marches only in its own direction, which leads this one to country { $country }
maximus-rule-blocked = an army may not enter a country that holds a bigger one, and army { PLAIN($other) } is there
maximus-rule-no-such-army = there is no such army
maximus-answer = { $moves } moves for { $armies } { $armies ->
    [one] army
   *[other] armies
}
maximus-as-armies = Input as armies
maximus-armies = Armies (N)
maximus-army = Army
maximus-one-fewer = One fewer
maximus-one-more = One more
maximus-case = N = { $armies }
maximus-digits = { $digits } digits
maximus-too-many-to-show = The armies are shown for N up to { $most }.
maximus-chart-digits = The length of the answer
maximus-chart-factors = What each army to { $last } multiplies the count by
maximus-axis-digits = Digits
maximus-axis-factor = Growth factor
maximus-series-all-forwards = All forwards
maximus-series-primes = Primes
maximus-series-composites = Composites
maximus-marker-this-case = This case
board-start = C0 · start
board-middle = C1
board-goal = C2 · Maximus
board-forwards = Pointing right: marches forwards.
board-backwards = Pointing left: marches backwards.
board-wraps = The road wraps round.
board-more-below = and { $armies } below
board-country = C{ $country }: { $armies }
route-go-to = Go to move
route-go-to-hint = any number, however long
route-move = Move { $number }: { $march }.
route-start = The start: every army is in C0.
route-moves-left = Moves left: { $moves }
route-not-a-number = A move number is a whole number, in digits.
route-past-the-end = The route ends before that move.
play-pick-army = Click an army and then a country, or drag. Or press 0, 1 or 2 for each.
play-pick-country = Now pick the country to march to.
play-no-army = C{ $country } has no army to march.
play-country = Country { $country }
play-key = Key: { $key }
play-hint = Hint
play-hint-is = Hint: { $march }.
play-undo = Undo move
play-finish = Finish the route
play-restart = Start again
play-flip = Flip its direction
play-flipped = With { $armies } flipped, the whole route takes { $moves } moves.
play-left = Fewest moves left: { $moves }
play-made = Made: { $moves }
play-wasted = Wasted: { $moves }
play-reached = Maximus is reached!

## Turtles

turtles-title = Turtles
turtles-question = How many turtles does a purchase win?
turtles-rules = Blind boxes, each with a turtle in one of ten colours, are opened onto a 3×3 grid until it is full or none is owed. Matches leave the grid and earn more boxes: 1 for a pair, 8 for clearing the grid, 10 for nine different colours. When no box is owed, the game ends and you keep every turtle opened.
turtles-sample-pairs = Pairs, then nine different colours
turtles-sample-cleared = A cleared grid: buy 2, win 12
turtles-sample-three-alike = Of three alike, the last stays
turtles-sample-luogu = The boxes first, as on Luogu
turtles-round = Round { PLAIN($round) }: { $grid } { $events } ({ PLAIN($opened) } opened, { PLAIN($owed) } owed)
turtles-no-match = no match
turtles-game-ends = the game ends
turtles-match-lucky = a lucky { $colour } (cell { $cells })
turtles-match-line = a line of { $colour }s (cells { $cells })
turtles-match-pair = a pair of { $colour }s (cells { $cells })
turtles-match-distinct = a grid of nine different colours
turtles-match-cleared = clearing the grid
turtles-earning = { $pattern } earns { PLAIN($boxes) } { $boxes ->
    [1] box
   *[other] boxes
}
turtles-statement-rules = the statement's rules
turtles-house-rules = house rules: { $changes }
turtles-change-pair = a pair earns { $boxes }
turtles-change-distinct = nine different colours earn { $boxes }
turtles-change-cleared = a cleared grid earns { $boxes }
turtles-change-line = a line earns { $boxes }
turtles-change-lucky = colour { $colour } is lucky
turtles-under = under { $rules }
turtles-count = { $turtles } { $turtles ->
    [one] turtle
   *[other] turtles
}
turtles-earned = { $bought } bought and { $earned } earned.
turtles-earned-in-rounds = { $bought } { $bought ->
    [one] box
   *[other] boxes
} bought and { $earned } earned over { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}.
turtles-as-boxes = Input as boxes
turtles-bought = Boxes bought
turtles-pick-colour = Pick a colour:
turtles-paint-with = Paint with { $colour }
turtles-paint-hint = Click or drag to paint. Bought boxes are underlined:
turtles-box = Box { $place }: { $colour }
turtles-add-box = Add a box
turtles-remove-box = Remove the last
turtles-grid = Grid: { $cells }
turtles-checking = Round { $round }: checking the grid
turtles-filling = Round { $round }: filling the grid
turtles-progress = { $opened } { $opened ->
    [one] box
   *[other] boxes
} opened, { $owed } owed
turtles-last-round = Last round, { $earning }
turtles-over = No box is owed, so the game ends and you take the rest.
turtles-waiting = Waiting boxes
turtles-waiting-box = A box with a { $colour }
turtles-more = and { $more } more
turtles-more-lacking = and { $more } more that the input lacks
turtles-chart-owed = Boxes owed after each round
turtles-chart-owed-sampled = Boxes owed after a sample of rounds
turtles-chart-purchases = Each purchase that this sequence can finish
turtles-axis-round = Round
turtles-axis-owed = Boxes owed
turtles-axis-won = Turtles won
turtles-series-owed = Owed
turtles-series-won = Won
turtles-series-no-gifts = With no gifts
turtles-marker-purchase = This purchase
rules-title = House rules: boxes earned
rules-pair = A pair
rules-distinct = Nine different colours
rules-cleared = A cleared grid
rules-line = A line of three
rules-line-bonus = Bonus for a line
rules-lucky = A lucky colour
rules-lucky-colour = The lucky colour
rules-apply = Play by these house rules
rules-reset = Back to the statement's rules
rules-wait-for-check = They are kept, but don't apply while Check is open.

## The odds of Turtles

method-exact = exact
method-simulated = simulated, { PLAIN($games) } games from seed { $seed }
figure-method = Method
figure-mean = Mean
figure-mean-interval = 95% interval of the mean
figure-standard-deviation = Standard deviation
figure-percentiles = Percentiles
figure-tail = Tail left out
figure-interval = { $low } to { $high }
figure-percentile = { $percent }%: { $turtles }
figure-at-most = at most { $bound }
odds-unfinished = { $share } of games are still going after { $turtles } turtles
odds-may-never-end = This game may never end, so it has no mean: in the long run a box earns { $rate } boxes. { $unfinished }.
odds-may-never-end-estimated = This game may never end, so it has no mean: in the long run a box earns about { $rate } boxes. { $unfinished }.
odds-too-long = Some games are too long to follow, so no mean is given. { $unfinished }.
odds-purchase = Odds of buying
odds-out-of-range = Odds are worked out for purchases of 1 to { $most } boxes.
odds-title = Turtles won by { $bought } { $bought ->
    [one] box
   *[other] boxes
}, if all colours are equally likely
odds-at-least = The chance of at least
odds-at-least-is = turtles is { $chance }
odds-chart-histogram = { $width ->
    [one] What buying { $bought } can win
   *[other] What buying { $bought } can win, { $width } to a bar
}
odds-chart-returns = What each box bought returns
odds-chart-means = Mean turtles for each purchase
odds-axis-chance = Chance, per cent
odds-axis-returns = Mean turtles a box
odds-series-exact = Exact
odds-series-simulated = Simulated
odds-band = 10th to 90th percentile
odds-marker-game = This game
offer-name = Offer { $offer }:
offer-boxes = Boxes in offer { $offer }
offer-boxes-for = boxes for
offer-price = Price of offer { $offer }
offer-worth = wins { $mean } on average, at { $cost } a turtle
offer-no-mean = has no mean to price it by
offer-cheaper = Offer { $offer } costs { $percent }% less a turtle.
offers-level = The offers cost the same a turtle.
