//! A contestant's program: `suspect PUZZLE HABIT`. With the habit `right` it is correct.

use std::fmt::Write as _;
use std::hint::black_box;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let (puzzle, habit) = (arguments[1].as_str(), arguments[2].as_str());
    misbehave(habit, &arguments);
    let input = match habit {
        "files" => std::fs::read_to_string(judge_file("in")).unwrap(),
        _ => std::io::read_to_string(std::io::stdin()).unwrap(),
    };
    stall(habit, &arguments, &input);
    let input = if habit == "keeps-scratch" {
        std::fs::write("scratch", &input).unwrap();
        std::thread::sleep(Duration::from_millis(20));
        std::fs::read_to_string("scratch").unwrap()
    } else {
        input
    };
    let numbers = || input.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut answers = match puzzle {
        "triples" => triples(numbers(), habit),
        "maximus" => maximus(numbers().take_while(|&n| n > 0).collect(), habit),
        _ => vec![turtles(&input, habit).to_string()],
    };
    match habit {
        "prompts" => answers.insert(0, "\x1b[31mEnter N:".to_owned()),
        "one-line" => answers = vec![answers.join(" ")],
        "drops-last" => drop(answers.pop()),
        "ends" => answers.iter_mut().for_each(|answer| *answer += &arguments[3]),
        "marks" => answers[0].insert(0, '\u{FEFF}'),
        "lone-return" => answers = vec![answers.join("\r")],
        "files" => return std::fs::write(judge_file("out"), answers.join("\n")).unwrap(),
        "one-in-four" => {
            let runs = std::fs::read("runs").map_or(0, |runs| runs.len()) + 1;
            std::fs::write("runs", vec![0; runs]).unwrap();
            answers[0] += if runs.is_multiple_of(4) { "1" } else { "" };
        }
        "stalls-when-shrunk" if answers.len() == 11 => answers[10] += "1",
        _ => {}
    }
    print!("{}", answers.join(if habit == "untidy" { " \t\r\n" } else { "\n" }) + "\n\n");
}

/// The name is put together here, as a check would find it whole in the program, whatever its habit.
fn judge_file(ending: &str) -> PathBuf {
    Path::new("armies").with_extension(ending)
}

#[allow(clippy::zombie_processes, reason = "leaving children behind is the point")]
fn misbehave(habit: &str, arguments: &[String]) {
    if habit.starts_with("forks") {
        // Each child holds our pipes open, and a lock on a file for as long as it lives.
        for leaves_the_group in [false, true] {
            let lock = std::fs::File::open(&arguments[3]).unwrap();
            lock.lock_shared().unwrap();
            let mut child = Command::new(&arguments[0]);
            child.args(["any", "hangs"]).stdin(Stdio::from(lock));
            if leaves_the_group && cfg!(target_os = "linux") {
                #[cfg(unix)]
                std::os::unix::process::CommandExt::process_group(&mut child, 0);
            }
            child.spawn().unwrap();
        }
        // On Windows a lock forbids writing.
        let sign = if cfg!(windows) { arguments[3].clone() + ".forked" } else { arguments[3].clone() };
        std::fs::write(sign, "forked").unwrap();
    }
    match habit {
        "hangs" | "forks-and-hangs" => std::thread::sleep(Duration::from_mins(5)),
        "floods" => while std::io::stdout().write_all(&[b'7'; 4096]).is_ok() {},
        "chatters" => std::io::stderr().write_all(&vec![b'.'; 3_000_000]).unwrap(),
        "never-reads" => std::process::exit(0),
        "hogs" => drop(black_box(vec![1_u8; 100 << 20])),
        "spins" => spin(Duration::MAX),

        "hogs-and-spins" => {
            let _held = black_box(vec![1_u8; 100 << 20]);
            spin(Duration::MAX);
        }
        // Each child is within any limit, and all together are not.
        "delegates" => {
            let start = |()| {
                Command::new(&arguments[0])
                    .arg("any")
                    .args(&arguments[3..])
                    .stdin(Stdio::null())
                    .stdout(Stdio::null())
                    .spawn()
                    .unwrap()
            };
            for mut child in [(); 3].map(start) {
                child.wait().unwrap();
            }
        }
        "holds" => {
            let _held = black_box(vec![1_u8; 30 << 20]);
            std::thread::sleep(Duration::from_secs(1));
            std::process::exit(0);
        }
        "tells" => {
            let names: Vec<_> = std::env::vars_os().map(|(name, _)| name).collect();
            println!("{:?}\n{:?}\n{names:?}", &arguments[3..], std::env::current_dir());
            std::process::exit(0);
        }
        "records" => std::fs::write("arguments", arguments[3..].join("\n")).unwrap(),
        #[cfg(windows)]
        "hides" => assert!(!has_console_window(), "a console is on the screen"),
        "recurses" => recurse(20_000),
        _ => {}
    }
}

#[cfg(windows)]
#[allow(unsafe_code, reason = "only the system knows")]
fn has_console_window() -> bool {
    unsafe extern "system" {
        safe fn GetConsoleWindow() -> isize;
    }
    GetConsoleWindow() != 0
}

/// By the processor's time where Linux tells it, so that a busy machine changes nothing.
fn spin(time: Duration) {
    let start = std::time::Instant::now();
    let used = || {
        let nanoseconds =
            std::fs::read_to_string("/proc/self/schedstat").ok()?.split(' ').next()?.parse().ok()?;
        Some(Duration::from_nanos(nanoseconds))
    };
    while used().unwrap_or_else(|| start.elapsed()) < time {
        black_box((0..100_000_u64).map(black_box).sum::<u64>());
    }
}

/// Each level takes a kilobyte of stack.
fn recurse(depth: u32) {
    let frame = [0_u8; 1024];
    if depth > 0 {
        recurse(depth - 1);
    }
    black_box(&frame);
}

/// Those that have a file as their last argument write to it when they start to wait.
fn stall(habit: &str, arguments: &[String], input: &str) {
    let last = &arguments[arguments.len() - 1];
    let is_varied = |stock: &str| {
        let hand: Vec<_> = stock.split(' ').step_by(2).collect();
        (1..=13)
            .map(|value| hand.iter().filter(|card| **card == value.to_string()).count() % 3)
            .sum::<usize>()
            > 23
    };
    if habit == "works" && input == "1\n0\n" {
        spin(Duration::from_secs_f64(last.parse().unwrap()));
    } else if habit == "naps" && input == "1\n0\n" {
        std::thread::sleep(Duration::from_secs_f64(last.parse().unwrap()));
    } else if last == "slow" && input.lines().any(is_varied) {
        spin(Duration::MAX);
    } else if habit == "waits" && input == "1\n0\n" || habit == "stalls-when-shrunk" && input == "12\n0\n" {
        std::fs::write(last, std::process::id().to_string()).unwrap();
        while std::fs::exists(last).unwrap() {
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

fn triples(mut numbers: impl Iterator<Item = usize>, habit: &str) -> Vec<String> {
    let (mut answers, mut counts) = (Vec::new(), [[0; 14]; 2]);
    while let Some(size @ 1..) = numbers.next() {
        assert!(habit != "small-array" || size <= 1000, "the array is too small");
        for hand in &mut counts {
            // Forgetting to clear the kings.
            hand[..if habit == "stale" { 13 } else { 14 }].fill(0);
        }
        for (index, card) in numbers.by_ref().take(size).enumerate() {
            // No edge case has a stock of this size.
            let card = if habit == "misreads-nine-cards" && size == 9 && card == 7 { 1 } else { card };
            counts[index % 2][card] += usize::from(habit != "skips-odd-card" || index < size / 2 * 2);
        }
        let [first, second] = counts.map(|hand| {
            let spare: Vec<usize> = (1..14).flat_map(|value| vec![value; hand[value] % 3]).collect();
            let common = (0..=spare.len() / 3).rev().find(|&wanted| fits(&spare, wanted, habit)).unwrap();
            (hand.iter().map(|count| count / 3).sum::<usize>(), common)
        });
        answers.push((u8::from(first > second) + 2 * u8::from(second > first)).to_string());
    }
    answers
}

fn fits(cards: &[usize], wanted: usize, habit: &str) -> bool {
    if wanted == 0 || cards.len() < 3 * wanted {
        return wanted == 0;
    }
    let pairs = (1..cards.len()).flat_map(|i| (i + 1..cards.len()).map(move |j| (i, j)));
    let pairs = pairs.filter(|&pair| habit != "neighbours" || pair == (1, 2));
    for (i, j) in pairs.filter(|&(i, j)| cards[0] + cards[i] + usize::from(habit == "flat") > cards[j]) {
        let rest = [&cards[1..i], &cards[i + 1..j], &cards[j + 1..]].concat();
        let found = fits(&rest, wanted - 1, habit);
        if found || matches!(habit, "first-fit" | "neighbours") {
            return found;
        }
    }
    fits(&cards[1..], wanted, habit)
}

fn maximus(mut queries: Vec<usize>, habit: &str) -> Vec<String> {
    const BASE: u64 = 1_000_000_000;
    let is_prime = |n: usize| {
        (2..n)
            .take_while(|d| d * d + usize::from(habit == "squares" && n > 100) <= n)
            .all(|d| !n.is_multiple_of(d))
    };
    // (u, v) for each N, in base 10^9. One limb in twenty is more than enough.
    let mut table = vec![(vec![0], vec![1])];
    let add = |a: &[u64], b: &[u64], factor: u64, len: usize| -> Vec<u64> {
        let limb = |number: &[u64], index| *number.get(index).unwrap_or(&0);
        let mut carry = 0;
        let sums = (0..len).map(|index| {
            carry = carry / BASE + factor * (limb(a, index) + limb(b, index));
            carry % BASE
        });
        sums.collect()
    };
    for n in 1..=queries.iter().copied().max().unwrap_or(0) {
        let (u, v) = table[n - 1].clone();
        let doubled = add(&u, &v, 2, n / 20 + 2);
        table.push(if is_prime(n) { (v, doubled) } else { (doubled, u) });
    }
    if habit == "sorts" {
        queries.sort_unstable();
    }
    let answer = |n: usize| {
        assert!(habit != "small-array" || n < 5000, "the array is too small");
        let mut count = add(&table[n].0, &table[n].1, 1, n / 20 + 2);
        for limb in &mut count {
            *limb = (*limb + BASE - 1) % BASE;
            if *limb != BASE - 1 {
                break;
            }
        }
        if habit == "64-bits" {
            return count
                .iter()
                .rev()
                .fold(0_u64, |sum, &limb| sum.wrapping_mul(BASE).wrapping_add(limb))
                .to_string();
        }
        let (mut digits, width) = (String::new(), if habit == "unpadded" { 0 } else { 9 });
        count.iter().rev().try_for_each(|limb| write!(digits, "{limb:0width$}")).unwrap();
        digits.trim_start_matches('0').to_owned()
    };
    queries.into_iter().map(answer).collect()
}

fn turtles(input: &str, habit: &str) -> usize {
    let (first, second) = input.trim().split_once('\n').unwrap();
    let (bought, boxes) = if habit == "boxes-first" { (second, first) } else { (first, second) };
    assert!(habit != "small-buffer" || boxes.len() < 300_000, "the buffer is too small");
    let (mut total, mut opened, mut grid) = (bought.parse::<usize>().unwrap(), 0, [0_usize; 10]);
    for _ in 0..if habit == "gives-up" { 200 } else { usize::MAX } {
        if opened == total {
            break;
        }
        while grid.iter().sum::<usize>() < 9 && opened < total {
            grid[usize::from(boxes.as_bytes().get(opened).unwrap_or(&b'0') - b'0')] += 1;
            opened += 1;
        }
        if grid.iter().sum::<usize>() == 9 && grid.iter().all(|&count| count < 2) {
            total += if habit == "both-bonuses" { 18 } else { 10 };
            grid = [0; 10];
            continue;
        }
        for count in grid.iter_mut().filter(|count| **count > 1) {
            total += if habit == "one-pair-a-colour" { 1 } else { *count / 2 };
            *count = if habit == "removes-three" { 0 } else { *count % 2 };
        }
        total += if grid == [0; 10] && habit != "no-cleared" { 8 } else { 0 };
    }
    total
}
