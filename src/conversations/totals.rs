//! The running totals are what a count of all the games gives, whatever has happened.

use proptest::collection::vec;
use proptest::prelude::*;

use super::harness::*;
use crate::app;
use crate::app::protocol::{AdminCommand, Command, OrganiserCommand};
use crate::model::{GameId, MemberId, Season, Seconds, UserId};
use crate::rules::tests::config;
use crate::store;

pub const TOTALS: [&str; 6] = [
    "SELECT * FROM head_to_head",
    "SELECT * FROM standings",
    "SELECT member, season, against, round(gain, 6) FROM rating_gains",
    "SELECT * FROM scores",
    "SELECT * FROM table_results",
    "SELECT * FROM levels_beaten",
];

#[derive(Clone, Debug)]
enum Happening {
    LongWin(UserId, UserId),
    QuickWin(UserId, UserId),
    CasualWin(UserId, UserId),
    Draw(UserId, UserId),
    WinOverRazana(u8),
    Deletion(UserId),
    Void(GameId),
    Unvoid(GameId),
    HoursPass(i64),
    NewSeason,
    GoToServer(u64),
}

fn happening() -> impl Strategy<Value = Happening> {
    let pair = || (1..=3_u64, 0..2_u64).prop_map(|(one, gap)| (UserId(one), UserId((one + gap) % 3 + 1)));
    prop_oneof![
        8 => pair().prop_map(|(one, other)| Happening::LongWin(one, other)),
        2 => pair().prop_map(|(one, other)| Happening::QuickWin(one, other)),
        2 => pair().prop_map(|(one, other)| Happening::CasualWin(one, other)),
        2 => pair().prop_map(|(one, other)| Happening::Draw(one, other)),
        2 => (1..=6_u8).prop_map(Happening::WinOverRazana),
        1 => (2..=3_u64).prop_map(|user| Happening::Deletion(UserId(user))),
        2 => prop_oneof![1..6_u64, 1..20_u64].prop_map(|game| Happening::Void(GameId(game))),
        1 => prop_oneof![Just(13), Just(24 * 20)].prop_map(Happening::HoursPass),
        2 => (1..6_u64).prop_map(|game| Happening::Unvoid(GameId(game))),
        1 => Just(Happening::NewSeason),
        1 => prop_oneof![Just(10), Just(20)].prop_map(Happening::GoToServer),
    ]
}

fn happen(club: &mut Club, happening: &Happening) {
    club.rated = Some(!matches!(happening, Happening::CasualWin(..)));
    match *happening {
        Happening::LongWin(winner, loser) | Happening::CasualWin(winner, loser) => {
            club.start(winner, loser, SHORT_GAME);
        }
        Happening::QuickWin(winner, loser) => {
            club.beat(winner, loser);
        }
        Happening::Draw(one, other) => {
            club.start(one, other, TWO_TURNS);
            club.run(one, Command::Draw);
            club.run(other, Command::Draw);
        }
        Happening::WinOverRazana(level) => {
            club.beat_razana(level);
        }
        Happening::Deletion(user) => {
            club.erase(user);
        }
        Happening::Void(game) => {
            for confirm in club.admin(AdminCommand::Void(game)).main().taps() {
                club.press(EVE, confirm);
            }
        }
        Happening::Unvoid(game) => {
            club.organise(OrganiserCommand::Unvoid(game));
        }
        Happening::HoursPass(hours) => club.set_time(club.now() + Seconds::hours(hours)),
        Happening::NewSeason => {
            club.confirm(EVE, Command::Admin(AdminCommand::Season));
        }
        Happening::GoToServer(server) => club.go_to_server(server),
    }
}

/// Checks that recounting every member, for every season and month of their games, changes no total.
pub fn assert_totals_hold(club: &mut Club) {
    let running = TOTALS.map(|sql| club.dump(sql));
    let member_count = club.dump("SELECT id FROM members").len() as u64;
    club.transact(move |cx| {
        // The first release left gaps between its members' numbers.
        for id in (1..=100 + member_count).map(MemberId) {
            let Some(member) = store::people::member(cx.db, id)? else { continue };
            let Some(scope) = store::people::scope_of(cx.db, id)? else { continue };
            app::recount_member(cx, scope, &member, Season(1), cx.now)?;
            for game in store::history::past_games(cx.db, id)? {
                app::recount_member(cx, scope, &member, game.season, game.ended_at)?;
            }
        }
        Ok(Vec::new())
    });
    assert_eq!(TOTALS.map(|sql| club.dump(sql)), running);
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn the_running_totals_equal_a_recount(happenings in vec(happening(), 1..40)) {
        let mut club = Club::new();
        for happening in &happenings {
            happen(&mut club, happening);
        }
        assert_totals_hold(&mut club);
    }
}
