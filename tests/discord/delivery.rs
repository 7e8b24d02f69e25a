//! Writes that fail, half fail, hang or must wait. Each board arrives once, and each old one goes.

use std::time::Duration;

use serde_json::json;

use crate::shortcuts::{
    any_step, lengthen_the_stop, new_game, pair, pair_in, pings, post_a_board, sole_message, tap, type_move,
};
use crate::stand_in::{Bot, Discord, Mishap, User, Weather};

const HALF_FAILURES: [Mishap; 5] =
    [Mishap::Refuse(502, 0), Mishap::DoThenFail, Mishap::DoThenGarble, Mishap::Hang, Mishap::DoThenHang];
const REFUSALS: [(u16, u32); 10] = [
    (404, 10062),
    (400, 40060),
    (400, 50083),
    (403, 160005),
    (403, 50001),
    (403, 50013),
    (404, 10015),
    (401, 50027),
    (429, 30046),
    (400, 200000),
];

/// Each kind of write, with what makes the bot use it.
#[derive(Clone, Copy, Debug)]
enum Write {
    Answer,
    DeleteByToken,
    PostAsBot,
    DeleteAsBot,
}

/// Passes a turn while one write meets the mishap.
fn pass_a_turn(discord: &Discord, bot: &Bot, channel: u64, write: Write, mishap: Mishap) {
    let [alice, bob] = pair_in(channel);
    discord.world().weather.dying_tokens = if matches!(write, Write::DeleteAsBot) { 1.0 } else { 0.0 };
    let board = discord.start_game(&alice, &bob);
    bot.settle(discord);
    let mut world = discord.world();
    match write {
        Write::Answer => world.weather.spoil("/callback", 1, mishap),
        Write::DeleteByToken => world.weather.spoil("DELETE /webhooks", 1, mishap),
        Write::DeleteAsBot => world.weather.spoil("DELETE /channels", 1, mishap),
        Write::PostAsBot => {
            world.weather.spoil("/callback", 1, Mishap::Refuse(404, 10062));
            world.weather.spoil("POST /channels", 1, mishap);
        }
    }
    world.send_press(&alice, &board, board.control("e2"));
    drop(world);
    let next = sole_message(discord, bot, channel, "`e2-e3A`");
    assert!(discord.world().weather.has_struck(), "{write:?}, {mishap:?}");
    assert_eq!(pings(discord, channel, "`e2-e3A`"), [bob.id], "{write:?}, {mishap:?}");
    assert!(tap(discord, &bob, &next, "↖").content.contains("Capture again"));
}

/// A bot for each kind of write, side by side.
fn on_every_write(mishaps: &[Mishap]) {
    std::thread::scope(|scope| {
        for write in [Write::Answer, Write::DeleteByToken, Write::PostAsBot, Write::DeleteAsBot] {
            scope.spawn(move || {
                let discord = Discord::start();
                let bot = Bot::start(&discord);
                for (channel, &mishap) in (1..).zip(mishaps) {
                    pass_a_turn(&discord, &bot, channel, write, mishap);
                }
            });
        }
    });
}

#[test]
fn a_write_of_unknown_fate_gives_one_board_and_one_ping() {
    on_every_write(&HALF_FAILURES);
}

#[test]
fn a_write_that_is_refused_once_gives_one_board_and_one_ping() {
    on_every_write(&REFUSALS.map(|(status, code)| Mishap::Refuse(status, code)));
}

#[test]
fn an_edit_of_unknown_fate_is_made_good() {
    let discord = Discord::start();
    let bot = Bot::start(&discord);
    for (channel, mishap) in (1..).zip([Mishap::Refuse(502, 0), Mishap::DoThenFail, Mishap::Refuse(404, 10008)]) {
        let [alice, _] = pair_in(channel);
        let board = discord.command(&alice, "play", json!({}));
        bot.settle(&discord);
        discord.world().weather.spoil("PATCH /webhooks", 2, mishap);
        discord.press(&alice, &board, "e2");
        sole_message(&discord, &bot, channel, "1. Razana");
        assert!(discord.world().weather.has_struck(), "{mishap:?}");
    }
}

#[test]
fn a_rate_limit_is_waited_out_as_told_without_holding_up_a_move() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let bot = Bot::start(&discord);
    discord.world().weather.dying_tokens = 1.0;
    let first = discord.start_game(&alice, &bob);
    let wait = Duration::from_secs(8);
    discord.world().weather.spoil("DELETE /channels", 1, Mishap::RateLimit(wait));
    discord.press(&alice, &first, "e2");
    discord.until("the rate limit", |world| world.weather.has_struck().then_some(()));
    assert_eq!(discord.command(&bob, "move", json!({ "move": "f4e5e4" })).pinged, [alice.id]);
    sole_message(&discord, &bot, alice.channel, "`f4-e5W-e4A`");

    let world = discord.world();
    let deletions = world.requests_like("DELETE /channels");
    let limited = deletions.iter().position(|request| request.status == Some(429)).unwrap();
    assert_eq!(deletions[limited + 1..].len(), 2);
    assert!(deletions[limited + 1].at >= deletions[limited].at + wait);
}

#[test]
fn a_newer_board_supersedes_one_that_is_waiting() {
    let (discord, bot, board) = new_game();
    let [alice, bob] = pair();
    discord.world().weather.spoil("/callback", 1, Mishap::Refuse(404, 10062));
    discord.world().weather.spoil("POST /channels", 1, Mishap::RateLimit(Duration::from_secs(3600)));
    discord.world().send_press(&alice, &board, board.control("e2"));
    discord.until("the rate limit", |world| world.weather.has_struck().then_some(()));
    discord.command(&bob, "move", json!({ "move": "f4e5e4" }));
    sole_message(&discord, &bot, alice.channel, "`f4-e5W-e4A`");
    assert_eq!(pings(&discord, alice.channel, "`e2-e3A`"), [alice.id]);
}

#[test]
fn an_unsure_post_that_has_been_overtaken_is_removed() {
    for mishap in [Mishap::DoThenFail, Mishap::Refuse(502, 0)] {
        let (discord, bot, board) = new_game();
        let [alice, bob] = pair();
        discord.world().weather.spoil("/callback", 1, Mishap::Refuse(404, 10062));
        discord.world().weather.spoil("POST /channels", 1, mishap);
        discord.world().weather.spoil("POST /channels", u32::MAX, Mishap::Refuse(503, 0));
        discord.world().send_press(&alice, &board, board.control("e2"));
        discord.until("the post", |world| (world.weather.faults[1].times == 0).then_some(()));
        discord.command(&bob, "move", json!({ "move": "f4e5e4" }));
        discord.world().weather.faults.clear();
        sole_message(&discord, &bot, alice.channel, "`f4-e5W-e4A`");
    }
}

#[test]
fn ten_typed_games_in_one_limited_channel_leave_ten_boards() {
    let discord = Discord::start();
    let bot = Bot::start(&discord);
    discord.world().weather.channel_limit = Some(Weather::USUAL_LIMIT);
    // Most old boards go by their tokens. These must queue for the channel.
    discord.world().weather.dying_tokens = 0.15;
    let pairs: Vec<_> = (1..=10).map(|game| pair_in(game).map(|user| User { channel: 100, ..user })).collect();
    for [light, dark] in &pairs {
        let challenge = discord.command(light, "challenge", json!({ "opponent": dark.as_option(), "colour": "ivory" }));
        discord.press(dark, &challenge, "Accept");
    }
    for (number, turn) in include_str!("../data/short-game.txt").split_whitespace().take(7).enumerate() {
        for pair in &pairs {
            let board = discord.command(&pair[number % 2], "move", json!({ "move": format!("{turn} stop") }));
            assert!(board.content.contains(turn), "{board:?}");
        }
    }
    bot.settle(&discord);
    let world = discord.world();
    assert_eq!(world.public(100).count(), 10);
    assert!(world.messages.values().all(|message| !message.content.contains("One moment")));
    assert!(world.requests_like("DELETE /channels").len() > 5);
}

/// Kills the bot while a board is on its way, and starts it again.
fn kill_in_flight(pattern: &'static str, mishap: Mishap, meanwhile: impl FnOnce(&Discord, &Bot)) -> (Discord, Bot) {
    let (discord, mut bot, board) = new_game();
    let [alice, _] = pair();
    if pattern == "POST /channels" {
        discord.world().weather.spoil("/callback", 1, Mishap::Refuse(404, 10062));
    }
    discord.world().weather.spoil(pattern, 1, mishap);
    discord.world().send_press(&alice, &board, board.control("e2"));
    discord.until("the write", |world| world.weather.has_struck().then_some(()));
    bot.kill();
    meanwhile(&discord, &bot);
    bot.restart(&discord);
    (discord, bot)
}

#[test]
fn a_kill_at_any_write_gives_one_board_and_one_ping_however_long_the_stop() {
    std::thread::scope(|scope| {
        for pattern in ["/callback", "POST /channels", "DELETE"] {
            scope.spawn(move || {
                for mishap in [Mishap::Hang, Mishap::DoThenHang] {
                    for meanwhile in [|_: &Discord, _: &Bot| {}, lengthen_the_stop] {
                        let (discord, bot) = kill_in_flight(pattern, mishap, meanwhile);
                        sole_message(&discord, &bot, 100, "`e2-e3A`");
                        assert_eq!(pings(&discord, 100, "`e2-e3A`"), [2], "{pattern}, {mishap:?}");
                    }
                }
            });
        }
    });
}

#[test]
fn a_board_that_cannot_be_found_again_goes_when_it_is_pressed() {
    let (discord, bot) = kill_in_flight("POST /channels", Mishap::DoThenHang, |discord, bot| {
        lengthen_the_stop(discord, bot);
        discord.world().hides_history = true;
    });
    bot.settle(&discord);
    let boards: Vec<_> = discord.world().public(100).cloned().collect();
    assert_eq!(boards.len(), 2);
    discord.press(&pair()[1], &boards[0], "↖");
    assert_eq!(sole_message(&discord, &bot, 100, "Capture again").id, boards[1].id);
}

#[test]
fn a_holding_line_does_not_outlive_a_kill() {
    let discord = Discord::start();
    let mut bot = Bot::start(&discord);
    discord.world().weather.spoil("GET /attachments", 1, Mishap::Hang);
    let record = crate::shortcuts::record("http://127.0.0.1:1/attachments/game.txt", 10);
    let holding = discord.command(&pair()[0], "review", record);
    assert!(holding.content.contains("One moment"));
    discord.until("its row", |_| (bot.query("SELECT count(*) FROM outbox") == 1).then_some(()));
    bot.restart(&discord);
    discord.once_it_is_gone(&holding);
}

#[test]
#[cfg(unix)]
fn sigterm_finishes_the_writes_that_are_in_flight() {
    let discord = Discord::start();
    let mut bot = Bot::start(&discord);
    let games: Vec<_> = (1..=40).map(pair_in).map(|[light, dark]| (discord.start_game(&light, &dark), light)).collect();
    bot.settle(&discord);
    discord.world().weather.latency = 300..301;
    for (board, light) in &games {
        discord.world().send_press(light, board, board.control("e2"));
    }
    discord.until("every move", |_| (bot.query("SELECT count(*) FROM games WHERE length = 1") == 40).then_some(()));
    assert!(bot.terminate().success());
    assert_eq!(bot.query("SELECT count(*) FROM outbox"), 0);
    for (board, _) in &games {
        sole_message(&discord, &bot, board.channel, "`e2-e3A`");
    }
}

#[test]
#[cfg(unix)]
fn sigterm_leaves_a_write_that_hangs_to_the_next_start() {
    let discord = Discord::start();
    let [alice, bob] = pair();
    let mut bot = Bot::start(&discord);
    let board = discord.start_game(&alice, &bob);
    discord.world().weather.spoil("DELETE", 1, Mishap::Hang);
    discord.press(&alice, &board, "e2");
    discord.until("the deletion", |world| world.weather.has_struck().then_some(()));
    assert!(bot.terminate().success() && bot.log().contains("still on their way"), "{}", bot.log());
    bot.restart(&discord);
    sole_message(&discord, &bot, alice.channel, "`e2-e3A`");
}

#[test]
fn a_malformed_message_is_logged_with_the_field_at_fault() {
    let (discord, bot, board) = new_game();
    let [alice, bob] = pair();
    discord.world().weather.spoil("/callback", 1, Mishap::Refuse(400, 50035));
    discord.world().send_command(&alice, "move", &json!({ "move": "e2e3" }));
    type_move(&discord, &bob, &discord.board_after(&board), "f4e5e4");
    assert!(bot.log().contains("components.0.label: Must be 80 or fewer"), "{}", bot.log());
}

#[test]
fn the_limit_on_editing_old_messages_holds_up_neither_the_next_board_nor_its_edits() {
    let discord = Discord::start();
    let [alice, _] = pair();
    let bot = Bot::start(&discord);
    discord.world().weather.dying_tokens = 1.0;
    let first = discord.command(&alice, "play", json!({ "level": 1 }));
    bot.settle(&discord);
    // Her first step meets it, and then her board.
    discord.world().weather.spoil("PATCH /channels", 2, Mishap::Refuse(429, 30046));
    discord.press(&alice, &first, "e2");
    let mut board = sole_message(&discord, &bot, 100, "1. Razana");
    assert_ne!(board.id, first.id);
    let mut rng = fastrand::Rng::with_seed(1);
    while !board.content.contains("2. Alice") {
        board = discord.press(&alice, &board, &any_step(&board, &mut rng));
    }
    assert_eq!(sole_message(&discord, &bot, 100, "2. Razana").id, board.id);
}

#[test]
fn a_refusal_of_the_second_try_is_no_proof_that_the_first_was_lost() {
    for hides_history in [false, true] {
        let (discord, bot, board) = new_game();
        discord.world().hides_history = hides_history;
        post_a_board(&discord, &board, &[(1, Mishap::DoThenFail), (2, Mishap::Refuse(403, 160005))]);
        sole_message(&discord, &bot, 100, "`e2-e3A`");
        assert_eq!(pings(&discord, 100, "`e2-e3A`"), [2]);
    }
}

#[test]
fn a_blank_that_outlives_its_nonce_is_still_removed() {
    let (discord, bot, board) = new_game();
    post_a_board(&discord, &board, &[(1, Mishap::Refuse(503, 0)), (u32::MAX, Mishap::Refuse(503, 0))]);
    let unanswered = discord.command(&pair()[0], "board", json!({}));
    assert!(unanswered.private && unanswered.content.contains("did not take my message"), "{unanswered:?}");

    discord.command(&pair()[1], "move", json!({ "move": "f4e5e4" }));
    discord.once_it_is_gone(&board);
    discord.world().weather.faults.clear();
    discord.world().weather.spoil("DELETE /channels", 1, Mishap::RateLimit(Duration::from_secs(2)));
    discord.until("the blank's deletion", |world| world.weather.has_struck().then_some(()));
    let sql = r#"UPDATE outbox SET bookmark = replace(bookmark, 'sent_at":', 'sent_at":-')"#;
    bot.database().execute_batch(sql).unwrap();
    sole_message(&discord, &bot, 100, "`f4-e5W-e4A`");
}

#[test]
fn a_post_that_may_not_carry_its_picture_goes_as_text() {
    let (discord, bot, board) = new_game();
    post_a_board(&discord, &board, &[(1, Mishap::Refuse(403, 50013))]);
    let board = sole_message(&discord, &bot, 100, "`e2-e3A`");
    assert!(board.files.is_empty() && board.content.contains("```"), "{board:?}");
}

#[test]
fn an_answer_that_is_still_on_its_way_at_a_restart_is_waited_for() {
    let (discord, mut bot, board) = new_game();
    discord.world().weather.latency = 3600..3601;
    discord.world().send_press(&pair()[0], &board, board.control("e2"));
    discord.until("the journal", |_| (bot.query("SELECT count(unsure_bookmark) FROM views") == 1).then_some(()));
    std::thread::sleep(Duration::from_millis(150));
    discord.world().weather.latency = 0..1;
    bot.restart(&discord);
    std::thread::sleep(Duration::from_secs(2));
    sole_message(&discord, &bot, 100, "`e2-e3A`");
    assert_eq!(pings(&discord, 100, "`e2-e3A`"), [2]);
}

#[test]
fn one_new_board_answers_all_the_commands_that_were_waiting_for_it() {
    let (discord, bot, _) = new_game();
    discord.world().weather.latency = 800..801;
    let sent: Vec<_> = (0..20).map(|_| discord.world().send_command(&pair()[0], "board", &json!({}))).collect();
    discord.until("every answer", |world| {
        sent.iter().all(|id| world.interactions[id].answered_after.is_some()).then_some(())
    });
    sole_message(&discord, &bot, 100, "to move");
    let world = discord.world();
    let boards = world.posts.iter().filter(|(_, post)| post.content.contains("to move")).count();
    assert!(boards < 6, "{boards} boards");
    assert!(world.messages.values().all(|message| !message.content.contains("One moment")));
}

#[test]
fn a_board_that_a_late_edit_has_put_back_is_mended_by_a_press() {
    let (discord, bot, board) = new_game();
    let [alice, bob] = pair();
    let board = tap(&discord, &alice, &board, "e2");
    tap(&discord, &bob, &board, "↖");
    bot.settle(&discord);
    discord.world().messages.insert(board.id, board.clone());
    discord.press(&bob, &board, "↖");
    assert_eq!(sole_message(&discord, &bot, 100, "Capture again").id, board.id);
}
