//! Whole games over Discord's protocol.

use serde_json::json;

use crate::shortcuts::{any_step, is_over, pair, tap, type_move};
use crate::stand_in::{Bot, Discord};

#[test]
fn two_people_play_to_the_end_by_commands() {
    let discord = Discord::start();
    let players = pair();
    let _bot = Bot::start(&discord);
    let mut board = discord.start_game(&players[0], &players[1]);
    assert!(board.files[0].alt.starts_with("Ivory: a1 b1 c1") && board.files[0].alt.ends_with("Ivory to move."));
    assert_eq!(discord.suggestions(&players[0], "e2"), [json!({ "name": "e2-e3A · takes 2", "value": "e2-e3A" })]);
    for (number, turn) in include_str!("../data/short-game.txt").split_whitespace().enumerate() {
        let earlier = board.id;
        board = type_move(&discord, &players[number % 2], &board, &format!("{turn} stop"));
        assert_eq!(board.pinged, [players[1 - number % 2].id]);
        assert!(board.files[0].bytes.starts_with(b"\x89PNG") && board.files[0].bytes.len() <= 60 << 10);
        assert!(board.content.contains(turn) && !discord.world().messages.contains_key(&earlier));
    }
    assert!(board.content.contains("**Alice** wins"), "{board:?}");
    let table = discord.command(&players[1], "leaderboard", json!({}));
    assert!(table.content.contains("Alice · about **1662**") && table.pinged.is_empty(), "{table:?}");
}

#[test]
fn two_people_play_to_the_end_by_buttons_alone() {
    let discord = Discord::start();
    let players = pair();
    let mut rng = fastrand::Rng::with_seed(5);
    let _bot = Bot::start(&discord);
    let mut board = discord.start_game(&players[0], &players[1]);
    let mut turns = 0;
    while !is_over(&board) {
        let next = tap(&discord, &players[turns % 2], &board, &any_step(&board, &mut rng));
        if next.id != board.id {
            turns += 1;
            assert_eq!(next.pinged, [players[turns % 2].id]);
        }
        board = next;
    }
    let world = discord.world();
    assert_eq!(world.public(board.channel).map(|message| message.id).collect::<Vec<_>>(), [board.id]);
    assert_eq!(board.content.lines().filter(|line| line.contains(": `")).count(), 4, "{board:?}");
    assert_eq!(world.requests_like("/channels/").len(), 0, "a game by buttons uses none of the channel's limit");
}

#[test]
fn a_game_with_razana_stays_in_one_message_and_outlives_a_kill_while_she_thinks() {
    let discord = Discord::start();
    let [alice, _] = pair();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut bot = Bot::start(&discord);
    let mut board = discord.command(&alice, "play", json!({ "level": 3, "rules": "dimy" }));
    assert!(discord.press(&alice, &board, "c2").content.contains("thinking"));
    bot.restart(&discord);
    board = discord.board_after(&board);
    let message = board.id;
    while !is_over(&board) {
        board = tap(&discord, &alice, &board, &any_step(&board, &mut rng));
        assert_eq!(board.id, message);
    }
    assert!(board.content.contains("Razana: `") && board.pinged.is_empty(), "{board:?}");
    assert_eq!(discord.world().public(board.channel).count(), 1);
}

#[test]
fn razana_shows_a_picture_for_each_step_of_her_chain() {
    let discord = Discord::start();
    let [alice, _] = pair();
    let mut rng = fastrand::Rng::with_seed(1);
    let _bot = Bot::start(&discord);
    let mut board = discord.command(&alice, "play", json!({ "level": 4 }));
    let mut steps = 0;
    while steps < 2 {
        let answer = discord.press(&alice, &board, &any_step(&board, &mut rng));
        board = discord.until("her board", |world| {
            let shown = &world.messages[&answer.id];
            assert!(shown.files[0].bytes.starts_with(b"\x89PNG") && !shown.controls.is_empty(), "{shown:?}");
            (!shown.waits_for_razana()).then(|| shown.clone())
        });
        if answer.waits_for_razana() {
            let her_turn = board.content.lines().rfind(|line| line.contains("Razana: `")).unwrap();
            steps = her_turn.matches(['A', 'W']).count() as u32;
            assert_eq!(board.edits - answer.edits, steps + 1, "{board:?}");
        }
    }
}

#[test]
fn the_menu_and_the_recap_are_private_and_their_buttons_work() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let _bot = Bot::start(&discord);
    let board = tap(&discord, &alice, &discord.start_game(&alice, &bob), "e2");
    let recap = discord.press(&bob, &board, "What happened");
    assert!(recap.private && recap.files[0].alt.contains("taking e4 e5"), "{recap:?}");
    let film = discord.press(&bob, &recap, "Animate");
    assert!(discord.once_it_says(&film, "Alice went").files[0].bytes.starts_with(b"GIF8"));

    let menu = discord.press(&bob, &board, "Menu");
    let view = discord.press(&bob, &menu, "other side");
    let view = discord.press(&bob, &view, "↘");
    assert!(view.private && view.id == menu.id, "{view:?}");
    let midway = discord.board_after(&board);
    discord.press(&bob, &view, "Stop");
    assert_eq!(discord.board_after(&midway).pinged, [alice.id]);
}

#[test]
fn the_old_buttons_work_after_a_kill_in_mid_chain() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let mut bot = Bot::start(&discord);
    let board = tap(&discord, &alice, &discord.start_game(&alice, &bob), "e2");
    let midway = tap(&discord, &bob, &board, "↖");
    bot.restart(&discord);
    let board = tap(&discord, &bob, &midway, "e4");
    assert!(board.content.contains("`f4-e5W-e4A`"), "{board:?}");

    let question = discord.command(&alice, "resign", json!({}));
    assert!(question.private);
    discord.press(&alice, &question, "Confirm");
    assert_eq!(discord.board_after(&board).pinged, [bob.id]);
    bot.restart(&discord);
    assert!(discord.command(&alice, "leaderboard", json!({})).content.contains("Bob · about **1662**"));
}

#[test]
fn a_doubled_press_plays_once_and_both_are_answered() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let bot = Bot::start(&discord);
    let board = discord.start_game(&alice, &bob);
    let presses = [(); 2].map(|()| discord.world().send_press(&alice, &board, board.control("e2")));
    let refusals = presses.map(|press| discord.answer(press)).iter().filter(|answer| answer.private).count();
    assert_eq!((refusals, discord.board_after(&board).pinged), (1, vec![bob.id]));

    bot.settle(&discord);
    let deletions = discord.world().requests_like("DELETE").len();
    assert!(discord.press(&alice, &board, "e2").private);
    discord.until("the log", |_| (bot.log().matches("outcome=refused").count() == 2).then_some(()));
    assert_eq!(discord.world().requests_like("DELETE").len(), deletions, "a message is not deleted twice");
}

#[test]
fn without_attach_files_the_board_is_text_and_names_the_permission() {
    let discord = Discord::start();
    let [mut alice, _] = pair();
    let _bot = Bot::start(&discord);
    alice.extra = json!({ "app_permissions": "3072" });
    let board = discord.command(&alice, "play", json!({}));
    assert!(board.files.is_empty() && board.content.contains("3 @-O-@-O-*-@-O-@-O"), "{board:?}");
    assert!(board.content.contains("Attach Files"));
}

#[test]
fn every_page_of_the_rules_fits_discord() {
    let discord = Discord::start();
    let [alice, _] = pair();
    let _bot = Bot::start(&discord);
    let mut page = discord.press(&alice, &discord.command(&alice, "help", json!({})), "rules");
    while page.controls.iter().any(|control| control.label.starts_with("Next")) {
        page = discord.press(&alice, &page, "Next");
    }
    assert!(page.private && page.content.contains("1680"));
}
