//! Interactions, read into requests.

use serenity::all::{
    Attachment, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, ChannelType, ComponentInteraction,
    ComponentInteractionDataKind, Interaction, InteractionContext, MessageFlags, PartialChannel, Permissions,
};
use tokio::time::Instant;

use super::api::Ticket;
use super::options::{read_command, read_typing, read_user};
use super::outbound::FilePermission;
use crate::app::protocol::{Input, Pressed, Request};
use crate::model::{
    ChannelId, Language, MessageId, Place, RoleId, Scope, ServerId, Surroundings, ThreadAccess, UserId,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trigger {
    Command,
    /// With the pressed message, private or not.
    Press(Pressed, MessageId),
    Typing,
}

/// An interaction, as far as answering it is concerned.
pub struct Origin {
    pub ticket: Ticket,
    pub trigger: Trigger,
    pub caller: UserId,
    pub place: Place,
    pub attachments: FilePermission,
    /// That of the user's client.
    pub language: Language,
}

/// Commands and presses are unrelated types with the same fields.
macro_rules! envelope {
    ($interaction:expr, $received:expr, $trigger:expr, $input:expr) => {{
        let interaction = $interaction;
        let scope = interaction.guild_id.map_or(Scope::Private, |id| Scope::Server(ServerId(id.get())));
        let thread = interaction.channel.as_ref().filter(|channel| channel.thread_metadata.is_some());
        let is_installed = is_installed(&interaction.authorizing_integration_owners, interaction.context);
        let has_bot = is_installed && (!scope.is_server() || may_speak(interaction.app_permissions, thread.is_some()));
        let place = Place { scope, channel: ChannelId(interaction.channel_id.get()), has_bot };
        let member = interaction.member.as_ref();
        let request = Request {
            caller: read_user(&interaction.user, member.and_then(|member| member.nick.as_deref())),
            place,
            locale: interaction.locale.parse().unwrap_or_default(),
            surroundings: Surroundings {
                parent: thread.and_then(|thread| thread.parent_id).map(|id| ChannelId(id.get())),
                threads: thread_access(place, interaction.channel.as_ref(), interaction.app_permissions),
            },
            manages_server: is_installed
                && member
                    .and_then(|member| member.permissions)
                    .is_some_and(|granted| grants(granted, Permissions::MANAGE_GUILD)),
            roles: member.iter().flat_map(|member| &member.roles).map(|role| RoleId(role.get())).collect(),
            input: $input.unwrap_or(Input::Unknown),
        };
        let ticket = Ticket { id: interaction.id, token: interaction.token.clone(), received: $received };
        let may_attach = interaction.app_permissions.is_none_or(|granted| grants(granted, Permissions::ATTACH_FILES));
        let attachments = if may_attach { FilePermission::Allowed } else { FilePermission::Forbidden };
        (
            Origin {
                ticket,
                trigger: $trigger,
                caller: request.caller.id,
                place,
                attachments,
                language: request.locale,
            },
            request,
        )
    }};
}

/// `bot` is the bot's own user. Gives nothing for the kinds of interaction that it never asks for.
pub fn read(interaction: &Interaction, received: Instant, bot: UserId) -> Option<(Origin, Request)> {
    Some(match interaction {
        Interaction::Command(command) => {
            envelope!(command, received, Trigger::Command, read_command(command, bot).map(Input::Command))
        }
        Interaction::Autocomplete(typing) => {
            envelope!(typing, received, Trigger::Typing, read_typing(typing))
        }
        Interaction::Component(press) => {
            let message = MessageId(press.message.id.get());
            let is_private = press.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
            let pressed = if is_private { Pressed::Private } else { Pressed::Public(message) };
            envelope!(press, received, Trigger::Press(pressed, message), read_press(press, pressed))
        }
        _ => return None,
    })
}

/// The file attached to a command; none takes more than one.
pub fn attachment(interaction: &Interaction) -> Option<&Attachment> {
    interaction.as_command()?.data.resolved.attachments.values().next()
}

pub fn grants(granted: Permissions, wanted: Permissions) -> bool {
    granted.intersects(wanted | Permissions::ADMINISTRATOR)
}

/// An app that was added without its bot user never has View Channel.
fn may_speak(granted: Option<Permissions>, is_thread: bool) -> bool {
    let send = if is_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES };
    granted.is_none_or(|granted| grants(granted, Permissions::VIEW_CHANNEL) && grants(granted, send))
}

fn thread_access(place: Place, channel: Option<&PartialChannel>, granted: Option<Permissions>) -> ThreadAccess {
    let has = |wanted| granted.is_some_and(|granted| grants(granted, wanted));
    match channel.map_or(ChannelType::Text, |channel| channel.kind) {
        _ if !place.scope.is_server() || !place.has_bot => ThreadAccess::Impossible,
        ChannelType::Text | ChannelType::News | ChannelType::PublicThread | ChannelType::NewsThread
            if has(Permissions::CREATE_PUBLIC_THREADS) && has(Permissions::SEND_MESSAGES_IN_THREADS) =>
        {
            ThreadAccess::Granted
        }
        // In a forum, that is all that a new post needs.
        ChannelType::PublicThread if has(Permissions::SEND_MESSAGES) => ThreadAccess::Uncertain,
        ChannelType::Text | ChannelType::News | ChannelType::PublicThread | ChannelType::NewsThread => {
            ThreadAccess::Denied
        }
        ChannelType::PrivateThread => ThreadAccess::PrivateThread,
        _ => ThreadAccess::Impossible,
    }
}

fn is_installed(owners: &AuthorizingIntegrationOwners, context: Option<InteractionContext>) -> bool {
    match context {
        Some(InteractionContext::PrivateChannel) => false,
        Some(InteractionContext::Guild) => {
            owners.0.iter().any(|owner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_)))
        }
        _ => true,
    }
}

fn read_press(press: &ComponentInteraction, pressed: Pressed) -> Option<Input> {
    let action = match &press.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first()?,
        _ => &press.data.custom_id,
    };
    Some(Input::Press(action.parse().ok()?, pressed))
}
