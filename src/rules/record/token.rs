//! What a line of a plain record is read into.

use super::Header;
use super::draft::Closing;

#[derive(Clone)]
pub enum Token<'a> {
    Header(Header),
    Number(u32),
    Word(&'a str),
    Closing(Closing),
}
