//! What a Visual Studio or Dev-C++ project, or an `Android.mk`, lists.

use std::path::{Path, PathBuf};

use super::pattern;
use super::tree::{Tree, folder_of, has_ending, is_source, name_of, skim};

#[derive(Default)]
pub struct Project {
    pub path: PathBuf,
    pub sources: Vec<PathBuf>,
    pub include_folders: Vec<PathBuf>,
    pub defines: Vec<String>,
}

pub fn is_project(path: &Path) -> bool {
    has_ending(path, "vcxproj vcproj dsp dev") || name_of(path) == "android.mk"
}

/// What the first group that takes part has, for each match.
fn groups<'a>(pattern: &'a regex::Regex, text: &'a str) -> impl Iterator<Item = &'a str> {
    pattern.captures_iter(text).filter_map(|found| Some(found.iter().skip(1).flatten().next()?.as_str()))
}

impl Project {
    pub fn read(tree: &Tree, path: &Path) -> Self {
        let text =
            skim(path).replace("\r\n", "\n").replace("\\\n", if name_of(path) == "android.mk" { " " } else { "\\\n" });
        let text = pattern!(r"\$\((?:ProjectDir|LOCAL_PATH)\)|&quot;").replace_all(&text, "").replace("&amp;", "&");
        // A source that the first configuration leaves out is left out.
        let left_out = pattern!(
            r#"(?s)<ClCompile Include="[^"]*">\s*<ExcludedFromBuild[^>]*>true|RelativePath="[^"]*"\s*>\s*<FileConfiguration[^>]*ExcludedFromBuild="(?i:true)""#
        );
        let text = left_out.replace_all(&text, "");
        let listed = groups(
            pattern!(r#"(?m)<ClCompile Include="([^"]*)"|RelativePath="([^"]*)"|^(?:SOURCE|FileName)="?([^"\n]*)"#),
            &text,
        );
        let made =
            groups(pattern!(r"(?m)^\s*LOCAL_SRC_FILES\s*[:+]?=([^#\n]*)"), &text).flat_map(str::split_whitespace);
        let folders =
            groups(pattern!(r#"AdditionalIncludeDirectories(?:>|=")([^<"]*)|<IncludePath[^>]*>([^<]*)"#), &text);
        let made_folders =
            groups(pattern!(r"(?m)^\s*LOCAL_C_INCLUDES\s*[:+]?=([^#\n]*)"), &text).flat_map(str::split_whitespace);
        let locate = |name: &str| tree.locate(folder_of(path), name.trim());
        // The last configuration is the release. Macros that say what Windows or its runtime is are not passed on.
        let defines = groups(pattern!(r#"PreprocessorDefinitions(?:>|=")([^<"]*)"#), &text)
            .filter(|list| list.contains("WIN32"))
            .last();
        let is_own = |name: &&str| {
            pattern!(r"^[A-Za-z]\w*(=\w*)?$").is_match(name) && !pattern!(r"^(WIN|NDEBUG|COCOS2D|CC_)").is_match(name)
        };
        let is_wide = pattern!(r#"<CharacterSet>(\w+)|CharacterSet="(\d)""#);
        let wide = groups(is_wide, &text).all(|set| matches!(set, "Unicode" | "1")) && is_wide.is_match(&text);
        Self {
            path: path.into(),
            sources: listed.chain(made).filter_map(locate).filter(|path| is_source(path)).collect(),
            include_folders: folders
                .flat_map(|list| list.split([';', ',']))
                .chain(made_folders)
                .filter_map(locate)
                .collect(),
            defines: defines
                .unwrap_or("")
                .split([';', ','])
                .filter(is_own)
                .chain(wide.then_some("UNICODE"))
                .map(Into::into)
                .collect(),
        }
    }
}
