//! Zip's traditional cipher, on a whole entry at once, so that what it hides can be inflated in one call.

/// Encrypted data starts with this many random bytes.
const HEADER_BYTES: usize = 12;

const CRC_STEPS: [u32; 256] = {
    let (mut table, mut bit) = ([0; 256], 0);
    while bit < 256 * 8 {
        let value = if bit % 8 == 0 { bit as u32 / 8 } else { table[bit / 8] };
        table[bit / 8] = (value >> 1) ^ ((value & 1) * 0xEDB8_8320);
        bit += 1;
    }
    table
};

struct Keys([u32; 3]);

impl Keys {
    #[inline(always)]
    fn absorb(&mut self, plain: u8) {
        let crc = |key: u32, byte: u8| key >> 8 ^ CRC_STEPS[usize::from(key as u8 ^ byte)];
        let [first, second, third] = &mut self.0;
        *first = crc(*first, plain);
        *second = second.wrapping_add(*first & 0xFF).wrapping_mul(134_775_813).wrapping_add(1);
        *third = crc(*third, (*second >> 24) as u8);
    }
}

/// Decrypts in place, and drops the header. A wrong password gives noise.
pub fn decrypt(data: &mut Vec<u8>, password: &[u8]) {
    let mut keys = Keys([0x1234_5678, 0x2345_6789, 0x3456_7890]);
    password.iter().for_each(|byte| keys.absorb(*byte));
    for byte in &mut *data {
        let mixed = keys.0[2] | 3;
        *byte ^= (mixed.wrapping_mul(mixed ^ 1) >> 8) as u8;
        keys.absorb(*byte);
    }
    data.drain(..HEADER_BYTES.min(data.len()));
}
