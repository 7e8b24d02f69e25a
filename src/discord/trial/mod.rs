//! `doctor --channel`: tries what the bot assumes of Discord, in a real channel and by the bot's own code.

mod report;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use serde_json::json;
use serenity::all::{CreateActionRow, CreateButton, Interaction};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::timeout;

use self::report::{Assumption, Report};
use super::api::{Address, AnswerKind, Api, ApiError, Credentials, Echo, EditToken, Nonce, Twice, with_retries};
use super::error::RunError;
use super::gateway::{Gateway, Incoming};
use super::inbound::{self, Origin};
use super::outbound::{FilePermission, Outgoing};
use crate::app::protocol::Message;
use crate::app::view;
use crate::model::{ChannelId, MessageId, UserId};
use crate::render::Scene;
use crate::rules::{Position, Rules};
use crate::text::say;

const BUTTON_PREFIX: &str = "doctor:";
const GATEWAY_TIMEOUT: Duration = Duration::from_secs(30);
const PRESS_TIMEOUT: Duration = Duration::from_secs(90);

/// A running bot hears the press too, and must leave it alone.
pub fn is_its_press(interaction: &Interaction) -> bool {
    interaction.as_message_component().is_some_and(|press| press.data.custom_id.starts_with(BUTTON_PREFIX))
}

/// Gives the number of faults. Whatever it posts is deleted, even if `stop` completes first.
pub async fn try_channel(
    credentials: &Credentials,
    channel: ChannelId,
    print: impl FnMut(&str),
    stop: impl Future<Output = ()>,
) -> Result<usize, RunError> {
    let api = Arc::new(Api::new(credentials)?);
    let (gateway, incoming) = Gateway::look_up(api.clone()).await?;
    let button = format!("{BUTTON_PREFIX}{}", fastrand::u64(..));
    let mut trial = Trial { api: &api, channel, button, incoming, posted: Vec::new(), report: Report::new(print) };

    let mut connection = std::pin::pin!(gateway.run());
    let ended = tokio::select! {
        result = &mut connection => result,
        _ = trial.run(&gateway) => Ok(()),
        () = stop => Err(RunError::Interrupted),
    };
    trial.clean_up().await;
    let faults = trial.report.close();
    ended?;
    gateway.close();
    connection.await?;
    Ok(faults)
}

struct Trial<'a, P> {
    api: &'a Api,
    channel: ChannelId,
    /// The id of this trial's button.
    button: String,
    incoming: UnboundedReceiver<Incoming>,
    /// The public messages that are still to be deleted.
    posted: Vec<MessageId>,
    report: Report<P>,
}

fn board(rules: Rules, text: &str) -> Message {
    let picture = view::picture::in_play(Scene::of_position(&Position::start(rules)));
    Message::from(say!("verbatim", text = text.to_owned())).picture(picture)
}

fn with_picture(rules: Rules, text: &str) -> Outgoing {
    Outgoing::new(&board(rules, text), FilePermission::Allowed)
}

fn with_one_picture(echo: Result<Echo, ApiError>) -> Result<()> {
    let count = echo?.attachments.len();
    ensure!(count == 1, "the message has {count} pictures");
    Ok(())
}

fn the_same(found: Result<Echo, ApiError>, wanted: MessageId) -> Result<()> {
    ensure!(found?.sent().id == wanted, "Discord gave another message");
    Ok(())
}

impl<P: FnMut(&str)> Trial<'_, P> {
    /// Stops where an assumption is broken on which the rest depend.
    async fn run(&mut self, gateway: &Gateway) -> Option<()> {
        self.try_gateway(gateway).await?;
        let post = self.try_posting().await?;
        let first = self.try_press(post).await?;
        self.try_update(&first).await?;
        let second = self.next_press("Press it once more").await;
        let second = self.report.judge(Assumption::SecondPress, second)?;
        self.try_answering(&second).await;
        let deleted = self.delete(Address::Token(&EditToken::original(&first.ticket.token))).await;
        self.report.judge(Assumption::PressedDelete, deleted)
    }

    /// Waits for the first event that `pick` takes.
    async fn next<T>(&mut self, patience: Duration, mut pick: impl FnMut(Incoming) -> Option<T>) -> Result<T> {
        let picked = async {
            loop {
                if let Some(picked) = pick(self.incoming.recv().await?) {
                    return Some(picked);
                }
            }
        };
        let picked = timeout(patience, picked).await.ok().flatten();
        picked.ok_or_else(|| anyhow!("nothing came in {} seconds", patience.as_secs()))
    }

    async fn try_gateway(&mut self, gateway: &Gateway) -> Option<()> {
        let login = self.next(GATEWAY_TIMEOUT, |event| match event {
            Incoming::LoggedIn(application) => Some(application),
            _ => None,
        });
        let login = login.await;
        self.api.set_application(self.report.judge(Assumption::Login, login)?);
        gateway.send_heartbeats();
        let answer =
            self.next(GATEWAY_TIMEOUT, |event| matches!(event, Incoming::HeartbeatAnswered).then_some(())).await;
        self.report.judge(Assumption::Heartbeat, answer);
        Some(())
    }

    async fn post(&mut self, nonce: Nonce, data: &Outgoing) -> Result<Echo, ApiError> {
        let echo = with_retries(Twice::Harmless, || self.api.post(self.channel, nonce, data)).await?;
        if !self.posted.contains(&echo.sent().id) {
            self.posted.push(echo.sent().id);
        }
        Ok(echo)
    }

    async fn edit(&self, address: Address<'_>, data: &Outgoing) -> Result<Echo, ApiError> {
        with_retries(Twice::Harmless, || self.api.edit(address, data)).await
    }

    async fn delete(&self, address: Address<'_>) -> Result<(), ApiError> {
        with_retries(Twice::Harmless, || self.api.delete(address)).await
    }

    async fn try_posting(&mut self) -> Option<MessageId> {
        let nonce = Nonce::random();
        let data = with_picture(Rules::Dimy, "`fanorona doctor` is trying this channel.");
        let post = self.post(nonce, &data).await;
        let id = self.report.judge(Assumption::Post, post)?.sent().id;
        let again = self.post(nonce, &data).await;
        self.report.judge(Assumption::Nonce, the_same(again, id));

        let latest = with_retries(Twice::Harmless, || self.api.latest_messages(self.channel)).await;
        let found = latest.map_err(anyhow::Error::from).and_then(|latest| {
            let is_the_post = |one: &Echo| one.sent().id == id && one.content == data.content();
            ensure!(latest.iter().any(is_the_post), "it is not there");
            Ok(())
        });
        self.report.judge(Assumption::History, found);

        let larger = with_picture(Rules::Standard, "`fanorona doctor` is trying an edit.");
        let edited = self.edit(Address::Channel(self.channel, id), &larger).await;
        self.report.judge(Assumption::Edit, with_one_picture(edited));
        Some(id)
    }

    fn with_button(&self, mut data: Outgoing) -> Outgoing {
        let button = CreateButton::new(&self.button).label("Press me");
        data.body["components"] = json!([CreateActionRow::Buttons(vec![button])]);
        data
    }

    async fn next_press(&mut self, request: &str) -> Result<Origin> {
        self.report.say(&format!("        {request} within {} seconds.", PRESS_TIMEOUT.as_secs()));
        let button = self.button.clone();
        let press = self.next(PRESS_TIMEOUT, |event| match event {
            Incoming::Interaction(interaction, received)
                if interaction.as_message_component()?.data.custom_id == button =>
            {
                inbound::read(&interaction, received, UserId::default()).map(|(origin, _)| Ok(origin))
            }
            Incoming::Unreadable(_) => Some(Err(anyhow!("it came, but cannot be read"))),
            _ => None,
        });
        press.await.map_err(|silence| anyhow!("{silence}; if you pressed it, stop the bot and try again"))?
    }

    async fn try_press(&mut self, post: MessageId) -> Option<Origin> {
        let data = Outgoing::text_only(&board(Rules::Standard, "Press the button."), FilePermission::Allowed);
        let edited = self.edit(Address::Channel(self.channel, post), &self.with_button(data)).await;
        let has_button = edited.is_ok();
        self.report.judge(Assumption::TextEdit, with_one_picture(edited));
        if !has_button {
            return None;
        }

        let press = self.next_press("Press the button in the channel").await;
        let origin = self.report.judge(Assumption::Press, press)?;

        let is_allowed = origin.place.has_bot && origin.attachments == FilePermission::Allowed;
        let advice = "give the bot View Channel, Send Messages and Attach Files there, or its games will be casual";
        self.report.judge(Assumption::Permissions, if is_allowed { Ok(()) } else { Err(advice) });
        Some(origin)
    }

    async fn try_update(&mut self, origin: &Origin) -> Option<()> {
        let data = self.with_button(with_picture(Rules::Dimy, "Press it once more."));
        let token = EditToken::original(&origin.ticket.token);
        let updated = match self.api.answer(&origin.ticket, AnswerKind::Update, &data).await {
            Ok(_) => with_retries(Twice::Harmless, || self.api.get(Address::Token(&token))).await,
            Err(error) => Err(error),
        };
        self.report.judge(Assumption::Update, with_one_picture(updated))
    }

    async fn try_answering(&mut self, origin: &Origin) -> Option<()> {
        let data = with_picture(Rules::Standard, "That was a press, and this is its answer.");
        let answer = self.api.answer(&origin.ticket, AnswerKind::Message, &data).await;
        let took = origin.ticket.received.elapsed();
        let receipt = self.report.judge(Assumption::Answer, answer)?;
        self.report.say(&format!("        It took {} ms of the 3,000 allowed.", took.as_millis()));
        let token = EditToken::original(&origin.ticket.token);
        let found = with_retries(Twice::Harmless, || self.api.get(Address::Token(&token))).await;
        let sent = receipt.or(found.as_ref().ok().map(Echo::sent));
        self.posted.extend(sent.filter(|sent| !sent.is_private).map(|sent| sent.id));

        let public = receipt
            .ok_or("no id came back")
            .and_then(|sent| if sent.is_private { Err("it is private") } else { Ok(()) });
        self.report.judge(Assumption::Receipt, public);
        let id = sent.map(|sent| sent.id);
        self.report.judge(Assumption::LookUp, the_same(found, id.unwrap_or_default()));
        let edited = self.edit(Address::Token(&token), &with_picture(Rules::Dimy, "Edited by its token.")).await;
        self.report.judge(Assumption::TokenEdit, with_one_picture(edited));
        let as_the_bot = Address::Channel(self.channel, id?);
        let edited = self.edit(as_the_bot, &with_picture(Rules::Standard, "Edited by the bot itself.")).await;
        self.report.judge(Assumption::ChannelEdit, with_one_picture(edited));

        self.try_follow_up(&origin.ticket.token).await;
        let deleted = self.delete(as_the_bot).await;
        if self.report.judge(Assumption::ChannelDelete, deleted).is_none() {
            self.delete(Address::Token(&token)).await.ok()?;
        }
        self.posted.retain(|&posted| Some(posted) != id);
        Some(())
    }

    async fn try_follow_up(&mut self, token: &str) {
        let line = Message::from(say!("verbatim", text = "Only you should see this follow-up.".to_owned()));
        let data = Outgoing::new(&line, FilePermission::Allowed).private();
        let sent = with_retries(Twice::Harmful, || self.api.follow_up(token, &data)).await.map(|echo| echo.sent());
        let id = sent.as_ref().ok().map(|sent| sent.id);
        let private = sent.map_err(anyhow::Error::from).and_then(|sent| {
            ensure!(sent.is_private, "it is public");
            Ok(())
        });
        self.report.judge(Assumption::FollowUp, private);
        if let Some(id) = id {
            let deleted = self.delete(Address::Token(&EditToken::follow_up(token, id))).await;
            self.report.judge(Assumption::TokenDelete, deleted);
        }
    }

    async fn clean_up(&mut self) {
        let mut result = Ok(());
        for &id in &self.posted {
            match self.delete(Address::Channel(self.channel, id)).await {
                Err(error) if !error.is_gone() => result = Err(error),
                _ => {}
            }
        }
        self.report.judge(Assumption::CleanUp, result);
    }
}
