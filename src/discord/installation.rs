//! Checking how the application is set up in the developer portal.

use serenity::all::{ApplicationId, Permissions};

use super::api::{Api, Application, Credentials, GUILD_INSTALL, Twice, USER_INSTALL, with_retries};
use super::error::RunError;
use super::inbound::grants;

/// The least with which every feature works, by the portal's names.
const PERMISSIONS: [(Permissions, &str); 5] = [
    (Permissions::VIEW_CHANNEL, "View Channels"),
    (Permissions::SEND_MESSAGES, "Send Messages"),
    (Permissions::CREATE_PUBLIC_THREADS, "Create Public Threads"),
    (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads"),
    (Permissions::ATTACH_FILES, "Attach Files"),
];
const SCOPES: [&str; 2] = ["bot", "applications.commands"];

const ENDPOINT_SET: &str =
    "no command can reach the bot until you clear Interactions Endpoint URL, under General Information";

/// The result of one check: how things are, or what to do about them.
pub type Finding = (&'static str, Result<String, String>);

impl Application {
    pub(super) fn findings(&self) -> [Finding; 3] {
        let interactions = match self.interactions_endpoint_url {
            Some(_) => Err(ENDPOINT_SET.into()),
            None => Ok("they come through the gateway".into()),
        };
        [("interactions", interactions), ("installation", self.check_contexts()), ("install link", self.check_link())]
    }

    fn check_contexts(&self) -> Result<String, String> {
        if !self.allows(GUILD_INSTALL) {
            return Err(
                "no server can add the bot; under Installation > Installation Contexts, tick Guild Install".into()
            );
        }
        if self.bot_require_code_grant {
            return Err("the bot never joins a server; under Bot, turn off Requires OAuth2 Code Grant".into());
        }
        let users = if self.allows(USER_INSTALL) { "and so can users" } else { "and users cannot" };
        Ok(format!("servers can add it, {users}"))
    }

    fn check_link(&self) -> Result<String, String> {
        let Some(link) = self.server_link().filter(|_| self.custom_install_url.is_none()) else {
            return Ok(format!("Discord provides none, so use {}", invite_link(self.id)));
        };
        let scopes: Vec<_> =
            SCOPES.into_iter().filter(|&scope| link.scopes.iter().all(|asked| asked != scope)).collect();
        let permissions = missing_permissions(link.permissions);
        let mut additions = Vec::new();
        for (missing, field) in [(scopes, "Scopes"), (permissions, "Permissions")] {
            if !missing.is_empty() {
                additions.push(format!("tick {} in {field}", missing.join(", ")));
            }
        }
        if additions.is_empty() {
            return Ok("it adds the bot with all that it needs".into());
        }
        Err(format!(
            "it adds too little; under Installation > Default Install Settings > Guild Install, {}",
            additions.join(", and ")
        ))
    }
}

fn missing_permissions(granted: Permissions) -> Vec<&'static str> {
    PERMISSIONS.into_iter().filter(|&(permission, _)| !grants(granted, permission)).map(|(_, name)| name).collect()
}

pub fn invite_link(application: ApplicationId) -> String {
    let permissions: Permissions = PERMISSIONS.into_iter().map(|(permission, _)| permission).collect();
    let scope = SCOPES.join("+");
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope={scope}&permissions={}",
        permissions.bits()
    )
}

/// Checks the token and the portal's settings without logging in. Gives the bot's name too.
pub async fn examine(credentials: &Credentials) -> Result<(String, [Finding; 3]), RunError> {
    let api = Api::new(credentials)?;
    let account = with_retries(Twice::Harmless, || api.own_account()).await?;
    let application = with_retries(Twice::Harmless, || api.application()).await?;
    Ok((account.username, application.findings()))
}
