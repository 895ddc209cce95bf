//! Numbers in as few bytes as they need: seven bits a byte, lowest first; a set high bit means that more follow.

const MORE: u8 = 0x80;

/// Takes a number off the front of `bytes`.
pub fn read(bytes: &mut &[u8]) -> Option<u32> {
    let mut number = 0;
    for shift in [0, 7, 14, 21] {
        let byte = *bytes.split_off_first()?;
        number |= u32::from(byte & !MORE) << shift;
        if byte & MORE == 0 {
            return Some(number);
        }
    }
    None
}

/// Fails for a number of more than 28 bits.
#[cfg(any(feature = "edit", test))]
pub fn write(mut number: u128, bytes: &mut Vec<u8>) -> Option<()> {
    (number >> 28 == 0).then_some(())?;
    while number >= MORE.into() {
        bytes.push(number as u8 | MORE);
        number >>= 7;
    }
    bytes.push(number as u8);
    Some(())
}
