//! What the bot assumes of Discord, and how each assumption fared.

use std::fmt::Display;

use strum::{EnumMessage, VariantArray};

/// In the order in which they are tried. The detailed message says how the bot gets by without one.
#[derive(Clone, Copy, PartialEq, Eq, EnumMessage, VariantArray)]
pub enum Assumption {
    #[strum(message = "the bot can log in to the gateway")]
    Login,
    #[strum(message = "an early heartbeat is answered")]
    Heartbeat,
    #[strum(message = "the bot can post a board")]
    Post,
    #[strum(message = "a post that is sent twice makes one message")]
    Nonce,
    #[strum(
        message = "the bot finds its post among the channel's latest",
        detailed_message = "without Read Message History, a board that was in flight during a long stop may be doubled"
    )]
    History,
    #[strum(message = "an edit replaces the picture")]
    Edit,
    #[strum(message = "an edit of the text keeps the picture")]
    TextEdit,
    #[strum(message = "a press reaches the bot, and can be read")]
    Press,
    #[strum(message = "the press says that the bot may speak and attach here")]
    Permissions,
    #[strum(message = "the answer to a press can replace the pressed board's picture")]
    Update,
    #[strum(message = "the button of the changed board works")]
    SecondPress,
    #[strum(message = "a board can be the answer to a press, in time")]
    Answer,
    #[strum(message = "the answer is public, and its id comes back")]
    Receipt,
    #[strum(message = "the answer can be looked up by its token")]
    LookUp,
    #[strum(message = "the answer can be edited by its token")]
    TokenEdit,
    #[strum(
        message = "the answer can be edited by the bot itself",
        detailed_message = "a board older than 15 minutes is posted anew instead"
    )]
    ChannelEdit,
    #[strum(message = "a follow-up can be private")]
    FollowUp,
    #[strum(message = "a follow-up can be deleted by its token")]
    TokenDelete,
    #[strum(message = "the answer can be deleted by the bot itself")]
    ChannelDelete,
    #[strum(message = "the pressed board can be deleted by the token of its press")]
    PressedDelete,
    #[strum(message = "nothing is left behind")]
    CleanUp,
}

/// Prints each line as soon as it is known. No line holds a token, an id or a name.
pub struct Report<P> {
    print: P,
    tried: Vec<Assumption>,
    /// How many are broken that the bot cannot do without.
    faults: usize,
}

impl<P: FnMut(&str)> Report<P> {
    pub fn new(print: P) -> Self {
        Self { print, tried: Vec::new(), faults: 0 }
    }

    pub fn say(&mut self, line: &str) {
        (self.print)(line);
    }

    /// Gives the value if the assumption held.
    pub fn judge<T>(&mut self, assumption: Assumption, result: Result<T, impl Display>) -> Option<T> {
        self.tried.push(assumption);
        let claim = assumption.get_message().unwrap_or_default();
        // With no detailed message, strum gives the short one.
        let fallback = assumption.get_detailed_message().filter(|&detail| detail != claim);
        match (&result, fallback) {
            (Ok(_), _) => self.say(&format!("held    {claim}")),
            (Err(cause), Some(fallback)) => self.say(&format!("broken  {claim}: {cause}. No great harm: {fallback}")),
            (Err(cause), None) => {
                self.faults += 1;
                self.say(&format!("BROKEN  {claim}: {cause}"));
            }
        }
        result.ok()
    }

    /// Names what was never reached, and gives the number of faults.
    pub fn close(mut self) -> usize {
        for assumption in Assumption::VARIANTS {
            if !self.tried.contains(assumption) {
                self.say(&format!("untried {}", assumption.get_message().unwrap_or_default()));
            }
        }
        self.faults
    }
}
