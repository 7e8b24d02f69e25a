//! The real binary, against a stand-in for Discord on loopback.

mod clocks;
mod delivery;
mod doctor;
mod finding_games;
mod games;
mod gateway;
#[cfg(unix)]
mod hosting;
mod kills;
mod lookalikes;
mod matches;
mod places;
mod shortcuts;
mod soak;
mod stand_in;
mod starting;
mod strays;
mod study;
mod threads;
mod tournaments;
mod upgrade;
mod without_bot;
