//! Big counts as remainders: the sweep only adds, so it can work modulo numbers that fit a machine
//! word, and the Chinese remainder theorem rebuilds the count at the end. The result is exact when
//! the moduli are coprime and their product exceeds the count.

/// Every modulus is greater than 2 to this power.
const BITS_PER_MODULUS: usize = 62;

/// One count, modulo each of `L` moduli.
pub(super) type Residues<const L: usize> = [u64; L];

#[derive(Clone, Copy)]
pub(super) struct Moduli<const L: usize>(pub [u64; L]);

impl<const L: usize> Moduli<L> {
    #[inline(always)]
    pub fn add(self, a: Residues<L>, b: Residues<L>) -> Residues<L> {
        std::array::from_fn(|i| {
            // Moduli are below 2^63, so the sign tells whether subtracting one went too far.
            let reduced = (a[i] + b[i]).wrapping_sub(self.0[i]);
            reduced.wrapping_add(self.0[i] & (reduced.cast_signed() >> 63).cast_unsigned())
        })
    }
}

/// How many moduli it takes to recover a count of at most `2^bits`.
pub(super) fn needed(bits: usize) -> usize {
    bits.div_ceil(BITS_PER_MODULUS).max(1)
}

/// The first `how_many` numbers down from 2^63 that are each coprime to all before them.
pub(super) fn moduli(how_many: usize) -> Vec<u64> {
    let mut chosen = Vec::new();
    let mut candidate = 1 << 63;
    while chosen.len() < how_many {
        candidate -= 1;
        if chosen.iter().all(|&modulus| inverse(candidate, modulus).is_some()) {
            chosen.push(candidate);
        }
    }
    chosen
}

/// The least number that leaves these remainders by the first of the [`moduli`], in decimal.
pub(super) fn rebuild(remainders: &[u64]) -> String {
    // Garner's method: the number is d0 + m0 (d1 + m1 (d2 + …)), and each remainder fixes one digit d.
    let mut places: Vec<(u64, u64)> = Vec::new();
    for (&remainder, modulus) in remainders.iter().zip(moduli(remainders.len())) {
        let digit = places.iter().fold(remainder, |rest, &(digit, base)| {
            let unit = inverse(base, modulus).expect("the moduli are coprime");
            (u128::from(rest + modulus - digit % modulus) * u128::from(unit) % u128::from(modulus)) as u64
        });
        places.push((digit, modulus));
    }
    decimal(&places)
}

/// A number given as (digit, base) from its lowest place up. A big-number crate would add 13 KB to the page.
fn decimal(places: &[(u64, u64)]) -> String {
    let mut lowest_first = vec![0u8];
    for &(digit, base) in places.iter().rev() {
        let mut carry = u128::from(digit);
        for figure in &mut lowest_first {
            carry += u128::from(*figure) * u128::from(base);
            (*figure, carry) = ((carry % 10) as u8, carry / 10);
        }
        while carry > 0 {
            lowest_first.push((carry % 10) as u8);
            carry /= 10;
        }
    }
    lowest_first.iter().rev().map(|&figure| char::from(b'0' + figure)).collect()
}

/// What `value` must be multiplied by to leave 1, by Euclid's algorithm. `None` if there is a common factor.
fn inverse(value: u64, modulus: u64) -> Option<u64> {
    // Each pair is (remainder, the multiple of `value` that leaves it).
    let (mut older, mut newer) = ((modulus.cast_signed(), 0), (value.cast_signed(), 1));
    while newer.0 != 0 {
        let quotient = older.0 / newer.0;
        (older, newer) = (newer, (older.0 - quotient * newer.0, older.1 - quotient * newer.1));
    }
    (older.0 == 1).then(|| older.1.rem_euclid(modulus.cast_signed()).cast_unsigned())
}
