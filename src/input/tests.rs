use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::replay::{Line, parse};
use super::*;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Default::default() })]

    #[test]
    fn a_recorded_event_reads_back_as_it_was(
        kind in 1..26u32, code in 0..KEY_COUNT, symbol in any::<char>(), x in -1e6..1e6f32, text in any::<String>(),
    ) {
        use EventKind::*;
        let plain = Event::new(EventKind::from_repr(kind).unwrap());
        let (position, device) = (Vec2::new(x, -x / 3.0), code % 8);
        let event = match plain.kind {
            KeyDown | KeyUp => Event { code, symbol: symbol.into(), modifiers: code & LOCKS, ..plain },
            Text | DropFile => Event { text, ..plain },
            Composition => Event { code, count: device, text, ..plain },
            MouseMove => Event { position, delta: position / 7.0, ..plain },
            MouseDown | MouseUp => Event { code: code % BUTTONS, position, count: device, ..plain },
            Wheel => Event { delta: position, ..plain },
            TouchDown | TouchMove | TouchUp => Event { device: code, position, ..plain },
            ControllerAdded => Event { device, text, ..plain },
            ControllerDown | ControllerUp => Event { device, code: code % BUTTONS, ..plain },
            ControllerAxis => Event { device, code: code % 6, value: x / 1e6, ..plain },
            Resize => Event { position: Vec2::splat(code as f32 + 1.0), value: 1.25, ..plain },
            _ => plain,
        };
        let line = Line::Event(event);
        prop_assert_eq!(parse(line.to_string().as_bytes()).unwrap(), [line]);
    }
}
