use crate::request::{Refusal, quoted};

/// An enum whose values have names that a user can type, such as the methods for one problem.
///
/// ```
/// use tilewright_engine::{question::DominoMethod, Choice};
///
/// assert_eq!(DominoMethod::named("hopcroft-karp"), Some(DominoMethod::HopcroftKarp));
/// assert_eq!(DominoMethod::ALL[0].name(), "auto");
/// ```
pub trait Choice: Copy + 'static {
    /// Every value.
    const ALL: &'static [Self];

    /// The name, as it is typed and stored.
    fn name(self) -> &'static str;

    /// One line for a help text.
    fn about(self) -> &'static str;

    /// The value with this name.
    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name() == name)
    }
}

/// Fails with the names that there are.
pub(crate) fn parse<C: Choice>(name: &str) -> Result<C, Refusal> {
    C::named(name).ok_or_else(|| not_among(name, C::ALL.iter().map(|choice| choice.name())))
}

pub(crate) fn not_among(name: &str, names: impl Iterator<Item = &'static str>) -> Refusal {
    Refusal::plain(format!("{} is not one of {}", quoted(name), Vec::from_iter(names).join(", ")))
}

/// Declares an enum and its [`Choice`], so that a variant cannot be left out of the list.
/// Each variant's line of documentation is also its help text.
macro_rules! choices {
    ($(#[$meta:meta])* $enum:ident { $(#[doc = $about:literal] $variant:ident = $name:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $enum {
            $(#[doc = $about] $variant,)+
        }

        /// From its name.
        impl std::str::FromStr for $enum {
            type Err = $crate::request::Refusal;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                $crate::choice::parse(name)
            }
        }

        impl $crate::choice::Choice for $enum {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }

            fn about(self) -> &'static str {
                match self {
                    $(Self::$variant => $about.trim().trim_end_matches('.'),)+
                }
            }
        }
    };
}
pub(crate) use choices;
