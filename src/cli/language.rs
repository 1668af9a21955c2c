//! Which language the user reads.

use crate::text::Lang;

/// From the flag, `GRIDSTEP_LANG`, the locale's variables, or the system, in that order.
pub(super) fn choose(flag: Option<String>) -> Lang {
    let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    choose_from(flag, variable, sys_locale::get_locale)
}

fn choose_from(
    flag: Option<String>,
    variable: impl Fn(&str) -> Option<String>,
    system: impl FnOnce() -> Option<String>,
) -> Lang {
    // VS Code's terminal sets LANG from the editor's own language, which is English until changed.
    let is_editors = |locale: &String| {
        variable("TERM_PROGRAM").as_deref() == Some("vscode") && named(locale) != Some(Lang::Ko)
    };
    let locale = || {
        let lang = variable("LANG").filter(|locale| !is_editors(locale));
        variable("LC_ALL").or_else(|| variable("LC_MESSAGES")).or(lang).or_else(system)
    };
    let asked = [flag, variable("GRIDSTEP_LANG")].iter().flatten().find_map(|name| named(name));
    asked.or_else(|| named(&locale()?)).unwrap_or_default()
}

fn named(locale: &str) -> Option<Lang> {
    match locale.to_lowercase().split(['-', '_', '.']).next()? {
        "ko" => Some(Lang::Ko),
        "en" => Some(Lang::En),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_editors_english_does_not_hide_a_korean_system() {
        let chosen = |variables: &[(&str, &str)], system: &str| {
            let variable =
                |name: &str| variables.iter().find(|v| v.0 == name).map(|v| v.1.to_owned());
            choose_from(None, variable, || Some(system.to_owned()))
        };
        let (editor, english) = (("TERM_PROGRAM", "vscode"), ("LANG", "en_US.UTF-8"));
        assert_eq!(chosen(&[editor, english], "ko-KR"), Lang::Ko);
        assert_eq!(chosen(&[editor, english], "en-US"), Lang::En);
        assert_eq!(chosen(&[editor, ("LANG", "ko_KR.UTF-8")], "en-US"), Lang::Ko);
        assert_eq!(chosen(&[editor, english, ("LC_ALL", "en_US")], "ko-KR"), Lang::En);
        assert_eq!(chosen(&[english], "ko-KR"), Lang::En);
    }
}
