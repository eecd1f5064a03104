//! The size of a cocos2d-x game's window, which is not among its classes.

use std::path::PathBuf;

use super::survey::Survey;
use super::tree::{has_ending, is_source, name_of, skim, walk};
use super::{pattern, say};

/// What the project templates have, which says nothing of a game.
const TEMPLATES: [[u32; 2]; 3] = [[800, 480], [480, 320], [2048, 1536]];

pub fn parse_size(text: &str) -> Result<[u32; 2], &'static str> {
    let sides =
        text.split_once(['x', 'X']).and_then(|(width, height)| Some([width.parse().ok()?, height.parse().ok()?]));
    sides
        .filter(|sides| sides.iter().all(|side| (1..=crate::base::limits::IMAGE_SIDE).contains(side)))
        .ok_or("it is not a size such as 800x600")
}

pub fn infer(survey: &Survey, assets: &[PathBuf]) -> [u32; 2] {
    let own = || survey.tree.files.iter().filter(|path| !survey.is_copy(path));
    let uncommented = |path: &PathBuf| pattern!(r"//.*|/\*(?s:.*?)\*/").replace_all(&skim(path), "").into_owned();
    let code: String = own().filter(|path| is_source(path) || has_ending(path, "h")).map(uncommented).collect();
    let sizes = |call: &regex::Regex| -> Vec<_> {
        call.captures_iter(&code).filter_map(|found| parse_size(&format!("{}x{}", &found[1], &found[2])).ok()).collect()
    };
    let frames = sizes(pattern!(r"setFrameSize\s*\(\s*(\d+)[.\df]*\s*,\s*(\d+)"));
    let designs = sizes(pattern!(
        r"(?:setDesignResolutionSize\s*\(|(?i:design\w*size)\s*=?\s*(?:cocos2d::)?(?:CCSize(?:Make)?)?\s*\()\s*(\d+)[.\df]*\s*,\s*(\d+)"
    ));
    let manifest: String = own().filter(|path| name_of(path) == "androidmanifest.xml").map(|path| skim(path)).collect();
    let is_upright = pattern!(r#"screenOrientation="\w*(?i:portrait)"#).is_match(&manifest);
    let is_backdrop = |path: &PathBuf| pattern!(r"bg|back").is_match(&name_of(path));
    let backdrops = assets
        .iter()
        .flat_map(|folder| walk(folder))
        .filter(is_backdrop)
        .filter_map(|path| image::image_dimensions(path).ok());
    let screens = [
        [480, 320],
        [568, 320],
        [800, 480],
        [854, 480],
        [960, 540],
        [960, 640],
        [1024, 768],
        [1136, 640],
        [1280, 720],
        [1280, 800],
    ];
    let backdrop = backdrops
        .map(<[u32; 2]>::from)
        .filter(|[a, b]| screens.contains(&[*a.max(b), *a.min(b)]) && (manifest.is_empty() || (a < b) == is_upright))
        .max();
    // Android's screens were larger than the first iPhone's.
    let [long, short] = frames.iter().copied().min().unwrap_or(TEMPLATES[usize::from(manifest.is_empty())]);
    let (size, reason) = [
        (frames.iter().copied().find(|size| !TEMPLATES.contains(size)), "its own main"),
        (designs.first().copied().filter(|_| code.contains("setDesignResolutionSize")), "its design resolution"),
        (backdrop, "its backdrop"),
    ]
    .into_iter()
    .find_map(|(size, reason)| Some((size?, reason)))
    .unwrap_or((if is_upright { [short, long] } else { [long, short] }, "the usual one"));
    say(format_args!("Window: {}x{}, from {reason}. --size sets another.", size[0], size[1]));
    size
}
