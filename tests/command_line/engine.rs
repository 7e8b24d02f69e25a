//! `fanorona engine`, and matches between engines.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::run;

#[test]
fn the_engine_answers_queries_and_outlives_bad_lines() {
    let long = "x".repeat(200_000);
    let input = format!(
        "ugi\r\n\nnonsense\ngo depth many\nsetoption name Hash value 0\n{long}\nposition startpos moves a1-a2\n\
         position startpos moves e2-e3A\nquery p1turn\ngo depth 3\nposition fen 9/9/W1B6/9/9 w moves a3-b3A\n\
         go p1time 100 p2time -5\nquery result\nisready\n"
    );
    let output = run(&["engine"], &input).unwrap();
    assert_eq!(output.matches("info string ignored").count(), 5, "{output}");
    for line in
        ["ugiok", "response false", "info depth", "bestmove f4-e5W", "bestmove none", "response p1win", "readyok"]
    {
        assert!(output.lines().any(|printed| printed.starts_with(line)), "no {line} in {output}");
    }
}

#[test]
fn the_engine_stops_an_infinite_search_when_told() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_fanorona"));
    command.arg("engine").env("FANORONA_DATA_DIR", folder.path());
    let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    // The input stays open, since its end would stop the search too.
    let mut input = engine.stdin.take().unwrap();
    input.write_all(b"setoption name Rules value bead\ngo infinite\nisready\nstop\n").unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line == "readyok") && lines.any(|line| line.starts_with("bestmove")));
    drop(input);
    assert!(engine.wait().unwrap().success());
}

fn lines_starting<'a>(output: &'a str, start: &str) -> Vec<&'a str> {
    output.lines().filter(|line| line.starts_with(start)).collect()
}

#[test]
fn the_engine_reads_stop_behind_a_command_that_waits_for_the_search() {
    let output = run(&["engine"], "setoption name Rules value bead\ngo depth 60\nuginewgame\nstop\nisready\n").unwrap();
    assert!(output.find("bestmove").unwrap() < output.find("readyok").unwrap(), "{output}");
}

#[test]
fn the_engine_never_answers_for_the_position_before_a_refused_one() {
    for refused in ["position startpos moves a1-a2", "position", &format!("position fen {}", "9".repeat(200_000))] {
        let output = run(&["engine"], &format!("{refused}\nquery p1turn\ngo p1time 50 p2time 50 movestogo 20\n"));
        assert!(output.as_ref().unwrap().ends_with("bestmove none\n"), "{output:?}");
        assert_eq!(lines_starting(&output.unwrap(), "response"), ["response none"]);
    }
    assert!(run(&["engine"], "go p1time 50 p2time 50 movestogo 20\n").unwrap().contains("-e3A\n"));
}

#[test]
fn a_go_that_is_refused_still_gets_an_answer() {
    for refused in ["go wtime 1000", "GO movetime 10.5", "go nodes -1", "go depth 3 foo"] {
        let output = run(&["engine"], &format!("{refused}\n")).unwrap();
        assert!(output.starts_with("info string ignored") && output.ends_with("bestmove none\n"), "{output}");
    }
}

#[test]
fn the_engine_reports_the_books_value_for_a_turn_from_the_book() {
    let output = run(&["engine"], &"go depth 3\n".repeat(10)).unwrap();
    let reports = lines_starting(&output, "info depth");
    assert!(reports.len() == 30 && reports.iter().all(|line| line.contains("score cp 0 ")), "{output}");
}

#[test]
fn a_match_ends_when_an_engine_refuses_its_terms_or_cannot_start() {
    let engine = concat!(env!("CARGO_BIN_EXE_fanorona"), " engine");
    let play = |second, terms: &[&str]| {
        run(&[&["lab", "match", engine, second, "--from-start", "--games", "2"], terms].concat(), "")
    };
    assert!(play(engine, &["--go", "nodes 1"]).unwrap().contains("Elo"));
    assert!(play(engine, &["--first-option", "Levle=3"]).unwrap_err().contains("the options are"));
    assert!(play(engine, &["--go", "nodse 100"]).unwrap_err().contains("go takes"));
    assert!(play("no-such-engine", &[]).unwrap_err().contains("cannot start no-such-engine"));
    assert!(play("echo ugiok", &[]).unwrap_err().contains("echo ugiok"));
}

#[test]
fn the_engine_honours_a_limit_in_the_book_and_with_one_legal_turn() {
    for position in ["startpos", "fen BBB6/9/9/9/W1B5B w"] {
        let output = run(&["engine"], &format!("position {position}\ngo depth 4\n")).unwrap();
        assert_eq!(lines_starting(&output, "info depth").len(), 4, "{output}");
    }
}

#[test]
fn the_engine_gives_several_whole_lines_and_can_leave_its_book() {
    let output = run(&["engine"], "setoption name MultiPV value 3\ngo depth 5\n").unwrap();
    let lines = lines_starting(&output, "info depth 5 multipv");
    assert!(lines.len() == 3 && lines.iter().all(|line| line.matches('-').count() > 3), "{output}");

    // A turn from the book is the only one that is searched. Her choice is random, so many searches are summed.
    let [with, without] = ["true", "false"].map(|uses_book| {
        let input = format!("setoption name OwnBook value {uses_book}\n{}", "go depth 1\n".repeat(40));
        let nodes = |line: &&str| line.split(' ').skip_while(|&word| word != "nodes").nth(1)?.parse::<u64>().ok();
        lines_starting(&run(&["engine"], &input).unwrap(), "info depth").iter().filter_map(nodes).sum::<u64>()
    });
    assert!(2 * without > 3 * with, "{with} nodes with the book, and {without} without");
}
