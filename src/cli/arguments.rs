//! The command line.

use std::num::NonZeroU64;
use std::path::PathBuf;

use anyhow::Context;
use clap::{Args, Parser, Subcommand, value_parser};

use super::endgames::EndgamesTask;
use super::lab::LabTask;
use super::records::{RecordOptions, ReviewOptions};
use crate::model::{ChannelId, Colour, Level};
use crate::rules::{Position, Rules};

/// A Discord bot and engine for Fanorona. With no command, runs the bot.
#[derive(Parser)]
#[command(version)]
pub struct Arguments {
    #[command(subcommand)]
    pub task: Option<Task>,
}

#[derive(Subcommand)]
pub enum Task {
    /// Play in this terminal, against Razana or a second person
    Play(PlayArguments),
    /// Learn to play, in this terminal
    Learn,
    /// Solve puzzles in this terminal
    Puzzle,
    /// Step through turns and try others, with Razana's best lines
    #[command(alias = "analyze")]
    Analyse(AnalyseOptions),
    /// Review a game record
    Review(ReviewOptions),
    /// Print a game record in the canonical form
    Record(RecordOptions),
    /// Draw a position as a PNG
    Render {
        #[command(flatten)]
        position: PositionOptions,
        /// The file to write
        #[arg(long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Count the leaves of the tree of turns
    Perft {
        #[command(flatten)]
        position: PositionOptions,
        /// How many turns deep, up to 32
        #[arg(long, value_parser = value_parser!(u32).range(..=32))]
        depth: u32,
        /// First print the count below each turn
        #[arg(long)]
        divide: bool,
    },
    /// Run Razana as an engine that speaks UGI on standard input and output
    Engine,
    /// Build or count the exact endgame tables
    #[command(subcommand)]
    Endgames(EndgamesTask),
    /// Copy the database, safely even while the bot runs
    Backup {
        /// The file to create
        file: PathBuf,
    },
    /// Check the token, the developer portal, the data folder, the database and the endgame tables
    Doctor {
        /// Also try Discord itself in this channel, given by its id or link. It asks for two presses of a button
        #[arg(long, value_name = "ID", value_parser = read_channel)]
        channel: Option<ChannelId>,
    },
    /// Tools for developing the bot
    #[command(subcommand)]
    Lab(LabTask),
}

#[derive(Args)]
pub struct PlayArguments {
    /// Razana's level, from 1 to 6
    #[arg(long, default_value = "1")]
    pub level: Level,
    /// Play a second person at this keyboard instead
    #[arg(long, conflicts_with = "level")]
    pub two_players: bool,
    /// standard, bead, dimy or vela
    #[arg(long, default_value_t)]
    pub rules: Rules,
    /// ivory, amber, rose or jade to move first; ruby, violet, cobalt or onyx to move second
    #[arg(long, default_value = "ivory")]
    pub colour: Colour,
}

#[derive(Args)]
pub struct AnalyseOptions {
    /// Such as "B8/9/9/4W4/9 w" [default: the start]
    #[arg(long, value_name = "FEN")]
    pub position: Option<String>,
    /// Turns to play from there, such as "1. d3-e3A d4-d3A"
    #[arg(long, value_name = "TURNS")]
    pub moves: Option<String>,
    /// A game record instead
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Which game of the file, if it holds several
    #[arg(long, value_name = "N", requires = "record")]
    pub game: Option<u64>,
    /// standard, bead, dimy or vela [default: the one that fits the position]
    #[arg(long)]
    pub rules: Option<Rules>,
}

#[derive(Args)]
pub struct PositionOptions {
    /// standard, bead, dimy or vela [default: the one that fits the position]
    #[arg(long)]
    rules: Option<Rules>,
    /// Such as "BBBBB/BBBBB/BW1BW/WWWWW/WWWWW w" [default: the start]
    #[arg(long, value_name = "FEN")]
    position: Option<String>,
}

impl PositionOptions {
    pub fn read(&self) -> anyhow::Result<Position> {
        let Some(text) = &self.position else {
            return Ok(Position::start(self.rules.unwrap_or_default()));
        };
        let parsed = self.rules.map_or_else(|| Position::parse_any(text), |rules| Position::parse(rules, text));
        parsed.context("--position cannot be read")
    }
}

/// Takes an id, a mention such as `<#123>`, or the link to a channel or to a message in it.
fn read_channel(text: &str) -> Result<ChannelId, &'static str> {
    let id = match text.split_once("/channels/") {
        Some((_, path)) => path.split('/').nth(1).unwrap_or_default(),
        None => text,
    };
    let id = id.trim_matches(|symbol: char| symbol.is_whitespace() || "<#>".contains(symbol));
    let id: NonZeroU64 =
        id.parse().map_err(|_| "in Discord, right-click the channel, choose Copy Link, and give that")?;
    Ok(ChannelId(id.get()))
}

#[test]
fn a_channel_is_read_as_it_is_copied() {
    for text in
        ["12", " 12 ", "<#12>", "https://discord.com/channels/9/12", "<https://ptb.discord.com/channels/@me/12/34>"]
    {
        assert_eq!(read_channel(text), Ok(ChannelId(12)), "{text}");
    }
    for text in ["", "0", "#general", "https://discord.com/channels/9", "99999999999999999999"] {
        assert!(read_channel(text).is_err(), "{text}");
    }
}
