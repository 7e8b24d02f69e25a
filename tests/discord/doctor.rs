//! `fanorona doctor`, on the developer portal and in a channel.

use serde_json::{Value, json};

use crate::stand_in::{Bot, Control, Discord, Mishap, TOKEN, User, binary_path};

fn link(scopes: &[&str], permissions: u64) -> (&'static str, Value) {
    let link = json!({ "scopes": scopes, "permissions": permissions.to_string() });
    ("integration_types_config", json!({ "0": { "oauth2_install_params": link }, "1": {} }))
}

#[test]
fn it_names_the_box_to_tick() {
    let discord = Discord::start();
    let bot = Bot::installed();
    let everything =
        "tick bot in Scopes, and tick View Channels, Send Messages, Create Public Threads, Send Messages in Threads";
    for (setting, advice) in [
        (link(&["applications.commands"], 0), everything),
        (
            link(&["applications.commands", "bot"], 3072),
            "Install, tick Create Public Threads, Send Messages in Threads, Attach Files in Permissions",
        ),
        (("integration_types_config", json!({ "1": {} })), "tick Guild Install"),
        (("bot_require_code_grant", json!(true)), "turn off Requires OAuth2 Code Grant"),
        (("interactions_endpoint_url", json!("http://127.0.0.1:1")), "clear Interactions Endpoint URL"),
    ] {
        discord.world().portal = vec![setting];
        let report = bot.run(&discord, &["doctor"]).unwrap_err();
        assert!(report.contains(advice) && report.contains("1 of the checks failed"), "{report}");
    }
    for setting in [link(&["bot", "applications.commands"], 8), ("integration_types_config", json!({ "0": {} }))] {
        discord.world().portal = vec![setting];
        bot.run(&discord, &["doctor"]).unwrap();
    }
    assert_eq!(discord.world().gateway.connections, [""; 0]);
}

/// Runs the trial, and presses its button if `presser` is given.
fn trial(discord: &Discord, presser: Option<&User>) -> Result<String, String> {
    let bot = Bot::installed();
    let report = std::thread::scope(|scope| {
        let run = scope.spawn(|| bot.run(discord, &["doctor", "--channel", "https://discord.com/channels/10/100"]));
        if let Some(user) = presser {
            for request in ["Press the button", "once more"] {
                let post = discord
                    .until(request, |world| world.public(100).find(|post| post.content.contains(request)).cloned());
                discord.world().send_press(user, &post, &post.controls[0]);
            }
        }
        run.join().unwrap()
    });
    let (Ok(text) | Err(text)) = &report;
    assert!([TOKEN, "token-", "Alice"].iter().all(|secret| !text.contains(secret)), "{text}");
    assert_eq!(discord.world().messages.len(), 0, "{text}");
    report
}

#[test]
fn in_a_sound_channel_every_assumption_holds() {
    let report = trial(&Discord::start(), Some(&User::new(1, "Alice"))).unwrap();
    assert_eq!(report.lines().filter(|line| line.starts_with("held  ")).count(), 21, "{report}");
}

#[test]
fn what_the_bot_can_do_without_is_reported_and_is_no_failure() {
    let discord = Discord::start();
    discord.world().hides_history = true;
    let report = trial(&discord, Some(&User::new(1, "Alice"))).unwrap();
    assert!(report.contains("broken  the bot finds its post") && report.contains("Read Message History"), "{report}");
}

#[test]
fn a_broken_assumption_is_named_and_the_rest_are_still_tried() {
    let discord = Discord::start();
    discord.world().weather.spoil("PATCH /webhooks", 1, Mishap::Refuse(404, 10015));
    let alice = User { extra: json!({ "app_permissions": "3072" }), ..User::new(1, "Alice") };
    let report = trial(&discord, Some(&alice)).unwrap_err();
    let broken: Vec<_> = report.lines().filter(|line| line.starts_with("BROKEN")).collect();
    assert!(broken.len() == 2 && broken[0].contains("Attach Files") && broken[1].contains("code 10015"), "{report}");
    assert!(!report.contains("untried"));
}

#[test]
fn a_channel_that_the_bot_cannot_see_ends_the_trial_with_advice() {
    let discord = Discord::start();
    discord.world().weather.spoil("POST /channels", 1, Mishap::Refuse(403, 50001));
    let report = trial(&discord, None).unwrap_err();
    assert!(report.contains("give the bot View Channel") && report.contains("untried a press reaches"), "{report}");
}

#[test]
#[cfg(unix)]
fn an_interrupted_trial_cleans_up() {
    let discord = Discord::start();
    let mut bot = Bot::installed();
    let mut doctor = std::process::Command::new(binary_path());
    doctor.args(["doctor", "--channel", "100"]).stdout(std::process::Stdio::null());
    bot.spawn_as(doctor, &discord);
    discord.until("a button", |world| world.public(100).find(|post| !post.controls.is_empty()).map(drop));
    bot.signal("INT");
    assert!(!bot.wait().success());
    assert_eq!(discord.world().messages.len(), 0);
}

#[test]
fn a_running_bot_leaves_the_doctors_button_alone() {
    let discord = Discord::start();
    let alice = User::new(1, "Alice");
    let _bot = Bot::start(&discord);
    let message = discord.command(&alice, "help", json!({}));
    let button = |id: &str| Control { label: String::new(), data: json!({ "custom_id": id, "component_type": 2 }) };
    let [doctors, unknown] =
        ["doctor:1", "other:1"].map(|id| discord.world().send_press(&alice, &message, &button(id)));
    discord.answer(unknown);
    discord.command(&alice, "help", json!({}));
    assert_eq!(discord.world().interactions[&doctors].answered_after, None);
}
