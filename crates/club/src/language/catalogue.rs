//! The folders of `locales/`, one for each language. Each is parsed when it is first needed.

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rust_embed::Embed;

use super::lengthened;

/// Embedded in a release build. A debug build reads the folder when it starts.
#[derive(Embed)]
#[folder = "locales/"]
struct Locales;

/// The place of English in [`CATALOGUES`].
pub const ENGLISH: usize = 0;

thread_local! {
    /// The place of the language that this thread is speaking.
    pub static SPOKEN: Cell<usize> = const { Cell::new(ENGLISH) };
}

pub static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let mut codes: Vec<String> = files().map(|(folder, _)| folder).collect();
    codes.sort_by_key(|code| (code != "en", code.clone()));
    codes.dedup();

    let real = codes.iter().map(|code| Catalogue::new(code, code, unwrapped));
    let made_up = cfg!(any(test, debug_assertions)).then(|| {
        Catalogue::new(lengthened::CODE, "en", |text| lengthened::text(&unwrapped(text)).into())
    });
    real.chain(made_up).collect()
});

/// The folder and the path of each Fluent file.
fn files() -> impl Iterator<Item = (String, Cow<'static, str>)> {
    let fluent = Locales::iter().filter(|path| path.ends_with(".ftl"));
    fluent.filter_map(|path| Some((path.split_once('/')?.0.to_owned(), path)))
}

/// What is done to each run of a catalogue's own text.
type Transform = fn(&str) -> Cow<'_, str>;

/// A long message is wrapped in the file, and is still one line.
fn unwrapped(text: &str) -> Cow<'_, str> {
    if text.contains('\n') { text.replace('\n', " ").into() } else { text.into() }
}

pub struct Catalogue {
    pub code: String,
    folder: String,
    pub transform: Transform,
    resource: OnceLock<FluentResource>,
    bundle: OnceLock<FluentBundle<&'static FluentResource>>,
}

impl Catalogue {
    fn new(code: &str, folder: &str, transform: Transform) -> Self {
        let (resource, bundle) = Default::default();
        Self { code: code.into(), folder: folder.into(), transform, resource, bundle }
    }

    pub fn resource(&self) -> &FluentResource {
        self.resource.get_or_init(|| {
            let own = files().filter(|(folder, _)| *folder == self.folder);
            let texts = own.filter_map(|(_, path)| Locales::get(&path));
            let source = texts.map(|it| String::from_utf8_lossy(&it.data).into_owned() + "\n");
            FluentResource::try_new(source.collect()).unwrap_or_else(|(resource, errors)| {
                let at = |error: &fluent_syntax::parser::ParserError| error.slice.clone();
                let junk = errors.iter().filter_map(at).map(|slice| &resource.source()[slice]);
                panic!("the catalogue {} is not Fluent: {:?}", self.code, junk.collect::<Vec<_>>())
            })
        })
    }

    fn bundle(&'static self) -> &'static FluentBundle<&'static FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code.parse().into_iter().collect());
            // Marks of direction would reach terminals, and fonts that have none.
            bundle.set_use_isolating(false);
            bundle.set_transform(Some(self.transform));
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(count) => {
                    Some(CATALOGUES[SPOKEN.get()].grouped(count.value as u64))
                }
                _ => None,
            }));
            bundle.add_resource_overriding(self.resource());
            bundle
        })
    }

    pub fn format(&'static self, key: &str, arguments: &FluentArgs<'_>) -> String {
        let pattern = self.bundle().get_message(key).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|it| self.bundle().format_pattern(it, Some(arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{key} in {}: {errors:?}", self.code);
        text.map_or_else(|| key.to_owned(), Cow::into_owned)
    }

    pub fn grouped(&'static self, count: u64) -> String {
        let setting = |key| self.format(key, &FluentArgs::new());
        let mut digits = count.to_string();
        if count >= 1000 && count >= setting("thousands-from").parse().unwrap_or(1000) {
            let mark = setting("thousands-mark");
            for at in (1..digits.len() - 2).rev().step_by(3) {
                digits.insert_str(at, &mark);
            }
        }
        digits
    }
}
