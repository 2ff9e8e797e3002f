//! A statement in the forms that judges import, from the little LaTeX that ours are written in.

/// For Hydro, which draws the mathematics between dollar signs.
pub(super) fn markdown(latex: &str) -> String {
    let mut text = String::new();
    let mut marker = "-";
    for line in latex.lines().map(str::trim) {
        let argument = |command| line.strip_prefix(command)?.strip_suffix('}');
        if let Some(list) = argument("\\begin{") {
            marker = if list == "enumerate" { "1." } else { "-" };
        } else if let Some(title) = argument("\\problemname{") {
            text.extend(["# ", title, "\n"]);
        } else if let Some(title) = argument("\\section*{") {
            text.extend(["## ", title, "\n"]);
        } else if argument("\\end{").is_none() {
            text.extend([&line.replace("\\item", marker), "\n"]);
        }
    }
    while let Some((before, word, after)) = emphasis(&text) {
        text = format!("{before}*{word}*{after}");
    }
    text
}

fn emphasis(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once("\\emph{")?;
    rest.split_once('}').map(|(word, after)| (before, word, after))
}

/// For `DOMjudge`, which shows it as it is.
pub(super) fn plain(latex: &str) -> String {
    let replacements = [
        ("\\le", "<="),
        ("\\,", ","),
        ("$", ""),
        ("C_", "C"),
        ("## ", ""),
        ("# ", ""),
        ("*", ""),
        ("\n1. ", "\n- "),
    ];
    replacements.iter().fold(markdown(latex), |text, (old, new)| text.replace(old, new))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PUZZLES;
    use crate::testing::Judge;

    #[test]
    fn no_latex_is_left_outside_the_mathematics() {
        for (puzzle, judge) in
            PUZZLES.iter().flat_map(|puzzle| [(puzzle, Judge::Statement), (puzzle, Judge::Luogu)])
        {
            let latex = puzzle.tester(judge).package().statement;
            let prose: String = markdown(&latex).split('$').step_by(2).collect();
            assert!(prose.contains("\n## Input\n") && !prose.contains(['\\', '{']), "{prose}");
            assert!(plain(&latex).contains(" <= ") && !plain(&latex).contains(['\\', '{', '$', '#']));
        }
    }
}
