//! Lays a message's controls out in Discord's five rows.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::limits::{self, clipped};
use crate::app::protocol::{Button, Controls, Tone};
use crate::text::{Localizer, Phrase, say};

pub fn rows(controls: &[Controls], localizer: Localizer) -> Vec<CreateActionRow> {
    let mut rows = Vec::new();
    for group in fitted(controls) {
        match group {
            Controls::Buttons(buttons) => {
                for row in buttons.chunks(limits::BUTTONS_IN_A_ROW) {
                    rows.push(CreateActionRow::Buttons(row.iter().map(|one| button(one, localizer)).collect()));
                }
            }
            Controls::Menu { prompt, choices } => {
                for part in choices.chunks(limits::CHOICES_IN_A_MENU) {
                    rows.push(menu(rows.len(), &prompt, part, localizer));
                }
            }
        }
    }
    rows
}

fn row_count(controls: &[Controls]) -> usize {
    let rows_of = |group: &Controls| match group {
        Controls::Buttons(buttons) => buttons.len().div_ceil(limits::BUTTONS_IN_A_ROW),
        Controls::Menu { choices, .. } => choices.len().div_ceil(limits::CHOICES_IN_A_MENU),
    };
    controls.iter().map(rows_of).sum()
}

/// Each group starts a row of its own if there is room. Failing that the last groups run on, and failing
/// that any group that is longer than a row becomes a menu. No choice is ever dropped.
fn fitted(controls: &[Controls]) -> Vec<Controls> {
    let mut joined = controls.to_vec();
    loop {
        if row_count(&joined) <= limits::ROWS {
            return joined;
        }
        let [.., Controls::Buttons(earlier), Controls::Buttons(last)] = &mut joined[..] else { break };
        earlier.append(last);
        joined.pop();
    }
    let as_menu = |group: &Controls| match group {
        Controls::Buttons(buttons) if buttons.len() > limits::BUTTONS_IN_A_ROW => {
            Controls::Menu { prompt: say!("menu-prompt"), choices: buttons.clone() }
        }
        other => other.clone(),
    };
    controls.iter().map(as_menu).collect()
}

fn label(phrase: &Phrase, localizer: Localizer) -> String {
    clipped(localizer.say(phrase), limits::LABEL)
}

fn button(button: &Button, localizer: Localizer) -> CreateButton {
    let style = match button.tone {
        Tone::Quiet | Tone::Disabled => ButtonStyle::Secondary,
        Tone::Main => ButtonStyle::Primary,
        Tone::Go => ButtonStyle::Success,
        Tone::Danger => ButtonStyle::Danger,
    };
    let created = CreateButton::new(button.action.to_string()).label(label(&button.label, localizer));
    created.style(style).disabled(button.tone == Tone::Disabled)
}

/// A menu's own id means nothing: each choice's value is an action.
fn menu(row: usize, prompt: &Phrase, choices: &[Button], localizer: Localizer) -> CreateActionRow {
    let option =
        |choice: &Button| CreateSelectMenuOption::new(label(&choice.label, localizer), choice.action.to_string());
    let kind = CreateSelectMenuKind::String { options: choices.iter().map(option).collect() };
    CreateActionRow::SelectMenu(
        CreateSelectMenu::new(format!("menu-{row}"), kind).placeholder(label(prompt, localizer)),
    )
}

/// Above are up to 44 stones to pick from, or a row for each of four stones, or a pad and its ways out. Below are two
/// buttons for each of two offers, and two others.
#[test]
fn every_choice_of_any_board_fits_in_five_rows() {
    use crate::app::protocol::{Action, Message};

    let group = |&count: &usize| vec![Button::new(Tone::Go, say!("next"), Action::Learn {}); count];
    let stones = (0..=44).map(|count| vec![count]);
    for steps in stones.chain([vec![5, 5, 4, 2], vec![5, 5, 5], vec![3, 3, 3, 2], vec![2, 1]]) {
        for below in [[0, 1], [0, 2], [2, 2], [4, 2]] {
            let groups = [&steps[..], &below].concat();
            let board = Message::default().rows(groups.iter().map(group).collect());
            let rows = rows(&board.controls, Localizer::plain(crate::model::Language::English));
            let sent = serde_json::to_string(&rows).unwrap().matches("1:learn").count();
            assert!(rows.len() <= 5, "{groups:?} take {} rows", rows.len());
            assert_eq!(sent, groups.iter().sum::<usize>());
        }
    }
}
