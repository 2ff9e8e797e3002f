//! Signs that a program was written for another compiler or system than a judge's.

use ternion_engine::check::SourceLanguage::{C, Cpp, Python};
use ternion_engine::check::{CheckResult, CheckVerdict, Outcome};
use ternion_engine::message;
use ternion_engine::words::Message;

use crate::submissions::{Code, Project};

/// Visual C++'s own, each with what standard C has.
const SECURE_FUNCTIONS: [(&str, &str); 8] = [
    ("scanf_s", "scanf"),
    ("sscanf_s", "sscanf"),
    ("printf_s", "printf"),
    ("sprintf_s", "snprintf"),
    ("gets_s", "fgets"),
    ("strcpy_s", "strcpy"),
    ("freopen_s", "freopen"),
    ("_tmain", "main"),
];
const PRECOMPILED_HEADERS: [&str; 2] = ["stdafx.h", "pch.h"];
const WINDOWS_HEADERS: [&str; 5] = ["windows.h", "conio.h", "tchar.h", "sdkddkver.h", "io.h"];

/// Only those that could be the cause of this `result`.
pub fn hints(project: &Project, result: &CheckResult) -> Vec<Message> {
    let complaint = match &result.outcome {
        Outcome::Passed { .. } => return Vec::new(),
        Outcome::NotCompiled(message) => message,
        Outcome::Failed(finding) => &finding.run.errors,
    };
    let any = |has: &dyn Fn(&Code) -> bool| project.code().any(has);
    let mut hints = Vec::new();
    match project.language {
        C | Cpp if result.verdict() == CheckVerdict::CompileError => {
            let used = SECURE_FUNCTIONS.iter().filter(|(name, _)| any(&|code| code.follows("", name)));
            hints.extend(used.map(|&(name, standard)| message!("dialect-function", name, standard)));
            let is_missing =
                |header: &&str| complaint.to_lowercase().contains(&format!(" {header}: no such file"));
            let precompiled = PRECOMPILED_HEADERS.into_iter().filter(is_missing);
            hints.extend(precompiled.map(|header| message!("dialect-precompiled", header)));
            hints.extend(
                WINDOWS_HEADERS
                    .into_iter()
                    .filter(is_missing)
                    .map(|header| message!("dialect-header", header)),
            );
            if complaint.contains("__int64") {
                hints.push(message!("dialect-function", name = "__int64", standard = "long long"));
            }
        }
        C | Cpp if !cfg!(windows) && any(&|code| code.text.contains("%I64")) => {
            hints.push(message!("dialect-i64"));
        }
        Python
            if ["Missing parentheses in call to 'print'", "'raw_input' is not", "'xrange' is not"]
                .iter()
                .any(|sign| complaint.contains(sign)) =>
        {
            hints.push(message!("dialect-python-2"));
        }
        _ => {}
    }
    let is_about_the_exit = matches!(
        result.verdict(),
        CheckVerdict::CompileError | CheckVerdict::Crash | CheckVerdict::Unrepeatable
    );
    if matches!(project.language, C | Cpp) && is_about_the_exit && any(&|code| code.follows("void", "main")) {
        hints.push(message!("dialect-void-main"));
    }
    hints
}
