//! Users, their memberships, and who may see a game.

use super::ids::{MemberId, OpponentId, PersonId, UserId};
use super::place::Scope;

/// Somebody as a front end knows them, whether or not anything is stored about them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct User {
    pub id: UserId,
    /// As they wrote it: never to be read as markup.
    pub name: String,
}

/// A person in one scope, under the name that they use there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: MemberId,
    pub person: PersonId,
    pub user: User,
    pub counts_as: OpponentId,
}

/// Somebody who asks to see something, and the scope that they ask from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewer {
    pub user: UserId,
    pub scope: Scope,
}

impl Viewer {
    /// The one rule of privacy. What happens in a server can be seen by that server's members, and
    /// anything else only by the `players` themselves. Only a member can ask from inside a server.
    pub fn can_view(self, scope: Scope, players: impl IntoIterator<Item = UserId>) -> bool {
        let is_in_that_server = scope.is_server() && scope == self.scope;
        is_in_that_server || players.into_iter().any(|player| player == self.user)
    }
}
