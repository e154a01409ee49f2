//! Signs that a Chinese keyboard or a web page puts in place of plain ones, and spaces that look plain.

use super::mending::Refused;
use crate::causes::cause::{Cause, FoundCause};
use crate::error::Result;
use queens_judge::regex;
use queens_judge::run::Runner;
use queens_problems::internal::plain_character;

/// The first error's line has one, and has no error once they are plain.
pub(super) fn of_build(refused: &Refused<'_>, runner: &mut Runner) -> Result<Option<FoundCause>> {
    const MOST_LOOKED_AT: usize = 200;
    let wide = regex!(
        r"[\u{a0}\u{d7}\u{2002}-\u{200f}\u{2013}\u{2014}\u{2018}-\u{201f}\u{2026}\u{202f}\u{2212}\u{3000}-\u{3002}\u{300a}-\u{3011}\u{feff}\u{ff01}-\u{ff5e}]"
    );
    let text = &refused.workshop.source.text;
    let mut places = wide.find_iter(&text.code).take(MOST_LOOKED_AT).map(|found| found.start());
    let Some(place) = places.find(|&place| refused.blames(place)) else { return Ok(None) };
    let Some(character) = text.code[place..].chars().next() else { return Ok(None) };
    let column = 1 + text.written[..place].chars().rev().take_while(|&c| c != '\n').count();
    let mended = refused.workshop.replacing(wide, |found| found.chars().flat_map(plain).collect());
    refused.confirm(Cause::WideCharacter { character, column }, place, mended, runner)
}

/// What was meant. `None` for a character that takes no room.
fn plain(wide: char) -> Option<char> {
    match wide {
        '×' => Some('*'),
        '–' | '—' | '−' => Some('-'),
        '‘'..='‛' => Some('\''),
        '“'..='‟' => Some('"'),
        '、' => Some(','),
        '。' => Some('.'),
        '《' => Some('<'),
        '》' => Some('>'),
        '【' => Some('['),
        '】' => Some(']'),
        _ => plain_character(wide).map(|plain| if plain.is_ascii() { plain } else { ' ' }),
    }
}
