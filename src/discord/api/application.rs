//! The application's settings in the developer portal, as Discord gives them.

use std::collections::HashMap;

use serde::Deserialize;
use serenity::all::{ApplicationId, Permissions};

pub const GUILD_INSTALL: &str = "0";
pub const USER_INSTALL: &str = "1";

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    #[serde(default)]
    pub bot_require_code_grant: bool,
    pub interactions_endpoint_url: Option<String>,
    pub custom_install_url: Option<String>,
    /// What older applications have in place of the next.
    install_params: Option<InstallLink>,
    integration_types_config: Option<HashMap<String, Option<InstallContext>>>,
}

#[derive(Deserialize)]
struct InstallContext {
    oauth2_install_params: Option<InstallLink>,
}

/// What the link behind Discord's own "Add App" button asks for.
#[derive(Deserialize)]
pub struct InstallLink {
    pub scopes: Vec<String>,
    pub permissions: Permissions,
}

impl Application {
    pub fn allows(&self, context: &str) -> bool {
        match &self.integration_types_config {
            Some(contexts) => contexts.contains_key(context),
            None => context == GUILD_INSTALL,
        }
    }

    pub fn server_link(&self) -> Option<&InstallLink> {
        let context = self.integration_types_config.as_ref().and_then(|contexts| contexts.get(GUILD_INSTALL)?.as_ref());
        context.and_then(|context| context.oauth2_install_params.as_ref()).or(self.install_params.as_ref())
    }
}
