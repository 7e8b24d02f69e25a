//! The real binary, against a stand-in for Discord on loopback.

mod games;
mod places;
mod stand_in;
mod starting;
mod study;
