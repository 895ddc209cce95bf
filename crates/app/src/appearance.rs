//! How the table looks and moves.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appearance {
    pub scheme: Scheme,
    pub felt: Felt,
    pub back: Back,
    pub speed: Speed,
}

/// One of its choices. Each has an id, by which the style sheets and the art know it.
macro_rules! choice {
    ($(#[$about:meta])* $name:ident: $($(#[$default:meta])? $variant:ident $id:literal),*) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub enum $name {
            $($(#[$default])? $variant),*
        }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$variant),*];

            pub fn named(id: &str) -> Option<$name> {
                $name::ALL.iter().copied().find(|choice| choice.id() == id)
            }

            pub fn id(self) -> &'static str {
                match self { $($name::$variant => $id),* }
            }
        }
    };
}

choice!(Scheme: #[default] System "system", Light "light", Dark "dark");
choice!(Felt: #[default] Green "green", Blue "blue", Wine "wine", Charcoal "charcoal");
choice!(
    /// Of the cards.
    Back: #[default] Triangles "triangles", Finch "finch", Waves "waves", Stars "stars"
);
choice!(
    /// Of animations.
    Speed: Slow "slow", #[default] Normal "normal", Fast "fast", Instant "instant"
);

impl Speed {
    /// How long an animation takes, against its usual time.
    pub fn percent(self) -> u32 {
        match self {
            Speed::Slow => 200,
            Speed::Normal => 100,
            Speed::Fast => 50,
            Speed::Instant => 0,
        }
    }
}
