//! Loads each input as the seed that `SEED` names, in a working folder of seeds. A panic or a crash is a finding.
#![no_main]

use hedgerow as _;

unsafe extern "C" {
    safe fn try_seed();
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    std::fs::write(std::env::var("SEED").unwrap(), bytes).unwrap();
    try_seed();
});
