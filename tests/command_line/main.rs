//! The commands that need no Discord.

mod engine;

use std::io::Write;
use std::process::{Command, Stdio};

/// Runs the binary in an empty folder. Gives its output, or its complaint if it failed.
fn run(arguments: &[&str], input: &str) -> Result<String, String> {
    run_in_locale("C", arguments, input)
}

fn run_in_locale(locale: &str, arguments: &[&str], input: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_fanorona"));
    command.args(arguments).current_dir(&folder).env_remove("FANORONA_DATA_DIR");
    command.env_remove("LANGUAGE").env("LC_ALL", locale);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn perft_prints_the_count_alone_on_the_last_line() {
    assert_eq!(run(&["perft", "--rules", "dimy", "--depth", "4"], "").unwrap(), "3469\n");
    let divided = run(&["perft", "--rules", "standard", "--depth", "2", "--divide"], "").unwrap();
    assert!(divided.contains("e2-e3A 2\n") && divided.ends_with("\n39\n"), "{divided}");
}

#[test]
fn render_draws_a_position_or_names_its_fault() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.png");
    let render = |position| run(&["render", "--position", position, "--output", file.to_str().unwrap()], "");
    assert!(render("9/9/W7/9/9 w").unwrap_err().contains("rank 3 has 8 points") && !file.exists());
    assert!(!render("BBBBB/BBBBB/BW1BW/WWWWW/WWWWW x").unwrap_err().contains("rank"));
    render("BBBBB/BBBBB/BW1BW/WWWWW/WWWWW w").unwrap();
    assert_eq!(image::open(&file).unwrap().width(), 612);
}

#[test]
fn two_people_play_a_whole_game_in_the_terminal() {
    let turns: String =
        include_str!("../data/short-game.txt").split_whitespace().map(|turn| format!("{turn} stop\r\n\n")).collect();
    let output = run(&["play", "--two-players"], &format!("e1-e2\n{turns}")).unwrap();
    assert!(output.contains("e2 is occupied") && output.contains("Player 1 wins"), "{output}");
}

#[test]
fn razana_answers_a_numbered_choice_in_the_terminal() {
    let output = run(&["play", "--level", "2"], "1\nresign\n1\n").unwrap();
    assert!(output.contains("1. Razana: ") && output.contains("Player 1 resigned"), "{output}");
}

#[test]
fn built_tables_are_counted_and_verified() {
    let folder = tempfile::tempdir().unwrap();
    let endgames = |arguments: &[&str]| {
        Command::new(env!("CARGO_BIN_EXE_fanorona"))
            .arg("endgames")
            .args(arguments)
            .env("FANORONA_DATA_DIR", folder.path())
            .output()
            .unwrap()
    };
    assert!(!endgames(&["stats"]).status.success());
    assert!(endgames(&["build", "--stones", "3"]).status.success());
    let expected: String = include_str!("../data/endgame-counts.tsv").split_inclusive('\n').take(4).collect();
    assert_eq!(String::from_utf8(endgames(&["stats"]).stdout).unwrap(), expected);

    let is_verified = || endgames(&["verify", "--positions", "100"]).status.success();
    assert!(is_verified());
    std::fs::write(folder.path().join("endgames/standard-3.table"), "damaged").unwrap();
    assert!(!is_verified());
}

#[test]
fn a_record_is_reviewed_or_its_bad_turn_named() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    let review = |text: &str| {
        std::fs::write(&file, text).unwrap();
        run(&["review", file.to_str().unwrap()], "")
    };
    assert!(review("\u{FEFF}My game\r\n1. f2e3\r\n").unwrap().contains("Opening: havanana"));
    assert!(review("f2e3").unwrap().contains("Onyx: no turns to grade"));
    assert!(
        review("1. e2-e3A d4-e4")
            .unwrap_err()
            .contains("Turn 2 (move 1), d4-e4, cannot be played. Capturing is compulsory")
    );
}

#[test]
fn a_record_is_converted_whole_or_not_at_all() {
    let canonical = "[Rules \"standard\"]\n[Result \"1-0\"]\n\n1. d3-e3W 1-0\n\n[Rules \"standard\"]\n[Result \"*\"]\n\n1. e2-e3A *\n";
    for text in ["d3<e3 {kobana} 1-0\ne2e3+", canonical] {
        assert_eq!(run(&["record", "-"], text).as_deref(), Ok(canonical));
    }
    assert!(run(&["record", "-"], "d3<e3 1-0 d3-e3").unwrap_err().contains("In game 2 of the file"));
    assert!(run(&["record", "missing.txt"], "").unwrap_err().contains("cannot read missing.txt"));
}

#[test]
fn a_finished_game_offers_its_record_and_its_review() {
    let output = run(&["play", "--two-players"], "e2e3\nf4e5 stop\nresign\n1\nrecord\nreview\n").unwrap();
    assert!(output.contains("[2] Review   [3] Record") && output.contains("1. e2-e3A f4-e5W 0-1"), "{output}");
    assert!(output.contains("Review: Player 1 vs Player 2"), "{output}");
}

#[test]
fn the_terminal_has_the_lesson_puzzles_and_analysis() {
    let lesson = run(&["learn"], "d3e3\nnext\n").unwrap();
    assert!(lesson.contains("✅") && lesson.contains("2/10"), "{lesson}");
    let puzzle = run(&["puzzle"], "hint\nshow the solution\nend\n").unwrap();
    assert!(puzzle.contains("💡") && puzzle.contains("The solution is"), "{puzzle}");
    let analysis = run(&["analyse", "--position", "9/9/W1B6/9/9 w"], "a3-b3\nprevious\n").unwrap();
    assert!(analysis.matches("100%, wins a3-b3A").count() == 2 && analysis.contains("Ivory wins"), "{analysis}");
    assert!(run(&["analyse", "--position", "9/9 w"], "").unwrap_err().contains("five ranks"));
}

#[test]
fn the_terminal_follows_the_locale() {
    for (locale, words) in [("fr_FR.UTF-8", "Joueur 1"), ("mg_MG", "Mpilalao 1"), ("de_DE.UTF-8", "Player 1")] {
        assert!(run_in_locale(locale, &["play"], "").unwrap().contains(words), "{locale}");
    }
    assert!(run_in_locale("fr_CA", &["record", "-"], "bonjour").unwrap_err().contains("aucun tour"));
}
