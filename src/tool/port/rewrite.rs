//! Turns a source for Microsoft's compiler into UTF-8 for a standard one. Every line keeps its number.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::pattern;
use super::survey::{Layer, Survey};

/// Microsoft's own forms, and what each becomes.
fn standard_code(code: &str, survey: &Survey) -> String {
    let sized = |found: &regex::Captures| {
        format!("enum {}{}{}", &found[1], if survey.early_enums.contains(&found[1]) { " : int" } else { "" }, &found[2])
    };
    let code = pattern!(r"\b(?:extern[ \t]+)?enum[ \t]+(\w+)(\s*(?:[;{]|\z))").replace_all(code, sized);
    let forms = [
        (pattern!(r"\bvoid([ \t]+(?:main|_tmain)\b)"), "int$1"),
        (pattern!(r"\bfor[ \t]+each[ \t]*\(([^()\n]*?)\bin\b"), "for ($1:"),
        (
            pattern!(
                r"(?m)([=(,+*/<>?-][ \t]*|\breturn[ \t]+)(unsigned (?:int|char|short|long)|long long)[ \t]*\(([^*&])"
            ),
            "$1($2)($3",
        ),
        (pattern!(r"((?:::|\.|->)(?:min|max))[ \t]*\("), "$1 HEDGEROW_NO_MACRO("),
        (pattern!(r"\)([ \t]*(?:const)?[ \t]*)(?:abstract\b|=[ \t]*(?:NULL|0[ \t]*\{[ \t]*\}))([ \t]*;)"), ")$1 = 0$2"),
        (pattern!(r"\btypedef[ \t]+unsigned[ \t]+long[ \t]+(DWORD|ULONG)\b"), "typedef unsigned $1"),
        (pattern!(r"\b(?:friend[ \t]+static|static[ \t]+friend)\b"), "friend"),
        (pattern!(r"\b(?:stdext|std::tr1)::"), "std::"),
        (pattern!(r"\bhash_(map|set)\b"), "unordered_$1"),
        (pattern!(r"\b(\d+)(u?)i64\b"), "$1${2}LL"),
    ];
    forms.into_iter().fold(code.into(), |code: String, (form, standard)| {
        if form.is_match(&code) { form.replace_all(&code, standard).into() } else { code }
    })
}

pub struct Rewriter<'a> {
    page: Option<&'static Encoding>,
    survey: &'a Survey,
    /// What its strings say.
    pub literals: Vec<String>,
    pub has_legacy_text: bool,
}

impl<'a> Rewriter<'a> {
    pub fn new(page: Option<&'static Encoding>, survey: &'a Survey) -> Self {
        Self { page, survey, literals: Vec::new(), has_legacy_text: false }
    }

    /// A narrow literal keeps the bytes that it would have had.
    fn literal(&mut self, text: &str, narrow: Option<&'static Encoding>) -> String {
        self.literals.extend(text.split_once('"').map(|(_, inside)| inside.trim_end_matches('"').replace("\\\\", "/")));
        let Some(page) = narrow.filter(|_| !text.is_ascii() && text.starts_with(['"', '\''])) else {
            return text.into();
        };
        self.has_legacy_text = true;
        let escape = |letter: char| match page.encode(letter.encode_utf8(&mut [0; 4])) {
            (bytes, _, false) if !letter.is_ascii() => bytes.iter().map(|byte| format!("\\{byte:03o}")).collect(),
            _ => letter.to_string(),
        };
        text.chars().map(escape).collect()
    }

    /// `resolve` gets each include's name and whether it is quoted, and returns what to include instead.
    pub fn rewrite(&mut self, bytes: &[u8], resolve: &mut impl FnMut(&str, bool) -> String) -> String {
        let is_marked = Encoding::for_bom(bytes).is_some();
        let legacy = (!is_marked && str::from_utf8(bytes).is_err()).then(|| self.page.unwrap_or(WINDOWS_1252));
        // Microsoft's compiler turns the text of a file with a byte-order mark into the code page.
        let narrow = legacy.or(self.page.filter(|_| is_marked && self.survey.layer == Layer::Hge));
        let text =
            legacy.unwrap_or(UTF_8).decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n").replace('\x1A', "");
        let pieces = pattern!(concat!(
            r#"(?m)^(?<start>[ \t]*#[ \t]*include)[ \t]*(?<quote>["<])(?<name>[^">\n]*)[">]"#,
            r#"|(?<comment>//(?:.*[\x00-\x7F&&[^\n]]\\\n)*.*|/\*(?s:.*?)\*/)"#,
            r#"|(?<raw>\bR"\((?s:.*?)\)")|(?<literal>(?:\b(?:L|u8))?(?:"(?:[^"\\\n]|\\(?s:.))*"|'(?:[^'\\\n]|\\.)+'))"#,
        ));
        let (mut made, mut code_from) = (String::new(), 0);
        for found in pieces.captures_iter(&text) {
            let whole = found.get_match();
            made += &standard_code(&text[std::mem::replace(&mut code_from, whole.end())..whole.start()], self.survey);
            made += &if let Some(name) = found.name("name") {
                format!("{} <{}>", &found["start"], resolve(name.as_str().trim(), &found["quote"] == "\""))
            } else if found.name("literal").is_some() {
                self.literal(whole.as_str(), narrow)
            } else if whole.as_str().starts_with("//") && whole.as_str().trim_end().ends_with('\\') {
                // The backslash is half of a character, in a code page that has not been named.
                format!("{}.", whole.as_str())
            } else {
                whole.as_str().into()
            };
        }
        // Microsoft's compiler takes a friend's declaration for one outside the class too.
        let friends = pattern!(r"(?m)^\s*friend\s+(?:static\s+)?((?:bool|void|int)\s+\w+\s*\(\s*(?:void)?\s*\)\s*;)")
            .captures_iter(&text);
        made + &standard_code(&text[code_from..], self.survey)
            + "\n"
            + &friends.map(|found| format!("{}\n", &found[1])).collect::<String>()
    }
}
