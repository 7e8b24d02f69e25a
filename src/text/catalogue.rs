//! The Fluent files, embedded and parsed once.

use std::sync::LazyLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

use crate::model::Language;

type Bundle = FluentBundle<FluentResource>;

macro_rules! files {
    ($tag:literal) => {
        files!($tag: "analysis", "commands", "game", "lines", "lobby", "matches", "records", "rules", "settings", "standings", "study", "threads", "tournaments")
    };
    ($tag:literal: $($name:literal),*) => {
        concat!($(include_str!(concat!("../../assets/locales/", $tag, "/", $name, ".ftl"))),*)
    };
}

pub(super) fn source(language: Language) -> &'static str {
    match language {
        Language::English => files!("en"),
        Language::French => files!("fr"),
        Language::Malagasy => files!("mg"),
    }
}

pub(super) fn bundle(language: Language) -> &'static Bundle {
    static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| parse(Language::English));
    static FRENCH: LazyLock<Bundle> = LazyLock::new(|| parse(Language::French));
    static MALAGASY: LazyLock<Bundle> = LazyLock::new(|| parse(Language::Malagasy));
    match language {
        Language::English => &ENGLISH,
        Language::French => &FRENCH,
        Language::Malagasy => &MALAGASY,
    }
}

fn parse(language: Language) -> Bundle {
    let tag = <&str>::from(language).parse().expect("a language is written as its tag");
    let mut bundle = Bundle::new_concurrent(vec![tag]);
    // Isolation marks would break mentions and links; names that need them get their own.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source(language).into()).expect("the Fluent files are well formed");
    bundle.add_resource(resource).expect("no message is defined twice");
    bundle
}
