//! With its defaults, `stress` passes every right listing and catches every faulty one.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use super::{assert_says, stress};
use crate::program::{Reply, output};

const OPEN_ONLY: &str = "same-cell";
/// Given the default time, its queue would fill a good part of the memory.
const WASTEFUL: &str = "marks-on-dequeue";

/// `question` is a puzzle with its options, `switches` choose the listing, and `flags` are for `stress`.
fn stress_listing(question: &str, switches: &str, flags: &[&str]) -> Vec<Reply> {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("main.cpp"), output(&format!("code {question} {switches}"), "")).unwrap();
    let status = Command::new("g++").args(["-O1", "main.cpp", "-o", "main"]).current_dir(&folder).status();
    assert!(status.expect("these tests need g++").success());
    flags.iter().map(|flags| stress(&folder, &format!("{question} {flags}"), &["./main"])).collect()
}

/// The names in a section of the puzzle's entry in `list`, each with the question that it needs.
fn listed(puzzle: &str, section: &str) -> Vec<(String, String)> {
    let list = output("list", "");
    let entry = list.split("\n\n").find(|entry| entry.starts_with(puzzle)).unwrap();
    let lines = entry.split_once(&format!("  {section}  ")).unwrap().1.replace("\n            ", "\t");
    let items = lines.lines().next().unwrap().split(if section == "searches" { ", " } else { "\t" });
    let named = |item: &str| {
        let flag = item.split_once("(with ").map_or("", |(_, flag)| flag.trim_end_matches(')'));
        (item.split(' ').next().unwrap().into(), format!("{puzzle} {flag}"))
    };
    items.map(named).collect()
}

/// `most_numbers` is what a shrunk input may hold.
fn check(puzzle: &str, most_numbers: usize) {
    for (search, question) in listed(puzzle, "searches") {
        assert_says(&stress_listing(&question, &format!("--algorithm {search}"), &[""])[0], 0, &["Passed"]);
    }
    for (mistake, question) in listed(puzzle, "mistakes") {
        let flags: &[&str] = match mistake.as_str() {
            OPEN_ONLY => &["--strict", ""],
            WASTEFUL => &["--timeout 0.3"],
            _ => &[""],
        };
        let replies = stress_listing(&question, &format!("--mistake {mistake}"), flags);
        if mistake == OPEN_ONLY {
            assert_says(&replies[0], 1, &["judge may accept"]);
            assert_says(&replies[1], 0, &["Passed"]);
        }
        assert_says(&replies[0], 1, &[&format!("mistake={mistake}&")]);
        let input = replies[0].out.split("\n\n").find_map(|part| part.strip_prefix("Input:")).unwrap();
        assert!(input.split_whitespace().count() <= most_numbers, "{mistake}:{input}");
    }
}

#[test]
fn link() {
    check("link", 35);
}

#[test]
fn sokoban() {
    check("sokoban", 3 + 25);
}

#[test]
fn spider() {
    check("spider", 1 + 2 * 10);
}

#[test]
fn maze() {
    check("maze", 11);
}

#[test]
fn knight() {
    check("knight", 10);
}

#[test]
fn fork() {
    check("fork", 6);
}

#[test]
fn queens() {
    check("queens", 1);
}

#[test]
fn pick() {
    check("pick", 15);
}
