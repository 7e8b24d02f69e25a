//! Steps and whole turns, and their canonical text.

use std::fmt;

use super::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Capture {
    Approach,
    Withdrawal,
}

impl Capture {
    pub const BOTH: [Self; 2] = [Self::Approach, Self::Withdrawal];

    pub fn other(self) -> Self {
        match self {
            Self::Approach => Self::Withdrawal,
            Self::Withdrawal => Self::Approach,
        }
    }

    pub fn letter(self) -> &'static str {
        match self {
            Self::Approach => "A",
            Self::Withdrawal => "W",
        }
    }
}

/// One slide of one stone. Without a capture it is a paika.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub from: Point,
    pub to: Point,
    pub capture: Option<Capture>,
}

impl Step {
    fn write_landing(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "-{}{}", self.to, self.capture.map_or("", Capture::letter))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.from)?;
        self.write_landing(f)
    }
}

/// The route of one stone, written as `d4-d3A-c3W`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Turn(Vec<Step>);

impl FromIterator<Step> for Turn {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        Self(steps.into_iter().collect())
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.0.split_first() else { return Ok(()) };
        write!(f, "{first}")?;
        for step in rest {
            step.write_landing(f)?;
        }
        Ok(())
    }
}
