### Every sentence of the app and the commands, in English. The syntax is Fluent's.
###
### A number is printed with thousands separators, unless it is wrapped in PLAIN().

## Small words and numbers

verbatim = { $text }
sentence = { $text }.
heading = { $title }:
# Each item of a list but the first.
list-name = , { $item }
list-phrase = , { $item }
list-clause = ; { $item }
system-error = { $error }
system-not-found = { $error }
system-denied = { $error }
system-is-a-folder = { $error }
system-not-a-folder = { $error }
system-full = { $error }
none = none
empty = empty
unknown = unknown
undo = Undo
redo = Redo
clear = Clear
details = In detail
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
input-not-in-stock = box { $place } has colour { $colour }, but the stock has only colours 0 to { $last }
input-boxes-end = the boxes run out at the end of the data, but { PLAIN($owed) } more { $owed ->
    [one] box is
   *[other] boxes are
} owed
note-one-digit-each = each digit is read as a box, so colours from 10 on can't appear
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

## Luogu's format

luogu-not-a-box = line 1, column { PLAIN($column) }: not Luogu's format: expected a box's digit, or a line feed alone
luogu-boxes = line 1: not Luogu's format: expected the boxes first, { $least } to { $most } of them, but found { $found }
luogu-too-many-boxes = line 1: not Luogu's format: more than { $most } boxes
luogu-purchase = line 2: not Luogu's format: expected a purchase from { $least } to { $most }
luogu-more-than-there-are = line 2: the purchase is more than the { $boxes } boxes
luogu-ending = line 2: not Luogu's format: expected one line feed after the purchase, and nothing more

## Solving, and other long work

solve-cannot-read = cannot read the input: { $error }
solve-cannot-write = cannot write the answers: { $error }
solve-too-long = the answers are too long to hold in memory, but they can be saved
solve-cancelled = cancelled
activity-browsing = Choosing a file
activity-charting = Charting
activity-grading = Grading the class
activity-checking = Checking the program
activity-comparing = Comparing
activity-counting = Counting the moves
activity-dealing = Dealing
activity-editing = Editing
activity-filling-the-table = Filling the table
activity-finding-the-position = Finding the position
activity-keeping = Keeping your inputs
activity-dealing-game = Dealing a game
activity-auditing = Weighing the boxes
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
cli-feedback-written = the marks and each submission's feedback are in { $path }; index.html shows them all
cli-save-over-work = --save would replace { $path }, which is your own work and not an input that a check saved. Give another name
cli-standard = expected one of { $names }
cli-hydro-limits = as it is first set up, Hydro takes up to { $most } inputs for a problem, and this has { $inputs }. A smaller --count gives fewer
cli-exists = { $path } exists, so nothing was written
cli-package-name = Kattis wants a package's folder to be named in lower-case letters and digits only
cli-cannot-report = cannot write the report: { $error }
cli-input-cut = the input is too long to show whole; `--save FILE` keeps it
cli-set-written = { PLAIN($inputs) } inputs and their answers are in { $path }
cli-no-house-rules = house rules apply only to turtles
cli-price = expected a price from 0.0001 to 1000000000, such as 30 or 1.5
cli-weight = expected a count, a share or a percentage, such as 30, 0.3, 1/3 or 30%
cli-stock-sizes = { $one } gives { $first } colours, but { $other } gives { $second }
cli-same-name = two colours are named `{ $name }`
cli-give-names = { $why } --names gives the stock's colours their names.
cli-bad-name = `{ $name }` can't be a colour's name: it must start with a letter or an emoji
cli-lucky = expected a colour, or a colour and a bonus from 0 to 65535, such as 7 or 10:2
cli-lucky-unknown = --lucky { $colour }: the stock has colours 0 to { $last }. --colours, --weights and --names change that.
cli-lucky-twice = --lucky gives colour { $colour } twice
cli-deck-too-small = a deck has only { $cards } cards
-without-a-window = `ternion solve PUZZLE FILE` gives the answers without a window.
window-no-display =
    there is no display to open a window on.
    { -without-a-window }
window-cannot-open =
    the window could not open: the display can't be reached, or a system library is missing.
    On Linux the app needs OpenGL, libxkbcommon-x11, libXcursor and libXi. The system said: { $cause }
    { -without-a-window }
window-cannot-open-on-windows =
    the window could not open. The app needs OpenGL 2, which comes with the graphics card's driver.
    The system said: { $cause }
    { -without-a-window }
window-error-title = Ternion could not start
window-not-built =
    this build has no window: it was made with --no-default-features.
    { -without-a-window }

## Files and the kept state

file-link-loop = its links lead round in a circle
file-not-ordinary = it is not an ordinary file
file-read-only = it is read-only
state-other-version = it has format version { $found }, and this Ternion knows { $known }
state-no-home = There is no home folder, so inputs won't be kept.
state-set-aside = The saved state could not be read: { $why }. It was set aside as { $path }.
state-left-alone = The saved state could not be read: { $why }. { $path } is left alone, and new inputs won't be kept.
state-not-kept = Your inputs could not be kept in { $path }: { $error }.
state-text-missing = A long text that was kept with your work is missing from the store, so its place is empty.
prompt-title-log = Save the log
prompt-title-open-log = Open a log of boxes
prompt-title-open = Open an input
prompt-title-output = Open your program's output
prompt-title-program = Choose a source file, a program or a folder
prompt-title-grades = Save the table of grades
prompt-title-feedback = Save the feedback in a folder
prompt-title-input = Save the input
prompt-title-answers = Save the answers
prompt-title-csv = Export the chart's data
prompt-title-png = Export the chart's picture
prompt-path = Path
prompt-exists = That file exists. Replace it?
prompt-changed = This file may have changed since it was opened here. Replace it?
prompt-undecoded = Some of this file isn't UTF-8, and saving would lose the characters that couldn't be read. Replace it?
prompt-recent = Recent files
prompt-open-recent = Open { $name } again
prompt-nothing-chosen = No file was chosen. If no dialog appeared, type the path.
prompt-replace = Replace
prompt-save = Save file
prompt-open = Open file
prompt-browse = Browse…
prompt-close = Close

## Notices

notice-dismiss = Dismiss
notice-copied = Copied.
notice-copy = Copy
notice-handed-over = { $path } was handed to the browser. If no download appears, copy it instead.
notice-archive-handed-over = { $path } was handed to the browser. If no download appears, open this site in the device's own browser.
notice-not-copied = Nothing was copied: { $why }.
notice-saved = Saved { $path }.
notice-not-saved = { $path } was not saved: { $why }.
notice-not-opened = Cannot open { $path }: { $why }.
notice-pair-not-opened = Cannot open { $path }: { $why }. So { $other } was not opened either.
notice-some-not-opened = A page takes one input and its output at a time: { $opened }. Not opened: { $left }.
notice-not-started = “{ $activity }” could not start: { $why }.
notice-too-long = Too long: { $why }.
notice-random = This is the random input of seed { PLAIN($seed) }.
notice-house-rules-aside = Your house rules are switched off, so that this answer is the one that Check expects.
notice-close-anyway = { $failure } Close again to quit anyway.
notice-crash = “{ $activity }” failed because of a bug in Ternion. Your input is unharmed.
paste-refused = Nothing was pasted: { $why }.
paste-too-long-for-field = it is too long for this field

## The frame and its widgets

menu-view = View
menu-help = Help
menu-all = Menu
zoom-in = Zoom in
zoom-out = Zoom out
zoom-reset = Usual size
theme-system = Follow the system
theme-light = Light
theme-dark = Dark
start-page = Start page
start-headline = Ternion solves three contest puzzles, and shows why each answer is right
start-text = Play one by hand, learn its idea, solve any input, or find the mistake in your own program.
start-picture = A picture of { $puzzle }
start-solve = Solve
start-way = { $way } { $puzzle }
start-follow = Follow a live round
start-choose-first = choose a puzzle first
drop-hint = Drop to open on this page
drop-hint-start = Choose a puzzle first
drop-hint-check = Drop an output, an input, or both
view-play = Play
view-input = Input
view-answer = Answer
view-replay = Replay
view-learn = Learn
view-charts = Charts
view-odds = Odds
view-buy = Buy
view-check = Check
input-as-text = Input as text
input-samples = Samples
input-open = Open…
input-save = Save
input-save-input = Save the input
input-save-as = Save the input as…
input-fold = Hide text
input-unfold = Show text
input-resize = Height of the text
input-size = { $puzzle ->
    [triples] Cards
    [maximus] N up to
   *[turtles] Bought
}
input-save-answers = Save the answers…
input-copy-input = Copy the input
input-copy-answers = Copy the answers
input-random = Random input
input-random-hint = A seed gives the same input on every machine
input-seed = Seed
editor-no-case = There is no case to edit yet. Add one, or type it.
present = Present
present-reveal = Reveal
present-hide = Hide
present-leave = Leave
present-nothing = There is no answer to present yet.
picture-menu = Picture
picture-copy = Copy
picture-copy-long = Copy the picture
picture-save = Save the picture…
picture-caption = { $puzzle } · { $case } · { $result }
sentences = { $first } { $second }
editor-name = Input text
editor-error = Error at { $error }
editor-note = Note at { $note }
editor-go-there = Go there
editor-place = Place in the text
answer-none-for-an-error = There is no answer yet: the input has an error, which is marked in its text.
answer-none-without-cases = The input has no case. Add one, or pick a sample.
answer-pending = Working…
cases-title = Cases: { $cases }
cases-go-to = Go to case
cases-row = Case { PLAIN($case) }: { $input }, { $answer }
cases-differs = { $input } · differs
cases-add = Add case
cases-remove = Remove case
cases-number = Case
cases-result = Result
cases-margin = Margin
cases-group = { $name }: { $cases }
cases-wrong = Wrong
cases-filter = Filter
cases-shown = { $cases } shown
cases-size-from = { $size } from
cases-size-to = up to
pager-earlier = Earlier
pager-later = Later
pager-range = { $first } to { $last } of { $all }
field-whole-number = Not changed: enter a whole number from { $least } to { $most }.
field-weight = Not changed: enter a count, a share or a percentage, from 0 to { $most }.
field-price = Not changed: enter a price from 0 to { $most }, such as 12.50.
field-too-long = Not added: it would be too long for this field.
big-number-digits = All { $digits } digits:
big-number-about = About { $start } × 10^{ PLAIN($power) }
big-number-copy = Copy
big-number-copy-name = Copy the whole number
playback-start = Go to the start
playback-back = Step back
playback-play = Play the replay
playback-pause = Pause
playback-forward = Step forward
playback-end = Go to the end
playback-scrub = Scrub
playback-speed = Speed
playback-rate = { $steps } a second
playback-rate-short = { $steps }/s
stepper-less = { $name }: one less
stepper-more = { $name }: one more
chart-name = Chart: { $title }
chart-export = Export as { $format }: { $title }
chart-copy = Copy as a picture: { $title }
chart-zoom-in = Zoom in: { $title }
chart-zoom-out = Zoom out: { $title }
chart-all = All
chart-zoom-all = Show all: { $title }
chart-reading = { $name }: { $value }
chart-band = { $low } to { $high }
chart-click = Click to see it in the replay.
chart-merged = Drawn as means of { $points } points
chart-banded = { $name } ({ $band } shaded)
chart-too-little = Too little data to chart.
chart-millions = { $number }M
chart-thousands = { $number }k

## Check

check-cannot-start = cannot start { $program }: { $cause }
check-passed = Passed: { $cases } { $cases ->
    [one] case
   *[other] cases
} in { PLAIN($runs) } { $runs ->
    [one] run
   *[other] runs
}.
check-cannot-run = cannot run the check: { $error }
check-invalid-input = a generated input is not valid, which is a bug in Ternion: { $error }
check-bad-file = { $path }: { $why }
check-no-temporary-folder = cannot make a temporary folder in { $path }: { $error }. TMPDIR (on Windows, TMP) says where they go.
check-no-such-file = there is no such file
check-open-quote = the command line has a quotation mark that is never closed
check-unknown-language = it is no folder or zip file, and its name doesn't end in .c, .cpp, .pas, .rs, .java or .py. To run a program as it is, put `--` before it
check-no-program = The compiler made no program.
check-compiler-filled = The compiler was stopped: it wrote more than { $megabytes } MB. Is a large array given starting values?
check-standard-unknown = { $compiler } is too old to know { $standard }
check-broken = { $program } fails even on a program that is right, so nothing can be said of this one. It printed: { $printed }
check-broken-confined = { $program } fails even on a program that is right, so nothing can be said of this one. If it needs files outside its own folders, `--unconfined` lets it reach them. It printed: { $printed }
check-near-the-limit = the program is slow: a run took most of the time allowed, and could time out on another machine.
check-runs-alone = a run failed beside others and passed alone, so the rest went one at a time. Does the program keep a scratch file?
check-as-one = Check as one program
check-rules = It runs on this computer, and is judged by the statement's rules.
check-program-hint = A source file, a command line, or a folder or zip file
check-timeout = Seconds a run
build-entry = The entry point is { $entry }
build-entry-with = The entry point is { $entry }, with { $others }
build-under = { $files }, compiled as { $standard }.
dialect-function = `{ $name }` belongs to Visual C++, and judges use GCC. Standard C has `{ $standard }`.
dialect-precompiled = `{ $header }` is Visual Studio's precompiled header, which a judge doesn't have. Include the standard headers instead.
dialect-header = `{ $header }` exists only on Windows, and judges run Linux.
dialect-i64 = `%I64d` and its like work only with Windows's C library, as in Visual C++ and Dev-C++. Elsewhere they pad a number to 64 columns and take only 32 bits of it. Write `%lld`.
dialect-void-main = `void main` is a habit from Visual C++ and Turbo C. Write `int main`, and return 0: a judge takes any other status for a crash.
dialect-python-2 = This looks like Python 2, and it is run with Python 3.
marks-total = Mark: { $mark } out of 100
marks-not-tried = { $name } (not tried, after time-outs in two others)
subtask-triples-tiny = Up to { $cards } cards
subtask-triples-perfect = Up to { $cards } cards, won on perfect triples
subtask-triples-clear = Up to { $cards } cards, won by two common triples or more
subtask-triples-large = Up to { $cards } cards, with no close game
subtask-triples-full = Any games, close ones too
subtask-maximus-tiny = One query, with N up to { $most }
subtask-maximus-between = N from { $least } to { $most }
subtask-maximus-full = Any queries, with N up to { $most }
subtask-turtles-pairs = Short games with only pairs
subtask-turtles-cleared = Short games with a cleared grid
subtask-turtles-distinct = Short games with nine different colours
subtask-turtles-both = Both bonuses, in up to { $boxes } boxes
subtask-turtles-full = Any game, of up to { $boxes } boxes
confine-cannot = submissions can't be confined here: { $cause }. With `--unconfined` they run with your rights, and can read or change any file that you can
confine-not-possible = the program runs with your rights, as it can't be confined here: { $cause }
confine-no-landlock = Landlock is missing or switched off; it came with Linux 5.13
confine-no-seccomp = the kernel refuses a seccomp filter with a listener ({ $error })
confine-no-children = /proc doesn't list a process's children
confine-other-system = only Linux and Windows have a way that Ternion knows
confine-no-containers = this system has no app containers
confine-no-container = Windows would not make an app container (error { $code })
confine-not-contained = Windows started it outside its app container, so it was stopped. `--unconfined` runs it with your rights
denied = Denied: the program tried to { $what }. As on a judge, it has only its input, its own files and a folder of its own.
denied-read = read `{ $path }`
denied-write = create or change `{ $path }`
denied-start = run `{ $path }`
denied-network = use the network, at `{ $address }`
denied-other-process = signal or inspect another process
denied-more-processes = have more than { $most } processes or threads at once
denied-detach = detach a process from its run
gist-filled = Your program writes too much to files
fault-filled = Extra output: the program wrote more than { $megabytes } MB of files, and was stopped.
fault-timeout = Time-out: the program used more than { $limit } of CPU time.
fault-waiting = Time-out by the clock: the program slept or waited for more than { $limit }, and used little CPU time.
check-source-too-large = a source file can be at most { $megabytes } MB
check-no-main-class = No class has a `public static void main(String[] args)`.
check-compiler-too-slow = The compiler was stopped after { $seconds } seconds.
check-compiler-too-large = The compiler was stopped: it took too much memory.
check-bad-files-name = expected a name with no folder, such as `triples` for triples.in and triples.out
check-not-compiled = Compile error: the program could not be built.
check-usage = the longest run took { $seconds } s, and the most memory was { $megabytes } MB
check-warning = Warning: { $warning }
check-lesson = The app teaches this under Learn, step { $step }: { $title }.
own-test-luogu = it gives the boxes first, as Luogu does. Add `--judge luogu`, or exchange its lines
own-test-not-luogu = it is in the statement's format, with the purchase first, and not in Luogu's
own-test-no-case = it has no case
own-test-none = it has no .in file
own-test-too-large = a test can be at most { $megabytes } MB
own-test-disputed = the answers that came with { $name } are not Ternion's, but they are the ones used
untidy-mark = the output starts with a byte-order mark (U+FEFF), which many judges refuse
untidy-return = the output ends lines with a lone carriage return (CR), which many judges refuse
untidy-trailing = a line of the output ends with { $character }, which many judges refuse
character-name = U+{ $code } ({ $key ->
    [u0000] null
    [u0009] tab
    [u001B] escape
    [u00A0] no-break space
    [u00AD] soft hyphen
    [u200B] zero-width space
    [u200C] zero-width non-joiner
    [u200D] zero-width joiner
    [u200E] left-to-right mark
    [u200F] right-to-left mark
    [u2060] word joiner
    [u3000] ideographic space
    [uFEFF] byte-order mark
   *[other] { $kind ->
        [control] a control character
        [space] an unusual space
       *[other] a mark with no shape of its own
    }
})
check-stopped = the check was stopped
gist-passed = No mistake was found in your program
gist-wrong = Your program gives a wrong answer
gist-missing = Your program leaves answers out
gist-extra = Your program prints more than the answers
gist-crash = Your program crashes
gist-timeout = Your program is too slow, or never ends
gist-memory = Your program uses too much memory
gist-not-compiled = Your program doesn't compile
gist-no-result = The check could not run
start-no-such-program = there is no such program
start-not-on-the-path = write a program in this folder as ./NAME, and check a script's first line
start-not-executable = { $error }. Give a source file alone, with no `--`, or name its interpreter before it, as in `python3 solution.py` (on Windows, `py solution.py`)
start-not-installed = it is not installed, or not on the PATH. Install it; on Debian and Ubuntu the package is `{ $package }`
start-not-installed-on-windows = it is not installed, or not on the PATH. Install { $product }, see that it is on the PATH, and then open a new terminal or start the app again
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
fault-memory = Memory: the program used more than { $megabytes } MB.
advice-one-answer-a-line = The numbers are right, but each must start a line of its own, with no blank line between.
advice-only-together = It takes several cases together: is something left over from one case to the next?
advice-may-shrink-further = Shrinking ran out of time, so a smaller input may fail too.
advice-interrupted = The check was stopped early. This is the smallest failing input so far.
advice-does-not-repeat = This failure does not repeat every time: run again on the same input, the program passed { $passed } of { $runs } { $runs ->
    [one] time
   *[other] times
}. Look for uninitialised memory, an index out of range, randomness, or a run time close to the limit.
advice-invisible = The output has an invisible character, { $character }, shown here as `{ $shown }`.
advice-never-ends = It doesn't end even on the smallest input. Is the program waiting for more input, or in a loop that never ends?
advice-compared-elsewhere = Those answers were to other inputs. The same mistake may be what makes it crash on this one.
advice-recursion = The stack counts too, so recursion that never ends looks like this.
advice-own-test = The failure was found with your test { $name }.
advice-own-test-not-strict = A right program may fail on your test { $name } too: { $why }.
advice-own-test-disputed = This is your test { $name }. Its expected answers are not Ternion's, so the test may be what is wrong.
advice-uses-files = The program seems to read { $name }.in, not standard input. If your judge works that way, add `--files { $name }`, or fill in Files in the app.
advice-uses-input-txt = The program seems to read input.txt. It is given its input on standard input, and must print its answers.
advice-no-output-file = Nothing was written to { $name }.out, which is where the answers are looked for.
slow-spare-cards = After its perfect triples, a hand in that input still has { $spare } cards to pack{ $cases ->
    [one] { "" }
   *[other] , and there are { $cases } cases
}. Trying every way to group that many takes very long. Ask whether the most triples fit, then one fewer, and stop at the first yes. Let the lowest card be either used or skipped: that takes a few hundred steps at worst.
slow-cards = The input has { $cases } { $cases ->
    [one] case
   *[other] cases
}, with up to { $cards } cards. Count the cards of each value as they are read: after the perfect triples, at most 26 are left to search.
slow-few-armies = With { $armies } armies there are far too many moves to make or to recurse over, as each army more than doubles them. Keep only two counts for a stack, one for each direction.
slow-many-armies = The input has { $cases } { $cases ->
    [one] query
   *[other] queries
}, with up to { $armies } armies, whose counts are very long. One pass can answer every N, and nine digits to a limb is nine times as quick as one.
trap-many-boxes = This input has { $boxes } boxes, and none much shorter was found to fail. Is an array too small, or a loop cut short?
trap-many-cards = This input has a stock of { $cards } cards, and none much smaller was found to fail. Is an array or a counter too small?
slow-few-boxes = With only { $boxes } boxes, of which { $opened } are opened, this is a loop that never ends. The game stops at the first round with no match, and never needs a box past the last.
slow-boxes = The input has { $boxes } boxes, of which { $opened } are opened. Copying, searching or shifting the rest of them in each round takes quadratic time: keep an index to the next box.
check-block-compiler = The compiler's message
check-block-mistake = Likely mistake
check-block-input = Input
check-block-expected = Expected
check-block-output = Your program's output
check-block-errors = Its standard error
check-block-why = Why
check-block-empty = (nothing)
check-block-more = (and { PLAIN($lines) } more { $lines ->
    [one] line
   *[other] lines
})
check-program-title = Find the smallest input that breaks your program
check-program = Program
check-choose = Choose…
check-seed = Test seed
check-cases = Cases
check-memory = Memory, MB
check-files = Files
check-files-hint = NAME, for NAME.in
check-luogu = Luogu's format: boxes first
check-to-lesson = Learn why: { $title }
check-usage-sentence = In this check, { $usage }.
check-run = Run the check
check-stop = Stop the check
check-running = Running
check-shrinking = Found a failure; shrinking it
check-no-result = No result: { $why }.
check-load = Load this input and explain it
check-right-answer = The right answer
check-your-answer = Yours
pasted-title = Or compare its output for the input on this page
pasted-explain = Explain case { PLAIN($case) }
pasted-next-wrong = Next wrong
check-details = The output and the reason
check-again = Check again
check-run-on-input = Run on the open input
check-open-input = on this page
check-copy-input = Copy this input
check-block-clue = Clue
progress-mended = The last failure is mended.
progress-gained = Gained: { $subtasks }.
progress-lost = Lost: { $subtasks }.
advice-still-fails = The last failure is not mended: that input still fails.
advice-also-slow = It is also too slow on another input. { $timeout }
fault-thread-crash = Crash: a thread of the program ended with an exception that nothing caught.
activity-explaining-output = Looking for the mistake
pasted-title-browser = Compare its output for the input on this page
pasted-open = Open the output…
pasted-paste = Paste the output
pasted-hint = Paste the output here
pasted-clear = Clear the output
pasted-undo = Undo a change to the output
pasted-outdated = This output was given for another input, so it is not compared.
pasted-compare-anyway = Compare it with this input
pasted-agrees = Every answer agrees
pasted-right = { $cases } right
pasted-wrong = { $cases } wrong
pasted-differs = { $differing } of { $cases } { $cases ->
    [one] answer
   *[other] answers
} { $differing ->
    [one] is
   *[other] are
} wrong
pasted-no-answers = Nothing to compare with: { $why }.

## Grading a class

grade-verdict = { $verdict ->
    [passed] passed
    [wrong-answer] wrong answer
    [missing-output] missing output
    [extra-output] extra output
    [crash] crash
    [time-out] time-out
    [memory] too much memory
    [unrepeatable] fails now and then
    [compile-error] compile error
   *[not-run] not run
}
grade-summary = { $passed } of { $submissions } passed
grade-submission = Submission
grade-column-verdict = Verdict
grade-mistake = Mistake
grade-seconds = Seconds
grade-megabytes = MB
grade-mark = Mark
grade-clue = Clue
grade-subtasks = Subtasks
grade-subtask = { $number } { $name }: { $points } points
grade-groups = Those who fail alike
grade-group = { $count } × { $title }
grade-group-named = { $keyword }: { $habit }
grade-group-unnamed = { $verdict }, losing { $subtasks }
grade-left-out = left out, as they are not submissions: { $names }
grade-several = { $name } has { $programs } separate programs, and each has a row. If they are different students', grade that folder as a class of its own
grade-guessed-names = these names are not in UTF-8, so their letters are a guess: { $names }
grade-rights = submissions run with your rights, and can read or change any file that you can
grade-nothing = it has nothing that could be a submission
grade-unconfined = Grade with my rights, unconfined
grade-pick = Pick a submission to see its report, or a heading to sort by it.
grade-to-go = { $submissions } still to go
sort-by = Sort by { $column }
handed-not-a-class = it is neither a folder nor a zip file. `ternion check` takes a single program
handed-empty = nothing was handed in
handed-not-source = it is not a C, C++, Pascal, Rust, Java or Python file, or a zip file
handed-no-source = it has no C, C++, Pascal, Rust, Java or Python file, only { $names }
handed-other-puzzle = nothing was handed in for { $puzzle }, only { $names }
handed-many-programs = it has { $programs } separate programs, which is too many for one student. `ternion grade` takes it as a class
handed-passed-over = Passed over, as tests, tools, copies or other work: { $names }.
handed-unread = { $name } can't be read: { $why }
handed-link = it is a link, which is not followed as it could lead to someone else's file
handed-password = it is locked with a password
handed-wrong-size = it is larger than its listing says
handed-bad-archive = it is damaged, or is not a zip file that can be read ({ $error })
handed-archive-too-large = a zip file inside another can be at most { $megabytes } MB
handed-too-nested = it is inside too many folders or zip files
handed-too-much = it holds more than { $files } files, or more than { $megabytes } MB of sources and small files
feedback-name = Name: { $name }
feedback-puzzle = Puzzle: { $puzzle }
feedback-no-mark = No mark, as it was not run
feedback-spared = { $kept } has been edited or isn't Ternion's, so it is left as it is. The new one is { $new }
feedback-saved-beside = Saved in { $path }. Files that had been edited are left as they are ({ $files } in all), and the new ones beside them have .new in their names.
page-title = { $puzzle }: { $class }
page-notes = Notes
grade-not-run = { $name } was not run: { $why }
grade-stopped = grading was stopped with { $submissions } still to go
grade-run = Grade the class
grade-save-table = Save the table…
grade-save-feedback = Save the feedback…
grade-note = Note: { $note }
grade-hint = { $name }: { $hint }

## Classic mistakes

mistake-habit = Your program behaves like one that { $habit }.
mistake-evidence = Such a program gives the same answers as yours on all { $answers } cases compared, { $wrong } of them wrong.
clue-foretold = That foretold all of its { $answers } answers to fresh cases, { $wrong } of them wrong.
clue-held-on-wrong = That held for all { $answers } of its wrong answers to fresh cases.
clue-held-on-inputs = That held on all { $inputs } fresh inputs.
clue-seen-in-output = That holds over all { $cases } cases.
clue-repeated = It was right each of { $runs } more times.
clue-happened-again = The same happened in { $runs } more { $runs ->
    [one] run
   *[other] runs
}, on this input or one near it.
clue-compiler-warns = The compiler warns of it. An optimised program may then do anything.
clue-stopped = It was stopped { $runs } times on this input, and was there each time.
clue-return-games = That foretold all { $games } fresh games of this hand against hands of known score.
clue-trait = Every { $noun ->
    [query] query
   *[game] game
} that it got wrong has { $feature }.
clue-trait-evidence = { $cases ->
    [one] The only one tried without that was
   *[other] All { $cases } tried without that were
} right. Of those with it, { $percent }% were wrong.
clue-only-after = It went wrong only after a case that has { $feature }.
clue-pairs-right = All { $pairs } fresh pairs of cases without that were right.
clue-carry-over = It is right on each case alone, and wrong only after another: something is left over from one case to the next, or is read out of step.
clue-right-alone = All { $cases } cases from its failures were right alone.
clue-nearest = With { $change }, it is right.
clue-nothing = nothing
clue-quoted = `{ $text }`
clue-constant = It prints { $answer }, whatever the case.
clue-words = It prints `{ $words }`; a judge wants only the answer.
clue-silent = It prints nothing at all. Is its output flushed, and is that line reached?
clue-line-after = It prints one more line after its answers. Does it answer the closing 0?
clue-line-before = It prints one more line before its answers.
clue-first-only = It answers only the first case.
clue-last-only = It answers only the last case.
clue-no-last = It leaves out the last case.
clue-no-first = It leaves out the first case.
clue-one-line = It prints all its answers on one line.
clue-blank-lines = It prints blank lines between its answers.
clue-exponential = Its time grows exponentially: each further { $unit ->
    [spare] spare card in a hand
    [card] card
    [army] army
   *[box] box
} multiplies it by about { $factor }.
clue-power = Twice as many { $unit ->
    [spare] spare cards in a hand
    [card] cards
    [army] armies
   *[box] boxes
} take it about { $factor } times as long.
clue-timed = It was timed at { $sizes } sizes. The smaller ones foretold the last, where { $size } took { $seconds } s.
incident-an-array = an array
incident-out-of-bounds = Line { PLAIN($line) } of { $file } { $access ->
    [write] writes
   *[read] reads
} { $side ->
    [before] before the start
   *[after] past the end
} of { $array }.
incident-bad-address = Line { PLAIN($line) } of { $file } uses an address that isn't the program's, as a wild index or pointer does.
incident-too-deep = Recursion too deep, at line { PLAIN($line) } of { $file }.
incident-recursing = It spends its time deep in the recursion at line { PLAIN($line) } of { $file }.
incident-no-return = At line { PLAIN($line) } of { $file }, a function can end without returning its value.
incident-error = Line { PLAIN($line) } of { $file } fails with `{ $error }`.
incident-stopped-at = It spends its time at line { PLAIN($line) } of { $file }.
incident-stopped-between = It spends its time in lines { PLAIN($first) } to { PLAIN($last) } of { $file }.
trait-both = { $one }, and { $other }
trait-either = { $one }, or { $other }
trait-larger = a larger size than the next
trait-smaller = a smaller size than the next
trait-same = the very same numbers as the next
trait-card = { $card ->
    [1] an ace
    [8] an 8
    [11] a jack (11)
    [12] a queen (12)
    [13] a king (13)
   *[other] a { $card }
}
trait-copies = { $least } or more cards of value { $card } in one hand
trait-cards-alike = { $least } or more cards alike in one hand
trait-perfect = a hand with { $least ->
    [one] a perfect triple
   *[other] { $least } or more perfect triples
}
trait-common = a hand with { $least ->
    [one] a common triple
   *[other] { $least } or more common triples
}
trait-odd-stock = an odd number of cards
trait-even-stock = an even number of cards
trait-tie = a tie as its right answer
trait-winner = player { $player } as its true winner
trait-won-on-perfect = a winner on perfect triples
trait-won-with-fewer = a winner who has fewer common triples than the loser
trait-flat = three spare cards in a hand with a + b = c
trait-tight = three spare cards in a hand that only just make a triangle, with a + b = c + 1
trait-spare-pair = two cards alike in a hand, besides its perfect triples
trait-lowest-left = a hand that does best without its lowest spare card
trait-left-over = a hand that leaves three cards or more unused
trait-greed-loses = a hand that taking sorted neighbours packs badly
trait-many-cards = { $least } cards or more
trait-few-cards = at most { $most } cards
trait-many-armies = N of { $least } or more{ $landmark ->
    [composite] , where the first army that marches backwards comes in
    [digits] , where the count first has { $digits } digits
   *[none] { "" }
}
trait-few-armies = N of at most { $most }
trait-prime = an N that is 1 or prime
trait-composite = an N that is composite
trait-odd-armies = an odd N
trait-even-armies = an even N
trait-leading-zero = a count in which a group of { $width } digits, from the right, starts with 0
trait-nines = a count that ends in { $least ->
    [one] a 9
   *[other] { $least } nines
}
trait-cleared = a cleared grid
trait-distinct = nine different colours on the grid{ $least ->
    [one] { "" }
   *[other] , { $least } times or more
}
trait-pair = a pair
trait-full-grid = a full grid
trait-turtles-alike = { $least } or more turtles alike on the grid
trait-pairs-in-a-round = { $least } or more pairs in one round
trait-left-on-grid = a turtle that stays on the grid after a pair has left
trait-short-grid = a pair on a grid that isn't full
trait-pair-of = a pair of colour { $colour }
trait-colour = a turtle of colour { $colour }
trait-no-spare-box = no box to spare: the last in the row is opened
trait-spare-box = a box that is never opened
trait-many-boxes = { $least } boxes or more in the row
trait-many-opened = { $least } or more boxes opened
trait-many-bought = { $least } or more boxes bought
trait-few-bought = at most { $most } bought
trait-many-rounds = { $least } rounds or more
change-both = { $one }, and { $other }
change-last-card-gone = the last card taken away
change-card-added = one more card, of value { $value }
change-hands-swapped = the players' cards exchanged
change-every-card = every { $old } changed to { $new }
change-card = card number { $place } changed from { $old } to { $new }
change-armies = N = { PLAIN($armies) }
change-bought = { $bought } bought
change-spare-boxes = more boxes at the end of the row
change-row-cut = the row cut to { $boxes } boxes
change-colours-swapped = colours { $old } and { $new } exchanged
change-box = box number { $place } changed from { $old } to { $new }
clue-plays-as-if = It plays as if { $changes }.
change-ignores = cards of value { $card } counted for nothing
change-ignores-perfect = cards of value { $card } made no perfect triple
change-ignores-common = cards of value { $card } were in no common triple
change-perfect-of = the perfect triples of a value were its count divided by { $cards }, not by 3
change-spare-modulo = the spare cards of a value were its count modulo { $modulus }, not modulo 3
change-keeps-perfect = the cards of a perfect triple could be used again in common ones
change-one-perfect = a value made at most one perfect triple
change-triangle = a triangle needed `{ $test }`, not `a + b > c`
change-no-low-pair = a triangle's two shortest sides couldn't be equal, as in 4 4 7
change-no-high-pair = a triangle's two longest sides couldn't be equal, as in 2 7 7
change-no-pair = no two sides of a common triple could be equal
change-never-skips = the lowest spare card had to be used, and could never be left over
change-most-common = a hand had at most { $most } common { $most ->
    [one] triple
   *[other] triples
}
change-perfect-worth = a perfect triple were worth { $worth } common ones, where it beats any number
change-common-first = common triples were compared before perfect ones
change-fewer-perfect = fewer perfect triples won
change-fewer-common = fewer common triples won
change-skips-first = the first card of the stock were never dealt
change-skips-last = the last card of the stock were never dealt
clue-renamed = It finds the winner, but prints { $tie } for a tie, { $first } for player 1 and { $second } for player 2.
clue-wrong-are-all = Every wrong answer that it gave is { $answer }.
clue-order-matters = Its answer depends on the order in which a player draws the same cards, so look at how they are read and dealt.
clue-seats-differ = It treats the two players differently: when both hold the very same cards, it doesn't always call a tie.
clue-shown-by = { $games } fresh games showed that.
clue-other-growth = Its counts grow at the wrong rate: the long ones have about { $percent }% as many digits as the right ones.
amount-boundless = opens every box that is owed at once, as if the grid had no limit
clue-finds-common = Your program finds { $found } common { $found ->
    [one] triple
   *[other] triples
} in { $hand }; there { $right ->
    [one] is
   *[other] are
} { $right }.
clue-finds-both = Your program scores { $hand } as it does a hand with { $perfect } perfect and { $common } common triples; it has { $right_perfect } and { $right_common }.
clue-marches-forwards = It marches { $count ->
    [one] army { $armies } forwards, as if it were prime
   *[other] armies { $armies } forwards, as if they were prime
}.
clue-marches-backwards = It marches { $count ->
    [one] army { $armies } backwards, as if it were composite
   *[other] armies { $armies } backwards, as if they were composite
}.
clue-marches-both = It marches these armies the wrong way: { $forwards } forwards, and { $backwards } backwards.
clue-read-so-far = { $statement } Directions past army { $last } could not be read.
clue-other-armies = It prints the count for { $armies }.
clue-formula = It prints `{ $formula }`, where `count` is the right answer.
clue-modulo = It prints the count modulo { $modulus }, and the whole number is wanted.
clue-digits-reversed = It prints the count's digits backwards.
clue-top-limb-only = Of the count in groups of { $width } digits, it prints only the first.
clue-no-top-limb = Of the count in groups of { $width } digits, it leaves out the first.
clue-no-second-limb = Of the count in groups of { $width } digits, it leaves out the second.
clue-no-last-limb = Of the count in groups of { $width } digits, it leaves out the last.
clue-top-limb-padded = It prints zeros before the count, to fill a group of { $width } digits.
clue-top-limb-twice = Of the count in groups of { $width } digits, it prints the first twice.
clue-limbs-overpadded = It prints a zero too many before each group of { $width } digits.
clue-only-last-digits = Its counts are wrong only in their last { $digits ->
    [one] digit
   *[other] { $digits } digits
}.
clue-last-digits-right = The last { $digits } digits of its counts are always right, so look at the carry, or at how the higher digits are printed.
clue-never-longer = Its wrong counts never have more than { $digits } digits, however long the right ones are.
clue-minus-signs = Every wrong count that it printed has a minus sign in it.
clue-to-c1 = It prints the moves that bring the armies to C1, and they must reach C2.
clue-no-army-one = It leaves army 1 out of the stack.
clue-army-zero = It has one army too many: an army 0, below army 1.
clue-empty-stack = It starts from { $ahead } and { $behind } as the moves that shift no armies one country and two; both should be 0.
clue-recurrence = For { $armies ->
    [forwards] an army that marches forwards
    [backwards] an army that marches backwards
   *[all] every army
} it counts as if `{ $found }`; the rule is `{ $right }`. Here `near` is the moves that shift its stack one country its own way, `far` the other way, and `'` marks the stack above it.
clue-mixes-costs = It prints `{ $formula }`, where `c1` and `c2` are the moves to reach C1 and C2. Only `c2` is wanted.
clue-purchase = It prints the number of boxes bought, with none that were earned.
clue-it-does = It { $changes }.
amount-both = { $one }. It also { $other }
amount-pair = pays { $boxes } for a pair; the rule is 1
amount-distinct = pays { $boxes } for nine different colours; the rule is 10
amount-cleared = pays { $boxes } for a cleared grid; the rule is 8
amount-extra = prints { $turtles } { $way ->
    [more] more
   *[fewer] fewer
} than the turtles that the game gives
amount-bought = opens { $boxes } { $way ->
    [more] more
   *[fewer] fewer
} than the boxes that are owed
amount-cells = fills the grid with { $cells } turtles, and it has 9 cells
amount-distinct-at = pays the bonus for different colours when { $colours } are on the grid, and not for 9
amount-cleared-at = pays for a cleared grid when one turtle is left on it, and not when none is
amount-skipped = never opens the first box of the row
amount-never-pairs = never pairs turtles of colour { $colour }
clue-off-by = Every wrong answer that it gave is { $turtles } too { $way ->
    [more] many
   *[fewer] few
}.
clue-round = { $round ->
    [one] It is wrong as soon as round 1 is played
   *[other] It is right if the game is cut short before round { $round }, and wrong once that round is played
}: { $grid }, { $events }.
mistake-neighbours = takes sorted neighbours, three at a time
mistake-neighbours-why = That loses because a low card may need two high partners: 1 1 5 5 9 9 holds (1 5 5) and (1 9 9), but neighbours find only one triple.
mistake-first-fit = gives each card the first pair that fits, and never takes a choice back
mistake-first-fit-why = That loses because the first pair may be one that a later card can't do without. Try each pair in turn, and take it back if the rest doesn't fit.
mistake-flat = allows flat triangles, where a + b = c
mistake-flat-why = Sides of 1, 2 and 3 lie on a line. The two short sides must add up to more than the long one.
mistake-any-three = counts any three spare cards as a common triple
mistake-any-three-why = Three cards count only if they close into a triangle, and 1, 2 and 9 don't.
mistake-added = adds perfect and common triples together
mistake-added-why = One perfect triple beats any number of common ones, which only break a tie.
mistake-perfect-only = compares only the perfect triples
mistake-perfect-only-why = When those are level, the common triples decide.
mistake-stale = keeps counts or scores from the last case
mistake-stale-why = Each case starts with empty hands and no triples. Clear all thirteen values for both players, kings included.
mistake-odd-card = drops the last card of an odd stock
mistake-odd-card-why = The first player draws that card, and it can complete a triple.
mistake-players = deals the first card to the second player
mistake-players-why = Player 1 draws first. Check whether your index starts at 0 or at 1.
mistake-overflow = counts in { $bits }-bit integers, which overflow
mistake-overflow-why = The count outgrows { $bits } bits, and has 2,061 digits at N = 5,000. It needs big integers.
mistake-floats = counts in floating point
mistake-floats-why = A double keeps only about 16 digits, and every digit of the count is wanted. It needs big integers.
mistake-carry = loses the carry out of its top limb, and keeps only the last { $digits } digits
mistake-carry-why = A sum can be longer than its parts. Add a limb when a carry is left, and leave room for 2,061 digits.
mistake-unpadded = prints limbs without all their leading zeros
mistake-unpadded-why = Every limb but the top one must be padded to its full width, as with %09d.
mistake-sorted = answers the queries in sorted order
mistake-sorted-why = Sorting them is a good way to share work, but the answers must come in the order asked.
mistake-army-one = marches army 1 backwards
mistake-army-one-why = 1 isn't prime, but the rules send it forwards with the primes.
mistake-directions = swaps the two directions, or stops in C1
mistake-directions-why = Army 1 and the primes march from C0 to C1 to C2, the rest the other way, and the goal is C2.
mistake-sieve = has a sieve or prime test that stops short, and first misjudges army { PLAIN($army) }
mistake-sieve-why = Sieve all the way to 5,000, and try divisors up to and including the square root.
mistake-all-forwards = marches every army forwards
mistake-all-forwards-why = Composite armies march the other way round, which makes some shifts cheaper.
mistake-wrong-end = numbers the armies from the wrong end
mistake-wrong-end-why = Army N is the one that can always move, like the smallest disc, and army 1 is at the bottom. So N's answer doesn't extend N − 1's by a new bottom disc.
mistake-pair-missed = gives no box for a pair
mistake-pair-doubled = gives two boxes for a pair
mistake-pair-why = Each pair earns one box: one for the two turtles, not one each.
mistake-distinct-missed = misses the bonus for nine different colours
mistake-distinct-doubled = gives the bonus for nine different colours twice
mistake-distinct-why = Look for nine different colours before pairs. They all leave, earn 10 boxes once, and the game goes on.
mistake-cleared-missed = misses the bonus for a cleared grid
mistake-cleared-doubled = gives the bonus for a cleared grid twice
mistake-cleared-why = Look at the grid after all its pairs have left. If it is empty then, that earns 8 boxes, once.
mistake-order = makes its checks in the wrong order, and pays nine different colours as a cleared grid
mistake-order-why = Nine different colours earn 10 and end the round's checks. Only pairs can earn the 8 for clearing the grid.
mistake-three-alike = takes all of three alike off the grid
mistake-three-alike-why = Turtles leave only in pairs, so one of three stays for the next round.
mistake-exact-pairs = sees a pair only where exactly two are alike
mistake-exact-pairs-why = Three alike hold a pair, and four hold two. Halve each colour's count.
mistake-one-pair = pays for only one pair where there are several, at least when they are of one colour
mistake-one-pair-why = All pairs leave in the same round and each earns a box, so four alike earn two.
mistake-at-once = takes a pair off the moment that it is opened
mistake-at-once-why = The grid is checked only once it is full or no box is owed. Checking sooner changes which bonuses are earned.
mistake-short-grid = stops when the boxes owed can't fill the grid
mistake-short-grid-why = A grid that isn't full is still checked, and its pairs earn boxes that keep the game going.
mistake-last-grid = leaves the last grid's turtles uncounted
mistake-last-grid-why = When the game ends you take what is left, so the answer is every box opened.
mistake-boxes-first = has the two lines swapped, and reads the boxes first
mistake-boxes-first-why = That is Luogu's order, and it passes easy inputs given that way. To be judged as on Luogu, add `--judge luogu`, or tick Luogu's format in the app.
mistake-purchase-first = has the two lines swapped, and reads the purchase first
mistake-purchase-first-why = It passes easy inputs given that way, but Luogu gives the boxes first.

## Triples

triples-title = Triples
triples-summary = Two players draw cards and drop them in threes that make triangles. Who drops more?
triples-question = Who drops more triangles?
triples-rules = Two players take turns to draw a stock of cards, ace (1) to king (13), and drop triples: three cards that are the sides of a triangle. Three equal cards are a perfect triple; any other triangle is a common one. More perfect triples wins. If those are level, more common triples wins.
triples-format = Each case is a line with the number of cards, and a line with the cards in the order drawn: 1 to 13, or A, J, Q, K. A line with 0 ends the input. The answer to a case is the winner, 1 or 2, or 0 for a tie.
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
triples-judge-answer = { $verdict } For case { $case }, a program prints { $answer }.
triples-add-card = Add card { $card }
triples-change-to = Change it to { $card }
triples-deal-to = Deal to player { $player }
triples-card-of = Player { $player }'s card { $place }: { $card }
triples-insert = Insert
triples-remove = Remove
triples-clear = Clear
triples-editor-in-turn = Pick a value to deal it in turn. Pick P1 or P2 first to deal to that player, or a card to change it. Cards can be dragged.
triples-editor-deal-to = Pick values to deal them to player { $player }.
triples-editor-change = Pick a value for this card. Insert puts another before it.
triples-editor-too-long = This case has more than { $most } cards, so edit it in the text.
triples-editor-empty = A case can't be empty, so the text stays as it was until player 1 has a card.
triples-editor-waiting = The players draw in turn, so { $cards ->
    [one] the grey card is
   *[other] { $cards } grey cards are
} left out of the input until player { $player } is dealt more.
triples-case = Case { PLAIN($case) }, of { $cards } { $cards ->
    [one] card
   *[other] cards
}
triples-who-wins = Who wins?
triples-ties = Ties
triples-column-cards = Cards
margin-level = level
margin-common = { $triples } common
margin-perfect = { $triples } perfect
margins-any = Any margin
margins-one-common = Within 1 common
margins-perfect-level = Perfect level
margins-one-perfect = Within 1 perfect
draw-makes-nothing = The { $card } adds no triple.
draw-makes = The { $card } makes { $made }.
draw-breaks-up = The { $card } breaks up { $broken } to make { $made }.
draw-levels = { $change } The game is level.
draw-takes-the-lead = { $change } Player { $player } takes the lead.
triples-cards = { $cards } { $cards ->
    [one] card
   *[other] cards
}
triples-player = Player { $player }
triples-owner = P{ $player }
triples-score = { $perfect } perfect, { $common } common
triples-drawn = Draw { $drawn } of { $cards }: player { $player } takes the { $card }.
triples-none-drawn = No card of { $cards } is drawn yet.
triples-row-left-over = Left over
triples-row-drawn = Drawn
triples-row-threes = Perfect triples of each value
triples-pile = Card { $card } ×{ $copies }
triples-perfect = perfect
triples-common = common
triples-times = { $kind } ×{ $times }
triples-triple = Triple { $cards }, { $kind }
triples-axis-value = Card value
triples-chart-lead = Who leads after each draw, and on which kind of triple?
triples-chart-lead-won = Player { $player } leads from draw { $draw } to the end.
triples-chart-lead-level = The game is level from draw { $draw } to the end.
triples-chart-lead-never = Neither player ever leads.
triples-chart-lead-sampled = This stock is so long that there is a point for every { $stride } draws.
triples-chart-cards = Which cards make threes, and which are left to decide it?
triples-axis-lead = Lead: P1 up, P2 down
triples-axis-held = Cards: P1 up, P2 down
triples-marker-draw = The deciding draw: { $draw }
triples-marker-card = The deciding draw: the { $card }
triples-series-leads-perfect = P{ $player } leads on perfect
triples-series-leads-common = P{ $player } leads on common
triples-series-in-common = P{ $player } in common triples
triples-series-left-over = P{ $player } left over
triples-series-threes = P{ $player } threes
triples-axis-drawn = Cards drawn
triples-series-perfect = Player { $player }: perfect
triples-series-common = Player { $player }: common
fairness-deck = A 52-card deck
fairness-random = Each card at random
fairness-cards = Cards (N)
fairness-deal = Deal a game
fairness-odd = With { $cards } cards, player 1 wins { $first } games in 100 and player 2 wins { $second }
fairness-odd-reason = The stock is odd, so player 1 draws one card more. That counts most when it leaves room for one more triple.
fairness-even = With { $cards } cards, the game is fair
fairness-even-reason = Both players draw as many cards, so any gap between them below is chance.
fairness-part = Player { $player } wins { $percent }%
fairness-part-short = P{ $player } { $percent }%
fairness-part-tie = Tie { $percent }%
fairness-chart-odd = Who wins with an odd stock?
fairness-chart-odd-note = The extra card favours player 1, most at 11, 17, 23… cards.
fairness-chart-even = Who wins with an even stock?
fairness-chart-even-note = The players win equally often.
fairness-method = Simulated, with { $games } games for each size of stock.
fairness-chart-edge = What is the extra card worth?
fairness-axis-games = Per cent of games
fairness-axis-lead = Player 1's lead, per cent
fairness-series-tie = Tie
fairness-series-odd = Odd N
fairness-series-even = Even N
fairness-band = 95% interval

## Maximus

maximus-title = Maximus
maximus-summary = A Tower of Hanoi in which each army marches only one way round. How few moves will do?
maximus-question = How many marches to reach Maximus?
maximus-rules = Armies 1 to N must all get from country C0 to C2, one march at a time. An army may march only if no higher-numbered army is in the country that it leaves or enters. Army 1 and the primes march forwards (C0, C1, C2, C0); the composites march backwards. The answer is the fewest moves.
maximus-format = Each line is a case: the number of armies, up to 1,000,000. A line with 0 ends the input. The answer to a case is the fewest moves.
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
maximus-rule-wrong-way = an army marches only in its own direction, which leads this one to C{ $country }
maximus-rule-blocked = an army may not enter a country that holds a bigger one, and army { PLAIN($other) } is there
maximus-rule-no-such-army = there is no such army
maximus-answer = { $moves } moves for { $armies } { $armies ->
    [one] army
   *[other] armies
}
maximus-armies = Armies (N)
maximus-army = Army
maximus-one-fewer = One fewer
maximus-one-more = One more
maximus-case = N = { $armies }
maximus-digits = { $digits } digits
maximus-too-many-to-show = The armies are shown for N up to { $most }.
maximus-axis-digits = Digits
maximus-axis-bits = Bits in the count
maximus-chart-bits = How do the moves grow, and at which N do they pass 32, 64 and 128 bits?
maximus-chart-bits-note = Each army adds one or two bits. They outgrow 32 bits at N = { $first }, 64 at N = { $second } and 128 at N = { $third }.
maximus-chart-bits-sampled = { $note } Past N = 5,000 there are only 50 points.
maximus-crossing = past { $bits } bits at N = { $armies }
maximus-chart-steps = What makes a step larger?
maximus-chart-steps-note = Marching the same way as the army below. Each dot is what one of the first { $last } armies multiplies the count by.
maximus-series-same-way = The same way
maximus-series-turns = A change of direction
maximus-marker-first-turn = The first change
maximus-how-many = How many moves for { $armies } { $armies ->
    [one] army
   *[other] armies
}?
maximus-column-moves = Moves
maximus-fits = { $bits }-bit
maximus-fits-none = Larger
recursion-none = Step forward to see which part of the recursion each move belongs to.
recursion-shift = { $armies ->
    [one] Army { $stack } goes
   *[other] Armies { $stack } go
} from C{ $from } to C{ $to }:
recursion-part = { $who } to C{ $to }
recursion-left-out = … inside { $levels } more { $levels ->
    [one] shift
   *[other] shifts
} …
recurrence-near = `near = 2 × against + 1`
recurrence-far = `far = 2 × against + along + 2`
recurrence-terms = Near is a shift in the lowest army's own direction, and far the other way. `along` and `against` are the row above's moves in that army's direction, and against it. With no armies both are 0.
recurrence-armies = Armies
recurrence-forwards = Shift forwards
recurrence-backwards = Shift backwards
recurrence-and-so-on = And so on, down to army 1. Its far shift is the answer.
maximus-axis-factor = Growth factor
maximus-series-all-forwards = All forwards
maximus-series-primes = Primes
maximus-marker-this-case = This case
machine-bits = { $bits } bits
machine-limbs = The count, in { $limbs } { $limbs ->
    [one] limb
   *[other] limbs
}
machine-limb = limb { $index }
machine-limb-name = Limb { $index }: { $digits }
board-start = C0 · start
board-middle = C1
board-goal = C2 · Maximus
board-forwards = Forwards: C0 to C1 to C2 to C0
board-backwards = Backwards: C0 to C2 to C1 to C0
board-more-below = and { $armies } below
board-country = C{ $country }: { $armies }
route-go-to = Go to move
route-move = Move { $number }: { $march }.
route-last-move = The last move: { $march }.
route-start = The start: every army is in C0.
route-moves-left = Moves left: { $moves }

## Turtles

turtles-title = Turtles
turtles-summary = A blind-box game from live streams, where matching turtles earn more boxes. What does a purchase win?
turtles-question = How many turtles does a purchase win?
turtles-rules = Blind boxes, each with a turtle in one of ten colours, are opened onto a 3×3 grid until it is full or none is owed. Matches leave the grid and earn more boxes: 1 for a pair, 8 for clearing the grid, 10 for nine different colours. When no box is owed, the game ends and you keep every turtle opened.
turtles-format = The first line is the number of boxes bought. The second has a digit for each box's colour, in the order opened. Luogu's order, with the boxes first, is read too. The answer is the number of turtles won.
turtles-sample-pairs = Pairs, then nine different colours
turtles-sample-cleared = A cleared grid: buy 2, win 12
turtles-sample-three-alike = Of three alike, the last stays
turtles-sample-luogu = The boxes first, as on Luogu
turtles-round = Round { PLAIN($round) }: { $grid } { $events } ({ PLAIN($opened) } opened, { PLAIN($owed) } owed)
turtles-no-match = no match
turtles-game-ends = the game ends
turtles-match-lucky = a lucky { $colour } (cell { $cell })
turtles-match-line = a line of { $colour }s (cells { $first }, { $second }, { $third })
turtles-match-pair = a pair of { $colour }s (cells { $first }, { $second })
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
turtles-change-colours = { $colours } colours
turtles-change-shares = { $colours } colours in unequal shares
turtles-change-lucky = { $boxes ->
    [one] colour { $colour } is lucky
   *[other] colour { $colour } earns { $boxes }
}
turtles-under = Played by { $rules }.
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
turtles-bought = Boxes bought
turtles-pick-colour = Paint:
turtles-paint-with = Paint with { $colour }
turtles-paint-hint = Pick or drag across boxes to paint them. Opened so far, and underlined: { $opened }.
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
turtles-owed = { $owed } owed
turtles-over = No box is owed, so the game ends and you take the rest.
turtles-waiting-box = A box of colour { $colour }
turtles-more = and { $more } more
turtles-more-lacking = and { $more } more that the input lacks
turtles-chart-purchases = What would another purchase have won from these boxes?
turtles-series-gift = Paid { $source }
turtles-axis-round = Round
turtles-axis-boxes = Boxes
turtles-chart-gifts = Which rule paid each box, round by round?
turtles-chart-gifts-best = Round { $round } paid { $boxes } { $boxes ->
    [one] box
   *[other] boxes
}, and no round paid more.
turtles-chart-gifts-none = No rule paid anything.
turtles-chart-gifts-cut = These are the first { $rounds } rounds.
turtles-axis-won = Turtles won
turtles-series-owed = Still owed
turtles-marker-best = The first round to pay most
turtles-log-round = Round { $round }: { $events } ({ $owed } owed)
turtles-next-round = Next round
turtles-case = { $bought } bought, under { $rules }
turtles-how-many = How many turtles does buying { $bought } win?
turtles-series-won = Won
turtles-series-no-gifts = With no gifts
turtles-marker-purchase = This purchase
source-bought = bought
source-lucky = for lucky turtles
source-bonus = for bonus turtles
source-pairs = for pairs
source-lines = for lines
source-all-different = for nine different colours
source-cleared = for clearing the grid
tally-term = { $boxes } { $source }
tally-sum = { $sum } = { $turtles } { $turtles ->
    [one] turtle
   *[other] turtles
}
tally-round = Round { $round }, to box { $opened }
rules-title = House rules: boxes earned
rules-pair = A pair
rules-distinct = Nine different colours
rules-cleared = A cleared grid
rules-line = A line of three
rules-line-bonus = Bonus for a line
rules-lucky = A lucky colour
rules-lucky-bonus = Bonus for the lucky colour
rules-your-pick = Your lucky colour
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
figure-tail = Chance of a result too rare to count
figure-interval = { $low } to { $high }
figure-percentile = { $percent }%: { $turtles }
figure-at-most = at most { $bound }
odds-unfinished = { $share } of games are still going after { $turtles } turtles
odds-may-never-end = This game may never end, so it has no mean: in the long run a box earns { $rate } boxes. { $unfinished }.
odds-may-never-end-estimated = This game may never end, so it has no mean: in the long run a box earns about { $rate } boxes. { $unfinished }.
odds-too-long = Some games are too long to follow, so no mean is given. { $unfinished }.
odds-purchase = Boxes to buy
odds-of-page = This page's rules
odds-of-seller = Seller: { $name }
odds-finding = Buy { $bought } and you will most likely get { $least } to { $most } turtles
odds-finding-one = Buy { $bought } and you will most likely get { $turtles } { $turtles ->
    [one] turtle
   *[other] turtles
}
odds-finding-unending = Buy { $bought } and the game will often run on and on
odds-finding-detail = That happens in about { $games } games out of 100, and the average is { $mean }. It goes by { $rules }.
odds-shading = Most likely
offers-title = Which offer is better?
odds-out-of-range = Odds are worked out for up to { $most } boxes
odds-at-least = The chance of at least
odds-at-least-is = turtles is { $chance }
odds-chart-histogram = What can buying { $bought } win?
odds-chart-returns = What does each box bought return?
odds-chart-means = How many turtles does each purchase win on average?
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

## Buying from a seller

stock-colour = colour { $colour }
stock-bad-weight = colour { $colour } needs a weight of 0 or more
stock-bad-colours = a stock needs 2 to { $most } colours, and two of them a weight above 0
stock-nothing-left = the shares add up to 100% or more, which leaves nothing for the colours that have counts
stock-no-whole = the shares add up to { $sum }%, so each is taken as a part of that
stock-same-name = another colour is named `{ $name }`
preset-stream = Common live-stream rules
preset-statement = The puzzle's rules
# Ten names, parted by commas or by 、.
preset-colours = white, red, orange, yellow, green, teal, blue, purple, pink, brown
preset-hidden = hidden
preset-stream-summary = Ten colours and a rare hidden one, a lucky colour, and lines of three.
preset-statement-summary = Ten equal colours, with no lucky colour and no lines.
stock-title = Colours and shares
stock-name = Name
stock-weight = Weight
stock-share = Share
stock-bonus = Bonus
stock-name-of = Name of colour { $colour }
stock-weight-of = Weight of colour { $colour }
stock-bonus-of = Bonus for colour { $colour }
stock-add = Add a colour
stock-remove = Remove { $colour }
stock-removed = Removed from the next round on: { $colour }.
stock-refused = Not changed: { $why }.
stock-hint = A weight is a count, or a share such as 5% or 1/12; the counts divide what the shares leave. A bonus is the boxes that a colour always earns, as a hidden turtle does.
buy-seller = Seller
buy-live = Live round
buy-value = Worth it?
buy-audit = Honest?
buy-replaced-seller = Another window or tab has deleted { $name }.
buy-replaced-terms = Another window or tab has changed the name, prices or rules of { $name }.
buy-replaced-log = Another window or tab has changed the log of { $name }.
buy-change-undo = Undo this change
seller-kept = { $name } is now one of your sellers. The link's rounds stay the sender's.
seller-kept-already = You have { $name } already, on these terms.
seller-updated = { $name } now has the link's terms. Your log is as it was.
import-done = Rounds added to { $name }: { $added }. Here already: { $known }.
import-took-terms = { $news } The file has no terms, so they take this seller's.
import-refused = Nothing was imported: { $why }.
buy-replaced-accept = OK
buy-replaced-undo = Undo the other window's change
buy-welcome = Buying from a live stream?
buy-welcome-text = Describe the seller once. Then follow each round as it is opened, see whether the price is fair, and test whether the stock is what they claim.
seller-start-from = Start from
seller-choose = Choose a seller
seller-add = Add…
seller-delete = Delete…
seller-delete-question = Delete { $name }, with { $rounds } logged { $rounds ->
    [one] round
   *[other] rounds
}? This can't be undone.
seller-delete-for-good = Delete for good
seller-keep = Keep
seller-name = Seller's name
seller-unnamed = the unnamed seller
seller-prices = Prices
seller-boxes = Boxes in a purchase
seller-price = Price of the purchase
seller-turtle-price = One turtle on its own
seller-bonuses = Boxes earned
live-standing = { $opened } opened, { $owed } still owed
live-expected = Expect about { $mean } turtles in all.
live-unending = This round may run on and on.
live-due = You are due { $turtles } { $turtles ->
    [one] turtle
   *[other] turtles
}
live-due-colour = { $turtles } of { $colour }
live-instruction = Tap each colour as the seller opens it.
live-no-match = No match.
live-surplus = { $boxes } more { $boxes ->
    [one] box was
   *[other] boxes were
} logged than these rules owe.
live-bought = Bought
live-lucky-colour = Lucky
live-key = Opened: { $colour }
live-undo = Undo
live-redo = Redo
live-redo-name = Redo the box
live-next-bought = Next, buy
live-bonus = Bonus for { $colour }: +{ $boxes }
live-import = Import a log…
live-stopped = The round is logged as cut short. Boxes owed: { $boxes }.
live-undo-name = Undo the last box
live-next = Next round
live-log = The log
live-log-size = { $name }: { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}, { $boxes } { $boxes ->
    [one] box
   *[other] boxes
}
live-log-round = Round { $number }: { $result }
live-log-result = { $bought } bought, { $opened } opened
live-log-cut-short = { $bought } bought, { $opened } opened, { $owed } still owed
live-log-open = { $bought } bought, { $opened } opened, { $owed } to come
live-log-surplus = { $bought } bought, { $opened } opened, { $surplus } more than owed
round-terms = Played at { $price } for { $boxes }, by { $rules }.
round-bought = It bought
round-lucky = Its pick
round-box = Box { $number }: { $colour }
round-box-is = Box { $number } is
round-choose-box = Choose a box to correct it.
round-add-box = Add one after
round-remove-box = Remove it
round-is-closed = The seller cut it short
round-has-other-terms = This round keeps the terms that it began under. The seller's have changed since.
round-take-terms = Give it the present terms
round-colour-gone = Not changed: this round has { $colour }, which the present stock lacks.
round-delete = Delete this round
round-deleted = Round { $number } is deleted.
round-corrected = Round { $number } is corrected.
live-export = Export the log…
live-may-be-cleared = This browser hasn't promised to keep the log, and may clear it after a week unused. Add the site to your home screen, or keep a backup.
live-back-up = Back up
live-stop = The seller stopped here
luck-unknown = A very lucky round: longer than the odds follow.
value-good = Worth it: a turtle costs { $cost } here, and { $alone } on its own
value-bad = Not worth it: a turtle costs { $cost } here, and { $alone } on its own
value-level = About fair: a turtle costs { $cost } either way
value-unending = These rules have no average to price them by
value-mean = From { $name }, buying { $bought } wins { $mean } turtles on average.
value-ahead = To come out ahead you need { $turtles } or more, which { $rounds ->
    [0] almost no round reaches
    [100] almost every round reaches
   *[other] about { $rounds } in 100 rounds reach
}.
value-part-ahead = Ahead: { $rounds }
value-part-not = Not ahead: { $rounds }
value-exact = These odds are exact, if the stock is as claimed.
value-simulated = These odds are an estimate, from { $games } simulated rounds of the claimed stock.
price-purchase-endless = { $bought } or more, with which the game may never end
value-marker = Ahead from here
value-advice = To get the most
value-no-purchase = Some purchases run too long to compare.
value-best-endless = Buy { $bought } or more: then the game may never end, which no smaller purchase can match.
value-never-ahead = At that price for a turtle on its own, no round comes out ahead.
value-best-purchase = At this price a box, the best purchase of up to { $largest } is { $bought }, at { $cost } a turtle.
value-best-within = { $best } For no more money, it is { $bought }, at { $cost }.
value-no-pick = This seller has no lucky colour to pick.
value-any-pick = Any lucky colour is as good as another.
value-own-pick = No lucky colour is better than yours, { $colour }.
value-best-pick = The best lucky colour is { $count ->
    [one] { $colours }
   *[other] any of { $colours }
}.
honest-question = Do the boxes fit the stock that { $name } claims?
honest-logged = Logged
honest-typed = Text
honest-open = Open a log…
honest-open-short = Open…
honest-typed-name = Colours opened
honest-typed-hint = red, blue, red; or red × 5; or a table
honest-no-log = No box is logged yet. Follow a live round, or paste, type or open a list of the colours.
honest-no-text = Paste, type or open the colours that came out: a list, a tally or a table.
honest-read = Read: { $counts }
honest-give-names = If it is a colour, give the stock's colours their names in the Seller tab.
honest-replaced = The text that was here is replaced.
honest-cleared = The text is cleared.
honest-import = Import its rounds
honest-only-counts = The log was too long for the link, which holds its counts.
honest-needs-seller = Choose the seller's rules, and the log will be tested against them.
honest-unread = The boxes can't be read: { $why }
honest-tested = What was tested
honest-note = Note: { $note }.
honest-chart = Did each colour come as often as it should?
honest-axis-colour = Colour, in the order read
honest-axis-boxes = Boxes
honest-series-seen = Opened
honest-series-due = As claimed
seller-numbered = Seller { $number }
live-lucky = Lucky { $colour }: +{ $boxes }
live-line = A line of { $colour }: +{ $boxes }
live-pair = A pair of { $colour }: +{ $boxes }
live-distinct = Nine different: +{ $boxes }
live-cleared = A cleared grid: +{ $boxes }
luck-good = A lucky round: { $fewer } in 100 win fewer.
luck-bad = An unlucky round: { $more } in 100 win more.
luck-usual = An ordinary round: { $fewer } in 100 win fewer, and { $more } win more.
price-ahead = { $chance }, with { $turtles } or more turtles
price-purchase = { $bought }, at { $cost } a turtle
price-pick = { $colours }, for a mean of { $mean }
price-pick-endless = { $colours }, with which the game may run on and on
price-pick-any = any, as all colours are alike

## Auditing a seller

log-at = line { PLAIN($line) }: { $what }
log-at-cell = line { PLAIN($line) }, column { PLAIN($column) }: { $what }
log-too-many-boxes = a log can have up to { $most } boxes
log-too-large = a log can be up to { $megabytes } MB
log-not-text = this is not a text file. From a spreadsheet, save it as CSV, or copy its cells.
log-empty = the log has no boxes
log-open-quote = a quotation mark is not closed, so the rows after it would be lost
log-second-column = `{ $found }` seems to hold the same kind of thing as an earlier column. Keep the one that is meant.
log-doubtful-column = does `{ $found }` say how many boxes of its colour a row stands for? If so, make its heading `count`, with no other column of counts. If not, take the column out.
log-odd-column = are these boxes? They look more like row numbers, counts or lucky colours. Put a line of headings on top, such as `box, colour` or `colour, count` or `lucky, colour`.
log-boxes-above-headings = there seem to be boxes above the table's headings
log-wide-row = this row has more cells than there are headings
log-not-in-stock = there is no colour `{ $found }`: the claimed stock has colours 0 to { $last }
log-not-a-colour = `{ $found }` is neither a colour's number nor its name. If it is a remark, take it out.
log-rounded-digits = `{ $found }` is neither a colour nor a row of them. A spreadsheet keeps a long row of digits only in a cell formatted as text.
log-unknown-name = no colour is named `{ $found }`. If it is a remark, take it out.
log-doubtful-name = is `{ $found }` one colour? It could as well be a heading, a remark or several names run together. If it is not, take it out, or put spaces between the names.
log-doubtful-label = is `{ $found }` a box, a lucky colour or a label? Write a lucky colour as `lucky red`, and a count as `red × 5`.
log-no-colour = this row has a count but no colour. If the cell is merged, write the colour on each row.
log-other-name = colour { $number } is called `{ $name }` here, but that is another colour of the claimed stock
log-digits-run-together = `{ $number }` could be one colour or two, so the boxes need separators: spaces or commas between them
log-names-run-together = `{ $found }` could stand for more than one thing, so the boxes need separators, and each colour a name of its own
log-stray-number = what does `{ $found }` count? Write a count as `red × 5`, or a total as `total 5`, or take it out.
log-not-a-count = `{ $found }` is not a whole number of boxes
log-no-count = `{ $found }` has no count, as the others have
log-counted-twice = `{ $found }` has a second number, so are these counts? If so, write them as `red × 5`. If not, take them out.
log-wrong-total = the total says { $stated }, but the boxes come to { $read }
log-no-lucky-colour = no colour follows the word for the lucky colour
log-not-an-export = this is not a log that Ternion exported, so it has no rounds. It can still be audited, under “Honest?”
log-changed-export = `{ $found }` is not as the export had it. Rows may have been sorted, changed or deleted
log-no-seller = this log doesn't hold its seller's terms. Add the seller first, then import it again
log-note-left-out = taken as titles, senders or labels, and left out: { $texts }
log-note-unused = these columns were not counted: { $headings }
log-note-row-numbers = the number at the start of each line is taken to number it
log-note-filled-down = a blank lucky colour is taken from the row above, as in a merged cell, first on line { PLAIN($line) }
log-note-totals = the totals agree with the boxes, and are not counted; the first is on line { PLAIN($line) }
log-note-own-terms = each round is held to the terms that the export gives for it
log-too-many-names = `{ $found }` is one name more than the { $colours } colours of the claimed stock
log-note-purchase = line { PLAIN($line) }: { PLAIN($bought) } is taken as a purchase, as in the puzzle's input, and not as boxes
log-note-blank = { $rows ->
    [one] line { PLAIN($line) } has no colour, and is left out
   *[other] { $rows } rows have no colour, and are left out; the first is on line { PLAIN($line) }
}
audit-surprising = These { $boxes } boxes would be surprising from the claimed stock
audit-consistent = These { $boxes } boxes fit the claimed stock
audit-too-little = { $boxes ->
    [one] One box is
   *[other] { $boxes } boxes are
} too few to tell
audit-how-rare = If the stock is as claimed and well shuffled, a log as odd as this turns up { $often }.
audit-one-in = about once in { $logs }
audit-almost-never = less than once in a million
audit-loss = { $how }, a purchase of { $bought } wins { $logged } turtles on average rather than { $claimed }: about { $percent }% fewer for your money.
audit-no-loss = { $how }, a purchase of { $bought } wins { $logged } turtles on average, against { $claimed } as claimed, so it costs you nothing.
audit-in-order = Opened in this order
audit-in-shares = Drawn in these shares
audit-count = { $colour } × { PLAIN($boxes) }
audit-each-stock = each stock's shares on its own. Furthest off is { $colour }, with { $seen } where about { $expected } were due
audit-is-clumped = Not held against the seller: { $what }. A sorted list has as many, and so has a batch that wasn't mixed.
audit-no-order = Not tested: repeats of a colour, as a tally doesn't give the order of the boxes.
audit-stocks = The rounds came from { $stocks } stocks, and each is tested against its own.
debt = Owed to you: { $boxes } { $boxes ->
    [one] box
   *[other] boxes
}, worth { $money } at the price paid. Rounds cut short: { $short } of { $rounds }.
debt-none = No round was cut short, of { $rounds } logged.
debt-and-to-come = { $settled } Still owed in a round that is under way: { $boxes }.
audit-caution = That is a chance, not a reason: slips in the log, or a batch that wasn't mixed, can look the same.
audit-would-have-shown = That doesn't prove the claim, but with this many boxes, { $colour } at half its share would very likely have shown.
audit-would-do = Nothing is surprising so far. About { $boxes } boxes would do: enough to show, nine times in ten, if { $colour } had only half its share.
audit-is-surprising = Surprising: { $what }.
audit-is-ordinary = Within chance: { $what }.
audit-shares = the colours' shares. Furthest off is { $colour }, with { $seen } where about { $expected } were due
audit-pick = the lucky colour, { $colour }, with { $seen } where about { $expected } were due
audit-picks = the lucky colours that were picked, with { $seen } where about { $expected } were due
audit-bonus = the bonus turtle, { $colour }, with { $seen } where about { $expected } were due
audit-repeats = repeats of a colour within { $reach } boxes, with { $seen } where shuffling gives about { $expected }

## Help

help-keys = Keys
help-formats = Input
help-rules = Rules
help-forgiven-title = What is forgiven
help-forgiven = Any spacing and line ends, commas between cards, UTF-8 or UTF-16, and a heading such as “Sample Input 1”. Anything doubtful is marked in the text, with its line and column.
keys-range = { $first } to { $last }
keys-focus = Tab and Shift+Tab move between controls, Enter uses one, and Escape leaves it. Space and the arrows belong to a control while it has the focus, and no plain key acts while you type in a field.
keys-everywhere = Everywhere
keys-help = Open or close this help
keys-pages = Turn to a puzzle
keys-views = Turn to a view, and go to its main control
keys-input = Go to the input's text, and back
keys-open = Open an input, or in Buy a log
keys-save-input = Save the input
keys-save-answers = Save the answers
keys-undo = Undo a change to the input, or a move in a game
keys-redo = Redo
keys-zoom = Zoom out, in
keys-zoom-reset = The usual size
keys-in-a-text = In an input or an output
keys-select-all = Select all of it
keys-text-start = Go to its start
keys-text-end = Go to its end
keys-in-a-replay = In a replay
keys-play = Play or pause
keys-step-back = Step back
keys-step-forward = Step forward
keys-ends = Go to the start, the end
keys-leap = Go back, forward by a tenth
keys-round = Turtles: the round before, or the next
keys-case = The case above, or below
keys-present = Present the case, with its answer hidden
keys-reveal = Reveal the answer, or hide it again
keys-stop-presenting = Stop presenting
keys-speed = Slower, faster
keys-in-a-lesson = In a lesson
keys-lesson-step = The step before, the next step
keys-in-a-game = In every game
keys-new-game = New game
keys-hint = Hint
keys-undo-move = Undo a move
keys-redo-move = Redo a move
keys-restart = Restart
keys-solve = Solve from here to the finish, or stop
keys-mistake = After a loss, go back to the mistake
keys-let-go = Put down what you have picked
keys-in-triples = Playing Triples
keys-card = Pick the card of that value
keys-high-card = Pick a 10, jack, queen, king
keys-take-back = Take back the last triple
keys-finish-hand = Done: finish the hand
keys-in-maximus = Playing Maximus
keys-country = Pick up the top army of C0, C1, C2; then march it there
keys-in-turtles = Playing Turtles
keys-prediction = Lower, raise the prediction
keys-go-on = Predict, open a box, or end the round
keys-cell = Pick the turtle in that cell
keys-all-different = Clear nine different colours
keys-in-buy = Buying turtles
keys-buy-part = The tab before, the tab after
keys-opened = In a live round, the colour that was opened
keys-opened-high = Colours 10 to 15
keys-undo-box = Take back the last box
keys-redo-box = Redo the box
keys-next-round = Start the next round

## Games

difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
game-name = { $difficulty }, seed { PLAIN($seed) }
game-from-input = From your input
game-new = New…
game-new-of = { $difficulty } game
game-seed = Its seed
game-play-input = Play my own input
game-return-to = Back to: { $name }, after { $moves } { $moves ->
    [one] move
   *[other] moves
}
game-input-error = Your input has an error, at { $error }
game-input-pending = Your input is still being read.
game-next = Next game
game-restart = Restart
game-hint = Hint
game-hint-is = Hint: { $hint }
game-solve = Solve
game-stop = Stop
game-solved = Solved, with help
game-mistake = Show my mistake
game-key = Key: { $key }
play-not-possible = That can't be done now.

table-goal = Make the best triples
table-instruction = Pick three cards that are the sides of a triangle. Three alike beat any number of others.
table-card = Card { $place }: { $card }
table-dropped-card = Card { $place }: { $card }, in a triple
table-no-such-card = There is no { $card } left to pick.
table-bench = Picked cards: { $cards }
table-bench-empty = Click cards, or drag them here
table-bench-mistake = Your mistake
table-mistake-drop = Your mistake was to drop { $cards }: with it, the best score is out of reach.
table-mistake-finish = Your mistake was to finish with { $cards } still to drop.
table-take-back = Take back { $cards }
table-take-back-hint = Click to take it back
table-finish = Finish the hand
table-hint-drop = drop { $low }, { $middle } and { $high }.
table-hint-take-back = take back the marked triple. Its cards are needed elsewhere.
table-hint-finish = nothing better is left, so finish the hand.
table-won = You found the best score!
table-lost = There was a better score
table-yours = Yours: { $score }
table-best = The best: { $score }
table-swap = The swap that you missed: break up { $broken } to make { $made }.
table-left-in-hand = You could still have dropped { $made }.
table-unplayable = To be played, player 1's hand in your input needs 3 to { $most } cards.
sticks-perfect = Three { $card }s: all sides are equal, so this is a perfect triple.
sticks-close = { $low } + { $middle } = { $sum }, which is more than { $high }. The triangle closes: a common triple.
sticks-flat = { $low } + { $middle } is just { $high }, so the sides lie flat. That is no triangle.
sticks-gap = { $low } + { $middle } = { $sum }, which is less than { $high }. The sides can't meet.
greedy-bottom = Low neighbours
greedy-top = High neighbours
greedy-first-fit = First fit
greedy-bottom-method = Sort the cards, and drop three neighbours whenever they fit, from the lowest up.
greedy-top-method = Sort the cards, and drop three neighbours whenever they fit, from the highest down.
greedy-first-fit-method = Give the lowest card the first pair that fits it.

campaign-goal = Bring every army to C2, wasting no move
campaign-pick-army = Click an army, then a country; or drag it. Only a top army can march, and never onto a bigger one.
campaign-pick-country = Army { PLAIN($army) } marches the way that it points, to C{ $to }.
campaign-no-army = C{ $country } has no army to march.
campaign-country = C{ $country }
campaign-flip = Flip its direction
campaign-moves = { $moves } { $plural ->
    [one] move
   *[other] moves
}
campaign-flipped = With { $armies } flipped, the whole route takes { $moves }.
campaign-left = Fewest moves left: { $moves }
campaign-made = Made: { $moves }
campaign-wasted = Wasted: { $moves }
campaign-won = You reached Maximus by the shortest route!
campaign-lost = You reached Maximus, but wasted { $wasted }
campaign-won-flipping = You reached Maximus, and wasted no move under the orders of the moment
campaign-skipped = The route is too long to watch, so the solver skipped its last { $moves }.
campaign-mistake = Your mistake was move { $number }, which left the shortest route: { $march }.
campaign-unplayable = To be played, your input needs a case of up to { $most } armies.

unboxing-goal = You buy { $bought }. How many turtles will you win?
unboxing-predict-instruction = The seller opens these boxes in order. Think the game through, and predict its total.
unboxing-fill-instruction = Open the underlined boxes, until the grid is full or none is owed.
unboxing-check-instruction = Check the grid: pick two alike to clear them. Then end the round.
unboxing-rules = The grid is checked when it is full or no box is owed. Nine different colours all leave and earn 10 boxes. Otherwise each pair leaves and earns 1, and an emptied grid earns 8 more. You keep every turtle that you open.
unboxing-guess = Prediction
unboxing-predict = Predict { $turtles } { $turtles ->
    [one] turtle
   *[other] turtles
}
unboxing-open = Open a box
unboxing-end-round = End the round
unboxing-all-different = Nine different!
unboxing-progress = Round { $round }: { $opened } opened, { $owed } owed. You predicted { $predicted }.
unboxing-cell = Cell { $cell }: colour { $colour }
unboxing-turtle = A turtle of colour { $colour }
unboxing-hint-predict = this game wins { $turtles }.
unboxing-hint-open = open the next box.
unboxing-hint-pair = cells { $one } and { $other } are a pair.
unboxing-hint-all-different = all nine colours are different.
unboxing-hint-end-round = no match is left, so end the round.
unboxing-won = Just as you predicted: { $turtles } { $turtles ->
    [one] turtle
   *[other] turtles
}!
unboxing-lost = You predicted { $predicted }, and won { $turtles }
unboxing-mistake = Your mistake was to predict { $predicted }. The boxes settle the total before any is opened.
unboxing-other-rules = Games go by the statement's rules, so Answer can differ: it goes by your { $rules }.
unboxing-unplayable = To be played, your input's game has to end within { $most } boxes under the statement's rules.
foul-not-alike = Those two are different colours.
foul-not-all-different = That needs a full grid with no colour twice.
foul-missed-pair = Not yet: there is still a pair of { $colour }s.
foul-missed-all-different = Not yet: all nine colours are different.
foul-check-first = Check the grid before you open another box.
foul-fill-first = Matches count only once the grid is full or no box is owed.

## Lessons

lesson-sample = Your input has no case that fits this lesson, so it shows a sample.
lesson-back = Back
lesson-next = Next
lesson-play = Now play
lesson-step = Step { $step } of { $steps }

learn-triples-1 = Three cards, one triangle
learn-triples-1-text = Two players draw cards in turn, and drop them in threes. Take each card as a stick of that length: three make a triple only if the two shorter ones add up to more than the longest. Change the cards to see.
learn-sticks = The three cards as sticks
learn-card = Card { $place }
learn-triples-2 = Perfect triples come first
learn-triples-2-text = The winner has more perfect triples; common ones only break a tie. So one perfect triple is worth any number of common ones, and you drop every three of a kind. That leaves at most two of each value, however long the stock is.
learn-perfect-sum = { $cards } { $cards ->
    [one] card
   *[other] cards
} in all: { $perfect } { $perfect ->
    [one] perfect triple
   *[other] perfect triples
}, with { $spare } to spare. No hand has more than 26 to spare.
learn-perfect = Each three of a kind
learn-spare = Spare: at most two of a value
learn-triples-3 = Greed loses
learn-triples-3-text = The spare cards should make as many triangles as they can. It is tempting to take the first that fits, but a card used now may be the only partner for another. Every simple rule has a hand that beats it.
learn-another-hand = Another hand
learn-greedy-own = It loses on player { $player }'s spare cards in your input:
learn-greedy-example = It loses on this hand:
learn-greedy-finds = Greedy: { $triples } { $triples ->
    [one] triple
   *[other] triples
}
learn-best-finds = Best: { $triples } { $triples ->
    [one] triple
   *[other] triples
}
learn-triples-4 = So search, and take back
learn-triples-4-text = Aim for as many triples as there are cards for. The lowest card either joins two others or is given up, and only so many can be given up. At a dead end, take the last triple back. If nothing works, aim for one fewer.
learn-tricky-hand = A tricky hand
learn-search-step = Step of the search
learn-search-too-few = This hand has fewer than three spare cards, so there is nothing to search.
learn-search-frame = Step { $step } of { $steps }: { $event } { $end }
learn-search-aim = { $cards } cards could make { $triples } { $triples ->
    [one] triple
   *[other] triples
} at most. Aim for that.
learn-search-aim-lower = No way fits that many. Start again, and aim for { $triples }.
learn-search-drop = Drop { $cards }.
learn-search-back = The rest can't make up the number. Take back { $cards }.
learn-search-done = That makes { $triples }, and no higher aim could be met: it is the best.
learn-search-none = No triangle fits at all.
learn-search-waiting = Still to place
learn-search-skipped = Given up
learn-search-dropped = Dropped: { $dropped } of { $aim }
learn-triples-5 = Your answer
learn-triples-5-text = Neither player's choices touch the other's cards. So score each hand alone, compare perfect triples, and then common ones.

learn-maximus-1 = Armies that march in circles
learn-maximus-1-text = All armies must get from C0 to C2. Only the biggest army in a country may leave it, and it may not enter one that holds a bigger army. Each marches one way round: army 1 and the primes forwards, the rest backwards. Step through the best route for two.
learn-move = Move
learn-maximus-2 = Near and far
learn-maximus-2-text = Army 1 can march only while all the others wait in the third country. Shifting a stack one country in army 1's direction is “near”, and takes one march of army 1. The other way is “far”, and takes two. Around those marches, the others make smaller shifts of the same two kinds.
learn-armies = { $armies } armies
learn-near = Near, to C{ $to }
learn-far = Far, to C{ $to }
learn-near-sum = The others go far, army 1 marches, and they go far again: { $sum } = { $moves } moves
learn-far-sum = The others go far, near and far, with a march of army 1 between: { $sum } = { $moves } moves
learn-leg-near = near: { $moves }
learn-leg-far = far: { $moves }
learn-leg-army-one = army 1
learn-maximus-3 = Why primes matter
learn-maximus-3-text = Each army doubles the count and adds some extra moves. One that marches against the army under it adds only as many as that one did, so over a run of changes the factor sinks towards 2. One that marches the same way has to go round and adds far more: over a run of those it settles at 2.73. The first factors are larger, as the extra moves weigh more in a small count. Primes decide where the direction changes. Click an army to turn it.
learn-alternating = Alternating
learn-growth-total = With these orders, { $armies } armies take { $moves } moves.
learn-flip = Turn army { $army } { $times }
learn-maximus-4 = When 64 bits run out
learn-maximus-4-text = From { $armies } armies on, the count no longer fits in 64 bits. So keep it as a list of limbs, each holding nine decimal digits: base 10^9. Add limb by limb with a carry, as on paper, and print every limb but the first with its leading zeros.
learn-fits = For N = { $armies }, the count takes { $bits } bits, so it fits.
learn-overflow = For N = { $armies }, the count takes { $bits } bits. A 64-bit integer would silently hold { $wrapped } instead.
learn-maximus-5 = Your answer
learn-maximus-5-text = C2 is the far way for army 1, so the answer is the far shift of the whole stack. Start with one army, and add the others one by one: each needs only the near and far of the stack before.

learn-turtles-1 = A round, check by check
learn-turtles-1-text = Boxes are opened onto the grid until it is full or none is owed. Then it is checked, always in the same order. Matches leave and earn more boxes, which start the next round. Step through the rounds of this game.
learn-round-of = Round { $round } of { $rounds }
learn-check-lucky = Was a lucky colour opened?
learn-check-all-different = Nine different colours?
learn-check-lines = A line of three?
learn-check-pairs = Any pairs?
learn-check-cleared = Did that empty the grid?
learn-check-owed = Is any box still owed?
learn-check-yes = Yes: { $boxes } { $boxes ->
    [one] more box
   *[other] more boxes
}.
learn-check-no = No.
learn-check-skipped = Not checked after nine different colours.
learn-check-goes-on = Yes, { $owed }: the game goes on.
learn-check-ends = No: the game ends, and you take the rest.
learn-turtles-2 = Your answer
learn-turtles-2-text = Every turtle that is opened ends up yours, in a match or at the end. So the answer is just the boxes opened: those bought, and those earned.
learn-turtles-3 = Ten bits are enough
learn-turtles-3-text = Pairs always leave, so what stays of a colour is one turtle or none. Keep a bit for each colour, and flip it whenever that colour is opened: a bit that goes off is a pair. Count the turtles on the grid too, and check only at nine, or when no box is owed. If nine bits are on then, the colours all differ: they earn 10 and all leave, so clear every bit. Otherwise each pair leaves and earns 1, and if no bit is on, the empty grid earns 8 more. Where a turtle sits never changes the count, unless house rules have lines.
learn-boxes-opened = Boxes opened
learn-bit = Colour { $colour }: bit { $bit }
learn-bit-on = Box { $place } has colour { $colour }. Its bit goes on: a turtle with no partner.
learn-bit-off = Box { $place } has colour { $colour }. Its bit goes off: that is a pair.
learn-bits-all-different = Box { $place } has colour { $colour }. Nine bits are on, so all nine turtles leave, and every bit is cleared.
learn-turtles-4 = Why buying 2 beats buying 9
learn-turtles-4-text = One time in ten, two boxes are a pair. That pair also empties the grid, so it earns 1 + 8 boxes. Nine turtles can never all pair off, so a first round of nine never gets that bonus. Larger purchases catch up, by playing many rounds.
learn-return = Buying { $bought } returns { $chosen } turtles a box on average. Buying 2 returns { $two }.
learn-every-two = What each first and second box earn

## Languages

language-system = System language
notice-no-chinese-font = This device has no Chinese font, so Ternion is in English. Install one, such as Noto Sans CJK, and open Ternion again.

## In a browser

activity-packing = Packing the tests
clipboard = the clipboard
clipboard-refused = it has no text, or the browser refused. Tap the text field and paste from the keyboard instead
copy-refused = the browser refused. Save it instead
copy-by-hand = The browser would not copy this. Press and hold it, or press Ctrl+C, to copy it yourself.
copy-share = Share…
worker-not-loaded = part of the site could not be loaded. Check the connection, and reload the page
input-paste = Paste
export-too-long = a browser saves up to { $megabytes } MB of answers. `ternion solve` has no limit
notice-cannot-run = A browser can't run { $path }. Run it yourself, and bring its output here.
download-title = Test your program
download-text = Edge cases, random inputs and the largest ones, each with its answers. Run your program on them, and open any that it fails here with its output, to see why.
download-showcase-text = Quickest is the first test, which is made to show up mistakes. Give it to your program, and paste the output below.
download-showcase = Load and copy that test
download-tests = Download the tests
download-rest-title = Have it found for you
download-rest = Ternion for Windows and Linux builds and runs your program, finds the smallest input that breaks it, and names the mistake. Ask whoever gave you this site for the download, or build it from Ternion's source with `cargo run --release`.
store-blocked = This browser blocks the site's storage, so your inputs and sellers won't be kept.
store-full = The browser could not keep your latest changes: { $why }. Save or export what you need.
store-out-of-room = its storage is full
store-refused = its storage can't be reached
store-without-long-texts = The browser could not keep a long input or output: { $why }. Save it if you need it. Your sellers and settings are kept.
menu-share = Share
link-copied = A link to this page is copied. { $contents }
link-copy-by-hand = The browser would not copy the link. Press and hold it, or press Ctrl+C, to copy it yourself. { $contents }
link-contents = It holds the page itself, so nothing is uploaded. Left out: { $omissions }.
link-without-history = the undo history
link-without-output = the output in Check, which only a link from Check carries
link-without-long-output = the output, which is too long for a link
link-without-rounds = this seller's earlier rounds
link-without-audited = the text of the audit
link-without-long-log = the boxes one by one, which are too many, so the audit goes as counts
link-without-long-input = the input, which is too long for a link
link-without-other-sellers = your other sellers
link-without-sellers = your sellers
link-not-made = No link was made: { $why }. Save the input and send the file instead.
link-not-opened = The link can't be opened: { $why }. This is your own work, untouched.
link-too-long = it is too long. A link has at most { $characters } characters
link-damaged = it is damaged, or was cut short on its way
link-later-version = it is from a later version of Ternion
visit-banner = From a link. Your own work is untouched.
visit-leave = My own work
visit-keep-seller = Keep seller

## Usage errors

usage-unknown-argument = unexpected argument '{ $argument }' found
usage-unknown-command = unrecognized subcommand '{ $command }'
usage-missing = the following required arguments were not provided: { $argument }
usage-needs-a-value = a value is required for '{ $argument }' but none was supplied
usage-bad-choice = invalid value '{ $value }' for '{ $argument }'
usage-bad-value = invalid value '{ $value }' for '{ $argument }': { $why }
usage-extra-value = unexpected value '{ $value }' for '{ $argument }' found; no more were expected
usage-repeated = the argument '{ $argument }' cannot be used multiple times
usage-conflict = the argument '{ $argument }' cannot be used with '{ $other }'
usage-puzzle-before-command = the command comes before the puzzle, as in `ternion solve { $puzzle }`
usage-out-of-range = { $number } is not in { $least }..={ $most }
usage-not-whole = expected a whole number
usage-too-large = the number is too large
usage-choices = {"["}possible values: { $values }]
usage-similar = tip: did you mean '{ $similar }'?
usage-see-help = For more information, try '--help'.
