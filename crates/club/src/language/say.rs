//! How code asks for a sentence.

pub use fluent_bundle::FluentValue as Value;

/// A message of the catalogue, in the language that is being spoken. A name alone stands for the
/// variable of that name.
///
/// ```
/// let (rest, four) = ("2, 3", "4");
/// assert_eq!(divisor_nim_club::say!("list-and", rest, last = four), "2, 3 and 4");
/// ```
#[macro_export]
macro_rules! say {
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { &$value };
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::format($key, &[$((stringify!($name), $crate::say!(@value $name $($value)?))),*])
    };
}

/// What a message can be given. Text is written as it is. An integer is a count: it chooses the
/// plural, and gets thousands marks. A flag chooses `[yes]` or `[no]`.
pub trait Argument {
    fn value(&self) -> Value<'_>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> Value<'_> {
        T::value(self)
    }
}

impl Argument for str {
    fn value(&self) -> Value<'_> {
        self.into()
    }
}

impl Argument for String {
    fn value(&self) -> Value<'_> {
        self.into()
    }
}

impl Argument for bool {
    fn value(&self) -> Value<'_> {
        if *self { "yes" } else { "no" }.into()
    }
}

macro_rules! counts {
    ($($integer:ty),*) => {$(
        impl Argument for $integer {
            fn value(&self) -> Value<'_> {
                self.into()
            }
        }
    )*};
}
counts!(u8, u32, u64, usize);
