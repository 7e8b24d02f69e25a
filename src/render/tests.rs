use image::RgbImage;
use strum::VariantArray;

use super::ink::{self, contrast, stone_inks};
use super::layout::BoardLayout;
use super::*;
use crate::model::Colour;
use crate::rules::tests::{game_after, random_game};
use crate::rules::{Bitboard, BySide, Rules, Side};

fn decode(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}

/// The opening turns of random games, in changing colours and with each emphasis.
fn busy_scenes() -> Vec<Scene> {
    let mut scenes = Vec::new();
    for (seed, &rules) in (0..6).zip(Rules::VARIANTS.iter().cycle()) {
        let mut game = random_game(rules, seed);
        for turns in (0..7).rev() {
            game.truncate(turns);
            let colours = BySide { light: Colour::VARIANTS[turns], dark: Colour::VARIANTS[turns + 1] };
            let coloured = |scene| Scene { colours, bottom: Side::BOTH[turns % 2], ..scene };
            scenes.extend(Scene::of_every_kind(&game).into_iter().map(coloured));
        }
    }
    scenes
}

#[test]
fn the_palette_is_faithful_and_the_file_small() {
    for scene in busy_scenes().iter().step_by(5) {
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
    for scene in busy_scenes().into_iter().step_by(3) {
        let picture = decode(&board_png(&scene, ""));
        let pixel = |point, left: i32| {
            let (x, y) = BoardLayout::of(&scene).spot(point);
            picture[((x - left) as u32, y as u32)]
        };
        for side in Side::BOTH {
            let is_stone =
                |point| [14, 30].into_iter().any(|left| pixel(point, left) == stone_inks(scene.colours)[side]);
            assert!(scene.stones[side].into_iter().all(is_stone), "{scene:?}");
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
fn every_mark_stands_out_on_every_stone() {
    for (index, &light) in Colour::VARIANTS.iter().enumerate() {
        for &dark in &Colour::VARIANTS[index + 1..] {
            let inks = stone_inks(BySide { light, dark });
            for stone in [inks.light, inks.dark] {
                assert!(contrast(stone, ink::lettering_on(stone)) >= 4.5, "a name, with {light} and {dark}");
                assert!(contrast(stone, ink::cross_on(stone)) >= 3.0, "a cross, with {light} and {dark}");
            }
        }
    }
    // Rings, pointers and tags lie on their own white outlines.
    assert!([ink::GREEN, ink::LOSS, ink::TRAIL].into_iter().all(|mark| contrast(mark, ink::WHITE) >= 4.5));
}

#[test]
fn victims_are_crossed_out_only_where_the_picture_is_about_them() {
    let [movers, hand, step, _] = &Scene::of_every_kind(&game_after(Rules::Standard, "e2-e3A"))[..] else { panic!() };
    let crossed = |scene: &Scene| {
        let picture = decode(&board_png(scene, ""));
        let crosses = [stone_inks(scene.colours).light, stone_inks(scene.colours).dark].map(ink::cross_on);
        let is_crossed = |&point: &_| {
            let (x, y) = BoardLayout::of(scene).spot(point);
            crosses.contains(&picture[(x as u32, y as u32)])
        };
        scene.rules.area().into_iter().filter(is_crossed).collect::<Bitboard>().to_string()
    };
    assert_eq!([movers, hand, step].map(crossed), ["", "i1 h2 g3", "e4 e5"]);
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
