//! The keys met in one layer of a pass.

/// An open-addressed set of fixed size. A slot's lowest byte names its layer, so a new layer needs no clearing;
/// the key's own lowest byte is not lost, as it picks the slot.
pub struct Seen {
    slots: Vec<u64>,
    layer: u8,
}

impl Seen {
    /// With room for this many keys in each layer. A third of the slots stay free, to keep searches short.
    pub fn new(keys: usize) -> Seen {
        Seen { slots: vec![0; Seen::slots(keys)], layer: 1 }
    }

    pub fn slots(keys: usize) -> usize {
        (keys + keys / 2 + 1).next_power_of_two()
    }

    /// No stock has as many as 255 cards, so the count cannot wrap.
    pub fn next_layer(&mut self) {
        self.layer += 1;
    }

    /// Whether the key is new.
    pub fn insert(&mut self, key: u64) -> bool {
        let (entry, mask) = (key & !0xff | u64::from(self.layer), self.slots.len() - 1);
        let mut at = key as usize & mask;
        while self.slots[at] as u8 == self.layer {
            if self.slots[at] == entry {
                return false;
            }
            at = (at + 1) & mask;
        }
        self.slots[at] = entry;
        true
    }
}
