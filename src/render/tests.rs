use image::RgbImage;
use strum::VariantArray;

use super::ink::{self, contrast, stone_inks};
use super::layout::BoardLayout;
use super::*;
use crate::model::Colour;
use crate::rules::tests::{game_after, random_game};
use crate::rules::{BySide, Rules, Side};

fn decode(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}

/// The opening turns of random games, in changing colours and with every step on offer.
fn busy_scenes() -> Vec<Scene> {
    let mut scenes = Vec::new();
    for (seed, &rules) in (0..6).zip(Rules::VARIANTS.iter().cycle()) {
        let mut game = random_game(rules, seed);
        for turns in (0..7).rev() {
            game.truncate(turns);
            let legal_slides = game.chain().slides();
            scenes.push(Scene {
                colours: BySide { light: Colour::VARIANTS[turns], dark: Colour::VARIANTS[turns + 1] },
                ringed: legal_slides.iter().map(|slide| slide.from).collect(),
                legal_slides,
                bottom: Side::BOTH[turns % 2],
                ..Scene::of_game(&game)
            });
        }
    }
    scenes
}

#[test]
fn the_palette_is_faithful_and_the_file_small() {
    for scene in busy_scenes().iter().step_by(2) {
        let png = board_png(scene, "Ivory to move");
        assert!(png.len() <= 60 * 1024, "{} bytes", png.len());
        let indexed = decode(&png);
        let plain = decode(&plain_board_png(scene, "Ivory to move"));
        let far_off = indexed.iter().zip(plain.iter()).filter(|(a, b)| a.abs_diff(**b) > 24).count();
        assert!(far_off < plain.len() / 2000, "{far_off} values differ");
    }
}

#[test]
fn stones_and_destinations_are_where_the_view_puts_them() {
    for scene in busy_scenes() {
        let picture = decode(&board_png(&scene, ""));
        let pixel = |point, left: i32| {
            let (x, y) = BoardLayout::of(&scene).spot(point);
            picture[((x - left) as u32, y as u32)]
        };
        for side in Side::BOTH {
            assert!(scene.stones[side].into_iter().all(|point| pixel(point, 14) == stone_inks(scene.colours)[side]));
        }
        assert!(scene.destinations().into_iter().all(|point| pixel(point, 0) == ink::GREEN));
    }
}

#[test]
fn any_two_colours_differ_in_lightness() {
    for (index, &light) in Colour::VARIANTS.iter().enumerate() {
        for &dark in &Colour::VARIANTS[index + 1..] {
            let inks = stone_inks(BySide { light, dark });
            assert!(contrast(inks.light, inks.dark) >= 3.0 && inks.dark != ink::BLACK, "{light} and {dark}");
        }
    }
}

#[test]
fn a_text_board_turns_with_its_coordinates() {
    let scene = Scene { bottom: Side::Dark, ..Scene::of_game(&game_after(Rules::Dimy, "b2-c3A")) };
    let expected = r"
1 O-O-O-O-O
  |\|/|\|/|
2 O-O-O-.-O
  |/|\|/|\|
3 O-@-O-O-@
  |\|/|\|/|
4 @-x-@-@-@
  |/|\|/|\|
5 x-@-@-@-@
  e d c b a";
    assert_eq!(diagram(&scene, "", |mark| mark.symbol().into()), expected[1..]);
}

#[test]
fn a_graph_draws_its_levels_and_its_line() {
    let levels = [0, 25, 50, 75, 100].map(|percent| (percent.into(), format!("{percent}%"))).into();
    let values =
        vec![52.0, 55.0, 48.0, 60.0, 58.0, 24.0, 26.0, 22.0, 25.0, 51.0, 50.0, 47.0, 50.0, 88.0, 90.0, 97.0, 100.0];
    let picture = decode(&Graph { values, levels, ticks: Vec::new(), marked: vec![5, 9, 13] }.png(""));
    let rows_with = |ink| picture.rows().filter(|row| row.clone().filter(|&&pixel| pixel == ink).count() > 400).count();
    assert_eq!(rows_with(ink::PLAQUE), 5);
    assert!(picture.pixels().any(|&pixel| pixel == ink::GOLD) && picture.pixels().any(|&pixel| pixel == ink::LOSS));
}
