//! Each theme's colours. Blue, orange and green are after Okabe and Ito's colour-blind palette,
//! darkened for contrast; shape and weight always say the same thing as colour.

use crate::picture::style::Ink;
use crate::picture::theme::Theme;

/// An ink's colour, as `#rrggbb`.
pub(crate) fn colour(theme: Theme, ink: Ink) -> &'static str {
    let [color, print, dark] = match ink {
        Ink::Paper => ["#ffffff", "#ffffff", "#111827"],
        Ink::Text => ["#1e293b", "#000000", "#f1f5f9"],
        Ink::Muted => ["#475569", "#000000", "#b6c2d2"],
        Ink::Faint => ["#8794a7", "#555555", "#6f7e94"],
        Ink::Max => ["#0072b2", "#000000", "#56b4e9"],
        Ink::MaxFill => ["#dcebf5", "#ffffff", "#143550"],
        Ink::Min => ["#c04e00", "#000000", "#f5a54a"],
        Ink::MinFill => ["#fde7d6", "#ffffff", "#4a2c12"],
        Ink::Chance => ["#80488f", "#000000", "#dba6e0"],
        Ink::ChanceFill => ["#f1e5f4", "#ffffff", "#3f2748"],
        Ink::Best => ["#007f5c", "#000000", "#34d399"],
        Ink::Cut => ["#b91c1c", "#000000", "#ff8585"],
        Ink::Highlight => ["#fde68a", "#d4d4d4", "#6b5a10"],
        Ink::DarkDisc => ["#0b2a5b", "#000000", "#2f6fd6"],
        Ink::LightDisc => ["#ffb020", "#ffffff", "#ffe3a3"],
    };
    match theme {
        Theme::Color => color,
        Theme::Print => print,
        Theme::Dark => dark,
    }
}

/// An ink's colour, as `RRGGBB`.
pub(super) fn hex(theme: Theme, ink: Ink) -> String {
    colour(theme, ink)[1..].to_uppercase()
}

/// An ink's red, green and blue.
#[cfg(feature = "print")]
pub(super) fn rgb(theme: Theme, ink: Ink) -> [u8; 3] {
    let number = u32::from_str_radix(&hex(theme, ink), 16).unwrap_or_default();
    let [_, red, green, blue] = number.to_be_bytes();
    [red, green, blue]
}

#[cfg(all(test, feature = "print"))]
mod tests {
    use strum::VariantArray;

    use super::*;

    /// WCAG's relative luminance, with the usual approximation of sRGB's curve.
    fn luminance(theme: Theme, ink: Ink) -> f64 {
        let linear = |channel: u8| (f64::from(channel) / 255.0).powf(2.2);
        let [red, green, blue] = rgb(theme, ink).map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    #[test]
    fn the_two_players_discs_differ_in_lightness_as_much_as_wcag_asks_of_graphics() {
        for &theme in Theme::VARIANTS {
            let light = luminance(theme, Ink::LightDisc);
            let dark = luminance(theme, Ink::DarkDisc);
            assert!((light + 0.05) / (dark + 0.05) >= 3.0, "{theme}");
        }
    }
}
